/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps widgets in step with a list of controls. Their looks are in ur-panel-controls.c, ur-panel-menu.c and
 * ur-panel-figures.c. */

#include "ur-panel-view-private.h"

/* A number with more values than this is typed rather than stepped. */
#define MAX_STEPS 40

G_DEFINE_FINAL_TYPE (UrPanelView, ur_panel_view, GTK_TYPE_BOX)

static gboolean
is_row_of_odds (const UrControl *control)
{
  if (control->kind != UR_CONTROL_GRID || control->inner->len == 0)
    return FALSE;

  UR_FOREACH (UrControl, cell, control->inner)
    if (cell->kind != UR_CONTROL_CHANCE && cell->kind != UR_CONTROL_SPREAD)
      return FALSE;

  return TRUE;
}

static const UrLook *
find_look (const UrControl *control)
{
  static const UrLook *const looks[] = {
    [UR_CONTROL_GROUP] = &ur_look_label,   [UR_CONTROL_LABEL] = &ur_look_label,
    [UR_CONTROL_BUTTON] = &ur_look_chip,   [UR_CONTROL_OPTION] = &ur_look_chip,
    [UR_CONTROL_TOGGLE] = &ur_look_chip,   [UR_CONTROL_TRACK] = &ur_look_track,
    [UR_CONTROL_GAUGE] = &ur_look_gauge,   [UR_CONTROL_DIAL] = &ur_look_dial,
    [UR_CONTROL_CHANCE] = &ur_look_chance, [UR_CONTROL_SPREAD] = &ur_look_spread,
    [UR_CONTROL_MENU] = &ur_look_menu,     [UR_CONTROL_GRID] = &ur_look_grid,
    [UR_CONTROL_RESULT] = &ur_look_result, [UR_CONTROL_PICTURE] = &ur_look_picture,
  };

  if (is_row_of_odds (control))
    return &ur_look_odds;
  if (control->kind != UR_CONTROL_FIELD)
    return looks[control->kind];
  if (control->field->kind == UR_FIELD_NUMBER)
    return control->brief || control->field->max - control->field->min <= MAX_STEPS ? &ur_look_stepper
                                                                                    : &ur_look_spin;

  return control->field->kind == UR_FIELD_CHOICE ? &ur_look_choice
         : control->prose                        ? &ur_look_prose
                                                 : &ur_look_text;
}

/* What stays the same about a control from one listing to the next. */
static char *
make_key (const UrControl *control)
{
  return g_strdup_printf ("%p %p %p %p %d %s", (gconstpointer) find_look (control),
                          (gconstpointer) control->request.action, (gpointer) control->request.subject,
                          (gconstpointer) control->field, control->brief,
                          control->kind == UR_CONTROL_FIELD ? control->label : "");
}

/* Takes the first of @widget and its later siblings that has shown such a control, or makes one. */
static GtkWidget *
claim (UrPanelView *self, GtkWidget *widget, const UrControl *control)
{
  g_autofree char *key = make_key (control);

  while (widget != NULL && !g_str_equal (g_object_get_data (G_OBJECT (widget), "ur-key"), key))
    widget = gtk_widget_get_next_sibling (widget);

  if (widget == NULL)
    {
      widget = find_look (control)->create (control, self);
      g_object_set_data_full (G_OBJECT (widget), "ur-key", g_steal_pointer (&key), g_free);
    }

  g_object_set_data (G_OBJECT (widget), "ur-control", (gpointer) control);
  return widget;
}

static GtkWidget *
get_next (GtkWidget *parent, GtkWidget *previous)
{
  return previous != NULL ? gtk_widget_get_next_sibling (previous) : gtk_widget_get_first_child (parent);
}

static void
remove_after (GtkWidget *parent, GtkWidget *last)
{
  for (GtkWidget *stale; (stale = get_next (parent, last)) != NULL;)
    gtk_widget_unparent (stale);
}

/* Returns the widget of @control, which is now the one after @last. */
static GtkWidget *
put (UrPanelView *self, GtkWidget *line, GtkWidget *last, const UrControl *control)
{
  GtkWidget *widget = claim (self, get_next (line, last), control);

  if (widget != get_next (line, last))
    gtk_widget_insert_after (widget, line, last);

  find_look (control)->update (control, self, widget);
  return widget;
}

