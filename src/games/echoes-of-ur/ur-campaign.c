/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-campaign.h"

#include "ur-error.h"
#include "ur-text.h"

#include <glib/gi18n.h>

/* clang-format off */
static const UrField campaign_fields[] = {
  UR_IDENTITY (),
  UR_TEXT   ("name",       N_("Name"),        .element = TRUE),
  UR_CHILD  ("rules",      N_("House Rules"), ur_ruleset_get_type),
  UR_CHOICE ("light",      N_("Light"),       ur_lights, .initial = UR_LIGHT_BRIGHT, .group = "scene", .play = TRUE),
  UR_NUMBER ("number",     N_("Evening"),     0, 99999, .group = "evening", .play = TRUE),
  UR_FLAG   ("under-way",  N_("Under Way"),   .group = "evening", .play = TRUE),
  UR_LIST   ("characters", N_("Characters"),  ur_character_get_type, UR_MAX_ENTRIES),
  UR_LIST   ("fallout",    N_("Fallout"),     ur_change_get_type, UR_MAX_ITEMS, .play = TRUE),
  UR_LIST   ("notes",      N_("Notes"),       ur_note_get_type, UR_MAX_ITEMS),
  UR_JOURNAL (),
};

/* The Guide's own words. Unlike the journal's entries, they can be edited. */
static const UrField note_fields[] = {
  UR_NUMBER ("evening", N_("Evening"), 0, 99999),
  UR_FLAG   ("secret",  N_("Secret")),
  UR_TEXT   ("text",    N_("Note"),    .element = TRUE),
};

/* One lasting change to the world, and the Cascade that it came from, if one did. */
static const UrField change_fields[] = {
  UR_REFERENCE ("owner",    N_("Character")),
  UR_TEXT      ("who",      N_("Character")),
  UR_CHOICE    ("domain",   N_("Domain"),   ur_domains, .initial = UR_NO_CHOICE),
  UR_NUMBER    ("severity", N_("Severity"), 0, UR_MAX_SEVERITY),
  UR_TEXT      ("text",     N_("Fallout"),  .element = TRUE),
};
/* clang-format on */

UR_DEFINE_ROOT_RECORD (UrCampaign, ur_campaign, "campaign", campaign_fields, UR_ECHOES_OF_UR)
UR_DEFINE_RECORD (UrNote, ur_note, "note", note_fields)
UR_DEFINE_RECORD (UrChange, ur_change, "change", change_fields)

/* Returns the characters of a campaign, a lone character as a party of one, or for a pack nobody. */
GPtrArray *
ur_party_of (gpointer root)
{
  GPtrArray *party = g_ptr_array_new ();

  if (UR_IS_CHARACTER (root))
    g_ptr_array_add (party, root);
  else if (UR_IS_CAMPAIGN (root))
    UR_FOREACH (UrCharacter, character, ur_record_get_list (root, "characters"))
      g_ptr_array_add (party, character);

  return party;
}

UrCharacter *
ur_campaign_find_by_id (UrCampaign *self, const char *id)
{
  UR_FOREACH (UrCharacter, character, ur_record_get_list (self, "characters"))
    if (*id != '\0' && g_str_equal (ur_record_get_text (character, "id"), id))
      return character;

  return NULL;
}

/* An exact name wins over one that differs in case or accents. An id serves as a name too. */
UrCharacter *
ur_campaign_find_by_name (UrCampaign *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) exact = g_ptr_array_new ();
  g_autoptr (GPtrArray) loose = g_ptr_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  const GPtrArray *found;

  UR_FOREACH (UrCharacter, character, ur_record_get_list (self, "characters"))
    {
      const char *own = ur_record_get_text (character, "name");

      if (g_str_equal (own, name) || g_str_equal (ur_record_get_text (character, "id"), name))
        g_ptr_array_add (exact, character);
      else if (ur_text_same (own, name))
        g_ptr_array_add (loose, character);

      ur_text_join (names, ", ", own);
    }

  found = exact->len > 0 ? exact : loose;
  if (found->len == 1)
    return found->pdata[0];

  if (found->len > 1)
    g_set_error (error, UR_ERROR, UR_ERROR_INVALID,
                 _("more than one character is called “%s”; give an id instead, or rename one"), name);
  else if (names->len > 0)
    g_set_error (error, UR_ERROR, UR_ERROR_INVALID,
                 _("nobody at this table is called “%s”; choose from %s"), name, names->str);
  else
    g_set_error (error, UR_ERROR, UR_ERROR_INVALID, _("nobody at this table is called “%s”"), name);

  return NULL;
}
