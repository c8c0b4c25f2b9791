/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-views.h"

/* A section lists its last so many items, and more on request. */
#define FIRST_ROWS 20
#define MORE_ROWS 100

struct _UrBinder
{
  UrView parent_instance;

  GtkEditable *search;
  GtkBox *sections;
  GtkStack *stack;
  AdwStatusPage *empty;
  GtkWidget *page;
  UrPanelView *actions;
  AdwBin *holder;

  char *lists;
  guint limit;
  gboolean shown;
  gboolean unseen; /* the row of @item has yet to be brought into sight, since the tab may not have been */
  UrRecord *item;  /* whose form is open, or NULL */
};

UR_DEFINE_TEMPLATE (UrBinder, ur_binder, UR_TYPE_VIEW)

enum
{
  PROP_LISTS = 1,
  PROP_HINT,
};

static const char *
get_list (GtkWidget *section)
{
  return g_object_get_data (G_OBJECT (section), "list");
}

static const char *
get_state (UrRecord *item)
{
  if (ur_is_prepared (item))
    return item == ur_prepared_in_hand (ur_record_get_parent (item)) ? _("in play")
           : ur_record_get_int (item, "played")                      ? _("played")
                                                                     : "";
  if (ur_is_in (item, "former"))
    return ur_is_dead (item) ? C_("former character", "dead") : C_("former character", "retired");
  if (UR_IS_THREAD (item) && ur_record_get_int (item, "closed"))
    return _("closed");

  return ur_record_find_field (item, "shared") != NULL && ur_record_get_int (item, "shared") ? _("known")
                                                                                             : "";
}

static void
show_row (UrBinder *self, GtkListBox *rows, int index, UrRecord *item)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (rows, index));
  g_autofree char *name = ur_world_make_title (item);
  g_autofree char *title = ur_loot_word (name, UR_IS_LOOT (item) ? ur_record_get_int (item, "count") : 1);

  if (row == NULL)
    gtk_list_box_append (rows, row = ur_form_load (UR_SHELL_RESOURCE ("ur-binder-row"), NULL));

  g_object_set_data_full (G_OBJECT (row), "item", g_object_ref (item), g_object_unref);
  gtk_label_set_label (GTK_LABEL (ur_form_find (row, "title")), title);
  gtk_label_set_label (GTK_LABEL (ur_form_find (row, "state")), get_state (item));
  ur_widget_name (row, "%s", title);
  if (item == self->item)
    gtk_list_box_select_row (rows, GTK_LIST_BOX_ROW (row));
  else
    gtk_list_box_unselect_row (rows, GTK_LIST_BOX_ROW (row));

  if (item == self->item && self->unseen)
    ur_widget_scroll_to (row);
}

/* The open item stays listed, whatever is typed into it. */
static void
show_section (UrBinder *self, GtkWidget *section)
{
  const GPtrArray *items = ur_record_get_list (ur_view_get_record (self), get_list (section));
  const char *words = gtk_editable_get_text (self->search);
  GtkListBox *rows = GTK_LIST_BOX (ur_form_find (section, "rows"));
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  gboolean more = FALSE;
  GtkListBoxRow *spare;

  for (guint i = items->len; i-- > 0;)
    {
      gboolean room = shown->len < FIRST_ROWS + self->limit;
      g_autofree char *title = room && *words != '\0' ? ur_world_make_title (items->pdata[i]) : NULL;

      more |= !room;
      if (items->pdata[i] == self->item || (room && (title == NULL || ur_text_matches (title, words))))
        g_ptr_array_insert (shown, 0, items->pdata[i]);
    }

  for (guint i = 0; i < shown->len; i++)
    show_row (self, rows, (int) i, shown->pdata[i]);
  while ((spare = gtk_list_box_get_row_at_index (rows, (int) shown->len)) != NULL)
    gtk_list_box_remove (rows, GTK_WIDGET (spare));

  gtk_widget_set_visible (GTK_WIDGET (rows), shown->len > 0);
  gtk_widget_set_visible (ur_form_find (section, "more"), more);
  gtk_widget_set_visible (section, items->len > 0 || gtk_widget_get_visible (ur_form_find (section, "add")));
}

