/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes back what an entry changed, while what came after it stands. */

#include "ur-deeds.h"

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
    {
      ur_record_set_int (item, "seat", ur_record_get_int (model, "seat"));
      ur_record_remove (former);
    }

  if (ur_is_in (item, "npcs") && !ur_record_get_int (item, "hidden"))
    ur_turns_join (item);
}

/* Whether the entrance of @npc, who left in @entry, has been reversed since. */
static gboolean
never_entered (UrRecord *root, const UrEntry *entry, UrRecord *npc)
{
  g_autoptr (GHashTable) marks = ur_marks_new ();

  for (const UrEntry *other = ur_record_get_journal (root); other != NULL && ur_entry_is (entry, "left");
       other = ur_entry_get_previous (other))
    {
      const UrMarks *own = ur_marks_meet (marks, other);

      if (ur_entry_count (other) < ur_entry_count (entry) && ur_entry_is (other, "enters")
          && g_str_equal (ur_entry_get_text (other, "id"), ur_record_get_text (npc, "id")))
        return ur_marks_are_reversed (own);
    }

  return FALSE;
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
      if (!g_str_equal (self->field->name, "npcs") || !never_entered (root, self->entry, model))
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

/* A number that was not recounted moves by the difference. Anything else changes only if it is as it was
 * left.
 */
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
      g_autoptr (GArray) theirs = NULL;
      g_autoptr (GArray) done = NULL;

      if (!ur_marks_are_reversed (ur_marks_of (marks, entry)))
        continue;

      theirs = ur_changes_read (root, entry);
      done = ur_changes_read (root, ur_marks_of (marks, entry)->verdict);
      for (guint i = 0; i < theirs->len; i++)
        {
          UrChange *owed = &g_array_index (theirs, UrChange, i);

          ur_change_follow_path (owed, root);
          if (is_replacement (owed) && ur_changes_touch (changes, owed) && !ur_changes_touch (done, owed))
            change (root, owed, owed->to, owed->from);
        }
    }
}

/* Such as "NPCs (Guard 1)". Someone's coming has only their id, but belongs to an entry that names them. */
static char *
word_field (UrRecord *root, const UrChange *self)
{
  const char *label = _(self->field->label);
  g_autoptr (UrRecord) item = NULL;
  const char *name = "";

  if (self->field->kind == UR_FIELD_LIST && !ur_field_is_pending (self->field))
    item = ur_read_item (root, self->field, *self->to != '\0' ? self->to : self->from, &(int){ 0 });
  if (item != NULL && ur_record_find_field (item, "name") != NULL)
    name = ur_is_character (item) ? ur_entry_get_text (self->entry, "who")
                                  : ur_record_get_text (item, "name");

  return *name != '\0' ? g_strdup_printf ("%s (%s)", label, name) : g_strdup (label);
}

static void
name_field (UrRecord *root, const UrChange *self, UrKept *kept)
{
  UrRecord *character = ur_character_for (self->record);
  g_autofree char *label = word_field (root, self);

  if (self->field->owed || !ur_field_is_pending (self->field))
    g_ptr_array_add (self->field->owed ? kept->answered : kept->changed,
                     character != NULL ? g_strdup_printf (_("%s · %s"), ur_game_get_title (character), label)
                                       : g_strdup (label));
}

/* @kept may be NULL. */
static void
apply (UrRecord *root, UrRecount *recount, const UrEntry *entry, gboolean backwards, UrKept *kept)
{
  g_autoptr (GArray) changes = ur_changes_read (root, entry);
  g_autoptr (GPtrArray) befores = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean replaces = FALSE;

  /* All paths first, since a change may rename an item or move it up its list. */
  for (guint i = 0; i < changes->len; i++)
    {
      UrChange *made = &g_array_index (changes, UrChange, i);

      ur_change_follow_path (made, root);
      g_ptr_array_add (befores, ur_record_snapshot (made->record != NULL ? made->record : root));
    }

  for (guint i = 0; i < changes->len; i++)
    {
      const UrChange *made = &g_array_index (changes, UrChange, i);

      if (made->record == NULL || ur_recount_settle (recount, made))
        continue;

      change (root, made, backwards ? made->to : made->from, backwards ? made->from : made->to);
      replaces |= is_replacement (made);
      if (kept != NULL && made->field->label != NULL
          && ur_record_equal_in (befores->pdata[i], made->record, made->field))
        name_field (root, made, kept);
    }

  if (replaces && !ur_entry_is (entry, "struck") && backwards)
    catch_up (root, entry, changes);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  gint64 ours = ur_read_index (*(char *const *) a);
  gint64 theirs = ur_read_index (*(char *const *) b);

  return (ours > theirs) - (ours < theirs);
}

/* Those who left in @entries have their places again, unless that scene is over. */
static void
put_back_places (UrRecord *root, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  const UrField *order = ur_turns_get_field (root);

  for (const UrEntry *later = ur_record_get_journal (root);
       order != NULL && ur_entry_count (later) > ur_entry_count (entries->pdata[0]);
       later = ur_entry_get_previous (later))
    if (ur_entry_is_among (later, " turns-ended scene-ended "))
      return;

  UR_FOREACH (UrEntry, entry, entries)
    {
      g_autoptr (GArray) changes = ur_changes_read (root, entry);

      for (guint i = 0; i < changes->len && order != NULL; i++)
        if (g_str_equal (g_array_index (changes, UrChange, i).path, UR_TURNS_PATH))
          g_ptr_array_add (words, g_strdup (g_array_index (changes, UrChange, i).from));
    }

  g_ptr_array_sort (words, compare_places);
  UR_FOREACH (char, word, words)
    {
      int index;
      g_autoptr (UrRecord) place = ur_read_item (root, order, word, &index);

      ur_turns_put_back (root, place, index);
    }
}

/* Takes back what @entries did, which are newest first. */
void
ur_reversal_apply (UrRecord *root, const GPtrArray *entries, UrKept *kept)
{
  g_autoptr (UrRecount) recount = ur_recount_new (root, entries, TRUE);

  /* Oldest first, so that several who left a list come back in their order. */
  for (guint i = entries->len; i-- > 0;)
    if (ur_loot_is_gift (entries->pdata[i]))
      ur_loot_move (root, entries->pdata[i], -ur_loot_count_held (root, entries->pdata[i]));
    else
      apply (root, recount, entries->pdata[i], TRUE, kept);

  ur_recount_finish (recount);
  if (entries->len > 0)
    put_back_places (root, entries);
}

/* Puts back what was taken when @entries got their @marks, which may be more or less than they had made. */
void
ur_reversal_restore (UrRecord *root, const GPtrArray *entries, const UrMarks *marks)
{
  g_autoptr (UrRecount) recount = ur_marks_are_reversed (marks) ? ur_recount_new (root, entries, FALSE)
                                                                : NULL;
  g_autoptr (GPtrArray) strike = g_ptr_array_new ();
  gboolean changed = ur_entry_get_flag (marks->verdict, "reversed");

  if (recount == NULL || entries->len == 0)
    return;

  if (changed && ur_loot_is_gift (entries->pdata[0]))
    ur_loot_move (root, entries->pdata[0], ur_loot_count_taken (entries->pdata[0], marks->verdict));
  else if (changed && *ur_entry_get_text (marks->verdict, "did") != '\0')
    apply (root, recount, marks->verdict, TRUE, NULL);
  else if (changed)
    UR_FOREACH (UrEntry, entry, entries)
      apply (root, recount, entry, FALSE, NULL);

  ur_recount_finish (recount);
  g_ptr_array_add (strike, (gpointer) marks->verdict);
  put_back_places (root, strike);
}
