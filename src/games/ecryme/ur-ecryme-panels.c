/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an Ecryme table shows, and offers to do. */

#include "ur-ecryme.h"

#include <glib/gi18n.h>

/* The value of a tally's control: which tally it is, and to that the board adds the box. */
#define BOXES_PER_TALLY 4
#define TALLY_VALUE(kind, rank) (((kind) *4 + (rank)) * BOXES_PER_TALLY)

static void
toggle_impact (UrBoard *board, gpointer character, int value)
{
  UrEcrymeGroup kind = value / BOXES_PER_TALLY / 4;
  UrEcrymeRank rank = value / BOXES_PER_TALLY % 4;

  if (value % BOXES_PER_TALLY < ur_record_get_int (character, ur_ecryme_tally (kind, rank)))
    ur_ecryme_heal (board, character, kind, rank);
  else
    ur_ecryme_take_impact (board, character, kind, rank);
}

static void
add_impact (UrBoard *board, gpointer character, int value)
{
  ur_ecryme_take_impact (board, character, value / 4, value % 4);
}

static void
use_manoeuvre (UrBoard *board, gpointer manoeuvre, int unused)
{
  ur_record_set_int (manoeuvre, "used", TRUE);
  ur_board_log (board, ur_record_get_parent (manoeuvre), "manoeuvre", "what", ur_game_get_title (manoeuvre),
                NULL);
}

static void
clear_goal (UrBoard *board, gpointer scene, int unused)
{
  g_object_set (scene, "goal", 0, "progress", 0, NULL);
}

static void
add_tallies (UrPanel *panel, gpointer character)
{
  static const UrInk inks[] = { UR_INK_BLUE, UR_INK_YELLOW, UR_INK_ORANGE, UR_INK_RED };

  for (UrEcrymeGroup kind = 0; kind < UR_ECRYME_CEPHALY; kind++)
    {
      ur_panel_begin_line (panel, _(ur_ecryme_groups[kind].label));

      for (UrEcrymeRank rank = 0; rank < UR_ECRYME_OUT; rank++)
        {
          const char *tally = ur_ecryme_tally (kind, rank);
          UrControl *track = ur_panel_add_track (panel, ur_record_get_label (character, tally),
                                                 ur_record_get_int (character, tally), ur_ecryme_room (rank),
                                                 inks[rank]);

          ur_control_bind (track, character, NULL, toggle_impact, (int) TALLY_VALUE (kind, rank));
        }
    }
}

static void
add_harm_menu (UrPanel *panel, gpointer character)
{
  UrPanel *menu = ur_panel_add_menu (panel, _("Harm"));

  for (UrEcrymeGroup kind = 0; kind < UR_ECRYME_CEPHALY; kind++)
    {
      ur_panel_break (menu);
      ur_panel_add_label (menu, UR_TONE_HEADING, "%s", _(ur_ecryme_groups[kind].label));
      ur_panel_break (menu);
      for (UrEcrymeRank rank = 0; rank < UR_ECRYME_OUT; rank++)
        ur_panel_add_action (menu, add_impact, character, (int) (4 * kind + rank), "%s",
                             _(ur_ecryme_ranks[rank].label));
    }

  ur_panel_break (menu);
  ur_panel_add_flag (menu, character, "lost");
  ur_panel_add_flag (menu, character, "beaten");
  ur_panel_add_flag (menu, character, "out");
  ur_panel_add_field (menu, character, "carried");
}

static void
describe_card (UrPanel *panel, UrBoard *board, gpointer character)
{
  UrRecord *attitude = ur_record_get_child (character, "attitude");
  int penalty = ur_ecryme_penalty (character, UR_NO_CHOICE);

  add_tallies (panel, character);
  ur_panel_break (panel);
  add_harm_menu (panel, character);

  ur_panel_add_states (panel, UR_TONE_BAD, character, "out beaten lost");

  if (penalty > 0)
    ur_panel_add_label (panel, UR_TONE_CAUTION, _("Rolls −%d"), penalty);
  if (ur_record_get_int (character, "armored"))
    ur_panel_add_label (panel, UR_TONE_DIM, _("Armour"));
  if (ur_record_get_int (character, "carried") > 0)
    ur_panel_add_label (panel, UR_TONE_GOOD, _("Next attack +%d"), ur_record_get_int (character, "carried"));

  if (attitude != NULL)
    {
      UrEcrymeStance stance = ur_ecryme_stance (attitude, ur_record_get_int (attitude, "pair"));

      if (ur_record_get_int (attitude, "surprised"))
        ur_panel_add_label (panel, UR_TONE_GOOD, _("Defence %d"), stance.defence);
      else
        ur_panel_add_label (panel, UR_TONE_GOOD, _("Attack %d · Defence %d"), stance.attack, stance.defence);
    }
}

