/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-wrap-box.h"

G_BEGIN_DECLS

#define UR_TYPE_CHIP_ROW (ur_chip_row_get_type ())

/**
 * UrChipRow:
 *
 * Chips that are listed anew on each update, between begin() and end(). One whose key was there before
 * stays the same widget, and so keeps the focus. A click emits "clicked" with the key, and changes
 * nothing by itself.
 */
G_DECLARE_FINAL_TYPE (UrChipRow, ur_chip_row, UR, CHIP_ROW, UrWrapBox)

void ur_chip_row_begin (UrChipRow *self);
GtkWidget *ur_chip_row_put (UrChipRow *self, const char *key, const char *label, gboolean active);
void ur_chip_row_end (UrChipRow *self);

G_END_DECLS
