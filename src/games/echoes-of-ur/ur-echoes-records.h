/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The words and the records of Echoes of Ur. */

#include "ur-game-kit.h"

G_BEGIN_DECLS

#define UR_ECHOES_OF_UR "echoes-of-ur"

/* From the rules */
#define UR_STAT_CAP_AT_CREATION 5
#define UR_STAT_CAP 10
#define UR_SLOTS 5
#define UR_MAX_SEVERITY 10
#define UR_DIE_SIDES 10

/* Ours, and far above real play */
#define UR_MAX_LEVEL 999
#define UR_MAX_ECHO 999
#define UR_MAX_XP 9999999

/* Each enumeration indexes the array of choices that follows it. */

typedef enum
{
  UR_STAT_BODY,
  UR_STAT_MIND,
  UR_STAT_WILL,
  UR_STAT_FLUX,
  UR_N_STATS,
} UrStat;

extern const UrChoice ur_stats[];

typedef enum
{
  UR_CATEGORY_BODY,
  UR_CATEGORY_MIND,
  UR_CATEGORY_WILL,
  UR_CATEGORY_ABILITIES,
  UR_CATEGORY_EXPERTISE,
  UR_CATEGORY_BACKGROUND,
  UR_N_CATEGORIES,
} UrCategory;

extern const UrChoice ur_categories[];

typedef enum
{
  UR_TRACK_PHYSICAL,
  UR_TRACK_MENTAL,
  UR_N_TRACKS,
} UrTrackKind;

extern const UrChoice ur_tracks[];

typedef enum
{
  UR_TIER_MINOR,
  UR_TIER_MAJOR,
  UR_TIER_SERIOUS,
  UR_N_TIERS,
} UrTier;

extern const UrChoice ur_tiers[];
extern const int ur_tier_boxes[UR_N_TIERS];

UrTier ur_tier_for_boxes (int boxes);

typedef enum
{
  UR_DERIVED_THRESHOLD,
  UR_DERIVED_PHYSICAL_BOXES,
  UR_DERIVED_MENTAL_BOXES,
  UR_DERIVED_BODY_CAPACITY,
  UR_DERIVED_MIND_CAPACITY,
  UR_DERIVED_WILL_CAPACITY,
  UR_DERIVED_ABILITIES_CAPACITY,
  UR_DERIVED_EXPERTISE_CAPACITY,
  UR_DERIVED_BACKGROUND_CAPACITY,
  UR_N_DERIVED,
} UrDerived;

extern const UrChoice ur_derived_values[];
extern const UrDerived ur_track_sizes[UR_N_TRACKS];
extern const UrDerived ur_capacities[UR_N_CATEGORIES];

typedef enum
{
  UR_LIGHT_DARK,
  UR_LIGHT_LOW,
  UR_LIGHT_BRIGHT,
  UR_LIGHT_GLARE,
} UrLight;

extern const UrChoice ur_lights[];

typedef enum
{
  UR_DELAY_WAITING,
  UR_DELAY_REWARDED,
} UrDelay;

extern const UrChoice ur_delays[];

typedef enum
{
  UR_TAUNT_DIE,
  UR_TAUNT_FAILURE,
} UrTaunt;

extern const UrChoice ur_taunts[];

typedef enum
{
  UR_DOMAIN_SCIENTIFIC,
  UR_DOMAIN_HORRIFIC,
  UR_DOMAIN_FANTASTIC,
  UR_DOMAIN_CHAOTIC,
  UR_DOMAIN_SPIRITUALISTIC,
  UR_DOMAIN_COSMIC,
} UrDomain;

extern const UrChoice ur_domains[];

/* What a roll is about: a set of ur_tags, with one bit for each. */
typedef guint64 UrTags;

extern const UrChoice ur_tags[];

UrTags ur_tags_parse (const char *text);
UrTags ur_tags_imply (UrTags tags);

