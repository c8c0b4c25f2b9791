/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-import.h"

G_BEGIN_DECLS

gboolean ur_reconcile (UrMerge *merge, const UrField *field);

G_END_DECLS
