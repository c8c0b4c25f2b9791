/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal is never rewritten. A later entry strikes out an earlier one, or adds words to it. */

#include "ur-game-kit.h"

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

/* For a walk from the newest entry back: takes note of what @entry says of an older one, and returns its own.
 */
const UrMarks *
ur_marks_meet (GHashTable *marks, const UrEntry *entry)
{
  gboolean strikes = ur_entry_is (entry, "struck");
  gpointer key =
      GINT_TO_POINTER (strikes || ur_entry_is (entry, "annotated") ? ur_entry_get_int (entry, "entry") : 0);
  UrMarks *theirs = g_hash_table_lookup (marks, key);

  if (key == NULL)
    return ur_marks_of (marks, entry);

  if (theirs == NULL)
    {
      g_hash_table_insert (marks, key, theirs = g_new0 (UrMarks, 1));
      theirs->annotations = g_ptr_array_new ();
    }

  if (strikes && theirs->verdict == NULL)
    *theirs = (UrMarks){ ur_entry_get_flag (entry, "struck"), entry, theirs->annotations };
  else if (!strikes && !ur_marks_of (marks, entry)->struck)
    g_ptr_array_insert (theirs->annotations, 0, (gpointer) entry);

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
}

static void
strike (UrMove *move)
{
  UrMarks marks = { 0 };
  const UrEntry *entry = find_entry (move, &marks);
  gboolean struck = ur_record_get_int (move->arguments, "struck");
  g_autofree char *words = quote (move, entry);
  gboolean reversed = struck && ur_record_get_int (move->arguments, "reverse")
                      && ur_reversal_apply (move->root, entry);

  if (marks.struck && ur_entry_get_flag (marks.verdict, "reversed"))
    ur_reversal_restore (move->root, entry, marks.verdict);

  ur_move_name (move, "%s", struck ? _(ur_action_strike.label) : _("Restore"));
  ur_log (move->root, "struck", "entry", UR_DIGITS ((int) ur_entry_count (entry)), "struck",
          UR_TRUTH (struck), "reversed", reversed ? "true" : "", "quote", words, "secret", "true", NULL);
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
