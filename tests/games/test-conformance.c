/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the shell promises of every game. A new game is covered as soon as it is listed. */

#include "conformance.h"

static void
test_the_example_is_legal (gconstpointer data)
{
  const UrGame *game = data;
  g_autoptr (UrRecord) root = load_example (game);
  g_autoptr (GPtrArray) problems = ur_problems_new ();

  game->check (root, problems);
  g_assert_cmpuint (ur_problems_count_errors (problems), ==, 0);
  g_assert_cmpuint (ur_record_get_list (root, "characters")->len, >=, 3);
}

static void
test_every_field_round_trips (gconstpointer data)
{
  const UrGame *game = data;
  g_autoptr (UrRecord) character = test_fill (game->character_type (), TEST_AWKWARD_TEXT);
  g_autoptr (UrRecord) campaign = test_fill (game->campaign_type (), TEST_AWKWARD_TEXT);

  assert_round_trip (character);
  assert_round_trip (campaign);
}

static void
test_a_stored_file_opens_whole (gconstpointer game)
{
  g_autofree char *stored = read_stored_file (game);
  g_autoptr (GPtrArray) warnings = ur_problems_new ();
  g_autoptr (UrRecord) root = test_read (stored, warnings, NULL);
  g_autofree char *written = test_write (root);

  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpstr (written, ==, stored);
  assert_worded (game, root);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "the-example-is-legal", test_the_example_is_legal },
    { "every-field-round-trips", test_every_field_round_trips },
    { "a-stored-file-opens-whole", test_a_stored_file_opens_whole },
    { "every-action-succeeds-and-is-undone", test_every_action_succeeds },
    { "every-enabled-control-succeeds", test_every_enabled_control_succeeds },
    { "any-file-can-be-played", test_any_file_can_be_played },
    { "every-entry-is-reversed-and-restored", test_every_entry_is_reversed_and_restored },
    { "the-wrong-viewer-is-refused", test_the_wrong_viewer_is_refused },
    { "wrong-subjects-and-arguments-are-refused", test_wrong_subjects_and_arguments_are_refused },
    { "a-player-edits-only-their-own", test_a_player_edits_only_their_own },
    { "no-marker-reaches-a-view", test_no_marker_reaches_a_view },
    { "no-marker-gets-out-in-play", test_no_marker_gets_out_in_play },
    { "secrets-make-no-difference", test_secrets_make_no_difference },
  };
  int status;

  g_test_init (&argc, &argv, NULL);

  for (const UrGame *const *game = ur_games; *game != NULL; game++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
        {
          g_autofree char *path = g_strdup_printf ("/%s/%s", (*game)->id, tests[i].name);

          g_test_add_data_func (path, *game, tests[i].run);
        }
    }

  status = g_test_run ();
  forget_moments ();
  return status;
}
