/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window that is open to players: the sign that it is, and their requests in a corner. */

#include "ur-serving.h"

/* A phone that only turns a page is away for a moment, which is no news. */
#define SETTLING_MS 300
#define MAX_KNOCKS 3
#define ROOM_TO_INVITE 1300

struct _UrServing
{
  UrServer *server;
  UrInviteWindow *invitation;
  char *knocks; /* what they say */
  guint timer;
};

static void
aim (GObject *button, const char *action, const char *name, UrGuest *guest)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", ur_guest_get_number (guest));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (GTK_WIDGET (button), FALSE);
  ur_widget_describe (button, name);
}

static void
toggled_cb (GtkCheckButton *check)
{
  gtk_widget_activate_action (GTK_WIDGET (check), "win.take-change", "(usb)",
                              GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (check), "device")),
                              g_object_get_data (G_OBJECT (check), "change"),
                              gtk_check_button_get_active (check));
}

static void
add_changes (GtkBox *box, UrGuest *guest)
{
  guint n_changes;
  g_auto (GStrv) lines = ur_guest_list_changes (guest, &n_changes);
  g_autoptr (GPtrArray) checks = NULL;

  if (lines == NULL)
    return;

  checks = ur_import_add_lines (box, (const char *const *) lines, n_changes);
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
  for (guint i = 0; i < n_changes; i++)
    {
      gtk_check_button_set_active (checks->pdata[i], ur_guest_get_taken (guest, lines[i]));
      g_object_set_data (checks->pdata[i], "device", GUINT_TO_POINTER (ur_guest_get_number (guest)));
      g_object_set_data_full (checks->pdata[i], "change", g_strdup (lines[i]), g_free);
      g_signal_connect (checks->pdata[i], "toggled", G_CALLBACK (toggled_cb), NULL);
    }
}

static void
show_text (GObject *label, const char *text, gboolean whole)
{
  g_object_set (label, "label", text, "visible", *text != '\0', "ellipsize",
                whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
}

/* A request with its two answers. Unless it is @whole, its details are cut short. */
GtkWidget *
ur_knock_new (UrGuest *guest, gboolean whole)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/echoes/app/ur-knock.ui");
  GtkWidget *knock = g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "knock")));
  GtkWidget *face = GTK_WIDGET (gtk_builder_get_object (builder, "face"));
  GBytes *portrait = whole && ur_guest_get_newcomer (guest) != NULL
                         ? ur_record_get_bytes (ur_guest_get_newcomer (guest), "portrait")
                         : NULL;
  g_autofree char *request = ur_guest_describe (guest);
  g_autofree char *details = ur_guest_explain (guest, whole ? UR_DETAIL_BAR_LISTS : UR_DETAIL_BRIEF);
  g_autofree char *errors = ur_guest_list_errors (guest);
  g_autoptr (GString) words = g_string_new (ur_guest_get_device (guest));

  ur_text_join (words, "\n", details);
  if (whole)
    {
      /* The answers have the focus, and at the end of a long text would scroll its start away. */
      gtk_box_reorder_child_after (GTK_BOX (knock), GTK_WIDGET (gtk_builder_get_object (builder, "answers")),
                                   GTK_WIDGET (gtk_builder_get_object (builder, "request")));
      add_changes (GTK_BOX (gtk_builder_get_object (builder, "changes")), guest);
    }

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "request")), request);
  show_text (gtk_builder_get_object (builder, "errors"), whole ? errors : g_strdelimit (errors, "\n", ' '),
             whole);
  show_text (gtk_builder_get_object (builder, "details"), words->str, whole);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "more")), !whole);
  gtk_widget_set_visible (face, portrait != NULL);
  ur_avatar_set_portrait (ADW_AVATAR (face), portrait);
  ur_widget_set_class (knock, "card", !whole);
  aim (gtk_builder_get_object (builder, "more"), "win.show-request", request, guest);
  aim (gtk_builder_get_object (builder, "approve"), "win.approve", request, guest);
  aim (gtk_builder_get_object (builder, "refuse"), "win.refuse", request, guest);

  g_clear_object (&builder);
  g_object_force_floating (G_OBJECT (knock));
  return knock;
}

