/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the next roll is put together. */

#include "ur-echoes-table.h"

/* Of a long spread, only the middle is put in words. */
#define MAX_LINES_DESCRIBED 12

/* The key A goes down the list. */
static void
add_deeds (UrPanel *panel, UrBoard *board, const UrSetup *setup)
{
  UrControl *menu = ur_panel_add_menu (panel, "%s", ur_choices_get_label (ur_deeds, setup->deed));

  ur_panel_add_choices (menu->inner, ur_board_get_draft (board), "deed");
  ((UrControl *) menu->inner->pdata[(setup->deed + 1) % menu->inner->len])->key = "a";
  ur_control_name (menu, _("%s: %s"), _("Action"), menu->label);
  ur_aim_describe (panel, board, setup->roller);

  if (setup->deed == UR_DEED_DELAY)
    ur_control_hint (ur_panel_add_field (panel, ur_board_get_draft (board), "until"),
                     _("Until what happens?"));
}

static UrControl *
add_total (UrPanel *panel, UrRecord *side, const char *what, int total, const char *label)
{
  UrControl *control = ur_control_bind (ur_panel_add (panel, UR_CONTROL_FIELD, "%s", label),
                                        &ur_action_adjust, side, total);

  ur_request_set (&control->request, "what", what, NULL);
  control->brief = TRUE;
  control->status = total > 0;
  return control;
}

static void
add_totals (UrPanel *panel, UrRecord *draft, const UrSetup *setup, gboolean known)
{
  UrRecord *own = ur_record_get_child (draft, "own");
  UrControl *difficulty;

  add_total (panel, own, "dice", setup->plan->pool.dice, _("Dice"))->key = "Up";
  add_total (panel, own, "successes", setup->plan->pool.auto_successes, _("Auto successes"));
  add_total (panel, own, "failures", setup->plan->pool.auto_failures, _("Auto failures"));

  if (known && setup->reaction != NULL)
    add_total (panel, ur_record_get_child (draft, "answer"), "dice", setup->reaction->pool.dice,
               _("Against"));
  if (!known || setup->reaction != NULL || setup->member != NULL)
    return;

  if (setup->attempt->against == 0)
    {
      difficulty = ur_control_hint (ur_panel_add_field (panel, draft, "difficulty"),
                                    _("Successes needed (Page Up and Page Down)"));
      difficulty->key = "Page_Up";
      difficulty->brief = TRUE;
    }

  ur_control_hint (ur_panel_add_field (panel, draft, "against"),
                   _("The dice of a reaction, for an opposed roll"))
      ->brief = TRUE;
}

static void
add_spread (UrPanel *panel, const UrOdds *odds, int enough)
{
  UrControl *spread = ur_panel_add (panel, UR_CONTROL_SPREAD, _("Successes"));
  g_autoptr (GString) text = g_string_new (NULL);
  int first = MAX (0, (odds->n_spread - MAX_LINES_DESCRIBED) / 2);

  for (int i = first; i < MIN (odds->n_spread, first + MAX_LINES_DESCRIBED); i++)
    {
      g_autofree char *chance = ur_chance_format (odds->spread[i]);
      /* Translators: %s is the chance of exactly that many */
      g_autofree char *line = g_strdup_printf (
          ngettext ("%d success: %s", "%d successes: %s", odds->fewest + i), odds->fewest + i, chance);

      ur_text_join (text, "\n", line);
    }

  spread->spread = g_array_append_vals (g_array_sized_new (FALSE, FALSE, sizeof (double), 1), odds->spread,
                                        odds->n_spread);
  spread->marked = odds->fewest;
  spread->count = enough;
  ur_control_hint (spread, text->str);
}

static void
add_odds (UrPanel *panel, const UrSetup *setup, gboolean known)
{
  UrPool pool = known ? ur_setup_get_pool (setup) : setup->plan->pool;
  UrControl *grid = ur_panel_add_grid (panel);
  const UrControl *success = NULL;
  const UrControl *chaos;
  const UrControl *cascade;
  UrOdds odds;

  ur_odds_work_out (&odds, &pool, ur_headroom (setup->roller, ur_rules_for (setup->roller)));
  if (known)
    /* Translators: the chance of winning an opposed roll */
    success = ur_panel_add_chance (grid->inner, pool.against > 0 ? _("Win") : _("Success"), odds.success,
                                   UR_TONE_GOOD);
  chaos = ur_panel_add_chance (grid->inner, _("Chaos"), odds.chaos, UR_TONE_STRANGE);
  cascade = ur_panel_add_chance (grid->inner, _("Cascade"), odds.cascade, UR_TONE_BAD);
  add_spread (grid->inner, &odds, pool.against > 0 || !known ? G_MAXINT : pool.difficulty);

  if (known)
    /* Translators: three chances, such as "50%" */
    ur_control_name (grid,
                     pool.against > 0 ? _("Win %s, Chaos %s, Cascade %s")
                                      : _("Success %s, Chaos %s, Cascade %s"),
                     success->value, chaos->value, cascade->value);
}

