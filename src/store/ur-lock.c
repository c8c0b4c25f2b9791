/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-lock.h"

#include "ur-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define PAUSE (10 * G_TIME_SPAN_MILLISECOND)

struct _UrLock
{
  int folder;
};

/* Fails only if another program does not let go. Where there are no locks, work goes on without one. */
UrLock *
ur_lock_take (GFile *file, GError **error)
{
  g_autofree char *path = ur_disk_resolve (file);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autoptr (UrLock) self = g_new (UrLock, 1);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  self->folder = folder != NULL ? open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;

  while (self->folder >= 0 && flock (self->folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          ur_disk_set_error (
              error, file, G_IO_ERROR_BUSY,
              _("another program has been writing in this folder for a minute; stop it, and try again"));
          return NULL;
        }

      g_usleep (PAUSE);
    }

  return g_steal_pointer (&self);
}

void
ur_lock_release (UrLock *self)
{
  if (self->folder >= 0)
    close (self->folder);
  g_free (self);
}
