/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rolls of Scenes: an action against its reaction, and one side against the other. */

#include "ur-echoes-table.h"

/* clang-format off */
const UrChoice ur_deeds[] = {
  [UR_DEED_ATTACK]             = { "attack",             N_("Attack") },
  [UR_DEED_MOVE]               = { "move",               N_("Move") },
  [UR_DEED_ABILITY]            = { "ability",            N_("Use an ability") },
  [UR_DEED_INTERACT]           = { "interact",           N_("Interact") },
  [UR_DEED_ITEM]               = { "item",               N_("Use an item") },
  [UR_DEED_ANTAGONIZE_DIE]     = { "antagonize-die",     N_("Antagonize: −1 die") },
  [UR_DEED_ANTAGONIZE_FAILURE] = { "antagonize-failure", N_("Antagonize: −1 auto") },
  [UR_DEED_AID]                = { "aid",                N_("Aid an ally") },
  [UR_DEED_DELAY]              = { "delay",              N_("Delay") },
  { NULL },
};

const UrChoice ur_outright_results[] = {
  [UR_FORCED_NOT]  = { "no",   N_("None") },
  [UR_FORCED_PASS] = { "pass", N_("Passed outright") },
  [UR_FORCED_FAIL] = { "fail", N_("Failed outright") },
  { NULL },
};
/* clang-format on */

static gboolean
antagonizes (UrDeed deed)
{
  return deed == UR_DEED_ANTAGONIZE_DIE || deed == UR_DEED_ANTAGONIZE_FAILURE;
}

static void
land (UrCharacter *character, const UrRoll *roll, const char *label, const char *own)
{
  g_autoptr (GString) reasons = g_string_new (label);

  ur_text_join (reasons, ": ", own);
  ur_mark_roll (character, roll, reasons->str);
}

/* The ids of the qualities in @plan that change a hit, between spaces. */
static char *
list_riders (UrCharacter *character, const UrPlan *plan)
{
  g_autoptr (GPtrArray) riders = ur_riders_list (ur_rules_for (character));
  GString *ids = g_string_new (NULL);

  UR_FOREACH (UrModifier, modifier, plan->modifiers)
    if (modifier->times > 0 && g_ptr_array_remove (riders, modifier->power->definition))
      ur_text_join (ids, " ", ur_record_get_text (modifier->power->definition, "id"));

  return g_string_free (ids, FALSE);
}

/* Judges an action that has been thrown and paid for. An attack that lands waits for the Guide to say how
 * badly. */
static void
settle (UrDeed deed,
        UrCharacter *actor,
        UrRoll *roll,
        const char *reasons,
        const char *riders,
        const UrSide *reaction)
{
  UrCharacter *target = reaction->character;

  if (reaction->plan != NULL)
    {
      g_autofree char *own = ur_use_plan (target, reaction->plan);
      UrRoll answer;

      ur_roll_throw (&answer, &reaction->plan->pool, reaction->dice);
      ur_roll_compare (roll, &reaction->plan->pool, &answer);
      answer.other = ur_public_title (actor);
      answer.reacts = TRUE;
      land (target, &answer, _("Reaction"), own);
    }

  roll->other = ur_public_title (target);
  land (actor, roll, ur_choices_get_label (ur_deeds, deed), reasons);

  if (roll->success && antagonizes (deed))
    {
      ur_record_set_int (target, "antagonized",
                         deed == UR_DEED_ANTAGONIZE_DIE ? UR_TAUNT_DIE : UR_TAUNT_FAILURE);
      ur_log (actor, "antagonizes", "what", ur_public_title (target), NULL);
    }

  if (roll->success && deed == UR_DEED_ATTACK && target != NULL && ur_record_has_room (target, "hits"))
    g_object_set (ur_record_add (target, "hits"), "by", ur_record_get_text (actor, "id"), "riders", riders,
                  NULL);
}

/* @real_dice may be NULL. An outright result has no dice, and so nothing to add to a side. */
static void
keep_pool (UrRecord *kept, UrCharacter *character, const UrPlan *plan, UrDice *real_dice)
{
  g_autofree char *reasons = g_strjoinv (", ", (char **) plan->reasons->pdata + 1);
  g_autoptr (GString) faces = g_string_new (NULL);
  g_autoptr (GString) uses = g_string_new (NULL);
  gboolean rolled = plan->pool.forced == UR_FORCED_NOT;

  while (real_dice != NULL && ur_dice_count (real_dice, 0) > 0)
    g_string_append_printf (faces, "%d,", ur_dice_roll (real_dice, UR_DIE_SIDES));

  UR_FOREACH (UrModifier, modifier, plan->modifiers)
    for (int i = 0; i < modifier->times && ur_record_get_int (modifier->power->effect, "uses") > 0; i++)
      ur_text_join (uses, ",", modifier->power->key);

  ur_record_set_int (kept, "dice", rolled ? plan->pool.dice : 0);
  ur_record_set_int (kept, "automatic", rolled ? plan->pool.auto_successes - plan->pool.auto_failures : 0);
  ur_record_set_int (kept, "price", plan->pool.echo_price);
  g_object_set (kept, "faces", faces->str, "reasons", reasons, "outright", plan->pool.forced, "aid",
                ur_record_get_int (character, "aided"), "uses", uses->str, "unchecked", FALSE, NULL);
}

