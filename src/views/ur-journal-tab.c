/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's journal with its search and filters, beside one evening's chart and the Guide's notes. */

#include "ur-views.h"

struct _UrJournalTab
{
  UrView parent_instance;

  GtkEditable *search;
  GtkDropDown *evenings;
  UrChips *topics;
  UrJournalView *journal;
  GtkWidget *chart_box;
  UrDrawing *chart;
  UrListEditor *notes;

  gboolean searching;
};

UR_DEFINE_TEMPLATE (UrJournalTab, ur_journal_tab, UR_TYPE_VIEW)

static const UrGame *
get_game (gpointer self)
{
  return ur_game_for_record (ur_view_get_record (self));
}

/* The first line is UR_ALL_EVENINGS. */
static int
get_evening (UrJournalTab *self)
{
  return MAX ((int) gtk_drop_down_get_selected (self->evenings), UR_ALL_EVENINGS);
}

/* Notes stay in sight whichever evening is. */
static gboolean
note_wanted_cb (gpointer note, gpointer self)
{
  g_autofree char *text = g_strjoin (" ", ur_record_get_text (note, "title"),
                                     ur_record_get_text (note, "text"), NULL);

  return ur_text_matches (text, gtk_editable_get_text (UR_JOURNAL_TAB (self)->search));
}

static void
show_chart_cb (UrJournalTab *self)
{
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GPtrArray) lines = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || get_game (self)->trace == NULL)
    return;

  entries = ur_evening_list_charted (ur_view_get_record (self), get_evening (self));
  lines = get_game (self)->trace (entries);
  ur_drawing_show_lines (self->chart, lines);
  gtk_widget_set_visible (self->chart_box, lines->len > 0);
}

static void
refilter_cb (UrJournalTab *self)
{
  int topic = ur_chips_get_selected (self->topics);
  gboolean was_searching = self->searching;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* A search begins with every evening, or it would seem to find nothing. */
  self->searching = *gtk_editable_get_text (self->search) != '\0';
  if (self->searching && !was_searching)
    gtk_drop_down_set_selected (self->evenings, UR_ALL_EVENINGS);

  ur_journal_view_filter (self->journal, get_evening (self),
                          topic != UR_NO_CHOICE ? get_game (self)->topics[topic].id : NULL,
                          gtk_editable_get_text (self->search));
  ur_list_editor_filter (self->notes, note_wanted_cb, self);
}

static gboolean
add_note_cb (UrJournalTab *self)
{
  ur_widget_act (self, ur_view_get_record (self), &ur_action_add_note, "blank", "true", NULL);
  return TRUE;
}

static void
recap_cb (UrJournalTab *self)
{
  gtk_window_present (ur_recap_window_new (UR_VIEW (self), get_evening (self)));
}

static void
ur_journal_tab_set_up (UrView *view)
{
  ur_chips_set_choices (UR_JOURNAL_TAB (view)->topics, get_game (view)->topics);
  g_signal_connect_object (ur_view_get_record (view), "notify::journal", G_CALLBACK (show_chart_cb), view,
                           G_CONNECT_SWAPPED);
  ur_widget_name (UR_JOURNAL_TAB (view)->evenings, _("Evening"));
}

/* A new evening becomes the one that is shown. */
static void
ur_journal_tab_update (UrView *view)
{
  UrJournalTab *self = UR_JOURNAL_TAB (view);
  guint latest = ur_record_get_int (ur_view_get_record (self), "number");
  GListModel *listed = gtk_drop_down_get_model (self->evenings);
  g_autoptr (GListModel) evenings = ur_evenings_new (latest);

  if (listed != NULL && g_list_model_get_n_items (listed) == latest + 1)
    return;

  gtk_drop_down_set_model (self->evenings, evenings);
  gtk_drop_down_set_selected (self->evenings, latest);
}

static void
ur_journal_tab_class_init (UrJournalTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  UR_VIEW_CLASS (klass)->set_up = ur_journal_tab_set_up;
  UR_VIEW_CLASS (klass)->update = ur_journal_tab_update;
  UR_VIEW_CLASS (klass)->lazy = TRUE;

  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-journal-tab"));
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, search);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, evenings);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, topics);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, journal);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, chart_box);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, chart);
  gtk_widget_class_bind_template_child (widget_class, UrJournalTab, notes);
  gtk_widget_class_bind_template_callback (widget_class, refilter_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_chart_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_note_cb);
  gtk_widget_class_bind_template_callback (widget_class, recap_cb);
}

/* For a tab that is in sight. */
void
ur_journal_tab_look_for (UrJournalTab *self, int evening, const char *words)
{
  self->searching = TRUE;
  gtk_editable_set_text (self->search, words);
  ur_chips_set_selected (self->topics, UR_NO_CHOICE);
  gtk_drop_down_set_selected (self->evenings, evening);
  refilter_cb (self);
}
