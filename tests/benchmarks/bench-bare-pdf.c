/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a text file into a PDF, a line at a time and a page for each form feed: the least that printing can
 * cost. */

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

int
main (int argc, char **argv)
{
  cairo_surface_t *surface = cairo_pdf_surface_create (argv[2], 595, 842);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell 7");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  double y = 0;

  if (!g_file_get_contents (argv[1], &text, NULL, NULL))
    return EXIT_FAILURE;

  pango_layout_set_font_description (layout, font);
  lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      if (**line == '\f')
        {
          cairo_show_page (cr);
          y = 0;
        }

      pango_layout_set_text (layout, *line + strspn (*line, "\f"), -1);
      cairo_move_to (cr, 40, 40 + y);
      pango_cairo_show_layout (cr, layout);
      y += **line != '\0' ? 7 : 0;
    }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return EXIT_SUCCESS;
}
