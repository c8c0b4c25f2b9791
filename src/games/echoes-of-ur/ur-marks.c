/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a pencil does on a card: echo, XP, levels and boxes. */

#include "ur-echoes-table.h"

static UrInjury *
find_injury_in_box (UrCharacter *character, UrTrackKind track, int box)
{
  UR_FOREACH (UrInjury, injury, ur_record_get_list (character, "injuries"))
    {
      if (ur_record_get_int (injury, "track") != (int) track)
        continue;

      box -= ur_injury_boxes (injury);
      if (box < 0)
        return injury;
    }

  return NULL;
}

/* Puts the echo of a roll that has been thrown, and its price, on the character's gauge. */
void
ur_mark_roll (UrCharacter *character, const UrRoll *roll, const char *reasons)
{
  int threshold = ur_threshold (character, ur_rules_for (character));
  g_autofree char *faces = ur_roll_list_faces (roll, " ");

  ur_record_add_to (character, "echo", roll->echo + roll->echo_price);

  /* clang-format off */
  ur_log (character, "roll",
          "dice", faces,
          "automatic", UR_DIGITS (roll->automatic),
          "difficulty", UR_DIGITS (roll->difficulty),
          "successes", UR_DIGITS (roll->successes),
          "failures", UR_DIGITS (roll->failures),
          "success", UR_TRUTH (roll->success),
          "chaos", UR_TRUTH (roll->chaos),
          "echo", UR_DIGITS (roll->echo),
          "price", roll->echo_price > 0 ? UR_DIGITS (roll->echo_price) : "",
          "outright", roll->forced != UR_FORCED_NOT ? "true" : "",
          "against", roll->reaction,
          "reasons", reasons,
          "to", UR_DIGITS (ur_record_get_int (character, "echo")),
          "threshold", ur_record_get_int (character, "npc") ? "" : UR_DIGITS (threshold),
          "other", roll->other != NULL ? roll->other : "",
          "reacts", roll->reacts ? "true" : "",
          "against-chaos", roll->reaction_chaos ? "true" : "",
          NULL);
  /* clang-format on */
}

void
ur_mark_healed (UrInjury *injury)
{
  UrCharacter *character = ur_record_get_parent (injury);

  ur_log (character, "healed", "track", ur_record_get_choice_id (injury, "track"), "tier",
          ur_record_get_choice_id (injury, "tier"), NULL);
  ur_record_remove (injury);
  ur_record_set_child (character, "soak", NULL);
}

/* The arguments are the whole pool, so this takes no quality, token or turn into account. */
static void
throw_pool (UrMove *move)
{
  const char *faces = g_steal_pointer (&move->dice);
  g_autoptr (UrDice) real = faces != NULL ? ur_dice_new_typed (faces, UR_DIE_SIDES, &move->error) : NULL;
  UrPool pool = { ur_record_get_int (move->arguments, "pool"),
                  ur_record_get_int (move->arguments, "auto-success"),
                  ur_record_get_int (move->arguments, "auto-fail"),
                  ur_record_get_int (move->arguments, "difficulty") };
  UrRoll roll;

  ur_move_name (move, _("Roll for %s"), ur_game_get_title (move->subject));
  ur_roll_throw (&roll, &pool, real != NULL ? real : move->chance);
  ur_mark_roll (move->subject, &roll, "");
  ur_stage_make_way (move);
  move->spent = TRUE;
}

/* Sets "echo" or "xp", whose entries have the same name and shape. */
static void
set_by_hand (UrMove *move, const char *field)
{
  int before = ur_record_get_int (move->subject, field);
  int value = ur_record_get_int (move->arguments, "value");

  ur_record_set_int (move->subject, field, value);
  if (value != before)
    ur_log (move->subject, field, "from", UR_DIGITS (before), "to", UR_DIGITS (value), NULL);
}

static void
set_echo (UrMove *move)
{
  ur_move_name (move, _("Change Echo of %s"), ur_game_get_title (move->subject));
  set_by_hand (move, "echo");
}

static void
set_xp (UrMove *move)
{
  ur_move_name (move, _("Change XP of %s"), ur_game_get_title (move->subject));
  set_by_hand (move, "xp");
}

static void
check_level_up (UrMove *move)
{
  UrCharacter *character = move->subject;
  UrStat stat = ur_record_get_int (move->arguments, "stat");

  if (!ur_level_earned (character))
    ur_move_refuse (move, _("%s has %d XP and the next level needs %d"), ur_game_get_title (character),
                    ur_record_get_int (character, "xp"), ur_xp_needed (ur_level (character)));
  if (!ur_stats_all_capped (character) && ur_stat (character, stat) >= UR_STAT_CAP)
    ur_move_refuse (move, _("%s cannot go past %d; choose another stat"),
                    ur_choices_get_label (ur_stats, stat), UR_STAT_CAP);
  if (!ur_record_has_room (character, "advances"))
    ur_move_refuse (move, _("Echoes cannot count past level %d"), UR_MAX_LEVEL);
}

