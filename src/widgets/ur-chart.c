/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-chart.h"

#include "ur-text.h"
#include "ur-widget-utils.h"

#define AXIS_HEIGHT 13
#define MIN_LABEL_WIDTH 13
#define MAX_BAR_WIDTH 24

struct _UrChart
{
  GtkWidget parent_instance;

  GArray *chances;
  int first;
  int enough;
};

G_DEFINE_FINAL_TYPE (UrChart, ur_chart, GTK_TYPE_WIDGET)

static void
ur_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrChart *self = UR_CHART (widget);
  int count = (int) self->chances->len;
  double height = gtk_widget_get_height (widget) - AXIS_HEIGHT;
  double pitch = MIN ((double) gtk_widget_get_width (widget) / MAX (count, 1), MAX_BAR_WIDTH);
  int label_step = 1 + (int) ((MIN_LABEL_WIDTH - 1) / pitch) * (count > 10 ? 2 : 1);
  double tallest = 0;
  UrPalette palette;
  cairo_t *cr = ur_widget_begin_painting (widget, snapshot, &palette);

  for (int i = 0; i < count; i++)
    tallest = MAX (tallest, g_array_index (self->chances, double, i));

  for (int i = 0; i < count && tallest > 0; i++)
    {
      double bar = MAX (1, height * g_array_index (self->chances, double, i) / tallest);
      double x = ur_widget_place_x (self, i * pitch, pitch);
      gboolean enough = self->first + i >= self->enough;

      ur_paint_set_ink (cr, &palette, enough ? UR_INK_GREEN : UR_INK_DIM, enough ? 1 : 0.45);
      ur_paint_rounded_rectangle (cr, x + pitch * 0.08, height - bar, pitch * 0.84, bar, 2);
      cairo_fill (cr);

      if (i % label_step == label_step / 2)
        {
          ur_paint_set_ink (cr, &palette, UR_INK_DIM, 1);
          ur_paint_centered_text (cr, UR_DIGITS (self->first + i), x + pitch / 2,
                                  height + AXIS_HEIGHT / 2.0 + 1, 10, label_step * pitch,
                                  PANGO_WEIGHT_NORMAL);
        }
    }

  cairo_destroy (cr);
}

static void
ur_chart_finalize (GObject *object)
{
  g_array_unref (UR_CHART (object)->chances);

  G_OBJECT_CLASS (ur_chart_parent_class)->finalize (object);
}

static void
ur_chart_class_init (UrChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_chart_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ur_chart_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ur_chart_init (UrChart *self)
{
  self->chances = g_array_new (FALSE, FALSE, sizeof (double));
  ur_widget_follow_style (self);
}

/* chances[0] is that of the number @first. Bars from the number @enough on stand out. */
void
ur_chart_show (UrChart *self, const double *chances, int count, int first, int enough)
{
  g_array_set_size (self->chances, 0);
  g_array_append_vals (self->chances, chances, count);
  self->first = first;
  self->enough = enough;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
