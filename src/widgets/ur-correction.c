/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialog that mends an old mistake. */

#include "ur-widgets.h"

#define MAX_QUOTED 300

static const char *
read_check (GtkWidget *form, const char *name)
{
  return UR_TRUTH (gtk_check_button_get_active (GTK_CHECK_BUTTON (ur_form_find (form, name))));
}

/* Words that were typed are kept with either answer. */
static void
answered_cb (gpointer view, const char *response, GObject *dialog)
{
  GtkWidget *form = g_object_get_data (dialog, "form");
  const char *entry = UR_DIGITS ((int) ur_entry_count (g_object_get_data (G_OBJECT (form), "entry")));
  const char *text = gtk_editable_get_text (GTK_EDITABLE (ur_form_find (form, "text")));

  if (g_str_equal (response, "cancel"))
    return;

  g_signal_handlers_disconnect_by_data (ur_view_get_record (view), form);
  if (g_str_equal (response, "annotate") || !ur_text_is_blank (text))
    ur_widget_act (view, ur_view_get_record (view), &ur_action_annotate, "entry", entry, "text", text,
                   "shared", read_check (form, "shared"), NULL);
  if (!g_str_equal (response, "annotate"))
    ur_widget_act (view, ur_view_get_record (view), &ur_action_strike, "entry", entry, "struck",
                   UR_TRUTH (g_str_equal (response, "discard")), "reverse", read_check (form, "reverse"),
                   NULL);
}

/* Players go on while the dialog is open, so the offer is made anew at each change. */
static void
show_offer (GtkWidget *form)
{
  UrRecord *root = g_object_get_data (G_OBJECT (form), "root");
  gboolean struck = g_object_get_data (G_OBJECT (form), "struck") != NULL;
  g_auto (UrOffer) offer = ur_offer_init (root, g_object_get_data (G_OBJECT (form), "entry"));
  g_autofree char *others = g_strdup_printf (_("These go with it:\n%s"), offer.others);

  ur_label_show_if_any (GTK_LABEL (ur_form_find (form, "changes")),
                        *offer.changes != '\0' || struck ? offer.changes
                                                         : _("Reversing it would change nothing."));
  ur_label_show_if_any (GTK_LABEL (ur_form_find (form, "warnings")), offer.warnings);
  ur_label_show_if_any (GTK_LABEL (ur_form_find (form, "others")), *offer.others != '\0' ? others : "");
  gtk_widget_set_visible (ur_form_find (form, "reverse"), !struck && *offer.changes != '\0');
  gtk_widget_set_visible (ur_form_find (form, "restoring"), struck && *offer.changes != '\0');
  gtk_widget_set_visible (ur_form_find (form, "details"),
                          !struck || *offer.changes != '\0' || *offer.others != '\0');
  ur_dialog_fit_list (ur_form_find (form, "details"));
}

void
ur_correction_ask (UrView *view, const UrEntry *entry, gboolean struck)
{
  const UrChoice responses[] = { { struck ? "restore" : "discard",
                                   struck ? N_("_Restore") : N_("_Strike Out") },
                                 { "annotate", N_("_Annotate") },
                                 { NULL } };
  UrRecord *root = ur_view_get_record (view);
  GtkWidget *form = ur_form_load ("/echoes/widgets/ur-correction.ui", NULL);
  g_autofree char *words = ur_word_entry_of (root, entry);
  g_autofree char *quote = ur_text_shorten (g_strdelimit (words, "\n", '\0'), MAX_QUOTED);
  GObject *dialog;

  g_object_set_data_full (G_OBJECT (form), "root", g_object_ref (root), g_object_unref);
  g_object_set_data_full (G_OBJECT (form), "entry", ur_entry_ref ((UrEntry *) entry),
                          (GDestroyNotify) ur_entry_unref);
  g_object_set_data (G_OBJECT (form), "struck", GINT_TO_POINTER (struck));
  g_signal_connect_object (root, "changed", G_CALLBACK (show_offer), form, G_CONNECT_SWAPPED);
  show_offer (form);
  gtk_widget_set_visible (ur_form_find (form, "shared"), ur_is_campaign (root));
  ur_text_guard_attach (ur_form_find (form, "text"));

  dialog = ur_dialog_ask (view, _("Correct the Journal"), quote, form, responses, answered_cb);
  g_object_set_data_full (dialog, "form", g_object_ref (form), g_object_unref);
  gtk_widget_grab_focus (ur_form_find (form, "text"));
}
