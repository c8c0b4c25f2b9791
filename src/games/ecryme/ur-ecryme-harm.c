/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Taking impacts, and the after-effects and spleens that they leave. */

#include "ur-ecryme.h"

#define IMPACT_ARGUMENT UR_CHOICE ("impact", NULL, ur_ecryme_impacts, .always = TRUE)

/* It waits for its name. Treating the @cause, which may be %UR_NO_CHOICE, takes it away again. */
static void
leave_after_effect (UrRecord *character, int cause)
{
  if (ur_record_has_room (character, "after-effects"))
    g_object_set (ur_record_add (character, "after-effects"), "value", -1, "fresh", TRUE, "cause", cause,
                  NULL);
}

void
ur_ecryme_take_impact (UrMove *move,
                       UrRecord *character,
                       UrEcrymeGroup kind,
                       UrEcrymeRank rank,
                       gboolean by_blow)
{
  UrEcrymeRank dealt = rank;
  UrEcrymeTallies tallies;

  ur_ecryme_read_tallies (character, tallies);
  rank = ur_ecryme_tally (tallies, kind, rank);
  for (int impact = 0; impact < UR_ECRYME_N_IMPACTS; impact++)
    ur_record_set_int (character, ur_ecryme_impacts[impact].id, tallies[impact]);

  if (rank >= UR_ECRYME_MAJOR)
    ur_record_set_int (character, rank == UR_ECRYME_OUT ? "out" : "beaten", TRUE);

  if (rank == UR_ECRYME_MAJOR && !ur_record_get_int (character, "npc"))
    {
      leave_after_effect (character, UR_ECRYME_IMPACT (kind, rank));
      if (ur_record_has_room (character, "spleens"))
        ur_record_set_int (ur_record_add (character, "spleens"), "fresh", TRUE);
    }

  ur_move_log (move, character, "impact", "category", ur_ecryme_groups[kind].id, "rank",
               ur_ecryme_ranks[rank].id, "by-blow", by_blow ? "true" : "", "overflows",
               rank != dealt ? "true" : "", NULL);
}

static void
harm (UrMove *move)
{
  int impact = ur_record_get_int (move->arguments, "impact");
  UrEcrymeRank rank = UR_ECRYME_RANK_OF (impact);

  if (UR_ECRYME_KIND_OF (impact) == UR_ECRYME_PHYSICAL && ur_record_get_int (move->subject, "armored")
      && !ur_record_get_int (move->arguments, "ignore-armor"))
    rank = ur_ecryme_soften (rank);

  ur_ecryme_take_impact (move, move->subject, UR_ECRYME_KIND_OF (impact), rank, FALSE);
  ur_record_set_int (move->draft, "past-armor", FALSE);
}

static void
check_mark (UrMove *move)
{
  int room = ur_ecryme_rank_rules[UR_ECRYME_RANK_OF (ur_record_get_int (move->arguments, "impact"))].room;

  if (ur_record_get_int (move->arguments, "value") > room)
    ur_move_refuse (move, _("That tally has room for %d"), room);
}

static void
mark (UrMove *move)
{
  int impact = ur_record_get_int (move->arguments, "impact");
  int value = ur_record_get_int (move->arguments, "value");

  while (ur_ecryme_count_impacts (move->subject, impact) < value)
    ur_ecryme_take_impact (move, move->subject, UR_ECRYME_KIND_OF (impact), UR_ECRYME_RANK_OF (impact),
                           FALSE);
  while (ur_ecryme_count_impacts (move->subject, impact) > value)
    ur_ecryme_rub_out (move, move->subject, impact);
}

static void
check_after_effect (UrMove *move)
{
  ur_move_need_room (move, move->subject, "after-effects");
}

static void
add_after_effect (UrMove *move)
{
  leave_after_effect (move->subject, UR_NO_CHOICE);
}

static void
check_name (UrMove *move)
{
  if (ur_record_find_field (move->subject, "fresh") == NULL || !ur_record_get_int (move->subject, "fresh")
      || !ur_is_in_cast (move->character))
    ur_move_refuse (move, _("That is not waiting for a name"));
  else if (ur_text_is_blank (ur_record_get_text (move->subject, "name")))
    ur_move_refuse (move, _("Type a few words first"));
}

static void
name_scar (UrMove *move)
{
  ur_record_set_int (move->subject, "fresh", FALSE);
  ur_move_log (move, move->character,
               g_str_equal (ur_record_get_place (move->subject)->name, "spleens") ? "new-spleen"
                                                                                  : "after-effect",
               "what", ur_game_get_title (move->subject), NULL);
}

/* clang-format off */
const UrAction ur_ecryme_action_harm = { "ecryme.harm", N_("Impact"), UR_WHO_GUIDE, "character",
  UR_ARGUMENTS (IMPACT_ARGUMENT, UR_FLAG ("ignore-armor", NULL)), .run = harm };
const UrAction ur_ecryme_action_mark = { "ecryme.mark", N_("Impacts"), UR_WHO_GUIDE, "character",
  UR_ARGUMENTS (IMPACT_ARGUMENT, UR_NUMBER ("value", NULL, 0, 4, .always = TRUE)), .check = check_mark, .run = mark };
const UrAction ur_ecryme_action_add_after_effect = { "ecryme.add-after-effect", N_("Add an After-Effect"), UR_WHO_GUIDE, "character",
  .check = check_after_effect, .run = add_after_effect };
const UrAction ur_ecryme_action_name_scar = { "ecryme.name-scar", N_("Keep This Name"), UR_WHO_OWNER, UR_ANY_RECORD,
  .check = check_name, .run = name_scar };
/* clang-format on */