/* Returns what is odd about the typed dice, or NULL. */
static char *
judge_dice (const UrSetup *setup, const char *typed, const UrPool *pool)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UrDice) own = NULL;
  g_autoptr (UrDice) other = NULL;
  int count;

  if (!ur_setup_read_dice (setup, typed, &own, &other, &error) || own == NULL)
    return error != NULL ? g_strdup (error->message) : NULL;

  if (pool->forced != UR_FORCED_NOT)
    return g_strdup (_("An outright result uses no dice"));
  if ((count = ur_dice_count (own, 0)) != pool->dice)
    return g_strdup_printf (ngettext ("%d die typed for a pool of %d", "%d dice typed for a pool of %d",
                                      count),
                            count, pool->dice);
  if (other != NULL && (count = ur_dice_count (other, 0)) != pool->against)
    return g_strdup_printf (ngettext ("%d die typed for a reaction of %d",
                                      "%d dice typed for a reaction of %d", count),
                            count, pool->against);

  return pool->against > 0 && other == NULL
             ? g_strdup (_("The app will roll the reaction, unless you type / and its dice"))
             : NULL;
}

/* What a player who has no such line is asked before their real dice count, or NULL. */
char *
ur_doubt_dice (UrBoard *board, const char *typed)
{
  UrCharacter *roller = ur_board_get_actor (board);
  g_auto (UrSetup) setup = ur_setup_init (board, ur_board_get_draft (board), roller);
  g_autoptr (UrDice) dice = ur_dice_new_typed (typed, UR_DIE_SIDES, NULL);

  return dice != NULL
             ? judge_dice (&setup, typed,
                           &(UrPool){ .dice = setup.plan->pool.dice, .forced = setup.plan->pool.forced })
             : NULL;
}

/* There is room for one, so this returns the one that matters most, or NULL. */
static char *
find_warning (UrBoard *board, const UrSetup *setup)
{
  UrPool pool = ur_setup_is_known (setup, board) ? ur_setup_get_pool (setup) : setup->plan->pool;
  char *warning = judge_dice (setup, ur_board_get_typed_dice (board), &pool);

  if (warning == NULL)
    warning = ur_plan_warn (setup->plan, ur_headroom (setup->roller, ur_rules_for (setup->roller)));
  if (warning == NULL && ur_setup_is_known (setup, board) && pool.against == 0
      && pool.forced == UR_FORCED_NOT)
    warning = ur_roll_warn (pool.dice, pool.difficulty);
  if (warning == NULL)
    warning = ur_plan_ask (setup->plan);
  if (warning == NULL && ur_record_get_int (setup->roller, "absent"))
    warning = g_strdup_printf (_("%s is absent."), ur_game_get_title (setup->roller));

  return warning;
}

static void
add_remarks (UrPanel *panel, UrBoard *board, const UrSetup *setup)
{
  g_autofree char *reasons = g_strjoinv (", ", (char **) setup->plan->reasons->pdata);
  g_autofree char *reminders = g_strjoinv ("  ", (char **) setup->plan->reminders->pdata);
  g_autofree char *warning = find_warning (board, setup);

  ur_panel_add_label (panel, UR_TONE_DIM, "%s", reasons);
  UR_FOREACH (UrModifier, modifier, setup->plan->modifiers)
    if (modifier->question != NULL)
      /* Translators: a condition such as "human technology", and a quality */
      ur_panel_add_label (panel, UR_TONE_CAUTION, _("Does “%s” apply? Then press %s."), modifier->question,
                          modifier->power->name);
  if (*reminders != '\0')
    ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", reminders);
  if (warning != NULL)
    ur_panel_add_label (panel, UR_TONE_CAUTION, "%s", warning);
}

static UrControl *
add_main_button (UrPanel *panel, UrBoard *board, const UrSetup *setup)
{
  gboolean rolled = !setup->is_action || ur_deed_is_rolled (setup->deed);
  gboolean opposed = ur_board_is_guides (board) && (setup->reaction != NULL || setup->attempt->against > 0);
  const char *label = setup->member != NULL ? C_("button that makes a pool ready", "Ready")
                      : rolled              ? _("Roll")
                                            : _("Do It");

  return ur_control_make_primary (ur_panel_add_action (panel, &ur_action_roll, setup->roller, "%s", label),
                                  !rolled   ? NULL
                                  : opposed ? "97/42"
                                            : "973");
}

