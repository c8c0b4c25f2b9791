/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-dial-view.h"

#include "ur-widget-utils.h"

#include <glib/gi18n.h>

struct _UrDialView
{
  UrReadout parent_instance;

  UrDial dial;
  char *label;
  char *figure;
};

G_DEFINE_FINAL_TYPE (UrDialView, ur_dial_view, UR_TYPE_READOUT)

static void
ur_dial_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrPalette palette;
  cairo_t *cr = ur_widget_begin_painting (widget, snapshot, &palette);

  ur_paint_dial (cr, &palette, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                 &UR_DIAL_VIEW (widget)->dial);
  cairo_destroy (cr);
}

static void
ur_dial_view_finalize (GObject *object)
{
  g_free (UR_DIAL_VIEW (object)->label);
  g_free (UR_DIAL_VIEW (object)->figure);

  G_OBJECT_CLASS (ur_dial_view_parent_class)->finalize (object);
}

static void
ur_dial_view_class_init (UrDialViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_dial_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ur_dial_view_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dial");
}

static void
ur_dial_view_init (UrDialView *self)
{
  self->dial = (UrDial){ "", "" };
}

void
ur_dial_view_show (UrDialView *self, const UrDial *dial)
{
  g_autofree char *description = NULL;

  if (g_strcmp0 (self->label, dial->label) == 0 && g_strcmp0 (self->figure, dial->figure) == 0
      && self->dial.filled == dial->filled && self->dial.segments == dial->segments
      && self->dial.ink == dial->ink)
    return;

  g_free (self->label);
  g_free (self->figure);
  self->dial = *dial;
  self->dial.label = self->label = g_strdup (dial->label);
  self->dial.figure = self->figure = g_strdup (dial->figure);

  description = dial->segments > 0 ? g_strdup_printf (_("%d of %d"), dial->filled, dial->segments)
                                   : g_strdup (dial->figure);
  ur_widget_describe (self, description);
  ur_readout_set_value (self, dial->label, dial->filled, dial->segments);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
