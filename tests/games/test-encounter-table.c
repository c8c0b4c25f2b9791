/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the table of Encounter offers round a roll. */

#include "encounter.h"

static const char *
read_first_card (UrViewer viewer)
{
  g_autoptr (UrBoard) board = ur_board_new (get_root (), viewer, NULL, NULL);
  g_autoptr (GPtrArray) cards = ur_board_describe_part (board, UR_PART_RESULT);
  const UrControl *card = cards->pdata[0];
  g_autofree char *inner = ur_panel_read (card->inner);
  GString *text = g_string_new (card->label);

  for (guint i = 0; card->dice != NULL && i < card->dice->len; i++)
    g_string_append_printf (text, g_array_index (card->dice, UrDie, i).look == UR_DIE_MISS ? " %d" : " [%d]",
                            g_array_index (card->dice, UrDie, i).face);

  g_string_append_printf (text, "\n%s", inner);
  g_test_queue_free (text->str);
  return g_string_free (text, FALSE);
}

static void
test_a_card_has_the_dice_and_the_outcome (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play (">Thug attack flame wit !:9,2,4 !:4");
  g_assert_cmpstr (read_first_card (UR_VIEWER_DISPLAY), ==,
                   "Ada against Thug 9 2 [4]\nMin 2 · Mid 4 · Max 9 · 4 damage · Saves with 4, now a d6");
}

static void
test_triple_sevens_are_announced_and_keep_their_roll (void)
{
  test_sit_down (UR_ENCOUNTER, HERO ("Ada", "curses='lucky-slots'"), "");
  test_play ("flame wit !:7,7,7,1,1,1,1,1,1,2");
  assert_contains (test_news (2), "TRIPLE SEVENS for Ada!");
  assert_contains (read_first_card (UR_VIEWER_DISPLAY),
                   "[7] [7] [7]\nTRIPLE SEVENS!\nLucky Slots: 77\nAda takes 8 damage");
}

/* Of the 64 throws of three d4, 10 have a Mid of 4 and 10 a Mid of 1. */
static void
test_a_sacrifice_shows_its_own_bands (void)
{
  test_sit_down (UR_ENCOUNTER, "<character><name>Ada</name><status-dice green='d4'/></character>", "");
  test_play ("heroic modifier=4");
  assert_contains (test_sight (), "Catastrophic Twist 84% | Major Twist 16% | Minor Twist 0%");
  test_play ("modifier=11");
  assert_contains (test_sight (), "Catastrophic Twist 0% | Major Twist 16% | Minor Twist 84%");
}

static void
test_a_starting_limit_break_lasts_the_first_evening (void)
{
  test_sit_down (UR_ENCOUNTER, "<character><name>Ada</name><status limit-breaks='1'/></character>", "");
  test_act (get_root (), &ur_action_start_evening, NULL);
  assert_number ("Ada", "limit-breaks", 1);
  test_act (get_root (), &ur_action_end_evening, NULL);
  test_act (get_root (), &ur_action_start_evening, NULL);
  assert_number ("Ada", "limit-breaks", 0);
}

static void
test_an_evenings_end_asks_for_the_awards (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_act (get_root (), &ur_action_start_evening, NULL);
  g_assert_null (strstr (test_sight (), "to award"));
  test_act (get_root (), &ur_action_end_evening, NULL);
  assert_contains (test_sight (), "From Ada");
  test_play ("a_die_for_bo a_die_for_ada");
  g_assert_null (strstr (test_sight (), "to award"));
  assert_number ("Ada", "promised", 1);
}

static void
test_a_twists_card_tells_what_it_did (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("!:4,4,4 ! !:2 !");
  assert_contains (read_first_card (UR_VIEWER_GUIDE),
                   "Ada: Minor Twist [2]\nA fellow hero is hurt for 4.\nBo takes 4 damage");
}

static void
test_a_real_limit_break_counts (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("limit-breaks=2 !:1,2,3");
  test_refused ("!:3", "Limit Break");
  test_play ("limit_break_of_ada:3 +4");
  assert_contains (test_sight (), "Accept 9");
}

