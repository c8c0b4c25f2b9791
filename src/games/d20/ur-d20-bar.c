/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How an action is put together. */

#include "ur-d20.h"

/* clang-format off */
static const char *const summaries[] = {
  [UR_D20_STRIKE]    = N_("Strike with a weapon. A tie hits"),
  [UR_D20_SURGE]     = N_("Pay Stamina, and roll Attack or Affect with Brain"),
  [UR_D20_INFLUENCE] = N_("Persuade, deceive, or force something"),
  [UR_D20_EXAMINE]   = N_("Search, recall or see through something. It finds a target who is Hiding"),
  [UR_D20_GRAPPLE]   = N_("Take hold of a foe"),
  [UR_D20_SHOVE]     = N_("Push a foe 5 feet"),
  [UR_D20_ESCAPE]    = N_("Break out of a Grapple"),
  [UR_D20_HIDE]      = N_("Stay unseen until you attack or are found"),
  [UR_D20_STABILIZE] = N_("Stop an ally from dying"),
  [UR_D20_ASSIST]    = N_("Give one of your scores to a roll of an ally’s"),
  [UR_D20_DODGE]     = N_("Avoid counts twice in defence until your next turn"),
  [UR_D20_DISENGAGE] = N_("Draw no Opportunity Attack until your next turn"),
  [UR_D20_HOLD]      = N_("Keep an action ready, to take as a Reaction"),
  [UR_D20_MOVE]      = N_("Walk, climb, swim, jump or stand up"),
  [UR_D20_FEATURE]   = N_("Pay Stamina for something that needs no roll"),
  [UR_D20_DEFEND]    = N_("Roll against an attack that was not rolled here. It takes no action"),
};
/* clang-format on */

/* What @who does, as a title. @other is "" if there is no target. */
char *
ur_d20_word_deed (UrD20Action action, const char *who, const char *other)
{
  switch (*other != '\0' ? action : UR_D20_MOVE)
    {
    case UR_D20_STRIKE:
      /* Translators: here and below, two names */
      return g_strdup_printf (_("%s attacks %s"), who, other);
    case UR_D20_SURGE:
      return g_strdup_printf (_("%s aims a Surge at %s"), who, other);
    case UR_D20_INFLUENCE:
      return g_strdup_printf (_("%s affects %s"), who, other);
    case UR_D20_EXAMINE:
      return g_strdup_printf (_("%s assesses %s"), who, other);
    case UR_D20_GRAPPLE:
      return g_strdup_printf (_("%s grapples %s"), who, other);
    case UR_D20_SHOVE:
      return g_strdup_printf (_("%s shoves %s"), who, other);
    case UR_D20_ESCAPE:
      return g_strdup_printf (_("%s struggles with %s"), who, other);
    case UR_D20_HIDE:
      return g_strdup_printf (_("%s hides from %s"), who, other);
    case UR_D20_STABILIZE:
      return g_strdup_printf (_("%s tends %s"), who, other);
    case UR_D20_ASSIST:
      return g_strdup_printf (_("%s assists %s"), who, other);
    default:
      return g_strdup_printf (_("%s: %s"), who, _(ur_d20_actions[action].label));
    }
}

static void
describe_blow (UrPanel *panel, UrBoard *board, UrRecord *character, UrRecord *blow)
{
  g_autoptr (GString) sample = g_string_new (NULL);
  gboolean rolled = ur_record_get_int (blow, "rolled");
  UrRecord *target = ur_record_get_target (blow);
  UrControl *number;

  if (target != NULL)
    ur_panel_add_label (panel, UR_TONE_HEADING, _("%s hits %s"), ur_game_get_title (character),
                        ur_game_get_title (target));
  else
    ur_panel_add_label (panel, UR_TONE_HEADING, _("%s: %s"), ur_game_get_title (character), _("Damage"));

  ur_panel_break (panel);
  if (!rolled)
    {
      ur_panel_add_field (panel, blow, "dice")->brief = TRUE;
      ur_panel_add_field (panel, blow, "die");
    }
  number = ur_panel_add_field (panel, blow, rolled ? "amount" : "bonus");
  number->key = "Up";
  number->status = rolled;
  number->brief = !rolled;
  ur_d20_add_potential (panel, board, character);

  for (int i = 0; i < ur_record_get_int (blow, "dice"); i++)
    ur_text_join (sample, " ", i % 2 == 0 ? "3" : "4");

  ur_control_make_primary (ur_d20_add_blow (panel, board, blow), rolled ? NULL : sample->str)->follows = TRUE;
}

