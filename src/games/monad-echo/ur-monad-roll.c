/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making a Check, and calling for one. */

#include "ur-monad.h"

/* Gifts that can each be paid for may still cost too much together. */
static void
need_gifts (UrMove *move)
{
  int increments = 0;
  int soma = 0;

  UR_FOREACH_OF (UrRecord, gift, ur_monad_list_picked_gifts (move->draft, move->actor))
    {
      ur_monad_need_gift (move, gift, ur_monad_get_kind (move->draft, move->actor));
      soma += ur_monad_gift_expense (gift, "soma");
      increments += ur_monad_gift_expense (gift, "increment") > 0;
    }

  if (soma > ur_monad_soma (move->actor))
    ur_move_refuse (move, _("There is not enough Soma"));
  if (increments > 1)
    ur_move_refuse (move, _("An Increment pays for only one Gift"));
}

static void
check_roll (UrMove *move)
{
  UrRecord *victim = ur_monad_get_victim (move->actor);
  int attributes = ur_monad_count_attributes (move->actor);

  if (ur_record_get_int (move->actor, "npc"))
    ur_move_refuse (move, _("Whoever they act against makes a Defense Check."));
  if (ur_monad_is_down (move->actor))
    ur_move_refuse (move, _("%s has taken their last Wound, and cannot act"),
                    ur_game_get_title (move->actor));
  if (victim != NULL)
    ur_move_refuse (move,
                    move->player != NULL
                        ? _("The Guide has yet to deal the Wound to %s")
                        : _("The last Check may still wound %s. Give the Wound first, or choose No Wound."),
                    ur_public_title (victim));
  if (ur_monad_owes_blow (move->actor)
      && ur_record_get_target (ur_record_get_child (move->actor, "result")) != NULL)
    ur_move_refuse (move, _("%s has yet to take the last blow"), ur_game_get_title (move->actor));
  if (attributes > 0
      && MAX (ur_record_get_int (move->draft, "attribute"), ur_record_get_int (move->draft, "resisted"))
             >= attributes)
    ur_move_refuse (move, _("This game has no such Attribute"));

  need_gifts (move);
  if (ur_monad_aim (move->draft, move->actor) == UR_AIM_ALLY && ur_monad_count_wounds (move->actor) == 0)
    ur_aim_need_target (move);
}

static UrMonadOutcome
throw_dice (UrMove *move, const UrMonadCheck *check)
{
  int faces[UR_MAX_DICE] = { 0 };

  for (int i = 0; i < check->pool + ABS (check->edge); i++)
    {
      gboolean is_edge = i >= check->pool;
      gboolean hit = (faces[i] = ur_move_roll (move, 6)) > (is_edge && check->edge < 0 ? 2 : 1);

      if (hit)
        ur_move_mark_die (move, 0, is_edge ? UR_DIE_RINGING : UR_DIE_HIT);
      else
        ur_move_mark_die (move, 0, is_edge && check->edge > 0 ? UR_DIE_MISS : UR_DIE_BAD);
    }

  move->spent = TRUE;
  return ur_monad_judge (check, faces);
}

/* A Cost or an Increment is still owed after the next Check. */
static void
keep_unsettled (UrRecord *character)
{
  UrRecord *last = ur_record_get_child (character, "result");

  if (ur_monad_is_unsettled (last) && ur_record_has_room (character, "unsettled"))
    ur_record_set_int (ur_record_add (character, "unsettled"), "outcome",
                       ur_record_get_int (last, "outcome"));
}

/* Notes what the Check leaves to be settled. */
static void
make_result (UrMove *move, UrMonadOutcome outcome)
{
  UrRecord *threat = ur_monad_get_threat (move->draft, move->actor);
  UrRecord *opponent = ur_monad_get_opponent (move->draft, move->actor);
  UrMonadCheckKind kind = ur_monad_get_kind (move->draft, move->actor);
  UrRecord *result = ur_record_renew (move->actor, "result");
  const char *blow = outcome != UR_MONAD_FAILURE ? "wounds" : "withheld";

  g_object_set (result, "outcome", outcome, "check", kind, NULL);
  ur_record_set_target (result, opponent);

  if (kind == UR_MONAD_POSITION && opponent != NULL)
    {
      ur_record_set_int (result, blow, 1);
      UR_FOREACH_OF (UrRecord, gift, ur_monad_list_gifts_in_play (move->draft, move->actor))
        ur_record_add_to (result, blow, ur_monad_gift_strength (gift, "inflict-wound"));
    }

  if (outcome != UR_MONAD_FAILURE)
    return;

  /* A Threat with a clock does its Damage when that is full. */
  if (threat != NULL && ur_record_get_int (threat, "effect") == UR_MONAD_DAMAGE
      && ur_record_get_int (threat, "clock") == 0)
    ur_record_add_to (result, "harm", 1);

  UR_FOREACH_OF (UrRecord, gift, ur_monad_list_opposing_gifts (move->draft, move->actor))
    {
      ur_record_add_to (result, "harm", ur_monad_gift_strength (gift, "inflict-wound"));
      ur_record_add_to (result, "poisoned", ur_monad_gift_has (gift, "poison"));
    }
}

