/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-gauge.h"

#include "ur-widget-utils.h"

#include <glib/gi18n.h>

#define RING_DURATION_MS 900

struct _UrGauge
{
  UrReadout parent_instance;

  UrGaugeReading reading;
  AdwAnimation *ringing;
};

G_DEFINE_FINAL_TYPE (UrGauge, ur_gauge, UR_TYPE_READOUT)

static void
ring_cb (double value, gpointer user_data)
{
  UrGauge *self = user_data;

  self->reading.ring = value;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The animation skips itself while the gauge is out of sight, and under reduced motion. */
static void
ring (UrGauge *self)
{
  if (self->ringing == NULL)
    {
      self->ringing = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, RING_DURATION_MS,
                                               adw_callback_animation_target_new (ring_cb, self, NULL));
      adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->ringing), ADW_EASE_OUT_QUAD);
    }

  adw_animation_play (self->ringing);
}

static void
ur_gauge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  UrPalette palette;
  cairo_t *cr = ur_widget_begin_painting (widget, snapshot, &palette);

  cairo_translate (cr, (width - size) / 2.0, (height - size) / 2.0);
  if (size > 0)
    ur_paint_gauge (cr, &palette, size, &UR_GAUGE (widget)->reading);
  cairo_destroy (cr);
}

static void
ur_gauge_dispose (GObject *object)
{

  g_clear_object (&UR_GAUGE (object)->ringing);

  G_OBJECT_CLASS (ur_gauge_parent_class)->dispose (object);
}

static void
ur_gauge_class_init (UrGaugeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ur_gauge_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ur_gauge_snapshot;
}

static void
ur_gauge_init (UrGauge *self)
{

  ur_widget_name (self, _("Resonance"));
}

void
ur_gauge_set_reading (UrGauge *self, UrGaugeReading reading)
{
  gboolean moved = reading.echo != self->reading.echo;
  g_autofree char *text = NULL;

  if (!moved && reading.threshold == self->reading.threshold && reading.fading == self->reading.fading)
    return;

  reading.ring = self->reading.ring;
  self->reading = reading;

  text = g_strdup_printf (_("Echo %d of %d: %s"), reading.echo, reading.threshold,
                          ur_gauge_reading_get_words (&reading));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  ur_readout_set_value (self, _("Echo"), reading.echo, reading.threshold);

  if (moved && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ring (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
