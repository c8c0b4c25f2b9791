/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-board.h"

G_BEGIN_DECLS

/* A campaign beyond its dice: what is prepared, shown, found, noted and remembered. */

/* Prepared scenes, in ur-prepared.c */
extern const UrAction ur_action_prepare_scene;
extern const UrAction ur_action_start_scene;
extern const UrAction ur_action_end_prepared;
extern const UrAction ur_action_move_scene;

gboolean ur_is_prepared (UrRecord *record);
UrRecord *ur_prepared_in_hand (UrRecord *root);
GStrv ur_prepared_list_cast (UrRecord *scene);
GPtrArray *ur_prepared_list_brought (UrRecord *scene);

/* Handouts and the display, in ur-showing.c */
extern const UrAction ur_action_add_handout;
extern const UrAction ur_action_show;
extern const UrAction ur_action_show_aloud;
extern const UrAction ur_action_show_previously;
extern const UrAction ur_action_take_down;

UrRecord *ur_showing_of (UrRecord *root);
void ur_showing_settle (UrRecord *root);
void ur_showing_take_down (UrRecord *root);
UrControl *ur_panel_add_show (UrPanel *self, UrRecord *item, const char *label);
void ur_panel_add_previously (UrPanel *self, UrRecord *campaign);
void ur_describe_showing (UrPanel *panel, UrBoard *board, UrRecord *root);
void ur_describe_known (UrPanel *panel, UrBoard *board, UrRecord *root);

/* People, places and threads, in ur-world.c */
extern const UrAction ur_action_add_person;
extern const UrAction ur_action_add_note;

/* A name in a text, counted in characters. */
typedef struct
{
  int start;
  int end;
  UrRecord *record;
} UrLink;

void ur_describe_notes (UrPanel *panel, UrBoard *board, UrRecord *character);
UrRecord *ur_world_find (UrRecord *campaign, const char *id);
char *ur_world_make_title (UrRecord *record);
GArray *ur_world_find_links (UrRecord *campaign, const char *text);
char *ur_world_list_appearances (UrRecord *person);

/* Items and money, in ur-loot.c */
#define UR_MAX_GIFT 99999

extern const UrAction ur_action_give_item;
extern const UrAction ur_action_stash_item;
extern const UrAction ur_action_give_loot;

char *ur_loot_word (const char *name, int count);
gboolean ur_loot_add (UrRecord *holder, UrRecord *loot);
int ur_loot_count (UrRecord *holder, UrRecord *loot);
const char *ur_loot_get_counter (UrRecord *item);
gboolean ur_loot_is_gift (const UrEntry *entry);
gboolean ur_loot_is_at_its_source (UrRecord *root, const UrEntry *gift, const UrEntry *strike);
int ur_loot_count_held (UrRecord *root, const UrEntry *gift);
int ur_loot_count_taken (const UrEntry *gift, const UrEntry *strike);
void ur_loot_move (UrRecord *root, const UrEntry *gift, int count);
void ur_panel_add_give_menu (UrPanel *self, UrBoard *board);
void ur_panel_add_loot (UrPanel *self, UrRecord *loot);

/* Their panels, in ur-story-panels.c. The last two are about any item of the plan or the world. */
void ur_describe_story (UrPanel *panel, UrBoard *board, UrRecord *root);
void ur_describe_script (UrPanel *panel, UrBoard *board, UrRecord *root);
void ur_describe_item_actions (UrPanel *panel, UrBoard *board, UrRecord *item);
void ur_describe_item_details (UrPanel *panel, UrBoard *board, UrRecord *item);

/* Corrections, in ur-corrections.c. An entry is known by its ur_entry_count(). */
extern const UrAction ur_action_strike;
extern const UrAction ur_action_annotate;

typedef struct
{
  gboolean struck;
  const UrEntry *verdict; /* the latest entry that struck it out or restored it, or NULL */
  GPtrArray *annotations; /* of UrEntry, oldest first; may be NULL */
} UrMarks;

GHashTable *ur_marks_new (void);
const UrMarks *ur_marks_meet (GHashTable *marks, const UrEntry *entry);
GHashTable *ur_marks_collect (const UrEntry *newest);
const UrMarks *ur_marks_of (GHashTable *marks, const UrEntry *entry);
gboolean ur_marks_are_reversed (const UrMarks *self);
GHashTable *ur_corrections_list_misnomers (UrRecord *campaign);
UrEntry *ur_entry_correct_names (UrEntry *entry, GHashTable *misnomers);
GPtrArray *ur_evening_list_charted (UrRecord *campaign, int evening);

/* Notes what a move has changed in its entries, in ur-deeds.c */
void ur_deeds_record (UrRecord *root, UrRecord *before);

/* What striking out an entry with its reversal, or restoring it, would do now. Each text is lines, or empty.
 */
typedef struct
{
  char *changes;
  char *warnings; /* who would leave, what would stay, and what followed */
  char *others;   /* the entries that go with it */
} UrOffer;

UrOffer ur_offer_init (UrRecord *root, const UrEntry *entry);
void ur_offer_clear (UrOffer *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UrOffer, ur_offer_clear)

/* The recap, in ur-recap.c and ur-recap-markdown.c */

/* The most that a chat message holds, in characters. */
#define UR_CHAT_LIMIT 2000

typedef enum
{
  UR_RECAP_TITLE,
  UR_RECAP_HEADING,
  UR_RECAP_PARAGRAPH,
  UR_RECAP_ITEM,
} UrRecapLevel;

typedef struct
{
  UrRecapLevel level;
  int weight; /* how much an item matters */
  char text[];
} UrRecapLine;

UrRecapLine *ur_recap_line_new (UrRecapLevel level, const char *text);
GPtrArray *ur_recap_tell (UrRecord *campaign, int evening);
GPtrArray *ur_recap_tell_briefly (UrRecord *campaign, int evening);
char *ur_recap_write (const GPtrArray *lines);
GPtrArray *ur_recap_divide (const GPtrArray *lines);

/* One search over everything, in ur-search.c */

#define UR_MAX_FOUND 60

typedef struct
{
  gsize key; /* of a record, or 0 for an entry of the journal */
  int evening;
  char *title;
  char *place;
  char *excerpt;
} UrFound;

char *ur_search_list_words (UrRecord *character);
GPtrArray *ur_search (UrRecord *campaign, const char *words, GCancellable *cancellable);

G_END_DECLS