static void
add_skills (UrPanel *panel, UrBoard *board, gpointer character, const UrEcrymePlan *plan)
{
  UrPanel *others = NULL;

  ur_panel_break (panel);

  for (int skill = 0; ur_ecryme_skills[skill].id != NULL; skill++)
    if (ur_ecryme_skill (character, skill) > 0 || skill == plan->skill)
      ur_panel_add_option (panel, board->draft, "skill", skill, "%s %d", _(ur_ecryme_skills[skill].label),
                           ur_ecryme_skill (character, skill))
          ->active = skill == plan->skill;

  for (int skill = 0; ur_ecryme_skills[skill].id != NULL; skill++)
    {
      if (ur_ecryme_skill (character, skill) > 0 || skill == plan->skill
          || ur_ecryme_harms (skill) == UR_ECRYME_MENTAL)
        continue;

      others = others != NULL ? others : ur_panel_add_menu (panel, _("At 0"));
      ur_panel_add_option (others, board->draft, "skill", skill, "%s", _(ur_ecryme_skills[skill].label));
    }
}

static void
add_picks (UrPanel *panel, UrBoard *board, const char *list, const char *field, const char *number)
{
  const GPtrArray *items = ur_record_get_list (board->actor, list);

  for (guint i = 0; i < items->len; i++)
    ur_panel_add_option (panel, board->draft, field, (int) i + 1, "%s %+d",
                         ur_game_get_title (items->pdata[i]),
                         number != NULL ? ur_record_get_int (items->pdata[i], number)
                                        : UR_ECRYME_SPECIALIZATION);
}

static void
add_impacts_to_treat (UrPanel *panel, UrBoard *board)
{
  static const char *const windows[] = { N_("Within an hour, and takes an hour"),
                                         N_("Within a day, and takes a day"),
                                         N_("Within a week, and takes a week"),
                                         N_("Within a month, and takes a month") };
  gpointer patient = ur_board_get_target (board) != NULL ? ur_board_get_target (board) : board->actor;

  for (int impact = 0; impact < 12; impact++)
    {
      const char *tally = ur_ecryme_tally (impact / 4, impact % 4);

      if (ur_record_get_int (patient, tally) > 0)
        ur_control_hint (ur_panel_add_option (panel, board->draft, "impact", impact + 1, "%s · %s",
                                              _(ur_ecryme_groups[impact / 4].label),
                                              _(ur_ecryme_ranks[impact % 4].label)),
                         _(windows[impact % 4]));
    }
}

static void
add_test_line (UrPanel *panel, UrBoard *board, gpointer character, const UrEcrymePlan *plan)
{
  static const UrTone tones[] = { UR_TONE_GOOD, UR_TONE_CAUTION, UR_TONE_BAD };
  UrRecord *test = ur_record_get_child (character, "test");
  int modifier = plan->modifier + ur_record_get_int (board->draft, "effort");
  double odds[3];

  if (ur_record_get_int (board->draft, "mode") == UR_ECRYME_TREAT)
    add_impacts_to_treat (panel, board);
  else
    ur_panel_add_field (panel, board->draft, "difficulty");

  ur_panel_add_flag (panel, board->draft, "helped");
  ur_panel_add_flag (panel, board->draft, "favoured");
  ur_panel_add_field (panel, board->draft, "modifier");
  ur_panel_add_field (panel, board->draft, "effort");

  ur_panel_break (panel);
  ur_panel_add_action (panel, ur_ecryme_roll, character, 0, _("Roll 2d6 %+d against %d"), modifier,
                       plan->difficulty)
      ->primary = TRUE;
  ur_ecryme_odds (modifier, plan->difficulty, ur_record_get_int (board->draft, "drive"), odds);
  for (int i = 0; i < 3; i++)
    ur_panel_add_chance (panel, _(ur_ecryme_outcomes[i].label), odds[i], tones[i]);
  ur_panel_add_label (panel, UR_TONE_DIM, _("Margin up to %d"), plan->max_margin);

  if (test != NULL && ur_record_get_int (test, "specialized")
      && ur_ecryme_skill (character, ur_record_get_int (test, "skill")) > 0)
    ur_control_hint (ur_panel_add_action (panel, ur_ecryme_transcend, character, 0,
                                          _("Improve the Last Roll")),
                     _("Spends a point of the skill until the next evening"));
}

