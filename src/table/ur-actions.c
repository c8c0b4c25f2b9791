/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions on the table itself and on its party, and the list of all that a game has. */

#include "ur-game-kit.h"

#define CHARACTER_FILE UR_CHILD ("file", NULL, ur_record_get_type, .optional = TRUE, .always = TRUE)

static void
check_undo (UrMove *move)
{
  if (ur_document_get_undo_label (ur_record_get_document (move->root)) == NULL)
    ur_move_refuse (move, _("There is nothing to undo"));
}

static void
undo (UrMove *move)
{
  ur_document_undo (ur_record_get_document (move->root));
}

static void
check_redo (UrMove *move)
{
  if (ur_document_get_redo_label (ur_record_get_document (move->root)) == NULL)
    ur_move_refuse (move, _("There is nothing to redo"));
}

static void
redo (UrMove *move)
{
  ur_document_redo (ur_record_get_document (move->root));
}

static void
give_dice (UrMove *move)
{
  if (move->subject != move->actor)
    ur_draft_reset (move->draft, move->character);
}

static void
reset_draft (UrMove *move)
{
  ur_record_refresh (move->draft);
}

static void
check_file (UrMove *move)
{
  UrRecord *file = ur_record_get_child (move->arguments, "file");

  if (file == NULL || G_OBJECT_TYPE (file) != ur_game_for_record (move->root)->character_type ())
    ur_move_refuse (move, _("Give a character of this game"));
}

/* On its own, as a file is, so that it plays by its own rules. */
static UrRecord *
copy_file (UrMove *move)
{
  return ur_record_copy (ur_record_get_child (move->arguments, "file"));
}

static void
check_seat (UrMove *move)
{
  ur_move_need_campaign (move);
  check_file (move);
}

static void
seat (UrMove *move)
{
  UrRecord *file = ur_record_get_child (move->arguments, "file");

  ur_move_name (move, _("Seat %s"), ur_game_get_title (file));
  move->made = ur_table_seat (move->root, file, &move->error);
}

static void
build (UrMove *move)
{
  const UrGame *game = ur_game_for_record (move->root);
  g_autoptr (UrRecord) blank = g_object_new (game->character_type (), NULL);

  if (game->prepare != NULL)
    game->prepare (blank, ur_rules_for (move->root));

  move->made = ur_table_seat (move->root, blank, &move->error);
}

static void
import (UrMove *move)
{
  g_autoptr (UrRecord) file = copy_file (move);

  ur_move_name (move, _("Import %s"), ur_game_get_title (file));

  /* No file turns a player's character into an NPC, or brings one out of hiding. */
  ur_record_set_int (file, "npc", ur_record_get_int (move->subject, "npc"));
  ur_record_set_int (file, "hidden", ur_record_get_int (move->subject, "hidden"));
  ur_import_merge (move->subject, file, ur_record_get_int (move->arguments, "with-play"),
                   ur_record_get_text (move->arguments, "leave"));
}

static void
check_catch_up (UrMove *move)
{
  if (move->subject != move->root)
    ur_move_refuse (move, _("This copy is the one in play"));
  check_file (move);
}

/* Makes a player's own copy what it is at the table. */
static void
catch_up (UrMove *move)
{
  g_autoptr (UrRecord) file = copy_file (move);

  ur_move_name (move, "%s", _(ur_action_catch_up.label));
  ur_import_catch_up (move->subject, file);
}

static void
check_seated (UrMove *move)
{
  ur_move_need_campaign (move);
  if (ur_record_get_int (move->subject, "npc"))
    ur_move_refuse (move, _("%s is an NPC"), ur_game_get_title (move->subject));
}

static void
attend (UrMove *move)
{
  gboolean absent = !ur_record_get_int (move->arguments, "present");

  ur_move_name (move, absent ? _("Mark %s Absent") : _("Mark %s Present"),
                ur_game_get_title (move->subject));
  if (ur_record_get_int (move->subject, "absent") != absent)
    ur_log (move->subject, absent ? "absent" : "present", NULL);
  ur_record_set_int (move->subject, "absent", absent);
}

static void
unseat (UrMove *move)
{
  ur_move_name (move, _("Remove %s"), ur_game_get_title (move->subject));
  ur_table_unseat (move->subject);
}

static void
check_start_evening (UrMove *move)
{
  if (ur_is_campaign (move->root) && ur_record_get_int (move->root, "under-way"))
    ur_move_refuse (move, _("An evening is under way"));
}

/* A lone character has no evenings to count, but gets back what each one brings. */
static void
start_evening (UrMove *move)
{
  const UrGame *game = ur_game_for_record (move->root);

  if (ur_is_campaign (move->root))
    {
      int number = ur_record_get_int (move->root, "number") + 1;

      ur_move_name (move, _("Start Evening %d"), number);
      ur_record_set_int (move->root, "number", number);
      ur_record_set_int (move->root, "under-way", TRUE);
      ur_record_set_int (move->draft, "previously", number > 1);
      ur_log (move->root, "evening", "number", UR_DIGITS (number), NULL);
    }

  UR_FOREACH_OF (UrRecord, character, ur_party_of (move->root))
    {
      if (character != move->root && !ur_record_get_int (character, "absent"))
        ur_log (character, "attends", "to",
                game->charted != NULL ? UR_DIGITS (ur_record_get_int (character, game->charted)) : "", NULL);
      if (game->begin_evening != NULL)
        game->begin_evening (character);
    }
}

