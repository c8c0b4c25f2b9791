/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

#include "ur-portrait.h"

#define SCROLL_MARGIN 12

/* By itself, a spin button takes an empty field for 0 and "3 guards" for 3, which would wipe out a level or
 * XP. */
static int
spin_input_cb (GtkSpinButton *spin, double *value)
{
  int number;

  *value = ur_text_read_number (gtk_editable_get_text (GTK_EDITABLE (spin)), G_MININT, G_MAXINT, &number)
               ? number
               : gtk_spin_button_get_value (spin);
  return TRUE;
}

static void
toast_dismissed_cb (GObject *window, AdwToast *toast)
{
  if (g_object_get_data (window, "ur-toast") == toast)
    g_object_set_data (window, "ur-toast", NULL);
}

/* For a widget that paints itself: it is painted again when dark mode or high contrast changes. */
void
ur_widget_follow_style (gpointer widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}

/* Returns a context that covers @widget, for the caller to destroy. */
cairo_t *
ur_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot, UrPalette *palette)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  for (GtkWidget *outer = widget; outer != NULL; outer = gtk_widget_get_parent (outer))
    dark |= gtk_widget_has_css_class (outer, "stage");

  *palette = ur_palette_for_screen (dark, adw_style_manager_get_high_contrast (style));
  return gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                   gtk_widget_get_height (widget)));
}

gboolean
ur_widget_is_rtl (gpointer widget)
{
  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
}

/* Returns the left edge of something of @width that is @offset from where reading starts in @widget. */
double
ur_widget_place_x (gpointer widget, double offset, double width)
{
  return ur_widget_is_rtl (widget) ? gtk_widget_get_width (widget) - offset - width : offset;
}

/* Flips all that is painted next, if @widget reads from the right. Not for anything with text in it. */
void
ur_widget_mirror_painting (gpointer widget, cairo_t *cr)
{
  if (ur_widget_is_rtl (widget))
    {
      cairo_translate (cr, gtk_widget_get_width (widget), 0);
      cairo_scale (cr, -1, 1);
    }
}

void
ur_widget_set_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* Its place among its siblings. */
int
ur_widget_get_index (GtkWidget *widget)
{
  int index = 0;

  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    index++;

  return index;
}

static void
laid_out_cb (GtkWidget *widget, GdkFrameClock *clock)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = viewport != NULL ? gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport))
                                               : NULL;
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, laid_out_cb, widget);
  if (viewport != NULL
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y,
                               bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
}

/* Brings @widget into sight after the next frame, since one that is new has no place until then. */
void
ur_widget_scroll_to (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (clock == NULL)
    return;

  g_signal_handlers_disconnect_by_func (clock, laid_out_cb, widget);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (laid_out_cb), widget, G_CONNECT_SWAPPED);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

/* For a box, a list box, or a widget that holds its children directly. */
void
ur_widget_remove_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    {
      if (GTK_IS_LIST_BOX (widget))
        gtk_list_box_remove (widget, child);
      else
        gtk_widget_unparent (child);
    }
}

/* Sets the accessible name. */
void
ur_widget_name (gpointer widget, const char *format, ...)
{
  g_autofree char *name = UR_FORMAT_ARGUMENTS (format);

  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* What takes the focus in these is the toggle inside them. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)
      || (ADW_IS_BIN (widget)
          && (GTK_IS_MENU_BUTTON (adw_bin_get_child (widget))
              || GTK_IS_DROP_DOWN (adw_bin_get_child (widget)))))
    ur_widget_name (gtk_widget_get_first_child (widget), "%s", name);
}

/* GTK asks the display where the pointer is each time, even if the text is the same. */
void
ur_widget_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text != NULL && *text != '\0' ? text : NULL) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

/* Says the same to a pointer and to a screen reader. */
void
ur_widget_describe (gpointer widget, const char *description)
{
  ur_widget_set_tooltip (widget, description);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* Has a screen reader say @text, if @widget is in sight in the window that has the keyboard. Before
 * GTK 4.14 there is no way to. */
void
ur_widget_announce (gpointer widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (gtk_widget_get_mapped (widget) && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))))
    gtk_accessible_announce (widget, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

void
ur_widget_toast (gpointer widget, const char *format, ...)
{
  g_autofree char *text = UR_FORMAT_ARGUMENTS (format);

  ur_widget_offer (widget, text, NULL, NULL);
}

/* Shows plain @text in a toast, with a @button for @action if that is given. It replaces the toast
 * before it, whose button would by then act on the wrong thing. Returns it, or NULL in a window that has no
 * toasts. */
AdwToast *
ur_widget_offer (gpointer widget, const char *text, const char *button, const char *action)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  g_autoptr (GtkWidget) overlay = NULL;
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast;

  if (ADW_IS_WINDOW (window) || ADW_IS_APPLICATION_WINDOW (window))
    g_object_get (window, "content", &overlay, NULL);
  if (!ADW_IS_TOAST_OVERLAY (overlay))
    return NULL;

  ur_widget_dismiss_toast (window);

  toast = adw_toast_new (markup);
  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_name (toast, action);
  g_object_set_data (G_OBJECT (window), "ur-toast", toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (toast_dismissed_cb), window, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  return toast;
}

/* Says what has just been done, with a button that takes it back. */
void
ur_widget_offer_undo (gpointer widget, const char *format, ...)
{
  g_autofree char *text = UR_FORMAT_ARGUMENTS (format);

  ur_widget_offer (widget, text, _("Undo"), "win.undo");
}

void
ur_widget_dismiss_toast (gpointer window)
{
  AdwToast *toast = g_object_steal_data (window, "ur-toast");

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

/* Opens the page of @record on top of the one that holds @widget. Does nothing for NULL. */
void
ur_widget_show_record (gpointer widget, UrRecord *record)
{
  if (record != NULL)
    gtk_widget_activate_action (widget, "win.show-record", "t", (guint64) ur_record_get_key (record));
}

static void
menu_opened_cb (GtkWidget *popover)
{
  gtk_widget_set_can_focus (popover, TRUE);
}

/* No key is heard while the focus is in a closed menu. GTK 4.8 leaves it there after a submenu, and newer GTK
 * takes it back there a moment after a quick click. */
static void
menu_closed_cb (GtkWidget *popover, GtkWidget *button)
{
  GtkRoot *window = gtk_widget_get_root (button);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus (window) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, popover))
    gtk_widget_grab_focus (button);
  gtk_widget_set_can_focus (popover, FALSE);
}

