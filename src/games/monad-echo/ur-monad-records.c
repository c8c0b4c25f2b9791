/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-monad.h"

/* clang-format off */

/* Attributes go by their places, so that a campaign can rename them. The labels are the standard ones. */
const UrChoice ur_monad_attributes[] = {
  { "first", N_("Body"), "body" }, { "second", N_("Reaction"), "reaction" }, { "third", N_("Presence"), "presence" },
  { "fourth", N_("Mind"), "mind" }, { "fifth", N_("Anomaly"), "anomaly" }, { NULL },
};

const UrChoice ur_monad_outcomes[] = {
  [UR_MONAD_FAILURE] = { "failure", N_("Failure") }, [UR_MONAD_COST] = { "cost", N_("Cost") },
  [UR_MONAD_STANDARD] = { "standard", N_("Standard") }, [UR_MONAD_INCREMENT] = { "increment", N_("Increment") }, { NULL },
};

const UrChoice ur_monad_checks[] = {
  [UR_MONAD_POSITION] = { "position", N_("Position Check") }, [UR_MONAD_DEFENSE] = { "defense", N_("Defense Check") }, { NULL },
};

static const UrChoice standings[] = {
  [UR_MONAD_MINOR] = { "minor", N_("Minor NPC") }, [UR_MONAD_MAIN] = { "main", N_("Main NPC") },
  [UR_MONAD_SPECIAL] = { "special", N_("Special NPC") }, { NULL },
};

static const UrChoice ranks[] = {
  [UR_MONAD_PLAIN] = { "descriptor", N_("Descriptor") }, [UR_MONAD_SPECIALIZATION] = { "specialization", N_("Specialization") },
  [UR_MONAD_MASTERY] = { "mastery", N_("Mastery") }, { NULL },
};

const UrChoice ur_monad_advancements[] = {
  [UR_MONAD_RAISE] = { "attribute", N_("Raise an Attribute") }, [UR_MONAD_EVOLVE] = { "descriptor", N_("Evolve a Descriptor") },
  [UR_MONAD_TOUGHEN] = { "wound", N_("One More Wound") }, [UR_MONAD_FOLLOWER] = { "follower", N_("A Follower") },
  [UR_MONAD_ENHANCE] = { "gift", N_("Improve a Gift") }, [UR_MONAD_STATUS] = { "status", N_("More Status") }, { NULL },
};

const UrChoice ur_monad_sequels[] = {
  [UR_MONAD_TAKE_DRAWBACK] = { "drawback", N_("Drawback on the Next Check") }, [UR_MONAD_TAKE_WOUND] = { "wound", N_("Suffer a Wound") },
  [UR_MONAD_TAKE_ADVANTAGE] = { "advantage", N_("Advantage on the Next Check") }, [UR_MONAD_IN_THE_STORY] = { "story", N_("Only in the Story") }, { NULL },
};

const UrChoice ur_monad_spans[] = {
  [UR_MONAD_SCENE] = { "scene", N_("End the Scene") }, [UR_MONAD_INTERLUDE] = { "interlude", N_("Hold an Interlude") },
  [UR_MONAD_SCENARIO] = { "scenario", N_("Start a Scenario") }, { NULL },
};

static const UrField descriptor_fields[] = {
  UR_TEXT   ("name",     N_("Descriptor"), UR_OWN),
  UR_TEXT   ("downside", N_("Downside"), UR_OWN),
  UR_TEXT   ("step",     N_("Background Step"), UR_OWN),
  UR_CHOICE ("rank",     N_("Kind"), ranks, UR_OWN, .play = TRUE, .lasting = TRUE),
  UR_FLAG   ("marked",   N_("Marked"), UR_OWN, .play = TRUE, .chosen = TRUE),
  UR_FLAG   ("used",     N_("Used"), UR_OWN, .play = TRUE),
};
UR_DEFINE_RECORD (ur_monad_descriptor, "descriptor", descriptor_fields)