static void
test_a_triumph_brings_a_boon_and_a_named_d6 (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("flame modifier=4 !:8,1,8 ! defend !:1,1,1 ! boon_for_bo learned=Diving new_d6_power");
  g_assert_cmpint (ur_encounter_sum_mods (test_who ("Bo")), ==, 4);
  assert_contains (test_sight (), "Diving d6");
  ask ("12 or more", &ur_encounter_boon, test_who ("Ada"), NULL);
  ask ("12 or more", &ur_encounter_learn, test_who ("Ada"), "among", "powers", NULL);
}

static void
test_an_ability_opens_with_its_zone (void)
{
  test_sit_down (
      UR_ENCOUNTER,
      "<character><name>Ada</name><abilities><ability name='Nova' zone='yellow' place='max'/></abilities></character>",
      "");
  ask ("Yellow", &ur_action_set, ur_board_get_draft (test_get_board ()), "field", "ability", "value", "Nova",
       NULL);
  test_play ("escalate escalate nova !:1,2,6");
  assert_contains (test_news (1), "Ability: Nova");
  assert_contains (test_sight (), "Accept 6");
}

static void
test_the_environment_acts_with_its_die (void)
{
  UrRecord *scene;

  test_sit_down (UR_ENCOUNTER, PAIR, "");
  scene = ur_scene_for (get_root ());
  test_play ("N");
  assert_contains (test_sight (), "The Environment acts");
  ask (NULL, &ur_encounter_roll_environment, NULL, "action", "attack", "target", "Bo", NULL);
  ask (NULL, &ur_action_set, ur_record_get_child (scene, "throw"), "field", "mid", "value", "7", NULL);
  test_play ("~Bo hit_the_deck !:2,3,8 ! !:8 ~ done deal_4");
  assert_number ("Bo", "damage", 4);

  test_refused ("just_roll:9", "d8");
  ask (NULL, &ur_encounter_roll_environment, NULL, "action", "hinder", "target", "Ada", NULL);
  test_play ("give_-");
  g_assert_cmpint (ur_encounter_sum_mods (test_who ("Ada")), <, 0);
  test_play ("N");
  g_assert_null (strstr (test_sight (), "The Environment acts"));
}

static void
test_a_sacrifice_is_offered_for_one_who_is_nearly_down (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("@Thug >Bo attack !:8");
  g_assert_null (strstr (test_sight (), "Steps In"));
  ask (NULL, &ur_encounter_harm, test_who ("Bo"), "amount", "20", NULL);
  test_play ("~Ada ada_steps !:2,3,8 !");
  assert_number ("Ada", "damage", 5);
  assert_number ("Bo", "damage", 20);
}

static void
test_a_fighter_keeps_their_dice_and_their_foe (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("N N >Thug attack flame wit !:1,1,1 !:8 N N N N");
  assert_contains (test_sight (), "Ada: Attack against Thug");
  test_play ("attack flame");
  assert_contains (test_sight (), "Roll d12 d12 d8");
  test_play ("none");
  assert_contains (test_sight (), "Roll d4 d12 d8");
}

