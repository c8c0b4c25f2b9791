/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game-kit.h"

G_BEGIN_DECLS

#define UR_ECRYME "ecryme"
#define UR_ECRYME_SKILLS_PER_GROUP 5
#define UR_ECRYME_SPECIALIZATION 2
#define UR_ECRYME_ARMOR_PENALTY 4
#define UR_ECRYME_HOURS_A_DAY 24

/* The skills that a rule names, as choices of ur_ecryme_skills. */
enum
{
  UR_ECRYME_FENCING = 2,
  UR_ECRYME_BRAWLING = 3,
  UR_ECRYME_SHOOTING = 4,
  UR_ECRYME_TRAUMATOLOGY = 7,
  UR_ECRYME_QUIBBLING = 10,
  UR_ECRYME_ENTELECHY = 16,
};

/* The first three are also the kinds of impact. */
typedef enum
{
  UR_ECRYME_PHYSICAL,
  UR_ECRYME_MENTAL,
  UR_ECRYME_SOCIAL,
  UR_ECRYME_CEPHALY,
} UrEcrymeGroup;

typedef enum
{
  UR_ECRYME_SUPERFICIAL,
  UR_ECRYME_LIGHT,
  UR_ECRYME_SERIOUS,
  UR_ECRYME_MAJOR,
  UR_ECRYME_OUT,
} UrEcrymeRank;

typedef struct
{
  int room;
  int penalty;
  int treatment; /* its difficulty */
  int hours;     /* within which treatment must begin, and that it then takes */
  int days;      /* that it takes to heal by itself */
  UrEcrymeRank worse;
} UrEcrymeRankRules;

/* An impact is a choice of ur_ecryme_impacts, whose ids name the fields that tally them. */
#define UR_ECRYME_N_RANKS 4
#define UR_ECRYME_N_IMPACTS (3 * UR_ECRYME_N_RANKS)
#define UR_ECRYME_IMPACT(kind, rank) ((int) (UR_ECRYME_N_RANKS * (kind) + (rank)))
#define UR_ECRYME_KIND_OF(impact) ((impact) / UR_ECRYME_N_RANKS)
#define UR_ECRYME_RANK_OF(impact) ((impact) % UR_ECRYME_N_RANKS)

typedef enum
{
  UR_ECRYME_PLAIN = UR_NO_CHOICE,
  UR_ECRYME_SPLEEN,
  UR_ECRYME_IDEAL,
} UrEcrymeDrive;

typedef enum
{
  UR_ECRYME_SUCCESS,
  UR_ECRYME_TIE,
  UR_ECRYME_FAILURE,
  UR_ECRYME_N_OUTCOMES,
} UrEcrymeOutcome;

typedef enum
{
  UR_ECRYME_TEST,
  UR_ECRYME_OPPOSED,
  UR_ECRYME_TOWARDS_GOAL,
  UR_ECRYME_TREAT,
  UR_ECRYME_CONFRONT,
  UR_ECRYME_SURPRISED,
} UrEcrymeMode;

extern const UrGame ur_ecryme;
extern const UrChoice ur_ecryme_skills[];
extern const UrChoice ur_ecryme_groups[];
extern const UrChoice ur_ecryme_ranks[];
extern const UrChoice ur_ecryme_impacts[];
extern const UrChoice ur_ecryme_outcomes[];
extern const UrChoice ur_ecryme_modes[];
extern const UrChoice ur_ecryme_weapons[];
extern const UrTone ur_ecryme_outcome_tones[];
extern const UrEcrymeRankRules ur_ecryme_rank_rules[];

UR_DECLARE_RECORD (UrEcrymeCharacter, ur_ecryme_character, ECRYME_CHARACTER)
UR_DECLARE_RECORD (UrEcrymeCampaign, ur_ecryme_campaign, ECRYME_CAMPAIGN)
UR_DECLARE_RECORD (UrEcrymeDraft, ur_ecryme_draft, ECRYME_DRAFT)

/* Rules */
UrEcrymeGroup ur_ecryme_group (int skill);
UrEcrymeGroup ur_ecryme_harms (int skill);
int ur_ecryme_skill (UrRecord *character, int skill);
int ur_ecryme_points_spent (UrRecord *character);
int ur_ecryme_traits_total (UrRecord *character);
void ur_ecryme_check (UrRecord *character, UrRecord *rules, GPtrArray *problems);

int ur_ecryme_drop (int *faces, int count, UrEcrymeDrive drive);
UrEcrymeOutcome ur_ecryme_judge (int total, int difficulty);
int ur_ecryme_margin (int total, int difficulty, int max_margin);
void ur_ecryme_odds (int modifier, int difficulty, UrEcrymeDrive drive, double odds[UR_ECRYME_N_OUTCOMES]);

int ur_ecryme_count_impacts (UrRecord *character, int impact);
gboolean ur_ecryme_is_out (UrRecord *character);
int ur_ecryme_impact_penalty (UrRecord *character, UrEcrymeGroup kind);
int ur_ecryme_penalty (UrRecord *character, int skill);

/* The next roll, from a draft */
typedef struct
{
  int skill;    /* or UR_NO_CHOICE */
  int modifier; /* without self-transcendence */
  int max_margin;
  int difficulty;
  UrRecord *specialization; /* or NULL */
  gboolean confronts;       /* it is for an attitude, and no test */
  int dice;                 /* without the one for a spleen or an ideal */
} UrEcrymePlan;

