/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Cascades that wait for the Guide, and the one that is being played. */

#include "ur-echoes-table.h"

/* Help for a Guide who is stuck. These words are ours, and no part of the rules. */
static const char *const prompts[][3] = {
  [UR_DOMAIN_SCIENTIFIC] = { N_("Which way does gravity point now?"),
                             N_("Which machine starts doing what it was never built for?"),
                             N_("Where does time run at the wrong speed?") },
  [UR_DOMAIN_HORRIFIC] = { N_("What has been in the room all along?"),
                           N_("Whose voice comes from the wrong mouth?"),
                           N_("What that should be dead is only waiting?") },
  [UR_DOMAIN_FANTASTIC] = { N_("What from a children’s story turns out to be true?"),
                            N_("Which door now opens somewhere else?"),
                            N_("What ordinary thing wakes up, and what does it want?") },
  [UR_DOMAIN_CHAOTIC] = { N_("What was holding everything else up?"),
                          N_("Which two crowds meet, and what does each believe?"),
                          N_("What gets loose first, and what does it let out?") },
  [UR_DOMAIN_SPIRITUALISTIC] = { N_("Who among the dead has an opinion on this?"),
                                 N_("Which old promise is called in?"),
                                 N_("What wants to be worshipped, and what does it offer?") },
  [UR_DOMAIN_COSMIC] = { N_("What has just noticed this place?"), N_("What is different about the sky?"),
                         N_("What was the city really built on, or for?") },
};

/* Each is for two steps of severity. */
static const char *const sizes[UR_MAX_SEVERITY / 2] = {
  N_("About the size of a room: odd, awkward, and over in minutes."),
  N_("About the size of a building: the Scene changes, and someone is in danger."),
  N_("About the size of a district: people will talk of it for years."),
  N_("About the size of a city: those in power have to answer it."),
  N_("About the size of the world: the campaign is now about this."),
};

static gboolean
would_lose_cascade (UrCharacter *owner, UrCharacter *character)
{
  UrRuleset *rules = ur_rules_for (character);

  return ur_cascade_pending (character, rules)
         && ur_cascade_echo_after (owner, character) <= ur_threshold (character, rules);
}

static void
add_waiting (UrPanel *panel, UrCharacter *character, gboolean with_key)
{
  UrGaugeReading reading = ur_resonance (character, ur_rules_for (character));
  gboolean open = ur_record_get_child (character, "cascade") != NULL;
  const char *name = ur_game_get_title (character);
  UrControl *button;

  ur_panel_break (panel);
  button = ur_panel_add_action (panel, &ur_action_open_cascade, character, "%s",
                                open ? _("Show") : _("Open"));
  ur_control_name (button, open ? _("Show the Cascade of %s") : _("Open the Cascade of %s"), name)->tone =
      UR_TONE_BAD;
  button->key = with_key ? "c" : NULL;

  ur_panel_add_label (panel, UR_TONE_HEADING, "%s", name)->brief = TRUE;
  if (open)
    ur_panel_add_label (panel, UR_TONE_DIM, _("Also open"));
  else
    ur_panel_add_label (panel, UR_TONE_DIM, _("Pending: echo %d, overage %d"), reading.echo,
                        reading.echo - reading.threshold);
}

static UrControl *
add_prose (UrPanel *panel, UrRecord *record, const char *field, const char *label, const char *caption)
{
  UrControl *control;

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_DIM, "%s", caption);
  ur_panel_break (panel);
  control = ur_control_set_label (ur_panel_add_field (panel, record, field), "%s", label);
  control->prose = TRUE;
  return control;
}

/* A text is either sent, and can be taken back, or is still the Guide's alone. */
static void
add_step (UrPanel *panel, UrCascade *cascade, int step, gboolean current)
{
  g_autofree char *label = step == 0 ? g_strdup (_("What happens")) : g_strdup_printf (_("Round %d"), step);
  UrRecord *record = ur_cascade_get_step (cascade, step);
  gboolean blank = *ur_record_get_text (record, "unsent") == '\0';
  UrControl *control;

  if (blank && *ur_cascade_get_text (cascade, step) != '\0')
    {
      ur_panel_break (panel);
      ur_panel_add_label (panel, UR_TONE_PLAIN, _("%s: %s"), label, ur_cascade_get_text (cascade, step));
      control = ur_panel_add_button (panel, &ur_action_take_back, cascade);
    }
  else
    {
      control = add_prose (panel, record, "unsent", label, label);
      control->submits = TRUE;
      control->key = current ? "c" : NULL;
      ur_panel_break (panel);
      control = ur_panel_add_action (panel, &ur_action_tell, cascade, "%s",
                                     blank && current ? _("Told Aloud") : _(ur_action_tell.label));
      ur_control_hint (control, _("The display shows it, and calls for the next round (Enter)"));
    }

  ur_control_name (ur_control_with (control, "step", step), _("%s: %s"), label, control->label);
}