static void
test_a_player_alone_enters_the_enemys_die (void)
{
  g_autoptr (UrRecord)
      hero = test_read ("<character game='encounter'><name>Ada</name></character>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (hero);
  g_autoptr (UrBoard) board = ur_board_new (hero, UR_VIEWER_GUIDE, NULL, NULL);
  const char *const settings[][2] = { { "action", "attack" }, { "foe", "d8" }, { "real-dice", "3 3 3" } };
  UrRecord *draft = ur_board_get_draft (board);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    g_assert_true (ur_board_act (board, NULL, &ur_action_set, draft, "field", settings[i][0], "value",
                                 settings[i][1], NULL));

  g_assert_true (ur_board_act (board, NULL, &ur_encounter_roll, hero, NULL));
  g_assert_true (ur_board_act (board, NULL, &ur_action_set, draft, "field", "real-dice", "value", "3", NULL));
  g_assert_true (ur_board_act (board, NULL, &ur_encounter_apply, hero, NULL));
  g_assert_true (ur_entry_is (ur_record_get_journal (hero), "saved"));
  g_assert_cmpstr (ur_record_get_choice_id (draft, "foe"), ==, "d6");
}

static void
test_the_secret_name_works_once_in_a_scene (void)
{
  test_sit_down (UR_ENCOUNTER, HERO ("Ada", "curses='secret-name'"), "");
  test_play ("someone_learns name=Witch invoke");
  assert_contains (test_news (1), "Witch invokes the Secret Name of Ada.");
  test_refused ("invoke", "once in a scene");
  test_play ("end_the_scene invoke ~Ada");
  g_assert_null (strstr (test_sight (), "Witch"));
}

static void
test_the_audience_scores_by_who_rolled (void)
{
  static const int effects[][2] = { { 0, -2 }, { 3, -1 }, { 7, 0 }, { 11, 1 }, { 12, 2 } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (effects); i++)
    {
      gboolean rival = i % 2 == 1;
      g_autofree char *steps = g_strdup_printf ("modifier=%d !:%s !", effects[i / 2][0] - 1,
                                                rival ? "1" : "1,1,1");

      test_sit_down (UR_ENCOUNTER, PAIR, THUG);
      test_play (rival ? "eyriatsun @Thug" : "eyriatsun");
      ask (NULL, &ur_action_set, ur_board_get_draft (test_get_board ()), "field", "action", "value",
           "audience", NULL);
      test_play (steps);
      g_assert_cmpint (ur_record_get_int (ur_encounter_get_duel (get_root ()), "points"), ==,
                       rival ? effects[i / 2][1] : -effects[i / 2][1]);
    }
}

static void
test_a_song_heals_and_reads_in_a_few_lines (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, "");
  test_play ("amount=9 harm eryoncato name=Tide chorus-1=Haul chorus-2=Away healing=5 ~Bo");
  assert_contains (test_sight (), "Haul / Away");
  g_assert_null (strstr (test_sight (), "1. Subject"));
  test_play ("~ finish_the_song");
  assert_number ("Ada", "damage", 4);
}

static void
type_dice (const char *faces)
{
  ask (NULL, &ur_action_set, ur_board_get_draft (test_get_board ()), "field", "real-dice", "value", faces,
       NULL);
}

static void
test_a_boost_a_hinder_and_a_defend_show_their_outcome (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("boost >Bo flame wit !:9,2,4 !");
  g_assert_cmpstr (read_first_card (UR_VIEWER_DISPLAY), ==,
                   "Ada: Boost 9 2 [4]\nMin 2 · Mid 4 · Max 9 · Bo +2");
  test_play ("hinder >Thug !:9,8,1 !");
  assert_contains (read_first_card (UR_VIEWER_GUIDE), "Ada: Hinder 9 [8] 1\nMin 1 · Mid 8 · Max 9 · Thug -3");
  test_play ("defend >Bo !:5,6,7 !");
  assert_contains (read_first_card (UR_VIEWER_GUIDE),
                   "Ada: Defend 5 [6] 7\nMin 5 · Mid 6 · Max 7 · Bo Defended by 6");
  test_play ("boost modifier=-5 !:5,5,5 !");
  assert_contains (read_first_card (UR_VIEWER_GUIDE), "Max 5 · No effect");
}

static void
test_the_environment_hinders_all_who_stand (void)
{
  test_sit_down (UR_ENCOUNTER, HERO ("Ada", "") HERO ("Bo", "") HERO ("Cy", ""), THUG);
  ask (NULL, &ur_encounter_harm, test_who ("Bo"), "amount", "30", NULL);
  test_play ("N");
  type_dice ("5");
  ask (NULL, &ur_encounter_roll_environment, NULL, "action", "hinder", "all", "true", NULL);
  test_play ("give_-2");
  g_assert_cmpstr (read_first_card (UR_VIEWER_DISPLAY), ==, "Environment: Hinder [5]\nAda -2 · Cy -2");
  assert_length ("Ada", "mods", 1);
  assert_length ("Bo", "mods", 0);
  assert_length ("Cy", "mods", 1);
  assert_length ("Thug", "mods", 0);
}

