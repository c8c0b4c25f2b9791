/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes back what an entry changed, while what came after it stands. */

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

static void
follow_path (UrRecord *root, UrChange *self)
{
  g_auto (GStrv) steps = g_strsplit (self->path, "/", MAX_STEPS);
  UrRecord *record = *self->who != '\0' ? ur_campaign_find_by_id (root, self->who) : root;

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

/* An item that has changed since is known by its name or its id. One with neither may have been filled in. */
static gboolean
is_the_item (UrRecord *item, UrRecord *model)
{
  UR_FOREACH_FIELD (field, item)
    if (g_str_equal (field->name, "id") || g_str_equal (field->name, "name"))
      return ur_record_equal_in (item, model, field);

  UR_FOREACH_FIELD (field, item)
    if ((ur_field_holds_int (field)
         || (ur_field_holds_text (field) && *ur_record_get_text (model, field->name) != '\0'))
        && !ur_record_equal_in (item, model, field))
      return FALSE;

  return TRUE;
}

/* Of several, the one that is most like @model, and then the nearest to @index. */
static UrRecord *
find_item (const GPtrArray *items, UrRecord *model, int index)
{
  UrRecord *best = NULL;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < items->len; i++)
    {
      gint64 distance = ABS ((gint64) i - index) + (ur_record_equal (items->pdata[i], model) ? 0 : G_MAXINT);

      if (distance <= least && is_the_item (items->pdata[i], model))
        {
          best = items->pdata[i];
          least = distance;
        }
    }

  return best;
}

/* Whatever was added to a heap since stays, and a player's character is only retired. */
static void
take_out (UrRecord *item, UrRecord *model)
{
  const char *counter = ur_loot_get_counter (item);

  if (counter != NULL && ur_record_get_int (item, counter) > ur_record_get_int (model, counter))
    {
      ur_record_add_to (item, counter, -ur_record_get_int (model, counter));
    }
  else if (ur_is_in (item, "characters"))
    {
      if (ur_record_has_room (ur_record_get_parent (item), "former"))
        ur_seat_vacate (item);
    }
  else
    {
      if (ur_is_in (item, "npcs"))
        ur_turns_leave (item);
      ur_record_remove (item);
    }
}

/* Nobody is at the table twice, and nobody has a condition twice. */
static gboolean
is_back_already (UrRecord *holder, const UrField *list, UrRecord *model)
{
  const UrField *first = UR_RECORD_GET_CLASS (model)->fields;

  return (first->identity || first->unique || (list->play && g_str_equal (first->name, "id")))
         && ur_record_look_up (holder, list->name, first->name, ur_record_get_text (model, first->name))
                != NULL;
}

/* A character who is among the former ones comes back as they are now. */
static void
put_back (UrRecord *holder, const UrField *list, UrRecord *model, int index)
{
  UrRecord *former = g_str_equal (list->name, "characters")
                         ? ur_record_look_up (holder, "former", "id", ur_record_get_text (model, "id"))
                         : NULL;
  UrRecord *item = !is_back_already (holder, list, model)
                       ? ur_record_add_copy (holder, list->name, former != NULL ? former : model)
                       : NULL;

  if (item == NULL)
    return;

  ur_record_ensure_ids (item);
  ur_record_move_earlier (item, list->name,
                          MAX ((int) ur_record_get_list (holder, list->name)->len - 1 - index, 0));

  if (former != NULL)
    ur_record_remove (former);
  if (ur_is_in (item, "npcs"))
    ur_turns_join (item);
}

/* Whether a later entry about the same character has @words in its @fact. */
static gboolean
has_sequel (UrRecord *root, const UrChange *self, const char *fact, const char *words)
{
  for (const UrEntry *later = ur_record_get_journal (root);
       ur_entry_count (later) > ur_entry_count (self->entry); later = ur_entry_get_previous (later))
    if (g_str_equal (ur_entry_get_text (later, "id"), ur_entry_get_text (self->entry, "id"))
        && strstr (ur_entry_get_text (later, fact), words) != NULL)
      return TRUE;

  return FALSE;
}

/* A later roll may have left the very same thing waiting. */
static void
drop_pending (UrRecord *root, const UrChange *self, const char *digest)
{
  UR_FOREACH (UrRecord, item, ur_record_get_list (self->record, self->field->name))
    {
      g_autofree char *own = ur_spell_pending (root, item);

      if (g_str_equal (own, digest)
          && !has_sequel (root, self, "kind", ur_entry_get_text (self->entry, "kind")))
        {
          ur_record_remove (item);
          return;
        }
    }
}

/* An item with no name that has been changed in its place, as an injury is by a soak, is known by that place.
 */
static void
change_list (UrRecord *root, const UrChange *self, const char *now, const char *wanted)
{
  const GPtrArray *items = ur_record_get_list (self->record, self->field->name);
  int index;
  g_autoptr (UrRecord) model = ur_read_item (root, self->field, *wanted != '\0' ? wanted : now, &index);
  g_autofree char *place = g_strdup_printf ("%s/#%u/", self->path, (guint) index + 1);
  UrRecord *item;

  if (*wanted != '\0')
    {
      put_back (self->record, self->field, model, index);
      return;
    }

  item = ur_record_find_field (model, "name") == NULL && (guint) index < items->len
                 && has_sequel (root, self, "did", place)
             ? items->pdata[index]
             : find_item (items, model, index);
  if (item != NULL)
    take_out (item, model);
}

