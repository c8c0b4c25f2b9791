/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"
#include "ur-encounter.h"
#include "ur-public.h"

#define HERO(name, attributes)                                                                      \
  "<character " attributes "><name>" name "</name><status-dice green='d8' yellow='d10' red='d12'/>" \
  "<health full='30' yellow-at='20' red-at='10'/><powers><power name='Flame' die='d12'/></powers>"  \
  "<qualities><quality name='Wit' die='d12'/></qualities></character>"
#define PAIR HERO ("Ada", "") HERO ("Bo", "")
#define THUG "<character npc='true' die='d8'><name>Thug</name></character>"

static void
test_every_band_has_its_edges (void)
{
  static const int effects[][2] = { { -3, 0 }, { 0, 0 }, { 1, 1 },  { 3, 1 },  { 4, 2 },
                                    { 7, 2 },  { 8, 3 }, { 11, 3 }, { 12, 4 }, { 77, 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (effects); i++)
    g_assert_cmpint (ur_encounter_band (effects[i][0]), ==, effects[i][1]);

  g_assert_cmpint (ur_encounter_sacrifice_twist (7), ==, UR_ENCOUNTER_CATASTROPHIC);
  g_assert_cmpint (ur_encounter_sacrifice_twist (8), ==, UR_ENCOUNTER_MAJOR);
  g_assert_cmpint (ur_encounter_sacrifice_twist (12), ==, UR_ENCOUNTER_MAJOR);
  g_assert_cmpint (ur_encounter_sacrifice_twist (13), ==, UR_ENCOUNTER_MINOR);
}

static void
test_the_worse_zone_gives_the_third_die (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  assert_contains (test_sight (), "Roll d4 d4 d8");
  test_play ("flame escalate");
  assert_contains (test_sight (), "Roll d12 d4 d8");
  test_play ("escalate");
  assert_contains (test_sight (), "Roll d12 d4 d10");
  test_play ("amount=20 harm");
  assert_contains (test_sight (), "Roll d12 d4 d12");
  test_play ("amount=1 heal");
  assert_contains (test_news (1), "Ada heals, and has 11 Health.");
  assert_contains (test_sight (), "Roll d12 d4 d10");
}

static void
test_an_enemy_shrinks_or_falls (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play (">Thug attack flame wit !:9,2,4 !:4");
  assert_contains (test_news (1), "saves with 4 against 4, and is a d6");
  test_play ("!:1,1,1 !:1 !:1,1,1 !:1");
  assert_contains (test_news (1), "and is a d4");
  test_play ("!:9,2,4 !:3");
  assert_number ("Thug", "defeated", TRUE);
}

static void
test_mods_apply_and_expire (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play (
      ">Bo boost flame wit !:12,12,1 exclusive ! !:5,5,5 exclusive ! !:1,1,1 persistent ! hinder !:8,8,8 !");

  /* 4 of the two exclusive bonuses, 1 that persists, and −3. */
  test_play ("@Bo");
  assert_contains (test_sight (), "Roll d4 d4 d8 +2");
  test_play ("defend !:1,1,1 !");
  assert_contains (test_sight (), "Roll d4 d4 d8 +3");
  test_play ("!:1,1,1 !");
  assert_contains (test_sight (), "Roll d4 d4 d8 +1");
  test_play ("end_the_scene");
  assert_length ("Bo", "mods", 0);
}

static void
test_hitting_the_deck_costs_a_twist_once_a_round (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("N @Thug >Ada attack !:7 @Ada hit_the !:2,3,8 ! !:4");
  assert_contains (test_news (1), "Minor Twist 4: You are Hindered by 3.");
  test_refused ("!", "already Hit the Deck");

  test_play ("@Thug !");
  assert_number ("Ada", "damage", 4);
  assert_number ("Ada", "defence", 0);
}

static void
test_a_sacrifice_takes_the_damage_or_a_twist (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("@Thug >Bo attack !:8 @Ada >Bo heroic !:2,3,8 !");
  assert_number ("Ada", "damage", 5);

  test_play ("@Thug >Bo attack !:8 @Ada >Bo heroic flame wit !:9,8,2 instead !:2");
  assert_contains (test_news (1), "Major Twist 2: You lose Health: 11.");
  assert_number ("Ada", "damage", 5);
  assert_number ("Bo", "damage", 0);
}

static void
test_a_limit_break_lasts_one_evening_and_can_earn_a_d6 (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("a_die_for_bo @Bo a_die_for_ada @Ada");
  g_assert_null (strstr (test_sight (), "A Die for"));
  assert_number ("Bo", "limit-breaks", 0);

  ur_evening_start (test_get_board ()->root);
  test_play ("flame !:11,2,8 limit_break_of_bo:4 ! new_d6_quality");
  assert_contains (test_news (2), "Overcomes with 12: Triumph");
  assert_length ("Ada", "qualities", 2);
  assert_number ("Ada", "limit-breaks", 1);

  ur_evening_start (test_get_board ()->root);
  assert_number ("Ada", "limit-breaks", 0);
}

static void
test_curses_change_the_dice (void)
{
  test_sit_down (UR_ENCOUNTER,
                 HERO ("Eve", "curses='even'") HERO ("Odo", "curses='odd shadow'")
                     HERO ("Luc", "curses='lucky-slots'"),
                 "");
  test_play ("@Eve !:1,3,8");
  assert_contains (test_news (1), "Min 1, Mid 2, Max 9");
  test_play ("@Odo !:3,4,7 the_shadow");
  assert_contains (test_news (2), "Min 3, Mid 4, Max 8");
  assert_contains (test_news (1), "leaving 3");
  g_assert_null (strstr (test_sight (), "The Shadow Hinders"));

  test_play ("@Luc flame wit !:2,2,2,5");
  assert_contains (test_sight (), "Accept 13");
  assert_number ("Luc", "damage", 5);
  test_play ("! modifier=1 !:7,7,7,1,1,1,1,1,1,2");
  assert_contains (test_sight (), "Accept 78");
  assert_number ("Luc", "damage", 13);
}

static void
test_every_twist_is_filled_in_and_can_be_replaced (void)
{
  UrRecord *line;

  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("defend flame wit !:2,9,5 !");

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *step = g_strdup_printf ("%s_twist:%d", ur_encounter_tables[i / 20].id, i % 20 + 1);

      test_play (step);
      g_assert_null (strchr (test_news (1), '{'));
      g_assert_null (strstr (test_news (1), " 0"));
    }

  {
    g_autoptr (UrTransaction) transaction = ur_transaction_begin (test_get_board ()->root, "Reword");

    line = ur_record_add (ur_rules_for (test_get_board ()->root), "lines");
    g_object_set (line, "name", "%s {gulls} steal {max+min} and {d4}", "number", 7, NULL);
    ur_transaction_commit (transaction);
  }

  test_play ("minor_twist:7,3");
  assert_contains (test_news (1), "%s {gulls} steal 11 and 3");
}

