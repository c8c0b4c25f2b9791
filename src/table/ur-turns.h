/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-board.h"

G_BEGIN_DECLS

/* Who is in a scene, in what order, and whose turn it is. The functions are for use inside a transaction. */

/* clang-format off */

/* The first field of a place in the order. */
#define UR_PLACE_HOLDER UR_REFERENCE ("who", N_("Character"), UR_PUBLIC, .ruled = TRUE, .unique = TRUE)

/* For a game's scene. While "round" is above 0 and "turn" is empty, the Environment acts. */
#define UR_TURN_FIELDS \
  UR_NUMBER    ("round", N_("Round"), 0, 9999, UR_PUBLIC, .ruled = TRUE, .fleeting = TRUE), \
  UR_REFERENCE ("turn",  N_("Turn"), UR_PUBLIC, .ruled = TRUE, .fleeting = TRUE), \
  UR_LIST      ("order", N_("Order"), ur_place_get_type, 2 * UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE, .fleeting = TRUE)

/* For a game's list of actions: the first if it has turns, and the second as well if it has UR_TURN_FIELDS. */
#define UR_TURN_ACTIONS &ur_action_next_turn, &ur_action_give_turn, &ur_action_join, &ur_action_leave
#define UR_ORDER_ACTIONS &ur_action_stop_turns, &ur_action_swap_places

/* clang-format on */

UR_DECLARE_RECORD (UrPlace, ur_place, PLACE)

/* All of these are optional. */
struct _UrTurnRules
{
  gboolean environment; /* it opens each round */
  void (*begin_round) (UrRecord *character);
  void (*begin_turn) (UrRecord *character);
  void (*check_end) (UrMove *move); /* refuses to move on while something is owed */

  /* For a game whose scene has "round" and "turn", but not UR_TURN_FIELDS. */
  UrRecord *(*get_scene) (UrRecord *root); /* NULL outside one */
  gboolean (*is_ordered) (UrRecord *scene);
  const char *order;                        /* its list of places */
  const char *interrupter;                  /* its reference to someone who acts out of turn */
  gboolean (*cut_in) (UrRecord *character); /* whether they do, when they are given the turn */
  void (*take_place) (UrRecord *place, UrRecord *character);
};

extern const UrAction ur_action_next_turn;
extern const UrAction ur_action_give_turn;
extern const UrAction ur_action_join;
extern const UrAction ur_action_leave;
extern const UrAction ur_action_stop_turns;
extern const UrAction ur_action_swap_places;

gboolean ur_turns_are_taken (UrRecord *record);
UrRecord *ur_turns_get_holder (UrRecord *root);
UrRecord *ur_turns_find_place (UrRecord *character);
UrRecord *ur_place_get_holder (UrRecord *place);

gboolean ur_turns_call_for (UrRecord *draft, UrRecord *character);
void ur_turns_join (UrRecord *character);
void ur_turns_leave (UrRecord *character);
const UrField *ur_turns_get_field (UrRecord *root);
UrRecord *ur_turns_look_up (UrRecord *root, const char *id, int *index);
void ur_turns_put_back (UrRecord *root, UrRecord *place, int index);
void ur_turns_next (UrRecord *root);
void ur_turns_stop (UrRecord *root);

void ur_turns_describe (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_turns_add_order (UrPanel *panel, UrBoard *board);

G_END_DECLS
