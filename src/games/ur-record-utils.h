/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"

G_BEGIN_DECLS

/* Shorthand for what rules often do with a record's fields. */

/* An int holds this many bits beside its sign, with one to spare. */
#define UR_MAX_BITS 30
#define UR_ALL_BITS ((1 << UR_MAX_BITS) - 1)

int ur_records_index_of (const GPtrArray *records, const char *field, const char *text);
gpointer ur_records_find (const GPtrArray *records, const char *field, const char *text);

GPtrArray *ur_record_borrow_list (gpointer record, const char *list);
gpointer ur_pick (gpointer record, const char *list, int number);
gpointer ur_record_renew (gpointer record, const char *child);
void ur_record_add_to (gpointer record, const char *field, int amount);
gboolean ur_record_has_bit (gpointer record, const char *field, guint bit);
gboolean ur_record_has_id (gpointer record, const char *field, const char *id);

const char *ur_record_get_label (gpointer record, const char *field);
const char *ur_record_get_choice_id (gpointer record, const char *field);
const char *ur_record_get_choice_label (gpointer record, const char *field);

G_END_DECLS
