/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes back what an entry changed, while what came after it stands. */

#include "ur-deeds.h"

#define MAX_STEPS 16

typedef struct
{
  char *who; /* an id, which is empty for the campaign */
  char *path;
  char *from;
  char *to;
  UrRecord *record; /* once @path has been followed, what it leads to; NULL if that is gone */
  const UrField *field;
} Change;

static void
change_clear (gpointer data)
{
  Change *self = data;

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

/* Returns each Change that @entry made. */
static GArray *
read_changes (UrRecord *root, const UrEntry *entry)
{
  g_autofree char *did = get_did (root, entry);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  g_array_set_clear_func (changes, change_clear);
  UR_FOREACH_WORD (word, did != NULL ? did : "")
    {
      g_auto (GStrv) parts = g_strsplit (word, ":", 3);
      const char *slash = *word == '@' ? strchr (parts[0], '/') : NULL;
      g_autofree char *other = slash != NULL ? g_uri_unescape_segment (parts[0] + 1, slash, NULL) : NULL;

      if (g_strv_length (parts) == 3)
        g_array_append_vals (changes,
                             &(Change){ g_strdup (other != NULL ? other : ur_entry_get_text (entry, "id")),
                                        g_strdup (other != NULL ? slash + 1 : parts[0]), g_strdup (parts[1]),
                                        g_strdup (parts[2]) },
                             1);
    }

  return changes;
}

static void
follow_path (UrRecord *root, Change *self)
{
  g_auto (GStrv) steps = g_strsplit (self->path, "/", MAX_STEPS);
  UrRecord *record = *self->who != '\0' ? ur_campaign_find_by_id (root, self->who) : root;

  for (char **step = steps; record != NULL && *step != NULL; step++)
    {
      const UrField *field = ur_record_find_field (record, *step);

      if (field == NULL || field->identity || field->kind == UR_FIELD_JOURNAL)
        return;

      if (field->kind == UR_FIELD_RECORD)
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

static void
change_list (UrRecord *root, const Change *self, const char *now, const char *wanted)
{
  int index;
  g_autoptr (UrRecord) model = ur_read_item (root, self->field, *wanted != '\0' ? wanted : now, &index);
  UrRecord *item = *wanted == '\0'
                       ? find_item (ur_record_get_list (self->record, self->field->name), model, index)
                       : NULL;

  if (*wanted != '\0')
    put_back (self->record, self->field, model, index);
  else if (item != NULL)
    take_out (item, model);
}

static void
change_number (const Change *self, const char *now, const char *wanted)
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
change_passage (const Change *self, const char *now, const char *wanted)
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
change (UrRecord *root, const Change *self, const char *now, const char *wanted)
{
  if (self->field->kind == UR_FIELD_LIST)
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

static void
apply (UrRecord *root, const UrEntry *entry, gboolean backwards)
{
  g_autoptr (GArray) changes = read_changes (root, entry);

  if (ur_loot_is_gift (entry))
    ur_loot_reverse (root, entry, backwards ? -1 : 1);

  /* All paths first, since a change may rename an item or move it up its list. */
  for (guint i = 0; i < changes->len; i++)
    follow_path (root, &g_array_index (changes, Change, i));

  for (guint i = 0; i < changes->len; i++)
    {
      const Change *made = &g_array_index (changes, Change, i);

      if (made->record != NULL)
        change (root, made, backwards ? made->to : made->from, backwards ? made->from : made->to);
    }
}

/* Takes back what @entry did, and returns whether that has changed anything. */
gboolean
ur_reversal_apply (UrRecord *root, const UrEntry *entry)
{
  g_autoptr (UrRecord) before = ur_record_snapshot (root);
  g_autoptr (UrRecord) after = NULL;

  apply (root, entry, TRUE);
  after = ur_record_snapshot (root);
  return !ur_record_equal (before, after);
}

/* Puts back what @strike took when it reversed @entry, which may be more or less than @entry had made. */
void
ur_reversal_restore (UrRecord *root, const UrEntry *entry, const UrEntry *strike)
{
  if (*ur_entry_get_text (strike, "did") != '\0' && !ur_loot_is_gift (entry))
    apply (root, strike, TRUE);
  else
    apply (root, entry, FALSE);
}

/* The campaign's own lists only gain and lose items, none of which follows from another. */
static gboolean
overlap (const GArray *some, const GArray *others)
{
  for (guint i = 0; i < some->len; i++)
    for (guint j = 0; j < others->len; j++)
      {
        const Change *one = &g_array_index (some, Change, i);
        const Change *other = &g_array_index (others, Change, j);

        if (g_str_equal (one->who, other->who) && g_str_equal (one->path, other->path)
            && (*one->who != '\0' || strchr (one->path, '/') != NULL))
          return TRUE;
      }

  return FALSE;
}

/* A hardening or a rest may have come out otherwise without @entry. Returns a line for the first of each
 * other kind of entry that has changed the same thing since. */
char *
ur_reversal_list_sequels (UrRecord *root, const UrEntry *entry)
{
  g_autoptr (GArray) changes = read_changes (root, entry);
  g_autoptr (GHashTable) kinds = g_hash_table_new (g_str_hash, g_str_equal);
  GString *lines = g_string_new (NULL);

  g_hash_table_add (kinds, (gpointer) ur_entry_get_text (entry, "kind"));
  g_hash_table_add (kinds, (gpointer) "struck");
  UR_FOREACH_OF (UrEntry, later, ur_evening_list_standing (ur_record_get_journal (root), UR_ALL_EVENINGS))
    {
      const char *kind = ur_entry_get_text (later, "kind");
      g_autoptr (GArray) theirs = NULL;
      g_autofree char *words = NULL;

      if (ur_entry_count (later) < ur_entry_count (entry) || g_hash_table_contains (kinds, kind))
        continue;

      theirs = read_changes (root, later);
      if (!overlap (changes, theirs))
        continue;

      words = ur_game_word_entry (ur_game_for_record (root), later);
      ur_text_join (lines, "\n", g_strdelimit (words, "\n", '\0'));
      g_hash_table_add (kinds, (gpointer) kind);
    }

  return g_string_free (lines, FALSE);
}

/* Says what reversing @entry would change now. It is empty if that is nothing. */
char *
ur_reversal_preview (UrRecord *root, const UrEntry *entry)
{
  g_autoptr (UrRecord) copy = ur_record_copy (root);

  apply (copy, entry, TRUE);
  ur_record_set_journal (copy, ur_record_get_journal (root));
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (copy))
    {
      UrRecord *original = ur_campaign_find_by_id (root, ur_record_get_text (character, "id"));

      if (original != NULL)
        ur_record_assign (character, original, ur_record_find_field (character, "received"));
    }

  return ur_record_describe_differences (root, copy);
}
