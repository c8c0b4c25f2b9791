/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"

G_BEGIN_DECLS

/* A character has two copies: the player's, which has the build, and the table's, which is in play. */

UrCharacter *ur_import_find_match (UrCampaign *campaign, UrCharacter *incoming, gboolean *by_name);
GStrv ur_import_preview (UrCharacter *seated, UrCharacter *incoming);
GStrv ur_import_merge (UrCharacter *seated, UrCharacter *incoming, gboolean with_play);

char *ur_import_list_news (UrCharacter *own, UrCharacter *from_table);
void ur_import_catch_up (UrCharacter *own, UrCharacter *from_table);

G_END_DECLS
