/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One browser: its seat, its board, and the character that it has under way. */

#include "ur-server-private.h"

UrGuest *
ur_guest_new (UrServer *server, guint number, const char *token)
{
  UrGuest *self = g_new0 (UrGuest, 1);

  self->server = server;
  self->number = number;
  self->token = g_strdup (token);
  self->device = g_strdup ("");
  self->done = g_strdup ("");
  self->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->feeds = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_feed_free);
  return self;
}

static void
drop_board (UrGuest *self)
{
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);

  g_clear_object (&self->board);
}

void
ur_guest_free (UrGuest *self)
{
  g_ptr_array_unref (self->feeds);
  drop_board (self);
  ur_guest_close_workshop (self);
  g_queue_clear_full (&self->replies, g_free);
  g_hash_table_unref (self->taken);
  g_free (self->token);
  g_free (self->device);
  g_free (self->seat);
  g_free (self->wish);
  g_free (self->done);
  g_free (self);
}

/* Notes what the Guide can tell it by. None of the browser's own words is kept. */
void
ur_guest_meet (UrGuest *self, const UrExchange *exchange)
{
  static const char *const systems[] = { "iPhone",    "iPad", "Android", "Tizen", "Windows",
                                         "Macintosh", "CrOS", "Linux",   NULL };
  const char *agent = ur_exchange_get_header (exchange, "user-agent");
  const char *const *system = systems;
  GString *device = g_string_new (NULL);

  while (*system != NULL && (agent == NULL || strstr (agent, *system) == NULL))
    system++;

  ur_text_join (device, ", ", *system != NULL ? *system : "");
  ur_text_join (device, ", ", exchange->remote);
  g_free (self->device);
  self->device = g_string_free (device, FALSE);
}

guint
ur_guest_get_number (UrGuest *self)
{
  return self->number;
}

const char *
ur_guest_get_device (UrGuest *self)
{
  return self->device;
}

static UrRecord *
find_seated (UrGuest *self, const char *id)
{
  UrRecord *character = id != NULL ? ur_record_look_up (self->server->campaign, "characters", "id", id)
                                   : NULL;

  return character != NULL && !ur_record_get_int (character, "npc") ? character : NULL;
}

/* NULL also while their character is away from the table, which an undo may end. */
UrRecord *
ur_guest_get_seat (UrGuest *self)
{
  return find_seated (self, self->seat);
}

/* The seat that they ask for, or NULL. */
UrRecord *
ur_guest_get_wish (UrGuest *self)
{
  return find_seated (self, self->wish);
}

gboolean
ur_guest_is_connected (UrGuest *self)
{
  return self->feeds->len > 0;
}

gboolean
ur_guest_is_asking (UrGuest *self)
{
  return self->offers || ur_guest_get_wish (self) != NULL;
}

/* The one whom they are building or have brought, or NULL. */
UrRecord *
ur_guest_get_newcomer (UrGuest *self)
{
  return self->workshop != NULL ? ur_pick (ur_document_get_root (self->workshop), "characters", 1) : NULL;
}

/* The seat that their newcomer is the file of, or NULL. */
UrRecord *
ur_guest_find_twin (UrGuest *self)
{
  UrMatch match;
  UrRecord *twin = ur_import_find_match (self->server->campaign, ur_guest_get_newcomer (self), &match);

  return twin != NULL && !ur_record_get_int (twin, "npc")
                 && (match == UR_MATCH_SAME || match == UR_MATCH_RENAMED)
             ? twin
             : NULL;
}

char *
ur_guest_describe (UrGuest *self)
{
  UrRecord *wish = ur_guest_get_wish (self);

  if (self->offers && ur_guest_find_twin (self) != NULL)
    return g_strdup_printf (_("Device %u brings a file of %s"), self->number,
                            ur_game_get_title (ur_guest_find_twin (self)));
  if (self->offers)
    return g_strdup_printf (_("Device %u offers a new character: %s"), self->number,
                            ur_game_get_title (ur_guest_get_newcomer (self)));
  if (wish != NULL)
    return g_strdup_printf (_("Device %u asks to play %s"), self->number, ur_game_get_title (wish));
  if (ur_guest_get_seat (self) != NULL)
    return g_strdup_printf (_("Device %u plays %s"), self->number,
                            ur_game_get_title (ur_guest_get_seat (self)));

  return g_strdup_printf (self->display            ? _("Device %u is a display")
                          : self->workshop != NULL ? _("Device %u is building a character")
                                                   : _("Device %u has no seat"),
                          self->number);
}

