/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An evening's recap, for the players. */

#include "ur-echoes-rules.h"

static char *
tally (const GPtrArray *entries)
{
  int rolls = 0;
  int chaos = 0;

  UR_FOREACH (UrEntry, entry, entries)
    {
      rolls += ur_entry_is (entry, "roll");
      chaos += ur_entry_get_flag (entry, "chaos");
    }

  return g_strdup_printf (_("Rolls: %d. Moments of Chaos: %d."), rolls, chaos);
}

static void
print_chart (const UrPrint *print, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) lines = ur_story_trace_echo (entries);

  if (lines->len > 0)
    ur_paper_begin_section (print->paper, _("Echo"), _("A peak marks a Cascade"));
  ur_paper_add_chart_rows (print->paper, lines);
}

static void
print_fallout (const UrPrint *print)
{
  const GPtrArray *changes = ur_record_get_list (print->root, "fallout");

  if (changes->len > 0)
    ur_paper_begin_section (print->paper, _("The Fallout So Far"), NULL);

  UR_FOREACH (UrChange, change, changes)
    {
      g_autofree char *aside = NULL;

      if (ur_record_get_int (change, "domain") != UR_NO_CHOICE)
        /* Translators: %s is a domain, such as "Cosmic" */
        aside = g_strdup_printf (_("%s, severity %d"), ur_record_get_choice_label (change, "domain"),
                                 ur_record_get_int (change, "severity"));

      ur_paper_add_item (print->paper, ur_record_get_text (change, "who"),
                         ur_record_get_text (change, "text"), aside);
    }
}

/* For someone who has no "attends", as when no evening was started. */
static int
recall_echo_before (const UrEntry *entry)
{
  if (ur_entry_is (entry, "cascade"))
    return ur_entry_get_int (entry, "total");
  if (ur_entry_is_among (entry, " roll group-dice "))
    return MAX (0, ur_entry_get_int (entry, "to") - ur_entry_get_int (entry, "echo")
                       - ur_entry_get_int (entry, "price"));

  return ur_entry_get_int (entry, "from");
}

/* Returns a #UrLine of echo for each character in @entries, under their latest name and with their Cascades
 * marked. */
GPtrArray *
ur_story_trace_echo (const GPtrArray *entries)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_line_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  int step = 0;

  UR_FOREACH (UrEntry, entry, entries)
    {
      const char *id = ur_entry_get_text (entry, "id");
      UrLine *line = g_hash_table_lookup (by_id, id);
      /* A Cascade has no "to", and leaves 0. */
      UrPoint point = { .value = ur_entry_get_int (entry, "to"), .marked = ur_entry_is (entry, "cascade") };

      if (!ur_entry_is_among (entry, " attends roll group-dice echo used hardened cascade ")
          || ur_entry_get_flag (entry, "npc"))
        continue;

      if (line == NULL)
        {
          line = ur_line_new ("");
          g_hash_table_insert (by_id, (gpointer) id, line);
          g_ptr_array_add (lines, line);
          if (!ur_entry_is (entry, "attends"))
            g_array_append_vals (line->points, &(UrPoint){ .value = recall_echo_before (entry) }, 1);
        }

      g_free (line->name);
      line->name = g_strdup (ur_entry_get_text (entry, "who"));

      /* Everyone arrives at once, and hardens at the moment of the Cascade. */
      step += !ur_entry_is (entry, "attends") && !ur_entry_is (entry, "hardened");
      point.step = step;
      g_array_append_val (line->points, point);
    }

  return lines;
}

const UrPages ur_echoes_pages = {
  .sheet = ur_sheet_print,
  .reference = ur_reference_print,
  .plain = TRUE,
  .tracker = ur_tracker_print,
  .homebrew = ur_reference_print_homebrew,
  .tally = tally,
  .chart = print_chart,
  .epilogue = print_fallout,
};
