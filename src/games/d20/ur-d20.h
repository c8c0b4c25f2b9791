/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game-kit.h"

G_BEGIN_DECLS

#define UR_D20 "d20"
#define UR_D20_SIDES 20
#define UR_D20_FATAL_FATIGUE 10
#define UR_D20_TENTHS 10
#define UR_D20_MAX_TENTHS 9999

/* A pick that is no weapon’s handle. */
#define UR_D20_UNARMED "#unarmed"

typedef enum
{
  UR_D20_ATTACK,
  UR_D20_AFFECT,
  UR_D20_ASSESS,
  UR_D20_AVOID,
} UrD20A;

typedef enum
{
  UR_D20_BRAWN,
  UR_D20_BALANCE,
  UR_D20_BRAIN,
  UR_D20_BUILD,
} UrD20B;

typedef enum
{
  UR_D20_MAJOR,
  UR_D20_MINOR,
  UR_D20_REACTION,
} UrD20Slot;

typedef enum
{
  UR_D20_STRIKE,
  UR_D20_SURGE,
  UR_D20_INFLUENCE,
  UR_D20_EXAMINE,
  UR_D20_GRAPPLE,
  UR_D20_SHOVE,
  UR_D20_ESCAPE,
  UR_D20_HIDE,
  UR_D20_STABILIZE,
  UR_D20_ASSIST,
  UR_D20_DODGE,
  UR_D20_DISENGAGE,
  UR_D20_HOLD,
  UR_D20_MOVE,
  UR_D20_FEATURE,
  UR_D20_DEFEND,
} UrD20Action;

typedef enum
{
  UR_D20_NO_COVER,
  UR_D20_HALF_COVER,
  UR_D20_THREE_QUARTERS_COVER,
  UR_D20_FULL_COVER,
} UrD20Cover;

typedef enum
{
  UR_D20_BRIGHT_LIGHT,
  UR_D20_LOW_LIGHT,
  UR_D20_DARKNESS,
  UR_D20_LIGHTLY_OBSCURED,
  UR_D20_HEAVILY_OBSCURED,
} UrD20Sight;

/* Which rolls a modifier is for. */
typedef enum
{
  UR_D20_ON_ATTACKS,
  UR_D20_ON_DEFENCE,
  UR_D20_ON_CHECKS,
  UR_D20_ON_ALL,
} UrD20Scope;

/* What Potential buys. */
typedef enum
{
  UR_D20_BUY_ADVANTAGE,
  UR_D20_BUY_POINTS,
  UR_D20_BUY_REACTION,
  UR_D20_BUY_STAMINA,
  UR_D20_BUY_DAMAGE,
  UR_D20_BUY_RELIEF,
  UR_D20_BUY_HINDSIGHT, /* points on a roll that has been seen */
} UrD20Purchase;

/* Which roll gets the Assist, points or Advantage that someone holds. */
typedef enum
{
  UR_D20_FOR_ACTION,
  UR_D20_FOR_DEFENCE,
  UR_D20_FOR_LATER,
} UrD20Saving;

/* What a roll with no target is against. */
typedef enum
{
  UR_D20_VS_DIFFICULTY,
  UR_D20_VS_OPPONENT,
} UrD20Against;

/* Why a roll is at Disadvantage, where the rules say so. */
typedef enum
{
  UR_D20_SAME_WEAPON,
  UR_D20_STRANGE_WEAPON,
  UR_D20_STRANGE_ARMOR,
  UR_D20_STRANGE_TOOL,
  UR_D20_POOR_SIGHT,
} UrD20Hindrance;

extern const UrGame ur_d20;
extern const UrChoice ur_d20_as[];
extern const UrChoice ur_d20_bs[];
extern const UrChoice ur_d20_slots[];
extern const UrChoice ur_d20_actions[];
extern const UrChoice ur_d20_purchases[];
extern const UrChoice ur_d20_outcomes[];

UR_DECLARE_RECORD (UrD20Character, ur_d20_character, D20_CHARACTER)
UR_DECLARE_RECORD (UrD20Campaign, ur_d20_campaign, D20_CAMPAIGN)
UR_DECLARE_RECORD (UrD20Draft, ur_d20_draft, D20_DRAFT)

/* One side's d20. */
typedef struct
{
  int bonus;
  int edge; /* 1 with Advantage, −1 with Disadvantage */
} UrD20Side;

/* A roll, before its dice. */
typedef struct
{
  UrD20Side own;
  UrD20Side other; /* if it is opposed */
  gboolean opposed;
  int difficulty;   /* if it is not */
  gboolean attack;  /* a natural 1 misses */
  gboolean defence; /* the other side is the attack */
  gboolean wins_ties;
} UrD20Check;

/* What the rules say of an action, whoever takes it. */
typedef struct
{
  int a, b; /* the usual scores */
  UrD20A other_a;
  int other_b;
  UrAim aim;
  gboolean needs_target;
  gboolean diceless;
  gboolean scoreless;
  gboolean minor;    /* it can be a Minor Action as well */
  gboolean contest;  /* with no target, it is still against an opponent’s d20 */
  const char *list;  /* what it is done with, or NULL */
  const char *pick;  /* the draft's field that picks from @list */
  const char *state; /* a flag that the actor gains by it without dice, or NULL */
} UrD20Preset;