static void
log_check (UrMove *move, const UrMonadCheck *check, UrMonadOutcome outcome, UrRecord *patient)
{
  UrRecord *threat = ur_monad_get_threat (move->draft, move->actor);
  UrRecord *invoked = ur_monad_get_invoked (move->draft, move->actor);

  /* clang-format off */
  ur_move_log (move, move->actor, "check",
               "check", ur_monad_checks[ur_monad_get_kind (move->draft, move->actor)].id,
               "outcome", ur_monad_outcomes[outcome].id,
               "base", UR_DIGITS (check->base), "soma", UR_DIGITS (check->soma),
               "opposition", UR_DIGITS (check->opposition),
               "other", ur_public_title (ur_monad_get_opponent (move->draft, move->actor)),
               "threat", threat != NULL ? ur_game_get_title (threat) : "",
               "patient", ur_public_title (patient),
               "descriptor", invoked != NULL ? ur_record_get_text (invoked, "name") : "",
               NULL);
  /* clang-format on */
}

/* Uses up what @character held for the next Check of this kind. */
static void
spend_carried (UrRecord *character, UrMonadCheckKind kind)
{
  g_object_set (character, "advantages", 0, "drawbacks", 0, "support", 0, "situation", 0, NULL);
  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    if (!ur_record_has_id (gift, "costs", kind == UR_MONAD_POSITION ? "defense-only" : "position-only"))
      ur_record_set_int (gift, "ready", FALSE);
}

static void
spend_picks (UrMove *move, int soma)
{
  UrRecord *invoked = ur_monad_get_invoked (move->draft, move->actor);
  UrRecord *gear = ur_monad_get_gear (move->draft, move->actor);

  if (ur_record_get_int (move->draft, "specialize") && ur_monad_may_specialize (invoked))
    ur_record_set_int (invoked, "used", TRUE);
  if (gear != NULL)
    ur_record_set_int (gear, "used", TRUE);

  ur_record_add_to (move->actor, "soma-spent", soma);
}

/* A Position Check is the Character's turn. A Defense Check is their attacker's, if the NPCs are next. */
static void
take_turn (UrMove *move, UrMonadCheckKind kind, UrRecord *npc)
{
  if (kind == UR_MONAD_POSITION)
    {
      ur_record_set_int (move->actor, "attribute", ur_record_get_int (move->draft, "attribute"));
      ur_record_set_target (move->actor, npc);
      ur_monad_finish_turn (move->actor);
    }
  else if (npc != NULL
           && (npc == ur_monad_get_attacker (move->actor)
               || (ur_monad_is_waiting (npc) && ur_record_get_int (ur_scene_for (npc), "npcs-next"))))
    {
      ur_monad_finish_turn (npc);
    }

  ur_record_set_text (move->actor, "attacker", "");
}

static void
roll (UrMove *move)
{
  UrRecord *character = move->actor;
  UrMonadCheck check = ur_monad_plan (move->draft, character);
  UrMonadCheckKind kind = ur_monad_get_kind (move->draft, character);
  UrRecord *opponent = ur_monad_get_opponent (move->draft, character);
  UrRecord *npc = opponent != NULL && ur_record_get_int (opponent, "npc") ? opponent : NULL;
  gboolean tends = ur_monad_aim (move->draft, character) == UR_AIM_ALLY;
  UrRecord *patient = tends ? ur_aim_get_target (move->draft, character) : NULL;
  g_autoptr (GPtrArray) picked = ur_monad_list_picked_gifts (move->draft, character);
  g_autoptr (GPtrArray) working = ur_monad_list_gifts_in_play (move->draft, character);
  UrMonadOutcome outcome = throw_dice (move, &check);

  if (tends && patient == NULL)
    patient = character;

  UR_FOREACH (UrRecord, gift, picked)
    ur_log (character, "gift", "what", ur_game_get_title (gift), "with-check", "true", NULL);

  log_check (move, &check, outcome, patient);
  keep_unsettled (character);
  make_result (move, outcome);
  spend_picks (move, check.soma);

  /* What was carried is spent first, so a Drawback that a Gift costs goes to the next Check. */
  spend_carried (character, kind);
  if (npc != NULL)
    spend_carried (npc, kind);

  take_turn (move, kind, npc);

  UR_FOREACH (UrRecord, gift, picked)
    {
      if (g_ptr_array_find (working, gift, NULL) && !(tends && outcome == UR_MONAD_FAILURE))
        ur_monad_apply_gift (gift, patient != NULL ? patient : character);
      if (opponent != NULL)
        ur_monad_owe_wounds (character, opponent, ur_monad_gift_strength (gift, "direct-wound"));
      ur_monad_pay_for_gift (gift);
    }
}

