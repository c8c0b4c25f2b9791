/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-shell-views.h"

#include <glib/gi18n.h>

static GtkWidget *
create_row (const UrProblem *problem)
{
  gboolean is_error = problem->severity == UR_SEVERITY_ERROR;
  AdwActionRow *row = ur_action_row_new (problem->message, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (is_error ? "dialog-error-symbolic"
                                                           : "dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, is_error ? "error" : "warning");
  ur_widget_name (icon, "%s", is_error ? _("Broken rule") : _("Warning"));
  adw_action_row_add_prefix (row, icon);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", problem->field);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "builder.go-to");
  return GTK_WIDGET (row);
}

/* Each row leads to its field, through the action "builder.go-to". With no problems, @list is hidden. */
void
ur_list_box_show_problems (GtkListBox *list, const GPtrArray *problems)
{
  ur_widget_remove_children (list);
  UR_FOREACH (UrProblem, problem, problems)
    gtk_list_box_append (list, create_row (problem));

  gtk_widget_set_visible (GTK_WIDGET (list), problems->len > 0);
}
