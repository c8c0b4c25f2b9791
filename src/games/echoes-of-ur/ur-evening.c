/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-evening.h"

#include "ur-paint-lines.h"
#include "ur-table.h"
#include "ur-text.h"

#include <glib/gi18n.h>

/* Returns FALSE if @entry says nothing of its character's echo. */
static gboolean
read_echo (const UrEntry *entry, int *echo)
{
  static const char *const kinds[] = { "attends", "roll",     "group-dice", "echo",
                                       "used",    "hardened", "cascade",    NULL };

  /* A Cascade has no "to", and leaves 0. */
  *echo = ur_entry_get_int (entry, "to");
  return g_strv_contains (kinds, ur_entry_get_text (entry, "kind"));
}

/* Notes who is there, and with how much echo. */
void
ur_evening_start (UrCampaign *campaign)
{
  int number = ur_record_get_int (campaign, "number") + 1;
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (campaign, _("Start Evening %d"), number);

  ur_record_set_int (campaign, "number", number);
  ur_record_set_int (campaign, "under-way", TRUE);
  ur_transaction_log (transaction, "evening", "number", UR_DIGITS (number), NULL);

  UR_FOREACH (UrCharacter, character, ur_record_get_list (campaign, "characters"))
    if (!ur_record_get_int (character, "absent"))
      ur_transaction_log (transaction, "attends", UR_WHO (character), "to",
                          UR_DIGITS (ur_record_get_int (character, "echo")), NULL);

  ur_transaction_commit (transaction);
}

/* Changes nothing else: a Cascade that is open stays open. */
void
ur_evening_end (UrCampaign *campaign)
{
  int number = ur_record_get_int (campaign, "number");
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (campaign, _("End Evening %d"), number);

  ur_record_set_int (campaign, "under-way", FALSE);
  ur_transaction_log (transaction, "evening-ended", "number", UR_DIGITS (number), NULL);
  ur_transaction_commit (transaction);
}

/* Returns the entries of an evening, oldest first. They belong to the journal. */
GPtrArray *
ur_evening_list_entries (UrCampaign *campaign, int number)
{
  GPtrArray *entries = g_ptr_array_new ();

  for (UrEntry *entry = ur_record_get_journal (campaign); entry != NULL;
       entry = ur_entry_get_previous (entry))
    {
      g_ptr_array_add (entries, entry);

      if (number == UR_ALL_EVENINGS || !ur_entry_is (entry, "evening"))
        continue;
      if (ur_entry_get_int (entry, "number") == number)
        break;

      g_ptr_array_set_size (entries, 0);
    }

  for (guint i = 0; i < entries->len / 2; i++)
    {
      gpointer newer = entries->pdata[i];

      entries->pdata[i] = entries->pdata[entries->len - 1 - i];
      entries->pdata[entries->len - 1 - i] = newer;
    }

  return entries;
}

/* Returns a #UrLine of echo for each character in @entries, with their Cascades marked. */
GPtrArray *
ur_evening_trace_echo (const GPtrArray *entries)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_line_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  int step = 0;

  UR_FOREACH (UrEntry, entry, entries)
    {
      const char *id = ur_entry_get_text (entry, "id");
      UrLine *line = g_hash_table_lookup (by_id, id);
      UrPoint point = { .marked = ur_entry_is (entry, "cascade") };

      if (!read_echo (entry, &point.value) || ur_entry_get_flag (entry, "npc"))
        continue;

      if (line == NULL)
        {
          line = ur_line_new (ur_entry_get_text (entry, "who"));
          g_hash_table_insert (by_id, (gpointer) id, line);
          g_ptr_array_add (lines, line);
        }

      /* Everyone arrives at once, and hardens at the moment of the Cascade. */
      step += !ur_entry_is (entry, "attends") && !ur_entry_is (entry, "hardened");
      point.step = step;
      g_array_append_val (line->points, point);
    }

  return lines;
}
