/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* As much of the tar format as a folder of ordinary files needs. */

typedef gboolean (*UrTarFunc) (const char *path, GBytes *contents, gpointer user_data, GError **error);

void ur_tar_append (GByteArray *archive, const char *path, GBytes *contents, guint64 modified);
void ur_tar_end (GByteArray *archive);
gboolean ur_tar_read (GInputStream *stream,
                      gsize max_file,
                      gsize max_total,
                      UrTarFunc func,
                      gpointer user_data,
                      GError **error);

G_END_DECLS
