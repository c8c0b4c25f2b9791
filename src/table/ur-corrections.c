/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal is never rewritten. A later entry strikes out an earlier one, or adds words to it. */

#include "ur-deeds.h"

#define MAX_QUOTE_LENGTH 80

static const UrMarks no_marks;

static void
marks_free (gpointer marks)
{
  g_clear_pointer (&((UrMarks *) marks)->annotations, g_ptr_array_unref);
  g_free (marks);
}

/* The marks of each entry that has any. It holds no reference to the journal. */
GHashTable *
ur_marks_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, marks_free);
}

const UrMarks *
ur_marks_of (GHashTable *marks, const UrEntry *entry)
{
  const UrMarks *found = g_hash_table_lookup (marks, GUINT_TO_POINTER (ur_entry_count (entry)));

  return found != NULL ? found : &no_marks;
}

/* A reversal that was "moot" found nothing to change, but counts in those that follow. */
gboolean
ur_marks_are_reversed (const UrMarks *self)
{
  return self->struck
         && (ur_entry_get_flag (self->verdict, "reversed") || ur_entry_get_flag (self->verdict, "moot"));
}

static UrMarks *
ensure_marks (GHashTable *marks, int number)
{
  UrMarks *theirs = g_hash_table_lookup (marks, GINT_TO_POINTER (number));

  if (theirs == NULL)
    {
      g_hash_table_insert (marks, GINT_TO_POINTER (number), theirs = g_new0 (UrMarks, 1));
      theirs->annotations = g_ptr_array_new ();
    }

  return theirs;
}

static void
take_verdict (GHashTable *marks, const char *numbers, const UrEntry *verdict)
{
  UR_FOREACH_WORD (word, numbers)
    {
      int number;
      UrMarks *theirs = ur_text_read_number (word, 1, G_MAXINT, &number) ? ensure_marks (marks, number)
                                                                         : NULL;

      if (theirs != NULL && theirs->verdict == NULL)
        *theirs = (UrMarks){ ur_entry_get_flag (verdict, "struck"), verdict, theirs->annotations };
    }
}

/* For a walk from the newest entry back: takes note of what @entry says of older ones, and returns its own.
 */
const UrMarks *
ur_marks_meet (GHashTable *marks, const UrEntry *entry)
{
  if (ur_entry_is (entry, "struck"))
    {
      take_verdict (marks, ur_entry_get_text (entry, "entry"), entry);
      take_verdict (marks, ur_entry_get_text (entry, "with"), entry);
    }
  else if (ur_entry_is (entry, "annotated") && !ur_marks_of (marks, entry)->struck)
    {
      g_ptr_array_insert (ensure_marks (marks, ur_entry_get_int (entry, "entry"))->annotations, 0,
                          (gpointer) entry);
    }

  return ur_marks_of (marks, entry);
}

GHashTable *
ur_marks_collect (const UrEntry *newest)
{
  GHashTable *marks = ur_marks_new ();

  for (; newest != NULL; newest = ur_entry_get_previous (newest))
    ur_marks_meet (marks, newest);

  return marks;
}

/* Entries keep the name that a character had at the time. Returns a table from each name that a reversal has
 * taken from a player's character, and that nobody has now, to the one that they have. */
GHashTable *
ur_corrections_list_misnomers (UrRecord *campaign)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (campaign));
  GHashTable *misnomers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (const UrEntry *entry = ur_record_get_journal (campaign); entry != NULL;
       entry = ur_entry_get_previous (entry))
    {
      g_autoptr (GArray) changes = ur_marks_are_reversed (ur_marks_of (marks, entry))
                                       ? ur_changes_read (campaign, entry)
                                       : NULL;

      for (guint i = 0; changes != NULL && i < changes->len; i++)
        {
          const UrChange *change = &g_array_index (changes, UrChange, i);
          UrRecord *character = ur_record_look_up (campaign, "characters", "id", change->who);
          g_autofree char *name = g_uri_unescape_string (change->to, NULL);

          if (character != NULL && g_str_equal (change->path, "name") && name != NULL && *name != '\0'
              && ur_record_look_up (campaign, "characters", "name", name) == NULL)
            g_hash_table_insert (misnomers, g_steal_pointer (&name),
                                 g_strdup (ur_game_get_title (character)));
        }
    }

  return misnomers;
}