/* The actor's next action, from a draft. */
typedef struct
{
  UrD20Action action;
  const UrD20Preset *preset;
  UrD20Slot slot;
  UrD20A a;
  UrD20B b;
  gboolean adds_a;
  gboolean adds_b;
  UrRecord *target; /* these three may be NULL */
  UrRecord *means;  /* a weapon or a Surge */
  UrRecord *weapon; /* @means, if that is one */
  UrD20Check check;
  UrD20Scope scope;
  guint64 hindrances; /* a bit for each UrD20Hindrance */
  UrD20Sight sight;
  UrD20Cover cover; /* of whoever defends */
  UrD20A other_a;   /* what the target answers with */
  UrD20B other_b;
  int die;  /* of its damage, or UR_NO_CHOICE */
  int body; /* what is added to that */
  int feet; /* of a Move */
} UrD20Plan;

/* Rules */
int ur_d20_a (UrRecord *character, UrD20A a);
int ur_d20_b (UrRecord *character, UrD20B b);
int ur_d20_hit_points (UrRecord *character);
int ur_d20_max_stamina (UrRecord *character);
int ur_d20_stamina (UrRecord *character);
int ur_d20_stamina_limit (UrRecord *character);
int ur_d20_high_jump (UrRecord *character);
int ur_d20_long_jump (UrRecord *character);
int ur_d20_slots_left (UrRecord *character, UrD20Slot slot);
gboolean ur_d20_is_dead (UrRecord *character);
int ur_d20_armor (UrRecord *character, const char *damage_type);
UrRecord *ur_d20_get_rolled_blow (UrRecord *character);
int ur_d20_damage_dice (int bonus);
int ur_d20_keep (int first, int second, int edge);
gboolean ur_d20_judge (const UrD20Check *check, int face, int other_face);
double ur_d20_odds (const UrD20Check *check);
char *ur_d20_format_potential (int tenths);
void ur_d20_check (UrRecord *character, UrRecord *rules, GPtrArray *problems);
gboolean ur_d20_is_out (UrRecord *character);
gboolean ur_d20_is_fit_for (UrRecord *character, UrD20Action action);
gboolean ur_d20_modifies (UrRecord *modifier, UrD20Scope scope);
gboolean ur_d20_uses_help (UrRecord *character, UrD20Scope scope);
char *ur_d20_format_damage (int dice, int die, int bonus);

/* The next action, in ur-d20-plan.c */
UrD20Plan ur_d20_plan (UrBoard *board, UrRecord *draft, UrRecord *actor);
UrAim ur_d20_aim (UrRecord *draft, UrRecord *actor);
char *ur_d20_plan_format_damage (const UrD20Plan *plan);

/* Taking it, in ur-d20-act.c */
extern const UrAction ur_d20_action_roll;
void ur_d20_recall (UrRecord *draft, UrRecord *actor);

/* Its d20s, in ur-d20-roll.c */
void ur_d20_roll (UrMove *move, const UrD20Plan *plan);
void ur_d20_close_rolls (UrRecord *roller);
UrRecord *ur_d20_find_open_roll (UrMove *move, UrRecord *character);
void ur_d20_raise_roll (UrRecord *roll, UrRecord *character, int points);

/* Damage, in ur-d20-blows.c */
extern const UrAction ur_d20_action_roll_damage, ur_d20_action_deal;
gboolean ur_d20_owes_damage (UrRecord *character);
gboolean ur_d20_blow_awaits_guide (UrRecord *blow, UrBoard *board);
UrControl *ur_d20_add_blow (UrPanel *panel, UrBoard *board, UrRecord *blow);

/* Harm and rest, in ur-d20-health.c */
extern const UrAction ur_d20_action_harm, ur_d20_action_heal, ur_d20_action_fatigue, ur_d20_action_death,
    ur_d20_action_ebb, ur_d20_action_rest, ur_d20_action_rest_party;
int ur_d20_recount (const UrShift *shift);
void ur_d20_revive (UrRecord *character);
void ur_d20_wound (UrMove *move, UrRecord *character, int amount, int armor, gboolean by_hand);
void ur_d20_tire (UrRecord *character, int fatigue);
void ur_d20_ebb (UrRecord *character);

/* Potential, in ur-d20-potential.c */
extern const UrAction ur_d20_action_spend, ur_d20_action_set_potential;
void ur_d20_need_potential (UrMove *move, int points);
void ur_d20_pay_potential (UrMove *move, int points, UrD20Purchase purchase);
void ur_d20_add_potential (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_d20_add_potential_editor (UrPanel *panel, UrRecord *draft, UrRecord *character);

/* Panels */
char *ur_d20_word_deed (UrD20Action action, const char *who, const char *other);
void ur_d20_add_warnings (UrPanel *panel, UrBoard *board, UrRecord *actor, const UrD20Plan *plan);
void ur_d20_add_sides (UrPanel *panel, UrBoard *board, UrRecord *actor, const UrD20Plan *plan);
void ur_d20_add_harm (UrPanel *menu, UrRecord *draft, UrRecord *character);
void ur_d20_add_kit (UrPanel *menu, UrRecord *npc);
void ur_d20_describe_bar (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_d20_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_d20_describe_glimpse (UrPanel *panel, UrBoard *board, UrRecord *npc);
void ur_d20_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character);

/* A player's own page */
extern const UrAction ur_d20_action_roll_strength;
void ur_d20_describe_stats (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_d20_describe_strengths (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_d20_describe_traits (UrPanel *panel, UrBoard *board, UrRecord *character);

extern const UrPlay ur_d20_play;
extern const UrPages ur_d20_pages;

G_END_DECLS
