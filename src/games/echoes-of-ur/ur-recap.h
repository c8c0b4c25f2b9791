/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-campaign.h"

G_BEGIN_DECLS

char *ur_recap_write (UrCampaign *campaign, int evening);

G_END_DECLS
