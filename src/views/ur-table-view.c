/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Guide’s table in any game: a board’s parts round its cards. */

#include "ur-table-view-private.h"

UR_DEFINE_TEMPLATE (UrTableView, ur_table_view, UR_TYPE_VIEW)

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
  ur_table_view_fit (self);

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

/* A scene that has started belongs to the evening that follows. */
static gboolean
is_between_evenings (UrTableView *self)
{
  UrRecord *root = ur_board_get_view (self->board);

  return ur_is_campaign (root) && !ur_record_get_int (root, "under-way")
         && ur_prepared_in_hand (root) == NULL;
}

static void
performed_cb (UrTableView *self, const UrRequest *request, gboolean spent)
{
  if (request->action == &ur_action_start_scene || request->action == &ur_action_start_evening)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->script_window), 0);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (request->action == &ur_action_add_note)
    ur_widget_offer_undo (self,
                          ur_record_get_int (request->arguments, "secret") ? _("Noted, for you alone")
                          : is_between_evenings (self)
                              ? _("Shared with the players. No recap has it until you give it an evening.")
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
    ur_widget_offer_undo (self,
                          request->action == &ur_action_retire
                              ? _("%s is now a former character, under World")
                              : _("%s has left the table"),
                          ur_game_get_title (request->subject));
  else if (spent || request->action == &ur_action_add_note || request->action == &ur_action_give_dice
           || request->action == &ur_action_give_turn)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
card_activated_cb (UrTableView *self, UrCard *card)
{
  ur_widget_act (self, ur_card_get_character (card), &ur_action_give_dice, NULL);
}

static void
ur_table_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ur_table_view_parent_class)->map (widget);
  ur_table_view_listen (UR_TABLE_VIEW (widget));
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

  gtk_widget_set_visible (self->party_button, ur_is_campaign (ur_view_get_record (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->own), !ur_is_campaign (ur_view_get_record (self)));
  board_changed_cb (self);
  ur_table_view_set_up_keys (self);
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
  gtk_widget_class_bind_template_callback (widget_class, ur_table_view_fit);
  gtk_widget_class_bind_template_callback (widget_class, ur_table_view_fit_soon);
  ur_table_view_bind_keys (widget_class);
}

/* For the keys of UR_PART_STORY, which work from any tab. */
void
ur_table_view_reveal (UrTableView *self, const char *key)
{
  ur_panel_view_reveal (self->story, key);
}
