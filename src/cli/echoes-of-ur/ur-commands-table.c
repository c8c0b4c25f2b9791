/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "table CAMPAIGN VERB": the table's own procedures, between an open and a save. */

#include "ur-cascade.h"
#include "ur-commands-rules.h"
#include "ur-commands.h"
#include "ur-error.h"
#include "ur-game.h"
#include "ur-import.h"
#include "ur-lock.h"
#include "ur-stats.h"
#include "ur-table.h"
#include "ur-wording.h"
#include "ur-xml.h"

#include <glib/gi18n.h>

/* A verb's arguments are the campaign's path and then its own operands. */
enum
{
  ARG_CAMPAIGN = 1,
  ARG_WHO,
  ARG_VALUE
};

/* A campaign that is open for one verb. */
typedef struct
{
  UrFile *file;
  UrCampaign *campaign;
  UrCharacter *who;
  guint old_entries;
} Visit;

static void
visit_clear (Visit *self)
{
  g_clear_object (&self->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Visit, visit_clear)

static gboolean
visit_open (Visit *self, UrCall *call, GError **error)
{
  self->file = ur_call_open (call->args[ARG_CAMPAIGN], UR_TYPE_CAMPAIGN, error);
  if (self->file == NULL)
    return FALSE;

  self->campaign = ur_document_get_root (ur_file_get_document (self->file));
  self->old_entries = ur_entry_count (ur_record_get_journal (self->campaign));
  return TRUE;
}

/* Opens the campaign, and finds WHO. */
static gboolean
visit_begin (Visit *self, UrCall *call, GError **error)
{
  g_autofree char *name = g_utf8_make_valid (call->args[ARG_WHO], -1);

  if (!visit_open (self, call, error))
    return FALSE;

  self->who = ur_campaign_find_by_name (self->campaign, name, error);

  if (self->who == NULL)
    g_prefix_error (error, "%s: ", call->args[ARG_CAMPAIGN]);

  return self->who != NULL;
}

static void
say_entries_after (UrCall *call, const UrEntry *entry, guint old_entries)
{
  gssize start = (gssize) call->text->len;

  for (; ur_entry_count (entry) > old_entries; entry = ur_entry_get_previous (entry))
    {
      g_autofree char *words = ur_word_entry (entry);

      g_string_insert_c (call->text, start, '\n');
      g_string_insert (call->text, start, words);
    }
}

/* Saves, and tells what happened in the journal's own words. */
static gboolean
visit_end (Visit *self, UrCall *call, GError **error)
{
  say_entries_after (call, ur_record_get_journal (self->campaign), self->old_entries);

  json_object_set_int_member (call->json, "level", ur_level (self->who));
  json_object_set_int_member (call->json, "xp", ur_record_get_int (self->who, "xp"));
  json_object_set_int_member (call->json, "total_echo", ur_record_get_int (self->who, "echo"));
  json_object_set_boolean_member (call->json, "cascade_pending",
                                  ur_cascade_pending (self->who, ur_ruleset_for (self->who)));

  return ur_file_save (self->file, error);
}

static char *
name_after_file (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *suffix = g_str_has_suffix (name, ".campaign.xml") ? g_strrstr (name, ".campaign.xml")
                                                          : strrchr (name, '.');

  if (suffix != NULL)
    *suffix = '\0';

  return name;
}

static gboolean
verb_new (UrCall *call, GError **error)
{
  g_autoptr (UrCampaign) campaign = g_object_new (UR_TYPE_CAMPAIGN, NULL);
  g_autoptr (GFile) location = NULL;
  g_autoptr (UrLock) lock = NULL;
  g_autofree char *name = NULL;

  if (!ur_call_parse (call, NULL, 1, G_MAXUINT, error))
    return FALSE;

  location = ur_disk_file_for_argument (call->args[ARG_CAMPAIGN]);
  lock = ur_lock_take (location, error);
  if (lock == NULL)
    return FALSE;

  if (g_file_query_file_type (location, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) != G_FILE_TYPE_UNKNOWN)
    {
      g_set_error (error, UR_ERROR, UR_ERROR_INVALID, _("%s: this file exists already; choose another name"),
                   call->args[ARG_CAMPAIGN]);
      return FALSE;
    }

  name = name_after_file (call->args[ARG_CAMPAIGN]);
  ur_record_set_text (campaign, "name", name);
  ur_record_ensure_ids (campaign);

  for (char **path = call->args + ARG_WHO; *path != NULL; path++)
    {
      g_autoptr (UrCharacter) character = ur_call_read (*path, UR_TYPE_CHARACTER, error);

      if (character == NULL)
        return FALSE;

      if (ur_table_seat (campaign, character, error) == NULL)
        {
          g_prefix_error (error, "%s: ", *path);
          return FALSE;
        }
    }

  say_entries_after (call, ur_record_get_journal (campaign), 0);
  json_object_set_int_member (call->json, "seated", ur_record_get_list (campaign, "characters")->len);
  return ur_xml_write_file (campaign, location, error);
}

static gboolean
verb_roll (UrCall *call, GError **error)
{
  g_auto (Visit) visit = { 0 };
  UrPool pool;
  UrRoll roll;
  g_autoptr (UrDice) dice = ur_call_parse_roll (call, ARG_WHO, &pool, error);

  if (dice == NULL || !visit_begin (&visit, call, error))
    return FALSE;

  ur_table_roll (visit.who, &pool, dice, &roll);
  ur_call_report_roll (call, &roll);
  return visit_end (&visit, call, error);
}

static gboolean
verb_echo (UrCall *call, GError **error)
{
  g_auto (Visit) visit = { 0 };
  int echo = 0;

  if (!ur_call_parse (call, NULL, ARG_VALUE, ARG_VALUE, error)
      || !ur_call_read_number ("N", call->args[ARG_VALUE], 0, UR_MAX_ECHO, &echo, error)
      || !visit_begin (&visit, call, error))
    return FALSE;

  ur_table_set_echo (visit.who, echo);
  json_object_set_int_member (call->json, "echo", echo);
  return visit_end (&visit, call, error);
}

/* Takes up the Cascade that is open, if there is one, with whatever the Guide has written in it. */
static gboolean
resolve (UrCall *call, UrCharacter *owner, int domain, const char *fallout, gboolean survived, GError **error)
{
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (owner, _("Resolve the Cascade of %s"),
                                                                ur_record_get_text (owner, "name"));
  UrCascade *cascade = ur_record_get_child (owner, "cascade");
  UrReward reward;

  if (cascade == NULL && (cascade = ur_cascade_open (owner, error)) == NULL)
    return FALSE;

  if (domain != UR_NO_CHOICE)
    ur_record_set_int (cascade, "domain", domain);
  if (fallout != NULL)
    ur_record_set_text (cascade, "fallout", fallout);

  if (ur_record_get_int (cascade, "domain") == UR_NO_CHOICE)
    {
      g_autofree char *ids = ur_choices_list_ids (ur_domains);

      g_set_error (error, UR_ERROR, UR_ERROR_INVALID, _("Give the Cascade a --domain, from %s"), ids);
      return FALSE;
    }

  json_object_set_int_member (call->json, "severity", ur_record_get_int (cascade, "severity"));
  json_object_set_int_member (call->json, "overage", ur_cascade_overage (cascade));

  reward = ur_cascade_resolve (cascade, survived);
  json_object_set_int_member (call->json, "xp_earned", reward.earned);
  json_object_set_int_member (call->json, "xp_kept", reward.kept);

  ur_transaction_commit (transaction);
  return TRUE;
}

static gboolean
verb_cascade (UrCall *call, GError **error)
{
  g_autofree char *domain_name = NULL;
  g_autofree char *fallout = NULL;
  gboolean lost = FALSE;
  /* As a file name, the fallout is passed on as it was typed even in a locale that is not UTF-8. */
  const GOptionEntry options[] = {
    { "domain", 0, 0, G_OPTION_ARG_STRING, &domain_name, N_("The Cascade’s domain, such as cosmic"),
      N_("DOMAIN") },
    { "fallout", 0, 0, G_OPTION_ARG_FILENAME, &fallout, N_("How the world has changed"), N_("TEXT") },
    { "lost", 0, 0, G_OPTION_ARG_NONE, &lost, N_("It was not survived, and earns no XP"), NULL },
    { NULL },
  };
  g_auto (Visit) visit = { 0 };
  int domain = UR_NO_CHOICE;

  return ur_call_parse (call, options, ARG_WHO, ARG_WHO, error)
         && ur_call_read_choice ("--domain", domain_name, ur_domains, &domain, error)
         && visit_begin (&visit, call, error) && resolve (call, visit.who, domain, fallout, !lost, error)
         && visit_end (&visit, call, error);
}

static gboolean
verb_level_up (UrCall *call, GError **error)
{
  g_auto (Visit) visit = { 0 };
  int stat = 0;

  return ur_call_parse (call, NULL, ARG_VALUE, ARG_VALUE, error)
         && ur_call_read_choice (_("STAT"), call->args[ARG_VALUE], ur_stats, &stat, error)
         && visit_begin (&visit, call, error) && ur_table_level_up (visit.who, stat, error)
         && visit_end (&visit, call, error);
}

static gboolean
verb_attendance (UrCall *call, GError **error)
{
  g_auto (Visit) visit = { 0 };

  if (!ur_call_parse (call, NULL, ARG_WHO, ARG_WHO, error) || !visit_begin (&visit, call, error))
    return FALSE;

  ur_table_set_absent (visit.who, g_str_equal (call->args[0], "absent"));
  return visit_end (&visit, call, error);
}

/* With nobody to ask, only a file that has no id is matched by name. */
static gboolean
verb_import (UrCall *call, GError **error)
{
  g_auto (Visit) visit = { 0 };
  g_autoptr (UrCharacter) incoming = NULL;
  g_auto (GStrv) changes = NULL;
  JsonArray *list;
  gboolean by_name;

  if (!ur_call_parse (call, NULL, ARG_WHO, ARG_WHO, error) || !visit_open (&visit, call, error)
      || (incoming = ur_call_read (call->args[ARG_WHO], UR_TYPE_CHARACTER, error)) == NULL)
    return FALSE;

  visit.who = ur_import_find_match (visit.campaign, incoming, &by_name);

  if (visit.who != NULL && (!by_name || *ur_record_get_text (incoming, "id") == '\0'))
    changes = ur_import_merge (visit.who, incoming, FALSE);
  else if ((visit.who = ur_table_seat (visit.campaign, incoming, error)) == NULL)
    return FALSE;

  json_object_set_boolean_member (call->json, "merged", changes != NULL);
  list = ur_json_add_array (call->json, "changes");
  for (guint i = 0; changes != NULL && changes[i] != NULL; i++)
    json_array_add_string_element (list, changes[i]);

  if (changes != NULL && changes[0] == NULL)
    ur_call_say (call, _("The file has nothing new for the table."));

  return visit_end (&visit, call, error);
}

static gboolean
verb_export (UrCall *call, GError **error)
{
  g_autofree char *path = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_("The character file to write"), N_("FILE") },
    { NULL },
  };
  g_auto (Visit) visit = { 0 };
  g_autoptr (GFile) output = NULL;
  g_autoptr (UrRecord) copy = NULL;

  if (!ur_call_parse (call, options, ARG_WHO, ARG_WHO, error) || !visit_begin (&visit, call, error))
    return FALSE;

  output = ur_call_get_output (path, UR_TYPE_CHARACTER, error);
  copy = ur_game_for_record (visit.who)->extract (UR_RECORD (visit.who));

  return output != NULL && ur_xml_write_file (copy, output, error) && visit_end (&visit, call, error);
}

