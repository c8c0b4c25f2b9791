/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From the qualities to the stats that hold them. */

#include "ur-echoes-table.h"

#define MAX_OFFERED 6

/* The stat that a category has beside Flux, if it has that. */
static const UrStat partners[UR_N_CATEGORIES] = { UR_STAT_BODY, UR_STAT_MIND, UR_STAT_WILL,
                                                  UR_STAT_BODY, UR_STAT_MIND, UR_STAT_WILL };

static gboolean
has_flux (UrCategory category)
{
  return category >= UR_CATEGORY_ABILITIES;
}

/* What the stats of each category must add up to, after the Guide's adjustments. */
static void
measure_needs (UrCharacter *character, UrRuleset *rules, int needs[UR_N_CATEGORIES])
{
  for (UrCategory category = 0; category < UR_N_CATEGORIES; category++)
    {
      int used = ur_load (character, rules, category).used;

      needs[category] = used;
      UR_FOREACH (UrAdjustment, adjustment, ur_record_get_list (character, "adjustments"))
        if (used > 0 && ur_record_get_int (adjustment, "to") == (int) ur_capacities[category])
          needs[category] -= ur_record_get_int (adjustment, "amount");
    }
}

/* Gives @self the fewest level points that meet @needs. Returns FALSE if no number would. */
static gboolean
complete (UrSpread *self, const int needs[UR_N_CATEGORIES])
{
  self->points = G_MAXINT;

  for (int flux = self->bought[UR_STAT_FLUX]; flux <= UR_STAT_CAP; flux++)
    {
      UrSpread other = *self;
      gboolean capped = FALSE;

      memset (other.raised, 0, sizeof other.raised);
      other.points = other.raised[UR_STAT_FLUX] = flux - self->bought[UR_STAT_FLUX];
      for (UrCategory category = 0; category < UR_N_CATEGORIES; category++)
        {
          UrStat stat = partners[category];
          int wanted = needs[category] - (has_flux (category) ? flux : 0);
          int more = MAX (wanted - other.bought[stat] - other.raised[stat], 0);

          other.raised[stat] += more;
          other.points += more;
          capped |= wanted > UR_STAT_CAP;
        }

      if (!capped && other.points < self->points)
        *self = other;
    }

  return self->points != G_MAXINT;
}

static int
get_price (const UrSpread *self)
{
  int price = 0;

  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    price += ur_stat_cost (self->bought[stat]);

  return price;
}

/* One that could buy another point is never the better for leaving it. */
static gboolean
spends_all_it_can (const UrSpread *self, int budget)
{
  int left = budget - get_price (self);

  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    if (self->bought[stat] < UR_STAT_CAP_AT_CREATION && ur_stat_next_price (self->bought[stat]) <= left)
      return FALSE;

  return left >= 0;
}

static int
count_bought (const UrSpread *self)
{
  int count = 0;

  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    count += self->bought[stat];

  return count;
}

/* The soonest comes first, then the one that gets the most for its points, and then the higher threshold. */
static int
compare (gconstpointer first, gconstpointer second)
{
  const UrSpread *a = first;
  const UrSpread *b = second;

  if (a->points != b->points)
    return a->points - b->points;
  if (count_bought (a) != count_bought (b))
    return count_bought (b) - count_bought (a);

  return b->bought[UR_STAT_FLUX] + b->raised[UR_STAT_FLUX] - a->bought[UR_STAT_FLUX]
         - a->raised[UR_STAT_FLUX];
}

