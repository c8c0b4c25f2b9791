/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The draft, the roll that it adds up to, and the actions that change and roll it. */

#include "ur-echoes-table.h"
#include "ur-own-page.h"

UR_DECLARE_RECORD (UrDraftSide, ur_draft_side, DRAFT_SIDE)
UR_DECLARE_RECORD (UrDraftPick, ur_draft_pick, DRAFT_PICK)

/* clang-format off */
static const UrField draft_fields[] = {
  UR_DRAFT_FIELDS (ur_character_get_type),
  UR_CHOICE    ("deed",       N_("Action"),     ur_deeds, UR_OWN, .play = TRUE),
  UR_CHILD     ("own",        N_("Action"),     ur_draft_side_get_type, UR_OWN, .play = TRUE),
  UR_CHILD     ("answer",     N_("Reaction"),   ur_draft_side_get_type, .play = TRUE),
  UR_NUMBER    ("difficulty", N_("Difficulty"), 1, UR_MAX_DIFFICULTY, UR_OWN, .initial = 1, .play = TRUE),
  UR_NUMBER    ("against",    N_("Against"),    0, UR_MAX_DICE, .play = TRUE),
  UR_FLAG      ("asks",       N_("Their Player Rolls It"), .play = TRUE),
  UR_FLAG      ("stands-in",  N_("Roll It for Them"), .play = TRUE),
  UR_TEXT      ("until",      N_("Until"),      UR_OWN, .play = TRUE),
  UR_REFERENCE ("victim",     N_("Hit")), /* whose hit the keys answer */
  UR_TEXT      ("condition",  N_("New condition")),
  UR_TEXT      ("roll-off",   N_("Real dice for a Roll Off")),
  UR_REFERENCE ("cascade",    N_("Cascade"),    .lasting = TRUE),
  UR_TEXT      ("surprises",  NULL,             .lasting = TRUE, .ruled = TRUE), /* the keys of qualities that Surprise Me took */
  UR_TEXT      ("idea",       N_("Your suggestion"), UR_OWN, .lasting = TRUE),
  UR_TEXT      ("wanted",     N_("Search qualities"), UR_OWN, .lasting = TRUE),
  UR_CHOICE    ("shelf",      N_("Category"),   ur_categories, UR_OWN, .initial = UR_NO_CHOICE, .lasting = TRUE),
  UR_FLAG      ("stuck",      N_("Stuck?"),     .lasting = TRUE),
  UR_FLAG      ("ending",     N_("Show the Ending"), .initial = TRUE, .lasting = TRUE),
};

/* What has been said about one side's pool. The numbers are the Guide's part of it. */
static const UrField side_fields[] = {
  UR_TEXT   ("tags",      N_("On Rolls To"),    .choices = ur_tags, .ruled = TRUE),
  UR_LIST   ("picks",     N_("Qualities"),      ur_draft_pick_get_type, UR_MAX_ITEMS, .ruled = TRUE),
  UR_NUMBER ("dice",      N_("Dice"),           -99999, 99999, .ruled = TRUE),
  UR_NUMBER ("successes", N_("Auto successes"), -99999, 99999, .ruled = TRUE),
  UR_NUMBER ("failures",  N_("Auto failures"),  -99999, 99999, .ruled = TRUE),
};

/* A power that is taken so many times, whatever the tags say. */
static const UrField pick_fields[] = {
  UR_REFERENCE ("id",    N_("Quality")),
  UR_NUMBER    ("times", N_("Amount"), 0, UR_MAX_DICE),
};
/* clang-format on */

UR_DEFINE_RECORD (ur_draft, "draft", draft_fields)
UR_DEFINE_RECORD (ur_draft_side, "side", side_fields)
UR_DEFINE_RECORD (ur_draft_pick, "pick", pick_fields)

static UrAttempt *
read_side (UrRecord *side)
{
  UrAttempt *attempt = ur_attempt_new ();

  attempt->tags = ur_tags_parse (ur_record_get_text (side, "tags"));
  attempt->dice = ur_record_get_int (side, "dice");
  attempt->auto_successes = ur_record_get_int (side, "successes");
  attempt->auto_failures = ur_record_get_int (side, "failures");

  UR_FOREACH (UrRecord, pick, ur_record_get_list (side, "picks"))
    ur_attempt_overrule (attempt, ur_record_get_text (pick, "id"), ur_record_get_int (pick, "times"));

  return attempt;
}

