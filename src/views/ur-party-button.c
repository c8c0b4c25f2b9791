/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The menu of a campaign's actions, above every game's table. */

#include "ur-shell-views.h"

struct _UrPartyButton
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (UrPartyButton, ur_party_button, ADW_TYPE_BIN)

static void
ur_party_button_class_init (UrPartyButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-party-button"));
}

static void
ur_party_button_init (UrPartyButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