static void
test_turns_are_swapped_and_shared (void)
{
  UrRecord *scene;

  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  scene = ur_scene_for (test_get_board ()->root);
  test_play ("N");
  assert_contains (test_sight (), "Round 1 | Environment | Ada | Thug | Bo");
  g_assert_cmpstr (ur_record_get_text (scene, "turn"), ==, "");

  test_play ("@Bo swap_with_thug shares N N");
  assert_contains (test_sight (), "Ada | + Bo | Thug");
  g_assert_cmpstr (ur_record_get_text (scene, "turn"), ==, ur_record_get_text (test_who ("Thug"), "id"));

  test_play ("N");
  assert_contains (test_sight (), "Round 2");
  g_assert_cmpstr (ur_record_get_text (scene, "turn"), ==, "");
}

static void
test_a_hidden_enemys_turn_gives_nothing_away (void)
{
  g_autoptr (UrRecord) public = NULL;
  g_autofree char *xml = NULL;

  test_sit_down (UR_ENCOUNTER, PAIR,
                 "<character npc='true'><name>Spy</name><status hidden='true'/></character>");
  test_play ("N N N @Spy >Ada hinder !:5 !");
  public = ur_make_public (test_get_board ()->root, G_MAXUINT);
  xml = test_write (public);

  g_assert_null (strstr (xml, "Spy"));
  g_assert_null (strstr (xml, ur_record_get_text (test_who ("Spy"), "id")));
  g_assert_cmpstr (ur_record_get_text (ur_scene_for (public), "turn"), ==,
                   ur_record_get_text (test_who ("Bo"), "id"));
}

