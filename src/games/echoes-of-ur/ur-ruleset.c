/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-ruleset.h"

#include "ur-text.h"

#include <glib/gi18n.h>

/* clang-format off */
static const UrField ruleset_fields[] = {
  UR_NUMBER ("budget", N_("Stat Points"), 0, 999, .initial = 10),
};
/* clang-format on */

UR_DEFINE_RECORD (UrRuleset, ur_ruleset, "rules", ruleset_fields)

/* The rules of the document that holds @record: a seated character plays by the campaign's. For a
 * snapshot, @record must be the root. */
UrRuleset *
ur_ruleset_for (gpointer record)
{
  return ur_record_get_child (ur_record_get_root (record), "rules");
}

/* Returns the definition of a character's @quality, or NULL if it is unknown. */
UrDefinition *
ur_ruleset_define (UrRuleset *self, gpointer quality)
{
  return ur_definitions_find (ur_catalogue_get_all (), ur_record_get_text (quality, "id"));
}

/* The name of a character's @quality with its choices, as in "Savant (law, beasts)". */
char *
ur_ruleset_name_quality (UrRuleset *self, gpointer quality)
{
  UrDefinition *definition = ur_ruleset_define (self, quality);
  const char *choice = ur_record_get_text (quality, "choice");
  const char *name = definition != NULL ? ur_record_get_text (definition, "name")
                                        : ur_record_get_text (quality, "id");
  UrOption *option = definition != NULL ? ur_definition_find_option (definition, choice) : NULL;
  g_autoptr (GString) choices = g_string_new (option != NULL ? ur_record_get_text (option, "name") : choice);

  if (definition == NULL || *ur_definition_get_second_prompt (definition, choice) != '\0')
    ur_text_join (choices, ", ", ur_record_get_text (quality, "second-choice"));

  return choices->len > 0 ? g_strdup_printf ("%s (%s)", name, choices->str) : g_strdup (name);
}
