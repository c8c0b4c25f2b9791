/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table as the Guide and the players have it, each at their own board. */

#include "player.h"

/* Body decides the order: Ann, Bo, and then any NPCs. */
#define ANN(more) "<character id='ann'><name>Ann</name><stats body='5' flux='5'/>" more "</character>"
#define BO(more) "<character id='bo'><name>Bo</name><stats body='4' flux='5'/>" more "</character>"
#define GUARD(more) \
  "<character id='guard' npc='true'><name>Guard</name><minion dice='7' boxes='4'/>" more "</character>"
#define HAS(quality) "<qualities><quality id='" quality "'/></qualities>"
#define PLATE "<plot-armor><source name='Plate' current='2' full='2'/></plot-armor>"
#define READY_FOR_ALL HAS ("surgeon") PLATE "<status xp='2'/><injuries><injury/></injuries>"

static UrCampaign *
get_campaign (void)
{
  return ur_record_get_root (test_who ("Bo"));
}

static void
sit_down_to_bouts (const char *characters, const char *npcs)
{
  test_sit_down ("echoes-of-ur", characters, npcs);
  test_play ("Bouts,_by_Body");
}

static const char *
get_fact (const char *name)
{
  return ur_entry_get_text (ur_record_get_journal (get_campaign ()), name);
}

/* Someone as the next evening would find them in the file. */
static UrCharacter *
reopen (const char *id)
{
  g_autofree char *xml = test_write (get_campaign ());
  UrCampaign *campaign = test_read (xml, NULL, NULL);

  g_test_queue_unref (campaign);
  return ur_campaign_find_by_id (campaign, id);
}

static void
undo (void)
{
  ur_document_undo (ur_record_get_document (get_campaign ()));
}

#define may(action, subject, ...) ur_board_act (test_get_board (), NULL, action, subject, __VA_ARGS__)
#define assert_boxes(name, expected) \
  g_assert_cmpint (ur_boxes_filled (test_who (name), UR_TRACK_PHYSICAL), ==, expected)
#define assert_turn(name) g_assert_true (ur_turns_get_holder (get_campaign ()) == test_who (name))

static void
test_ready_twice_spends_once (void)
{
  test_sit_down ("echoes-of-ur", ANN (HAS ("muscled") "<tokens aided='1'/>") BO (""), "");
  test_play ("Group_Scene Muscled ! Muscled !");
  g_assert_cmpint (ur_record_get_int (ur_turns_find_place (test_who ("Ann")), "dice"), ==, 1 + 2 + 1);

  test_play ("N");
  assert_number ("Ann", "aided", 0);
  g_assert_cmpuint (ur_record_get_list (ur_pick (test_who ("Ann"), "qualities", 1), "uses")->len, ==, 1);
}

static void
test_offer_to_soak_lasts (void)
{
  test_sit_down ("echoes-of-ur", ANN (PLATE) BO (""), "");
  test_play ("Hit 3 @Bo !:9");
  assert_contains (test_sight (), "Soak 2 Boxes");
  g_assert_cmpint (ur_harm_count_soakable (reopen ("ann")), ==, 2);

  test_play ("Soak_2");
  assert_boxes ("Ann", 1);
  g_assert_null (strstr (test_sight (), "Soak"));

  undo ();
  assert_boxes ("Ann", 3);
  assert_contains (test_sight (), "Soak 2 Boxes");

  undo ();
  undo ();
  assert_boxes ("Ann", 0);
  g_assert_null (strstr (test_sight (), "Soak"));
}

static void
test_hit_waits_in_the_file (void)
{
  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play (">Guard !:9/1");
  assert_contains (test_sight (), "Hit on Guard");
  g_assert_cmpuint (ur_record_get_list (reopen ("guard"), "hits")->len, ==, 1);

  test_play ("2");
  assert_boxes ("Guard", 2);
  g_assert_cmpuint (ur_record_get_list (reopen ("guard"), "hits")->len, ==, 0);
}

