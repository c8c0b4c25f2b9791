/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-record-private.h"
#include "ur-text.h"

/* The state on the far side of one undo or redo. */
typedef struct
{
  UrRecord *snapshot;
  char *label;
  GQueue displaced; /* what could be redone before it was made */
} Step;

/* The field that is being typed in, if any. */
typedef struct
{
  gsize key;
  const UrField *field;
} Typing;

struct _UrDocument
{
  GObject parent_instance;

  UrRecord *root;
  GQueue undo;
  GQueue redo;
  Typing typing;
  guint depth;         /* of open transactions */
  guint announcements; /* under way or waiting */
};

struct _UrTransaction
{
  UrRecord *root;
  UrDocument *document; /* NULL for records that are part of none */
  UrRecord *before;     /* NULL once committed */
  char *label;
  Typing typing;
};

G_DEFINE_FINAL_TYPE (UrDocument, ur_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
step_free (gpointer data)
{
  Step *step = data;

  g_object_unref (step->snapshot);
  g_queue_clear_full (&step->displaced, step_free);
  g_free (step->label);
  g_free (step);
}

static const char *
peek_label (GQueue *steps)
{
  const Step *step = g_queue_peek_head (steps);

  return step != NULL ? step->label : NULL;
}

static void
announce (UrDocument *self)
{
  /* A change that a listener makes waits until everyone has heard of the one before it. */
  if (self->announcements++ > 0)
    return;

  g_object_ref (self);
  for (; self->announcements > 0; self->announcements--)
    {
      ur_record_announce (self->root);
      g_signal_emit (self, changed_signal, 0);
    }
  g_object_unref (self);
}

/* Undo and redo are the same move in opposite directions: a step swaps its state for the present one. */
static void
travel (UrDocument *self, GQueue *from, GQueue *to)
{
  g_autoptr (UrRecord) target = NULL;
  Step *step;

  g_return_if_fail (self->depth == 0);

  step = g_queue_pop_head (from);
  if (step == NULL)
    return;

  g_queue_clear_full (&step->displaced, step_free);
  target = step->snapshot;
  step->snapshot = ur_record_snapshot (self->root);
  g_queue_push_head (to, step);

  ur_record_restore (self->root, target);
  ur_document_end_typing (self);
  announce (self);
}

/* Typing on in the same field adds no step, so Undo goes back to before the first keystroke. */
static void
record_step (UrDocument *self, UrRecord *before, const char *label, Typing typing)
{
  if (typing.field == NULL || typing.field != self->typing.field || typing.key != self->typing.key)
    {
      Step *step = g_new (Step, 1);

      *step = (Step){ g_object_ref (before), g_strdup (label), self->redo };
      g_queue_init (&self->redo);
      g_queue_push_head (&self->undo, step);
    }

  if (self->undo.length > UR_MAX_UNDO_STEPS)
    step_free (g_queue_pop_tail (&self->undo));

  g_queue_clear_full (&self->redo, step_free);
  self->typing = typing;
  announce (self);
}

static void
ur_document_finalize (GObject *object)
{
  UrDocument *self = UR_DOCUMENT (object);

  g_queue_clear_full (&self->undo, step_free);
  g_queue_clear_full (&self->redo, step_free);
  ur_record_get_private (self->root)->document = NULL;
  g_clear_object (&self->root);

  G_OBJECT_CLASS (ur_document_parent_class)->finalize (object);
}

static void
ur_document_class_init (UrDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_document_finalize;

  changed_signal = g_signal_new ("changed", UR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ur_document_init (UrDocument *self)
{
}

/* Missing ids are given here, outside the history, so that no undo can take one away. */
UrDocument *
ur_document_new (UrRecord *root)
{
  UrDocument *self;

  g_return_val_if_fail (UR_IS_RECORD (root), NULL);
  g_return_val_if_fail (ur_record_get_parent (root) == NULL && ur_record_get_document (root) == NULL, NULL);

  ur_record_ensure_ids (root);
  ur_record_announce (root);

  self = g_object_new (UR_TYPE_DOCUMENT, NULL);
  self->root = g_object_ref (root);
  ur_record_get_private (root)->document = self;
  return self;
}

UrRecord *
ur_document_get_root (UrDocument *self)
{
  return self->root;
}

/* Returns NULL if there is nothing to undo. */
const char *
ur_document_get_undo_label (UrDocument *self)
{
  return peek_label (&self->undo);
}

const char *
ur_document_get_redo_label (UrDocument *self)
{
  return peek_label (&self->redo);
}

void
ur_document_undo (UrDocument *self)
{
  travel (self, &self->undo, &self->redo);
}

void
ur_document_redo (UrDocument *self)
{
  travel (self, &self->redo, &self->undo);
}

/* Undoes the last step as if it had never been made: what could be redone before it can be again. */
void
ur_document_retract (UrDocument *self)
{
  Step *step = g_queue_peek_head (&self->undo);
  GQueue gone = G_QUEUE_INIT;

  g_return_if_fail (step != NULL && self->redo.length == 0);

  self->redo = step->displaced;
  g_queue_init (&step->displaced);
  travel (self, &self->undo, &gone);
  g_queue_clear_full (&gone, step_free);
}

/* Makes the next keystroke a step of its own. */
void
ur_document_end_typing (UrDocument *self)
{
  self->typing = (Typing){ 0 };
}

gboolean
ur_document_in_transaction (UrDocument *self)
{
  return self->depth > 0;
}

/* Returns NULL for a snapshot, and for a record that has been removed. */
UrDocument *
ur_record_get_document (UrRecord *self)
{
  return ur_record_get_private (ur_record_get_root (self))->document;
}

/* Begins a change to the tree that holds @record. The label says what Undo would take back. Without one, it
 * is committed with ur_transaction_commit_as(). */
UrTransaction *
ur_transaction_begin (UrRecord *record, const char *label_format, ...)
{
  UrTransaction *self = g_new0 (UrTransaction, 1);

  self->root = g_object_ref (ur_record_get_root (record));
  self->before = ur_record_snapshot (self->root);
  self->label = label_format != NULL ? UR_FORMAT_ARGUMENTS (label_format) : NULL;

  g_set_object (&self->document, ur_record_get_document (record));
  if (self->document != NULL)
    self->document->depth++;

  return self;
}

static gboolean
goes_on_typing (UrTransaction *self)
{
  return self->document != NULL && self->typing.field != NULL
         && self->document->typing.key == self->typing.key
         && self->document->typing.field == self->typing.field;
}

/* Lets this change share its undo step with the keystrokes next to it in the same field. Returns whether it
 * will share the step before it. */
gboolean
ur_transaction_set_typing (UrTransaction *self, UrRecord *record, const char *field)
{
  self->typing = (Typing){ ur_record_get_key (record), ur_record_find_field (record, field) };

  return goes_on_typing (self);
}

/* The snapshot of the root that undoing this transaction, with the keystrokes that it joins, would restore.
 */
UrRecord *
ur_transaction_get_origin (UrTransaction *self)
{
  const Step *step = goes_on_typing (self) ? g_queue_peek_head (&self->document->undo) : NULL;

  return step != NULL ? step->snapshot : self->before;
}

/* A transaction that changed nothing leaves no step. */
void
ur_transaction_commit (UrTransaction *self)
{
  g_autoptr (UrRecord) before = g_steal_pointer (&self->before);
  g_autoptr (UrRecord) after = ur_record_snapshot (self->root);

  g_return_if_fail (before != NULL);

  if (self->document != NULL && --self->document->depth == 0 && after != before)
    record_step (self->document, before, self->label, self->typing);
}

void
ur_transaction_commit_as (UrTransaction *self, const char *label)
{
  self->label = g_strdup (label);
  ur_transaction_commit (self);
}

/* Takes back whatever has not been committed. */
void
ur_transaction_free (UrTransaction *self)
{
  if (self->before != NULL)
    {
      gboolean changed = ur_record_get_private (self->root)->snapshot != self->before;

      ur_record_restore (self->root, self->before);
      g_clear_object (&self->before);
      if (self->document != NULL && --self->document->depth == 0 && changed)
        ur_record_reattach (self->root);
    }

  g_clear_object (&self->document);
  g_clear_object (&self->root);
  g_free (self->label);
  g_free (self);
}
