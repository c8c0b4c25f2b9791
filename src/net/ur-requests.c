/* SPDX-License-Identifier: GPL-3.0-or-later */

/* POST /do. One tap is one request, however often it is sent, and only on what its sender saw. */

#include "ur-server-private.h"

#define MAX_REPLIES 64
#define MAX_ID_LENGTH 100

/* Returns NULL if it has none. */
static char *
read_id (JsonObject *request)
{
  JsonNode *node = json_object_get_member (request, "id");

  return node != NULL && JSON_NODE_HOLDS_VALUE (node) ? json_to_string (node, FALSE) : NULL;
}

static const char *
recall (UrGuest *guest, const char *id)
{
  for (GList *link = guest->replies.tail; link != NULL && id != NULL; link = link->prev)
    if (g_str_has_prefix (link->data, id) && ((const char *) link->data)[strlen (id)] == '\n')
      return (const char *) link->data + strlen (id) + 1;

  return NULL;
}

static void
remember (UrGuest *guest, const char *id, const char *reply)
{
  g_queue_push_tail (&guest->replies, g_strconcat (id, "\n", reply, NULL));
  if (guest->replies.length > MAX_REPLIES)
    g_free (g_queue_pop_head (&guest->replies));

  g_free (guest->done);
  guest->done = g_strdup (id);
}

static gboolean
have_same (JsonObject *a, JsonObject *b, const char *key)
{
  JsonNode *first = json_object_get_member (a, key);
  JsonNode *second = json_object_get_member (b, key);

  return first != NULL && second != NULL ? json_node_equal (first, second) : first == second;
}

/* A value that the control was given is not part of it. */
static gboolean
makes_request (JsonObject *control, JsonObject *request)
{
  JsonObject *own = json_object_get_object_member (control, "request");

  return have_same (own, request, "action") && have_same (own, request, "subject")
         && have_same (own, request, "arguments")
         && (json_object_has_member (control, "value") || have_same (own, request, "value"));
}

/* Adds each object that has a request, at any depth. */
static void
collect_controls (JsonNode *node, GPtrArray *controls)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (GList) children = object != NULL ? json_object_get_values (object)
                               : JSON_NODE_HOLDS_ARRAY (node)
                                   ? json_array_get_elements (json_node_get_array (node))
                                   : NULL;

  if (object != NULL && json_object_has_member (object, "request"))
    g_ptr_array_add (controls, json_object_ref (object));

  for (GList *child = children; child != NULL; child = child->next)
    collect_controls (child->data, controls);
}

static GPtrArray *
list_controls (UrGuest *guest, const char *name)
{
  g_autoptr (JsonObject) part = ur_part_describe (guest, name);
  GPtrArray *controls = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  collect_controls (json_object_get_member (part, name), controls);
  ur_guest_forget_parts (guest);
  return controls;
}

/* Returns the arguments of @request if they say what a roll is for, or NULL. */
static JsonObject *
find_purpose (JsonObject *request)
{
  JsonNode *node = json_object_get_member (request, "arguments");

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                 && json_object_has_member (json_node_get_object (node), "purpose")
             ? json_node_get_object (node)
             : NULL;
}

/* What a roll is for is stored, so it is taken from the same button as the Guide's language has it. */
static void
translate_purpose (const UrWebVisit *visit, JsonObject *request, const char *part)
{
  g_autoptr (JsonNode) sent = json_object_dup_member (find_purpose (request), "purpose");
  g_autoptr (GPtrArray) controls = NULL;

  ur_language_use (NULL);
  controls = list_controls (visit->guest, part);
  ur_language_use (visit->language);

  UR_FOREACH (JsonObject, control, controls)
    {
      JsonObject *theirs = find_purpose (json_object_get_object_member (control, "request"));

      if (theirs == NULL)
        continue;

      json_object_set_member (find_purpose (request), "purpose", json_object_dup_member (theirs, "purpose"));
      if (makes_request (control, request))
        return;
    }

  json_object_set_member (find_purpose (request), "purpose", g_steal_pointer (&sent));
}

/* @seen has the page, the part and the label of a control, and for a main button the stamp of its whole part,
 * since all of that goes into a roll. */
static gboolean
is_as_seen (const UrWebVisit *visit, JsonObject *request, JsonObject *seen)
{
  g_autofree char *names = ur_page_list_parts (visit->guest, ur_json_get_text (seen, "page"));
  g_auto (GStrv) parts = g_strsplit (names, " ", -1);
  const char *name = ur_json_get_text (seen, "part");
  JsonNode *stamp = json_object_get_member (seen, "stamp");

  if (!g_strv_contains ((const char *const *) parts, name))
    return FALSE;

  if (stamp != NULL)
    {
      g_autofree char *text = ur_part_recall (visit->guest, name, visit->language);

      ur_guest_forget_parts (visit->guest);
      return json_node_get_value_type (stamp) == G_TYPE_INT64
             && json_node_get_int (stamp) == ur_server_stamp (visit->server, text);
    }

  UR_FOREACH_OF (JsonObject, control, list_controls (visit->guest, name))
    if (have_same (control, seen, "label") && makes_request (control, request))
      return TRUE;

  return FALSE;
}

