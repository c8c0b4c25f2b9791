/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-file.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_VERSIONS_WINDOW (ur_versions_window_get_type ())

/* Previews the earlier versions of a file, and restores one. */
G_DECLARE_FINAL_TYPE (UrVersionsWindow, ur_versions_window, UR, VERSIONS_WINDOW, AdwWindow)

GtkWindow *ur_versions_window_new (GtkWindow *parent, UrFile *file);

G_END_DECLS