static void
check_attack (UrMove *move)
{
  UrRecord *victim = ur_move_find_recipient (move);

  if (victim == NULL || ur_record_get_int (victim, "npc") || !ur_record_get_int (move->subject, "npc"))
    ur_move_refuse (move, _("An NPC attacks a Character"));
  else if (ur_record_get_int (move->subject, "hidden"))
    ur_move_refuse (move, _("Reveal %s first"), ur_game_get_title (move->subject));
  else if (ur_monad_is_down (move->subject) || ur_monad_is_down (victim))
    ur_move_refuse (move, _("Whoever is down cannot act"));
  else if (ur_monad_get_attacker (victim) != NULL)
    ur_move_refuse (move, _("%s has yet to take the last blow"), ur_game_get_title (victim));
}

/* The Narrator never rolls, so the dice go to whoever must defend. */
static void
attack (UrMove *move)
{
  UrRecord *victim = ur_move_find_recipient (move);

  ur_record_set_text (victim, "attacker", ur_record_get_text (move->subject, "id"));
  ur_record_set_target (move->subject, victim);
  ur_log (move->subject, "attack", "other", ur_game_get_title (victim), NULL);
  ur_draft_reset (move->draft, victim);
}

static void
check_mix (UrMove *move)
{
  if (move->actor == NULL || ur_record_get_int (move->arguments, "soma") > ur_monad_soma (move->actor))
    ur_move_refuse (move, _("There is not enough Soma"));
  else if (ur_record_get_int (move->arguments, "soma") > ur_monad_spendable_soma (move->draft, move->actor))
    ur_move_refuse (move, _("Soma needs a Descriptor, and the Gifts in use are paid first"));
}

static void
mix (UrMove *move)
{
  ur_record_set_int (move->draft, "soma", ur_record_get_int (move->arguments, "soma"));
  ur_record_set_int (move->draft, "pool", ur_record_get_int (move->arguments, "pool"));
}

/* A Gift that cannot be used cannot be picked. A player spends Effect Tokens, and no others. */
void
ur_monad_check_set (UrMove *move, const UrField *field, const char *value)
{
  if (g_str_equal (field->name, "tokens")
      && (!ur_record_has_id (move->subject, "effects", "effect-token")
          || g_ascii_strtoll (value, NULL, 10) > ur_record_get_int (move->subject, "tokens")))
    ur_move_keep_for_guide (move);

  if (g_str_equal (UR_RECORD_GET_CLASS (move->subject)->element, "passing-descriptor")
      && ur_record_get_int (move->subject, "negative"))
    ur_move_keep_for_guide (move);

  if (move->subject != move->draft || move->actor == NULL)
    return;

  if (g_str_equal (field->name, "threat") && *value != '\0'
      && ur_monad_get_opponent (move->draft, move->actor) != NULL)
    ur_move_refuse (move, _("A Check has a target or a Threat, and not both"));

  if (g_str_equal (field->name, "gifts"))
    {
      UR_FOREACH_WORD (handle, value)
        {
          UrRecord *gift = ur_record_find_item (move->actor, "gifts", handle);

          if (gift != NULL && !ur_record_has_pick (move->draft, "gifts", gift))
            ur_monad_need_gift (move, gift, ur_monad_get_kind (move->draft, move->actor));
        }
    }
}

/* clang-format off */
const UrAction ur_monad_action_roll     = { "roll",           N_("Check"), UR_WHO_OWNER, "character", .check = check_roll, .run = roll, .drafted = TRUE };
const UrAction ur_monad_action_mix      = { "monad.mix",      N_("Soma and Dice"), UR_WHO_OWNER, .check = check_mix, .run = mix, .sets_up = TRUE,
                                            UR_ARGUMENTS (UR_NUMBER ("soma", NULL, 0, 40), UR_NUMBER ("pool", NULL, 0, UR_MONAD_MAX_POOL)) };
const UrAction ur_monad_action_attack   = { "monad.attack",   N_("Attack"), .subject = "character", .check = check_attack, .run = attack,
                                            UR_ARGUMENTS (UR_REFERENCE ("for", NULL)) };
/* clang-format on */
