/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards, the roll bar and the Cascade panel, and the keys that move between them. */

#include "ur-cascade.h"
#include "ur-echoes-views.h"
#include "ur-npcs.h"
#include "ur-play.h"
#include "ur-scene.h"
#include "ur-table.h"

#include <glib/gi18n.h>

/* Up to this many sit three abreast, so that no card moves when the Cascade panel opens. */
#define SMALL_PARTY 6
#define NUMBER_KEYS 9

struct _UrTableView
{
  UrView parent_instance;

  UrHitBar *hit_bar;
  GtkWidget *seating;
  GtkButton *evening_button;
  GtkWidget *new_day_button;
  GtkFlowBox *seats;
  GtkWidget *npc_window;
  GtkFlowBox *npcs;
  UrRollBar *roll_bar;
  UrCascadePanel *panel;

  gsize actor_key; /* of whoever had the turn when the dice were last handed over */
};

G_DEFINE_FINAL_TYPE (UrTableView, ur_table_view, UR_TYPE_VIEW)

static UrCharacter *
get_character (GtkFlowBoxChild *child)
{
  return ur_view_get_record (gtk_flow_box_child_get_child (child));
}

static GtkWidget *
find_card (UrTableView *self, UrCharacter *character)
{
  GtkFlowBox *boxes[] = { self->seats, self->npcs };

  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
    UR_FOREACH_CHILD (child, boxes[i])
      if (get_character (GTK_FLOW_BOX_CHILD (child)) == character)
        return child;

  return NULL;
}

static void
pick_cb (UrTableView *self, GtkFlowBoxChild *child)
{
  ur_hit_bar_begin (self->hit_bar, NULL, NULL);

  /* Focusing the card first scrolls it into view. */
  gtk_widget_grab_focus (GTK_WIDGET (child));
  ur_roll_bar_pick (self->roll_bar, get_character (child));
  ur_view_update (self);
}

static void
pick_action (GtkWidget *widget, const char *action, GVariant *key)
{
  GtkWidget *card = find_card (UR_TABLE_VIEW (widget), ur_record_find_by_key (ur_view_get_record (widget),
                                                                              g_variant_get_uint64 (key)));

  if (card != NULL)
    pick_cb (UR_TABLE_VIEW (widget), GTK_FLOW_BOX_CHILD (card));
}

/* When the turn moves, by a key, a click or an undo, the dice go with it. */
static void
follow_turn (UrTableView *self)
{
  UrCharacter *actor = ur_scene_get_actor (ur_view_get_record (self));
  gsize key = actor != NULL ? ur_record_get_key (actor) : 0;
  GtkWidget *card = find_card (self, actor);

  if (self->actor_key == key)
    return;

  self->actor_key = key;
  if (card != NULL)
    pick_cb (self, GTK_FLOW_BOX_CHILD (card));
}

static void
hit_cb (UrTableView *self, UrCharacter *target, const UrPlan *plan)
{
  ur_hit_bar_begin (self->hit_bar, target, plan);
}

static void
scene_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *what = g_variant_get_string (parameter, NULL);
  UrCampaign *campaign = ur_view_get_record (widget);
  g_autoptr (UrDice) dice = ur_dice_new ();

  if (g_str_equal (what, "end"))
    ur_scene_end (campaign);
  else if (g_str_equal (what, "group"))
    ur_scene_start_group (campaign);
  else
    ur_scene_start_bouts (campaign, g_str_equal (what, "roll-off") ? UR_ORDER_ROLL_OFF : UR_ORDER_BODY_FIRST,
                          dice);

  gtk_widget_grab_focus (widget);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gpointer root = ur_view_get_record (widget);
  g_autoptr (UrDice) dice = ur_dice_new ();

  if (ur_scene_is (root, UR_SCENE_GROUP))
    ur_group_roll (root, dice);
  else if (ur_scene_is (root, UR_SCENE_BOUTS))
    ur_scene_next_turn (root);

  gtk_widget_grab_focus (widget);
}

static gboolean
next_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  next_action (widget, NULL, NULL);
  return TRUE;
}

static gboolean
number_key_cb (GtkWidget *widget, GVariant *index, gpointer user_data)
{
  UrTableView *self = UR_TABLE_VIEW (widget);
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->seats, g_variant_get_int32 (index));

  if (child != NULL)
    pick_cb (self, child);

  return child != NULL;
}

/* Whom a key is about: the card that has the focus, or else whoever has the dice. */
static UrCharacter *
get_subject (UrTableView *self)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->seats));

  if (focused == NULL)
    focused = gtk_widget_get_focus_child (GTK_WIDGET (self->npcs));

  return focused != NULL ? get_character (GTK_FLOW_BOX_CHILD (focused))
                         : ur_roll_bar_get_roller (self->roll_bar);
}