static void
add_confrontation_line (UrPanel *panel,
                        UrBoard *board,
                        gpointer character,
                        const UrEcrymePlan *plan,
                        gboolean surprised)
{
  add_picks (panel, board, "weapons", "weapon", "effect");
  ur_panel_break (panel);
  ur_panel_add_field (panel, board->draft, "modifier");
  ur_panel_add_field (panel, board->draft, "effect");
  ur_panel_add_field (panel, board->draft, "cover");
  ur_panel_add_field (panel, board->draft, "effort");
  if (ur_record_get_int (board->draft, "effort") > 0)
    ur_panel_add_flag (panel, board->draft, "defensive");

  ur_panel_add_action (panel, ur_ecryme_roll, character, 0, _("Roll %dd6 %+d"), surprised ? 2 : 4,
                       plan->modifier)
      ->primary = TRUE;
}

static const char *
word_blow (int rank)
{
  return rank >= 0 ? _(ur_ecryme_ranks[rank].label) : _("No impact");
}

/* Each way to split the dice, with what it would lead to once the other side has rolled. */
static void
add_pairs (UrPanel *panel, UrBoard *board, gpointer character, UrRecord *attitude)
{
  gpointer target = ur_record_get_target (attitude);
  UrRecord *theirs = target != NULL ? ur_record_get_child (target, "attitude") : NULL;
  UrEcrymeStance other = theirs != NULL ? ur_ecryme_stance (theirs, ur_record_get_int (theirs, "pair"))
                                        : (UrEcrymeStance){ 0 };
  gboolean attacked = theirs != NULL
                      && g_str_equal (ur_record_get_text (theirs, "target"),
                                      ur_record_get_text (character, "id"));
  UrPanel *grid = ur_panel_add_grid (panel);

  for (int pair = 0; pair < UR_ECRYME_PAIRS; pair++)
    {
      UrEcrymeStance stance = ur_ecryme_stance (attitude, pair);
      g_autofree char *split = g_strdup_printf (_("Attack %d · Defence %d"), stance.attack, stance.defence);
      int taken = attacked ? ur_ecryme_blow (target, other.attack, character, stance.defence) : -1;
      UrControl *chip;

      if (theirs == NULL)
        chip = ur_panel_add_option (grid, attitude, "pair", pair, "%s", split);
      else
        chip =
            ur_panel_add_option (grid, attitude, "pair", pair, _("%s\nDeals: %s\nTakes: %s"), split,
                                 word_blow (ur_ecryme_blow (character, stance.attack, target, other.defence)),
                                 word_blow (taken));

      chip->value = pair;
      chip->tone = taken >= UR_ECRYME_SERIOUS ? UR_TONE_BAD : UR_TONE_PLAIN;
    }
}

static void
add_attitude (UrPanel *panel, UrBoard *board, gpointer character, UrRecord *attitude)
{
  int left = ur_ecryme_skill (character, ur_record_get_int (attitude, "skill"));
  UrControl *resolve;

  ur_panel_add_label (panel, UR_TONE_HEADING, _("%s splits the dice"), ur_game_get_title (character));
  ur_panel_break (panel);
  if (!ur_record_get_int (attitude, "surprised"))
    add_pairs (panel, board, character, attitude);

  ur_panel_break (panel);
  resolve = ur_panel_add_action (panel, ur_ecryme_resolve_round, NULL, 0, _("Resolve the Round"));
  resolve->primary = TRUE;

  if (ur_record_get_int (attitude, "specialized") && left > 0)
    {
      ur_panel_add_field (panel, attitude, "effort");
      ur_panel_add_flag (panel, attitude, "defensive");
    }

  ur_panel_add_field (panel, attitude, "effect");
}

