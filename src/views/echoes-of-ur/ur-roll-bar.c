/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prepares a roll. The attempt is only a draft until it is rolled, and the result is read from the journal.
 */

#include "ur-echoes-views.h"
#include "ur-game.h"
#include "ur-play.h"
#include "ur-scene.h"
#include "ur-stats.h"
#include "ur-table.h"
#include "ur-text.h"

#include <glib/gi18n.h>

struct _UrRollBar
{
  UrView parent_instance;

  UrRollChips *chips;
  UrRollChips *reaction_chips;
  UrDeedPicker *deeds;
  GtkButton *roll_button;
  GtkLabel *reasons;
  GtkLabel *reminders;
  GtkLabel *warning;
  UrStepper *dice;
  UrStepper *successes;
  UrStepper *failures;
  UrStepper *difficulty;
  UrStepper *against;
  GtkEditable *entry;
  UrOddsView *odds;
  UrRollResult *result;

  gsize roller_key;
  UrAttempt *attempt;
  UrAttempt *reaction;
};

G_DEFINE_FINAL_TYPE (UrRollBar, ur_roll_bar, UR_TYPE_VIEW)

static guint finished_signal;
static guint hit_signal;

/* The roller's place in a Group Scene, where Enter only makes their pool ready. Otherwise NULL. */
static UrMember *
get_group_member (UrRollBar *self)
{
  gpointer root = ur_view_get_record (self);

  return ur_scene_is (root, UR_SCENE_GROUP)
             ? ur_scene_find_member (ur_scene_of (root), ur_roll_bar_get_roller (self))
             : NULL;
}

/* Returns NULL unless a bout's target can react to what is being done. */
static UrPlan *
plan_reaction (UrRollBar *self)
{
  UrCharacter *target = ur_deed_picker_get_target (self->deeds);

  if (target == NULL || !ur_deed_is_rolled (ur_deed_picker_get_deed (self->deeds))
      || !ur_can_act (target, ur_rules_for (target)))
    return NULL;

  return ur_plan_for (self->reaction, target);
}

/* Real dice are typed as "973", or with a reaction's as "973/42". A side with none typed is NULL. */
static gboolean
read_real_dice (UrRollBar *self, UrDice **own, UrDice **reaction, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (gtk_editable_get_text (self->entry), "/", 2);
  UrDice **dice[] = { own, reaction };

  for (guint i = 0; i < G_N_ELEMENTS (dice) && sides[i] != NULL; i++)
    if (!ur_text_is_blank (sides[i])
        && (*dice[i] = ur_dice_new_typed (sides[i], UR_DIE_SIDES, error)) == NULL)
      return FALSE;

  return TRUE;
}

/* Shows what typed dice would come to, or else the last roll. Returns what is odd about the dice, if
 * anything. */
static char *
show_dice (UrRollBar *self, const UrPool *pool)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UrDice) own = NULL;
  g_autoptr (UrDice) reaction = NULL;
  UrRoll roll;
  int n_against;

  if (!read_real_dice (self, &own, &reaction, &error) || own == NULL)
    {
      ur_roll_result_show_last (self->result, ur_view_get_record (self));
      return error != NULL ? g_strdup (error->message) : NULL;
    }

  n_against = reaction != NULL ? ur_dice_count (reaction, 0) : pool->against;
  ur_roll_throw (&roll, pool, own);
  if (reaction != NULL)
    ur_roll_oppose (&roll, pool, reaction);
  ur_roll_result_show (self->result, _("If you press Enter:"), &roll);

  if (pool->forced != UR_FORCED_NOT)
    return g_strdup (_("An outright result uses no dice"));
  if (roll.n_faces != pool->dice)
    return g_strdup_printf (ngettext ("%d die typed for a pool of %d", "%d dice typed for a pool of %d",
                                      roll.n_faces),
                            roll.n_faces, pool->dice);
  if (n_against != pool->against)
    return g_strdup_printf (ngettext ("%d die typed for a reaction of %d",
                                      "%d dice typed for a reaction of %d", n_against),
                            n_against, pool->against);
  if (pool->against > 0 && reaction == NULL)
    return g_strdup (_("The app will roll the reaction, unless you type / and its dice"));

  return NULL;
}

