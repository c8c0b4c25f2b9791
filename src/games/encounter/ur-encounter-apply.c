/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a roll does, once its dice count. */

#include "ur-encounter.h"

/* The Environment's dice lie in the scene, and have no character. */
static UrRecord *
get_roller (UrRecord *throw)
{
  return ur_is_character (ur_record_get_parent (throw)) ? ur_record_get_parent (throw) : NULL;
}

static const char *
name_roller (UrRecord *throw)
{
  return get_roller (throw) != NULL ? ur_public_title (get_roller (throw)) : _("Environment");
}

/* Major and Catastrophic Twists belong to Action Scenes, which are those with turns. */
static void
overcome (UrMove *move, UrRecord *hero, UrRecord *throw, int effect)
{
  static const char *const twists[UR_ENCOUNTER_BANDS] = { [UR_ENCOUNTER_DISASTER] = "catastrophic",
                                                          [UR_ENCOUNTER_FAILURE] = "major",
                                                          [UR_ENCOUNTER_WITH_TWIST] = "minor" };
  UrEncounterBand band = ur_encounter_band (effect);

  if (twists[band] != NULL && (band == UR_ENCOUNTER_WITH_TWIST || ur_turns_are_taken (hero)))
    ur_record_add_to (throw, twists[band], 1);
  if (band == UR_ENCOUNTER_TRIUMPH && !ur_record_get_int (hero, "npc"))
    ur_record_add_to (hero, "boons", 1);

  ur_move_log (move, hero, "overcome", "effect", UR_DIGITS (effect), "band", ur_encounter_bands[band].id,
               NULL);
}

static void
give_mod (UrMove *move, UrRecord *target, UrRecord *throw, int value)
{
  UrRecord *mod = ur_encounter_add_mod (move, target, value, name_roller (throw));

  if (mod != NULL)
    g_object_set (mod, "persistent", ur_record_get_int (throw, "persistent"), "exclusive",
                  ur_record_get_int (throw, "exclusive"), NULL);
}

/* A player on their own has only the foe's die, which the draft keeps. */
static void
strike_unseated (UrMove *move, int amount)
{
  int die = ur_record_get_int (move->draft, "foe");
  int save = ur_move_roll (move, UR_SIDES (die));

  ur_record_set_int (move->draft, "foe", save >= amount ? MAX (die - 1, 0) : UR_NO_CHOICE);
  ur_move_mark_die (move, 0, save >= amount ? UR_DIE_HIT : UR_DIE_BAD);
  ur_move_log (move, NULL, save >= amount ? "saved" : "defeated", "who", _("The enemy"), "save",
               UR_DIGITS (save), "amount", UR_DIGITS (amount), "die",
               ur_record_get_choice_id (move->draft, "foe"), NULL);
}

static void
defend (UrMove *move, UrRecord *target, UrRecord *throw)
{
  int amount = MAX (ur_encounter_effect (throw), 0);

  ur_record_add_to (target, "defence", amount);
  ur_move_log (move, target, "defended", "effect", UR_DIGITS (amount), "other", name_roller (throw), NULL);
}

/* Their Hit the Deck, if it has been rolled and not applied. */
static UrRecord *
find_duck (UrRecord *target)
{
  UrRecord *throw = ur_encounter_get_waiting (target);

  return throw != NULL && ur_record_get_int (throw, "action") == UR_ENCOUNTER_HIT_THE_DECK ? throw : NULL;
}

/* What will come off the next Attack on @target. */
int
ur_encounter_count_defence (UrRecord *target)
{
  return ur_record_get_int (target, "defence")
         + (find_duck (target) != NULL ? MAX (ur_encounter_effect (find_duck (target)), 0) : 0);
}

/* A Hit the Deck that has been rolled counts first. Whoever falls is the target no longer. */
static void
attack (UrMove *move, UrRecord *throw, UrRecord *target)
{
  UrRecord *duck = target != NULL ? find_duck (target) : NULL;
  int effect = ur_encounter_effect (throw);

  if (duck != NULL)
    {
      ur_record_set_int (duck, "applied", TRUE);
      defend (move, target, duck);
    }

  ur_move_log (move, get_roller (throw), "attack", "effect", UR_DIGITS (effect), "other",
               ur_public_title (target), get_roller (throw) == NULL ? "who" : NULL, name_roller (throw),
               NULL);

  if (target != NULL)
    ur_encounter_deal_damage (move, target, effect);
  else if (effect > 0 && !ur_is_campaign (move->root)
           && ur_record_get_int (move->draft, "foe") != UR_NO_CHOICE)
    strike_unseated (move, effect);

  if (target != NULL && ur_encounter_is_out (target)
      && ur_aim_get_target (move->draft, move->actor) == target)
    ur_record_set_target (move->draft, NULL);
}

static void
sacrifice (UrMove *move, UrRecord *hero, UrRecord *throw, gboolean take_twist)
{
  UrRecord *victim = ur_record_get_target (throw);
  UrRecord *incoming = victim != NULL ? ur_encounter_find_incoming (victim) : NULL;
  UrEncounterTable table = ur_encounter_sacrifice_twist (ur_encounter_effect (throw));

  ur_move_log (move, hero, "sacrifice", "other", ur_public_title (victim), NULL);

  if (take_twist)
    ur_record_add_to (throw, ur_encounter_twists[table].id, 1);
  else
    defend (move, hero, throw);
  if (take_twist && table == UR_ENCOUNTER_MINOR)
    ur_encounter_deal_damage (move, hero, 1);
  if (incoming == NULL)
    return;

  ur_record_set_int (incoming, "applied", TRUE);
  if (!take_twist)
    {
      ur_record_set_target (incoming, hero);
      attack (move, incoming, hero);
    }

  ur_encounter_sweep_on (incoming, victim);
}

