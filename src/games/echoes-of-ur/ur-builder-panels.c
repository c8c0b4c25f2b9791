/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stat allocator, the catalogue and the capacity checker as panels, and the words that the window's
 * share. */

#include "ur-echoes-table.h"

#define MAX_OFFERED 30

const char *
ur_stat_get_meaning (UrStat stat)
{
  static const char *const meanings[UR_N_STATS] = {
    [UR_STAT_BODY] = N_("Muscle and stamina: how much physical harm they can take."),
    [UR_STAT_MIND] = N_("Wits, senses and learning."),
    [UR_STAT_WILL] = N_("Nerve, self-control and a way of being obeyed."),
    [UR_STAT_FLUX] = N_("A feel for the strings of fate: how much echo they can hold."),
  };

  return _(meanings[stat]);
}

char *
ur_stat_word_next (UrStat stat, int value, int left)
{
  int price = ur_stat_next_price (value);

  if (value >= UR_STAT_CAP_AT_CREATION)
    return g_strdup (_("No stat is bought any higher"));

  /* Translators: the price of a stat's next point, and what that point brings */
  return g_strdup_printf (price <= left ? _("Next costs %d: %s")
                                        : _("Next costs %d, more than is left: %s"),
                          price, ur_stat_describe_gain (stat));
}

char *
ur_points_word_left (int left, int budget)
{
  /* Translators: the second number is the budget */
  return left < 0 ? g_strdup_printf (ngettext ("%d point over %d", "%d points over %d", -left), -left, budget)
                  : g_strdup_printf (ngettext ("%d of %d point left", "%d of %d points left", budget), left,
                                     budget);
}

/* All that a search of the catalogue looks in. */
char *
ur_definition_list_words (UrDefinition *self)
{
  g_autofree char *kind = ur_definition_describe_kind (self);
  g_autofree char *summary = ur_definition_summarize (self);
  g_autofree char *effects = ur_definition_word_effects (self);
  g_autofree char *intents = ur_definition_list_intents (self);

  return g_strjoin (" ", ur_record_get_text (self, "name"), summary, kind, effects, intents,
                    ur_definition_get_english (self), NULL);
}

/* The capacity checker, where there is no room for its meters. */
void
ur_describe_loads (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  for (UrCategory category = 0; category < UR_N_CATEGORIES && !ur_record_get_int (character, "npc");
       category++)
    {
      UrLoad load = ur_load (character, ur_rules_for (character), category);

      /* Translators: a category, the cost of its qualities, and its capacity */
      ur_panel_add_label (panel,
                          load.used > load.capacity || load.slots > UR_SLOTS ? UR_TONE_BAD
                          : load.used == load.capacity                       ? UR_TONE_GOOD
                                                                             : UR_TONE_NEUTRAL,
                          _("%s %d of %d"), ur_choices_get_label (ur_categories, category), load.used,
                          load.capacity);
    }
}

static void
add_row (UrPanel *panel, const char *title)
{
  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_HEADING, "%s", title)->status = TRUE;
}

static UrControl *
add_setter (UrPanel *panel, UrRecord *record, const char *field, const char *value, const char *label)
{
  return ur_control_with_text (
      ur_control_with_text (ur_panel_add_action (panel, &ur_action_set, record, "%s", label), "field", field),
      "value", value);
}

static void
add_stat (UrPanel *panel, UrCharacter *character, UrStat stat, int left)
{
  const char *name = ur_choices_get_label (ur_stats, stat);
  int value = ur_stat_bought (character, stat);
  g_autofree char *title = g_strdup_printf ("%s %d", name, ur_stat (character, stat));
  g_autofree char *next = ur_stat_word_next (stat, value, left);

  add_row (panel, title);
  ur_control_name (add_setter (panel, character, ur_stats[stat].id, UR_DIGITS (MAX (value - 1, 0)), "−"),
                   _("Lower %s"), name)
      ->disabled = value == 0;
  ur_control_name (add_setter (panel, character, ur_stats[stat].id, UR_DIGITS (value + 1), "+"),
                   _("Raise %s"), name)
      ->disabled = value >= UR_STAT_CAP_AT_CREATION;
  ur_panel_break (panel);
  ur_panel_add_track (panel, name, MIN (value, UR_STAT_CAP_AT_CREATION), UR_STAT_CAP_AT_CREATION, UR_INK_BLUE)
      ->doubling = TRUE;
  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_DIM, "%s %s", ur_stat_get_meaning (stat), next);
}

static void
describe_stats (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  int budget = ur_record_get_int (ur_rules_for (character), "budget");
  int left = budget - ur_points_spent (character);
  g_autofree char *points = ur_points_word_left (left, budget);
  g_autofree char *threshold = ur_derived_explain (character, ur_rules_for (character), UR_DERIVED_THRESHOLD);

  ur_panel_add_label (panel,
                      left < 0   ? UR_TONE_BAD
                      : left > 0 ? UR_TONE_CAUTION
                                 : UR_TONE_GOOD,
                      "%s", points);
  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    add_stat (panel, character, stat, left);

  ur_add_level_points (panel, character);
  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_HEADING, C_("value and formula", "%s %s"), _("Threshold"), threshold);
  ur_panel_add_paragraph (
      panel, UR_TONE_PLAIN,
      _("The gauge counts echo, which each 6 or 7 on a die brings. Passing the threshold triggers a Cascade, and the Guide picks the moment."));
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN, _("Stats add no dice"));
}

