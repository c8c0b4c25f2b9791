/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Server-Sent Events. A feed is sent what differs from what it was last sent, so a secret change sends it
 * nothing, and one that has fallen behind skips to the present. */

#include "ur-server-private.h"

#define RESULT "result"

/* For a browser to draw a result before it hears of anything else. It is half a frame. */
#define HEAD_START_MS 8

struct _UrFeed
{
  UrGuest *guest;
  UrStream *stream;
  const UrLanguage *language;
  char *page;       /* NULL for a program, which gets the whole view each time */
  char *names;      /* of the parts that it has */
  GHashTable *sent; /* the JSON of each, by name */
  gboolean stale;
  gboolean onlooker; /* its result was last the same as the display's */
  GList place;       /* in the server's queue; its data is NULL while it is not there */
};

static void
write_text (UrFeed *self, char *text)
{
  ur_stream_write (self->stream, g_bytes_new_take (text, strlen (text)));
}

/* Tells one state of a part from another, within this run. */
guint
ur_server_stamp (UrServer *self, const char *part)
{
  return g_str_hash (part) ^ self->salt;
}

static void
send_whole (UrFeed *self)
{
  g_autoptr (JsonObject) view = ur_guest_describe_whole (self->guest);
  char *json = ur_json_write (view);

  if (g_strcmp0 (json, g_hash_table_lookup (self->sent, "")) != 0)
    write_text (self, g_strconcat ("data: {\"view\":", json, "}\n\n", NULL));

  g_hash_table_insert (self->sent, g_strdup (""), json);
}

/* Sends those of @names that differ, as @guest has them. Returns whether any did. */
static gboolean
send_parts (UrFeed *self, UrGuest *guest, const char *names, const char *key)
{
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autoptr (GString) stamps = g_string_new (NULL);

  UR_FOREACH_WORD (name, names)
    {
      char *json = ur_part_write (guest, name, self->language);

      if (g_strcmp0 (json, g_hash_table_lookup (self->sent, name)) != 0)
        {
          ur_text_join (changes, ",", json);
          g_string_append_printf (stamps, "%s\"%s\":%u", stamps->len > 0 ? "," : "", name,
                                  ur_server_stamp (guest->server, json));
        }

      g_hash_table_insert (self->sent, g_strdup (name), json);
    }

  ur_guest_forget_parts (guest);
  if (changes->len > 0)
    write_text (self, g_strconcat ("data: {\"", key, "\":{", changes->str, "},\"stamps\":{", stamps->str,
                                   "}}\n\n", NULL));

  return changes->len > 0;
}

static gboolean
has_result_of (UrFeed *self, UrGuest *guest)
{
  const char *own = g_hash_table_lookup (self->sent, RESULT);
  g_autofree char *theirs = own != NULL ? ur_part_write (guest, RESULT, self->language) : NULL;

  ur_guest_forget_parts (guest);
  return own != NULL && g_str_equal (own, theirs);
}

/* With other parts than before, as when a seat is given, it starts again from a "view". */
static void
send_page (UrFeed *self)
{
  char *names = ur_page_list_parts (self->guest, self->page);
  gboolean anew = g_strcmp0 (names, self->names) != 0;

  g_free (self->names);
  self->names = names;
  if (anew)
    g_hash_table_remove_all (self->sent);

  send_parts (self, self->guest, names, anew ? "view" : "changes");
  self->onlooker = has_result_of (self, self->guest->server->everyone);
}

/* A roll is what the room waits for, and is nearly always the same for all. So everyone gets the display's
 * result at once, and their own page, which takes far longer to work out, in turn. Returns whether it was
 * news to anyone. */
static gboolean
send_news (UrServer *server)
{
  gboolean sent = FALSE;

  server->has_news = FALSE;
  UR_FOREACH (UrGuest, guest, server->guests)
    UR_FOREACH (UrFeed, feed, guest->feeds)
      {
        if (!feed->onlooker || !ur_stream_is_drained (feed->stream)
            || (!guest->display && ur_guest_get_seat (guest) == NULL))
          continue;

        ur_language_use (feed->language);
        sent |= send_parts (feed, server->everyone, RESULT, "changes");
        ur_language_use (NULL);
      }

  return sent;
}

static void
update (UrFeed *self)
{
  const UrLanguage *before = ur_language_use (self->language);

  self->stale = FALSE;
  if (self->page != NULL)
    send_page (self);
  else
    send_whole (self);

  ur_language_use (before);
}

static gboolean publish_cb (gpointer data);

