/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-readout.h"

G_BEGIN_DECLS

#define UR_TYPE_METER (ur_meter_get_type ())

/* Points used of a capacity, with the slots taken as dots beside them. */
G_DECLARE_FINAL_TYPE (UrMeter, ur_meter, UR, METER, UrReadout)

void ur_meter_set (UrMeter *self, int used, int capacity, int slots_used, int slots);

G_END_DECLS