static void
check_end_evening (UrMove *move)
{
  if (!ur_is_campaign (move->root) || !ur_record_get_int (move->root, "under-way"))
    ur_move_refuse (move, _("No evening is under way"));
}

/* The dead leave their seats. Whatever else is under way stays so. */
static void
end_evening (UrMove *move)
{
  int number = ur_record_get_int (move->root, "number");

  ur_move_name (move, _("End Evening %d"), number);
  UR_FOREACH_OF (UrRecord, character, ur_party_of (move->root))
    if (ur_is_dead (character) && ur_record_has_room (move->root, "former"))
      ur_seat_retire (character);

  ur_showing_take_down (move->root);
  ur_record_set_int (move->root, "under-way", FALSE);
  ur_log (move->root, "evening-ended", "number", UR_DIGITS (number), NULL);
}

/* clang-format off */
const UrAction ur_action_undo          = { "undo",          N_("Undo"), .check = check_undo, .run = undo, .bare = TRUE };
const UrAction ur_action_redo          = { "redo",          N_("Redo"), .check = check_redo, .run = redo, .bare = TRUE };
const UrAction ur_action_give_dice     = { "dice.give",     N_("Hand Over the Dice"), .subject = "character", .run = give_dice, .sets_up = TRUE };
const UrAction ur_action_reset_draft   = { "draft.reset",   N_("Start Over"), UR_WHO_ANYONE, .run = reset_draft, .sets_up = TRUE };
const UrAction ur_action_seat          = { "party.seat",    N_("Seat"), UR_ARGUMENTS (CHARACTER_FILE), .check = check_seat, .run = seat };
const UrAction ur_action_build         = { "party.build",   N_("Build One Here"), .check = ur_move_need_campaign, .run = build };
const UrAction ur_action_import        = { "party.import",  N_("Import"), .subject = "character", .check = check_seat, .run = import,
                                           UR_ARGUMENTS (CHARACTER_FILE, UR_FLAG ("with-play", NULL), UR_TEXT ("leave", NULL)) };
const UrAction ur_action_attend        = { "party.attend",  N_("Here"), .subject = "character", .check = check_seated, .run = attend,
                                           UR_ARGUMENTS (UR_FLAG ("present", NULL, .always = TRUE)) };
const UrAction ur_action_unseat        = { "party.remove",  N_("Remove from the Table"), .subject = "character", .check = check_seated, .run = unseat };
const UrAction ur_action_start_evening = { "evening.start", N_("New Evening"), .check = check_start_evening, .run = start_evening };
const UrAction ur_action_end_evening   = { "evening.end",   N_("End the Evening"), .check = check_end_evening, .run = end_evening };
const UrAction ur_action_catch_up      = { "character.catch-up", N_("Update from the Campaign"), .subject = "character",
                                           UR_ARGUMENTS (CHARACTER_FILE), .check = check_catch_up, .run = catch_up };
/* clang-format on */

/* Returns each #UrAction that a table of this game takes. */
GPtrArray *
ur_game_list_actions (const UrGame *self)
{
  static const UrAction *const shared[] = {
    &ur_action_set,
    &ur_action_list_add,
    &ur_action_list_remove,
    &ur_action_undo,
    &ur_action_redo,
    &ur_action_give_dice,
    &ur_action_reset_draft,
    &ur_action_aim,
    &ur_action_aim_at_nobody,
    &ur_action_seat,
    &ur_action_build,
    &ur_action_import,
    &ur_action_catch_up,
    &ur_action_attend,
    &ur_action_unseat,
    &ur_action_start_evening,
    &ur_action_end_evening,
    &ur_action_add_note,
    &ur_action_add_npcs,
    &ur_action_build_npc,
    &ur_action_hide_npc,
    &ur_action_reveal_npc,
    &ur_action_reveal_all,
    &ur_action_keep_npc,
    &ur_action_remove_npc,
    &ur_action_move_seat,
    &ur_action_remark,
    &ur_action_retire,
    &ur_action_rejoin,
    &ur_action_prepare_scene,
    &ur_action_start_scene,
    &ur_action_end_prepared,
    &ur_action_move_scene,
    &ur_action_add_handout,
    &ur_action_show,
    &ur_action_show_aloud,
    &ur_action_show_previously,
    &ur_action_take_down,
    &ur_action_add_person,
    &ur_action_give_item,
    &ur_action_stash_item,
    &ur_action_give_loot,
    &ur_action_strike,
    &ur_action_annotate,
  };
  GPtrArray *actions = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    g_ptr_array_add (actions, (gpointer) shared[i]);
  for (const UrAction *const *own = self->play->actions; *own != NULL; own++)
    g_ptr_array_add (actions, (gpointer) *own);

  return actions;
}
