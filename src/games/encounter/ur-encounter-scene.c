/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracker, the Environment's turn, and what ends with a scene or an Arc. */

#include "ur-encounter.h"

/* It stops at the last box. */
void
ur_encounter_set_tracker (UrMove *move, int marked)
{
  UrRecord *scene = ur_scene_for (move->root);

  ur_record_set_int (scene, "marked", MIN (marked, ur_encounter_count_boxes (scene, UR_ENCOUNTER_RED)));
  ur_move_log (move, NULL, "tracker", "marked", UR_DIGITS (ur_record_get_int (scene, "marked")), "zone",
               ur_encounter_zones[ur_encounter_scene_zone (scene)].id, NULL);
}

/* The value counts from the first box of the zone. */
static int
count_marked (UrMove *move, UrRecord *scene)
{
  UrEncounterZone zone = ur_record_get_int (move->arguments, "zone");

  return ur_encounter_count_boxes (scene, zone) - ur_record_get_int (scene, ur_encounter_zones[zone].id)
         + ur_record_get_int (move->arguments, "value");
}

static void
check_mark (UrMove *move)
{
  UrRecord *scene = ur_scene_for (move->root);

  if (count_marked (move, scene) > ur_encounter_count_boxes (scene, UR_ENCOUNTER_RED))
    ur_move_refuse (move, _("The tracker has no more boxes"));
}

static void
mark (UrMove *move)
{
  ur_encounter_set_tracker (move, count_marked (move, ur_scene_for (move->root)));
}

/* An Overcome that waits keeps waiting, since its outcome is the story's and no scene's. */
static void
recover (UrRecord *character)
{
  UrRecord *waiting = ur_encounter_get_waiting (character);

  g_object_set (character, "defence", 0, "shadowed", FALSE, "stuck", FALSE, "shift", 0, "target", "", NULL);
  ur_record_clear_list (character, "mods");
  if (waiting == NULL || ur_record_get_int (waiting, "action") != UR_ENCOUNTER_OVERCOME)
    ur_encounter_put_dice_away (character);

  UR_FOREACH (UrRecord, keeper, ur_record_get_list (character, "keepers"))
    ur_record_set_int (keeper, "used", FALSE);

  UR_FOREACH_WORD (list, "powers qualities abilities")
    UR_FOREACH (UrRecord, item, ur_record_get_list (character, list))
      {
        if (ur_record_get_int (item, "returns"))
          g_object_set (item, "lost", FALSE, "returns", FALSE, NULL);
        if (ur_record_find_field (item, "shift") != NULL)
          ur_record_set_int (item, "shift", 0);
      }
}

static void
end_scene (UrMove *move)
{
  ur_turns_stop (move->root);
  ur_record_set_int (ur_scene_for (move->root), "marked", 0);
  ur_record_set_child (ur_scene_for (move->root), "throw", NULL);
  ur_move_log (move, NULL, "scene-ended", NULL);

  UR_FOREACH_OF (UrRecord, character, ur_cast_of (move->root))
    recover (character);
}

static void
end_arc (UrMove *move)
{
  end_scene (move);
  ur_move_log (move, NULL, "arc-ended", NULL);

  UR_FOREACH_OF (UrRecord, character, ur_cast_of (move->root))
    {
      ur_record_set_int (character, "sidelined", FALSE);
      UR_FOREACH_WORD (list, "powers qualities")
        UR_FOREACH (UrRecord, item, ur_record_get_list (character, list))
          ur_record_set_int (item, "unreliable", FALSE);
    }
}

/* clang-format off */
/* The first of ur_encounter_actions. */
static const UrChoice deeds[] = {
  [UR_ENCOUNTER_OVERCOME] = { "overcome", N_("Overcome") }, [UR_ENCOUNTER_ATTACK] = { "attack", N_("Attack") },
  [UR_ENCOUNTER_BOOST] = { "boost", N_("Boost") }, [UR_ENCOUNTER_HINDER] = { "hinder", N_("Hinder") }, { NULL },
};
/* clang-format on */

