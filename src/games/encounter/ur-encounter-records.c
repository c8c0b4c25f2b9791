/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-encounter.h"

/* clang-format off */
const UrChoice ur_encounter_zones[] = {
  [UR_ENCOUNTER_GREEN] = { "green", N_("Green") }, [UR_ENCOUNTER_YELLOW] = { "yellow", N_("Yellow") },
  [UR_ENCOUNTER_RED] = { "red", N_("Red") }, { NULL },
};

const UrChoice ur_encounter_actions[] = {
  [UR_ENCOUNTER_OVERCOME] = { "overcome", N_("Overcome") }, [UR_ENCOUNTER_ATTACK] = { "attack", N_("Attack") },
  [UR_ENCOUNTER_BOOST] = { "boost", N_("Boost") }, [UR_ENCOUNTER_HINDER] = { "hinder", N_("Hinder") },
  [UR_ENCOUNTER_DEFEND] = { "defend", N_("Defend") }, [UR_ENCOUNTER_HIT_THE_DECK] = { "hit-the-deck", N_("Hit the Deck") },
  [UR_ENCOUNTER_SACRIFICE] = { "sacrifice", N_("Heroic Sacrifice") }, [UR_ENCOUNTER_AUDIENCE] = { "audience", N_("Audience") },
  [UR_ENCOUNTER_RIVAL_AUDIENCE] = { "rival-audience", N_("Rival’s Audience") }, { NULL },
};

const UrChoice ur_encounter_bands[] = {
  [UR_ENCOUNTER_DISASTER] = { "disaster", N_("Disaster") }, [UR_ENCOUNTER_FAILURE] = { "failure", N_("Failure") },
  [UR_ENCOUNTER_WITH_TWIST] = { "twist", N_("With a Twist") }, [UR_ENCOUNTER_SUCCESS] = { "success", N_("Success") },
  [UR_ENCOUNTER_TRIUMPH] = { "triumph", N_("Triumph") }, { NULL },
};

#define TWISTS \
  [UR_ENCOUNTER_MINOR] = { "minor", N_("Minor Twist") }, [UR_ENCOUNTER_MAJOR] = { "major", N_("Major Twist") }, \
  [UR_ENCOUNTER_CATASTROPHIC] = { "catastrophic", N_("Catastrophic Twist") }

const UrChoice ur_encounter_twists[] = { TWISTS, { NULL } };
const UrChoice ur_encounter_tables[] = { TWISTS, [UR_ENCOUNTER_CURSES] = { "curse", N_("Curse") }, { NULL } };

const UrChoice ur_encounter_curses[] = {
  [UR_ENCOUNTER_EVEN] = { "even", N_("Even Curse") }, [UR_ENCOUNTER_ODD] = { "odd", N_("Odd Curse") },
  [UR_ENCOUNTER_LUCKY_SLOTS] = { "lucky-slots", N_("Lucky Slots") }, [UR_ENCOUNTER_SHADOW] = { "shadow", N_("Mischievous Shadow") },
  [UR_ENCOUNTER_REFLECTION] = { "reflection", N_("Sentient Reflection") }, [UR_ENCOUNTER_OATHBOUND] = { "oathbound", N_("Oathbound") },
  [UR_ENCOUNTER_SECRET_NAME] = { "secret-name", N_("The Secret Name") }, { NULL },
};

const UrChoice ur_encounter_places[] = {
  [UR_ENCOUNTER_MIN] = { "min", N_("Min") }, [UR_ENCOUNTER_MID] = { "mid", N_("Mid") },
  [UR_ENCOUNTER_MAX] = { "max", N_("Max") }, { NULL },
};

const UrChoice ur_encounter_ranks[] = {
  [UR_ENCOUNTER_MINION] = { "minion", N_("Minion") }, [UR_ENCOUNTER_LIEUTENANT] = { "lieutenant", N_("Lieutenant") },
  [UR_ENCOUNTER_VILLAIN] = { "villain", N_("Villain") }, [UR_ENCOUNTER_BYSTANDER] = { "bystander", N_("Bystander") }, { NULL },
};

/* What a twist has put out of reach comes back as the scene ends. What was ticked by hand does not. */
#define REACH \
  UR_FLAG   ("lost",       N_("Out of Reach"), UR_OWN, .play = TRUE), \
  UR_FLAG   ("returns",    N_("Back after the scene"), UR_OWN, .play = TRUE)

#define SHIFT(...) UR_NUMBER ("shift", N_("Die sizes, for this scene"), -4, 4, UR_OWN, .play = TRUE, __VA_ARGS__)

