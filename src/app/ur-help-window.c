/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The manual, as it is built into the app. */

#include "ur-help-window.h"

#include "ur-markdown-view.h"

static const char *const pages[] = {
  "using",  "running-a-campaign", "homebrew",  "paper", "keeping-files-safe", "rulings",     "other-games",
  "ecryme", "monad-echo",         "encounter", "d20",   "command-line",       "file-format", NULL,
};

struct _UrHelpWindow
{
  AdwWindow parent_instance;

  GtkListBox *list;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (UrHelpWindow, ur_help_window, ADW_TYPE_WINDOW)

static char *
read_page (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/echoes/help/%s.md", name);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
select_page (UrHelpWindow *self, const char *name, gsize length)
{
  for (int i = 0; pages[i] != NULL; i++)
    if (strlen (pages[i]) == length && strncmp (pages[i], name, length) == 0)
      gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, i));
}

static gboolean
link_cb (UrHelpWindow *self, const char *uri, GtkLabel *label)
{
  g_autoptr (GtkLabel) hold = g_object_ref (label);

  select_page (self, uri, strcspn (uri, ".#"));
  return GDK_EVENT_STOP;
}

static void
selected_cb (UrHelpWindow *self, GtkListBoxRow *row)
{
  g_autofree char *text = row != NULL ? read_page (pages[gtk_list_box_row_get_index (row)]) : NULL;

  if (text == NULL)
    return;

  adw_clamp_set_child (self->clamp, ur_markdown_view_new (text, G_CALLBACK (link_cb), self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
ur_help_window_class_init (UrHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/app/ur-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, UrHelpWindow, list);
  gtk_widget_class_bind_template_child (widget_class, UrHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, UrHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static void
ur_help_window_init (UrHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; pages[i] != NULL; i++)
    {
      g_autofree char *title = read_page (pages[i]);

      title[strcspn (title, "\n")] = '\0';
      gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LABEL, "label", title + strlen ("# "), "xalign",
                                                     0.0, NULL));
    }
}

/* Opens at the first page if there is none called @page. */
void
ur_help_window_present (GtkWindow *parent, const char *page)
{
  UrHelpWindow *self = g_object_new (UR_TYPE_HELP_WINDOW, "transient-for", parent, NULL);

  page = g_strv_contains (pages, page) ? page : pages[0];
  select_page (self, page, strlen (page));
  gtk_window_present (GTK_WINDOW (self));
}
