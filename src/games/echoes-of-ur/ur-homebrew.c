/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-homebrew.h"

#include "ur-catalogue.h"
#include "ur-document.h"
#include "ur-error.h"
#include "ur-game.h"
#include "ur-tags.h"
#include "ur-text.h"

#include <glib/gi18n.h>

const char *const ur_homebrew_lists[] = { "qualities", "conditions", NULL };

static gboolean
has (UrCharacter *character, UrRuleset *rules, const char *list, UrDefinition *definition)
{
  UR_FOREACH (UrRecord, held, ur_record_get_list (character, list))
    if (ur_ruleset_find (rules, list, ur_record_get_text (held, "id")) == definition)
      return TRUE;

  return FALSE;
}

static gboolean
mentions (UrDefinition *self, UrRuleset *rules, UrDefinition *condition)
{
  UR_FOREACH (UrEffect, effect, ur_record_get_list (self, "effects"))
    {
      if (ur_ruleset_find (rules, "conditions", ur_record_get_text (effect, "condition")) == condition)
        return TRUE;

      UR_FOREACH (UrClause, clause, ur_record_get_list (effect, "when"))
        if (ur_record_get_int (clause, "test") == UR_TEST_CONDITION
            && ur_ruleset_find (rules, "conditions", ur_record_get_text (clause, "name")) == condition)
          return TRUE;
    }

  return ur_ruleset_find (rules, "conditions", ur_record_get_text (self, "leaves")) == condition;
}

/* A condition is also used by whoever has something that grants it, tests for it or leaves it behind. */
static gboolean
uses (UrCharacter *character, UrRuleset *rules, const char *list, UrDefinition *definition)
{
  for (const char *const *held_in = ur_homebrew_lists; *held_in != NULL; held_in++)
    {
      UR_FOREACH (UrRecord, held, ur_record_get_list (character, *held_in))
        {
          UrDefinition *other = ur_ruleset_find (rules, *held_in, ur_record_get_text (held, "id"));

          if (other != NULL && mentions (other, rules, definition))
            return TRUE;
        }
    }

  return has (character, rules, list, definition);
}

static void
check_reference (UrRuleset *rules,
                 UrDefinition *definition,
                 gpointer record,
                 const char *list,
                 const char *id,
                 GPtrArray *problems)
{
  if (ur_ruleset_find (rules, list, id) == NULL)
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (record), "rules",
                     g_str_equal (list, "qualities") ? _("%s: there is no quality called “%s”.")
                                                     : _("%s: there is no condition called “%s”."),
                     ur_game_get_title (definition), id);
}

static void
check_clause (UrRuleset *rules, UrDefinition *definition, UrClause *clause, GPtrArray *problems)
{
  UrTest test = ur_record_get_int (clause, "test");
  const char *name = ur_game_get_title (definition);

  if (test == UR_TEST_CONDITION || test == UR_TEST_QUALITY)
    check_reference (rules, definition, clause, test == UR_TEST_QUALITY ? "qualities" : "conditions",
                     ur_record_get_text (clause, "name"), problems);
  else if (test == UR_TEST_QUESTION && ur_text_is_blank (ur_record_get_text (clause, "question")))
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (clause), "rules",
                     _("%s: a question has no words."), name);
  else if (test == UR_TEST_CHOICE && ur_text_is_blank (ur_record_get_text (definition, "prompt")))
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (clause), "rules",
                     _("%s: an effect depends on a choice, but none is asked for."), name);
}

static void
check_effect (UrRuleset *rules, UrDefinition *definition, UrEffect *effect, GPtrArray *problems)
{
  g_autofree char *unknown = NULL;
  UrTags tags;

  /* An error, because an effect whose only tag is unknown would apply to every roll. */
  if (!ur_choices_parse_set (ur_tags, ur_record_get_text (effect, "on"), &tags, &unknown))
    ur_problems_add (problems, UR_SEVERITY_ERROR, ur_record_get_line (effect), "rules",
                     _("%s: there is no tag “%s”. Correct its spelling."), ur_game_get_title (definition),
                     unknown);

  if (ur_effect_uses_field (effect, "amount") && ur_record_get_int (effect, "amount") == 0)
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (effect), "rules",
                     _("%s: an effect has an amount of 0, and does nothing."),
                     ur_game_get_title (definition));

  if (ur_effect_uses_field (effect, "condition"))
    check_reference (rules, definition, effect, "conditions", ur_record_get_text (effect, "condition"),
                     problems);

  UR_FOREACH (UrClause, clause, ur_record_get_list (effect, "when"))
    check_clause (rules, definition, clause, problems);
}

/* The list of its ruleset that a live @definition is in. */
const char *
ur_homebrew_get_list (UrDefinition *definition)
{
  return g_ptr_array_find ((GPtrArray *) ur_record_get_list (ur_record_get_parent (definition), "qualities"),
                           definition, NULL)
             ? "qualities"
             : "conditions";
}

gboolean
ur_homebrew_replaces_the_books (UrDefinition *definition, const char *list)
{
  return ur_definitions_find (ur_record_get_list (ur_catalogue_get (), list),
                              ur_record_get_text (definition, "id"))
         != NULL;
}

/* Adds a blank definition, or a copy of @model. Its id is random, so that it never changes with the name
 * and two tables' inventions never collide. Returns NULL if the list is full. */
