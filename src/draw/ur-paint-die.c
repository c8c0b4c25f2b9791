/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-paint-die.h"

#include "ur-text.h"

/* Paints in the square from the origin to (@size, @size). Each look has its own shape and colour. */
void
ur_paint_die (cairo_t *cr, const UrPalette *palette, double size, UrDie die)
{
  static const double outline[][2] = { { 0.5, 0.07 }, { 0.87, 0.37 }, { 0.87, 0.63 },
                                       { 0.5, 0.93 }, { 0.13, 0.63 }, { 0.13, 0.37 } };
  static const UrInk inks[] = {
    [UR_DIE_MISS] = UR_INK_DIM, [UR_DIE_HIT] = UR_INK_GREEN, [UR_DIE_RINGING] = UR_INK_YELLOW
  };
  UrInk ink = inks[die.look];

  cairo_new_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0] * size, outline[i][1] * size);
  cairo_close_path (cr);

  ur_paint_set_ink (cr, palette, ink, die.look == UR_DIE_MISS ? 0 : 0.18);
  cairo_fill_preserve (cr);
  ur_paint_set_ink (cr, palette, ink, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, size / (die.look == UR_DIE_MISS ? 50 : 24));
  cairo_stroke (cr);

  if (die.look == UR_DIE_RINGING)
    {
      cairo_arc (cr, size / 2, size / 2, size * 0.485, 0, 2 * G_PI);
      cairo_set_line_width (cr, size / 55);
      cairo_stroke (cr);
    }

  ur_paint_set_ink (cr, palette, die.look == UR_DIE_MISS ? UR_INK_DIM : UR_INK_TEXT, 1);
  ur_paint_centered_text (cr, UR_DIGITS (die.face), size / 2, size / 2, size * 0.38, size * 0.6,
                          PANGO_WEIGHT_BOLD);
}
