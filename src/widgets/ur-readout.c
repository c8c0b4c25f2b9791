/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-readout.h"

#include "ur-widget-utils.h"

typedef struct
{
  GtkWidget *level; /* never drawn: GTK tells a screen reader the value of its own meters only */
  char *name;
  double value;
  double max;
  guint idle;
} UrReadoutPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (UrReadout, ur_readout, GTK_TYPE_WIDGET)

static void
update_level_cb (gpointer self)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (self);

  priv->idle = 0;

  if (priv->level == NULL)
    {
      priv->level = g_object_new (GTK_TYPE_LEVEL_BAR, "can-target", FALSE, NULL);
      gtk_widget_set_parent (priv->level, self);
    }

  g_object_set (priv->level, "visible", priv->max > 0, "max-value", MAX (priv->max, 1), "value", priv->value,
                NULL);
  ur_widget_name (priv->level, "%s", priv->name);
}

static void
ur_readout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (UR_READOUT (widget));
  GtkRequisition size;

  if (priv->level == NULL)
    return;

  gtk_widget_get_preferred_size (priv->level, &size, NULL);
  gtk_widget_allocate (priv->level, size.width, size.height, -1, NULL);
}

static void
ur_readout_dispose (GObject *object)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (UR_READOUT (object));

  g_clear_handle_id (&priv->idle, g_source_remove);
  g_clear_pointer (&priv->level, gtk_widget_unparent);
  g_clear_pointer (&priv->name, g_free);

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

  ur_widget_follow_style (self);
}

/* @name says what is counted. @value may be past @limit; with neither above 0, there is nothing to tell. */
void
ur_readout_set_value (gpointer self, const char *name, int value, int limit)
{
  UrReadoutPrivate *priv = ur_readout_get_instance_private (self);

  g_free (priv->name);
  priv->name = g_strdup (name);
  priv->value = MAX (value, 0);
  priv->max = MAX (priv->value, limit);

  gtk_accessible_update_property (self, GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, priv->max,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, priv->value, -1);

  /* A level bar is four widgets, which the first frame need not wait for. */
  if (priv->level != NULL)
    update_level_cb (self);
  else if (priv->idle == 0)
    priv->idle = g_idle_add_once (update_level_cb, self);
}