#define RATED(label) \
  UR_TEXT   ("name",       label, UR_OWN), \
  UR_CHOICE ("die",        N_("Die"), ur_die_sizes, UR_OWN, .initial = 1, .always = TRUE), \
  REACH, \
  SHIFT (), \
  UR_FLAG   ("unreliable", N_("Unreliable"), UR_OWN, .play = TRUE), \
  UR_FLAG   ("from-table", N_("Gained in Play"), UR_OWN, .play = TRUE, .lasting = TRUE)

static const UrField power_fields[] = { RATED (N_("Power")) };
static const UrField quality_fields[] = { RATED (N_("Quality")) };
UR_DEFINE_RECORD (ur_encounter_power, "power", power_fields)
UR_DEFINE_RECORD (ur_encounter_quality, "quality", quality_fields)

static const UrField ability_fields[] = {
  UR_TEXT   ("name",  N_("Ability"), UR_OWN),
  UR_TEXT   ("notes", N_("What it does, and when"), UR_OWN),
  UR_CHOICE ("zone",  N_("Zone"), ur_encounter_zones, UR_OWN, .always = TRUE),
  UR_CHOICE ("place", N_("Effect Die"), ur_encounter_places, UR_OWN, .initial = UR_ENCOUNTER_MID),
  REACH,
};
UR_DEFINE_RECORD (ur_encounter_ability, "ability", ability_fields)

static const UrField mod_fields[] = {
  UR_NUMBER ("value",      N_("Value"), -99, 99, UR_PARTY, .initial = 1, .always = TRUE),
  UR_FLAG   ("persistent", N_("Persistent"), UR_PARTY),
  UR_FLAG   ("exclusive",  N_("Exclusive"), UR_PARTY),
};
UR_DEFINE_RECORD (ur_encounter_mod, "mod", mod_fields)

/* The dice stay out after they are applied, since a twist may need them. */
static const UrField throw_fields[] = {
  UR_CHOICE    ("action",       N_("Action"), ur_encounter_actions, UR_PUBLIC, .always = TRUE, .ruled = TRUE),
  UR_NUMBER    ("min",          N_("Min"), 0, 13, UR_PARTY),
  UR_NUMBER    ("mid",          N_("Mid"), 0, 13, UR_PARTY),
  UR_NUMBER    ("max",          N_("Max"), 0, 13, UR_PARTY),
  UR_CHOICE    ("mid-die",      N_("Die"), ur_die_sizes, UR_OWN, .initial = UR_NO_CHOICE, .ruled = TRUE),
  UR_NUMBER    ("jackpot",      N_("Lucky Slots"), 0, 77, UR_PARTY),
  UR_NUMBER    ("modifier",     N_("Modifier"), -999, 999, UR_PARTY),
  UR_CHOICE    ("place",        N_("Effect Die"), ur_encounter_places, UR_PARTY, .initial = UR_ENCOUNTER_MID, .chosen = TRUE),
  UR_REFERENCE ("target",       N_("Target"), UR_PUBLIC, .ruled = TRUE),
  UR_FLAG      ("sweeps",       N_("All Heroes"), UR_PUBLIC, .ruled = TRUE), /* it goes on from its target to the rest */
  UR_FLAG      ("persistent",   N_("Persistent"), UR_OWN, .chosen = TRUE),
  UR_FLAG      ("exclusive",    N_("Exclusive"), UR_OWN, .chosen = TRUE),
  UR_FLAG      ("improvised",   N_("d4"), UR_OWN), /* a Power or Quality of d4, until its reward is taken */
  UR_FLAG      ("applied",      N_("Used"), UR_PUBLIC, .ruled = TRUE),
  UR_NUMBER    ("minor",        N_("Minor Twist"),        0, 9, UR_PARTY, .group = "owed"),
  UR_NUMBER    ("major",        N_("Major Twist"),        0, 9, UR_PARTY, .group = "owed"),
  UR_NUMBER    ("catastrophic", N_("Catastrophic Twist"), 0, 9, UR_PARTY, .group = "owed"),
};
UR_DEFINE_RECORD (ur_encounter_throw, "throw", throw_fields)

