/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The looks of labels, chips and fields. */

#include "ur-panel-view-private.h"

#define MAX_LABEL_CHARS 60
#define BRIEF_LINES 3

static void
close_menu (GtkWidget *widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static GtkWidget *
create_label (const UrControl *control, UrPanelView *view)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
}

static void
update_label (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  gboolean pill = control->tone != UR_TONE_PLAIN && control->tone != UR_TONE_DIM
                  && control->tone != UR_TONE_HEADING;
  gboolean in_row = GTK_IS_BOX (gtk_widget_get_parent (widget));

  gtk_label_set_label (GTK_LABEL (widget), control->label);
  gtk_label_set_wrap (GTK_LABEL (widget),
                      in_row ? control->status : !GTK_IS_GRID (gtk_widget_get_parent (widget)));
  gtk_widget_set_hexpand (widget, in_row && control->status);
  gtk_label_set_lines (GTK_LABEL (widget), control->brief ? BRIEF_LINES : -1);
  gtk_label_set_ellipsize (GTK_LABEL (widget), control->brief ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_max_width_chars (GTK_LABEL (widget),
                                 control->brief && pill ? MAX_LABEL_CHARS : 2 * MAX_LABEL_CHARS);
  ur_widget_set_tooltip (widget, control->hint == NULL && control->brief ? control->label : control->hint);
  ur_widget_set_class (widget, "line-caption", control->kind == UR_CONTROL_GROUP);
  ur_widget_set_class (widget, "pill", pill);
  ur_widget_set_class (widget, "active", control->active);
  ur_widget_set_tone (widget, control->tone);
}

/* A menu closes once something in it has been done, or one of several has been picked. */
static void
clicked_cb (GtkWidget *widget, UrPanelView *view)
{
  const UrControl *control = ur_widget_get_control (widget);
  gboolean closes = !control->stays
                    && (control->kind != UR_CONTROL_TOGGLE || control->request.action != &ur_action_set);
  g_autoptr (UrPanelView) hold = g_object_ref (view);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (widget), control->active);
  if (ur_panel_view_press (view, control, NULL) && closes)
    close_menu (GTK_WIDGET (view));
}

static GtkWidget *
create_chip (const UrControl *control, UrPanelView *view)
{
  GtkWidget *chip = ur_chip_new (control->label);

  g_signal_connect (chip, "clicked", G_CALLBACK (clicked_cb), view);
  return chip;
}

static void
update_chip (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget)));
  gboolean in_grid = GTK_IS_GRID (gtk_widget_get_parent (widget));

  gtk_label_set_label (label, control->nickname != NULL ? control->nickname : control->label);
  gtk_label_set_single_line_mode (label, !in_grid);
  gtk_label_set_ellipsize (label, in_grid ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_MIDDLE);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (widget), control->active);
  ur_widget_set_class (widget, "action", control->kind == UR_CONTROL_BUTTON);
  ur_widget_show_control (widget, control, view);
}

static GtkWidget *
create_stepper (const UrControl *control, UrPanelView *view)
{
  UrStepper *stepper = ur_stepper_new (control->label);

  g_signal_connect (stepper, "stepped", G_CALLBACK (ur_panel_view_step), view);
  return GTK_WIDGET (stepper);
}

static int
get_number (const UrControl *control)
{
  return (int) g_ascii_strtoll (control->value, NULL, 10);
}

static void
update_stepper (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  int value = get_number (control);

  ur_stepper_show (UR_STEPPER (widget), value, value > control->field->min, value < control->field->max);
  ur_widget_show_control (widget, control, view);
}

/* Enter presses the button that a text is for, or else goes on to the next field. After the last, a menu
 * closes. A number that stands by itself, such as money, hands the keyboard back to the table. */
static void
activated_cb (GtkWidget *widget)
{
  if (ur_widget_get_control (widget)->status && !GTK_IS_ENTRY (widget)
      && !GTK_IS_POPOVER (gtk_widget_get_native (widget))
      && gtk_widget_activate_action (widget, "table.focus", NULL))
    return;

  if (ur_widget_get_control (widget)->submits)
    g_signal_emit_by_name (gtk_widget_get_next_sibling (widget), "clicked");
  else if (!ur_widget_focus_next_field (widget))
    close_menu (widget);
}

