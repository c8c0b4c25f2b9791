/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"
#include "ur-catalogue.h"
#include "ur-document.h"
#include "ur-game.h"

G_BEGIN_DECLS

/* Each takes the XML inside the root element. */
UrCharacter *test_character (const char *format, ...) G_GNUC_PRINTF (1, 2);
UrDocument *test_table (const char *characters);

gpointer test_read (const char *xml, GPtrArray *warnings, GError **error);
char *test_write (gpointer root);
UrCharacter *test_seat (UrDocument *table, guint index);
GPtrArray *test_check (UrCharacter *character);
UrDefinition *test_definition (const char *id);

/* Each test has a folder of its own, which is removed after it. */
const char *test_folder (void);
GFile *test_file (const char *name, const char *contents);
char *test_contents (GFile *file);

#define assert_contains(text, part)                    \
  G_STMT_START                                         \
  {                                                    \
    if (strstr ((text), (part)) == NULL)               \
      g_error ("“%s” is not in “%s”", (part), (text)); \
  }                                                    \
  G_STMT_END

G_END_DECLS
