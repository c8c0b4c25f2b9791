/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "ur-library.h"
#include "ur-portrait.h"

static UrLibrary *
open_library (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  UrLibrary *library = ur_library_new (folder, ur_game_get_root_types ());

  ur_library_refresh (library);
  return library;
}

static void
shelve (const char *name, const char *contents, guint64 time)
{
  g_autoptr (GFile) file = test_file (name, contents);

  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, time, 0, NULL, NULL));
}

static gboolean
exists (const char *name)
{
  g_autoptr (GFile) file = test_file (name, NULL);

  return g_file_query_exists (file, NULL);
}

static void
test_damaged_file_does_not_hide_the_rest (void)
{
  g_autoptr (UrLibrary) library = NULL;
  g_autoptr (UrLibraryItem) newest = NULL;
  g_autoptr (UrLibraryItem) oldest = NULL;

  shelve ("bad.xml", "<character><na", 9000);
  shelve ("notes.txt", "not ours", 9001);

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d.xml", i);

      shelve (name, i == 0 ? "<campaign/>" : "<character/>", 1000 + i);
    }

  library = open_library ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_cmpuint (g_list_model_get_n_items (ur_library_get_items (library)), ==, 61);
  newest = g_list_model_get_item (ur_library_get_items (library), 0);
  oldest = g_list_model_get_item (ur_library_get_items (library), 60);
  assert_contains (ur_library_item_get_error (newest)->message, "incomplete");
  g_assert_true (UR_IS_CAMPAIGN (ur_library_item_get_root (oldest)));
}

static void
test_duplicate_gets_its_own_id_and_file (void)
{
  g_autoptr (UrLibrary) library = open_library ();
  g_autoptr (UrRecord)
      kesh = test_read ("<character id='original'><name>Kesh</name></character>", NULL, NULL);
  g_autoptr (GFile) first = ur_library_duplicate (library, kesh, NULL);
  g_autoptr (GFile) second = ur_library_duplicate (library, kesh, NULL);
  g_autofree char *contents = test_contents (second);

  g_assert_true (exists ("Kesh (copy).character.xml") && exists ("Kesh (copy) 2.character.xml"));
  assert_contains (contents, " id=\"");
  g_assert_null (strstr (contents, "original"));
  g_assert_false (g_file_equal (first, second));
}

static void
test_file_follows_the_name_unless_someone_chose_it (void)
{
  const char *cases[][2] = { { "Kesh 2.character.xml", "Wren.character.xml" }, { "mine.xml", "mine.xml" } };
  g_autoptr (UrLibrary) library = open_library ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) location = test_file (cases[i][0], "<character><name>Wren</name></character>");
      g_autoptr (UrFile) file = ur_file_open (location, ur_game_get_root_types (), NULL, NULL);

      ur_library_follow_name (library, file, "Kesh");
      g_assert_true (exists (cases[i][1]));
    }

  g_assert_false (exists ("Kesh 2.character.xml"));
}

static void
test_two_new_files_never_share_a_name (void)
{
  g_autoptr (UrLibrary) library = open_library ();
  g_autoptr (UrCharacter) a = g_object_new (UR_TYPE_CHARACTER, NULL);
  g_autoptr (UrCharacter) b = g_object_new (UR_TYPE_CHARACTER, NULL);
  g_autoptr (UrFile) first = ur_library_start_file (library, a);
  g_autoptr (UrFile) second = ur_library_start_file (library, b);

  g_assert_false (g_file_equal (ur_file_get_location (first), ur_file_get_location (second)));
}

static void
test_portrait_is_scaled_down (void)
{
  g_autoptr (GdkPixbuf) wide = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2048, 512);
  g_autoptr (GFile) picture = test_file ("wide.png", NULL);
  g_autoptr (GFile) text = test_file ("text.png", "no picture");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) portrait = NULL;
  g_autoptr (GdkPixbuf) stored = NULL;

  gdk_pixbuf_fill (wide, 0x336699ff);
  g_assert_true (gdk_pixbuf_save (wide, g_file_peek_path (picture), "png", NULL, NULL));

  portrait = ur_portrait_import (picture, NULL);
  stored = ur_portrait_decode (portrait);
  g_assert_cmpint (gdk_pixbuf_get_width (stored), ==, 512);
  g_assert_cmpint (gdk_pixbuf_get_height (stored), ==, 128);

  g_assert_null (ur_portrait_import (text, &error));
  assert_contains (error->message, "not a picture");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/library/damaged-file-does-not-hide-the-rest", test_damaged_file_does_not_hide_the_rest);
  g_test_add_func ("/library/duplicate-gets-its-own-id-and-file", test_duplicate_gets_its_own_id_and_file);
  g_test_add_func ("/library/file-follows-the-name-unless-someone-chose-it",
                   test_file_follows_the_name_unless_someone_chose_it);
  g_test_add_func ("/library/two-new-files-never-share-a-name", test_two_new_files_never_share_a_name);
  g_test_add_func ("/library/portrait-is-scaled-down", test_portrait_is_scaled_down);

  return g_test_run ();
}
