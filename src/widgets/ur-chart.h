/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_CHART (ur_chart_get_type ())

/* A small bar chart of the chances of consecutive numbers. */
G_DECLARE_FINAL_TYPE (UrChart, ur_chart, UR, CHART, GtkWidget)

void ur_chart_show (UrChart *self, const double *chances, int count, int first, int enough);

G_END_DECLS
