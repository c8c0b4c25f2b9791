/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The invitation, the devices that have come, and where the server listens. */

#include "ur-serving.h"

#include <qrencode.h>

#define MODULE_SIZE 6
#define QUIET_ZONE 4
#define PATIENCE_SECONDS 45
#define FIRST_FREE_PORT 1024

struct _UrInviteWindow
{
  AdwWindow parent_instance;

  GtkLabel *failure;
  GtkPicture *code;
  GtkWidget *advice;
  GtkWidget *copy;
  GtkWidget *trouble;
  GtkListBox *devices;
  GtkSwitch *pause;
  AdwActionRow *display;
  AdwComboRow *address;
  GtkStringList *addresses;
  GtkSpinButton *port;

  UrServer *server;
  UrRecord *campaign;
  GSettings *settings;
  char *listed;      /* what the rows of devices say */
  guint first;       /* the number of the device that is listed first, or 0 */
  gboolean choosing; /* in a menu of a device */
  guint timer;
};

UR_DEFINE_TEMPLATE (UrInviteWindow, ur_invite_window, ADW_TYPE_WINDOW)

/* Black on white in any style, since not every camera reads the reverse. */
static GdkTexture *
draw_code (const char *link)
{
  QRcode *code = QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M);
  gsize side = (gsize) (code->width + 2 * QUIET_ZONE) * MODULE_SIZE;
  guint8 *pixels = g_malloc (3 * side * side);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize i = 0; i < side * side; i++)
    {
      int x = (int) (i % side / MODULE_SIZE) - QUIET_ZONE;
      int y = (int) (i / side / MODULE_SIZE) - QUIET_ZONE;
      gboolean dark = MIN (x, y) >= 0 && MAX (x, y) < code->width && (code->data[y * code->width + x] & 1);

      memset (pixels + 3 * i, dark ? 0 : G_MAXUINT8, 3);
    }

  QRcode_free (code);
  bytes = g_bytes_new_take (pixels, 3 * side * side);
  return gdk_memory_texture_new ((int) side, (int) side, GDK_MEMORY_R8G8B8, bytes, 3 * side);
}

static void
show_invitation (UrInviteWindow *self)
{
  const char *host = ur_server_get_host (self->server);
  g_autofree char *link = host != NULL ? ur_server_make_link (self->server, UR_LINK_INVITATION) : NULL;
  g_autoptr (GdkTexture) code = host != NULL ? draw_code (link) : NULL;
  g_autofree char *display = host != NULL ? g_strdup_printf (_("On a TV, open %s and type %s"), host,
                                                             ur_server_get_code (self->server))
                                          : NULL;

  gtk_picture_set_paintable (self->code, GDK_PAINTABLE (code));
  ur_widget_describe (self->code, host != NULL ? link : "");
  adw_action_row_set_subtitle (self->display, display);
  gtk_widget_set_visible (self->advice, host != NULL);
  gtk_widget_set_visible (self->copy, host != NULL);
}

static void
listen_where_set (UrInviteWindow *self)
{
  const char *address = gtk_string_list_get_string (self->addresses,
                                                    adw_combo_row_get_selected (self->address));
  g_autoptr (GError) error = NULL;

  ur_server_listen (self->server, address, gtk_spin_button_get_value_as_int (self->port), &error);
  ur_label_show_if_any (self->failure, error != NULL ? error->message : NULL);
  show_invitation (self);
}

static void
address_changed_cb (UrInviteWindow *self)
{
  g_settings_set_string (self->settings, "server-address",
                         gtk_string_list_get_string (self->addresses,
                                                     adw_combo_row_get_selected (self->address)));
  listen_where_set (self);
}

static void
port_changed_cb (UrInviteWindow *self)
{
  g_settings_set_int (self->settings, "server-port", gtk_spin_button_get_value_as_int (self->port));
  listen_where_set (self);
}

static void
copy_cb (UrInviteWindow *self)
{
  g_autofree char *link = ur_server_make_link (self->server, UR_LINK_INVITATION);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), link);
  ur_widget_toast (self->copy, _("Copied"));
}

static void
pause_cb (UrInviteWindow *self)
{
  ur_server_set_paused (self->server, gtk_switch_get_active (self->pause));
}

static void
renew_cb (UrInviteWindow *self)
{
  ur_server_renew (self->server);
  show_invitation (self);
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) literal = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static gboolean
update_cb (gpointer self)
{
  if (gtk_widget_get_visible (self))
    ur_invite_window_update (self);

  return G_SOURCE_REMOVE;
}

/* The rows wait while a menu is open. Its item acts after it closes, so they wait for that too. */
static void
menu_shown_cb (UrInviteWindow *self, GParamSpec *pspec, GtkWidget *popover)
{
  self->choosing = gtk_widget_get_visible (popover);
  if (!self->choosing)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, update_cb, g_object_ref (self), g_object_unref);
}

static GtkWidget *
create_menu (UrInviteWindow *self, UrGuest *guest)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) seats = g_menu_new ();
  guint number = ur_guest_get_number (guest);
  GtkWidget *button;

  UR_FOREACH_OF (UrRecord, character, ur_party_of (self->campaign))
    add_item (seats, ur_game_get_title (character), "win.seat-device",
              g_variant_new ("(us)", number, ur_record_get_text (character, "id")));

  g_menu_append_section (menu, _("Move a Seat Here"), G_MENU_MODEL (seats));
  add_item (menu, _("Remove the Device"), "win.remove-device", g_variant_new_uint32 (number));
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                         "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  ur_widget_name (button, _("More for device %u"), number);
  g_signal_connect_object (gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)), "notify::visible",
                           G_CALLBACK (menu_shown_cb), self, G_CONNECT_SWAPPED);
  return button;
}

