/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint.h"

G_BEGIN_DECLS

/* The distance from one box of a track to the next, as a multiple of a box's side. */
#define UR_BOX_PITCH 1.25

/* A track is a GByteArray of these. */
typedef enum
{
  UR_BOX_EMPTY,
  UR_BOX_MARKED,
  UR_BOX_JOINED, /* marked, by the same thing as the box before it */
  UR_BOX_GAP,    /* no box: the space between two groups */
} UrBox;

void ur_paint_track (cairo_t *cr,
                     const UrPalette *palette,
                     UrInk ink,
                     double size,
                     const guint8 *boxes,
                     int n_boxes);
void
ur_paint_meter (cairo_t *cr, const UrPalette *palette, double width, double height, int used, int capacity);
void ur_paint_slots (cairo_t *cr, const UrPalette *palette, double size, int used, int slots);

G_END_DECLS
