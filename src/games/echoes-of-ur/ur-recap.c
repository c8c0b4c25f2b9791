/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An evening as Markdown, for the players. */

#include "ur-recap.h"

#include "ur-evening.h"
#include "ur-game.h"
#include "ur-text.h"
#include "ur-wording.h"

#include <glib/gi18n.h>

/* Writes text so that none of it is taken for markup. After a line break it goes on with @indent. */
static void
append_text (GString *markdown, const char *text, const char *indent)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gboolean first = TRUE;

  for (char **line = lines; *line != NULL; line++)
    {
      const char *start = g_strstrip (*line);
      const char *after_digits = start + strspn (start, "0123456789");

      if (*start == '\0')
        continue;
      if (!first)
        g_string_append (markdown, indent);
      first = FALSE;

      for (const char *p = start; *p != '\0'; p++)
        {
          if (strchr ("\\`*_[]<>&#|~", *p) != NULL || (p == start && strchr ("-+=", *p) != NULL)
              || (p == after_digits && p > start && strchr (".)", *p) != NULL))
            g_string_append_c (markdown, '\\');
          g_string_append_c (markdown, *p);
        }
    }
}

/* Adds a list item, with the section's heading before the first. */
static void
add_item (GString *markdown, const char **heading, const char *text)
{
  if (ur_text_is_blank (text))
    return;

  if (*heading != NULL)
    g_string_append_printf (markdown, "\n## %s\n\n", g_steal_pointer (heading));

  g_string_append (markdown, "- ");
  append_text (markdown, text, "  \n  ");
  g_string_append_c (markdown, '\n');
}

static void
add_entries (GString *markdown, const char *heading, const GPtrArray *entries, const char *const *kinds)
{
  UR_FOREACH (UrEntry, entry, entries)
    {
      g_autofree char *words = g_strv_contains (kinds, ur_entry_get_text (entry, "kind"))
                                   ? ur_word_entry (entry)
                                   : NULL;

      if (words != NULL)
        add_item (markdown, &heading, words);
    }
}

static void
add_figures (GString *markdown, const GPtrArray *entries)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int rolls = 0;
  int chaos = 0;

  UR_FOREACH (UrEntry, entry, entries)
    {
      ur_text_join (names, ", ", ur_entry_is (entry, "attends") ? ur_entry_get_text (entry, "who") : "");
      rolls += ur_entry_is (entry, "roll");
      chaos += ur_entry_get_flag (entry, "chaos");
    }

  if (names->len > 0)
    {
      g_autofree char *sentence = g_strdup_printf (_("At the table: %s."), names->str);

      g_string_append_c (markdown, '\n');
      append_text (markdown, sentence, " ");
      g_string_append_c (markdown, '\n');
    }

  g_string_append_c (markdown, '\n');
  g_string_append_printf (markdown, _("Rolls: %d. Moments of Chaos: %d."), rolls, chaos);
  g_string_append_c (markdown, '\n');
}

/* Give it the game's public view of the campaign: it prints every note that it finds. */
char *
ur_recap_write (UrCampaign *campaign, int evening)
{
  g_autoptr (GPtrArray) entries = ur_evening_list_entries (campaign, evening);
  g_autofree char *title = evening != UR_ALL_EVENINGS
                               ? g_strdup_printf (_("%s: Evening %d"), ur_game_get_title (campaign), evening)
                               : g_strdup (ur_game_get_title (campaign));
  GString *markdown = g_string_new ("# ");
  const char *notes_heading = _("Notes");

  append_text (markdown, title, " ");
  g_string_append_c (markdown, '\n');
  add_figures (markdown, entries);

  UR_FOREACH (UrNote, note, ur_record_get_list (campaign, "notes"))
    if (evening == UR_ALL_EVENINGS || ur_record_get_int (note, "evening") == evening)
      add_item (markdown, &notes_heading, ur_record_get_text (note, "text"));

  add_entries (markdown, _("Cascades"), entries, (const char *[]){ "cascade", NULL });
  add_entries (markdown, _("Group Scenes"), entries, (const char *[]){ "group-roll", NULL });
  add_entries (markdown, _("Harm"), entries,
               (const char *[]){ "hit", "soaked", "injury", "died", "returned", NULL });
  add_entries (markdown, _("Growth"), entries, (const char *[]){ "level-up", "swapped", NULL });

  return g_string_free (markdown, FALSE);
}
