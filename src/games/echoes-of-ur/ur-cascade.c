/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-table.h"

/* Hardening *takes* half, rounded down, so 5 becomes 3. */
static int
harden (int echo)
{
  return echo - echo / 2;
}

static gboolean
is_within_reach (UrCharacter *character)
{
  return !ur_record_get_int (character, "absent") && !ur_record_get_int (character, "dead");
}

static char *
tell_story (UrCascade *self)
{
  GString *story = g_string_new (NULL);

  for (int step = 0; step <= ur_cascade_overage (self); step++)
    ur_text_join (story, "\n", ur_cascade_get_text (self, step));

  return g_string_free (story, FALSE);
}

/* What was typed and never sent stays the Guide's alone. */
static void
keep_unsent (UrCascade *self, UrRecord *root)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int step = 0; step <= ur_cascade_overage (self); step++)
    ur_text_join (text, "\n", ur_record_get_text (ur_cascade_get_step (self, step), "unsent"));

  if (!ur_text_is_blank (text->str))
    ur_log (root, "unsent", "text", text->str, UR_IS_CAMPAIGN (root) ? "secret" : NULL, "true", NULL);
}

static void
leave_fallout (UrCascade *self, UrCharacter *owner)
{
  UrRecord *root = ur_record_get_root (owner);
  UrChange *change;

  /* A lone character has no world to change; the journal keeps the words. */
  if (!UR_IS_CAMPAIGN (root) || ur_text_is_blank (ur_record_get_text (self, "fallout"))
      || !ur_record_has_room (root, "fallout"))
    return;

  change = ur_record_add (root, "fallout");
  ur_record_set_text (change, "owner", ur_record_get_text (owner, "id"));
  ur_record_set_text (change, "who", ur_record_get_text (owner, "name"));
  ur_record_set_int (change, "domain", ur_record_get_int (self, "domain"));
  ur_record_set_int (change, "severity", ur_record_get_int (self, "severity"));
  ur_record_set_text (change, "text", ur_record_get_text (self, "fallout"));
}

/* The ids of those whom it hardens, but who have too little echo to lose any. */
static char *
list_unshaken (UrCharacter *owner)
{
  GString *ids = g_string_new (NULL);

  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (owner)))
    if (character != owner && is_within_reach (character) && ur_record_get_int (character, "echo") < 2)
      ur_text_join (ids, " ", ur_record_get_text (character, "id"));

  return g_string_free (ids, FALSE);
}

static void
release_echo (UrCharacter *owner)
{
  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (owner)))
    {
      int before = ur_record_get_int (character, "echo");
      int after = ur_cascade_echo_after (owner, character);

      ur_record_set_int (character, "echo", after);

      if (character != owner && after != before)
        ur_log (character, "hardened", "from", UR_DIGITS (before), "to", UR_DIGITS (after), NULL);
    }
}

/* Echo above the threshold, and no Cascade open for it yet. Equal is not above, and NPCs never Cascade. */
gboolean
ur_cascade_pending (UrCharacter *character, UrRuleset *rules)
{
  return !ur_record_get_int (character, "npc")
         && ur_record_get_int (character, "echo") > ur_threshold (character, rules)
         && ur_record_get_child (character, "cascade") == NULL;
}

int
ur_cascade_overage (UrCascade *self)
{
  return (int) ur_record_get_list (self, "rounds")->len;
}

/* By the book, XP stops at what the next level needs, and the rest is lost. */
UrReward
ur_reward_for (UrCharacter *owner, int total, int level)
{
  int missing = ur_xp_needed (ur_level (owner)) - ur_record_get_int (owner, "xp");
  int earned = total * level;

  return (UrReward){ earned,
                     ur_record_get_int (ur_rules_for (owner), "keep-overflow") ? earned
                                                                               : CLAMP (missing, 0, earned),
                     earned >= missing };
}

UrReward
ur_cascade_reward (UrCascade *self)
{
  return ur_reward_for (ur_record_get_parent (self), ur_record_get_int (self, "total"),
                        ur_record_get_int (self, "level"));
}

/* The echo that @character has once the Cascade of @owner resolves. */
int
ur_cascade_echo_after (UrCharacter *owner, UrCharacter *character)
{
  int echo = ur_record_get_int (character, "echo");

  if (character == owner)
    return 0;

  return is_within_reach (character) ? harden (echo) : echo;
}

