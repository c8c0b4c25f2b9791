/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_READOUT (ur_readout_get_type ())

/* The base of the widgets that paint an amount. It gives a screen reader that amount as a value. */
G_DECLARE_DERIVABLE_TYPE (UrReadout, ur_readout, UR, READOUT, GtkWidget)

struct _UrReadoutClass
{
  GtkWidgetClass parent_class;
};

void ur_readout_set_value (gpointer self, const char *name, int value, int limit);

G_END_DECLS
