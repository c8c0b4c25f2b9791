/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-meter.h"

#include "ur-paint-track.h"
#include "ur-widget-utils.h"

#include <glib/gi18n.h>

#define HEIGHT 10
#define GAP 12

struct _UrMeter
{
  UrReadout parent_instance;

  int used;
  int capacity;
  int slots_used;
  int slots;
};

G_DEFINE_FINAL_TYPE (UrMeter, ur_meter, UR_TYPE_READOUT)

static void
ur_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrMeter *self = UR_METER (widget);
  double slots_x = gtk_widget_get_width (widget) - ((self->slots - 1) * UR_BOX_PITCH + 1) * HEIGHT;
  UrPalette palette;
  cairo_t *cr = ur_widget_begin_painting (widget, snapshot, &palette);

  ur_widget_mirror_painting (self, cr);
  ur_paint_meter (cr, &palette, slots_x - GAP, HEIGHT, self->used, self->capacity);
  cairo_translate (cr, slots_x, 0);
  ur_paint_slots (cr, &palette, HEIGHT, self->slots_used, self->slots);
  cairo_destroy (cr);
}

static void
ur_meter_class_init (UrMeterClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ur_meter_snapshot;
}

static void
ur_meter_init (UrMeter *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 12 * HEIGHT, HEIGHT);
}

void
ur_meter_set (UrMeter *self, int used, int capacity, int slots_used, int slots)
{
  g_autofree char *text = NULL;

  if (self->used == used && self->capacity == capacity && self->slots_used == slots_used
      && self->slots == slots)
    return;

  self->used = used;
  self->capacity = capacity;
  self->slots_used = slots_used;
  self->slots = slots;

  text = g_strdup_printf (_("Capacity: %d of %d. Slots: %d of %d."), used, capacity, slots_used, slots);
  ur_widget_describe (self, text);
  ur_readout_set_value (self, _("Capacity"), used, capacity);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