/* The book's eight actions. Antagonize is here twice, for the Guide's two choices of penalty. */
typedef enum
{
  UR_DEED_ATTACK,
  UR_DEED_MOVE,
  UR_DEED_ABILITY,
  UR_DEED_INTERACT,
  UR_DEED_ITEM,
  UR_DEED_ANTAGONIZE_DIE,
  UR_DEED_ANTAGONIZE_FAILURE,
  UR_DEED_AID,
  UR_DEED_DELAY,
} UrDeed;

extern const UrChoice ur_deeds[];
extern const UrChoice ur_outright_results[];

/* clang-format off */

/* A pool that is settled, and waits for others before it is thrown. It spends its "aid" and its "uses" only then. */
#define UR_KEPT_POOL_FIELDS \
  UR_NUMBER ("dice",      N_("Dice"),       0, 200), \
  UR_NUMBER ("automatic", N_("Automatic"),  -999, 999), \
  UR_NUMBER ("price",     N_("Echo Price"), 0, UR_MAX_ECHO), \
  UR_TEXT   ("faces",     N_("Real Dice")), \
  UR_FLAG   ("unchecked", NULL), /* a player typed them */ \
  UR_TEXT   ("reasons",   N_("Reasons")), \
  UR_CHOICE ("outright",  N_("Outright"),   ur_outright_results), \
  UR_NUMBER ("aid",       N_("Aided"),      0, 99), \
  UR_TEXT   ("uses",      N_("Uses Today"))

/* clang-format on */

/* What a quality or a condition is, as opposed to a character's copy of it. */
UR_DECLARE_RECORD (UrDefinition, ur_definition, DEFINITION)
UR_DECLARE_RECORD (UrOption, ur_option, OPTION)
UR_DECLARE_RECORD (UrEffect, ur_effect, EFFECT)

/* Something that must be so for an effect to apply. */
UR_DECLARE_RECORD (UrClause, ur_clause, CLAUSE)

typedef enum
{
  UR_EFFECT_DICE,
  UR_EFFECT_AUTO,
  UR_EFFECT_PASS,
  UR_EFFECT_FAIL,
  UR_EFFECT_ACTION,
  UR_EFFECT_HEAL,
  UR_EFFECT_NOTE,
  UR_EFFECT_DEAL,
  UR_EFFECT_PROMOTE,
  UR_EFFECT_IGNORE,
  UR_EFFECT_SCALE,
  UR_EFFECT_PLOT_ARMOR,
  UR_EFFECT_BOXES,
  UR_EFFECT_GRANT,
  UR_EFFECT_ACTS_LAST,
} UrEffectKind;

typedef enum
{
  UR_ROLE_MODIFIER, /* changes a roll */
  UR_ROLE_ACTION,   /* is done with one click, outside a roll */
  UR_ROLE_ROLL_REMINDER,
  UR_ROLE_HIT_REMINDER,
  UR_ROLE_STANDING, /* is simply so */
} UrEffectRole;

typedef enum
{
  UR_TEST_QUESTION,
  UR_TEST_CHOICE,
  UR_TEST_SIGHT,
  UR_TEST_HEAR_SMELL,
  UR_TEST_VS_NPC,
  UR_TEST_DARK,
  UR_TEST_LOW,
  UR_TEST_BRIGHT,
  UR_TEST_GLARE,
  UR_TEST_INTOXICATED,
  UR_TEST_CONDITION,
  UR_TEST_QUALITY,
} UrTest;

extern const UrChoice ur_tests[];

gboolean ur_test_is_asked (UrTest test);
gboolean ur_test_is_tag (UrTest test);

UrEffectRole ur_effect_get_role (UrEffect *self);
gboolean ur_effect_is_penalty (UrEffect *self);
gboolean ur_effect_is_optional (UrEffect *self);
gboolean ur_effect_uses_field (UrEffect *self, const char *name);

UrDefinition *ur_definitions_find (UrRecord *owner, const char *list, const char *wanted);
const char *ur_definition_get_english (UrDefinition *self);

