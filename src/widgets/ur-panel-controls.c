/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The widget for each kind of control. */

#include "ur-panel-view-private.h"
#include "ur-text.h"
#include "ur-widgets.h"

#include <glib/gi18n.h>

/* A number with more values than this is typed rather than stepped. */
#define MAX_STEPS 40
#define MAX_TRACK_WIDTH 220
#define BOX_PITCH 20
#define MAX_LABEL_CHARS 60

static const char *const tone_classes[] = {
  [UR_TONE_PLAIN] = "plain",     [UR_TONE_DIM] = "dim-label", [UR_TONE_CAPTION] = "line-caption",
  [UR_TONE_HEADING] = "heading", [UR_TONE_GOOD] = "good",     [UR_TONE_CAUTION] = "caution",
  [UR_TONE_BAD] = "bad",
};

static const UrControl *
get_control (gpointer widget)
{
  return g_object_get_data (widget, "ur-control");
}

static const UrField *
get_field (const UrControl *control)
{
  return ur_record_find_field (control->record, control->field);
}

static gboolean
is_stepped (const UrControl *control)
{
  return get_field (control)->kind == UR_FIELD_NUMBER
         && get_field (control)->max - get_field (control)->min <= MAX_STEPS;
}

static void
press_cb (GtkWidget *widget, int amount, UrPanelView *view)
{
  ur_panel_view_press (view, get_control (widget), amount);
}

/* A menu closes once something in it has been done, or one of several has been picked. */
static void
clicked_cb (GtkWidget *widget, UrPanelView *view)
{
  const UrControl *control = get_control (widget);
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (GTK_IS_TOGGLE_BUTTON (widget))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (widget), control->active);
  if (popover != NULL && (control->act != NULL || g_str_equal (control->field, "target")))
    gtk_popover_popdown (GTK_POPOVER (popover));

  ur_panel_view_press (view, control, 0);
}

static void
show_menu_cb (GtkMenuButton *button)
{
  GtkWidget *scroller = gtk_popover_get_child (gtk_menu_button_get_popover (button));

  ur_panel_view_show (g_object_get_data (G_OBJECT (scroller), "view"), get_control (button)->inner);
}

/* Most menus are never opened, so their widgets wait until they are. */
static void
create_menu_cb (GtkMenuButton *button, gpointer view)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *inner = g_object_new (UR_TYPE_PANEL_VIEW, "width-request", 340, NULL);
      GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", inner, "hscrollbar-policy",
                                          GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                          "max-content-height", 420, NULL);

      gtk_widget_add_css_class (inner, "padded");
      g_object_set_data (G_OBJECT (scroller), "view", inner);
      g_signal_connect_object (inner, "pressed", G_CALLBACK (ur_panel_view_press), view, G_CONNECT_SWAPPED);
      gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
    }

  show_menu_cb (button);
}

static GtkWidget *
create_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", MAX_LABEL_CHARS, NULL);
}

static GtkWidget *
create_field (const UrControl *control, UrPanelView *view)
{
  GtkWidget *widget;

  if (is_stepped (control))
    {
      widget = GTK_WIDGET (ur_stepper_new (control->label));
      g_signal_connect (widget, "stepped", G_CALLBACK (press_cb), view);
      return widget;
    }

  widget = ur_form_create_control (control->record, get_field (control));

  if (GTK_IS_ENTRY (widget))
    {
      g_object_set (widget, "width-chars", 8, "max-width-chars", control->act != NULL ? 20 : 40,
                    "placeholder-text", control->hint != NULL ? control->hint : control->label, NULL);
      if (control->act != NULL)
        g_signal_connect (widget, "activate", G_CALLBACK (clicked_cb), view);
    }

  return widget;
}

static GtkWidget *
create_chance (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  gtk_widget_add_css_class (box, "odds");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), gtk_progress_bar_new ());
  return box;
}

static void
set_tone (GtkWidget *widget, UrTone tone)
{
  for (guint i = 0; i < G_N_ELEMENTS (tone_classes); i++)
    ur_widget_set_class (widget, tone_classes[i], i == tone);
}

static void
name_widget (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  if (view->subject != NULL)
    ur_widget_name (widget, _("%s: %s"), view->subject, control->label);
  else
    ur_widget_name (widget, "%s", control->label);
}

