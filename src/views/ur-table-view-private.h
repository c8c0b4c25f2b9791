/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-keys.h"
#include "ur-views.h"

G_BEGIN_DECLS

struct _UrTableView
{
  UrView parent_instance;

  UrPanelView *table;
  UrPanelView *scene;
  UrPanelView *bar;
  UrPanelView *side;
  UrPanelView *story;
  UrPanelView *script;
  UrPanelView *result;
  GtkWidget *party_button;
  GtkFlowBox *party;
  GtkFlowBox *npcs;
  UrOwnView *own;
  GtkOrientable *box;
  GtkOrientable *top_bar;
  GtkOrientable *roll_bar;
  GtkOrientable *trigger;
  GtkWidget *bar_window;
  GtkViewport *bar_port;
  GtkWidget *column;
  GtkWidget *side_window;
  GtkScrolledWindow *script_window;
  AdwClamp *clamp; /* it and those bound to it have their panels measured at the width that they will get */
  GtkScrolledWindow *result_window;
  GtkToggleButton *unfold;
  GtkEntry *line;
  GtkButton *main_button;

  UrBoard *board;
  UrKeys *keys;
  GtkEventController *listener; /* on the window, while the table is in sight */
  UrRecord *actor;              /* whose cards were last brought into view; only compared */
  UrRecord *target;
  const UrEntry *newest; /* and the roll at the top of the results */
  GtkRequisition fitted; /* the window’s size when the cards were last shown */
  int least_side;        /* the most that it has needed, so that it does not come and go */
  guint refit;
  gboolean composing; /* an input method is at work on the line */
  gboolean rewritten; /* under an input method, which then puts the cursor back where it was */
  gboolean updating;
};

/* ur-table-view-sizes.c */
void ur_table_view_fit (UrTableView *self);
void ur_table_view_fit_soon (UrTableView *self);

/* ur-table-view-keys.c */
void ur_table_view_bind_keys (GtkWidgetClass *widget_class);
void ur_table_view_set_up_keys (UrTableView *self);
void ur_table_view_listen (UrTableView *self);

G_END_DECLS
