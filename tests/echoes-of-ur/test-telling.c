/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the table is shown: result cards, seats, and a Cascade from its event to its fallout. */

#include "player.h"
#include "ur-actions.h"

/* Flux 1 at level 1 is a threshold of 2. */
#define SEAT(name, echo)                                                                        \
  "<character id='" name "'><name>" name "</name><stats body='2' flux='1'/><status echo='" echo \
  "'/></character>"
#define NPC(name, status)                                                                        \
  "<character id='" name "' npc='true'><name>" name "</name><minion dice='1' boxes='4'/>" status \
  "</character>"

static UrRecord *
get_root (void)
{
  return ur_record_get_root (test_who ("Ann"));
}

static void
add_words (GString *text, const UrPanel *panel)
{
  UR_FOREACH (UrControl, control, panel)
    {
      ur_text_join (text, " | ", control->label);
      if (control->inner != NULL)
        add_words (text, control->inner);
    }
}

static const char *
on_display (UrPart part)
{
  g_autoptr (UrBoard) display = ur_board_new (get_root (), UR_VIEWER_DISPLAY, NULL, NULL);
  g_autoptr (GPtrArray) panel = ur_board_describe_part (display, part);
  GString *text = g_string_new (NULL);

  add_words (text, panel);
  g_test_queue_free (text->str);
  return g_string_free (text, FALSE);
}

static void
test_an_opposed_roll_tells_of_both_sides (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0") SEAT ("Bo", "2"), "");
  test_play ("bouts,_by_body");
  g_assert_true (ur_board_act (test_get_board (), NULL, &ur_action_give_turn, test_who ("Ann"), NULL));

  /* Bo's 6 rings, and 3 is above his threshold. Two failures to one success is Chaos. */
  test_play (">Bo !:9/612");
  assert_contains (
      on_display (UR_PART_RESULT),
      "Ann against Bo | Success, 1 against 1 | Ann | No Chaos | No echo | Bo | Moment of Chaos | +1 echo | Over the threshold");
  test_play ("no_harm");
  assert_length ("Bo", "hits", 0);
}

static void
test_a_group_scene_shows_faces_and_echo (void)
{
  g_autoptr (GPtrArray) results = NULL;

  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0") SEAT ("Bo", "0"), NPC ("Rat", ""));
  test_play ("group @Ann !:7 @Bo !:9 @Rat !:2 N");
  assert_contains (on_display (UR_PART_RESULT),
                   "Success, 2 against 0 | Chaos for the other side. | Ann +1 echo");
  g_assert_null (strstr (on_display (UR_PART_RESULT), "Bo +"));

  results = ur_board_describe_part (test_get_board (), UR_PART_RESULT);
  g_assert_cmpuint (((UrControl *) results->pdata[0])->dice->len, ==, 2);
  g_assert_cmpint (g_array_index (((UrControl *) results->pdata[0])->against_dice, UrDie, 0).face, ==, 2);
}

static void
test_words_stay_with_their_roll_and_its_secret (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0"), NPC ("Rat", "<status hidden='true'/>"));
  test_play ("!:2 remark=The_hinge_shrieks add_to_the");
  assert_contains (on_display (UR_PART_RESULT), "The hinge shrieks");
  assert_contains (test_news (1), "Said of a roll by Ann.");

  test_play ("@Rat !:9 remark=It_follows_them add_to_the");
  g_assert_null (strstr (on_display (UR_PART_RESULT), "follows"));

  test_play ("@Ann !:9");
  g_assert_null (strstr (on_display (UR_PART_RESULT), "hinge"));
  assert_contains (test_sight (), "The hinge shrieks");
}

static void
assert_seats (const char *expected)
{
  g_autoptr (GString) seats = g_string_new (NULL);

  for (int number = 1; number <= 5; number++)
    ur_text_join (seats, " ",
                  ur_seat_find (get_root (), number) != NULL
                      ? ur_game_get_title (ur_seat_find (get_root (), number))
                      : "-");

  g_assert_cmpstr (seats->str, ==, expected);
}

static void
test_seats_keep_their_numbers (void)
{
  for (const UrGame *const *game = ur_games; *game != NULL; game++)
    {
      test_sit_down ((*game)->id,
                     "<character><name>Ann</name></character><character><name>Bo</name></character>"
                     "<character><name>Cy</name></character><character><name>Di</name></character>",
                     "<character npc='true'><name>Rat</name></character>");
      test_play ("@Bo remove_from");
      assert_seats ("Ann - Cy Di Rat");
      test_play ("@Di move_to_seat_3");
      assert_seats ("Ann - Di Cy Rat");
      test_play ("move_to_seat_2");
      assert_seats ("Ann Di - Cy Rat");
      test_play ("@Ann move_to_seat_2");
      assert_seats ("Di Ann - Cy Rat");
    }
}

