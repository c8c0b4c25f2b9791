/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Encounter’s table, as the shell knows it. */

#include "ur-encounter.h"

static void
begin_round (UrRecord *character)
{
  ur_record_set_int (character, "has-ducked", FALSE);
}

/* Dice that someone rolled out of turn, and at nobody, hold nothing up. */
static void
check_turn_end (UrMove *move)
{
  if (ur_encounter_get_waiting (ur_scene_for (move->root)) != NULL)
    ur_move_refuse (move, _("The last roll still waits. The Guide must apply it or discard it first."));

  UR_FOREACH_OF (UrRecord, character, ur_cast_of (move->root))
    {
      UrRecord *throw = ur_encounter_get_waiting (character);

      if (ur_record_get_int (character, "absent"))
        continue;

      if (throw != NULL && (ur_encounter_is_hostile (throw) || character == ur_turns_get_holder (move->root)))
        ur_move_refuse (move, _("The roll of %s still waits. Apply it or discard it first."),
                        ur_game_get_title (character));
      else if (throw == NULL && ur_encounter_owes_twist (character))
        ur_move_refuse (move, _("%s owes a twist"), ur_game_get_title (character));
    }
}

static void
stop_scene (UrMove *move)
{
  ur_encounter_end_scene.run (move);
}

static UrAim
get_aim (UrRecord *draft, UrRecord *actor)
{
  return ur_encounter_traits[ur_record_get_int (draft, "action")].aim;
}

static gboolean
can_duck (UrRecord *hero)
{
  return !ur_record_get_int (hero, "has-ducked") && ur_encounter_find_incoming (hero) != NULL;
}

/* It lasts until their reaction and its twist are over. */
static gboolean
is_attacked (UrRecord *hero)
{
  UrRecord *throw = ur_record_get_child (hero, "throw");

  return can_duck (hero)
         || (throw != NULL && ur_encounter_traits[ur_record_get_int (throw, "action")].reaction
             && (!ur_record_get_int (throw, "applied") || ur_encounter_owes_twist (hero)));
}

static gboolean
set_up_answer (UrRecord *draft, UrRecord *hero)
{
  ur_draft_reset (draft, hero);
  if (can_duck (hero))
    ur_record_set_int (draft, "action", UR_ENCOUNTER_HIT_THE_DECK);

  return TRUE;
}

/* A hero can react only to an Attack that they see coming. */
static void
describe_glimpse (UrPanel *panel, UrBoard *board, UrRecord *npc)
{
  UrRecord *throw = ur_encounter_get_waiting (npc);

  if (throw != NULL && ur_record_get_target (throw) != NULL)
    ur_panel_add_label (panel, UR_TONE_CAUTION, _("%s: %s"), ur_record_get_choice_label (throw, "action"),
                        ur_game_get_title (ur_record_get_target (throw)));
}

static void
describe_side (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_encounter_describe_awards (panel, board);
  UR_FOREACH (UrRecord, duel, ur_record_get_list (ur_scene_for (character), "duel"))
    ur_encounter_describe_duel (panel, board, duel);
  UR_FOREACH (UrRecord, song, ur_record_get_list (ur_scene_for (character), "song"))
    ur_encounter_describe_song (panel, board, song);
}

/* Takes out a target who is hidden, and of the GM's own lines all but the curses that a card shows. */
static void
conceal (UrRecord *view)
{
  guint64 curses = 0;

  UR_FOREACH_OF (UrRecord, character, ur_cast_of (view))
    {
      curses |= ur_encounter_curses_of (character);
      UR_FOREACH (UrRecord, throw, ur_record_get_list (character, "throw"))
        ur_record_set_target (throw, ur_record_get_target (throw));
    }

  UR_FOREACH_OF (UrRecord, line, ur_record_borrow_list (ur_rules_for (view), "lines"))
    if (ur_record_get_int (line, "table") != UR_ENCOUNTER_CURSES
        || !(curses & UR_BIT (ur_record_get_int (line, "number") - 1)))
      ur_record_remove (line);
}

/* An enemy has no Health, so the blows that it has survived count against the die sizes that it has left. */
static double
get_harm (UrRecord *character)
{
  int full = ur_record_get_int (character, "full");
  int saves = ur_record_get_int (character, "saves");

  return full > 0 ? 1 - (double) ur_encounter_health (character) / full
                  : (double) saves / (saves + ur_encounter_die (character) + 1);
}

/* clang-format off */
static const UrAction *const actions[] = {
  &ur_encounter_roll_strength,
  &ur_encounter_roll, &ur_encounter_apply, &ur_encounter_twist, &ur_encounter_waive, &ur_encounter_break_limit,
  &ur_encounter_shadow, &ur_encounter_learn, &ur_encounter_award, &ur_encounter_harm, &ur_encounter_heal,
  &ur_encounter_give_mod, &ur_encounter_mark, &ur_encounter_end_scene, &ur_encounter_start_duel,
  &ur_encounter_draw_word, &ur_encounter_finish_turn, &ur_encounter_end_duel,
  &ur_encounter_apply_twist, &ur_encounter_react, &ur_encounter_boon, &ur_encounter_invoke_name, &ur_encounter_end_arc,
  &ur_encounter_roll_environment, &ur_encounter_apply_environment, &ur_encounter_aim,
  &ur_encounter_start_song, &ur_encounter_finish_song, UR_TURN_ACTIONS, UR_ORDER_ACTIONS, NULL,
};
/* clang-format on */

static const UrTurnRules turns = { .environment = TRUE,
                                   .begin_round = begin_round,
                                   .check_end = check_turn_end };

const UrPlay ur_encounter_play = {
  .draft_type = ur_encounter_draft_get_type,
  .actions = actions,
  .minion = "die rank",
  .card = ur_encounter_describe_card,
  .bar = ur_encounter_describe_bar,
  .glimpse = describe_glimpse,
  .scene = ur_encounter_describe_scene,
  .side = describe_side,
  .result = ur_encounter_describe_results,
  .form = ur_encounter_describe_form,
  .summary = ur_encounter_describe_summary,
  .stats = ur_encounter_describe_stats,
  .strengths = ur_encounter_describe_strengths,
  .traits = ur_encounter_describe_traits,
  .turns = &turns,
  .is_out = ur_encounter_is_out,
  .get_harm = get_harm,
  .aim = get_aim,
  .check_set = ur_encounter_check_set,
  .stop_scene = stop_scene,
  .recall = ur_encounter_recall,
  .conceal = conceal,
  .is_attacked = is_attacked,
  .set_up_answer = set_up_answer,
};
