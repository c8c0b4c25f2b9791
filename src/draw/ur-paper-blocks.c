/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The blocks that a game lists, each cut into strips for ur-paper.c to place. */

#include "ur-paint-track.h"
#include "ur-paper-private.h"
#include "ur-portrait.h"

#define BOX_SIZE 13.0
#define TILE_HEIGHT 48.0
#define PENCIL_LINE_HEIGHT 14.0
#define ASIDE_GAP 6.0

/* clang-format off */
static const struct
{
  double size;
  PangoWeight weight;
  UrInk ink;
} styles[] = {
  [UR_STYLE_TITLE]    = { 24,   PANGO_WEIGHT_ULTRABOLD, UR_INK_TEXT },
  [UR_STYLE_OVERLINE] = { 9,    PANGO_WEIGHT_BOLD,      UR_INK_BLUE },
  [UR_STYLE_SUBTITLE] = { 10.5, PANGO_WEIGHT_NORMAL,    UR_INK_DIM },
  [UR_STYLE_HEADING]  = { 10.5, PANGO_WEIGHT_ULTRABOLD, UR_INK_BLUE },
  [UR_STYLE_BODY]     = { 8.5,  PANGO_WEIGHT_NORMAL,    UR_INK_TEXT },
  [UR_STYLE_NOTE]     = { 7.5,  PANGO_WEIGHT_NORMAL,    UR_INK_DIM },
};
/* clang-format on */

typedef struct
{
  PangoLayout *layout;
  PangoLayoutLine *line;
  double x;
  double baseline;
} TextLine;

static void
text_line_free (gpointer data)
{
  g_object_unref (((TextLine *) data)->layout);
  g_free (data);
}

static void
paint_text_line (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  const TextLine *text = strip->data;

  cairo_move_to (cr, text->x, text->baseline);
  pango_cairo_show_layout_line (cr, text->line);
}

static void
paint_rule (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  cairo_set_line_width (cr, strip->ink == UR_INK_FAINT ? 0.4 : 0.8);
  cairo_move_to (cr, 0, strip->height - 0.5);
  cairo_line_to (cr, strip->width, strip->height - 0.5);
  cairo_stroke (cr);
}

static void
paint_tile (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  char **texts = strip->data;

  ur_paint_centered_text (cr, texts[1], strip->width / 2, 31, 21, strip->width - 8, PANGO_WEIGHT_ULTRABOLD);
  ur_paint_set_ink (cr, palette, UR_INK_BLUE, 1);
  ur_paint_centered_text (cr, texts[0], strip->width / 2, 10, 8.5, strip->width - 8, PANGO_WEIGHT_BOLD);
  ur_paint_rounded_rectangle (cr, 0.4, 0.4, strip->width - 0.8, strip->height - 0.8, 7);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
}

static void
paint_track (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  gsize count;
  const guint8 *boxes = g_bytes_get_data (strip->data, &count);

  ur_paint_track (cr, palette, strip->ink, BOX_SIZE, boxes, (int) count);
}

static void
paint_gauge (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  ur_paint_gauge (cr, palette, strip->width, strip->data);
}

/* Fills the strip's square with the middle of the picture. */
static void
paint_portrait (cairo_t *cr, const UrPalette *palette, const UrStrip *strip)
{
  int width = cairo_image_surface_get_width (strip->data);
  int height = cairo_image_surface_get_height (strip->data);
  int side = MIN (width, height);

  ur_paint_rounded_rectangle (cr, 0, 0, strip->width, strip->height, 7);
  cairo_clip (cr);
  cairo_scale (cr, strip->width / side, strip->width / side);
  cairo_set_source_surface (cr, strip->data, (side - width) / 2.0, (side - height) / 2.0);
  cairo_paint (cr);
}

/* Lays the picture on white, since that is what paper does with transparency. */
static cairo_surface_t *
make_surface (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  g_autoptr (GdkPixbuf) flat = gdk_pixbuf_composite_color_simple (pixbuf, width, height, GDK_INTERP_NEAREST,
                                                                  255, 8, 0xffffff, 0xffffff);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  for (gssize y = 0; y < height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (flat) + y * gdk_pixbuf_get_rowstride (flat);
      guint32 *to =
          (gpointer) (cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface));

      for (int x = 0; x < width; x++, from += gdk_pixbuf_get_n_channels (flat))
        to[x] = from[0] << 16 | from[1] << 8 | from[2];
    }

  cairo_surface_mark_dirty (surface);
  return surface;
}

static UrStrip *
add_text_line (UrPaper *self, const TextLine *line, double height, UrInk ink)
{
  UrStrip *strip = ur_paper_add_strip (self, height, paint_text_line, g_memdup2 (line, sizeof *line),
                                       text_line_free);

  g_object_ref (line->layout);
  strip->ink = ink;
  return strip;
}

/* Adds a strip for each line, and returns the last. A page never gets just one line of several. */
static UrStrip *
add_layout (UrPaper *self, PangoLayout *layout, UrInk ink, gboolean keep_together)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  int count = pango_layout_get_line_count (layout);
  UrStrip *strip;
  int index = 0;

  do
    {
      TextLine line = { layout, pango_layout_iter_get_line_readonly (iter) };
      PangoRectangle extents;

      pango_layout_iter_get_line_extents (iter, NULL, &extents);
      line.x = pango_units_to_double (extents.x);
      line.baseline = pango_units_to_double (pango_layout_iter_get_baseline (iter) - extents.y);

      strip = add_text_line (self, &line, pango_units_to_double (extents.height), ink);
      strip->keep_with_next = index < count - 1 && (keep_together || index == 0 || index == count - 2);
      index++;
    }
  while (pango_layout_iter_next_line (iter));

  return strip;
}

