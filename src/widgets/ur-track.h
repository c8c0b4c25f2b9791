/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-paint-track.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_TRACK (ur_track_get_type ())

/**
 * UrTrack:
 *
 * A line of boxes that wraps. If it is focusable it emits "box-activated", with the box's index, for
 * a click, or for Space or Enter on the box that the arrow keys have reached.
 */
G_DECLARE_FINAL_TYPE (UrTrack, ur_track, UR, TRACK, GtkWidget)

void ur_track_set_boxes (UrTrack *self, GByteArray *boxes, UrInk ink);

G_END_DECLS
