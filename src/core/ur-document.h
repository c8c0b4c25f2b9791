/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"

G_BEGIN_DECLS

#define UR_MAX_UNDO_STEPS 1000

#define UR_TYPE_DOCUMENT (ur_document_get_type ())

/**
 * UrDocument:
 *
 * A tree of records and its history. It emits "changed" once for each commit, undo and redo.
 */
G_DECLARE_FINAL_TYPE (UrDocument, ur_document, UR, DOCUMENT, GObject)

UrDocument *ur_document_new (UrRecord *root);
UrRecord *ur_document_get_root (UrDocument *self);
const char *ur_document_get_undo_label (UrDocument *self);
const char *ur_document_get_redo_label (UrDocument *self);
void ur_document_undo (UrDocument *self);
void ur_document_redo (UrDocument *self);
void ur_document_retract (UrDocument *self);
void ur_document_end_typing (UrDocument *self);

UrDocument *ur_record_get_document (UrRecord *self);

/**
 * UrTransaction:
 *
 * The one way to change a document. Hold it in a g_autoptr: unless it has been committed, leaving the
 * scope takes everything back. A transaction inside another becomes part of the outer one's step.
 */
typedef struct _UrTransaction UrTransaction;

UrTransaction *ur_transaction_begin (UrRecord *record, const char *label_format, ...) G_GNUC_PRINTF (2, 3);
gboolean ur_transaction_set_typing (UrTransaction *self, UrRecord *record, const char *field);
UrRecord *ur_transaction_get_origin (UrTransaction *self);
void ur_transaction_commit (UrTransaction *self);
void ur_transaction_commit_as (UrTransaction *self, const char *label);
void ur_transaction_free (UrTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UrTransaction, ur_transaction_free)

G_END_DECLS
