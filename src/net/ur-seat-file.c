/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Links and seats from one run to the next. They are kept in the user's state folder, readable by nobody
 * else, and so are in no campaign, export or backup. */

#include "ur-server-private.h"

#include "ur-xml.h"

#include <errno.h>
#include <glib/gstdio.h>

#define LINKS "Links"
#define DELAY_MS 200

static char *
get_path (UrServer *self)
{
  return g_build_filename (g_file_peek_path (self->folder), "seats.ini", NULL);
}

static void
load_newcomer (UrGuest *guest, const char *xml)
{
  const GType roots[] = { ur_game_for_record (guest->server->campaign)->character_type (), G_TYPE_INVALID };
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));
  g_autoptr (UrRecord) character = ur_xml_read (bytes, "", roots, NULL, NULL);

  if (character != NULL)
    ur_guest_open_workshop (guest, character, NULL);
}

/* A guest's group is their token. */
static void
load_guest (UrServer *self, GKeyFile *file, const char *token)
{
  UrGuest *guest = ur_guest_new (self, (guint) g_key_file_get_integer (file, token, "number", NULL), token);
  g_auto (GStrv) replies = g_key_file_get_string_list (file, token, "replies", NULL, NULL);
  g_autofree char *newcomer = g_key_file_get_string (file, token, "newcomer", NULL);
  g_auto (GStrv) taken = g_key_file_get_string_list (file, token, "taken", NULL, NULL);
  char *device = g_key_file_get_string (file, token, "device", NULL);

  if (newcomer != NULL)
    load_newcomer (guest, newcomer);

  g_free (guest->device);
  guest->device = device != NULL ? device : g_strdup ("");
  guest->seat = g_key_file_get_string (file, token, "seat", NULL);
  guest->wish = g_key_file_get_string (file, token, "wish", NULL);
  guest->display = g_key_file_get_boolean (file, token, "display", NULL);
  guest->offers = guest->workshop != NULL && g_key_file_get_boolean (file, token, "offers", NULL);
  if (!g_key_file_has_key (file, token, "taken", NULL))
    ur_guest_take_all (guest);
  for (char **change = taken; change != NULL && *change != NULL; change++)
    ur_guest_set_taken (guest, *change, TRUE);
  for (char **reply = replies; reply != NULL && *reply != NULL; reply++)
    g_queue_push_tail (&guest->replies, g_strdup (*reply));

  self->last_number = MAX (self->last_number, guest->number);
  g_ptr_array_add (self->guests, guest);
}

/* Without a file that can be read, everyone is invited anew. */
void
ur_server_load (UrServer *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = get_path (self);
  g_auto (GStrv) groups = NULL;
  g_auto (GStrv) tokens = NULL;

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return;

  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    if (!g_str_equal (*group, LINKS))
      load_guest (self, file, *group);

  tokens = g_key_file_get_keys (file, LINKS, NULL, NULL);
  for (char **token = tokens; token != NULL && *token != NULL; token++)
    {
      char *purpose = g_key_file_get_string (file, LINKS, *token, NULL);

      if (purpose != NULL)
        g_hash_table_insert (self->links, g_strdup (*token), purpose);
    }
}

static void
save_link_cb (gpointer token, gpointer purpose, gpointer file)
{
  g_key_file_set_string (file, LINKS, token, purpose);
}

static void
save_guest (UrGuest *guest, GKeyFile *file)
{
  g_autoptr (GPtrArray) replies = g_ptr_array_new ();

  for (GList *link = guest->replies.head; link != NULL; link = link->next)
    g_ptr_array_add (replies, link->data);

  g_key_file_set_integer (file, guest->token, "number", (int) guest->number);
  g_key_file_set_string (file, guest->token, "device", guest->device);
  g_key_file_set_boolean (file, guest->token, "display", guest->display);
  g_key_file_set_boolean (file, guest->token, "offers", guest->offers);
  if (guest->offers)
    {
      guint count;
      g_autofree gpointer *taken = g_hash_table_get_keys_as_array (guest->taken, &count);

      g_key_file_set_string_list (file, guest->token, "taken", (const char *const *) taken, count);
    }

  if (replies->len > 0)
    g_key_file_set_string_list (file, guest->token, "replies", (const char *const *) replies->pdata,
                                replies->len);
  if (guest->seat != NULL)
    g_key_file_set_string (file, guest->token, "seat", guest->seat);
  if (guest->wish != NULL)
    g_key_file_set_string (file, guest->token, "wish", guest->wish);

  if (guest->workshop != NULL)
    {
      g_autoptr (UrRecord) character = ur_extract (ur_guest_get_newcomer (guest));
      g_autoptr (GBytes) bytes = ur_xml_write (character);
      g_autofree char *xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      g_key_file_set_string (file, guest->token, "newcomer", xml);
    }
}

gboolean
ur_server_save (UrServer *self, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = get_path (self);
  g_autofree char *text = NULL;

  g_clear_handle_id (&self->saver, g_source_remove);
  g_hash_table_foreach (self->links, save_link_cb, file);
  UR_FOREACH (UrGuest, guest, self->guests)
    save_guest (guest, file);

  if (g_mkdir_with_parents (g_file_peek_path (self->folder), 0700) != 0)
    return ur_fail (error, UR_ERROR_INVALID, "%s: %s", g_file_peek_path (self->folder), g_strerror (errno));

  text = g_key_file_to_data (file, NULL, NULL);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

static void
save_cb (gpointer data)
{
  UrServer *self = data;
  g_autoptr (GError) error = NULL;

  self->saver = 0;
  if (!ur_server_save (self, &error))
    ur_server_tell_failure (self, error);
}

void
ur_server_save_soon (UrServer *self)
{
  if (self->saver == 0)
    self->saver = g_timeout_add_once (DELAY_MS, save_cb, self);
}
