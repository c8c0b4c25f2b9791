/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Guide’s table in any game: a board’s parts round its cards, and the line that the keyboard always comes
 * back to. */

#include "ur-views.h"

#include "ur-keys.h"

/* In pixels. Sizes come from the window and the number of seats alone, so that nothing moves in play. */
#define NARROW 1000
#define SLIM 640
#define UNFOLDED_SHARE 0.36
#define STACKED_RESULT 110
#define MIN_SIDE 330
#define MAX_SIDE 480
#define SIDE_SHARE 0.22
#define SCRIPT_SHARE 0.27
#define STACKED_SCRIPT_SHARE 0.11
#define ABOVE_THE_SCRIPT 130
#define ROUND_THE_SCRIPT 260
#define MIN_SCRIPT 46
#define NEWEST_RESULT 250
#define RESULTS_SHARE 0.4
#define GUTTERS 50
#define BARS_AND_NPCS 390
#define ROUND_A_GAUGE 90
#define GAUGE_SHARE 0.47
#define MAX_FIGURE 340
#define WAITING_RESULT 200

struct _UrTableView
{
  UrView parent_instance;

  UrPanelView *table;
  UrPanelView *scene;
  UrPanelView *bar;
  UrPanelView *side;
  UrPanelView *story;
  UrPanelView *script;
  UrPanelView *result;
  GtkWidget *party_button;
  GtkFlowBox *party;
  GtkFlowBox *npcs;
  UrOwnView *own;
  GtkOrientable *box;
  GtkOrientable *top_bar;
  GtkOrientable *roll_bar;
  GtkOrientable *trigger;
  GtkWidget *bar_window;
  GtkViewport *bar_port;
  GtkWidget *column;
  GtkWidget *side_window;
  GtkScrolledWindow *script_window;
  AdwClamp *clamp; /* it and those bound to it have their panels measured at the width that they will get */
  GtkScrolledWindow *result_window;
  GtkToggleButton *unfold;
  GtkEntry *line;
  GtkButton *main_button;

  UrBoard *board;
  UrKeys *keys;
  GtkEventController *listener; /* on the window, while the table is in sight */
  UrRecord *actor;              /* whose cards were last brought into view; only compared */
  UrRecord *target;
  const UrEntry *newest; /* and the roll at the top of the results */
  GtkRequisition fitted; /* the window’s size when the cards were last shown */
  int least_side;        /* the most that it has needed, so that it does not come and go */
  guint refit;
  gboolean composing; /* an input method is at work on the line */
  gboolean rewritten; /* under an input method, which then puts the cursor back where it was */
  gboolean updating;
};

UR_DEFINE_TEMPLATE (UrTableView, ur_table_view, UR_TYPE_VIEW)

static GtkWidget *
get_focus (UrTableView *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

static gboolean
ur_table_view_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (UR_TABLE_VIEW (widget)->line);
}

static void
focus_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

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
scroll_to_card (UrTableView *self, UrRecord *character)
{
  GtkFlowBox *box = character != NULL && ur_record_get_int (character, "npc") ? self->npcs : self->party;

  UR_FOREACH_CHILD (card, box)
    if (ur_card_get_character (UR_CARD (card)) == character)
      ur_widget_scroll_to (card);
}

static void
follow_the_action (UrTableView *self)
{
  UrRecord *actor = ur_board_get_actor (self->board);
  UrRecord *target = actor != NULL ? ur_aim_get_target (ur_board_get_draft (self->board), actor) : NULL;
  const UrPanel *results = ur_panel_view_get_panel (self->result);
  const UrControl *newest = results->len > 0 ? results->pdata[0] : NULL;

  if (self->actor != actor)
    scroll_to_card (self, actor);
  else if (self->target != target)
    scroll_to_card (self, target);

  if (newest != NULL && newest->entry != self->newest)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->result_window), 0);

  self->actor = actor;
  self->target = target;
  self->newest = newest != NULL ? newest->entry : NULL;
}

