/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-command.h"
#include "ur-roll.h"

G_BEGIN_DECLS

/* "roll" and "table roll" take the same options and give the same answer. */
UrDice *ur_call_parse_roll (UrCall *call, guint n_operands, UrPool *pool, GError **error);
void ur_call_report_roll (UrCall *call, const UrRoll *roll);

G_END_DECLS
