/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"
#include "ur-ecryme.h"

#define EUGENE                                                                                              \
  "<character><name>Eugene</name><skills fencing='4'/><weapons><weapon name='Sword' effect='3'/></weapons>" \
  "</character>"
#define FOE "<character npc='true'><name>Foe</name><skills fencing='3'/></character>"
#define MERCHANT                                                                                               \
  "<character><name>Merchant</name><skills quibbling='5'/><traits><trait name='Pure' value='1'/>"              \
  "<trait name='Lily' value='1'/></traits><specializations><specialization name='Threats' skill='quibbling'/>" \
  "</specializations></character>"

static void
test_marcellin_fails_with_a_capped_margin (void)
{
  test_sit_down (UR_ECRYME,
                 "<character><name>Marcellin</name><skills quibbling='2'/>"
                 "<traits><trait name='Plain' value='-1'/></traits></character>",
                 "");
  test_play ("quibbling plain difficulty=12 !:24");
  assert_contains (test_news (1), "for 7 against 12: Failure, margin -2");
  assert_contains (test_news (1), "Emotion leads");
}

static void
test_the_merchant_ties_or_succeeds (void)
{
  test_sit_down (UR_ECRYME, MERCHANT, "");
  test_play ("quibbling pure difficulty=12 !:24");
  assert_contains (test_news (1), "for 12 against 12: Complication, margin 0");
  test_play ("lily threats !:24");
  assert_contains (test_news (1), "for 14 against 12: Success, margin 2");
}

static void
test_spleen_drops_the_highest_and_ideal_the_lowest (void)
{
  test_sit_down (UR_ECRYME, MERCHANT, "");
  test_play ("quibbling spleen !:631");
  assert_contains (test_news (1), "for 9 against 8");
  test_play ("ideal helped !:631");
  assert_contains (test_news (1), "for 14 against 6: Success, margin 5");
  test_refused ("!:631", "takes 2 dice");
}

static void
test_only_a_specialist_transcends_after_the_roll (void)
{
  test_sit_down (UR_ECRYME, MERCHANT, "");
  test_play ("quibbling difficulty=12 !:24");
  g_assert_null (strstr (test_sight (), "Improve"));

  test_play ("threats !:22 improve improve");
  assert_contains (test_news (1), "to 13 against 12: Success");
  assert_contains (test_sight (), "Quibbling 3");
  test_refused ("effort=4 !:11", "only 3 are left");

  ur_evening_start (test_get_board ()->root);
  assert_contains (test_sight (), "Quibbling 5");
}

static void
test_margins_decide_contests_and_add_up_to_goals (void)
{
  test_sit_down (UR_ECRYME, EUGENE, FOE);
  test_play ("@Eugene >Foe opposed fencing !:66 @Foe >Eugene opposed fencing !:66");
  assert_contains (test_news (1), "Eugene beats Foe, with margin 4 against 3");

  test_play ("@Eugene goal=6 towards fencing !:34");
  assert_contains (test_news (1), "3 of 6");
  test_play ("!:44");
  assert_contains (test_news (1), "The goal is reached, with 7 of 6");
}

/* 13 against 5 is capped at 4, and the sword makes it 7. The foe's 9 meets a defence of 9. */
static void
test_eugene_lands_a_major_impact (void)
{
  test_sit_down (UR_ECRYME, EUGENE, FOE);
  test_play ("@Foe >Eugene confront fencing !:5111 @Eugene >Foe confront fencing sword !:4532");
  assert_contains (test_sight (), "Attack 13 · Defence 9\nDeals: Major impact\nTakes: No impact");

  test_play ("!");
  assert_number ("Foe", "physical-major", 1);
  assert_number ("Foe", "beaten", TRUE);
  assert_number ("Eugene", "physical-superficial", 0);
  assert_number ("Eugene", "carried", 0);
}