static void
stack_up (GtkOrientable *box, gboolean stacked)
{
  gtk_orientable_set_orientation (box, stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

/* A scrolled window does not grow as lines wrap, so the bar is in one only while its height is given. */
static void
let_bar_scroll (UrTableView *self, gboolean scrolls)
{
  g_autoptr (GtkWidget) bar = g_object_ref (GTK_WIDGET (self->bar));

  if (scrolls == (gtk_viewport_get_child (self->bar_port) != NULL))
    return;

  if (scrolls)
    gtk_box_remove (GTK_BOX (self->roll_bar), bar);
  gtk_viewport_set_child (self->bar_port, scrolls ? bar : NULL);
  if (!scrolls)
    gtk_box_prepend (GTK_BOX (self->roll_bar), bar);
}

/* In a slim window the bar's chips fold away, over the main button. A tall side panel takes the whole column,
 * unless a result waits for an answer. */
static void
fit_bars (UrTableView *self, int width, int height)
{
  const UrPanel *results = ur_panel_view_get_panel (self->result);
  const UrControl *newest = results->len > 0 ? results->pdata[0] : NULL;
  gboolean slim = width > 0 && width < SLIM;
  gboolean unfolded = slim && gtk_toggle_button_get_active (self->unfold);

  stack_up (self->top_bar, slim);
  stack_up (self->roll_bar, slim);
  stack_up (self->trigger, !slim);
  gtk_widget_set_hexpand (GTK_WIDGET (self->main_button), slim);
  gtk_widget_set_visible (GTK_WIDGET (self->unfold), slim);
  let_bar_scroll (self, slim);
  gtk_widget_set_visible (self->bar_window, unfolded);
  gtk_widget_set_size_request (self->bar_window, -1, (int) (height * UNFOLDED_SHARE));
  gtk_scrolled_window_set_min_content_height (self->result_window, newest == NULL   ? 0
                                                                   : newest->active ? WAITING_RESULT
                                                                   : width < NARROW && !unfolded
                                                                       ? STACKED_RESULT
                                                                       : 0);
}

static int
measure_height (gpointer widget, int width)
{
  int least;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least), NULL, &height, NULL, NULL);
  return height;
}

/* The scene's notes get only what the game's own panel leaves, such as an open Cascade. Beside the cards they
 * also get what the newest results do not need. Under the cards they leave most of the room to those. */
static void
fit_script (UrTableView *self, int width, int height, gboolean stacked)
{
  int left = height - measure_height (self->side_window, width);
  int share = MIN ((int) (height * (stacked ? STACKED_SCRIPT_SHARE : SCRIPT_SHARE)), left - ROUND_THE_SCRIPT);
  int results = MIN (measure_height (self->result, width),
                     MAX (NEWEST_RESULT, (int) (height * RESULTS_SHARE)));
  int spare = stacked ? 0 : left - ABOVE_THE_SCRIPT - results;

  gtk_scrolled_window_set_max_content_height (self->script_window, MAX (MAX (share, spare), MIN_SCRIPT));
}

/* In a narrow window the side column goes underneath. */
static void
show_cards (UrTableView *self)
{
  g_autoptr (GPtrArray) party = ur_party_of (ur_board_get_view (self->board));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  int width = window != NULL ? gtk_widget_get_width (window) : 0;
  int height = window != NULL ? gtk_widget_get_height (window) : 0;
  gboolean narrow = width > 0 && width < NARROW;
  int side = narrow ? 0 : MAX (CLAMP ((int) (width * SIDE_SHARE), MIN_SIDE, MAX_SIDE), self->least_side);
  int columns = ur_cards_count_columns ((int) party->len);
  int rows = MAX (1, ((int) party->len + columns - 1) / columns);
  int size = MIN ((int) ((width - side - GUTTERS) * GAUGE_SHARE / columns),
                  (height - BARS_AND_NPCS) / rows - ROUND_A_GAUGE);

  stack_up (self->box, narrow);
  fit_bars (self, width, height);
  gtk_widget_set_size_request (self->column, side, -1);
  gtk_widget_set_vexpand (self->column, !narrow);
  g_object_set (self->clamp, "maximum-size", narrow ? width : side, "tightening-threshold",
                narrow ? width : side, NULL);
  if (gtk_widget_get_visible (GTK_WIDGET (self->script_window)))
    fit_script (self, narrow ? width : side, height, narrow);

  self->fitted = (GtkRequisition){ width, height };
  if (gtk_widget_get_visible (GTK_WIDGET (self->own)))
    {
      ur_own_view_show (self->own, self->board, width - side - GUTTERS);
      return;
    }

  ur_cards_show (self->party, self->board, UR_CARDS_PARTY, CLAMP (size, UR_SMALL_FIGURE, MAX_FIGURE));
  ur_cards_show (self->npcs, self->board, UR_CARDS_NPCS, UR_SMALL_FIGURE);
}

