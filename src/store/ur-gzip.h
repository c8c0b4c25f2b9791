/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

GBytes *ur_gzip_pack (GBytes *bytes);
GInputStream *ur_gzip_open (GFile *file, GError **error);

G_END_DECLS