static void
test_a_roll_points_to_the_hit_that_it_gave (void)
{
  const UrEntry *roll;
  g_auto (UrOffer) waiting = { 0 };
  g_auto (UrOffer) answered = { 0 };

  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play (">Guard !:9/1");
  roll = ur_record_get_journal (get_campaign ());
  waiting = ur_offer_init (get_campaign (), roll);
  g_assert_cmpstr (waiting.warnings, ==, "");

  test_play ("2");
  answered = ur_offer_init (get_campaign (), roll);
  assert_contains (answered.warnings, "a later entry that you can strike out too: Guard");
}

/* Three dice lose to one only with no success against one: 1 − 1/8 × 1/2. */
static void
test_an_offer_has_the_odds_of_the_opposed_roll (void)
{
  sit_down_to_bouts (ANN (HAS ("super-strength")) BO (""), "");
  test_play (">Bo");
  assert_contains (test_sight (), "2 echo → 94%");
  test_play ("~Ann >Bo");
  g_assert_null (strstr (test_sight (), "2 echo →"));
}

static void
test_attack_on_a_player_waits_for_them (void)
{
  sit_down_to_bouts (ANN ("") BO (""), "");
  test_play ("~Ann >Bo");
  test_refused ("!:7/1", "no slash");
  test_play ("!:7");
  assert_length ("Bo", "hits", 0);
  g_assert_false (may (&ur_action_no_reaction, test_who ("Bo"), NULL));
  test_refused ("!:9", "Waiting for Bo");
  g_assert_nonnull (ur_record_get_child (reopen ("bo"), "reaction"));

  /* The action wins a tie, and each 6 or 7 leaves an echo with whoever rolled it. */
  test_play ("~Bo");
  assert_contains (test_sight (), "Bo is to react to Ann");
  test_play ("!:6");
  assert_length ("Bo", "hits", 1);
  assert_number ("Ann", "echo", 1);
  assert_number ("Bo", "echo", 1);
  g_assert_null (ur_record_get_child (test_who ("Bo"), "reaction"));
}

static void
test_only_the_guides_roll_shrinks_a_cascade (void)
{
  test_sit_down ("echoes-of-ur", ANN ("<status echo='8'/><cascade total='8' level='1'/>") BO (""), "");
  test_play ("~Bo !:9");
  g_assert_false (ur_record_get_int (ur_record_get_child (test_who ("Ann"), "cascade"), "aside"));
  test_play ("~ @Bo !:9");
  g_assert_true (ur_record_get_int (ur_record_get_child (test_who ("Ann"), "cascade"), "aside"));
}

static void
test_a_player_adds_dice_and_a_miscount_is_told (void)
{
  UrRecord *own;

  test_sit_down ("echoes-of-ur", ANN ("") BO (""), "");
  test_play ("~Ann");
  own = ur_record_get_child (ur_board_get_draft (test_get_board ()), "own");
  g_assert_false (ur_board_act (test_get_board (), NULL, &ur_action_adjust, own, "what", "successes", "value",
                                "1", NULL));
  g_assert_true (
      ur_board_act (test_get_board (), NULL, &ur_action_adjust, own, "what", "dice", "value", "2", NULL));
  assert_contains (test_sight (), "Roll 2 Dice");
  test_play ("!:9,3");
  g_assert_null (strstr (test_sight (), "typed"));

  test_play ("!:9,9,9 ~");
  assert_contains (test_sight (), "Real dice of Ann: 3 typed, for a pool of 1.");
}

