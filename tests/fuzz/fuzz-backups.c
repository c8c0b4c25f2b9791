/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An archive is read to its end or refused with a reason. */

#include "fuzz.h"
#include "ur-tar.h"

#define MAX_FILE 100000

static gboolean
file_cb (const char *path, GBytes *contents, gpointer user_data, GError **error)
{
  g_assert_cmpuint (g_bytes_get_size (contents), <=, MAX_FILE);
  g_assert_cmpuint (strlen (path), <=, MAX_FILE);
  return TRUE;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  gboolean whole = ur_tar_read (stream, MAX_FILE, (gsize) 10 * MAX_FILE, file_cb, NULL, &error);

  g_assert_true (whole == (error == NULL));
  return 0;
}
