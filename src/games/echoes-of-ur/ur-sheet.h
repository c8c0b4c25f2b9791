/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"
#include "ur-paper.h"

G_BEGIN_DECLS

void ur_sheet_print (UrCharacter *character, UrRuleset *rules, UrPaper *paper);

G_END_DECLS