static void
test_a_miscount_waits_with_its_dice (void)
{
  g_autofree char *words = NULL;

  sit_down_to_bouts (ANN ("") BO (""), "");
  test_play ("~Ann >Bo !:9,9,9 ~Bo !:2 ~");
  assert_contains (test_sight (), "Real dice of Ann: 3 typed, for a pool of 1.");
  words = ur_word_entry (ur_record_get_journal (get_campaign ()));
  assert_contains (words, "\nAgainst Bo.");
  g_assert_true (ur_board_act (test_get_board (), NULL, &ur_action_strike, NULL, "entry",
                               UR_DIGITS ((int) ur_entry_count (ur_record_get_journal (get_campaign ())) - 1),
                               NULL));
  g_assert_null (strstr (test_sight (), "typed"));

  test_sit_down ("echoes-of-ur", ANN ("") BO (""), "");
  test_play ("Group_Scene ~Ann !:9,9 ~ N");
  assert_contains (test_sight (), "Real dice of Ann: 2 typed, for a pool of 1.");
}

static void
test_attack_on_an_npc_keeps_its_numbers (void)
{
  g_autoptr (UrDice) reaction = NULL;
  const char *against_seven;

  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play ("~Ann >Guard");
  against_seven = test_sight ();
  g_assert_true (test_act (test_who ("Guard"), &ur_action_set, "field", "dice", "value", "3", NULL));
  g_assert_cmpstr (test_sight (), ==, against_seven);

  test_play ("!:9");
  reaction = ur_dice_new_typed (get_fact ("against"), UR_DIE_SIDES, NULL);
  g_assert_cmpint (ur_dice_count (reaction, 0), ==, 3);
  g_assert_null (ur_record_get_child (test_who ("Guard"), "reaction"));
}

static void
test_player_acts_for_their_own_character_only (void)
{
  g_autoptr (GPtrArray) bar = NULL;
  const char *power;

  test_sit_down ("echoes-of-ur", ANN (READY_FOR_ALL) BO (READY_FOR_ALL), "");
  test_play ("Hit 2 @Bo Hit 2 ~Ann");
  bar = ur_board_describe_part (test_get_board (), UR_PART_BAR);
  power = ur_record_get_text (ur_panel_find (bar, "Surgeon: heal Ann")->request.arguments, "power");

  g_assert_false (may (&ur_action_roll, test_who ("Bo"), NULL));
  g_assert_false (may (&ur_action_use, test_who ("Bo"), "power", power, NULL));
  g_assert_false (may (&ur_action_soak, test_who ("Bo"), NULL));
  g_assert_false (may (&ur_action_level_up, test_who ("Bo"), "stat", "mind", NULL));

  test_play ("!:7 Soak_2 heal_Ann Raise_Mind");
  g_assert_cmpint (ur_record_get_int (test_who ("Ann"), "echo"), >=, 1);
  assert_boxes ("Ann", 0);
  assert_length ("Ann", "advances", 1);
  assert_boxes ("Bo", 3);
  assert_length ("Bo", "advances", 0);
}

static void
test_aid_and_antagonize_ask_for_a_target (void)
{
  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_refused ("Aid !", "Pick an ally");
  test_play (">Bo !");
  assert_number ("Bo", "aided", 1);

  test_refused ("Antagonize !:9/1", "Pick a foe");
  test_play (">Guard !:9/1");
  assert_number ("Guard", "antagonized", UR_TAUNT_DIE);
}

static void
test_removing_whoever_has_the_turn (void)
{
  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play ("Remove_from_the_Table");
  assert_turn ("Bo");
  assert_contains (test_sight (), "Bo rolls");

  test_play ("N Remove_from_the_Table");
  assert_turn ("Bo");
  assert_contains (test_sight (), "Round 2");

  undo ();
  assert_turn ("Guard");
  assert_contains (test_sight (), "Guard rolls");
}

