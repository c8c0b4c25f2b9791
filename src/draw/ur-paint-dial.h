/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint.h"

G_BEGIN_DECLS

/* A figure in a small arc, after the gauge. */
typedef struct
{
  const char *label;
  const char *figure; /* may be empty, for a pencil */
  int filled;
  int segments;   /* 0 for a figure that has no ceiling */
  UrInk ink;      /* blue, unless it is set */
  gboolean round; /* a clock: a whole circle, from the top */
} UrDial;

void ur_paint_dial (cairo_t *cr, const UrPalette *palette, double width, double height, const UrDial *dial);

G_END_DECLS
