/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The server as the Guide has it: its links, and who may sit where. */

#include "ur-server-private.h"

#include <sys/random.h>

#define HEARTBEAT_SECONDS 10
#define CODES 1000000

G_DEFINE_FINAL_TYPE (UrServer, ur_server, G_TYPE_OBJECT)

static guint changed_signal;
static guint asked_signal;
static guint failed_signal;
static guint published_signal;

static void
fill_at_random (gpointer bytes, gsize size)
{
  if (getentropy (bytes, size) != 0)
    g_error ("The system has no random numbers");
}

/* 128 bits from the system, in hexadecimal. */
char *
ur_make_token (void)
{
  guint64 bits[2];

  fill_at_random (bits, sizeof bits);
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0], bits[1]);
}

gboolean
ur_rate_allows (UrRate *self, double burst, double per_second)
{
  gint64 now = g_get_monotonic_time ();

  self->used = MAX (0, self->used - per_second * (double) (now - self->time) / G_USEC_PER_SEC);
  self->time = now;
  if (self->used + 1 > burst)
    return FALSE;

  self->used++;
  return TRUE;
}

static void
choose_code (UrServer *self)
{
  guint64 bits;

  fill_at_random (&bits, sizeof bits);
  g_snprintf (self->code, sizeof self->code, "%06u", (guint) (bits % CODES));
}

static void
publish (UrServer *self)
{
  g_hash_table_remove_all (self->shared);
  UR_FOREACH (UrGuest, guest, self->guests)
    ur_guest_publish (guest);
}

static void
document_changed_cb (UrServer *self)
{
  gboolean reviewing = FALSE;

  UR_FOREACH (UrGuest, guest, self->guests)
    {
      ur_guest_follow_rules (guest);
      reviewing |= guest->offers;
    }

  ur_server_spread_news (self);
  publish (self);
  if (reviewing)
    ur_server_tell_presence (self);
}

static void
ur_server_dispose (GObject *object)
{
  UrServer *self = UR_SERVER (object);

  if (self->guests != NULL)
    {
      g_autoptr (GError) error = NULL;

      if (self->heartbeat != 0 && !ur_server_save (self, &error))
        ur_server_tell_failure (self, error);

      g_ptr_array_set_size (self->guests, 0);
      ur_seats_set_remote (self->campaign, NULL);
    }

  g_clear_pointer (&self->http, ur_http_free);
  g_clear_handle_id (&self->publisher, g_source_remove);
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  g_clear_handle_id (&self->saver, g_source_remove);

  G_OBJECT_CLASS (ur_server_parent_class)->dispose (object);
}

static void
ur_server_finalize (GObject *object)
{
  UrServer *self = UR_SERVER (object);

  g_ptr_array_unref (self->guests);
  ur_guest_free (self->everyone);
  g_hash_table_unref (self->links);
  g_hash_table_unref (self->shared);
  g_object_unref (self->folder);
  g_object_unref (self->guide);
  g_object_unref (self->display);
  g_object_unref (self->campaign);
  g_free (self->host);
  g_free (self->name);
  g_free (self->cookie);

  G_OBJECT_CLASS (ur_server_parent_class)->finalize (object);
}

static void
ur_server_class_init (UrServerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ur_server_dispose;
  G_OBJECT_CLASS (klass)->finalize = ur_server_finalize;

  changed_signal = g_signal_new ("changed", UR_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  asked_signal = g_signal_new ("asked", UR_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_UINT);
  published_signal = g_signal_new ("published", UR_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", UR_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_STRING);
}

static void
ur_server_init (UrServer *self)
{
  self->guests = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_guest_free);
  self->links = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->everyone = ur_guest_new (self, 0, "");
  self->everyone->display = TRUE;
  self->salt = g_random_int ();
  choose_code (self);
}

static GFile *
find_folder (UrRecord *campaign)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256,
                                                           ur_record_get_text (campaign, "id"), -1);
  g_autofree char *name = g_strdup_printf ("echoes-%.16s", digest);

  return g_file_new_build_filename (g_get_user_state_dir (), "echoes", "seats", name, NULL);
}

gboolean
ur_campaign_was_served (UrRecord *campaign)
{
  g_autoptr (GFile) folder = find_folder (campaign);

  return g_file_query_exists (folder, NULL);
}

/* @campaign is the root of a document. Its id should be in its file, since the seats are kept under that. */
UrServer *
ur_server_new (UrRecord *campaign)
{
  UrServer *self = g_object_new (UR_TYPE_SERVER, NULL);

  self->campaign = g_object_ref (campaign);
  self->guide = ur_board_new (campaign, UR_VIEWER_GUIDE, NULL, NULL);
  self->display = ur_board_new (campaign, UR_VIEWER_DISPLAY, NULL, NULL);
  self->folder = find_folder (campaign);
  self->cookie = g_file_get_basename (self->folder);

  ur_server_load (self);
  g_signal_connect_object (ur_record_get_document (campaign), "changed", G_CALLBACK (document_changed_cb),
                           self, G_CONNECT_SWAPPED);
  return self;
}

