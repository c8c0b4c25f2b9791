/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game-kit.h"

G_BEGIN_DECLS

/* The fact "did", which ur-deeds.c writes and ur-reversal.c reads. docs/file-format.md has its form. */

#define UR_MARK_DIGEST '#'  /* before the checksum that stands for a long value */
#define UR_MARK_PASSAGE '*' /* before a part of a long text */
#define UR_MARK_ROSTER '@'  /* before the id of someone in the roster who has the same picture */

gboolean ur_field_is_fleeting (const UrField *field);

/* Values and items as words with no space or colon in them, in ur-spelling.c. @root is their file's. */
char *ur_spell_value (UrRecord *root, UrRecord *record, const UrField *field);
char *ur_spell_digest (UrRecord *root, UrRecord *record, const UrField *field);
char *ur_spell_item (UrRecord *root, UrRecord *item, guint index, gboolean whole);
void ur_read_value (UrRecord *root, UrRecord *record, const UrField *field, const char *word);
UrRecord *ur_read_item (UrRecord *root, const UrField *list, const char *word, int *index);

G_END_DECLS