static void
edited_cb (GtkWidget *editor, UrPanelView *view)
{
  const UrControl *control = ur_widget_get_control (GTK_IS_ENTRY (editor) ? editor
                                                                          : gtk_widget_get_parent (editor));
  g_autofree char *value = NULL;

  if (view->updating)
    return;

  if (GTK_IS_SPIN_BUTTON (editor))
    value = ur_field_format (control->field, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (editor)));
  else if (GTK_IS_DROP_DOWN (editor))
    value = ur_field_format (control->field, (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (editor))
                                                 - (control->field->initial == UR_NO_CHOICE));
  else
    value = g_strdup (gtk_editable_get_text (GTK_EDITABLE (editor)));

  ur_panel_view_press (view, control, value);
}

static void
selected_cb (GtkWidget *drop_down, GParamSpec *pspec, UrPanelView *view)
{
  edited_cb (drop_down, view);
}

static GtkWidget *
put_beside_label (const UrControl *control, GtkWidget *editor)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  gtk_widget_add_css_class (box, "labelled");
  gtk_widget_add_css_class (editor, "compact");
  gtk_box_append (GTK_BOX (box), gtk_label_new (control->label));
  gtk_box_append (GTK_BOX (box), editor);
  return box;
}

/* A chip takes no focus, so a number in a draft counts as it is typed, and not once it is left. */
static void
typed_cb (GtkSpinButton *spin, UrPanelView *view)
{
  const UrControl *control = ur_widget_get_control (gtk_widget_get_parent (GTK_WIDGET (spin)));
  int number;

  if (!view->updating && control != NULL && control->request.action == &ur_action_set
      && ur_record_get_document (control->request.subject)
             != ur_record_get_document (ur_board_get_view (view->board))
      && ur_text_read_number (gtk_editable_get_text (GTK_EDITABLE (spin)), control->field->min,
                              control->field->max, &number)
      && number != gtk_spin_button_get_value_as_int (spin))
    gtk_spin_button_update (spin);
}

static GtkWidget *
create_spin (const UrControl *control, UrPanelView *view)
{
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 3, NULL);
  GtkWidget *box = put_beside_label (control, spin);

  ur_spin_button_prepare (GTK_SPIN_BUTTON (spin), control->field->min, control->field->max);
  g_signal_connect (spin, "value-changed", G_CALLBACK (edited_cb), view);
  g_signal_connect (spin, "changed", G_CALLBACK (typed_cb), view);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (activated_cb), box, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return box;
}

static void
update_spin (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_widget_get_last_child (widget));

  if (gtk_spin_button_get_value_as_int (spin) != get_number (control) || !gtk_widget_get_mapped (widget))
    gtk_spin_button_set_value (spin, get_number (control));

  ur_widget_show_control (GTK_WIDGET (spin), control, view);
}

static GtkWidget *
create_choice (const UrControl *control, UrPanelView *view)
{
  GtkWidget *drop_down = gtk_drop_down_new (ur_field_list_choices (control->field), NULL);

  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (selected_cb), view);
  return put_beside_label (control, drop_down);
}

static void
update_choice (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (gtk_widget_get_last_child (widget)),
                              ur_choices_find (control->field->choices, control->value)
                                  + (control->field->initial == UR_NO_CHOICE));
  ur_widget_show_control (gtk_widget_get_last_child (widget), control, view);
}

static GtkWidget *
create_text (const UrControl *control, UrPanelView *view)
{
  const char *placeholder = control->hint != NULL ? control->hint : control->label;
  int room = control->brief ? 14 : CLAMP ((int) g_utf8_strlen (placeholder, -1), 20, 32);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", room, "enable-undo",
                                   FALSE, "hexpand", TRUE, "placeholder-text", placeholder, NULL);

  ur_text_guard_attach (entry);
  g_signal_connect (entry, "changed", G_CALLBACK (edited_cb), view);
  g_signal_connect (entry, "activate", G_CALLBACK (activated_cb), NULL);
  return entry;
}