/* A form is named after its record's element. A thread's is a place's. */
static GtkWidget *
create_form (UrRecord *item)
{
  const char *fallout = ur_game_for_record (ur_record_get_parent (item))->fallout;
  g_autofree char *path = fallout != NULL && ur_is_in (item, fallout)
                              ? ur_form_locate (item, "fallout")
                              : g_strdup_printf (UR_SHELL_RESOURCE ("ur-%s-form"),
                                                 UR_IS_THREAD (item) ? "location"
                                                                     : UR_RECORD_GET_CLASS (item)->element);

  return ur_form_make_page (ur_form_load (path, item));
}

static void
set_item (UrBinder *self, UrRecord *item)
{
  if (g_set_object (&self->item, item))
    adw_bin_set_child (self->holder, item != NULL ? create_form (item) : NULL);
}

/* The first that is not a scene that has been played, or NULL. */
static UrRecord *
choose_item (UrBinder *self)
{
  UR_FOREACH_CHILD (section, self->sections)
    UR_FOREACH (UrRecord, item, ur_record_get_list (ur_view_get_record (self), get_list (section)))
      if (!ur_is_prepared (item) || !ur_record_get_int (item, "played"))
        return item;

  return NULL;
}

static void
ur_binder_update (UrView *view)
{
  UrBinder *self = UR_BINDER (view);
  GtkWidget *details;
  GtkWidget *picture;

  if (self->item != NULL && ur_record_get_document (self->item) == NULL)
    set_item (self, NULL);
  if (self->item == NULL && !self->shown)
    set_item (self, choose_item (self));

  self->shown = TRUE;
  UR_FOREACH_CHILD (section, self->sections)
    show_section (self, section);

  self->unseen = FALSE;
  gtk_stack_set_visible_child (self->stack, self->item != NULL ? self->page : GTK_WIDGET (self->empty));
  if (self->item == NULL)
    return;

  ur_panel_view_describe (self->actions, ur_describe_item_actions, self->item);
  if ((details = ur_form_find (GTK_WIDGET (self->holder), "details")) != NULL)
    ur_panel_view_describe (UR_PANEL_VIEW (details), ur_describe_item_details, self->item);
  if ((picture = ur_form_find (GTK_WIDGET (self->holder), "picture")) != NULL)
    ur_picture_show (GTK_PICTURE (picture), ur_record_get_bytes (self->item, "picture"));
}

static void
row_activated_cb (UrBinder *self, GObject *row)
{
  ur_binder_open (self, g_object_get_data (row, "item"));
}

/* Whatever has just been made is opened, with the cursor in its first field. */
static void
performed_cb (UrBinder *self, const UrRequest *request)
{
  UrRecord *made = ur_board_get_made (ur_board_for (ur_view_get_record (self)));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (made != NULL && ur_binder_open (self, made) && !ur_form_go_to (GTK_WIDGET (self->holder), "name"))
    ur_form_go_to (GTK_WIDGET (self->holder), "text");
  if (request->action == &ur_action_list_remove && self->item == NULL)
    ur_widget_offer_undo (self, _("Removed"));
  if (request->action == &ur_action_add_npcs)
    ur_widget_offer_undo (self, _("%s is at the table"), ur_game_get_title (made));
}

static void
add_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *list = g_variant_get_string (parameter, NULL);

  if (g_str_equal (list, "roster"))
    ur_widget_act (widget, ur_view_get_record (widget), &ur_action_add_person, NULL);
  else
    ur_widget_act (widget, ur_view_get_record (widget), &ur_action_list_add, "field", list, NULL);
}

