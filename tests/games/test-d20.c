/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"
#include "ur-d20.h"

/* The rulebook's shooter. */
#define JUNO_WITH(status)                                                                                              \
  "<character level='3' hit-points='20'><name>Juno</name><scores attack='2' balance='2' brain='1' build='2'/>"         \
  "<weapons><weapon name='Pistol' type='Ballistic' die='d6' body='balance'/><weapon name='Knife' die='d4'/></weapons>" \
  "<surges><surge name='Arc' stamina='3' die='d8'/><surge name='Glow' stamina='2'/></surges>"                          \
  "<modifiers><modifier name='Aim' value='1' scope='attacks'/></modifiers><status " status "/></character>"
#define JUNO JUNO_WITH ("fatigue='1'")
#define MEDIC \
  "<character hit-points='9'><name>Medic</name><scores assess='3' brain='1' brawn='2'/></character>"
#define GUARD                                                                                         \
  "<character npc='true' hit-points='40'><name>Guard</name><scores avoid='2' balance='1' brawn='3'/>" \
  "<armors><armor type='ballistic' reduction='2'/><armor type='fire' reduction='5'/><armor reduction='1'/></armors></character>"

static void
test_the_pistol_as_a_major_and_a_minor_action (void)
{
  test_sit_down (UR_D20, JUNO, GUARD);
  test_play (">Guard");
  assert_contains (test_sight (), "Roll d20 +4 | Opposed by d20 +3");
  test_play ("!:10,1");
  assert_contains (test_sight (), "Roll 2d6 +2 for Damage");
  test_play ("!:34 !");
  assert_number ("Guard", "damage", 3 + 4 + 2 - 2 - 1);

  test_play ("minor");
  assert_contains (test_sight (), "Roll d20 +2");
  test_play ("!:10,1");
  assert_contains (test_sight (), "Roll 1d6 +0 for Damage");
}

static void
test_an_attack_wins_a_tie_and_a_grapple_loses_it (void)
{
  test_sit_down (UR_D20, JUNO, GUARD);
  test_play (">Guard !:10,11");
  assert_contains (test_news (1), "Hit, with 14 against 14");
  test_play ("discard grapple !:16,10");
  assert_contains (test_news (1), "Failure, with 15 against 15");
  test_play ("grapple !:17,10");
  assert_number ("Guard", "grappled", TRUE);
}

static void
test_naturals (void)
{
  test_sit_down (UR_D20, JUNO, GUARD);
  test_play (">Guard three-quarters !:20,20");
  assert_contains (test_news (1), "Miss, with 24 against 28");
  test_play ("!:20,1 !:11");
  assert_contains (test_news (1), "rolls 16 damage");

  test_play ("discard modifier=9 !:1,1");
  assert_contains (test_news (1), "Critical Miss");
  assert_number ("Juno", "potential", 0);
  test_play ("!:1,1 !:1,1");
  assert_number ("Juno", "potential", 1);
}

static void
test_circumstances_change_both_sides (void)
{
  test_sit_down (UR_D20, JUNO, GUARD);
  test_play ("N N @Guard dodge ! N @Juno >Guard half flanking low_light");
  assert_contains (test_sight (), "Roll the lower of 2d20 +6 | Opposed by d20 +7");
  test_play ("advantage");
  assert_contains (test_sight (), "Roll d20 +6");
  test_refused ("full_cover !", "Full Cover");

  test_play ("N");
  assert_number ("Guard", "dodging", FALSE);
}

static void
test_a_second_attack_is_minor_and_needs_another_weapon (void)
{
  test_sit_down (UR_D20, JUNO, GUARD);
  test_play ("N >Guard !:2,20");
  assert_contains (test_sight (), "Roll the lower of 2d20 +2");
  test_play ("knife");
  assert_contains (test_sight (), "Roll d20 +2");
  test_play ("move ! move !");
  assert_contains (test_sight (), "None left: Minor Action");

  test_play ("N N pistol");
  assert_contains (test_sight (), "Roll d20 +4");
}

static void
test_overclock_passes_the_limit_and_can_kill (void)
{
  test_sit_down (UR_D20, JUNO_WITH ("fatigue='7'"), GUARD);
  test_refused ("N surge !:2", "Stamina Limit of 2");
  test_play ("overclock=1 !:2");
  assert_number ("Juno", "stamina-spent", 2);
  assert_number ("Juno", "fatigue", 8);

  test_refused ("feature glow !", "Stamina Limit");
  test_play ("overclock=2 !");
  assert_contains (test_news (1), "Juno dies");
}

static void
test_the_dying_count_down_unless_stabilized (void)
{
  test_sit_down (UR_D20, JUNO MEDIC, "");
  test_play ("amount=25 harm:3");
  assert_number ("Juno", "dying", 4);
  test_refused ("!", "The dying");
  /* One round for the turn, and one for the Assist, which adds Brain. */
  test_play ("N >Medic assist !");
  assert_number ("Juno", "dying", 2);
  test_play ("@Medic >Juno stabilize !:4");
  assert_contains (test_news (1), "Failure, with 9 against 10");
  test_play ("stabilize !:6 N N");
  assert_number ("Juno", "dying", 0);
  assert_number ("Juno", "dead", FALSE);

  test_play ("@Juno harm:1 N N N N");
  assert_number ("Juno", "dead", TRUE);
}

