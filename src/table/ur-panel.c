/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Listing controls. */

#include "ur-game-kit.h"

static void
control_free (gpointer data)
{
  UrControl *self = data;

  g_free (self->label);
  g_free (self->name);
  g_free (self->nickname);
  g_free (self->hint);
  g_free (self->value);
  g_free (self->who);
  g_free (self->against);
  ur_request_clear (&self->request);
  g_clear_pointer (&self->inner, g_ptr_array_unref);
  g_clear_pointer (&self->boxes, g_byte_array_unref);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_clear_pointer (&self->spread, g_array_unref);
  g_clear_pointer (&self->dice, g_array_unref);
  g_free (self->bonus);
  g_free (self->against_bonus);
  g_clear_pointer (&self->against_dice, g_array_unref);
  g_free (self);
}

/* Takes @label. */
static UrControl *
add (UrPanel *self, UrControlKind kind, char *label)
{
  UrControl *control = g_new0 (UrControl, 1);

  control->kind = kind;
  control->label = label;
  if (kind == UR_CONTROL_MENU || kind == UR_CONTROL_GRID || kind == UR_CONTROL_RESULT)
    control->inner = ur_panel_new ();

  g_ptr_array_add (self, control);
  return control;
}

static UrControl *
make_setter (UrControl *control, UrRecord *record, const char *field, const char *value)
{
  ur_request_init (&control->request, &ur_action_set, record);
  return ur_control_with_text (ur_control_with_text (control, "field", field), "value", value);
}

UrPanel *
ur_panel_new (void)
{
  return g_ptr_array_new_with_free_func (control_free);
}

void
ur_panel_break (UrPanel *self)
{
  ur_panel_begin_line (self, "");
}

void
ur_panel_begin_line (UrPanel *self, const char *caption)
{
  add (self, UR_CONTROL_GROUP, g_strdup (caption));
}

UrControl *
ur_panel_add (UrPanel *self, UrControlKind kind, const char *format, ...)
{
  return add (self, kind, UR_FORMAT_ARGUMENTS (format));
}

UrControl *
ur_panel_add_label (UrPanel *self, UrTone tone, const char *format, ...)
{
  UrControl *control = add (self, UR_CONTROL_LABEL, UR_FORMAT_ARGUMENTS (format));

  control->tone = tone;
  return control;
}

UrControl *
ur_panel_add_action (UrPanel *self, const UrAction *action, UrRecord *subject, const char *format, ...)
{
  UrControl *control = add (self, UR_CONTROL_BUTTON, UR_FORMAT_ARGUMENTS (format));

  ur_request_init (&control->request, action, subject);
  return control;
}

/* The same, with the action's own label. */
UrControl *
ur_panel_add_button (UrPanel *self, const UrAction *action, UrRecord *subject)
{
  return ur_panel_add_action (self, action, subject, "%s", _(action->label));
}

/* Adds a chip that sets @field to @value, and if it has that already, back to its initial value. A choice
 * that is always made stays as it is. */
UrControl *
ur_panel_add_option (UrPanel *self, UrRecord *record, const char *field, int value, const char *format, ...)
{
  const UrField *found = ur_record_find_field (record, field);
  UrControl *control = add (self, found->kind == UR_FIELD_FLAG ? UR_CONTROL_TOGGLE : UR_CONTROL_OPTION,
                            UR_FORMAT_ARGUMENTS (format));
  int other = found->kind == UR_FIELD_FLAG                                       ? !value
              : found->kind == UR_FIELD_CHOICE && found->initial != UR_NO_CHOICE ? value
                                                                                 : found->initial;
  g_autofree char *text = NULL;

  control->active = ur_record_get_int (record, field) == value;
  text = ur_field_format (found, control->active ? other : value);
  return make_setter (control, record, field, text);
}

/* Adds a chip that puts @word in @field, or takes it out again. A reference holds one, and a text any number.
 */