static void
test_each_hero_can_react_to_an_attack_on_all (void)
{
  test_sit_down (UR_ENCOUNTER, HERO ("Ada", "") HERO ("Bo", "") HERO ("Cy", ""), "");
  ask (NULL, &ur_encounter_harm, test_who ("Bo"), "amount", "20", NULL);
  test_play ("N");
  type_dice ("7");
  ask (NULL, &ur_encounter_roll_environment, NULL, "action", "attack", "all", "true", NULL);
  test_play ("deal_7 ~Ada ada_steps !:2,3,8 ~");
  test_refused ("deal_7", "The roll of Ada still waits");
  test_play ("~Ada ! ~");
  assert_contains (test_sight (), "Hit the Deck: Cy");
  test_play ("deal_7");
  assert_number ("Ada", "damage", 7 + 7 - 3);
  assert_number ("Bo", "damage", 20);
  assert_number ("Cy", "damage", 7);
  g_assert_null (strstr (test_sight (), "Deal 7"));
}

static void
test_a_turn_does_not_end_on_what_is_owed (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("N");
  ask (NULL, &ur_encounter_roll_environment, NULL, "action", "boost", "target", "Thug", NULL);
  ask ("still waits", &ur_action_next_turn, NULL, NULL);
  test_play ("discard N !:4,4,4");
  ask ("The roll of Ada still waits", &ur_action_next_turn, NULL, NULL);
  test_play ("!");
  ask ("Ada owes a twist", &ur_action_next_turn, NULL, NULL);
  test_play ("!:1");
  ask ("Ada owes a twist", &ur_action_next_turn, NULL, NULL);
  test_play ("! ~Bo !:1,1,1 ~ N");
  g_assert_true (ur_turns_get_holder (get_root ()) == test_who ("Thug"));
}

static void
test_an_enemy_starts_with_an_attack_and_can_aim_it_late (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  test_play ("N N N !:6");
  assert_contains (test_sight (), "Which Foe?");
  ask ("someone else", &ur_encounter_aim, test_who ("Thug"), "target", "Thug", NULL);
  ask (NULL, &ur_encounter_aim, test_who ("Thug"), "target", "Bo", NULL);
  test_play ("!");
  assert_number ("Bo", "damage", 6);
  test_play ("defend !:1");
  ask ("Only an Attack", &ur_encounter_aim, test_who ("Thug"), "target", "Bo", NULL);
}

static void
test_a_heros_builder_has_nothing_of_an_enemys (void)
{
  g_autoptr (GPtrArray) steps = ur_game_list_steps (&ur_encounter);
  g_autoptr (GPtrArray) panel = NULL;
  g_autoptr (GString) fields = g_string_new (NULL);

  test_sit_down (UR_ENCOUNTER, "<character><name>Ada</name></character>", "");
  panel = ur_board_describe (test_get_board (), ((const UrStep *) steps->pdata[1])->describe,
                             test_who ("Ada"));
  UR_FOREACH (UrControl, control, panel)
    if (control->field != NULL)
      ur_text_join (fields, " ", control->field->name);

  g_assert_cmpstr (fields->str, ==, "full yellow-at red-at green yellow red");
}

static gboolean
looks_unhurt (const char *name)
{
  g_autoptr (UrBoard) board = ur_board_new (get_root (), UR_VIEWER_DISPLAY, NULL, NULL);
  g_autoptr (GPtrArray) card = ur_board_describe (board, ur_describe_card,
                                                  ur_cast_find (ur_board_get_view (board), name, NULL));
  g_autofree char *words = ur_panel_read (card);

  return strstr (words, "Unhurt") != NULL;
}

