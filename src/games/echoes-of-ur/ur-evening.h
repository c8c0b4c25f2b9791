/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"

G_BEGIN_DECLS

/* Evenings count from 1. What happens between two of them belongs to the earlier. */
#define UR_ALL_EVENINGS 0

void ur_evening_start (UrCampaign *campaign);
void ur_evening_end (UrCampaign *campaign);

GPtrArray *ur_evening_list_entries (UrCampaign *campaign, int number);
GPtrArray *ur_evening_trace_echo (const GPtrArray *entries);

G_END_DECLS
