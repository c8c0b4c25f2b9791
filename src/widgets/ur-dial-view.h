/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint-dial.h"
#include "ur-readout.h"

G_BEGIN_DECLS

#define UR_TYPE_DIAL_VIEW (ur_dial_view_get_type ())

/* Shows a #UrDial. */
G_DECLARE_FINAL_TYPE (UrDialView, ur_dial_view, UR, DIAL_VIEW, UrReadout)

void ur_dial_view_show (UrDialView *self, const UrDial *dial);

G_END_DECLS
