/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How two versions of a file differ, in words. */

#include "ur-game-kit.h"

/* Of a longer text, only the passage that differs is quoted. */
#define MAX_QUOTED 48

/* A name that starts line after line is cut to this. */
#define MAX_OWNER 20

/* If more items than this differ, their list is only counted. */
#define MAX_NAMED 200

static void compare (GPtrArray *lines, const char *owner, UrRecord *before, UrRecord *after);

/* A text is quoted from the byte @start. Returns NULL for a value that has no words, such as a picture. */
static char *
quote (UrRecord *record, const UrField *field, const char *words, gsize start)
{
  g_autofree char *passage = ur_text_quote_from (words, start, MAX_QUOTED);

  if (field->kind == UR_FIELD_LIST || field->kind == UR_FIELD_JOURNAL)
    return g_strdup_printf ("%u", field->kind == UR_FIELD_LIST
                                      ? ur_record_get_list (record, field->name)->len
                                      : ur_entry_count (ur_record_get_journal (record)));
  if (field->zero != NULL && ur_record_get_int (record, field->name) == 0)
    return g_strdup (_(field->zero));
  if (ur_field_holds_int (field) || (field->kind == UR_FIELD_TEXT && *words == '\0'))
    return g_strdup (*words != '\0' ? words : _("None"));

  return field->kind == UR_FIELD_TEXT ? g_strdup_printf (_("“%s”"), passage) : NULL;
}

static char *
put_under (const char *owner, const char *text)
{
  /* Translators: a character's name, and what is different about them */
  return owner != NULL ? g_strdup_printf (_("%s · %s"), owner, text) : g_strdup (text);
}

/* Takes @text. */
static void
add_line (GPtrArray *lines, const char *owner, char *text)
{
  g_ptr_array_add (lines, put_under (owner, text));
  g_free (text);
}

/* Such as "Echo: 3 → 5". */
char *
ur_word_difference (UrRecord *before, UrRecord *after, const UrField *field)
{
  const char *label = field->kind == UR_FIELD_JOURNAL ? _("Journal Entries") : _(field->label);
  g_autofree char *was = ur_record_word (before, field);
  g_autofree char *is = ur_record_word (after, field);
  gsize start = ur_text_find_parting (was, is, MAX_QUOTED);
  g_autofree char *old = quote (before, field, was, start);
  g_autofree char *new = quote (after, field, is, start);

  if (old != NULL && new != NULL && !g_str_equal (old, new))
    /* Translators: a field, its old value and its new one */
    return g_strdup_printf (_("%s: %s → %s"), label, old, new);

  /* Translators: a field whose values cannot be quoted */
  return g_strdup_printf (_("%s: different"), label);
}

/* What the game calls @item, or else its name, the start of its text, or its choices. It may be empty. */
static char *
name_item (UrRecord *item)
{
  const UrGame *game = ur_game_for_record (ur_record_get_root (item));
  char *name = game->name_item != NULL ? game->name_item (item) : NULL;
  GString *choices;

  if (name != NULL)
    return name;

  UR_FOREACH_WORD (field, "name title text")
    if (ur_record_find_field (item, field) != NULL && !ur_text_is_blank (ur_record_get_text (item, field)))
      return ur_world_make_title (item);

  choices = g_string_new (NULL);
  UR_FOREACH_FIELD (field, item)
    if (field->kind == UR_FIELD_CHOICE && !ur_is_character (item))
      ur_text_join (choices, ", ", ur_record_get_choice_label (item, field->name));

  return g_string_free (choices, FALSE);
}

static char *
word_item (UrRecord *item, const char *label, gboolean added)
{
  const char *counter = ur_loot_get_counter (item);
  g_autofree char *name = name_item (item);
  g_autofree char *words = ur_loot_word (name, counter != NULL ? ur_record_get_int (item, counter) : 1);

  if (*name == '\0')
    /* Translators: %s is the name of a list */
    return g_strdup_printf (added ? _("%s: one is added") : _("%s: one is removed"), label);

  /* Translators: a list, and an item of it */
  return g_strdup_printf (added ? _("%s: “%s” is added") : _("%s: “%s” is removed"), label, words);
}