static gboolean
starts_row (const UrControl *control)
{
  return control->kind == UR_CONTROL_LABEL && control->tone == UR_TONE_HEADING && control->status;
}

/* On a card a line asks for no width, so that a long one wraps and the cards keep their columns. */
static GtkWidget *
create_line (UrPanelView *self, const UrControl *first)
{
  GtkWidget *line = starts_row (first) ? g_object_new (GTK_TYPE_BOX, NULL)
                                       : g_object_new (UR_TYPE_WRAP_BOX, "width-request",
                                                       self->subject != NULL ? 0 : -1, NULL);

  gtk_widget_add_css_class (line, "line");
  return line;
}

/* Whether the keyboard is in @line, on a result other than @control. That one moves down whole, so that what
 * is being typed about it does not go to a newer roll. */
static gboolean
holds_other_result (GtkWidget *line, const UrControl *control)
{
  GtkWidget *focus = gtk_widget_get_focus_child (line);
  const UrControl *shown = focus != NULL ? ur_widget_get_control (focus) : NULL;

  return shown != NULL && shown->entry != NULL && shown->entry != control->entry;
}

/* Returns the place, from @index on, of the field that the keyboard is in, or -1. */
static int
find_focused_field (UrPanelView *self, guint index)
{
  GtkWidget *line = gtk_widget_get_focus_child (self->lines);
  GtkWidget *focus = line != NULL ? gtk_widget_get_focus_child (line) : NULL;

  for (; focus != NULL && index < self->panel->len; index++)
    {
      const UrControl *control = self->panel->pdata[index];
      g_autofree char *key = control->kind == UR_CONTROL_FIELD ? make_key (control) : NULL;

      if (key != NULL && g_str_equal (key, g_object_get_data (G_OBJECT (focus), "ur-key")))
        return (int) index;
    }

  return -1;
}

/* Returns the line after @previous to show the controls from @index in, or NULL for a new one. A field that
 * is being typed in keeps its line, however many come and go above it. */
static GtkWidget *
choose_line (UrPanelView *self, GtkWidget *previous, guint index, int focused)
{
  GtkWidget *line = get_next (self->lines, previous);
  GtkWidget *kept = gtk_widget_get_focus_child (self->lines);

  if (focused < (int) index)
    return line;

  for (; (int) index < focused; index++)
    if (((UrControl *) self->panel->pdata[index])->kind == UR_CONTROL_GROUP)
      return line != kept ? line : NULL;

  while ((line = get_next (self->lines, previous)) != NULL && line != kept)
    gtk_widget_unparent (line);

  return line;
}

/* Shows the controls from @index to the next group, after @caption. Returns the line, or @previous if it is
 * empty. */
static GtkWidget *
put_line (UrPanelView *self, GtkWidget *previous, const UrControl *caption, guint *index, int focused)
{
  GtkWidget *line = choose_line (self, previous, *index, focused);
  GtkWidget *last = NULL;

  for (; *index < self->panel->len; ++*index)
    {
      const UrControl *control = self->panel->pdata[*index];

      if (control->kind == UR_CONTROL_GROUP)
        break;
      if (control->primary && self->subject == NULL)
        continue;

      if (last == NULL
          && (line == NULL || GTK_IS_BOX (line) != starts_row (control)
              || holds_other_result (line, control)))
        gtk_box_insert_child_after (GTK_BOX (self->lines), line = create_line (self, control), previous);
      if (last == NULL && caption != NULL && *caption->label != '\0')
        last = put (self, line, last, caption);

      last = put (self, line, last, control);
    }

  if (last != NULL)
    remove_after (line, last);

  return last != NULL ? line : previous;
}

static gboolean
is_figure (const UrControl *control)
{
  return control->kind == UR_CONTROL_DIAL || control->kind == UR_CONTROL_GAUGE;
}

static GtkWidget *
find_key (GtkWidget *widget, const UrControl *wanted)
{
  GtkWidget *found = ur_widget_get_control (widget) == wanted ? widget : NULL;

  UR_FOREACH_CHILD (child, widget)
    found = found != NULL ? found : find_key (child, wanted);

  return found;
}

static void
ur_panel_view_finalize (GObject *object)
{
  g_clear_pointer (&UR_PANEL_VIEW (object)->panel, g_ptr_array_unref);
  g_clear_object (&UR_PANEL_VIEW (object)->board);
  g_free (UR_PANEL_VIEW (object)->subject);

  G_OBJECT_CLASS (ur_panel_view_parent_class)->finalize (object);
}