static void
reset (UrRollBar *self)
{
  g_clear_pointer (&self->attempt, ur_attempt_free);
  g_clear_pointer (&self->reaction, ur_attempt_free);
  self->attempt = ur_attempt_new ();
  self->reaction = ur_attempt_new ();
  ur_deed_picker_reset (self->deeds);
  gtk_editable_set_text (self->entry, "");
  ur_view_update (self);
}

static void
finish (UrRollBar *self)
{
  reset (self);
  g_signal_emit (self, finished_signal, 0);
}

/* An attack that lands goes straight on to ask how bad the hit is. */
static void
play_bout (UrRollBar *self, const UrSide *action, UrDice *reaction_dice)
{
  UrDeed deed = ur_deed_picker_get_deed (self->deeds);
  g_autoptr (UrPlan) plan = plan_reaction (self);
  g_autoptr (UrDice) chance = ur_dice_new ();
  UrSide reaction = { ur_deed_picker_get_target (self->deeds), plan,
                      reaction_dice == NULL && plan != NULL ? chance : reaction_dice };
  gboolean landed;

  if (reaction.character == NULL && ur_deed_needs_target (deed))
    {
      ur_widget_toast (self, _("Choose a target first, with T"));
      return;
    }

  landed = ur_bout_play (deed, action, &reaction) && deed == UR_DEED_ATTACK && reaction.character != NULL;

  /* A delay has passed the turn on, and the keyboard is already with the next actor. */
  (deed == UR_DEED_DELAY ? reset : finish) (self);

  if (landed)
    g_signal_emit (self, hit_signal, 0, reaction.character, action->plan);
}

static void
roll_cb (UrRollBar *self)
{
  UrCharacter *roller = ur_roll_bar_get_roller (self);
  g_autoptr (UrDice) chance = ur_dice_new ();
  g_autoptr (UrDice) own = NULL;
  g_autoptr (UrDice) reaction = NULL;
  g_autoptr (UrPlan) plan = NULL;
  UrRoll roll;

  if (roller == NULL || !read_real_dice (self, &own, &reaction, NULL))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  if (reaction == NULL && self->attempt->against > 0)
    reaction = ur_dice_new ();

  plan = ur_plan_for (self->attempt, roller);

  if (self->attempt->is_action)
    {
      play_bout (self, &(UrSide){ roller, plan, own != NULL ? own : chance }, reaction);
      return;
    }

  if (get_group_member (self) != NULL)
    ur_group_make_ready (get_group_member (self), plan, own);
  else
    ur_play_roll (roller, plan, own != NULL ? own : chance, reaction, &roll);

  finish (self);
}

static void
stepped_cb (UrRollBar *self, int step, UrStepper *stepper)
{
  UrAttempt *attempt = self->attempt;
  g_autoptr (UrAttempt) plain = NULL;
  g_autoptr (UrPlan) own = NULL;
  g_autoptr (UrPlan) now = NULL;

  if (!ur_stepper_can_step (stepper, step))
    return;

  /* A total may have been held at its bound, with the Guide's part far past it. */
  plain = ur_attempt_copy (attempt);
  plain->dice = plain->auto_successes = plain->auto_failures = 0;
  own = ur_plan_for (plain, ur_roll_bar_get_roller (self));
  now = ur_plan_for (attempt, ur_roll_bar_get_roller (self));

  if (stepper == self->dice)
    attempt->dice = now->pool.dice + step - own->pool.dice;
  else if (stepper == self->successes)
    attempt->auto_successes = now->pool.auto_successes + step - own->pool.auto_successes;
  else if (stepper == self->failures)
    attempt->auto_failures = now->pool.auto_failures + step - own->pool.auto_failures;
  else if (stepper == self->against && gtk_widget_get_visible (GTK_WIDGET (self->reaction_chips)))
    self->reaction->dice += step;
  else if (stepper == self->against)
    attempt->against += step;
  else
    attempt->difficulty += step;

  ur_view_update (self);
}