/* Gives @button the "menu" of @builder, which may have submenus. */
void
ur_menu_button_set_menu (GtkMenuButton *button, GtkBuilder *builder)
{
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (menu_opened_cb), NULL);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (menu_closed_cb),
                          button);
}

void
ur_spin_button_prepare (GtkSpinButton *spin, int min, int max)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  /* The wheel is for the page, which would otherwise change each number that it carries under the pointer. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }

  gtk_spin_button_set_range (spin, min, max);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  g_signal_connect (spin, "input", G_CALLBACK (spin_input_cb), NULL);
}

void
ur_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = UR_FORMAT_ARGUMENTS (format);

  gtk_label_set_label (label, text);
}

/* Hides @label if @text is NULL or empty. */
void
ur_label_show_if_any (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* At a @zoom of 1 it is the largest that fits. @across and @down go from 0 to 1. */
GdkPixbuf *
ur_portrait_cut_square (GdkPixbuf *picture, double zoom, double across, double down)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  int side = MAX (1, (int) (MIN (width, height) / zoom));

  return gdk_pixbuf_new_subpixbuf (picture, (int) ((width - side) * across), (int) ((height - side) * down),
                                   side, side);
}

void
ur_avatar_set_portrait (AdwAvatar *avatar, GBytes *portrait)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GdkPixbuf) square = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  if (portrait == g_object_get_data (G_OBJECT (avatar), "portrait"))
    return;

  g_object_set_data_full (G_OBJECT (avatar), "portrait", portrait != NULL ? g_bytes_ref (portrait) : NULL,
                          (GDestroyNotify) g_bytes_unref);
  pixbuf = ur_portrait_decode (portrait, UR_PORTRAIT_SIZE);

  if (pixbuf != NULL)
    {
      g_autoptr (GdkPixbuf) face = ur_portrait_cut_square (pixbuf, 1, 0.5, UR_PORTRAIT_TOP);

      /* Twice the size, for dense screens. A library of full-size portraits would be mostly waste. */
      square = gdk_pixbuf_scale_simple (face, 2 * adw_avatar_get_size (avatar),
                                        2 * adw_avatar_get_size (avatar), GDK_INTERP_BILINEAR);
      texture = gdk_texture_new_for_pixbuf (square);
    }

  adw_avatar_set_custom_image (avatar, GDK_PAINTABLE (texture));
}

/* A portrait, or else initials in an avatar's style. A real avatar picks a font size to suit its letters, and
 * Pango searches all fonts anew for each size. */
GtkWidget *
ur_face_new (const char *name, GBytes *portrait, int size)
{
  g_autofree char *color = g_strdup_printf ("color%d", ur_text_choose_color (name));
  g_autofree char *initials = ur_text_make_initials (name);

  if (portrait != NULL)
    {
      GtkWidget *avatar = adw_avatar_new (size, NULL, FALSE);

      ur_avatar_set_portrait (ADW_AVATAR (avatar), portrait);
      return avatar;
    }

  return g_object_new (GTK_TYPE_LABEL, "css-name", "avatar", "css-classes",
                       (const char *[]){ "initials", color, NULL }, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", initials, "width-request", size,
                       "height-request", size, "valign", GTK_ALIGN_CENTER, NULL);
}

/* A row whose texts are never taken for markup. */
AdwActionRow *
ur_action_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  return row;
}

/* Its button cuts a long choice short where there is no room for it. Its list stays as it is. */
void
ur_drop_down_let_shrink (GtkDropDown *self)
{
  g_autoptr (GtkListItemFactory) factory = NULL;

  if (gtk_drop_down_get_list_factory (self) != NULL)
    return;

  factory = gtk_builder_list_item_factory_new_from_resource (NULL, "/echoes/widgets/ur-drop-down-choice.ui");
  gtk_drop_down_set_list_factory (self, gtk_drop_down_get_factory (self));
  gtk_drop_down_set_factory (self, factory);
}