UrControl *
ur_panel_add_word (UrPanel *self, UrRecord *record, const char *field, const char *word, const char *label)
{
  gboolean several = ur_record_find_field (record, field)->kind == UR_FIELD_TEXT;
  UrControl *control = add (self, several ? UR_CONTROL_TOGGLE : UR_CONTROL_OPTION, g_strdup (label));
  g_auto (GStrv) present = g_strsplit (ur_record_get_text (record, field), " ", -1);
  g_autoptr (GString) words = g_string_new (NULL);

  control->active = g_strv_contains ((const char *const *) present, word);
  for (char **other = present; several && *other != NULL; other++)
    ur_text_join (words, " ", g_str_equal (*other, word) ? "" : *other);
  ur_text_join (words, " ", control->active ? "" : word);

  return make_setter (control, record, field, words->str);
}

/* The same with the handle of @item. */
UrControl *
ur_panel_add_pick (UrPanel *self,
                   UrRecord *record,
                   const char *field,
                   UrRecord *item,
                   const char *format,
                   ...)
{
  g_autofree char *handle = ur_record_make_handle (item);
  g_autofree char *label = UR_FORMAT_ARGUMENTS (format);

  return ur_panel_add_word (self, record, field, handle, label);
}

UrControl *
ur_panel_add_flag (UrPanel *self, UrRecord *record, const char *field)
{
  return ur_panel_add_option (self, record, field, TRUE, "%s", ur_record_get_label (record, field));
}

void
ur_panel_add_choices (UrPanel *self, UrRecord *record, const char *field)
{
  const UrChoice *choices = ur_record_find_field (record, field)->choices;

  for (int i = 0; choices[i].id != NULL; i++)
    ur_panel_add_option (self, record, field, i, "%s", ur_choices_get_label (choices, i));
}

UrControl *
ur_panel_add_field (UrPanel *self, UrRecord *record, const char *field)
{
  return ur_control_bind_field (add (self, UR_CONTROL_FIELD, g_strdup (ur_record_get_label (record, field))),
                                record, field);
}

/* Adds a line for each of @fields, which are between spaces. They show where nothing can be pressed too. */
void
ur_panel_add_texts (UrPanel *self, UrRecord *record, const char *fields)
{
  UR_FOREACH_WORD (name, fields)
    {
      ur_panel_break (self);
      ur_panel_add_field (self, record, name)->status = TRUE;
    }
}

/* Adds a label for each of the @flags, which are between spaces, that is set. */
void
ur_panel_add_states (UrPanel *self, UrTone tone, UrRecord *record, const char *flags)
{
  UR_FOREACH_WORD (name, flags)
    if (ur_record_get_int (record, name))
      ur_panel_add_label (self, tone, "%s", ur_record_get_label (record, name));
}

/* It can be clicked once it is bound. */
UrControl *
ur_panel_add_track (UrPanel *self, const char *label, int marked, int count, UrInk ink)
{
  UrControl *control = add (self, UR_CONTROL_TRACK, g_strdup (label));

  control->marked = marked;
  control->count = count;
  control->ink = ink;
  control->boxes = g_byte_array_new ();
  for (int i = 0; i < count; i++)
    g_byte_array_append (control->boxes, &(guint8){ i < marked ? UR_BOX_MARKED : UR_BOX_EMPTY }, 1);

  return control;
}

UrControl *
ur_panel_add_dial (UrPanel *self, const char *label, int figure, int marked, int count, UrInk ink)
{
  UrControl *control = add (self, UR_CONTROL_DIAL, g_strdup (label));

  control->value = g_strdup (UR_DIGITS (figure));
  control->marked = marked;
  control->count = count;
  control->ink = ink;
  return control;
}

/* A dial for what is spent and comes back. */
UrControl *
ur_panel_add_pool (UrPanel *self, const char *label, int left, int full, UrInk ink)
{
  UrControl *control = ur_panel_add_dial (self, label, left, left, full, ink);

  control->pool = TRUE;
  return control;
}

UrControl *
ur_panel_add_chance (UrPanel *self, const char *label, double chance, UrTone tone)
{
  UrControl *control = add (self, UR_CONTROL_CHANCE, g_strdup (label));

  control->chance = chance;
  control->tone = tone;
  control->value = ur_chance_format (chance);
  return control;
}

/* Fill its inner panel. A menu with nothing in it to press is not shown. */
UrControl *
ur_panel_add_menu (UrPanel *self, const char *format, ...)
{
  return add (self, UR_CONTROL_MENU, UR_FORMAT_ARGUMENTS (format));
}

