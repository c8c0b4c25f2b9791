/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The numbers on the cards. A seat stores one only as the least that it will take, so that whatever a file
 * says they rise round the table. The NPCs' come after. */

#include "ur-game-kit.h"

static int
follow (int previous, UrRecord *seat)
{
  return MAX (previous + 1, ur_record_get_int (seat, "seat"));
}

/* The seat that is @step places from @character's, or NULL. */
static UrRecord *
get_neighbour (UrRecord *character, int step)
{
  UrRecord *campaign = ur_record_get_parent (character);

  return ur_pick (campaign, "characters",
                  ur_record_index_of (campaign, "characters", "id", ur_record_get_text (character, "id")) + 1
                      + step);
}

int
ur_seat_get_number (UrRecord *character)
{
  UrRecord *root = ur_record_get_root (character);
  int number = 0;

  UR_FOREACH_OF (UrRecord, seat, ur_party_of (root))
    {
      number = follow (number, seat);
      if (seat == character)
        return number;
    }

  return number + 1 + ur_record_index_of (root, "npcs", "id", ur_record_get_text (character, "id"));
}

/* Returns NULL if no card has @number. */
UrRecord *
ur_seat_find (UrRecord *root, int number)
{
  int last = 0;

  UR_FOREACH_OF (UrRecord, seat, ur_party_of (root))
    if ((last = follow (last, seat)) == number)
      return seat;

  return ur_is_campaign (root) ? ur_pick (root, "npcs", number - last) : NULL;
}

/* So that those after @character keep their numbers when it leaves or moves. */
void
ur_seat_pin_next (UrRecord *character)
{
  UrRecord *next = !ur_record_get_int (character, "npc") ? get_neighbour (character, 1) : NULL;

  if (next != NULL)
    ur_record_set_int (next, "seat", ur_seat_get_number (next));
}

static int
get_step (UrMove *move)
{
  return ur_record_get_int (move->arguments, "later") ? 1 : -1;
}

static void
check_move (UrMove *move)
{
  ur_move_need_campaign (move);
  if (move->error == NULL
      && (ur_record_get_int (move->subject, "npc")
          || (get_step (move) > 0 ? get_neighbour (move->subject, 1) == NULL
                                  : ur_seat_get_number (move->subject) == 1)))
    ur_move_refuse (move, _("There is no seat there"));
}

/* Into an empty seat, or in exchange with whoever has it. */
static void
move_seat (UrMove *move)
{
  int from = ur_seat_get_number (move->subject);
  UrRecord *other = get_neighbour (move->subject, get_step (move));
  gboolean taken = other != NULL && ur_seat_get_number (other) == from + get_step (move);

  ur_seat_pin_next (move->subject);
  ur_record_set_int (move->subject, "seat", from + get_step (move));

  if (taken)
    {
      ur_record_set_int (other, "seat", from);
      ur_record_move_earlier (get_step (move) > 0 ? other : move->subject, "characters", 1);
    }
}

const UrAction ur_action_move_seat = { "party.move",           N_("Change Seats"),
                                       .subject = "character", .check = check_move,
                                       .run = move_seat,       UR_ARGUMENTS (UR_FLAG ("later", NULL)) };

void
ur_seat_describe (UrPanel *panel, UrRecord *character)
{
  for (int later = FALSE; later <= TRUE; later++)
    ur_control_with (ur_panel_add_action (panel, &ur_action_move_seat, character, _("Move to Seat %d"),
                                          ur_seat_get_number (character) + (later ? 1 : -1)),
                     "later", later);
}

/* Moves a seated @character to the former ones, for whom there is room. */
void
ur_seat_vacate (UrRecord *character)
{
  UrRecord *former = ur_record_add_copy (ur_record_get_parent (character), "former", character);

  UR_FOREACH_FIELD (field, former)
    if (field->local && field->play && ur_field_holds_int (field))
      ur_record_set_int (former, field->name, field->initial);

  ur_seat_pin_next (character);
  ur_turns_leave (character);
  ur_record_remove (character);
}

/* The same, with an entry. */
void
ur_seat_retire (UrRecord *character)
{
  ur_log (character, "retired", "dead", ur_is_dead (character) ? "true" : "", NULL);
  ur_seat_vacate (character);
}

static void
check_retire (UrMove *move)
{
  if (!ur_is_in (move->subject, "characters"))
    ur_move_refuse (move, _("There is no seat there"));
  ur_move_need_room (move, move->root, "former");
}

static void
retire (UrMove *move)
{
  ur_seat_retire (move->subject);
}

static void
check_rejoin (UrMove *move)
{
  if (!ur_is_in (move->subject, "former"))
    ur_move_refuse (move, _("That is not one of the former characters"));
  else if (ur_campaign_find_by_id (move->root, ur_record_get_text (move->subject, "id")) != NULL)
    ur_move_refuse (move, _("%s is already at this table"), ur_game_get_title (move->subject));
  ur_move_need_room (move, move->root, "characters");
}

static void
rejoin (UrMove *move)
{
  move->made = ur_table_seat (move->root, move->subject, &move->error);
  ur_record_remove (move->subject);
}

/* clang-format off */
const UrAction ur_action_retire = { "party.retire", N_("Retire"), .subject = "character", .check = check_retire, .run = retire };
const UrAction ur_action_rejoin = { "party.rejoin", N_("Return to the Table"), .subject = UR_ANY_RECORD, .check = check_rejoin, .run = rejoin };
/* clang-format on */

/* Takes the ids of those whose players are at a device of their own, or NULL. That is no part of the file. */
void
ur_seats_set_remote (UrRecord *campaign, GStrv ids)
{
  g_object_set_data_full (G_OBJECT (campaign), "ur-remote", ids, (GDestroyNotify) g_strfreev);
}

gboolean
ur_seat_is_remote (UrRecord *character)
{
  const char *const *ids = g_object_get_data (G_OBJECT (ur_record_get_root (character)), "ur-remote");

  return ids != NULL && g_strv_contains (ids, ur_record_get_text (character, "id"));
}