/* Adds @layout with a short remark at the right of its first line. */
static UrStrip *
add_with_aside (UrPaper *self, PangoLayout *layout, UrInk ink, const char *aside)
{
  if (aside != NULL)
    {
      g_autoptr (PangoLayout) remark = ur_paper_create_layout (self, UR_STYLE_NOTE, aside, -1);
      TextLine line = { remark, pango_layout_get_line_readonly (remark, 0) };
      int width;

      pango_layout_get_size (remark, &width, NULL);
      line.x = self->column_width - pango_units_to_double (width);
      pango_layout_set_width (layout, pango_units_from_double (line.x - ASIDE_GAP));
      line.baseline = pango_units_to_double (pango_layout_get_baseline (layout));
      add_text_line (self, &line, 0, UR_INK_DIM)->keep_with_next = TRUE;
    }

  return add_layout (self, layout, ink, TRUE);
}

/* A negative @width means one line of any length. */
PangoLayout *
ur_paper_create_layout (UrPaper *self, UrStyle style, const char *text, double width)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family_static (font, UR_FONT_FAMILY);
  pango_font_description_set_weight (font, styles[style].weight);
  pango_font_description_set_absolute_size (font, styles[style].size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);

  /* Neither adds anything that was not typed, so the PDF's text can be searched and copied. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga 0"));
  pango_layout_set_attributes (layout, attributes);

  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

void
ur_paper_add_space (UrPaper *self, double height)
{
  ur_paper_add_strip (self, height, NULL, NULL, NULL);
}

/* Adds a paragraph, unless it is empty. */
void
ur_paper_add_text (UrPaper *self, UrStyle style, const char *text)
{
  g_autoptr (PangoLayout) layout = ur_paper_create_layout (self, style, text, self->column_width);

  if (*text != '\0')
    add_layout (self, layout, styles[style].ink, FALSE);
}

/* Adds a ruled heading that stays with whatever follows it. @aside may be NULL. */
void
ur_paper_add_heading (UrPaper *self, const char *text, const char *aside)
{
  g_autoptr (PangoLayout) layout = ur_paper_create_layout (self, UR_STYLE_HEADING, text, self->column_width);
  UrStrip *rule;

  add_with_aside (self, layout, styles[UR_STYLE_HEADING].ink, aside)->keep_with_next = TRUE;

  rule = ur_paper_add_strip (self, 1.5, paint_rule, NULL, NULL);
  rule->ink = styles[UR_STYLE_HEADING].ink;
  rule->keep_with_next = TRUE;
  ur_paper_add_strip (self, 3, NULL, NULL, NULL)->keep_with_next = TRUE;
}

/* Adds an entry of a list: @lead in bold, then @text. It is not split between pages. */
void
ur_paper_add_item (UrPaper *self, const char *lead, const char *text, const char *aside)
{
  g_autofree char *whole = g_strconcat (lead, *lead != '\0' && *text != '\0' ? "  " : "", text, NULL);
  g_autoptr (PangoLayout) layout = ur_paper_create_layout (self, UR_STYLE_BODY, whole, self->column_width);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_copy (pango_layout_get_attributes (layout));
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = strlen (lead);
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (layout, attributes);

  add_with_aside (self, layout, UR_INK_TEXT, aside);
  ur_paper_add_space (self, 2);
}

/* Adds empty lines to write on. */
void
ur_paper_add_lines (UrPaper *self, int count)
{
  for (int i = 0; i < count; i++)
    ur_paper_add_strip (self, PENCIL_LINE_HEIGHT, paint_rule, NULL, NULL)->ink = UR_INK_FAINT;
}

/* Adds a large figure in a frame. */
void
ur_paper_add_tile (UrPaper *self, const char *label, const char *value)
{
  const char *texts[] = { label, value, NULL };

  ur_paper_add_strip (self, TILE_HEIGHT, paint_tile, g_strdupv ((char **) texts),
                      (GDestroyNotify) g_strfreev);
}

/* Adds boxes, as #UrBox, on as many lines as they need. */
void
ur_paper_add_track (UrPaper *self, const GByteArray *boxes, UrInk ink)
{
  guint per_line = MAX (1, (guint) (self->column_width / (BOX_SIZE * UR_BOX_PITCH)));

  for (guint first = 0; first < boxes->len; first += per_line)
    {
      GBytes *line = g_bytes_new (boxes->data + first, MIN (per_line, boxes->len - first));

      ur_paper_add_strip (self, BOX_SIZE * UR_BOX_PITCH, paint_track, line, (GDestroyNotify) g_bytes_unref)
          ->ink = ink;
    }
}

/* Adds a gauge as wide as the column. */
void
ur_paper_add_gauge (UrPaper *self, const UrGaugeReading *reading)
{
  ur_paper_add_strip (self, self->column_width, paint_gauge, g_memdup2 (reading, sizeof *reading), g_free);
}

/* Adds a column of @share that holds @portrait as a square, if there is a picture to show. */
void
ur_paper_add_portrait_column (UrPaper *self, GBytes *portrait, double share)
{
  g_autoptr (GdkPixbuf) pixbuf = ur_portrait_decode (portrait);

  if (pixbuf == NULL)
    return;

  ur_paper_begin_column (self, share);
  ur_paper_add_strip (self, self->column_width, paint_portrait, make_surface (pixbuf),
                      (GDestroyNotify) cairo_surface_destroy);
}