static void
show_knocks (UrWindow *self)
{
  g_autoptr (GPtrArray) asking = g_ptr_array_new ();
  g_autoptr (GString) words = g_string_new (NULL);

  UR_FOREACH (UrGuest, guest, ur_server_get_guests (self->serving->server))
    {
      g_autofree char *request = ur_guest_is_asking (guest) && asking->len < MAX_KNOCKS
                                     ? ur_guest_describe (guest)
                                     : NULL;
      g_autofree char *details = request != NULL ? ur_guest_explain (guest, UR_DETAIL_BRIEF) : NULL;
      g_autofree char *errors = request != NULL ? ur_guest_list_errors (guest) : NULL;

      if (request == NULL)
        continue;

      g_ptr_array_add (asking, guest);
      g_string_append_printf (words, "%s %s %s", request, errors, details);
    }

  if (g_strcmp0 (words->str, self->serving->knocks) == 0)
    return;

  g_free (self->serving->knocks);
  self->serving->knocks = g_strdup (words->str);
  ur_widget_remove_children (self->knocks);
  UR_FOREACH (UrGuest, guest, asking)
    gtk_box_prepend (self->knocks, ur_knock_new (guest, FALSE));
}

static void
update_cb (gpointer user_data)
{
  UrWindow *self = user_data;

  g_clear_handle_id (&self->serving->timer, g_source_remove);
  ur_invite_window_update (self->serving->invitation);
  show_knocks (self);
  ur_window_update_serving (self);
}

static void
changed_cb (UrWindow *self)
{
  if (self->serving->timer == 0)
    self->serving->timer = g_timeout_add_once (SETTLING_MS, update_cb, self);
}

/* A new request takes the place of any that it replaces at once, so that no other is approved than is shown.
 */
static void
asked_cb (UrWindow *self, guint number)
{
  g_autofree char *request = ur_guest_describe (ur_server_find_guest (self->serving->server, number));

  g_clear_pointer (&self->serving->knocks, g_free);
  update_cb (self);
  ur_widget_announce (self, request);
}

static void
failed_cb (UrWindow *self, const char *reason)
{
  ur_widget_toast (self, _("The seats cannot be kept for next time: %s"), reason);
}

/* A seat is known by its character's id, so the file must have those. */
static void
invite_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  UrWindow *self = user_data;
  UrDocument *document = self->file != NULL ? ur_file_get_document (self->file) : NULL;

  if (document == NULL || !ur_is_campaign (ur_document_get_root (document)))
    return;

  if (self->serving == NULL)
    {
      ur_file_keep_ids (self->file);
      self->serving = g_new0 (UrServing, 1);
      self->serving->server = ur_server_new (ur_document_get_root (document));
      self->serving->invitation =
          g_object_ref (ur_invite_window_new (self, self->serving->server, ur_document_get_root (document)));
      g_signal_connect_swapped (self->serving->server, "changed", G_CALLBACK (changed_cb), self);
      g_signal_connect_swapped (self->serving->server, "asked", G_CALLBACK (asked_cb), self);
      g_signal_connect_swapped (self->serving->server, "failed", G_CALLBACK (failed_cb), self);
    }

  update_cb (self);
  gtk_window_present (GTK_WINDOW (self->serving->invitation));
  ur_invite_window_put_first (self->serving->invitation,
                              parameter != NULL ? g_variant_get_uint32 (parameter) : 0);
}

static void
stop_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ur_window_stop_serving (self);
  ur_window_update_serving (self);
}

