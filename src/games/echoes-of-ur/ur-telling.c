/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a Cascade has been told, and whether it has the display. None of this is a rule. */

#include "ur-echoes-table.h"

static const char *
get_text_field (int step)
{
  return step == 0 ? "event" : "text";
}

/* Returns the record that has the step's "unsent", or NULL past the last round. */
UrRecord *
ur_cascade_get_step (UrCascade *self, int step)
{
  return step == 0 ? self : ur_pick (self, "rounds", step);
}

/* What the players have been sent. */
const char *
ur_cascade_get_text (UrCascade *self, int step)
{
  return ur_record_get_text (ur_cascade_get_step (self, step), get_text_field (step));
}

/* A step may have been told aloud, with no text. An older file has only the texts. */
int
ur_cascade_count_told (UrCascade *self)
{
  int told = ur_cascade_overage (self) + 1;

  while (told > ur_record_get_int (self, "told") && *ur_cascade_get_text (self, told - 1) == '\0')
    told--;

  return told;
}

UrAftermath *
ur_aftermath_of (UrRecord *root)
{
  return UR_IS_CAMPAIGN (root) ? ur_record_get_child (root, "aftermath") : NULL;
}

/* Gives the display to @cascade, or with NULL back to the table. */
void
ur_stage_give (UrRecord *root, UrCascade *cascade)
{
  if (ur_aftermath_of (root) != NULL)
    ur_record_remove (ur_aftermath_of (root));
  if (cascade != NULL)
    ur_showing_take_down (root);

  UR_FOREACH_OF (UrCharacter, character, ur_party_of (root))
    UR_FOREACH (UrCascade, open, ur_record_get_list (character, "cascade"))
      ur_record_set_int (open, "aside", open != cascade);
}

/* For a roll of the move's subject. A player's own leaves the Guide's telling alone, and so does a secret
 * one. */
void
ur_stage_make_way (UrMove *move)
{
  if (move->player == NULL && !ur_record_get_int (move->subject, "hidden"))
    ur_stage_give (move->root, NULL);
}

/* Notes how things stand, just before @cascade changes them. */
void
ur_aftermath_begin (UrCascade *cascade, gboolean survived)
{
  UrRecord *root = ur_record_get_root (cascade);
  UrReward reward = survived ? ur_cascade_reward (cascade) : (UrReward){ 0 };
  UrAftermath *self;

  if (!UR_IS_CAMPAIGN (root))
    return;

  ur_showing_take_down (root);
  self = ur_record_renew (root, "aftermath");
  g_object_set (self, "owner", ur_record_get_text (ur_record_get_parent (cascade), "id"), "domain",
                ur_record_get_int (cascade, "domain"), "survived", survived, "earned", reward.earned, "kept",
                reward.kept, "level-earned", reward.level_earned, "fallout",
                ur_record_get_text (cascade, "fallout"), NULL);

  UR_FOREACH (UrCharacter, character, ur_record_get_list (root, "characters"))
    g_object_set (ur_record_add (self, "shaken"), "who", ur_record_get_text (character, "id"), "echo",
                  ur_record_get_int (character, "echo"), NULL);
}

void
ur_aftermath_forget (UrRecord *root, const UrEntry *struck)
{
  UrAftermath *self = ur_aftermath_of (root);

  if (self != NULL && ur_entry_is (struck, "cascade")
      && g_str_equal (ur_entry_get_text (struck, "id"), ur_record_get_text (self, "owner")))
    ur_record_remove (self);
}

/* Whether it has reached its last beat. */
gboolean
ur_aftermath_is_told (UrAftermath *self)
{
  return ur_record_get_int (self, "beat") == UR_BEAT_FALLOUT
         || (ur_record_get_int (self, "beat") == UR_BEAT_REWARD
             && ur_text_is_blank (ur_record_get_text (self, "fallout")));
}

static void
check_step (UrMove *move)
{
  if (ur_cascade_get_step (move->subject, ur_record_get_int (move->arguments, "step")) == NULL)
    ur_move_refuse (move, _("This Cascade has no such round"));
}

static void
move_text (UrRecord *step, const char *from, const char *to)
{
  if (*ur_record_get_text (step, from) != '\0')
    ur_record_set_text (step, to, ur_record_get_text (step, from));
  ur_record_set_text (step, from, "");
}

static void
tell (UrMove *move)
{
  int step = ur_record_get_int (move->arguments, "step");

  move_text (ur_cascade_get_step (move->subject, step), "unsent", get_text_field (step));
  if (step >= ur_record_get_int (move->subject, "told"))
    ur_record_clear_list (move->subject, "suggestions");
  ur_record_set_int (move->subject, "told", MAX (ur_cascade_count_told (move->subject), step + 1));
  ur_record_set_int (move->draft, "ending", !ur_cascade_awaits_suggestions (move->subject));
  ur_stage_give (move->root, move->subject);
}

/* The latest round is open again. */
static void
take_back (UrMove *move)
{
  int step = ur_record_get_int (move->arguments, "step");
  int told = ur_cascade_count_told (move->subject);

  ur_record_set_int (move->subject, "told", told == step + 1 ? step : told);
  move_text (ur_cascade_get_step (move->subject, step), get_text_field (step), "unsent");
}

static void
stage (UrMove *move)
{
  gboolean whole = ur_record_get_int (move->arguments, "whole");

  ur_move_name (move, whole ? _("Bring the Cascade Back") : _("Shrink to a Banner"));
  ur_stage_give (move->root, whole ? move->subject : NULL);
}

static void
dismiss (UrMove *move)
{
  ur_record_remove (move->subject);
}

static void
next_beat (UrMove *move)
{
  if (ur_aftermath_is_told (move->subject))
    dismiss (move);
  else
    ur_record_set_int (move->subject, "beat",
                       ur_record_get_int (move->subject, "beat") == UR_BEAT_SHOCKWAVE ? UR_BEAT_REWARD
                                                                                      : UR_BEAT_FALLOUT);
}

/* clang-format off */
#define STEP UR_ARGUMENTS (UR_NUMBER ("step", NULL, 0, UR_MAX_ECHO, .always = TRUE))

const UrAction ur_action_tell      = { "ur.tell",      N_("Send"), .subject = "cascade", STEP, .check = check_step, .run = tell };
const UrAction ur_action_take_back = { "ur.take-back", N_("Take Back"), .subject = "cascade", STEP, .check = check_step, .run = take_back };
const UrAction ur_action_stage     = { "ur.stage",     N_("Bring the Cascade Back"), .subject = "cascade", .run = stage,
                                       UR_ARGUMENTS (UR_FLAG ("whole", NULL, .initial = TRUE)) };
const UrAction ur_action_next_beat = { "ur.next-beat", N_("Next Beat"), .subject = "aftermath", .run = next_beat };
const UrAction ur_action_dismiss   = { "ur.dismiss",   N_("Back to the Table"), .subject = "aftermath", .run = dismiss };
/* clang-format on */