UrEcrymePlan ur_ecryme_plan (UrRecord *draft, UrRecord *actor);

/* Weapons */

/* As a draft's weapon. With none, a quick NPC fights with their own. */
#define UR_ECRYME_UNARMED "#"

typedef struct
{
  UrRecord *holder; /* which says whether it is "unloaded": the weapon, or a quick NPC; NULL for bare hands */
  const char *name;
  int effect;
} UrEcrymeWeapon;

UrEcrymeWeapon ur_ecryme_get_weapon (UrRecord *character, const char *handle, int skill);
int ur_ecryme_pick_fighting_skill (UrRecord *character);
void ur_ecryme_take_up_weapon (UrRecord *draft, UrRecord *character, int skill);
void ur_ecryme_reload (UrRecord *character);
void ur_ecryme_describe_weapon_table (UrPanel *panel, UrBoard *board, UrRecord *character);

/* A confrontation */
#define UR_ECRYME_PAIRS 6
#define UR_ECRYME_NO_IMPACT (-1)

/* All that a round needs to know of one fighter. */
typedef struct
{
  UrRecord *character; /* NULL for the opponent of a player who is alone */
  int attack;
  int defence;
  int max_margin;
  int effect;
  int guard; /* effect on the defence */
  int range; /* what the target adds to their defence */
  UrEcrymeGroup kind;
  gboolean armored;
} UrEcrymeSide;

typedef int UrEcrymeTallies[UR_ECRYME_N_IMPACTS];

UrEcrymeSide ur_ecryme_try_side (UrRecord *character, int pair);
UrEcrymeSide ur_ecryme_get_side (UrRecord *character);
UrRecord *ur_ecryme_get_victim (UrRecord *character);
GPtrArray *ur_ecryme_list_attackers (UrRecord *character);
gboolean ur_ecryme_owes_answer (UrRecord *character);
gboolean ur_ecryme_find_opposite (UrRecord *character, UrEcrymeSide *opposite);
GArray *ur_ecryme_list_threats (UrRecord *character);
int ur_ecryme_blow (const UrEcrymeSide *attacker, const UrEcrymeSide *defender);
UrEcrymeRank ur_ecryme_soften (UrEcrymeRank rank);
void ur_ecryme_read_tallies (UrRecord *character, UrEcrymeTallies tallies);
UrEcrymeRank ur_ecryme_tally (UrEcrymeTallies tallies, UrEcrymeGroup kind, UrEcrymeRank rank);

/* Actions */
extern const UrAction ur_ecryme_action_roll;
extern const UrAction ur_ecryme_action_transcend;
extern const UrAction ur_ecryme_action_pick_mode;
extern const UrAction ur_ecryme_action_pick_skill;
extern const UrAction ur_ecryme_action_answer;
extern const UrAction ur_ecryme_action_oppose;
extern const UrAction ur_ecryme_action_use_manoeuvre;
extern const UrAction ur_ecryme_action_resolve_round;
extern const UrAction ur_ecryme_action_end_fight;
extern const UrAction ur_ecryme_action_clear_goal;
extern const UrAction ur_ecryme_action_harm;
extern const UrAction ur_ecryme_action_mark;
extern const UrAction ur_ecryme_action_add_after_effect;
extern const UrAction ur_ecryme_action_name_scar;
extern const UrAction ur_ecryme_action_pass_time;
extern const UrAction ur_ecryme_action_pass_hour;
extern const UrAction ur_ecryme_action_add_weapon;

UrRecord *ur_ecryme_get_challenged (UrRecord *character);
void ur_ecryme_check_effort (UrMove *move, UrRecord *character, int skill, int points);
void ur_ecryme_spend (UrRecord *character, int skill, int points);
void ur_ecryme_check_set (UrMove *move, const UrField *field, const char *value);
void ur_ecryme_add_manoeuvres (UrRecord *character);
void ur_ecryme_stop_scene (UrMove *move);
void ur_ecryme_remember (UrRecord *character, UrRecord *draft, const UrEcrymePlan *plan);
void ur_ecryme_recall (UrRecord *draft, UrRecord *actor);
gboolean ur_ecryme_is_attacked (UrRecord *character);
gboolean ur_ecryme_set_up_answer (UrRecord *draft, UrRecord *character);
void ur_ecryme_take_impact (UrMove *move,
                            UrRecord *character,
                            UrEcrymeGroup kind,
                            UrEcrymeRank rank,
                            gboolean by_blow);
void ur_ecryme_rub_out (UrMove *move, UrRecord *character, int impact);
gboolean ur_ecryme_can_treat (UrRecord *patient, int impact);
void ur_ecryme_treat (UrMove *move, UrRecord *patient, int impact);

/* Panels */
void ur_ecryme_describe_bar (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_splits (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_glimpse (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_add_tallies (UrPanel *panel, UrRecord *character);
void ur_ecryme_add_improvement (UrPanel *panel, UrRecord *character);
char *ur_ecryme_word_split (const UrEcrymeSide *side);
UrTone ur_ecryme_get_tone (int rank);

/* A player's own page */
extern const UrAction ur_ecryme_action_roll_strength;
void ur_ecryme_describe_stats (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_strengths (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_ecryme_describe_traits (UrPanel *panel, UrBoard *board, UrRecord *character);

extern const UrStep ur_ecryme_steps[];
extern const UrPlay ur_ecryme_play;
extern const UrPages ur_ecryme_pages;

G_END_DECLS