static void
update_track (const UrControl *control, GtkWidget *widget)
{
  g_autoptr (GByteArray) boxes = g_byte_array_new ();

  for (int i = 0; i < control->count; i++)
    g_byte_array_append (boxes, &(guint8){ i < control->marked ? UR_BOX_MARKED : UR_BOX_EMPTY }, 1);

  gtk_widget_set_size_request (widget, MIN (control->count * BOX_PITCH, MAX_TRACK_WIDTH), -1);
  ur_track_set_boxes (UR_TRACK (widget), boxes, control->ink);
}

static void
update_label (const UrControl *control, GtkWidget *widget)
{
  g_autofree char *words = ur_control_read (control);

  gtk_label_set_label (GTK_LABEL (widget), words);
  ur_widget_set_class (widget, "pill", control->kind == UR_CONTROL_CHIP || control->tone >= UR_TONE_GOOD);
  set_tone (widget, control->tone);
}

GtkWidget *
ur_control_create_widget (const UrControl *self, UrPanelView *view)
{
  GtkWidget *widget;

  if (self->kind == UR_CONTROL_LABEL
      || (view->passive && (self->kind == UR_CONTROL_CHIP || self->kind == UR_CONTROL_FIELD)))
    return create_label ();

  switch (self->kind)
    {
    case UR_CONTROL_CHIP:
      widget = ur_chip_new (self->label);
      ur_widget_set_class (widget, "action", self->act != NULL);
      g_signal_connect (widget, "clicked", G_CALLBACK (clicked_cb), view);
      return widget;

    case UR_CONTROL_TRACK:
      widget = g_object_new (UR_TYPE_TRACK, "focusable", !view->passive && self->record != NULL, NULL);
      g_signal_connect (widget, "box-activated", G_CALLBACK (press_cb), view);
      return widget;

    case UR_CONTROL_MENU:
      widget = g_object_new (GTK_TYPE_MENU_BUTTON, "label", self->label, "focus-on-click", FALSE, NULL);
      gtk_widget_add_css_class (widget, "chip");
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (widget), create_menu_cb, view, NULL);
      return widget;

    case UR_CONTROL_FIELD:
      return create_field (self, view);
    case UR_CONTROL_DIAL:
      return g_object_new (UR_TYPE_DIAL_VIEW, NULL);
    case UR_CONTROL_GRID:
      return g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);
    default:
      return create_chance ();
    }
}

void
ur_control_update_widget (const UrControl *self, UrPanelView *view, GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (GTK_IS_LABEL (widget))
    {
      update_label (self, widget);
      return;
    }

  switch (self->kind)
    {
    case UR_CONTROL_CHIP:
      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget))), self->label);
      gtk_label_set_single_line_mode (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget))),
                                      !GTK_IS_GRID (gtk_widget_get_parent (widget)));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (widget), self->active);
      gtk_widget_set_sensitive (widget, !self->disabled);
      ur_widget_set_class (widget, "suggested-action", self->primary);
      ur_widget_describe (widget, self->hint != NULL ? self->hint : "");
      set_tone (widget, self->tone);
      break;

    case UR_CONTROL_FIELD:
      if (UR_IS_STEPPER (widget))
        {
          int value = ur_record_get_int (self->record, self->field);

          ur_stepper_show (UR_STEPPER (widget), value, value > get_field (self)->min,
                           value < get_field (self)->max);
        }
      return;

    case UR_CONTROL_TRACK:
      update_track (self, widget);
      break;

    case UR_CONTROL_DIAL:
      ur_dial_view_show (UR_DIAL_VIEW (widget), &(UrDial){ self->label, self->hint, self->marked, self->count,
                                                           self->ink, self->round });
      break;

    case UR_CONTROL_CHANCE:
      text = ur_control_read (self);
      gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (widget)), text);
      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_widget_get_last_child (widget)), self->chance);
      set_tone (gtk_widget_get_last_child (widget), self->tone);
      ur_widget_name (gtk_widget_get_last_child (widget), "%s", self->label);
      return;

    case UR_CONTROL_MENU:
      text = ur_text_shorten (self->label, MAX_LABEL_CHARS / 2);
      gtk_menu_button_set_label (GTK_MENU_BUTTON (widget), text);
      if (gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget)) != NULL)
        show_menu_cb (GTK_MENU_BUTTON (widget));
      break;

    default:
      ur_panel_view_fill_grid (view, GTK_GRID (widget), self->inner);
      return;
    }

  name_widget (self, view, widget);
}
