/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-line-chart.h"

#include "ur-paint-lines.h"
#include "ur-widget-utils.h"

#define STRIP_HEIGHT 38

struct _UrLineChart
{
  GtkWidget parent_instance;

  GPtrArray *lines;
};

G_DEFINE_FINAL_TYPE (UrLineChart, ur_line_chart, GTK_TYPE_WIDGET)

static void
ur_line_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrPalette palette;
  cairo_t *cr = ur_widget_begin_painting (widget, snapshot, &palette);

  ur_paint_lines (cr, &palette, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                  UR_LINE_CHART (widget)->lines);
  cairo_destroy (cr);
}

static void
ur_line_chart_finalize (GObject *object)
{
  g_ptr_array_unref (UR_LINE_CHART (object)->lines);

  G_OBJECT_CLASS (ur_line_chart_parent_class)->finalize (object);
}

static void
ur_line_chart_class_init (UrLineChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_line_chart_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ur_line_chart_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ur_line_chart_init (UrLineChart *self)
{
  self->lines = g_ptr_array_new ();
  ur_widget_follow_style (self);
}

void
ur_line_chart_show (UrLineChart *self, GPtrArray *lines)
{
  g_ptr_array_unref (self->lines);
  self->lines = g_ptr_array_ref (lines);

  gtk_widget_set_size_request (GTK_WIDGET (self), -1, (int) lines->len * STRIP_HEIGHT);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
