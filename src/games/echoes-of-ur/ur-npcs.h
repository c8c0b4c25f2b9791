/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"

G_BEGIN_DECLS

/* An NPC is a character that no budget applies to. A minion is one with only dice and boxes. */

gboolean ur_npcs_summon (UrCampaign *campaign,
                         const char *phrase,
                         int dice,
                         int boxes,
                         gboolean hidden,
                         GError **error);
UrCharacter *ur_npcs_create (UrCampaign *campaign, gboolean hidden);
void ur_npcs_reveal_all (UrCampaign *campaign);
void ur_npcs_remove_fallen (UrCampaign *campaign);
void ur_npc_set_hidden (UrCharacter *npc, gboolean hidden);
void ur_npc_keep_in_roster (UrCharacter *npc);

G_END_DECLS
