/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-field.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_SET_PICKER (ur_set_picker_get_type ())

/* Picks any number of choices in a popover. Their ids are its "text", and it emits "changed". */
G_DECLARE_FINAL_TYPE (UrSetPicker, ur_set_picker, UR, SET_PICKER, AdwBin)

void ur_set_picker_set_choices (UrSetPicker *self, const UrChoice *choices);

G_END_DECLS
