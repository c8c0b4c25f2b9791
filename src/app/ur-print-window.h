/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_PRINT_WINDOW (ur_print_window_get_type ())

/* Every document and option, beside a preview that follows the record as it changes. */
G_DECLARE_FINAL_TYPE (UrPrintWindow, ur_print_window, UR, PRINT_WINDOW, AdwWindow)

GtkWindow *ur_print_window_new (GtkWindow *parent, UrRecord *record);

G_END_DECLS
