/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-print.h"
#include "ur-problem.h"

G_BEGIN_DECLS

/**
 * UrSentence:
 *
 * How one kind of journal entry reads: a function, or an untranslated text in which {who} and other facts
 * stand in braces. A line of that text after the first is left out if one of its facts is missing.
 * A sentence that needs a plural form is a function. An array of them ends with a NULL kind.
 */
typedef struct
{
  const char *kind;
  const char *sentence;
  void (*word) (GString *text, const UrEntry *entry, const char *who);

  /* Others than the Guide read an entry about an NPC only if @of_npc is set, and then only with its dice and
   * the facts that this lists between spaces. */
  const char *of_npc;
  gboolean own; /* only the Guide reads it, and the player whom it is about */

  /* The entries that one move writes are struck out together, unless the one that is picked stands @alone. */
  gboolean alone;
} UrSentence;

/* A fact that holds the ids of one or more choices, and reads as their labels. */
typedef struct
{
  const char *fact;
  const UrChoice *choices;
} UrVocabulary;

/* An entry took a number of a character @from one value @to another, or left it alone. With a correction it
 * would have found it at @instead. */
typedef struct
{
  const UrEntry *entry;
  UrRecord *character;
  const char *field;
  int from;
  int to;
  int instead;
} UrShift;

gboolean ur_shift_is (const UrShift *self, const char *kinds);
int ur_shift_repeat (const UrShift *self);
int ur_shift_repeat_harm (const UrShift *self, const char *kinds, int most);

/* What a card in the library shows beside the name. */
typedef struct
{
  char *caption;
  GBytes *portrait;     /* borrowed from the record; may be NULL */
  UrGaugeReading gauge; /* not shown if its threshold is 0 */
} UrSummary;

/**
 * UrGame:
 *
 * All that the shell knows of a game. Its functions take any of the game's three kinds of root, live or
 * as a snapshot. Each has the fields "id", "name" and "rules"; ur-party.h lists the rest.
 */
struct _UrGame
{
  const char *id;
  const char *name;    /* untranslated */
  const char *example; /* the name of a campaign in data/examples */
  const char *notice;  /* what its licence asks us to show, or NULL */
  GType (*character_type) (void);
  GType (*campaign_type) (void);
  GType (*pack_type) (void); /* NULL if the game has no homebrew */

  /* These add a #UrProblem for each rule that is broken. Most games' @check is ur_game_check_party(). */
  void (*check) (UrRecord *root, GPtrArray *problems);
  void (*check_character) (UrRecord *character, UrRecord *rules, GPtrArray *problems);

  void (*summarize) (UrRecord *root, UrSummary *summary);
  const UrPages *pages;
  const UrPlay *play;
  const UrSentence *sentences;
  const UrVocabulary *vocabularies; /* may be NULL */

  /* Filters of the journal. The id of each lists kinds of entry between spaces, and the first is rolls. */
  const UrChoice *topics;

  /* The kinds of entry, between spaces, that a recap tells beside those that all games have. */
  const char *story;

  /* The rest are optional. */
  const char *fallout; /* a campaign's list of lasting changes, each with "text", "notes" and "tie" */
  const char *origins; /* to suggest, between commas; untranslated */
  char *(*list_keywords) (UrRecord *character); /* what a search should find besides its own texts */
  char *(*name_item) (UrRecord *item); /* one that is known by an id from a catalogue; NULL for any other */
  void (*forget) (UrRecord *root, const UrEntry *struck); /* takes what it told of off the display */
  const char *const *recounted; /* the numbers of a character that some entries halve, cap or clear */
  int (*recount) (const UrShift *shift); /* where an entry would have left one of those */
  gboolean (*depends) (const UrEntry *later, const UrEntry *entry); /* on one of its own kind */
  void (*tidy) (UrRecord *character);     /* after a correction has moved their numbers */
  const char *purse;                      /* a character's list of money, each with "name" and "amount" */
  char *(*recall) (const UrEntry *entry); /* what one without the fact "did" changed, in that fact's form */
  const char *charted;                    /* a character's number that "attends" notes */
  GPtrArray *(*trace) (const GPtrArray *entries);         /* returns an evening's chart, as #UrLine */
  void (*prepare) (UrRecord *character, UrRecord *rules); /* one who is built at the table */
  void (*begin_evening) (UrRecord *character);
  void (*bring_along) (UrRecord *character, UrRecord *rules);   /* copies their homebrew into @rules */
  gboolean (*reconcile) (UrMerge *merge, const UrField *field); /* TRUE if it has merged @field itself */
  void (*take_home) (UrRecord *character);                      /* tidies a copy that has left its campaign */
};

/* Made by the build, from the list in games/. It ends with NULL, and the first is the default. */
extern const UrGame *const ur_games[];

guint ur_game_get_index (const UrGame *self);
const UrGame *ur_game_find (const char *id, GError **error);
const UrGame *ur_game_for_record (UrRecord *record);
const GType *ur_game_get_root_types (void);
const char *ur_game_get_title (UrRecord *record);
gboolean ur_game_check_replace (GFile *file, GType type, GError **error);
UrRecord *ur_character_read (GType type, GBytes *bytes, const char *name, GError **error);
UrRecord *ur_character_read_file (GType type, GFile *file, GError **error);

const UrSentence *ur_game_find_sentence (const UrGame *self, const UrEntry *entry);
char *ur_game_word_entry (const UrGame *self, const UrEntry *entry);
UrEntry *ur_entry_add_name (const UrEntry *entry, UrRecord *root);
char *ur_word_entry_of (UrRecord *root, const UrEntry *entry);
void ur_game_check_party (UrRecord *root, GPtrArray *problems);
char *ur_game_list_errors (UrRecord *character);
void ur_game_summarize (UrRecord *root, UrSummary *summary);

void ur_summary_clear (UrSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UrSummary, ur_summary_clear)

G_END_DECLS
