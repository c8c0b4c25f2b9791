/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-panel.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define UR_TYPE_PANEL_VIEW (ur_panel_view_get_type ())

/**
 * UrPanelView:
 *
 * Shows a #UrPanel. A control that was there before stays the same widget, and so keeps the focus. It emits
 * "pressed" with the #UrControl and the amount for ur_board_press(), and changes nothing by itself but the
 * fields that are typed in.
 *
 * If it is "passive" it shows only what there is to see.
 */
G_DECLARE_FINAL_TYPE (UrPanelView, ur_panel_view, UR, PANEL_VIEW, GtkBox)

void ur_panel_view_show (UrPanelView *self, UrPanel *panel);
void ur_panel_view_set_subject (UrPanelView *self, const char *subject);
UrPanel *ur_panel_view_get_panel (UrPanelView *self);
gboolean ur_panel_view_pop_up (UrPanelView *self);

G_END_DECLS
