/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is impractical from outside: that closing a page frees it, and that the form can write the book. */

#include "helpers.h"
#include "ur-text.h"
#include "ur-views.h"
#include "ur-widgets.h"
#include "ur-xml.h"

static const char *const campaigns[] = {
  "format-1.campaign.xml",        "format-1-in-a-scene.campaign.xml", "format-1-d20.campaign.xml",
  "format-1-ecryme.campaign.xml", "format-1-encounter.campaign.xml",  "format-1-monad-echo.campaign.xml",
};

static void
finalized_cb (gpointer alive, GObject *object)
{
  g_hash_table_remove (alive, object);
}

static void
watch (GHashTable *alive, gpointer object)
{
  g_hash_table_add (alive, object);
  g_object_weak_ref (object, finalized_cb, alive);

  if (GTK_IS_WIDGET (object))
    UR_FOREACH_CHILD (child, object)
      watch (alive, child);
}

static void
assert_page_is_freed (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "files", name, NULL));
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  g_autoptr (UrLibrary) library = ur_library_new (folder, ur_game_get_root_types ());
  g_autoptr (GHashTable) alive = g_hash_table_new (NULL, NULL);
  UrRecord *root = ur_xml_read_file (file, ur_game_get_root_types (), NULL, NULL);
  UrDocument *document = ur_document_new (root);
  GtkWidget *page = g_object_ref_sink (ur_views_create_page (root, library));
  g_autoptr (GList) left = NULL;

  watch (alive, root);
  watch (alive, document);
  watch (alive, page);
  g_assert_cmpuint (g_hash_table_size (alive), >, 100);

  g_object_unref (page);
  g_object_unref (document);
  g_object_unref (root);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  left = g_hash_table_get_keys (alive);
  for (GList *link = left; link != NULL; link = link->next)
    g_test_message ("Still alive: %s", G_OBJECT_TYPE_NAME (link->data));
  g_assert_null (left);
}

static void
test_builder_is_freed (void)
{
  assert_page_is_freed ("format-1.character.xml");
}

static void
test_table_is_freed (void)
{
  assert_page_is_freed ("format-1.campaign.xml");
  assert_page_is_freed ("format-1-encounter.campaign.xml");
  assert_page_is_freed ("format-1-monad-echo.campaign.xml");
}

static void
set_control (GtkWidget *control, UrRecord *model, const UrField *field)
{
  guint line;

  if (ur_field_holds_text (field) && GTK_IS_DROP_DOWN (control))
    {
      g_assert_true (g_ptr_array_find_with_equal_func (g_object_get_data (G_OBJECT (control), "values"),
                                                       ur_record_get_text (model, field->name), g_str_equal,
                                                       &line));
      gtk_drop_down_set_selected (GTK_DROP_DOWN (control), line);
    }
  else if (ur_field_holds_text (field))
    g_object_set (control, "text", ur_record_get_text (model, field->name), NULL);
  else if (field->kind == UR_FIELD_NUMBER)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), ur_record_get_int (model, field->name));
  else
    g_object_set (control, field->kind == UR_FIELD_FLAG ? "active" : "selected",
                  ur_record_get_int (model, field->name), NULL);
}

/* Makes @record like @model through the controls of @form alone, and only those that are in sight. */
static void
fill_in (GtkWidget *form, UrRecord *record, UrRecord *model)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (model);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    {
      GtkWidget *control = ur_form_find (form, field->name);
      int index = 0;

      /* Ids are the app's business. */
      if (g_str_equal (field->name, "id") || ur_record_equal_in (record, model, field))
        continue;

      if (control == NULL || !gtk_widget_is_visible (control))
        g_error ("No control for “%s”", field->name);

      if (field->kind != UR_FIELD_LIST)
        {
          set_control (control, model, field);
          g_assert_true (ur_record_equal_in (record, model, field));
          continue;
        }

      UR_FOREACH (UrRecord, item, ur_record_get_list (model, field->name))
        {
          GtkWidget *add = adw_preferences_group_get_header_suffix (ADW_PREFERENCES_GROUP (control));
          GtkWidget *list = GTK_WIDGET (gtk_widget_get_template_child (control, UR_TYPE_LIST_EDITOR, "list"));

          g_signal_emit_by_name (add, "clicked");
          fill_in (GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), index)),
                   ur_record_get_list (record, field->name)->pdata[index], item);
          index++;
        }
    }
}

static UrDefinition *
write_blank (UrCampaign *campaign, const char *list)
{
  g_assert_true (
      ur_board_act (ur_board_for (campaign), NULL, &ur_action_write_homebrew, NULL, "list", list, NULL));
  return ur_board_get_made (ur_board_for (campaign));
}

static void
assert_nothing_scrolls_sideways_on_a_phone (GtkWidget *widget)
{
  int least = 0;

  if (GTK_IS_VIEWPORT (gtk_widget_get_parent (widget)))
    gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 360);

  UR_FOREACH_CHILD (child, widget)
    if (!GTK_IS_POPOVER (child))
      assert_nothing_scrolls_sideways_on_a_phone (child);
}

