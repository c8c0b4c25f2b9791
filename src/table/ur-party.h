/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-document.h"
#include "ur-record.h"

G_BEGIN_DECLS

typedef struct _UrGame UrGame;

/* Shorthand for what rules often do with a record's fields. */

GPtrArray *ur_record_borrow_list (UrRecord *record, const char *list);
UrRecord *ur_pick (UrRecord *record, const char *list, int number);
UrRecord *ur_record_renew (UrRecord *record, const char *child);
void ur_record_add_to (UrRecord *record, const char *field, int amount);
gboolean ur_record_has_id (UrRecord *record, const char *field, const char *id);

const UrField *ur_record_get_place (UrRecord *record);
char *ur_record_make_handle (UrRecord *item);
UrRecord *ur_record_find_item (UrRecord *record, const char *list, const char *handle);
gboolean ur_record_has_pick (UrRecord *record, const char *field, UrRecord *item);

gboolean ur_record_parse (UrRecord *record, const UrField *field, const char *text, GError **error);
char *ur_record_format (UrRecord *record, const char *field);
const char *ur_record_get_label (UrRecord *record, const char *field);
const char *ur_record_get_choice_id (UrRecord *record, const char *field);
const char *ur_record_get_choice_label (UrRecord *record, const char *field);

/* As many lines of differences as a dialog has room for without scrolling. */
#define UR_FEW_DIFFERENCES 8

char *ur_word_difference (UrRecord *before, UrRecord *after, const UrField *field);
char *ur_describe_differences (UrRecord *before, UrRecord *after, guint limit);

/* The usual limit of a list. */
#define UR_MAX_ENTRIES 1000

#define UR_TRUTH(flag) ((flag) ? "true" : "false")

/* clang-format off */

/* The fields that the shell relies on. Echoes of Ur has the same ones, among its own. */
#define UR_CHARACTER_HEAD \
  UR_IDENTITY (), \
  UR_TEXT  ("name",   N_("Name"),   UR_PUBLIC, .element = TRUE), \
  UR_TEXT  ("player", N_("Player"), UR_PARTY, .element = TRUE), \
  UR_TEXT  ("origin", N_("Origin"), UR_OWN, .element = TRUE), \
  UR_FLAG  ("npc",    N_("NPC"),    UR_PUBLIC, .play = TRUE, .lasting = TRUE, .ruled = TRUE)

/* "received" is all that the table has given, so that a file which has not heard of some cannot take them back.
 * "known" and "shared" are for one of the roster, and "handouts" for a file that has left its campaign. */
#define UR_CHARACTER_STORY \
  UR_LIST  ("received", N_("Received"),    ur_loot_get_type, UR_MAX_ITEMS, .play = TRUE, .lasting = TRUE, .ruled = TRUE), \
  UR_TEXT  ("known",    N_("What the Players Know"), UR_PUBLIC, .element = TRUE, .local = TRUE), \
  UR_FLAG  ("shared",   N_("Known to the Players"), UR_PUBLIC, .local = TRUE), \
  UR_LIST  ("handouts", N_("Handouts"),    ur_handout_get_type, UR_MAX_ENTRIES, .local = TRUE, .ruled = TRUE)

#define UR_CHARACTER_TAIL(rules_type, scene_type) \
  UR_FLAG  ("absent",    N_("Absent"),      UR_PUBLIC, .group = "status", .play = TRUE, .local = TRUE, .ruled = TRUE), \
  UR_FLAG  ("hidden",    N_("Hidden"),      .group = "status", .play = TRUE, .ruled = TRUE), \
  UR_FLAG  ("numbered",  N_("Numbered"),    .group = "status", .play = TRUE, .ruled = TRUE), \
  UR_NUMBER ("seat",     NULL,              0, 99999, UR_PUBLIC, .group = "status", .play = TRUE, .local = TRUE, .ruled = TRUE), \
  UR_LIST  ("equipment", N_("Equipment"),   ur_item_get_type, UR_MAX_ENTRIES, UR_OWN), \
  UR_TEXT  ("history",   N_("History"),     UR_OWN, .element = TRUE), \
  UR_TEXT  ("notes",     N_("Notes"),       UR_OWN, .element = TRUE), \
  UR_CHARACTER_STORY, \
  UR_CHILD ("rules",     N_("House Rules"), rules_type), \
  UR_CHILD ("scene",     N_("Scene"),       scene_type, .play = TRUE, .local = TRUE), \
  UR_BYTES ("portrait",  N_("Portrait"),    UR_PUBLIC), \
  UR_JOURNAL ()

