/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/**
 * UrLock:
 *
 * Keeps other Echoes programs from writing a file between our reading and our writing of it.
 *
 * It is the folder that is locked. Each save puts a new file in the old one's place, which a lock on the
 * file would not outlive, and a lock file would be left behind by a crash.
 */
typedef struct _UrLock UrLock;

UrLock *ur_lock_take (GFile *file, GError **error);
void ur_lock_release (UrLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UrLock, ur_lock_release)

G_END_DECLS
