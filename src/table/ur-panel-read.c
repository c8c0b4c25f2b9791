/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding controls, and reading them where nothing can be pressed. */

#include "ur-game-kit.h"

static gboolean
is_chip (const UrControl *self)
{
  return self->kind == UR_CONTROL_BUTTON || self->kind == UR_CONTROL_OPTION
         || self->kind == UR_CONTROL_TOGGLE;
}

/* 3 if @words are the first word of @label, 2 if they are its start, and 1 if they start a later word. */
static int
rate_match (const char *label, const char *words)
{
  g_autofree char *folded = ur_text_fold (label);
  g_autofree char *later = g_strconcat (" ", words, NULL);

  if (g_str_has_prefix (folded, words))
    return g_ascii_isalpha (folded[strlen (words)]) ? 2 : 3;

  return strstr (folded, later) != NULL;
}

static void
find_best (const UrPanel *self, const char *words, int bonus, UrControl **best, int *best_rating)
{
  UR_FOREACH (UrControl, control, self)
    {
      int rating = is_chip (control) ? rate_match (control->label, words) : 0;

      if (control->inner != NULL)
        find_best (control->inner, words, 0, best, best_rating);

      if (rating > 0)
        rating = (control->disabled ? 0 : 16) + 4 * rating + 2 * control->request.action->sets_up + bonus;
      if (rating > *best_rating)
        {
          *best = control;
          *best_rating = rating;
        }
    }
}

/* Returns the chip that someone means by typing the start of @words. One that can be pressed wins, then the
 * better match, then one that only sets up the roll, and then one in sight over one in a menu. */
UrControl *
ur_panel_find (const UrPanel *self, const char *words)
{
  g_autofree char *folded = ur_text_fold (words);
  UrControl *best = NULL;
  int rating = 0;

  find_best (self, folded, 1, &best, &rating);
  return best;
}

/* Returns the first control that has @key, in a menu or not, or NULL. */
UrControl *
ur_panel_find_key (const UrPanel *self, const char *key)
{
  UR_FOREACH (UrControl, control, self)
    {
      g_auto (GStrv) keys = g_strsplit (control->key != NULL ? control->key : "", " ", -1);
      UrControl *inner = control->inner != NULL ? ur_panel_find_key (control->inner, key) : NULL;

      if (g_strv_contains ((const char *const *) keys, key))
        return control;
      if (inner != NULL)
        return inner;
    }

  return NULL;
}

UrControl *
ur_panel_find_primary (const UrPanel *self)
{
  UR_FOREACH (UrControl, control, self)
    if (control->primary)
      return control;

  return NULL;
}

static const UrControl *
find_question (const UrPanel *self, gboolean waits)
{
  UR_FOREACH (UrControl, control, self)
    if ((control->kind == UR_CONTROL_LABEL && control->follows)
        || (control->request.action != NULL && !control->disabled && !control->optional
            && (waits || control->follows || control->request.action->answers))
        || (control->inner != NULL
            && find_question (control->inner,
                              waits || (control->kind == UR_CONTROL_RESULT && control->active))
                   != NULL))
      return control;

  return NULL;
}

/* Returns the first control that waits for its viewer, or holds one that does. */
const UrControl *
ur_panel_find_question (const UrPanel *self)
{
  return find_question (self, FALSE);
}

/* A grid's first row is its headings, which words have no need of. */
static char *
read_grid (const UrPanel *cells)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  UR_FOREACH (UrControl, control, cells)
    if (rows->len > 0 || control->kind == UR_CONTROL_GROUP)
      g_ptr_array_add (rows, control);

  return ur_panel_read (rows);
}

/* Returns all that there is to see, as lines of text. */
char *
ur_panel_read (const UrPanel *self)
{
  g_autoptr (GString) line = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  UR_FOREACH (UrControl, control, self)
    {
      g_autofree char *words = control->kind == UR_CONTROL_GRID && control->status
                                   ? read_grid (control->inner)
                                   : ur_control_read (control);

      if (words != NULL)
        ur_text_join (line, " · ", words);

      if (control->kind == UR_CONTROL_GROUP)
        {
          ur_text_join (text, "\n", line->str);
          g_string_truncate (line, 0);
        }
    }

  ur_text_join (text, "\n", line->str);
  return g_string_free (text, FALSE);
}

/* Leaves only what there is to see of @self. Returns whether there is anything. */
gboolean
ur_control_make_passive (UrControl *self)
{
  g_autofree char *words = NULL;

  ur_request_clear (&self->request);
  self->key = NULL;

  if (!is_chip (self) && self->kind != UR_CONTROL_FIELD && self->kind != UR_CONTROL_MENU)
    return TRUE;

  words = ur_control_read (self);
  if (self->tone == UR_TONE_PLAIN && self->kind != UR_CONTROL_FIELD && !self->brief)
    self->tone = UR_TONE_NEUTRAL;

  self->kind = UR_CONTROL_LABEL;
  self->field = NULL;
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->hint, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->inner, g_ptr_array_unref);
  return *ur_control_set_label (self, "%s", words != NULL ? words : "")->label != '\0';
}

/* Returns the value that is @step from a number's present one, or NULL if that is out of its bounds. */
char *
ur_control_step (const UrControl *self, int step)
{
  gint64 value = g_ascii_strtoll (self->value, NULL, 10) + step;

  return value >= self->field->min && value <= self->field->max ? g_strdup (UR_DIGITS ((int) value)) : NULL;
}

/* What @self says where nothing can be pressed, or NULL. */
char *
ur_control_read (const UrControl *self)
{
  switch (self->kind)
    {
    case UR_CONTROL_LABEL:
      return g_strdup (self->label);
    case UR_CONTROL_TRACK:
      /* Translators: a track and its marked boxes, as in "Fatigue 2 of 10" */
      return g_strdup_printf (_("%s %d of %d"), self->label, self->marked, self->count);
    case UR_CONTROL_GAUGE:
      return g_strdup_printf (_("%s %d of %d"), self->label, self->gauge.echo, self->gauge.threshold);
    case UR_CONTROL_DIAL:
    case UR_CONTROL_CHANCE:
      return g_strdup_printf ("%s %s", self->label, self->value);
    case UR_CONTROL_FIELD:
      if (!self->status)
        return NULL;
      if (self->field->kind == UR_FIELD_NUMBER)
        return g_strdup_printf ("%s %s", self->label, self->value);
      if (self->field->kind == UR_FIELD_CHOICE)
        return g_strdup (
            ur_choices_get_label (self->field->choices, ur_choices_find (self->field->choices, self->value)));
      return g_strdup (self->value);
    default:
      return self->status ? g_strdup (self->label) : NULL;
    }
}
