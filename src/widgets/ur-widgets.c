/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

/* A player's move can take away the button whose menu is open. GTK 4.8 would leave that menu's grab in place,
 * and the window would take no more input. */
static gboolean
unmap_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_visible (widget))
    gtk_popover_popdown (widget);

  return TRUE;
}

/* Makes the types that Builder XML names known to it. */
void
ur_widgets_init (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmap_hook, NULL, NULL);

  g_type_ensure (UR_TYPE_CHIPS);
  g_type_ensure (UR_TYPE_DRAWING);
  g_type_ensure (UR_TYPE_FIT_BOX);
  g_type_ensure (UR_TYPE_FOLD_BOX);
  g_type_ensure (UR_TYPE_JOURNAL_VIEW);
  g_type_ensure (UR_TYPE_LIST_EDITOR);
  g_type_ensure (UR_TYPE_LIVE_PANEL);
  g_type_ensure (UR_TYPE_PANEL_VIEW);
  g_type_ensure (UR_TYPE_PORTRAIT_EDITOR);
  g_type_ensure (UR_TYPE_SET_PICKER);
  g_type_ensure (UR_TYPE_SPLIT_BOX);
  g_type_ensure (UR_TYPE_STEP_BAR);
  g_type_ensure (UR_TYPE_TRACK);
  g_type_ensure (UR_TYPE_WRAP_BOX);
}
