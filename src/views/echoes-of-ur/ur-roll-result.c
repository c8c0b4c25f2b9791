/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-views.h"

#include <glib/gi18n.h>

struct _UrRollResult
{
  AdwBin parent_instance;

  GtkLabel *caption;
  GtkLabel *automatic;
  GtkLabel *reaction;
  UrDiceTray *tray;
  GtkLabel *success;
  GtkLabel *chaos;
  GtkLabel *echo;
};

G_DEFINE_FINAL_TYPE (UrRollResult, ur_roll_result, ADW_TYPE_BIN)

static void
ur_roll_result_class_init (UrRollResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, UR_VIEW_RESOURCE ("ur-roll-result"));
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, caption);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, automatic);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, reaction);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, tray);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, success);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, chaos);
  gtk_widget_class_bind_template_child (widget_class, UrRollResult, echo);
}

static void
ur_roll_result_init (UrRollResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @roll may be NULL, for just the caption. */
void
ur_roll_result_show (UrRollResult *self, const char *caption, const UrRoll *roll)
{
  static const UrDieLook looks[] = {
    [UR_FACE_FAILURE] = UR_DIE_MISS, [UR_FACE_RESONANCE] = UR_DIE_RINGING, [UR_FACE_CLEAN] = UR_DIE_HIT
  };
  g_autofree char *automatic = roll != NULL ? ur_roll_describe_automatic (roll) : NULL;
  g_autofree char *reaction = roll != NULL ? ur_roll_describe_reaction (roll) : NULL;
  g_autofree char *success = roll != NULL ? ur_roll_describe_success (roll) : NULL;
  g_autofree char *echo = roll != NULL ? ur_roll_describe_echo (roll) : NULL;
  g_autofree char *whole = roll != NULL ? ur_roll_describe (roll) : g_strdup ("");
  int n_dice = roll != NULL ? roll->n_faces : 0;
  UrDie dice[UR_MAX_DICE];

  for (int i = 0; i < n_dice; i++)
    dice[i] = (UrDie){ roll->faces[i], looks[ur_face_judge (roll->faces[i])] };

  gtk_label_set_label (self->caption, caption);
  ur_widget_name (self, "%s %s", caption, whole);
  ur_dice_tray_set_dice (self->tray, dice, n_dice);
  ur_label_show_if_any (self->automatic, automatic);
  ur_label_show_if_any (self->reaction, reaction);
  ur_label_show_if_any (self->success, success);
  ur_label_show_if_any (self->chaos, roll != NULL ? ur_roll_describe_chaos (roll) : NULL);
  ur_label_show_if_any (self->echo, echo);

  if (roll != NULL)
    {
      ur_widget_set_class (self->success, "good", roll->success);
      ur_widget_set_class (self->success, "bad", !roll->success);
      ur_widget_set_class (self->chaos, "strange", roll->chaos);
      ur_widget_set_class (self->echo, "caution", roll->echo + roll->echo_price > 0);
    }
}

/* Returns the entry of the last roll, by one character or by both sides, or NULL. */
const UrEntry *
ur_find_last_roll (gpointer root)
{
  const UrEntry *entry = ur_record_get_journal (root);

  for (int i = 0; entry != NULL && i < UR_LAST_ROLL_REACH; i++, entry = ur_entry_get_previous (entry))
    if (ur_entry_is (entry, "roll") || ur_entry_is (entry, "group-roll"))
      return entry;

  return NULL;
}

/* Shows nothing for NULL, or for a roll of both sides. */
void
ur_roll_result_show_entry (UrRollResult *self, const UrEntry *entry)
{
  g_autofree char *caption = NULL;
  UrRoll roll;

  if (entry == NULL || !ur_entry_is (entry, "roll"))
    {
      ur_roll_result_show (self, entry == NULL ? _("No roll yet") : "", NULL);
      return;
    }

  caption = g_strdup_printf (_("Last roll: %s"), ur_entry_get_text (entry, "who"));
  ur_roll_recall (&roll, entry);
  ur_roll_result_show (self, caption, &roll);
}
