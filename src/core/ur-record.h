/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-entry.h"
#include "ur-field.h"
#include "ur-foreach.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define UR_TYPE_RECORD (ur_record_get_type ())

/**
 * UrRecord:
 *
 * The base of everything that is stored. A type lists its fields in a table of #UrField and has no
 * code of its own.
 *
 * A record that is part of a document changes only inside a transaction. When that commits, the
 * record notifies the properties that differ, and emits "changed" if it or anything under it does.
 *
 * A snapshot is a frozen record of the same type, so one set of getters and rules reads both. It can
 * be read from any thread.
 */
G_DECLARE_DERIVABLE_TYPE (UrRecord, ur_record, UR, RECORD, GObject)

struct _UrRecordClass
{
  GObjectClass parent_class;

  const char *element; /* its name in XML */
  const char *game;    /* set if it can be the root of a file */
  const UrField *fields;
  guint n_fields;
};

/* A piece of XML that the reader did not understand, to be written back where it was. */
typedef struct
{
  char *place;     /* the child element that it was on or in; empty for the record's own */
  char *attribute; /* its name, if it is an attribute */
  char *xml;
} UrExtra;

/* clang-format off */
/* Loops over the table of @record's type. */
#define UR_FOREACH_FIELD(field, record) \
  for (const UrField *field = UR_RECORD_GET_CLASS (record)->fields, \
       *field##_limit_ = field + UR_RECORD_GET_CLASS (record)->n_fields; field < field##_limit_; field++)

/* A type's name is another word for UrRecord, so that no call needs a cast. */
#define UR_DECLARE_RECORD(TypeName, type_name, NAME) \
  typedef UrRecord TypeName; \
  GType type_name##_get_type (void); \
  G_GNUC_UNUSED static inline gboolean UR_IS_##NAME (UrRecord *self) \
  { \
    return G_TYPE_CHECK_INSTANCE_TYPE (self, type_name##_get_type ()); \
  }

#define UR_DEFINE_RECORD(type_name, element, fields) UR_DEFINE_ROOT_RECORD (type_name, element, fields, NULL)

#define UR_DEFINE_ROOT_RECORD(type_name, element_name, table, game_id) \
  GType type_name##_get_type (void); \
  GType type_name##_get_type (void) \
  { \
    static const UrRecordClass model = { .element = (element_name), .game = (game_id), \
                                         .fields = (table), .n_fields = G_N_ELEMENTS (table) }; \
    static GType type; \
    if (g_once_init_enter (&type)) \
      g_once_init_leave (&type, ur_record_type_register (#type_name, &model)); \
    return type; \
  }
/* clang-format on */

GType ur_record_type_register (const char *name, const UrRecordClass *model);
const UrRecordClass *ur_record_class_for_type (GType type);

const UrField *ur_record_find_field (UrRecord *self, const char *name);
UrRecord *ur_record_get_parent (UrRecord *self);
UrRecord *ur_record_get_root (UrRecord *self);
gsize ur_record_get_key (UrRecord *self);
UrRecord *ur_record_find_by_key (UrRecord *self, gsize key);

int ur_record_get_int (UrRecord *self, const char *name);
void ur_record_set_int (UrRecord *self, const char *name, int value);
const char *ur_record_get_text (UrRecord *self, const char *name);
void ur_record_set_text (UrRecord *self, const char *name, const char *text);
GBytes *ur_record_get_bytes (UrRecord *self, const char *name);
void ur_record_set_bytes (UrRecord *self, const char *name, GBytes *bytes);
UrEntry *ur_record_get_journal (UrRecord *self);
void ur_record_set_journal (UrRecord *self, UrEntry *newest);

UrRecord *ur_record_get_child (UrRecord *self, const char *name);
void ur_record_set_child (UrRecord *self, const char *name, UrRecord *child);
const GPtrArray *ur_record_get_list (UrRecord *self, const char *name);
GListModel *ur_record_get_model (UrRecord *self, const char *name);
gboolean ur_record_has_room (UrRecord *self, const char *name);
void ur_record_append (UrRecord *self, const char *name, UrRecord *child);
UrRecord *ur_record_add (UrRecord *self, const char *name);
UrRecord *ur_record_add_copy (UrRecord *self, const char *name, UrRecord *original);
void ur_record_remove (UrRecord *self);
void ur_record_move_earlier (UrRecord *self, const char *name, guint places);
void ur_record_clear_list (UrRecord *self, const char *name);

int ur_record_index_of (UrRecord *self, const char *list, const char *field, const char *text);
UrRecord *ur_record_look_up (UrRecord *self, const char *list, const char *field, const char *text);
UrRecord *ur_record_look_up_loosely (UrRecord *self, const char *list, const char *field, const char *text);

int ur_record_get_line (UrRecord *self);
void ur_record_set_line (UrRecord *self, int line);
const GPtrArray *ur_record_get_extras (UrRecord *self);
void ur_record_add_extra (UrRecord *self, const char *place, const char *attribute, const char *xml);

void ur_record_ensure_ids (UrRecord *self);
UrRecord *ur_record_snapshot (UrRecord *self);
UrRecord *ur_record_copy (UrRecord *self);
void ur_record_assign (UrRecord *self, UrRecord *source, const UrField *field);
void ur_record_refresh (UrRecord *self);
void ur_record_replace (UrRecord *self, UrRecord *source);
UrRecord *ur_record_find_twin (UrRecord *self, const GPtrArray *others);
gboolean ur_record_equal (UrRecord *a, UrRecord *b);
gboolean ur_record_equal_in (UrRecord *a, UrRecord *b, const UrField *field);

char *ur_record_word (UrRecord *self, const UrField *field);
char *ur_record_describe (UrRecord *self);

G_END_DECLS
