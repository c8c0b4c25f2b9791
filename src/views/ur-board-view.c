/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of a game that has a #UrPlay: its panels round the cards, and the keys that work them. */

#include "ur-npcs.h"
#include "ur-shell-views.h"

#include <glib/gi18n.h>

#define NUMBER_KEYS 9

struct _UrBoardView
{
  UrView parent_instance;

  UrPanelView *scene;
  GtkWidget *seating;
  GtkButton *evening_button;
  UrPanelView *npcs;
  GtkFlowBox *cards;
  UrPanelView *bar;
  UrLastRoll *last_roll;
  GtkEditable *entry;
  GtkWidget *side_window;
  UrPanelView *side;

  UrBoard *board;
  char *turn; /* the id of whoever had the turn when the dice were last handed over */
  gboolean pressing;
};

G_DEFINE_FINAL_TYPE (UrBoardView, ur_board_view, UR_TYPE_VIEW)

static UrBoardCard *
get_card (gpointer child)
{
  return UR_BOARD_CARD (gtk_flow_box_child_get_child (child));
}

static GtkWidget *
find_child (UrBoardView *self, gpointer character)
{
  UR_FOREACH_CHILD (child, self->cards)
    if (ur_board_card_get_character (get_card (child)) == character)
      return child;

  return NULL;
}

static gboolean
focus_card (UrBoardView *self)
{
  GtkWidget *child = find_child (self, self->board->actor);

  return child != NULL && gtk_widget_grab_focus (child);
}

/* Nothing is listed anew until the whole press is over, since the control belongs to the old list. */
static gboolean
press (UrBoardView *self, const UrControl *control, int amount)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (self->entry));
  g_autoptr (GError) error = NULL;
  gboolean done;

  self->pressing = TRUE;
  done = ur_board_press (self->board, control, amount, typed, &error);
  if (done && self->board->spent)
    gtk_editable_set_text (self->entry, "");
  self->pressing = FALSE;

  ur_view_update (self);
  if (!done)
    ur_widget_toast (self, "%s", error->message);

  return done;
}

static void
pressed_cb (UrBoardView *self, const UrControl *control, int amount)
{
  press (self, control, amount);

  /* What was pressed may be gone, and the keys should go on working. */
  if (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) == NULL)
    focus_card (self);
}

static const UrControl *
find_control (UrBoardView *self, const char *word)
{
  GtkWidget *child = find_child (self, self->board->actor);
  UrPanelView *views[] = { self->bar, self->side, self->scene,
                           child != NULL ? ur_board_card_get_panel (get_card (child)) : self->bar };
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    g_ptr_array_extend (all, ur_panel_view_get_panel (views[i]), NULL, NULL);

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

  self->pressing = TRUE;
  gtk_editable_delete_text (self->entry, 0, (int) g_utf8_strlen (word, -1) + 1);
  self->pressing = FALSE;

  control = find_control (self, word);
  if (control != NULL)
    press (self, control, 0);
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
  if (!self->pressing && strchr (gtk_editable_get_text (self->entry), ' ') != NULL)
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
  if (control == NULL || !press (self, control, 0))
    return;

  control = ur_panel_find_primary (ur_panel_view_get_panel (self->bar));
  if ((control == NULL || !control->follows) && self->turn == NULL)
    focus_card (self);
}

static void
pick_cb (UrBoardView *self, GtkFlowBoxChild *child)
{
  /* Focusing the card first scrolls it into view. */
  gtk_widget_grab_focus (GTK_WIDGET (child));
  ur_board_set_actor (self->board, ur_board_card_get_character (get_card (child)));
  ur_view_update (self);
  gtk_editable_set_text (self->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static gboolean
number_key_cb (GtkWidget *widget, GVariant *index, gpointer user_data)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (UR_BOARD_VIEW (widget)->cards,
                                                            g_variant_get_int32 (index));

  if (child != NULL)
    pick_cb (UR_BOARD_VIEW (widget), child);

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
next_card_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  UrBoardView *self = UR_BOARD_VIEW (widget);
  GtkWidget *child = find_child (self, self->board->actor);
  GtkWidget *next = child != NULL ? gtk_widget_get_next_sibling (child) : NULL;

  if (child != NULL)
    pick_cb (self, GTK_FLOW_BOX_CHILD (next != NULL ? next
                                                    : gtk_widget_get_first_child (GTK_WIDGET (self->cards))));

  return child != NULL;
}

static gboolean
next_turn_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  const UrControl *control = ur_panel_find_primary (ur_panel_view_get_panel (UR_BOARD_VIEW (widget)->scene));

  return control != NULL && press (UR_BOARD_VIEW (widget), control, 0);
}

/* Steps the first number in the bar. */
static gboolean
step_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  UrBoardView *self = UR_BOARD_VIEW (gtk_widget_get_ancestor (widget, ur_board_view_get_type ()));

  UR_FOREACH (UrControl, control, ur_panel_view_get_panel (self->bar))
    if (control->kind == UR_CONTROL_FIELD
        && ur_record_find_field (control->record, control->field)->kind == UR_FIELD_NUMBER)
      return press (self, control, g_variant_get_int32 (step));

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
  return focus_card (UR_BOARD_VIEW (widget));
}

