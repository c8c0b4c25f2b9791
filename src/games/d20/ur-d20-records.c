/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-d20.h"

/* clang-format off */
const UrChoice ur_d20_as[] = {
  [UR_D20_ATTACK] = { "attack", N_("Attack") }, [UR_D20_AFFECT] = { "affect", N_("Affect") },
  [UR_D20_ASSESS] = { "assess", N_("Assess") }, [UR_D20_AVOID] = { "avoid", N_("Avoid") },
  { NULL },
};

const UrChoice ur_d20_bs[] = {
  [UR_D20_BRAWN] = { "brawn", N_("Brawn") }, [UR_D20_BALANCE] = { "balance", N_("Balance") },
  [UR_D20_BRAIN] = { "brain", N_("Brain") }, [UR_D20_BUILD] = { "build", N_("Build") },
  { NULL },
};

const UrChoice ur_d20_slots[] = {
  [UR_D20_MAJOR] = { "major", N_("Major Action") },   [UR_D20_MINOR] = { "minor", N_("Minor Action") },
  [UR_D20_REACTION] = { "reaction", N_("Reaction") }, { NULL },
};

const UrChoice ur_d20_actions[] = {
  [UR_D20_STRIKE] = { "attack", N_("Attack") },          [UR_D20_SURGE] = { "surge", N_("Surge") },
  [UR_D20_INFLUENCE] = { "affect", N_("Affect") },       [UR_D20_EXAMINE] = { "assess", N_("Assess") },
  [UR_D20_GRAPPLE] = { "grapple", N_("Grapple") },       [UR_D20_SHOVE] = { "shove", N_("Shove") },
  [UR_D20_ESCAPE] = { "escape", N_("Escape") },          [UR_D20_HIDE] = { "hide", N_("Hide") },
  [UR_D20_STABILIZE] = { "stabilize", N_("Stabilize") }, [UR_D20_ASSIST] = { "assist", N_("Assist") },
  [UR_D20_DODGE] = { "dodge", N_("Dodge") },             [UR_D20_DISENGAGE] = { "disengage", N_("Disengage") },
  [UR_D20_HOLD] = { "hold", N_("Hold") },                [UR_D20_MOVE] = { "move", N_("Move") },
  [UR_D20_FEATURE] = { "feature", N_("Feature") },       [UR_D20_DEFEND] = { "defend", N_("Defend") },
  { NULL },
};

const UrChoice ur_d20_purchases[] = {
  [UR_D20_BUY_ADVANTAGE] = { "advantage", N_("Advantage on a Roll") }, [UR_D20_BUY_POINTS] = { "points", N_("Points on a Roll") },
  [UR_D20_BUY_REACTION] = { "reaction", N_("One More Reaction") },     [UR_D20_BUY_STAMINA] = { "stamina", N_("In Place of Stamina") },
  [UR_D20_BUY_DAMAGE] = { "damage", N_("Extra Damage") },              [UR_D20_BUY_RELIEF] = { "relief", N_("Less Damage") },
  [UR_D20_BUY_HINDSIGHT] = { "last-roll", N_("Add to the Last Roll") },
  { NULL },
};

static const UrChoice surge_scores[] = {
  [UR_D20_ATTACK] = { "attack", N_("Attack") }, [UR_D20_AFFECT] = { "affect", N_("Affect") }, { NULL },
};

static const UrChoice savings[] = {
  [UR_D20_FOR_ACTION] = { "action", N_("Use on the Next Action") }, [UR_D20_FOR_DEFENCE] = { "defence", N_("Use on the Next Defence") },
  [UR_D20_FOR_LATER] = { "later", N_("Keep for Later") },           { NULL },
};

static const UrChoice oppositions[] = {
  [UR_D20_VS_DIFFICULTY] = { "difficulty", N_("Fixed Number") }, [UR_D20_VS_OPPONENT] = { "opponent", N_("Opponent’s Roll") }, { NULL },
};