static void
head_start_over_cb (gpointer server)
{
  UR_SERVER (server)->publisher = g_idle_add (publish_cb, server);
}

/* One at a time, so that the window can draw in between. */
static gboolean
publish_cb (gpointer data)
{
  UrServer *server = data;
  GList *place;
  UrFeed *feed;

  if (server->has_news && send_news (server))
    {
      server->publisher = g_timeout_add_once (HEAD_START_MS, head_start_over_cb, server);
      return G_SOURCE_REMOVE;
    }

  place = g_queue_pop_head_link (&server->stale);
  feed = place != NULL ? g_steal_pointer (&place->data) : NULL;
  if (feed == NULL)
    {
      server->publisher = 0;
      ur_server_tell_published (server);
      return G_SOURCE_REMOVE;
    }

  if (ur_stream_is_drained (feed->stream))
    update (feed);

  return G_SOURCE_CONTINUE;
}

/* For a change to the file, which waits for no earlier one's head start. */
void
ur_server_spread_news (UrServer *self)
{
  self->has_news = TRUE;
  g_clear_handle_id (&self->publisher, g_source_remove);
  self->publisher = g_idle_add (publish_cb, self);
}

/* Whoever has just acted comes first. */
static void
queue (UrFeed *self)
{
  UrServer *server = self->guest->server;
  gboolean first = self->guest->acting;

  if (!self->stale || (self->place.data != NULL && !first))
    return;

  if (self->place.data != NULL)
    g_queue_unlink (&server->stale, &self->place);

  self->place.data = self;
  g_queue_push_nth_link (&server->stale, first ? 0 : -1, &self->place);
  if (server->publisher == 0)
    server->publisher = g_idle_add (publish_cb, server);
}

static void
closed_cb (UrFeed *self)
{
  UrGuest *guest = self->guest;

  g_ptr_array_remove (guest->feeds, self);
  if (!ur_guest_is_connected (guest))
    ur_server_tell_presence (guest->server);
}

void
ur_feed_free (UrFeed *self)
{
  if (self->place.data != NULL)
    g_queue_unlink (&self->guest->server->stale, &self->place);

  g_signal_handlers_disconnect_by_data (self->stream, self);
  ur_stream_end (self->stream);
  g_object_unref (self->stream);
  g_hash_table_unref (self->sent);
  g_free (self->page);
  g_free (self->names);
  g_free (self);
}

/* Past the limit, the guest's oldest feed makes way. */
void
ur_serve_events (const UrWebVisit *visit)
{
  UrGuest *guest = visit->guest;
  UrFeed *self = g_new0 (UrFeed, 1);

  if (guest->feeds->len >= UR_MAX_FEEDS_OF_ONE)
    g_ptr_array_remove_index (guest->feeds, 0);

  self->guest = guest;
  self->stream = g_object_ref (ur_exchange_start_stream (visit->exchange, "text/event-stream"));
  self->language = visit->language;
  self->page = g_strdup (g_hash_table_lookup (visit->exchange->query, "page"));
  self->sent = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->stale = TRUE;

  g_signal_connect_swapped (self->stream, "drained", G_CALLBACK (queue), self);
  g_signal_connect_swapped (self->stream, "closed", G_CALLBACK (closed_cb), self);
  g_ptr_array_add (guest->feeds, self);
  queue (self);

  ur_guest_meet (guest, visit->exchange);
  if (guest->feeds->len == 1)
    ur_server_tell_presence (visit->server);
}

/* The same as ur_part_write(), but for nothing if a feed is up to date and has it. */
char *
ur_part_recall (UrGuest *guest, const char *name, const UrLanguage *language)
{
  UR_FOREACH (UrFeed, feed, guest->feeds)
    if (!feed->stale && feed->language == language && g_hash_table_contains (feed->sent, name))
      return g_strdup (g_hash_table_lookup (feed->sent, name));

  return ur_part_write (guest, name, language);
}

void
ur_guest_publish (UrGuest *self)
{
  UR_FOREACH (UrFeed, feed, self->feeds)
    {
      feed->stale = TRUE;
      queue (feed);
    }
}

/* It finds the clients that have vanished, and tells a page that it is not cut off. A page cannot hear a
 * comment. */
gboolean
ur_server_beat_cb (gpointer self)
{
  UR_FOREACH (UrGuest, guest, UR_SERVER (self)->guests)
    UR_FOREACH (UrFeed, feed, guest->feeds)
      write_text (feed, g_strdup (feed->page != NULL ? "event: beat\ndata: {}\n\n" : ":\n\n"));

  return G_SOURCE_CONTINUE;
}
