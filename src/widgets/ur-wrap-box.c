/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

#define SPACING 5

G_DEFINE_TYPE (UrWrapBox, ur_wrap_box, GTK_TYPE_WIDGET)

/* Walks the children through lines of @width. Returns the height, and the longest line in @widest. A last
 * child that expands gets the rest of its line. */
static int
flow (GtkWidget *widget, int width, gboolean allocate, int *widest)
{
  int line_height = 0;
  int x = 0;
  int y = 0;

  *widest = 0;

  UR_FOREACH_CHILD (child, widget)
    {
      GtkAllocation place;
      int least;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
      place.width = MAX (least, MIN (place.width, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL, NULL);

      if (x > 0 && x + place.width > width)
        {
          y += line_height + SPACING;
          x = line_height = 0;
        }

      if (allocate && gtk_widget_get_hexpand (child) && gtk_widget_get_next_sibling (child) == NULL)
        place.width = MAX (place.width, width - x);

      place.x = ur_widget_is_rtl (widget) ? width - x - place.width : x;
      place.y = y;
      if (allocate)
        gtk_widget_size_allocate (child, &place, -1);

      *widest = MAX (*widest, x + place.width);
      line_height = MAX (line_height, place.height);
      x += place.width + SPACING;
    }

  return y + line_height;
}

/* The least width, from @narrow to @wide, at which it is no taller than @height. */
static int
find_width (GtkWidget *widget, int height, int narrow, int wide)
{
  int widest;

  while (narrow < wide)
    {
      int middle = (narrow + wide) / 2;

      if (flow (widget, middle, FALSE, &widest) <= height)
        wide = MIN (middle, widest);
      else
        narrow = middle + 1;
    }

  return narrow;
}

static GtkSizeRequestMode
ur_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ur_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  int widest;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      flow (widget, 0, FALSE, minimum);
      flow (widget, G_MAXINT / 2, FALSE, natural);

      /* Newer GTK works out the height of nested boxes from this. Older GTK would only take the room from a
       * neighbour. */
      if (for_size >= 0 && gtk_check_version (4, 18, 0) == NULL)
        *minimum = find_width (widget, for_size, *minimum, *natural);

      /* With a width request it asks for no more, so that a long line does not widen a card or a popover. */
      gtk_widget_get_size_request (widget, &widest, NULL);
      if (widest >= 0)
        *natural = *minimum;
    }
  else
    {
      *minimum = *natural = flow (widget, for_size >= 0 ? for_size : G_MAXINT / 2, FALSE, &widest);
    }
}

static void
ur_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int widest;

  flow (widget, width, TRUE, &widest);
}

/* GTK would order by the middle of each child, which puts a low one before a taller one on its line. */
static gboolean
ur_wrap_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if ((!forward && direction != GTK_DIR_TAB_BACKWARD) || gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (ur_wrap_box_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

static void
ur_wrap_box_dispose (GObject *object)
{
  ur_widget_remove_children (object);

  G_OBJECT_CLASS (ur_wrap_box_parent_class)->dispose (object);
}

static void
ur_wrap_box_class_init (UrWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_wrap_box_dispose;

  widget_class->get_request_mode = ur_wrap_box_get_request_mode;
  widget_class->focus = ur_wrap_box_focus;
  widget_class->measure = ur_wrap_box_measure;
  widget_class->size_allocate = ur_wrap_box_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ur_wrap_box_init (UrWrapBox *self)
{
}