static void
add_keys (UrBoardView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (int i = 0; i < NUMBER_KEYS; i++)
    {
      g_autofree char *plain = g_strdup_printf ("%d|KP_%d", i + 1, i + 1);
      g_autofree char *with_alt = g_strdup_printf ("<Alt>%d", i + 1);

      ur_widget_add_window_shortcut (self, plain, number_key_cb, g_variant_new_int32 (i));
      ur_widget_add_window_shortcut (self, with_alt, target_key_cb, g_variant_new_int32 (i));
    }

  ur_widget_add_window_shortcut (self, "0|KP_0", next_card_cb, NULL);
  ur_widget_add_window_shortcut (self, "n|<Alt>n", next_turn_cb, NULL);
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
}

static void
show_panel (UrBoardView *self, UrPanelView *view, UrDescribe describe)
{
  g_autoptr (GPtrArray) panel = ur_board_describe (self->board, describe, self->board->actor);

  ur_panel_view_show (view, panel);
}

static void
show_cards (UrBoardView *self)
{
  g_autoptr (GPtrArray) cast = ur_cast_of (self->board->root);
  GtkFlowBoxChild *child;

  for (int i = 0; i < (int) cast->len; i++)
    {
      child = gtk_flow_box_get_child_at_index (self->cards, i);

      if (child == NULL)
        {
          child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", ur_board_card_new (FALSE), NULL);
          g_signal_connect_object (ur_board_card_get_panel (get_card (child)), "pressed",
                                   G_CALLBACK (pressed_cb), self, G_CONNECT_SWAPPED);
          gtk_flow_box_append (self->cards, GTK_WIDGET (child));
        }

      ur_board_card_show (get_card (child), self->board, cast->pdata[i], i < NUMBER_KEYS ? i + 1 : 0);
      ur_widget_name (child, "%s", ur_game_get_title (cast->pdata[i]));
    }

  while ((child = gtk_flow_box_get_child_at_index (self->cards, (int) cast->len)) != NULL)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (child));
}

/* When the turn moves, by a key, a click or an undo, the dice go with it. Returns whether they did. */
static gboolean
follow_turn (UrBoardView *self)
{
  UrRecord *scene = ur_scene_for (self->board->root);
  const char *turn = ur_record_find_field (scene, "turn") != NULL ? ur_record_get_text (scene, "turn") : "";
  gpointer character = ur_campaign_find_by_id (self->board->root, turn);

  if (g_strcmp0 (self->turn, character != NULL ? turn : NULL) == 0)
    return FALSE;

  g_free (self->turn);
  self->turn = character != NULL ? g_strdup (turn) : NULL;
  if (character != NULL)
    ur_board_set_actor (self->board, character);

  return character != NULL;
}

static void
ur_board_view_set_up (UrView *view)
{
  UrBoardView *self = UR_BOARD_VIEW (view);

  self->board = ur_board_new (ur_view_get_record (self), NULL);
  ur_view_watch (view, self->board->draft);
  gtk_widget_set_visible (self->seating, ur_is_campaign (self->board->root));
}

static void
ur_board_view_update (UrView *view)
{
  UrBoardView *self = UR_BOARD_VIEW (view);
  const UrPlay *play = self->board->play;
  gboolean moved;

  if (self->pressing)
    return;

  self->pressing = TRUE;
  ur_board_find_actor (self->board);
  moved = follow_turn (self);
  self->pressing = FALSE;

  show_cards (self);
  show_panel (self, self->scene, play->scene);
  show_panel (self, self->bar, play->bar);
  show_panel (self, self->side, play->side);
  gtk_widget_set_visible (self->side_window, ur_panel_view_get_panel (self->side)->len > 0);
  ur_last_roll_show (self->last_roll, self->board->root);

  if (ur_is_campaign (self->board->root))
    {
      show_panel (self, self->npcs, ur_board_describe_npcs);
      ur_button_show_evening (self->evening_button, self->board->root);
    }

  if (moved && gtk_widget_get_mapped (GTK_WIDGET (self)) && focus_card (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static gboolean
ur_board_view_grab_focus (GtkWidget *widget)
{
  return focus_card (UR_BOARD_VIEW (widget));
}

static void
ur_board_view_finalize (GObject *object)
{
  g_clear_pointer (&UR_BOARD_VIEW (object)->board, ur_board_free);
  g_free (UR_BOARD_VIEW (object)->turn);

  G_OBJECT_CLASS (ur_board_view_parent_class)->finalize (object);
}

static void
ur_board_view_class_init (UrBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ur_board_view_finalize;
  widget_class->grab_focus = ur_board_view_grab_focus;
  UR_VIEW_CLASS (klass)->set_up = ur_board_view_set_up;
  UR_VIEW_CLASS (klass)->update = ur_board_view_update;

  g_type_ensure (ur_last_roll_get_type ());
  g_type_ensure (ur_party_button_get_type ());

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-board-view"));
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, scene);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, seating);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, evening_button);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, npcs);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, cards);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, bar);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, last_roll);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, entry);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, side_window);
  gtk_widget_class_bind_template_child (widget_class, UrBoardView, side);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, pick_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
}

static void
ur_board_view_init (UrBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_keys (self);
}
