/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-views.h"

#include "ur-disk.h"
#include "ur-portrait.h"

#define MAX_FAULTS 8

struct _UrPlanTab
{
  UrView parent_instance;

  GPtrArray *faults; /* of the files that came together */
  guint teller;
};

G_DEFINE_FINAL_TYPE (UrPlanTab, ur_plan_tab, UR_TYPE_VIEW)

static gboolean
add_handout (UrPlanTab *self, const char *name, const char *text, GBytes *picture, GError **error)
{
  g_auto (UrRequest) request = { 0 };

  ur_request_init (&request, &ur_action_add_handout, NULL);
  ur_record_set_text (request.arguments, "name", name);
  ur_record_set_bytes (request.arguments, "picture", picture);
  if (ur_request_set (&request, "text", text, error)
      && ur_board_perform (ur_board_for (ur_view_get_record (self)), &request, error))
    return TRUE;

  if (*name != '\0')
    g_prefix_error (error, "%s: ", name);

  return FALSE;
}

/* Without its ending. */
static char *
name_after (GFile *file)
{
  char *name = ur_disk_get_display_name (file);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';

  return name;
}

static gboolean
is_text (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *type = info != NULL ? g_file_info_get_content_type (info) : NULL;

  return type != NULL && g_str_has_prefix (type, "text/");
}

static gboolean
add_text_file (UrPlanTab *self, GFile *file, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = ur_disk_read (file, UR_MAX_TEXT, error);
  g_autofree char *text = NULL;

  if (bytes == NULL)
    return FALSE;
  if (!g_utf8_validate_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL))
    return ur_disk_set_error (error, file, G_IO_ERROR_INVALID_DATA,
                              _("this text is not in UTF-8; copy it, and paste it here instead"));

  text = g_strndup (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                    g_bytes_get_size (bytes));
  return add_handout (self, name, g_str_has_prefix (text, "\ufeff") ? g_utf8_next_char (text) : text, NULL,
                      error);
}

static void
tell_faults_cb (gpointer user_data)
{
  UrPlanTab *self = user_data;
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = self->faults->len;

  for (guint i = 0; i < MIN (count, MAX_FAULTS); i++)
    ur_text_join (text, "\n", self->faults->pdata[i]);
  if (count > MAX_FAULTS)
    g_string_append_printf (g_string_append_c (text, '\n'), _("Others that were left out: %u"),
                            count - MAX_FAULTS);

  self->teller = 0;
  g_ptr_array_set_size (self->faults, 0);
  ur_dialog_tell (self, count > 1 ? _("Cannot Add These Handouts") : _("Cannot Add This Handout"),
                  text->str);
}

/* Files that are chosen or dropped together share one dialog. */
static void
note_fault (UrPlanTab *self, const GError *error)
{
  g_ptr_array_add (self->faults, g_strdup (error->message));
  if (self->teller == 0)
    self->teller = g_idle_add_once (tell_faults_cb, self);
}

static gboolean
take (gpointer self, const GValue *value)
{
  GFile *file = G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL;
  g_autofree char *name = file != NULL ? name_after (file) : g_strdup ("");
  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GError) error = NULL;

  if (G_VALUE_HOLDS_STRING (value))
    add_handout (self, name, g_value_get_string (value), NULL, &error);
  else if (file != NULL && is_text (file))
    add_text_file (self, file, name, &error);
  else if ((picture = ur_picture_from_value (value, UR_HANDOUT_SIZE, &error)) != NULL)
    add_handout (self, name, "", picture, &error);

  if (error != NULL)
    note_fault (self, error);

  return TRUE;
}

static void
chosen_cb (gpointer self, GFile *file, const char *option)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  take (self, &value);
}

static gboolean
drop_cb (UrPlanTab *self, const GValue *value)
{
  if (!G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    return take (self, value);

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    chosen_cb (self, link->data, NULL);

  return TRUE;
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_dialog_choose (
      widget, &(UrChooser){ .title = _("Choose Handouts"), .filter = UR_FILTER_HANDOUT, .several = TRUE },
      chosen_cb);
}

static void
paste_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_widget_paste (widget, TRUE, take);
}

static void
ur_plan_tab_dispose (GObject *object)
{
  g_clear_handle_id (&UR_PLAN_TAB (object)->teller, g_source_remove);
  g_clear_pointer (&UR_PLAN_TAB (object)->faults, g_ptr_array_unref);

  G_OBJECT_CLASS (ur_plan_tab_parent_class)->dispose (object);
}

static void
ur_plan_tab_class_init (UrPlanTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_plan_tab_dispose;

  gtk_widget_class_install_action (widget_class, "plan.choose", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "plan.paste", NULL, paste_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "plan.paste", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-plan-tab"));
}

static void
ur_plan_tab_init (UrPlanTab *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_TEXTURE, GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  self->faults = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