/* Returns the first hero who stands after @last, which may be NULL, or NULL. */
static UrRecord *
find_next_hero (UrRecord *root, UrRecord *last)
{
  gboolean past = last == NULL;

  UR_FOREACH_OF (UrRecord, hero, ur_party_of (root))
    {
      if (past && ur_encounter_is_standing (hero))
        return hero;

      past |= hero == last;
    }

  return NULL;
}

/* A die for all heroes that is done with @last waits for the next of them. */
void
ur_encounter_sweep_on (UrRecord *throw, UrRecord *last)
{
  UrRecord *next = find_next_hero (ur_record_get_root (throw), last);

  if (!ur_record_get_int (throw, "sweeps") || last == NULL || next == NULL)
    return;

  ur_record_set_target (throw, next);
  ur_record_set_int (throw, "applied", FALSE);
}

static UrRecord *
find_victim (UrMove *move)
{
  if (ur_record_get_int (move->arguments, "action") == UR_ENCOUNTER_OVERCOME)
    return NULL;

  return ur_record_get_int (move->arguments, "all") ? find_next_hero (move->root, NULL)
                                                    : ur_move_find_character (move, "target");
}

static void
check_environment (UrMove *move)
{
  if (ur_encounter_get_waiting (ur_scene_for (move->root)) != NULL)
    ur_move_refuse (move, _("The last roll still waits. The Guide must apply it or discard it first."));

  find_victim (move);
}

/* Its die waits as an enemy's does, so that a hero can react. */
static void
roll_environment (UrMove *move)
{
  UrRecord *scene = ur_scene_for (move->root);
  UrRecord *throw = ur_record_renew (scene, "throw");
  UrEncounterAction action = ur_record_get_int (move->arguments, "action");
  int face = ur_move_roll (move, UR_SIDES (ur_record_get_int (scene, "die")));

  g_object_set (throw, "action", action, "min", face, "mid", face, "max", face, "applied",
                action == UR_ENCOUNTER_OVERCOME, "sweeps", ur_record_get_int (move->arguments, "all"), NULL);
  ur_record_set_target (throw, find_victim (move));

  ur_move_log (move, NULL, "environment", "action", deeds[action].id, "mid", UR_DIGITS (face), NULL);
}

static void
check_apply (UrMove *move)
{
  if (ur_encounter_get_waiting (ur_scene_for (move->root)) == NULL)
    ur_move_refuse (move, _("%s has no roll that waits"), _("Environment"));

  ur_encounter_check_sacrifice (move, ur_encounter_get_waiting (ur_scene_for (move->root)));
}

/* An Attack on all heroes stops at each, since each may react. */
static void
apply (UrMove *move)
{
  UrRecord *throw = ur_encounter_get_waiting (ur_scene_for (move->root));

  do
    {
      ur_encounter_apply_throw (move, throw);
      ur_encounter_sweep_on (throw, ur_record_get_target (throw));
    }
  while (!ur_record_get_int (throw, "applied") && ur_record_get_int (throw, "action") != UR_ENCOUNTER_ATTACK);
}

/* clang-format off */
const UrAction ur_encounter_mark      = { "encounter.mark", N_("Scene"), .check = check_mark, .run = mark,
                                          UR_ARGUMENTS (UR_NUMBER ("value", NULL, 0, 99, .always = TRUE), UR_CHOICE ("zone", NULL, ur_encounter_zones)) };
const UrAction ur_encounter_end_scene = { "encounter.end-scene", N_("End the Scene"), .run = end_scene };
const UrAction ur_encounter_end_arc   = { "encounter.end-arc", N_("End the Arc"), .run = end_arc };

const UrAction ur_encounter_roll_environment  = { "encounter.environment", N_("The Environment acts"), .check = check_environment, .run = roll_environment,
                                                  UR_ARGUMENTS (UR_CHOICE ("action", NULL, deeds), UR_REFERENCE ("target", NULL), UR_FLAG ("all", NULL)) };
const UrAction ur_encounter_apply_environment = { "encounter.apply-environment", N_("Apply"), .check = check_apply, .run = apply };
/* clang-format on */
