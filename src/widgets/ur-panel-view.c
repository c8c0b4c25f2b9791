/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps widgets in step with a list of controls. What each looks like is in ur-panel-controls.c. */

#include "ur-panel-view-private.h"
#include "ur-wrap-box.h"

G_DEFINE_FINAL_TYPE (UrPanelView, ur_panel_view, GTK_TYPE_BOX)

enum
{
  PROP_PASSIVE = 1,
};

static guint pressed_signal;

/* What stays the same about a control from one listing to the next. A chip's value flips as it is pressed. */
static char *
make_key (const UrControl *control)
{
  return g_strdup_printf ("%d %p %p %s %d", control->kind, (gpointer) control->act,
                          (gpointer) control->record, control->field != NULL ? control->field : "",
                          control->act != NULL ? control->value : control->tone == UR_TONE_CAPTION);
}

static gboolean
is_shown (UrPanelView *self, const UrControl *control)
{
  g_autofree char *words = self->passive ? ur_control_read (control) : NULL;

  if (self->passive)
    return words != NULL && *words != '\0';

  return control->inner == NULL || control->inner->len > 0;
}

/* Takes the first of @widget and its later siblings that has @key, or makes one. */
static GtkWidget *
claim (UrPanelView *self, GtkWidget *widget, const UrControl *control)
{
  g_autofree char *key = make_key (control);

  while (widget != NULL && !g_str_equal (g_object_get_data (G_OBJECT (widget), "ur-key"), key))
    widget = gtk_widget_get_next_sibling (widget);

  if (widget == NULL)
    {
      widget = ur_control_create_widget (control, self);
      g_object_set_data_full (G_OBJECT (widget), "ur-key", g_steal_pointer (&key), g_free);
    }

  g_object_set_data (G_OBJECT (widget), "ur-control", (gpointer) control);
  ur_control_update_widget (control, self, widget);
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

static void
fill_line (UrPanelView *self, GtkWidget *line, const GPtrArray *controls)
{
  GtkWidget *last = NULL;

  UR_FOREACH (UrControl, control, controls)
    {
      GtkWidget *widget = claim (self, get_next (line, last), control);

      if (widget != get_next (line, last))
        gtk_widget_insert_after (widget, line, last);
      last = widget;
    }

  remove_after (line, last);
}

/* A line that has nothing after its caption is left out. */
static GtkWidget *
end_line (UrPanelView *self, GtkWidget *previous, GPtrArray *controls)
{
  GtkWidget *line = get_next (self->lines, previous);

  if (controls->len == 0
      || (controls->len == 1 && ((UrControl *) controls->pdata[0])->tone == UR_TONE_CAPTION))
    {
      g_ptr_array_set_size (controls, 0);
      return previous;
    }

  if (line == NULL)
    {
      line = g_object_new (UR_TYPE_WRAP_BOX, NULL);
      gtk_box_append (GTK_BOX (self->lines), line);
    }

  fill_line (self, line, controls);
  g_ptr_array_set_size (controls, 0);
  return line;
}

static void
ur_panel_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  UR_PANEL_VIEW (object)->passive = g_value_get_boolean (value);
}

static void
ur_panel_view_finalize (GObject *object)
{
  g_clear_pointer (&UR_PANEL_VIEW (object)->panel, g_ptr_array_unref);
  g_free (UR_PANEL_VIEW (object)->subject);

  G_OBJECT_CLASS (ur_panel_view_parent_class)->finalize (object);
}

static void
ur_panel_view_class_init (UrPanelViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ur_panel_view_set_property;
  object_class->finalize = ur_panel_view_finalize;

  g_object_class_install_property (object_class, PROP_PASSIVE,
                                   g_param_spec_boolean ("passive", NULL, NULL, FALSE,
                                                         G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  pressed_signal = g_signal_new ("pressed", UR_TYPE_PANEL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "panel");
}

static void
ur_panel_view_init (UrPanelView *self)
{
  self->dials = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_START, NULL);
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "hexpand",
                              TRUE, NULL);

  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), self->dials);
  gtk_box_append (GTK_BOX (self), self->lines);
}

void
ur_panel_view_show (UrPanelView *self, UrPanel *panel)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->panel);
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *line = NULL;
  guint i = 0;

  self->panel = g_ptr_array_ref (panel);

  for (; i < panel->len && ((UrControl *) panel->pdata[i])->kind == UR_CONTROL_DIAL; i++)
    g_ptr_array_add (controls, panel->pdata[i]);

  fill_line (self, self->dials, controls);
  gtk_widget_set_visible (self->dials, controls->len > 0);
  g_ptr_array_set_size (controls, 0);

  for (; i < panel->len; i++)
    {
      UrControl *control = panel->pdata[i];

      if (control->kind == UR_CONTROL_BREAK)
        line = end_line (self, line, controls);
      else if (is_shown (self, control))
        g_ptr_array_add (controls, control);
    }

  remove_after (self->lines, end_line (self, line, controls));
}

/* Whose controls these are, for their accessible names. */
void
ur_panel_view_set_subject (UrPanelView *self, const char *subject)
{
  g_free (self->subject);
  self->subject = g_strdup (subject);
}

UrPanel *
ur_panel_view_get_panel (UrPanelView *self)
{
  return self->panel;
}

/* Opens the first menu, if the panel starts with one. */
gboolean
ur_panel_view_pop_up (UrPanelView *self)
{
  GtkWidget *line = gtk_widget_get_first_child (self->lines);
  GtkWidget *first = line != NULL ? gtk_widget_get_first_child (line) : NULL;

  if (GTK_IS_MENU_BUTTON (first))
    gtk_menu_button_popup (GTK_MENU_BUTTON (first));

  return GTK_IS_MENU_BUTTON (first);
}

/* The handler may well list the panel anew, so the old one is held until it is done. */
void
ur_panel_view_press (UrPanelView *self, const UrControl *control, int amount)
{
  g_autoptr (GPtrArray) panel = g_ptr_array_ref (self->panel);
  g_autoptr (UrPanelView) hold = g_object_ref (self);

  g_signal_emit (self, pressed_signal, 0, control, amount);
}

/* A grid keeps its shape, so its cells are matched by their places. */
void
ur_panel_view_fill_grid (UrPanelView *self, GtkGrid *grid, const UrPanel *panel)
{
  int row = 0;
  int column = 0;

  UR_FOREACH (UrControl, control, panel)
    {
      GtkWidget *old = gtk_grid_get_child_at (grid, column, row);
      GtkWidget *cell;

      if (control->kind == UR_CONTROL_BREAK)
        {
          row++;
          column = 0;
          continue;
        }

      cell = old != NULL ? old : ur_control_create_widget (control, self);
      if (GTK_IS_LABEL (cell))
        gtk_label_set_wrap (GTK_LABEL (cell), FALSE);
      if (old == NULL)
        gtk_grid_attach (grid, cell, column, row, 1, 1);

      g_object_set_data (G_OBJECT (cell), "ur-control", control);
      ur_control_update_widget (control, self, cell);
      column++;
    }
}
