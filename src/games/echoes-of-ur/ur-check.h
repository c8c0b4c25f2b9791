/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"
#include "ur-problem.h"

G_BEGIN_DECLS

/* A problem's field is one of the character's own, "stats", "level", or "qualities:" and a category's id. */
void ur_check (UrCharacter *character, UrRuleset *rules, GPtrArray *problems);
char *ur_check_name_field (UrQuality *quality);

G_END_DECLS