/* A Cascade empties its owner and halves the others, whatever they turn out to have had. */
int
ur_cascade_recount (const UrShift *shift)
{
  if (ur_shift_is (shift, " cascade "))
    return 0;
  if (ur_shift_is (shift, " hardened "))
    return harden (shift->instead);

  if (ur_entry_is (shift->entry, "cascade"))
    UR_FOREACH_WORD (id, ur_entry_get_text (shift->entry, "unshaken"))
      if (g_str_equal (id, ur_record_get_text (shift->character, "id")))
        return harden (shift->instead);

  return ur_shift_repeat (shift);
}

static void
check_open (UrMove *move)
{
  UrRuleset *rules = ur_rules_for (move->root);

  if (ur_record_get_child (move->subject, "cascade") == NULL && !ur_cascade_pending (move->subject, rules))
    ur_move_refuse (move, _("%s has no Cascade pending: echo is %d and the threshold is %d"),
                    ur_game_get_title (move->subject), ur_record_get_int (move->subject, "echo"),
                    ur_threshold (move->subject, rules));
}

/* Notes its numbers, which stay as they are whatever happens to the echo. One that is open already is only
 * turned to. */
static void
open_cascade (UrMove *move)
{
  UrCharacter *owner = move->subject;
  int total = ur_record_get_int (owner, "echo");
  int overage = total - ur_threshold (owner, ur_rules_for (owner));
  UrCascade *self;

  ur_record_set_text (move->draft, "cascade", ur_record_get_text (owner, "id"));
  ur_stage_give (move->root, ur_record_get_child (owner, "cascade"));
  if (ur_record_get_child (owner, "cascade") != NULL)
    return;

  ur_move_name (move, _("Open the Cascade of %s"), ur_game_get_title (owner));
  self = ur_record_add (owner, "cascade");
  g_object_set (self, "total", total, "level", ur_level (owner), "severity", MIN (total, UR_MAX_SEVERITY),
                NULL);
  for (int round = 0; round < overage; round++)
    ur_record_add (self, "rounds");

  ur_log (owner, "cascade-opened", "total", UR_DIGITS (total), "overage", UR_DIGITS (overage), NULL);
}

/* Closes a Cascade that was opened too soon. If the echo is still there, it is pending again. */
static void
put_back (UrMove *move)
{
  ur_move_name (move, _("Put Back the Cascade of %s"), ur_game_get_title (move->character));
  ur_log (move->character, "cascade-put-back", NULL);
  ur_record_remove (move->subject);
}

static void
resolve (UrMove *move)
{
  UrCascade *self = move->subject;
  UrCharacter *owner = move->character;
  gboolean survived = ur_record_get_int (move->arguments, "survived");
  UrReward reward = survived ? ur_cascade_reward (self) : (UrReward){ 0 };
  g_autofree char *story = tell_story (self);
  g_autofree char *unshaken = list_unshaken (owner);

  ur_move_name (move, _("Resolve the Cascade of %s"), ur_game_get_title (owner));
  keep_unsent (self, move->root);

  /* clang-format off */
  ur_log (owner, "cascade",
          "domain", ur_record_get_choice_id (self, "domain"),
          "severity", UR_DIGITS (ur_record_get_int (self, "severity")),
          "total", UR_DIGITS (ur_record_get_int (self, "total")),
          "overage", UR_DIGITS (ur_cascade_overage (self)),
          "survived", UR_TRUTH (survived),
          "xp-earned", UR_DIGITS (reward.earned),
          "xp-kept", UR_DIGITS (reward.kept),
          "unshaken", unshaken,
          "story", story,
          "fallout", ur_record_get_text (self, "fallout"),
          NULL);
  /* clang-format on */

  ur_aftermath_begin (self, survived);
  ur_record_add_to (owner, "xp", reward.kept);
  release_echo (owner);
  leave_fallout (self, owner);
  ur_record_remove (self);
}

/* clang-format off */
const UrAction ur_action_open_cascade = { "ur.open-cascade", N_("Open"), .subject = "character", .check = check_open, .run = open_cascade };
const UrAction ur_action_put_back     = { "ur.put-back",     N_("Put Back"), .subject = "cascade", .run = put_back };
const UrAction ur_action_resolve      = { "ur.resolve",      N_("Resolve: Survived"), .subject = "cascade", .run = resolve,
                                          UR_ARGUMENTS (UR_FLAG ("survived", NULL, .initial = TRUE)) };
/* clang-format on */
