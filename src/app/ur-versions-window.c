/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-app-private.h"

#include "ur-versions.h"

struct _UrVersionsWindow
{
  AdwWindow parent_instance;

  GtkWidget *restore_button;
  GtkWidget *empty;
  GtkWidget *panes;
  GtkListBox *list;
  GtkLabel *heading;
  GtkLabel *differences;
  UrPaperView *view;

  UrFile *file;
  GPtrArray *versions;
  UrRecord *shown;
};

UR_DEFINE_TEMPLATE (UrVersionsWindow, ur_versions_window, ADW_TYPE_WINDOW)

static void
selected_cb (UrVersionsWindow *self, GtkListBoxRow *row)
{
  UrRecord *root = ur_document_get_root (ur_file_get_document (self->file));
  const GType roots[] = { G_OBJECT_TYPE (root), G_TYPE_INVALID };
  g_autoptr (GError) error = NULL;
  g_autofree char *differences = NULL;

  if (row == NULL)
    return;

  g_clear_object (&self->shown);
  self->shown = ur_version_read (self->versions->pdata[gtk_list_box_row_get_index (row)], roots, &error);
  differences = self->shown != NULL ? ur_describe_differences (root, self->shown, UR_FEW_DIFFERENCES)
                                    : g_strdup (error->message);

  gtk_label_set_label (self->heading, self->shown == NULL    ? _("This version cannot be read")
                                      : *differences == '\0' ? _("This is the version that you have now")
                                                             : _("Restoring this version would change:"));
  ur_label_show_if_any (self->differences, differences);
  gtk_widget_set_visible (GTK_WIDGET (self->view), self->shown != NULL);
  gtk_widget_set_sensitive (self->restore_button, self->shown != NULL && *differences != '\0');

  if (self->shown != NULL)
    {
      UrPrintOptions options = ur_output_get_defaults (GTK_WINDOW (self), self->shown);
      g_autoptr (UrPrintJob) job = NULL;

      if (ur_print_kind_suits (UR_PRINT_TRACKER, self->shown))
        options.kind = UR_PRINT_TRACKER;

      job = ur_output_create_job (self->shown, &options);
      ur_paper_view_show (self->view, job);
    }
}

static void
restore_cb (UrVersionsWindow *self)
{
  ur_file_restore (self->file, self->shown, _("Restore an Earlier Version"));
  ur_widget_offer_undo (gtk_window_get_transient_for (GTK_WINDOW (self)),
                        _("The earlier version is restored"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
ur_versions_window_finalize (GObject *object)
{
  UrVersionsWindow *self = UR_VERSIONS_WINDOW (object);

  g_clear_object (&self->file);
  g_clear_object (&self->shown);
  g_clear_pointer (&self->versions, g_ptr_array_unref);

  G_OBJECT_CLASS (ur_versions_window_parent_class)->finalize (object);
}

static void
ur_versions_window_class_init (UrVersionsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ur_versions_window_finalize;

  g_type_ensure (UR_TYPE_PAPER_VIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/app/ur-versions-window.ui");
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, restore_button);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, list);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, differences);
  gtk_widget_class_bind_template_child (widget_class, UrVersionsWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, restore_cb);
}

GtkWindow *
ur_versions_window_new (GtkWindow *parent, UrFile *file)
{
  UrVersionsWindow *self = ur_dialog_new (UR_TYPE_VERSIONS_WINDOW, parent);
  GtkListBoxRow *first;

  self->file = g_object_ref (file);
  self->versions = ur_versions_list (ur_file_get_location (file));

  UR_FOREACH (UrVersion, version, self->versions)
    {
      g_autofree char *time = ur_version_describe_time (version->time);
      AdwActionRow *row = ur_action_row_new (time, ur_choices_get_label (ur_version_kinds, version->kind));

      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }

  gtk_widget_set_visible (self->empty, self->versions->len == 0);
  gtk_widget_set_visible (self->panes, self->versions->len > 0);

  /* The newest is what the window already shows. */
  first = gtk_list_box_get_row_at_index (self->list, self->versions->len > 1 ? 1 : 0);
  gtk_list_box_select_row (self->list, first);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (first));

  return GTK_WINDOW (self);
}
