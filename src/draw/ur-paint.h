/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

#define UR_FONT_FAMILY "Cantarell,Noto Sans Arabic,sans-serif"

/* The arc of the gauge and of the dials, which is open at the bottom. */
#define UR_ARC_START (0.75 * G_PI)
#define UR_ARC_SPAN (1.5 * G_PI)

typedef enum
{
  UR_INK_TEXT,
  UR_INK_DIM,
  UR_INK_FAINT,
  UR_INK_BLUE,
  UR_INK_GREEN,
  UR_INK_YELLOW,
  UR_INK_ORANGE,
  UR_INK_RED,
  UR_INK_PURPLE,
  UR_N_INKS,
} UrInk;

/* All that a painter knows about where it paints. */
typedef struct
{
  guint32 inks[UR_N_INKS]; /* 0xRRGGBBAA */
  gboolean outlined;       /* empty shapes are outlines instead of tints */
} UrPalette;

UrPalette ur_palette_for_screen (gboolean dark, gboolean high_contrast);
UrPalette ur_palette_for_paper (gboolean monochrome);

void ur_paint_set_ink (cairo_t *cr, const UrPalette *palette, UrInk ink, double opacity);
void ur_paint_empty_shape (cairo_t *cr, const UrPalette *palette, double line_width);
void ur_paint_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height, double radius);
PangoContext *ur_paint_create_context (void);
void ur_paint_set_font (PangoLayout *layout, double size, PangoWeight weight);
void ur_paint_centered_text (cairo_t *cr,
                             const char *text,
                             double x,
                             double y,
                             double size,
                             double max_width,
                             PangoWeight weight);

G_END_DECLS
