/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-chip-row.h"

#include "ur-chips.h"
#include "ur-widget-utils.h"

struct _UrChipRow
{
  UrWrapBox parent_instance;

  GtkWidget *last; /* the last chip that was put; those after it are not wanted yet */
};

G_DEFINE_FINAL_TYPE (UrChipRow, ur_chip_row, UR_TYPE_WRAP_BOX)

static guint clicked_signal;

static GtkWidget *
get_next (UrChipRow *self)
{
  return self->last != NULL ? gtk_widget_get_next_sibling (self->last)
                            : gtk_widget_get_first_child (GTK_WIDGET (self));
}

static void
clicked_cb (UrChipRow *self, GtkToggleButton *chip)
{
  /* The handler may well take the chip away. */
  g_autofree char *key = g_strdup (g_object_get_data (G_OBJECT (chip), "key"));

  gtk_toggle_button_set_active (chip, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (chip), "active")));
  g_signal_emit (self, clicked_signal, 0, key);
}

static void
ur_chip_row_class_init (UrChipRowClass *klass)
{
  clicked_signal = g_signal_new ("clicked", UR_TYPE_CHIP_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ur_chip_row_init (UrChipRow *self)
{
}

void
ur_chip_row_begin (UrChipRow *self)
{
  self->last = NULL;
}

GtkWidget *
ur_chip_row_put (UrChipRow *self, const char *key, const char *label, gboolean active)
{
  GtkWidget *chip = get_next (self);

  while (chip != NULL && !g_str_equal (g_object_get_data (G_OBJECT (chip), "key"), key))
    chip = gtk_widget_get_next_sibling (chip);

  if (chip == NULL)
    {
      chip = ur_chip_new (label);
      g_object_set_data_full (G_OBJECT (chip), "key", g_strdup (key), g_free);
      g_signal_connect_swapped (chip, "clicked", G_CALLBACK (clicked_cb), self);
    }

  if (chip != get_next (self))
    gtk_widget_insert_after (chip, GTK_WIDGET (self), self->last);

  self->last = chip;
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))), label);
  ur_widget_name (chip, "%s", label);
  g_object_set_data (G_OBJECT (chip), "active", GINT_TO_POINTER (active));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), active);
  return chip;
}

/* A row with no chips is hidden. */
void
ur_chip_row_end (UrChipRow *self)
{
  while (get_next (self) != NULL)
    gtk_widget_unparent (get_next (self));

  gtk_widget_set_visible (GTK_WIDGET (self), self->last != NULL);
}