static void
test_eugene_defends_and_both_carry_a_margin (void)
{
  test_sit_down (UR_ECRYME, EUGENE, FOE);
  test_play (
      "@Foe >Eugene confront fencing !:6431 attack_10 @Eugene >Foe confront fencing !:6531 attack_8 !");
  assert_number ("Eugene", "carried", 4);
  assert_number ("Foe", "carried", 2);

  test_play ("!:1111");
  assert_contains (test_sight (), "Attack 10 · Defence 6");
}

static void
test_impacts_roll_up_and_heal (void)
{
  test_sit_down (UR_ECRYME, EUGENE, "");
  test_play ("serious serious");
  assert_contains (test_sight (), "Rolls −2");

  test_play ("serious");
  assert_number ("Eugene", "physical-serious", 2);
  assert_number ("Eugene", "physical-major", 1);
  assert_length ("Eugene", "after-effects", 1);
  assert_length ("Eugene", "spleens", 1);
  assert_contains (test_sight (), "Rolls −4");

  test_play ("serious");
  assert_number ("Eugene", "out", TRUE);
  test_play ("a_month");
  assert_number ("Eugene", "physical-serious", 0);
  assert_number ("Eugene", "physical-major", 1);
}

static void
test_the_builder_names_what_is_wrong (void)
{
  g_autoptr (GPtrArray) problems = ur_problems_new ();

  /* Traits of 3, a skill above 5, and a specialization in a skill of 4. */
  test_sit_down (
      UR_ECRYME,
      "<character><name>A</name><skills fencing='6' guile='4'/><traits><trait name='T' value='3'/></traits>"
      "<specializations><specialization name='S' skill='guile'/></specializations></character>",
      "");
  ur_ecryme.check (test_who ("A"), problems);
  g_assert_cmpuint (ur_problems_count_errors (problems), ==, 3);
  g_assert_cmpint (ur_ecryme_points_spent (test_who ("A")), ==, 11);
}

static void
test_treating_a_serious_impact_needs_fourteen (void)
{
  test_sit_down (
      UR_ECRYME,
      "<character><name>Nurse</name><skills traumatology='5'/><impacts social-serious='1'/></character>", "");
  test_refused ("treat traumatology !:66", "Pick the impact");

  /* The skill adds 5, and the impact itself takes 2 off. */
  test_play ("social_· !:55");
  assert_contains (test_news (1), "for 13 against 14: Failure");
  test_play ("social_· !:66");
  assert_number ("Nurse", "social-serious", 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ecryme/marcellin-fails-with-a-capped-margin", test_marcellin_fails_with_a_capped_margin);
  g_test_add_func ("/ecryme/the-merchant-ties-or-succeeds", test_the_merchant_ties_or_succeeds);
  g_test_add_func ("/ecryme/spleen-drops-the-highest-and-ideal-the-lowest",
                   test_spleen_drops_the_highest_and_ideal_the_lowest);
  g_test_add_func ("/ecryme/only-a-specialist-transcends-after-the-roll",
                   test_only_a_specialist_transcends_after_the_roll);
  g_test_add_func ("/ecryme/margins-decide-contests-and-add-up-to-goals",
                   test_margins_decide_contests_and_add_up_to_goals);
  g_test_add_func ("/ecryme/eugene-lands-a-major-impact", test_eugene_lands_a_major_impact);
  g_test_add_func ("/ecryme/eugene-defends-and-both-carry-a-margin",
                   test_eugene_defends_and_both_carry_a_margin);
  g_test_add_func ("/ecryme/impacts-roll-up-and-heal", test_impacts_roll_up_and_heal);
  g_test_add_func ("/ecryme/the-builder-names-what-is-wrong", test_the_builder_names_what_is_wrong);
  g_test_add_func ("/ecryme/treating-a-serious-impact-needs-fourteen",
                   test_treating_a_serious_impact_needs_fourteen);

  return g_test_run ();
}