static void
test_form_can_write_the_whole_catalogue (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  g_autoptr (UrLibrary) library = ur_library_new (folder, ur_game_get_root_types ());
  g_autoptr (UrDocument) table = test_table ("");

  for (const char *const *list = ur_homebrew_lists; *list != NULL; list++)
    {
      UR_FOREACH (UrRecord, model, ur_record_get_list (ur_catalogue_get (), *list))
        {
          UrDefinition *blank = write_blank (ur_document_get_root (table), *list);
          GtkWidget *page = GTK_WIDGET (ur_views_create_page (blank, library));
          GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, NULL);

          gtk_widget_set_visible (GTK_WIDGET (window), TRUE);
          fill_in (page, UR_RECORD (blank), model);
          g_assert_true (ur_record_equal_in (blank, model, ur_record_find_field (model, "effects")));
          assert_nothing_scrolls_sideways_on_a_phone (page);
          gtk_window_destroy (window);
        }
    }
}

static void
read_labels (GtkWidget *widget, GString *texts)
{
  if (GTK_IS_LABEL (widget))
    g_string_append (texts, gtk_label_get_text (GTK_LABEL (widget)));

  UR_FOREACH_CHILD (child, widget)
    read_labels (child, texts);
}

/* Text that was taken for markup would be a fatal warning. */
static void
test_any_text_is_shown_as_text (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  g_autoptr (UrLibrary) library = ur_library_new (folder, ur_game_get_root_types ());

  for (const GType *type = ur_game_get_root_types (); *type != G_TYPE_INVALID; type++)
    {
      g_autoptr (UrRecord) root = test_fill (*type, TEST_AWKWARD_TEXT);
      g_autoptr (UrDocument) document = ur_document_new (root);
      GtkWidget *page = GTK_WIDGET (ur_views_create_page (root, library));
      GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, NULL);
      AdwViewStack *tabs = ur_page_get_tabs (page);
      g_autoptr (GString) texts = g_string_new (NULL);

      gtk_widget_set_visible (GTK_WIDGET (window), TRUE);
      for (GtkWidget *tab = tabs != NULL ? gtk_widget_get_first_child (GTK_WIDGET (tabs)) : NULL; tab != NULL;
           tab = gtk_widget_get_next_sibling (tab))
        adw_view_stack_set_visible_child (tabs, tab);

      read_labels (page, texts);
      assert_contains (texts->str, TEST_AWKWARD_TEXT);
      gtk_window_destroy (window);
    }
}

static void
list_controls (GtkWidget *widget, GHashTable *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  /* These hold one text, or a row of controls, and pass the focus on to that. */
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_TEXT (widget)
      || GTK_IS_TEXT_VIEW (widget) || UR_IS_TRACK (widget))
    {
      if (gtk_widget_get_focusable (widget) && gtk_widget_get_can_focus (widget))
        g_hash_table_add (controls, widget);
      return;
    }

  UR_FOREACH_CHILD (child, widget)
    list_controls (child, controls);
}

static gboolean
is_step (GtkWidget *widget)
{
  GtkWidget *builder = gtk_widget_get_ancestor (widget, UR_TYPE_FOLD_BOX);

  return builder != NULL && gtk_widget_is_ancestor (widget, gtk_widget_get_first_child (builder));
}

/* Follows Tab and the arrow keys from every place that they lead to. */
static void
assert_keys_reach_every_control (GtkWindow *window)
{
  g_autoptr (GHashTable) unreached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  g_autoptr (GList) left = NULL;

  list_controls (GTK_WIDGET (window), unreached);
  gtk_window_set_focus (window, NULL);
  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
  if (gtk_window_get_focus (window) != NULL)
    g_ptr_array_add (reached, gtk_window_get_focus (window));

  for (guint i = 0; i < reached->len; i++)
    {
      g_hash_table_remove (unreached, reached->pdata[i]);

      /* In the list of steps, the arrows would turn to another step. */
      for (GtkDirectionType key = GTK_DIR_TAB_FORWARD;
           key <= (is_step (reached->pdata[i]) ? GTK_DIR_TAB_BACKWARD : GTK_DIR_RIGHT); key++)
        {
          gtk_widget_grab_focus (reached->pdata[i]);
          gtk_widget_child_focus (GTK_WIDGET (window), key);
          if (gtk_window_get_focus (window) != NULL
              && !g_ptr_array_find (reached, gtk_window_get_focus (window), NULL))
            g_ptr_array_add (reached, gtk_window_get_focus (window));
        }
    }

  left = g_hash_table_get_keys (unreached);
  for (GList *link = left; link != NULL; link = link->next)
    for (GtkWidget *widget = link->data; widget != NULL; widget = gtk_widget_get_parent (widget))
      g_test_message ("%s %s", widget == link->data ? "Out of reach:" : "  in", gtk_widget_get_name (widget));
  g_assert_null (left);
}