/* A roll out of turn is at nobody. On a hidden NPC's turn a player sees the turn as someone else's. */
UrAim
ur_draft_get_aim (UrRecord *draft, UrCharacter *roller)
{
  UrCharacter *holder = ur_turns_get_holder (ur_record_get_root (roller));

  if (holder == NULL || (holder != roller && !ur_record_get_int (holder, "hidden"))
      || ur_record_get_child (roller, "reaction") != NULL
      || ur_record_get_int (draft, "deed") == UR_DEED_DELAY)
    return UR_AIM_NOBODY;

  return ur_record_get_int (draft, "deed") == UR_DEED_AID ? UR_AIM_ALLY : UR_AIM_FOE;
}

static gboolean
is_opposed (const UrSetup *self, UrBoard *board)
{
  return self->target != NULL && ur_deed_is_rolled (self->deed) && !ur_board_is_out (board, self->target);
}

/* Who rolls against whom, with no pools yet. The turn is as the viewer sees it, so that a hidden NPC's does
 * not give itself away. */
static UrSetup
outline (UrBoard *board, UrRecord *draft, UrCharacter *roller)
{
  UrCharacter *holder = ur_turns_get_holder (ur_board_get_view (board));
  UrSetup self = { roller, ur_record_get_int (draft, "deed"),
                   .owed = ur_record_get_child (roller, "reaction") };

  self.is_action = self.owed == NULL && holder != NULL
                   && ur_sight_get_original (holder) == ur_sight_get_original (roller);
  self.target = self.is_action ? ur_aim_get_target (draft, roller) : NULL;
  self.member = ur_echoes_scene_is (ur_record_get_root (roller), UR_SCENE_GROUP)
                    ? ur_turns_find_place (roller)
                    : NULL;
  self.waits = is_opposed (&self, board) && !ur_record_get_int (self.target, "npc")
               && (!ur_board_is_guides (board) || ur_record_get_int (draft, "asks")
                   || (ur_seat_is_remote (self.target) && !ur_record_get_int (draft, "stands-in")));
  return self;
}

/* @roller is live, or from the board's view. */
UrSetup
ur_setup_init (UrBoard *board, UrRecord *draft, UrCharacter *roller)
{
  UrSetup self = outline (board, draft, roller);

  self.attempt = read_side (ur_record_get_child (draft, "own"));
  self.attempt->difficulty = ur_record_get_int (draft, "difficulty");
  self.attempt->against = ur_record_get_int (draft, "against");
  self.attempt->is_action = self.is_action;
  self.plan = ur_plan_at_table (self.attempt, roller);
  self.answer = read_side (ur_record_get_child (draft, "answer"));
  if (is_opposed (&self, board) && !self.waits)
    self.reaction = ur_plan_at_table (self.answer, self.target);

  return self;
}

/* The roller's pool, with the reaction's as what it is against. */
UrPool
ur_setup_get_pool (const UrSetup *self)
{
  UrPool pool = self->plan->pool;

  if (self->reaction == NULL)
    return pool;

  pool.against = self->reaction->pool.dice;
  pool.against_automatic = MAX (self->reaction->pool.auto_successes - self->reaction->pool.auto_failures, 0);

  /* No number of successes beats an outright pass. An outright failure has no dice to beat. */
  if (self->reaction->pool.forced == UR_FORCED_PASS)
    pool.against_automatic = UR_MAX_AUTOMATIC + UR_MAX_DICE + 1;
  if (self->reaction->pool.forced == UR_FORCED_FAIL)
    pool.against = pool.difficulty = 0;

  return pool;
}

