/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player’s file arrives: who it is, and which of its differences the table takes. */

#include "ur-views.h"

static void
seat (UrView *page, UrRecord *character)
{
  g_autofree char *errors = NULL;
  UrRecord *seated;

  if (!ur_widget_act_on_file (page, ur_view_get_record (page), &ur_action_seat, character, NULL))
    return;

  seated = ur_board_get_made (ur_board_for (ur_view_get_record (page)));
  errors = ur_game_list_errors (seated);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  if (*errors != '\0')
    ur_widget_toast (page, _("%s breaks a rule: %s"), ur_game_get_title (seated),
                     g_strdelimit (errors, "\n", ' '));
}

static void
answered_cb (gpointer page, const char *response, GObject *dialog)
{
  GtkBuilder *builder = g_object_get_data (dialog, "builder");
  const GPtrArray *checks = g_object_get_data (dialog, "checks");
  UrRecord *incoming = g_object_get_data (dialog, "incoming");
  UrRecord *seated = ur_import_find_match (ur_view_get_record (page), incoming, &(UrMatch){ 0 });
  gboolean with_play =
      gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "with_play")));
  g_autoptr (GString) left = g_string_new (NULL);

  for (guint i = 0; i < checks->len; i++)
    if (!gtk_check_button_get_active (checks->pdata[i]))
      ur_text_join (left, " ", UR_DIGITS ((int) i + 1));

  if (g_str_equal (response, "seat"))
    seat (page, incoming);
  else if (g_str_equal (response, "merge") && seated != NULL)
    ur_widget_act_on_file (page, seated, &ur_action_import, incoming, "with-play", UR_TRUTH (with_play),
                           "leave", left->str, NULL);
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
}

/* Adds to @box what ur_import_preview() gave. Returns a check button for each of the @n_changes. */
GPtrArray *
ur_import_add_lines (GtkBox *box, const char *const *lines, guint n_changes)
{
  GPtrArray *checks = g_ptr_array_new ();

  if (n_changes == 0)
    gtk_box_append (box, create_label (_("The build in the file has nothing new.")));

  for (guint i = 0; lines[i] != NULL; i++)
    {
      /* A check button's own label does not wrap. */
      GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      if (i < n_changes)
        {
          g_ptr_array_add (checks, g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign",
                                                 GTK_ALIGN_START, NULL));
          ur_widget_name (checks->pdata[i], _("Accept: %s"), lines[i]);
          gtk_box_append (GTK_BOX (line), checks->pdata[i]);
        }

      gtk_box_append (GTK_BOX (line), create_label (lines[i]));
      gtk_box_append (box, line);
    }

  return checks;
}

static const char *
explain (UrRecord *seated, UrRecord *incoming, UrMatch match)
{
  if (match == UR_MATCH_SAME)
    return _("The table keeps its own state of play, such as XP and injuries.");

  return ur_text_same (ur_game_get_title (seated), ur_game_get_title (incoming))
             ? _("The file has the same name, but may be another character.")
             : _(
                 "The file has this character’s id, but another name. It may be someone else, made from a copy.");
}

/* Once they are back, the file is one for their seat like any other. */
static void
former_answered_cb (gpointer page, const char *response, GObject *dialog)
{
  UrRecord *incoming = g_object_get_data (dialog, "incoming");
  UrRecord *former = ur_import_find_former (ur_view_get_record (page), incoming);

  if (g_str_equal (response, "seat"))
    seat (page, incoming);
  else if (g_str_equal (response, "rejoin") && former != NULL
           && ur_widget_act (page, former, &ur_action_rejoin, NULL))
    ur_import_ask (page, incoming);
}

static void
ask_about_former (UrView *page, UrRecord *former, UrRecord *incoming)
{
  static const UrChoice responses[] = { { "seat", N_("_Seat as Someone New") },
                                        { "rejoin", N_("_Bring Back") },
                                        { NULL } };
  g_autofree char *heading = g_strdup_printf (_("Bring %s Back?"), ur_game_get_title (former));
  GObject *dialog = ur_dialog_ask (
      page, heading,
      ur_is_dead (former)
          ? _(
              "This character has died. They would return to the table dead, until you say otherwise on their card. You then see what the file would change.")
          : _(
              "This character has retired. They would return to the table as they left it. You then see what the file would change."),
      NULL, responses, former_answered_cb);

  g_object_set_data_full (dialog, "incoming", g_object_ref (incoming), g_object_unref);
}

void
ur_import_ask (UrView *page, UrRecord *incoming)
{
  static const UrChoice responses[] = { { "seat", N_("_Seat as Someone New") },
                                        { "merge", N_("_Update") },
                                        { NULL } };
  UrMatch match;
  UrRecord *seated = ur_import_find_match (ur_view_get_record (page), incoming, &match);
  UrRecord *former = ur_import_find_former (ur_view_get_record (page), incoming);
  g_autofree char *heading = NULL;
  g_auto (GStrv) lines = NULL;
  GtkBuilder *builder;
  GPtrArray *checks;
  GObject *dialog;
  guint n_changes;

  if (former != NULL)
    ask_about_former (page, former, incoming);
  else if (seated == NULL)
    seat (page, incoming);
  if (seated == NULL)
    return;

  builder = gtk_builder_new_from_resource (UR_SHELL_RESOURCE ("ur-import-details"));
  lines = ur_import_preview (seated, incoming, &n_changes);
  checks = ur_import_add_lines (GTK_BOX (gtk_builder_get_object (builder, "changes")),
                                (const char *const *) lines, n_changes);
  ur_dialog_fit_list (gtk_widget_get_ancestor (GTK_WIDGET (gtk_builder_get_object (builder, "changes")),
                                               GTK_TYPE_SCROLLED_WINDOW));

  heading = g_strdup_printf (_("Update %s?"), ur_game_get_title (seated));
  dialog = ur_dialog_ask (page, heading, explain (seated, incoming, match),
                          GTK_WIDGET (gtk_builder_get_object (builder, "details")),
                          match == UR_MATCH_SAME ? responses + 1 : responses, answered_cb);
  if (match == UR_MATCH_DOUBT)
    ur_dialog_suggest (dialog, "seat");
  g_object_set_data_full (dialog, "incoming", g_object_ref (incoming), g_object_unref);
  g_object_set_data_full (dialog, "checks", checks, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (dialog, "builder", builder, g_object_unref);
}