static void
test_an_id_twice_in_the_members (void)
{
  g_autoptr (UrRecord) campaign = test_read (
      "<campaign><characters>" ANN ("") BO (
          "") "</characters><current-scene kind='bouts' turn='ann'><members>"
              "<member who='ann'/><member who='ann'/><member who='bo'/></members></current-scene></campaign>",
      NULL, NULL);

  g_assert_true (test_act (campaign, &ur_action_next_turn, NULL));
  g_assert_cmpstr (ur_game_get_title (ur_turns_get_holder (campaign)), ==, "Bo");
  g_assert_true (test_act (ur_campaign_find_by_id (campaign, "ann"), &ur_action_leave, NULL));
  g_assert_null (ur_turns_find_place (ur_campaign_find_by_id (campaign, "ann")));
}

static void
test_a_hidden_npc_who_is_last_leaves_no_gap (void)
{
  const char *on_its_turn;

  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play ("@Guard hide_from @Ann N N ~Ann");
  assert_turn ("Guard");
  on_its_turn = test_sight ();
  g_assert_null (strstr (on_its_turn, "Guard"));

  test_play ("~ N ~Ann");
  assert_turn ("Ann");
  g_assert_cmpstr (test_sight (), ==, on_its_turn);
}

static void
test_spaces_around_typed_dice (void)
{
  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  test_play ("!:973_");
  g_assert_cmpstr (get_fact ("dice"), ==, "9 7 3");

  test_play (">Guard !:97_/_42");
  g_assert_cmpstr (get_fact ("dice"), ==, "9 7");
  g_assert_cmpstr (get_fact ("against"), ==, "4 2");
}

static void
test_roll_for_someone_without_the_dice (void)
{
  g_auto (UrRequest) request = { 0 };
  UrRecord *draft;

  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  draft = ur_board_get_draft (test_get_board ());
  test_play ("@Bo >Guard Dice=5 difficulty=4");

  /* A refusal leaves Bo’s draft alone. */
  ur_request_init (&request, &ur_action_roll, test_who ("Ann"));
  request.dice = g_strdup ("9x");
  g_assert_false (ur_board_perform (test_get_board (), &request, NULL));
  assert_contains (test_sight (), "Bo rolls");
  g_assert_cmpstr (ur_record_get_text (draft, "target"), ==, "guard");
  g_assert_cmpint (ur_record_get_int (draft, "difficulty"), ==, 4);

  /* Ann’s action takes nothing from it: one die, at nobody, against 1. */
  g_assert_true (may (&ur_action_roll, test_who ("Ann"), NULL));
  g_assert_cmpstr (get_fact ("who"), ==, "Ann");
  g_assert_null (strchr (get_fact ("dice"), ' '));
  g_assert_cmpstr (get_fact ("other"), ==, "");
  g_assert_cmpstr (get_fact ("difficulty"), ==, "1");

  assert_contains (test_sight (), "Ann rolls");
  g_assert_cmpstr (ur_record_get_text (draft, "target"), ==, "");
  g_assert_cmpint (ur_record_get_int (draft, "difficulty"), ==, 1);
}

static void
press_in_the_form (const char *words)
{
  UrBoard *board = test_get_board ();
  g_autoptr (GPtrArray)
      form = ur_board_describe (board, ur_board_get_play (board)->form, ur_board_get_actor (board));

  g_assert_true (ur_board_press (board, ur_panel_find (form, words), NULL, NULL));
}

static void
test_player_edits_their_own_build (void)
{
  test_sit_down ("echoes-of-ur", ANN (HAS ("tough") "<advances><advance/></advances>") BO (""), "");
  test_play ("~Ann");
  press_in_the_form ("Raise Will");
  g_assert_cmpint (ur_stat (test_who ("Ann"), UR_STAT_WILL), ==, 1);
  g_assert_false (may (&ur_action_assign_point, test_who ("Ann"), "stat", "will", NULL));
  press_in_the_form ("Lower Will");
  g_assert_cmpint (ur_stat (test_who ("Ann"), UR_STAT_WILL), ==, 0);

  g_assert_true (may (&ur_action_set, test_who ("Ann"), "field", "mind", "value", "2", NULL));
  press_in_the_form ("Drop Tough");
  press_in_the_form ("Night Vision");
  assert_contains (test_news (2), "Ann drops the quality Tough.\nAnn takes the quality Night Vision.");
  assert_length ("Ann", "qualities", 1);
}