static void
add_choices (UrPanel *panel, UrQuality *quality, UrDefinition *definition)
{
  const char *choice = ur_record_get_text (quality, "choice");
  const char *prompt = ur_record_get_text (definition, "prompt");
  const char *second = ur_definition_get_second_prompt (definition, choice);
  const GPtrArray *options = ur_record_get_list (definition, "options");

  ur_panel_begin_line (panel, options->len > 0 ? prompt : "");
  UR_FOREACH (UrOption, option, options)
    ur_control_make_option (add_setter (panel, quality, "choice", ur_record_get_text (option, "id"),
                                        ur_game_get_title (option)),
                            option == ur_definition_find_option (definition, choice));

  if (options->len == 0 && *prompt != '\0')
    ur_control_set_label (ur_panel_add_field (panel, quality, "choice"), "%s", prompt);
  if (*second != '\0')
    ur_control_set_label (ur_panel_add_field (panel, quality, "second-choice"), "%s", second);
}

/* The button goes on the row, and the words under it. */
static void
add_quality (UrPanel *panel,
             UrDefinition *definition,
             const UrAction *action,
             UrRecord *subject,
             const char *warning)
{
  const char *name = ur_game_get_title (definition);
  g_autofree char *cost = ur_definition_format_cost (definition);
  g_autofree char *kind = ur_definition_describe_kind (definition);
  g_autofree char *summary = ur_definition_summarize (definition);
  gboolean takes = action == &ur_action_take_quality;
  UrControl *button;

  add_row (panel, name);
  button = ur_control_name (ur_panel_add_button (panel, action, subject),
                            takes ? _("Take %s") : _("Drop %s"), name);
  button->tone = takes && warning == NULL ? UR_TONE_TAG : UR_TONE_PLAIN;
  if (takes)
    ur_control_with_text (button, "id", ur_record_get_text (definition, "id"));

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_DIM, "%s · %s", cost, kind);
  if (warning != NULL)
    ur_panel_add_label (panel, UR_TONE_CAUTION, "%s", warning);
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN, summary);
}

/* Without a search or a category, what fits. */
static gboolean
is_offered (UrRecord *draft, UrDefinition *definition, UrFit fit)
{
  const char *wanted = ur_record_get_text (draft, "wanted");
  int category = ur_record_get_int (draft, "shelf");
  g_autofree char *words = *wanted != '\0' ? ur_definition_list_words (definition) : NULL;

  if (fit == UR_FIT_TAKEN
      || (category != UR_NO_CHOICE && category != ur_record_get_int (definition, "category")))
    return FALSE;

  return words != NULL ? ur_text_matches (words, wanted) : category != UR_NO_CHOICE || fit == UR_FIT_FITS;
}

static void
add_catalogue (UrPanel *panel, UrRecord *draft, UrCharacter *character)
{
  UrRuleset *rules = ur_rules_for (character);
  int offered = 0;

  ur_panel_break (panel);
  ur_control_hint (ur_panel_add_field (panel, draft, "wanted"), _("A name, or “sneak”, “fight”, “heal”…"));
  ur_panel_break (panel);
  ur_panel_add_choices (panel, draft, "shelf");

  UR_FOREACH_OF (UrDefinition, definition, ur_ruleset_list (rules, "qualities"))
    {
      UrFit fit = ur_fit (character, rules, definition);
      g_autofree char *obstacle = NULL;

      if (!is_offered (draft, definition, fit) || offered++ >= MAX_OFFERED)
        continue;

      obstacle = fit != UR_FIT_FITS ? ur_fit_explain (character, rules, definition) : NULL;
      add_quality (panel, definition, &ur_action_take_quality, character, obstacle);
    }

  if (offered == 0 && *ur_record_get_text (draft, "wanted") != '\0')
    ur_panel_add_paragraph (panel, UR_TONE_DIM, _("No quality matches"));
  else if (offered == 0 || offered > MAX_OFFERED)
    ur_panel_add_paragraph (panel, UR_TONE_DIM, _("Search, or pick a category, to see more."));
}

static void
describe_qualities (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  ur_describe_loads (panel, board, character);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      UrDefinition *definition = ur_ruleset_define (ur_rules_for (character), quality);

      if (definition == NULL)
        continue;

      add_quality (panel, definition, &ur_action_drop_quality, quality, NULL);
      add_choices (panel, quality, definition);
    }

  ur_panel_break (panel);
  ur_describe_fit (panel, board, character);
  add_catalogue (panel, ur_board_get_draft (board), character);
}

static void
describe_concepts (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  g_autoptr (GError) refusal = NULL;
  g_auto (UrRequest) request = { 0 };

  ur_request_init (&request, &ur_action_concept, character);
  ur_record_set_int (request.arguments, "concept", 0);
  if (!ur_board_check (board, &request, &refusal))
    {
      ur_panel_add_label (panel, UR_TONE_DIM, "%s", refusal->message);
      return;
    }

  ur_panel_add_label (panel, UR_TONE_DIM,
                      _("Picking one replaces the stats and qualities. To build from nothing, go on."));
  ur_describe_concepts (panel, board, character);
}

const UrStep ur_builder_steps[] = {
  { N_("Concept"), describe_concepts },
  { N_("Stats"), describe_stats },
  { N_("Qualities"), describe_qualities },
  { NULL },
};
