/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"
#include "ur-plan.h"

G_BEGIN_DECLS

/* The book's eight actions. Antagonize is here twice, for the Guide's two choices of penalty. */
typedef enum
{
  UR_DEED_ATTACK,
  UR_DEED_MOVE,
  UR_DEED_ABILITY,
  UR_DEED_INTERACT,
  UR_DEED_ITEM,
  UR_DEED_ANTAGONIZE, /* plus a UrTaunt */
  UR_DEED_AID = UR_DEED_ANTAGONIZE + UR_TAUNT_FAILURE + 1,
  UR_DEED_DELAY,
} UrDeed;

extern const UrChoice ur_deeds[];

/* One side of a bout. */
typedef struct
{
  UrCharacter *character;
  const UrPlan *plan;
  UrDice *dice;
} UrSide;

gboolean ur_deed_is_rolled (UrDeed deed);
gboolean ur_deed_needs_target (UrDeed deed);
gboolean ur_bout_play (UrDeed deed, const UrSide *action, const UrSide *reaction);

void ur_group_make_ready (UrMember *member, const UrPlan *plan, UrDice *real_dice);
void ur_group_roll (UrCampaign *campaign, UrDice *dice);

G_END_DECLS
