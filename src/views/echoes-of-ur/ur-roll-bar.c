/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prepares a roll. The pool is only a draft until it is rolled, and the result is read from the journal. */

#include "ur-echoes-views.h"
#include "ur-game.h"
#include "ur-table.h"
#include "ur-text.h"

#include <glib/gi18n.h>

/* A roll from further back than this is no longer "the last roll" to anyone at the table. */
#define MAX_LOOK_BACK 50

struct _UrRollBar
{
  UrView parent_instance;

  GtkLabel *title;
  GtkLabel *warning;
  UrStepper *dice;
  UrStepper *successes;
  UrStepper *failures;
  UrStepper *difficulty;
  GtkEditable *entry;
  UrRollResult *result;

  gsize roller_key;
  UrPool pool;
};

G_DEFINE_FINAL_TYPE (UrRollBar, ur_roll_bar, UR_TYPE_VIEW)

static guint finished_signal;

static gboolean
has_real_dice (UrRollBar *self)
{
  return !ur_text_is_blank (gtk_editable_get_text (self->entry));
}

static void
show_last_roll (UrRollBar *self)
{
  const UrEntry *entry = ur_record_get_journal (ur_view_get_record (self));

  for (int i = 0; entry != NULL && i < MAX_LOOK_BACK; i++, entry = ur_entry_get_previous (entry))
    {
      if (ur_entry_is (entry, "roll"))
        {
          g_autofree char *caption = g_strdup_printf (_("Last roll: %s"), ur_entry_get_text (entry, "who"));
          UrRoll roll;

          ur_roll_recall (&roll, entry);
          ur_roll_result_show (self->result, caption, &roll);
          return;
        }
    }

  ur_roll_result_show (self->result, _("No roll yet"), NULL);
}

/* Shows what typed dice would come to, and returns what is odd about them, if anything. */
static char *
show_real_dice (UrRollBar *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UrDice) dice = ur_dice_new_typed (gtk_editable_get_text (self->entry), UR_DIE_SIDES, &error);
  UrRoll roll;

  if (dice != NULL)
    ur_roll_throw (&roll, &self->pool, dice);
  ur_roll_result_show (self->result, _("If you press Enter:"), dice != NULL ? &roll : NULL);

  if (dice == NULL)
    return g_strdup (error->message);
  if (roll.n_faces == self->pool.dice)
    return ur_roll_warn (roll.n_faces, self->pool.difficulty);

  return g_strdup_printf (ngettext ("%d die typed for a pool of %d", "%d dice typed for a pool of %d",
                                    roll.n_faces),
                          roll.n_faces, self->pool.dice);
}

static void
finish (UrRollBar *self)
{
  self->pool = UR_POOL_INIT;
  gtk_editable_set_text (self->entry, "");
  ur_view_update (self);
  g_signal_emit (self, finished_signal, 0);
}

static void
roll_cb (UrRollBar *self)
{
  UrCharacter *roller = ur_roll_bar_get_roller (self);
  g_autoptr (UrDice) dice = has_real_dice (self)
                                ? ur_dice_new_typed (gtk_editable_get_text (self->entry), UR_DIE_SIDES, NULL)
                                : ur_dice_new ();
  UrRoll roll;

  if (roller == NULL || dice == NULL)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  ur_table_roll (roller, &self->pool, dice, &roll);
  finish (self);
}

static void
stepped_cb (UrRollBar *self, int step, UrStepper *stepper)
{
  if (stepper == self->dice)
    self->pool.dice = CLAMP (self->pool.dice + step, 1, UR_MAX_DICE);
  else if (stepper == self->successes)
    self->pool.auto_successes += step;
  else if (stepper == self->failures)
    self->pool.auto_failures += step;
  else
    self->pool.difficulty = CLAMP (self->pool.difficulty + step, 1, UR_MAX_DIFFICULTY);

  ur_view_update (self);
}

static void
step_echo (UrRollBar *self, int step)
{
  UrCharacter *roller = ur_roll_bar_get_roller (self);

  if (roller != NULL)
    ur_table_set_echo (roller, ur_record_get_int (roller, "echo") + step);
  g_signal_emit (self, finished_signal, 0);
}

/* Keys that can be no part of typed dice. */
static gboolean
key_pressed_cb (UrRollBar *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      stepped_cb (self, keyval == GDK_KEY_Up ? 1 : -1, self->dice);
      return GDK_EVENT_STOP;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
      stepped_cb (self, keyval == GDK_KEY_Page_Up ? 1 : -1, self->difficulty);
      return GDK_EVENT_STOP;
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      step_echo (self, 1);
      return GDK_EVENT_STOP;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      step_echo (self, -1);
      return GDK_EVENT_STOP;
    case GDK_KEY_Escape:
      finish (self);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static void
show_stepper (UrStepper *stepper, int value, int min, int max)
{
  ur_stepper_show (stepper, value, value > min, value < max);
}

static void
ur_roll_bar_update (UrView *view)
{
  UrRollBar *self = UR_ROLL_BAR (view);
  UrCharacter *roller = ur_roll_bar_get_roller (self);
  g_autofree char *warning = NULL;

  ur_label_printf (self->title, _("%s rolls"), roller != NULL ? ur_game_get_title (roller) : "");
  show_stepper (self->dice, self->pool.dice, 1, UR_MAX_DICE);
  show_stepper (self->successes, self->pool.auto_successes, 0, UR_MAX_AUTOMATIC);
  show_stepper (self->failures, self->pool.auto_failures, 0, UR_MAX_AUTOMATIC);
  show_stepper (self->difficulty, self->pool.difficulty, 1, UR_MAX_DIFFICULTY);

  if (has_real_dice (self))
    {
      warning = show_real_dice (self);
    }
  else
    {
      warning = ur_roll_warn (self->pool.dice, self->pool.difficulty);
      show_last_roll (self);
    }

  ur_label_show_if_any (self->warning, warning);
}

static void
ur_roll_bar_class_init (UrRollBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  UR_VIEW_CLASS (klass)->update = ur_roll_bar_update;

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (ur_roll_result_get_type ());

  gtk_widget_class_set_template_from_resource (widget_class, UR_VIEW_RESOURCE ("ur-roll-bar"));
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, title);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, warning);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, dice);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, successes);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, failures);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, difficulty);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, entry);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, result);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
  gtk_widget_class_bind_template_callback (widget_class, stepped_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, ur_view_update);
}

static void
ur_roll_bar_init (UrRollBar *self)
{
  self->pool = UR_POOL_INIT;

  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Whoever was picked last, or the first at the table. NULL only if nobody is seated. */
UrCharacter *
ur_roll_bar_get_roller (UrRollBar *self)
{
  g_autoptr (GPtrArray) party = ur_party_of (ur_view_get_record (self));

  UR_FOREACH (UrCharacter, character, party)
    if (ur_record_get_key (character) == self->roller_key)
      return character;

  return party->len > 0 ? party->pdata[0] : NULL;
}

/* Hands the dice to @roller, and takes the keyboard. */
void
ur_roll_bar_pick (UrRollBar *self, UrCharacter *roller)
{
  self->roller_key = ur_record_get_key (roller);
  ur_view_update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
