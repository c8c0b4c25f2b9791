/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-panel-view.h"

G_BEGIN_DECLS

struct _UrPanelView
{
  GtkBox parent_instance;

  GtkWidget *dials; /* those that come before the first line stand beside all the lines */
  GtkWidget *lines;

  UrPanel *panel;
  char *subject;
  gboolean passive;
};

void ur_panel_view_press (UrPanelView *self, const UrControl *control, int amount);

GtkWidget *ur_control_create_widget (const UrControl *self, UrPanelView *view);
void ur_control_update_widget (const UrControl *self, UrPanelView *view, GtkWidget *widget);
void ur_panel_view_fill_grid (UrPanelView *self, GtkGrid *grid, const UrPanel *panel);

G_END_DECLS
