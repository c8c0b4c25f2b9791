/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"

G_BEGIN_DECLS

#define UR_TYPE_CAMPAIGN (ur_campaign_get_type ())

UR_DECLARE_RECORD (UrCampaign, ur_campaign, CAMPAIGN)
UR_DECLARE_RECORD (UrScene, ur_scene, SCENE)
UR_DECLARE_RECORD (UrMember, ur_member, MEMBER)
UR_DECLARE_RECORD (UrNote, ur_note, NOTE)
UR_DECLARE_RECORD (UrChange, ur_change, CHANGE)

GPtrArray *ur_party_of (gpointer root);
GPtrArray *ur_cast_of (gpointer root);
UrCharacter *ur_campaign_find_by_id (UrCampaign *self, const char *id);
UrCharacter *ur_campaign_find_by_name (UrCampaign *self, const char *name, GError **error);

G_END_DECLS
