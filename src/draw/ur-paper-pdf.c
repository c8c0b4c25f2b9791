/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paper sizes, and pages as a PDF file. */

#include "config.h"

#include "ur-disk.h"
#include "ur-paper-private.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <langinfo.h>

#define LETTER_WIDTH_MM 216

const UrChoice ur_paper_sizes[] = { { "a4", N_("A4") }, { "letter", N_("US Letter") }, { NULL } };

static cairo_status_t
append_cb (void *data, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (data, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

UrPaperSize
ur_paper_size_for_locale (void)
{
#ifdef HAVE_NL_PAPER_WIDTH
  /* The C library returns this number in place of a pointer. */
  union
  {
    char *text;
    unsigned int millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return UR_PAPER_LETTER;
#endif

  return UR_PAPER_A4;
}

UrPaper *
ur_paper_new_for_size (UrPaperSize size)
{
  return size == UR_PAPER_LETTER ? ur_paper_new (612, 792) : ur_paper_new (595.276, 841.89);
}

/* The PDF is made in memory first, so a failure leaves an existing file as it was. */
gboolean
ur_paper_write_pdf (UrPaper *self, const char *title, GFile *file, GError **error)
{
  GByteArray *data = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_cb, data, self->width, self->height);
  cairo_t *cr = cairo_create (surface);
  int n_pages = ur_paper_finish (self);
  g_autoptr (GBytes) bytes = NULL;
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Echoes " PACKAGE_VERSION);

  for (int page = 0; page < n_pages; page++)
    {
      ur_paper_draw_page (self, cr, page);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr) : cairo_surface_status (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  bytes = g_byte_array_free_to_bytes (data);

  if (n_pages == 0 || status != CAIRO_STATUS_SUCCESS)
    {
      ur_disk_set_error (error, file, G_IO_ERROR_FAILED,
                         n_pages == 0 ? _("there is nothing to print; seat a character first")
                                      : cairo_status_to_string (status));
      return FALSE;
    }

  return ur_disk_write (file, bytes, error);
}
