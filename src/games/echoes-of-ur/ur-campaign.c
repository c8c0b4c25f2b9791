/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-records.h"

/* clang-format off */
static const UrField prepared_fields[] = {
  UR_PREPARED_FIELDS,
  UR_CHOICE ("light",   N_("Light"), ur_lights, .initial = UR_NO_CHOICE),
  UR_TEXT   ("success", N_("Success Means"), .element = TRUE),
  UR_TEXT   ("failure", N_("Failure Means"), .element = TRUE),
};
UR_DEFINE_RECORD (ur_echoes_prepared, "prepared-scene", prepared_fields)

static const UrField campaign_fields[] = {
  UR_CAMPAIGN_HEAD (ur_ruleset_get_type),
  UR_CHOICE ("light",      N_("Light"),       ur_lights, UR_PUBLIC, .initial = UR_LIGHT_BRIGHT, .group = "scene", .play = TRUE),
  UR_CAMPAIGN_CAST (ur_character_get_type),
  UR_CHILD  ("current-scene", N_("Scene"),    ur_scene_get_type, UR_PUBLIC, .ruled = TRUE, .optional = TRUE, .play = TRUE),
  UR_CHILD  ("aftermath",  N_("Cascade"),     ur_aftermath_get_type, UR_PUBLIC, .ruled = TRUE, .optional = TRUE, .play = TRUE),
  UR_LIST   ("fallout",    N_("Fallout"),     ur_change_get_type, UR_MAX_ITEMS, .play = TRUE, .lore = TRUE),
  UR_CAMPAIGN_STORY (ur_echoes_prepared_get_type),
  UR_JOURNAL (),
};

static const UrChoice scene_kinds[] = {
  [UR_SCENE_BOUTS] = { "bouts", N_("Bouts") },
  [UR_SCENE_GROUP] = { "group", N_("Group") },
  { NULL },
};

static const UrField scene_fields[] = {
  UR_CHOICE    ("kind",    N_("Kind"),          scene_kinds, UR_PUBLIC, .ruled = TRUE, .always = TRUE),
  UR_NUMBER    ("round",   N_("Round"),         1, 99999, UR_PUBLIC, .initial = 1),
  UR_REFERENCE ("turn",    N_("Turn"), UR_PUBLIC, .ruled = TRUE),
  UR_REFERENCE ("cuts-in", N_("Delayed Action"), UR_PUBLIC, .ruled = TRUE),
  UR_TEXT      ("success", N_("Success Means"), UR_PUBLIC, .element = TRUE),
  UR_TEXT      ("failure", N_("Failure Means"), UR_PUBLIC, .element = TRUE),
  UR_LIST      ("members", N_("Members"),       ur_member_get_type, 2 * UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE),
};

/* Someone in a Scene, in turn order. In a Group Scene, also the pool that they have made ready. */
static const UrField member_fields[] = {
  UR_PLACE_HOLDER,
  UR_FLAG ("opposing", N_("On the Other Side"), UR_PUBLIC),
  UR_FLAG ("ready",    N_("Ready"), UR_PUBLIC, .ruled = TRUE),
  UR_KEPT_POOL_FIELDS,
};

/* One lasting change to the world, and the Cascade that it came from, if one did. */
static const UrField change_fields[] = {
  UR_REFERENCE ("owner",    N_("Character")),
  UR_TEXT      ("who",      N_("Character")),
  UR_CHOICE    ("domain",   N_("Domain"),   ur_domains, .initial = UR_NO_CHOICE),
  UR_NUMBER    ("severity", N_("Severity"), 0, UR_MAX_SEVERITY),
  UR_TEXT      ("text",     N_("Fallout"),  .element = TRUE),
  UR_TEXT      ("notes",    N_("Private Notes"), .element = TRUE),
  UR_REFERENCE ("tie",      N_("Tied To")),
};

static const UrChoice beats[] = {
  [UR_BEAT_SHOCKWAVE] = { "shockwave", N_("The Shockwave") },
  [UR_BEAT_REWARD]    = { "reward",    N_("The Reward") },
  [UR_BEAT_FALLOUT]   = { "fallout",   N_("The Fallout") },
  { NULL },
};

/* A Cascade that has resolved, while the display tells of it. All that it did has been done. */
static const UrField aftermath_fields[] = {
  UR_CHOICE    ("beat",     NULL, beats, UR_PUBLIC, .ruled = TRUE),
  UR_REFERENCE ("owner",    NULL, UR_PUBLIC, .ruled = TRUE),
  UR_CHOICE    ("domain",   NULL, ur_domains, UR_PUBLIC, .ruled = TRUE, .initial = UR_NO_CHOICE),
  UR_FLAG      ("survived", NULL, UR_PUBLIC, .ruled = TRUE),
  UR_NUMBER    ("earned",   NULL, 0, UR_MAX_ECHO * UR_MAX_LEVEL, UR_PUBLIC, .ruled = TRUE),
  UR_NUMBER    ("kept",     NULL, 0, UR_MAX_ECHO * UR_MAX_LEVEL, UR_PUBLIC, .ruled = TRUE),
  UR_FLAG      ("level-earned", NULL, UR_PUBLIC, .ruled = TRUE),
  UR_LIST      ("shaken",   NULL, ur_shaken_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE),
  UR_TEXT      ("fallout",  NULL, UR_PUBLIC, .ruled = TRUE, .element = TRUE),
};

/* The echo that someone had before the shockwave. */
static const UrField shaken_fields[] = {
  UR_REFERENCE ("who",  NULL, UR_PUBLIC, .ruled = TRUE),
  UR_NUMBER    ("echo", NULL, 0, UR_MAX_ECHO, UR_PUBLIC, .ruled = TRUE),
};
/* clang-format on */

UR_DEFINE_ROOT_RECORD (ur_campaign, "campaign", campaign_fields, UR_ECHOES_OF_UR)
UR_DEFINE_RECORD (ur_scene, "current-scene", scene_fields)
UR_DEFINE_RECORD (ur_member, "member", member_fields)
UR_DEFINE_RECORD (ur_change, "change", change_fields)
UR_DEFINE_RECORD (ur_aftermath, "aftermath", aftermath_fields)
UR_DEFINE_RECORD (ur_shaken, "echo-before", shaken_fields)
