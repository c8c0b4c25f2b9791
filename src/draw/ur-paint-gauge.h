/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint.h"

G_BEGIN_DECLS

typedef enum
{
  UR_GAUGE_CALM,
  UR_GAUGE_STRAINED, /* past half */
  UR_GAUGE_AT_THRESHOLD,
  UR_GAUGE_BROKEN,
} UrGaugeState;

typedef struct
{
  int echo;
  int threshold;
  int fading;    /* how much of the echo a preview would take away */
  double ring;   /* runs from 1 down to 0 after a change; at 0 the string rests */
  gboolean bare; /* for a pencil: no echo is written, nor a threshold of 0 */
} UrGaugeReading;

UrGaugeState ur_gauge_reading_get_state (const UrGaugeReading *self);
const char *ur_gauge_reading_get_words (const UrGaugeReading *self);
void ur_paint_gauge (cairo_t *cr, const UrPalette *palette, double size, const UrGaugeReading *reading);

G_END_DECLS