/* clang-format off */
static const UrCommand verbs[] = {
  { "new",      N_("CHARACTER…"),          N_("Create the campaign with these characters seated"),  verb_new },
  { "roll",     N_("WHO"),                 N_("Roll, and put the echo on the gauge"),               verb_roll },
  { "echo",     N_("WHO N"),               N_("Set a character’s echo"),                            verb_echo },
  { "cascade",  N_("WHO --domain DOMAIN"), N_("Open and resolve a pending Cascade"),                verb_cascade },
  { "level-up", N_("WHO STAT"),            N_("Take a level that has been earned"),                 verb_level_up },
  { "absent",   N_("WHO"),                 N_("Mark a character as away, and safe from hardening"), verb_attendance },
  { "present",  N_("WHO"),                 N_("Mark a character as back"),                          verb_attendance },
  { "import",   N_("CHARACTER"),           N_("Seat a player’s file, or merge it with their seat"), verb_import },
  { "export",   N_("WHO -o FILE"),         N_("Write the file to send back to a player"),           verb_export },
  { NULL },
};
/* clang-format on */

gboolean
ur_command_table (UrCall *call, GError **error)
{
  const char *name = g_strv_length (call->args) > 2 ? call->args[2] : NULL;
  const UrCommand *verb = ur_commands_find (verbs, name);
  g_autofree char *list = ur_commands_list (verbs);
  g_autofree char *help = g_strdup_printf (_("Usage: echoes-cli table CAMPAIGN VERB…\n\n%s"),
                                           g_strchomp (list));

  if (verb != NULL)
    {
      /* From "table CAMPAIGN VERB …" to "VERB CAMPAIGN …" */
      g_free (call->args[0]);
      call->args[0] = call->args[2];
      memmove (&call->args[2], &call->args[3], (g_strv_length (call->args) - 2) * sizeof (char *));

      return ur_command_run (verb, _("table CAMPAIGN "), call, error);
    }

  if (g_strv_contains ((const char *const *) call->args, "--help"))
    ur_call_say (call, "%s", help);
  else if (name != NULL)
    g_set_error (error, UR_ERROR, UR_ERROR_INVALID, _("There is no verb “%s”.\n%s"), name, help);
  else
    g_set_error_literal (error, UR_ERROR, UR_ERROR_INVALID, help);

  return *error == NULL;
}