static void
add_shape (UrPanel *panel, UrBoard *board, UrCascade *cascade)
{
  UrRecord *draft = ur_board_get_draft (board);
  g_autoptr (GString) ideas = g_string_new (_(sizes[(ur_record_get_int (cascade, "severity") - 1) / 2]));
  int domain = ur_record_get_int (cascade, "domain");

  ur_panel_break (panel);
  ur_panel_add_choices (panel, cascade, "domain");
  ur_panel_break (panel);
  ur_panel_add_field (panel, cascade, "severity");
  ur_panel_add_flag (panel, draft, "stuck");

  for (guint i = 0; domain != UR_NO_CHOICE && i < G_N_ELEMENTS (prompts[0]); i++)
    ur_text_join (ideas, "\n• ", _(prompts[domain][i]));
  ur_text_join (ideas, "\n", _("These ideas are the app’s, not the rulebook’s."));
  ur_panel_break (panel);
  if (ur_record_get_int (draft, "stuck"))
    ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", ideas->str);
}

/* While suggestions come in, all that is settled goes in a menu, so that a small window has room for them. */
static void
add_story (UrPanel *panel, UrBoard *board, UrCascade *cascade)
{
  int told = ur_cascade_count_told (cascade);
  UrPanel *settled = panel;

  if (ur_cascade_awaits_suggestions (cascade))
    settled = ur_control_hint (ur_panel_add_menu (panel, _("So Far")),
                               _("The domain, the severity, and what has been told"))
                  ->inner;

  add_shape (settled, board, cascade);
  for (int step = 0; step <= ur_cascade_overage (cascade); step++)
    if (step <= told || *ur_record_get_text (ur_cascade_get_step (cascade, step), "unsent") != '\0')
      add_step (step < told ? settled : panel, cascade, step, step == told);
}

static void
add_ending (UrPanel *panel, UrCascade *cascade, const GPtrArray *party)
{
  UrCharacter *owner = ur_record_get_parent (cascade);
  UrReward reward = ur_cascade_reward (cascade);
  g_autoptr (GString) losers = g_string_new (NULL);
  guint n_losers = 0;

  add_prose (panel, cascade, "fallout", _("Fallout"), _("Fallout, which the players see when you resolve"))
      ->key = "c";

  UR_FOREACH (UrCharacter, character, party)
    {
      n_losers += would_lose_cascade (owner, character);
      ur_text_join (losers, ", ", would_lose_cascade (owner, character) ? ur_game_get_title (character) : "");
    }

  ur_panel_break (panel);
  if (n_losers > 0)
    ur_panel_add_label (
        panel, UR_TONE_BAD,
        /* Translators: %s is one name, or a list of names */
        ngettext ("Hardening clears the pending Cascade of %s, and its XP. Open it first to keep it.",
                  "Hardening clears the pending Cascades of %s, and their XP. Open them first to keep them.",
                  n_losers),
        losers->str);

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_CAUTION,
                      reward.level_earned ? _(
                          "If survived: %d XP earned, %d kept, %d lost. That is enough for the next level.")
                                          : _("If survived: %d XP earned, %d kept, %d lost."),
                      reward.earned, reward.kept, reward.earned - reward.kept);

  ur_panel_break (panel);
  ur_control_hint (
      ur_panel_add_button (panel, &ur_action_resolve, cascade),
      _("The players get the fallout. What you have not sent stays in the journal, for you alone."))
      ->tone = UR_TONE_GOOD;
  ur_control_with (ur_panel_add_action (panel, &ur_action_resolve, cascade, _("Not Survived")), "survived",
                   FALSE);
  ur_control_hint (ur_panel_add_button (panel, &ur_action_put_back, cascade),
                   _("Put Back Without Resolving"));
}