static const UrChoice scopes[] = {
  [UR_D20_ON_ATTACKS] = { "attacks", N_("Attacks") },    [UR_D20_ON_DEFENCE] = { "defence", N_("Defence") },
  [UR_D20_ON_CHECKS] = { "checks", N_("Other Checks") }, [UR_D20_ON_ALL] = { "all", N_("All Rolls") },
  { NULL },
};

static const UrChoice covers[] = {
  [UR_D20_NO_COVER] = { "none", N_("No Cover") },                                      [UR_D20_HALF_COVER] = { "half", N_("Half Cover") },
  [UR_D20_THREE_QUARTERS_COVER] = { "three-quarters", N_("Three-Quarters Cover") }, [UR_D20_FULL_COVER] = { "full", N_("Full Cover") },
  { NULL },
};

static const UrChoice sights[] = {
  [UR_D20_BRIGHT_LIGHT] = { "bright", N_("Bright Light") },
  [UR_D20_LOW_LIGHT] = { "low-light", N_("Low Light") },           [UR_D20_DARKNESS] = { "darkness", N_("Darkness") },
  [UR_D20_LIGHTLY_OBSCURED] = { "light", N_("Lightly Obscured") }, [UR_D20_HEAVILY_OBSCURED] = { "heavy", N_("Heavily Obscured") },
  { NULL },
};

static const UrField weapon_fields[] = {
  UR_TEXT   ("name",      N_("Weapon"), UR_OWN),
  UR_TEXT   ("type",      N_("Damage Type"), UR_OWN),
  UR_CHOICE ("die",       N_("Die"),  ur_die_sizes, UR_OWN, .initial = 1, .always = TRUE),
  UR_CHOICE ("body",      N_("With"), ur_d20_bs, UR_OWN, .always = TRUE),
  UR_NUMBER ("to-hit",    N_("To Hit"), -20, 20, UR_OWN),
  UR_FLAG   ("untrained", N_("Not Proficient"), UR_OWN),
  UR_FLAG   ("used",      N_("Used"), UR_OWN, .play = TRUE),
};
UR_DEFINE_RECORD (ur_d20_weapon, "weapon", weapon_fields)

static const UrField armor_fields[] = {
  UR_TEXT   ("name",      N_("Armour"), UR_OWN),
  UR_TEXT   ("type",      N_("Damage Type, or empty for all"), UR_OWN),
  UR_NUMBER ("reduction", N_("Stops"), 0, 99, UR_OWN, .initial = 1, .always = TRUE),
  UR_FLAG   ("untrained", N_("Not Proficient"), UR_OWN),
};
UR_DEFINE_RECORD (ur_d20_armor_record, "armor", armor_fields)

static const UrField surge_fields[] = {
  UR_TEXT   ("name",    N_("Surge or Feature"), UR_OWN),
  UR_TEXT   ("notes",   N_("What it does, and when"), UR_OWN),
  UR_TEXT   ("type",    N_("Damage Type"), UR_OWN),
  UR_NUMBER ("stamina", N_("Stamina"), 0, 99, UR_OWN, .initial = 1, .always = TRUE),
  UR_CHOICE ("die",     N_("Die"), ur_die_sizes, UR_OWN, .initial = UR_NO_CHOICE),
  UR_CHOICE ("score",   N_("With"), surge_scores, UR_OWN),
  UR_CHOICE ("slot",    N_("Action"), ur_d20_slots, UR_OWN, .initial = UR_NO_CHOICE),
};
UR_DEFINE_RECORD (ur_d20_surge, "surge", surge_fields)

static const UrField modifier_fields[] = {
  UR_TEXT   ("name",  N_("Modifier"), UR_OWN),
  UR_NUMBER ("value", N_("Value"), -20, 20, UR_OWN, .initial = 1, .always = TRUE),
  UR_CHOICE ("scope", N_("On"), scopes, UR_OWN, .always = TRUE),
};
UR_DEFINE_RECORD (ur_d20_modifier, "modifier", modifier_fields)

static const UrField proficiency_fields[] = {
  UR_TEXT ("name",  N_("Proficiency"), UR_OWN),
  UR_TEXT ("notes", N_("Where it gives Advantage"), UR_OWN),
};
UR_DEFINE_RECORD (ur_d20_proficiency, "proficiency", proficiency_fields)

