/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-app-private.h"

#include "ur-versions.h"

/* A label lays out all of its text before it ellipsizes, so one absurd name would hold up the library. */
#define MAX_TITLE 200
#define MAX_TOOLTIP 600

#define MAX_COMPARED 5
#define AVATAR_SIZE 56

struct _UrLibraryCard
{
  GtkFlowBoxChild parent_instance;

  GtkBox *box;
  GtkLabel *title;
  GtkLabel *caption;
  UrDrawing *gauge;
  GtkWidget *menu_button;
  GtkWidget *twin_box; /* NULL unless another card has the same title */
  GtkWidget *check;    /* NULL until cards are selected */

  UrLibraryItem *item;
  gboolean painted;
  guint idle;
};

G_DEFINE_FINAL_TYPE (UrLibraryCard, ur_library_card, GTK_TYPE_FLOW_BOX_CHILD)

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static UrRecord *
get_record (GtkWidget *widget)
{
  return UR_LIBRARY_CARD (widget)->item->root;
}

static UrLibrary *
get_library (GtkWidget *widget)
{
  return ur_application_get_library (ur_application_for_widget (widget));
}

static gboolean
is_selecting (UrLibraryCard *self)
{
  return !gtk_widget_get_visible (self->menu_button);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) file = g_object_ref (UR_LIBRARY_CARD (widget)->item->file);

  ur_application_open (ur_application_for_widget (widget), file, get_window (widget));
}

static void
duplicate_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (UrLibraryItem) item = g_object_ref (UR_LIBRARY_CARD (widget)->item);

  ur_library_item_duplicate (item, widget);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_output_by_name (get_window (widget), get_record (widget), action + strlen ("card."));
}

static void
trash_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  g_ptr_array_add (items, UR_LIBRARY_CARD (widget)->item);
  if (is_selecting (UR_LIBRARY_CARD (widget)))
    gtk_widget_activate_action (widget, "home.trash", NULL);
  else
    ur_window_trash (UR_WINDOW (get_window (widget)), items);
}

static void
select_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ur_home_select (UR_HOME (gtk_widget_get_ancestor (widget, UR_TYPE_HOME)), UR_LIBRARY_CARD (widget)->item,
                  TRUE);
}

static void
menu_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!is_selecting (UR_LIBRARY_CARD (widget)))
    gtk_menu_button_popup (GTK_MENU_BUTTON (UR_LIBRARY_CARD (widget)->menu_button));
}

static void
menu_closed_cb (GtkPopover *popover)
{
  gtk_popover_set_pointing_to (popover, NULL);
}

/* A menu for each card from the start would cost more than the cards do. */
static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource ("/echoes/app/ur-library-card-menu.ui");
  ur_menu_button_set_menu (button, builder);
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (menu_closed_cb), NULL);
}

/* The card's own menu, at the pointer. */
static void
show_context_menu (UrLibraryCard *self, double x, double y)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (self->menu_button);
  graphene_point_t place;

  create_menu_cb (button, NULL);
  if (gtk_widget_compute_point (GTK_WIDGET (self), self->menu_button, &GRAPHENE_POINT_INIT (x, y), &place))
    gtk_popover_set_pointing_to (gtk_menu_button_get_popover (button),
                                 &(GdkRectangle){ (int) place.x, (int) place.y, 1, 1 });

  gtk_menu_button_popup (button);
}

static void
pressed_cb (UrLibraryCard *self, int count, double x, double y, GtkGesture *click)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));
  gboolean wants_menu = gdk_event_triggers_context_menu (event);

  if (is_selecting (self) || (!wants_menu && (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) == 0))
    {
      gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (wants_menu)
    show_context_menu (self, x, y);
  else
    select_action (GTK_WIDGET (self), NULL, NULL);
}

static GPtrArray *
list_twins (UrLibrary *library, UrLibraryItem *item)
{
  GPtrArray *twins = g_ptr_array_new_with_free_func (g_object_unref);

  UR_FOREACH_OF (UrLibraryItem, other, ur_shelves_list (library, &(UrShelfQuery){ 0 }))
    if (other != item
        && g_str_equal (ur_library_item_get_likeness (other), ur_library_item_get_likeness (item)))
      g_ptr_array_add (twins, g_object_ref (other));

  return twins;
}

static char *
describe_file (UrLibraryItem *item)
{
  g_autofree char *time = ur_version_describe_time (item->modified);

  return g_strdup_printf (_("%s · %s"), g_file_info_get_display_name (item->info), time);
}

