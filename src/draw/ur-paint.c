/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-paint.h"

/* Figures are set at one size and scaled, since Pango searches all fonts anew for each size. */
#define MASTER_SIZE 27.0

UrPalette
ur_palette_for_screen (gboolean dark, gboolean high_contrast)
{
  /* clang-format off */
  static const UrPalette palettes[] = {
    /*  text        dim         faint       blue        green       yellow      orange      red         purple */
    { { 0x000000d0, 0x00000094, 0x0000001e, 0x1c71d8ff, 0x1b8553ff, 0xc88800ff, 0xe66100ff, 0xc01c28ff, 0x813d9cff } },
    { { 0xffffffff, 0xffffffa0, 0xffffff24, 0x62a0eaff, 0x6fdd9bff, 0xf8c545ff, 0xff9a3cff, 0xff6b68ff, 0xc9a0f0ff } },
  };
  /* clang-format on */
  UrPalette palette = palettes[dark ? 1 : 0];

  if (high_contrast)
    {
      palette.inks[UR_INK_TEXT] |= 0xff;
      palette.inks[UR_INK_DIM] = palette.inks[UR_INK_TEXT];
      palette.outlined = TRUE;
    }

  return palette;
}

/* Opaque inks, which every printer understands, and outlines that leave room for a pencil. */
UrPalette
ur_palette_for_paper (gboolean monochrome)
{
  /* clang-format off */
  static const UrPalette palettes[] = {
    /*  text        dim         faint       blue        green       yellow      orange      red         purple */
    { { 0x1a1a1aff, 0x5c5c5cff, 0xb8b8b8ff, 0x1a5fb4ff, 0x1b8553ff, 0xc88800ff, 0xc64600ff, 0xa51d2dff, 0x613583ff }, TRUE },
    { { 0x000000ff, 0x4a4a4aff, 0xa8a8a8ff, 0x000000ff, 0x000000ff, 0x4a4a4aff, 0x4a4a4aff, 0x4a4a4aff, 0x4a4a4aff }, TRUE },
  };
  /* clang-format on */

  return palettes[monochrome ? 1 : 0];
}

void
ur_paint_set_ink (cairo_t *cr, const UrPalette *palette, UrInk ink, double opacity)
{
  guint32 color = palette->inks[ink];

  cairo_set_source_rgba (cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0 * opacity);
}

/* Paints the current path as something that is there to be filled. */
void
ur_paint_empty_shape (cairo_t *cr, const UrPalette *palette, double line_width)
{
  ur_paint_set_ink (cr, palette, palette->outlined ? UR_INK_DIM : UR_INK_FAINT, 1);
  cairo_set_line_width (cr, line_width);

  if (palette->outlined)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

void
ur_paint_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* Without hinting, a line is as long when it is scaled or printed as it was when it was measured. */
PangoContext *
ur_paint_create_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  return context;
}

/* @size is in the units of the surface. */
void
ur_paint_set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, UR_FONT_FAMILY);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

/* Paints one line centred on (@x, @y), smaller than @size if that is what it takes to fit. */
void
ur_paint_centered_text (cairo_t *cr,
                        const char *text,
                        double x,
                        double y,
                        double size,
                        double max_width,
                        PangoWeight weight)
{
  PangoContext *context = ur_paint_create_context ();
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  PangoRectangle extents;
  double width;
  double scale;

  g_object_unref (context);
  ur_paint_set_font (layout, MASTER_SIZE, weight);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &extents);

  width = pango_units_to_double (extents.width);
  scale = MIN (size / MASTER_SIZE, max_width / MAX (width, 1));
  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -width / 2, -pango_units_to_double (extents.height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