/* Writing the same text back would move the cursor. */
static void
update_text (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (widget)), control->value))
    {
      gtk_editable_set_text (GTK_EDITABLE (widget), control->value);
      gtk_editable_set_position (GTK_EDITABLE (widget), -1);
    }

  ur_widget_show_control (widget, control, view);
}

static void
prose_edited_cb (GtkWidget *editor, GtkTextBuffer *buffer)
{
  GtkWidget *view = gtk_widget_get_ancestor (editor, UR_TYPE_PANEL_VIEW);
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  if (view != NULL)
    ur_panel_view_press (UR_PANEL_VIEW (view), ur_widget_get_control (editor), text);
}

/* Enter presses the button that the text is for, and goes on to whatever has its key then. Shift+Enter is a
 * new line. */
static gboolean
prose_activated_cb (GtkWidget *editor, GVariant *arguments, gpointer user_data)
{
  g_autoptr (UrPanelView) view = g_object_ref (user_data);
  const UrControl *control = ur_widget_get_control (editor);
  const char *key = control->key;
  guint index = 0;

  if (!control->submits)
    {
      close_menu (editor);
      gtk_widget_activate_action (editor, "table.focus", NULL);
      return TRUE;
    }

  g_ptr_array_find (view->panel, control, &index);
  while (control->kind != UR_CONTROL_BUTTON && ++index < view->panel->len)
    control = view->panel->pdata[index];

  if (ur_panel_view_press (view, control, NULL) && key != NULL)
    ur_panel_view_reveal (view, key);

  return TRUE;
}

static GtkWidget *
create_prose (const UrControl *control, UrPanelView *view)
{
  GtkWidget *editor = ur_form_load ("/echoes/widgets/ur-panel-prose.ui", NULL);

  ur_widget_capture_enter (editor, prose_activated_cb, view);
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (GTK_TEXT_VIEW (editor)), FALSE);
  ur_text_guard_attach (editor);
  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (editor)), "changed",
                           G_CALLBACK (prose_edited_cb), editor, G_CONNECT_SWAPPED);
  return editor;
}

static void
update_prose (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget));
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  if (!g_str_equal (text, control->value))
    gtk_text_buffer_set_text (buffer, control->value, -1);

  ur_widget_show_control (widget, control, view);
}

const UrLook ur_look_prose = { create_prose, update_prose };
const UrLook ur_look_label = { create_label, update_label };
const UrLook ur_look_chip = { create_chip, update_chip };
const UrLook ur_look_stepper = { create_stepper, update_stepper };
const UrLook ur_look_spin = { create_spin, update_spin };
const UrLook ur_look_choice = { create_choice, update_choice };
const UrLook ur_look_text = { create_text, update_text };

void
ur_widget_name_control (GtkWidget *widget, const UrControl *control, UrPanelView *view)
{
  if (control->name == NULL && view->subject != NULL)
    ur_widget_name (widget, _("%s: %s"), view->subject, control->label);
  else
    ur_widget_name (widget, "%s", control->name != NULL ? control->name : control->label);
}

/* What all controls that can be pressed have in common. */
void
ur_widget_show_control (GtkWidget *widget, const UrControl *control, UrPanelView *view)
{
  ur_widget_name_control (widget, control, view);
  ur_widget_describe (widget, control->hint != NULL ? control->hint : "");
  ur_widget_set_tone (widget, control->tone);
  gtk_widget_set_sensitive (widget, !control->disabled);
}

void
ur_widget_set_tone (GtkWidget *widget, UrTone tone)
{
  static const char *const classes[] = {
    [UR_TONE_PLAIN] = "plain",     [UR_TONE_DIM] = "dim-label",   [UR_TONE_HEADING] = "heading",
    [UR_TONE_NEUTRAL] = "neutral", [UR_TONE_GOOD] = "good",       [UR_TONE_CAUTION] = "caution",
    [UR_TONE_BAD] = "bad",         [UR_TONE_STRANGE] = "strange", [UR_TONE_TAG] = "tag",
    [UR_TONE_OUT] = "out",
  };

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    ur_widget_set_class (widget, classes[i], i == tone);
}