static void
compare_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  UrLibraryItem *item = UR_LIBRARY_CARD (widget)->item;
  g_autoptr (GPtrArray) twins = list_twins (get_library (widget), item);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *own = describe_file (item);
  g_autofree char *body = g_strdup_printf (_("How the others differ from %s"), own);
  GtkWidget *details = ur_form_load ("/echoes/app/ur-comparison.ui", NULL);

  for (guint i = 0; i < MIN (twins->len, MAX_COMPARED); i++)
    {
      g_autofree char *file = describe_file (twins->pdata[i]);
      g_autofree char *differences =
          ur_describe_differences (item->root, UR_LIBRARY_ITEM (twins->pdata[i])->root, UR_FEW_DIFFERENCES);

      ur_text_join (text, "\n\n", file);
      ur_text_join (text, "\n", *differences != '\0' ? differences : _("No difference"));
    }

  gtk_label_set_label (GTK_LABEL (ur_form_find (details, "text")), text->str);
  ur_dialog_ask (widget, _("Files with the Same Title"), body, details, NULL, NULL);
}

static AdwAvatar *
add_avatar (UrLibraryCard *self)
{
  GtkWidget *avatar = adw_avatar_new (AVATAR_SIZE, NULL, FALSE);

  gtk_box_prepend (self->box, avatar);
  return ADW_AVATAR (avatar);
}

static void
show_record (UrLibraryCard *self, UrRecord *root)
{
  g_auto (UrSummary) summary = { 0 };

  ur_game_for_record (root)->summarize (root, &summary);
  gtk_label_set_label (self->caption, summary.caption);
  gtk_box_prepend (self->box, ur_face_new (gtk_label_get_label (self->title), summary.portrait, AVATAR_SIZE));

  gtk_widget_set_visible (GTK_WIDGET (self->gauge), summary.gauge.threshold > 0);
  if (summary.gauge.threshold > 0)
    ur_drawing_show_gauge (self->gauge, summary.gauge);
}

static const char *
word_error (const GError *error)
{
  switch (error->domain == UR_ERROR ? error->code : -1)
    {
    case UR_ERROR_TOO_NEW:
      return _("From a newer version of Echoes");
    case UR_ERROR_EMPTY:
      /* Translators: said of a file that has nothing in it */
      return _("Empty");
    case UR_ERROR_CUT_OFF:
      return _("Damaged: cut off before its end");
    case UR_ERROR_FOREIGN:
      return _("Not an Echoes file");
    case UR_ERROR_TOO_LARGE:
      return _("Too large");
    case UR_ERROR_DAMAGED:
      return _("Damaged. Open it to see why.");
    default:
      return _("Cannot be read. Open it to see why.");
    }
}

static void
show_error (UrLibraryCard *self, const GError *error)
{
  gtk_label_set_label (self->caption, word_error (error));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), error->message);
  adw_avatar_set_icon_name (add_avatar (self), "dialog-warning-symbolic");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.duplicate", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.export", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.export-pdf", FALSE);
}

static void
mark_errors (UrLibraryCard *self)
{
  g_autofree char *errors = ur_game_list_errors (self->item->root);
  g_autofree char *tooltip = ur_text_shorten (errors, MAX_TOOLTIP);
  GtkWidget *mark;

  if (*errors == '\0')
    return;

  mark = gtk_image_new_from_icon_name ("dialog-warning-symbolic");
  gtk_widget_add_css_class (mark, "warning");
  ur_widget_name (mark, _("%s breaks a rule"), gtk_label_get_label (self->title));
  ur_widget_describe (mark, tooltip);
  gtk_box_insert_child_after (self->box, mark, gtk_widget_get_parent (GTK_WIDGET (self->title)));
}

static void
catch_up_cb (gpointer user_data)
{
  UrLibraryCard *self = user_data;
  GtkGesture *click = gtk_gesture_click_new ();

  self->idle = 0;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  if (ur_library_item_get_shelf (self->item) == UR_SHELF_CHARACTERS)
    mark_errors (self);
}

/* Checking a character reads the catalogue, which the first frame must not wait for. */
static void
ur_library_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UrLibraryCard *self = UR_LIBRARY_CARD (widget);

  if (!self->painted)
    self->idle = g_idle_add_once (catch_up_cb, self);
  self->painted = TRUE;

  GTK_WIDGET_CLASS (ur_library_card_parent_class)->snapshot (widget, snapshot);
}

static void
ur_library_card_dispose (GObject *object)
{
  g_clear_handle_id (&UR_LIBRARY_CARD (object)->idle, g_source_remove);

  G_OBJECT_CLASS (ur_library_card_parent_class)->dispose (object);
}

