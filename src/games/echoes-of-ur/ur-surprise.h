/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"
#include "ur-dice.h"

G_BEGIN_DECLS

void ur_surprise (UrCharacter *character, UrDice *dice);

G_END_DECLS
