/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks and Gifts as cards, with what each still owes. */

#include "ur-monad.h"

/* A Check is a roll even without dice. The Gifts that went into it come just before it. */
static int
tell_check (UrControl *result, const UrEntry *entry)
{
  int outcome = ur_choices_find (ur_monad_outcomes, ur_entry_get_text (entry, "outcome"));
  const char *who = ur_entry_get_text (entry, "who");
  const UrEntry *gift = entry;
  int told = 1;

  result->dice = ur_entry_list_dice (entry);
  if (outcome == UR_NO_CHOICE)
    return told;

  if (*ur_entry_get_text (entry, "patient") != '\0')
    ur_control_set_label (result, _("%s tends %s"), who, ur_entry_get_text (entry, "patient"));
  else if (*ur_entry_get_text (entry, "threat") != '\0')
    ur_control_set_label (result, _("%s against %s"), who, ur_entry_get_text (entry, "threat"));

  result->bonus = g_strdup_printf (result->dice->len > 0 ? "%+d" : "%d",
                                   ur_entry_get_int (entry, "base") + ur_entry_get_int (entry, "soma"));
  result->against_bonus = g_strdup (ur_entry_get_text (entry, "opposition"));

  ur_panel_add_label (result->inner, ur_monad_outcome_tones[outcome], "%s",
                      _(ur_monad_outcomes[outcome].label));
  ur_panel_add_label (result->inner, UR_TONE_DIM, "%s",
                      ur_choices_get_label (ur_monad_checks,
                                            ur_choices_find (ur_monad_checks,
                                                             ur_entry_get_text (entry, "check"))));

  for (; (gift = ur_entry_get_previous (gift)) != NULL && ur_entry_get_flag (gift, "with-check"); told++)
    {
      g_autofree char *name = ur_text_shorten (ur_entry_get_text (gift, "what"), UR_MONAD_SHORT_NAME);

      ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, "%s", name);
    }

  return told;
}

static int
tell (UrControl *result, const UrEntry *entry)
{
  if (ur_entry_is (entry, "check"))
    return tell_check (result, entry);
  if (!ur_entry_is_among (entry, " attack gift misfire rescued clock-full triggered "))
    return 0;

  result->dice = ur_entry_list_dice (entry);
  return 1;
}

static UrControl *
offer_inflict (UrPanel *panel, UrRecord *character)
{
  int count = ur_record_get_int (ur_record_get_child (character, "result"), "wounds");
  const char *name = ur_game_get_title (ur_monad_get_victim (character));

  return count == 1 ? ur_panel_add_action (panel, &ur_monad_action_inflict, character, _("Wound %s"), name)
                    : ur_panel_add_action (panel, &ur_monad_action_inflict, character, _("Wound %s ×%d"),
                                           name, count);
}

static UrControl *
offer_sequel (UrPanel *panel, UrRecord *result, UrMonadSequel sequel)
{
  UrRecord *character = ur_record_get_parent (result);
  int harm = ur_record_get_int (result, "harm");
  UrControl *button = ur_panel_offer (panel, &ur_monad_action_settle, character, "with", sequel,
                                      _(ur_monad_sequels[sequel].label));

  if (result == ur_monad_get_earlier (character))
    ur_control_with (button, "earlier", TRUE);
  if (sequel == UR_MONAD_TAKE_WOUND && harm != 1)
    ur_control_set_label (button, ngettext ("Suffer %d Wound", "Suffer %d Wounds", harm), harm);

  return button;
}

/* Makes the usual answer to what @character owes the main button. Returns FALSE if there is none. */
gboolean
ur_monad_add_next_step (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *result = ur_record_get_child (character, "result");
  UrRecord *open = ur_monad_is_unsettled (result) ? result : ur_monad_get_earlier (character);
  UrControl *button;

  if (ur_monad_get_victim (character) != NULL && ur_board_is_guides (board))
    button = offer_inflict (panel, character);
  else if (ur_monad_owes_blow (character))
    button = offer_sequel (panel, result, UR_MONAD_TAKE_WOUND);
  else if (ur_monad_may_follow (open, UR_MONAD_TAKE_DRAWBACK))
    button = offer_sequel (panel, open, UR_MONAD_TAKE_DRAWBACK);
  else if (ur_monad_may_follow (open, UR_MONAD_TAKE_ADVANTAGE))
    button = offer_sequel (panel, open, UR_MONAD_TAKE_ADVANTAGE);
  else
    return FALSE;

  ur_control_make_primary (button, NULL)->follows = TRUE;
  return TRUE;
}

