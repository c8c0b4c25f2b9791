/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-field.h"

G_BEGIN_DECLS

/* What a roll is about: a set of ur_tags, with one bit for each. */
typedef guint64 UrTags;

extern const UrChoice ur_tags[];

UrTags ur_tags_parse (const char *text);
UrTags ur_tags_imply (UrTags tags);

G_END_DECLS