static gboolean
check_qualities (UrCharacter *character, UrRuleset *rules, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (UrCategory category = 0; category < UR_N_CATEGORIES; category++)
    if (ur_load (character, rules, category).slots > UR_SLOTS)
      return ur_fail (error, UR_ERROR_FORBIDDEN, _("No level will do: %s has only five slots."),
                      ur_choices_get_label (ur_categories, category));

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      UrDefinition *definition = ur_ruleset_define (rules, quality);

      if (definition != NULL && !g_hash_table_add (seen, definition)
          && !ur_record_get_int (definition, "may-repeat"))
        return ur_fail (error, UR_ERROR_FORBIDDEN, _("%s can be taken only once"),
                        ur_game_get_title (definition));
      if (definition != NULL && ur_record_get_int (definition, "barred"))
        return ur_fail (error, UR_ERROR_FORBIDDEN, _("%s is barred by the house rules. Drop it."),
                        ur_game_get_title (definition));
    }

  return TRUE;
}

/* "Body 3, Mind + Flux = 4" */
static char *
word_needs (const int needs[UR_N_CATEGORIES])
{
  GString *text = g_string_new (NULL);

  for (UrCategory category = 0; category < UR_N_CATEGORIES; category++)
    {
      g_autofree char *stats = ur_derived_name_stats (ur_capacities[category]);
      g_autofree char *need = g_strdup_printf (has_flux (category) ? "%s ≥ %d" : "%s %d", stats,
                                               needs[category]);

      ur_text_join (text, ", ", needs[category] > 0 ? need : "");
    }

  return g_string_free (text, FALSE);
}

/* Returns each #UrSpread that holds the qualities at some level, the soonest first, or NULL if there is none.
 */
GArray *
ur_spreads_find (UrCharacter *character, UrRuleset *rules, GError **error)
{
  const int choices = UR_STAT_CAP_AT_CREATION + 1;
  g_autoptr (GArray) spreads = g_array_new (FALSE, FALSE, sizeof (UrSpread));
  g_autofree char *words = NULL;
  int needs[UR_N_CATEGORIES];

  if (!check_qualities (character, rules, error))
    return NULL;

  measure_needs (character, rules, needs);
  for (int number = 0; number < choices * choices * choices * choices; number++)
    {
      UrSpread spread = { 0 };

      for (int stat = 0, rest = number; stat < UR_N_STATS; stat++, rest /= choices)
        spread.bought[stat] = rest % choices;
      if (spends_all_it_can (&spread, ur_record_get_int (rules, "budget")) && complete (&spread, needs))
        g_array_append_val (spreads, spread);
    }

  g_array_sort (spreads, compare);
  if (spreads->len > 0)
    return g_steal_pointer (&spreads);

  words = word_needs (needs);
  return ur_fail_null (error, UR_ERROR_FORBIDDEN,
                       _("No level will do: they need %s, and no stat goes past 10."), words);
}

/* Says at which level the qualities fit, and why not sooner. */
char *
ur_spreads_explain (UrCharacter *character, UrRuleset *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) spreads = ur_spreads_find (character, rules, &error);
  int points = spreads != NULL ? g_array_index (spreads, UrSpread, 0).points : 0;
  g_autofree char *words = NULL;
  int needs[UR_N_CATEGORIES];

  if (spreads == NULL)
    return g_strdup (error->message);
  if (points == 0)
    return g_strdup (_("These qualities fit from level 1."));

  measure_needs (character, rules, needs);
  words = word_needs (needs);
  return g_strdup_printf (
      ngettext (
          "These qualities fit from level %d. They need %s, and the best that the starting points buy is %d point short.",
          "These qualities fit from level %d. They need %s, and the best that the starting points buy is %d points short.",
          points),
      points + 1, words, points);
}

/* The final stats. */
char *
ur_spread_word (const UrSpread *self)
{
  GString *text = g_string_new (NULL);

  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    g_string_append_printf (text, "%s%s %d", stat > 0 ? " · " : "", ur_choices_get_label (ur_stats, stat),
                            self->bought[stat] + self->raised[stat]);

  return g_string_free (text, FALSE);
}