static void
refit_cb (gpointer self)
{
  UR_TABLE_VIEW (self)->refit = 0;
  show_cards (self);
}

/* This comes in the middle of a layout, when no size may change. */
static void
resized_cb (UrTableView *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (window != NULL && self->board != NULL && self->refit == 0
      && (gtk_widget_get_width (window) != self->fitted.width
          || gtk_widget_get_height (window) != self->fitted.height))
    self->refit = g_idle_add_once (refit_cb, self);
}

/* The heading of what is in hand, such as a scene. */
static const char *
name_script (const UrPanel *script)
{
  for (guint i = 0; script != NULL && i < script->len; i++)
    if (((UrControl *) script->pdata[i])->kind != UR_CONTROL_GROUP)
      return ((UrControl *) script->pdata[i])->label;

  return "";
}

/* Something new starts at its top. */
static void
show_script (UrTableView *self)
{
  UrPanel *script = ur_board_describe_part (self->board, UR_PART_SCRIPT);

  if (g_strcmp0 (name_script (script), name_script (ur_panel_view_get_panel (self->script))) != 0)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->script_window), 0);

  ur_panel_view_show (self->script, self->board, script);
  gtk_widget_set_visible (GTK_WIDGET (self->script_window), ur_panel_view_get_panel (self->script)->len > 0);
}

static void
board_changed_cb (UrTableView *self)
{
  UrPanelView *views[] = { [UR_PART_TABLE] = self->table,
                           [UR_PART_SCENE] = self->scene,
                           [UR_PART_BAR] = self->bar,
                           [UR_PART_SIDE] = self->side,
                           [UR_PART_RESULT] = self->result };
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GtkWidget) focus = NULL;
  const UrControl *primary;
  int least;

  if (window != NULL)
    g_set_object (&focus, gtk_root_get_focus (window));

  for (UrPart part = 0; part < G_N_ELEMENTS (views); part++)
    ur_panel_view_show (views[part], self->board, ur_board_describe_part (self->board, part));

  ur_panel_view_show (self->story, self->board, ur_board_describe_part (self->board, UR_PART_STORY));
  show_script (self);
  gtk_widget_set_visible (self->side_window, ur_panel_view_get_panel (self->side)->len > 0);
  gtk_widget_measure (self->side_window, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  self->least_side = MAX (self->least_side, least);
  show_cards (self);

  primary = ur_panel_find_primary (ur_panel_view_get_panel (self->bar));
  gtk_button_set_label (self->main_button, primary != NULL ? primary->label : _("Roll"));
  g_object_set (gtk_button_get_child (self->main_button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->main_button), primary != NULL && !primary->disabled);
  ur_widget_describe (self->main_button, primary != NULL && primary->hint != NULL ? primary->hint : "");

  follow_the_action (self);

  /* What was pressed may be gone. */
  if (focus != NULL && !gtk_widget_get_mapped (focus) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
tell_newest_entry (UrTableView *self)
{
  UrRecord *root = ur_board_get_view (self->board);
  g_autofree char *words = ur_game_word_entry (ur_game_for_record (root), ur_record_get_journal (root));

  ur_widget_offer_undo (self, "%s", words);
}

static void
performed_cb (UrTableView *self, const UrRequest *request, gboolean spent)
{
  if (request->action == &ur_action_start_scene || request->action == &ur_action_start_evening)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->script_window), 0);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (request->action == &ur_action_add_note)
    ur_widget_offer_undo (self, ur_record_get_int (request->arguments, "secret")
                                    ? _("Noted, for you alone")
                                    : _("Noted, for the recap too"));
  if (request->action == &ur_action_give_item || request->action == &ur_action_stash_item
      || request->action == &ur_action_give_loot)
    tell_newest_entry (self);

  if (request->action == &ur_action_add_npcs)
    scroll_to_card (self, ur_board_get_made (self->board));
  else if (!spent && !ur_board_only_sets_up (self->board, request))
    scroll_to_card (self, ur_character_for (request->subject));

  if (request->action == &ur_action_build_npc)
    ur_widget_show_record (self, ur_board_get_made (self->board));
  else if (request->action == &ur_action_unseat || request->action == &ur_action_retire)
    ur_widget_offer_undo (self, _("%s has left the table"), ur_game_get_title (request->subject));
  else if (spent || request->action == &ur_action_add_note || request->action == &ur_action_give_dice
           || request->action == &ur_action_give_turn)
    gtk_widget_grab_focus (GTK_WIDGET (self));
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

static void
card_activated_cb (UrTableView *self, UrCard *card)
{
  ur_widget_act (self, ur_card_get_character (card), &ur_action_give_dice, NULL);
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
  GtkWidget *focus = get_focus (self);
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
    card_activated_cb (self, UR_CARD (card));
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

static void
ur_table_view_map (GtkWidget *widget)
{
  UrTableView *self = UR_TABLE_VIEW (widget);

  GTK_WIDGET_CLASS (ur_table_view_parent_class)->map (widget);

  self->listener = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->listener, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->listener, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->listener);
}

static void
ur_table_view_unmap (GtkWidget *widget)
{
  GtkEventController *listener = g_steal_pointer (&UR_TABLE_VIEW (widget)->listener);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (listener), listener);
  GTK_WIDGET_CLASS (ur_table_view_parent_class)->unmap (widget);
}

