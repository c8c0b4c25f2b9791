/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds a pool from a character's powers and what was said about the roll. */

#include "ur-echoes-rules.h"

/* All that is known of the roll. Picking a quality says something too: if Cute applies, then the roll is
 * to flatter, persuade or perform, and so whatever applies to all three applies here. */
typedef struct
{
  const UrAttempt *attempt;
  UrTags tags;
  GArray *one_of;       /* of UrTags; the roll has at least one tag of each */
  GHashTable *answered; /* the questions that got a yes */
} Knowledge;

static void
modifier_free (gpointer data)
{
  g_free (((UrModifier *) data)->label);
  g_free (data);
}

static gboolean
changes_rolls (const UrPower *power)
{
  return ur_effect_get_role (power->effect) == UR_ROLE_MODIFIER;
}

/* Returns 0 for a clause that is not about a tag. */
static UrTags
get_clause_tag (UrClause *clause)
{
  UrTest test = ur_record_get_int (clause, "test");

  return ur_test_is_tag (test) ? ur_tags_parse (ur_tests[test].id) : 0;
}

/* Returns NULL for a clause that asks nothing. Two effects of one quality can share a question. */
static char *
get_question_key (const UrPower *power, UrClause *clause)
{
  UrTest test = ur_record_get_int (clause, "test");

  if (!ur_test_is_asked (test))
    return NULL;

  return g_strdup_printf ("%p %d %s", (gpointer) power->source, test,
                          test == UR_TEST_QUESTION ? ur_record_get_text (clause, "question") : "");
}

static int
get_times_used (const Knowledge *self, const UrPower *power)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->attempt->used, power->source));
}

static void
learn_from (Knowledge *self, const UrPower *power)
{
  UrTags tags = ur_power_get_tags (power);

  if (tags != 0 && (tags & self->tags) == 0)
    g_array_append_val (self->one_of, tags);

  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    {
      char *question = ur_record_get_int (clause, "not") ? NULL : get_question_key (power, clause);

      if (question != NULL)
        g_hash_table_add (self->answered, question);
      if (!ur_record_get_int (clause, "not"))
        self->tags |= get_clause_tag (clause);
    }
}

static gboolean
covers (UrTags wanted, UrTags one_of)
{
  for (int i = 0; one_of >> i != 0; i++)
    if ((one_of & UR_BIT (i)) && (ur_tags_imply (UR_BIT (i)) & wanted) == 0)
      return FALSE;

  return TRUE;
}

static gboolean
has_any_tag (const Knowledge *self, UrTags wanted)
{
  for (guint i = 0; i < self->one_of->len; i++)
    if (covers (wanted, g_array_index (self->one_of, UrTags, i)))
      return TRUE;

  return (self->tags & wanted) != 0;
}

static gboolean
applies (const Knowledge *self, const UrPower *power)
{
  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    {
      g_autofree char *question = get_question_key (power, clause);
      gboolean so;

      if (question != NULL)
        so = get_times_used (self, power) > 0 || g_hash_table_contains (self->answered, question);
      else if (get_clause_tag (clause) != 0)
        so = has_any_tag (self, get_clause_tag (clause));
      else
        continue;

      if (so == ur_record_get_int (clause, "not"))
        return FALSE;
    }

  return ur_power_get_tags (power) == 0 || has_any_tag (self, ur_power_get_tags (power));
}

/* Whether it needs a no to a question that got a yes, as Savant's penalty does once its bonus is on. */
static gboolean
is_ruled_out (const Knowledge *self, const UrPower *power)
{
  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    {
      g_autofree char *question = get_question_key (power, clause);

      if (question != NULL && ur_record_get_int (clause, "not")
          && g_hash_table_contains (self->answered, question))
        return TRUE;
    }

  return FALSE;
}

/* No verb says whether a roll is of Body, Mind or Will, or by sight, so penalties on those are the ones
 * that get forgotten. */
