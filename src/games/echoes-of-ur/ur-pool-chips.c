/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A roller’s tags, modifiers and powers as chips. Only what is theirs, or bears on them, is shown. */

#include "ur-echoes-table.h"

static void
describe_change (GString *text, const char *name, double before, double after)
{
  g_autofree char *from = ur_chance_format (before);
  g_autofree char *to = ur_chance_format (after);
  /* Translators: "Success", "Chaos" or "Cascade", and its chance without and with a quality */
  g_autofree char *line = g_strdup_printf (_("%s %s → %s"), name, from, to);

  ur_text_join (text, "\n", line);
}

static UrControl *
add_take (UrPanel *panel, UrRecord *side, const UrModifier *modifier, int times, const char *label)
{
  UrControl *chip = ur_panel_add_action (panel, &ur_action_take, side, "%s", label);

  return ur_control_with (ur_control_with_text (chip, "power", modifier->power->key), "times", times);
}

/* The pool of @plan, against whatever its side is. */
static UrPool
oppose (const UrChipSide *side, UrPlan *plan)
{
  UrSetup setup = side->setup != NULL ? *side->setup : (UrSetup){ 0 };

  setup.plan = plan;
  return ur_setup_get_pool (&setup);
}

/* Makes @chip say what taking an opt-in once more would do to the odds. */
static void
show_offer (UrControl *chip, const UrChipSide *side, const UrModifier *modifier)
{
  UrCharacter *roller = side->roller;
  int headroom = ur_headroom (roller, ur_rules_for (roller));
  g_autoptr (UrAttempt) with = ur_attempt_copy (side->attempt);
  g_autofree char *summary = ur_definition_summarize (modifier->power->definition);
  g_autoptr (GString) hint = g_string_new (summary);
  g_autoptr (UrPlan) supposed = NULL;
  g_autofree char *warning = NULL;
  g_autofree char *chance = NULL;
  UrPool pool = oppose (side, side->plan);
  UrOdds before;
  UrOdds after;

  ur_attempt_overrule (with, modifier->power->key, modifier->times + 1);
  supposed = ur_plan_at_table (with, roller);
  ur_odds_work_out (&before, &pool, headroom);
  pool = oppose (side, supposed);
  ur_odds_work_out (&after, &pool, headroom);

  if (side->setup != NULL)
    describe_change (hint, _("Success"), before.success, after.success);
  describe_change (hint, _("Chaos"), before.chaos, after.chaos);
  describe_change (hint, _("Cascade"), before.cascade, after.cascade);
  warning = ur_plan_warn (supposed, headroom);
  ur_text_join (hint, "\n", warning != NULL ? warning : "");

  chance = ur_chance_format (after.success);
  if (side->setup != NULL)
    /* Translators: what a quality offers, and the chance of success with it */
    ur_control_set_label (chip, C_("offer and chance", "%s → %s"), chip->label, chance);
  ur_control_hint (chip, hint->str)->tone = warning != NULL ? UR_TONE_CAUTION : UR_TONE_PLAIN;
}

static void
append_uses (GString *label, const UrPower *power)
{
  int left = ur_power_uses_left (power);
  g_autofree char *uses = g_strdup_printf (ngettext ("%d use left", "%d uses left", left), left);

  if (left != G_MAXINT)
    ur_text_join (label, " · ", uses);
}

/* An opt-in differs from the rest of its quality by its price. */
static gboolean
are_alike (const UrModifier *a, const UrModifier *b)
{
  return g_str_equal (a->label, b->label)
         || (a->power->definition == b->power->definition && !ur_effect_is_optional (a->power->effect)
             && !ur_effect_is_optional (b->power->effect));
}

/* Where one quality has two such chips, their tags say which is which. */
static void
tell_apart (GString *label, const UrModifier *modifier, const UrPlan *plan)
{
  const char *on = ur_record_get_text (modifier->power->effect, "on");

  UR_FOREACH (UrModifier, other, plan->modifiers)
    {
      if (are_alike (other, modifier) && !g_str_equal (ur_record_get_text (other->power->effect, "on"), on))
        {
          g_autofree char *tags = ur_choices_format_set (ur_tags, ur_tags_parse (on), TRUE);

          ur_text_join (label, " · ", tags);
          return;
        }
    }
}

