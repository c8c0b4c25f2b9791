/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"
#include "ur-document.h"
#include "ur-roll.h"

G_BEGIN_DECLS

/* What happens at the table. Each function is one transaction, and writes to the journal. */

gboolean ur_table_summon (UrCampaign *campaign,
                          const char *phrase,
                          int dice,
                          int boxes,
                          gboolean hidden,
                          GError **error);

void ur_table_roll (UrCharacter *character, const UrPool *pool, UrDice *dice, UrRoll *roll);
void ur_table_land_roll (UrCharacter *character, const UrRoll *roll, const char *reasons);
void ur_table_set_echo (UrCharacter *character, int echo);
void ur_table_set_xp (UrCharacter *character, int xp);
gboolean ur_table_level_up (UrCharacter *character, UrStat stat, GError **error);

void ur_table_injure (UrCharacter *character, UrTrackKind track, UrTier tier);
void ur_table_heal (UrInjury *injury);
void ur_table_toggle_box (UrCharacter *character, UrTrackKind track, int box);

G_END_DECLS
