/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal's facts as sentences, in the language of whoever reads them. */

#include "ur-game-kit.h"

static void
word_gift (GString *text, const UrEntry *entry, const char *who)
{
  g_autofree char *what = ur_loot_word (ur_entry_get_text (entry, "what"), ur_entry_get_int (entry, "count"));

  if (ur_entry_is (entry, "stashed"))
    g_string_printf (text, _("The party’s stash gains: %s."), what);
  else if (ur_entry_get_flag (entry, "from-stash"))
    g_string_printf (text, _("%s takes from the stash: %s."), who, what);
  else
    g_string_printf (text, _("%s receives: %s."), who, what);
}

static void
word_retirement (GString *text, const UrEntry *entry, const char *who)
{
  g_string_printf (text,
                   ur_entry_get_flag (entry, "dead") ? _("The seat of %s, who has died, is cleared.")
                                                     : _("%s leaves the party."),
                   who);
}

static void
word_strike (GString *text, const UrEntry *entry, const char *who)
{
  g_string_printf (text,
                   !ur_entry_get_flag (entry, "struck")    ? _("Restored: %s")
                   : ur_entry_get_flag (entry, "reversed") ? _("Struck out and reversed: %s")
                                                           : _("Struck out: %s"),
                   ur_entry_get_text (entry, "quote"));
}

/* clang-format off */
static const UrSentence common_sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "seated",        N_("{who} takes a seat.") },
  { "left",          N_("{who} leaves the table."), .of_npc = "", .alone = TRUE },
  { "absent",        N_("{who} is absent.") },
  { "present",       N_("{who} is back.") },
  { "attends",       N_("{who} is at the table."), .alone = TRUE },
  { "enters",        N_("{who} enters."), .of_npc = "", .alone = TRUE },
  { "stays",         N_("{who} stays for this scene."), .of_npc = "", .alone = TRUE },
  { "revealed",      N_("{who} is revealed."), .of_npc = "", .alone = TRUE },
  { "died",          N_("{who} dies."), .of_npc = "" },
  { "returned",      N_("{who} returns from death."), .of_npc = "" },
  { "imported",      N_("A file of {who} is imported.\n{changes}"), .own = TRUE },
  { "set",           N_("{who}: {what} is set from {from} to {to}."), .own = TRUE },
  { "changed",       N_("{who}: {what} is now “{text}”.\nIt was “{was}”."), .own = TRUE },
  { "switched-on",   N_("{who}: {what} is switched on."), .own = TRUE },
  { "switched-off",  N_("{who}: {what} is switched off."), .own = TRUE },
  { "added",         N_("{who}: something is added to {what}."), .own = TRUE },
  { "removed",       N_("{who}: something is removed from {what}.\n{text}"), .own = TRUE },
  { "remark",        N_("{text}\nSaid of a roll by {roller}.") },
  { "retired",       .word = word_retirement, .alone = TRUE },
  { "given",         .word = word_gift },
  { "stashed",       .word = word_gift },
  { "note",          N_("Note: {text}") },
  { "scene",         N_("A scene starts: {name}\n{text}") },
  { "scene-left",    N_("A scene ends: {name}") },
  { "shown",         N_("The players are shown: {name}") },
  { "thread-closed", N_("A thread is closed: {name}") },
  { "thread-reopened", N_("A thread is open again: {name}") },
  { "struck",        .word = word_strike },
  { "annotated",     N_("{text}\nSaid of: {quote}") },
  { "round",         N_("Round {number} begins."), .own = TRUE, .alone = TRUE },
  { "turns-ended",   N_("Nobody takes turns any more."), .alone = TRUE },
  { "evening",       N_("Evening {number} begins.") },
  { "evening-ended", N_("Evening {number} ends.") },
  { NULL },
};
/* clang-format on */

static const UrSentence *
find_sentence (const UrSentence *sentences, const UrEntry *entry)
{
  const char *kind = ur_entry_get_text (entry, "kind");

  for (; sentences->kind != NULL; sentences++)
    if (g_str_equal (sentences->kind, kind))
      return sentences;

  return NULL;
}

static const char *
get_who (const UrEntry *entry)
{
  const char *who = ur_entry_get_text (entry, "who");

  return ur_text_is_blank (who) ? _("Unnamed") : who;
}

/* Looks in @type and all the types under it for the field @name of the element @of. */
static const UrField *
find_field (GType type, const char *of, const char *name)
{
  const UrRecordClass *klass = ur_record_class_for_type (type);
  const UrField *found = NULL;

  for (const UrField *field = klass->fields; found == NULL && field < klass->fields + klass->n_fields;
       field++)
    if (field->label != NULL && g_str_equal (field->name, name) && g_str_equal (klass->element, of))
      found = field;
    else if (ur_field_holds_records (field))
      found = find_field (field->record_type (), of, name);

  return found;
}

