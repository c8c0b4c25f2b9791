/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is impractical from outside: that closing a page frees it, and that the form can write the book. */

#include "helpers.h"
#include "ur-homebrew.h"
#include "ur-text.h"
#include "ur-views.h"
#include "ur-widgets.h"
#include "ur-xml.h"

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
  UrPage *page = g_object_ref_sink (ur_views_create_page (root, library));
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
  if (ur_field_holds_text (field))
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
          UrDefinition *blank = ur_homebrew_create (ur_rules_for (ur_document_get_root (table)), *list, NULL);
          GtkWidget *page = GTK_WIDGET (ur_views_create_page (blank, library));
          GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, NULL);

          gtk_widget_set_visible (GTK_WIDGET (window), TRUE);
          fill_in (page, UR_RECORD (blank), model);
          g_assert_true (ur_record_equal_in (blank, model, ur_record_find_field (model, "effects")));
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
      AdwViewStack *tabs = ur_page_get_tabs (UR_PAGE (page));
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
test_control_characters_are_dropped_on_entry (void)
{
  g_autoptr (UrCharacter) character = test_character ("<name>a</name>");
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

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "none", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  ur_widgets_init ();

  g_test_add_func ("/pages/builder-is-freed", test_builder_is_freed);
  g_test_add_func ("/pages/table-is-freed", test_table_is_freed);

  g_test_add_func ("/pages/any-text-is-shown-as-text", test_any_text_is_shown_as_text);
  g_test_add_func ("/pages/control-characters-are-dropped-on-entry",
                   test_control_characters_are_dropped_on_entry);
  g_test_add_func ("/pages/form-can-write-the-whole-catalogue", test_form_can_write_the_whole_catalogue);

  return g_test_run ();
}