/* Their seat's, or else their workshop's, or the display's. NULL for one who has none of those. */
UrBoard *
ur_guest_get_board (UrGuest *self)
{
  UrRecord *character = ur_guest_get_seat (self) != NULL ? ur_guest_get_seat (self)
                                                         : ur_guest_get_newcomer (self);

  if (self->display || character == NULL)
    return self->display ? self->server->display : NULL;

  if (self->board != NULL
      && ur_sight_get_original (ur_board_get_view (self->board)) != ur_record_get_root (character))
    drop_board (self);

  if (self->board == NULL)
    {
      self->board = ur_board_new (ur_record_get_root (character), UR_VIEWER_PLAYER, character, NULL);
      g_signal_connect_swapped (self->board, "changed", G_CALLBACK (ur_guest_publish), self);
    }

  ur_board_set_paused (self->board, self->server->paused);
  return self->board;
}

/* @id is NULL to leave the seat. */
void
ur_guest_sit (UrGuest *self, const char *id)
{
  g_free (self->seat);
  self->seat = g_strdup (id);
  g_clear_pointer (&self->wish, g_free);
  self->display = self->offers = FALSE;
  self->notice = NULL;
  drop_board (self);
}

/* What the Guide approves is what they were shown. */
static void
workshop_changed_cb (UrGuest *self)
{
  gboolean withdrawn = self->offers && self->board != NULL && ur_board_is_performing (self->board);

  self->offers &= !withdrawn;
  if (withdrawn)
    ur_server_tell_presence (self->server);

  ur_server_save_soon (self->server);
}

/* It has the table's house rules and nothing else of the table. Without @character it starts a blank one. */
gboolean
ur_guest_open_workshop (UrGuest *self, UrRecord *character, GError **error)
{
  g_autoptr (UrRecord) campaign = g_object_new (G_OBJECT_TYPE (self->server->campaign), NULL);
  g_autoptr (UrRecord) rules = ur_record_copy (ur_rules_for (self->server->campaign));
  g_autoptr (UrDocument) workshop = NULL;
  g_autoptr (UrBoard) board = NULL;
  g_auto (UrRequest) request = { 0 };
  int others = 0;

  UR_FOREACH (UrGuest, other, self->server->guests)
    others += other != self && other->workshop != NULL;
  if (others >= UR_MAX_WORKSHOPS)
    return ur_fail (error, UR_ERROR_TOO_LARGE,
                    _("Too many characters are under way. The Guide can remove a device."));

  ur_record_set_child (campaign, "rules", rules);
  ur_record_set_text (campaign, "name", ur_record_get_text (self->server->campaign, "name"));
  workshop = ur_document_new (campaign);
  board = ur_board_new (campaign, UR_VIEWER_GUIDE, NULL, NULL);

  ur_request_init (&request, character != NULL ? &ur_action_seat : &ur_action_build, NULL);
  if (character != NULL)
    ur_record_add_copy (request.arguments, "file", character);
  if (!ur_board_perform (board, &request, error))
    return FALSE;

  ur_guest_close_workshop (self);
  self->workshop = g_steal_pointer (&workshop);
  self->written = 0;
  self->rules = ur_record_snapshot (ur_rules_for (self->server->campaign));
  g_signal_connect_swapped (self->workshop, "changed", G_CALLBACK (workshop_changed_cb), self);
  return TRUE;
}

void
ur_guest_close_workshop (UrGuest *self)
{
  if (self->workshop != NULL)
    g_signal_handlers_disconnect_by_data (self->workshop, self);

  if (self->board != NULL
      && ur_sight_get_original (ur_board_get_view (self->board)) != self->server->campaign)
    drop_board (self);

  g_clear_object (&self->workshop);
  g_clear_object (&self->rules);
  self->offers = FALSE;
}

/* Opens the workshop anew if the house rules have changed. */
void
ur_guest_follow_rules (UrGuest *self)
{
  g_autoptr (UrRecord)
      rules = self->workshop != NULL ? ur_record_snapshot (ur_rules_for (self->server->campaign)) : NULL;
  g_autoptr (UrRecord) character = rules != self->rules ? ur_extract (ur_guest_get_newcomer (self)) : NULL;
  gboolean offers = self->offers;

  if (character != NULL && ur_guest_open_workshop (self, character, NULL))
    self->offers = offers;
}