static gboolean
npc_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  UrTableView *self = UR_TABLE_VIEW (widget);
  GtkWidget *card = find_card (self, ur_roll_bar_get_roller (self->roll_bar));
  GtkWidget *next = NULL;

  if (card != NULL && gtk_widget_get_parent (card) == GTK_WIDGET (self->npcs))
    next = gtk_widget_get_next_sibling (card);
  if (next == NULL)
    next = gtk_widget_get_first_child (GTK_WIDGET (self->npcs));
  if (next != NULL)
    pick_cb (self, GTK_FLOW_BOX_CHILD (next));

  return next != NULL;
}

static gboolean
reveal_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  UrCharacter *character = get_subject (UR_TABLE_VIEW (widget));

  if (character != NULL)
    ur_npc_set_hidden (character, FALSE);

  return character != NULL;
}

static gboolean
scene_key_cb (GtkWidget *widget, GVariant *what, gpointer user_data)
{
  return UR_IS_CAMPAIGN (ur_view_get_record (widget))
         && gtk_widget_activate_action_variant (widget, "table.scene", what);
}

static void
hit_action (GtkWidget *widget, const char *action, GVariant *key)
{
  ur_hit_bar_begin (UR_TABLE_VIEW (widget)->hit_bar,
                    ur_record_find_by_key (ur_view_get_record (widget), g_variant_get_uint64 (key)), NULL);
}

static gboolean
hit_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  ur_hit_bar_begin (UR_TABLE_VIEW (widget)->hit_bar, get_subject (UR_TABLE_VIEW (widget)), NULL);
  return TRUE;
}

static gboolean
soak_key_cb (GtkWidget *widget, GVariant *boxes, gpointer user_data)
{
  return gtk_widget_activate_action_variant (GTK_WIDGET (UR_TABLE_VIEW (widget)->hit_bar), "hit.soak", boxes);
}

static gboolean
echo_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  UrCharacter *character = get_subject (UR_TABLE_VIEW (widget));

  if (character != NULL)
    ur_table_set_echo (character, ur_record_get_int (character, "echo") + g_variant_get_int32 (step));

  return character != NULL;
}

static gboolean
focus_card (UrTableView *self)
{
  GtkWidget *card = find_card (self, ur_roll_bar_get_roller (self->roll_bar));

  return card != NULL && gtk_widget_grab_focus (card);
}

static gboolean
cascade_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return ur_cascade_panel_take_next (UR_TABLE_VIEW (widget)->panel);
}

static gboolean
escape_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return focus_card (UR_TABLE_VIEW (widget));
}

static void
new_day_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_play_new_day (ur_view_get_record (widget));
  ur_widget_offer_undo (widget, _("A new day: daily uses are back"));
}

/* Plain keys work wherever the focus is in the window, except in something that takes typing. */
static void
add_keys (UrTableView *self)
{
  for (int i = 0; i < NUMBER_KEYS; i++)
    {
      g_autofree char *trigger = g_strdup_printf ("%d|KP_%d", i + 1, i + 1);

      ur_widget_add_window_shortcut (self, trigger, number_key_cb, g_variant_new_int32 (i));
    }

  ur_widget_add_window_shortcut (self, "0|KP_0", npc_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "n", next_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "h", hit_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "s", soak_key_cb, g_variant_new_int32 (G_MAXINT));
  ur_widget_add_window_shortcut (self, "c", cascade_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "Escape", escape_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "plus|equal|KP_Add", echo_key_cb, g_variant_new_int32 (1));
  ur_widget_add_window_shortcut (self, "minus|KP_Subtract", echo_key_cb, g_variant_new_int32 (-1));
  ur_widget_add_window_shortcut (self, "<Control>r", reveal_key_cb, NULL);
  ur_widget_add_window_shortcut (self, "<Control>b", scene_key_cb, g_variant_new_string ("roll-off"));
  ur_widget_add_window_shortcut (self, "<Control><Shift>b", scene_key_cb,
                                 g_variant_new_string ("body-first"));
  ur_widget_add_window_shortcut (self, "<Control>g", scene_key_cb, g_variant_new_string ("group"));
  ur_widget_add_window_shortcut (self, "<Control>d", scene_key_cb, g_variant_new_string ("end"));
}

static GtkWidget *
create_seat_cb (gpointer character, gpointer type)
{
  GtkWidget *seat = ur_view_new (GPOINTER_TO_SIZE (type), character);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", seat, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY, seat, NULL,
                                  -1);
  return child;
}

