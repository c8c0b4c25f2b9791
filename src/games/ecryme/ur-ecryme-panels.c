/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene, the builder's summary, and how the parts of an Ecryme table fit together. */

#include "ur-ecryme.h"

static void
describe_scene (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  static const char *const periods[] = { [UR_ECRYME_SUPERFICIAL] = N_("A Day"),
                                         [UR_ECRYME_LIGHT] = N_("A Week"),
                                         [UR_ECRYME_SERIOUS] = N_("A Month"),
                                         [UR_ECRYME_MAJOR] = N_("A Year") };
  UrRecord *scene = ur_scene_for (character);
  int goal = ur_record_get_int (scene, "goal");
  int progress = ur_record_get_int (scene, "progress");
  UrPanel *menu;

  ur_panel_add_button (panel, &ur_ecryme_action_end_fight, NULL);
  menu = ur_panel_add_menu (panel, _("Time Passes"))->inner;
  ur_panel_add_button (menu, &ur_ecryme_action_pass_hour, NULL);
  for (int rank = 0; rank < UR_ECRYME_N_RANKS; rank++)
    ur_panel_offer (menu, &ur_ecryme_action_pass_time, NULL, "days", ur_ecryme_rank_rules[rank].days,
                    _(periods[rank]));

  if (!ur_is_campaign (ur_board_get_view (board)))
    ur_panel_add_button (panel, &ur_action_start_evening, NULL);

  ur_control_hint (ur_panel_add_field (panel, scene, "visibility"),
                   _("Makes every shot harder, usually by 2"))
      ->status = ur_record_get_int (scene, "visibility") > 0;
  ur_panel_add_field (panel, scene, "goal")->status = goal > 0;
  if (goal > 0)
    ur_panel_add_track (panel, _("Margins so far"), CLAMP (progress, 0, goal), goal, UR_INK_GREEN);
  if (goal > 0 || progress != 0)
    ur_panel_add_button (panel, &ur_ecryme_action_clear_goal, NULL);
}

static void
describe_summary (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  int budget = ur_record_get_int (ur_rules_for (character), "budget");
  int spent = ur_ecryme_points_spent (character);
  int traits = ur_ecryme_traits_total (character);

  ur_panel_break (panel);
  ur_panel_add_dial (panel, _("Points"), spent, spent, budget, spent > budget ? UR_INK_RED : UR_INK_BLUE);
  ur_panel_add_dial (panel, _("Traits"), traits, traits, 2, traits == 2 ? UR_INK_GREEN : UR_INK_RED);

  for (int skill = 0; ur_ecryme_skills[skill].id != NULL; skill++)
    {
      if (skill % UR_ECRYME_SKILLS_PER_GROUP == 0)
        ur_panel_begin_line (panel, _(ur_ecryme_groups[ur_ecryme_group (skill)].label));
      if (ur_record_get_int (character, ur_ecryme_skills[skill].id) > 0)
        ur_panel_add_label (panel, UR_TONE_PLAIN, "%s %d", _(ur_ecryme_skills[skill].label),
                            ur_record_get_int (character, ur_ecryme_skills[skill].id));
    }
}

static UrAim
get_aim (UrRecord *draft, UrRecord *actor)
{
  UrEcrymeMode mode = ur_record_get_int (draft, "mode");

  if (mode == UR_ECRYME_TREAT)
    return UR_AIM_ALLY;

  return mode == UR_ECRYME_OPPOSED || mode == UR_ECRYME_CONFRONT ? UR_AIM_FOE : UR_AIM_NOBODY;
}

/* Everyone acts at once in Ecryme, so a turn only takes the dice round the table. */
static void
next_turn (UrMove *move)
{
  g_autoptr (GPtrArray) cast = ur_cast_of (move->root);
  guint index;

  if (g_ptr_array_find (cast, move->actor, &index))
    ur_draft_reset (move->draft, cast->pdata[(index + 1) % cast->len]);
}

static const UrAction action_next = { "turn.next", N_("Next Turn"), .run = next_turn, .sets_up = TRUE };

static double
get_harm (UrRecord *character)
{
  double worst = 0;

  for (int impact = 0; impact < UR_ECRYME_N_IMPACTS; impact++)
    if (ur_ecryme_count_impacts (character, impact) > 0)
      worst = MAX (worst, (UR_ECRYME_RANK_OF (impact) + 1.0) / (UR_ECRYME_MAJOR + 1));

  return worst;
}

/* A quick NPC is a fair match for a new character. */
static void
start_draft (UrRecord *draft)
{
  g_object_set (ur_record_get_child (draft, "minion"), "fencing", 3, "brawling", 3, "shooting", 3,
                "quibbling", 2, "arms", ur_choices_find (ur_ecryme_weapons, "knife"), NULL);
}

static const UrAction *const actions[] = {
  &ur_ecryme_action_roll_strength,
  &ur_ecryme_action_roll,
  &ur_ecryme_action_transcend,
  &ur_ecryme_action_use_manoeuvre,
  &ur_ecryme_action_resolve_round,
  &ur_ecryme_action_end_fight,
  &ur_ecryme_action_clear_goal,
  &ur_ecryme_action_harm,
  &ur_ecryme_action_mark,
  &ur_ecryme_action_pass_time,
  &ur_ecryme_action_pass_hour,
  &ur_ecryme_action_pick_mode,
  &ur_ecryme_action_pick_skill,
  &ur_ecryme_action_answer,
  &ur_ecryme_action_oppose,
  &ur_ecryme_action_add_after_effect,
  &ur_ecryme_action_name_scar,
  &ur_ecryme_action_add_weapon,
  &action_next,
  NULL,
};

const UrPlay ur_ecryme_play = {
  .draft_type = ur_ecryme_draft_get_type,
  .actions = actions,
  .minion = "fencing brawling shooting quibbling arms armored",
  .card = ur_ecryme_describe_card,
  .glimpse = ur_ecryme_describe_glimpse,
  .result = ur_ecryme_describe_results,
  .form = ur_ecryme_describe_weapon_table,
  .bar = ur_ecryme_describe_bar,
  .scene = describe_scene,
  .summary = describe_summary,
  .stats = ur_ecryme_describe_stats,
  .strengths = ur_ecryme_describe_strengths,
  .traits = ur_ecryme_describe_traits,
  .steps = ur_ecryme_steps,
  .is_out = ur_ecryme_is_out,
  .get_harm = get_harm,
  .aim = get_aim,
  .start_draft = start_draft,
  .recall = ur_ecryme_recall,
  .stop_scene = ur_ecryme_stop_scene,
  .check_set = ur_ecryme_check_set,
  .is_attacked = ur_ecryme_is_attacked,
  .set_up_answer = ur_ecryme_set_up_answer,
};