static void
test_player_leaves_the_rest_to_the_guide (void)
{
  test_sit_down ("echoes-of-ur",
                 ANN ("<qualities><quality id='blind' from-table='true'/></qualities>") BO (""), "");
  g_assert_true (may (&ur_action_write_homebrew, NULL, NULL));
  test_play ("~Ann");

  g_assert_false (may (&ur_action_set_level, test_who ("Ann"), "value", "5", NULL));
  g_assert_false (may (&ur_action_drop_quality, ur_pick (test_who ("Ann"), "qualities", 1), NULL));
  g_assert_false (may (&ur_action_take_quality, test_who ("Bo"), "id", "tough", NULL));
  g_assert_false (may (&ur_action_write_homebrew, NULL, NULL));
  g_assert_false (
      may (&ur_action_set, ur_rules_for (get_campaign ()), "field", "budget", "value", "99", NULL));

  /* Homebrew that nobody has is the Guide's secret. */
  g_assert_false (may (&ur_action_take_quality, test_who ("Ann"), "id",
                       ur_record_get_text (ur_pick (ur_rules_for (get_campaign ()), "qualities", 1), "id"),
                       NULL));
}

static void
perform (UrBoard *board, const UrAction *action, UrRecord *subject, const char *argument, const char *value)
{
  g_autoptr (GError) error = NULL;

  ur_board_act (board, &error, action, subject, argument, value, NULL);
  g_assert_no_error (error);
}

static void
test_the_guide_keeps_a_roll_that_they_are_setting_up (void)
{
  g_autoptr (UrBoard) other = NULL;

  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  other = ur_board_new (get_campaign (), UR_VIEWER_GUIDE, NULL, NULL);

  test_play ("@Guard difficulty=3");
  perform (other, &ur_action_next_turn, NULL, NULL, NULL);
  g_assert_true (ur_turns_get_holder (get_campaign ()) == test_who ("Bo"));
  g_assert_true (ur_board_get_actor (test_get_board ()) == test_who ("Guard"));
  g_assert_cmpint (ur_record_get_int (ur_board_get_draft (test_get_board ()), "difficulty"), ==, 3);

  /* Once that is rolled, the dice go with the turn again. */
  test_play ("!");
  perform (other, &ur_action_give_turn, test_who ("Ann"), NULL, NULL);
  g_assert_true (ur_board_get_actor (test_get_board ()) == test_who ("Ann"));
}

static void
test_a_player_at_a_phone_rolls_their_own_reaction (void)
{
  sit_down_to_bouts (ANN ("") BO (""), GUARD (""));
  ur_seats_set_remote (get_campaign (), g_strsplit ("bo", " ", -1));

  test_play ("N N >Bo !");
  g_assert_nonnull (ur_record_get_child (test_who ("Bo"), "reaction"));
  undo ();
  test_play (">Bo Roll_It_for !");
  g_assert_null (ur_record_get_child (test_who ("Bo"), "reaction"));
}

