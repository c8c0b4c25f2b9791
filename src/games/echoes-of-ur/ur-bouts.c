/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How Scenes start and end, and their order. Whose turn it is, is in ur-turns.h. */

#include "ur-echoes-table.h"

typedef struct
{
  UrCharacter *character;
  int score;
} Contender;

static int
highest_first (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return ((const Contender *) b)->score - ((const Contender *) a)->score;
}

/* Sorts by score. Those who tie roll again, among themselves only. */
static void
rank (Contender *contenders, guint count, gboolean roll, UrDice *dice)
{
  if (count < 2)
    return;

  for (guint i = 0; roll && i < count; i++)
    contenders[i].score = ur_dice_roll (dice, UR_DIE_SIDES);

  g_qsort_with_data (contenders, (int) count, sizeof *contenders, highest_first, NULL);

  for (guint first = 0, end; first < count; first = end)
    {
      for (end = first + 1; end < count && contenders[end].score == contenders[first].score; end++)
        continue;

      rank (contenders + first, end - first, TRUE, dice);
    }
}

static gboolean
acts_last (UrCharacter *character)
{
  UR_FOREACH_OF (UrPower, power, ur_powers_now (character))
    if (ur_record_get_int (power->effect, "kind") == UR_EFFECT_ACTS_LAST)
      return TRUE;

  return FALSE;
}

static gboolean
takes_part (UrCharacter *character)
{
  return !ur_record_get_int (character, "absent") && !ur_record_get_int (character, "dead");
}

/* Fills the turn order. Those who act last are ordered among themselves in the same way. */
static void
line_up (const GArray *all, gboolean roll, UrDice *dice)
{
  for (int last = FALSE; last <= TRUE; last++)
    {
      g_autoptr (GArray) some = g_array_new (FALSE, FALSE, sizeof (Contender));

      for (guint i = 0; i < all->len; i++)
        if (acts_last (g_array_index (all, Contender, i).character) == last)
          g_array_append_val (some, g_array_index (all, Contender, i));

      rank ((gpointer) some->data, some->len, roll, dice);

      for (guint i = 0; i < some->len; i++)
        ur_turns_join (g_array_index (some, Contender, i).character);
    }
}

/* Returns NULL outside a Scene, and for a lone character. */
UrScene *
ur_echoes_scene_of (UrRecord *root)
{
  return UR_IS_CAMPAIGN (root) ? ur_record_get_child (root, "current-scene") : NULL;
}

gboolean
ur_echoes_scene_is (UrRecord *root, UrSceneKind kind)
{
  return ur_echoes_scene_of (root) != NULL
         && ur_record_get_int (ur_echoes_scene_of (root), "kind") == (int) kind;
}

static gboolean
can_act (UrCharacter *character)
{
  return takes_part (character) && !ur_incapacitated (character, ur_rules_for (character));
}

/* A hidden NPC sits a Group Scene out, since its dice would give it away. */
gboolean
ur_can_roll_for_side (UrCharacter *character)
{
  return can_act (character) && !ur_record_get_int (character, "hidden");
}

/* All three tokens end with the Scene, as does whatever was left to soak or to react to. */
void
ur_echoes_scene_clear_tokens (UrCharacter *character)
{
  g_object_set (character, "aided", 0, "delay", UR_NO_CHOICE, "until", "", "antagonized", UR_NO_CHOICE, NULL);
  ur_record_set_child (character, "soak", NULL);
  ur_record_set_child (character, "reaction", NULL);
}

static void
check_scene (UrMove *move)
{
  if (ur_echoes_scene_of (move->root) == NULL)
    ur_move_refuse (move, _("No Bout or Group Scene is under way"));
}

static void
end_scene (UrMove *move)
{
  UR_FOREACH_OF (UrCharacter, character, ur_cast_of (move->root))
    ur_echoes_scene_clear_tokens (character);

  ur_record_remove (ur_echoes_scene_of (move->root));
  ur_log (move->root, "scene-ended", NULL);
}

/* Ends the Scene, if there is one. */
void
ur_echoes_scene_stop (UrMove *move)
{
  if (ur_echoes_scene_of (move->root) != NULL)
    end_scene (move);
}

static void
begin (UrMove *move, UrSceneKind kind)
{
  ur_echoes_scene_stop (move);
  ur_stage_give (move->root, NULL);
  ur_record_set_int (ur_record_add (move->root, "current-scene"), "kind", kind);
  ur_log (move->root, kind == UR_SCENE_BOUTS ? "bouts" : "group", NULL);
}

static void
start_bouts (UrMove *move)
{
  g_autoptr (GArray) contenders = g_array_new (FALSE, FALSE, sizeof (Contender));

  begin (move, UR_SCENE_BOUTS);
  UR_FOREACH_OF (UrCharacter, character, ur_cast_of (move->root))
    if (takes_part (character) && ur_turns_call_for (move->draft, character))
      g_array_append_vals (contenders, &(Contender){ character, ur_stat (character, UR_STAT_BODY) }, 1);

  line_up (contenders, ur_record_get_int (move->arguments, "order") == UR_ORDER_ROLL_OFF, move->chance);
  ur_turns_next (move->root);
}