/* Returns @entry with the names that people have had all along. */
UrEntry *
ur_entry_correct_names (UrEntry *entry, GHashTable *misnomers)
{
  UrEntry *corrected = ur_entry_ref (entry);

  for (const char *const *fact = (const char *[]){ "who", "other", "what", "roller", NULL }; *fact != NULL;
       fact++)
    {
      const char *right = g_hash_table_lookup (misnomers, ur_entry_get_text (entry, *fact));
      g_autoptr (UrEntry) wrong = right != NULL ? corrected : NULL;

      if (wrong != NULL)
        corrected = ur_entry_amend (ur_entry_get_previous (entry), wrong, *fact, right);
    }

  return corrected;
}

/* Returns the entry that the move is about, with its marks, or refuses and returns NULL. */
static const UrEntry *
find_entry (UrMove *move, UrMarks *found)
{
  g_autoptr (GHashTable) marks = ur_marks_new ();
  guint wanted = ur_record_get_int (move->arguments, "entry");

  for (const UrEntry *entry = ur_record_get_journal (move->root); ur_entry_count (entry) >= wanted;
       entry = ur_entry_get_previous (entry))
    {
      *found = *ur_marks_meet (marks, entry);
      found->annotations = NULL;
      if (ur_entry_count (entry) == wanted)
        return entry;
    }

  ur_move_refuse (move, _("The journal has no such entry"));
  return NULL;
}

static char *
quote (UrMove *move, const UrEntry *entry)
{
  g_autofree char *words = ur_game_word_entry (ur_game_for_record (move->root), entry);

  return ur_text_shorten (g_strdelimit (words, "\n", ' '), MAX_QUOTE_LENGTH);
}

static void
check_strike (UrMove *move)
{
  UrMarks marks;
  const UrEntry *entry = find_entry (move, &marks);

  if (entry != NULL && ur_entry_is (entry, "struck"))
    ur_move_refuse (move, _("Restore the entry that was struck out instead"));
  else if (entry != NULL && marks.struck == ur_record_get_int (move->arguments, "struck"))
    ur_move_refuse (move, marks.struck ? _("That is struck out already") : _("That is not struck out"));
  else if (entry != NULL && marks.struck && ur_entry_get_flag (marks.verdict, "reversed")
           && ur_loot_is_gift (entry) && !ur_loot_is_at_its_source (move->root, entry, marks.verdict))
    ur_move_refuse (move, _("That has been given to someone else since"));
}

/* Returns @entry and those that are struck out or restored with it, newest first: the rest of its move. */
GPtrArray *
ur_correction_list_entries (UrRecord *root, GHashTable *marks, const UrEntry *entry)
{
  g_auto (GStrv) part = g_strsplit (ur_entry_get_text (entry, "part"), "/", 2);
  const UrMarks *own = ur_marks_of (marks, entry);
  GPtrArray *entries = g_ptr_array_new ();
  int place = 1;
  int count = 1;
  int first;

  if (g_strv_length (part) == 2 && (own->struck || !ur_entry_stands_alone (root, entry))
      && ur_text_read_number (part[1], 1, UR_MAX_ITEMS, &count))
    ur_text_read_number (part[0], 1, count, &place);

  first = (int) ur_entry_count (entry) - place + 1;
  for (const UrEntry *other = ur_record_get_journal (root);
       other != NULL && (int) ur_entry_count (other) >= first; other = ur_entry_get_previous (other))
    {
      const UrMarks *theirs = ur_marks_of (marks, other);

      if ((int) ur_entry_count (other) < first + count
          && (own->struck ? theirs->verdict == own->verdict
                          : !theirs->struck && !ur_entry_is (other, "struck")))
        g_ptr_array_add (entries, (gpointer) other);
    }

  return entries;
}

