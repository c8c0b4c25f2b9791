/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which effects a character has at this moment. Nothing here knows any quality by its id. */

#include "ur-echoes-rules.h"

typedef struct
{
  UrCharacter *character;
  UrRuleset *rules;
  UrLight light;
  GPtrArray *conditions; /* definitions */
  GPtrArray *sources;    /* where each of those comes from */
  GHashTable *qualities; /* the definitions of those that work */
} Situation;

/* A cybernetic that is broken has no effect. */
static UrDefinition *
define_working (UrRuleset *rules, UrQuality *quality)
{
  UrDefinition *definition = ur_ruleset_define (rules, quality);

  return definition != NULL
                 && !(ur_record_get_int (quality, "broken") && ur_record_get_int (definition, "cybernetic"))
             ? definition
             : NULL;
}

static gboolean
has_condition (const Situation *self, const char *id)
{
  UrDefinition *definition = ur_ruleset_find (self->rules, "conditions", id);

  return definition != NULL && g_ptr_array_find (self->conditions, definition, NULL);
}

static gboolean
has_quality (const Situation *self, const char *id)
{
  return g_hash_table_contains (self->qualities, ur_ruleset_find (self->rules, "qualities", id));
}

static gboolean
passes (const Situation *self, UrTest test, const char *name)
{
  if (test == UR_TEST_INTOXICATED)
    return has_condition (self, "drunk") || has_condition (self, "high");
  if (test == UR_TEST_CONDITION)
    return has_condition (self, name);
  if (test == UR_TEST_QUALITY)
    return has_quality (self, name);

  /* The rest are lights of the same name. */
  return g_str_equal (ur_tests[test].id, ur_lights[self->light].id);
}

/* Looks only at the clauses that the scene and the character settle. The rest belong to a roll. */
static gboolean
holds (const Situation *self, UrEffect *effect)
{
  UR_FOREACH (UrClause, clause, ur_record_get_list (effect, "when"))
    {
      UrTest test = ur_record_get_int (clause, "test");

      if (!ur_test_is_asked (test) && !ur_test_is_tag (test)
          && passes (self, test, ur_record_get_text (clause, "name")) == ur_record_get_int (clause, "not"))
        return FALSE;
    }

  return TRUE;
}

static void
add_condition (Situation *self, const char *id, UrRecord *source)
{
  UrDefinition *definition = ur_ruleset_find (self->rules, "conditions", id);

  if (definition != NULL && !has_condition (self, id))
    {
      g_ptr_array_add (self->conditions, definition);
      g_ptr_array_add (self->sources, source);
    }
}

static void
add_grants (Situation *self, UrDefinition *definition, UrRecord *source)
{
  UR_FOREACH (UrEffect, effect, ur_record_get_list (definition, "effects"))
    if (ur_record_get_int (effect, "kind") == UR_EFFECT_GRANT && holds (self, effect))
      add_condition (self, ur_record_get_text (effect, "condition"), source);
}

static Situation
situation_init (UrCharacter *character, UrRuleset *rules, UrLight light)
{
  Situation self = {
    character, rules, light, g_ptr_array_new (), g_ptr_array_new (), g_hash_table_new (NULL, NULL)
  };

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    g_hash_table_add (self.qualities, define_working (rules, quality));
  g_hash_table_remove (self.qualities, NULL);

  UR_FOREACH (UrCondition, condition, ur_record_get_list (character, "conditions"))
    add_condition (&self, ur_record_get_text (condition, "id"), condition);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      UrDefinition *definition = define_working (rules, quality);

      if (definition != NULL)
        add_grants (&self, definition, quality);
    }

  UR_FOREACH (UrGear, item, ur_record_get_list (character, "equipment"))
    if (ur_record_get_int (item, "count") > 0)
      add_grants (&self, item, item);

  /* A condition can grant another. None is added twice, so this ends. */
  for (guint i = 0; i < self.conditions->len; i++)
    add_grants (&self, self.conditions->pdata[i], self.sources->pdata[i]);

  return self;
}

static void
situation_clear (Situation *self)
{
  g_ptr_array_unref (self->conditions);
  g_ptr_array_unref (self->sources);
  g_hash_table_unref (self->qualities);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Situation, situation_clear)

static void
add_powers (const Situation *self,
            GPtrArray *powers,
            UrDefinition *definition,
            UrRecord *source,
            const char *name,
            const char *key)
{
  int number = 0;

  UR_FOREACH (UrEffect, effect, ur_record_get_list (definition, "effects"))
    {
      UrPower power = { effect, definition, source, ++number };

      if (!holds (self, effect))
        continue;

      power.name = g_strdup (name);
      power.key = g_strdup_printf ("%s:%d", key, number);
      g_ptr_array_add (powers, g_memdup2 (&power, sizeof power));
    }
}

/* Returns a #UrPower for each effect of a working quality, an item or a condition that the situation allows.
 */
