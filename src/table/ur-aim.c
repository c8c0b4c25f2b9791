/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-game-kit.h"

/* The order in which targets are offered. */
typedef enum
{
  RANK_LIKELY,
  RANK_HIDDEN,
  RANK_DYING,
  RANK_WRONG_SIDE,
  RANK_FALLEN,
} Rank;

const UrChoice ur_aims[] = {
  [UR_AIM_NOBODY] = { "nobody", N_("No Target") },
  [UR_AIM_FOE] = { "foe", N_("Which Foe?") },
  [UR_AIM_ALLY] = { "ally", N_("Which Ally?") },
  { NULL },
};

static UrAim
get_aim (UrRecord *draft, UrRecord *actor)
{
  const UrPlay *play = ur_game_for_record (actor)->play;

  return play->aim != NULL ? play->aim (draft, actor) : UR_AIM_NOBODY;
}

static UrAim
get_side (UrRecord *actor, UrRecord *other)
{
  return ur_record_get_int (actor, "npc") == ur_record_get_int (other, "npc") ? UR_AIM_ALLY : UR_AIM_FOE;
}

static UrRecord *
get_picked (UrRecord *draft, UrRecord *actor)
{
  UrRecord *picked = ur_campaign_find_by_id (ur_record_get_root (actor),
                                             ur_record_get_text (draft, "target"));

  return picked != NULL && picked != actor && !ur_record_get_int (picked, "absent") ? picked : NULL;
}

static void
check_aim (UrMove *move)
{
  if (move->subject == move->actor)
    ur_move_refuse (move, _("%s has the dice; the target is someone else"),
                    ur_game_get_title (move->subject));
  if (ur_record_get_int (move->subject, "absent"))
    ur_move_refuse (move, _("%s is absent."), ur_game_get_title (move->subject));
}

static void
aim (UrMove *move)
{
  ur_record_set_target (move->draft, move->subject);
  ur_board_turn_to (move->board, move->subject);
  if (move->subject != NULL)
    ur_record_set_int (move->draft, "aim", get_aim (move->draft, move->actor));
}

const UrAction ur_action_aim = { "target.pick",      N_("Target"), UR_WHO_ANYONE,  "character",
                                 .check = check_aim, .run = aim,    .sets_up = TRUE };

const UrAction ur_action_aim_at_nobody = { "target.drop", N_("No Target"), UR_WHO_ANYONE, .run = aim,
                                           .sets_up = TRUE };

/* Someone of the wrong side counts only if they were picked for just such a roll. Returns NULL for nobody. */
UrRecord *
ur_aim_get_target (UrRecord *draft, UrRecord *actor)
{
  UrRecord *picked = get_picked (draft, actor);
  UrAim wanted = get_aim (draft, actor);

  if (picked == NULL || wanted == UR_AIM_NOBODY)
    return NULL;

  return wanted == get_side (actor, picked) || (int) wanted == ur_record_get_int (draft, "aim") ? picked
                                                                                                : NULL;
}

/* For a roll that makes no sense without one. Refuses if it returns NULL. */
UrRecord *
ur_aim_need_target (UrMove *move)
{
  UrRecord *target = ur_aim_get_target (move->draft, move->actor);
  gboolean ally = get_aim (move->draft, move->actor) == UR_AIM_ALLY;

  if (target == NULL && move->player != NULL)
    ur_move_refuse (move, ally ? _("Pick an ally first") : _("Pick a foe first"));
  else if (target == NULL)
    /* Translators: T is the key to press, in every language */
    ur_move_refuse (move, ally ? _("Pick an ally first, with T") : _("Pick a foe first, with T"));

  return target;
}

/* After a roll only a foe stays the target, and only as a foe. */
void
ur_aim_spend (UrRecord *draft, UrRecord *actor)
{
  UrRecord *picked = actor != NULL ? get_picked (draft, actor) : NULL;

  if (picked == NULL || get_side (actor, picked) != UR_AIM_FOE
      || ur_record_get_int (draft, "aim") == UR_AIM_ALLY)
    ur_record_set_target (draft, NULL);

  ur_record_set_int (draft, "aim", UR_AIM_NOBODY);
}

static Rank
get_rank (UrBoard *board, UrRecord *actor, UrRecord *other, UrAim wanted)
{
  if (ur_board_is_out (board, other))
    return RANK_FALLEN;
  if (get_side (actor, other) != wanted)
    return RANK_WRONG_SIDE;
  if (wanted == UR_AIM_FOE && ur_board_get_play (board)->get_harm (ur_sight_get_original (other)) >= 1)
    return RANK_DYING;

  return ur_record_get_int (other, "hidden") ? RANK_HIDDEN : RANK_LIKELY;
}

/* Adds the menu of targets, if the roll wants one. The key T goes down the list. */
void
ur_aim_describe (UrPanel *panel, UrBoard *board, UrRecord *actor)
{
  g_autoptr (GPtrArray) cast = ur_board_list_cast (board);
  UrAim wanted = get_aim (ur_board_get_draft (board), actor);
  UrRecord *target = ur_aim_get_target (ur_board_get_draft (board), actor);
  gboolean next = !g_ptr_array_find (cast, target, NULL);
  UrControl *option;
  UrControl *menu;

  if (wanted == UR_AIM_NOBODY || cast->len < 2)
    return;

  menu = target != NULL ? ur_panel_add_menu (panel, _("Target: %s"), ur_game_get_title (target))
                        : ur_panel_add_menu (panel, "%s", ur_choices_get_label (ur_aims, wanted));

  menu->tone = target != NULL ? UR_TONE_PLAIN : UR_TONE_CAUTION;

  for (Rank rank = RANK_LIKELY; rank <= RANK_FALLEN; rank++)
    {
      UR_FOREACH (UrRecord, other, cast)
        {
          if (other == actor || ur_record_get_int (other, "absent")
              || rank != get_rank (board, actor, other, wanted))
            continue;

          option = ur_panel_add_action (menu->inner, &ur_action_aim, other, "%s", ur_game_get_title (other));
          ur_control_make_option (option, other == target)->key = next ? "t" : NULL;
          next = other == target;
        }

      ur_panel_break (menu->inner);
    }

  option = ur_panel_add_action (menu->inner, &ur_action_aim_at_nobody, NULL, _("No Target"));
  ur_control_make_option (option, target == NULL)->key = next ? "t" : NULL;
  ur_panel_add_pager (menu->inner, board);
}
