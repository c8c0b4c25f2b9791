/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records in the words of their tables. */

#include "ur-record.h"

#include "ur-language.h"
#include "ur-text.h"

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
