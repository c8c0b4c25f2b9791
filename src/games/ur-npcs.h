/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-party.h"

G_BEGIN_DECLS

/* An NPC is a character that no budget applies to. */

gboolean
ur_npcs_summon (gpointer campaign, const char *phrase, gpointer minion, gboolean hidden, GError **error);
gpointer ur_npcs_create (gpointer campaign, gboolean hidden);
void ur_npcs_reveal_all (gpointer campaign);
void ur_npc_set_hidden (gpointer npc, gboolean hidden);
void ur_npc_keep_in_roster (gpointer npc);

G_END_DECLS
