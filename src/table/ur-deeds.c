/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps what a move changed in its entries, so that each can be reversed long after. No game has a part in
 * this. */

#include "ur-deeds.h"

/* A change that would make the fact longer is left out. */
#define MAX_SIZE ((gsize) 1024 * 1024)

/* The bytes on either side by which a passage is found again. */
#define CONTEXT 40

typedef struct
{
  UrRecord *root;
  UrRecord *before;   /* a snapshot of it */
  GPtrArray *entries; /* the move's, newest first */
  GPtrArray *dids;    /* a GString for each */
} Deeds;

/* Where a record is, and which entry has its changes. */
typedef struct
{
  Deeds *deeds;
  GString *did;
  const char *path;
} Place;

static void compare (const Place *place, UrRecord *before, UrRecord *after);

/* A turn's state, or something that waits for an answer. */
gboolean
ur_field_is_fleeting (const UrField *field)
{
  return field->fleeting || field->optional
         || (field->local && field->play && field->kind != UR_FIELD_RECORD);
}

gboolean
ur_entry_stands_alone (UrRecord *root, const UrEntry *entry)
{
  const UrSentence *sentence = ur_game_find_sentence (ur_game_for_record (root), entry);

  return sentence != NULL && sentence->alone;
}

/* The last entry that is about the character @id, or else the last that the others go with. */
static guint
find_entry (Deeds *self, const char *id)
{
  for (guint i = 0; i < self->entries->len && *id != '\0'; i++)
    if (g_str_equal (ur_entry_get_text (self->entries->pdata[i], "id"), id))
      return i;

  for (guint i = 0; i < self->entries->len; i++)
    if (!ur_entry_stands_alone (self->root, self->entries->pdata[i]))
      return i;

  return self->entries->len - 1;
}

static void
compare_from_the_top (Deeds *self, UrRecord *before, UrRecord *after)
{
  const char *id = ur_is_character (after) ? ur_record_get_text (after, "id") : "";
  guint i = find_entry (self, id);
  g_autofree char *escaped = g_uri_escape_string (id, NULL, TRUE);
  g_autofree char *path = g_strconcat ("@", escaped, "/", NULL);
  gboolean own = *id != '\0' && g_str_equal (ur_entry_get_text (self->entries->pdata[i], "id"), id);

  compare (&(Place){ self, self->dids->pdata[i], own ? "" : path }, before, after);
}

static void
add_change (const Place *place, const UrField *field, const char *from, const char *to)
{
  if (place->did->len + strlen (from) + strlen (to) < MAX_SIZE)
    g_string_append_printf (place->did, "%s%s%s:%s:%s", place->did->len > 0 ? " " : "", place->path,
                            field->name, from, to);
}

/* The turn order is fleeting, but someone who comes back has their place in it again. */
static void
add_place (const Place *place, UrRecord *leaver)
{
  int index;
  UrRecord *theirs = ur_turns_look_up (place->deeds->before, ur_record_get_text (leaver, "id"), &index);
  g_autofree char *word = theirs != NULL ? ur_spell_item (place->deeds->root, theirs, index, TRUE) : NULL;

  if (word != NULL)
    add_change (&(Place){ place->deeds, place->did, "@/" }, &(UrField){ .name = UR_TURNS_PATH }, word, "");
}

/* A character's coming or going belongs to their own entry. */
static void
add_item (const Place *place, const UrField *list, UrRecord *item, guint index, gboolean gone)
{
  g_autofree char *word = ur_spell_item (place->deeds->root, item, index, gone);
  Place own = *place;

  if (ur_is_character (item))
    own.did = own.deeds->dids->pdata[find_entry (own.deeds, ur_record_get_text (item, "id"))];

  add_change (&own, list, gone ? word : "", gone ? "" : word);
  if (ur_is_character (item) && gone && !g_str_equal (list->name, "former")
      && !g_str_equal (list->name, "roster"))
    add_place (&own, item);
}