static void
test_each_player_has_one_suggestion_for_a_round (void)
{
  g_autoptr (UrBoard) bo = NULL;
  g_autoptr (UrBoard) display = NULL;
  g_autoptr (GPtrArray) stage = NULL;
  g_autofree char *shown = NULL;
  UrCascade *cascade;

  test_sit_down ("echoes-of-ur", ANN ("<status echo='8'/>") BO (""), "");
  perform (test_get_board (), &ur_action_open_cascade, test_who ("Ann"), NULL, NULL);
  cascade = ur_record_get_child (test_who ("Ann"), "cascade");
  bo = ur_board_new (get_campaign (), UR_VIEWER_PLAYER, test_who ("Bo"), NULL);
  g_assert_false (ur_board_act (bo, NULL, &ur_action_suggest, cascade, "text", "Too soon", NULL));

  perform (test_get_board (), &ur_action_tell, cascade, "step", "0");
  perform (bo, &ur_action_suggest, cascade, "text", "Rain");
  perform (bo, &ur_action_suggest, cascade, "text", "Teeth");
  g_assert_cmpuint (ur_record_get_list (cascade, "suggestions")->len, ==, 1);

  display = ur_board_new (get_campaign (), UR_VIEWER_DISPLAY, NULL, NULL);
  stage = ur_board_describe_part (display, UR_PART_STAGE);
  shown = ur_panel_read (((UrControl *) stage->pdata[0])->inner);
  g_assert_nonnull (strstr (shown, "Round 1 of 2"));
  g_assert_null (strstr (shown, "Teeth"));

  perform (test_get_board (), &ur_action_pick_suggestion, ur_pick (cascade, "suggestions", 1), NULL, NULL);
  perform (test_get_board (), &ur_action_tell, cascade, "step", "1");
  g_assert_cmpstr (ur_cascade_get_text (cascade, 1), ==, "Teeth");
  g_assert_cmpuint (ur_record_get_list (cascade, "suggestions")->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/players/ready-twice-spends-once", test_ready_twice_spends_once);
  g_test_add_func ("/players/offer-to-soak-lasts", test_offer_to_soak_lasts);
  g_test_add_func ("/players/hit-waits-in-the-file", test_hit_waits_in_the_file);
  g_test_add_func ("/players/attack-on-a-player-waits-for-them", test_attack_on_a_player_waits_for_them);
  g_test_add_func ("/players/only-the-guides-roll-shrinks-a-cascade",
                   test_only_the_guides_roll_shrinks_a_cascade);
  g_test_add_func ("/players/a-miscount-waits-with-its-dice", test_a_miscount_waits_with_its_dice);
  g_test_add_func ("/players/a-roll-points-to-the-hit-that-it-gave",
                   test_a_roll_points_to_the_hit_that_it_gave);
  g_test_add_func ("/players/an-offer-has-the-odds-of-the-opposed-roll",
                   test_an_offer_has_the_odds_of_the_opposed_roll);
  g_test_add_func ("/players/a-player-adds-dice-and-a-miscount-is-told",
                   test_a_player_adds_dice_and_a_miscount_is_told);
  g_test_add_func ("/players/attack-on-an-npc-keeps-its-numbers", test_attack_on_an_npc_keeps_its_numbers);
  g_test_add_func ("/players/player-acts-for-their-own-character-only",
                   test_player_acts_for_their_own_character_only);
  g_test_add_func ("/players/aid-and-antagonize-ask-for-a-target", test_aid_and_antagonize_ask_for_a_target);
  g_test_add_func ("/players/removing-whoever-has-the-turn", test_removing_whoever_has_the_turn);
  g_test_add_func ("/players/an-id-twice-in-the-members", test_an_id_twice_in_the_members);
  g_test_add_func ("/players/a-hidden-npc-who-is-last-leaves-no-gap",
                   test_a_hidden_npc_who_is_last_leaves_no_gap);
  g_test_add_func ("/players/spaces-around-typed-dice", test_spaces_around_typed_dice);
  g_test_add_func ("/players/roll-for-someone-without-the-dice", test_roll_for_someone_without_the_dice);
  g_test_add_func ("/players/player-edits-their-own-build", test_player_edits_their_own_build);
  g_test_add_func ("/players/player-leaves-the-rest-to-the-guide", test_player_leaves_the_rest_to_the_guide);
  g_test_add_func ("/players/guide-keeps-draft", test_the_guide_keeps_a_roll_that_they_are_setting_up);
  g_test_add_func ("/players/reaction-at-a-phone", test_a_player_at_a_phone_rolls_their_own_reaction);
  g_test_add_func ("/players/suggestions", test_each_player_has_one_suggestion_for_a_round);

  return g_test_run ();
}