static void
throw_kept_pool (UrRecord *kept, UrCharacter *character, UrDice *chance, UrRoll *roll)
{
  g_autoptr (UrDice) real = ur_dice_new_typed (ur_record_get_text (kept, "faces"), UR_DIE_SIDES, NULL);
  g_auto (GStrv) uses = g_strsplit (ur_record_get_text (kept, "uses"), ",", -1);
  g_autoptr (UrAttempt) plain = ur_attempt_new ();
  g_autoptr (UrPlan) plan = ur_plan_at_table (plain, character);
  UrPool pool = { .dice = ur_record_get_int (kept, "dice"),
                  .auto_successes = ur_record_get_int (kept, "automatic"),
                  .difficulty = 1,
                  .echo_price = ur_record_get_int (kept, "price"),
                  .forced = ur_record_get_int (kept, "outright") };

  for (char **key = uses; *key != NULL; key++)
    UR_FOREACH (UrPower, power, plan->powers)
      ur_power_count_uses (power, g_str_equal (power->key, *key));
  ur_record_add_to (character, "aided", -ur_record_get_int (kept, "aid"));

  /* Older files say only that there are no dice. */
  if (pool.dice == 0 && pool.forced == UR_FORCED_NOT)
    pool.forced = UR_FORCED_PASS;

  ur_roll_throw (roll, &pool, real != NULL ? real : chance);
}

/* Real dice count as they fell. The Guide has not seen a player's, so the roll's card will say so.
 */
void
ur_note_miscount (UrCharacter *roller, int typed, const UrPool *pool)
{
  if (typed != pool->dice && pool->forced == UR_FORCED_NOT)
    ur_log (ur_record_get_root (roller), "miscount", "who", ur_record_get_text (roller, "name"), "count",
            UR_DIGITS (typed), "pool", UR_DIGITS (pool->dice), NULL);
}

static void
check_kept_pool (UrRecord *kept, UrCharacter *roller)
{
  g_autoptr (UrDice) real = ur_dice_new_typed (ur_record_get_text (kept, "faces"), UR_DIE_SIDES, NULL);

  if (real != NULL && ur_record_get_int (kept, "unchecked"))
    ur_note_miscount (roller, ur_dice_count (real, 0),
                      &(UrPool){ .dice = ur_record_get_int (kept, "dice"),
                                 .forced = ur_record_get_int (kept, "outright") });
}

static void
roll_member (UrMember *member, UrCharacter *character, UrDice *dice, UrRoll *roll)
{
  g_autofree char *faces = NULL;

  if (!ur_record_get_int (member, "ready"))
    {
      g_autoptr (UrAttempt) plain = ur_attempt_new ();
      g_autoptr (UrPlan) plan = ur_plan_at_table (plain, character);

      keep_pool (member, character, plan, NULL);
    }

  throw_kept_pool (member, character, dice, roll);
  faces = ur_roll_list_faces (roll, ", ");
  ur_record_add_to (character, "echo", roll->echo + roll->echo_price);
  ur_log (character, "group-dice", "dice", *faces != '\0' ? faces : "–", "reasons",
          ur_record_get_text (member, "reasons"), "echo", UR_DIGITS (roll->echo + roll->echo_price), "to",
          UR_DIGITS (ur_record_get_int (character, "echo")), NULL);
  check_kept_pool (member, character);
  g_object_set (member, "ready", FALSE, "dice", 0, "automatic", 0, "price", 0, "faces", "", "unchecked",
                FALSE, "reasons", "", "outright", UR_FORCED_NOT, "aid", 0, "uses", "", NULL);
}

/* It was their next action, even if nothing has been rolled. */
static void
begin_deed (UrCharacter *actor)
{
  g_object_set (actor, "delay", UR_NO_CHOICE, "antagonized", UR_NO_CHOICE, NULL);
}

gboolean
ur_deed_is_rolled (UrDeed deed)
{
  return deed != UR_DEED_AID && deed != UR_DEED_DELAY;
}

gboolean
ur_deed_needs_target (UrDeed deed)
{
  return antagonizes (deed) || deed == UR_DEED_AID;
}

/* The plan of a character in their file's light and company. */
UrPlan *
ur_plan_at_table (const UrAttempt *attempt, UrCharacter *roller)
{
  g_autoptr (GPtrArray) cast = ur_cast_of (ur_record_get_root (roller));

  return ur_plan_new (attempt, roller, ur_rules_for (roller), ur_light_for (roller), cast);
}

/* Rolls a plan that is no action of a bout, and pays for it. @against is NULL unless nameless dice oppose it.
 */
void
ur_side_roll (const UrSide *side, UrDice *against)
{
  g_autofree char *reasons = ur_use_plan (side->character, side->plan);
  UrRoll roll;

  ur_roll_throw (&roll, &side->plan->pool, side->dice);
  if (against != NULL)
    ur_roll_oppose (&roll, &side->plan->pool, against);

  ur_mark_roll (side->character, &roll, reasons);
}