static void
test_rests (void)
{
  test_sit_down (UR_D20, JUNO_WITH ("fatigue='3' damage='19' stamina-spent='4' short-rests='2'"), "");
  test_play ("heal harm");
  assert_contains (test_news (2), "Juno heals 1, and has 2 Hit Points.\nJuno loses 1 Hit Point, and has 1.");
  test_play ("short_rest_for:1");
  assert_number ("Juno", "damage", 16);
  assert_number ("Juno", "stamina-spent", 4);
  test_play ("short_rest_for");
  assert_number ("Juno", "damage", 16);

  test_play ("long_rest_for:3");
  assert_number ("Juno", "damage", 16 - 3 * (3 + 2));
  assert_number ("Juno", "fatigue", 1);
  assert_number ("Juno", "stamina-spent", 0);
}

static void
test_six_ways_to_spend_potential (void)
{
  test_sit_down (UR_D20, JUNO_WITH ("potential='145'"), GUARD);
  test_play (">Guard advantage_on amount=3 points_on");
  assert_contains (test_sight (), "Roll the higher of 2d20 +8");
  test_play ("amount=4 !:2,9,1 !:1111 extra_damage:3");
  assert_contains (test_sight (), "Deal 6 Damage");

  test_play ("! amount=2 in_place feature glow !");
  assert_number ("Juno", "stamina-spent", 0);

  {
    g_autoptr (UrTransaction) transaction = ur_transaction_begin (test_who ("Guard"), "Hit");

    g_object_set (ur_record_add (test_who ("Guard"), "blow"), "rolled", TRUE, "amount", 5, NULL);
    ur_transaction_commit (transaction);
  }

  test_play ("less_damage");
  g_assert_cmpint (ur_record_get_int (ur_record_get_child (test_who ("Guard"), "blow"), "amount"), ==, 3);

  test_play ("N one_more");
  g_assert_cmpint (ur_d20_slots_left (test_who ("Juno"), UR_D20_REACTION), ==, 2);
  test_refused ("advantage_on", "once in a round");
  assert_number ("Juno", "potential", 145 - 10 * (1 + 3 + 4 + 2 + 2 + 1));
}

static void
test_derived_numbers (void)
{
  test_sit_down (UR_D20, JUNO MEDIC, "");
  g_assert_cmpint (ur_d20_max_stamina (test_who ("Juno")), ==, 7);
  g_assert_cmpint (ur_d20_stamina_limit (test_who ("Medic")), ==, 1);
  test_play ("@Medic move");
  assert_contains (test_sight (), "Long jump 12 · High jump 15");
}

static void
test_a_number_set_by_hand_is_worded_when_shown (void)
{
  g_autoptr (UrEntry)
      older = ur_entry_new (NULL, (const char *[]){ "kind", "set", "who", "Juno", "what", "Ausdauer", "from",
                                                    "0", "to", "2", NULL });
  g_autofree char *words = ur_game_word_entry (&ur_d20, older);
  g_autoptr (GPtrArray) panel = ur_panel_new ();

  g_assert_cmpstr (words, ==, "Juno: Ausdauer is set from 0 to 2.");

  test_sit_down (UR_D20, JUNO, "");
  ur_board_press (test_get_board (), ur_panel_add_field (panel, test_who ("Juno"), "stamina-spent"), 2, NULL,
                  NULL);
  g_assert_cmpstr (ur_entry_get_text (ur_record_get_journal (test_get_board ()->root), "field"), ==,
                   "stamina-spent");
  g_assert_cmpstr (test_news (1), ==, "Juno: Stamina Spent is set from 0 to 2.\n");
}

static void
test_a_proficiency_does_not_help_an_attack (void)
{
  test_sit_down (
      UR_D20,
      "<character><name>Fox</name><proficiencies><proficiency name='Charm'/></proficiencies></character>",
      "");
  test_play ("affect charm");
  assert_contains (test_sight (), "Roll the higher of 2d20 +0");
  test_play ("attack");
  assert_contains (test_sight (), "Roll d20 +0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/d20/the-pistol-as-a-major-and-a-minor-action",
                   test_the_pistol_as_a_major_and_a_minor_action);
  g_test_add_func ("/d20/an-attack-wins-a-tie-and-a-grapple-loses-it",
                   test_an_attack_wins_a_tie_and_a_grapple_loses_it);
  g_test_add_func ("/d20/naturals", test_naturals);
  g_test_add_func ("/d20/circumstances-change-both-sides", test_circumstances_change_both_sides);
  g_test_add_func ("/d20/a-second-attack-is-minor-and-needs-another-weapon",
                   test_a_second_attack_is_minor_and_needs_another_weapon);
  g_test_add_func ("/d20/overclock-passes-the-limit-and-can-kill",
                   test_overclock_passes_the_limit_and_can_kill);
  g_test_add_func ("/d20/the-dying-count-down-unless-stabilized",
                   test_the_dying_count_down_unless_stabilized);
  g_test_add_func ("/d20/rests", test_rests);
  g_test_add_func ("/d20/six-ways-to-spend-potential", test_six_ways_to_spend_potential);
  g_test_add_func ("/d20/derived-numbers", test_derived_numbers);
  g_test_add_func ("/d20/a-number-set-by-hand-is-worded-when-shown",
                   test_a_number_set_by_hand_is_worded_when_shown);
  g_test_add_func ("/d20/a-proficiency-does-not-help-an-attack", test_a_proficiency_does_not_help_an_attack);

  return g_test_run ();
}