static void
more_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UR_BINDER (widget)->limit += MORE_ROWS;
  ur_view_update (widget);
}

static void
open_sheet_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_widget_show_record (widget, UR_BINDER (widget)->item);
}

static void
add_section (UrBinder *self, const UrField *field)
{
  GtkWidget *section = ur_form_load (UR_SHELL_RESOURCE ("ur-binder-section"), NULL);
  GtkWidget *add = ur_form_find (section, "add");
  const char *heading = g_str_equal (field->name, "roster") ? _("People") : _(field->label);
  g_autofree char *tooltip = g_strdup_printf (_("Add to “%s”"), heading);

  g_object_set_data (G_OBJECT (section), "list", (gpointer) field->name);
  gtk_label_set_label (GTK_LABEL (ur_form_find (section, "heading")), heading);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (add), "s", field->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "binder.add");
  gtk_widget_set_visible (add, !g_str_equal (field->name, "former"));
  gtk_widget_set_tooltip_text (add, tooltip);
  ur_widget_name (add, "%s", tooltip);
  ur_widget_name (ur_form_find (section, "rows"), "%s", heading);
  g_signal_connect_swapped (ur_form_find (section, "rows"), "row-activated", G_CALLBACK (row_activated_cb),
                            self);
  gtk_box_append (self->sections, section);
}

/* Not every game has every list. */
static void
ur_binder_set_up (UrView *view)
{
  UR_FOREACH_WORD (list, UR_BINDER (view)->lists)
    if (ur_record_find_field (ur_view_get_record (view), list) != NULL)
      add_section (UR_BINDER (view), ur_record_find_field (ur_view_get_record (view), list));

  g_signal_connect_object (ur_board_for (ur_view_get_record (view)), "performed", G_CALLBACK (performed_cb),
                           view, G_CONNECT_SWAPPED);
}

static void
ur_binder_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_LISTS)
    UR_BINDER (object)->lists = g_value_dup_string (value);
  else
    adw_status_page_set_description (UR_BINDER (object)->empty, g_value_get_string (value));
}

static void
ur_binder_finalize (GObject *object)
{
  g_free (UR_BINDER (object)->lists);
  g_clear_object (&UR_BINDER (object)->item);

  G_OBJECT_CLASS (ur_binder_parent_class)->finalize (object);
}

static void
ur_binder_class_init (UrBinderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ur_binder_set_property;
  object_class->finalize = ur_binder_finalize;
  UR_VIEW_CLASS (klass)->set_up = ur_binder_set_up;
  UR_VIEW_CLASS (klass)->update = ur_binder_update;
  UR_VIEW_CLASS (klass)->lazy = TRUE;

  g_object_class_install_property (object_class, PROP_LISTS,
                                   g_param_spec_string ("lists", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (object_class, PROP_HINT,
                                   g_param_spec_string ("description", NULL, NULL, NULL, G_PARAM_WRITABLE));

  gtk_widget_class_install_action (widget_class, "binder.add", "s", add_action);
  gtk_widget_class_install_action (widget_class, "binder.more", NULL, more_action);
  gtk_widget_class_install_action (widget_class, "binder.open-sheet", NULL, open_sheet_action);

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-binder"));
  gtk_widget_class_bind_template_child (widget_class, UrBinder, search);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, sections);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, stack);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, empty);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, page);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, actions);
  gtk_widget_class_bind_template_child (widget_class, UrBinder, holder);
  gtk_widget_class_bind_template_callback (widget_class, ur_view_update);
}

/* Returns FALSE if @item is in none of its lists. */
gboolean
ur_binder_open (UrBinder *self, UrRecord *item)
{
  UR_FOREACH_CHILD (section, self->sections)
    if (ur_is_in (item, get_list (section)))
      {
        set_item (self, item);
        self->unseen = TRUE;
        ur_view_update (self);
        return TRUE;
      }

  return FALSE;
}
