/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both programs need to run from a build folder as well as installed. */

#include "config.h"

#include "ur-program.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Returns the path of @name in the running program's folder. */
char *
ur_program_find_beside (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_build_filename (folder, name, NULL);
}

void
ur_program_set_up_locale (void)
{
  g_autofree char *built = ur_program_find_beside ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_file_test (built, G_FILE_TEST_IS_DIR) ? built : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