void
ur_add_use (UrPanel *panel, UrCharacter *character, const UrPower *power, UrCharacter *patient)
{
  int price = ur_record_get_int (power->effect, "echo");
  int headroom = ur_headroom (character, ur_rules_for (character));
  gboolean crosses = headroom >= 0 && price > headroom;
  g_autofree char *cost = g_strdup_printf (ngettext ("%d echo", "%d echo", price), price);
  const char *text = ur_record_get_text (power->effect, "text");
  g_autofree char *summary = ur_definition_summarize (power->definition);
  g_autoptr (GString) label = g_string_new (power->name);
  UrControl *chip;

  if (patient != NULL)
    {
      /* Translators: a quality, and whom it would heal */
      g_string_printf (label, _("%s: heal %s"), power->name, ur_game_get_title (patient));
      ur_text_join (label, " · ", text);
    }
  else if (*text != '\0')
    {
      g_string_printf (label, _("%s: %s"), power->name, text);
    }

  ur_text_join (label, " · ", price > 0 ? cost : "");
  ur_text_join (label, " · ", crosses ? _("crosses the threshold") : "");
  append_uses (label, power);

  chip = ur_control_with_text (ur_panel_add_action (panel, &ur_action_use, character, "%s", label->str),
                               "power", power->key);
  ur_control_with_text (chip, "patient", patient != NULL ? ur_record_get_text (patient, "id") : "");
  ur_control_hint (chip, summary);
  chip->tone = crosses || ur_power_uses_left (power) == 0 ? UR_TONE_CAUTION : UR_TONE_PLAIN;
}

/* Adds the tags, and after the roller's own a line of modifiers. A second click on one of those takes back
 * the first, and leaves it to the tags again. */
void
ur_add_pool_chips (UrPanel *panel, const UrChipSide *self)
{
  UrRecord *side = self->record;
  const UrAttempt *attempt = self->attempt;
  const UrPlan *plan = self->plan;

  if (self->captioned)
    ur_panel_begin_line (panel, C_("what a roll is for", "About"));

  for (int i = 0; ur_tags[i].id != NULL; i++)
    {
      gboolean on = (attempt->tags & UR_BIT (i)) != 0;

      if (on || plan->tags & UR_BIT (i))
        ur_control_make_toggle (
            ur_control_with (ur_control_with (ur_panel_add_action (panel, &ur_action_tag, side, "%s",
                                                                   ur_choices_get_label (ur_tags, i)),
                                              "tag", i),
                             "on", !on),
            on)
            ->tone = UR_TONE_TAG;
    }

  if (side == ur_record_get_child (ur_record_get_parent (side), "own"))
    ur_panel_begin_line (panel, self->captioned ? _("Pool") : "");

  UR_FOREACH (UrModifier, modifier, plan->modifiers)
    {
      const UrPower *power = modifier->power;
      g_autofree char *summary = ur_definition_summarize (power->definition);
      g_autofree char *tags = ur_choices_format_set (ur_tags, ur_power_get_tags (power), TRUE);
      g_autoptr (GString) hint = g_string_new (tags);
      g_autoptr (GString) label = g_string_new (modifier->label);
      UrControl *chip;

      tell_apart (label, modifier, plan);
      append_uses (label, power);
      ur_text_join (hint, "\n", summary);

      chip = add_take (panel, side, modifier,
                       g_hash_table_contains (attempt->overruled, power->key) ? -1 : modifier->times == 0,
                       label->str);
      ur_control_hint (ur_control_make_toggle (chip, modifier->times > 0), hint->str);
      chip->tone = modifier->question != NULL             ? UR_TONE_CAUTION
                   : ur_effect_is_penalty (power->effect) ? UR_TONE_BAD
                   : chip->active                         ? UR_TONE_GOOD
                                                          : UR_TONE_PLAIN;

      if (modifier->times == 0 && ur_effect_is_optional (power->effect))
        show_offer (chip, self, modifier);
      else if (modifier->times > 0 && ur_record_get_int (power->effect, "repeatable"))
        show_offer (add_take (panel, side, modifier, modifier->times + 1, _("Again")), self, modifier);
    }
}

/* Adds what @character can do outside a roll. A power that heals comes once for each whom it could heal now.
 */
void
ur_add_uses (UrPanel *panel, UrCharacter *character, const UrPlan *plan)
{
  g_autoptr (GPtrArray) cast = ur_cast_of (ur_record_get_root (character));

  UR_FOREACH (UrPower, power, plan->powers)
    {
      if (ur_record_get_int (power->effect, "kind") == UR_EFFECT_ACTION)
        ur_add_use (panel, character, power, NULL);
      if (ur_record_get_int (power->effect, "kind") != UR_EFFECT_HEAL)
        continue;

      UR_FOREACH (UrCharacter, patient, cast)
        if ((patient == character
             || (ur_record_get_int (power->effect, "others") && !ur_record_get_int (patient, "absent")))
            && ur_power_find_wound (power, patient) != NULL)
          ur_add_use (panel, character, power, patient);
    }
}