#define UR_CAMPAIGN_HEAD(rules_type) \
  UR_IDENTITY (), \
  UR_TEXT   ("name",       N_("Name"),        UR_PUBLIC, .element = TRUE), \
  UR_CHILD  ("rules",      N_("House Rules"), rules_type, UR_PUBLIC)

#define UR_CAMPAIGN_CAST(character_type) \
  UR_NUMBER ("number",     N_("Evening"),     0, 99999, UR_PUBLIC, .group = "evening", .play = TRUE, .ruled = TRUE, .fleeting = TRUE), \
  UR_FLAG   ("under-way",  N_("Under Way"),   UR_PUBLIC, .group = "evening", .play = TRUE, .ruled = TRUE, .fleeting = TRUE), \
  UR_LIST   ("characters", N_("Characters"),  character_type, UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE), \
  UR_LIST   ("npcs",       N_("NPCs"),        character_type, UR_MAX_ENTRIES, UR_PUBLIC, .play = TRUE, .ruled = TRUE), \
  UR_LIST   ("roster",     N_("Roster"),      character_type, UR_MAX_ENTRIES, UR_PUBLIC, .gated = TRUE), \
  UR_LIST   ("former",     N_("Former Characters"), character_type, UR_MAX_ENTRIES)

#define UR_CAMPAIGN_STORY(prepared_type) \
  UR_LIST      ("plan",     N_("Scenes"),   prepared_type, UR_MAX_ENTRIES), \
  UR_REFERENCE ("in-hand",  N_("Scene"),    .group = "evening", .play = TRUE, .ruled = TRUE), \
  UR_LIST      ("places",   N_("Places"),   ur_location_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .gated = TRUE), \
  UR_LIST      ("threads",  N_("Threads"),  ur_thread_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .gated = TRUE), \
  UR_LIST      ("stash",    N_("Stash"),    ur_loot_get_type, UR_MAX_ENTRIES, UR_PUBLIC), \
  UR_LIST      ("notes",    N_("Notes"),    ur_note_get_type, UR_MAX_ITEMS), \
  UR_LIST      ("handouts", N_("Handouts"), ur_handout_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .gated = TRUE), \
  UR_CHILD     ("showing",  N_("On the Display"), ur_showing_get_type, UR_PUBLIC, .optional = TRUE, .play = TRUE, .ruled = TRUE)

/* A game may add fields of its own after these. */
#define UR_PREPARED_FIELDS \
  UR_IDENTITY (), \
  UR_TEXT ("name",     N_("Name"),          .element = TRUE), \
  UR_TEXT ("notes",    N_("Notes"),         .element = TRUE), \
  UR_TEXT ("aloud",    N_("Read Aloud"),    .element = TRUE), \
  UR_TEXT ("cast",     N_("Cast"),          .element = TRUE), \
  UR_FLAG ("unseen",   N_("Hidden until revealed")), \
  UR_TEXT ("handouts", N_("Handouts")), \
  UR_LIST ("loot",     N_("Loot"),          ur_loot_get_type, UR_MAX_ENTRIES), \
  UR_FLAG ("played",   N_("Played")), \
  UR_TEXT ("brought",  NULL,                .ruled = TRUE) /* the ids of its cast, while it is in hand */

#define UR_ITEM_FIELDS \
  UR_TEXT   ("name",  N_("Item"),  UR_OWN), \
  UR_NUMBER ("count", N_("Count"), 0, 99999, UR_OWN, .initial = 1), \
  UR_TEXT   ("notes", N_("Notes"), UR_OWN)

/* For the end of a game's house rules. */
#define UR_RULES_IN_WORDS UR_TEXT ("words", N_("In Your Own Words"), UR_PUBLIC, .element = TRUE)

#define UR_CAMPAIGN_FIELDS(character_type, rules_type, scene_type) \
  UR_CAMPAIGN_HEAD (rules_type), \
  UR_CAMPAIGN_CAST (character_type), \
  UR_CHILD  ("scene",      N_("Scene"),       scene_type, UR_PUBLIC, .play = TRUE), \
  UR_CAMPAIGN_STORY (ur_prepared_get_type), \
  UR_JOURNAL ()

/* clang-format on */