static void
change_number (const UrChange *self, const char *now, const char *wanted)
{
  gint64 value = ur_record_get_int (self->record, self->field->name);
  int old;
  int new;

  if (ur_text_read_number (now, G_MININT, G_MAXINT, &old)
      && ur_text_read_number (wanted, G_MININT, G_MAXINT, &new))
    ur_record_set_int (self->record, self->field->name,
                       (int) CLAMP (value + new - old, self->field->min, self->field->max));
}

static void
change_passage (const UrChange *self, const char *now, const char *wanted)
{
  g_autoptr (GString) text = g_string_new (ur_record_get_text (self->record, self->field->name));
  g_autofree char *old = g_uri_unescape_string (now, NULL);
  g_autofree char *new = g_uri_unescape_string (wanted, NULL);

  if (old != NULL && new != NULL && ur_text_holds_once (text->str, old))
    {
      g_string_replace (text, old, new, 1);
      ur_record_parse (self->record, self->field, text->str, NULL);
    }
}

/* A number moves by the difference, so that what came later stands. Anything else changes only if it is as it
 * was left. */
static void
change (UrRecord *root, const UrChange *self, const char *now, const char *wanted)
{
  if (ur_field_is_pending (self->field) && !ur_entry_is (self->entry, "struck"))
    {
      drop_pending (root, self, now);
    }
  else if (ur_field_holds_records (self->field))
    {
      change_list (root, self, now, wanted);
    }
  else if (self->field->kind == UR_FIELD_NUMBER)
    {
      change_number (self, now, wanted);
    }
  else if (self->field->kind == UR_FIELD_TEXT && *now == UR_MARK_PASSAGE && *wanted == UR_MARK_PASSAGE)
    {
      change_passage (self, now + 1, wanted + 1);
    }
  else
    {
      g_autofree char *digest = ur_spell_digest (root, self->record, self->field);

      if (g_str_equal (digest, now) && *wanted != UR_MARK_DIGEST)
        ur_read_value (root, self->record, self->field, wanted);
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

static gboolean
is_replacement (const UrChange *self)
{
  return self->record != NULL && self->field->kind != UR_FIELD_NUMBER
         && !ur_field_holds_records (self->field);
}

/* An older entry that is reversed already may have had to leave a value alone, because @entry had replaced
 * it. Now that @changes have brought that value back, it goes too. */
static void
catch_up (UrRecord *root, const UrEntry *entry, const GArray *changes)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (root));

  while (g_hash_table_size (marks) > 0 && (entry = ur_entry_get_previous (entry)) != NULL)
    {
      const UrEntry *verdict = ur_marks_of (marks, entry)->verdict;
      g_autoptr (GArray) theirs = NULL;
      g_autoptr (GArray) done = NULL;

      if (verdict == NULL || !ur_entry_get_flag (verdict, "reversed"))
        continue;

      theirs = ur_changes_read (root, entry);
      done = ur_changes_read (root, verdict);
      for (guint i = 0; i < theirs->len; i++)
        {
          UrChange *owed = &g_array_index (theirs, UrChange, i);

          follow_path (root, owed);
          if (is_replacement (owed) && ur_changes_touch (changes, owed) && !ur_changes_touch (done, owed))
            change (root, owed, owed->to, owed->from);
        }
    }
}

static char *
name_field (const UrChange *self)
{
  UrRecord *character = ur_character_for (self->record);

  return character != NULL
             ? g_strdup_printf (_("%s · %s"), ur_game_get_title (character), _(self->field->label))
             : g_strdup (_(self->field->label));
}

/* Adds to @kept, which may be NULL, a name for each field that is no longer as @entry left it and so stays.
 */
static void
apply (UrRecord *root, const UrEntry *entry, gboolean backwards, GPtrArray *kept)
{
  g_autoptr (GArray) changes = ur_changes_read (root, entry);
  gboolean replaces = FALSE;

  if (ur_loot_is_gift (entry))
    ur_loot_reverse (root, entry, backwards ? -1 : 1);

  /* All paths first, since a change may rename an item or move it up its list. */
  for (guint i = 0; i < changes->len; i++)
    follow_path (root, &g_array_index (changes, UrChange, i));

  for (guint i = 0; i < changes->len; i++)
    {
      const UrChange *made = &g_array_index (changes, UrChange, i);
      g_autoptr (UrRecord) before = made->record != NULL ? ur_record_snapshot (made->record) : NULL;

      if (before == NULL)
        continue;

      change (root, made, backwards ? made->to : made->from, backwards ? made->from : made->to);
      replaces |= is_replacement (made);
      if (kept != NULL && made->field->label != NULL && !ur_field_is_pending (made->field)
          && ur_record_equal_in (before, made->record, made->field))
        g_ptr_array_add (kept, name_field (made));
    }

  if (replaces && !ur_entry_is (entry, "struck") && backwards)
    catch_up (root, entry, changes);
}

/* Takes back what @entries did, which are newest first. */
void
ur_reversal_apply (UrRecord *root, const GPtrArray *entries, GPtrArray *kept)
{
  UR_FOREACH (UrEntry, entry, entries)
    apply (root, entry, TRUE, kept);
}

/* Puts back what @strike took when it reversed @entry, which may be more or less than @entry had made. */
void
ur_reversal_restore (UrRecord *root, const UrEntry *entry, const UrEntry *strike)
{
  if (!ur_entry_get_flag (strike, "reversed"))
    return;

  if (*ur_entry_get_text (strike, "did") != '\0' && !ur_loot_is_gift (entry))
    apply (root, strike, TRUE, NULL);
  else
    apply (root, entry, FALSE, NULL);
}
