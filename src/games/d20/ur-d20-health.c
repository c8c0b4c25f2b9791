/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Harm, dying, Fatigue and rest. */

#include "ur-d20.h"

/* Hit Points stop at 0. Harm to someone who is stable there starts the count again. */
void
ur_d20_wound (UrMove *move, UrRecord *character, int amount, int armor, gboolean by_hand)
{
  if (MIN (amount, armor) > 0)
    ur_log (character, "dealt", "armor", UR_DIGITS (MIN (amount, armor)), "amount", UR_DIGITS (amount), NULL);

  amount = MAX (0, amount - armor);
  ur_record_add_to (character, "damage", MIN (amount, ur_d20_hit_points (character)));
  ur_log (character, "harmed", "amount", UR_DIGITS (amount), "left",
          UR_DIGITS (ur_d20_hit_points (character)), "by-hand", by_hand ? "true" : "", NULL);

  if (ur_d20_hit_points (character) == 0)
    g_object_set (character, "dodging", FALSE, "hiding", FALSE, "holding", FALSE, NULL);
  if (amount > 0 && ur_d20_hit_points (character) == 0 && ur_record_get_int (character, "dying") == 0
      && !ur_d20_is_dead (character))
    {
      ur_record_set_int (character, "dying", ur_move_roll_unseen (move, 4) + 1);
      ur_move_log (move, character, "dying", "rounds", UR_DIGITS (ur_record_get_int (character, "dying")),
                   NULL);
    }
}

static void
check_harm (UrMove *move)
{
  if (ur_record_get_int (move->arguments, "relief") > 0)
    ur_d20_need_potential (move, ur_record_get_int (move->arguments, "relief"));
}

static void
harm (UrMove *move)
{
  int armor = ur_d20_armor (move->subject, ur_record_get_text (move->arguments, "type"));
  int relief = ur_record_get_int (move->arguments, "relief");

  if (relief > 0)
    ur_d20_pay_potential (move, relief, UR_D20_BUY_RELIEF);

  ur_record_set_int (move->draft, "relief", 0);
  ur_d20_wound (move, move->subject, MAX (0, ur_record_get_int (move->arguments, "amount") - relief),
                ur_record_get_int (move->arguments, "ignore-armor") ? 0 : armor, TRUE);
}

/* Whoever has a Hit Point is not dying. */
void
ur_d20_revive (UrRecord *character)
{
  if (ur_d20_hit_points (character) > 0)
    ur_record_set_int (character, "dying", 0);
}

int
ur_d20_recount (const UrShift *shift)
{
  if (g_str_equal (shift->field, "damage"))
    return ur_shift_repeat_harm (shift, " harmed ", ur_record_get_int (shift->character, "hit-points"));

  return ur_shift_is (shift, " long-rest ") ? 0 : ur_shift_repeat (shift);
}

static void
mend (UrRecord *character, int amount, gboolean by_hand)
{
  amount = CLAMP (amount, 0, ur_record_get_int (character, "damage"));
  ur_record_add_to (character, "damage", -amount);
  ur_d20_revive (character);

  ur_log (character, "healed", "amount", UR_DIGITS (amount), "left",
          UR_DIGITS (ur_d20_hit_points (character)), "by-hand", by_hand ? "true" : "", NULL);
}

static void
heal (UrMove *move)
{
  mend (move->subject, ur_record_get_int (move->arguments, "amount"), TRUE);
}

/* For the two fields that can kill. */
static void
set_vital (UrRecord *character, const char *field, int value)
{
  gboolean was_dead = ur_d20_is_dead (character);

  ur_record_set_int (character, field, value);
  if (ur_d20_is_dead (character) != was_dead)
    ur_log (character, was_dead ? "returned" : "died", NULL);
}

void
ur_d20_tire (UrRecord *character, int fatigue)
{
  ur_log (character, "fatigue", "fatigue", UR_DIGITS (MIN (fatigue, UR_D20_FATAL_FATIGUE)), NULL);
  set_vital (character, "fatigue", fatigue);
}

static void
mark_fatigue (UrMove *move)
{
  ur_d20_tire (move->subject, ur_record_get_int (move->arguments, "value"));
}

static void
mark_death (UrMove *move)
{
  ur_record_set_int (move->subject, "dying", 0);
  set_vital (move->subject, "dead", ur_record_get_int (move->arguments, "dead"));
}

/* Takes a round from someone who is dying. */
void
ur_d20_ebb (UrRecord *character)
{
  int rounds = ur_record_get_int (character, "dying") - 1;

  ur_record_set_int (character, "dying", rounds);
  if (rounds > 0)
    ur_log (character, "dying", "rounds", UR_DIGITS (rounds), "still", "true", NULL);
  else if (rounds == 0)
    set_vital (character, "dead", TRUE);
}