UrOption *ur_definition_find_option (UrDefinition *self, const char *choice);
const char *ur_option_get_value (UrOption *self);
const char *ur_definition_get_second_prompt (UrDefinition *self, const char *choice);
gboolean ur_definition_can_be_swapped (UrDefinition *self);
char *ur_definition_compare (UrDefinition *from, UrDefinition *to);
char *ur_definition_word_effects (UrDefinition *self);
char *ur_definition_summarize (UrDefinition *self);
char *ur_definition_list_intents (UrDefinition *self);
gboolean ur_definition_is_homebrew (UrDefinition *self);
char *ur_definition_format_cost (UrDefinition *self);
char *ur_definition_describe_kind (UrDefinition *self);

/* What a character is built and played under. Rules take one of these, never a campaign. */
UR_DECLARE_RECORD (UrRuleset, ur_ruleset, RULESET)

void ur_ruleset_copy_settings (UrRuleset *self, UrRuleset *source);
/* A @list is "qualities" or "conditions". */
UrDefinition *ur_ruleset_find (UrRuleset *self, const char *list, const char *id);
GPtrArray *ur_ruleset_list (UrRuleset *self, const char *list);

UrDefinition *ur_ruleset_define (UrRuleset *self, UrRecord *quality);
char *ur_ruleset_name_quality (UrRuleset *self, UrRecord *quality);

UrRuleset *ur_catalogue_get (void);
const GPtrArray *ur_catalogue_get_all (void);

#define UR_TYPE_CHARACTER (ur_character_get_type ())

UR_DECLARE_RECORD (UrCharacter, ur_character, CHARACTER)

/* The parts of a character */
UR_DECLARE_RECORD (UrAdvance, ur_advance, ADVANCE)
UR_DECLARE_RECORD (UrQuality, ur_quality, QUALITY)
UR_DECLARE_RECORD (UrUse, ur_use, USE)
UR_DECLARE_RECORD (UrCondition, ur_condition, CONDITION)
UR_DECLARE_RECORD (UrAdjustment, ur_adjustment, ADJUSTMENT)
UR_DECLARE_RECORD (UrGear, ur_gear, GEAR)
UR_DECLARE_RECORD (UrWish, ur_wish, WISH)
UR_DECLARE_RECORD (UrIntent, ur_intent, INTENT)
UR_DECLARE_RECORD (UrMoney, ur_money, MONEY)
UR_DECLARE_RECORD (UrContact, ur_contact, CONTACT)
UR_DECLARE_RECORD (UrArmor, ur_armor, ARMOR)
UR_DECLARE_RECORD (UrInjury, ur_injury, INJURY)
UR_DECLARE_RECORD (UrCascade, ur_cascade, CASCADE)
UR_DECLARE_RECORD (UrSuggestion, ur_suggestion, SUGGESTION)
UR_DECLARE_RECORD (UrRound, ur_round, ROUND)
UR_DECLARE_RECORD (UrHit, ur_hit, HIT)
UR_DECLARE_RECORD (UrSoak, ur_soak, SOAK)
UR_DECLARE_RECORD (UrReaction, ur_reaction, REACTION)

#define UR_TYPE_CAMPAIGN (ur_campaign_get_type ())

UR_DECLARE_RECORD (UrCampaign, ur_campaign, CAMPAIGN)
UR_DECLARE_RECORD (UrScene, ur_scene, SCENE)
UR_DECLARE_RECORD (UrMember, ur_member, MEMBER)
UR_DECLARE_RECORD (UrChange, ur_change, CHANGE)
UR_DECLARE_RECORD (UrAftermath, ur_aftermath, AFTERMATH)
UR_DECLARE_RECORD (UrShaken, ur_shaken, SHAKEN)

typedef enum
{
  UR_BEAT_SHOCKWAVE,
  UR_BEAT_REWARD,
  UR_BEAT_FALLOUT,
} UrBeat;

typedef enum
{
  UR_SCENE_BOUTS,
  UR_SCENE_GROUP,
} UrSceneKind;

#define UR_TYPE_PACK (ur_pack_get_type ())

/* A ruleset as a file of its own. It is known by its name. */
UR_DECLARE_RECORD (UrPack, ur_pack, PACK)

extern const UrGame ur_echoes_of_ur;

G_END_DECLS
