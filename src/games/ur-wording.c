/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal's facts as sentences, in the language of whoever reads them. */

#include "ur-wording.h"

#include "ur-text.h"

#include <glib/gi18n.h>

/* clang-format off */
static const UrSentence common_sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "seated",        N_("{who} takes a seat.") },
  { "left",          N_("{who} leaves the table.") },
  { "absent",        N_("{who} is absent.") },
  { "present",       N_("{who} is back.") },
  { "attends",       N_("{who} is at the table.") },
  { "enters",        N_("{who} enters.") },
  { "revealed",      N_("{who} is revealed.") },
  { "died",          N_("{who} dies.") },
  { "returned",      N_("{who} returns from death.") },
  { "imported",      N_("A file of {who} is imported.\n{changes}") },
  { "set",           N_("{who}: {what} is set from {from} to {to}.") },
  { "round",         N_("Round {number} begins.") },
  { "turns-ended",   N_("Nobody takes turns any more.") },
  { "evening",       N_("Evening {number} begins.") },
  { "evening-ended", N_("Evening {number} ends.") },
  { NULL },
};
/* clang-format on */

static const UrSentence *
find_sentence (const UrSentence *sentences, const UrEntry *entry)
{
  for (; sentences->kind != NULL; sentences++)
    if (ur_entry_is (entry, sentences->kind))
      return sentences;

  return NULL;
}

static const char *
read_fact (const UrEntry *entry, const char *fact, const UrVocabulary *vocabularies)
{
  const char *value = ur_entry_get_text (entry, fact);

  if (g_str_equal (fact, "who") && ur_text_is_blank (value))
    return _("Unnamed");

  for (; vocabularies != NULL && vocabularies->fact != NULL; vocabularies++)
    if (g_str_equal (vocabularies->fact, fact)
        && ur_choices_find (vocabularies->choices, value) != UR_NO_CHOICE)
      return ur_choices_get_label (vocabularies->choices, ur_choices_find (vocabularies->choices, value));

  return value;
}

/* One pass, so that braces in a name are never taken for a fact. */
static void
fill_in (GString *text, const char *sentence, const UrEntry *entry, const UrVocabulary *vocabularies)
{
  g_auto (GStrv) lines = g_strsplit (sentence, "\n", -1);

  for (guint number = 0; lines[number] != NULL; number++)
    {
      g_auto (GStrv) parts = g_strsplit_set (lines[number], "{}", -1);
      g_autoptr (GString) line = g_string_new (NULL);
      gboolean complete = TRUE;

      for (guint i = 0; parts[i] != NULL; i++)
        {
          const char *words = i % 2 == 0 ? parts[i] : read_fact (entry, parts[i], vocabularies);

          complete &= i % 2 == 0 || *words != '\0';
          g_string_append (line, words);
        }

      if (complete || number == 0)
        ur_text_join (text, "\n", line->str);
    }
}

/* A game's @sentences come before the shell's. Both arrays end with NULL, and @vocabularies may be NULL. */
char *
ur_word (const UrEntry *entry, const UrSentence *sentences, const UrVocabulary *vocabularies)
{
  const UrSentence *found = find_sentence (sentences, entry);
  GString *text = g_string_new (NULL);

  if (found == NULL)
    found = find_sentence (common_sentences, entry);

  if (found == NULL)
    fill_in (text, _("An entry that this version does not know ({kind})."), entry, NULL);
  else if (found->word != NULL)
    found->word (text, entry, read_fact (entry, "who", NULL));
  else
    fill_in (text, _(found->sentence), entry, vocabularies);

  return g_string_free (text, FALSE);
}
