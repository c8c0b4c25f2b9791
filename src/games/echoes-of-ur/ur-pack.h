/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-library.h"
#include "ur-problem.h"
#include "ur-ruleset.h"

G_BEGIN_DECLS

#define UR_TYPE_PACK (ur_pack_get_type ())

/* A ruleset as a file of its own. It is known by its name. */
UR_DECLARE_RECORD (UrPack, ur_pack, PACK)

UrPack *ur_pack_new (UrRuleset *rules, const char *name, gboolean with_house_rules);
UrPack *ur_pack_read (GFile *file, GError **error);
void ur_pack_apply (UrPack *self, UrRuleset *rules);

GPtrArray *ur_packs_in (UrLibrary *library);
gboolean ur_pack_shelve (UrPack *self, UrLibrary *library, GError **error);
void ur_packs_compare (UrRuleset *rules, UrLibrary *library, GPtrArray *problems);

G_END_DECLS
