/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A whole library as one .tar.gz, which any archive manager opens too. Both work on any thread. */

typedef struct
{
  guint added;     /* under their own names */
  guint renamed;   /* beside another file that had the name */
  guint identical; /* already in the library */
} UrRestored;

gboolean ur_backup_write (GFile *library, GFile *backup, guint *count, GError **error);
gboolean ur_backup_restore (GFile *backup, GFile *library, UrRestored *restored, GError **error);
char *ur_restored_describe (const UrRestored *self);

G_END_DECLS
