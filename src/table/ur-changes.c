/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads what an entry changed. */

#include "ur-deeds.h"

#define MAX_STEPS 16

static void
change_clear (gpointer data)
{
  UrChange *self = data;

  g_free (self->who);
  g_free (self->path);
  g_free (self->from);
  g_free (self->to);
  g_clear_object (&self->record);
}

/* Without the fact, an entry's others may still say what it did. */
static char *
get_did (UrRecord *root, const UrEntry *entry)
{
  const UrGame *game = ur_game_for_record (root);

  if (*ur_entry_get_text (entry, "did") != '\0')
    return g_strdup (ur_entry_get_text (entry, "did"));
  if (ur_entry_is_among (entry, " absent present "))
    return g_strdup (ur_entry_is (entry, "absent") ? "absent:false:true" : "absent:true:false");
  if (ur_entry_is (entry, "set") && *ur_entry_get_text (entry, "of") == '\0')
    return g_strjoin (":", ur_entry_get_text (entry, "field"), ur_entry_get_text (entry, "from"),
                      ur_entry_get_text (entry, "to"), NULL);

  return game->recall != NULL ? game->recall (entry) : NULL;
}

/* Returns each UrChange that @entry made. */
GArray *
ur_changes_read (UrRecord *root, const UrEntry *entry)
{
  g_autofree char *did = get_did (root, entry);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (UrChange));

  g_array_set_clear_func (changes, change_clear);
  UR_FOREACH_WORD (word, did != NULL ? did : "")
    {
      g_auto (GStrv) parts = g_strsplit (word, ":", 3);
      const char *slash = *word == '@' ? strchr (parts[0], '/') : NULL;
      g_autofree char *other = slash != NULL ? g_uri_unescape_segment (parts[0] + 1, slash, NULL) : NULL;

      if (g_strv_length (parts) == 3)
        g_array_append_vals (changes,
                             &(UrChange){ g_strdup (other != NULL ? other : ur_entry_get_text (entry, "id")),
                                          g_strdup (other != NULL ? slash + 1 : parts[0]),
                                          g_strdup (parts[1]), g_strdup (parts[2]), .entry = entry },
                             1);
    }

  return changes;
}

/* Finds the record and the field, if they are still there. */
void
ur_change_follow_path (UrChange *self, UrRecord *root)
{
  g_auto (GStrv) steps = g_strsplit (self->path, "/", MAX_STEPS);
  UrRecord *record = *self->who != '\0' ? ur_campaign_find_by_id (root, self->who) : root;

  if (record == NULL && ur_is_campaign (root))
    record = ur_record_look_up (root, "former", "id", self->who);

  for (char **step = steps; record != NULL && *step != NULL; step++)
    {
      const UrField *field = ur_record_find_field (record, *step);

      if (field == NULL || field->identity || field->kind == UR_FIELD_JOURNAL)
        return;

      if (field->kind == UR_FIELD_RECORD && !field->optional)
        {
          record = ur_record_get_child (record, field->name);
        }
      else if (field->kind == UR_FIELD_LIST && step[1] != NULL)
        {
          record = ur_record_find_item (record, field->name, *++step);
        }
      else
        {
          self->record = g_object_ref (record);
          self->field = field;
          return;
        }
    }
}

gboolean
ur_changes_touch (const GArray *changes, const UrChange *change)
{
  for (guint i = 0; i < changes->len; i++)
    if (g_str_equal (g_array_index (changes, UrChange, i).who, change->who)
        && g_str_equal (g_array_index (changes, UrChange, i).path, change->path))
      return TRUE;

  return FALSE;
}