static void
ur_library_card_finalize (GObject *object)
{
  g_clear_object (&UR_LIBRARY_CARD (object)->item);

  G_OBJECT_CLASS (ur_library_card_parent_class)->finalize (object);
}

static void
ur_library_card_class_init (UrLibraryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ur_library_card_dispose;
  G_OBJECT_CLASS (klass)->finalize = ur_library_card_finalize;
  widget_class->snapshot = ur_library_card_snapshot;

  gtk_widget_class_install_action (widget_class, "card.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "card.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "card.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "card.export-pdf", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "card.compare", NULL, compare_action);
  gtk_widget_class_install_action (widget_class, "card.trash", NULL, trash_action);
  gtk_widget_class_install_action (widget_class, "card.copy-text", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "card.select", NULL, select_action);
  gtk_widget_class_install_action (widget_class, "card.menu", NULL, menu_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "card.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "card.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_a, GDK_CONTROL_MASK, "home.select-all", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "card.trash", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/app/ur-library-card.ui");
  gtk_widget_class_bind_template_child (widget_class, UrLibraryCard, box);
  gtk_widget_class_bind_template_child (widget_class, UrLibraryCard, title);
  gtk_widget_class_bind_template_child (widget_class, UrLibraryCard, caption);
  gtk_widget_class_bind_template_child (widget_class, UrLibraryCard, gauge);
  gtk_widget_class_bind_template_child (widget_class, UrLibraryCard, menu_button);
}

static void
ur_library_card_init (UrLibraryCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->menu_button), create_menu_cb, NULL, NULL);
}

GtkWidget *
ur_library_card_new (UrLibraryItem *item)
{
  UrLibraryCard *self = g_object_new (UR_TYPE_LIBRARY_CARD, NULL);
  g_autofree char *title = ur_text_shorten (ur_library_item_get_title (item), MAX_TITLE);

  self->item = g_object_ref (item);
  gtk_label_set_label (self->title, title);
  ur_widget_name (self, "%s", title);
  ur_widget_name (self->menu_button, _("More for %s"), title);

  if (ur_library_item_get_shelf (item) != UR_SHELF_CHARACTERS)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.copy-text", FALSE);

  if (item->root != NULL)
    show_record (self, item->root);
  else
    show_error (self, item->error);

  return GTK_WIDGET (self);
}

UrLibraryItem *
ur_library_card_get_item (UrLibraryCard *self)
{
  return self->item;
}

/* A card that could be taken for another says which file it is, and offers to compare them. */
void
ur_library_card_show_twins (UrLibraryCard *self, gboolean has_twins)
{
  if (has_twins && self->twin_box == NULL)
    {
      g_autofree char *time = ur_version_describe_time (self->item->modified);
      const char *name = g_file_info_get_display_name (self->item->info);

      self->twin_box = ur_form_load ("/echoes/app/ur-library-card-twin.ui", NULL);
      gtk_label_set_label (GTK_LABEL (ur_form_find (self->twin_box, "file")), name);
      gtk_label_set_label (GTK_LABEL (ur_form_find (self->twin_box, "time")), time);
      ur_widget_name (ur_form_find (self->twin_box, "compare"), _("Compare %s"), name);
      ur_widget_describe (self, name);
      gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->box))), self->twin_box);
    }

  if (self->twin_box != NULL)
    gtk_widget_set_visible (self->twin_box, has_twins);
}

/* While cards are being selected, each has a check box in place of its menu. */
void
ur_library_card_show_selection (UrLibraryCard *self, gboolean selecting, gboolean selected)
{
  if (selecting && self->check == NULL)
    {
      /* It only shows the state: the whole card is what is clicked. */
      self->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "can-target", FALSE,
                                  "can-focus", FALSE, NULL);
      gtk_widget_add_css_class (self->check, "selection-mode");
      ur_widget_name (self->check, _("Select %s"), gtk_label_get_label (self->title));
      gtk_box_append (self->box, self->check);
    }

  if (self->check == NULL)
    return;

  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->check), selected);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
  gtk_widget_set_visible (self->check, selecting);
  gtk_widget_set_visible (self->menu_button, !selecting);
}

/* If it cannot, it says why over the window of @widget. */
gboolean
ur_library_item_duplicate (UrLibraryItem *self, gpointer widget)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) copy = ur_library_duplicate (get_library (widget), self->root, &error);

  if (copy == NULL)
    ur_dialog_tell (widget, _("Cannot Duplicate"), error->message);

  return copy != NULL;
}