static void
step_echo (UrRollBar *self, int step)
{
  UrCharacter *roller = ur_roll_bar_get_roller (self);

  if (roller != NULL)
    ur_table_set_echo (roller, ur_record_get_int (roller, "echo") + step);
  finish (self);
}

/* Keys that can be no part of typed dice. */
static gboolean
key_pressed_cb (UrRollBar *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if ((modifiers & GDK_ALT_MASK) != 0 && keyval >= GDK_KEY_1 && keyval <= GDK_KEY_9)
    {
      ur_deed_picker_pick_target (self->deeds, keyval - GDK_KEY_0);
      return GDK_EVENT_STOP;
    }
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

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
    case GDK_KEY_a:
    case GDK_KEY_t:
      if (self->attempt->is_action)
        (keyval == GDK_KEY_a ? ur_deed_picker_step_deed : ur_deed_picker_step_target) (self->deeds);
      return GDK_EVENT_STOP;
    case GDK_KEY_n:
      finish (self);
      gtk_widget_activate_action (GTK_WIDGET (self), "table.next", NULL);
      return GDK_EVENT_STOP;
    case GDK_KEY_h:
      finish (self);
      ur_widget_activate_for (self, "table.hit", ur_roll_bar_get_roller (self));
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

/* The steppers show totals, and what they change is the Guide's part of them. */
static void
show_pool (UrRollBar *self, const UrPool *pool)
{
  show_stepper (self->dice, pool->dice, 1, UR_MAX_DICE);
  show_stepper (self->successes, pool->auto_successes, 0, UR_MAX_AUTOMATIC);
  show_stepper (self->failures, pool->auto_failures, 0, UR_MAX_AUTOMATIC);
  show_stepper (self->difficulty, pool->difficulty, 1, UR_MAX_DIFFICULTY);
  show_stepper (self->against, pool->against, 0, UR_MAX_DICE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->difficulty), pool->against == 0);
}

/* Shows the reaction's pool beside the action's, and makes it what @pool is rolled against. */
static void
show_reaction (UrRollBar *self, UrPool *pool)
{
  g_autoptr (UrPlan) plan = plan_reaction (self);

  gtk_widget_set_visible (GTK_WIDGET (self->reaction_chips), plan != NULL);
  if (plan == NULL)
    return;

  ur_roll_chips_show (self->reaction_chips, ur_deed_picker_get_target (self->deeds), self->reaction, plan,
                      TRUE);
  gtk_box_set_homogeneous (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->chips))),
                           plan->modifiers->len > 0);

  pool->against = plan->pool.dice;
  pool->against_automatic = MAX (plan->pool.auto_successes - plan->pool.auto_failures, 0);

  /* No number of successes beats an outright pass. An outright failure has no dice to beat. */
  if (plan->pool.forced == UR_FORCED_PASS)
    pool->against_automatic = UR_MAX_AUTOMATIC + UR_MAX_DICE + 1;
  if (plan->pool.forced == UR_FORCED_FAIL)
    pool->against = pool->difficulty = 0;
}

