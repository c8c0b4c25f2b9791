/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-party.h"

G_BEGIN_DECLS

/* A character has two copies: the player's, which has the build, and the table's, which is in play. */

typedef struct
{
  gpointer seated;
  gpointer incoming;
  gboolean with_play;
  GStrvBuilder *changes;
  GStrvBuilder *kept; /* what the file would have taken back */
} UrMerge;

void ur_merge_say (GStrvBuilder *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

gpointer ur_import_find_match (gpointer campaign, gpointer incoming, gboolean *by_name);
GStrv ur_import_preview (gpointer seated, gpointer incoming);
GStrv ur_import_merge (gpointer seated, gpointer incoming, gboolean with_play);

char *ur_import_list_news (gpointer own, gpointer from_table);
void ur_import_catch_up (gpointer own, gpointer from_table);
gpointer ur_extract (gpointer record);

G_END_DECLS