static void
start_group (UrMove *move)
{
  UrRecord *prepared = ur_prepared_in_hand (move->root);

  ur_move_name (move, _("Start a Group Scene"));
  begin (move, UR_SCENE_GROUP);
  if (prepared != NULL)
    g_object_set (ur_record_get_child (move->root, "current-scene"), "success",
                  ur_record_get_text (prepared, "success"), "failure",
                  ur_record_get_text (prepared, "failure"), NULL);

  UR_FOREACH_OF (UrCharacter, character, ur_cast_of (move->root))
    if (ur_can_roll_for_side (character))
      ur_turns_join (character);
}

/* Gives each member, as they stand now, one of the real dice. Refuses unless there are just enough. */
static GArray *
deal_faces (UrMove *move)
{
  g_autoptr (UrDice)
      real = ur_dice_new_typed (ur_record_get_text (move->arguments, "faces"), UR_DIE_SIDES, &move->error);
  GArray *contenders = g_array_new (FALSE, FALSE, sizeof (Contender));
  int count = real != NULL ? ur_dice_count (real, 0) : 0;

  UR_FOREACH (UrMember, member, ur_record_get_list (ur_echoes_scene_of (move->root), "members"))
    if (real != NULL && ur_place_get_holder (member) != NULL)
      g_array_append_vals (
          contenders, &(Contender){ ur_place_get_holder (member), ur_dice_take (real, UR_DIE_SIDES, NULL) },
          1);

  if (count != (int) contenders->len)
    ur_move_refuse (move,
                    ngettext ("Give %u die, for the one in the Scene",
                              "Give %u dice, one for each in the Scene", contenders->len),
                    contenders->len);

  return contenders;
}

static void
check_roll_off (UrMove *move)
{
  if (!ur_echoes_scene_is (move->root, UR_SCENE_BOUTS))
    ur_move_refuse (move, _("That takes a Bout Scene"));
  else
    g_array_unref (deal_faces (move));
}

/* Chance settles ties. */
static void
roll_off (UrMove *move)
{
  g_autoptr (GArray) contenders = deal_faces (move);

  ur_record_clear_list (ur_echoes_scene_of (move->root), "members");
  g_object_set (ur_echoes_scene_of (move->root), "turn", "", "cuts-in", "", NULL);
  line_up (contenders, FALSE, move->chance);
  ur_turns_next (move->root);
  ur_record_set_text (move->draft, "roll-off", "");
}

static void
move_earlier (UrMove *move)
{
  ur_record_move_earlier (move->subject, "members", 1);
}

/* Only minions go: a full NPC took work to build, and is removed by name. */
static void
remove_fallen (UrMove *move)
{
  ur_move_name (move, _("Remove Fallen Minions"));
  UR_FOREACH_OF (UrCharacter, npc, ur_record_borrow_list (move->root, "npcs"))
    if (ur_record_get_int (npc, "dice") > 0 && !can_act (npc))
      ur_table_unseat (npc);
}

const UrChoice ur_orders[] = {
  [UR_ORDER_ROLL_OFF] = { "roll-off", N_("Bouts, by Roll Off") },
  [UR_ORDER_BODY_FIRST] = { "body-first", N_("Bouts, by Body First") },
  { NULL },
};

/* clang-format off */
const UrAction ur_action_start_bouts   = { "ur.start-bouts",   N_("Start a Bout Scene"), .check = ur_move_need_campaign, .run = start_bouts,
                                           UR_ARGUMENTS (UR_CHOICE ("order", NULL, ur_orders)) };
const UrAction ur_action_start_group   = { "ur.start-group",   N_("Group Scene"), .check = ur_move_need_campaign, .run = start_group };
const UrAction ur_action_end_scene     = { "ur.end-scene",     N_("End the Bout or Group Scene"), .check = check_scene, .run = end_scene };
const UrAction ur_action_roll_off      = { "ur.roll-off",      N_("Roll Off"), .check = check_roll_off, .run = roll_off,
                                           UR_ARGUMENTS (UR_TEXT ("faces", NULL, .always = TRUE)) };
const UrAction ur_action_move_earlier  = { "ur.move-earlier",  N_("Change the Turn Order"), .subject = "member", .run = move_earlier };
const UrAction ur_action_remove_fallen = { "ur.remove-fallen", N_("Remove the Fallen"), .check = ur_move_need_campaign, .run = remove_fallen };
/* clang-format on */

static gboolean
has_bouts (UrScene *scene)
{
  return ur_record_get_int (scene, "kind") == UR_SCENE_BOUTS;
}

/* A delay that the turn comes back to becomes an extra die. */
static void
begin_turn (UrCharacter *character)
{
  if (ur_record_get_int (character, "delay") == UR_DELAY_WAITING)
    ur_record_set_int (character, "delay", UR_DELAY_REWARDED);
}

/* Someone who is delaying cuts in, and so gives up the extra die. */
static gboolean
cut_in (UrCharacter *character)
{
  if (ur_record_get_int (character, "delay") != UR_DELAY_WAITING)
    return FALSE;

  ur_record_set_int (character, "delay", UR_NO_CHOICE);
  ur_log (character, "cuts-in", NULL);
  return TRUE;
}

static void
take_side (UrMember *member, UrCharacter *character)
{
  ur_record_set_int (member, "opposing", ur_record_get_int (character, "npc"));
}

const UrTurnRules ur_bout_turns = {
  .begin_turn = begin_turn,
  .get_scene = ur_echoes_scene_of,
  .is_ordered = has_bouts,
  .order = "members",
  .interrupter = "cuts-in",
  .cut_in = cut_in,
  .take_place = take_side,
};
