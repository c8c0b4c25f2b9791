/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* The longer side of a stored portrait, in pixels. */
#define UR_PORTRAIT_SIZE 512

GBytes *ur_portrait_import (GFile *file, GError **error);
GdkPixbuf *ur_portrait_decode (GBytes *portrait);

G_END_DECLS
