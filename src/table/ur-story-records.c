/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a campaign holds besides its characters, in any game. */

#include "ur-game-kit.h"

/* clang-format off */

/* The Guide's own words. Unlike the journal's entries, they can be edited. One that has an entry has an id. */
static const UrField note_fields[] = {
  UR_REFERENCE ("id",      NULL, .ruled = TRUE),
  UR_TEXT      ("title",   N_("Title")),
  UR_NUMBER    ("evening", N_("Evening"), 0, 99999),
  UR_FLAG      ("secret",  N_("Private")),
  UR_TEXT      ("text",    N_("Note"),    .element = TRUE),
};

static const UrField item_fields[] = { UR_ITEM_FIELDS };

/* Something to give. Among a character's gifts, a count below 0 is one that was taken back. */
static const UrField loot_fields[] = {
  UR_TEXT   ("name",  N_("Item"),  UR_PUBLIC),
  UR_NUMBER ("count", N_("Count"), -UR_MAX_GIFT, UR_MAX_GIFT, UR_PUBLIC, .initial = 1),
  UR_FLAG   ("money", N_("Money"), UR_PUBLIC),
};

static const UrField prepared_fields[] = { UR_PREPARED_FIELDS };

#define LORE_FIELDS \
  UR_IDENTITY (), \
  UR_TEXT ("name",   N_("Name"),                  UR_PUBLIC, .element = TRUE), \
  UR_FLAG ("shared", N_("Known to the Players"),  UR_PUBLIC), \
  UR_TEXT ("known",  N_("What the Players Know"), UR_PUBLIC, .element = TRUE), \
  UR_TEXT ("notes",  N_("Private Notes"),         .element = TRUE)

static const UrField location_fields[] = { LORE_FIELDS };

static const UrField thread_fields[] = {
  LORE_FIELDS,
  UR_FLAG ("closed", N_("Closed"), UR_PUBLIC, .news = (const char *const[]){ "thread-reopened", "thread-closed" }),
};

static const UrField handout_fields[] = {
  UR_IDENTITY (),
  UR_TEXT  ("name",    N_("Name"),    UR_PUBLIC, .element = TRUE),
  UR_FLAG  ("shared",  N_("Kept by the Players"), UR_PUBLIC),
  UR_TEXT  ("text",    N_("Text"),    UR_PUBLIC, .element = TRUE),
  UR_BYTES ("picture", N_("Picture"), UR_PUBLIC),
};

/* What takes the display: a handout, a person, a place or a thread by its id, or else words of its own. */
static const UrField passage_fields[] = {
  UR_TEXT ("heading", NULL, UR_PUBLIC, .ruled = TRUE),
  UR_TEXT ("text",    NULL, UR_PUBLIC, .ruled = TRUE, .element = TRUE),
};
UR_DEFINE_RECORD (ur_passage, "passage", passage_fields)

static const UrField showing_fields[] = {
  UR_REFERENCE ("item",     NULL, UR_PUBLIC, .ruled = TRUE),
  UR_TEXT      ("name",     NULL, UR_PUBLIC, .ruled = TRUE),
  UR_LIST      ("passages", NULL, ur_passage_get_type, 10, UR_PUBLIC, .ruled = TRUE),
};
/* clang-format on */

UR_DEFINE_RECORD (ur_note, "note", note_fields)
UR_DEFINE_RECORD (ur_item, "item", item_fields)
UR_DEFINE_RECORD (ur_loot, "find", loot_fields)
UR_DEFINE_RECORD (ur_prepared, "prepared-scene", prepared_fields)
UR_DEFINE_RECORD (ur_location, "location", location_fields)
UR_DEFINE_RECORD (ur_thread, "thread", thread_fields)
UR_DEFINE_RECORD (ur_handout, "handout", handout_fields)
UR_DEFINE_RECORD (ur_showing, "showing", showing_fields)