/* Real dice are typed as "973", or with a reaction's as "973/42". A side with none typed is NULL. */
gboolean
ur_setup_read_dice (const UrSetup *self, const char *text, UrDice **own, UrDice **other, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (text != NULL ? text : "", "/", 2);
  g_autoptr (GError) cause = NULL;
  UrDice **dice[] = { own, other };

  for (guint i = 0; i < G_N_ELEMENTS (dice) && sides[i] != NULL && cause == NULL; i++)
    if (!ur_text_is_blank (sides[i]))
      *dice[i] = ur_dice_new_typed (sides[i], UR_DIE_SIDES, &cause);

  if (cause != NULL && (self->reaction != NULL || self->attempt->against > 0))
    ur_fail (error, UR_ERROR_INVALID,
             _("%s. Type the action’s dice, a slash and the reaction’s, as in 97/42."), cause->message);
  else if (cause != NULL)
    g_set_error_literal (error, UR_ERROR, UR_ERROR_INVALID, cause->message);

  return cause == NULL;
}

/* Whether the viewer knows all that the roll is against. */
gboolean
ur_setup_is_known (const UrSetup *self, UrBoard *board)
{
  return !self->waits && self->owed == NULL
         && (self->reaction == NULL || ur_board_knows (board, self->target));
}

/* A word on the line is no mistake in the dice. */
const char *
ur_board_get_typed_dice (UrBoard *board)
{
  const char *line = ur_record_get_text (ur_board_get_draft (board), "real-dice");

  return g_unichar_isalpha (g_utf8_get_char (line + strspn (line, " "))) ? "" : line;
}

void
ur_setup_clear (UrSetup *self)
{
  g_clear_pointer (&self->attempt, ur_attempt_free);
  g_clear_pointer (&self->answer, ur_attempt_free);
  g_clear_pointer (&self->plan, ur_plan_free);
  g_clear_pointer (&self->reaction, ur_plan_free);
}

static gboolean
is_untouched (UrRecord *draft)
{
  g_autoptr (UrRecord) blank = g_object_new (ur_draft_side_get_type (), NULL);

  return ur_record_equal (ur_record_get_child (draft, "own"), blank);
}

/* Returns whoever has yet to react to @actor's action, or NULL. */
UrCharacter *
ur_find_awaited (UrCharacter *actor)
{
  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (actor)))
    UR_FOREACH (UrReaction, owed, ur_record_get_list (character, "reaction"))
      if (g_str_equal (ur_record_get_text (owed, "by"), ur_record_get_text (actor, "id")))
        return character;

  return NULL;
}

static void
check_roll (UrMove *move)
{
  UrSetup setup = outline (move->board, move->draft, move->subject);
  UrCharacter *awaited = move->player != NULL && setup.owed == NULL ? ur_find_awaited (move->subject) : NULL;

  if (awaited != NULL)
    ur_move_refuse (move, _("Waiting for %s"), ur_game_get_title (awaited));
  if (setup.is_action && ur_deed_needs_target (setup.deed))
    ur_aim_need_target (move);
  if (setup.waits && ur_record_get_child (setup.target, "reaction") != NULL)
    ur_move_refuse (move, _("%s has yet to react to another action"), ur_game_get_title (setup.target));
}