static void
test_a_scene_takes_the_revealed_and_the_picked (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0"),
                 NPC ("Rat", "") NPC ("Spy", "<status hidden='true'/>")
                     NPC ("Boss", "<status hidden='true'/>"));
  test_play ("@Spy bouts,_by_body");
  g_assert_nonnull (ur_turns_find_place (test_who ("Rat")));
  g_assert_nonnull (ur_turns_find_place (test_who ("Spy")));
  g_assert_null (ur_turns_find_place (test_who ("Boss")));

  test_play ("@Boss reveal");
  g_assert_nonnull (ur_turns_find_place (test_who ("Boss")));
}

static void
test_the_bar_asks_and_a_delay_has_its_trigger (void)
{
  test_sit_down (
      UR_ECHOES_OF_UR,
      "<character><name>Ann</name><stats mind='2'/><qualities><quality id='hacker'/></qualities></character>",
      "");
  g_assert_null (strstr (test_sight (), "apply?"));
  test_play ("hack");
  assert_contains (test_sight (), "Does “human technology” apply? Then press Hacker.");
  test_play ("hacker_+1");
  g_assert_null (strstr (test_sight (), "apply?"));

  test_play ("bouts,_by_body delay until=the_door_opens !");
  assert_contains (test_news (1), "Until: the door opens");
  assert_contains (test_sight (), "Until: the door opens");
}

static void
test_a_roll_out_of_turn_has_no_target (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0") "<character><name>Bo</name></character>", "");
  test_play ("bouts,_by_body");
  test_play ("@Bo >Ann");
  g_assert_null (ur_aim_get_target (ur_board_get_draft (test_get_board ()), test_who ("Bo")));
  test_play ("act_now >Ann");
  assert_contains (test_sight (), "Ann reacts");
}

static void
test_a_card_has_only_what_came_of_its_roll (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0") SEAT ("Bo", "0"), "");
  test_play ("@Ann !:9 echo=1 @Bo echo=1");
  assert_contains (test_sight (), "The echo of Ann is set from 0 to 1.");
  g_assert_null (strstr (test_sight (), "The echo of Bo is set"));
}

static void
test_text_appears_when_it_is_sent (void)
{
  const char *before;

  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "4") SEAT ("Bo", "1"), "");
  test_play ("open");
  before = on_display (UR_PART_STAGE);
  test_play ("what_happens=Stars fallout=A_second_moon");
  g_assert_cmpstr (on_display (UR_PART_STAGE), ==, before);

  test_play ("send");
  assert_contains (on_display (UR_PART_STAGE), "Stars | Round 1 of 2 is yours");
  test_play ("told_aloud round_2=Closer");
  assert_contains (on_display (UR_PART_STAGE), "Stars | Round 2 of 2 is yours");
  test_play ("take_back");
  g_assert_null (strstr (on_display (UR_PART_STAGE), "Stars"));

  test_play ("resolve");
  assert_contains (test_news (2), "severity 4.\nFallout: A second moon");
  assert_contains (test_news (3), "never sent: Stars\nCloser");
}

static void
test_words_go_under_a_hits_buttons (void)
{
  const char *sight;

  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "0"), NPC ("Rat", ""));
  test_play ("bouts,_by_body");
  g_assert_true (ur_board_act (test_get_board (), NULL, &ur_action_give_turn, test_who ("Ann"), NULL));
  test_play (">Rat !:9/2 remark=The_hinge_shrieks add_to_the");
  sight = test_sight ();
  assert_contains (sight, "How badly is Rat hurt?");
  assert_contains (strstr (sight, "No Harm"), "The hinge shrieks");
}

static void
test_a_reversal_names_the_hardening_since (void)
{
  const UrEntry *roll;
  g_auto (UrOffer) at_once = { 0 };
  g_auto (UrOffer) later = { 0 };

  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "4") SEAT ("Bo", "0"), "");
  test_play ("@Bo !:6");
  roll = ur_record_get_journal (get_root ());
  test_play ("@Bo !:7");
  at_once = ur_offer_init (get_root (), roll);
  g_assert_cmpstr (at_once.warnings, ==, "");

  test_play ("open resolve");
  later = ur_offer_init (get_root (), roll);
  assert_contains (later.warnings, "whether it should:\nHardening takes the echo of Bo from 2 to 1.");
}

static void
test_the_chart_is_without_a_reversed_roll (void)
{
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (GString) echoes = g_string_new (NULL);
  const GArray *points;

  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "4") SEAT ("Bo", "0"), "");
  test_play ("@Bo !:6,6 !:7 !:7 @Ann open resolve");
  g_assert_true (
      ur_board_act (test_get_board (), NULL, &ur_action_strike, NULL, "entry", "1", "reverse", "true", NULL));
  test_play ("@Bo !:7");

  entries = ur_evening_list_charted (get_root (), UR_ALL_EVENINGS);
  lines = ur_echoes_of_ur.trace (entries);
  points = ((UrLine *) lines->pdata[0])->points;
  for (guint i = 0; i < points->len; i++)
    ur_text_join (echoes, " ", UR_DIGITS (g_array_index (points, UrPoint, i).value));

  g_assert_cmpstr (echoes->str, ==, "0 1 2 1 2");
  g_assert_cmpint (g_array_index (((UrLine *) lines->pdata[1])->points, UrPoint, 0).value, ==, 4);
}

