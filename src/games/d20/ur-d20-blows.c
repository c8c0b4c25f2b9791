/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hit, from its damage dice until it is dealt. */

#include "ur-d20.h"

/* A hit on nobody is only a number, which holds nothing up. */
gboolean
ur_d20_owes_damage (UrRecord *character)
{
  UrRecord *blow = ur_record_get_child (character, "blow");

  return blow != NULL && ur_record_get_target (blow) != NULL;
}

static void
check_damage (UrMove *move)
{
  UrRecord *blow = ur_record_get_child (move->subject, "blow");

  if (blow == NULL || ur_record_get_int (blow, "rolled"))
    ur_move_refuse (move, _("There is no damage to roll"));
}

static void
roll_damage (UrMove *move)
{
  UrRecord *blow = ur_record_get_child (move->subject, "blow");
  int amount = ur_record_get_int (blow, "bonus");

  for (int i = 0; i < ur_record_get_int (blow, "dice"); i++)
    amount += ur_move_roll (move, UR_SIDES (ur_record_get_int (blow, "die")));

  ur_d20_close_rolls (move->subject);
  ur_record_set_int (blow, "rolled", TRUE);
  ur_record_set_int (blow, "amount", amount);
  ur_move_log (move, move->subject, "damage", "amount", UR_DIGITS (MAX (amount, 0)), "bonus",
               UR_DIGITS (ur_record_get_int (blow, "bonus")), "other",
               ur_public_title (ur_record_get_target (blow)), NULL);
}

static int
get_armor (UrRecord *blow)
{
  UrRecord *target = ur_record_get_target (blow);

  return target != NULL ? ur_d20_armor (target, ur_record_get_text (blow, "type")) : 0;
}

static void
check_deal (UrMove *move)
{
  UrRecord *blow = ur_d20_get_rolled_blow (move->subject);

  if (blow == NULL)
    ur_move_refuse (move, _("No damage is waiting to be dealt"));
  else if (ur_record_get_target (blow) != NULL)
    ur_move_keep_for_guide (move);
}

static void
deal (UrMove *move)
{
  UrRecord *blow = ur_d20_get_rolled_blow (move->subject);
  UrRecord *target = ur_record_get_target (blow);

  if (target != NULL)
    ur_d20_wound (move, target, ur_record_get_int (blow, "amount"), get_armor (blow), FALSE);

  /* Or the next Enter would strike someone who is down. */
  if (target != NULL && ur_d20_hit_points (target) == 0
      && target == ur_aim_get_target (move->draft, move->actor))
    ur_record_set_target (move->draft, NULL);

  ur_record_remove (blow);
}

/* clang-format off */
const UrAction ur_d20_action_roll_damage = { "d20.roll-damage", N_("Damage"), UR_WHO_OWNER, "character", .check = check_damage, .run = roll_damage };
const UrAction ur_d20_action_deal        = { "d20.deal",        N_("Damage"), UR_WHO_OWNER, "character", .check = check_deal, .run = deal };
/* clang-format on */

static UrControl *
add_damage_roll (UrPanel *panel, UrRecord *blow)
{
  g_autofree char *dice = ur_d20_format_damage (ur_record_get_int (blow, "dice"),
                                                ur_record_get_int (blow, "die"),
                                                ur_record_get_int (blow, "bonus"));

  /* Translators: %s is dice, as in "2d6 +2" */
  return ur_panel_add_action (panel, &ur_d20_action_roll_damage, ur_record_get_parent (blow),
                              _("Roll %s for Damage"), dice);
}

/* Only the Guide's view has the armour of anyone else. */
static UrControl *
add_deal (UrPanel *panel, UrRecord *blow)
{
  int damage = MAX (0, ur_record_get_int (blow, "amount") - get_armor (blow));
  UrControl *deal = ur_panel_add_action (panel, &ur_d20_action_deal, ur_record_get_parent (blow),
                                         ngettext ("Deal %d Damage", "Deal %d Damage", damage), damage);

  if (get_armor (blow) > 0)
    ur_panel_add_label (panel, UR_TONE_NEUTRAL, _("Armour stops %d"), get_armor (blow));

  return deal;
}

/* Whether the viewer has nothing more to do with @blow. */
gboolean
ur_d20_blow_awaits_guide (UrRecord *blow, UrBoard *board)
{
  return ur_record_get_int (blow, "rolled") && ur_record_get_target (blow) != NULL
         && !ur_board_is_guides (board);
}

/* Adds the next step of @blow, and returns its button. */
UrControl *
ur_d20_add_blow (UrPanel *panel, UrBoard *board, UrRecord *blow)
{
  UrControl *step = ur_record_get_int (blow, "rolled") ? add_deal (panel, blow)
                                                       : add_damage_roll (panel, blow);

  step->tone = UR_TONE_TAG;
  if (!ur_d20_blow_awaits_guide (blow, board))
    ur_panel_add_action (panel, &ur_action_list_remove, blow, _("Discard"));

  return step;
}