static void
add_shields (UrPanel *panel, UrRecord *character)
{
  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    if (ur_monad_gift_count_allies (gift) > 0)
      {
        g_autofree char *name = ur_text_shorten (ur_game_get_title (gift), UR_MONAD_SHORT_NAME);

        /* Translators: %s is an Ally, and what they take is a Wound */
        ur_panel_add_action (panel, &ur_monad_action_shield, gift, _("%s Takes It"), name);
      }
}

/* Those of @owner that can still change @result. */
static void
add_late_gifts (UrPanel *panel, UrBoard *board, UrRecord *owner, UrRecord *result)
{
  UR_FOREACH (UrRecord, gift, ur_record_get_list (owner, "gifts"))
    if (ur_monad_gift_find_result (gift) == result && ur_monad_gift_forbids (gift, UR_NO_CHOICE) == NULL)
      ur_monad_add_gift_use (panel, board, gift);
}

static void
add_allies (UrPanel *panel, UrRecord *result)
{
  UrRecord *character = ur_record_get_parent (result);
  UrPanel *menu = ur_panel_add_menu (panel, _("For an Ally"))->inner;

  UR_FOREACH_OF (UrRecord, ally, ur_party_of (ur_record_get_root (character)))
    if (ally != character)
      ur_monad_address (ur_control_set_label (offer_sequel (menu, result, UR_MONAD_TAKE_ADVANTAGE),
                                              _("Advantage for %s"), ur_game_get_title (ally)),
                        ally);
}

static void
add_story (UrPanel *panel, UrRecord *result)
{
  UrMonadOutcome outcome = ur_record_get_int (result, "outcome");
  UrPanel *menu = outcome != UR_MONAD_FAILURE ? ur_panel_add_menu (panel, _("In the Story"))->inner : panel;

  for (int i = 0; outcome != UR_MONAD_FAILURE && ur_monad_twists[i].id != NULL; i++)
    if ((i < UR_MONAD_N_STORY_COSTS) == (outcome == UR_MONAD_COST))
      ur_control_with (ur_control_set_label (offer_sequel (menu, result, UR_MONAD_IN_THE_STORY), "%s",
                                             _(ur_monad_twists[i].label)),
                       "twist", i);

  offer_sequel (menu, result, UR_MONAD_IN_THE_STORY);
}

static void
add_answers (UrPanel *panel, UrRecord *result)
{
  for (UrMonadSequel sequel = 0; sequel < UR_MONAD_IN_THE_STORY; sequel++)
    if (ur_monad_may_follow (result, sequel))
      offer_sequel (panel, result, sequel)->tone = sequel == UR_MONAD_TAKE_ADVANTAGE ? UR_TONE_GOOD
                                                                                     : UR_TONE_CAUTION;

  if (ur_monad_may_follow (result, UR_MONAD_TAKE_ADVANTAGE))
    add_allies (panel, result);

  add_story (panel, result);
}

static void
add_earlier (UrPanel *panel, UrRecord *result)
{
  ur_panel_break (panel);
  /* Translators: %s is "Cost" or "Increment" */
  ur_panel_add_label (panel, UR_TONE_DIM, _("From an earlier Check: %s"),
                      ur_record_get_choice_label (result, "outcome"));
  ur_panel_break (panel);
  add_answers (panel, result);
}

static gboolean
is_players_own (UrBoard *board, UrRecord *character)
{
  return ur_board_get_viewer (board) == UR_VIEWER_PLAYER && character == ur_board_get_actor (board);
}

static void
add_sequels (UrPanel *panel, UrBoard *board, UrRecord *character, UrRecord *result)
{
  UrRecord *victim = ur_monad_get_victim (character);

  if (victim != NULL)
    {
      ur_panel_break (panel);
      if (is_players_own (board, character))
        ur_panel_add_label (panel, UR_TONE_DIM, _("The Guide deals the Wound to %s."),
                            ur_game_get_title (victim));

      offer_inflict (panel, character)->tone = UR_TONE_BAD;
      add_shields (panel, victim);
      if (is_players_own (board, character))
        ur_panel_add_action (panel, &ur_monad_action_spare, character, _("Spare %s"),
                             ur_game_get_title (victim));
      else
        ur_panel_add_button (panel, &ur_monad_action_spare, character);
    }

  if (ur_monad_may_follow (result, UR_MONAD_IN_THE_STORY))
    {
      ur_panel_break (panel);
      add_answers (panel, result);
      if (ur_monad_may_follow (result, UR_MONAD_TAKE_WOUND))
        add_shields (panel, character);
    }

  add_late_gifts (panel, board, character, result);
  if (ur_record_get_target (result) != NULL)
    add_late_gifts (panel, board, ur_record_get_target (result), result);
}

