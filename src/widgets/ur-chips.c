/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-chips.h"

#include "ur-widget-utils.h"

#define MAX_CHIP_CHARS 56
#define MAX_NAME_CHARS 11

struct _UrChips
{
  UrWrapBox parent_instance;

  int selected;
};

G_DEFINE_FINAL_TYPE (UrChips, ur_chips, UR_TYPE_WRAP_BOX)

enum
{
  PROP_SELECTED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
clicked_cb (UrChips *self, GtkWidget *chip)
{
  int index = 0;

  while ((chip = gtk_widget_get_prev_sibling (chip)) != NULL)
    index++;

  ur_chips_set_selected (self, index != self->selected ? index : UR_NO_CHOICE);
}

static void
ur_chips_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, UR_CHIPS (object)->selected);
}

static void
ur_chips_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  ur_chips_set_selected (UR_CHIPS (object), g_value_get_int (value));
}

static void
ur_chips_class_init (UrChipsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ur_chips_get_property;
  object_class->set_property = ur_chips_set_property;

  properties[PROP_SELECTED] = g_param_spec_int ("selected", NULL, NULL, UR_NO_CHOICE, G_MAXINT, UR_NO_CHOICE,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY
                                                    | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ur_chips_init (UrChips *self)
{
  self->selected = UR_NO_CHOICE;
}

/* A small toggle button. A click leaves the focus where it was, so the keyboard's flow is not broken. */
GtkWidget *
ur_chip_new (const char *label)
{
  GtkWidget *chip = gtk_toggle_button_new_with_label (label);
  GtkLabel *text = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip)));

  gtk_label_set_ellipsize (text, PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_max_width_chars (text, MAX_CHIP_CHARS);
  gtk_label_set_single_line_mode (text, TRUE);
  gtk_widget_set_focus_on_click (chip, FALSE);
  gtk_widget_add_css_class (chip, "chip");
  return chip;
}

/* For a row of many names. The end stays, since it may be all that tells two guards apart. */
void
ur_chip_keep_short (GtkWidget *chip)
{
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))), MAX_NAME_CHARS);
}

void
ur_chips_set_choices (UrChips *self, const UrChoice *choices)
{
  for (int i = 0; choices[i].id != NULL; i++)
    {
      GtkWidget *chip = ur_chip_new (ur_choices_get_label (choices, i));

      g_signal_connect_swapped (chip, "clicked", G_CALLBACK (clicked_cb), self);
      ur_wrap_box_append (self, chip);
    }
}

int
ur_chips_get_selected (UrChips *self)
{
  return self->selected;
}

void
ur_chips_set_selected (UrChips *self, int selected)
{
  int index = 0;

  if (self->selected == selected)
    return;

  self->selected = selected;
  UR_FOREACH_CHILD (chip, self)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), index++ == selected);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTED]);
}
