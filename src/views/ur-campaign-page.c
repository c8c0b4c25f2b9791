/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's tabs, and the seating of its characters. */

#include "ur-views.h"

struct _UrCampaignPage
{
  UrView parent_instance;

  GtkStack *stack;
  AdwViewStack *tabs;
  GtkWidget *table;
  GtkWidget *name_entry;
  GtkWidget *seat_button;

  GtkWindow *display;
};

UR_DEFINE_TEMPLATE (UrCampaignPage, ur_campaign_page, UR_TYPE_VIEW)

static guint display_signal;

static GType
get_character_type (gpointer self)
{
  return ur_game_for_record (ur_view_get_record (self))->character_type ();
}

static gboolean
is_empty (UrCampaignPage *self)
{
  return ur_record_get_list (ur_view_get_record (self), "characters")->len == 0;
}

static void
import_chosen_cb (gpointer self, GFile *file, const char *option)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UrRecord) incoming = ur_character_read_file (get_character_type (self), file, &error);

  if (incoming != NULL)
    ur_import_ask (self, incoming);
  else
    ur_dialog_tell (self, _("Cannot Read This Character"), error->message);
}

static void
import_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_dialog_choose (
      widget, &(UrChooser){ .title = _("Import Players’ Files"), .filter = UR_FILTER_XML, .several = TRUE },
      import_chosen_cb);
}

static void
seat_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UrPicker *picker = ur_picker_new (widget, ur_page_find_library (widget), get_character_type (widget),
                                    ur_record_get_list (ur_view_get_record (widget), "characters"));

  g_signal_connect_object (picker, "picked", G_CALLBACK (ur_import_ask), widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (picker));
}

static void
build_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (ur_widget_act (widget, ur_view_get_record (widget), &ur_action_build, NULL))
    ur_widget_show_record (widget, ur_board_get_made (ur_board_for (ur_view_get_record (widget))));
}

static void
display_shown_cb (UrCampaignPage *self)
{
  g_signal_emit (self, display_signal, 0, gtk_widget_get_visible (GTK_WIDGET (self->display)));
}

static void
display_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UrCampaignPage *self = UR_CAMPAIGN_PAGE (widget);

  if (self->display == NULL)
    {
      self->display = ur_display_new (ur_view_get_record (self));
      g_signal_connect_swapped (self->display, "notify::visible", G_CALLBACK (display_shown_cb), self);
    }

  gtk_window_present (self->display);
  if (g_str_equal (action, "campaign.next-monitor"))
    ur_display_go_to_next_monitor (UR_DISPLAY (self->display));
}

static void
evening_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UrRecord *campaign = ur_view_get_record (widget);

  ur_widget_act (widget, campaign,
                 ur_record_get_int (campaign, "under-way") ? &ur_action_end_evening
                                                           : &ur_action_start_evening,
                 NULL);
}

static void
folder_chosen_cb (gpointer self, GFile *parent, const char *option)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder = ur_export_party (ur_view_get_record (self), parent, &error);

  if (folder != NULL && gtk_widget_activate_action (self, "win.keep-ids", NULL))
    ur_widget_offer_export (self, folder);
  else if (folder == NULL)
    ur_dialog_tell (self, _("Cannot Export"), error->message);
}

static void
export_all_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_dialog_choose (widget,
                    &(UrChooser){ .title = _("Export All Players’ Files"), .filter = UR_FILTER_FOLDER },
                    folder_chosen_cb);
}

static void
story_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  adw_view_stack_set_visible_child_name (UR_CAMPAIGN_PAGE (widget)->tabs, "table");
  if (!is_empty (UR_CAMPAIGN_PAGE (widget)))
    ur_table_view_reveal (UR_TABLE_VIEW (UR_CAMPAIGN_PAGE (widget)->table),
                          g_str_equal (action, "campaign.note") ? "F2" : "ctrl+l");
}

static void
look_in_journal (UrCampaignPage *self, int evening, const char *words)
{
  adw_view_stack_set_visible_child_name (self->tabs, "journal");
  ur_journal_tab_look_for (UR_JOURNAL_TAB (adw_view_stack_get_visible_child (self->tabs)), evening, words);
}

static gboolean
open_in_binder (UrCampaignPage *self, const char *tab, UrRecord *record)
{
  if (!ur_binder_open (
          UR_BINDER (ur_form_find (adw_view_stack_get_child_by_name (self->tabs, tab), "binder")), record))
    return FALSE;

  adw_view_stack_set_visible_child_name (self->tabs, tab);
  return TRUE;
}

/* @words are what a note is looked for by. */
static void
go_to (UrCampaignPage *self, gsize key, const char *words)
{
  UrRecord *record = ur_record_find_by_key (ur_view_get_record (self), key);

  if (record == NULL || open_in_binder (self, "plan", record) || open_in_binder (self, "world", record))
    return;

  if (UR_IS_NOTE (record))
    look_in_journal (self, UR_ALL_EVENINGS, words);
  else if (ur_is_character (record))
    ur_widget_show_record (self, record);
  else
    adw_view_stack_set_visible_child_name (self->tabs, "settings");
}

static void
go_to_action (GtkWidget *widget, const char *action, GVariant *key)
{
  go_to (UR_CAMPAIGN_PAGE (widget), g_variant_get_uint64 (key), "");
}

