/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the menu of any game's card does with its character. */

#include "ur-npcs.h"
#include "ur-shell-views.h"

#include <glib/gi18n.h>

static void
unseat (GtkWidget *card, UrRecord *character)
{
  g_autofree char *text = g_strdup_printf (_("%s has left the table"), ur_game_get_title (character));
  GtkRoot *window = gtk_widget_get_root (card);

  ur_table_unseat (character);
  if (!ur_record_get_int (character, "npc"))
    ur_widget_offer_undo (window, text);
}

static void
card_action (GtkWidget *card, const char *action, GVariant *parameter)
{
  /* The card may let go of its character, or go itself, before the action is over. */
  g_autoptr (UrRecord) character = g_object_ref (
      UR_IS_VIEW (card) ? ur_view_get_record (card) : ur_board_card_get_character (UR_BOARD_CARD (card)));
  const char *verb = strchr (action, '.') + 1;

  if (g_str_equal (verb, "open"))
    ur_widget_show_record (card, character);
  else if (g_str_equal (verb, "export"))
    ur_widget_activate_for (card, "win.export-record", character);
  else if (g_str_equal (verb, "hit"))
    ur_widget_activate_for (card, "table.hit", character);
  else if (g_str_equal (verb, "keep"))
    ur_npc_keep_in_roster (character);
  else if (g_str_equal (verb, "hide") || g_str_equal (verb, "reveal"))
    ur_npc_set_hidden (character, g_str_equal (verb, "hide"));
  else if (g_str_equal (verb, "absent") || g_str_equal (verb, "present"))
    ur_table_set_absent (character, g_str_equal (verb, "absent"));
  else if (g_str_equal (verb, "remove"))
    unseat (card, character);
  else
    g_assert_not_reached ();
}

/* For a #UrBoardCard or a view of a character. The part of each name after its dot says what it does. */
void
ur_card_class_install_actions (GtkWidgetClass *card_class, const char *const *names)
{
  for (; *names != NULL; names++)
    gtk_widget_class_install_action (card_class, *names, NULL, card_action);
}
