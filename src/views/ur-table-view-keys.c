/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table’s keyboard, and the line that it always comes back to. */

#include "ur-table-view-private.h"

/* While a digit would pick a card, the line has no cursor. */
static void
show_line_cb (UrTableView *self)
{
  const UrControl *primary = ur_panel_find_primary (ur_panel_view_get_panel (self->bar));
  const char *sample = primary != NULL ? primary->value : NULL;
  /* Translators: %s is a sample, such as "973" or "97/42" */
  g_autofree char *hint = sample != NULL ? g_strdup_printf (_("Real dice: %s"), sample)
                                         : g_strdup (_("An option, or Enter"));

  self->updating = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->line)), ur_keys_get_line (self->keys)))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->line), ur_keys_get_line (self->keys));
      gtk_editable_set_position (GTK_EDITABLE (self->line), -1);
      self->rewritten = TRUE;
    }
  self->updating = FALSE;

  gtk_editable_set_editable (GTK_EDITABLE (self->line), !ur_keys_want_seat (self->keys));
  gtk_entry_set_placeholder_text (self->line, primary == NULL                  ? ""
                                              : ur_keys_want_seat (self->keys) ? _("A card’s number")
                                                                               : hint);
  ur_widget_set_class (self->line, "waiting", ur_keys_want_seat (self->keys));
  ur_widget_set_class (self->line, "error", ur_keys_are_deaf (self->keys));
}

static void
notice_cb (UrTableView *self, const char *text)
{
  ur_widget_toast (self, "%s", text);
}

static void
reveal_cb (UrTableView *self, const char *key)
{
  /* The side may have only just grown, so it scrolls from the top once it has its size. */
  if (!ur_panel_view_reveal (self->table, key) && !ur_panel_view_reveal (self->scene, key)
      && ur_panel_view_reveal (self->side, key))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->side_window)),
                              0);
}

/* A click on the line says that dice are coming. */
static void
line_clicked_cb (UrTableView *self)
{
  if (ur_keys_want_seat (self->keys))
    ur_keys_press (self->keys, "Return", NULL, 0);
}

static void
main_clicked_cb (UrTableView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  line_clicked_cb (self);
  ur_keys_press (self->keys, "Return", NULL, 0);
}

static void
preedit_cb (UrTableView *self, const char *text)
{
  self->composing = *text != '\0';
}

/* For what is pasted, deleted or composed. */
static void
line_edited_cb (UrTableView *self)
{
  g_autofree char *line = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->line)));

  if (!self->updating)
    ur_keys_set_line (self->keys, line);
}

/* Characters reach the table from anywhere in the window but a field, and the keys that move about or press
 * something only from the line. */
static gboolean
key_pressed_cb (UrTableView *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *listener)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *card = focus != NULL ? gtk_widget_get_ancestor (focus, ur_card_get_type ()) : NULL;
  gboolean on_line = focus != NULL && gtk_widget_get_parent (focus) == GTK_WIDGET (self->line);
  const char *word = strrchr (ur_keys_get_line (self->keys), ' ') != NULL
                         ? strrchr (ur_keys_get_line (self->keys), ' ') + 1
                         : ur_keys_get_line (self->keys);
  g_autofree char *typed = NULL;
  g_autofree char *key = ur_key_event_name (gtk_event_controller_get_current_event (listener),
                                            g_unichar_isalpha (g_utf8_get_char (word)), &typed);
  guint32 time = gtk_event_controller_get_current_event_time (listener);
  int position;

  if (self->composing || (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return GDK_EVENT_PROPAGATE;
  if (self->rewritten)
    gtk_editable_set_position (GTK_EDITABLE (self->line), -1);
  self->rewritten = FALSE;
  if (keyval == GDK_KEY_Escape && *ur_keys_get_line (self->keys) != '\0')
    ur_widget_dismiss_toast (gtk_widget_get_root (GTK_WIDGET (self)));
  if (!on_line && keyval == GDK_KEY_Escape)
    {
      ur_keys_press (self->keys, "BackSpace", NULL, time);
      return gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  if (!on_line && (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
      && (typed == NULL || *typed == ' ' || ur_widget_takes_text (focus)))
    return GDK_EVENT_PROPAGATE;

  if (typed != NULL && card != NULL && !g_ascii_isdigit (*key))
    ur_widget_act (self, ur_card_get_character (UR_CARD (card)), &ur_action_give_dice, NULL);
  if (typed != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (ur_keys_press (self->keys, key, typed, time))
    return GDK_EVENT_STOP;

  /* An input method is for words, and gets a key only if the line had it in the first place. */
  if (typed == NULL
      || (on_line && g_unichar_isalpha (g_utf8_get_char (typed))
          && g_utf8_get_char (typed) == gdk_keyval_to_unicode (keyval)))
    return GDK_EVENT_PROPAGATE;

  self->updating = TRUE;
  gtk_editable_delete_selection (GTK_EDITABLE (self->line));
  position = gtk_editable_get_position (GTK_EDITABLE (self->line));
  gtk_editable_insert_text (GTK_EDITABLE (self->line), typed, -1, &position);
  gtk_editable_set_position (GTK_EDITABLE (self->line), position);
  self->updating = FALSE;

  line_edited_cb (self);
  return GDK_EVENT_STOP;
}

/* To the whole window, until the table is unmapped. */
void
ur_table_view_listen (UrTableView *self)
{
  self->listener = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->listener, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->listener, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), self->listener);
}

void
ur_table_view_set_up_keys (UrTableView *self)
{
  self->keys = ur_keys_new (self->board);
  g_signal_connect_object (self->keys, "changed", G_CALLBACK (show_line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keys, "notice", G_CALLBACK (notice_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keys, "reveal", G_CALLBACK (reveal_cb), self, G_CONNECT_SWAPPED);

  show_line_cb (self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->line)), "preedit-changed",
                            G_CALLBACK (preedit_cb), self);
}

void
ur_table_view_bind_keys (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, main_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, line_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, line_edited_cb);
}