static void
check_ebb (UrMove *move)
{
  if (ur_record_get_int (move->subject, "dying") == 0 || ur_d20_is_dead (move->subject))
    ur_move_refuse (move, _("%s is not dying"), ur_game_get_title (move->subject));
}

static void
ebb (UrMove *move)
{
  ur_d20_ebb (move->subject);
}

static gboolean
is_past_resting (UrRecord *character)
{
  return ur_d20_is_dead (character) || ur_record_get_int (character, "dying") > 0;
}

/* A short rest only heals, and a day has few, so the party’s leaves out the unhurt. */
static gboolean
joins_rest (UrMove *move, UrRecord *character)
{
  return !ur_record_get_int (character, "absent")
         && (ur_record_get_int (move->arguments, "long") || ur_record_get_int (character, "damage") > 0);
}

/* The subject, or without one the party, less those who cannot rest. */
static GPtrArray *
list_resters (UrMove *move)
{
  g_autoptr (GPtrArray) cast = move->subject != NULL ? ur_cast_of (move->root) : ur_party_of (move->root);
  GPtrArray *resters = g_ptr_array_new ();

  UR_FOREACH (UrRecord, character, cast)
    if ((move->subject != NULL ? character == move->subject : joins_rest (move, character))
        && !is_past_resting (character)
        && (ur_record_get_int (move->arguments, "long")
            || ur_record_get_int (character, "short-rests") < ur_record_get_int (character, "level")))
      g_ptr_array_add (resters, character);

  return resters;
}

static void
check_rest (UrMove *move)
{
  g_autoptr (GPtrArray) resters = list_resters (move);

  if (resters->len == 0 && move->subject == NULL)
    ur_move_refuse (move, _("Nobody can take such a rest now"));
  else if (resters->len == 0)
    ur_move_refuse (move,
                    is_past_resting (move->subject)
                        ? _("%s is past resting")
                        : _("%s has had as many short rests today as their level"),
                    ur_game_get_title (move->subject));
}

static void
rest (UrMove *move)
{
  g_autoptr (GPtrArray) resters = list_resters (move);
  gboolean is_long = ur_record_get_int (move->arguments, "long");

  UR_FOREACH (UrRecord, character, resters)
    {
      int build = ur_d20_b (character, UR_D20_BUILD);
      int healing = (ur_move_roll (move, 8) + build) * (is_long ? ur_record_get_int (character, "level") : 1);

      ur_move_log (move, character, is_long ? "long-rest" : "short-rest", NULL);
      mend (character, healing, FALSE);
      ur_record_add_to (character, "short-rests", 1);

      if (is_long)
        {
          g_object_set (character, "short-rests", 0, "stamina-spent", 0, NULL);
          ur_record_add_to (character, "fatigue", -MAX (build, 1));
        }
    }
}

/* clang-format off */
#define AMOUNT UR_NUMBER ("amount", NULL, 0, 9999, .always = TRUE)

const UrAction ur_d20_action_harm       = { "d20.harm",       N_("Harm"), .subject = "character", .check = check_harm, .run = harm,
                                            UR_ARGUMENTS (AMOUNT, UR_TEXT ("type", NULL), UR_FLAG ("ignore-armor", NULL), UR_NUMBER ("relief", NULL, 0, 999)) };
const UrAction ur_d20_action_heal       = { "d20.heal",       N_("Heal"), .subject = "character", UR_ARGUMENTS (AMOUNT), .run = heal };
const UrAction ur_d20_action_fatigue    = { "d20.fatigue",    N_("Fatigue"), .subject = "character", .run = mark_fatigue,
                                            UR_ARGUMENTS (UR_NUMBER ("value", NULL, 0, UR_D20_FATAL_FATIGUE, .always = TRUE)) };
const UrAction ur_d20_action_death      = { "d20.death",      N_("Dead"), .subject = "character", .run = mark_death,
                                            UR_ARGUMENTS (UR_FLAG ("dead", NULL, .always = TRUE)) };
const UrAction ur_d20_action_ebb        = { "d20.pass-round", N_("A Round Passes"), .subject = "character", .check = check_ebb, .run = ebb };
const UrAction ur_d20_action_rest       = { "d20.rest",       N_("Rest"), .subject = "character", UR_ARGUMENTS (UR_FLAG ("long", NULL)), .check = check_rest, .run = rest };
const UrAction ur_d20_action_rest_party = { "d20.rest-party", N_("Rest"), UR_ARGUMENTS (UR_FLAG ("long", NULL)), .check = check_rest, .run = rest };
/* clang-format on */
