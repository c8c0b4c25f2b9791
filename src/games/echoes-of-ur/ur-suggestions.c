/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In each round of a Cascade every player may offer one detail, and the Guide chooses. */

#include "ur-echoes-table.h"

#define MAX_LENGTH 300

/* Returns NULL before the event has been told, and after the last round. */
UrRound *
ur_cascade_get_open_round (UrCascade *cascade)
{
  return ur_pick (cascade, "rounds", ur_cascade_count_told (cascade));
}

/* Whether a round is open, and any player is at a device. */
gboolean
ur_cascade_awaits_suggestions (UrCascade *cascade)
{
  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (cascade)))
    if (ur_seat_is_remote (character))
      return ur_cascade_get_open_round (cascade) != NULL;

  return FALSE;
}

static void
check_suggest (UrMove *move)
{
  const char *text = ur_record_get_text (move->arguments, "text");

  if (ur_cascade_get_open_round (move->subject) == NULL)
    ur_move_refuse (move, _("No round is open"));
  else if (ur_text_is_blank (text))
    ur_move_refuse (move, _("Type a few words first"));
  else if (g_utf8_strlen (text, -1) > MAX_LENGTH)
    ur_move_refuse (move, _("A suggestion holds %d characters"), MAX_LENGTH);
}

/* It replaces the one that they made before. The Guide's is that of whoever has the dice. */
static void
suggest (UrMove *move)
{
  const char *id = ur_record_get_text (move->actor, "id");
  UrSuggestion *suggestion = ur_record_look_up (move->subject, "suggestions", "by", id);

  ur_move_name (move, _("%s: %s"), ur_game_get_title (move->actor), _(ur_action_suggest.label));
  g_object_set (suggestion != NULL ? suggestion : ur_record_add (move->subject, "suggestions"), "by", id,
                "text", ur_record_get_text (move->arguments, "text"), NULL);
  ur_record_set_text (move->draft, "idea", "");
}

static void
check_pick (UrMove *move)
{
  if (ur_cascade_get_open_round (ur_record_get_parent (move->subject)) == NULL)
    ur_move_refuse (move, _("No round is open"));
}

/* It goes after whatever the Guide has typed, to be edited and sent. */
static void
pick (UrMove *move)
{
  UrRound *round = ur_cascade_get_open_round (ur_record_get_parent (move->subject));
  g_autoptr (GString) text = g_string_new (ur_record_get_text (round, "unsent"));

  ur_text_join (text, " ", ur_record_get_text (move->subject, "text"));
  ur_record_set_text (round, "unsent", text->str);
}

/* clang-format off */
const UrAction ur_action_suggest         = { "ur.suggest", N_("Suggest"), UR_WHO_ANYONE, "cascade", .check = check_suggest, .run = suggest,
                                             UR_ARGUMENTS (UR_TEXT ("text", NULL, .always = TRUE)) };
const UrAction ur_action_pick_suggestion = { "ur.pick-suggestion", N_("Use"), .subject = "suggestion", .check = check_pick, .run = pick };
/* clang-format on */

/* The display has none of this, so that the room reads only what the Guide has chosen. */
void
ur_add_suggestions (UrPanel *panel, UrBoard *board, UrCascade *cascade)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *control;

  if (ur_cascade_get_open_round (cascade) == NULL || ur_board_get_viewer (board) == UR_VIEWER_DISPLAY)
    return;

  UR_FOREACH (UrSuggestion, suggestion, ur_record_get_list (cascade, "suggestions"))
    {
      UrCharacter *by = ur_campaign_find_by_id (ur_board_get_view (board),
                                                ur_record_get_text (suggestion, "by"));
      const char *name = by != NULL ? ur_game_get_title (by) : _("Unnamed");

      ur_panel_break (panel);
      ur_control_name (ur_panel_add_button (panel, &ur_action_pick_suggestion, suggestion),
                       _("Use the suggestion of %s"), name)
          ->leads_to = "c";
      ur_panel_add_label (panel, UR_TONE_DIM, "%s", name);
      ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", ur_record_get_text (suggestion, "text"));
    }

  if (ur_board_is_guides (board))
    return;

  ur_panel_break (panel);
  control = ur_panel_add_field (panel, draft, "idea");
  control->prose = control->submits = TRUE;
  ur_panel_break (panel);
  ur_control_make_primary (ur_control_with_text (ur_panel_add_button (panel, &ur_action_suggest, cascade),
                                                 "text", ur_record_get_text (draft, "idea")),
                           NULL);
}
