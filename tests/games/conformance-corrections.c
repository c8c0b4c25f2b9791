/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reversing the entries of any move gives the file as it was before, and restoring them as it was after. */

#include "conformance.h"

#include "ur-story.h"

static const char *find_difference (UrRecord *ours, UrRecord *theirs);

/* A correction leaves alone the moment of play, the rules, and the logs of gifts and of everything. */
static gboolean
lasts (const UrField *field)
{
  return !field->fleeting && !field->optional && field->kind != UR_FIELD_JOURNAL
         && !(field->local && field->play && field->kind != UR_FIELD_RECORD)
         && !g_str_equal (field->name, "rules") && !g_str_equal (field->name, "received");
}

/* In any order. Whoever loses their seat to a correction stays among the former characters. */
static gboolean
has_same_items (UrRecord *ours, UrRecord *theirs, const char *list)
{
  g_autoptr (GPtrArray) unmatched = ur_record_borrow_list (ours, list);

  UR_FOREACH (UrRecord, item, ur_record_get_list (theirs, list))
    {
      guint i = 0;

      while (i < unmatched->len && find_difference (unmatched->pdata[i], item) != NULL)
        i++;
      if (i == unmatched->len)
        return FALSE;

      g_ptr_array_remove_index (unmatched, i);
    }

  return unmatched->len == 0
         || (unmatched->len == 1 && g_str_equal (list, "former")
             && ur_campaign_find_by_id (ours, ur_record_get_text (unmatched->pdata[0], "id")) == NULL);
}

/* Returns the name of a field, or NULL. */
static const char *
find_difference (UrRecord *ours, UrRecord *theirs)
{
  UR_FOREACH_FIELD (field, ours)
    if (lasts (field) && !ur_record_equal_in (ours, theirs, field)
        && (!ur_field_holds_records (field) || !has_same_items (ours, theirs, field->name)))
      return field->name;

  return NULL;
}

static void
assert_lasting_state (const Moment *moment, UrRecord *root, UrRecord *expected)
{
  const char *field = find_difference (root, expected);

  if (field != NULL)
    g_test_fail_printf ("“%s” is wrong once “%s” is %s", field, moment->action->id,
                        expected == moment->before ? "reversed" : "restored");
}

/* Unless it has gone with another entry of its move. */
static void
strike (Table *table, guint entry, gboolean struck)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (table->root));
  const UrMarks *own = g_hash_table_lookup (marks, GUINT_TO_POINTER (entry));
  g_autofree char *arguments = g_strdup_printf ("{\"entry\": %u, \"struck\": %s, \"reverse\": true}", entry,
                                                UR_TRUTH (struck));

  if (struck != (own != NULL && own->struck))
    table_do (table, GUIDE, request_new ("journal.strike", NULL, arguments));
}

void
test_every_entry_is_reversed_and_restored (gconstpointer game)
{
  guint tried = 0;

  UR_FOREACH (Moment, moment, get_moments (game))
    {
      guint first = ur_entry_count (ur_record_get_journal (moment->before)) + 1;
      guint last = ur_entry_count (ur_record_get_journal (moment->after));
      g_autoptr (Table) table = NULL;

      if (last < first || moment->action == &ur_action_redo
          || ur_entry_is (ur_record_get_journal (moment->after), "struck"))
        continue;

      table = table_new (moment->after, 1);
      for (guint entry = last; entry >= first; entry--)
        strike (table, entry, TRUE);
      assert_lasting_state (moment, table->root, moment->before);

      for (guint entry = first; entry <= last; entry++)
        strike (table, entry, FALSE);
      assert_lasting_state (moment, table->root, moment->after);
      tried++;
    }

  g_assert_cmpuint (tried, >, 20);
}
