/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-recovery.h"

#include "ur-disk.h"
#include "ur-error.h"
#include "ur-lock.h"
#include "ur-sync.h"
#include "ur-xml.h"

/* Returns NULL if there is none, or if @cause is not damage: a newer file is left to a newer Echoes. */
UrRecovery *
ur_recovery_find (GFile *location, const GError *cause, const GType *roots)
{
  g_autoptr (GPtrArray) versions = NULL;

  if (cause->domain != UR_ERROR || cause->code == UR_ERROR_TOO_NEW)
    return NULL;

  versions = ur_versions_list (location);

  UR_FOREACH (UrVersion, version, versions)
    {
      g_autoptr (GBytes) contents = ur_version_load (version, NULL);
      g_autoptr (UrRecord) root = contents != NULL ? ur_xml_read (contents, "", roots, NULL, NULL) : NULL;

      if (root != NULL)
        {
          UrRecovery *self = g_new (UrRecovery, 1);

          *self = (UrRecovery){ g_object_ref (location), g_steal_pointer (&contents), version->time };
          return self;
        }
    }

  return NULL;
}

/* Puts the version in the damaged file's place, once that is safe in @set_aside. */
gboolean
ur_recovery_apply (UrRecovery *self, GFile **set_aside, GError **error)
{
  g_autoptr (UrLock) lock = ur_lock_take (self->location, error);
  g_autoptr (GBytes) damaged = lock != NULL ? ur_disk_read (self->location, UR_MAX_FILE_SIZE, error) : NULL;

  *set_aside = damaged != NULL ? ur_sync_set_damaged_aside (self->location, damaged, error) : NULL;

  return *set_aside != NULL && ur_disk_write (self->location, self->contents, error);
}

void
ur_recovery_free (UrRecovery *self)
{
  g_object_unref (self->location);
  g_bytes_unref (self->contents);
  g_free (self);
}
