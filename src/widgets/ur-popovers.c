/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every menu needs, whoever has made it. */

#include "ur-widgets.h"

#define HELD "ur-held-by-menu"

/* The button's tooltip would cover the open menu and follow the pointer over it, and as it moved a quick
 * click would be lost. */
static void
hush_button (GtkWidget *popover, gboolean open)
{
  GtkWidget *button = gtk_widget_get_parent (popover);

  if (GTK_IS_MENU_BUTTON (button))
    gtk_widget_set_has_tooltip (button, !open && gtk_widget_get_tooltip_text (button) != NULL);
}

/* A viewport would scroll to the item under the pointer, and the menu would move with its button. */
static gboolean
map_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *popover = g_value_get_object (values);

  if (!GTK_IS_POPOVER (popover))
    return TRUE;

  hush_button (popover, TRUE);
  for (GtkWidget *above = popover; above != NULL; above = gtk_widget_get_parent (above))
    if (GTK_IS_VIEWPORT (above) && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (above)))
      {
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (above), FALSE);
        g_object_set_data (G_OBJECT (above), HELD, popover);
      }

  return TRUE;
}

static gboolean
unmap_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *popover = g_value_get_object (values);

  if (!GTK_IS_POPOVER (popover))
    return TRUE;

  hush_button (popover, FALSE);
  for (GtkWidget *above = popover; above != NULL; above = gtk_widget_get_parent (above))
    if (g_object_get_data (G_OBJECT (above), HELD) == popover)
      {
        g_object_set_data (G_OBJECT (above), HELD, NULL);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (above), TRUE);
      }

  /* A player's move can take away the button whose menu is open. GTK 4.8 would leave that menu's grab in
   * place, and the window would take no more input. */
  if (gtk_widget_get_visible (popover))
    gtk_popover_popdown (GTK_POPOVER (popover));

  return TRUE;
}

void
ur_popovers_guard (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, map_hook, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmap_hook, NULL, NULL);
}
