/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-document.h"

G_BEGIN_DECLS

#define UR_TYPE_FILE (ur_file_get_type ())

/**
 * UrFile:
 *
 * A document and the place where it is kept. Nothing is written until the document changes.
 *
 * It emits "status-changed" when saving starts or stops failing, and "set-aside", with a #GFile, after
 * it has kept a version that another program wrote instead of overwriting it.
 */
G_DECLARE_FINAL_TYPE (UrFile, ur_file, UR, FILE, GObject)

UrFile *ur_file_new (GFile *location, gpointer root);
UrFile *ur_file_open (GFile *location, const GType *roots, GPtrArray *warnings, GError **error);

UrDocument *ur_file_get_document (UrFile *self);
GFile *ur_file_get_location (UrFile *self);
const GError *ur_file_get_failure (UrFile *self);

void ur_file_start_autosave (UrFile *self);
gboolean ur_file_save (UrFile *self, GError **error);
gboolean ur_file_save_as (UrFile *self, GFile *location, GError **error);
void ur_file_abandon (UrFile *self);

char *ur_file_get_suffix (gpointer root);

G_END_DECLS
