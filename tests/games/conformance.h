/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "helpers.h"
#include "ur-actions.h"
#include "ur-protocol.h"

G_BEGIN_DECLS

/* A file with everyone at it, each of whom sees and asks only through JSON. */
typedef struct
{
  const UrGame *game;
  UrDocument *document;
  UrRecord *root;
  GPtrArray *boards; /* the Guide's, the display's, and then one for each player of a campaign */
  GRand *rand;
} Table;

enum
{
  GUIDE,
  DISPLAY,
  FIRST_PLAYER
};

/* A request that went through in random play, and all that it takes to make it again. */
typedef struct
{
  const UrAction *action;
  JsonObject *request;
  guint viewer;
  UrRecord *draft;
  UrRecord *before;
  UrRecord *after;
} Moment;

/* conformance-table.c */
UrRecord *load_example (const UrGame *game);
char *read_stored_file (const UrGame *game);
Table *table_new (UrRecord *root, guint32 seed);
void table_free (Table *self);
UrRecord *table_get_player (Table *self, guint viewer);
char *table_look (Table *self, guint viewer);
GPtrArray *table_list_controls (Table *self, guint viewer);
gboolean table_ask (Table *self, guint viewer, JsonObject *request, GError **error);
void table_do (Table *self, guint viewer, JsonObject *request);
JsonObject *request_new (const char *action, const char *subject, const char *arguments);
JsonObject *request_copy (JsonObject *request);
GPtrArray *list_records (UrRecord *root);
void assert_round_trip (UrRecord *root);
void assert_worded (const UrGame *game, UrRecord *root);

#define PICK(table, array) ((array)->pdata[g_rand_int_range ((table)->rand, 0, (int) (array)->len)])
#define ONE_IN(table, count) (g_rand_int_range ((table)->rand, 0, (count)) == 0)

/* conformance-play.c */
void table_play (Table *self, guint viewer, const char *spared);
const GPtrArray *get_moments (const UrGame *game);
void forget_moments (void);
void test_every_action_succeeds (gconstpointer game);
void test_every_enabled_control_succeeds (gconstpointer game);
void test_any_file_can_be_played (gconstpointer game);

/* conformance-refusals.c */
void test_the_wrong_viewer_is_refused (gconstpointer game);
void test_wrong_subjects_and_arguments_are_refused (gconstpointer game);
void test_a_player_edits_only_their_own (gconstpointer game);

/* conformance-corrections.c */
void test_every_entry_is_reversed_and_restored (gconstpointer game);

/* conformance-secrets.c */
void test_no_marker_reaches_a_view (gconstpointer game);
void test_no_marker_gets_out_in_play (gconstpointer game);
void test_secrets_make_no_difference (gconstpointer game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

G_END_DECLS
