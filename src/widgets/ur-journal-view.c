/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entries never change, so a worker puts them in words and searches them while the window goes on. */

#include "ur-widgets.h"

typedef struct
{
  UrRecord *root; /* a snapshot, which keeps the entries alive */
  int evening;
  const char *kinds; /* NULL for all */
  char *words;
  GPtrArray *found; /* oldest first */
  GHashTable *marks;
} Search;

struct _UrJournalView
{
  UrView parent_instance;

  GtkStack *stack;
  GtkWidget *list;
  GtkNoSelection *selection;

  Search wanted;
  Search *shown; /* or NULL */
  GCancellable *cancellable;
};

UR_DEFINE_TEMPLATE (UrJournalView, ur_journal_view, UR_TYPE_VIEW)

static void
search_free (Search *search)
{
  g_object_unref (search->root);
  g_ptr_array_unref (search->found);
  g_clear_pointer (&search->marks, g_hash_table_unref);
  g_free (search->words);
  g_free (search);
}

static void
search_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  UrEntry *newest = ur_record_get_journal (search->root);

  search->marks = ur_marks_collect (newest);
  UR_FOREACH_OF (UrEntry, entry, ur_evening_list_entries (newest, search->evening))
    {
      g_autofree char *words = NULL;

      if (g_cancellable_is_cancelled (cancellable))
        break;
      if (search->kinds != NULL && !ur_entry_is_among (entry, search->kinds))
        continue;

      words = search->words != NULL ? ur_word_entry_of (search->root, entry) : NULL;
      if (words == NULL || ur_text_matches (words, search->words))
        g_ptr_array_add (search->found, entry);
    }

  g_task_return_boolean (task, TRUE);
}

static gboolean
is_as_before (const Search *old, const Search *search, guint index)
{
  const UrEntry *entry = search->found->pdata[index];
  const UrMarks *before = ur_marks_of (old->marks, entry);
  const UrMarks *after = ur_marks_of (search->marks, entry);

  return old->found->pdata[index] == entry && before->annotations == NULL && after->annotations == NULL;
}

/* Takes @search. The rows of the oldest entries stay, as far as they are the same. A list view would keep its
 * top row in place, and so hide what has come in above it. */
static void
show (UrJournalView *self, Search *search)
{
  Search *old = self->shown;
  gboolean at_top = gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)))
                    == 0;
  guint kept = 0;

  while (old != NULL && kept < MIN (old->found->len, search->found->len) && is_as_before (old, search, kept))
    kept++;

  self->shown = search;
  ur_lazy_list_resize (UR_LAZY_LIST (gtk_no_selection_get_model (self->selection)), search->found->len, kept);
  gtk_stack_set_visible_child_name (self->stack, search->found->len > 0                         ? "entries"
                                                 : ur_record_get_journal (search->root) != NULL ? "none"
                                                                                                : "empty");
  if (at_top && search->found->len > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
  g_clear_pointer (&old, search_free);
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer search)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    show (UR_JOURNAL_VIEW (source), search);
  else
    search_free (search);
}

static gpointer
make_item_cb (guint position, gpointer user_data)
{
  const GPtrArray *found = UR_JOURNAL_VIEW (user_data)->shown->found;
  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data_full (item, "entry", ur_entry_ref (found->pdata[found->len - 1 - position]),
                          (GDestroyNotify) ur_entry_unref);
  return item;
}

static char *
format_time (const UrEntry *entry)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (ur_entry_get_text (entry, "time"), utc);
  g_autoptr (GDateTime) local = time != NULL ? g_date_time_to_local (time) : NULL;

  /* Translators: the time of a journal entry, in the format of g_date_time_format() */
  /* xgettext: no-c-format */
  return local != NULL ? g_date_time_format (local, _("%-d %b %Y, %H:%M")) : g_strdup ("");
}

static void
correct_cb (GtkListItem *item)
{
  UrJournalView *self =
      UR_JOURNAL_VIEW (gtk_widget_get_ancestor (gtk_list_item_get_child (item), UR_TYPE_JOURNAL_VIEW));
  const UrEntry *entry = g_object_get_data (gtk_list_item_get_item (item), "entry");

  ur_correction_ask (UR_VIEW (self), entry, ur_marks_of (self->shown->marks, entry)->struck);
}

