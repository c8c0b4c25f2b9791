/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_CAPPED_BIN (ur_capped_bin_get_type ())

/**
 * UrCappedBin:
 *
 * As tall as its "child" is at the width that it gets, up to "max-height", and then it scrolls. A scrolled
 * window alone would take the height of a child that wraps to be that of one line.
 */
G_DECLARE_FINAL_TYPE (UrCappedBin, ur_capped_bin, UR, CAPPED_BIN, GtkWidget)

G_END_DECLS