static void
compare_item (const Place *place, const UrField *list, UrRecord *before, UrRecord *item)
{
  g_autoptr (UrRecord) now = ur_record_snapshot (item);
  g_autofree char *handle = NULL;
  g_autofree char *path = NULL;

  if (now == before)
    return;

  if (ur_is_character (item) && (ur_is_in_cast (item) || ur_is_in (item, "former")))
    {
      compare_from_the_top (place->deeds, before, item);
      return;
    }

  handle = ur_record_make_handle (item);
  path = g_strconcat (place->path, list->name, "/", handle, "/", NULL);
  compare (&(Place){ place->deeds, place->did, path }, before, item);
}

static void
compare_lists (const Place *place, const UrField *field, const GPtrArray *before, const GPtrArray *after)
{
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);
  guint start = 0;

  for (; start < MIN (before->len, after->len)
         && ur_record_get_key (before->pdata[start]) == ur_record_get_key (after->pdata[start]);
       start++)
    compare_item (place, field, before->pdata[start], after->pdata[start]);

  for (guint i = start; i < before->len; i++)
    g_hash_table_insert (gone, GSIZE_TO_POINTER (ur_record_get_key (before->pdata[i])), before->pdata[i]);

  for (guint i = start; i < after->len; i++)
    {
      gpointer old = NULL;

      if (g_hash_table_steal_extended (gone, GSIZE_TO_POINTER (ur_record_get_key (after->pdata[i])), NULL,
                                       &old))
        compare_item (place, field, old, after->pdata[i]);
      else
        add_item (place, field, after->pdata[i], i, FALSE);
    }

  for (guint i = start; i < before->len; i++)
    if (g_hash_table_contains (gone, GSIZE_TO_POINTER (ur_record_get_key (before->pdata[i]))))
      add_item (place, field, before->pdata[i], i, TRUE);
}

/* Returns @text without @head and @tail bytes, or NULL if that could be mistaken for another part of it. */
static char *
spell_passage (const char *text, gsize head, gsize tail)
{
  g_autofree char *passage = g_strndup (text + head, strlen (text) - head - tail);
  g_autofree char *word = g_uri_escape_string (passage, NULL, TRUE);

  return ur_text_holds_once (text, passage) ? g_strdup_printf ("%c%s", UR_MARK_PASSAGE, word) : NULL;
}

/* Of a long text only the passage that changed is kept, so that later words stand and the journal stays
 * small. Returns FALSE if there is no such passage. */
static gboolean
add_passage (const Place *place, const UrField *field, const char *old, const char *new)
{
  const char *old_end = old + strlen (old);
  const char *new_end = new + strlen (new);
  gsize shorter = MIN (old_end - old, new_end - new);
  gsize head = 0;
  gsize tail = 0;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  while (head < shorter && old[head] == new[head])
    head++;
  while (head + tail < shorter && *(old_end - tail - 1) == *(new_end - tail - 1))
    tail++;
  if (head + tail < CONTEXT)
    return FALSE;

  head = head > CONTEXT ? g_utf8_prev_char (old + head - CONTEXT) - old : 0;
  tail = tail > CONTEXT ? old_end - g_utf8_find_next_char (old_end - tail + CONTEXT - 1, NULL) : 0;
  from = spell_passage (old, head, tail);
  to = spell_passage (new, head, tail);
  if (from != NULL && to != NULL)
    add_change (place, field, from, to);

  return from != NULL && to != NULL;
}

static void
compare_values (const Place *place, const UrField *field, UrRecord *before, UrRecord *after)
{
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  if (field->kind == UR_FIELD_TEXT
      && add_passage (place, field, ur_record_get_text (before, field->name),
                      ur_record_get_text (after, field->name)))
    return;

  from = ur_spell_value (place->deeds->root, before, field);
  to = ur_spell_digest (place->deeds->root, after, field);
  add_change (place, field, from, to);
}

gboolean
ur_field_is_pending (const UrField *field)
{
  return ur_field_holds_records (field) && ur_field_is_fleeting (field) && !field->fleeting;
}

/* What a move leaves waiting, such as a blow to deal, goes if the move is struck out before it is answered.
 * So a digest is enough, and only a correction keeps what it has taken. */