static void
setup_cb (UrJournalView *self, GtkListItem *item)
{
  GtkWidget *row = ur_form_load ("/echoes/widgets/ur-journal-row.ui", NULL);

  g_signal_connect_object (ur_form_find (row, "correct"), "clicked", G_CALLBACK (correct_cb), item,
                           G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, row);
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_cb (UrJournalView *self, GtkListItem *item)
{
  const UrEntry *entry = g_object_get_data (gtk_list_item_get_item (item), "entry");
  const UrMarks *marks = ur_marks_of (self->shown->marks, entry);
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *time = format_time (entry);
  g_autofree char *words = ur_word_entry_of (ur_view_get_record (self), entry);
  g_autoptr (GString) added = g_string_new (marks->struck ? _("Struck out") : NULL);

  for (guint i = 0; marks->annotations != NULL && i < marks->annotations->len; i++)
    ur_text_join (added, "\n", ur_entry_get_text (marks->annotations->pdata[i], "text"));

  gtk_label_set_label (GTK_LABEL (ur_form_find (row, "words")), words);
  gtk_label_set_label (GTK_LABEL (ur_form_find (row, "time")), time);
  ur_label_show_if_any (GTK_LABEL (ur_form_find (row, "added")), added->str);
  ur_widget_set_class (ur_form_find (row, "words"), "struck", marks->struck);
  ur_widget_name (ur_form_find (row, "correct"), _("Correct: %s"), g_strdelimit (words, "\n", ' '));
  gtk_widget_set_sensitive (ur_form_find (row, "correct"), !ur_entry_is (entry, "struck"));
}

static void
ur_journal_view_set_up (UrView *view)
{
  g_autoptr (GListModel) model = ur_lazy_list_new (0, make_item_cb, view);

  gtk_no_selection_set_model (UR_JOURNAL_VIEW (view)->selection, model);
}

static void
ur_journal_view_update (UrView *view)
{
  UrJournalView *self = UR_JOURNAL_VIEW (view);
  Search *search = g_memdup2 (&self->wanted, sizeof *search);
  g_autoptr (GTask) task = NULL;

  search->root = ur_record_snapshot (ur_view_get_record (self));
  search->words = g_strdup (search->words);
  search->found = g_ptr_array_new ();

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();

  task = g_task_new (self, self->cancellable, searched_cb, search);
  g_task_set_task_data (task, search, NULL);
  g_task_run_in_thread (task, search_thread);
}

/* Starting from nothing puts the newest entry in view next time. */
static void
ur_journal_view_unmap (GtkWidget *widget)
{
  UrJournalView *self = UR_JOURNAL_VIEW (widget);

  GTK_WIDGET_CLASS (ur_journal_view_parent_class)->unmap (widget);

  g_cancellable_cancel (self->cancellable);
  if (self->shown != NULL)
    ur_lazy_list_resize (UR_LAZY_LIST (gtk_no_selection_get_model (self->selection)), 0, 0);
  g_clear_pointer (&self->shown, search_free);
}

static void
ur_journal_view_finalize (GObject *object)
{
  g_clear_object (&UR_JOURNAL_VIEW (object)->cancellable);
  g_free (UR_JOURNAL_VIEW (object)->wanted.words);

  G_OBJECT_CLASS (ur_journal_view_parent_class)->finalize (object);
}

static void
ur_journal_view_class_init (UrJournalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ur_journal_view_finalize;
  widget_class->unmap = ur_journal_view_unmap;
  UR_VIEW_CLASS (klass)->set_up = ur_journal_view_set_up;
  UR_VIEW_CLASS (klass)->update = ur_journal_view_update;
  UR_VIEW_CLASS (klass)->lazy = TRUE;

  gtk_widget_class_set_template_from_resource (widget_class, "/echoes/widgets/ur-journal-view.ui");
  gtk_widget_class_bind_template_child (widget_class, UrJournalView, stack);
  gtk_widget_class_bind_template_child (widget_class, UrJournalView, list);
  gtk_widget_class_bind_template_child (widget_class, UrJournalView, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

/* Lists only the entries of @evening that have @words, and are of @kinds, a constant, unless that is NULL. */
void
ur_journal_view_filter (UrJournalView *self, int evening, const char *kinds, const char *words)
{
  g_free (self->wanted.words);
  self->wanted.words = *words != '\0' ? g_strdup (words) : NULL;
  self->wanted.evening = evening;
  self->wanted.kinds = kinds;
  ur_view_update (self);
}
