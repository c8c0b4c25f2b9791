/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-versions.h"

G_BEGIN_DECLS

/* The last good version of a file that cannot be read. */
typedef struct
{
  GFile *location;
  GBytes *contents;
  gint64 time;
} UrRecovery;

UrRecovery *ur_recovery_find (GFile *location, const GError *cause, const GType *roots);
gboolean ur_recovery_apply (UrRecovery *self, GFile **set_aside, GError **error);
void ur_recovery_free (UrRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UrRecovery, ur_recovery_free)

G_END_DECLS