static void
ur_table_view_set_up (UrView *view)
{
  UrTableView *self = UR_TABLE_VIEW (view);
  UrRecord *root = ur_view_get_record (self);

  if (UR_IS_CAMPAIGN (root))
    {
      gtk_flow_box_bind_model (self->seats, ur_record_get_model (root, "characters"), create_seat_cb,
                               GSIZE_TO_POINTER (ur_seat_get_type ()), NULL);
      gtk_flow_box_bind_model (self->npcs, ur_record_get_model (root, "npcs"), create_seat_cb,
                               GSIZE_TO_POINTER (ur_npc_card_get_type ()), NULL);
    }
  else
    {
      gtk_flow_box_append (self->seats, create_seat_cb (root, GSIZE_TO_POINTER (ur_seat_get_type ())));
    }

  gtk_widget_set_visible (self->new_day_button, !UR_IS_CAMPAIGN (root));

  gtk_widget_set_visible (self->seating, UR_IS_CAMPAIGN (root));

  /* The light can switch a condition on or off without any character having changed. */
  g_signal_connect_object (root, "notify::light", G_CALLBACK (ur_view_update_all), self->seats,
                           G_CONNECT_SWAPPED);
}

static void
ur_table_view_update (UrView *view)
{
  UrTableView *self = UR_TABLE_VIEW (view);
  UrCharacter *owner = ur_cascade_panel_get_owner (self->panel);
  UrCharacter *roller = ur_roll_bar_get_roller (self->roll_bar);
  gboolean has_npcs = gtk_widget_get_first_child (GTK_WIDGET (self->npcs)) != NULL;
  GtkFlowBoxChild *child;
  int count;

  for (count = 0; (child = gtk_flow_box_get_child_at_index (self->seats, count)) != NULL; count++)
    {
      UrCharacter *character = get_character (child);
      int fading = owner != NULL && owner != character
                       ? ur_record_get_int (character, "echo") - ur_cascade_echo_after (owner, character)
                       : 0;

      ur_seat_set_context (UR_SEAT (gtk_flow_box_child_get_child (child)),
                           count < NUMBER_KEYS ? count + 1 : 0, character == roller, fading);
      ur_seat_set_compact (UR_SEAT (gtk_flow_box_child_get_child (child)),
                           has_npcs || ur_scene_is (ur_view_get_record (self), UR_SCENE_BOUTS));
    }

  gtk_widget_set_visible (self->npc_window, has_npcs);
  UR_FOREACH_CHILD (card, self->npcs)
    ur_widget_set_class (gtk_widget_get_first_child (card), "rolling",
                         get_character (GTK_FLOW_BOX_CHILD (card)) == roller);

  /* The turn order needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->evening_button), ur_scene_of (ur_view_get_record (self)) == NULL);

  if (UR_IS_CAMPAIGN (ur_view_get_record (self)))
    ur_button_show_evening (self->evening_button, ur_view_get_record (self));

  gtk_flow_box_set_max_children_per_line (self->seats, count <= SMALL_PARTY ? 3 : 4);
  follow_turn (self);
}

/* In a bout the keyboard waits in the roll bar, so that Enter alone rolls for whoever has the turn. */
static gboolean
ur_table_view_grab_focus (GtkWidget *widget)
{
  UrTableView *self = UR_TABLE_VIEW (widget);
  GtkWidget *actor = find_card (self, ur_scene_get_actor (ur_view_get_record (self)));

  if (actor == NULL)
    return focus_card (self);

  pick_cb (self, GTK_FLOW_BOX_CHILD (actor));
  return TRUE;
}

static void
ur_table_view_class_init (UrTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ur_table_view_grab_focus;
  UR_VIEW_CLASS (klass)->set_up = ur_table_view_set_up;
  UR_VIEW_CLASS (klass)->update = ur_table_view_update;

  g_type_ensure (ur_cascade_panel_get_type ());
  g_type_ensure (ur_downtime_tab_get_type ());
  g_type_ensure (ur_hit_bar_get_type ());
  g_type_ensure (ur_npc_button_get_type ());
  g_type_ensure (ur_party_button_get_type ());
  g_type_ensure (ur_roll_bar_get_type ());

  gtk_widget_class_install_action (widget_class, "table.hit", "t", hit_action);
  gtk_widget_class_install_action (widget_class, "table.pick", "t", pick_action);
  gtk_widget_class_install_action (widget_class, "table.scene", "s", scene_action);
  gtk_widget_class_install_action (widget_class, "table.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "table.new-day", NULL, new_day_action);

  gtk_widget_class_set_template_from_resource (widget_class, UR_VIEW_RESOURCE ("ur-table-view"));
  gtk_widget_class_bind_template_child (widget_class, UrTableView, hit_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, seating);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, evening_button);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, seats);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, new_day_button);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, npc_window);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, npcs);
  gtk_widget_class_bind_template_callback (widget_class, hit_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_card);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, roll_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, panel);
  gtk_widget_class_bind_template_callback (widget_class, pick_cb);

  gtk_widget_class_bind_template_callback (widget_class, ur_view_update);
}

static void
ur_table_view_init (UrTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_keys (self);
}
