/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a fuzz target once on each file of some folders, without libFuzzer. */

#include "fuzz.h"

static void
test_file (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  LLVMFuzzerTestOneInput ((const guint8 *) data, size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GDir) folder = g_dir_open (argv[i], 0, NULL);
      const char *name;

      g_assert_nonnull (folder);
      while ((name = g_dir_read_name (folder)) != NULL)
        {
          g_autofree char *test = g_strconcat ("/corpus/", name, NULL);

          g_test_add_data_func_full (test, g_build_filename (argv[i], name, NULL), test_file, g_free);
        }
    }

  return g_test_run ();
}
