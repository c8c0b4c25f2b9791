/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-field.h"

#include "ur-text.h"

#include <glib/gi18n.h>

gboolean
ur_field_holds_int (const UrField *self)
{
  return self->kind == UR_FIELD_NUMBER || self->kind == UR_FIELD_FLAG || self->kind == UR_FIELD_CHOICE;
}

gboolean
ur_field_holds_text (const UrField *self)
{
  return self->kind == UR_FIELD_TEXT || self->kind == UR_FIELD_REFERENCE;
}

gboolean
ur_field_holds_records (const UrField *self)
{
  return self->kind == UR_FIELD_RECORD || self->kind == UR_FIELD_LIST;
}

int
ur_choices_count (const UrChoice *choices)
{
  int count = 0;

  while (choices[count].id != NULL)
    count++;

  return count;
}

/* Returns UR_NO_CHOICE if there is no such id, however it is capitalised or punctuated. */
int
ur_choices_find (const UrChoice *choices, const char *id)
{
  for (int i = 0; choices[i].id != NULL; i++)
    if (ur_text_same_id (choices[i].id, id))
      return i;

  return UR_NO_CHOICE;
}

const char *
ur_choices_get_id (const UrChoice *choices, int choice)
{
  return choice != UR_NO_CHOICE ? choices[choice].id : "";
}

/* Returns the translated label, which is empty for UR_NO_CHOICE. */
const char *
ur_choices_get_label (const UrChoice *choices, int choice)
{
  return choice != UR_NO_CHOICE ? _(choices[choice].label) : "";
}

char *
ur_choices_list_ids (const UrChoice *choices)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; choices[i].id != NULL; i++)
    ur_text_join (list, ", ", choices[i].id);

  return g_string_free (list, FALSE);
}
