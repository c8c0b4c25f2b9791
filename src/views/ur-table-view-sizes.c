/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the table fills its window. Sizes come from that and the number of seats alone, so that nothing moves
 * in play. */

#include "ur-table-view-private.h"

/* In pixels, or as shares of the window. */
#define NARROW 1000
#define SLIM 640
#define UNFOLDED_SHARE 0.36
#define STACKED_RESULT 110
#define MIN_SIDE 330
#define MAX_SIDE 480
#define SIDE_SHARE 0.22
#define SCRIPT_SHARE 0.27
#define STACKED_SCRIPT_SHARE 0.11
#define ABOVE_THE_SCRIPT 130
#define ROUND_THE_SCRIPT 260
#define MIN_SCRIPT 46
#define NEWEST_RESULT 250
#define RESULTS_SHARE 0.4
#define GUTTERS 50
#define BARS_AND_NPCS 390
#define ROUND_A_GAUGE 90
#define GAUGE_SHARE 0.47
#define MAX_FIGURE 340
#define WAITING_RESULT 200

static void
stack_up (GtkOrientable *box, gboolean stacked)
{
  gtk_orientable_set_orientation (box, stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

/* A scrolled window does not grow as lines wrap, so the bar is in one only while its height is given. */
static void
let_bar_scroll (UrTableView *self, gboolean scrolls)
{
  g_autoptr (GtkWidget) bar = g_object_ref (GTK_WIDGET (self->bar));

  if (scrolls == (gtk_viewport_get_child (self->bar_port) != NULL))
    return;

  if (scrolls)
    gtk_box_remove (GTK_BOX (self->roll_bar), bar);
  gtk_viewport_set_child (self->bar_port, scrolls ? bar : NULL);
  if (!scrolls)
    gtk_box_prepend (GTK_BOX (self->roll_bar), bar);
}

/* In a slim window the bar's chips fold away, over the main button. A tall side panel takes the whole column,
 * unless a result waits for an answer. */
static void
fit_bars (UrTableView *self, int width, int height)
{
  const UrPanel *results = ur_panel_view_get_panel (self->result);
  const UrControl *newest = results->len > 0 ? results->pdata[0] : NULL;
  gboolean slim = width > 0 && width < SLIM;
  gboolean unfolded = slim && gtk_toggle_button_get_active (self->unfold);

  stack_up (self->top_bar, slim);
  stack_up (self->roll_bar, slim);
  stack_up (self->trigger, !slim);
  gtk_widget_set_hexpand (GTK_WIDGET (self->main_button), slim);
  gtk_widget_set_visible (GTK_WIDGET (self->unfold), slim);
  let_bar_scroll (self, slim);
  gtk_widget_set_visible (self->bar_window, unfolded);
  gtk_widget_set_size_request (self->bar_window, -1, (int) (height * UNFOLDED_SHARE));
  gtk_scrolled_window_set_min_content_height (self->result_window, newest == NULL   ? 0
                                                                   : newest->active ? WAITING_RESULT
                                                                   : width < NARROW && !unfolded
                                                                       ? STACKED_RESULT
                                                                       : 0);
}

static int
measure_height (gpointer widget, int width)
{
  int least;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least), NULL, &height, NULL, NULL);
  return height;
}

/* The scene's notes get only what the game's own panel leaves, such as an open Cascade. Beside the cards they
 * also get what the newest results do not need. Under the cards they leave most of the room to those. */
static void
fit_script (UrTableView *self, int width, int height, gboolean stacked)
{
  int left = height - measure_height (self->side_window, width);
  int share = MIN ((int) (height * (stacked ? STACKED_SCRIPT_SHARE : SCRIPT_SHARE)), left - ROUND_THE_SCRIPT);
  int results = MIN (measure_height (self->result, width),
                     MAX (NEWEST_RESULT, (int) (height * RESULTS_SHARE)));
  int spare = stacked ? 0 : left - ABOVE_THE_SCRIPT - results;

  gtk_scrolled_window_set_max_content_height (self->script_window, MAX (MAX (share, spare), MIN_SCRIPT));
}

/* Shows the cards too. In a narrow window the side column goes underneath. */
void
ur_table_view_fit (UrTableView *self)
{
  g_autoptr (GPtrArray) party = ur_party_of (ur_board_get_view (self->board));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  int width = window != NULL ? gtk_widget_get_width (window) : 0;
  int height = window != NULL ? gtk_widget_get_height (window) : 0;
  gboolean narrow = width > 0 && width < NARROW;
  int side = narrow ? 0 : MAX (CLAMP ((int) (width * SIDE_SHARE), MIN_SIDE, MAX_SIDE), self->least_side);
  int columns = ur_cards_count_columns ((int) party->len);
  int rows = MAX (1, ((int) party->len + columns - 1) / columns);
  int size = MIN ((int) ((width - side - GUTTERS) * GAUGE_SHARE / columns),
                  (height - BARS_AND_NPCS) / rows - ROUND_A_GAUGE);

  stack_up (self->box, narrow);
  fit_bars (self, width, height);
  gtk_widget_set_size_request (self->column, side, -1);
  gtk_widget_set_vexpand (self->column, !narrow);
  g_object_set (self->clamp, "maximum-size", narrow ? width : side, "tightening-threshold",
                narrow ? width : side, NULL);
  if (gtk_widget_get_visible (GTK_WIDGET (self->script_window)))
    fit_script (self, narrow ? width : side, height, narrow);

  self->fitted = (GtkRequisition){ width, height };
  if (gtk_widget_get_visible (GTK_WIDGET (self->own)))
    {
      ur_own_view_show (self->own, self->board, width - side - GUTTERS);
      return;
    }

  ur_cards_show (self->party, self->board, UR_CARDS_PARTY, CLAMP (size, UR_SMALL_FIGURE, MAX_FIGURE));
  ur_cards_show (self->npcs, self->board, UR_CARDS_NPCS, UR_SMALL_FIGURE);
}

static void
refit_cb (gpointer self)
{
  UR_TABLE_VIEW (self)->refit = 0;
  ur_table_view_fit (self);
}

/* This comes in the middle of a layout, when no size may change. */
void
ur_table_view_fit_soon (UrTableView *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (window != NULL && self->board != NULL && self->refit == 0
      && (gtk_widget_get_width (window) != self->fitted.width
          || gtk_widget_get_height (window) != self->fitted.height))
    self->refit = g_idle_add_once (refit_cb, self);
}
