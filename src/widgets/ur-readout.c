/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-readout.h"

#include "ur-widget-utils.h"

typedef struct
{
  GtkWidget *level; /* never drawn: GTK tells a screen reader the value of its own meters only */
} UrReadoutPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (UrReadout, ur_readout, GTK_TYPE_WIDGET)

static void
ur_readout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (UR_READOUT (widget));
  GtkRequisition size;

  gtk_widget_get_preferred_size (priv->level, &size, NULL);
  gtk_widget_allocate (priv->level, size.width, size.height, -1, NULL);
}

static void
ur_readout_dispose (GObject *object)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (UR_READOUT (object));

  g_clear_pointer (&priv->level, gtk_widget_unparent);

  G_OBJECT_CLASS (ur_readout_parent_class)->dispose (object);
}

static void
ur_readout_class_init (UrReadoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ur_readout_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = ur_readout_size_allocate;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_METER);
}

static void
ur_readout_init (UrReadout *self)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (self);

  priv->level = g_object_new (GTK_TYPE_LEVEL_BAR, "can-target", FALSE, "visible", FALSE, NULL);
  gtk_widget_set_parent (priv->level, GTK_WIDGET (self));
  ur_widget_follow_style (self);
}

/* @name says what is counted. @value may be past @limit; with neither above 0, there is nothing to tell. */
void
ur_readout_set_value (gpointer self, const char *name, int value, int limit)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (self);
  double now = MAX (value, 0);
  double max = MAX (now, limit);

  gtk_accessible_update_property (self, GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, max, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  now, -1);

  g_object_set (priv->level, "visible", max > 0, "max-value", MAX (max, 1), "value", now, NULL);
  ur_widget_name (priv->level, "%s", name);
}
