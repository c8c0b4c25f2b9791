/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-chance.h"
#include "ur-roll.h"

G_BEGIN_DECLS

/* Chances, from 0 to 1. */
typedef struct
{
  double success;
  double chaos;
  double cascade; /* that the echo is above the threshold afterwards */

  /* spread[i] is the chance of exactly fewest + i successes. An outright result has no spread. */
  double spread[UR_MAX_DICE + 1];
  int n_spread;
  int fewest;
} UrOdds;

void ur_odds_work_out (UrOdds *self, const UrPool *pool, int headroom);

G_END_DECLS
