/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-shell-views.h"

G_BEGIN_DECLS

struct _UrBoardView
{
  UrView parent_instance;

  UrPanelView *scene;
  GtkWidget *seating;
  GtkButton *evening_button;
  UrPanelView *npcs;
  GtkFlowBox *cards;
  UrPanelView *bar;
  UrLastRoll *last_roll;
  GtkEditable *entry;
  GtkWidget *side_window;
  UrPanelView *side;

  UrBoard *board;
  char *turn;    /* the id of whoever had the turn when the dice were last handed over */
  gboolean busy; /* updates and typing are ignored meanwhile */
};

GtkWidget *ur_board_view_find_actor (UrBoardView *self);
void ur_board_view_pick (UrBoardView *self, GtkFlowBoxChild *child);
gboolean ur_board_view_press (UrBoardView *self, const UrControl *control, int amount);
void ur_board_view_add_keys (UrBoardView *self);

G_END_DECLS