static void
ur_table_view_set_up (UrView *view)
{
  UrTableView *self = UR_TABLE_VIEW (view);

  self->board = g_object_ref (ur_board_for (ur_view_get_record (self)));
  g_signal_connect_object (self->board, "changed", G_CALLBACK (board_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "performed", G_CALLBACK (performed_cb), self, G_CONNECT_SWAPPED);

  self->keys = ur_keys_new (self->board);
  g_signal_connect_object (self->keys, "changed", G_CALLBACK (show_line_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keys, "notice", G_CALLBACK (notice_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keys, "reveal", G_CALLBACK (reveal_cb), self, G_CONNECT_SWAPPED);

  gtk_widget_set_visible (self->party_button, ur_is_campaign (ur_view_get_record (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->own), !ur_is_campaign (ur_view_get_record (self)));
  board_changed_cb (self);
  show_line_cb (self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->line)), "preedit-changed",
                            G_CALLBACK (preedit_cb), self);
}

static void
ur_table_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (ur_table_view_parent_class)->dispose (object);

  g_clear_handle_id (&UR_TABLE_VIEW (object)->refit, g_source_remove);
  g_clear_object (&UR_TABLE_VIEW (object)->keys);
  g_clear_object (&UR_TABLE_VIEW (object)->board);
}

static void
ur_table_view_class_init (UrTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_table_view_dispose;
  widget_class->grab_focus = ur_table_view_grab_focus;
  widget_class->map = ur_table_view_map;
  widget_class->unmap = ur_table_view_unmap;
  UR_VIEW_CLASS (klass)->set_up = ur_table_view_set_up;

  g_type_ensure (ur_own_view_get_type ());
  gtk_widget_class_install_action (widget_class, "table.focus", NULL, focus_action);

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-table-view"));
  gtk_widget_class_bind_template_child (widget_class, UrTableView, table);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, scene);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, side);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, story);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, script_window);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, script);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, result);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, party_button);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, party);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, npcs);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, own);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, box);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, top_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, roll_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, trigger);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, bar_window);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, bar_port);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, column);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, clamp);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, side_window);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, result_window);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, unfold);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, line);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, main_button);
  gtk_widget_class_bind_template_callback (widget_class, card_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, resized_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_cards);
  gtk_widget_class_bind_template_callback (widget_class, main_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, line_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, line_edited_cb);
}

/* For the keys of UR_PART_STORY, which work from any tab. */
void
ur_table_view_reveal (UrTableView *self, const char *key)
{
  ur_panel_view_reveal (self->story, key);
}