/* A hit, from the attack until its damage is dealt. */
static const UrField blow_fields[] = {
  UR_REFERENCE ("target",   N_("Target"), UR_OWN),
  UR_TEXT      ("type",     N_("Damage Type"), UR_OWN),
  UR_NUMBER    ("dice",     N_("Dice"), 1, 99, UR_OWN, .initial = 1),
  UR_CHOICE    ("die",      N_("Die"), ur_die_sizes, UR_OWN),
  UR_NUMBER    ("bonus",    N_("Modifier"), -999, 9999, UR_OWN),
  UR_FLAG      ("rolled",   N_("Used"), UR_OWN),
  UR_NUMBER    ("amount",   N_("Damage"), 0, 9999, UR_OWN),
};
UR_DEFINE_RECORD (ur_d20_blow, "blow", blow_fields)

/* The roll that points can still be added to. "other" is the difficulty, if it is not opposed. */
static const UrField roll_fields[] = {
  UR_CHOICE    ("action",     NULL, ur_d20_actions),
  UR_REFERENCE ("target",     NULL),
  UR_NUMBER    ("face",       NULL, 1, UR_D20_SIDES, .initial = 1),
  UR_NUMBER    ("bonus",      NULL, -99999, 99999),
  UR_NUMBER    ("other-face", NULL, 0, UR_D20_SIDES), /* 0 if it is not opposed */
  UR_NUMBER    ("other",      NULL, -99999, 99999),
  UR_FLAG      ("attack",     NULL),
  UR_FLAG      ("wins-ties",  NULL),
  UR_FLAG      ("success",    NULL),
  UR_NUMBER    ("before",     NULL, 0, 9), /* the value that its success replaces */
  UR_CHOICE    ("die",        NULL, ur_die_sizes, .initial = UR_NO_CHOICE),
  UR_NUMBER    ("body",       NULL, -99, 99),
  UR_TEXT      ("type",       NULL),
};
UR_DEFINE_RECORD (ur_d20_open_roll, "last-roll", roll_fields)

static const UrField rules_fields[] = {
  UR_NUMBER ("advantage-price", N_("Potential for an Advantage"), 1, 20, UR_PUBLIC, .initial = 1),
  UR_NUMBER ("reaction-price",  N_("Potential for a Reaction"),   1, 20, UR_PUBLIC, .initial = 1),
  UR_RULES_IN_WORDS,
};
UR_DEFINE_RECORD (ur_d20_rules, "rules", rules_fields)

static const UrField scene_fields[] = {
  UR_TURN_FIELDS,
  UR_CHOICE ("sight",      N_("Light"), sights, UR_PUBLIC),
  UR_NUMBER ("difficulty", N_("Difficulty for Players"), 0, 50, UR_PUBLIC, .initial = 10),
};
UR_DEFINE_RECORD (ur_d20_scene, "scene", scene_fields)

static const UrField prepared_fields[] = {
  UR_PREPARED_FIELDS,
  UR_CHOICE ("sight", N_("Light"), sights, .initial = UR_NO_CHOICE),
};
UR_DEFINE_RECORD (ur_d20_prepared, "prepared-scene", prepared_fields)

/* The card’s Stamina is their sum. */
#define SCORE(id, label) UR_NUMBER (id, label, -9, 30, UR_PARTY, .group = "scores")
#define HABIT(id) UR_REFERENCE (id, NULL, .group = "habit", .ruled = TRUE, .play = TRUE, .local = TRUE)
#define TURN(kind, id, label, ...) UR_##kind (id, label, __VA_ARGS__, .group = "turn", .play = TRUE, .local = TRUE)

