/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_LINE_CHART (ur_line_chart_get_type ())

/* Shows an array of #UrLine, and is as tall as they need. */
G_DECLARE_FINAL_TYPE (UrLineChart, ur_line_chart, UR, LINE_CHART, GtkWidget)

void ur_line_chart_show (UrLineChart *self, GPtrArray *lines);

G_END_DECLS
