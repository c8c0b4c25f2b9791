/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint-die.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_DICE_TRAY (ur_dice_tray_get_type ())

/* Dice as they fell. It keeps its size, and makes them as large as fit. */
G_DECLARE_FINAL_TYPE (UrDiceTray, ur_dice_tray, UR, DICE_TRAY, GtkWidget)

void ur_dice_tray_set_dice (UrDiceTray *self, const UrDie *dice, int n_dice);

G_END_DECLS
