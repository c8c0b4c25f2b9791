/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

struct _UrPicker
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkListBox *list;
  GtkWidget *seat_button;

  GType type;
  GPtrArray *ticked; /* snapshots, in the order that they will sit */
};

G_DEFINE_FINAL_TYPE (UrPicker, ur_picker, ADW_TYPE_WINDOW)

static guint picked_signal;

static void
toggled_cb (UrPicker *self, GtkCheckButton *check)
{
  UrRecord *character = g_object_get_data (G_OBJECT (check), "character");

  if (gtk_check_button_get_active (check))
    g_ptr_array_add (self->ticked, g_object_ref (character));
  else
    g_ptr_array_remove (self->ticked, character);

  gtk_widget_set_sensitive (self->seat_button, self->ticked->len > 0);
}

static GtkCheckButton *
add_row (UrPicker *self, UrRecord *character, int position)
{
  g_auto (UrSummary) summary = { 0 };
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row;

  ur_game_for_record (character)->summarize (character, &summary);
  row = ur_action_row_new (ur_game_get_title (character), summary.caption);
  g_object_set (row, "title-lines", 1, "subtitle-lines", 1, "activatable-widget", check, NULL);
  adw_action_row_add_prefix (row, check);

  ur_widget_name (check, "%s", ur_game_get_title (character));
  g_object_set_data_full (G_OBJECT (check), "character", g_object_ref (character), g_object_unref);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (toggled_cb), self);

  gtk_list_box_insert (self->list, GTK_WIDGET (row), position);
  return GTK_CHECK_BUTTON (check);
}

static gboolean
is_seated (UrRecord *character, const GPtrArray *seated)
{
  UR_FOREACH (UrRecord, other, seated)
    if (g_str_equal (ur_record_get_text (other, "id"), ur_record_get_text (character, "id"))
        && g_str_equal (ur_game_get_title (other), ur_game_get_title (character)))
      return TRUE;

  return FALSE;
}

static gboolean
filter_cb (GtkListBoxRow *row, gpointer self)
{
  return ur_text_matches (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                          gtk_editable_get_text (UR_PICKER (self)->search));
}

static void
search_changed_cb (UrPicker *self)
{
  gtk_list_box_invalidate_filter (self->list);
}

static void
chosen_cb (gpointer owner, GFile *file, const char *option)
{
  UrPicker *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (UrRecord) character = ur_character_read_file (self->type, file, &error);

  if (character != NULL)
    gtk_check_button_set_active (add_row (self, character, 0), TRUE);
  else
    ur_dialog_tell (self, _("Cannot Read This Character"), error->message);
}

static void
from_file_cb (UrPicker *self)
{
  ur_dialog_choose (
      self, &(UrChooser){ .title = _("Choose Characters"), .filter = UR_FILTER_XML, .several = TRUE },
      chosen_cb);
}

static void
seat_cb (UrPicker *self)
{
  UR_FOREACH (UrRecord, character, self->ticked)
    g_signal_emit (self, picked_signal, 0, character);

  gtk_window_close (GTK_WINDOW (self));
}

static void
ur_picker_finalize (GObject *object)
{
  g_ptr_array_unref (UR_PICKER (object)->ticked);

  G_OBJECT_CLASS (ur_picker_parent_class)->finalize (object);
}

static void
ur_picker_class_init (UrPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ur_picker_finalize;

  picked_signal = g_signal_new ("picked", UR_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, UR_TYPE_RECORD);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/widgets/ur-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, UrPicker, search);
  gtk_widget_class_bind_template_child (widget_class, UrPicker, list);
  gtk_widget_class_bind_template_child (widget_class, UrPicker, seat_button);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, from_file_cb);
  gtk_widget_class_bind_template_callback (widget_class, seat_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
ur_picker_init (UrPicker *self)
{
  self->ticked = g_ptr_array_new_with_free_func (g_object_unref);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->list, filter_cb, self, NULL);
}

/* Offers the library's records of @type, but for those that are @seated already. */
UrPicker *
ur_picker_new (GtkWidget *parent, UrLibrary *library, GType type, const GPtrArray *seated)
{
  UrPicker *self = ur_dialog_new (UR_TYPE_PICKER, gtk_widget_get_root (parent));

  self->type = type;
  UR_FOREACH_OF (UrRecord, root, ur_library_find (library, type, ""))
    if (!is_seated (root, seated))
      add_row (self, root, -1);

  return self;
}