/* What the display is still telling of. */
static void
forget (UrRecord *root, const UrEntry *entry)
{
  UrRecord *showing = ur_showing_of (root);

  if (showing != NULL && ur_entry_is (entry, "scene")
      && g_str_equal (ur_record_get_text (showing, "name"), ur_entry_get_text (entry, "name")))
    ur_showing_take_down (root);
  if (ur_game_for_record (root)->forget != NULL)
    ur_game_for_record (root)->forget (root, entry);
}

static void
strike (UrMove *move)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (move->root));
  const UrEntry *entry = find_entry (move, &(UrMarks){ 0 });
  gboolean struck = ur_record_get_int (move->arguments, "struck");
  gboolean reversed = struck && ur_record_get_int (move->arguments, "reverse");
  g_autoptr (GPtrArray) entries = ur_correction_list_entries (move->root, marks, entry);
  g_autoptr (UrRecord) before = ur_record_snapshot (move->root);
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *words = quote (move, entry);
  const char *held = reversed && ur_loot_is_gift (entry) ? UR_DIGITS (ur_loot_count_held (move->root, entry))
                                                         : "";
  gboolean moot;

  if (reversed)
    ur_reversal_apply (move->root, entries, NULL);
  else if (!struck)
    ur_reversal_restore (move->root, entries, ur_marks_of (marks, entry));

  moot = reversed && ur_record_equal (before, move->root);
  UR_FOREACH (UrEntry, other, entries)
    {
      ur_text_join (others, " ", other != entry ? UR_DIGITS ((int) ur_entry_count (other)) : "");
      if (struck)
        forget (move->root, other);
    }

  ur_move_name (move, "%s", struck ? _(ur_action_strike.label) : _("Restore"));
  ur_log (move->root, "struck", "entry", UR_DIGITS ((int) ur_entry_count (entry)), "with", others->str,
          "struck", UR_TRUTH (struck), moot ? "moot" : "reversed", reversed ? "true" : "", "count", held,
          "quote", words, "secret", "true", NULL);
}

static void
check_annotate (UrMove *move)
{
  find_entry (move, &(UrMarks){ 0 });
  if (ur_text_is_blank (ur_record_get_text (move->arguments, "text")))
    ur_move_refuse (move, _("Type a few words first"));
}

/* Its quote may be of a secret, so only a recap tells of it, and only if it is "shared". */
static void
annotate (UrMove *move)
{
  const UrEntry *entry = find_entry (move, &(UrMarks){ 0 });
  g_autofree char *words = quote (move, entry);

  ur_log (move->root, "annotated", "entry", UR_DIGITS ((int) ur_entry_count (entry)), "text",
          ur_record_get_text (move->arguments, "text"), "shared",
          ur_record_get_int (move->arguments, "shared") ? "true" : "", "quote", words, "secret", "true",
          NULL);
}

/* clang-format off */
#define ENTRY UR_NUMBER ("entry", NULL, 1, G_MAXINT / 2, .initial = 1, .always = TRUE)

const UrAction ur_action_strike   = { "journal.strike",   N_("Strike Out"), .check = check_strike, .run = strike,
                                      UR_ARGUMENTS (ENTRY, UR_FLAG ("struck", NULL, .initial = TRUE), UR_FLAG ("reverse", NULL)) };
const UrAction ur_action_annotate = { "journal.annotate", N_("Annotate"), .check = check_annotate, .run = annotate,
                                      UR_ARGUMENTS (ENTRY, UR_TEXT ("text", NULL, .always = TRUE), UR_FLAG ("shared", NULL)) };
/* clang-format on */
