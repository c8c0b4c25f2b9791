/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "ur-dice.h"

static void
test_typed_forms (void)
{
  static const struct
  {
    const char *text;
    int faces[4];
  } cases[] = {
    { "973", { 9, 7, 3 } }, { "9 7 3", { 9, 7, 3 } }, { "9,7,3", { 9, 7, 3 } }, { " 9, 7 ,3 ", { 9, 7, 3 } },
    { "0", { 10 } },        { "10", { 1, 10 } },      { "10,", { 10 } },        { "10 0 1", { 10, 10, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (UrDice) dice = ur_dice_new_typed (cases[i].text, 10, NULL);

      for (const int *face = cases[i].faces; *face != 0; face++)
        g_assert_cmpint (ur_dice_roll (dice, 10), ==, *face);
      g_assert_cmpint (ur_dice_count (dice, 5), ==, 0);
    }
}

static void
test_typed_mistakes (void)
{
  g_autofree char *too_many = g_strnfill (UR_MAX_DICE + 1, '7');
  const char *cases[][2] = { { "9x3", "“x”" },   { "9 11", "“11”" },        { "9,-1", "“-1”" },
                             { "9é", "“é”" },    { " , ", "at least one" }, { "", "at least one" },
                             { too_many, "200" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (ur_dice_new_typed (cases[i][0], 10, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_seed_repeats_and_is_fair (void)
{
  g_autoptr (UrDice) a = ur_dice_new_seeded (7);
  g_autoptr (UrDice) b = ur_dice_new_seeded (7);
  int seen[11] = { 0 };

  for (int i = 0; i < 10000; i++)
    {
      int face = ur_dice_roll (a, 10);

      g_assert_cmpint (face, ==, ur_dice_roll (b, 10));
      g_assert_true (face >= 1 && face <= 10);
      seen[face]++;
    }

  /* Five standard deviations of a fair die. */
  for (int face = 1; face <= 10; face++)
    g_assert_cmpint (ABS (seen[face] - 1000), <, 150);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dice/typed-forms", test_typed_forms);
  g_test_add_func ("/dice/typed-mistakes", test_typed_mistakes);
  g_test_add_func ("/dice/seed-repeats-and-is-fair", test_seed_repeats_and_is_fair);

  return g_test_run ();
}