/* On a phone the pool may be out of sight, so the button says what it will do. */
static void
word_for_a_phone (UrControl *button, UrBoard *board, const UrSetup *setup)
{
  UrCharacter *awaited = setup->owed == NULL ? ur_find_awaited (setup->roller) : NULL;
  int dice = setup->plan->pool.dice;

  if (awaited != NULL)
    {
      ur_control_make_primary (
          ur_control_set_label (button, _("Waiting for %s"), ur_game_get_title (awaited)), NULL);
      return;
    }

  if (setup->is_action && !ur_deed_is_rolled (setup->deed))
    return;

  ur_control_make_primary (button, dice == 1 ? "9" : dice == 2 ? "97" : "973");
  if (setup->member == NULL && dice > 0)
    ur_control_set_label (button, ngettext ("Roll %d Die", "Roll %d Dice", dice), dice);
  if (setup->target == NULL && ur_draft_get_aim (ur_board_get_draft (board), setup->roller) == UR_AIM_FOE)
    ur_control_set_label (button, _("%s, at Nobody"), button->label);
}

static void
add_reaction (UrPanel *panel, UrBoard *board, const UrSetup *setup)
{
  UrRecord *draft = ur_board_get_draft (board);

  if (setup->reaction == NULL && !setup->waits)
    return;

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_HEADING, _("%s reacts"), ur_game_get_title (setup->target))->brief =
      TRUE;
  if (!ur_record_get_int (setup->target, "npc"))
    ur_panel_add_flag (panel, draft, ur_seat_is_remote (setup->target) ? "stands-in" : "asks");
  if (setup->reaction != NULL)
    ur_add_pool_chips (panel, &(UrChipSide){ ur_record_get_child (draft, "answer"), setup->target,
                                             setup->answer, setup->reaction });
}

void
ur_describe_roll_bar (UrPanel *panel, UrBoard *board, UrCharacter *roller)
{
  UrRecord *draft = ur_board_get_draft (board);
  g_auto (UrSetup) setup = ur_setup_init (board, draft, roller);
  gboolean known = ur_setup_is_known (&setup, board);
  UrControl *button;

  if (ur_add_what_waits (panel, board, roller))
    return;

  ur_panel_break (panel);
  if (ur_is_dead (roller))
    {
      ur_panel_add_label (panel, UR_TONE_HEADING, _("%s is dead"), ur_game_get_title (roller));
      return;
    }

  ur_panel_add_label (panel, UR_TONE_HEADING, setup.owed != NULL ? _("%s reacts") : _("%s rolls"),
                      ur_game_get_title (roller))
      ->brief = TRUE;
  if (setup.member != NULL && ur_record_get_int (setup.member, "ready"))
    ur_panel_add_label (panel, UR_TONE_GOOD,
                        ngettext ("Ready with %d die", "Ready with %d dice",
                                  ur_record_get_int (setup.member, "dice")),
                        ur_record_get_int (setup.member, "dice"));
  if (setup.is_action)
    add_deeds (panel, board, &setup);
  else if (setup.owed == NULL && ur_turns_are_taken (roller) && ur_turns_find_place (roller) != NULL)
    ur_control_hint (ur_panel_add_action (panel, &ur_action_give_turn, roller, _("Act Now")),
                     _("Out of turn, a roll attacks nobody. This gives them the turn."))
        ->tone = UR_TONE_CAUTION;
  ur_add_pool_chips (panel, &(UrChipSide){ ur_record_get_child (draft, "own"), roller, setup.attempt,
                                           setup.plan, known ? &setup : NULL, !ur_board_is_guides (board) });
  ur_add_uses (panel, roller, setup.plan);

  /* A player's own numbers must not read as the reaction's. */
  if (ur_board_is_guides (board))
    add_reaction (panel, board, &setup);

  ur_panel_break (panel);
  add_totals (panel, draft, &setup, known);

  ur_panel_break (panel);
  add_odds (panel, &setup, known);
  add_remarks (panel, board, &setup);
  if (!ur_board_is_guides (board) && (setup.reaction != NULL || setup.waits))
    {
      ur_panel_break (panel);
      ur_panel_add_label (panel, UR_TONE_DIM, _("%s reacts, so the chance of success is not known"),
                          ur_game_get_title (setup.target));
    }

  button = add_main_button (panel, board, &setup);
  if (!ur_board_is_guides (board))
    word_for_a_phone (button, board, &setup);
}