/* For an entry about a field, which is a character's unless the fact "of" says otherwise. */
static char *
read_field_fact (const UrGame *game, const UrEntry *entry, const char *fact)
{
  const char *of = ur_entry_get_text (entry, "of");
  const char *item = ur_entry_get_text (entry, "item");
  const char *name = ur_entry_get_text (entry, "field");
  const char *text = ur_entry_get_text (entry, fact);
  const UrField *field = find_field (game->campaign_type (), *of != '\0' ? of : "character", name);
  guint64 set;

  if (g_str_equal (fact, "what"))
    text = field != NULL ? _(field->label) : name;
  else if (field != NULL && field->choices != NULL && ur_choices_parse_set (field->choices, text, &set, NULL))
    return ur_choices_format_set (field->choices, set, TRUE);

  return g_str_equal (fact, "what") && *item != '\0' ? g_strdup_printf ("%s (%s)", text, item)
                                                     : g_strdup (text);
}

static char *
read_fact (const UrGame *game, const UrEntry *entry, const char *fact)
{
  const char *value = ur_entry_get_text (entry, fact);
  const char *field = ur_entry_get_text (entry, "field");
  guint64 set;

  if (g_str_equal (fact, "who"))
    return g_strdup (get_who (entry));

  /* In older files such an entry has no "field", and its label as "what". */
  if (*field != '\0')
    return read_field_fact (game, entry, fact);

  for (const UrVocabulary *known = game->vocabularies; known != NULL && known->fact != NULL; known++)
    if (g_str_equal (known->fact, fact) && ur_choices_parse_set (known->choices, value, &set, NULL))
      return ur_choices_format_set (known->choices, set, TRUE);

  return g_strdup (value);
}

/* One pass, so that braces in a name are never taken for a fact. */
static void
fill_in (GString *text, const char *sentence, const UrGame *game, const UrEntry *entry)
{
  g_auto (GStrv) lines = g_strsplit (sentence, "\n", -1);

  for (guint number = 0; lines[number] != NULL; number++)
    {
      g_auto (GStrv) parts = g_strsplit_set (lines[number], "{}", -1);
      g_autoptr (GString) line = g_string_new (NULL);
      gboolean complete = TRUE;

      for (guint i = 0; parts[i] != NULL; i++)
        {
          g_autofree char *words = i % 2 == 0 ? g_strdup (parts[i]) : read_fact (game, entry, parts[i]);

          complete &= i % 2 == 0 || *words != '\0';
          g_string_append (line, words);
        }

      if (complete || number == 0)
        ur_text_join (text, "\n", line->str);
    }
}

/* A game's own sentences come before the shell's. Returns NULL for a kind that neither knows. */
const UrSentence *
ur_game_find_sentence (const UrGame *self, const UrEntry *entry)
{
  const UrSentence *found = find_sentence (self->sentences, entry);

  return found != NULL ? found : find_sentence (common_sentences, entry);
}

char *
ur_game_word_entry (const UrGame *self, const UrEntry *entry)
{
  const UrSentence *found = ur_game_find_sentence (self, entry);
  GString *text = g_string_new (NULL);

  if (found == NULL)
    fill_in (text, _("An entry that this version does not know ({kind})."), self, entry);
  else if (found->word != NULL)
    found->word (text, entry, get_who (entry));
  else
    fill_in (text, _(found->sentence), self, entry);

  if (*ur_entry_get_text (entry, "purpose") != '\0')
    /* Translators: what a roll was for, as in "Rolled for: Stealth" */
    g_string_append_printf (g_string_append_c (text, '\n'), _("Rolled for: %s"),
                            ur_entry_get_text (entry, "purpose"));

  return g_string_free (text, FALSE);
}

/* Someone who was built at the table had no name as they came to it. Returns @entry with the name that they
 * have now, or NULL if it has one, or they have none. */
UrEntry *
ur_entry_add_name (const UrEntry *entry, UrRecord *root)
{
  const char *id = ur_entry_get_text (entry, "id");
  UrRecord *character = *id != '\0' && ur_text_is_blank (ur_entry_get_text (entry, "who"))
                            ? ur_campaign_find_by_id (root, id)
                            : NULL;

  return character != NULL && !ur_text_is_blank (ur_record_get_text (character, "name"))
             ? ur_entry_amend (NULL, entry, "who", ur_record_get_text (character, "name"))
             : NULL;
}

/* As the Guide reads it in the journal of @root. */
char *
ur_word_entry_of (UrRecord *root, const UrEntry *entry)
{
  g_autoptr (UrEntry) named = ur_entry_add_name (entry, root);

  return ur_game_word_entry (ur_game_for_record (root), named != NULL ? named : entry);
}
