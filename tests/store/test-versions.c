/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "ur-error.h"
#include "ur-record.h"
#include "ur-versions.h"
#include "ur-xml.h"

/* A moment at which every period of the thinning begins. */
#define START (G_TIME_SPAN_DAY * 30 * 600)

static void
keep (GFile *file, int xp, UrVersionKind kind, gint64 time)
{
  char *xml = g_strdup_printf ("<character><status xp='%d'/></character>", xp);
  g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));

  ur_versions_keep (file, bytes, kind, START + time);
}

static void
assert_versions (GFile *file, const char *expected)
{
  g_autoptr (GPtrArray) versions = ur_versions_list (file);
  g_autoptr (GString) found = g_string_new (NULL);

  UR_FOREACH (UrVersion, version, versions)
    {
      g_autoptr (UrRecord) root = ur_version_read (version, ur_game_get_root_types (), NULL);

      g_string_append_printf (found, "%d ", ur_record_get_int (root, "xp"));
    }

  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_versions_thin_with_age (void)
{
  g_autoptr (GFile) file = test_file ("a.xml", NULL);

  /* A save every 30 seconds for 12 minutes, after the file was opened as 100. */
  keep (file, 100, UR_VERSION_FOUND, 0);
  for (int i = 1; i < 24; i++)
    keep (file, i, UR_VERSION_SAVED, G_TIME_SPAN_SECOND * 30 * i);
  assert_versions (file, "23 21 19 17 15 13 11 9 7 5 3 100");

  keep (file, 50, UR_VERSION_SAVED, G_TIME_SPAN_HOUR);
  assert_versions (file, "50 23 19 100");

  keep (file, 60, UR_VERSION_SAVED, G_TIME_SPAN_DAY);
  assert_versions (file, "60 50 23 100");

  keep (file, 70, UR_VERSION_SAVED, 10 * G_TIME_SPAN_DAY);
  assert_versions (file, "70 60 50");

  keep (file, 80, UR_VERSION_SAVED, 100 * G_TIME_SPAN_DAY);
  assert_versions (file, "80 70");
}

static void
test_clock_that_goes_back_keeps_the_order (void)
{
  g_autoptr (GFile) file = test_file ("a.xml", NULL);

  keep (file, 1, UR_VERSION_FOUND, G_TIME_SPAN_DAY);
  keep (file, 1, UR_VERSION_FOUND, 0);
  keep (file, 2, UR_VERSION_SAVED, 0);
  assert_versions (file, "2 1");
}

static void
test_oldest_go_when_there_is_no_room (void)
{
  g_autoptr (GFile) a = test_file ("a.xml", NULL);
  g_autoptr (GFile) b = test_file ("b.xml", NULL);
  g_autoptr (GPtrArray) versions = NULL;

  ur_versions_trim (0);
  keep (a, 1, UR_VERSION_FOUND, 1);
  keep (b, 2, UR_VERSION_FOUND, 2);
  keep (a, 3, UR_VERSION_FOUND, 3);

  versions = ur_versions_list (b);
  ur_versions_trim (((UrVersion *) versions->pdata[0])->size * 5 / 2);
  assert_versions (a, "3");
  assert_versions (b, "2");

  ur_versions_follow (a, b);
  assert_versions (a, "");
  assert_versions (b, "3 2");
}

static void
test_damaged_file_gets_its_last_good_version (void)
{
  g_autoptr (GFile) file = test_file ("a.xml", "<charac");
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) too_new = g_error_new_literal (UR_ERROR, UR_ERROR_TOO_NEW, "");
  g_autoptr (GPtrArray) versions = NULL;
  g_autoptr (GBytes) recovery = NULL;
  g_autoptr (GFile) aside = NULL;
  g_autofree char *restored = NULL;
  g_autofree char *damaged = NULL;

  g_assert_null (ur_xml_read_file (file, ur_game_get_root_types (), NULL, &cause));
  g_assert_null (ur_recovery_find (file, cause, ur_game_get_root_types (), &(gint64){ 0 }));

  /* The same power cut took the newest version too. */
  keep (file, 1, UR_VERSION_FOUND, 1);
  keep (file, 2, UR_VERSION_SAVED, 2);
  versions = ur_versions_list (file);
  g_assert_true (g_file_set_contents (((UrVersion *) versions->pdata[0])->path, "", 0, NULL));

  g_assert_null (ur_recovery_find (file, too_new, ur_game_get_root_types (), &(gint64){ 0 }));
  recovery = ur_recovery_find (file, cause, ur_game_get_root_types (), &(gint64){ 0 });
  aside = ur_recovery_apply (file, recovery, NULL);

  restored = test_contents (file);
  damaged = test_contents (aside);
  assert_contains (restored, "xp='1'");
  g_assert_cmpstr (damaged, ==, "<charac");
}

static void
test_differences_are_in_plain_words (void)
{
  g_autoptr (UrDocument)
      before = test_table ("<character id='k'><name>Kesh</name><status echo='3'/></character>");
  g_autoptr (UrDocument) after = test_table (
      "<character id='k'><name>Kesh</name><status echo='5' dead='true'/><notes>a\nb</notes></character><character><name>Ivo</name></character>");
  g_autofree char *lines = ur_describe_differences (ur_document_get_root (before),
                                                    ur_document_get_root (after), UR_FEW_DIFFERENCES);

  g_assert_cmpstr (
      lines, ==,
      "Kesh · Echo: 3 → 5\nKesh · Dead: No → Yes\nKesh · Notes: None → “a b”\nCharacters: “Ivo” is added");
}

static void
test_save_that_another_program_replaced_is_spared (void)
{
  g_autoptr (GFile) file = test_file ("a.xml", NULL);

  keep (file, 1, UR_VERSION_SAVED, 0);
  keep (file, 2, UR_VERSION_FOUND, G_TIME_SPAN_SECOND);
  keep (file, 3, UR_VERSION_SAVED, 6 * G_TIME_SPAN_DAY);
  assert_versions (file, "3 2 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/versions/thin-with-age", test_versions_thin_with_age);
  g_test_add_func ("/versions/clock-that-goes-back-keeps-the-order",
                   test_clock_that_goes_back_keeps_the_order);
  g_test_add_func ("/versions/oldest-go-when-there-is-no-room", test_oldest_go_when_there_is_no_room);
  g_test_add_func ("/versions/damaged-file-gets-its-last-good-version",
                   test_damaged_file_gets_its_last_good_version);
  g_test_add_func ("/versions/differences-are-in-plain-words", test_differences_are_in_plain_words);
  g_test_add_func ("/versions/save-that-another-program-replaced-is-spared",
                   test_save_that_another_program_replaced_is_spared);

  return test_run_with_own_data ();
}
