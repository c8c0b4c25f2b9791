/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Steps, a form and a summary, in a row. Where that is too wide, the other two go under the form. */
#define UR_TYPE_FOLD_BOX (ur_fold_box_get_type ())
G_DECLARE_FINAL_TYPE (UrFoldBox, ur_fold_box, UR, FOLD_BOX, GtkWidget)

G_END_DECLS
