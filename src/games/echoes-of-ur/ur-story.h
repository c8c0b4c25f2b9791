/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-recap.h"

G_BEGIN_DECLS

UrRecap *ur_story_tell (UrRecord *campaign, int evening);
GPtrArray *ur_story_trace_echo (const GPtrArray *entries);
void ur_story_print (const UrPrint *print);

G_END_DECLS
