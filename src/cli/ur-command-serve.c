/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "serve": the table for browsers, with no window. Whoever runs it answers newcomers on standard input. */

#include "ur-commands.h"

#include "ur-program.h"
#include "ur-server.h"

#include <glib-unix.h>

typedef struct
{
  UrServer *server;
  UrRecord *campaign;
  UrFile *file;
  gboolean json;
  gboolean stopped;
  gboolean unsaved;
  guint reader;
} Serving;

/* Takes @json. */
static void
say (Serving *self, JsonObject *json, const char *text)
{
  g_autofree char *written = ur_json_write (json);
  g_autofree char *line = g_strconcat (self->json ? written : text, "\n", NULL);

  json_object_unref (json);
  ur_program_print (stdout, line);
}

static void
say_link (Serving *self,
          JsonObject *json,
          const char *key,
          GString *text,
          const char *label,
          const char *purpose)
{
  g_autofree char *link = ur_server_make_link (self->server, purpose);

  json_object_set_string_member (json, key, link);
  g_string_append_printf (text, _("%s: %s"), label, link);
  g_string_append_c (text, '\n');
}

/* Of two with one name, the second goes by their id. */
static void
say_links (Serving *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  JsonObject *json = json_object_new ();
  JsonObject *seats;

  say_link (self, json, "url", text, _("Invitation"), UR_LINK_INVITATION);
  say_link (self, json, "display", text, _("Players’ Display"), UR_LINK_DISPLAY);
  seats = ur_json_add_object (json, "seats");
  UR_FOREACH_OF (UrRecord, character, ur_party_of (self->campaign))
    {
      const char *name = ur_game_get_title (character);
      const char *id = ur_record_get_text (character, "id");

      say_link (self, seats, json_object_has_member (seats, name) ? id : name, text, name, id);
    }

  json_object_set_string_member (json, "code", ur_server_get_code (self->server));
  g_string_append_printf (text, _("On a TV, open %s and type %s"), ur_server_get_host (self->server),
                          ur_server_get_code (self->server));
  say (self, json, text->str);
}

static void
asked_cb (Serving *self, guint number)
{
  UrGuest *guest = ur_server_find_guest (self->server, number);
  g_autofree char *request = ur_guest_describe (guest);
  g_autofree char *details = ur_guest_explain (guest, UR_DETAIL_WHOLE);
  /* Translators: "approve" and "refuse" are what is typed, and stay in English */
  g_autofree char *advice = g_strdup_printf (_("Type “approve %u” or “refuse %u”."), number, number);
  g_autoptr (GString) text = g_string_new (request);
  JsonObject *json = json_object_new ();

  json_object_set_int_member (json, "asks", number);
  json_object_set_string_member (json, "request", request);
  json_object_set_string_member (json, "details", details);
  ur_text_join (text, "\n", details);
  ur_text_join (text, "\n", advice);
  say (self, json, text->str);
}

static gboolean
obey (Serving *self, const char *verb, const char *operand, GError **error)
{
  int number = 0;
  UrGuest *guest = operand != NULL && ur_text_read_number (operand, 1, G_MAXINT, &number)
                       ? ur_server_find_guest (self->server, number)
                       : NULL;

  if (g_str_equal (verb, "approve") && guest != NULL)
    return ur_server_approve (self->server, guest, error);

  if (g_str_equal (verb, "refuse") && guest != NULL)
    ur_server_refuse (self->server, guest);
  else if (g_str_equal (verb, "remove") && guest != NULL)
    ur_server_remove (self->server, guest);
  else if (g_str_equal (verb, "pause") || g_str_equal (verb, "resume"))
    ur_server_set_paused (self->server, g_str_equal (verb, "pause"));
  else if (g_str_equal (verb, "renew"))
    ur_server_renew (self->server);
  else if (!g_str_equal (verb, "links"))
    /* Translators: the words in quotes are what is typed, and stay in English */
    return ur_fail (
        error, UR_ERROR_INVALID,
        _("Type “approve”, “refuse” or “remove” with a device’s number, or “pause”, “resume”, “renew” or “links”."));

  return TRUE;
}

