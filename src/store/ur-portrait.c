/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-portrait.h"

#include "ur-disk.h"

#include <glib/gi18n.h>

#define MAX_BYTES ((gsize) 32 * 1024 * 1024)
#define MAX_PIXELS 50000000
#define JPEG_QUALITY "88"

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  int longer = MAX (width, height);

  *too_large = (gint64) width * height > MAX_PIXELS;

  /* A size of zero makes the loader give up before it allocates. */
  if (*too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (longer > UR_PORTRAIT_SIZE)
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) ((gint64) width * UR_PORTRAIT_SIZE / longer)),
                                MAX (1, (int) ((gint64) height * UR_PORTRAIT_SIZE / longer)));
}

/* Returns NULL for anything but the two formats that are stored. */
static GdkPixbufLoader *
create_loader (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size >= 4 && memcmp (data, "\x89PNG", 4) == 0)
    return gdk_pixbuf_loader_new_with_type ("png", NULL);
  if (size >= 2 && memcmp (data, "\xff\xd8", 2) == 0)
    return gdk_pixbuf_loader_new_with_type ("jpeg", NULL);

  return NULL;
}

static GdkPixbuf *
load (GdkPixbufLoader *loader, GBytes *bytes, gboolean *too_large)
{
  gboolean loaded;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), too_large);
  loaded = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  loaded = gdk_pixbuf_loader_close (loader, NULL) && loaded;

  if (!loaded || *too_large || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;

  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

static const char *
word_fault (gboolean too_large)
{
  return too_large ? _("the picture has more than 50 megapixels; scale it down first")
                   : _("this is not a picture that Echoes can read; try a PNG or a JPEG");
}

static void
measure_cb (GdkPixbufLoader *loader, int width, int height, gint64 *pixels)
{
  *pixels = (gint64) width * height;
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* Says why a stored portrait cannot be shown, as far as its header tells, or returns NULL. */
const char *
ur_portrait_find_fault (GBytes *portrait)
{
  g_autoptr (GdkPixbufLoader) loader = create_loader (portrait);
  gint64 pixels = 0;

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (measure_cb), &pixels);
      gdk_pixbuf_loader_write_bytes (loader, portrait, NULL);
      gdk_pixbuf_loader_close (loader, NULL);
    }

  return pixels == 0 || pixels > MAX_PIXELS ? word_fault (pixels > 0) : NULL;
}

/* Returns a picture upright, scaled down, and as PNG or JPEG: small enough to travel inside a file. */
GBytes *
ur_portrait_import (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ur_disk_read (file, MAX_BYTES, error);
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  gboolean too_large = FALSE;
  gboolean saved;
  char *data;
  gsize size;

  if (bytes == NULL)
    return NULL;

  loader = create_loader (bytes);
  if (loader == NULL)
    loader = gdk_pixbuf_loader_new ();
  pixbuf = load (loader, bytes, &too_large);

  if (pixbuf == NULL)
    {
      ur_disk_set_error (error, file, G_IO_ERROR_INVALID_DATA, word_fault (too_large));
      return NULL;
    }

  if (gdk_pixbuf_get_has_alpha (pixbuf))
    saved = gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", error, NULL);
  else
    saved = gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", error, "quality", JPEG_QUALITY, NULL);

  return saved ? g_bytes_new_take (data, size) : NULL;
}

/* Returns NULL if there is no portrait or it is damaged. A file from a stranger gets only the two
 * decoders that an import can have used. */
GdkPixbuf *
ur_portrait_decode (GBytes *portrait)
{
  g_autoptr (GdkPixbufLoader) loader = portrait != NULL ? create_loader (portrait) : NULL;
  gboolean too_large = FALSE;

  return loader != NULL ? load (loader, portrait, &too_large) : NULL;
}