/* The one among @others that has the id of @item, or where there are no ids its name. */
static UrRecord *
find_twin (UrRecord *item, const GPtrArray *others)
{
  g_autofree char *name = NULL;

  if (UR_RECORD_GET_CLASS (item)->fields[0].identity)
    return ur_record_find_twin (item, others);

  name = name_item (item);
  UR_FOREACH (UrRecord, other, others)
    {
      g_autofree char *theirs = name_item (other);

      if (g_str_equal (name, theirs))
        return other;
    }

  return NULL;
}

/* Leaves only what lies between the first difference and the last. */
static void
trim (GPtrArray *old, GPtrArray *new)
{
  guint head = 0;

  while (head < MIN (old->len, new->len) && ur_record_equal (old->pdata[head], new->pdata[head]))
    head++;

  g_ptr_array_remove_range (old, 0, head);
  g_ptr_array_remove_range (new, 0, head);
  while (MIN (old->len, new->len) > 0 && ur_record_equal (old->pdata[old->len - 1], new->pdata[new->len - 1]))
    {
      g_ptr_array_remove_index (old, old->len - 1);
      g_ptr_array_remove_index (new, new->len - 1);
    }
}

static void
compare_twins (GPtrArray *lines, const char *owner, const UrField *list, UrRecord *before, UrRecord *after)
{
  g_autofree char *name = name_item (before);
  g_autofree char *brief = ur_text_shorten (*name != '\0' ? name : _(list->label), MAX_OWNER);
  g_autofree char *whose = put_under (owner, brief);

  compare (lines, whose, before, after);
}

/* Names the items that only one list holds, and goes into the rest. */
static void
compare_lists (GPtrArray *lines, const char *owner, UrRecord *before, UrRecord *after, const UrField *field)
{
  g_autoptr (GPtrArray) old = ur_record_borrow_list (before, field->name);
  g_autoptr (GPtrArray) new = ur_record_borrow_list (after, field->name);

  trim (old, new);
  if (MAX (old->len, new->len) > MAX_NAMED)
    {
      add_line (lines, owner, ur_word_difference (before, after, field));
      return;
    }

  UR_FOREACH (UrRecord, item, new)
    {
      UrRecord *twin = find_twin (item, old);

      if (twin == NULL)
        {
          add_line (lines, owner, word_item (item, _(field->label), TRUE));
          continue;
        }

      if (twin != old->pdata[0])
        g_ptr_array_add (lines, NULL);

      compare_twins (lines, owner, field, twin, item);
      g_ptr_array_remove (old, twin);
    }

  UR_FOREACH (UrRecord, item, old)
    add_line (lines, owner, word_item (item, _(field->label), FALSE));
}

/* A difference that people have no word for adds a NULL. */
static void
compare (GPtrArray *lines, const char *owner, UrRecord *before, UrRecord *after)
{
  UR_FOREACH_FIELD (field, before)
    if (field->identity || ur_record_equal_in (before, after, field))
      continue;
    else if (field->label == NULL && field->kind != UR_FIELD_JOURNAL)
      g_ptr_array_add (lines, NULL);
    else if (field->kind == UR_FIELD_RECORD && !field->optional)
      compare (lines, owner, ur_record_get_child (before, field->name),
               ur_record_get_child (after, field->name));
    else if (ur_field_holds_records (field))
      compare_lists (lines, owner, before, after, field);
    else
      add_line (lines, owner, ur_word_difference (before, after, field));
}

/* At most @limit lines, such as "Kesh · Echo: 3 → 5", and empty if the two roots are the same. */
char *
ur_describe_differences (UrRecord *before, UrRecord *after, guint limit)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);
  /* An item of a snapshot could not find the rules that name it. */
  g_autoptr (UrRecord) old = ur_record_copy (before);
  g_autoptr (UrRecord) new = ur_record_copy (after);
  gboolean differs;
  guint shown;

  compare (lines, NULL, old, new);
  differs = lines->len > 0;
  for (guint i = lines->len; i-- > 0;)
    if (lines->pdata[i] == NULL)
      g_ptr_array_remove_index (lines, i);
  if (differs && lines->len == 0)
    g_ptr_array_add (lines, g_strdup (_("Small details, such as an order")));

  shown = lines->len > limit ? limit - 1 : lines->len;
  for (guint i = 0; i < shown; i++)
    ur_text_join (text, "\n", lines->pdata[i]);

  if (shown < lines->len)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u more difference", "%u more differences", lines->len - shown),
                            lines->len - shown);

  return g_string_free (text, FALSE);
}