static void
roll (UrMove *move)
{
  g_auto (UrSetup) setup = ur_setup_init (move->board, move->draft, move->subject);
  g_autoptr (UrDice) own = NULL;
  g_autoptr (UrDice) other = NULL;
  UrSide side = { setup.roller, setup.plan };
  UrSide answer = { setup.target, setup.reaction };
  UrCharacter *victim = setup.target != NULL ? setup.target : setup.roller;
  guint hits = ur_record_get_list (victim, "hits")->len;
  gboolean unchecked;

  if (!ur_setup_read_dice (&setup, g_steal_pointer (&move->dice), &own, &other, &move->error))
    return;
  if (other != NULL && (move->player != NULL || setup.waits || setup.owed != NULL || setup.member != NULL))
    ur_move_refuse (move, _("Give only the roller’s own dice, with no slash"));

  unchecked = own != NULL && move->player != NULL;
  if (unchecked && setup.member == NULL && !setup.waits)
    ur_note_miscount (setup.roller, ur_dice_count (own, 0), &setup.plan->pool);

  side.dice = own != NULL ? own : move->chance;
  answer.dice = other == NULL && (setup.reaction != NULL || setup.attempt->against > 0) ? move->chance
                                                                                        : other;
  move->spent = TRUE;

  if (setup.is_action)
    ur_move_name (move, _("%s: %s"), ur_game_get_title (setup.roller),
                  ur_choices_get_label (ur_deeds, setup.deed));
  else
    ur_move_name (move,
                  setup.owed != NULL     ? _("%s reacts")
                  : setup.member != NULL ? _("Make %s Ready")
                                         : _("Roll for %s"),
                  ur_game_get_title (setup.roller));

  if (setup.is_action)
    ur_record_set_text (setup.roller, "until",
                        setup.deed == UR_DEED_DELAY ? ur_record_get_text (move->draft, "until") : "");

  if (setup.owed != NULL)
    ur_bout_react (&side, move->chance);
  else if (setup.member != NULL)
    ur_group_make_ready (setup.member, setup.plan, own, is_untouched (move->draft));
  else if (setup.waits)
    ur_bout_declare (setup.deed, &(UrSide){ setup.roller, setup.plan, own }, setup.target);
  else if (setup.is_action)
    ur_bout_play (setup.deed, &side, &answer);
  else
    ur_side_roll (&side, answer.dice);

  if (setup.member == NULL && !setup.waits)
    ur_stage_make_way (move);
  if (unchecked && (setup.member != NULL || setup.waits))
    ur_record_set_int (setup.member != NULL ? setup.member : ur_record_get_child (setup.target, "reaction"),
                       "unchecked", TRUE);

  ur_record_set_text (move->draft, "victim",
                      ur_record_get_list (victim, "hits")->len > hits ? ur_record_get_text (victim, "id")
                                                                      : "");
}

/* It starts from a clean pool, and keeps the difficulty and the dice that were typed. */
static void
roll_strength (UrMove *move)
{
  g_autoptr (UrRecord) side = g_object_new (ur_draft_side_get_type (), "tags",
                                            ur_record_get_text (move->arguments, "tags"), NULL);
  g_autoptr (GPtrArray) powers = ur_powers_now (move->subject);
  const UrPower *power = *ur_record_get_text (move->arguments, "power") != '\0'
                             ? ur_move_find_power (move, powers)
                             : NULL;

  if (power != NULL)
    g_object_set (ur_record_add (side, "picks"), "id", power->key, "times", 1, NULL);

  ur_record_replace (ur_record_get_child (move->draft, "own"), side);
  ur_shortcut_roll (move, roll);
}

static void
check_owed (UrMove *move)
{
  if (ur_record_get_child (move->subject, "reaction") == NULL)
    ur_move_refuse (move, _("%s has nothing to react to"), ur_game_get_title (move->subject));
}

static void
let_it_come (UrMove *move)
{
  ur_bout_react (&(UrSide){ move->subject }, move->chance);
  ur_stage_make_way (move);
}

/* The plan of the side that is the subject. Refuses if it returns NULL. */
static UrPlan *
plan_side (UrMove *move)
{
  UrCharacter *roller = move->actor != NULL ? ur_board_get_actor (move->board) : NULL;
  g_auto (UrSetup) setup = roller != NULL ? ur_setup_init (move->board, move->draft, roller) : (UrSetup){ 0 };
  UrPlan **plan = move->subject == ur_record_get_child (move->draft, "own") ? &setup.plan : &setup.reaction;

  if (*plan == NULL)
    ur_move_refuse (move, _("Nobody rolls that pool"));

  return g_steal_pointer (plan);
}

static void
check_side (UrMove *move)
{
  if (move->actor == NULL
      || (move->subject != ur_record_get_child (move->draft, "own")
          && ur_aim_get_target (move->draft, move->actor) == NULL))
    ur_move_refuse (move, _("Nobody rolls that pool"));
}

static void
drop_pick (UrRecord *side, const char *key)
{
  UrRecord *pick = ur_record_look_up (side, "picks", "id", key);

  if (pick != NULL)
    ur_record_remove (pick);
}

