/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-view.h"

G_BEGIN_DECLS

#define UR_TYPE_PORTRAIT_EDITOR (ur_portrait_editor_get_type ())

/* Edits the "portrait" of a record that also has a "name". A picture can be chosen or dropped. */
G_DECLARE_FINAL_TYPE (UrPortraitEditor, ur_portrait_editor, UR, PORTRAIT_EDITOR, UrView)

G_END_DECLS