static gboolean
is_doubtful (const Knowledge *self, const UrPower *power)
{
  UrTags kinds = ur_tags_parse ("body mind will ability expertise");
  UrTags tags = ur_power_get_tags (power);
  UrTags possible = self->tags;

  if (!ur_effect_is_penalty (power->effect) || g_hash_table_contains (self->attempt->overruled, power->key))
    return FALSE;

  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    if (ur_test_is_asked (ur_record_get_int (clause, "test")))
      return FALSE;

  for (guint i = 0; i < self->one_of->len; i++)
    possible |= ur_tags_imply (g_array_index (self->one_of, UrTags, i));

  if (possible != 0 && (self->tags & kinds) == 0)
    possible |= kinds;

  return tags != 0 ? (tags & possible) != 0 : possible != 0;
}

static const char *
find_question (const Knowledge *self, const UrPower *power)
{
  if ((ur_power_get_tags (power) & self->tags) == 0
      || g_hash_table_contains (self->attempt->overruled, power->key))
    return NULL;

  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    if (ur_record_get_int (clause, "test") == UR_TEST_QUESTION && !ur_record_get_int (clause, "not"))
      return ur_record_get_text (clause, "question");

  return NULL;
}

/* An effect applies once however many of its tags match. Only a repeatable one is ever taken twice. */
static int
count_times (const Knowledge *self, const UrPower *power)
{
  gpointer overruled;
  int times;

  if (g_hash_table_lookup_extended (self->attempt->overruled, power->key, NULL, &overruled))
    times = is_ruled_out (self, power) ? 0 : GPOINTER_TO_INT (overruled);
  else if (!applies (self, power))
    times = 0;
  else
    times = ur_effect_is_optional (power->effect) ? get_times_used (self, power) : 1;

  return MIN (times, ur_record_get_int (power->effect, "repeatable") ? UR_MAX_DICE : 1);
}

static char *
format_signed (int amount)
{
  return g_strdup_printf ("%s%d", amount < 0 ? "−" : "+", ABS (amount));
}

/* "Hacker +1 (human technology?)", or "Super Strength +4 for 4 echo" */
static char *
make_label (const UrPower *power, int times)
{
  int change = ur_record_get_int (power->effect, "amount") * MAX (times, 1);
  g_autofree char *amount = format_signed (change);
  int price = ur_record_get_int (power->effect, "echo") * MAX (times, 1);
  GString *label = g_string_new (NULL);

  switch (ur_record_get_int (power->effect, "kind"))
    {
    case UR_EFFECT_DICE:
      g_string_printf (label, "%s %s", power->name, amount);
      break;
    case UR_EFFECT_AUTO:
      if (change < 0)
        /* Translators: a quality and its automatic failures, as in "Fugly −2 auto" */
        g_string_printf (label, ngettext ("%s −%d auto", "%s −%d auto", -change), power->name, -change);
      else
        /* Translators: a quality and its automatic successes */
        g_string_printf (label, ngettext ("%s +%d auto", "%s +%d auto", change), power->name, change);
      break;
    case UR_EFFECT_PASS:
      g_string_printf (label, _("%s: pass outright"), power->name);
      break;
    default:
      g_string_printf (label, _("%s: fail outright"), power->name);
    }

  UR_FOREACH (UrClause, clause, ur_record_get_list (power->effect, "when"))
    if (ur_record_get_int (clause, "test") == UR_TEST_QUESTION && !ur_record_get_int (clause, "not"))
      g_string_append_printf (label, " (%s)", ur_record_get_text (clause, "question"));

  if (price > 0)
    {
      g_string_append (label, " · ");
      g_string_append_printf (label, ngettext ("%d echo", "%d echo", price), price);
    }

  return g_string_free (label, FALSE);
}

static void
add_to_pool (UrPool *pool, UrEffect *effect, int times)
{
  int amount = ur_record_get_int (effect, "amount") * times;

  switch (ur_record_get_int (effect, "kind"))
    {
    case UR_EFFECT_DICE:
      pool->dice += amount;
      break;
    case UR_EFFECT_AUTO:
      pool->auto_successes += MAX (amount, 0);
      pool->auto_failures += MAX (-amount, 0);
      break;
    /* A failure beats a pass. */
    case UR_EFFECT_PASS:
      if (pool->forced != UR_FORCED_FAIL)
        pool->forced = UR_FORCED_PASS;
      break;
    default:
      pool->forced = UR_FORCED_FAIL;
    }

  pool->echo_price += ur_record_get_int (effect, "echo") * times;
}