static void
add_action (UrPanel *panel, UrRecord *draft, UrD20Action action)
{
  ur_control_hint (ur_panel_add_option (panel, draft, "action", (int) action, "%s",
                                        _(ur_d20_actions[action].label)),
                   _(summaries[action]));
}

/* The usual actions have chips, and the rest a menu that is named for the one that is picked. */
static void
add_doing (UrPanel *panel, UrRecord *draft, UrRecord *actor, const UrD20Plan *plan)
{
  static const UrD20Action usual[] = { UR_D20_STRIKE, UR_D20_DEFEND, UR_D20_SURGE, UR_D20_MOVE,
                                       UR_D20_ASSIST };
  guint64 left = 0;
  UrControl *more;

  for (UrD20Action action = 0; ur_d20_actions[action].id != NULL; action++)
    left |= ur_d20_is_fit_for (actor, action) ? UR_BIT (action) : 0;

  ur_panel_begin_line (panel, _("Doing"));
  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    {
      if (left & UR_BIT (usual[i]))
        add_action (panel, draft, usual[i]);
      left &= ~UR_BIT (usual[i]);
    }

  more = ur_panel_add_menu (panel, _("More"));
  if (left & UR_BIT (plan->action))
    ur_control_set_label (more, "%s", _(ur_d20_actions[plan->action].label))->tone = UR_TONE_TAG;
  for (UrD20Action action = 0; ur_d20_actions[action].id != NULL; action++)
    if (left & UR_BIT (action))
      add_action (more->inner, draft, action);

  if (plan->check.defence || !ur_d20_is_fit_for (actor, plan->action))
    return;

  /* Translators: between an action and its kind, as in "Attack as Major Action" */
  ur_panel_add_label (panel, UR_TONE_DIM, C_("kind of action", "as"));
  for (UrD20Slot slot = 0; ur_d20_slots[slot].id != NULL; slot++)
    ur_panel_add_option (panel, draft, "slot", (int) slot, "%s", _(ur_d20_slots[slot].label))->active =
        slot == plan->slot;
}

/* @used shows as picked, as the first is when none was. */
static void
add_picks (UrPanel *panel, UrRecord *draft, const char *field, const GPtrArray *items, UrRecord *used)
{
  UR_FOREACH (UrRecord, item, items)
    {
      int die = ur_record_find_field (item, "die") != NULL ? ur_record_get_int (item, "die") : UR_NO_CHOICE;
      UrControl *chip = ur_panel_add_pick (panel, draft, field, item, "%s", ur_game_get_title (item));

      if (die != UR_NO_CHOICE)
        ur_control_set_label (chip, "%s %s", chip->label, ur_choices_get_label (ur_die_sizes, die));
      ur_control_hint (chip, ur_record_get_text (item, ur_record_find_field (item, "notes") != NULL ? "notes"
                                                                                                    : "type"))
          ->active |= item == used;
    }
}

static void
add_movement (UrPanel *panel, UrRecord *draft, UrRecord *actor, const UrD20Plan *plan)
{
  if (ur_record_get_int (actor, "dying") > 0)
    {
      ur_panel_add_label (panel, UR_TONE_PLAIN, _("Crawls up to %d ft"), plan->feet);
      return;
    }

  ur_control_hint (ur_panel_add_flag (panel, draft, "stand-up"), _("It takes 10 feet of the move"));
  ur_control_hint (ur_panel_add_flag (panel, draft, "slowed"),
                   _("To climb, swim, crawl, cross difficult terrain or drag someone"));
  ur_panel_add_label (panel, UR_TONE_PLAIN, _("Up to %d ft"), plan->feet);
  ur_panel_add_label (panel, UR_TONE_DIM, _("Long jump %d · High jump %d · Half from standing"),
                      ur_d20_long_jump (actor), ur_d20_high_jump (actor));
}