static const UrField gift_fields[] = {
  UR_TEXT   ("name",     N_("Gift"), UR_PARTY),
  UR_TEXT   ("notes",    N_("What it does, and when"), UR_OWN),
  UR_TEXT   ("token",    N_("The name of its Tokens, if it has any"), UR_PARTY),
  UR_TEXT   ("effects",  N_("Effects"), UR_PARTY, .choices = ur_monad_effects),
  UR_TEXT   ("costs",    N_("Costs"),   UR_OWN, .choices = ur_monad_costs),
  UR_TEXT   ("faces",    N_("Six random side effects, between semicolons, if it has any"), UR_OWN),
  UR_NUMBER ("soma",     N_("Soma"),    0, 9, UR_PARTY, .initial = 2, .always = TRUE),
  UR_NUMBER ("strength", N_("Strength"), 1, 9, UR_OWN, .initial = 1), /* of what it weakens, recovers, inflicts or earns */
  UR_NUMBER ("expense",  N_("Expense"), 1, 9, UR_OWN, .initial = 1),  /* in Soma, Wounds or Drawbacks */
  UR_NUMBER ("risk",     N_("Goes Wrong up To"), 1, 5, UR_OWN, .initial = 1), /* the face of a random Gift's die */
  UR_NUMBER ("tokens",   N_("Tokens"),  0, 20, UR_PARTY, .play = TRUE, .chosen = TRUE),
  UR_FLAG   ("used",     N_("Used"),    UR_OWN, .play = TRUE),
  UR_FLAG   ("enhanced", N_("Enhanced"), UR_OWN, .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("boost",    N_("Stronger"), 0, 9, UR_OWN, .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("relief",   N_("Cheaper"),  0, 9, UR_OWN, .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("lost",     N_("Allies Lost"), 0, 20, UR_OWN, .play = TRUE),
  UR_FLAG   ("ready",    N_("Ready"),   UR_OWN, .play = TRUE), /* paid for, and waiting for a Check */
  UR_FLAG   ("seen",     N_("Used in This Scene"), .play = TRUE),
};
UR_DEFINE_RECORD (ur_monad_gift, "gift", gift_fields)

/* A Descriptor that a Gift or a Threat has made, of someone or of the place. */
static const UrField passing_fields[] = {
  UR_TEXT ("name",      N_("Descriptor"), UR_PARTY, .chosen = TRUE),
  UR_FLAG ("negative",  N_("Negative"),   UR_PARTY),
  UR_FLAG ("permanent", N_("Outlasts the Scene"), UR_PARTY),
};
UR_DEFINE_RECORD (ur_monad_passing, "passing-descriptor", passing_fields)

static const UrField gear_fields[] = {
  UR_TEXT ("name", N_("Item"), UR_OWN),
  UR_FLAG ("used", N_("Used"), UR_OWN, .play = TRUE),
};
UR_DEFINE_RECORD (ur_monad_gear, "piece", gear_fields)

static const UrField bond_fields[] = {
  UR_TEXT ("name",     N_("Bond"), UR_OWN),
  UR_FLAG ("with-npc", N_("With an NPC"), UR_OWN),
  UR_FLAG ("marked",   N_("Marked"), UR_OWN, .play = TRUE, .chosen = TRUE),
};
UR_DEFINE_RECORD (ur_monad_bond, "bond", bond_fields)

static const UrField advance_fields[] = {
  UR_CHOICE ("kind",      N_("Kind"), ur_monad_advancements, UR_PARTY, .always = TRUE),
  UR_CHOICE ("attribute", N_("Attribute"), ur_monad_attributes, UR_OWN, .initial = UR_NO_CHOICE),
  UR_TEXT   ("notes",     N_("Notes"), UR_OWN),
};
UR_DEFINE_RECORD (ur_monad_advance_record, "advancement", advance_fields)

static const UrField wound_fields[] = {
  UR_TEXT ("name", N_("The Wound’s Descriptor"), UR_PARTY),
  UR_FLAG ("old",  N_("From an Earlier Scene"), UR_OWN, .play = TRUE),
  UR_FLAG ("mending", N_("May Heal"), UR_OWN, .play = TRUE),
  UR_FLAG ("poisoned", N_("Poisoned"), UR_PARTY, .play = TRUE),
};
UR_DEFINE_RECORD (ur_monad_wound_record, "wound", wound_fields)

/* The last Check, until the Narrator has said what follows from it. */
static const UrField result_fields[] = {
  UR_CHOICE    ("outcome", N_("Outcome"), ur_monad_outcomes, UR_OWN, .always = TRUE),
  UR_CHOICE    ("check",   N_("Kind"),    ur_monad_checks, UR_OWN),
  UR_REFERENCE ("target",  N_("Target"), UR_OWN),
  UR_NUMBER    ("wounds",  N_("Wounds"),  0, 99, UR_OWN), /* that it can still inflict */
  UR_NUMBER    ("withheld", N_("Wounds"), 0, 99, UR_OWN), /* that a Failure would have inflicted */
  UR_NUMBER    ("harm",    N_("Wounds"),  0, 99, UR_OWN, .initial = 1), /* that it can still cost */
  UR_FLAG      ("poisoned", N_("Poisoned"), UR_OWN),
  UR_FLAG      ("settled", N_("Used"), UR_OWN),
};
UR_DEFINE_RECORD (ur_monad_result, "result", result_fields)

static const UrField step_fields[] = {
  UR_TEXT ("name",  N_("Background Step"), UR_PUBLIC),
  UR_TEXT ("notes", N_("What it asks of the player"), UR_PUBLIC),
};
UR_DEFINE_RECORD (ur_monad_step, "step", step_fields)

static const UrField rules_fields[] = {
  UR_NUMBER ("attributes",  N_("Number of Attributes"), 0, UR_MONAD_MAX_ATTRIBUTES, UR_PUBLIC, .initial = UR_MONAD_MAX_ATTRIBUTES),
  UR_TEXT   ("first",       N_("In place of Body"),     UR_PUBLIC, .group = "names"),
  UR_TEXT   ("second",      N_("In place of Reaction"), UR_PUBLIC, .group = "names"),
  UR_TEXT   ("third",       N_("In place of Presence"), UR_PUBLIC, .group = "names"),
  UR_TEXT   ("fourth",      N_("In place of Mind"),     UR_PUBLIC, .group = "names"),
  UR_TEXT   ("fifth",       N_("In place of Anomaly"),  UR_PUBLIC, .group = "names"),
  UR_FLAG   ("edge-dice",   N_("Advantages and Drawbacks Are Dice"), UR_PUBLIC),
  UR_FLAG   ("xp-by-value", N_("An Attribute Costs 5 XP for Each Point"), UR_PUBLIC),
  UR_NUMBER ("token-price", N_("Experience Tokens for an Advancement"), 0, 20, UR_PUBLIC),
  UR_NUMBER ("gear-slots",  N_("Equipment Slots"), 0, 20, UR_PUBLIC),
  UR_LIST   ("steps",       N_("Background Steps"), ur_monad_step_get_type, 20, UR_PUBLIC),
  UR_RULES_IN_WORDS,
};
UR_DEFINE_RECORD (ur_monad_rules, "rules", rules_fields)

static const UrField threat_fields[] = {
  UR_TEXT   ("name",       N_("Descriptor"), UR_PUBLIC),
  UR_TEXT   ("gift",       N_("Gift")),
  UR_CHOICE ("effect",     N_("Effect"),     ur_monad_threat_gifts, UR_PUBLIC),
  UR_NUMBER ("opposition", N_("Opposition"), 0, 20, UR_PUBLIC, .initial = 4, .always = TRUE),
  UR_NUMBER ("clock",      N_("Clock"),      0, 24, UR_PUBLIC),
  UR_NUMBER ("filled",     N_("Filled on the Clock"), 0, 24, UR_PUBLIC),
};
UR_DEFINE_RECORD (ur_monad_threat, "threat", threat_fields)

static const UrField scene_fields[] = {
  UR_NUMBER ("exchange",  N_("Exchange"), 0, 9999, UR_PUBLIC, .fleeting = TRUE),
  UR_FLAG   ("npcs-next", N_("NPCs"), UR_PUBLIC, .fleeting = TRUE),
  UR_LIST   ("threats",   N_("Threats"), ur_monad_threat_get_type, 100, UR_PUBLIC),
  UR_LIST   ("passing",   N_("Passing Descriptors"), ur_monad_passing_get_type, 100, UR_PUBLIC),
};
UR_DEFINE_RECORD (ur_monad_scene, "scene", scene_fields)

#define ATTRIBUTE(id, label, standard) UR_NUMBER (id, label, 0, 12, UR_OWN, .initial = 3, .group = "attributes", .always = TRUE, .alias = (standard))

static const UrField character_fields[] = {
  UR_CHARACTER_HEAD,
  ATTRIBUTE ("first",  N_("First Attribute"),  "body"),
  ATTRIBUTE ("second", N_("Second Attribute"), "reaction"),
  ATTRIBUTE ("third",  N_("Third Attribute"),  "presence"),
  ATTRIBUTE ("fourth", N_("Fourth Attribute"), "mind"),
  ATTRIBUTE ("fifth",  N_("Fifth Attribute"),  "anomaly"),
  UR_CHOICE ("standing",     N_("Kind"),       standings, UR_OWN, .group = "opponent"),
  UR_NUMBER ("opposition",   N_("Opposition"), 0, 20, UR_OWN, .initial = 4, .group = "opponent"),
  UR_NUMBER ("wound-slots",  N_("Wounds"),     1, 12, UR_OWN, .initial = 1, .group = "opponent"),
  UR_TEXT   ("agenda",       N_("Agenda"),     UR_OWN, .element = TRUE),
  UR_LIST   ("descriptors",  N_("Descriptors"),  ur_monad_descriptor_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("gifts",        N_("Gifts"),        ur_monad_gift_get_type, UR_MAX_ENTRIES, UR_PARTY),
  UR_LIST   ("bonds",        N_("Bonds"),        ur_monad_bond_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("gear",         N_("Notable Equipment"), ur_monad_gear_get_type, UR_MAX_ENTRIES, UR_OWN),
  UR_LIST   ("advancements", N_("Advancements"), ur_monad_advance_record_get_type, UR_MAX_ENTRIES, UR_PARTY, .play = TRUE, .lasting = TRUE),
  UR_LIST   ("wounds",       N_("Wounds"),       ur_monad_wound_record_get_type, UR_MAX_ENTRIES, UR_PARTY, .play = TRUE),
  UR_LIST   ("passing",      N_("Passing Descriptors"), ur_monad_passing_get_type, 100, UR_PARTY, .play = TRUE),
  UR_NUMBER ("xp",           N_("XP"),           0, 9999, UR_PARTY, .group = "status", .play = TRUE, .lasting = TRUE),
  UR_NUMBER ("soma-spent",   N_("Soma Spent"),   0, 40, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("advantages",   N_("Advantages"),   0, 9, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("drawbacks",    N_("Drawbacks"),    0, 9, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("burden",       N_("Drawbacks for the Scene"), 0, 9, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("support",      N_("Support"),      0, 9, UR_PARTY, .group = "status", .play = TRUE),
  UR_NUMBER ("situation",    N_("Situation"),    -1, 1, UR_PARTY, .group = "status", .play = TRUE, .local = TRUE),
  UR_NUMBER ("actions",      N_("Additional Actions"), 0, 9, UR_PARTY, .group = "status", .play = TRUE, .local = TRUE),
  UR_NUMBER ("targets",      N_("Further Targets"), 0, 9, UR_PARTY, .group = "status", .play = TRUE, .local = TRUE),
  UR_FLAG   ("out",          N_("Out Until the Interlude"), UR_PARTY, .group = "status", .play = TRUE),
  UR_REFERENCE ("attacker",  N_("Attacker"),     UR_PARTY, .group = "status", .play = TRUE, .local = TRUE),
  UR_REFERENCE ("target",    NULL,               UR_OWN, .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_CHOICE ("attribute",    NULL,               ur_monad_attributes, UR_OWN, .group = "habit", .play = TRUE, .local = TRUE, .ruled = TRUE),
  UR_FLAG   ("acted",        N_("Has Acted"),    UR_PUBLIC, .group = "status", .play = TRUE, .local = TRUE),
  UR_CHILD  ("result",       N_("Outcome"),      ur_monad_result_get_type, UR_OWN, .optional = TRUE, .play = TRUE, .local = TRUE),
  UR_LIST   ("unsettled",    N_("Still to be settled"), ur_monad_result_get_type, 20, UR_OWN, .play = TRUE, .local = TRUE, .owed = TRUE),
  UR_CHARACTER_TAIL (ur_monad_rules_get_type, ur_monad_scene_get_type),
};
UR_DEFINE_ROOT_RECORD (ur_monad_character, "character", character_fields, UR_MONAD)

static const UrField campaign_fields[] = {
  UR_CAMPAIGN_FIELDS (ur_monad_character_get_type, ur_monad_rules_get_type, ur_monad_scene_get_type),
};
UR_DEFINE_ROOT_RECORD (ur_monad_campaign, "campaign", campaign_fields, UR_MONAD)

static const UrField draft_fields[] = {
  UR_DRAFT_FIELDS (ur_monad_character_get_type),
  UR_CHOICE ("check",      N_("Kind"),       ur_monad_checks, UR_OWN),
  UR_CHOICE ("attribute",  N_("Attribute"),  ur_monad_attributes, UR_OWN),
  UR_CHOICE ("resisted",   N_("Attribute"),  ur_monad_attributes, UR_OWN),
  UR_REFERENCE ("threat",  N_("Threats"), UR_OWN),
  UR_NUMBER ("opposition", N_("Opposition"), 0, 20, .initial = 4),
  UR_NUMBER ("situation",  N_("Situation"),  -1, 1, .play = TRUE),
  UR_NUMBER ("their-gift", N_("Their Gift"), -3, 3, .play = TRUE),
  UR_NUMBER ("drawbacks",  N_("Drawbacks"),  0, 9, .play = TRUE),
  UR_NUMBER ("support",    N_("Support"),    0, 9, .play = TRUE),
  UR_REFERENCE ("descriptor", N_("Descriptor"), UR_OWN, .play = TRUE), /* or a Wound */
  UR_FLAG   ("specialize", N_("Its Advantage"), UR_OWN, .play = TRUE),
  UR_TEXT   ("gifts",      N_("Gifts"),      UR_OWN, .play = TRUE),
  UR_REFERENCE ("gear",    N_("Notable Equipment"), UR_OWN, .play = TRUE),
  UR_TEXT   ("near",       N_("Threats"),    UR_OWN, .play = TRUE), /* that bear on the actor */
  UR_TEXT   ("foe-near",   N_("Threats"),    .play = TRUE),
  UR_NUMBER ("reward",     N_("For Everyone"), 1, 30, .initial = 1, .lasting = TRUE),
  UR_NUMBER ("soma",       N_("Soma"),       0, 40, UR_OWN, .play = TRUE),
  UR_NUMBER ("pool",       N_("Dice"),       0, UR_MONAD_MAX_POOL, UR_OWN, .play = TRUE),
};
UR_DEFINE_RECORD (ur_monad_draft, "draft", draft_fields)
/* clang-format on */