/* At the end of input it goes on serving. */
static gboolean
read_cb (GIOChannel *input, GIOCondition condition, gpointer data)
{
  Serving *self = data;
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;
  g_autoptr (GError) error = NULL;

  if (g_io_channel_read_line (input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    {
      self->reader = 0;
      return G_SOURCE_REMOVE;
    }

  words = g_strsplit (g_strstrip (line), " ", 2);
  if (words[0] == NULL)
    return G_SOURCE_CONTINUE;

  if (obey (self, words[0], words[1], &error)
      && (g_str_equal (words[0], "renew") || g_str_equal (words[0], "links")))
    say_links (self);
  else
    say (self, ur_protocol_make_reply (NULL, error), error != NULL ? error->message : _("Done"));

  return G_SOURCE_CONTINUE;
}

static void
warn_cb (Serving *self, const char *message)
{
  g_printerr ("%s\n", message);
}

static void
status_changed_cb (Serving *self)
{
  if (ur_file_get_failure (self->file) != NULL)
    warn_cb (self, ur_file_get_failure (self->file)->message);
}

static void
changed_cb (Serving *self)
{
  self->unsaved = TRUE;
}

/* Nobody is there to choose between two versions, so it saves as soon as the browsers have been told, and
 * leaves other programs little time to make one. */
static void
published_cb (Serving *self)
{
  if (self->unsaved)
    ur_file_save_async (self->file, UR_SAVE_CHANGES, NULL, NULL);

  self->unsaved = FALSE;
}

static gboolean
stop_cb (gpointer self)
{
  ((Serving *) self)->stopped = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
serve (Serving *self)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STDIN_FILENO);
  guint stoppers[] = { g_unix_signal_add (SIGTERM, stop_cb, self), g_unix_signal_add (SIGINT, stop_cb, self),
                       g_unix_signal_add (SIGHUP, stop_cb, self) };

  /* In the background, reading the terminal then fails instead of stopping the program. */
  (void) signal (SIGTTIN, SIG_IGN);
  g_io_channel_set_encoding (input, NULL, NULL);
  self->reader = g_io_add_watch (input, G_IO_IN | G_IO_HUP, read_cb, self);

  g_signal_connect_swapped (self->server, "asked", G_CALLBACK (asked_cb), self);
  g_signal_connect_swapped (self->server, "published", G_CALLBACK (published_cb), self);
  g_signal_connect_swapped (self->server, "failed", G_CALLBACK (warn_cb), self);
  g_signal_connect_swapped (self->file, "status-changed", G_CALLBACK (status_changed_cb), self);
  g_signal_connect_swapped (ur_file_get_document (self->file), "changed", G_CALLBACK (changed_cb), self);
  ur_file_start_autosave (self->file);

  say_links (self);
  while (!self->stopped)
    g_main_context_iteration (NULL, TRUE);

  g_clear_object (&self->server);
  g_clear_handle_id (&self->reader, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->file, self);
  g_signal_handlers_disconnect_by_data (ur_file_get_document (self->file), self);
  ur_file_stop_autosave (self->file);
  for (guint i = 0; i < G_N_ELEMENTS (stoppers); i++)
    g_source_remove (stoppers[i]);
}

gboolean
ur_command_serve (UrCall *call, GError **error)
{
  g_autofree char *address = NULL;
  g_autofree char *name = NULL;
  g_autofree char *port_text = NULL;
  const GOptionEntry options[] = {
    { "address", 0, 0, G_OPTION_ARG_STRING, &address, N_("Listen on this address, and not on 127.0.0.1"),
      "A" },
    { "port", 0, 0, G_OPTION_ARG_STRING, &port_text, N_("Listen on this port; 0 is any that is free"), "N" },
    { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_("Put this host name in the links, and answer to it"),
      N_("NAME") },
    { NULL },
  };
  g_auto (UrVisit) visit = { 0 };
  int port = UR_DEFAULT_PORT;
  Serving self;

  if (!ur_call_parse (call, options, UR_ARG_CAMPAIGN, UR_ARG_CAMPAIGN, error)
      || (port_text != NULL && !ur_call_read_number ("--port", port_text, 0, G_MAXUINT16, &port, error))
      || !ur_visit_open (&visit, call, UR_TYPE_RECORD, error))
    return FALSE;

  /* A seat is known by its character's id. */
  ur_file_keep_ids (visit.file);
  if (ur_file_has_changes (visit.file) && !ur_file_save (visit.file, error))
    return FALSE;

  ur_file_unlock (visit.file);
  self = (Serving){ ur_server_new (visit.campaign), visit.campaign, visit.file, call->wants_json };
  ur_server_set_name (self.server, name);
  if (!ur_server_listen (self.server, address != NULL ? address : "127.0.0.1", port, error))
    {
      g_object_unref (self.server);
      return FALSE;
    }

  call->wants_json = FALSE;
  serve (&self);
  return ur_file_save (visit.file, error);
}
