/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_PICKER (ur_picker_get_type ())

/* A dialog that offers characters from the library or from files, and emits "picked" for each one. */
G_DECLARE_FINAL_TYPE (UrPicker, ur_picker, UR, PICKER, AdwWindow)

UrPicker *ur_picker_new (GtkWidget *parent, UrLibrary *library, GType type, const GPtrArray *seated);

G_END_DECLS
