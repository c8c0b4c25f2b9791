/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game-kit.h"

G_BEGIN_DECLS

#define UR_ENCOUNTER "encounter"
#define UR_ENCOUNTER_DICE 3
#define UR_ENCOUNTER_TWISTS 20 /* in each table */

/* What Lucky Slots makes of three of a kind, and of three sevens. */
#define UR_ENCOUNTER_JACKPOT 13
#define UR_ENCOUNTER_GRAND_JACKPOT 77

typedef enum
{
  UR_ENCOUNTER_GREEN,
  UR_ENCOUNTER_YELLOW,
  UR_ENCOUNTER_RED,
} UrEncounterZone;

typedef enum
{
  UR_ENCOUNTER_OVERCOME,
  UR_ENCOUNTER_ATTACK,
  UR_ENCOUNTER_BOOST,
  UR_ENCOUNTER_HINDER,
  UR_ENCOUNTER_DEFEND,
  UR_ENCOUNTER_HIT_THE_DECK,
  UR_ENCOUNTER_SACRIFICE,
  UR_ENCOUNTER_AUDIENCE,
  UR_ENCOUNTER_RIVAL_AUDIENCE,
} UrEncounterAction;

/* What the rules ask of an action. */
typedef struct
{
  UrAim aim;
  int sign;          /* of the mod that it gives */
  gboolean reaction; /* which only a hero has */
  gboolean audience; /* which only a duel has */
} UrEncounterTraits;

typedef enum
{
  UR_ENCOUNTER_DISASTER,
  UR_ENCOUNTER_FAILURE,
  UR_ENCOUNTER_WITH_TWIST,
  UR_ENCOUNTER_SUCCESS,
  UR_ENCOUNTER_TRIUMPH,
  UR_ENCOUNTER_BANDS,
} UrEncounterBand;

/* The tables of lines that a user can reword. */
typedef enum
{
  UR_ENCOUNTER_MINOR,
  UR_ENCOUNTER_MAJOR,
  UR_ENCOUNTER_CATASTROPHIC,
  UR_ENCOUNTER_CURSES,
} UrEncounterTable;

typedef enum
{
  UR_ENCOUNTER_EVEN,
  UR_ENCOUNTER_ODD,
  UR_ENCOUNTER_LUCKY_SLOTS,
  UR_ENCOUNTER_SHADOW,
  UR_ENCOUNTER_REFLECTION,
  UR_ENCOUNTER_OATHBOUND,
  UR_ENCOUNTER_SECRET_NAME,
} UrEncounterCurse;

typedef enum
{
  UR_ENCOUNTER_MIN,
  UR_ENCOUNTER_MID,
  UR_ENCOUNTER_MAX,
} UrEncounterPlace;

typedef enum
{
  UR_ENCOUNTER_MINION,
  UR_ENCOUNTER_LIEUTENANT,
  UR_ENCOUNTER_VILLAIN,
  UR_ENCOUNTER_BYSTANDER,
} UrEncounterRank;

extern const UrGame ur_encounter;
extern const UrChoice ur_encounter_zones[];
extern const UrChoice ur_encounter_actions[];
extern const UrEncounterTraits ur_encounter_traits[];
extern const UrChoice ur_encounter_bands[];
extern const UrChoice ur_encounter_tables[];
extern const UrChoice ur_encounter_twists[]; /* the tables that are rolled on */
extern const UrChoice ur_encounter_curses[];
extern const UrChoice ur_encounter_places[];
extern const UrChoice ur_encounter_ranks[];

UR_DECLARE_RECORD (UrEncounterCharacter, ur_encounter_character, ENCOUNTER_CHARACTER)
UR_DECLARE_RECORD (UrEncounterCampaign, ur_encounter_campaign, ENCOUNTER_CAMPAIGN)
UR_DECLARE_RECORD (UrEncounterDraft, ur_encounter_draft, ENCOUNTER_DRAFT)
UR_DECLARE_RECORD (UrEncounterDuel, ur_encounter_duel, ENCOUNTER_DUEL)
UR_DECLARE_RECORD (UrEncounterSong, ur_encounter_song, ENCOUNTER_SONG)

/* A roll, before its dice. */
typedef struct
{
  int count; /* three, or an enemy's one */
  int sides[UR_ENCOUNTER_DICE];
  int modifier;
  guint64 curses; /* a bit for each UrEncounterCurse */
  int from_mid;   /* -1 if an ability makes the Min die the effect, and 1 for the Max */
} UrEncounterPool;

typedef struct
{
  int sorted[UR_ENCOUNTER_DICE]; /* by UrEncounterPlace */
  int thrown[UR_ENCOUNTER_DICE]; /* and which die of the pool each is */
  int jackpot;                   /* what Lucky Slots makes of them, or 0 */
} UrEncounterDice;

