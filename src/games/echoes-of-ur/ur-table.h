/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"
#include "ur-document.h"
#include "ur-roll.h"

G_BEGIN_DECLS

/* What happens at the table. Each function is one transaction, and writes to the journal. */

/* The facts that say whom an entry is about, as they were at the time. */
#define UR_WHO(character)                                                                              \
  "who", ur_record_get_text (character, "name"), "id", ur_record_get_text (character, "id"), "secret", \
      ur_record_get_int (character, "hidden") ? "true" : "", "npc",                                    \
      ur_record_get_int (character, "npc") ? "true" : ""

#define UR_TRUTH(flag) ((flag) ? "true" : "false")

UrCharacter *ur_table_seat (UrCampaign *campaign, UrCharacter *character, GError **error);
void ur_table_unseat (UrCharacter *character);
void ur_table_set_absent (UrCharacter *character, gboolean absent);

void ur_table_roll (UrCharacter *character, const UrPool *pool, UrDice *dice, UrRoll *roll);
void ur_table_land_roll (UrCharacter *character, const UrRoll *roll, const char *reasons);
void ur_table_set_echo (UrCharacter *character, int echo);
void ur_table_set_xp (UrCharacter *character, int xp);
gboolean ur_table_level_up (UrCharacter *character, UrStat stat, GError **error);

void ur_table_injure (UrCharacter *character, UrTrackKind track, UrTier tier);
void ur_table_heal (UrInjury *injury);
void ur_table_toggle_box (UrCharacter *character, UrTrackKind track, int box);

G_END_DECLS