static void
add_hardening (UrPanel *panel, UrCharacter *owner, const GPtrArray *party)
{
  UrPanel *grid;

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_HEADING, _("When it resolves"));
  ur_panel_break (panel);
  grid = ur_panel_add_grid (panel)->inner;

  UR_FOREACH (UrCharacter, character, party)
    {
      if (character != owner && ur_is_dead (character))
        continue;

      ur_panel_break (grid);
      ur_panel_add_label (grid, UR_TONE_PLAIN, "%s", ur_game_get_title (character))->brief = TRUE;
      /* Translators: someone's echo before and after a Cascade */
      ur_panel_add_label (grid, UR_TONE_PLAIN, _("%d → %d"), ur_record_get_int (character, "echo"),
                          ur_cascade_echo_after (owner, character));

      if (would_lose_cascade (owner, character))
        ur_panel_add_label (grid, UR_TONE_BAD, _("loses a pending Cascade"));
      else if (character != owner && ur_record_get_int (character, "absent"))
        ur_panel_add_label (grid, UR_TONE_DIM, _("absent"));
    }
}

/* The one that the Guide turned to last, or else the first that is open. Returns its owner, or NULL. */
UrCharacter *
ur_find_shown_cascade (UrBoard *board)
{
  UrCharacter *owner = NULL;

  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_board_get_view (board)))
    if (ur_record_get_child (character, "cascade") != NULL
        && (owner == NULL
            || g_str_equal (ur_record_get_text (character, "id"),
                            ur_record_get_text (ur_board_get_draft (board), "cascade"))))
      owner = character;

  return owner;
}

static void
add_aftermath (UrPanel *panel, UrAftermath *aftermath)
{
  if (!ur_aftermath_is_told (aftermath))
    ur_panel_add_button (panel, &ur_action_next_beat, aftermath)->key = "c";
  ur_panel_add_button (panel, &ur_action_dismiss, aftermath)->key = "c";

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_DIM,
                      ur_showing_of (ur_record_get_root (aftermath)) != NULL ? _("After Take Down: %s")
                                                                             : _("On the display: %s"),
                      ur_record_get_choice_label (aftermath, "beat"));
  ur_add_beat (panel, aftermath);
}

/* While its danger is being fought, only what ends it is in sight. Suggestions come below every control, so
 * that none moves as they arrive. To be near their round, they have the ending folded away as that opens. */
static void
add_open (UrPanel *panel, UrBoard *board, UrCascade *cascade, const GPtrArray *party)
{
  gboolean aside = ur_record_get_int (cascade, "aside");
  UrRecord *draft = ur_board_get_draft (board);
  gboolean folds = !aside && ur_cascade_get_open_round (cascade) != NULL
                   && (ur_cascade_awaits_suggestions (cascade) || !ur_record_get_int (draft, "ending"));
  int overage = ur_cascade_overage (cascade);

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_HEADING, _("Cascade of %s"),
                      ur_game_get_title (ur_record_get_parent (cascade)));
  ur_panel_offer (panel, &ur_action_stage, cascade, "whole", aside,
                  aside ? _("Bring the Cascade Back") : _("Shrink to a Banner"));
  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_DIM,
                      ngettext ("Echo %d · %d round of player input", "Echo %d · %d rounds of player input",
                                overage),
                      ur_record_get_int (cascade, "total"), overage);

  if (!aside)
    add_story (panel, board, cascade);
  if (folds)
    ur_panel_add_flag (panel, draft, "ending");
  if (!folds || ur_record_get_int (draft, "ending"))
    add_ending (panel, cascade, party);
  if (aside)
    return;

  ur_add_suggestions (panel, board, cascade);
  add_hardening (panel, ur_record_get_parent (cascade), party);
}

void
ur_describe_cascades (UrPanel *panel, UrBoard *board, UrCharacter *actor)
{
  g_autoptr (GPtrArray) party = ur_party_of (ur_board_get_view (board));
  UrAftermath *aftermath = ur_board_is_guides (board) ? ur_aftermath_of (ur_board_get_view (board)) : NULL;
  UrCharacter *owner = ur_board_is_guides (board) ? ur_find_shown_cascade (board) : NULL;

  if (aftermath != NULL)
    add_aftermath (panel, aftermath);

  UR_FOREACH (UrCharacter, character, party)
    {
      UrCascade *cascade = ur_record_get_child (character, "cascade");

      if (!ur_board_is_guides (board) && cascade != NULL)
        ur_add_banner (panel, cascade);
      else if (ur_board_is_guides (board) && character != owner
               && (cascade != NULL || ur_cascade_pending (character, ur_rules_for (character))))
        add_waiting (panel, character, owner == NULL);
    }

  if (owner != NULL)
    add_open (panel, board, ur_record_get_child (owner, "cascade"), party);

  if (owner == NULL && aftermath == NULL && panel->len > 0 && ur_board_is_guides (board))
    {
      ur_panel_break (panel);
      ur_panel_add_label (
          panel, UR_TONE_DIM,
          _("A Cascade waits until you open it, and play goes on meanwhile. Shedding echo down to the threshold clears it."));
    }
}
