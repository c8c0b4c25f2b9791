/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The table of Echoes of Ur: its actions, what they share, and the panels that offer them. */

#include "ur-echoes-rules.h"

G_BEGIN_DECLS

UR_DECLARE_RECORD (UrDraft, ur_draft, DRAFT)

/* The next roll of whoever has the dice, worked out from a draft. */
typedef struct
{
  UrCharacter *roller;
  UrDeed deed;
  gboolean is_action;  /* the roller has the turn in a bout, and @deed counts */
  UrCharacter *target; /* of an action, or NULL */
  UrReaction *owed;    /* what the roll reacts to, or NULL */
  UrMember *member;    /* in a Group Scene, where a pool is only made ready */
  gboolean waits;      /* the target's player is to roll the reaction */
  UrAttempt *attempt;
  UrPlan *plan;
  UrAttempt *answer;
  UrPlan *reaction; /* NULL unless the target reacts at once */
} UrSetup;

UrCharacter *ur_find_awaited (UrCharacter *actor);
UrSetup ur_setup_init (UrBoard *board, UrRecord *draft, UrCharacter *roller);
UrPool ur_setup_get_pool (const UrSetup *self);
gboolean
ur_setup_read_dice (const UrSetup *self, const char *text, UrDice **own, UrDice **other, GError **error);
gboolean ur_setup_is_known (const UrSetup *self, UrBoard *board);
const char *ur_board_get_typed_dice (UrBoard *board);
void ur_setup_clear (UrSetup *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UrSetup, ur_setup_clear)

UrAim ur_draft_get_aim (UrRecord *draft, UrCharacter *roller);

/* Rolls */
extern const UrAction ur_action_roll, ur_action_throw, ur_action_tag, ur_action_take, ur_action_adjust,
    ur_action_no_reaction, ur_action_roll_sides;

/* One side of a roll. */
typedef struct
{
  UrCharacter *character;
  const UrPlan *plan;
  UrDice *dice;
} UrSide;

gboolean ur_deed_is_rolled (UrDeed deed);
gboolean ur_deed_needs_target (UrDeed deed);
UrPlan *ur_plan_at_table (const UrAttempt *attempt, UrCharacter *roller);
void ur_mark_roll (UrCharacter *character, const UrRoll *roll, const char *reasons);
void ur_side_roll (const UrSide *side, UrDice *against);
void ur_bout_play (UrDeed deed, const UrSide *action, const UrSide *reaction);
void ur_bout_declare (UrDeed deed, const UrSide *action, UrCharacter *target);
void ur_note_miscount (UrCharacter *roller, int typed, const UrPool *pool);
void ur_bout_react (const UrSide *reaction, UrDice *chance);
void ur_group_make_ready (UrMember *member, const UrPlan *plan, UrDice *real_dice, gboolean plain);

void ur_describe_roll_bar (UrPanel *panel, UrBoard *board, UrCharacter *roller);
void ur_describe_results (UrPanel *panel, UrBoard *board, UrCharacter *roller);

/* One side of the draft, for its chips. */
typedef struct
{
  UrRecord *record;
  UrCharacter *roller;
  const UrAttempt *attempt;
  UrPlan *plan;
  const UrSetup *setup; /* what it is against; NULL if its chance of success cannot be told */
  gboolean captioned;
} UrChipSide;

void ur_add_pool_chips (UrPanel *panel, const UrChipSide *self);
char *ur_doubt_dice (UrBoard *board, const char *typed);

/* Harm */
extern const UrAction ur_action_hit, ur_action_land_hit, ur_action_no_harm, ur_action_soak,
    ur_action_keep_armor, ur_action_repair;

typedef struct
{
  int current;
  int full;
} UrPlotArmor;

UrPlotArmor ur_plot_armor (UrCharacter *character, UrRuleset *rules, UrLight light);
int ur_harm_count_soakable (UrCharacter *character);
GPtrArray *ur_riders_list (UrRuleset *rules);
void ur_harm_drop_lapsed_armor (UrCharacter *character);
void ur_add_hits (UrPanel *results, UrBoard *board);
gboolean ur_add_what_waits (UrPanel *panel, UrBoard *board, UrCharacter *actor);

/* Qualities and conditions */
extern const UrAction ur_action_use, ur_action_condition, ur_action_break, ur_action_new_day;

char *ur_use_plan (UrCharacter *character, const UrPlan *plan);
void ur_use_set_condition (UrCharacter *character, UrDefinition *definition, gboolean present);
void ur_power_count_uses (const UrPower *power, int times);
UrInjury *ur_power_find_wound (const UrPower *power, UrCharacter *patient);
const UrPower *ur_move_find_power (UrMove *move, const GPtrArray *powers);
void ur_add_use (UrPanel *panel, UrCharacter *character, const UrPower *power, UrCharacter *patient);
void ur_add_uses (UrPanel *panel, UrCharacter *character, const UrPlan *plan);

/* Cards */
extern const UrAction ur_action_set_echo, ur_action_set_xp, ur_action_level_up, ur_action_mark,
    ur_action_heal_all, ur_action_set_dead;

