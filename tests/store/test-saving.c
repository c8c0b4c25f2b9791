/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "ur-disk.h"
#include "ur-file.h"
#include "ur-table.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define KESH "<character><name>Kesh</name></character>"

static UrFile *
open_file (GFile *location)
{
  UrFile *file = ur_file_open (location, ur_game_get_root_types (), NULL, NULL);

  g_assert_nonnull (file);
  return file;
}

static void
set_echo (UrFile *file, int echo)
{
  ur_table_set_echo (ur_document_get_root (ur_file_get_document (file)), echo);
}

static void
assert_holds (GFile *location, const char *part)
{
  g_autofree char *contents = test_contents (location);

  assert_contains (contents, part);
}

static void
test_opening_never_rewrites (void)
{
  g_autoptr (GFile) location = test_file ("a.xml", KESH);
  g_autoptr (UrFile) file = open_file (location);

  g_assert_true (ur_file_save (file, NULL));
  assert_holds (location, KESH);

  set_echo (file, 2);
  g_assert_true (ur_file_save (file, NULL));
  assert_holds (location, "game=\"echoes-of-ur\" id=\"");
}

static void
test_steady_changes_do_not_put_off_the_autosave (void)
{
  g_autoptr (GFile) location = test_file ("a.xml", KESH);
  g_autoptr (UrFile) file = open_file (location);
  gboolean saved = FALSE;

  ur_file_start_autosave (file);

  /* If each change restarted the timer, this would never end. */
  for (int i = 0; !saved; i++)
    {
      g_autofree char *contents = test_contents (location);

      saved = strstr (contents, "<journal>") != NULL;
      set_echo (file, 1 + i % 2);
      g_usleep (20000);
      g_main_context_iteration (NULL, FALSE);
    }

  set_echo (file, 7);
  g_assert_true (ur_file_save (file, NULL));
  assert_holds (location, "<status echo=\"7\"");

  /* Lets the worker hand the file back. */
  while (G_OBJECT (file)->ref_count > 1)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_write_that_fails_midway_keeps_the_old_file (void)
{
  g_autoptr (GFile) location = test_file ("a.xml", KESH);
  g_autoptr (UrFile) file = open_file (location);
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean saved;

  set_echo (file, 2);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 60, limit.rlim_max });
  saved = ur_file_save (file, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_false (saved);
  assert_contains (error->message, "a.xml: File too large");
  assert_holds (location, KESH);
  g_assert_nonnull (ur_file_get_failure (file));

  g_assert_true (ur_file_save (file, NULL));
  g_assert_null (ur_file_get_failure (file));
  assert_holds (location, "echo=\"2\"");
}

static void
test_link_and_mode_survive (void)
{
  g_autoptr (GFile) target = test_file ("target.xml", KESH);
  g_autoptr (GFile) link = test_file ("link.xml", NULL);
  g_autoptr (UrFile) file = NULL;
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "target.xml", NULL, NULL));
  g_chmod (g_file_peek_path (target), 0660);

  file = open_file (link);
  set_echo (file, 2);
  g_assert_true (ur_file_save (file, NULL));

  assert_holds (target, "echo=\"2\"");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
test_read_only_file_is_left_and_can_be_saved_elsewhere (void)
{
  g_autoptr (GFile) location = test_file ("a.xml", KESH);
  g_autoptr (GFile) other = test_file ("b.xml", NULL);
  g_autoptr (UrFile) file = open_file (location);
  g_autoptr (GError) error = NULL;

  g_chmod (g_file_peek_path (location), 0444);
  set_echo (file, 2);
  g_assert_false (ur_file_save (file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY);

  g_assert_true (ur_file_save_as (file, other, NULL));
  g_assert_null (ur_file_get_failure (file));
  assert_holds (location, KESH);
  assert_holds (other, "echo=\"2\"");
}

static void
test_outside_change_is_kept_aside (void)
{
  g_autoptr (GFile) location = test_file ("a.xml", KESH);
  g_autoptr (GFile) aside = test_file ("Kesh (changed elsewhere).character.xml", NULL);
  g_autoptr (UrFile) file = open_file (location);

  g_object_unref (test_file ("a.xml", "<character><name>Theirs</name></character>"));
  g_file_set_attribute_uint64 (location, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);

  set_echo (file, 2);
  g_assert_true (ur_file_save (file, NULL));
  assert_holds (location, "echo=\"2\"");
  assert_holds (aside, "Theirs");
}

static void
test_any_name_makes_a_file_name (void)
{
  g_autofree char *long_name = g_strnfill (500, 'x');
  g_autofree char *shortened = ur_disk_make_name (long_name, ".xml");
  const char *cases[][2] = {
    { "../a/b", "a b.xml" }, { "<b>&%s", "b &%s.xml" }, { "語\n🎲", "語 🎲.xml" }, { " . ", "Unnamed.xml" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = ur_disk_make_name (cases[i][0], ".xml");

      g_assert_cmpstr (name, ==, cases[i][1]);
    }

  g_assert_cmpuint (strlen (shortened), <, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/saving/opening-never-rewrites", test_opening_never_rewrites);
  g_test_add_func ("/saving/steady-changes-do-not-put-off-the-autosave",
                   test_steady_changes_do_not_put_off_the_autosave);
  g_test_add_func ("/saving/write-that-fails-midway-keeps-the-old-file",
                   test_write_that_fails_midway_keeps_the_old_file);
  g_test_add_func ("/saving/link-and-mode-survive", test_link_and_mode_survive);
  g_test_add_func ("/saving/read-only-file-is-left-and-can-be-saved-elsewhere",
                   test_read_only_file_is_left_and_can_be_saved_elsewhere);
  g_test_add_func ("/saving/outside-change-is-kept-aside", test_outside_change_is_kept_aside);
  g_test_add_func ("/saving/any-name-makes-a-file-name", test_any_name_makes_a_file_name);

  return g_test_run ();
}