/* It stops listening anywhere else, even if this fails. */
gboolean
ur_server_listen (UrServer *self, const char *address, guint port, GError **error)
{
  g_autoptr (GInetAddress) parsed = g_inet_address_new_from_string (address);
  g_auto (GStrv) best = parsed != NULL && g_inet_address_get_is_any (parsed) ? ur_list_addresses () : NULL;
  g_autofree char *canonical = parsed != NULL ? g_inet_address_to_string (parsed) : NULL;

  g_clear_pointer (&self->http, ur_http_free);
  g_clear_pointer (&self->host, g_free);
  self->http = ur_http_listen (address, port, &ur_routes, self, error);
  ur_server_tell_presence (self);
  if (self->http == NULL)
    return FALSE;

  self->host = ur_http_join_host (self->name != NULL ? self->name
                                  : best != NULL     ? best[0]
                                                     : canonical,
                                  ur_http_get_port (self->http));
  if (self->heartbeat == 0)
    self->heartbeat = g_timeout_add_seconds (HEARTBEAT_SECONDS, ur_server_beat_cb, self);

  return TRUE;
}

/* For the links, in place of the address, from the next ur_server_listen() on. */
void
ur_server_set_name (UrServer *self, const char *name)
{
  g_free (self->name);
  self->name = name != NULL ? g_ascii_strdown (name, -1) : NULL;
}

/* With its port. NULL while nothing listens. */
const char *
ur_server_get_host (UrServer *self)
{
  return self->host;
}

static gboolean
has_purpose (gpointer token, gpointer purpose, gpointer wanted)
{
  return g_str_equal (purpose, wanted);
}

/* It is the same until the invitation is renewed. */
char *
ur_server_make_link (UrServer *self, const char *purpose)
{
  GHashTableIter iter;
  gpointer token;
  gpointer found;

  if (g_hash_table_find (self->links, has_purpose, (gpointer) purpose) == NULL)
    {
      g_hash_table_insert (self->links, ur_make_token (), g_strdup (purpose));
      ur_server_save_soon (self);
    }

  g_hash_table_iter_init (&iter, self->links);
  while (g_hash_table_iter_next (&iter, &token, &found) && !g_str_equal (found, purpose))
    continue;

  return g_strdup_printf ("http://%s/join/%s", self->host, (const char *) token);
}

/* What a TV's remote control can type. */
const char *
ur_server_get_code (UrServer *self)
{
  return self->code;
}

/* Whoever has been let in, or has a character under way, stays. */
void
ur_server_renew (UrServer *self)
{
  g_hash_table_remove_all (self->links);
  choose_code (self);

  for (guint i = self->guests->len; i-- > 0;)
    {
      UrGuest *guest = self->guests->pdata[i];

      if (!guest->display && guest->seat == NULL && guest->workshop == NULL)
        g_ptr_array_remove_index (self->guests, i);
    }

  ur_server_tell_change (self);
}

const GPtrArray *
ur_server_get_guests (UrServer *self)
{
  return self->guests;
}

UrGuest *
ur_server_find_guest (UrServer *self, guint number)
{
  UR_FOREACH (UrGuest, guest, self->guests)
    if (guest->number == number)
      return guest;

  return NULL;
}

/* At the limit the oldest who is away makes room: one with nothing to lose, or else one of several at a seat
 * or the display. */
static gboolean
make_room (UrServer *self)
{
  for (int settled = FALSE; settled <= TRUE; settled++)
    for (guint i = 0; i < self->guests->len; i++)
      {
        UrGuest *guest = self->guests->pdata[i];
        gboolean spare = guest->seat == NULL && !guest->display;

        for (guint later = i + 1; settled && later < self->guests->len; later++)
          spare |= g_strcmp0 (((UrGuest *) self->guests->pdata[later])->seat, guest->seat) == 0
                   && ((UrGuest *) self->guests->pdata[later])->display == guest->display;

        if (spare && !ur_guest_is_connected (guest) && guest->workshop == NULL)
          return g_ptr_array_remove (self->guests, guest);
      }

  return FALSE;
}

/* Returns NULL if there is no room. */
UrGuest *
ur_server_add_guest (UrServer *self)
{
  g_autofree char *token = ur_make_token ();
  UrGuest *guest;

  if (self->guests->len >= UR_MAX_GUESTS && !make_room (self))
    return NULL;

  g_ptr_array_add (self->guests, guest = ur_guest_new (self, ++self->last_number, token));
  return guest;
}

