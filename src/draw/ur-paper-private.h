/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paper.h"

G_BEGIN_DECLS

typedef struct _UrStrip UrStrip;

/* Paints a strip whose top left corner is the origin. */
typedef void (*UrStripFunc) (cairo_t *cr, const UrPalette *palette, const UrStrip *strip);

struct _UrStrip
{
  UrStripFunc paint; /* NULL for a space */
  gpointer data;
  GDestroyNotify free_data;
  UrInk ink;
  double width;
  double height;
  gboolean keep_with_next;
  double x;
  double y;
};

struct _UrPaper
{
  double width;
  double height;
  PangoContext *context;
  GPtrArray *pages;
  double y; /* where the next row starts on the last page */

  /* The row that is being filled */
  GPtrArray *columns; /* each a GQueue of UrStrip */
  double space_above;
  double shares_taken;
  double column_x;
  double column_width;
};

UrStrip *
ur_paper_add_strip (UrPaper *self, double height, UrStripFunc paint, gpointer data, GDestroyNotify free_data);
PangoLayout *ur_paper_create_layout (UrPaper *self, UrStyle style, const char *text, double width);

G_END_DECLS
