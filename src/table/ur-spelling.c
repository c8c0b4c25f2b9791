/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A value, or a whole item of a list, as one word that a journal entry can hold. */

#include "ur-deeds.h"
#include "ur-xml.h"

/* A longer value is known by its checksum. */
#define MAX_PLAIN_LENGTH 80

/* An NPC comes and goes every evening, so the roster's picture is not kept again each time. */
static char *
spell_picture (UrRecord *root, GBytes *picture)
{
  if (picture == NULL)
    return g_strdup ("");

  if (ur_is_campaign (root))
    UR_FOREACH (UrRecord, person, ur_record_get_list (root, "roster"))
      if (ur_record_get_bytes (person, "portrait") != NULL
          && g_bytes_equal (ur_record_get_bytes (person, "portrait"), picture))
        return g_strdup_printf ("%c%s", UR_MARK_ROSTER, ur_record_get_text (person, "id"));

  return g_base64_encode (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
}

char *
ur_spell_value (UrRecord *root, UrRecord *record, const UrField *field)
{
  g_autofree char *text = field->kind == UR_FIELD_BYTES
                              ? spell_picture (root, ur_record_get_bytes (record, field->name))
                              : ur_record_format (record, field->name);

  return g_uri_escape_string (text, NULL, TRUE);
}

/* Enough to tell whether the field still has this value. */
char *
ur_spell_digest (UrRecord *root, UrRecord *record, const UrField *field)
{
  GBytes *picture = field->kind == UR_FIELD_BYTES ? ur_record_get_bytes (record, field->name) : NULL;
  g_autofree char *word = picture == NULL ? ur_spell_value (root, record, field) : NULL;
  g_autofree char *sum = NULL;

  if (word != NULL && strlen (word) <= MAX_PLAIN_LENGTH)
    return g_steal_pointer (&word);

  sum = picture != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, picture)
                        : g_compute_checksum_for_string (G_CHECKSUM_SHA1, word, -1);
  return g_strdup_printf ("%c%s", UR_MARK_DIGEST, sum);
}

static void
add_fields (GString *text, UrRecord *root, UrRecord *record, gboolean whole)
{
  UR_FOREACH_FIELD (field, record)
    if (field->kind == UR_FIELD_JOURNAL || (!whole && ur_field_is_fleeting (field)))
      {
        continue;
      }
    else if (!ur_field_holds_records (field))
      {
        g_autofree char *word = ur_spell_value (root, record, field);

        if (*word != '\0'
            && (!ur_field_holds_int (field) || ur_record_get_int (record, field->name) != field->initial))
          g_string_append_printf (text, ",%s=%s", field->name, word);
        if (field->identity && !whole)
          return;
      }
    else if (whole)
      {
        UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
          {
            g_autoptr (GString) inner = g_string_new ("#=0");

            add_fields (inner, root, child, TRUE);
            g_string_append_printf (text, ",%s=", field->name);
            g_string_append_uri_escaped (text, inner->str, NULL, TRUE);
          }
      }
}

/* Unless it is @whole, there is only enough to find @item again. @index is its place in its list. */
char *
ur_spell_item (UrRecord *root, UrRecord *item, guint index, gboolean whole)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "#=%u", index);
  add_fields (text, root, item, whole);
  return g_string_free (text, FALSE);
}

/* Enough to tell whether @item still waits, unchanged. */
char *
ur_spell_pending (UrRecord *root, UrRecord *item)
{
  g_autofree char *word = ur_spell_item (root, item, 0, TRUE);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, word, -1);

  return g_strdup_printf ("%c%.8s", UR_MARK_DIGEST, sum);
}

/* A word comes from a file, so here and below whatever does not fit is passed over. */
static void
parse (UrRecord *root, UrRecord *record, const UrField *field, const char *text)
{
  UrRecord *person = field->kind == UR_FIELD_BYTES && *text == UR_MARK_ROSTER && ur_is_campaign (root)
                         ? ur_record_look_up (root, "roster", "id", text + 1)
                         : NULL;

  if (person != NULL)
    ur_record_set_bytes (record, field->name, ur_record_get_bytes (person, "portrait"));
  else
    ur_xml_parse_value (record, field, text, NULL);
}

void
ur_read_value (UrRecord *root, UrRecord *record, const UrField *field, const char *word)
{
  g_autofree char *text = g_uri_unescape_string (word, NULL);

  if (text != NULL)
    parse (root, record, field, text);
}

/* Returns the index that @word gives, or G_MAXINT. */
static int
read_fields (UrRecord *root, UrRecord *record, const char *word)
{
  GUriParamsIter iter;
  int index = G_MAXINT;

  g_uri_params_iter_init (&iter, word, -1, ",", G_URI_PARAMS_NONE);
  for (char *name, *value; g_uri_params_iter_next (&iter, &name, &value, NULL); g_free (name), g_free (value))
    {
      const UrField *field = ur_record_find_field (record, name);

      if (g_str_equal (name, "#"))
        ur_text_read_number (value, 0, G_MAXINT, &index);
      else if (field == NULL || field->kind == UR_FIELD_JOURNAL)
        continue;
      else if (field->kind == UR_FIELD_RECORD && !field->optional)
        read_fields (root, ur_record_get_child (record, field->name), value);
      else if (!ur_field_holds_records (field))
        parse (root, record, field, value);
      else if (ur_record_has_room (record, field->name))
        read_fields (root, ur_record_add (record, field->name), value);
    }

  return index;
}

/* The place that a spelled @item had in its list. */
gint64
ur_read_index (const char *item)
{
  return g_ascii_strtoll (item + strspn (item, "#="), NULL, 10);
}

/* Returns a new item for @list. */
UrRecord *
ur_read_item (UrRecord *root, const UrField *list, const char *word, int *index)
{
  UrRecord *item = g_object_new (list->record_type (), NULL);

  *index = read_fields (root, item, word);
  return item;
}