/* The character of @reaction is the target, or NULL. With no plan they do not react, and the action is rolled
 * against the reaction's dice if it has any, or else against its difficulty. */
void
ur_bout_play (UrDeed deed, const UrSide *action, const UrSide *reaction)
{
  UrCharacter *actor = action->character;

  begin_deed (actor);
  if (deed == UR_DEED_AID)
    {
      ur_record_add_to (reaction->character, "aided", 1);
      ur_log (actor, "aids", "what", ur_public_title (reaction->character), NULL);
    }
  else if (deed == UR_DEED_DELAY)
    {
      ur_log (actor, "delays", "until", ur_record_get_text (actor, "until"), NULL);
      ur_record_set_int (actor, "delay", UR_DELAY_WAITING);
    }
  else
    {
      g_autofree char *reasons = ur_use_plan (actor, action->plan);
      g_autofree char *riders = list_riders (actor, action->plan);
      UrRoll roll;

      ur_roll_throw (&roll, &action->plan->pool, action->dice);
      if (reaction->plan == NULL && reaction->dice != NULL)
        ur_roll_oppose (&roll, &action->plan->pool, reaction->dice);

      settle (deed, actor, &roll, reasons, riders, reaction);
    }
}

/* Leaves an action, and its real dice if it has any, until @target reacts. */
void
ur_bout_declare (UrDeed deed, const UrSide *action, UrCharacter *target)
{
  g_autofree char *riders = list_riders (action->character, action->plan);
  UrReaction *owed = ur_record_renew (target, "reaction");

  begin_deed (action->character);
  g_object_set (owed, "by", ur_record_get_text (action->character, "id"), "deed", deed, "riders", riders,
                NULL);
  keep_pool (owed, action->character, action->plan, action->dice);
}

/* Answers the action that waits. With no plan, its target lets it come. One whose actor has left is dropped.
 */
void
ur_bout_react (const UrSide *reaction, UrDice *chance)
{
  UrReaction *owed = ur_record_get_child (reaction->character, "reaction");
  UrCharacter *actor = ur_campaign_find_by_id (ur_record_get_root (owed), ur_record_get_text (owed, "by"));
  UrRoll roll;

  if (actor != NULL)
    {
      check_kept_pool (owed, actor);
      throw_kept_pool (owed, actor, chance, &roll);
      settle (ur_record_get_int (owed, "deed"), actor, &roll, ur_record_get_text (owed, "reasons"),
              ur_record_get_text (owed, "riders"), reaction);
    }

  ur_record_remove (owed);
}

/* Keeps a member's pool, and their @real_dice if they have thrown any, until both sides roll. A @plain pool
 * does not replace one that was set up. */
void
ur_group_make_ready (UrMember *member, const UrPlan *plan, UrDice *real_dice, gboolean plain)
{
  if (!plain || real_dice != NULL || !ur_record_get_int (member, "ready"))
    keep_pool (member, ur_place_get_holder (member), plan, real_dice);
  ur_record_set_int (member, "ready", TRUE);
}

static void
check_group (UrMove *move)
{
  if (!ur_echoes_scene_is (move->root, UR_SCENE_GROUP))
    ur_move_refuse (move, _("That takes a Group Scene"));
}

/* Totals and Chaos are for each side. Echo goes to the owner of each die. */
static void
roll_sides (UrMove *move)
{
  UrScene *scene = ur_echoes_scene_of (move->root);
  g_autoptr (GString) our_dice = g_string_new (NULL);
  g_autoptr (GString) their_dice = g_string_new (NULL);
  int successes[2] = { 0 };
  int failures[2] = { 0 };

  move->dice = NULL;
  move->spent = TRUE;
  ur_stage_give (move->root, NULL);

  UR_FOREACH (UrMember, member, ur_record_get_list (scene, "members"))
    {
      UrCharacter *character = ur_place_get_holder (member);
      int side = ur_record_get_int (member, "opposing");
      g_autofree char *faces = NULL;
      UrRoll roll;

      if (character == NULL || !ur_can_roll_for_side (character))
        continue;

      roll_member (member, character, move->chance, &roll);
      faces = ur_roll_list_faces (&roll, " ");
      ur_text_join (side ? their_dice : our_dice, " · ", faces);
      successes[side] += roll.successes;
      failures[side] += roll.failures;
    }

  /* clang-format off */
  ur_log (move->root, "group-roll",
          "successes", UR_DIGITS (successes[0]),
          "their-successes", UR_DIGITS (successes[1]),
          "our-dice", our_dice->str,
          "their-dice", their_dice->str,
          "chaos", UR_TRUTH (failures[0] > successes[0]),
          "their-chaos", UR_TRUTH (failures[1] > successes[1]),
          "stakes", successes[0] == successes[1] ? "" :
                    ur_record_get_text (scene, successes[0] > successes[1] ? "success" : "failure"),
          NULL);
  /* clang-format on */
}

const UrAction ur_action_roll_sides = { "ur.roll-sides", N_("Roll for Both Sides"), .check = check_group,
                                        .run = roll_sides };
