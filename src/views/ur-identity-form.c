/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first page of every game's builder. */

#include "ur-shell-views.h"

struct _UrIdentityForm
{
  UrView parent_instance;
};

G_DEFINE_FINAL_TYPE (UrIdentityForm, ur_identity_form, UR_TYPE_VIEW)

static void
ur_identity_form_class_init (UrIdentityFormClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               UR_SHELL_RESOURCE ("ur-identity-form"));
}

static void
ur_identity_form_init (UrIdentityForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