static void
wait_for_frame (GtkWindow *window)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (g_main_loop_quit), loop);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  g_main_loop_run (loop);
  g_signal_handler_disconnect (clock, handler);
}

/* Calls @check with each tab in @widget, and each step of a builder, in sight in turn. */
static void
visit_pages (GtkWidget *widget, GtkWindow *window, void (*check) (GtkWindow *window))
{
  g_autoptr (GtkWidget) shown = NULL;

  if (!gtk_widget_get_mapped (widget))
    return;
  if (ADW_IS_VIEW_STACK (widget)
      || (GTK_IS_STACK (widget) && gtk_widget_get_ancestor (widget, UR_TYPE_FOLD_BOX) != NULL))
    g_object_get (widget, "visible-child", &shown, NULL);

  UR_FOREACH_CHILD (child, widget)
    {
      if (shown != NULL && gtk_widget_get_visible (child))
        {
          g_object_set (widget, "visible-child", child, NULL);
          wait_for_frame (window);
          check (window);
        }

      visit_pages (child, window, check);
    }

  if (shown != NULL)
    g_object_set (widget, "visible-child", shown, NULL);
}

static void
test_keys_reach_every_control (gconstpointer name)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "files", name, NULL));
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  g_autoptr (UrLibrary) library = ur_library_new (folder, ur_game_get_root_types ());
  g_autoptr (UrRecord) root = ur_xml_read_file (file, ur_game_get_root_types (), NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  UrRecord *records[] = { root, ur_record_get_list (root, "characters")->pdata[0] };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", ur_views_create_page (records[i], library),
                                        "default-width", 1366, "default-height", 736, NULL);

      gtk_window_present (window);
      visit_pages (GTK_WIDGET (window), window, assert_keys_reach_every_control);
      gtk_window_destroy (window);
    }
}

static void
test_control_characters_are_dropped_on_entry (void)
{
  g_autoptr (UrRecord) character = test_character ("<name>a</name>");
  g_autoptr (UrDocument) document = ur_document_new (character);
  g_autoptr (GtkWidget) entry = g_object_ref_sink (adw_entry_row_new ());
  g_autoptr (GtkWidget) view = g_object_ref_sink (gtk_text_view_new ());
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *too_long = g_strnfill (UR_MAX_TEXT, 'x');
  int position = 0;

  ur_form_bind_field (entry, character, "name");
  gtk_editable_insert_text (GTK_EDITABLE (entry), "x\x1fy", -1, &position);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "xya");
  g_assert_cmpstr (ur_record_get_text (character, "name"), ==, "xya");

  ur_form_bind_field (view, character, "notes");
  gtk_text_buffer_insert_at_cursor (buffer, "x\vy", -1);
  gtk_text_buffer_insert_at_cursor (buffer, too_long, -1);
  g_assert_cmpint (gtk_text_buffer_get_char_count (buffer), ==, 2);
  g_assert_cmpstr (ur_record_get_text (character, "notes"), ==, "xy");
}

static void
measure_labels (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, 600, NULL, NULL, NULL, NULL);

  UR_FOREACH_CHILD (child, widget)
    measure_labels (child);
}

/* GTK warns if a label that both wraps and ellipsizes can get narrower than its ellipsis. */
static void
test_an_open_menu_has_no_tooltip_over_it (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", "More", "popover",
                                    gtk_popover_new (), NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_width (button) == 0)
    g_main_context_iteration (NULL, TRUE);

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  g_assert_false (gtk_widget_get_has_tooltip (button));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  g_assert_true (gtk_widget_get_has_tooltip (button));
  gtk_window_destroy (window);
}

static void
test_narrow_name_is_measured (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder ());
  g_autoptr (UrLibrary) library = ur_library_new (folder, ur_game_get_root_types ());
  g_autoptr (UrRecord) character = test_character ("<name>i i i</name>");
  g_autoptr (UrDocument) document = ur_document_new (character);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", ur_views_create_page (character, library),
                                    NULL);

  gtk_window_present (window);
  measure_labels (GTK_WIDGET (window));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "none", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  ur_widgets_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/pages/builder-is-freed", test_builder_is_freed);
  g_test_add_func ("/pages/table-is-freed", test_table_is_freed);

  g_test_add_func ("/pages/any-text-is-shown-as-text", test_any_text_is_shown_as_text);
  g_test_add_func ("/pages/control-characters-are-dropped-on-entry",
                   test_control_characters_are_dropped_on_entry);
  g_test_add_func ("/pages/an-open-menu-has-no-tooltip-over-it", test_an_open_menu_has_no_tooltip_over_it);
  g_test_add_func ("/pages/narrow-name-is-measured", test_narrow_name_is_measured);
  g_test_add_func ("/pages/form-can-write-the-whole-catalogue", test_form_can_write_the_whole_catalogue);

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++)
    {
      g_autofree char *path = g_strconcat ("/pages/keys-reach-every-control/", campaigns[i], NULL);

      g_test_add_data_func (path, campaigns[i], test_keys_reach_every_control);
    }

  return g_test_run ();
}
