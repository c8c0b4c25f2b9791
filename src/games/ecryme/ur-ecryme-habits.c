/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting up a fighter's next roll: as their last one was, or in answer to someone else's. */

#include "ur-ecryme.h"
#include "ur-own-page.h"

static void
copy_picks (UrRecord *habit, UrRecord *draft)
{
  g_object_set (draft, "skill", ur_record_get_int (habit, "skill"), "kept",
                ur_record_get_text (habit, "specialization"), NULL);
}

static void
take_up (UrRecord *draft, UrRecord *actor, int skill)
{
  ur_record_set_int (draft, "skill", skill);
  ur_ecryme_take_up_weapon (draft, actor, skill);
}

/* The one whom they fought last, if they can go on, and otherwise the first who is seen to attack them. */
static UrRecord *
find_foe (UrRecord *actor)
{
  UrRecord *habit = ur_record_get_child (actor, "habit");
  UrRecord *last = habit != NULL ? ur_record_get_target (habit) : NULL;

  if (last != NULL && !ur_ecryme_is_out (ur_sight_get_original (last)))
    return last;

  UR_FOREACH_OF (UrRecord, attacker, ur_ecryme_list_attackers (actor))
    if (!ur_record_get_int (attacker, "hidden"))
      return attacker;

  return NULL;
}

/* Steel answers steel, and any other skill itself. */
static void
set_up_fight (UrRecord *draft, UrRecord *actor, UrRecord *foe)
{
  UrRecord *habit = ur_record_get_child (actor, "habit");
  int theirs = foe != NULL && ur_ecryme_get_victim (foe) == actor
                   ? ur_record_get_int (ur_record_get_child (foe, "attitude"), "skill")
                   : UR_NO_CHOICE;

  ur_record_set_int (draft, "mode", UR_ECRYME_CONFRONT);
  ur_record_set_target (draft, foe);

  if (habit != NULL
      && (ur_record_get_int (habit, "fighting")
          || ur_ecryme_harms (ur_record_get_int (habit, "skill")) == ur_ecryme_harms (theirs)))
    copy_picks (habit, draft);
  else
    take_up (draft, actor,
             ur_ecryme_harms (theirs) == UR_ECRYME_PHYSICAL ? ur_ecryme_pick_fighting_skill (actor) : theirs);

  /* The foe may be of their own side. */
  ur_record_set_int (draft, "aim", foe != NULL ? UR_AIM_FOE : UR_AIM_NOBODY);
}

/* After a roll for a confrontation. Someone who was surprised keeps the target that they had. */
void
ur_ecryme_remember (UrRecord *character, UrRecord *draft, const UrEcrymePlan *plan)
{
  g_autofree char *specialization = plan->specialization != NULL
                                        ? ur_record_make_handle (plan->specialization)
                                        : g_strdup ("");
  UrRecord *foe = ur_ecryme_get_victim (character) != NULL ? ur_ecryme_get_victim (character)
                                                           : find_foe (character);
  UrRecord *habit = ur_record_renew (character, "habit");

  g_object_set (habit, "fighting", TRUE, "skill", plan->skill, "specialization", specialization, "weapon",
                ur_record_get_text (draft, "weapon"), NULL);
  ur_record_set_target (habit, foe);
  copy_picks (habit, draft);

  /* Surprise lasts one round. */
  if (foe != NULL)
    set_up_fight (draft, character, foe);
}

void
ur_ecryme_recall (UrRecord *draft, UrRecord *actor)
{
  UrRecord *habit = ur_record_get_child (actor, "habit");
  UrRecord *weapon = ur_record_get_int (actor, "npc") ? ur_pick (actor, "weapons", 1) : NULL;
  UrRecord *foe = find_foe (actor);

  if (habit != NULL)
    ur_record_set_text (draft, "weapon", ur_record_get_text (habit, "weapon"));
  else
    ur_shortcut_pick (draft, "weapon", weapon);

  if (!ur_ecryme_is_out (actor) && (foe != NULL || (habit != NULL && ur_record_get_int (habit, "fighting"))))
    set_up_fight (draft, actor, foe);
  else if (ur_record_get_int (actor, "arms") != UR_NO_CHOICE)
    ur_record_set_int (draft, "skill", ur_ecryme_pick_fighting_skill (actor));
}

static void
take_dice (UrMove *move)
{
  if (move->subject != move->actor)
    ur_draft_reset (move->draft, move->subject);
}