static void
performed_cb (gboolean *rolled, const UrRequest *request, gboolean spent)
{
  *rolled = spent;
}

/* What a move stores, and what Undo calls it, is in the Guide's language. A refusal changes nothing, so it
 * can be asked for again in the player's. */
static gboolean
play (const UrWebVisit *visit, JsonObject *request, gboolean *rolled, GError **error)
{
  g_autoptr (UrBoard) board = NULL;
  gboolean done;
  gulong handler;

  if (!g_set_object (&board, ur_guest_get_board (visit->guest)))
    return ur_fail (error, UR_ERROR_DENIED, _("Ask the Guide for a seat first"));

  if (ur_guest_get_seat (visit->guest) == NULL
      && (visit->guest->written += visit->exchange->body->len) > UR_MAX_BROUGHT)
    return ur_fail (error, UR_ERROR_TOO_LARGE,
                    _("This character can take no more changes until the Guide approves it"));

  handler = g_signal_connect_swapped (board, "performed", G_CALLBACK (performed_cb), rolled);
  ur_language_use (NULL);
  done = ur_protocol_perform (board, request, visit->language == NULL ? error : NULL);
  ur_language_use (visit->language);
  done = done || (visit->language != NULL && ur_protocol_perform (board, request, error));
  g_signal_handler_disconnect (board, handler);
  return done;
}

/* The page asks for this until its player has been warned of these very dice. */
static gboolean
check_dice (const UrWebVisit *visit, JsonObject *request, GError **error)
{
  UrBoard *board = ur_guest_get_seat (visit->guest) != NULL ? ur_guest_get_board (visit->guest) : NULL;
  g_autofree char *doubt = NULL;

  if (board != NULL && ur_board_get_play (board)->doubt_dice != NULL
      && g_str_equal (ur_json_get_text (request, "action"), "roll"))
    doubt = ur_board_get_play (board)->doubt_dice (board, ur_json_get_text (request, "dice"));

  /* Translators: %s is such as "3 dice typed for a pool of 1" */
  return doubt == NULL
         || ur_fail (error, UR_ERROR_INVALID, _("%s. Tap again to use them as they are."), doubt);
}

static gboolean
perform (const UrWebVisit *visit, JsonObject *request, gboolean *rolled, GError **error)
{
  JsonNode *seen = json_object_get_member (request, "seen");

  if (seen != NULL
      && (!JSON_NODE_HOLDS_OBJECT (seen) || !is_as_seen (visit, request, json_node_get_object (seen))))
    return ur_fail (error, UR_ERROR_FORBIDDEN, _("That has changed since you saw it. Look again."));

  if (seen != NULL && json_object_has_member (json_node_get_object (seen), "unsure")
      && !check_dice (visit, request, error))
    return FALSE;

  if (seen != NULL && find_purpose (request) != NULL)
    translate_purpose (visit, request, ur_json_get_text (json_node_get_object (seen), "part"));

  json_object_remove_member (request, "seen");
  return ur_lobby_takes (request) ? ur_lobby_perform (visit->guest, request, error)
                                  : play (visit, request, rolled, error);
}

void
ur_serve_do (const UrWebVisit *visit)
{
  const GByteArray *body = visit->exchange->body;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject)
      request = ur_json_read (body->len > 0 ? (const char *) body->data : "", body->len, &error);
  g_autofree char *id = request != NULL ? read_id (request) : NULL;
  g_autoptr (JsonObject) reply = NULL;
  gboolean rolled = FALSE;
  char *text;

  if (request == NULL || (id != NULL && strlen (id) > MAX_ID_LENGTH))
    {
      ur_web_refuse (visit, UR_HTTP_BAD_REQUEST,
                     request == NULL ? error->message : _("The request’s id is too long"));
      return;
    }

  if (recall (visit->guest, id) != NULL)
    {
      ur_web_reply (visit, UR_HTTP_OK, g_strdup (recall (visit->guest, id)));
      return;
    }

  visit->guest->acting = TRUE;
  perform (visit, request, &rolled, &error);
  reply = ur_protocol_make_reply (request, error);
  if (rolled)
    json_object_set_boolean_member (reply, "rolled", TRUE);

  text = ur_json_write (reply);
  if (id != NULL)
    remember (visit->guest, id, text);

  ur_guest_publish (visit->guest);
  visit->guest->acting = FALSE;
  ur_web_reply (visit, UR_HTTP_OK, text);
}
