/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands that work on the app's library. */

#include "ur-backup.h"
#include "ur-commands.h"
#include "ur-library.h"

#include <glib/gi18n.h>

gboolean
ur_command_backup (UrCall *call, GError **error)
{
  g_autofree char *path = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_("The backup to write"), N_("OUT.tar.gz") },
    { NULL },
  };
  g_autoptr (GFile) library = ur_library_get_default_folder ();
  g_autoptr (GFile) backup = NULL;
  guint count;

  if (!ur_call_parse (call, options, 0, 0, error)
      || (backup = ur_call_get_output (path, G_TYPE_INVALID, error)) == NULL
      || !ur_backup_write (library, backup, &count, error))
    return FALSE;

  ur_call_say (call, ngettext ("Backed up %u file", "Backed up %u files", count), count);
  json_object_set_int_member (call->json, "files", count);
  return TRUE;
}

gboolean
ur_command_restore (UrCall *call, GError **error)
{
  g_autoptr (GFile) library = ur_library_get_default_folder ();
  g_autoptr (GFile) backup = NULL;
  g_autofree char *text = NULL;
  UrRestored restored;

  if (!ur_call_parse (call, NULL, 1, 1, error))
    return FALSE;

  backup = ur_disk_file_for_argument (call->args[1]);
  if (!ur_backup_restore (backup, library, &restored, error))
    return FALSE;

  text = ur_restored_describe (&restored);
  ur_call_say (call, "%s", text);
  json_object_set_int_member (call->json, "added", restored.added);
  json_object_set_int_member (call->json, "renamed", restored.renamed);
  json_object_set_int_member (call->json, "identical", restored.identical);
  return TRUE;
}
