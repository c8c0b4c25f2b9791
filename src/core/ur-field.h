/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The value of a choice that has not been made. */
#define UR_NO_CHOICE (-1)

#define UR_MAX_FIELDS 96

#define UR_MAX_ITEMS 100000

#define UR_BIT(index) (G_GUINT64_CONSTANT (1) << (index))

typedef enum
{
  UR_FIELD_NUMBER,
  UR_FIELD_FLAG,
  UR_FIELD_CHOICE,
  UR_FIELD_TEXT,
  UR_FIELD_REFERENCE, /* the id of a record, or of something in a catalogue */
  UR_FIELD_BYTES,
  UR_FIELD_RECORD,
  UR_FIELD_LIST,
  UR_FIELD_JOURNAL,
} UrFieldKind;

/* One option of a choice. An array of them ends with a NULL id, and a choice's value is an index. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  const char *alias; /* another id that is read as this one, or NULL */
} UrChoice;

/* Who besides the Guide may see a field. Whoever may not see a list sees none of its items. */
typedef enum
{
  UR_SIGHT_GUIDE,
  UR_SIGHT_OWNER, /* the character's player */
  UR_SIGHT_PARTY, /* everyone, unless it is an NPC's */
  UR_SIGHT_ALL,
} UrSight;

#define UR_OWN .sight = UR_SIGHT_OWNER
#define UR_PARTY .sight = UR_SIGHT_PARTY
#define UR_PUBLIC .sight = UR_SIGHT_ALL

/* One row of a record type's table. Properties, XML, copies, comparisons and forms all come from it. */
typedef struct
{
  UrFieldKind kind;
  const char *name;  /* of the property, and in XML */
  const char *label; /* untranslated */
  const char *hint;  /* untranslated; a line on what it is for, or NULL */
  const char *alias; /* another name that is read as this one, or NULL */
  int min;
  int max; /* of a number, or of a list's length */
  int initial;
  const UrChoice *choices; /* on a text field, they make it a set: any of their ids, between spaces */
  GType (*record_type) (void);
  const char *group; /* the child element that holds this attribute, if it is not the record's own */
  gboolean element;  /* text that is written as an element instead of an attribute */
  gboolean always;   /* written even while it has its initial value */
  gboolean optional; /* a child record that may be absent */
  gboolean identity; /* the record's own id, which is made up if it is missing */
  gboolean play;     /* changes at the table, as opposed to being part of the build */
  gboolean lasting;  /* of play, but still there after a fresh start, as XP is */
  gboolean local;    /* of play, and of this copy of the character alone */
  gboolean owed;     /* while it is there, someone must answer it */
  const char *zero;  /* untranslated; what to call 0 where that is no amount */
  gboolean fleeting; /* says where play is just now, so no correction reverses it */
  gboolean ruled;    /* changed only by actions of its own, and never by "set" */
  gboolean chosen;   /* of play, and yet for the character's player to set */
  gboolean lore;     /* a list of play whose items the Guide writes up, which is no news for the journal */
  gboolean unique;   /* for a first field: no two items of a list have the same text in it */
  gboolean gated;    /* a list whose items are the Guide's alone until they are "shared" */
  const char *const *news; /* for a flag: the journal's kinds of entry for switching it off, and on */
  UrSight sight;
} UrField;

/* clang-format off */
#define UR_FIELD(k, n, l, ...)            { .kind = UR_FIELD_##k, .name = (n), .label = (l), __VA_ARGS__ }
#define UR_NUMBER(n, l, low, high, ...)   UR_FIELD (NUMBER, n, l, .min = (low), .max = (high), __VA_ARGS__)
#define UR_FLAG(n, l, ...)                UR_FIELD (FLAG, n, l, .max = TRUE, __VA_ARGS__)
#define UR_CHOICE(n, l, options, ...)     UR_FIELD (CHOICE, n, l, .choices = (options), __VA_ARGS__)
#define UR_TEXT(n, l, ...)                UR_FIELD (TEXT, n, l, __VA_ARGS__)
#define UR_REFERENCE(n, l, ...)           UR_FIELD (REFERENCE, n, l, __VA_ARGS__)
#define UR_IDENTITY()                     UR_FIELD (REFERENCE, "id", NULL, .identity = TRUE, .ruled = TRUE, UR_PUBLIC)
#define UR_BYTES(n, l, ...)               UR_FIELD (BYTES, n, l, __VA_ARGS__)
#define UR_CHILD(n, l, type, ...)         UR_FIELD (RECORD, n, l, .record_type = (type), .max = 1, __VA_ARGS__)
#define UR_LIST(n, l, type, limit, ...)   UR_FIELD (LIST, n, l, .record_type = (type), .max = (limit), __VA_ARGS__)
#define UR_JOURNAL()                      UR_FIELD (JOURNAL, "journal", NULL, .play = TRUE, .ruled = TRUE)
/* clang-format on */

gboolean ur_field_holds_int (const UrField *self);
gboolean ur_field_holds_text (const UrField *self);
gboolean ur_field_holds_records (const UrField *self);
char *ur_field_format (const UrField *self, int value);

int ur_choices_count (const UrChoice *choices);
int ur_choices_find (const UrChoice *choices, const char *id);
const char *ur_choices_get_id (const UrChoice *choices, int choice);
const char *ur_choices_get_label (const UrChoice *choices, int choice);
char *ur_choices_list_ids (const UrChoice *choices);
gboolean ur_choices_parse_set (const UrChoice *choices, const char *text, guint64 *set, char **unknown);
char *ur_choices_format_set (const UrChoice *choices, guint64 set, gboolean for_people);

G_END_DECLS