static void
add_modifier (UrPlan *self, const Knowledge *knowledge, const UrPower *power)
{
  UrModifier modifier = { .power = power, .times = count_times (knowledge, power) };

  modifier.doubtful = modifier.times == 0 && is_doubtful (knowledge, power);
  modifier.question = modifier.times == 0 ? find_question (knowledge, power) : NULL;
  modifier.label = make_label (power, modifier.times);
  g_ptr_array_add (self->modifiers, g_memdup2 (&modifier, sizeof modifier));

  if (modifier.times > 0)
    {
      add_to_pool (&self->pool, power->effect, modifier.times);
      g_ptr_array_add (self->reasons, g_strdup (modifier.label));
    }
}

static void
consider (UrPlan *self, const Knowledge *knowledge, const UrPower *power)
{
  const GPtrArray *clauses = ur_record_get_list (power->effect, "when");

  if (changes_rolls (power))
    add_modifier (self, knowledge, power);
  else if (ur_effect_get_role (power->effect) != UR_ROLE_ROLL_REMINDER)
    return;
  /* A note that concerns nothing in particular is for the sheet, and would only be noise here. */
  else if ((ur_power_get_tags (power) != 0 || clauses->len > 0) && applies (knowledge, power))
    g_ptr_array_add (self->reminders, ur_power_remind (power));

  self->tags |= ur_power_get_tags (power);
  UR_FOREACH (UrClause, clause, clauses)
    self->tags |= get_clause_tag (clause);
}

/* Takes the powers of @owner that bear on a roll, which is either theirs or somebody else's. */
static void
gather (UrPlan *self, UrCharacter *owner, gboolean own_roll, UrRuleset *rules, UrLight light)
{
  g_autoptr (GPtrArray) powers = ur_powers_of (owner, rules, light);

  for (guint i = 0; i < powers->len;)
    {
      UrPower *power = powers->pdata[i];

      if ((changes_rolls (power) && ur_record_get_int (power->effect, "others")) == own_roll)
        {
          i++;
          continue;
        }

      if (!own_roll)
        {
          g_autofree char *name = power->name;
          g_autofree char *key = power->key;

          /* Translators: somebody else's quality, as in "Fugly of Brakka" */
          power->name = g_strdup_printf (C_("whose quality", "%s of %s"), name, ur_game_get_title (owner));
          power->key = g_strconcat (ur_record_get_text (owner, "id"), "/", key, NULL);
        }

      g_ptr_array_add (self->powers, g_ptr_array_steal_index (powers, i));
    }
}

/* Aid is for a roll of any kind. The other two tokens wait for the character's own action. */
static void
add_tokens (UrPlan *self, UrCharacter *character)
{
  int aid = ur_record_get_int (character, "aided");
  int taunt = ur_record_get_int (character, "antagonized");

  self->pool.dice += aid;
  if (aid > 0)
    g_ptr_array_add (self->reasons, g_strdup_printf (_("Aided +%d"), aid));

  if (self->is_action && ur_record_get_int (character, "delay") == UR_DELAY_REWARDED)
    {
      self->pool.dice++;
      g_ptr_array_add (self->reasons, g_strdup (ur_choices_get_label (ur_delays, UR_DELAY_REWARDED)));
    }

  if (self->is_action && taunt != UR_NO_CHOICE)
    {
      self->pool.dice -= taunt == UR_TAUNT_DIE;
      self->pool.auto_failures += taunt == UR_TAUNT_FAILURE;
      g_ptr_array_add (self->reasons, g_strdup (ur_choices_get_label (ur_taunts, taunt)));
    }
}

