/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-d20.h"

/* In how many of 400 ways a side keeps @face. */
static int
count_ways (int face, int edge)
{
  if (edge == 0)
    return UR_D20_SIDES;

  return 2 * (edge > 0 ? face : UR_D20_SIDES + 1 - face) - 1;
}

int
ur_d20_a (UrRecord *character, UrD20A a)
{
  return ur_record_get_int (character, ur_d20_as[a].id);
}

int
ur_d20_b (UrRecord *character, UrD20B b)
{
  return ur_record_get_int (character, ur_d20_bs[b].id);
}

int
ur_d20_hit_points (UrRecord *character)
{
  return MAX (0, ur_record_get_int (character, "hit-points") - ur_record_get_int (character, "damage"));
}

int
ur_d20_max_stamina (UrRecord *character)
{
  int sum = 0;

  for (int i = 0; ur_d20_as[i].id != NULL; i++)
    sum += ur_d20_a (character, i) + ur_d20_b (character, i);

  return MAX (sum, 0);
}

int
ur_d20_stamina (UrRecord *character)
{
  return MAX (0, ur_d20_max_stamina (character) - ur_record_get_int (character, "stamina-spent"));
}

int
ur_d20_stamina_limit (UrRecord *character)
{
  return (ur_record_get_int (character, "level") + 1) / 2;
}

/* In feet, with a run-up. Standing, both jumps are half as far. */
int
ur_d20_high_jump (UrRecord *character)
{
  return 13 + ur_d20_b (character, UR_D20_BRAWN);
}

int
ur_d20_long_jump (UrRecord *character)
{
  return 10 + ur_d20_b (character, UR_D20_BRAWN);
}

int
ur_d20_slots_left (UrRecord *character, UrD20Slot slot)
{
  return (slot == UR_D20_MINOR ? 2 : 1) - ur_record_get_int (character, ur_d20_slots[slot].id);
}

gboolean
ur_d20_is_dead (UrRecord *character)
{
  return ur_record_get_int (character, "dead")
         || ur_record_get_int (character, "fatigue") == UR_D20_FATAL_FATIGUE;
}

/* The dying are not out: they have turns, which count their rounds. */
gboolean
ur_d20_is_out (UrRecord *character)
{
  return ur_d20_is_dead (character)
         || (ur_d20_hit_points (character) == 0 && ur_record_get_int (character, "dying") == 0);
}

/* Whether their wounds allow it. Anyone alive can defend. */
gboolean
ur_d20_is_fit_for (UrRecord *character, UrD20Action action)
{
  if (action == UR_D20_DEFEND)
    return !ur_d20_is_dead (character);

  return !ur_d20_is_out (character)
         && (ur_record_get_int (character, "dying") == 0 || action == UR_D20_ASSIST || action == UR_D20_MOVE);
}

gboolean
ur_d20_modifies (UrRecord *modifier, UrD20Scope scope)
{
  UrD20Scope own = ur_record_get_int (modifier, "scope");

  return own == scope || own == UR_D20_ON_ALL;
}

/* Whether the Assist, points or Advantage that @character holds go on a roll. Any roll that someone else
 * brings about counts as a defence. */
gboolean
ur_d20_uses_help (UrRecord *character, UrD20Scope scope)
{
  return ur_record_get_int (character, "saved-for")
         == (scope == UR_D20_ON_DEFENCE ? UR_D20_FOR_DEFENCE : UR_D20_FOR_ACTION);
}

int
ur_d20_armor (UrRecord *character, const char *damage_type)
{
  int reduction = 0;

  UR_FOREACH (UrRecord, armor, ur_record_get_list (character, "armors"))
    if (ur_text_is_blank (ur_record_get_text (armor, "type"))
        || ur_text_same (ur_record_get_text (armor, "type"), damage_type))
      reduction += ur_record_get_int (armor, "reduction");

  return reduction;
}

/* The damage that @character has rolled and not yet dealt, or NULL. */
UrRecord *
ur_d20_get_rolled_blow (UrRecord *character)
{
  UrRecord *blow = ur_record_get_child (character, "blow");

  return blow != NULL && ur_record_get_int (blow, "rolled") ? blow : NULL;
}

/* @bonus is all that was added to the attack's d20. */
int
ur_d20_damage_dice (int bonus)
{
  return MAX (1, bonus / 2);
}

int
ur_d20_keep (int first, int second, int edge)
{
  return edge > 0 ? MAX (first, second) : edge < 0 ? MIN (first, second) : first;
}

gboolean
ur_d20_judge (const UrD20Check *check, int face, int other_face)
{
  int total = face + check->own.bonus;

  if (check->attack && face == 1)
    return FALSE;
  if (!check->opposed)
    return total + !check->defence > check->difficulty;
  if (check->defence && other_face == 1)
    return TRUE;

  return total + check->wins_ties > other_face + check->other.bonus;
}

double
ur_d20_odds (const UrD20Check *check)
{
  int ways = 0;

  for (int face = 1; face <= UR_D20_SIDES; face++)
    for (int other = 1; other <= UR_D20_SIDES; other++)
      if (ur_d20_judge (check, face, other))
        ways += count_ways (face, check->own.edge) * count_ways (other, check->other.edge);

  return ways / (400.0 * 400.0);
}

char *
ur_d20_format_potential (int tenths)
{
  char *text = g_strdup_printf ("%.1f", (double) tenths / UR_D20_TENTHS);

  /* A browser has no locale here, only a language. */
  return ur_language_get_current () != NULL ? g_strdelimit (text, ".,", *C_("decimal point", ".")) : text;
}

char *
ur_d20_format_damage (int dice, int die, int bonus)
{
  const char *size = ur_choices_get_label (ur_die_sizes, die);

  return bonus != 0 ? g_strdup_printf ("%d%s %+d", dice, size, bonus) : g_strdup_printf ("%d%s", dice, size);
}

void
ur_d20_check (UrRecord *character, UrRecord *rules, GPtrArray *problems)
{
  if (ur_record_get_int (character, "hit-points") == 1 && !ur_record_get_int (character, "npc"))
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (character), "scores",
                     _("Hit Points are still at 1."));

  UR_FOREACH (UrRecord, surge, ur_record_get_list (character, "surges"))
    if (ur_record_get_int (surge, "stamina") > ur_d20_stamina_limit (character))
      ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (surge), "surges",
                       _("“%s” costs more than the Stamina Limit of %d, so it always needs an Overclock."),
                       ur_game_get_title (surge), ur_d20_stamina_limit (character));
}
