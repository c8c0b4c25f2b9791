/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-file.h"

#include "ur-disk.h"
#include "ur-xml.h"

#include <glib/gi18n.h>

#define AUTOSAVE_DELAY_MS 700

struct _UrFile
{
  GObject parent_instance;

  UrDocument *document;
  GError *failure;
  guint timer;
  guint requests;

  /* Shared with the worker, and held for the whole of a write. */
  GMutex lock;
  GFile *location;
  UrRecord *saved; /* what is on the disk, or needs no saving */
  char *etag;
  guint newest_request;
};

typedef struct
{
  UrRecord *snapshot;
  guint number;
  GFile *set_aside;
  GError *error;
} Request;

G_DEFINE_FINAL_TYPE (UrFile, ur_file, G_TYPE_OBJECT)

enum
{
  SIGNAL_STATUS_CHANGED,
  SIGNAL_SET_ASIDE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static Request *
request_new (UrFile *self)
{
  Request *request = g_new0 (Request, 1);

  request->snapshot = ur_record_snapshot (ur_document_get_root (self->document));
  request->number = ++self->requests;
  return request;
}

static void
request_free (Request *request)
{
  g_clear_object (&request->snapshot);
  g_clear_object (&request->set_aside);
  g_clear_error (&request->error);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static char *
query_etag (GFile *location)
{
  g_autoptr (GFileInfo)
      info = g_file_query_info (location, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

static gboolean
keep_outside_change (UrFile *self, Request *request)
{
  g_autofree char *etag = query_etag (self->location);
  g_autofree char *suffix = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (GBytes) theirs = NULL;

  if (etag == NULL || g_strcmp0 (etag, self->etag) == 0)
    return TRUE;

  suffix = ur_file_get_suffix (request->snapshot);
  title = g_strdup_printf (_("%s (changed elsewhere)"), ur_record_get_text (request->snapshot, "name"));
  folder = g_file_get_parent (self->location);
  copy = ur_disk_find_free_name (folder, title, suffix, NULL);
  theirs = ur_disk_read (self->location, UR_MAX_FILE_SIZE, &request->error);

  if (theirs == NULL || !ur_disk_write (copy, theirs, &request->error))
    return FALSE;

  request->set_aside = g_steal_pointer (&copy);
  g_free (self->etag);
  self->etag = g_steal_pointer (&etag);
  return TRUE;
}

static void
mark_saved (UrFile *self, UrRecord *snapshot)
{
  g_set_object (&self->saved, snapshot);
  g_free (self->etag);
  self->etag = query_etag (self->location);
}

/* Runs on any thread. A request that a later one has overtaken writes nothing. */
static void
carry_out (UrFile *self, Request *request)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (request->number < self->newest_request)
    return;

  self->newest_request = request->number;

  if (request->snapshot != self->saved && keep_outside_change (self, request)
      && ur_xml_write_file (request->snapshot, self->location, &request->error))
    mark_saved (self, request->snapshot);
}

static void
report (UrFile *self, const Request *request)
{
  if (request->set_aside != NULL)
    g_signal_emit (self, signals[SIGNAL_SET_ASIDE], 0, request->set_aside);

  if (request->number != self->requests || (request->error == NULL && self->failure == NULL))
    return;

  g_clear_error (&self->failure);
  self->failure = request->error != NULL ? g_error_copy (request->error) : NULL;
  g_signal_emit (self, signals[SIGNAL_STATUS_CHANGED], 0);
}

static void
save_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  carry_out (source, request);
  g_task_return_boolean (task, TRUE);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  report (UR_FILE (source), g_task_get_task_data (G_TASK (result)));
}

static gboolean
timeout_cb (gpointer user_data)
{
  UrFile *self = user_data;
  g_autoptr (GTask) task = g_task_new (self, NULL, saved_cb, NULL);

  self->timer = 0;
  g_task_set_task_data (task, request_new (self), (GDestroyNotify) request_free);
  g_task_run_in_thread (task, save_thread);

  return G_SOURCE_REMOVE;
}

/* Further changes do not postpone the timer, or steady typing would never be saved. */
static void
document_changed_cb (UrFile *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (AUTOSAVE_DELAY_MS, timeout_cb, self);
}

static void
ur_file_finalize (GObject *object)
{
  UrFile *self = UR_FILE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->document);
  g_clear_object (&self->location);
  g_clear_object (&self->saved);
  g_clear_error (&self->failure);
  g_free (self->etag);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (ur_file_parent_class)->finalize (object);
}

static void
ur_file_class_init (UrFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_file_finalize;

  signals[SIGNAL_STATUS_CHANGED] = g_signal_new ("status-changed", UR_TYPE_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                                 NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SET_ASIDE] = g_signal_new ("set-aside", UR_TYPE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                            G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
ur_file_init (UrFile *self)
{
  g_mutex_init (&self->lock);
}

UrFile *
ur_file_new (GFile *location, gpointer root)
{
  UrFile *self = g_object_new (UR_TYPE_FILE, NULL);

  self->location = g_object_ref (location);
  self->document = ur_document_new (root);
  self->saved = ur_record_snapshot (root);
  return self;
}

/* See ur_xml_read() for @roots and @warnings. */
UrFile *
ur_file_open (GFile *location, const GType *roots, GPtrArray *warnings, GError **error)
{
  /* Asked first, so that a change during the read counts as one from outside. */
  g_autofree char *etag = query_etag (location);
  g_autoptr (UrRecord) root = ur_xml_read_file (location, roots, warnings, error);
  UrFile *self;

  if (root == NULL)
    return NULL;

  self = ur_file_new (location, root);
  self->etag = g_steal_pointer (&etag);
  return self;
}

UrDocument *
ur_file_get_document (UrFile *self)
{
  return self->document;
}

GFile *
ur_file_get_location (UrFile *self)
{
  return self->location;
}

/* Why the last save failed, or NULL. */
const GError *
ur_file_get_failure (UrFile *self)
{
  return self->failure;
}

/* From now on every change is written shortly afterwards, on a worker thread. */
void
ur_file_start_autosave (UrFile *self)
{
  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

/* Writes whatever is unsaved, and waits for it. */
gboolean
ur_file_save (UrFile *self, GError **error)
{
  g_autoptr (Request) request = request_new (self);

  g_clear_handle_id (&self->timer, g_source_remove);
  carry_out (self, request);
  report (self, request);

  if (request->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&request->error));
  return FALSE;
}

/* Writes the document to @location, and keeps it there from now on. */
gboolean
ur_file_save_as (UrFile *self, GFile *location, GError **error)
{
  g_autoptr (Request) request = request_new (self);
  gboolean written;

  g_mutex_lock (&self->lock);
  written = ur_xml_write_file (request->snapshot, location, error);
  if (written)
    {
      self->newest_request = request->number;
      g_set_object (&self->location, location);
      mark_saved (self, request->snapshot);
    }
  g_mutex_unlock (&self->lock);

  if (written)
    report (self, request);

  return written;
}

/* Gives up on the changes that could not be saved. */
void
ur_file_abandon (UrFile *self)
{
  g_autoptr (Request) request = request_new (self);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->newest_request = request->number;
  g_set_object (&self->saved, request->snapshot);
}

/* ".character.xml" and the like. */
char *
ur_file_get_suffix (gpointer root)
{
  return g_strdup_printf (".%s.xml", UR_RECORD_GET_CLASS (root)->element);
}