static void
ur_panel_view_class_init (UrPanelViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ur_panel_view_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "panel");
}

static void
ur_panel_view_init (UrPanelView *self)
{
  self->figures = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "hexpand",
                              TRUE, NULL);

  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), self->figures);
  gtk_box_append (GTK_BOX (self), self->lines);
}

/* Takes @panel. */
void
ur_panel_view_show (UrPanelView *self, UrBoard *board, UrPanel *panel)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->panel);
  GtkWidget *last = NULL;
  guint i = 0;
  int focused;

  g_set_object (&self->board, board);
  self->panel = panel;
  self->updating = TRUE;

  for (; i < panel->len && is_figure (panel->pdata[i]); i++)
    last = put (self, self->figures, last, panel->pdata[i]);
  remove_after (self->figures, last);
  gtk_widget_set_visible (self->figures, last != NULL);

  focused = find_focused_field (self, i);
  for (last = put_line (self, NULL, NULL, &i, focused); i < panel->len;)
    {
      const UrControl *caption = panel->pdata[i++];

      last = put_line (self, last, caption, &i, focused);
    }
  remove_after (self->lines, last);

  self->updating = FALSE;
}

/* Shows a panel of the window's own board. */
void
ur_panel_view_describe (UrPanelView *self, UrDescribe describe, UrRecord *character)
{
  ur_panel_view_show (self, ur_board_for (character),
                      ur_board_describe (ur_board_for (character), describe, character));
}

/* For a card: whose it is, for accessible names, and how large a gauge is on it. */
void
ur_panel_view_set_subject (UrPanelView *self, const char *subject, int figure_size)
{
  g_free (self->subject);
  self->subject = g_strdup (subject);
  self->figure_size = figure_size;
  gtk_widget_set_valign (self->lines, figure_size > UR_SMALL_FIGURE ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

UrPanel *
ur_panel_view_get_panel (UrPanelView *self)
{
  return self->panel;
}

/* Opens the menu or goes to the field that has @key. Returns whether there is one. */
gboolean
ur_panel_view_reveal (UrPanelView *self, const char *key)
{
  const UrControl *control = ur_panel_find_key (self->panel, key);
  GtkWidget *widget = control != NULL ? find_key (GTK_WIDGET (self), control) : NULL;

  if (GTK_IS_MENU_BUTTON (widget))
    gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
  else if (GTK_IS_ENTRY (widget) && gtk_entry_grab_focus_without_selecting (GTK_ENTRY (widget)))
    gtk_editable_set_position (GTK_EDITABLE (widget), -1);
  else if (GTK_IS_TEXT_VIEW (widget) && gtk_widget_grab_focus (widget))
    ur_widget_scroll_to (widget);

  return widget != NULL;
}

/* Shows a refusal in a toast. Widgets that change as they are brought up to date press nothing. */
gboolean
ur_panel_view_press (UrPanelView *self, const UrControl *control, const char *value)
{
  g_autoptr (UrPanelView) hold = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  const char *next = control->leads_to;

  if (!self->updating && !ur_board_press (self->board, control, value, &error))
    ur_widget_toast (self, "%s", error->message);
  else if (next != NULL)
    ur_panel_view_reveal (self, next);

  return error == NULL;
}

void
ur_panel_view_step (GtkWidget *widget, int step, UrPanelView *self)
{
  g_autofree char *value = ur_control_step (ur_widget_get_control (widget), step);

  if (value != NULL)
    ur_panel_view_press (self, ur_widget_get_control (widget), value);
}

/* @grid may also be a box that wraps. */
void
ur_panel_view_fill_grid (UrPanelView *self, GtkWidget *grid, const UrPanel *panel)
{
  GtkWidget *last = NULL;
  int row = 0;
  int column = 0;

  UR_FOREACH (UrControl, control, panel)
    {
      if (control->kind == UR_CONTROL_GROUP)
        {
          row += column > 0;
          column = 0;
          if (*control->label == '\0')
            continue;
        }

      last = put (self, grid, last, control);
      if (GTK_IS_GRID (grid))
        g_object_set (gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (grid), last),
                      "column", column++, "row", row, NULL);
    }

  remove_after (grid, last);
}

const UrControl *
ur_widget_get_control (gpointer widget)
{
  return g_object_get_data (widget, "ur-control");
}
