/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a window does about its file when it is asked to save it or to let go of it, and when that goes
 * wrong. */

#include "ur-app-private.h"

#include "ur-disk.h"
#include "ur-xml.h"

static void
finish_leaving (UrWindow *self)
{
  if (self->leaving == UR_LEAVING_WINDOW)
    {
      self->leaving = UR_LEAVING_DONE;
      gtk_window_close (GTK_WINDOW (self));
    }
  else
    {
      self->leaving = UR_LEAVING_NOT;
      ur_window_forget_file (self);
    }
}

static void
answered_cb (gpointer owner, const char *response, GObject *dialog)
{
  UrWindow *self = owner;

  if (self->file != NULL && g_str_equal (response, "discard"))
    {
      finish_leaving (self);
      return;
    }

  self->leaving = UR_LEAVING_NOT;
  if (self->file != NULL && g_str_equal (response, "elsewhere"))
    g_action_group_activate_action (owner, "save-elsewhere", NULL);
}

static void
saved_to_leave_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  static const UrChoice responses[] = { { "discard", N_("_Discard Changes") },
                                        { "elsewhere", N_("Save _Elsewhere…") },
                                        { NULL } };
  g_autoptr (UrWindow) self = user_data;
  g_autoptr (GError) error = NULL;

  if (self->file != UR_FILE (file))
    return;

  if (!ur_file_save_finish (self->file, result, &error))
    {
      ur_dialog_ask (self, _("Changes Are Not Saved"), error->message, NULL, responses, answered_cb);
    }
  else if (ur_file_has_changes (self->file))
    {
      ur_file_save_async (self->file, UR_SAVE_CHANGES, saved_to_leave_cb, g_object_ref (self));
    }
  else if (!self->had_rival && ur_file_get_rival (self->file, NULL) != NULL)
    {
      /* This very save met a change from outside, and the banner has not been seen yet. */
      self->leaving = UR_LEAVING_NOT;
    }
  else
    {
      ur_library_follow_name (self->library, self->file, self->first_name);
      finish_leaving (self);
    }
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (UrWindow) self = user_data;

  /* A failure shows in the banner. */
  if (self->file != NULL && ur_file_save_finish (UR_FILE (file), result, NULL))
    ur_widget_toast (self, _("Saved. Every change saves itself."));
}

static void
saved_elsewhere_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (UrWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = ur_disk_describe (ur_file_get_location (UR_FILE (file)));

  if (self->file == NULL)
    return;

  if (ur_file_save_finish (UR_FILE (file), result, &error))
    ur_widget_toast (self, _("Saving to %s from now on"), name);
  else
    ur_dialog_tell (self, _("Cannot Save There"), error->message);
}

static void
elsewhere_chosen_cb (gpointer owner, GFile *location, const char *option)
{
  UrWindow *self = owner;
  g_autoptr (GError) error = NULL;

  if (self->file == NULL)
    return;

  if (g_file_equal (location, ur_file_get_location (self->file))
      || ur_output_check_replace (self->application, location,
                                  G_OBJECT_TYPE (ur_document_get_root (ur_file_get_document (self->file))),
                                  &error))
    ur_file_save_as_async (self->file, location, saved_elsewhere_cb, g_object_ref (self));
  else
    ur_dialog_tell (self, _("Cannot Save There"), error->message);
}

static void
reloaded_cb (UrWindow *self)
{
  ur_widget_offer_undo (self, _("Loaded a change from another program"));
}

