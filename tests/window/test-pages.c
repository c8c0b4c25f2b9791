/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What cannot be seen from outside: that closing a page frees every widget and the document. */

#include "helpers.h"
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
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_data_dir ());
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

  return g_test_run ();
}
