/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-print-job.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_TYPE_PAPER_VIEW (ur_paper_view_get_type ())

/* Shows the pages of a print job. The old ones stay on screen until the new ones are ready. */
G_DECLARE_FINAL_TYPE (UrPaperView, ur_paper_view, UR, PAPER_VIEW, AdwBin)

void ur_paper_view_show (UrPaperView *self, UrPrintJob *job);

G_END_DECLS