GPtrArray *
ur_powers_of (UrCharacter *character, UrRuleset *rules, UrLight light)
{
  g_auto (Situation) self = situation_init (character, rules, light);
  GPtrArray *powers = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_power_free);
  const GPtrArray *equipment = ur_record_get_list (character, "equipment");
  g_autoptr (GHashTable) copies = g_hash_table_new (g_str_hash, g_str_equal);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      UrDefinition *definition = define_working (rules, quality);
      g_autofree char *name = ur_ruleset_name_quality (rules, quality);
      const char *id = ur_record_get_text (quality, "id");
      int copy = GPOINTER_TO_INT (g_hash_table_lookup (copies, id)) + 1;
      g_autofree char *key = copy > 1 ? g_strdup_printf ("%s#%d", id, copy) : g_strdup (id);

      g_hash_table_insert (copies, (gpointer) id, GINT_TO_POINTER (copy));
      if (definition != NULL)
        add_powers (&self, powers, definition, quality, name, key);
    }

  for (guint i = 0; i < equipment->len; i++)
    {
      UrGear *item = equipment->pdata[i];
      g_autofree char *key = NULL;

      if (ur_record_get_list (item, "effects")->len == 0 || ur_record_get_int (item, "count") == 0)
        continue;

      key = g_strdup_printf ("item/%u", i + 1);
      add_powers (&self, powers, item, item, ur_game_get_title (item), key);
    }

  for (guint i = 0; i < self.conditions->len; i++)
    {
      const char *name = ur_record_get_text (self.conditions->pdata[i], "name");
      /* One can be Drunk and have the quality Drunk, and they do different things. */
      g_autofree char *told_apart = has_quality (&self, name) ? g_strdup_printf (_("%s (condition)"), name)
                                                              : NULL;
      g_autofree char *key = g_strconcat ("condition/", ur_record_get_text (self.conditions->pdata[i], "id"),
                                          NULL);

      add_powers (&self, powers, self.conditions->pdata[i], self.sources->pdata[i],
                  told_apart != NULL ? told_apart : name, key);
    }

  return powers;
}

/* The same for a live character, under the rules and in the light of their file. */
GPtrArray *
ur_powers_now (UrCharacter *character)
{
  return ur_powers_of (character, ur_rules_for (character), ur_light_for (character));
}

void
ur_power_free (UrPower *self)
{
  g_free (self->name);
  g_free (self->key);
  g_free (self);
}

/* The rolls that it is for. No tags means any roll. */
UrTags
ur_power_get_tags (const UrPower *self)
{
  return ur_tags_parse (ur_record_get_text (self->effect, "on"));
}

/* Returns G_MAXINT if there is no daily limit. */
int
ur_power_uses_left (const UrPower *self)
{
  int left = ur_record_get_int (self->effect, "uses");

  if (left == 0)
    return G_MAXINT;

  UR_FOREACH (UrUse, use, ur_record_get_list (self->source, "uses"))
    left -= ur_record_get_int (use, "effect") == self->number;

  return MAX (left, 0);
}

/* The character's own record of a condition. One that is only granted has none. */
UrCondition *
ur_condition_find (UrCharacter *character, UrRuleset *rules, UrDefinition *definition)
{
  UR_FOREACH (UrCondition, condition, ur_record_get_list (character, "conditions"))
    if (ur_ruleset_find (rules, "conditions", ur_record_get_text (condition, "id")) == definition)
      return condition;

  return NULL;
}

/* Returns the definitions of all the character's conditions, granted ones included. */
GPtrArray *
ur_conditions_of (UrCharacter *character, UrRuleset *rules, UrLight light)
{
  g_auto (Situation) self = situation_init (character, rules, light);

  return g_ptr_array_ref (self.conditions);
}

/* What the Guide should remember when the character is hit, one line for each thing. */
char *
ur_hit_reminders (UrCharacter *character, UrRuleset *rules, UrLight light, UrTrackKind track)
{
  GString *lines = g_string_new (NULL);

  UR_FOREACH_OF (UrPower, power, ur_powers_of (character, rules, light))
    {
      g_autofree char *line = ur_power_remind (power);

      if (ur_effect_get_role (power->effect) == UR_ROLE_HIT_REMINDER
          && (!ur_effect_uses_field (power->effect, "track")
              || ur_record_get_int (power->effect, "track") == (int) track))
        ur_text_join (lines, "\n", line);
    }

  return g_string_free (lines, FALSE);
}

/* "Robot Legs: Falls do half damage." An effect with no wording of its own lends the summary. */
char *
ur_power_remind (const UrPower *self)
{
  const char *text = ur_record_get_text (self->effect, "text");
  g_autofree char *summary = *text == '\0' ? ur_definition_summarize (self->definition) : NULL;

  return g_strdup_printf (_("%s: %s"), self->name, summary != NULL ? summary : text);
}

/* The light where @record is: the campaign's, or a lone character's own. */
UrLight
ur_light_for (UrRecord *record)
{
  return ur_record_get_int (ur_record_get_root (record), "light");
}
