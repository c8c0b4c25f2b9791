/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"

G_BEGIN_DECLS

char *ur_record_describe (gpointer self);
GStrv ur_record_list_differences (gpointer before, gpointer after);
char *ur_record_describe_differences (gpointer before, gpointer after);

G_END_DECLS