UrControl *
ur_panel_add_grid (UrPanel *self)
{
  return add (self, UR_CONTROL_GRID, g_strdup (""));
}

/* These two add a line, if there is anything to put on it. */
/* Only a browser draws one without a @picture, as an avatar. */
void
ur_panel_add_likeness (UrPanel *self, UrRecord *record, GBytes *picture)
{
  UrControl *control;

  ur_panel_break (self);
  control = add (self, UR_CONTROL_PICTURE, g_strdup (ur_game_get_title (record)));
  control->picture = picture != NULL ? g_bytes_ref (picture) : NULL;
  control->value = g_strdup (ur_record_get_text (record, "id"));
}

void
ur_panel_add_picture (UrPanel *self, UrRecord *record, const char *field)
{
  if (ur_record_get_bytes (record, field) != NULL)
    ur_panel_add_likeness (self, record, ur_record_get_bytes (record, field));
}

void
ur_panel_add_paragraph (UrPanel *self, UrTone tone, const char *text)
{
  if (ur_text_is_blank (text))
    return;

  ur_panel_break (self);
  ur_panel_add_label (self, tone, "%s", text);
}

/* Gives the control's request a number, a flag or a choice. */
UrControl *
ur_control_with (UrControl *self, const char *argument, int value)
{
  ur_record_set_int (self->request.arguments, argument, value);
  return self;
}

UrControl *
ur_control_with_text (UrControl *self, const char *argument, const char *text)
{
  ur_record_set_text (self->request.arguments, argument, text);
  return self;
}

/* Makes a field, a track or a gauge edit the argument "value" of @action, which is now @value. */
UrControl *
ur_control_bind (UrControl *self, const UrAction *action, UrRecord *subject, int value)
{
  ur_request_init (&self->request, action, subject);
  ur_control_with (self, "value", value);
  self->field = ur_record_find_field (self->request.arguments, "value");
  self->value = ur_record_format (self->request.arguments, "value");
  return self;
}

/* The same for a field of @record. */
UrControl *
ur_control_bind_field (UrControl *self, UrRecord *record, const char *field)
{
  self->field = ur_record_find_field (record, field);
  self->value = ur_record_format (record, field);
  return make_setter (self, record, field, self->value);
}

UrControl *
ur_control_make_option (UrControl *self, gboolean active)
{
  self->kind = UR_CONTROL_OPTION;
  self->active = active;
  return self;
}

UrControl *
ur_control_make_toggle (UrControl *self, gboolean active)
{
  ur_control_make_option (self, active)->kind = UR_CONTROL_TOGGLE;
  return self;
}

/* @sample_dice shows how to type real dice for it, as in "15 / 3", and is NULL if it rolls none. */
UrControl *
ur_control_make_primary (UrControl *self, const char *sample_dice)
{
  self->primary = TRUE;
  g_free (self->value);
  self->value = g_strdup (sample_dice);
  return self;
}

UrControl *
ur_control_set_label (UrControl *self, const char *format, ...)
{
  char *label = UR_FORMAT_ARGUMENTS (format);

  g_free (self->label);
  self->label = label;
  return self;
}

UrControl *
ur_control_name (UrControl *self, const char *format, ...)
{
  g_free (self->name);
  self->name = UR_FORMAT_ARGUMENTS (format);
  return self;
}

UrControl *
ur_control_hint (UrControl *self, const char *hint)
{
  g_free (self->hint);
  self->hint = *hint != '\0' ? g_strdup (hint) : NULL;
  return self;
}

/* Adds a control for each of @fields, which are between spaces: for a flag, a toggle. */
void
ur_panel_add_fields (UrPanel *self, UrRecord *record, const char *fields)
{
  UR_FOREACH_WORD (name, fields)
    if (ur_record_find_field (record, name)->kind == UR_FIELD_FLAG)
      ur_panel_add_flag (self, record, name);
    else
      ur_panel_add_field (self, record, name);
}

/* Adds a button that asks for @action with one number, flag or choice. */
UrControl *
ur_panel_offer (UrPanel *self,
                const UrAction *action,
                UrRecord *subject,
                const char *argument,
                int value,
                const char *label)
{
  return ur_control_with (ur_panel_add_action (self, action, subject, "%s", label), argument, value);
}
