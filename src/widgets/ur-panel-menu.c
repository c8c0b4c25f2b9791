/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The look of a menu: a panel in a popover that has room for all of it. */

#include "ur-panel-view-private.h"

#define MAX_LABEL_CHARS 56
#define USUAL_WIDTH 340
#define WIDER 120
#define MAX_WIDTH 700
#define FRAME 44 /* what a popover adds, and a margin */

static void
show_menu (GtkMenuButton *button, UrPanelView *view)
{
  ur_panel_view_show (g_object_get_data (G_OBJECT (button), "view"), view->board,
                      g_ptr_array_ref (ur_widget_get_control (button)->inner));
}

/* Gives @inner as much of @limit as it wants, and returns its height then. */
static int
try_width (GtkWidget *inner, int limit)
{
  int width;
  int height;

  gtk_widget_set_size_request (inner, -1, -1);
  gtk_widget_measure (inner, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_set_size_request (inner, MIN (width, limit), -1);
  gtk_widget_measure (inner, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (inner, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

/* A scrolled window would take the height of lines that have not wrapped. What is too tall to go above or
 * below the button goes beside it, and then gets wider. Only what the window could not hold scrolls. */
static void
fit_menu (GtkMenuButton *button)
{
  GtkWidget *inner = g_object_get_data (G_OBJECT (button), "view");
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (button)));
  GtkPopover *popover = gtk_menu_button_get_popover (button);
  int room = gtk_widget_get_height (window) - FRAME;
  int height = try_width (inner, USUAL_WIDTH);
  graphene_rect_t place;

  for (int width = USUAL_WIDTH + WIDER; height > room && width <= MAX_WIDTH; width += WIDER)
    height = try_width (inner, width);

  if (gtk_widget_compute_bounds (GTK_WIDGET (button), window, &place))
    gtk_popover_set_position (popover, height <= room - place.origin.y - place.size.height  ? GTK_POS_BOTTOM
                                       : height <= place.origin.y - FRAME                   ? GTK_POS_TOP
                                       : 2 * place.origin.x > gtk_widget_get_width (window) ? GTK_POS_LEFT
                                                                                            : GTK_POS_RIGHT);

  gtk_widget_set_size_request (gtk_popover_get_child (popover), -1, CLAMP (room, 0, height));
}

static gboolean
focus_table_cb (gpointer view)
{
  if (gtk_widget_get_mapped (view))
    gtk_widget_activate_action (view, "table.focus", NULL);

  return G_SOURCE_REMOVE;
}

/* Newer GTK focuses the button after this signal, where Enter would open the menu again and not roll. */
static void
closed_cb (UrPanelView *view)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_table_cb, g_object_ref (view), g_object_unref);
}

/* GTK would give the focus to whatever had it last, or to a new line that has no place yet. */
static void
opened_cb (GtkWidget *inner)
{
  gtk_root_set_focus (gtk_widget_get_root (inner), NULL);
  UR_FOREACH_CHILD (line, UR_PANEL_VIEW (inner)->lines)
    if (gtk_widget_child_focus (line, GTK_DIR_TAB_FORWARD))
      return;
}

/* Most menus are never opened, so their widgets wait until they are. */
static void
create_popover_cb (GtkMenuButton *button, gpointer view)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *popover = ur_form_load ("/echoes/widgets/ur-panel-menu.ui", NULL);
      GtkWidget *inner = ur_form_find (popover, "inner");

      g_object_set_data (G_OBJECT (button), "view", inner);
      g_signal_connect_object (popover, "closed", G_CALLBACK (closed_cb), view, G_CONNECT_SWAPPED);
      g_signal_connect_object (popover, "map", G_CALLBACK (opened_cb), inner,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      ur_widget_guard_against_prose (popover);
      gtk_menu_button_set_popover (button, popover);
    }

  show_menu (button, view);
  fit_menu (button);
}

static GtkWidget *
create_menu (const UrControl *control, UrPanelView *view)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, "child",
                                    gtk_label_new (NULL), NULL);

  gtk_widget_add_css_class (button, "chip");
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popover_cb, view, NULL);
  return button;
}

static void
update_menu (const UrControl *control, UrPanelView *view, GtkWidget *widget)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (widget);
  GtkPopover *popover = gtk_menu_button_get_popover (button);
  g_autofree char *text = ur_text_shorten (control->label, MAX_LABEL_CHARS);

  gtk_label_set_label (GTK_LABEL (gtk_menu_button_get_child (button)), text);
  gtk_menu_button_set_always_show_arrow (button, !control->brief);
  ur_widget_set_class (widget, "bare", control->brief);
  ur_widget_show_control (widget, control, view);

  if (popover != NULL)
    show_menu (button, view);
  if (popover != NULL && gtk_widget_get_visible (GTK_WIDGET (popover)))
    fit_menu (button);
}

const UrLook ur_look_menu = { create_menu, update_menu };