static const UrField character_fields[] = {
  UR_CHARACTER_HEAD,
  UR_NUMBER ("level",            N_("Level"),         1, 99, UR_OWN, .initial = 1),
  UR_NUMBER ("hit-points",       N_("Hit Points"),    1, 999, UR_PARTY, .initial = 1),
  UR_NUMBER ("speed",            N_("Speed in Feet"), 0, 999, UR_OWN),
  UR_FLAG   ("low-light-vision", N_("Low Light Vision"), UR_OWN),
  SCORE ("attack", N_("Attack")), SCORE ("affect", N_("Affect")), SCORE ("assess", N_("Assess")), SCORE ("avoid", N_("Avoid")),
  SCORE ("brawn", N_("Brawn")), SCORE ("balance", N_("Balance")), SCORE ("brain", N_("Brain")), SCORE ("build", N_("Build")),
  UR_LIST   ("weapons",       N_("Weapons"),             ur_d20_weapon_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("armors",        N_("Armour"),              ur_d20_armor_record_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("surges",        N_("Surges and Features"), ur_d20_surge_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("modifiers",     N_("Modifiers"),           ur_d20_modifier_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("proficiencies", N_("Proficiencies"),       ur_d20_proficiency_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_NUMBER ("damage",        N_("Hit Points Lost"), 0, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("stamina-spent", N_("Stamina Spent"), 0, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("fatigue",       N_("Fatigue"),       0, UR_D20_FATAL_FATIGUE, UR_PARTY, .ruled = TRUE, .group = "status", .play = TRUE),
  UR_NUMBER ("potential",     N_("Tenths of Potential"), 0, UR_D20_MAX_TENTHS, UR_PARTY, .group = "status", .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("short-rests",   N_("Short Rests Today"), 0, 99, UR_OWN, .group = "status", .play = TRUE),
  UR_NUMBER ("dying",         N_("Rounds to Live"), 0, 9, UR_PUBLIC, .group = "status", .play = TRUE, .zero = N_("not dying")),
  UR_NUMBER ("bonus",         N_("Next Roll"),     -99, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("reserve",       N_("In Place of Stamina"), 0, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_FLAG   ("inspired",      N_("Advantage"),     UR_PARTY, .group = "status", .play = TRUE),
  UR_CHOICE ("saved-for",     N_("Help"),          savings, UR_OWN, .group = "status", .play = TRUE, .chosen = TRUE),
  UR_CHOICE ("cover",         N_("Cover"),         covers, UR_PUBLIC, .group = "status", .play = TRUE, .local = TRUE),
  UR_FLAG   ("prone",         N_("Prone"),         UR_PUBLIC, .group = "status", .play = TRUE),
  UR_FLAG   ("fumbled",       N_("Critical Miss"), UR_OWN, .group = "status", .play = TRUE),
  UR_FLAG   ("grappled",      N_("Grappled"),      UR_PUBLIC, .group = "status", .play = TRUE),
  UR_FLAG   ("hiding",        N_("Hiding"),        UR_PARTY, .group = "status", .play = TRUE),
  UR_FLAG   ("dead",          N_("Dead"),          UR_PARTY, .ruled = TRUE, .group = "status", .play = TRUE),
  /* What has been used since the character's turn began. */
  TURN (NUMBER, "major",       N_("Major Action"), -9, 9, UR_PARTY),
  TURN (NUMBER, "minor",       N_("Minor Action"), -9, 9, UR_PARTY),
  TURN (NUMBER, "reaction",    N_("Reaction"),     -9, 9, UR_OWN),
  TURN (NUMBER, "exerted",     N_("Stamina Spent"), 0, 999, UR_OWN),
  TURN (FLAG,   "has-spent",   N_("Potential"), UR_OWN),
  TURN (FLAG,   "dodging",     N_("Dodging"), UR_PUBLIC),
  TURN (FLAG,   "disengaged",  N_("Disengaged"), UR_PUBLIC),
  TURN (FLAG,   "holding",     N_("Holding an Action"), UR_PARTY),
  /* What they last fought with, and whom. */
  HABIT ("weapon"), HABIT ("surge"), HABIT ("target"),
  UR_FLAG   ("surging", NULL, .group = "habit", .ruled = TRUE, .play = TRUE, .local = TRUE),
  UR_CHILD  ("last-roll", N_("Roll"), ur_d20_open_roll_get_type, .ruled = TRUE, .optional = TRUE, .play = TRUE, .local = TRUE),
  UR_CHILD  ("blow", N_("Damage"), ur_d20_blow_get_type, UR_OWN, .chosen = TRUE, .optional = TRUE, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_CHARACTER_TAIL (ur_d20_rules_get_type, ur_d20_scene_get_type),
};
UR_DEFINE_ROOT_RECORD (ur_d20_character, "character", character_fields, UR_D20)

static const UrField campaign_fields[] = {
  UR_CAMPAIGN_HEAD (ur_d20_rules_get_type),
  UR_CAMPAIGN_CAST (ur_d20_character_get_type),
  UR_CHILD ("scene", N_("Scene"), ur_d20_scene_get_type, UR_PUBLIC, .play = TRUE),
  UR_CAMPAIGN_STORY (ur_d20_prepared_get_type),
  UR_JOURNAL (),
};
UR_DEFINE_ROOT_RECORD (ur_d20_campaign, "campaign", campaign_fields, UR_D20)

/* A player may own up to what hinders a roll. What helps it is for the Guide to grant. */
static const UrField draft_fields[] = {
  UR_DRAFT_FIELDS (ur_d20_character_get_type),
  UR_CHOICE    ("action",       N_("Action"),       ur_d20_actions, UR_OWN, .play = TRUE),
  UR_CHOICE    ("slot",         N_("Action"),       ur_d20_slots, UR_OWN, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_CHOICE    ("a",            N_("Ability"),      ur_d20_as, UR_OWN, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_CHOICE    ("b",            N_("Body"),         ur_d20_bs, UR_OWN, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_REFERENCE ("weapon",       N_("Weapon"),       UR_OWN),
  UR_REFERENCE ("surge",        N_("Surge"),        UR_OWN),
  UR_REFERENCE ("proficiency",  N_("Proficiency"),  UR_OWN, .play = TRUE),
  UR_NUMBER    ("difficulty",   N_("Difficulty"),   0, 50, .initial = 10),
  UR_CHOICE    ("against",      N_("Against"),      oppositions, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_NUMBER    ("opposition",   N_("Their Bonus"),  -10, 30),
  UR_CHOICE    ("other-a",      N_("Ability"),      ur_d20_as, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_CHOICE    ("other-b",      N_("Body"),         ur_d20_bs, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_FLAG      ("other-advantage",    N_("Their Advantage"),    .play = TRUE),
  UR_FLAG      ("other-disadvantage", N_("Their Disadvantage"), .play = TRUE),
  UR_NUMBER    ("modifier",     N_("Modifier"),     -20, 20, .play = TRUE),
  UR_NUMBER    ("overclock",    N_("Overclock"),    0, UR_D20_FATAL_FATIGUE, UR_OWN, .play = TRUE),
  UR_FLAG      ("advantage",    N_("Advantage"),    .play = TRUE),
  UR_FLAG      ("disadvantage", N_("Disadvantage"), UR_OWN, .play = TRUE),
  UR_FLAG      ("flanking",     N_("Flanking"),     .play = TRUE),
  UR_FLAG      ("untrained",    N_("Unfamiliar Tool"), UR_OWN, .play = TRUE),
  UR_FLAG      ("stand-up",     N_("Stand Up"),     UR_OWN, .play = TRUE),
  UR_FLAG      ("slowed",       N_("Half Speed"),   UR_OWN, .play = TRUE),
  UR_CHOICE    ("cover",        N_("Cover"),        covers, UR_OWN, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_CHOICE    ("sight",        N_("Sight"),        sights, UR_OWN, .initial = UR_NO_CHOICE, .play = TRUE),
  UR_NUMBER    ("amount",       N_("Amount"),       1, 999, UR_OWN, .initial = 1),
  UR_TEXT      ("type",         N_("Damage Type")),
  UR_NUMBER    ("relief",       N_("Potential to Lessen It"), 0, 40),
  UR_TEXT      ("potential",    N_("Potential")),
};
UR_DEFINE_RECORD (ur_d20_draft, "draft", draft_fields)
/* clang-format on */