/* A fight or a treatment starts from the likeliest skill. */
static void
pick_mode (UrMove *move)
{
  UrRecord *habit = ur_record_get_child (move->subject, "habit");
  UrEcrymeMode mode = ur_record_get_int (move->arguments, "mode");
  UrEcrymePlan plan;

  take_dice (move);
  ur_record_set_int (move->draft, "mode", mode);
  plan = ur_ecryme_plan (move->draft, move->subject);

  if (mode == UR_ECRYME_TREAT && ur_ecryme_harms (plan.skill) == UR_ECRYME_PHYSICAL
      && ur_ecryme_skill (move->subject, UR_ECRYME_TRAUMATOLOGY) > 0)
    g_object_set (move->draft, "skill", UR_ECRYME_TRAUMATOLOGY, "specialization", "", NULL);
  else if (plan.confronts && plan.skill == UR_NO_CHOICE && habit != NULL)
    copy_picks (habit, move->draft);
  else if (plan.confronts && plan.skill == UR_NO_CHOICE)
    take_up (move->draft, move->subject, ur_ecryme_pick_fighting_skill (move->subject));
  else if (plan.confronts && *ur_record_get_text (move->draft, "weapon") == '\0')
    ur_ecryme_take_up_weapon (move->draft, move->subject, plan.skill);
}

/* The weapon follows the skill, and a specialization of another one is dropped. */
static void
pick_skill (UrMove *move)
{
  int skill = ur_record_get_int (move->arguments, "skill");

  take_dice (move);
  if (ur_record_get_int (move->draft, "skill") != skill)
    take_up (move->draft, move->subject, skill);
  if (ur_ecryme_plan (move->draft, move->subject).skill != skill)
    ur_record_set_text (move->draft, "specialization", "");
}

static void
answer (UrMove *move)
{
  take_dice (move);
  set_up_fight (move->draft, move->subject, find_foe (move->subject));
  if (ur_record_get_int (move->arguments, "surprised"))
    ur_record_set_int (move->draft, "mode", UR_ECRYME_SURPRISED);
}

/* Whoever has a test that waits for @character, or NULL. */
static UrRecord *
find_challenger (UrRecord *character, gboolean even_hidden)
{
  UR_FOREACH_OF (UrRecord, rival, ur_cast_of (ur_record_get_root (character)))
    if (ur_ecryme_get_challenged (rival) == character
        && (even_hidden || !ur_record_get_int (rival, "hidden")))
      return rival;

  return NULL;
}

/* Against the test of a @rival, it starts from the same skill and difficulty. */
static void
set_up_opposition (UrRecord *draft, UrRecord *rival)
{
  UrRecord *test = rival != NULL ? ur_record_get_child (rival, "test") : NULL;

  ur_record_set_int (draft, "mode", UR_ECRYME_OPPOSED);
  if (test == NULL)
    return;

  g_object_set (draft, "skill", ur_record_get_int (test, "skill"), "aim", UR_AIM_FOE, NULL);
  ur_record_set_int (draft, "difficulty", ur_record_get_int (test, "difficulty"));
  ur_record_set_target (draft, rival);
}

static void
oppose (UrMove *move)
{
  take_dice (move);
  set_up_opposition (move->draft, find_challenger (move->subject, move->player == NULL));
}

gboolean
ur_ecryme_is_attacked (UrRecord *character)
{
  g_autoptr (GPtrArray) attackers = ur_ecryme_list_attackers (character);

  return (attackers->len > 0 && ur_ecryme_owes_answer (character))
         || find_challenger (character, FALSE) != NULL;
}

/* A fight goes on for rounds, so nothing comes back after one. */
gboolean
ur_ecryme_set_up_answer (UrRecord *draft, UrRecord *character)
{
  UrRecord *rival = find_challenger (ur_sight_get_original (character), FALSE);

  if (rival != NULL || !ur_ecryme_plan (draft, character).confronts)
    ur_draft_reset (draft, character);
  if (rival != NULL)
    set_up_opposition (draft, rival);
  else if (ur_aim_get_target (draft, character) == NULL)
    ur_record_set_target (draft, find_foe (character));

  return rival != NULL;
}

/* clang-format off */
const UrAction ur_ecryme_action_pick_mode = { "ecryme.pick-mode", N_("Doing"), UR_WHO_OWNER, "character",
  UR_ARGUMENTS (UR_CHOICE ("mode", NULL, ur_ecryme_modes, .always = TRUE)), .run = pick_mode, .sets_up = TRUE };
const UrAction ur_ecryme_action_pick_skill = { "ecryme.pick-skill", N_("Skill"), UR_WHO_OWNER, "character",
  UR_ARGUMENTS (UR_CHOICE ("skill", NULL, ur_ecryme_skills, .always = TRUE)), .run = pick_skill, .sets_up = TRUE };
const UrAction ur_ecryme_action_oppose = { "ecryme.oppose", N_("Resist"), UR_WHO_OWNER, "character", .run = oppose, .sets_up = TRUE };
const UrAction ur_ecryme_action_answer = { "ecryme.answer", N_("Fight Back"), UR_WHO_OWNER, "character",
  UR_ARGUMENTS (UR_FLAG ("surprised", NULL)), .run = answer, .sets_up = TRUE };
/* clang-format on */