/* With all four stats at the cap it brings no point. */
static void
level_up (UrMove *move)
{
  UrCharacter *character = move->subject;
  int gain = ur_stats_all_capped (character) ? UR_NO_CHOICE : ur_record_get_int (move->arguments, "stat");
  int spare = ur_record_get_int (character, "xp") - ur_xp_needed (ur_level (character));

  ur_move_name (move, _("Level Up %s"), ur_game_get_title (character));
  ur_record_set_int (character, "xp",
                     ur_record_get_int (ur_rules_for (character), "keep-overflow") ? spare : 0);
  ur_record_set_int (ur_record_add (character, "advances"), "stat", gain);
  if (ur_pick (character, "intents", 1) != NULL)
    ur_record_remove (ur_pick (character, "intents", 1));
  ur_log (character, "level-up", "level", UR_DIGITS (ur_level (character)), "stat",
          ur_choices_get_id (ur_stats, gain), NULL);
}

/* With fewer boxes than are filled, the injury in the first of the others heals. With more, the track fills
 * up to there: with one injury of that size, or with several if no injury is that large. */
static void
mark (UrMove *move)
{
  UrCharacter *character = move->subject;
  UrTrackKind track = ur_record_get_int (move->arguments, "track");
  int wanted = ur_record_get_int (move->arguments, "value");
  int left = wanted - ur_boxes_filled (character, track);

  ur_move_name (move, left < 0 ? _("Heal %s") : _("Injure %s"), ur_game_get_title (character));
  if (left < 0)
    ur_mark_healed (find_injury_in_box (character, track, wanted));

  for (; left > 0 && ur_record_has_room (character, "injuries"); left -= ur_tier_boxes[UR_TIER_SERIOUS])
    {
      UrTier tier = ur_tier_for_boxes (left);

      ur_record_set_child (character, "soak", NULL);
      g_object_set (ur_record_add (character, "injuries"), "track", track, "tier", tier, NULL);
      ur_log (character, "injury", "track", ur_tracks[track].id, "tier", ur_tiers[tier].id, "incapacitated",
              ur_incapacitated (character, ur_rules_for (character)) ? "true" : "", NULL);
    }
}

static void
check_heal_all (UrMove *move)
{
  if (ur_record_get_list (move->subject, "injuries")->len == 0)
    ur_move_refuse (move, _("%s has no injuries"), ur_game_get_title (move->subject));
}

static void
heal_all (UrMove *move)
{
  ur_move_name (move, _("Heal %s"), ur_game_get_title (move->subject));
  UR_FOREACH_OF (UrInjury, injury, ur_record_borrow_list (move->subject, "injuries"))
    ur_mark_healed (injury);
}

/* Only ever the Guide's act, in both directions. */
static void
set_dead (UrMove *move)
{
  gboolean dead = ur_record_get_int (move->arguments, "dead");

  ur_move_name (move, dead ? _("Death of %s") : _("Return of %s"), ur_game_get_title (move->subject));
  if (ur_record_get_int (move->subject, "dead") != dead)
    ur_log (move->subject, dead ? "died" : "returned", NULL);
  ur_record_set_int (move->subject, "dead", dead);
}

/* clang-format off */
const UrAction ur_action_throw     = { "ur.throw",     N_("Roll"), UR_WHO_GUIDE, "character", .run = throw_pool,
                                       UR_ARGUMENTS (UR_NUMBER ("pool", NULL, 1, UR_MAX_DICE, .initial = 1), UR_NUMBER ("difficulty", NULL, 1, UR_MAX_DIFFICULTY, .initial = 1),
                                                     UR_NUMBER ("auto-success", NULL, 0, UR_MAX_AUTOMATIC), UR_NUMBER ("auto-fail", NULL, 0, UR_MAX_AUTOMATIC)) };
const UrAction ur_action_set_echo  = { "ur.set-echo",  N_("Set Echo"), UR_WHO_GUIDE, "character", .run = set_echo,
                                       UR_ARGUMENTS (UR_NUMBER ("value", NULL, 0, UR_MAX_ECHO, .always = TRUE)) };
const UrAction ur_action_set_xp    = { "ur.set-xp",    N_("Set XP"), UR_WHO_GUIDE, "character", .run = set_xp,
                                       UR_ARGUMENTS (UR_NUMBER ("value", NULL, 0, UR_MAX_XP, .always = TRUE)) };
const UrAction ur_action_level_up  = { "ur.level-up",  N_("Level up"), UR_WHO_OWNER, "character", .check = check_level_up, .run = level_up, .answers = TRUE,
                                       UR_ARGUMENTS (UR_CHOICE ("stat", NULL, ur_stats, .always = TRUE)) };
const UrAction ur_action_mark      = { "ur.mark",      N_("Injuries"), UR_WHO_GUIDE, "character", .run = mark,
                                       UR_ARGUMENTS (UR_CHOICE ("track", NULL, ur_tracks), UR_NUMBER ("value", NULL, 0, 9999, .always = TRUE)) };
const UrAction ur_action_heal_all  = { "ur.heal-all",  N_("Heal All"), UR_WHO_GUIDE, "character", .check = check_heal_all, .run = heal_all };
const UrAction ur_action_set_dead  = { "ur.set-dead",  N_("Dead"), UR_WHO_GUIDE, "character", .run = set_dead,
                                       UR_ARGUMENTS (UR_FLAG ("dead", NULL, .initial = TRUE)) };
/* clang-format on */