UrDefinition *
ur_homebrew_create (UrRuleset *rules, const char *list, UrDefinition *model)
{
  gboolean is_quality = g_str_equal (list, "qualities");
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (rules, is_quality ? _("Write a Quality")
                                                                                  : _("Write a Condition"));
  g_autofree char *id = g_strdup_printf ("homebrew-%08x", g_random_int ());
  g_autofree char *name = model != NULL ? g_strdup_printf (_("%s (copy)"), ur_game_get_title (model)) : NULL;
  UrDefinition *definition;

  if (!ur_record_has_room (rules, list))
    return NULL;

  definition = model != NULL ? ur_record_add_copy (rules, list, model) : ur_record_add (rules, list);
  ur_record_set_text (definition, "id", id);
  ur_record_set_text (definition, "name", name);
  ur_record_set_text (definition, "pack", "");
  if (model == NULL && is_quality)
    ur_record_set_int (definition, "cost", 1);

  ur_transaction_commit (transaction);
  return definition;
}

/* Returns the ruleset's own version of @definition, which for one of the book's is made on demand. */
UrDefinition *
ur_homebrew_amend (UrRuleset *rules, const char *list, UrDefinition *definition)
{
  g_autoptr (UrTransaction)
      transaction = ur_transaction_begin (rules, _("Change “%s”"), ur_game_get_title (definition));

  if (ur_record_get_parent (definition) != rules)
    definition = ur_record_add_copy (rules, list, definition);

  ur_transaction_commit (transaction);
  return definition;
}

/* Refuses if a character would lose something. Deleting an amendment brings back the book's version. */
gboolean
ur_homebrew_delete (UrDefinition *definition, GError **error)
{
  g_autoptr (UrTransaction)
      transaction = ur_transaction_begin (definition, _("Delete %s"), ur_game_get_title (definition));
  g_autoptr (GPtrArray) cast = ur_cast_of (ur_record_get_root (definition));
  const char *list = ur_homebrew_get_list (definition);

  UR_FOREACH (UrCharacter, character, cast)
    {
      if (!ur_homebrew_replaces_the_books (definition, list)
          && has (character, ur_record_get_parent (definition), list, definition))
        {
          g_set_error (error, UR_ERROR, UR_ERROR_FORBIDDEN, _("%s still has %s"),
                       ur_game_get_title (character), ur_game_get_title (definition));
          return FALSE;
        }
    }

  ur_record_remove (definition);
  ur_transaction_commit (transaction);
  return TRUE;
}

/* Gives the @table the homebrew that a newcomer uses and it does not know. Where it knows, it decides. */
void
ur_homebrew_bring_along (UrCharacter *character, UrRuleset *table)
{
  UrRuleset *own = ur_record_get_child (character, "rules");

  for (const char *const *list = ur_homebrew_lists; *list != NULL; list++)
    UR_FOREACH (UrDefinition, definition, ur_record_get_list (own, *list))
      if (ur_ruleset_find (table, *list, ur_record_get_text (definition, "id")) == NULL
          && uses (character, own, *list, definition))
        ur_record_add_copy (table, *list, definition);
}

/* For a character that leaves a campaign with a copy of its rules, and should not take its surprises. */
void
ur_homebrew_keep_what_is_used (UrCharacter *character)
{
  UrRuleset *rules = ur_record_get_child (character, "rules");

  for (const char *const *list = ur_homebrew_lists; *list != NULL; list++)
    {
      const GPtrArray *definitions = ur_record_get_list (rules, *list);

      for (guint i = definitions->len; i-- > 0;)
        if (!ur_homebrew_replaces_the_books (definitions->pdata[i], *list)
            && !uses (character, rules, *list, definitions->pdata[i]))
          ur_record_remove (definitions->pdata[i]);
    }
}

void
ur_homebrew_check_one (UrRuleset *rules, UrDefinition *definition, GPtrArray *problems)
{
  if (ur_text_is_blank (ur_record_get_text (definition, "name")))
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (definition), "rules",
                     _("A quality or condition has no name yet."));

  if (*ur_record_get_text (definition, "leaves") != '\0')
    check_reference (rules, definition, definition, "conditions", ur_record_get_text (definition, "leaves"),
                     problems);

  UR_FOREACH (UrEffect, effect, ur_record_get_list (definition, "effects"))
    check_effect (rules, definition, effect, problems);
}

void
ur_homebrew_check (UrRuleset *rules, GPtrArray *problems)
{
  for (const char *const *list = ur_homebrew_lists; *list != NULL; list++)
    {
      UR_FOREACH (UrDefinition, definition, ur_record_get_list (rules, *list))
        {
          const char *id = ur_record_get_text (definition, "id");

          if (*id == '\0')
            ur_problems_add (problems, UR_SEVERITY_ERROR, ur_record_get_line (definition), "rules",
                             _("%s has no id. Give it one."), ur_game_get_title (definition));
          else if (ur_definitions_find (ur_record_get_list (rules, *list), id) != definition)
            ur_problems_add (problems, UR_SEVERITY_ERROR, ur_record_get_line (definition), "rules",
                             _("The id “%s” is defined twice. Change one."), id);

          ur_homebrew_check_one (rules, definition, problems);
        }
    }
}
