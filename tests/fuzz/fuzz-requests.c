/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is requests, a line each: who asks, a path with its query, and for a POST a space and the body. */

#include "fuzz.h"
#include "ur-server-private.h"
#include "ur-xml.h"

#define HOST "127.0.0.1:7437"
#define SECRET "\xe2\x98\xa0"

static const char campaign[] =
    "<campaign id='night'><characters><character id='kesh'><name>Kesh</name><stats body='2' flux='1'/>"
    "<qualities><quality id='tough'/></qualities><cascade total='3' told='1'><rounds><round/></rounds></cascade></character>"
    "<character id='wren'><name>Wren</name><notes>" SECRET "</notes></character></characters>"
    "<npcs><character id='spy' npc='true'><name>" SECRET
    "</name><status hidden='true'/></character></npcs></campaign>";

static void
ask (UrServer *server, const char *line, gboolean may_echo)
{
  UrGuest *guest = ur_server_find_guest (server, (guchar) line[0] % 4);
  g_auto (GStrv) words = g_strsplit (line + 1, " ", 2);
  g_auto (GStrv) target = g_strsplit (words[0], "?", 2);
  g_autoptr (UrExchange)
      exchange = ur_exchange_new (words[1] != NULL ? "POST" : "GET", target[0] != NULL ? target[0] : "");
  g_autofree char *query = target[0] != NULL && target[1] != NULL ? g_utf8_make_valid (target[1], -1)
                                                                  : g_strdup ("");
  GUriParamsIter iter;
  char *name;
  char *value;

  for (g_uri_params_iter_init (&iter, query, -1, "&", G_URI_PARAMS_NONE);
       g_uri_params_iter_next (&iter, &name, &value, NULL);)
    g_hash_table_insert (exchange->query, name, value);

  exchange->local = g_strdup (HOST);
  exchange->remote = g_strdup ("127.0.0.1");
  g_hash_table_insert (exchange->headers, g_strdup ("host"), g_strdup (HOST));
  g_hash_table_insert (exchange->headers, g_strdup ("accept-language"), g_strndup (line, 3));
  g_hash_table_insert (exchange->headers, g_strdup ("content-type"),
                       g_strdup (strstr (exchange->path, "bring") != NULL  ? "application/xml"
                                 : strstr (exchange->path, "code") != NULL ? "text/plain"
                                                                           : "application/json"));
  if (guest != NULL)
    g_hash_table_insert (exchange->cookies, g_strdup (server->cookie), g_strdup (guest->token));
  if (words[1] != NULL)
    g_byte_array_append (exchange->body, (const guint8 *) words[1], strlen (words[1]));

  ur_routes.admit (server, exchange);
  if (exchange->status == 0)
    ur_routes.answer (server, exchange);

  while (server->publisher != 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (exchange->status, !=, 0);
  if (exchange->reply != NULL && !may_echo)
    g_assert_null (memmem (g_bytes_get_data (exchange->reply, NULL), g_bytes_get_size (exchange->reply),
                           SECRET, strlen (SECRET)));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (campaign, strlen (campaign));
  g_autoptr (UrRecord) root = ur_xml_read (bytes, "", ur_game_get_root_types (), NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrServer) server = ur_server_new (root);
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  /* It starts with no seats from any file, and stores none. A player, a newcomer and a display are there. */
  g_ptr_array_set_size (server->guests, 0);
  server->last_number = 0;
  server->saver = g_timeout_add (G_MAXINT, ur_server_beat_cb, server);
  ur_guest_sit (ur_server_add_guest (server), "kesh");
  ur_server_add_guest (server);
  ur_server_add_guest (server)->display = TRUE;

  /* A PDF is made on a worker, which would outlast the input. */
  for (char **line = lines; *line != NULL; line++)
    if (strlen (*line) > 1 && strstr (*line, "sheet.pdf") == NULL)
      ask (server, *line,
           strstr (text, SECRET) != NULL || strstr (text, "2620") != NULL || strstr (text, "&#") != NULL);

  UR_FOREACH (UrGuest, guest, server->guests)
    if (ur_guest_is_asking (guest))
      {
        g_free (ur_guest_explain (guest, UR_DETAIL_WHOLE));
        ur_server_approve (server, guest, NULL);
      }

  return 0;
}
