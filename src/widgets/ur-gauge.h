/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint-gauge.h"
#include "ur-readout.h"

G_BEGIN_DECLS

#define UR_TYPE_GAUGE (ur_gauge_get_type ())

/* The Resonance gauge, as large as it is allocated. It rings when echo changes, and then draws nothing. */
G_DECLARE_FINAL_TYPE (UrGauge, ur_gauge, UR, GAUGE, UrReadout)

void ur_gauge_set_reading (UrGauge *self, UrGaugeReading reading);

G_END_DECLS
