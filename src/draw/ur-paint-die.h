/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint.h"

G_BEGIN_DECLS

typedef enum
{
  UR_DIE_MISS,
  UR_DIE_HIT,
  UR_DIE_RINGING, /* a hit that has a price */
} UrDieLook;

typedef struct
{
  int face;
  UrDieLook look;
  int sides; /* 0 is a d10 */
} UrDie;

void ur_paint_die (cairo_t *cr, const UrPalette *palette, double size, UrDie die);

G_END_DECLS