void ur_mark_healed (UrInjury *injury);
void ur_describe_seat (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_card_menu (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_downtime (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_level_up (UrPanel *panel, UrBoard *board, UrCharacter *character);

/* Builds and homebrew. None refuses an illegal result: ur_check() tells. */
extern const UrAction ur_action_set_level, ur_action_assign_point, ur_action_free_point,
    ur_action_take_quality, ur_action_drop_quality, ur_action_swap_quality, ur_action_surprise,
    ur_action_write_homebrew, ur_action_amend_homebrew, ur_action_delete_homebrew, ur_action_use_pack;

void ur_build_set_level (UrCharacter *character, int level);
UrQuality *ur_build_take_quality (UrCharacter *character, UrDefinition *definition);
GPtrArray *ur_build_list_swaps (UrQuality *quality);
UrDefinition *ur_move_find_definition (UrMove *move, const char *list);
extern const UrStep ur_builder_steps[];

void ur_move_check_rebuild (UrMove *move);
void ur_move_report_rebuild (UrMove *move);
const char *ur_stat_get_meaning (UrStat stat);
char *ur_stat_word_next (UrStat stat, int value, int left);
char *ur_points_word_left (int left, int budget);
char *ur_definition_list_words (UrDefinition *self);
void ur_add_level_points (UrPanel *panel, UrCharacter *character);
void ur_describe_loads (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_build (UrPanel *panel, UrBoard *board, UrCharacter *character);

/* Planning a character */
extern const UrAction ur_action_fit, ur_action_concept, ur_action_wish, ur_action_intend;

void ur_build_use_spread (UrCharacter *character, const UrSpread *spread);
char *ur_build_list_unlocked (UrCharacter *character, UrStat stat);
void ur_describe_fit (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_concepts (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_wishes (UrPanel *panel, UrBoard *board, UrCharacter *character);

/* A player's own page */
extern const UrAction ur_action_roll_strength;

void ur_describe_stats (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_strengths (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_qualities (UrPanel *panel, UrBoard *board, UrCharacter *character);

/* Scenes */
extern const UrAction ur_action_start_bouts, ur_action_start_group, ur_action_end_scene, ur_action_roll_off,
    ur_action_move_earlier, ur_action_remove_fallen;

typedef enum
{
  UR_ORDER_ROLL_OFF,
  UR_ORDER_BODY_FIRST,
} UrOrder;

extern const UrChoice ur_orders[];
extern const UrTurnRules ur_bout_turns;

UrScene *ur_echoes_scene_of (UrRecord *root);
gboolean ur_echoes_scene_is (UrRecord *root, UrSceneKind kind);
gboolean ur_can_roll_for_side (UrCharacter *character);
void ur_echoes_scene_stop (UrMove *move);
void ur_echoes_scene_clear_tokens (UrCharacter *character);
void ur_describe_scene (UrPanel *panel, UrBoard *board, UrCharacter *character);
void ur_describe_npc_menu (UrPanel *panel, UrBoard *board, UrCampaign *campaign);

/* Cascades */
extern const UrAction ur_action_open_cascade, ur_action_put_back, ur_action_resolve;

/* The XP of a Cascade that is survived. */
typedef struct
{
  int earned;
  int kept;
  gboolean level_earned;
} UrReward;

UrReward ur_reward_for (UrCharacter *owner, int total, int level);
UrReward ur_cascade_reward (UrCascade *self);
gboolean ur_cascade_pending (UrCharacter *character, UrRuleset *rules);
int ur_cascade_overage (UrCascade *self);
int ur_cascade_recount (const UrShift *shift);
int ur_cascade_echo_after (UrCharacter *owner, UrCharacter *character);
UrCharacter *ur_find_shown_cascade (UrBoard *board);
void ur_describe_cascades (UrPanel *panel, UrBoard *board, UrCharacter *actor);

/* How a Cascade is told. Step 0 is its event, and each of the others a round. */
extern const UrAction ur_action_tell, ur_action_take_back, ur_action_stage, ur_action_next_beat,
    ur_action_dismiss;

UrRecord *ur_cascade_get_step (UrCascade *self, int step);
const char *ur_cascade_get_text (UrCascade *self, int step);
int ur_cascade_count_told (UrCascade *self);
void ur_aftermath_forget (UrRecord *root, const UrEntry *struck);
void ur_stage_make_way (UrMove *move);
void ur_stage_give (UrRecord *root, UrCascade *cascade);
UrAftermath *ur_aftermath_of (UrRecord *root);
void ur_aftermath_begin (UrCascade *cascade, gboolean survived);
gboolean ur_aftermath_is_told (UrAftermath *self);
void ur_add_beat (UrPanel *panel, UrAftermath *aftermath);
extern const UrAction ur_action_suggest, ur_action_pick_suggestion;

UrRound *ur_cascade_get_open_round (UrCascade *cascade);
gboolean ur_cascade_awaits_suggestions (UrCascade *cascade);
void ur_add_suggestions (UrPanel *panel, UrBoard *board, UrCascade *cascade);
void ur_add_banner (UrPanel *panel, UrCascade *cascade);
void ur_describe_stage (UrPanel *panel, UrBoard *board, UrCharacter *character);

G_END_DECLS
