/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-output.h"

#include "ur-application.h"
#include "ur-disk.h"
#include "ur-game.h"
#include "ur-widgets.h"
#include "ur-xml.h"

#include <glib/gi18n.h>

/* Keeps a copy that stands alone on @owner, until a dialog has been answered. */
static void
hold (gpointer owner, UrRecord *record)
{
  g_object_set_data_full (owner, "ur-output", ur_game_for_record (record)->extract (record), g_object_unref);
}

static UrRecord *
take_held (gpointer owner)
{
  return g_object_steal_data (owner, "ur-output");
}

static void
report (GtkWindow *window, GFile *file, const GError *error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);

  if (error != NULL)
    ur_dialog_tell (window, _("Cannot Export"), error->message);
  else
    ur_widget_toast (window, _("Exported “%s”"), name);
}

static UrPaperSize
get_paper_size (void)
{
  g_autofree char *id = g_settings_get_string (ur_application_get_settings (UR_APPLICATION_DEFAULT), "paper");
  int size = ur_choices_find (ur_paper_sizes, id);

  return size != UR_NO_CHOICE ? (UrPaperSize) size : ur_paper_size_for_locale ();
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, gpointer user_data)
{
  UrRecord *root = g_object_get_data (G_OBJECT (operation), "ur-output");
  UrPaper *paper = ur_paper_new (gtk_print_context_get_width (context),
                                 gtk_print_context_get_height (context));
  int n_pages;

  ur_game_for_record (root)->print (root, paper);
  n_pages = ur_paper_finish (paper);
  g_object_set_data_full (G_OBJECT (operation), "paper", paper, (GDestroyNotify) ur_paper_free);

  gtk_print_operation_set_n_pages (operation, MAX (n_pages, 1));
  if (n_pages == 0)
    gtk_print_operation_cancel (operation);
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer user_data)
{
  UrPaper *paper = g_object_get_data (G_OBJECT (operation), "paper");

  if (page < ur_paper_finish (paper))
    ur_paper_draw_page (paper, gtk_print_context_get_cairo_context (context), page);
}

static void
print_done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  ur_dialog_tell (window, _("Cannot Print"), error != NULL ? error->message : "");
}

static void
pdf_chosen_cb (gpointer window, GFile *file, const char *paper_id)
{
  g_autoptr (UrRecord) root = take_held (window);
  g_autoptr (UrPaper) paper = NULL;
  g_autoptr (GError) error = NULL;
  int size = ur_choices_find (ur_paper_sizes, paper_id != NULL ? paper_id : "");

  /* Not every desktop's chooser can show the option. */
  if (size != UR_NO_CHOICE)
    g_settings_set_string (ur_application_get_settings (UR_APPLICATION_DEFAULT), "paper", paper_id);

  paper = ur_paper_new_for_size (size != UR_NO_CHOICE ? (UrPaperSize) size : get_paper_size ());
  ur_game_for_record (root)->print (root, paper);
  if (ur_output_check_replace (file, G_TYPE_INVALID, &error))
    ur_paper_write_pdf (paper, ur_game_get_title (root), file, &error);
  report (window, file, error);
}

static void
copy_chosen_cb (gpointer window, GFile *file, const char *option)
{
  g_autoptr (UrRecord) root = take_held (window);
  g_autoptr (GError) error = NULL;

  if (ur_output_check_replace (file, G_OBJECT_TYPE (root), &error))
    ur_xml_write_file (root, file, &error);
  report (window, file, error);
}

/* The chooser asks before replacing a file, but it does not know that one is in use. */
gboolean
ur_output_check_replace (GFile *file, GType type, GError **error)
{
  if (ur_application_find_window (UR_APPLICATION_DEFAULT, file) == NULL)
    return ur_game_check_replace (file, type, error);

  ur_disk_set_error (error, file, G_IO_ERROR_BUSY, _("this file is open in Echoes; choose another name"));
  return FALSE;
}

void
ur_output_print (GtkWindow *window, UrRecord *record)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (get_paper_size () == UR_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                                : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_paper_size_free (size);
  hold (operation, record);

  /* The page engine keeps margins of its own, so it gets the whole page. */
  g_object_set (operation, "job-name", ur_game_get_title (record), "default-page-setup", setup,
                "embed-page-setup", TRUE, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE,
                NULL);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (print_done_cb), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
ur_output_export_pdf (GtkWindow *window, UrRecord *record)
{
  g_autofree char *name = ur_disk_make_name (ur_game_get_title (record), ".pdf");
  const UrChooser chooser = {
    .title = _("Export as PDF"),
    .filter = UR_FILTER_PDF,
    .save_as = name,
    .option_label = _("Paper"),
    .options = ur_paper_sizes,
    .option = get_paper_size (),
  };

  hold (window, record);
  ur_dialog_choose (window, &chooser, pdf_chosen_cb);
}

void
ur_output_export (GtkWindow *window, UrRecord *record)
{
  g_autofree char *suffix = ur_file_get_suffix (record);
  g_autofree char *name = ur_disk_make_name (ur_game_get_title (record), suffix);

  hold (window, record);
  ur_dialog_choose (window,
                    &(UrChooser){ .title = _("Export a Copy"), .filter = UR_FILTER_XML, .save_as = name },
                    copy_chosen_cb);
}