static void
ur_roll_bar_update (UrView *view)
{
  UrRollBar *self = UR_ROLL_BAR (view);
  UrCharacter *roller = ur_roll_bar_get_roller (self);
  g_autoptr (UrPlan) plan = NULL;
  g_autofree char *reasons = NULL;
  g_autofree char *reminders = NULL;
  g_autofree char *warning = NULL;
  int headroom;

  if (roller == NULL)
    return;

  self->attempt->is_action = roller == ur_scene_get_actor (ur_view_get_record (self));
  ur_deed_picker_show (self->deeds, self->attempt->is_action ? roller : NULL);
  gtk_button_set_label (self->roll_button,
                        get_group_member (self) != NULL ? _("Ready")
                        : self->attempt->is_action
                                && !ur_deed_is_rolled (ur_deed_picker_get_deed (self->deeds))
                            ? _("Do It")
                            : _("Roll"));

  plan = ur_plan_for (self->attempt, roller);
  show_reaction (self, &plan->pool);

  headroom = ur_headroom (roller, ur_rules_for (roller));
  ur_roll_chips_show (self->chips, roller, self->attempt, plan, FALSE);
  ur_odds_view_show (self->odds, &plan->pool, headroom);
  show_pool (self, &plan->pool);

  warning = show_dice (self, &plan->pool);
  if (warning == NULL)
    warning = ur_plan_warn (plan, headroom);
  if (warning == NULL && plan->pool.against == 0 && plan->pool.forced == UR_FORCED_NOT)
    warning = ur_roll_warn (plan->pool.dice, plan->pool.difficulty);
  if (warning == NULL)
    warning = ur_plan_ask (plan);
  if (warning == NULL && ur_record_get_int (roller, "absent"))
    warning = g_strdup_printf (_("%s is absent."), ur_game_get_title (roller));

  reminders = g_strjoinv ("  ", (char **) plan->reminders->pdata);
  reasons = g_strjoinv (", ", (char **) plan->reasons->pdata);
  gtk_label_set_label (self->reasons, reasons);
  gtk_label_set_label (self->reminders, reminders);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reasons), reasons);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reminders), reminders);
  ur_label_show_if_any (self->warning, warning);
}

static void
ur_roll_bar_finalize (GObject *object)
{
  ur_attempt_free (UR_ROLL_BAR (object)->attempt);
  ur_attempt_free (UR_ROLL_BAR (object)->reaction);

  G_OBJECT_CLASS (ur_roll_bar_parent_class)->finalize (object);
}

static void
ur_roll_bar_class_init (UrRollBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ur_roll_bar_finalize;
  UR_VIEW_CLASS (klass)->update = ur_roll_bar_update;

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  hit_signal = g_signal_new ("hit", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, UR_TYPE_CHARACTER, G_TYPE_POINTER);

  g_type_ensure (ur_deed_picker_get_type ());
  g_type_ensure (ur_odds_view_get_type ());
  g_type_ensure (ur_roll_chips_get_type ());
  g_type_ensure (ur_roll_result_get_type ());

  gtk_widget_class_set_template_from_resource (widget_class, UR_VIEW_RESOURCE ("ur-roll-bar"));
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, chips);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, reaction_chips);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, deeds);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, roll_button);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, reasons);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, reminders);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, warning);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, dice);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, successes);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, failures);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, difficulty);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, against);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, entry);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, odds);
  gtk_widget_class_bind_template_child (widget_class, UrRollBar, result);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
  gtk_widget_class_bind_template_callback (widget_class, stepped_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, ur_view_update);
}

static void
ur_roll_bar_init (UrRollBar *self)
{
  self->attempt = ur_attempt_new ();
  self->reaction = ur_attempt_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Whoever was picked last, or the first at the table. NULL only if nobody is seated. */
UrCharacter *
ur_roll_bar_get_roller (UrRollBar *self)
{
  g_autoptr (GPtrArray) party = ur_cast_of (ur_view_get_record (self));

  UR_FOREACH (UrCharacter, character, party)
    if (ur_record_get_key (character) == self->roller_key)
      return character;

  return party->len > 0 ? party->pdata[0] : NULL;
}

/* Hands the dice to @roller, and takes the keyboard. One player's draft is never rolled for another. */
void
ur_roll_bar_pick (UrRollBar *self, UrCharacter *roller)
{
  gboolean someone_else = roller != ur_roll_bar_get_roller (self);

  self->roller_key = ur_record_get_key (roller);
  if (someone_else)
    reset (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
