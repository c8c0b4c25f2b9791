/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a Monad Echo table shows round the bar. */

#include "ur-monad.h"

static void
describe_scene (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *scene = ur_scene_for (character);
  int exchange = ur_record_get_int (scene, "exchange");
  UrPanel *menu;

  if (exchange > 0)
    {
      ur_panel_add_label (panel, UR_TONE_HEADING, _("Exchange %d"), exchange);
      ur_panel_add_label (panel, UR_TONE_CAUTION,
                          ur_record_get_int (scene, "npcs-next") ? _("The NPCs are next")
                                                                 : _("The Characters are next"));
      if (!ur_board_is_guides (board))
        ur_panel_add_button (panel, &ur_monad_action_pass, character);
      else
        ur_panel_add_action (panel, &ur_monad_action_next, NULL, _("%s Has Acted"),
                             ur_game_get_title (ur_monad_find_next (character)))
            ->key = "n alt+n";
    }

  menu = ur_panel_add_menu (panel, _("New Exchange"))->inner;
  ur_panel_add_action (menu, &ur_monad_action_exchange, NULL, _("Characters First"))->key = exchange == 0
                                                                                                 ? "n alt+n"
                                                                                                 : NULL;
  ur_panel_offer (menu, &ur_monad_action_exchange, NULL, "npcs-first", TRUE, _("NPCs First"));

  ur_panel_add_button (panel, &ur_monad_action_end, NULL);
  menu = ur_panel_add_menu (panel, _("Interlude"))->inner;
  ur_control_hint (ur_panel_offer (menu, &ur_monad_action_end, NULL, "span", UR_MONAD_INTERLUDE,
                                   _(ur_monad_spans[UR_MONAD_INTERLUDE].label)),
                   _("Marks become XP, and Soma, Wounds and Gifts come back"));
  ur_control_hint (ur_panel_offer (menu, &ur_monad_action_end, NULL, "span", UR_MONAD_SCENARIO,
                                   _(ur_monad_spans[UR_MONAD_SCENARIO].label)),
                   _("Every Gift can be used again"));
  ur_panel_break (menu);
  ur_panel_add_field (menu, ur_board_get_draft (board), "reward");
  ur_panel_offer (menu, &ur_monad_action_reward, NULL, "xp",
                  ur_record_get_int (ur_board_get_draft (board), "reward"), _(ur_monad_action_reward.label));
}

static void
describe_side (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_monad_add_threats (panel, board, ur_scene_for (character));
}

static double
get_harm (UrRecord *character)
{
  return (double) ur_monad_count_wounds (character) / MAX (ur_monad_wound_slots (character), 1);
}

static const UrAction *const actions[] = {
  &ur_monad_action_roll_strength, &ur_monad_action_roll,
  &ur_monad_action_mix,           &ur_monad_action_use_gift,
  &ur_monad_action_settle,        &ur_monad_action_inflict,
  &ur_monad_action_spare,         &ur_monad_action_wounds,
  &ur_monad_action_heal,          &ur_monad_action_tick,
  &ur_monad_action_exchange,      &ur_monad_action_pass,
  &ur_monad_action_next,          &ur_monad_action_end,
  &ur_monad_action_advance,       &ur_monad_action_profile,
  &ur_monad_action_take_step,     &ur_monad_action_attack,
  &ur_monad_action_shield,        &ur_monad_action_eliminate,
  &ur_monad_action_spend_token,   &ur_monad_action_give_gift,
  &ur_monad_action_face,          &ur_monad_action_trigger,
  &ur_monad_action_reward,        NULL,
};

/* What the rules do at the end of a Scene is left to the Guide, since Wounds would mend if it were done
 * twice. */
static void
stop_exchanges (UrMove *move)
{
  ur_record_set_int (ur_scene_for (move->root), "exchange", 0);
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (move->root))
    ur_record_set_int (character, "acted", FALSE);
}

static gboolean
may_act (UrRecord *character)
{
  UrRecord *scene = ur_scene_for (character);

  return ur_record_get_int (scene, "exchange") > 0 && !ur_record_get_int (scene, "npcs-next")
         && ur_monad_is_waiting (character);
}

static gboolean
is_attacked (UrRecord *character)
{
  return ur_monad_get_attacker (character) != NULL;
}

const UrPlay ur_monad_play = {
  .draft_type = ur_monad_draft_get_type,
  .actions = actions,
  .minion = "opposition wound-slots standing",
  .card = ur_monad_describe_card,
  .bar = ur_monad_describe_bar,
  .glimpse = ur_monad_describe_glimpse,
  .scene = describe_scene,
  .side = describe_side,
  .result = ur_monad_describe_results,
  .summary = ur_monad_describe_summary,
  .stats = ur_monad_describe_stats,
  .strengths = ur_monad_describe_strengths,
  .traits = ur_monad_describe_traits,
  .form = ur_monad_describe_form,
  .steps = ur_monad_steps,
  .may_act = may_act,
  .is_attacked = is_attacked,
  .is_out = ur_monad_is_down,
  .get_harm = get_harm,
  .stop_scene = stop_exchanges,
  .recall = ur_monad_recall,
  .aim = ur_monad_aim,
  .check_set = ur_monad_check_set,
};
