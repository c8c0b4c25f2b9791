/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint.h"

G_BEGIN_DECLS

typedef struct
{
  int step;
  int value;
  gboolean marked; /* the value was released here */
} UrPoint;

/* How one named value changed, step by step. */
typedef struct
{
  char *name;
  GArray *points; /* of UrPoint */
} UrLine;

/* What the lines of one chart share. */
typedef struct
{
  int steps;
  int highest;
} UrScale;

UrLine *ur_line_new (const char *name);
void ur_line_free (UrLine *self);

UrScale ur_lines_get_scale (const GPtrArray *lines);
void ur_paint_line (cairo_t *cr,
                    const UrPalette *palette,
                    double width,
                    double height,
                    const UrLine *line,
                    UrScale scale);
void
ur_paint_lines (cairo_t *cr, const UrPalette *palette, double width, double height, const GPtrArray *lines);

G_END_DECLS