static void
large_cb (UrWindow *self)
{
  g_autofree char *limit = g_format_size_full (UR_MAX_FILE_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *body = g_strdup_printf (
      _("It takes over three quarters of the %s that a file can hold. Removing handouts that you no longer need makes the most room."),
      limit);

  ur_dialog_tell (self, _("This File Is Getting Full"), body);
}

/* A rival has the banner. */
static void
set_aside_cb (UrWindow *self, GFile *copy, gboolean is_rival)
{
  g_autofree char *name = ur_disk_describe (copy);
  g_autofree char *body = g_strdup_printf (
      _("Another program left something in this file that Echoes cannot read. That is kept as %s."), name);

  if (!is_rival)
    ur_dialog_tell (self, _("A Damaged File Was Set Aside"), body);
}

static void
settled_cb (gpointer owner, const char *response, GObject *dialog)
{
  static const UrChoice keeps[] = {
    [UR_KEEP_OURS] = { "ours" }, [UR_KEEP_THEIRS] = { "theirs" }, [UR_KEEP_BOTH] = { "both" }, { NULL }
  };
  UrWindow *self = owner;
  int keep = ur_choices_find (keeps, response);

  if (self->file != NULL && keep != UR_NO_CHOICE)
    ur_file_settle (self->file, keep);
}

/* A banner shows for as long as the file cannot be saved, or has two versions to choose between. */
void
ur_window_update_banners (UrWindow *self)
{
  const GError *failure = self->file != NULL ? ur_file_get_failure (self->file) : NULL;

  if (failure != NULL && ur_file_has_changes (self->file))
    ur_label_printf (self->failure, _("Changes are not being saved. %s"), failure->message);
  else if (failure != NULL)
    ur_label_printf (self->failure, _("The file no longer holds what you see here. %s"), failure->message);

  gtk_revealer_set_reveal_child (self->failure_revealer, failure != NULL);
  gtk_revealer_set_reveal_child (self->conflict_revealer,
                                 self->file != NULL && ur_file_get_rival (self->file, NULL) != NULL);
}

void
ur_window_watch_file (UrWindow *self)
{
  g_signal_connect_swapped (self->file, "status-changed", G_CALLBACK (ur_window_update_banners), self);
  g_signal_connect_swapped (self->file, "reloaded", G_CALLBACK (reloaded_cb), self);
  g_signal_connect_swapped (self->file, "large", G_CALLBACK (large_cb), self);
  g_signal_connect_swapped (self->file, "set-aside", G_CALLBACK (set_aside_cb), self);
  ur_window_update_banners (self);
}

void
ur_window_settle_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  static const UrChoice responses[] = {
    { "theirs", N_("Take the _Other") },
    { "ours", N_("Keep _Mine") },
    { "both", N_("Keep _Both") },
    { NULL },
  };
  UrWindow *self = user_data;
  GFile *copy = NULL;
  UrRecord *rival = ur_file_get_rival (self->file, &copy);
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;
  g_autofree char *differences = NULL;

  if (rival == NULL)
    return;

  name = ur_disk_describe (copy);
  differences = ur_describe_differences (ur_document_get_root (ur_file_get_document (self->file)), rival,
                                         UR_FEW_DIFFERENCES);
  body = g_strdup_printf (
      _("Yours is in this window, and the other is in %s. Taking the other would change this:"), name);
  ur_dialog_ask (self, _("Which Version Do You Want?"), body,
                 g_object_new (GTK_TYPE_LABEL, "label", differences, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "max-width-chars", 50, NULL),
                 responses, settled_cb);
}

/* Saves, and then shows the library or closes. If saving fails, it asks what to do. */
void
ur_window_leave_file (UrWindow *self, UrLeaving leaving)
{
  gboolean under_way = self->leaving != UR_LEAVING_NOT;

  /* No player's move may come after the last save. */
  ur_window_stop_serving (self);
  ur_window_update_serving (self);

  self->leaving = leaving;
  if (under_way)
    return;

  /* A number that is half typed counts once its field loses the focus. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  self->had_rival = ur_file_get_rival (self->file, NULL) != NULL;
  ur_file_save_async (self->file, UR_SAVE_CHANGES, saved_to_leave_cb, g_object_ref (self));
}

/* Never needed, but it is Retry, and Ctrl+S is a habit. */
void
ur_window_save_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ur_file_save_async (UR_WINDOW (self)->file, UR_SAVE_INSIST, saved_cb, g_object_ref (self));
}

void
ur_window_save_elsewhere_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = ur_disk_get_display_name (ur_file_get_location (UR_WINDOW (self)->file));

  ur_dialog_choose (self,
                    &(UrChooser){ .title = _("Save Elsewhere"), .filter = UR_FILTER_XML, .save_as = name },
                    elsewhere_chosen_cb);
}

/* Saves at once, with nobody to ask. Returns FALSE if changes are left unsaved. */
gboolean
ur_window_save_and_wait (UrWindow *self, GError **error)
{
  g_autoptr (UrWindow) hold = g_object_ref (self);
  g_autoptr (UrFile) file = self->file != NULL ? g_object_ref (self->file) : NULL;

  if (file == NULL)
    return TRUE;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  return !ur_file_has_changes (file) || ur_file_save (file, error);
}

/* If the file's own place fails, the library gets a copy. */
void
ur_window_save_at_exit (UrWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) copy = NULL;
  gboolean saved = ur_window_save_and_wait (self, &error);

  if (self->file == NULL)
    return;

  if (saved)
    {
      ur_library_follow_name (self->library, self->file, self->first_name);
      return;
    }

  g_printerr ("%s\n", error->message);
  g_clear_error (&error);
  copy = ur_library_add (self->library, ur_document_get_root (ur_file_get_document (self->file)), &error);

  if (copy != NULL)
    g_printerr (_("The changes are kept in %s\n"), g_file_peek_path (copy));
  else
    g_printerr ("%s\n", error->message);
}
