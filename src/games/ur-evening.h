/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-party.h"

G_BEGIN_DECLS

/* Evenings count from 1. What happens between two of them belongs to the earlier. */
#define UR_ALL_EVENINGS 0

void ur_evening_start (gpointer campaign);
void ur_evening_end (gpointer campaign);

GPtrArray *ur_evening_list_entries (gpointer campaign, int number);

G_END_DECLS
