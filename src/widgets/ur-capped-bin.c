/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-capped-bin.h"

struct _UrCappedBin
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkViewport *viewport;
  int max_height;
};

G_DEFINE_FINAL_TYPE (UrCappedBin, ur_capped_bin, GTK_TYPE_WIDGET)

enum
{
  PROP_CHILD = 1,
  PROP_MAX_HEIGHT,
};

static GtkSizeRequestMode
ur_capped_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ur_capped_bin_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  UrCappedBin *self = UR_CAPPED_BIN (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gtk_widget_measure (self->scroller, orientation, -1, minimum, natural, NULL, NULL);
      return;
    }

  gtk_widget_measure (gtk_viewport_get_child (self->viewport), orientation, for_size, minimum, NULL, NULL,
                      NULL);
  *minimum = *natural = MIN (*minimum, self->max_height);
}

/* The scroller keeps room for a scrollbar even when it needs none. That room is cut off. */
static void
ur_capped_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *scroller = UR_CAPPED_BIN (widget)->scroller;
  int least;

  gtk_widget_measure (scroller, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (scroller, width, MAX (least, height), -1, NULL);
}

/* With nothing in it to focus, the scroller would claim to have taken the focus, and Tab would stop there. */
static gboolean
ur_capped_bin_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (UR_CAPPED_BIN (widget)->viewport), direction);
}

static void
ur_capped_bin_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  UrCappedBin *self = UR_CAPPED_BIN (object);

  if (prop_id == PROP_CHILD)
    gtk_viewport_set_child (self->viewport, g_value_get_object (value));
  else
    self->max_height = g_value_get_int (value);
}

static void
ur_capped_bin_dispose (GObject *object)
{
  g_clear_pointer (&UR_CAPPED_BIN (object)->scroller, gtk_widget_unparent);

  G_OBJECT_CLASS (ur_capped_bin_parent_class)->dispose (object);
}

static void
ur_capped_bin_class_init (UrCappedBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ur_capped_bin_set_property;
  object_class->dispose = ur_capped_bin_dispose;
  widget_class->get_request_mode = ur_capped_bin_get_request_mode;
  widget_class->focus = ur_capped_bin_focus;
  widget_class->measure = ur_capped_bin_measure;
  widget_class->size_allocate = ur_capped_bin_size_allocate;

  g_object_class_install_property (object_class, PROP_CHILD,
                                   g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_MAX_HEIGHT,
                                   g_param_spec_int ("max-height", NULL, NULL, 0, G_MAXINT, G_MAXINT,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY
                                                         | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ur_capped_bin_init (UrCappedBin *self)
{
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->viewport, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", FALSE, NULL);

  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