/* Taking a tag away also takes back what was picked because of it. */
static void
toggle_tag (UrMove *move)
{
  g_autoptr (UrPlan) plan = plan_side (move);
  UrTags before = ur_tags_parse (ur_record_get_text (move->subject, "tags"));
  UrTags tag = UR_BIT (ur_record_get_int (move->arguments, "tag"));
  UrTags after = ur_record_get_int (move->arguments, "on") ? before | tag : before & ~tag;
  g_autofree char *ids = ur_choices_format_set (ur_tags, after, FALSE);

  ur_record_set_text (move->subject, "tags", ids);
  for (guint i = 0; plan != NULL && i < plan->powers->len; i++)
    if ((ur_power_get_tags (plan->powers->pdata[i]) & ur_tags_imply (before)) != 0
        && (ur_power_get_tags (plan->powers->pdata[i]) & ur_tags_imply (after)) == 0)
      drop_pick (move->subject, ((UrPower *) plan->powers->pdata[i])->key);
}

static void
take (UrMove *move)
{
  g_autoptr (UrPlan) plan = plan_side (move);
  const UrPower *power = plan != NULL ? ur_move_find_power (move, plan->powers) : NULL;
  int times = ur_record_get_int (move->arguments, "times");

  if (power != NULL)
    drop_pick (move->subject, power->key);
  if (power != NULL && times >= 0)
    g_object_set (ur_record_add (move->subject, "picks"), "id", power->key, "times", MIN (times, UR_MAX_DICE),
                  NULL);
}

/* A player adds the dice that the Guide grants, but no automatic results. */
static void
check_adjust (UrMove *move)
{
  if (!g_str_equal (ur_record_get_choice_id (move->arguments, "what"), "dice"))
    ur_move_keep_for_guide (move);

  check_side (move);
}

/* The value is the total, so the Guide's part is what the pool would lack without it. */
static void
adjust (UrMove *move)
{
  const char *what = ur_record_get_choice_id (move->arguments, "what");
  g_autoptr (UrPlan) plan = NULL;

  ur_record_set_int (move->subject, what, 0);
  if ((plan = plan_side (move)) != NULL)
    ur_record_set_int (move->subject, what,
                       ur_record_get_int (move->arguments, "value")
                           - (g_str_equal (what, "dice")        ? plan->pool.dice
                              : g_str_equal (what, "successes") ? plan->pool.auto_successes
                                                                : plan->pool.auto_failures));
}

static const UrChoice totals[] = { { "dice", N_("Dice") },
                                   { "successes", N_("Auto successes") },
                                   { "failures", N_("Auto failures") },
                                   { NULL } };

/* clang-format off */
const UrAction ur_action_roll = { "roll", N_("Roll"), UR_WHO_OWNER, "character", .check = check_roll, .run = roll, .drafted = TRUE };
const UrAction ur_action_roll_strength = { "ur.roll-strength", N_("Roll"), UR_WHO_OWNER, "character", .check = check_roll, .run = roll_strength, .drafted = TRUE,
  UR_ARGUMENTS (UR_TEXT ("tags", NULL, .choices = ur_tags), UR_REFERENCE ("power", NULL), UR_PURPOSE) };
const UrAction ur_action_no_reaction = { "ur.no-reaction", N_("No Reaction"), UR_WHO_OWNER, "character", .check = check_owed, .run = let_it_come, .answers = TRUE };
const UrAction ur_action_tag = { "ur.tag", N_("On Rolls To"), UR_WHO_OWNER, "side", .check = check_side, .run = toggle_tag, .sets_up = TRUE,
  UR_ARGUMENTS (UR_CHOICE ("tag", NULL, ur_tags, .always = TRUE), UR_FLAG ("on", NULL, .initial = TRUE)) };
const UrAction ur_action_take = { "ur.take", N_("Quality"), UR_WHO_OWNER, "side", .check = check_side, .run = take, .sets_up = TRUE,
  UR_ARGUMENTS (UR_REFERENCE ("power", NULL, .always = TRUE), UR_NUMBER ("times", NULL, -1, UR_MAX_DICE + 1, .initial = 1)) };
const UrAction ur_action_adjust = { "ur.adjust", N_("Dice"), UR_WHO_OWNER, "side", .check = check_adjust, .run = adjust, .sets_up = TRUE,
  UR_ARGUMENTS (UR_CHOICE ("what", NULL, totals), UR_NUMBER ("value", NULL, 0, UR_MAX_AUTOMATIC, .always = TRUE)) };
/* clang-format on */
