/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-dice-tray.h"

#include "ur-text.h"
#include "ur-widget-utils.h"

#include <glib/gi18n.h>

#define HEIGHT 56

struct _UrDiceTray
{
  GtkWidget parent_instance;

  GArray *dice;
};

G_DEFINE_FINAL_TYPE (UrDiceTray, ur_dice_tray, GTK_TYPE_WIDGET)

static void
ur_dice_tray_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrDiceTray *self = UR_DICE_TRAY (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int count = (int) self->dice->len;
  int size = height;
  int per_line;
  int n_lines;
  UrPalette palette;
  cairo_t *cr;

  if (count == 0)
    return;

  while (size > 1 && (width / size) * (height / size) < count)
    size--;

  per_line = MAX (1, width / size);
  n_lines = (count + per_line - 1) / per_line;
  cr = ur_widget_begin_painting (widget, snapshot, &palette);

  for (int i = 0; i < count; i++)
    {
      int line = i / per_line;

      cairo_save (cr);
      cairo_translate (cr, ur_widget_place_x (self, i % per_line * size, size),
                       (height - n_lines * size) / 2.0 + line * size);
      ur_paint_die (cr, &palette, size, g_array_index (self->dice, UrDie, i));
      cairo_restore (cr);
    }

  cairo_destroy (cr);
}

static void
ur_dice_tray_finalize (GObject *object)
{
  g_array_unref (UR_DICE_TRAY (object)->dice);

  G_OBJECT_CLASS (ur_dice_tray_parent_class)->finalize (object);
}

static void
ur_dice_tray_class_init (UrDiceTrayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_dice_tray_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ur_dice_tray_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ur_dice_tray_init (UrDiceTray *self)
{
  self->dice = g_array_new (FALSE, FALSE, sizeof (UrDie));

  gtk_widget_set_size_request (GTK_WIDGET (self), 2 * HEIGHT, HEIGHT);
  ur_widget_follow_style (self);
  ur_widget_name (self, _("Dice"));
}

void
ur_dice_tray_set_dice (UrDiceTray *self, const UrDie *dice, int n_dice)
{
  g_autoptr (GString) faces = g_string_new (NULL);

  if (n_dice == (int) self->dice->len
      && (n_dice == 0 || memcmp (dice, self->dice->data, n_dice * sizeof *dice) == 0))
    return;

  g_array_set_size (self->dice, 0);
  g_array_append_vals (self->dice, dice, n_dice);

  for (int i = 0; i < n_dice; i++)
    ur_text_join (faces, " ", UR_DIGITS (dice[i].face));

  ur_widget_describe (self, faces->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