static void
device_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  UrWindow *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  g_autoptr (GError) error = NULL;
  const char *id = NULL;
  UrGuest *guest;
  guint number;

  g_variant_get (parameter, g_variant_is_container (parameter) ? "(u&s)" : "u", &number, &id);
  if (self->serving == NULL || (guest = ur_server_find_guest (self->serving->server, number)) == NULL)
    return;

  if (id != NULL)
    ur_server_seat (self->serving->server, guest,
                    ur_campaign_find_by_id (ur_document_get_root (ur_file_get_document (self->file)), id));
  else if (g_str_equal (name, "refuse"))
    ur_server_refuse (self->serving->server, guest);
  else if (g_str_equal (name, "remove-device"))
    ur_server_remove (self->serving->server, guest);
  else if (!ur_server_approve (self->serving->server, guest, &error))
    ur_widget_toast (self, "%s", error->message);

  update_cb (self);
}

static void
take_change_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  UrWindow *self = user_data;
  const char *change;
  gboolean taken;
  UrGuest *guest;
  guint number;

  g_variant_get (parameter, "(u&sb)", &number, &change, &taken);
  if (self->serving == NULL || (guest = ur_server_find_guest (self->serving->server, number)) == NULL)
    return;

  ur_guest_set_taken (guest, change, taken);
  changed_cb (self);
}

void
ur_window_init_serving (UrWindow *self)
{
  static const GActionEntry actions[] = {
    { "invite", invite_action },
    { "show-request", invite_action, "u" },
    { "stop-serving", stop_action },
    { "approve", device_action, "u" },
    { "refuse", device_action, "u" },
    { "remove-device", device_action, "u" },
    { "seat-device", device_action, "(us)" },
    { "take-change", take_change_action, "(usb)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

/* Phones that are still on their page wait for the Guide, who may not know. */
void
ur_window_offer_serving (UrWindow *self, UrRecord *campaign)
{
  if (ur_campaign_was_served (campaign))
    ur_widget_offer (self, _("Phones cannot reach this table until you invite them again"), _("Invite"),
                     "win.invite");
}

/* In a window of any width, the button shows while something listens. */
void
ur_window_update_serving (UrWindow *self)
{
  gboolean campaign = self->file != NULL
                      && ur_is_campaign (ur_document_get_root (ur_file_get_document (self->file)));
  gboolean listening = self->serving != NULL && ur_server_get_host (self->serving->server) != NULL;
  gboolean roomy = self->width >= ROOM_TO_INVITE;
  g_autofree char *state = NULL;
  guint count = 0;

  for (guint i = 0; listening && i < ur_server_get_guests (self->serving->server)->len; i++)
    count += ur_guest_is_connected (ur_server_get_guests (self->serving->server)->pdata[i]);

  state = !listening ? g_strdup (_("Invite Players"))
          : ur_server_get_paused (self->serving->server)
              ? g_strdup (_("Open, with rolls paused"))
              : g_strdup_printf (ngettext ("Open: %u device", "Open: %u devices", count), count);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "invite")),
                               campaign);
  gtk_widget_set_visible (GTK_WIDGET (self->invite_button), listening || (campaign && roomy));
  ur_widget_set_class (self->invite_button, "listening", listening);
  ur_widget_set_class (self->invite_button, "flat", !listening);
  ur_widget_name (self->invite_button, "%s", state);
  ur_widget_set_tooltip (self->invite_button, roomy ? NULL : state);
  if (roomy)
    gtk_button_set_label (self->invite_button, state);
  else
    gtk_button_set_icon_name (self->invite_button, "network-wireless-symbolic");
}

void
ur_window_stop_serving (UrWindow *self)
{
  g_autofree UrServing *serving = g_steal_pointer (&self->serving);

  if (serving == NULL)
    return;

  g_signal_handlers_disconnect_by_data (serving->server, self);
  g_clear_handle_id (&serving->timer, g_source_remove);
  gtk_widget_insert_action_group (GTK_WIDGET (serving->invitation), "win", NULL);
  gtk_window_destroy (GTK_WINDOW (serving->invitation));
  g_object_unref (serving->invitation);

  /* A window that is still being drawn may hold it for a moment, and it must not listen that long. */
  g_object_run_dispose (G_OBJECT (serving->server));
  g_object_unref (serving->server);
  g_free (serving->knocks);
  ur_widget_remove_children (self->knocks);
}