static void
compare_pending (const Place *place, const UrField *field, UrRecord *before, UrRecord *after)
{
  gboolean corrects = ur_entry_is (place->deeds->entries->pdata[0], "struck");
  const GPtrArray *items = ur_record_get_list (corrects ? before : after, field->name);
  const GPtrArray *others = ur_record_get_list (corrects ? after : before, field->name);

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *word = NULL;

      if (g_ptr_array_find_with_equal_func ((GPtrArray *) others, items->pdata[i],
                                            (GEqualFunc) ur_record_equal, NULL))
        continue;

      word = corrects ? ur_spell_item (place->deeds->root, items->pdata[i], i, TRUE)
                      : ur_spell_pending (place->deeds->root, items->pdata[i]);
      add_change (place, field, corrects ? word : "", corrects ? "" : word);
    }
}

/* Homebrew that came with a character stays, since others may have taken it. */
static gboolean
is_recorded (Deeds *self, UrRecord *record, const UrField *field)
{
  return field->kind != UR_FIELD_JOURNAL && (record != self->root || !g_str_equal (field->name, "rules"))
         && (!ur_field_is_fleeting (field)
             || (!ur_field_holds_records (field)
                 && g_str_equal (ur_entry_get_text (self->entries->pdata[0], "field"), field->name)));
}

/* @before is a snapshot, and @after is live, since only that knows the names of its items. */
static void
compare (const Place *place, UrRecord *before, UrRecord *after)
{
  g_autoptr (UrRecord) now = ur_record_snapshot (after);

  UR_FOREACH_FIELD (field, after)
    if (ur_is_character (after) && ur_field_is_pending (field) && field->label != NULL)
      {
        compare_pending (place, field, before, now);
      }
    else if (!is_recorded (place->deeds, after, field) || ur_record_equal_in (before, now, field))
      {
        continue;
      }
    else if (field->kind == UR_FIELD_LIST)
      {
        compare_lists (place, field, ur_record_get_list (before, field->name),
                       ur_record_get_list (after, field->name));
      }
    else if (field->kind == UR_FIELD_RECORD)
      {
        g_autofree char *path = g_strconcat (place->path, field->name, "/", NULL);

        compare (&(Place){ place->deeds, place->did, path }, ur_record_get_child (before, field->name),
                 ur_record_get_child (after, field->name));
      }
    else
      {
        compare_values (place, field, before, after);
      }
}

/* Returns one of a move's @entries with the fact "part", which an only one goes without. */
static UrEntry *
number_entry (const GPtrArray *entries, guint index)
{
  g_autofree char *part = NULL;

  if (entries->len == 1)
    return ur_entry_ref (entries->pdata[0]);

  part = g_strdup_printf ("%u/%u", entries->len - index, entries->len);
  return ur_entry_amend (NULL, entries->pdata[index], "part", part);
}

/* Adds "did", and if there are several "part", to the entries that have come since the snapshot @before. */
void
ur_deeds_record (UrRecord *root, UrRecord *before)
{
  UrEntry *old = ur_record_get_journal (before);
  g_autoptr (UrEntry) newest = ur_entry_ref (ur_record_get_journal (root));
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GPtrArray) dids = g_ptr_array_new ();

  /* An entry that has taken the place of the last, as in a run of steps, goes on from what that did. */
  for (UrEntry *entry = newest; entry != old && ur_entry_count (entry) >= ur_entry_count (old);
       entry = ur_entry_get_previous (entry))
    g_ptr_array_add (entries, entry);

  /* A gift is reversed by its own facts. */
  if (entries->len == 0 || ur_loot_is_gift (newest))
    return;

  UR_FOREACH (UrEntry, entry, entries)
    g_ptr_array_add (dids, g_string_new (ur_entry_count (entry) == ur_entry_count (old)
                                             ? ur_entry_get_text (old, "did")
                                             : ""));

  compare_from_the_top (&(Deeds){ root, before, entries, dids }, before, root);

  ur_record_set_journal (root, ur_entry_get_previous (entries->pdata[entries->len - 1]));
  for (guint i = entries->len; i-- > 0;)
    {
      g_autofree char *did = g_string_free (dids->pdata[i], FALSE);
      g_autoptr (UrEntry) placed = number_entry (entries, i);
      g_autoptr (UrEntry) entry = ur_entry_amend (ur_record_get_journal (root), placed, "did", did);

      ur_record_set_journal (root, entry);
    }
}