/* One that has been rolled and not applied. Without a number it is still owed, by dice that were put away. */
static const UrField twist_fields[] = {
  UR_CHOICE    ("table",   N_("Kind"), ur_encounter_twists, UR_PARTY, .always = TRUE),
  UR_NUMBER    ("number",  N_("Number"), 0, UR_ENCOUNTER_TWISTS, UR_PARTY),
  UR_TEXT      ("line",    N_("Wording"), UR_PARTY), /* the user's own */
  UR_NUMBER    ("min",     N_("Min"), 0, 13, UR_PARTY),
  UR_NUMBER    ("mid",     N_("Mid"), 0, 13, UR_PARTY),
  UR_NUMBER    ("max",     N_("Max"), 0, 13, UR_PARTY),
  UR_CHOICE    ("mid-die", N_("Die"), ur_die_sizes, UR_PARTY, .initial = UR_NO_CHOICE),
  UR_NUMBER    ("d4",      N_("d4"),  0, 4, UR_PARTY, .group = "fresh"),
  UR_NUMBER    ("d10",     N_("d10"), 0, 10, UR_PARTY, .group = "fresh"),
  UR_NUMBER    ("d20",     N_("d20"), 0, 20, UR_PARTY, .group = "fresh"),
  UR_NUMBER    ("taken",   N_("Out of Reach"), 0, 4), /* so far, of several things, all of one target */
  UR_REFERENCE ("target",  N_("Target"), .ruled = TRUE),
};
UR_DEFINE_RECORD (ur_encounter_pending_twist, "twist", twist_fields)

static const UrField keeper_fields[] = {
  UR_TEXT ("name", N_("Who knows it")),
  UR_FLAG ("used", N_("Used")),
};
UR_DEFINE_RECORD (ur_encounter_keeper, "keeper", keeper_fields)

static const UrField line_fields[] = {
  UR_TEXT   ("name",   N_("Wording"), UR_PUBLIC),
  UR_CHOICE ("table",  N_("Kind"), ur_encounter_tables, UR_PUBLIC, .always = TRUE),
  UR_NUMBER ("number", N_("Number"), 1, UR_ENCOUNTER_TWISTS, UR_PUBLIC, .initial = 1, .always = TRUE),
};
UR_DEFINE_RECORD (ur_encounter_line, "line", line_fields)

static const UrField rules_fields[] = {
  UR_LIST ("lines", N_("Your Own Twists and Curses"), ur_encounter_line_get_type, UR_MAX_ENTRIES, UR_PUBLIC),
  UR_RULES_IN_WORDS,
};
UR_DEFINE_RECORD (ur_encounter_rules, "rules", rules_fields)

static const UrField scene_fields[] = {
  UR_TURN_FIELDS,
  UR_NUMBER ("green",  N_("Green"),  0, 12, UR_PUBLIC, .initial = 2, .group = "tracker"),
  UR_NUMBER ("yellow", N_("Yellow"), 0, 12, UR_PUBLIC, .initial = 4, .group = "tracker"),
  UR_NUMBER ("red",    N_("Red"),    0, 12, UR_PUBLIC, .initial = 2, .group = "tracker"),
  UR_NUMBER ("marked", N_("Marked"), 0, 36, UR_PUBLIC, .group = "tracker", .ruled = TRUE),
  UR_CHOICE ("die",    N_("The Environment’s Die"), ur_die_sizes, .initial = 2),
  UR_CHILD  ("throw",  N_("Dice"), ur_encounter_throw_get_type, UR_PUBLIC, .optional = TRUE, .local = TRUE),
  UR_CHILD  ("duel",   N_("Eyriatsun"), ur_encounter_duel_get_type, UR_PUBLIC, .optional = TRUE, .ruled = TRUE),
  UR_CHILD  ("song",   N_("Eryoncato"), ur_encounter_song_get_type, UR_PUBLIC, .optional = TRUE, .ruled = TRUE, .local = TRUE),
};
UR_DEFINE_RECORD (ur_encounter_scene, "scene", scene_fields)