static void
test_the_latest_round_that_is_taken_back_is_open_again (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "4") SEAT ("Bo", "0"), "");
  test_play ("open what_happens=Stars send round_1=Closer send");
  assert_contains (on_display (UR_PART_STAGE), "Round 2 of 2 is yours");
  g_assert_true (
      test_act (ur_record_get_child (test_who ("Ann"), "cascade"), &ur_action_take_back, "step", "1", NULL));
  assert_contains (on_display (UR_PART_STAGE), "Round 1 of 2 is yours");
}

static void
test_a_cascade_from_an_older_file_is_still_shown (void)
{
  test_sit_down (UR_ECHOES_OF_UR,
                 "<character><name>Ann</name><status echo='4'/><cascade total='4' level='1' severity='4'>"
                 "<event>Stars</event><rounds><round text='Closer'/><round/></rounds></cascade></character>",
                 "");
  assert_contains (on_display (UR_PART_STAGE), "Stars | 1. Closer | Round 2 of 2 is yours");
}

static void
test_a_roll_shrinks_the_stage_and_ends_the_fallout (void)
{
  test_sit_down (UR_ECHOES_OF_UR, SEAT ("Ann", "3") SEAT ("Bo", "2"), "");
  test_play ("open fallout=A_second_moon @Bo !:2");
  g_assert_cmpstr (on_display (UR_PART_STAGE), ==, "");
  assert_contains (on_display (UR_PART_SIDE), "Cascade of Ann, severity 3");
  test_play ("bring_the_cascade");
  assert_contains (on_display (UR_PART_STAGE), "If Ann survives: 3 XP");

  /* Level 2 takes 2 XP. */
  test_play ("resolve");
  assert_contains (on_display (UR_PART_STAGE), "Bo | Bo | 2 → 1");
  test_play ("next_beat");
  assert_contains (on_display (UR_PART_STAGE),
                   "Ann earns 3 XP. | XP stops at the next level: 2 kept, 1 lost. | A level is earned!");
  test_play ("next_beat");
  assert_contains (on_display (UR_PART_STAGE), "A second moon");
  test_play ("!:9");
  g_assert_cmpstr (on_display (UR_PART_STAGE), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/telling/a-roll-out-of-turn-has-no-target", test_a_roll_out_of_turn_has_no_target);
  g_test_add_func ("/telling/a-card-has-only-what-came-of-its-roll",
                   test_a_card_has_only_what_came_of_its_roll);
  g_test_add_func ("/telling/an-opposed-roll-tells-of-both-sides", test_an_opposed_roll_tells_of_both_sides);
  g_test_add_func ("/telling/a-group-scene-shows-faces-and-echo", test_a_group_scene_shows_faces_and_echo);
  g_test_add_func ("/telling/words-stay-with-their-roll-and-its-secret",
                   test_words_stay_with_their_roll_and_its_secret);
  g_test_add_func ("/telling/words-go-under-a-hits-buttons", test_words_go_under_a_hits_buttons);
  g_test_add_func ("/telling/a-reversal-names-the-hardening-since",
                   test_a_reversal_names_the_hardening_since);
  g_test_add_func ("/telling/seats-keep-their-numbers", test_seats_keep_their_numbers);
  g_test_add_func ("/telling/a-scene-takes-the-revealed-and-the-picked",
                   test_a_scene_takes_the_revealed_and_the_picked);
  g_test_add_func ("/telling/the-bar-asks-and-a-delay-has-its-trigger",
                   test_the_bar_asks_and_a_delay_has_its_trigger);
  g_test_add_func ("/telling/text-appears-when-it-is-sent", test_text_appears_when_it_is_sent);
  g_test_add_func ("/telling/a-cascade-from-an-older-file-is-still-shown",
                   test_a_cascade_from_an_older_file_is_still_shown);
  g_test_add_func ("/telling/a-roll-shrinks-the-stage-and-ends-the-fallout",
                   test_a_roll_shrinks_the_stage_and_ends_the_fallout);
  g_test_add_func ("/telling/the-chart-is-without-a-reversed-roll",
                   test_the_chart_is_without_a_reversed_roll);
  g_test_add_func ("/telling/the-latest-round-that-is-taken-back-is-open-again",
                   test_the_latest_round_that_is_taken_back_is_open_again);

  return g_test_run ();
}
