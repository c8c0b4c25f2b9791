/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"
#include "ur-problem.h"

G_BEGIN_DECLS

/* A problem's field is one of the character's own, "stats", or "qualities:" and a category's id. */
void ur_check (UrCharacter *character, UrRuleset *rules, GPtrArray *problems);

G_END_DECLS
