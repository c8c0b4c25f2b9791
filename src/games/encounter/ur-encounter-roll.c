/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting up a roll, and making it. */

#include "ur-encounter.h"

/* The draft's picks, and the lists that they are from. */
static const char *const picks[][2] = { { "power", "powers" },
                                        { "quality", "qualities" },
                                        { "ability", "abilities" } };

void
ur_encounter_check_action (UrMove *move, UrRecord *actor, UrEncounterAction action)
{
  gboolean duelling = ur_encounter_get_duel (move->root) != NULL;
  const char *title = ur_game_get_title (actor);

  if (action == UR_ENCOUNTER_RIVAL_AUDIENCE)
    ur_move_keep_for_guide (move);
  if (ur_encounter_traits[action].audience && !duelling)
    ur_move_refuse (move, _("There is no duel, and so no Audience. Pick another action."));
  if (ur_encounter_traits[action].reaction && ur_encounter_is_enemy (actor))
    ur_move_refuse (move, _("That is only for a hero"));
  if (action == UR_ENCOUNTER_HIT_THE_DECK && ur_record_get_int (actor, "has-ducked"))
    ur_move_refuse (move, _("%s has already Hit the Deck in this round"), title);
  if (action == UR_ENCOUNTER_BOOST && duelling && ur_record_get_int (actor, "has-boosted"))
    ur_move_refuse (move, _("%s has had their one Boost of this duel"), title);
}

/* @item may be NULL. */
static void
check_reliable (UrMove *move, UrRecord *item)
{
  if (item != NULL && move->player != NULL && ur_record_find_field (item, "unreliable") != NULL
      && ur_record_get_int (item, "unreliable"))
    ur_move_refuse (move, _("%s is unreliable, so the Guide rolls with it"), ur_game_get_title (item));
}

static void
check_pick (UrMove *move, UrRecord *item)
{
  if (ur_record_get_int (item, "lost"))
    ur_move_refuse (move, _("Out of Reach: %s"), ur_game_get_title (item));
  if (ur_record_find_field (item, "zone") != NULL && !ur_encounter_can_use (item))
    ur_move_refuse (move, _("That ability opens in the zone “%s”"),
                    ur_record_get_choice_label (item, "zone"));

  check_reliable (move, item);
}

static UrRecord *
get_pick (UrMove *move, guint pick)
{
  return ur_record_find_item (move->actor, picks[pick][1], ur_record_get_text (move->draft, picks[pick][0]));
}

static void
check_roll (UrMove *move)
{
  UrRecord *waiting = ur_encounter_get_waiting (move->actor);
  UrEncounterAction action = ur_record_get_int (move->draft, "action");

  if (waiting != NULL && ur_encounter_is_hostile (waiting))
    ur_move_refuse (move, _("The last roll still waits. The Guide must apply it or discard it first."));

  ur_encounter_check_action (move, move->actor, action);
  if (action == UR_ENCOUNTER_HINDER || action == UR_ENCOUNTER_SACRIFICE)
    ur_aim_need_target (move);
  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    check_reliable (move, get_pick (move, i));
}

static void
feed_lucky_slots (UrMove *move, UrRecord *hero, int jackpot)
{
  gboolean grand = jackpot == UR_ENCOUNTER_GRAND_JACKPOT;
  int amount = 0;

  if (grand)
    ur_move_log (move, hero, "sevens", NULL);

  for (int i = 0; i < (grand ? 7 : 1); i++)
    {
      amount += ur_move_roll_unseen (move, grand ? 4 : 6);
      ur_move_mark_die (move, 0, UR_DIE_BAD);
    }

  ur_encounter_deal_damage (move, hero, amount);
}

static UrEncounterDice
throw_pool (UrMove *move, const UrEncounterPool *pool)
{
  int faces[UR_ENCOUNTER_DICE] = { 0 };
  UrEncounterDice dice;

  for (int i = 0; i < pool->count; i++)
    faces[i] = ur_move_roll (move, pool->sides[i]);

  dice = ur_encounter_read (pool, faces);
  for (int i = 0; i < pool->count; i++)
    ur_move_mark_die (move, pool->count - 1 - i,
                      dice.jackpot > 0                                      ? UR_DIE_RINGING
                      : i == dice.thrown[UR_ENCOUNTER_MID + pool->from_mid] ? UR_DIE_HIT
                                                                            : UR_DIE_MISS);

  return dice;
}

/* A reaction is out of turn, and no habit. */
static void
remember (UrMove *move, UrRecord *throw)
{
  UrEncounterAction action = ur_record_get_int (throw, "action");

  if (ur_encounter_traits[action].reaction)
    return;

  g_object_set (move->actor, "power", ur_record_get_text (move->draft, "power"), "quality",
                ur_record_get_text (move->draft, "quality"), NULL);
  if (ur_encounter_is_hostile (throw))
    ur_record_set_target (move->actor, ur_record_get_target (throw));
}