static char *
word_state (UrGuest *guest)
{
  return g_strdup_printf ("%s · %s", ur_guest_is_connected (guest) ? _("Connected") : _("Away"),
                          ur_guest_get_device (guest));
}

static GtkWidget *
create_row (UrInviteWindow *self, UrGuest *guest)
{
  g_autofree char *title = ur_guest_describe (guest);
  g_autofree char *state = word_state (guest);
  AdwActionRow *row;

  if (ur_guest_is_asking (guest))
    return g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", ur_knock_new (guest, TRUE),
                         NULL);

  row = ur_action_row_new (title, state);
  adw_action_row_add_suffix (row, create_menu (self, guest));
  return GTK_WIDGET (row);
}

/* The rows are made anew only if they would differ. */
void
ur_invite_window_update (UrInviteWindow *self)
{
  g_autoptr (GString) words = g_string_new (NULL);
  UrGuest *first = ur_server_find_guest (self->server, self->first);
  GtkListBoxRow *row;

  UR_FOREACH_OF (UrRecord, character, ur_party_of (self->campaign))
    g_string_append (words, ur_game_get_title (character));

  UR_FOREACH (UrGuest, guest, ur_server_get_guests (self->server))
    {
      g_autofree char *title = ur_guest_describe (guest);
      g_autofree char *state = word_state (guest);
      g_autofree char *details = ur_guest_explain (guest, UR_DETAIL_WHOLE);

      g_string_append_printf (words, "%s %s %s", title, state, details);
      if (ur_guest_is_connected (guest))
        {
          g_clear_handle_id (&self->timer, g_source_remove);
          gtk_widget_set_visible (self->trouble, FALSE);
        }
    }

  if (self->choosing || g_strcmp0 (words->str, self->listed) == 0)
    return;

  g_free (self->listed);
  self->listed = g_strdup (words->str);
  while ((row = gtk_list_box_get_row_at_index (self->devices, 0)) != NULL)
    gtk_list_box_remove (self->devices, GTK_WIDGET (row));

  UR_FOREACH (UrGuest, guest, ur_server_get_guests (self->server))
    if (guest != first)
      gtk_list_box_insert (self->devices, create_row (self, guest), ur_guest_is_asking (guest) ? 0 : -1);

  if (first != NULL)
    gtk_list_box_prepend (self->devices, create_row (self, first));
}

/* The request of the device with @number, and then the code is left out. With 0, the code. */
void
ur_invite_window_put_first (UrInviteWindow *self, guint number)
{
  GtkWidget *scrolled = gtk_widget_get_ancestor (GTK_WIDGET (self->devices), GTK_TYPE_SCROLLED_WINDOW);

  self->first = number;
  g_clear_pointer (&self->listed, g_free);
  ur_invite_window_update (self);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->advice, ADW_TYPE_PREFERENCES_GROUP), number == 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled)), 0);
}

static gboolean
nobody_came_cb (gpointer self)
{
  UR_INVITE_WINDOW (self)->timer = 0;
  gtk_widget_set_visible (UR_INVITE_WINDOW (self)->trouble, TRUE);
  return G_SOURCE_REMOVE;
}

static void
ur_invite_window_dispose (GObject *object)
{
  UrInviteWindow *self = UR_INVITE_WINDOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->listed, g_free);
  if (self->server != NULL)
    g_signal_handlers_disconnect_by_data (self->address, self);

  G_OBJECT_CLASS (ur_invite_window_parent_class)->dispose (object);

  g_clear_object (&self->server);
  g_clear_object (&self->campaign);
}

static void
ur_invite_window_class_init (UrInviteWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_invite_window_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/app/ur-invite-window.ui");
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, code);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, advice);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, copy);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, devices);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, pause);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, display);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, address);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, addresses);
  gtk_widget_class_bind_template_child (widget_class, UrInviteWindow, port);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, pause_cb);
  gtk_widget_class_bind_template_callback (widget_class, renew_cb);
}

/* An address that was chosen counts only while the computer still has it. */
static void
offer_addresses (UrInviteWindow *self)
{
  g_auto (GStrv) addresses = ur_list_addresses ();
  g_autofree char *chosen = g_settings_get_string (self->settings, "server-address");

  gtk_string_list_splice (self->addresses, 0, 0, (const char *const *) addresses);
  for (guint i = 0; addresses[i] != NULL; i++)
    if (g_str_equal (addresses[i], chosen))
      adw_combo_row_set_selected (self->address, i);
}

/* It starts @server. Closing it only hides it. */
UrInviteWindow *
ur_invite_window_new (UrWindow *parent, UrServer *server, UrRecord *campaign)
{
  UrInviteWindow *self = g_object_new (UR_TYPE_INVITE_WINDOW, "transient-for", parent, "hide-on-close", TRUE,
                                       NULL);

  self->server = g_object_ref (server);
  self->campaign = g_object_ref (campaign);
  self->settings = ur_application_get_settings (parent->application);
  self->timer = g_timeout_add_seconds (PATIENCE_SECONDS, nobody_came_cb, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (parent));

  offer_addresses (self);
  ur_spin_button_prepare (self->port, FIRST_FREE_PORT, G_MAXUINT16);
  gtk_spin_button_set_value (self->port, g_settings_get_int (self->settings, "server-port"));
  g_signal_connect_swapped (self->address, "notify::selected", G_CALLBACK (address_changed_cb), self);
  g_signal_connect_swapped (self->port, "value-changed", G_CALLBACK (port_changed_cb), self);

  listen_where_set (self);
  ur_invite_window_update (self);
  return self;
}
