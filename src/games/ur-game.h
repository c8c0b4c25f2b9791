/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-print.h"
#include "ur-problem.h"
#include "ur-record.h"

G_BEGIN_DECLS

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
 * as a snapshot. Each has the fields "id" and "name", and all but a pack have a "journal".
 */
typedef struct
{
  const char *id;
  const char *name;
  GType (*character_type) (void);
  GType (*campaign_type) (void);
  GType (*pack_type) (void); /* NULL if the game has no homebrew */

  /* Adds a #UrProblem for each rule that is broken. */
  void (*check) (UrRecord *root, GPtrArray *problems);
  void (*summarize) (UrRecord *root, UrSummary *summary);
  char *(*word_entry) (const UrEntry *entry);
  void (*print) (const UrPrint *print); /* runs on a worker thread */
  /* Returns a copy of a live @record that can be a file of its own, wherever it sits now. */
  UrRecord *(*extract) (UrRecord *record);
  /* Returns a copy of a campaign without its secrets, which is all that the players may be shown. */
  UrRecord *(*make_public) (UrRecord *campaign, guint max_entries);
} UrGame;

const UrGame *ur_game_get_default (void);
const UrGame *ur_game_find (const char *id, GError **error);
const UrGame *ur_game_for_record (gpointer record);
const GType *ur_game_get_root_types (void);
const char *ur_game_get_title (gpointer record);
gboolean ur_game_check_replace (GFile *file, GType type, GError **error);

void ur_summary_clear (UrSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UrSummary, ur_summary_clear)

G_END_DECLS
