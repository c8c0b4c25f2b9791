/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game-kit.h"

G_BEGIN_DECLS

/* The fact "did", which ur-deeds.c writes and ur-reversal.c reads. docs/file-format.md has its form. */

#define UR_MARK_DIGEST '#'  /* before the checksum that stands for a long value */
#define UR_MARK_PASSAGE '*' /* before a part of a long text */
#define UR_MARK_ROSTER '@'  /* before the id of someone in the roster who has the same picture */

/* No field, but the path of the places that leavers had in the turn order. */
#define UR_TURNS_PATH "turns"

typedef struct
{
  char *who; /* an id, which is empty for the campaign */
  char *path;
  char *from;
  char *to;
  UrRecord *record; /* once @path has been followed, what it leads to; NULL if that is gone */
  const UrField *field;
  const UrEntry *entry;
} UrChange;

/* The names of the fields that a reversal leaves as they are. */
typedef struct
{
  GPtrArray *changed;  /* since the entry */
  GPtrArray *answered; /* what the entry left waiting has been */
} UrKept;

gboolean ur_field_is_fleeting (const UrField *field);
gboolean ur_field_is_pending (const UrField *field);
gboolean ur_entry_stands_alone (UrRecord *root, const UrEntry *entry);

GArray *ur_changes_read (UrRecord *root, const UrEntry *entry);
void ur_change_follow_path (UrChange *self, UrRecord *root);
gboolean ur_changes_touch (const GArray *changes, const UrChange *change);
void ur_reversal_apply (UrRecord *root, const GPtrArray *entries, UrKept *kept);
void ur_reversal_restore (UrRecord *root, const GPtrArray *entries, const UrMarks *marks);
GPtrArray *ur_correction_list_entries (UrRecord *root, GHashTable *marks, const UrEntry *entry);

/* In ur-recount.c */
typedef struct _UrRecount UrRecount;

UrRecount *ur_recount_new (UrRecord *root, const GPtrArray *entries, gboolean reversing);
gboolean ur_recount_settle (UrRecount *self, const UrChange *change);
void ur_recount_finish (UrRecount *self);
void ur_recount_free (UrRecount *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UrRecount, ur_recount_free)

/* Values and items as words with no space or colon in them, in ur-spelling.c. @root is their file's. */
char *ur_spell_value (UrRecord *root, UrRecord *record, const UrField *field);
char *ur_spell_digest (UrRecord *root, UrRecord *record, const UrField *field);
char *ur_spell_item (UrRecord *root, UrRecord *item, guint index, gboolean whole);
char *ur_spell_pending (UrRecord *root, UrRecord *item);
void ur_read_value (UrRecord *root, UrRecord *record, const UrField *field, const char *word);
gint64 ur_read_index (const char *item);
UrRecord *ur_read_item (UrRecord *root, const UrField *list, const char *word, int *index);

G_END_DECLS