static void
found_cb (UrCampaignPage *self, const UrFound *found, const char *words)
{
  if (found->key != 0)
    go_to (self, found->key, words);
  else
    look_in_journal (self, found->evening, words);
}

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *window = ur_search_window_new (UR_VIEW (widget));

  g_signal_connect_object (window, "chosen", G_CALLBACK (found_cb), widget, G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
recap_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_present (
      ur_recap_window_new (UR_VIEW (widget), ur_record_get_int (ur_view_get_record (widget), "number")));
}

/* Ending an evening leads to downtime, and starting an evening or a scene back to the table. */
static void
performed_cb (UrCampaignPage *self, const UrRequest *request)
{
  const char *tab = request->action == &ur_action_end_evening ? "downtime"
                    : request->action == &ur_action_start_evening || request->action == &ur_action_start_scene
                        ? "table"
                        : NULL;

  if (tab != NULL && adw_view_stack_get_child_by_name (self->tabs, tab) != NULL)
    {
      adw_view_stack_set_visible_child_name (self->tabs, tab);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }

  if (request->action == &ur_action_end_evening)
    ur_widget_offer (self, _("The evening is over"), _("Show the Recap"), "win.recap");
}

static void
ur_campaign_page_set_up (UrView *view)
{
  UrCampaignPage *self = UR_CAMPAIGN_PAGE (view);
  UrRecord *campaign = ur_view_get_record (self);

  g_signal_connect_object (ur_board_for (campaign), "performed", G_CALLBACK (performed_cb), self,
                           G_CONNECT_SWAPPED);

  for (const UrTab *tab = ur_views_for (campaign)->tabs; tab->name != NULL; tab++)
    adw_view_stack_add_titled_with_icon (self->tabs, ur_form_load (tab->resource, campaign), tab->name,
                                         _(tab->title), tab->icon);
}

static void
ur_campaign_page_update (UrView *view)
{
  UrCampaignPage *self = UR_CAMPAIGN_PAGE (view);

  gboolean emptied = is_empty (self) && gtk_widget_get_mapped (self->table);

  gtk_stack_set_visible_child_name (self->stack, is_empty (self) ? "empty" : "table");

  /* Left to the stack, the next key for the table would go into the campaign's name. */
  if (emptied)
    gtk_widget_grab_focus (self->seat_button);
}

static gboolean
ur_campaign_page_grab_focus (GtkWidget *widget)
{
  UrCampaignPage *self = UR_CAMPAIGN_PAGE (widget);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->stack)))
    return FALSE;
  if (!is_empty (self))
    return gtk_widget_grab_focus (self->table);

  return gtk_widget_grab_focus (
      *ur_record_get_text (ur_view_get_record (self), "name") == '\0' ? self->name_entry : self->seat_button);
}

static void
ur_campaign_page_dispose (GObject *object)
{
  UrCampaignPage *self = UR_CAMPAIGN_PAGE (object);

  if (self->display != NULL)
    g_signal_handlers_disconnect_by_data (self->display, self);
  g_clear_pointer (&self->display, gtk_window_destroy);

  G_OBJECT_CLASS (ur_campaign_page_parent_class)->dispose (object);
}

static void
ur_campaign_page_class_init (UrCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_campaign_page_dispose;

  widget_class->grab_focus = ur_campaign_page_grab_focus;
  UR_VIEW_CLASS (klass)->set_up = ur_campaign_page_set_up;
  UR_VIEW_CLASS (klass)->update = ur_campaign_page_update;

  /* Whether the Guide has opened the display, or closed it. */
  display_signal = g_signal_new ("display-shown", ur_campaign_page_get_type (), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (ur_binder_get_type ());
  g_type_ensure (ur_journal_tab_get_type ());
  g_type_ensure (ur_plan_tab_get_type ());
  g_type_ensure (ur_table_view_get_type ());

  gtk_widget_class_install_action (widget_class, "campaign.seat", NULL, seat_action);
  gtk_widget_class_install_action (widget_class, "campaign.build", NULL, build_action);
  gtk_widget_class_install_action (widget_class, "campaign.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "campaign.export-all", NULL, export_all_action);
  gtk_widget_class_install_action (widget_class, "campaign.note", NULL, story_action);
  gtk_widget_class_install_action (widget_class, "campaign.give", NULL, story_action);
  gtk_widget_class_install_action (widget_class, "campaign.search", NULL, search_action);
  gtk_widget_class_install_action (widget_class, "campaign.recap", NULL, recap_action);
  gtk_widget_class_install_action (widget_class, "campaign.go-to", "t", go_to_action);
  gtk_widget_class_install_action (widget_class, "campaign.evening", NULL, evening_action);
  gtk_widget_class_install_action (widget_class, "campaign.display", NULL, display_action);
  gtk_widget_class_install_action (widget_class, "campaign.next-monitor", NULL, display_action);

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-campaign-page"));
  gtk_widget_class_bind_template_child (widget_class, UrCampaignPage, stack);
  gtk_widget_class_bind_template_child (widget_class, UrCampaignPage, table);
  gtk_widget_class_bind_template_child (widget_class, UrCampaignPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, UrCampaignPage, seat_button);
  gtk_widget_class_bind_template_child (widget_class, UrCampaignPage, tabs);
}
