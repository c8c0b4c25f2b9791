/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table's keys, and the words that are typed to press its controls. */

#include "ur-board-view-private.h"
#include "ur-npcs.h"

#include <glib/gi18n.h>

static const UrControl *
find_control (UrBoardView *self, const char *word)
{
  UrPanelView *views[] = { self->bar, self->side, self->scene };
  GtkWidget *child = ur_board_view_find_actor (self);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    g_ptr_array_extend (all, ur_panel_view_get_panel (views[i]), NULL, NULL);

  if (child != NULL)
    {
      UrBoardCard *card = UR_BOARD_CARD (gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (child)));

      g_ptr_array_extend (all, ur_panel_view_get_panel (ur_board_card_get_panel (card)), NULL, NULL);
    }

  return ur_panel_find (all, word);
}

/* Presses the chip that the entry's first word names, if that starts with a letter and is @complete. An
 * underscore stands for a space. Returns whether there was such a word. */
static gboolean
take_word (UrBoardView *self, gboolean complete)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->entry));
  gsize length = strcspn (text, " ");
  g_autofree char *word = g_strdelimit (g_strndup (text, length), "_", ' ');
  const UrControl *control;

  if (!g_unichar_isalpha (g_utf8_get_char (text)) || (text[length] == '\0' && !complete))
    return FALSE;

  self->busy = TRUE;
  gtk_editable_delete_text (self->entry, 0, (int) g_utf8_strlen (word, -1) + 1);
  self->busy = FALSE;

  control = find_control (self, word);
  if (control != NULL)
    ur_board_view_press (self, control, 0);
  else
    ur_widget_toast (self, _("Nothing here is called “%s”"), word);

  return TRUE;
}

static void
take_words_cb (gpointer user_data)
{
  g_autoptr (UrBoardView) self = user_data;

  while (gtk_widget_get_mapped (GTK_WIDGET (self)) && take_word (self, FALSE))
    continue;
}

/* The entry is left to finish its own change first. */
static void
typed_cb (UrBoardView *self)
{
  if (!self->busy && strchr (gtk_editable_get_text (self->entry), ' ') != NULL)
    g_idle_add_once (take_words_cb, g_object_ref (self));
}

/* After a roll the keyboard goes back to the cards, unless the roll has left something to decide. */
static void
activated_cb (UrBoardView *self)
{
  const UrControl *control;

  while (take_word (self, FALSE))
    continue;

  if (take_word (self, TRUE))
    return;

  control = ur_panel_find_primary (ur_panel_view_get_panel (self->bar));
  if (control == NULL || !ur_board_view_press (self, control, 0))
    return;

  control = ur_panel_find_primary (ur_panel_view_get_panel (self->bar));
  if ((control == NULL || !control->follows) && self->turn == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
number_key_cb (GtkWidget *widget, GVariant *index, gpointer user_data)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (UR_BOARD_VIEW (widget)->cards,
                                                            g_variant_get_int32 (index));

  if (child != NULL)
    ur_board_view_pick (UR_BOARD_VIEW (widget), child);

  return child != NULL;
}

/* As a target's number is its place at the table, these are the keys that pick the card. */
static gboolean
target_key_cb (GtkWidget *widget, GVariant *index, gpointer user_data)
{
  UrBoard *board = UR_BOARD_VIEW (widget)->board;
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (board->draft, "%s", "");

  ur_record_set_int (board->draft, "target", g_variant_get_int32 (index) + 1);
  ur_transaction_commit (transaction);
  return TRUE;
}

static gboolean
next_card_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  UrBoardView *self = UR_BOARD_VIEW (widget);
  GtkWidget *child = ur_board_view_find_actor (self);
  GtkWidget *next = child != NULL ? gtk_widget_get_next_sibling (child) : NULL;

  if (child != NULL)
    ur_board_view_pick (self,
                        GTK_FLOW_BOX_CHILD (
                            next != NULL ? next : gtk_widget_get_first_child (GTK_WIDGET (self->cards))));

  return child != NULL;
}

static gboolean
next_turn_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  const UrControl *control = ur_panel_find_primary (ur_panel_view_get_panel (UR_BOARD_VIEW (widget)->scene));

  return control != NULL && ur_board_view_press (UR_BOARD_VIEW (widget), control, 0);
}

/* Steps the first number in the bar. */
static gboolean
step_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  UrBoardView *self = UR_BOARD_VIEW (gtk_widget_get_ancestor (widget, ur_board_view_get_type ()));

  UR_FOREACH (UrControl, control, ur_panel_view_get_panel (self->bar))
    if (control->kind == UR_CONTROL_FIELD
        && ur_record_find_field (control->record, control->field)->kind == UR_FIELD_NUMBER)
      return ur_board_view_press (self, control, g_variant_get_int32 (step));

  return FALSE;
}

static gboolean
reveal_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  UrRecord *actor = UR_BOARD_VIEW (widget)->board->actor;

  if (actor != NULL)
    ur_npc_set_hidden (actor, FALSE);

  return TRUE;
}

static gboolean
npcs_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return ur_panel_view_pop_up (UR_BOARD_VIEW (widget)->npcs);
}

static gboolean
escape_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return gtk_widget_grab_focus (widget);
}

void
ur_board_view_add_keys (UrBoardView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (int i = 0; i < UR_NUMBER_KEYS; i++)
    {
      g_autofree char *plain = g_strdup_printf ("%d|KP_%d", i + 1, i + 1);
      g_autofree char *with_alt = g_strdup_printf ("<Alt>%d", i + 1);

      ur_widget_add_window_shortcut (self, plain, number_key_cb, g_variant_new_int32 (i));
      ur_widget_add_window_shortcut (self, with_alt, target_key_cb, g_variant_new_int32 (i));
    }

  ur_widget_add_window_shortcut (self, "0|KP_0", next_card_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "n|<Alt>n", next_turn_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "<Control>r", reveal_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "<Control>i", npcs_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "Escape", escape_key_cb, NULL);

  for (int step = -1; step <= 1; step += 2)
    {
      GtkShortcut *shortcut =
          gtk_shortcut_new (gtk_keyval_trigger_new (step > 0 ? GDK_KEY_Up : GDK_KEY_Down, 0),
                            gtk_callback_action_new (step_key_cb, NULL, NULL));

      gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (step));
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
    }

  gtk_widget_add_controller (GTK_WIDGET (self->entry), keys);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (typed_cb), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (activated_cb), self);
}
