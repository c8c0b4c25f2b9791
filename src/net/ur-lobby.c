/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting a seat. These requests are the server's own, and no board's. */

#include "ur-server-private.h"

/* clang-format off */
static const UrAction ask      = { "seat.ask",      N_("Ask for a Seat"), .subject = "character" };
static const UrAction build    = { "seat.build",    N_("Build a New Character") };
static const UrAction offer    = { "seat.offer",    N_("Show It to the Guide") };
static const UrAction withdraw = { "seat.withdraw", N_("Cancel") };
static const UrAction discard  = { "seat.discard",  N_("Discard This Character") };
static const UrAction leave    = { "seat.leave",    N_("Leave This Seat") };
/* clang-format on */

static gboolean
is_taken (UrServer *server, UrRecord *character)
{
  UR_FOREACH (UrGuest, guest, server->guests)
    if (g_strcmp0 (guest->seat, ur_record_get_text (character, "id")) == 0)
      return TRUE;

  return FALSE;
}

static void
add_drastic (UrPanel *panel, const UrAction *action)
{
  UrControl *menu;

  ur_panel_break (panel);
  menu = ur_panel_add_menu (panel, "%s…", _(action->label));
  ur_panel_add_button (menu->inner, action, NULL)->tone = UR_TONE_BAD;
}

static void
add_seats (UrPanel *panel, UrServer *server)
{
  ur_panel_add_paragraph (panel, UR_TONE_DIM, _("Who are you playing?"));
  UR_FOREACH_OF (UrRecord, character, ur_party_of (ur_board_get_view (server->display)))
    {
      ur_panel_add_likeness (panel, character, ur_record_get_bytes (character, "portrait"));
      ur_panel_add_action (panel, &ask, character, "%s", ur_game_get_title (character));
      if (is_taken (server, character))
        ur_panel_add_label (panel, UR_TONE_DIM, C_("seat", "Taken"));
    }

  ur_panel_break (panel);
  ur_panel_add_button (panel, &build, NULL);
}

/* Its records are from the display's view. */
UrPanel *
ur_lobby_describe (UrGuest *guest)
{
  UrPanel *panel = ur_panel_new ();

  if (ur_guest_is_asking (guest))
    {
      if (ur_guest_get_wish (guest) != NULL)
        ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_game_get_title (ur_guest_get_wish (guest)));

      ur_panel_break (panel);
      ur_panel_add_label (panel, UR_TONE_PLAIN, _("Waiting for the Guide, who knows you as device %u."),
                          guest->number);
      ur_panel_break (panel);
      ur_panel_add_button (panel, &withdraw, NULL);
      return panel;
    }

  if (guest->notice != NULL)
    ur_panel_add_label (panel, UR_TONE_CAUTION, "%s", _(guest->notice));

  ur_panel_break (panel);
  if (ur_guest_get_seat (guest) != NULL)
    {
      add_drastic (panel, &leave);
    }
  else if (guest->workshop != NULL)
    {
      ur_control_make_primary (ur_panel_add_button (panel, &offer, NULL), NULL);
      add_drastic (panel, &discard);
    }
  else
    {
      if (guest->seat != NULL)
        ur_panel_add_paragraph (
            panel, UR_TONE_CAUTION,
            _("The Guide has taken your character from the table. If they come back, so does your seat."));

      add_seats (panel, guest->server);
    }

  return panel;
}

gboolean
ur_lobby_takes (JsonObject *request)
{
  return g_str_has_prefix (ur_json_get_text (request, "action"), "seat.");
}

/* It is looked for among the party alone, so an NPC is refused as a stranger is. */
static gboolean
ask_for_seat (UrGuest *guest, const char *subject, GError **error)
{
  UR_FOREACH_OF (UrRecord, character, ur_party_of (guest->server->campaign))
    {
      if (g_str_equal (ur_record_get_text (character, "id"), subject)
          || ur_text_same (ur_game_get_title (character), subject))
        {
          g_free (guest->wish);
          guest->wish = g_strdup (ur_record_get_text (character, "id"));
          guest->offers = FALSE;
          ur_server_tell_asking (guest->server, guest);
          return TRUE;
        }
    }

  return ur_fail (error, UR_ERROR_INVALID, _("That is not at this table"));
}

static gboolean
offer_newcomer (UrGuest *guest, GError **error)
{
  if (ur_text_is_blank (ur_record_get_text (ur_guest_get_newcomer (guest), "name")))
    return ur_fail (error, UR_ERROR_INVALID, _("Give your character a name first"));

  g_clear_pointer (&guest->wish, g_free);
  guest->offers = TRUE;
  ur_guest_take_all (guest);
  ur_server_tell_asking (guest->server, guest);
  return TRUE;
}

gboolean
ur_lobby_perform (UrGuest *guest, JsonObject *request, GError **error)
{
  const char *id = ur_json_get_text (request, "action");
  gboolean seated = ur_guest_get_seat (guest) != NULL;

  if (guest->display)
    return ur_fail (error, UR_ERROR_DENIED, _("A display can do nothing"));
  if (g_str_equal (id, ask.id) && !seated)
    return ask_for_seat (guest, ur_json_get_text (request, "subject"), error);
  if (g_str_equal (id, offer.id) && guest->workshop != NULL)
    return offer_newcomer (guest, error);

  if (g_str_equal (id, build.id) && !seated && guest->workshop == NULL)
    {
      if (!ur_guest_open_workshop (guest, NULL, error))
        return FALSE;
    }
  else if (g_str_equal (id, discard.id) || (g_str_equal (id, withdraw.id) && seated))
    {
      ur_guest_close_workshop (guest);
    }
  else if (g_str_equal (id, leave.id))
    {
      ur_guest_sit (guest, NULL);
    }
  else if (!g_str_equal (id, withdraw.id))
    {
      return ur_fail (error, UR_ERROR_INVALID, _("That cannot be asked for now"));
    }

  g_clear_pointer (&guest->wish, g_free);
  guest->offers = FALSE;
  guest->notice = NULL;
  ur_server_tell_change (guest->server);
  return TRUE;
}

/* The file is offered at once. It never takes the place of a character that is under way. */
gboolean
ur_lobby_bring (UrGuest *guest, GBytes *file, GError **error)
{
  g_autoptr (UrRecord) character = NULL;
  const UrLanguage *language;
  gboolean opened;

  if (guest->display)
    return ur_fail (error, UR_ERROR_DENIED, _("A display can do nothing"));
  if (guest->workshop != NULL && ur_guest_get_seat (guest) == NULL)
    return ur_fail (error, UR_ERROR_INVALID, _("Discard the character that you are building first"));
  if ((character = ur_character_read (ur_game_for_record (guest->server->campaign)->character_type (), file,
                                      NULL, error))
      == NULL)
    return FALSE;

  language = ur_language_use (NULL);
  opened = ur_guest_open_workshop (guest, character, error);
  ur_language_use (language);
  if (!opened || ur_text_is_blank (ur_record_get_text (character, "name")))
    ur_server_tell_change (guest->server);

  return opened && offer_newcomer (guest, error);
}
