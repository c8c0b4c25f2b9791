/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-game.h"

G_BEGIN_DECLS

extern const UrGame ur_echoes_of_ur;

G_END_DECLS