/* The seat moves here from any other device. Without @character, the guest only loses theirs. */
void
ur_server_seat (UrServer *self, UrGuest *guest, UrRecord *character)
{
  const char *id = character != NULL ? ur_record_get_text (character, "id") : NULL;

  UR_FOREACH (UrGuest, other, self->guests)
    if (id != NULL && g_strcmp0 (other->seat, id) == 0)
      {
        ur_guest_sit (other, NULL);
        other->notice = N_("Your seat has moved to another device.");
      }

  ur_guest_sit (guest, id);
  ur_server_tell_change (self);
}

/* A newcomer gets a seat. One who has one already is updated, as by an import. */
static UrRecord *
take_newcomer (UrServer *self, UrGuest *guest, const char *left, GError **error)
{
  g_autoptr (UrRecord) file = ur_extract (ur_guest_get_newcomer (guest));
  UrRecord *twin = ur_guest_find_twin (guest);
  g_auto (UrRequest) request = { 0 };

  if (twin == NULL && ur_import_find_former (self->campaign, file) != NULL)
    return ur_fail_null (error, UR_ERROR_INVALID,
                         _("%s has left this campaign. Bring them back first, under World."),
                         ur_game_get_title (file));

  ur_request_init (&request, twin != NULL ? &ur_action_import : &ur_action_seat, twin);
  ur_record_add_copy (request.arguments, "file", file);
  if (twin != NULL)
    ur_record_set_text (request.arguments, "leave", left);
  if (!ur_board_perform (self->guide, &request, error))
    return NULL;

  ur_guest_close_workshop (guest);
  return twin != NULL ? twin : ur_board_get_made (self->guide);
}

gboolean
ur_server_approve (UrServer *self, UrGuest *guest, GError **error)
{
  g_autofree char *left = ur_guest_number_left (guest);
  UrRecord *character;

  if (!ur_guest_is_asking (guest))
    return ur_fail (error, UR_ERROR_INVALID, _("That device asks for nothing now"));

  character = guest->offers ? take_newcomer (self, guest, left, error)
                            : ur_campaign_find_by_id (self->campaign, guest->wish);
  if (character == NULL)
    return FALSE;

  ur_server_seat (self, guest, character);
  if (*left != '\0')
    guest->notice = N_("The Guide took only some of the changes in your file.");

  return TRUE;
}

/* A character that they have built is still theirs to change. */
void
ur_server_refuse (UrServer *self, UrGuest *guest)
{
  g_clear_pointer (&guest->wish, g_free);
  guest->offers = FALSE;
  guest->notice = N_("The Guide did not approve that. Ask them what to change.");
  if (ur_guest_get_seat (guest) != NULL)
    ur_guest_close_workshop (guest);

  ur_server_tell_change (self);
}

void
ur_server_remove (UrServer *self, UrGuest *guest)
{
  g_ptr_array_remove (self->guests, guest);
  ur_server_tell_change (self);
}

gboolean
ur_server_get_paused (UrServer *self)
{
  return self->paused;
}

void
ur_server_set_paused (UrServer *self, gboolean paused)
{
  if (self->paused == paused)
    return;

  self->paused = paused;
  ur_server_tell_change (self);
}

/* The Guide reads in the desktop's language, whoever caused it. */
static void
emit (UrServer *self, guint signal, ...)
{
  const UrLanguage *language = ur_language_use (NULL);
  va_list arguments;

  va_start (arguments, signal);
  g_signal_emit_valist (self, signal, 0, arguments);
  va_end (arguments);
  ur_language_use (language);
}

/* A phone that has gone to sleep is still in its player's hand. */
void
ur_server_tell_presence (UrServer *self)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  UR_FOREACH (UrGuest, guest, self->guests)
    if ((guest->has_come |= ur_guest_is_connected (guest)) && guest->seat != NULL)
      g_strv_builder_add (ids, guest->seat);

  ur_seats_set_remote (self->campaign, g_strv_builder_end (ids));
  emit (self, changed_signal);
}

void
ur_server_tell_change (UrServer *self)
{
  ur_server_save_soon (self);
  publish (self);
  ur_server_tell_presence (self);
}

void
ur_server_tell_asking (UrServer *self, UrGuest *guest)
{
  guest->notice = NULL;
  ur_server_tell_change (self);
  emit (self, asked_signal, guest->number);
}

void
ur_server_tell_failure (UrServer *self, const GError *error)
{
  emit (self, failed_signal, error->message);
}

void
ur_server_tell_published (UrServer *self)
{
  emit (self, published_signal);
}
