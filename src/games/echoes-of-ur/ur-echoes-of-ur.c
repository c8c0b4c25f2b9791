/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-of-ur.h"

#include "ur-campaign.h"
#include "ur-check.h"
#include "ur-homebrew.h"
#include "ur-pack.h"
#include "ur-public.h"
#include "ur-scene.h"
#include "ur-sheet.h"
#include "ur-stats.h"
#include "ur-story.h"
#include "ur-text.h"
#include "ur-wording.h"

#include <glib/gi18n.h>

static void
check (UrRecord *root, GPtrArray *problems)
{
  g_autoptr (GPtrArray) party = ur_party_of (root);

  ur_homebrew_check (ur_ruleset_for (root), problems);
  if (UR_IS_CHARACTER (root))
    {
      ur_check (UR_CHARACTER (root), ur_ruleset_for (root), problems);
      return;
    }

  UR_FOREACH (UrCharacter, character, party)
    {
      g_autoptr (GPtrArray) own = ur_problems_new ();

      ur_check (character, ur_ruleset_for (root), own);
      UR_FOREACH (UrProblem, problem, own)
        ur_problems_add (problems, problem->severity, problem->line, NULL, "%s: %s",
                         ur_game_get_title (character), problem->message);
    }
}

static void
summarize (UrRecord *root, UrSummary *summary)
{
  GString *caption = g_string_new (NULL);

  if (UR_IS_CHARACTER (root))
    {
      g_string_printf (caption, _("Level %d"), ur_level (UR_CHARACTER (root)));
      ur_text_join (caption, " · ", ur_record_get_text (root, "origin"));
      ur_text_join (caption, " · ", ur_record_get_text (root, "player"));
      summary->portrait = ur_record_get_bytes (root, "portrait");
      summary->gauge = ur_resonance (UR_CHARACTER (root), ur_ruleset_for (root));
    }
  else if (UR_IS_PACK (root))
    {
      guint count = ur_record_get_list (ur_ruleset_for (root), "qualities")->len;

      g_string_printf (caption, ngettext ("%u quality", "%u qualities", count), count);
      ur_text_join (caption, " · ", ur_record_get_int (root, "house-rules") ? _("House rules") : "");
    }
  else
    {
      UR_FOREACH (UrCharacter, character, ur_record_get_list (root, "characters"))
        ur_text_join (caption, ", ", ur_game_get_title (character));

      if (caption->len == 0)
        g_string_assign (caption, _("Nobody is seated"));
    }

  summary->caption = g_string_free (caption, FALSE);
}

static void
print (const UrPrint *print)
{
  g_autoptr (GPtrArray) party = ur_party_of (print->root);
  g_autoptr (UrCharacter) nobody = NULL;

  switch (print->options->kind)
    {
    case UR_PRINT_SHEETS:
      UR_FOREACH (UrCharacter, character, party)
        ur_sheet_print (print, character);
      break;
    case UR_PRINT_BLANK:
      nobody = g_object_new (UR_TYPE_CHARACTER, NULL);
      ur_sheet_print (print, nobody);
      break;
    case UR_PRINT_TRACKER:
      ur_tracker_print (print);
      break;
    case UR_PRINT_REFERENCE:
      ur_reference_print (print);
      break;
    case UR_PRINT_RECAP:
      ur_story_print (print);
      break;
    }
}

static UrRecord *
extract (UrRecord *record)
{
  UrRecord *copy = ur_record_copy (record);

  if (ur_record_get_parent (record) != NULL)
    {
      g_autoptr (UrRuleset) rules = ur_record_copy (ur_ruleset_for (record));

      ur_record_set_child (copy, "rules", rules);
      ur_homebrew_keep_what_is_used (UR_CHARACTER (copy));
      ur_record_set_int (copy, "absent", FALSE);
      ur_scene_clear_tokens (UR_CHARACTER (copy));
    }

  return copy;
}

const UrGame ur_echoes_of_ur = {
  .id = UR_ECHOES_OF_UR,
  .name = "Echoes of Ur",
  .character_type = ur_character_get_type,
  .campaign_type = ur_campaign_get_type,
  .pack_type = ur_pack_get_type,
  .check = check,
  .summarize = summarize,
  .word_entry = ur_word_entry,
  .print = print,
  .extract = extract,
  .make_public = ur_make_public,
};
