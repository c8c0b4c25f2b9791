/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-catalogue.h"

G_BEGIN_DECLS

/* What a character is built and played under. Rules take one of these, never a campaign. */
UR_DECLARE_RECORD (UrRuleset, ur_ruleset, RULESET)

UrRuleset *ur_ruleset_for (gpointer record);
UrDefinition *ur_ruleset_define (UrRuleset *self, gpointer quality);
char *ur_ruleset_name_quality (UrRuleset *self, gpointer quality);

G_END_DECLS
