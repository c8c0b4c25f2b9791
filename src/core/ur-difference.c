/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records in the words of their tables: what is in one, and how two versions differ. */

#include "ur-record.h"

#include "ur-language.h"
#include "ur-text.h"

/* Longer texts are said to differ, and not quoted. */
#define MAX_QUOTED 40

/* As many lines as a dialog has room for. */
#define MAX_DIFFERENCES 8

static void compare (GPtrArray *lines, const char *owner, UrRecord *before, UrRecord *after);

/* A number, a flag, a choice, a set or a text, as people read it. For anything else it is empty. */
char *
ur_record_word (UrRecord *self, const UrField *field)
{
  int value = ur_field_holds_int (field) ? ur_record_get_int (self, field->name) : 0;
  const char *text = ur_field_holds_text (field) ? ur_record_get_text (self, field->name) : "";
  guint64 set;

  if (field->kind == UR_FIELD_CHOICE)
    return g_strdup (ur_choices_get_label (field->choices, value));
  if (ur_field_holds_int (field))
    return g_strdup (field->kind == UR_FIELD_NUMBER ? UR_DIGITS (value) : value ? _("Yes") : _("No"));

  return field->choices != NULL && ur_choices_parse_set (field->choices, text, &set, NULL)
             ? ur_choices_format_set (field->choices, set, TRUE)
             : g_strdup (text);
}

/* Returns NULL for a value that takes more than a few words. */
static char *
quote (UrRecord *record, const UrField *field)
{
  g_autofree char *words = ur_record_word (record, field);

  if (field->kind == UR_FIELD_LIST || field->kind == UR_FIELD_JOURNAL)
    return g_strdup_printf ("%u", field->kind == UR_FIELD_LIST
                                      ? ur_record_get_list (record, field->name)->len
                                      : ur_entry_count (ur_record_get_journal (record)));
  if (ur_field_holds_int (field))
    return g_strdup (*words != '\0' ? words : _("None"));

  return field->kind == UR_FIELD_TEXT && g_utf8_strlen (words, -1) <= MAX_QUOTED
                 && strchr (words, '\n') == NULL
             ? g_strdup_printf (_("“%s”"), words)
             : NULL;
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

static const char *
get_name (UrRecord *item)
{
  return ur_text_is_blank (ur_record_get_text (item, "name")) ? _("Unnamed")
                                                              : ur_record_get_text (item, "name");
}

/* The one among @others that has the id of @item, or where there are no ids its name. */
static UrRecord *
find_twin (UrRecord *item, const GPtrArray *others)
{
  UrRecord *twin = ur_record_find_twin (item, others);

  if (!UR_RECORD_GET_CLASS (item)->fields[0].identity)
    for (guint i = 0; twin == NULL && i < others->len; i++)
      if (g_str_equal (get_name (others->pdata[i]), get_name (item)))
        twin = others->pdata[i];

  return twin;
}

/* Names the items that only one list holds, and goes into the rest. */
static void
compare_named (GPtrArray *lines,
               const char *owner,
               const char *label,
               const GPtrArray *before,
               const GPtrArray *after)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();

  g_ptr_array_extend (gone, (GPtrArray *) before, NULL, NULL);
  UR_FOREACH (UrRecord, item, after)
    {
      UrRecord *twin = find_twin (item, gone);
      g_autofree char *whose = NULL;

      if (twin == NULL)
        {
          /* Translators: a list, and an item that comes into it */
          add_line (lines, owner, g_strdup_printf (_("%s: with %s"), label, get_name (item)));
          continue;
        }

      if (twin != gone->pdata[0])
        g_ptr_array_add (lines, NULL);

      whose = put_under (owner, get_name (twin));
      compare (lines, whose, twin, item);
      g_ptr_array_remove (gone, twin);
    }

  UR_FOREACH (UrRecord, item, gone)
    /* Translators: a list, and an item that leaves it */
    add_line (lines, owner, g_strdup_printf (_("%s: without %s"), label, get_name (item)));
}

/* A list that can grow without end is only counted. */
static gboolean
holds_named_items (const UrField *field)
{
  const UrRecordClass *klass = field->kind == UR_FIELD_LIST && field->max < UR_MAX_ITEMS
                                   ? ur_record_class_for_type (field->record_type ())
                                   : NULL;

  for (guint i = 0; klass != NULL && i < klass->n_fields; i++)
    if (g_str_equal (klass->fields[i].name, "name"))
      return TRUE;

  return FALSE;
}

static char *
word_difference (UrRecord *before, UrRecord *after, const UrField *field)
{
  const char *label = field->kind == UR_FIELD_JOURNAL ? _("Journal Entries") : _(field->label);
  g_autofree char *old = quote (before, field);
  g_autofree char *new = quote (after, field);

  if (old != NULL && new != NULL && !g_str_equal (old, new))
    /* Translators: a field, its old value and its new one */
    return g_strdup_printf (_("%s: %s → %s"), label, old, new);

  /* Translators: a field whose values are too long to quote */
  return g_strdup_printf (_("%s: different"), label);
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
    else if (holds_named_items (field))
      compare_named (lines, owner, _(field->label), ur_record_get_list (before, field->name),
                     ur_record_get_list (after, field->name));
    else
      add_line (lines, owner, word_difference (before, after, field));
}

/* Says what there is to an item's build beside its name, as in "Effect 3 · Light". */
char *
ur_record_describe (UrRecord *self)
{
  GString *text = g_string_new (NULL);

  UR_FOREACH_FIELD (field, self)
    {
      int value = ur_field_holds_int (field) ? ur_record_get_int (self, field->name) : 0;
      g_autofree char *words = NULL;

      if (field->play || g_str_equal (field->name, "name")
          || (ur_field_holds_int (field) && value == field->initial && !field->always))
        continue;

      if (field->kind == UR_FIELD_NUMBER)
        words = g_strdup_printf ("%s\u00a0%d", _(field->label), value);
      else if (field->kind == UR_FIELD_FLAG)
        words = g_strdup (_(field->label));
      else if (field->kind != UR_FIELD_REFERENCE)
        words = ur_record_word (self, field);

      ur_text_join (text, " · ", words != NULL ? words : "");
    }

  return g_string_free (text, FALSE);
}

/* A few lines at most, such as "Kesh · Echo: 3 → 5", and empty if the two are the same. */
char *
ur_record_describe_differences (UrRecord *before, UrRecord *after)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);
  gboolean differs;
  guint shown;

  compare (lines, NULL, before, after);
  differs = lines->len > 0;
  for (guint i = lines->len; i-- > 0;)
    if (lines->pdata[i] == NULL)
      g_ptr_array_remove_index (lines, i);
  if (differs && lines->len == 0)
    g_ptr_array_add (lines, g_strdup (_("Small details, such as an order")));

  shown = lines->len > MAX_DIFFERENCES ? MAX_DIFFERENCES - 1 : lines->len;
  for (guint i = 0; i < shown; i++)
    ur_text_join (text, "\n", lines->pdata[i]);

  if (shown < lines->len)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u more difference", "%u more differences", lines->len - shown),
                            lines->len - shown);

  return g_string_free (text, FALSE);
}
