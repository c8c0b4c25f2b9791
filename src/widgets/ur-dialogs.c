/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

#define LIST_WIDTH 360
#define MAX_LIST_HEIGHT 300

#define OPTION_ID "option"

static GtkWindow *
get_window (gpointer owner)
{
  return GTK_WINDOW (gtk_widget_get_root (owner));
}

static GtkFileFilter *
create_filter (UrFilter kind)
{
  static const UrChoice suffixes[] = {
    { "xml", N_("Echoes Files") },
    { "pdf", N_("PDF Documents") },
    { "md", N_("Markdown") },
    { "gz tgz tar zip", N_("Backups") },
  };
  GtkFileFilter *filter = gtk_file_filter_new ();

  if (kind == UR_FILTER_FOLDER)
    {
      gtk_file_filter_set_name (filter, _("Folders"));
      gtk_file_filter_add_mime_type (filter, "inode/directory");
    }
  else if (kind == UR_FILTER_PICTURE || kind == UR_FILTER_HANDOUT)
    {
      gtk_file_filter_set_name (filter,
                                kind == UR_FILTER_PICTURE ? _("Pictures") : _("Pictures and Texts"));
      if (kind == UR_FILTER_HANDOUT)
        gtk_file_filter_add_mime_type (filter, "text/plain");
      gtk_file_filter_add_mime_type (filter, "image/*"); /* also those whose loader is missing, to say so */
    }
  else
    {
      g_auto (GStrv) endings = g_strsplit (suffixes[kind].id, " ", -1);

      gtk_file_filter_set_name (filter, _(suffixes[kind].label));
      for (char **ending = endings; *ending != NULL; ending++)
        gtk_file_filter_add_suffix (filter, *ending);
    }

  return filter;
}

static void
add_options (GtkFileChooser *dialog, const UrChooser *chooser)
{
  int count = ur_choices_count (chooser->options);
  g_autofree const char **ids = g_new0 (const char *, count + 1);
  g_autofree const char **labels = g_new0 (const char *, count + 1);

  for (int i = 0; i < count; i++)
    {
      ids[i] = chooser->options[i].id;
      labels[i] = ur_choices_get_label (chooser->options, i);
    }

  gtk_file_chooser_add_choice (dialog, OPTION_ID, chooser->option_label, ids, labels);
  gtk_file_chooser_set_choice (dialog, OPTION_ID, ids[chooser->option]);
  g_object_set_data (G_OBJECT (dialog), "options", (gpointer) chooser->options);
}

static void
response_cb (GtkFileChooser *dialog, int response, gpointer owner)
{
  g_autoptr (GObject) hold = g_object_steal_data (owner, "ur-chooser");
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (dialog);
  UrChosenFunc chosen = g_object_get_data (G_OBJECT (dialog), "chosen");
  g_autoptr (GObject) owner_ref = g_object_ref (owner);

  for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      chosen (owner, file,
              g_object_get_data (G_OBJECT (dialog), "options") != NULL
                  ? gtk_file_chooser_get_choice (dialog, OPTION_ID)
                  : NULL);
    }
}

/* GTK would offer whichever folder the app happened to be started in. */
static void
start_in_documents (GtkFileChooser *dialog)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autoptr (GFile) folder = g_file_new_for_path (
      documents != NULL && g_file_test (documents, G_FILE_TEST_IS_DIR) ? documents : g_get_home_dir ());

  gtk_file_chooser_set_current_folder (dialog, folder, NULL);
}

/* @owner is a widget. If it goes away first, so does the chooser. */
void
ur_dialog_choose (gpointer owner, const UrChooser *chooser, UrChosenFunc chosen)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (chooser->title, get_window (owner),
                                   chooser->filter == UR_FILTER_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                   : chooser->save_as != NULL          ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                                       : GTK_FILE_CHOOSER_ACTION_OPEN,
                                   NULL, NULL);
  g_autoptr (GtkFileFilter) filter = create_filter (chooser->filter);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);

  if (chooser->save_as != NULL || chooser->filter == UR_FILTER_FOLDER)
    start_in_documents (GTK_FILE_CHOOSER (dialog));

  if (chooser->save_as != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), chooser->save_as);
  else
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), chooser->several);

  if (chooser->option_label != NULL)
    add_options (GTK_FILE_CHOOSER (dialog), chooser);

  g_object_set_data (G_OBJECT (dialog), "chosen", chosen);
  g_object_set_data_full (owner, "ur-chooser", dialog, g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), owner, 0);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

/* Both texts are plain. */
void
ur_dialog_tell (gpointer owner, const char *heading, const char *body)
{
  ur_dialog_ask (owner, heading, body, NULL, NULL, NULL);
}

/* Offers "cancel" and then @responses, of which the last is the default and "discard" is in red. @extra and
 * @answered may be NULL, and with no @responses it only closes. Returns the dialog, without a reference, for
 * the caller to attach its data to. */
GObject *
ur_dialog_ask (gpointer owner,
               const char *heading,
               const char *body,
               GtkWidget *extra,
               const UrChoice *responses,
               UrAnsweredFunc answered)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (owner), heading, body));
  const char *last = "cancel";

  adw_message_dialog_add_response (dialog, "cancel", responses != NULL ? _("_Cancel") : _("_Close"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_extra_child (dialog, extra);

  for (; responses != NULL && responses->id != NULL; responses++)
    {
      last = responses->id;
      adw_message_dialog_add_response (dialog, last, _(responses->label));
      adw_message_dialog_set_response_appearance (dialog, last,
                                                  responses[1].id == NULL         ? ADW_RESPONSE_SUGGESTED
                                                  : g_str_equal (last, "discard") ? ADW_RESPONSE_DESTRUCTIVE
                                                                                  : ADW_RESPONSE_DEFAULT);
    }

  adw_message_dialog_set_default_response (dialog, last);
  if (answered != NULL)
    g_signal_connect_object (dialog, "response", G_CALLBACK (answered), owner, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return G_OBJECT (dialog);
}

/* In place of the last response, which keeps its place. */
void
ur_dialog_suggest (GObject *dialog, const char *response)
{
  AdwMessageDialog *message = ADW_MESSAGE_DIALOG (dialog);

  adw_message_dialog_set_response_appearance (message, adw_message_dialog_get_default_response (message),
                                              ADW_RESPONSE_DEFAULT);
  adw_message_dialog_set_response_appearance (message, response, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (message, response);
}

/* Returns a new window of @type over @parent, which may be NULL. It opens no wider than that. */
gpointer
ur_dialog_new (GType type, gpointer parent)
{
  GtkWindow *window = g_object_new (type, "transient-for", parent, NULL);
  int room = parent != NULL ? gtk_widget_get_width (parent) : 0;
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  if (room > 0 && room < width)
    gtk_window_set_default_size (window, room, height);

  return window;
}

/* A scrolled window would take the height of lines that have not wrapped. Call this when they change. */
void
ur_dialog_fit_list (GtkWidget *scrolled_window)
{
  GtkWidget *child = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scrolled_window));
  int least;
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (least, LIST_WIDTH), NULL, &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (scrolled_window),
                                              MIN (height, MAX_LIST_HEIGHT));
}
