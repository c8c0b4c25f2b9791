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
#define UR_DECLARE_RECORD(TypeName, type_name, NAME) \
  G_DECLARE_FINAL_TYPE (TypeName, type_name, UR, NAME, UrRecord)

#define UR_DEFINE_RECORD(TypeName, type_name, element, fields) \
  UR_DEFINE_ROOT_RECORD (TypeName, type_name, element, fields, NULL)

#define UR_DEFINE_ROOT_RECORD(TypeName, type_name, element, fields, game) \
  struct _##TypeName { UrRecord parent_instance; }; \
  G_DEFINE_FINAL_TYPE (TypeName, type_name, UR_TYPE_RECORD) \
  static void type_name##_init (TypeName *self) {} \
  static void type_name##_class_init (TypeName##Class *klass) \
  { \
    ur_record_class_install (UR_RECORD_CLASS (klass), game, element, fields, G_N_ELEMENTS (fields)); \
  }
/* clang-format on */

void ur_record_class_install (UrRecordClass *klass,
                              const char *game,
                              const char *element,
                              const UrField *fields,
                              guint n_fields);
const UrRecordClass *ur_record_class_for_type (GType type);

/* These take a gpointer, as g_object_get() does, so that callers need no casts. */

const UrField *ur_record_find_field (gpointer self, const char *name);
gpointer ur_record_get_parent (gpointer self);
gpointer ur_record_get_root (gpointer self);
gsize ur_record_get_key (gpointer self);
gpointer ur_record_find_by_key (gpointer self, gsize key);

int ur_record_get_int (gpointer self, const char *name);
void ur_record_set_int (gpointer self, const char *name, int value);
const char *ur_record_get_text (gpointer self, const char *name);
void ur_record_set_text (gpointer self, const char *name, const char *text);
GBytes *ur_record_get_bytes (gpointer self, const char *name);
void ur_record_set_bytes (gpointer self, const char *name, GBytes *bytes);
UrEntry *ur_record_get_journal (gpointer self);
void ur_record_set_journal (gpointer self, UrEntry *newest);

gpointer ur_record_get_child (gpointer self, const char *name);
void ur_record_set_child (gpointer self, const char *name, gpointer child);
const GPtrArray *ur_record_get_list (gpointer self, const char *name);
GListModel *ur_record_get_model (gpointer self, const char *name);
gboolean ur_record_has_room (gpointer self, const char *name);
void ur_record_append (gpointer self, const char *name, gpointer child);
gpointer ur_record_add (gpointer self, const char *name);
gpointer ur_record_add_copy (gpointer self, const char *name, gpointer original);
void ur_record_remove (gpointer self);
void ur_record_move_earlier (gpointer self, const char *name);
void ur_record_clear_list (gpointer self, const char *name);

int ur_record_get_line (gpointer self);
void ur_record_set_line (gpointer self, int line);
const GPtrArray *ur_record_get_extras (gpointer self);
void ur_record_add_extra (gpointer self, const char *place, const char *attribute, const char *xml);

void ur_record_ensure_ids (gpointer self);
gpointer ur_record_snapshot (gpointer self);
gpointer ur_record_copy (gpointer self);
void ur_record_assign (gpointer self, gpointer source, const UrField *field);
void ur_record_refresh (gpointer self);
void ur_record_replace (gpointer self, gpointer source);
gpointer ur_record_find_twin (gpointer self, const GPtrArray *others);
gboolean ur_record_equal (gpointer a, gpointer b);
gboolean ur_record_equal_in (gpointer a, gpointer b, const UrField *field);

G_END_DECLS