/* Whoever sets the roll up has the last word, but a pool never has less than one die. */
static void
add_by_hand (UrPlan *self, const UrAttempt *attempt)
{
  g_autofree char *dice = format_signed (attempt->dice);
  g_autofree char *successes = format_signed (attempt->auto_successes);
  g_autofree char *failures = format_signed (attempt->auto_failures);

  self->pool.dice = CLAMP (MAX (self->pool.dice, 1) + attempt->dice, 1, UR_MAX_DICE);
  self->pool.auto_successes = CLAMP (self->pool.auto_successes + attempt->auto_successes, 0,
                                     UR_MAX_AUTOMATIC);
  self->pool.auto_failures = CLAMP (self->pool.auto_failures + attempt->auto_failures, 0, UR_MAX_AUTOMATIC);

  if (attempt->dice != 0)
    /* Translators: here and in the next two, %s is a number with its sign */
    g_ptr_array_add (self->reasons, g_strdup_printf (_("By hand: dice %s"), dice));
  if (attempt->auto_successes != 0)
    g_ptr_array_add (self->reasons, g_strdup_printf (_("By hand: automatic successes %s"), successes));
  if (attempt->auto_failures != 0)
    g_ptr_array_add (self->reasons, g_strdup_printf (_("By hand: automatic failures %s"), failures));
}

/* @party may be NULL. Those of it who are present can have qualities that act on other people. */
UrPlan *
ur_plan_new (const UrAttempt *attempt,
             UrCharacter *character,
             UrRuleset *rules,
             UrLight light,
             const GPtrArray *party)
{
  g_autoptr (GArray) one_of = g_array_new (FALSE, FALSE, sizeof (UrTags));
  g_autoptr (GHashTable) answered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Knowledge knowledge = { attempt, ur_tags_imply (attempt->tags), one_of, answered };
  UrPlan *self = g_new0 (UrPlan, 1);

  self->pool = (UrPool){
    .dice = MAX (ur_record_get_int (character, "dice"), 1),
    .difficulty = attempt->difficulty,
    .against = attempt->against,
    .reaction_wins_ties = ur_record_get_int (rules, "reaction-wins-ties"),
    .needs_success = ur_record_get_int (rules, "action-needs-success"),
  };
  self->modifiers = g_ptr_array_new_with_free_func (modifier_free);
  self->reasons = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->reminders = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->powers = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_power_free);
  g_ptr_array_add (self->reasons, g_strdup (self->pool.dice > 1 ? _("A minion’s dice") : _("Base die")));
  self->is_action = attempt->is_action;

  gather (self, character, TRUE, rules, light);

  if (party != NULL)
    UR_FOREACH (UrCharacter, other, party)
      if (other != character
          && ur_record_get_list (other, "qualities")->len + ur_record_get_list (other, "conditions")->len > 0
          && !ur_record_get_int (other, "absent") && !ur_record_get_int (other, "hidden"))
        gather (self, other, FALSE, rules, light);

  UR_FOREACH (UrPower, power, self->powers)
    if (g_hash_table_lookup (attempt->overruled, power->key) != NULL)
      learn_from (&knowledge, power);

  UR_FOREACH (UrPower, power, self->powers)
    consider (self, &knowledge, power);

  add_tokens (self, character);
  add_by_hand (self, attempt);
  return self;
}

/* Returns what the roller should know before paying for the opt-ins, or NULL. */
char *
ur_plan_warn (const UrPlan *self, int headroom)
{
  UR_FOREACH (UrModifier, modifier, self->modifiers)
    if (modifier->times > ur_power_uses_left (modifier->power))
      return g_strdup_printf (_("%s has no use left today"), modifier->power->name);

  if (headroom >= 0 && self->pool.echo_price > headroom)
    return g_strdup (_("The price in echo alone crosses the threshold"));

  return NULL;
}

/* Names the penalties that may have been overlooked, or NULL. */
char *
ur_plan_ask (const UrPlan *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  UR_FOREACH (UrModifier, modifier, self->modifiers)
    if (modifier->doubtful)
      ur_text_join (names, ", ", modifier->power->name);

  return names->len > 0 ? g_strdup_printf (_("Could apply too: %s"), names->str) : NULL;
}

void
ur_plan_free (UrPlan *self)
{
  g_ptr_array_unref (self->modifiers);
  g_ptr_array_unref (self->reasons);
  g_ptr_array_unref (self->reminders);
  g_ptr_array_unref (self->powers);
  g_free (self);
}
