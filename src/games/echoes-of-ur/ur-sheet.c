/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The character sheet, as a list of blocks. */

#include "ur-sheet.h"

#include "ur-capacity.h"
#include "ur-check.h"
#include "ur-effects.h"
#include "ur-game.h"
#include "ur-harm.h"
#include "ur-stats.h"
#include "ur-text.h"

#include <glib/gi18n.h>

#define SECTION_GAP 12
#define THIRD (1.0 / 3)

/* Lists are padded with pencil lines to this length. */
#define MIN_LIST_LENGTH 4

typedef struct
{
  UrCharacter *character;
  UrRuleset *rules;
  UrPaper *paper;
} Sheet;

static void
add_masthead (const Sheet *self)
{
  const char *player = ur_record_get_text (self->character, "player");
  g_autofree char *played_by = *player != '\0' ? g_strdup_printf (_("Played by %s"), player) : g_strdup ("");
  g_autoptr (GString) byline = g_string_new (ur_record_get_text (self->character, "origin"));

  ur_text_join (byline, " · ", played_by);

  ur_paper_begin_row (self->paper, 0);
  ur_paper_add_portrait_column (self->paper, ur_record_get_bytes (self->character, "portrait"), 1.0 / 6);
  ur_paper_begin_column (self->paper, 1);
  ur_paper_add_text (self->paper, UR_STYLE_OVERLINE, "ECHOES OF UR");
  ur_paper_add_text (self->paper, UR_STYLE_TITLE, ur_game_get_title (self->character));
  ur_paper_add_text (self->paper, UR_STYLE_SUBTITLE, byline->str);
}

static void
add_tile (const Sheet *self, const char *label, const char *value)
{
  ur_paper_begin_column (self->paper, 1.0 / (UR_N_STATS + 2));
  ur_paper_add_tile (self->paper, label, value);
}

static void
add_stats (const Sheet *self)
{
  int level = ur_level (self->character);
  g_autofree char *xp = g_strdup_printf ("%d/%d", ur_record_get_int (self->character, "xp"),
                                         ur_xp_needed (level));

  ur_paper_begin_row (self->paper, SECTION_GAP);

  for (UrStat stat = 0; stat < UR_N_STATS; stat++)
    add_tile (self, ur_choices_get_label (ur_stats, stat), UR_DIGITS (ur_stat (self->character, stat)));

  add_tile (self, _("Level"), UR_DIGITS (level));
  add_tile (self, _("XP"), xp);
}

static void
add_formula (const Sheet *self, const char *name, UrDerived which)
{
  g_autofree char *formula = ur_derived_explain (self->character, self->rules, which);

  ur_paper_add_item (self->paper, name, formula, NULL);
}

static void
add_conditions (const Sheet *self)
{
  g_autoptr (GPtrArray) conditions = ur_conditions_of (self->character, self->rules, UR_LIGHT_BRIGHT);

  ur_paper_add_space (self->paper, 4);
  UR_FOREACH (UrDefinition, condition, conditions)
    ur_paper_add_item (self->paper, ur_game_get_title (condition), ur_record_get_text (condition, "summary"),
                       NULL);
}

static void
add_pressure (const Sheet *self)
{
  UrGaugeReading reading = ur_resonance (self->character, self->rules);
  UrPlotArmor armor = ur_plot_armor (self->character, self->rules, UR_LIGHT_BRIGHT);
  g_autofree char *armor_text = g_strdup_printf (_("%d of %d"), armor.current, armor.full);

  ur_paper_begin_row (self->paper, SECTION_GAP);

  ur_paper_begin_column (self->paper, 0.25);
  ur_paper_add_gauge (self->paper, &reading);

  ur_paper_begin_column (self->paper, 2 * THIRD - 0.25);
  ur_paper_add_heading (self->paper, _("Resonance"), NULL);
  add_formula (self, _("Threshold"), UR_DERIVED_THRESHOLD);
  ur_paper_add_space (self->paper, 2);
  ur_paper_add_item (self->paper, _("1–5"), _("A failure."), NULL);
  ur_paper_add_item (self->paper, _("6–7"), _("A success, and one echo on the gauge."), NULL);
  ur_paper_add_item (self->paper, _("8–10"), _("A clean success."), NULL);
  ur_paper_add_space (self->paper, 2);
  ur_paper_add_text (
      self->paper, UR_STYLE_NOTE,
      _("More failures than successes: a Moment of Chaos. Echo past the last segment: a Cascade, worth echo × level in XP to its survivor."));

  add_conditions (self);

  ur_paper_begin_column (self->paper, THIRD);
  ur_paper_add_heading (self->paper, _("Injuries"), NULL);

  for (UrTrackKind track = 0; track < UR_N_TRACKS; track++)
    {
      g_autoptr (GByteArray) boxes = ur_track_boxes (self->character, self->rules, track);

      add_formula (self, ur_choices_get_label (ur_tracks, track), UR_DERIVED_BOXES + track);
      ur_paper_add_track (self->paper, boxes, track == UR_TRACK_PHYSICAL ? UR_INK_RED : UR_INK_PURPLE);
      ur_paper_add_space (self->paper, 3);
    }

  ur_paper_add_item (self->paper, _("Plot Armor"), armor_text, NULL);
  ur_paper_add_text (self->paper, UR_STYLE_NOTE, _("Minor: 1 box. Major: 2. Serious: 3."));
}

