/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-board.h"

G_BEGIN_DECLS

/* The actions of every game. Turns have theirs in ur-turns.h. */

/* Editing, in ur-edit.c */
extern const UrAction ur_action_set;
extern const UrAction ur_action_list_add;
extern const UrAction ur_action_list_remove;

/* The table and its party, in ur-actions.c */
extern const UrAction ur_action_undo;
extern const UrAction ur_action_redo;
extern const UrAction ur_action_give_dice;
extern const UrAction ur_action_reset_draft;
extern const UrAction ur_action_seat;
extern const UrAction ur_action_build;
extern const UrAction ur_action_import;
extern const UrAction ur_action_catch_up;
extern const UrAction ur_action_attend;
extern const UrAction ur_action_unseat;
extern const UrAction ur_action_start_evening;
extern const UrAction ur_action_end_evening;

/* Results, in ur-results.c */
extern const UrAction ur_action_remark;

/* The numbers on the cards, and those who have left them, in ur-seats.c */
extern const UrAction ur_action_move_seat;
extern const UrAction ur_action_retire;
extern const UrAction ur_action_rejoin;

void ur_seat_vacate (UrRecord *character);
void ur_seat_retire (UrRecord *character);
int ur_seat_get_number (UrRecord *character);
UrRecord *ur_seat_find (UrRecord *root, int number);
void ur_seats_set_remote (UrRecord *campaign, GStrv ids);
gboolean ur_seat_is_remote (UrRecord *character);
void ur_seat_pin_next (UrRecord *character);
void ur_seat_describe (UrPanel *panel, UrRecord *character);

/* NPCs, in ur-npcs.c */
extern const UrAction ur_action_add_npcs;
extern const UrAction ur_action_build_npc;
extern const UrAction ur_action_hide_npc;
extern const UrAction ur_action_reveal_npc;
extern const UrAction ur_action_reveal_all;
extern const UrAction ur_action_keep_npc;
extern const UrAction ur_action_remove_npc;

UrRecord *ur_npcs_bring_in (UrMove *move, const char *phrase, gboolean hidden);
UrRecord *ur_roster_find (UrRecord *campaign, const char *phrase);
void ur_npc_reveal (UrRecord *npc);
char *ur_npc_drop_number (const char *name);
void ur_roster_describe (UrPanel *panel, UrRecord *npc);

GPtrArray *ur_game_list_actions (const UrGame *self);

/* Targets. A draft keeps one, which counts only for a roll that wants someone of their side. */

extern const UrAction ur_action_aim;
extern const UrAction ur_action_aim_at_nobody;

UrRecord *ur_aim_get_target (UrRecord *draft, UrRecord *actor);
UrRecord *ur_aim_need_target (UrMove *move);
void ur_aim_spend (UrRecord *draft, UrRecord *actor);
void ur_aim_describe (UrPanel *panel, UrBoard *board, UrRecord *actor);

G_END_DECLS