UR_DECLARE_RECORD (UrNote, ur_note, NOTE)
UR_DECLARE_RECORD (UrItem, ur_item, ITEM)
UR_DECLARE_RECORD (UrLoot, ur_loot, LOOT)
UR_DECLARE_RECORD (UrPrepared, ur_prepared, PREPARED)
UR_DECLARE_RECORD (UrHandout, ur_handout, HANDOUT)
UR_DECLARE_RECORD (UrLocation, ur_location, LOCATION)
UR_DECLARE_RECORD (UrThread, ur_thread, THREAD)
UR_DECLARE_RECORD (UrShowing, ur_showing, SHOWING)

gboolean ur_is_character (UrRecord *record);
gboolean ur_is_campaign (UrRecord *record);
gboolean ur_is_dead (UrRecord *character);
gboolean ur_is_in_cast (UrRecord *record);
gboolean ur_is_in (UrRecord *record, const char *list);
UrRecord *ur_character_for (UrRecord *record);
UrRecord *ur_rules_for (UrRecord *record);
UrRecord *ur_scene_for (UrRecord *record);
const char *ur_public_title (UrRecord *character);

void ur_log (UrRecord *about, const char *kind, ...) G_GNUC_NULL_TERMINATED;
void ur_logv (UrRecord *about, const char *kind, const char *const *first, va_list rest);

GPtrArray *ur_party_of (UrRecord *root);
GPtrArray *ur_cast_of (UrRecord *root);
UrRecord *ur_campaign_find_by_id (UrRecord *self, const char *id);
UrRecord *ur_campaign_find_by_name (UrRecord *self, const char *name, GError **error);
UrRecord *ur_cast_find (UrRecord *root, const char *name, GError **error);
UrRecord *ur_record_get_target (UrRecord *record);
void ur_record_set_target (UrRecord *record, UrRecord *character);

gboolean ur_have_other_players (UrRecord *a, UrRecord *b);
UrRecord *ur_table_seat (UrRecord *campaign, UrRecord *character, GError **error);
void ur_table_unseat (UrRecord *character);

/* Evenings count from 1. What happens between two of them belongs to the earlier. */
#define UR_ALL_EVENINGS 0

const UrEntry *ur_evening_find_opening (const UrEntry *start);
GPtrArray *ur_evening_list_entries (UrEntry *newest, int number);
GPtrArray *ur_evening_list_standing (UrEntry *newest, int evening);

/* A character has two copies: the player's, which has the build, and the table's, which is in play. */

typedef struct
{
  UrRecord *seated;
  UrRecord *incoming;
  gboolean with_play;
  GStrv left; /* the numbers of the differences that are not to be taken, counting from 1 */
  int offered;
  GPtrArray *changes; /* a sentence for each that was taken */
  GPtrArray *kept;    /* and for what the file would have taken back */
} UrMerge;

gboolean ur_merge_offer (UrMerge *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ur_merge_keep (UrMerge *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

typedef enum
{
  UR_MATCH_SAME,     /* beyond doubt */
  UR_MATCH_RENAMED,  /* the id and the whole build, under another name */
  UR_MATCH_NAME,     /* with no id to tell */
  UR_MATCH_NAMESAKE, /* with another id */
  UR_MATCH_DOUBT,    /* another player; the id with another name and build; or the name, at several seats */
} UrMatch;

UrRecord *ur_import_find_match (UrRecord *campaign, UrRecord *incoming, UrMatch *match);
UrRecord *ur_import_find_former (UrRecord *campaign, UrRecord *incoming);
GStrv ur_import_preview (UrRecord *seated, UrRecord *incoming, guint *n_changes);
void ur_import_merge (UrRecord *seated, UrRecord *incoming, gboolean with_play, const char *left);

char *ur_import_list_errors (UrRecord *seated, UrRecord *incoming, const char *left);
char *ur_import_list_news (UrRecord *own, UrRecord *from_table);
void ur_import_catch_up (UrRecord *own, UrRecord *from_table);
UrRecord *ur_extract (UrRecord *record);
GFile *ur_export_party (UrRecord *campaign, GFile *parent, GError **error);

/* What others than the Guide may see. @player is a live character, or NULL for the display. */

/* The most journal entries that a view holds. A roll from longer ago is no longer "the last" to anyone. */
#define UR_SIGHT_REACH 50

gboolean ur_sight_has_field (UrRecord *player, UrRecord *record, const UrField *field);
gboolean ur_sight_has_record (UrRecord *player, UrRecord *record);
UrEntry *ur_sight_read_entry (UrRecord *player, const UrGame *game, const UrEntry *entry);
UrRecord *ur_sight_make_view (UrRecord *player, UrRecord *campaign);
UrRecord *ur_sight_get_original (UrRecord *record);

G_END_DECLS