static void
add_category (const Sheet *self, UrCategory category)
{
  UrLoad load = ur_load (self->character, self->rules, category);
  g_autofree char *stats = ur_derived_name_stats (UR_DERIVED_CAPACITY + category);
  /* Translators: used capacity, capacity, and the stats that it comes from */
  g_autofree char *aside = g_strdup_printf (_("%d of %d (%s)"), load.used, load.capacity, stats);

  ur_paper_begin_column (self->paper, THIRD);
  ur_paper_add_heading (self->paper, ur_choices_get_label (ur_categories, category), aside);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (self->character, "qualities"))
    {
      UrDefinition *definition = ur_ruleset_define (self->rules, quality);

      if (definition != NULL && ur_record_get_int (definition, "category") == (int) category)
        {
          g_autofree char *name = ur_ruleset_name_quality (self->rules, quality);
          g_autofree char *cost = ur_definition_format_cost (definition);

          g_autofree char *broken = g_strdup_printf (_("%s (broken)"), name);

          ur_paper_add_item (self->paper, ur_record_get_int (quality, "broken") ? broken : name,
                             ur_record_get_text (definition, "summary"), cost);
        }
    }

  ur_paper_add_lines (self->paper, UR_SLOTS - load.slots);
}

static void
add_qualities (const Sheet *self)
{
  for (UrCategory category = 0; category < UR_N_CATEGORIES; category++)
    {
      if (category % 3 == 0)
        ur_paper_begin_row (self->paper, SECTION_GAP);
      add_category (self, category);
    }

  ur_paper_begin_row (self->paper, SECTION_GAP);
  ur_paper_begin_column (self->paper, 1);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (self->character, "qualities"))
    {
      if (ur_ruleset_define (self->rules, quality) == NULL)
        {
          g_autofree char *name = ur_ruleset_name_quality (self->rules, quality);

          ur_paper_add_item (self->paper, name, _("A quality whose definition is missing."), NULL);
        }
    }
}

static const GPtrArray *
begin_list (const Sheet *self, const char *name)
{
  ur_paper_begin_column (self->paper, THIRD);
  ur_paper_add_heading (self->paper, _(ur_record_find_field (self->character, name)->label), NULL);
  return ur_record_get_list (self->character, name);
}

static void
end_list (const Sheet *self, const GPtrArray *list)
{
  ur_paper_add_lines (self->paper, MAX (1, MIN_LIST_LENGTH - (int) list->len));
}

static void
add_belongings (const Sheet *self)
{
  const GPtrArray *list;

  ur_paper_begin_row (self->paper, SECTION_GAP);

  list = begin_list (self, "equipment");
  UR_FOREACH (UrItem, item, list)
    {
      g_autofree char *count = g_strdup_printf ("×%d", ur_record_get_int (item, "count"));

      ur_paper_add_item (self->paper, ur_record_get_text (item, "name"), ur_record_get_text (item, "notes"),
                         ur_record_get_int (item, "count") != 1 ? count : NULL);
    }
  end_list (self, list);

  list = begin_list (self, "currency");
  UR_FOREACH (UrMoney, money, list)
    ur_paper_add_item (self->paper, UR_DIGITS (ur_record_get_int (money, "amount")),
                       ur_record_get_text (money, "name"), NULL);
  end_list (self, list);

  list = begin_list (self, "contacts");
  UR_FOREACH (UrContact, contact, list)
    ur_paper_add_item (self->paper, ur_record_get_text (contact, "name"),
                       ur_record_get_text (contact, "notes"), NULL);
  end_list (self, list);
}

static void
add_prose (const Sheet *self, const char *name, double share)
{
  const char *text = ur_record_get_text (self->character, name);

  ur_paper_begin_column (self->paper, share);
  ur_paper_add_heading (self->paper, _(ur_record_find_field (self->character, name)->label), NULL);
  ur_paper_add_text (self->paper, UR_STYLE_BODY, text);
  ur_paper_add_lines (self->paper, *text != '\0' ? 0 : 2);
}

static void
add_broken_rules (const Sheet *self)
{
  g_autoptr (GPtrArray) problems = ur_problems_new ();

  ur_check (self->character, self->rules, problems);
  ur_paper_begin_row (self->paper, SECTION_GAP);
  ur_paper_begin_column (self->paper, 1);

  UR_FOREACH (UrProblem, problem, problems)
    {
      g_autofree char *note = g_strconcat ("* ", problem->message, NULL);

      if (problem->severity == UR_SEVERITY_ERROR)
        ur_paper_add_text (self->paper, UR_STYLE_NOTE, note);
    }
}

void
ur_sheet_print (UrCharacter *character, UrRuleset *rules, UrPaper *paper)
{
  const Sheet sheet = { character, rules, paper };

  ur_paper_begin_sheet (paper, ur_game_get_title (character));
  add_masthead (&sheet);
  add_stats (&sheet);
  add_pressure (&sheet);
  add_qualities (&sheet);
  add_belongings (&sheet);

  ur_paper_begin_row (paper, SECTION_GAP);
  add_prose (&sheet, "history", 2 * THIRD);
  add_prose (&sheet, "notes", THIRD);

  add_broken_rules (&sheet);
}
