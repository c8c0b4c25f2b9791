/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards, the roll bar and the Cascade panel, and the keys that move between them. */

#include "ur-cascade.h"
#include "ur-echoes-views.h"
#include "ur-play.h"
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
  GtkFlowBox *seats;
  UrRollBar *roll_bar;
  UrCascadePanel *panel;
};

G_DEFINE_FINAL_TYPE (UrTableView, ur_table_view, UR_TYPE_VIEW)

static UrCharacter *
get_character (GtkFlowBoxChild *child)
{
  return ur_view_get_record (gtk_flow_box_child_get_child (child));
}

static void
pick_cb (UrTableView *self, GtkFlowBoxChild *child)
{
  ur_hit_bar_begin (self->hit_bar, NULL);

  /* Focusing the card first scrolls it into view. */
  gtk_widget_grab_focus (GTK_WIDGET (child));
  ur_roll_bar_pick (self->roll_bar, get_character (child));
  ur_view_update (self);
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

  return focused != NULL ? get_character (GTK_FLOW_BOX_CHILD (focused))
                         : ur_roll_bar_get_roller (self->roll_bar);
}

static void
hit_action (GtkWidget *widget, const char *action, GVariant *key)
{
  ur_hit_bar_begin (UR_TABLE_VIEW (widget)->hit_bar,
                    ur_record_find_by_key (ur_view_get_record (widget), g_variant_get_uint64 (key)));
}

static gboolean
hit_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  ur_hit_bar_begin (UR_TABLE_VIEW (widget)->hit_bar, get_subject (UR_TABLE_VIEW (widget)));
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
cascade_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return ur_cascade_panel_take_next (UR_TABLE_VIEW (widget)->panel);
}

static gboolean
escape_key_cb (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  return gtk_widget_grab_focus (widget);
}

static void
new_day_cb (UrTableView *self)
{
  ur_play_new_day (ur_view_get_record (self));
  ur_widget_offer (self, _("A new day: daily uses are back"), _("Undo"), "win.undo");
}

static void
add_key (GtkEventController *keys, guint keyval, GtkShortcutFunc func, int argument)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (keyval, 0),
                                       gtk_callback_action_new (func, NULL, NULL), "i", argument));
}

/* The keys work wherever the focus is in the window, except in something that takes typing. */
static void
add_keys (UrTableView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);

  for (int i = 0; i < NUMBER_KEYS; i++)
    {
      add_key (keys, GDK_KEY_1 + i, number_key_cb, i);
      add_key (keys, GDK_KEY_KP_1 + i, number_key_cb, i);
    }

  add_key (keys, GDK_KEY_h, hit_key_cb, 0);
  add_key (keys, GDK_KEY_s, soak_key_cb, G_MAXINT);
  add_key (keys, GDK_KEY_c, cascade_key_cb, 0);
  add_key (keys, GDK_KEY_Escape, escape_key_cb, 0);
  add_key (keys, GDK_KEY_plus, echo_key_cb, 1);
  add_key (keys, GDK_KEY_equal, echo_key_cb, 1);
  add_key (keys, GDK_KEY_KP_Add, echo_key_cb, 1);
  add_key (keys, GDK_KEY_minus, echo_key_cb, -1);
  add_key (keys, GDK_KEY_KP_Subtract, echo_key_cb, -1);

  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static GtkWidget *
create_seat_cb (gpointer character, gpointer user_data)
{
  GtkWidget *seat = ur_view_new (ur_seat_get_type (), character);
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
    gtk_flow_box_bind_model (self->seats, ur_record_get_model (root, "characters"), create_seat_cb, NULL,
                             NULL);
  else
    gtk_flow_box_append (self->seats, create_seat_cb (root, NULL));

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
    }

  if (UR_IS_CAMPAIGN (ur_view_get_record (self)))
    ur_button_show_evening (self->evening_button, ur_view_get_record (self));

  gtk_flow_box_set_max_children_per_line (self->seats, count <= SMALL_PARTY ? 3 : 4);
}

static gboolean
ur_table_view_grab_focus (GtkWidget *widget)
{
  UrTableView *self = UR_TABLE_VIEW (widget);

  UR_FOREACH_CHILD (child, self->seats)
    if (get_character (GTK_FLOW_BOX_CHILD (child)) == ur_roll_bar_get_roller (self->roll_bar))
      return gtk_widget_grab_focus (child);

  return FALSE;
}

static void
ur_table_view_class_init (UrTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ur_table_view_grab_focus;
  UR_VIEW_CLASS (klass)->set_up = ur_table_view_set_up;
  UR_VIEW_CLASS (klass)->update = ur_table_view_update;

  g_type_ensure (ur_cascade_panel_get_type ());
  g_type_ensure (ur_hit_bar_get_type ());
  g_type_ensure (ur_roll_bar_get_type ());

  gtk_widget_class_install_action (widget_class, "table.hit", "t", hit_action);

  gtk_widget_class_set_template_from_resource (widget_class, UR_VIEW_RESOURCE ("ur-table-view"));
  gtk_widget_class_bind_template_child (widget_class, UrTableView, hit_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, seating);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, evening_button);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, seats);
  gtk_widget_class_bind_template_callback (widget_class, new_day_cb);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, roll_bar);
  gtk_widget_class_bind_template_child (widget_class, UrTableView, panel);
  gtk_widget_class_bind_template_callback (widget_class, pick_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, ur_view_update);
}

static void
ur_table_view_init (UrTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_keys (self);
}
