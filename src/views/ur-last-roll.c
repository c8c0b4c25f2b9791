/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The last dice that were thrown, and what has followed from them. */

#include "ur-shell-views.h"
#include "ur-text.h"

#include <glib/gi18n.h>

/* An older roll is no longer news. */
#define REACH 4

struct _UrLastRoll
{
  AdwBin parent_instance;

  UrDiceTray *tray;
  GtkLabel *words;
};

G_DEFINE_FINAL_TYPE (UrLastRoll, ur_last_roll, ADW_TYPE_BIN)

static void
ur_last_roll_class_init (UrLastRollClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, UR_SHELL_RESOURCE ("ur-last-roll"));
  gtk_widget_class_bind_template_child (widget_class, UrLastRoll, tray);
  gtk_widget_class_bind_template_child (widget_class, UrLastRoll, words);
}

static void
ur_last_roll_init (UrLastRoll *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ur_last_roll_show (UrLastRoll *self, gpointer root)
{
  const UrEntry *entries[REACH];
  const UrEntry *entry = ur_record_get_journal (root);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) dice = NULL;
  int count = 0;

  for (; entry != NULL && count < REACH && dice == NULL; entry = ur_entry_get_previous (entry))
    {
      entries[count++] = entry;
      if (*ur_entry_get_text (entry, "sides") != '\0')
        dice = ur_entry_list_dice (entry);
    }

  for (int i = dice != NULL ? count : MIN (count, 1); i-- > 0;)
    {
      g_autofree char *words = ur_game_for_record (root)->word_entry (entries[i]);

      ur_text_join (text, " ", g_strdelimit (words, "\n", ' '));
    }

  gtk_label_set_label (self->words, text->len > 0 ? text->str : _("No roll yet"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->words), text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->tray), dice != NULL);
  if (dice != NULL)
    ur_dice_tray_set_dice (self->tray, (const UrDie *) dice->data, (int) dice->len);
}