static void
test_the_duel_keeps_the_rivals_score (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("eyriatsun rival=Valo turns=2 creature=heron creature");
  assert_contains (test_sight (), "heron | ");
  test_play ("answer=One challenge=Two no_rhyme nonsense finish_the_turn");
  assert_contains (test_sight (), "Rival’s points 2");
  assert_contains (test_news (1), "Penalties: No Rhyme, Nonsense.");
  g_assert_cmpstr (ur_entry_get_text (ur_record_get_journal (test_get_board ()->root), "penalties"), ==,
                   "rhyme nonsense");
  test_play ("answer=Three no_lore finish_the_turn");
  assert_contains (test_sight (), "Rival’s points 1");
  assert_contains (test_sight (), "An Audience roll is due");

  test_play ("@Bo >Ada boost !:1,1,1 !");
  test_refused ("!", "one Boost");
  test_play ("@Ada audience flame wit !:11,11,1 !");
  assert_contains (test_sight (), "Rival’s points -1");
  test_play ("@Thug rival’s !:2 ! end_the_duel");
  assert_contains (test_news (1), "Points for Valo: -2.\nOne\nTwo\nThree");
}

static void
test_the_song_goes_in_the_journal (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play (
      "eryoncato name=Tide style=6 genre=11 emotion=Yearning chorus-1=Haul chorus-2=Away second-4=Home finish_the_song");
  assert_contains (
      test_news (1),
      "Style: Sea Shanty\nEmotion: Yearning\nGenre: Folk\nChorus: \nHaul\nAway\nSecond verse: \nHome");
}

static void
test_there_is_no_audience_after_the_duel (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("eyriatsun audience end_the_duel");
  test_refused ("!:1,2,3", "no duel");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encounter/every-band-has-its-edges", test_every_band_has_its_edges);
  g_test_add_func ("/encounter/the-worse-zone-gives-the-third-die", test_the_worse_zone_gives_the_third_die);
  g_test_add_func ("/encounter/an-enemy-shrinks-or-falls", test_an_enemy_shrinks_or_falls);
  g_test_add_func ("/encounter/mods-apply-and-expire", test_mods_apply_and_expire);
  g_test_add_func ("/encounter/hitting-the-deck-costs-a-twist-once-a-round",
                   test_hitting_the_deck_costs_a_twist_once_a_round);
  g_test_add_func ("/encounter/a-sacrifice-takes-the-damage-or-a-twist",
                   test_a_sacrifice_takes_the_damage_or_a_twist);
  g_test_add_func ("/encounter/a-limit-break-lasts-one-evening-and-can-earn-a-d6",
                   test_a_limit_break_lasts_one_evening_and_can_earn_a_d6);
  g_test_add_func ("/encounter/curses-change-the-dice", test_curses_change_the_dice);
  g_test_add_func ("/encounter/every-twist-is-filled-in-and-can-be-replaced",
                   test_every_twist_is_filled_in_and_can_be_replaced);
  g_test_add_func ("/encounter/turns-are-swapped-and-shared", test_turns_are_swapped_and_shared);
  g_test_add_func ("/encounter/a-hidden-enemys-turn-gives-nothing-away",
                   test_a_hidden_enemys_turn_gives_nothing_away);
  g_test_add_func ("/encounter/the-duel-keeps-the-rivals-score", test_the_duel_keeps_the_rivals_score);
  g_test_add_func ("/encounter/the-song-goes-in-the-journal", test_the_song_goes_in_the_journal);
  g_test_add_func ("/encounter/there-is-no-audience-after-the-duel",
                   test_there_is_no_audience_after_the_duel);

  return g_test_run ();
}
