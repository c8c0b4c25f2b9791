/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-entry.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define UR_TYPE_JOURNAL_MODEL (ur_journal_model_get_type ())

/* A journal as a list, newest first. Items are made only for the rows that are on screen. */
G_DECLARE_FINAL_TYPE (UrJournalModel, ur_journal_model, UR, JOURNAL_MODEL, GObject)

void ur_journal_model_set_newest (UrJournalModel *self, UrEntry *newest);
const UrEntry *ur_journal_item_get_entry (GObject *item);

G_END_DECLS