static const UrField character_fields[] = {
  UR_CHARACTER_HEAD,
  UR_CHOICE ("green",        N_("Green"),  ur_die_sizes, UR_PARTY, .initial = 1, .group = "status-dice", .always = TRUE),
  UR_CHOICE ("yellow",       N_("Yellow"), ur_die_sizes, UR_PARTY, .initial = 1, .group = "status-dice", .always = TRUE),
  UR_CHOICE ("red",          N_("Red"),    ur_die_sizes, UR_PARTY, .initial = 1, .group = "status-dice", .always = TRUE),
  UR_NUMBER ("full",         N_("Full Health"),      0, 999, UR_PARTY, .group = "health"),
  UR_NUMBER ("yellow-at",    N_("Yellow Starts At"), 0, 999, UR_PARTY, .group = "health"),
  UR_NUMBER ("red-at",       N_("Red Starts At"),    0, 999, UR_PARTY, .group = "health"),
  UR_CHOICE ("die",          N_("Enemy’s Die"), ur_die_sizes, .initial = 1), /* of an NPC without Health */
  UR_CHOICE ("rank",         N_("Rank"), ur_encounter_ranks),
  UR_TEXT   ("curses",       N_("Curses"), UR_PARTY, .choices = ur_encounter_curses, .play = TRUE, .lasting = TRUE),
  UR_LIST   ("powers",       N_("Powers"),    ur_encounter_power_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("qualities",    N_("Qualities"), ur_encounter_quality_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("abilities",    N_("Abilities"), ur_encounter_ability_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("mods",         N_("Mods"),      ur_encounter_mod_get_type, UR_MAX_ENTRIES, UR_PARTY, .play = TRUE),
  UR_NUMBER ("damage",       N_("Health Lost"),       0, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("saves",        NULL,                    0, 99, .group = "status", .play = TRUE, .local = TRUE, .ruled = TRUE), /* that an enemy has made */
  UR_NUMBER ("defence",      N_("Defended"),          0, 999, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("limit-breaks", N_("Limit Break dice"),  0, 99, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("promised",     N_("For next evening"),  0, 99, UR_PARTY, .group = "status", .play = TRUE),
  UR_FLAG   ("defeated",     N_("Defeated"),          UR_PARTY, .group = "status", .play = TRUE),
  SHIFT (.group = "twisted"),
  UR_FLAG   ("stuck",        N_("Immobilized"),       UR_PARTY, .group = "twisted", .play = TRUE),
  UR_FLAG   ("sidelined",    N_("Out for the Arc"),   UR_PARTY, .group = "twisted", .play = TRUE),
  UR_NUMBER ("maimed",       N_("Maimed"),            0, 4, UR_PARTY, .group = "twisted", .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("boons",        N_("Boons"),             0, 9, UR_PARTY, .group = "earned", .play = TRUE),
  UR_FLAG   ("new-die",      N_("New d6"),            UR_OWN, .group = "earned", .play = TRUE),
  UR_REFERENCE ("power",     NULL,                    UR_OWN, .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_REFERENCE ("quality",   NULL,                    UR_OWN, .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_REFERENCE ("target",    NULL,                    UR_OWN, .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_FLAG   ("has-played",   NULL,                    .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_FLAG   ("has-awarded",  N_("Has Awarded a Die"), UR_OWN, .group = "status", .play = TRUE),
  UR_FLAG   ("has-ducked",   N_("Hit the Deck"),      UR_OWN, .group = "status", .play = TRUE, .local = TRUE),
  UR_FLAG   ("has-boosted",  N_("Boost"),             UR_OWN, .group = "status", .play = TRUE, .local = TRUE),
  UR_FLAG   ("shadowed",     N_("Mischievous Shadow"), UR_OWN, .group = "status", .play = TRUE, .local = TRUE),
  UR_CHILD  ("throw",        N_("Dice"), ur_encounter_throw_get_type, UR_PUBLIC, .optional = TRUE, .play = TRUE, .local = TRUE),
  UR_LIST   ("twists",       N_("Twists"), ur_encounter_pending_twist_get_type, UR_MAX_ENTRIES, UR_PARTY, .play = TRUE, .local = TRUE, .owed = TRUE, .ruled = TRUE),
  UR_LIST   ("keepers",      N_("The Secret Name"), ur_encounter_keeper_get_type, UR_MAX_ENTRIES, .play = TRUE, .lasting = TRUE, .local = TRUE),
  UR_CHARACTER_TAIL (ur_encounter_rules_get_type, ur_encounter_scene_get_type),
};
UR_DEFINE_ROOT_RECORD (ur_encounter_character, "character", character_fields, UR_ENCOUNTER)

static const UrField campaign_fields[] = {
  UR_CAMPAIGN_FIELDS (ur_encounter_character_get_type, ur_encounter_rules_get_type, ur_encounter_scene_get_type),
};
UR_DEFINE_ROOT_RECORD (ur_encounter_campaign, "campaign", campaign_fields, UR_ENCOUNTER)

static const UrField draft_fields[] = {
  UR_DRAFT_FIELDS (ur_encounter_character_get_type),
  UR_CHOICE    ("action",   N_("Action"),   ur_encounter_actions, UR_OWN),
  UR_REFERENCE ("power",    N_("Power"), UR_OWN),
  UR_REFERENCE ("quality",  N_("Quality"), UR_OWN),
  UR_REFERENCE ("ability",  N_("Ability"), UR_OWN, .play = TRUE),
  UR_CHOICE    ("foe",      N_("Enemy’s Die"), ur_die_sizes, .initial = UR_NO_CHOICE, .lasting = TRUE), /* of one who has no card */
  UR_TEXT      ("learned",  N_("A name for the new d6"), UR_OWN),
  UR_NUMBER    ("modifier", N_("Modifier"), -20, 20, .play = TRUE),
  UR_FLAG      ("risky",    N_("Risky"),    UR_OWN, .play = TRUE),
  UR_NUMBER    ("amount",   N_("Amount"),   1, 99, .initial = 1),
};
UR_DEFINE_RECORD (ur_encounter_draft, "draft", draft_fields)
/* clang-format on */
