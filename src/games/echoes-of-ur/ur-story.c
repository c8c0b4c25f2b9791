/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An evening's recap, for the players. */

#include "ur-story.h"

#include "ur-evening.h"
#include "ur-public.h"
#include "ur-text.h"
#include "ur-wording.h"

#include <glib/gi18n.h>

static void
add_entries (UrRecap *recap, const char *heading, const GPtrArray *entries, const char *const *kinds)
{
  UR_FOREACH (UrEntry, entry, entries)
    {
      g_autofree char *words = g_strv_contains (kinds, ur_entry_get_text (entry, "kind"))
                                   ? ur_word_entry (entry)
                                   : NULL;

      if (words != NULL)
        ur_recap_add (recap, heading, words);
    }
}

static void
add_figures (UrRecap *recap, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) present = g_ptr_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  int rolls = 0;
  int chaos = 0;

  UR_FOREACH (UrEntry, entry, entries)
    {
      const char *who = ur_entry_get_text (entry, "who");

      if (ur_entry_is (entry, "attends")
          && !g_ptr_array_find_with_equal_func (present, who, g_str_equal, NULL))
        {
          g_ptr_array_add (present, (gpointer) who);
          ur_text_join (names, ", ", who);
        }

      rolls += ur_entry_is (entry, "roll");
      chaos += ur_entry_get_flag (entry, "chaos");
    }

  if (names->len > 0)
    g_ptr_array_add (recap->opening, g_strdup_printf (_("At the table: %s."), names->str));

  g_ptr_array_add (recap->opening, g_strdup_printf (_("Rolls: %d. Moments of Chaos: %d."), rolls, chaos));
}

static UrRecap *
tell (UrRecord *public, int evening, const GPtrArray *entries)
{
  UrRecap *recap = ur_recap_new (public, evening);

  add_figures (recap, entries);

  UR_FOREACH (UrNote, note, ur_record_get_list (public, "notes"))
    if (evening == UR_ALL_EVENINGS || ur_record_get_int (note, "evening") == evening)
      ur_recap_add (recap, _("Notes"), ur_record_get_text (note, "text"));

  add_entries (recap, _("Cascades"), entries, (const char *[]){ "cascade", NULL });
  add_entries (recap, _("Group Scenes"), entries, (const char *[]){ "group-roll", NULL });
  add_entries (recap, _("Harm"), entries,
               (const char *[]){ "hit", "soaked", "injury", "died", "returned", NULL });
  add_entries (recap, _("Growth"), entries, (const char *[]){ "level-up", "swapped", NULL });
  return recap;
}

static void
print_fallout (const UrPrint *print, const GPtrArray *changes)
{
  if (changes->len > 0)
    ur_paper_begin_section (print->paper, _("The Fallout So Far"), NULL);

  UR_FOREACH (UrChange, change, changes)
    {
      g_autofree char *aside = NULL;

      if (ur_record_get_int (change, "domain") != UR_NO_CHOICE)
        aside = g_strdup_printf (_("%s, severity %d"),
                                 ur_choices_get_label (ur_domains, ur_record_get_int (change, "domain")),
                                 ur_record_get_int (change, "severity"));

      ur_paper_add_item (print->paper, ur_record_get_text (change, "who"),
                         ur_record_get_text (change, "text"), aside);
    }
}

/* Leaves out whatever is secret. */
UrRecap *
ur_story_tell (UrRecord *campaign, int evening)
{
  g_autoptr (UrRecord) public = ur_make_public (campaign, G_MAXUINT);
  g_autoptr (GPtrArray) entries = ur_evening_list_entries (UR_CAMPAIGN (public), evening);

  return tell (public, evening, entries);
}

void
ur_story_print (const UrPrint *print)
{
  g_autoptr (UrRecord) public = ur_make_public (print->root, G_MAXUINT);
  g_autoptr (GPtrArray) entries = ur_evening_list_entries (UR_CAMPAIGN (public), print->options->evening);
  g_autoptr (GPtrArray) lines = ur_evening_trace_echo (entries);
  g_autoptr (UrRecap) recap = tell (public, print->options->evening, entries);

  ur_recap_begin_page (recap, print);

  if (lines->len > 0)
    {
      ur_paper_begin_section (print->paper, _("Echo"), _("A peak marks a Cascade"));
      ur_paper_add_chart_rows (print->paper, lines);
    }

  ur_recap_print_sections (recap, print);
  print_fallout (print, ur_record_get_list (public, "fallout"));
}