static void
add_means (UrPanel *panel, UrRecord *draft, UrRecord *actor, const UrD20Plan *plan)
{
  g_autofree char *damage = ur_d20_plan_format_damage (plan);

  ur_panel_begin_line (panel, _("With"));
  if (plan->preset->list != NULL)
    add_picks (panel, draft, plan->preset->pick, ur_record_get_list (actor, plan->preset->list), plan->means);
  if (!plan->preset->diceless && plan->scope == UR_D20_ON_CHECKS)
    add_picks (panel, draft, "proficiency", ur_record_get_list (actor, "proficiencies"), NULL);

  if (plan->action == UR_D20_STRIKE)
    {
      ur_panel_add_word (panel, draft, "weapon", UR_D20_UNARMED, _("Unarmed"))->active = plan->weapon
                                                                                          == NULL;
    }
  else if (plan->action == UR_D20_MOVE)
    {
      add_movement (panel, draft, actor, plan);
    }
  else if (plan->means != NULL)
    {
      ur_control_hint (ur_panel_add_field (panel, draft, "overclock"),
                       _("How much of the cost is paid in Fatigue"))
          ->key = "Page_Up";
      ur_panel_add_label (panel, UR_TONE_DIM, _("Costs %d · Stamina Limit %d"),
                          ur_record_get_int (plan->means, "stamina"), ur_d20_stamina_limit (actor));
    }
  else
    {
      ur_panel_add_label (panel, UR_TONE_DIM, "%s", _(summaries[plan->action]));
    }

  if (*damage != '\0')
    /* Translators: %s is dice, as in "2d6 +2" */
    ur_panel_add_label (panel, UR_TONE_DIM, _("Damage %s"), damage);
}

/* A player types only their own dice, and the odds would tell them of the target's sheet. */
static void
add_roll (UrPanel *panel, UrBoard *board, UrRecord *character, const UrD20Check *check, UrRecord *target)
{
  gboolean known = !check->opposed || target == NULL || ur_board_knows (board, target);
  const char *theirs = !check->opposed || !known ? "" : check->other.edge != 0 ? " / 3 12" : " / 3";
  g_autofree char *sample = g_strconcat (check->own.edge != 0 ? "15 8" : "15", theirs, NULL);
  UrControl *button = ur_panel_add_action (panel, &ur_d20_action_roll, character,
                                           check->own.edge > 0   ? _("Roll the higher of 2d20 %+d")
                                           : check->own.edge < 0 ? _("Roll the lower of 2d20 %+d")
                                                                 : _("Roll d20 %+d"),
                                           check->own.bonus);

  ur_control_make_primary (button, sample);
  if (check->attack && target == NULL && ur_board_get_viewer (board) == UR_VIEWER_PLAYER)
    ur_control_set_label (button, _("%s, at Nobody"), button->label);
  if (known)
    ur_panel_add_chance (panel, check->attack ? _("Hit") : _("Success"), ur_d20_odds (check), UR_TONE_GOOD);
}

static void
describe_action (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrD20Plan plan = ur_d20_plan (board, draft, character);
  g_autofree char *deed = ur_d20_word_deed (plan.action, ur_game_get_title (character),
                                            plan.target != NULL ? ur_game_get_title (plan.target) : "");
  gboolean fit = ur_d20_is_fit_for (character, plan.action);

  ur_panel_add_label (panel, UR_TONE_HEADING, "%s", fit ? deed : ur_game_get_title (character));
  if (!fit)
    ur_panel_add_button (panel, &ur_d20_action_roll, character)->primary = TRUE;
  else if (plan.preset->diceless)
    /* Translators: %s is an action that needs no dice, such as "Dodge" */
    ur_panel_add_action (panel, &ur_d20_action_roll, character, _("Go Ahead: %s"),
                         _(ur_d20_actions[plan.action].label))
        ->primary = TRUE;
  else
    add_roll (panel, board, character, &plan.check, plan.target);
  if (fit && ur_turns_get_holder (ur_record_get_root (character)) == character)
    /* Translators: the Major and Minor Actions that are left in this turn */
    ur_panel_add_label (panel, UR_TONE_GOOD, _("%d Major · %d Minor"),
                        MAX (0, ur_d20_slots_left (character, UR_D20_MAJOR)),
                        MAX (0, ur_d20_slots_left (character, UR_D20_MINOR)));
  ur_d20_add_warnings (panel, board, character, &plan);

  add_doing (panel, draft, character, &plan);
  if (!fit)
    return;

  add_means (panel, draft, character, &plan);
  ur_d20_add_sides (panel, board, character, &plan);
}

void
ur_d20_describe_bar (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *blow = ur_record_get_child (character, "blow");

  if (blow != NULL)
    describe_blow (panel, board, character, blow);
  else if (ur_is_dead (character))
    ur_panel_add_label (panel, UR_TONE_HEADING, _("%s is dead"), ur_game_get_title (character));
  else
    describe_action (panel, board, character);

  ur_panel_add_key_hints (panel, board,
                          ur_panel_find_key (panel, "t") != NULL ? _("T: target · N: next turn")
                                                                 : _("N: next turn"));
}