/* Rules */
UrEncounterBand ur_encounter_band (int effect);
int ur_encounter_mod_size (UrEncounterBand band);
UrEncounterDice ur_encounter_read (const UrEncounterPool *pool, const int *faces);
int ur_encounter_pool_effect (const UrEncounterPool *pool, const UrEncounterDice *dice);
void ur_encounter_odds (const UrEncounterPool *pool, double odds[UR_ENCOUNTER_BANDS]);
double ur_encounter_chance (const UrEncounterPool *pool, int low, int high);
int ur_encounter_die (UrRecord *rated);
UrEncounterRank ur_encounter_rank (UrRecord *npc);
gboolean ur_encounter_can_use (UrRecord *ability);
gboolean ur_encounter_is_enemy (UrRecord *character);
int ur_encounter_health (UrRecord *character);
gboolean ur_encounter_is_out (UrRecord *character);
gboolean ur_encounter_is_standing (UrRecord *character);
UrEncounterZone ur_encounter_health_zone (UrRecord *character);
UrEncounterZone ur_encounter_scene_zone (UrRecord *scene);
int ur_encounter_count_boxes (UrRecord *scene, UrEncounterZone zone);
UrEncounterZone ur_encounter_zone (UrRecord *character);
guint64 ur_encounter_curses_of (UrRecord *character);
GPtrArray *ur_encounter_list_mods (UrRecord *character);
int ur_encounter_sum_mods (UrRecord *character);
UrEncounterPool ur_encounter_plan (UrRecord *draft, UrRecord *hero);
UrRecord *ur_encounter_get_waiting (UrRecord *character);
int ur_encounter_effect (UrRecord *throw);
gboolean ur_encounter_is_hostile (UrRecord *throw);
gboolean ur_encounter_has_earned (UrRecord *hero);
UrRecord *ur_encounter_find_incoming (UrRecord *victim);
UrEncounterTable ur_encounter_sacrifice_twist (int effect);
void ur_encounter_check (UrRecord *character, UrRecord *rules, GPtrArray *problems);

/* Twists and curses */
const char *ur_encounter_get_line (UrRecord *rules, UrEncounterTable table, int number);
char *ur_encounter_fill_line (const char *line, const UrEntry *entry);
char *ur_encounter_tell_twist (const UrEntry *entry);
char *ur_encounter_read_twist (UrRecord *twist);
void ur_encounter_word_twist (GString *text, const UrEntry *entry, const char *who);
int ur_encounter_count_owed (UrRecord *hero, UrEncounterTable table);
UrRecord *ur_encounter_get_rolled_twist (UrRecord *hero);
gboolean ur_encounter_owes_twist (UrRecord *hero);
void ur_encounter_put_dice_away (UrRecord *hero);
gboolean ur_encounter_is_narrated (UrRecord *twist);
UrControl *ur_encounter_offer_twist (UrPanel *panel, UrBoard *board, UrRecord *twist);

/* Actions */
extern const UrAction ur_encounter_roll, ur_encounter_aim, ur_encounter_apply, ur_encounter_react;
extern const UrAction ur_encounter_twist, ur_encounter_apply_twist, ur_encounter_waive;
extern const UrAction ur_encounter_break_limit, ur_encounter_shadow, ur_encounter_learn, ur_encounter_boon,
    ur_encounter_award, ur_encounter_invoke_name;
extern const UrAction ur_encounter_harm, ur_encounter_heal, ur_encounter_give_mod;
extern const UrAction ur_encounter_mark, ur_encounter_end_scene, ur_encounter_end_arc,
    ur_encounter_roll_environment, ur_encounter_apply_environment;
extern const UrAction ur_encounter_start_duel, ur_encounter_draw_word, ur_encounter_finish_turn,
    ur_encounter_end_duel;
extern const UrAction ur_encounter_start_song, ur_encounter_finish_song;
void ur_encounter_check_set (UrMove *move, const UrField *field, const char *value);
void ur_encounter_check_action (UrMove *move, UrRecord *actor, UrEncounterAction action);
void ur_encounter_recall (UrRecord *draft, UrRecord *actor);
UrRecord *ur_encounter_need_waiting (UrMove *move, UrRecord *roller);
int ur_encounter_count_defence (UrRecord *target);
void ur_encounter_check_sacrifice (UrMove *move, UrRecord *throw);
void ur_encounter_apply_throw (UrMove *move, UrRecord *throw);
void ur_encounter_sweep_on (UrRecord *throw, UrRecord *last);
void ur_encounter_hand_back (UrMove *move, UrRecord *hero);

/* What rolls and twists do */
void ur_encounter_spend_mods (UrRecord *character);
void ur_encounter_deal_damage (UrMove *move, UrRecord *character, int amount);
void ur_encounter_lose_health (UrMove *move, UrRecord *hero, int amount);
void ur_encounter_restore_health (UrMove *move, UrRecord *hero, int amount);
UrRecord *ur_encounter_add_mod (UrMove *move, UrRecord *character, int value, const char *giver);
void ur_encounter_set_tracker (UrMove *move, int marked);

/* The Eyriatsun and the Eryoncato */
UrRecord *ur_encounter_get_duel (UrRecord *record);
void ur_encounter_score_audience (UrMove *move, UrRecord *throw);
void ur_encounter_describe_duel (UrPanel *panel, UrBoard *board, UrRecord *duel);
void ur_encounter_describe_song (UrPanel *panel, UrBoard *board, UrRecord *song);
extern const UrChoice ur_encounter_verdicts[];
extern const UrChoice ur_encounter_penalties[];
extern const UrChoice ur_encounter_subjects[];
extern const UrChoice ur_encounter_styles[];
extern const UrChoice ur_encounter_genres[];

/* Panels */
char *ur_encounter_word_pool (const UrEncounterPool *pool);
UrTone ur_encounter_band_tone (UrEncounterBand band);
UrControl *ur_encounter_offer_throw (UrPanel *panel, UrBoard *board, UrRecord *throw);
UrControl *ur_encounter_offer_owed (UrPanel *panel, UrRecord *hero);
void ur_encounter_offer_rewards (UrPanel *panel, UrBoard *board, UrRecord *hero);
void ur_encounter_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_awards (UrPanel *panel, UrBoard *board);
void ur_encounter_describe_summary (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_scene (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_bar (UrPanel *panel, UrBoard *board, UrRecord *character);

/* A player's own page */
extern const UrAction ur_encounter_roll_strength;
void ur_encounter_describe_form (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_stats (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_strengths (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_encounter_describe_traits (UrPanel *panel, UrBoard *board, UrRecord *character);

extern const UrPlay ur_encounter_play;
extern const UrPages ur_encounter_pages;

G_END_DECLS