static void
describe_bar (UrPanel *panel, UrBoard *board, gpointer character)
{
  UrEcrymeMode mode = ur_record_get_int (board->draft, "mode");
  UrRecord *attitude = ur_record_get_child (character, "attitude");
  UrEcrymePlan plan = ur_ecryme_plan (board);

  if (attitude != NULL)
    {
      add_attitude (panel, board, character, attitude);
    }
  else
    {
      ur_panel_add_label (panel, UR_TONE_HEADING, _("%s rolls"), ur_game_get_title (character));
      ur_panel_add_choices (panel, board->draft, "mode");
      ur_board_add_targets (board, panel);
      add_skills (panel, board, character, &plan);

      ur_panel_break (panel);
      add_picks (panel, board, "traits", "trait", "value");
      add_picks (panel, board, "after-effects", "after-effect", "value");
      add_picks (panel, board, "specializations", "specialization", NULL);
      ur_control_hint (ur_panel_add_option (panel, board->draft, "drive", UR_ECRYME_SPLEEN, _("Spleen")),
                       ur_record_get_text (character, "spleen"))
          ->tone = UR_TONE_BAD;
      ur_control_hint (ur_panel_add_option (panel, board->draft, "drive", UR_ECRYME_IDEAL, _("Ideal")),
                       ur_record_get_text (character, "ideal"))
          ->tone = UR_TONE_GOOD;

      if (mode < UR_ECRYME_CONFRONT)
        {
          ur_panel_break (panel);
          add_test_line (panel, board, character, &plan);
          return;
        }

      add_confrontation_line (panel, board, character, &plan, mode == UR_ECRYME_SURPRISED);
    }

  UR_FOREACH (UrRecord, manoeuvre, ur_record_get_list (character, "manoeuvres"))
    ur_control_hint (ur_panel_add_action (panel, use_manoeuvre, manoeuvre, 0, "%s",
                                          ur_game_get_title (manoeuvre)),
                     ur_record_get_text (manoeuvre, "notes"))
        ->disabled = ur_record_get_int (manoeuvre, "used");
}

static void
describe_scene (UrPanel *panel, UrBoard *board, gpointer character)
{
  static const char *const periods[] = { N_("A Day"), N_("A Week"), N_("A Month"), N_("A Year") };
  UrRecord *scene = ur_scene_for (board->root);
  int goal = ur_record_get_int (scene, "goal");
  int progress = ur_record_get_int (scene, "progress");
  UrPanel *menu;

  ur_panel_add_action (panel, ur_ecryme_end_fight, NULL, 0, _("End the Fight"));
  menu = ur_panel_add_menu (panel, _("Time Passes"));
  for (UrEcrymeRank rank = 0; rank < UR_ECRYME_OUT; rank++)
    ur_panel_add_action (menu, ur_ecryme_pass_time, NULL, (int) rank, "%s", _(periods[rank]));

  if (!ur_is_campaign (board->root))
    ur_panel_add_action (panel, ur_board_begin_evening, character, 0, _("New Evening"));

  ur_panel_add_field (panel, scene, "goal")->status = goal > 0;
  if (goal > 0)
    ur_panel_add_track (panel, _("Margins so far"), CLAMP (progress, 0, goal), goal, UR_INK_GREEN);
  if (goal > 0 || progress != 0)
    ur_panel_add_action (panel, clear_goal, scene, 0, _("Clear the Goal"));
}

static void
describe_summary (UrPanel *panel, UrBoard *board, gpointer character)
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

const UrPlay ur_ecryme_play = {
  .draft_type = ur_ecryme_draft_get_type,
  .minion = "fencing brawling shooting quibbling",
  .card = describe_card,
  .bar = describe_bar,
  .scene = describe_scene,
  .summary = describe_summary,
};