/* The level rises if it must. Points that the spread does not need are left unassigned. */
void
ur_build_use_spread (UrCharacter *character, const UrSpread *spread)
{
  int level = MAX (ur_level (character), spread->points + 1);

  ur_build_set_level (character, 1);
  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    {
      ur_record_set_int (character, ur_stats[stat].id, spread->bought[stat]);
      for (int i = 0; i < spread->raised[stat]; i++)
        ur_record_set_int (ur_record_add (character, "advances"), "stat", stat);
    }

  ur_build_set_level (character, level);
}

/* Refuses if it returns FALSE. */
static gboolean
find_spread (UrMove *move, UrSpread *spread)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) spreads = ur_spreads_find (move->subject, ur_rules_for (move->root), &error);
  guint index = ur_record_get_int (move->arguments, "spread") - 1;

  if (spreads == NULL || index >= spreads->len)
    {
      ur_move_refuse (move, "%s", error != NULL ? error->message : _("There is no such spread"));
      return FALSE;
    }

  *spread = g_array_index (spreads, UrSpread, index);
  if (spread->points >= ur_level (move->subject))
    ur_move_keep_for_guide (move);

  return move->error == NULL;
}

static void
check_fit (UrMove *move)
{
  find_spread (move, &(UrSpread){ 0 });
  ur_move_check_rebuild (move);
}

static void
fit (UrMove *move)
{
  UrSpread spread;

  if (find_spread (move, &spread))
    ur_build_use_spread (move->subject, &spread);
  ur_move_report_rebuild (move);
}

const UrAction ur_action_fit = { "ur.fit",
                                 N_("Fit Stats"),
                                 UR_WHO_OWNER,
                                 "character",
                                 .check = check_fit,
                                 .run = fit,
                                 UR_ARGUMENTS (UR_NUMBER ("spread", NULL, 1, 9999, .initial = 1)) };

static void
add_consequences (UrPanel *menu, UrCharacter *character, const UrSpread *spread)
{
  UrRuleset *rules = ur_rules_for (character);
  g_autoptr (UrRecord) fitted = ur_record_copy (character);

  ur_build_use_spread (fitted, spread);
  ur_panel_break (menu);
  ur_panel_add_label (menu, UR_TONE_DIM, _("Threshold %d · Boxes: %d physical, %d mental"),
                      ur_threshold (fitted, rules), ur_derived (fitted, rules, UR_DERIVED_PHYSICAL_BOXES),
                      ur_derived (fitted, rules, UR_DERIVED_MENTAL_BOXES));
}

/* Offers the spreads of the character's level, or failing that those of the lowest level that will do. */
void
ur_describe_fit (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  g_autoptr (GArray) spreads = ur_spreads_find (character, ur_rules_for (character), NULL);
  g_autofree char *verdict = ur_spreads_explain (character, ur_rules_for (character));
  UrPanel *menu = ur_control_hint (ur_panel_add_menu (panel, "%s", _(ur_action_fit.label)),
                                   _("Pick the qualities first, and get stats that hold them"))
                      ->inner;

  ur_panel_add_label (menu, UR_TONE_PLAIN, "%s", verdict);
  for (guint i = 0; spreads != NULL && i < MIN (spreads->len, MAX_OFFERED); i++)
    {
      const UrSpread *spread = &g_array_index (spreads, UrSpread, i);
      g_autofree char *words = ur_spread_word (spread);

      if (spread->points >= MAX (ur_level (character), g_array_index (spreads, UrSpread, 0).points + 1))
        break;

      ur_panel_break (menu);
      ur_panel_offer (menu, &ur_action_fit, character, "spread", (int) i + 1, words);
      if (spread->points >= ur_level (character))
        ur_panel_add_label (menu, UR_TONE_CAUTION, _("Level %d"), spread->points + 1);
      add_consequences (menu, character, spread);
    }

  if (spreads == NULL || g_array_index (spreads, UrSpread, 0).points >= ur_level (character))
    ur_panel_add_paragraph (panel, UR_TONE_DIM, verdict);
}
