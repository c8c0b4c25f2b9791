/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-ruleset.h"

G_BEGIN_DECLS

UrRuleset *ur_catalogue_get (void);
const GPtrArray *ur_catalogue_get_all (void);

G_END_DECLS