/* A Boost or a Defend that named nobody is the roller's own. One whose target has left is nobody's. */
static UrRecord *
get_recipient (UrRecord *throw)
{
  gboolean own = *ur_record_get_text (throw, "target") == '\0'
                 && ur_encounter_traits[ur_record_get_int (throw, "action")].aim != UR_AIM_FOE;

  return own ? get_roller (throw) : ur_record_get_target (throw);
}

/* For the actions that the Environment has too. */
void
ur_encounter_apply_throw (UrMove *move, UrRecord *throw)
{
  UrRecord *recipient = get_recipient (throw);
  UrEncounterAction action = ur_record_get_int (throw, "action");
  int effect = ur_encounter_effect (throw);
  int sign = ur_encounter_traits[action].sign;
  int mod = sign * ur_encounter_mod_size (ur_encounter_band (effect));

  ur_record_set_int (throw, "applied", TRUE);

  if (action == UR_ENCOUNTER_ATTACK)
    attack (move, throw, recipient);
  else if (recipient == NULL || (sign != 0 && mod == 0))
    ur_move_log (move, get_roller (throw), "no-effect", "effect", UR_DIGITS (effect),
                 get_roller (throw) == NULL ? "who" : NULL, name_roller (throw), NULL);
  else if (sign != 0)
    give_mod (move, recipient, throw, mod);
  else
    defend (move, recipient, throw);
}

/* A Heroic Sacrifice has a choice to make, so the Attack that it answers cannot apply it. */
void
ur_encounter_check_sacrifice (UrMove *move, UrRecord *throw)
{
  UrRecord *victim = throw != NULL && ur_record_get_int (throw, "action") == UR_ENCOUNTER_ATTACK
                         ? ur_record_get_target (throw)
                         : NULL;

  UR_FOREACH_OF (UrRecord, hero, ur_party_of (move->root))
    {
      UrRecord *answer = ur_encounter_get_waiting (hero);

      if (victim != NULL && answer != NULL && ur_record_get_int (answer, "action") == UR_ENCOUNTER_SACRIFICE
          && ur_record_get_target (answer) == victim)
        ur_move_refuse (move, _("The roll of %s still waits. Apply it or discard it first."),
                        ur_game_get_title (hero));
    }
}

static void
check_apply (UrMove *move)
{
  UrRecord *throw = ur_encounter_need_waiting (move, move->subject);
  UrEncounterAction action;

  if (throw == NULL)
    return;

  action = ur_record_get_int (throw, "action");
  if (ur_encounter_is_hostile (throw) || action == UR_ENCOUNTER_RIVAL_AUDIENCE)
    ur_move_keep_for_guide (move);
  if (ur_record_get_int (move->arguments, "twist") && action != UR_ENCOUNTER_SACRIFICE)
    ur_move_refuse (move, _("Only a Heroic Sacrifice offers a twist instead"));
  if (ur_encounter_traits[action].sign != 0 && get_recipient (throw) != NULL)
    ur_move_need_room (move, get_recipient (throw), "mods");

  ur_encounter_check_sacrifice (move, throw);
}

static gboolean
has_limit_break (UrRecord *root)
{
  UR_FOREACH_OF (UrRecord, hero, ur_party_of (root))
    if (ur_record_get_int (hero, "limit-breaks") > 0 && !ur_record_get_int (hero, "absent"))
      return TRUE;

  return FALSE;
}

static void
apply (UrMove *move)
{
  UrRecord *throw = ur_encounter_get_waiting (move->subject);
  UrEncounterAction action = ur_record_get_int (throw, "action");

  ur_record_set_int (throw, "applied", TRUE);

  if (action == UR_ENCOUNTER_OVERCOME)
    overcome (move, move->subject, throw, ur_encounter_effect (throw));
  else if (action == UR_ENCOUNTER_SACRIFICE)
    sacrifice (move, move->subject, throw, ur_record_get_int (move->arguments, "twist"));
  else if (ur_encounter_traits[action].audience)
    ur_encounter_score_audience (move, throw);
  else
    ur_encounter_apply_throw (move, throw);

  if (!move->spent && ur_move_has_typed_dice (move) && has_limit_break (move->root))
    ur_move_refuse (move, _("This takes no dice. If that is a Limit Break die, press whose it is."));

  ur_encounter_hand_back (move, move->subject);
}

/* clang-format off */
const UrAction ur_encounter_apply = { "encounter.apply", N_("Apply"), UR_WHO_OWNER, "character", .check = check_apply, .run = apply,
                                      UR_ARGUMENTS (UR_FLAG ("twist", NULL)) };
/* clang-format on */

/* Once a reaction and its twist are over, the dice go back to the Attack that waits, or else to the turn. */
void
ur_encounter_hand_back (UrMove *move, UrRecord *hero)
{
  UrRecord *throw = ur_record_get_child (hero, "throw");
  UrRecord *incoming = ur_encounter_find_incoming (hero);
  UrRecord *next = incoming != NULL ? get_roller (incoming) : ur_turns_get_holder (move->root);

  if (hero != move->actor || throw == NULL || !ur_record_get_int (throw, "applied")
      || !ur_encounter_traits[ur_record_get_int (throw, "action")].reaction || ur_encounter_owes_twist (hero))
    return;

  move->actor = next != NULL && move->player == NULL ? next : hero;
  ur_draft_reset (move->draft, move->actor);
}

/* Refuses if it returns NULL. */
UrRecord *
ur_encounter_need_waiting (UrMove *move, UrRecord *roller)
{
  if (ur_encounter_get_waiting (roller) == NULL)
    ur_move_refuse (move, _("%s has no roll that waits"), ur_game_get_title (roller));

  return ur_encounter_get_waiting (roller);
}