static void
test_an_enemy_that_has_saved_looks_hurt (void)
{
  test_sit_down (UR_ENCOUNTER, PAIR, THUG);
  g_assert_true (looks_unhurt ("Thug"));
  test_play (">Thug attack !:2,2,2 !:8");
  g_assert_false (looks_unhurt ("Thug"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encounter-table/a-card-has-the-dice-and-the-outcome",
                   test_a_card_has_the_dice_and_the_outcome);
  g_test_add_func ("/encounter-table/triple-sevens-are-announced-and-keep-their-roll",
                   test_triple_sevens_are_announced_and_keep_their_roll);
  g_test_add_func ("/encounter-table/a-sacrifice-shows-its-own-bands", test_a_sacrifice_shows_its_own_bands);
  g_test_add_func ("/encounter-table/a-starting-limit-break-lasts-the-first-evening",
                   test_a_starting_limit_break_lasts_the_first_evening);
  g_test_add_func ("/encounter-table/an-evenings-end-asks-for-the-awards",
                   test_an_evenings_end_asks_for_the_awards);
  g_test_add_func ("/encounter-table/a-twists-card-tells-what-it-did", test_a_twists_card_tells_what_it_did);
  g_test_add_func ("/encounter-table/a-real-limit-break-counts", test_a_real_limit_break_counts);
  g_test_add_func ("/encounter-table/a-triumph-brings-a-boon-and-a-named-d6",
                   test_a_triumph_brings_a_boon_and_a_named_d6);
  g_test_add_func ("/encounter-table/an-ability-opens-with-its-zone", test_an_ability_opens_with_its_zone);
  g_test_add_func ("/encounter-table/the-environment-acts-with-its-die",
                   test_the_environment_acts_with_its_die);
  g_test_add_func ("/encounter-table/a-sacrifice-is-offered-for-one-who-is-nearly-down",
                   test_a_sacrifice_is_offered_for_one_who_is_nearly_down);
  g_test_add_func ("/encounter-table/a-fighter-keeps-their-dice-and-their-foe",
                   test_a_fighter_keeps_their_dice_and_their_foe);
  g_test_add_func ("/encounter-table/a-player-alone-enters-the-enemys-die",
                   test_a_player_alone_enters_the_enemys_die);
  g_test_add_func ("/encounter-table/the-secret-name-works-once-in-a-scene",
                   test_the_secret_name_works_once_in_a_scene);
  g_test_add_func ("/encounter-table/the-audience-scores-by-who-rolled",
                   test_the_audience_scores_by_who_rolled);
  g_test_add_func ("/encounter-table/a-song-heals-and-reads-in-a-few-lines",
                   test_a_song_heals_and_reads_in_a_few_lines);
  g_test_add_func ("/encounter-table/a-boost-a-hinder-and-a-defend-show-their-outcome",
                   test_a_boost_a_hinder_and_a_defend_show_their_outcome);
  g_test_add_func ("/encounter-table/the-environment-hinders-all-who-stand",
                   test_the_environment_hinders_all_who_stand);
  g_test_add_func ("/encounter-table/each-hero-can-react-to-an-attack-on-all",
                   test_each_hero_can_react_to_an_attack_on_all);
  g_test_add_func ("/encounter-table/a-turn-does-not-end-on-what-is-owed",
                   test_a_turn_does_not_end_on_what_is_owed);
  g_test_add_func ("/encounter-table/an-enemy-starts-with-an-attack-and-can-aim-it-late",
                   test_an_enemy_starts_with_an_attack_and_can_aim_it_late);
  g_test_add_func ("/encounter-table/a-heros-builder-has-nothing-of-an-enemys",
                   test_a_heros_builder_has_nothing_of_an_enemys);
  g_test_add_func ("/encounter-table/an-enemy-that-has-saved-looks-hurt",
                   test_an_enemy_that_has_saved_looks_hurt);

  return g_test_run ();
}
