/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_HELP_WINDOW (ur_help_window_get_type ())
G_DECLARE_FINAL_TYPE (UrHelpWindow, ur_help_window, UR, HELP_WINDOW, AdwWindow)

void ur_help_window_present (GtkWindow *parent, const char *page);

G_END_DECLS
