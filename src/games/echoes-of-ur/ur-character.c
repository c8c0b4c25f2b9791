/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-records.h"

/* Above the cap, so that a character that breaks it still opens. */
#define MAX_BOUGHT 20

/* clang-format off */
static const UrField character_fields[] = {
  UR_IDENTITY (),
  UR_TEXT   ("name",        N_("Name"),         UR_PUBLIC, .element = TRUE),
  UR_TEXT   ("player",      N_("Player"),       UR_PARTY, .element = TRUE),
  UR_TEXT   ("origin",      N_("Origin"),       UR_OWN, .element = TRUE),
  UR_NUMBER ("body",        N_("Body"),         0, MAX_BOUGHT, UR_PARTY, .group = "stats", .always = TRUE),
  UR_NUMBER ("mind",        N_("Mind"),         0, MAX_BOUGHT, UR_PARTY, .group = "stats", .always = TRUE),
  UR_NUMBER ("will",        N_("Will"),         0, MAX_BOUGHT, UR_PARTY, .group = "stats", .always = TRUE),
  UR_NUMBER ("flux",        N_("Flux"),         0, MAX_BOUGHT, UR_PARTY, .group = "stats", .always = TRUE),
  UR_LIST   ("advances",    N_("Levels"),       ur_advance_get_type, UR_MAX_LEVEL - 1, UR_PARTY, .ruled = TRUE),
  UR_LIST   ("qualities",   N_("Qualities"),    ur_quality_get_type, UR_MAX_ENTRIES, UR_PARTY, .ruled = TRUE),
  UR_LIST   ("adjustments", N_("Adjustments"),  ur_adjustment_get_type, UR_MAX_ENTRIES, UR_PARTY, .play = TRUE, .lasting = TRUE),
  UR_LIST   ("equipment",   N_("Equipment"),    ur_gear_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("currency",    N_("Currency"),     ur_money_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("contacts",    N_("Contacts"),     ur_contact_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("wishes",      N_("Wish List"),    ur_wish_get_type, UR_MAX_ENTRIES, UR_OWN, .ruled = TRUE),
  UR_LIST   ("intents",     N_("Planned Points"), ur_intent_get_type, UR_MAX_LEVEL, UR_OWN, .ruled = TRUE),
  UR_NUMBER ("echo",        N_("Echo"),         0, UR_MAX_ECHO, UR_PARTY, .ruled = TRUE, .group = "status", .always = TRUE, .play = TRUE),
  UR_NUMBER ("xp",          N_("XP"),           0, UR_MAX_XP, UR_OWN, .ruled = TRUE, .group = "status", .always = TRUE, .play = TRUE, .lasting = TRUE),
  UR_FLAG   ("absent",      N_("Absent"),       UR_PUBLIC, .ruled = TRUE, .group = "status", .play = TRUE, .local = TRUE),
  UR_FLAG   ("dead",        N_("Dead"),         UR_PARTY, .ruled = TRUE, .group = "status", .play = TRUE),
  UR_FLAG   ("npc",         N_("NPC"),          UR_PUBLIC, .ruled = TRUE, .play = TRUE, .lasting = TRUE),
  UR_FLAG   ("hidden",      N_("Hidden"),       .ruled = TRUE, .group = "status", .play = TRUE),
  UR_FLAG   ("numbered",    N_("Numbered"),     .ruled = TRUE, .group = "status", .play = TRUE),
  UR_NUMBER ("seat",        NULL,               0, 99999, UR_PUBLIC, .ruled = TRUE, .group = "status", .play = TRUE, .local = TRUE),
  UR_NUMBER ("dice",        N_("Dice"),         0, 20, .group = "minion", .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("boxes",       N_("Boxes"),        0, 99, .group = "minion", .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("aided",       N_("Aided"),        0, 99, UR_PARTY, .group = "tokens", .play = TRUE),
  UR_CHOICE ("delay",       N_("Delay"),        ur_delays, UR_PARTY, .initial = UR_NO_CHOICE, .group = "tokens", .play = TRUE),
  UR_TEXT   ("until",       N_("Until"),        UR_PARTY, .ruled = TRUE, .group = "tokens", .play = TRUE),
  UR_CHOICE ("antagonized", N_("Antagonized"),  ur_taunts, UR_PARTY, .initial = UR_NO_CHOICE, .group = "tokens", .play = TRUE),
  UR_LIST   ("plot-armor",  N_("Plot Armor"),   ur_armor_get_type, UR_MAX_ENTRIES, UR_OWN, .play = TRUE, .lasting = TRUE),
  UR_CHOICE ("light",       N_("Light"),        ur_lights, .initial = UR_LIGHT_BRIGHT, .group = "scene", .play = TRUE, .local = TRUE),
  UR_LIST   ("conditions",  N_("Conditions"),   ur_condition_get_type, UR_MAX_ENTRIES, UR_PARTY, .ruled = TRUE, .play = TRUE),
  UR_LIST   ("injuries",    N_("Injuries"),     ur_injury_get_type, UR_MAX_ITEMS, UR_PARTY, .ruled = TRUE, .play = TRUE),
  UR_CHILD  ("cascade",     N_("Cascade"),      ur_cascade_get_type, UR_PARTY, .ruled = TRUE, .optional = TRUE, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_LIST   ("hits",        N_("Hits"),         ur_hit_get_type, UR_MAX_ENTRIES, .ruled = TRUE, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_CHILD  ("soak",        N_("Soak"),         ur_soak_get_type, UR_OWN, .ruled = TRUE, .optional = TRUE, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_CHILD  ("reaction",    N_("Reaction"),     ur_reaction_get_type, UR_PARTY, .ruled = TRUE, .optional = TRUE, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_TEXT   ("history",     N_("History"),      UR_OWN, .element = TRUE),
  UR_TEXT   ("notes",       N_("Notes"),        UR_OWN, .element = TRUE),
  UR_CHARACTER_STORY,
  UR_CHILD  ("rules",       N_("House Rules"),  ur_ruleset_get_type),
  UR_BYTES  ("portrait",    N_("Portrait"), UR_PUBLIC),
  UR_JOURNAL (),
};

/* One level above the first, and the stat that its point went to. */
static const UrField advance_fields[] = {
  UR_CHOICE ("stat", N_("Stat"), ur_stats, UR_PARTY, .ruled = TRUE, .initial = UR_NO_CHOICE),
};

/* A quality that the character has. What it does is in its definition. */
static const UrField quality_fields[] = {
  UR_REFERENCE ("id",             N_("Quality"), UR_PARTY, .ruled = TRUE),
  UR_TEXT      ("choice",         N_("Choice"), UR_OWN),
  UR_TEXT      ("second-choice",  N_("Second Choice"), UR_OWN),
  UR_FLAG      ("gained-in-play", N_("Gained in Play"), UR_OWN),
  UR_FLAG      ("from-table",     N_("Gained at the Table"), UR_OWN, .play = TRUE),
  UR_REFERENCE ("replaces",       N_("Swapped For"), UR_OWN, .play = TRUE),
  UR_FLAG      ("broken",         N_("Broken"),     UR_PARTY, .ruled = TRUE, .play = TRUE),
  UR_LIST      ("uses",           N_("Uses Today"), ur_use_get_type, UR_MAX_ITEMS, UR_OWN, .ruled = TRUE, .play = TRUE),
};

static const UrField condition_fields[] = {
  UR_REFERENCE ("id",   N_("Condition"), UR_PARTY, .ruled = TRUE),
  UR_LIST      ("uses", N_("Uses Today"), ur_use_get_type, UR_MAX_ITEMS, UR_OWN, .ruled = TRUE),
};

/* One of today's uses of a limited effect, which is counted from 1 among its definition's. */
static const UrField use_fields[] = {
  UR_NUMBER ("effect", N_("Effect"), 1, 100, UR_OWN, .initial = 1, .always = TRUE),
};

/* The Guide's word on a derived value. */
static const UrField adjustment_fields[] = {
  UR_TEXT   ("name",   N_("Reason"), UR_OWN),
  UR_CHOICE ("to",     N_("Adjusted Value"), ur_derived_values, UR_PARTY, .always = TRUE),
  UR_NUMBER ("amount", N_("Amount"),         -99, 99, UR_PARTY, .always = TRUE),
};

/* While there is any of it, an item's effects work as a quality's do. */
static const UrField gear_fields[] = {
  UR_ITEM_FIELDS,
  UR_LIST ("effects", N_("Effects"),    ur_effect_get_type, 100, UR_OWN),
  UR_LIST ("uses",    N_("Uses Today"), ur_use_get_type, UR_MAX_ITEMS, UR_OWN, .ruled = TRUE, .play = TRUE),
};

/* A quality that the player would like, and where they mean to put a coming level's point. Neither counts. */
static const UrField wish_fields[] = { UR_REFERENCE ("id", N_("Quality"), UR_OWN, .ruled = TRUE) };
static const UrField intent_fields[] = { UR_CHOICE ("stat", N_("Stat"), ur_stats, UR_OWN, .always = TRUE) };

static const UrField money_fields[] = {
  UR_TEXT   ("name",   N_("Currency"), UR_OWN),
  UR_NUMBER ("amount", N_("Amount"), -999999999, 999999999, UR_OWN, .always = TRUE),
};

static const UrField contact_fields[] = {
  UR_TEXT ("name",  N_("Contact"), UR_OWN),
  UR_TEXT ("notes", N_("Notes"), UR_OWN),
};

/* One source of Plot Armor. One that an effect grants is stored only once some of it has been spent. */
static const UrField armor_fields[] = {
  UR_TEXT   ("name",    N_("Source"), UR_OWN),
  UR_NUMBER ("current", N_("Points Left"),   0, 99, UR_OWN, .initial = 1, .always = TRUE),
  UR_NUMBER ("full",    N_("Points if Whole"), 0, 99, UR_OWN, .initial = 1, .always = TRUE),
  UR_FLAG   ("granted", N_("Granted"), UR_OWN),
};

static const UrField injury_fields[] = {
  UR_CHOICE ("track", N_("Track"),    ur_tracks, UR_PARTY, .always = TRUE),
  UR_CHOICE ("tier",  N_("Severity"), ur_tiers, UR_PARTY, .always = TRUE),
};

/* An open Cascade, with its numbers as they were when the Guide opened it. Its overage is its rounds. */
static const UrField cascade_fields[] = {
  UR_NUMBER ("total",    N_("Total Echo"), 0, UR_MAX_ECHO, UR_PARTY, .always = TRUE),
  UR_NUMBER ("level",    N_("Level"),      1, UR_MAX_LEVEL, UR_PARTY, .initial = 1, .always = TRUE),
  UR_NUMBER ("severity", N_("Severity"),   1, UR_MAX_SEVERITY, UR_PARTY, .initial = 1, .always = TRUE),
  UR_CHOICE ("domain",   N_("Domain"),     ur_domains, UR_PARTY, .initial = UR_NO_CHOICE),
  UR_TEXT   ("event",    N_("What Happens"), UR_PARTY, .element = TRUE),
  UR_TEXT   ("unsent",   N_("What Happens"), .element = TRUE),
  UR_NUMBER ("told",     NULL,             0, UR_MAX_ECHO + 1, UR_PARTY, .ruled = TRUE), /* the event, and rounds */
  UR_FLAG   ("aside",    NULL,             UR_PARTY, .ruled = TRUE), /* a banner, and not the whole display */
  UR_LIST   ("rounds",   N_("Rounds"),     ur_round_get_type, UR_MAX_ECHO, UR_PARTY),
  UR_LIST   ("suggestions", N_("Suggestions"), ur_suggestion_get_type, UR_MAX_ENTRIES, UR_PARTY, .ruled = TRUE),
  UR_TEXT   ("fallout",  N_("Fallout"),    .element = TRUE),
};

/* A player's idea for the round that is being told. */
static const UrField suggestion_fields[] = {
  UR_REFERENCE ("by",   N_("Character"), UR_PARTY, .ruled = TRUE, .unique = TRUE),
  UR_TEXT      ("text", N_("Your suggestion"), UR_PARTY, .ruled = TRUE),
};

static const UrField round_fields[] = {
  UR_TEXT ("text",   N_("Round of the Cascade"), UR_PARTY),
  UR_TEXT ("unsent", N_("Round of the Cascade")),
};

/* A hit that waits for its severity. */
static const UrField hit_fields[] = {
  UR_REFERENCE ("by",     N_("Character"), .ruled = TRUE),
  UR_CHOICE    ("track",  N_("Track"),     ur_tracks),
  UR_TEXT      ("riders", N_("Riders")),
};

/* What is left of the last hit for Plot Armor to soak. */
static const UrField soak_fields[] = {
  UR_CHOICE ("track", N_("Track"), ur_tracks, UR_OWN, .always = TRUE),
  UR_NUMBER ("boxes", N_("Boxes"), 0, 9999, UR_OWN, .always = TRUE),
};

/* Someone else's action, which is rolled and judged when the character reacts to it. */
static const UrField reaction_fields[] = {
  UR_REFERENCE ("by",     N_("Character"), UR_PARTY, .ruled = TRUE),
  UR_CHOICE    ("deed",   N_("Action"),    ur_deeds, UR_PARTY, .ruled = TRUE, .always = TRUE),
  UR_TEXT      ("riders", N_("Riders")),
  UR_KEPT_POOL_FIELDS,
};
/* clang-format on */

UR_DEFINE_ROOT_RECORD (ur_character, "character", character_fields, UR_ECHOES_OF_UR)
UR_DEFINE_RECORD (ur_advance, "advance", advance_fields)
UR_DEFINE_RECORD (ur_quality, "quality", quality_fields)
UR_DEFINE_RECORD (ur_use, "use", use_fields)
UR_DEFINE_RECORD (ur_condition, "condition", condition_fields)
UR_DEFINE_RECORD (ur_adjustment, "adjustment", adjustment_fields)
UR_DEFINE_RECORD (ur_gear, "item", gear_fields)
UR_DEFINE_RECORD (ur_wish, "wish", wish_fields)
UR_DEFINE_RECORD (ur_intent, "intent", intent_fields)
UR_DEFINE_RECORD (ur_money, "money", money_fields)
UR_DEFINE_RECORD (ur_contact, "contact", contact_fields)
UR_DEFINE_RECORD (ur_armor, "source", armor_fields)
UR_DEFINE_RECORD (ur_injury, "injury", injury_fields)
UR_DEFINE_RECORD (ur_cascade, "cascade", cascade_fields)
UR_DEFINE_RECORD (ur_suggestion, "suggestion", suggestion_fields)
UR_DEFINE_RECORD (ur_round, "round", round_fields)
UR_DEFINE_RECORD (ur_hit, "hit", hit_fields)
UR_DEFINE_RECORD (ur_soak, "soak", soak_fields)
UR_DEFINE_RECORD (ur_reaction, "reaction", reaction_fields)