static void
add_further_targets (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrPanel *menu;

  ur_panel_add_paragraph (panel, UR_TONE_DIM, _("Another target: make a Check, or drop a one-Wound NPC."));
  menu = ur_panel_add_menu (panel, _("Eliminate"))->inner;
  UR_FOREACH_OF (UrRecord, npc, ur_board_list_cast (board))
    if (ur_record_get_int (npc, "npc") && !ur_board_is_out (board, npc))
      ur_monad_address (ur_panel_add_action (menu, &ur_monad_action_eliminate, character, _("Eliminate %s"),
                                             ur_game_get_title (npc)),
                        npc);
}

/* The newest card of an @attack on @character, or else of their own doing. Returns NULL if there is none. */
static UrControl *
find_card (UrPanel *panel, UrRecord *character, gboolean attack)
{
  UR_FOREACH (UrControl, control, panel)
    {
      if (control->entry == NULL || ur_entry_is (control->entry, "attack") != attack)
        continue;
      if (attack
              ? g_str_equal (control->against, ur_game_get_title (character))
              : g_str_equal (ur_entry_get_text (control->entry, "id"), ur_record_get_text (character, "id")))
        return control;
    }

  return NULL;
}

static UrControl *
prepend_card (UrPanel *panel, UrRecord *character)
{
  UrControl *card;

  ur_panel_break (panel);
  card = ur_panel_add (panel, UR_CONTROL_RESULT, "%s", ur_game_get_title (character));
  ur_control_name (card, "%s", ur_game_get_title (character));
  ur_panel_add_label (card->inner, UR_TONE_DIM, _("Still to be settled"));
  card->marked = 1;
  for (int i = 0; i < 2; i++)
    g_ptr_array_insert (panel, i, g_ptr_array_steal_index (panel, panel->len - 1));

  return card;
}

/* A failed Position Check owes nothing, though a Wound may follow. A player who can still rescue it must keep
 * its card. */
static gboolean
owes (UrBoard *board, UrRecord *character)
{
  UrRecord *result = ur_record_get_child (character, "result");

  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    if (!ur_board_is_guides (board) && ur_monad_gift_find_result (gift) != NULL
        && ur_monad_gift_forbids (gift, UR_NO_CHOICE) == NULL)
      return TRUE;

  return (ur_monad_get_victim (character) != NULL && !is_players_own (board, character))
         || ur_monad_owes_blow (character) || ur_monad_is_unsettled (result)
         || ur_monad_get_earlier (character) != NULL || ur_record_get_int (character, "targets") > 0;
}

static void
add_debts (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *result = ur_record_get_child (character, "result");
  g_autoptr (GPtrArray) steps = ur_panel_new ();
  UrControl *card = find_card (panel, character, FALSE);

  if (card == NULL && !owes (board, character) && ur_monad_get_victim (character) == NULL)
    return;
  if (card == NULL)
    card = prepend_card (panel, character);

  if (result != NULL)
    add_sequels (steps, board, character, result);
  if (ur_monad_get_earlier (character) != NULL)
    add_earlier (steps, ur_monad_get_earlier (character));
  if (ur_record_get_int (character, "targets") > 0)
    add_further_targets (steps, board, character);

  card->active = owes (board, character);
  ur_result_add_steps (card, steps);
}

/* It has a card of its own, so that no step of their last Check reads as an answer to it. */
static void
add_attack (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  g_autoptr (GPtrArray) steps = ur_panel_new ();
  UrControl *card = find_card (panel, character, TRUE);

  if (card == NULL)
    card = prepend_card (panel, character);

  ur_panel_break (steps);
  ur_panel_add_label (steps, UR_TONE_CAUTION, _("Must defend against %s"),
                      ur_game_get_title (ur_monad_get_attacker (character)))
      ->follows = is_players_own (board, character);
  card->active = TRUE;
  ur_result_add_steps (card, steps);
}

void
ur_monad_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_panel_add_results (panel, board, tell);
  UR_FOREACH_OF (UrRecord, other, ur_party_of (ur_board_get_view (board)))
    {
      if (ur_board_knows (board, other))
        add_debts (panel, board, other);
      if (ur_board_knows (board, other) && ur_monad_get_attacker (other) != NULL)
        add_attack (panel, board, other);
    }
}