/* The dice wait to be applied, since a Limit Break or a reaction may still come. */
static void
roll (UrMove *move)
{
  UrRecord *character = move->actor;
  UrEncounterPool pool = ur_encounter_plan (move->draft, character);
  UrEncounterAction action = ur_record_get_int (move->draft, "action");
  UrRecord *ability = ur_record_find_item (character, "abilities",
                                           ur_record_get_text (move->draft, "ability"));
  g_autofree char *modifier = pool.modifier != 0 ? g_strdup_printf ("%+d", pool.modifier) : g_strdup ("");
  UrEncounterDice dice = throw_pool (move, &pool);
  UrRecord *throw;

  if (action == UR_ENCOUNTER_HIT_THE_DECK)
    ur_record_set_int (character, "has-ducked", ur_turns_are_taken (character));
  if (action == UR_ENCOUNTER_BOOST && ur_encounter_get_duel (character) != NULL)
    ur_record_set_int (character, "has-boosted", !ur_record_get_int (character, "npc"));

  ur_encounter_spend_mods (character);
  ur_encounter_put_dice_away (character);
  throw = ur_record_add (character, "throw");
  ur_record_set_target (throw, ur_aim_get_target (move->draft, character));
  g_object_set (throw, "action", action, "min", dice.sorted[0], "mid", dice.sorted[1], "max", dice.sorted[2],
                "mid-die", UR_DIE_SIZE (pool.sides[dice.thrown[UR_ENCOUNTER_MID]]), "place",
                UR_ENCOUNTER_MID + pool.from_mid, "jackpot", dice.jackpot, "modifier", pool.modifier,
                "improvised", pool.count > 1 && MIN (pool.sides[0], pool.sides[1]) == 4, "minor",
                ur_record_get_int (move->draft, "risky") + (action == UR_ENCOUNTER_HIT_THE_DECK), NULL);
  remember (move, throw);

  ur_move_log (move, character, pool.count > 1 ? "throw" : "enemy-throw", "action",
               ur_encounter_actions[action].id, "min", UR_DIGITS (dice.sorted[0]), "mid",
               UR_DIGITS (dice.sorted[1]), "max", UR_DIGITS (dice.sorted[2]), "modifier", modifier, "jackpot",
               dice.jackpot > 0 ? UR_DIGITS (dice.jackpot) : "", "ability",
               ability != NULL && ur_encounter_can_use (ability) ? ur_game_get_title (ability) : "", NULL);

  if (dice.jackpot > 0)
    feed_lucky_slots (move, character, dice.jackpot);

  /* The Guide may finish it for them, and their next roll is then no reaction. */
  if (move->player != NULL && ur_encounter_traits[action].reaction)
    ur_draft_reset (move->draft, character);
}

const UrAction ur_encounter_roll = { "roll",         N_("Roll"),         UR_WHO_OWNER,
                                     "character",    .check = check_roll, .run = roll,
                                     .drafted = TRUE };

static void
check_aim (UrMove *move)
{
  UrRecord *throw = ur_encounter_need_waiting (move, move->subject);

  if (ur_move_find_character (move, "target") == move->subject)
    ur_move_refuse (move, _("%s has the dice; the target is someone else"),
                    ur_game_get_title (move->subject));
  if (throw != NULL && ur_record_get_int (throw, "action") != UR_ENCOUNTER_ATTACK)
    ur_move_refuse (move, _("Only an Attack can be aimed after it is rolled"));
}

static void
aim (UrMove *move)
{
  UrRecord *target = ur_move_find_character (move, "target");

  ur_record_set_target (ur_encounter_get_waiting (move->subject), target);
  ur_record_set_target (move->subject, target);
}

/* clang-format off */
const UrAction ur_encounter_aim = { "encounter.aim", N_("Target"), .subject = "character", .check = check_aim, .run = aim,
                                    UR_ARGUMENTS (UR_REFERENCE ("target", NULL, .always = TRUE)) };
/* clang-format on */

/* Their last Power and Quality, and their last foe, if that one still stands. An enemy's turn starts with an
 * Attack, as does that of a hero who has had a foe. */
void
ur_encounter_recall (UrRecord *draft, UrRecord *actor)
{
  UrRecord *foe = ur_record_get_target (actor);
  gboolean fights = foe != NULL
                    || (ur_record_get_int (actor, "npc")
                        && ur_encounter_rank (actor) != UR_ENCOUNTER_BYSTANDER);

  g_object_set (draft, "power", ur_record_get_text (actor, "power"), "quality",
                ur_record_get_text (actor, "quality"), NULL);
  if (foe != NULL && !ur_encounter_is_out (ur_sight_get_original (foe)))
    ur_record_set_target (draft, foe);
  if (fights && ur_turns_get_holder (ur_record_get_root (actor)) == actor)
    ur_record_set_int (draft, "action", UR_ENCOUNTER_ATTACK);
}

void
ur_encounter_check_set (UrMove *move, const UrField *field, const char *value)
{
  /* The one thing of play that a player chooses is how their dice count, and only until they have. */
  if (field->chosen && ur_record_get_int (move->subject, "applied"))
    ur_move_keep_for_guide (move);
  if (move->subject != move->draft || move->actor == NULL)
    return;

  if (field->choices == ur_encounter_actions && ur_choices_find (field->choices, value) != UR_NO_CHOICE)
    ur_encounter_check_action (move, move->actor, ur_choices_find (field->choices, value));

  for (guint i = 0; i < G_N_ELEMENTS (picks); i++)
    if (g_str_equal (field->name, picks[i][0])
        && ur_record_find_item (move->actor, picks[i][1], value) != NULL)
      check_pick (move, ur_record_find_item (move->actor, picks[i][1], value));
}
