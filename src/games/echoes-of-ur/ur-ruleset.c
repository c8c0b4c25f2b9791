/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-catalogue-resources.h"
#include "ur-echoes-records.h"
#include "ur-xml.h"

#define CATALOGUE_PATH "/echoes/echoes-of-ur/qualities.pack.xml"

/* The initial values are the book's readings. A definition with the id of one of the book's takes its
 * place, which is how a table renames, rewords or bars it. */
/* clang-format off */
static const UrField ruleset_fields[] = {
  UR_NUMBER ("budget",               N_("Stat Points"),                  0, 999, UR_PUBLIC, .initial = 10),
  UR_NUMBER ("starting-level",       N_("Starting Level"),               1, UR_MAX_LEVEL, UR_PUBLIC, .initial = 1),
  UR_FLAG   ("free-negatives",       N_("Negative Qualities Are Free"), UR_PUBLIC),
  UR_FLAG   ("keep-overflow",        N_("Spare XP Is Kept"), UR_PUBLIC),
  UR_FLAG   ("reaction-wins-ties",   N_("The Reaction Wins Ties"), UR_PUBLIC),
  UR_FLAG   ("action-needs-success", N_("An Action Needs a Success"), UR_PUBLIC),
  UR_LIST   ("qualities",            N_("Qualities"),                    ur_definition_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE),
  UR_LIST   ("conditions",           N_("Conditions"),                   ur_definition_get_type, UR_MAX_ENTRIES, UR_PUBLIC, .ruled = TRUE),
  UR_RULES_IN_WORDS,
};
/* clang-format on */

UR_DEFINE_RECORD (ur_ruleset, "rules", ruleset_fields)

/* Any thread may ask for a translation. */
G_LOCK_DEFINE_STATIC (translations);

/* In a pack, the texts that are elements are the ones that people read. */
static void
translate (UrRecord *record)
{
  UR_FOREACH_FIELD (field, record)
    {
      if (field->element && *ur_record_get_text (record, field->name) != '\0')
        ur_record_set_text (record, field->name, _(ur_record_get_text (record, field->name)));
      else if (ur_field_holds_records (field))
        UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
          translate (child);
    }
}

static gpointer
load_book (gpointer unused)
{
  const GType roots[] = { UR_TYPE_PACK, G_TYPE_INVALID };
  g_autoptr (GBytes) bytes = g_resource_lookup_data (ur_catalogue_get_resource (), CATALOGUE_PATH, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (UrRecord) pack = ur_xml_read (bytes, CATALOGUE_PATH, roots, NULL, &error);

  g_assert_no_error (error);
  return ur_record_snapshot (ur_rules_for (pack));
}

static UrRuleset *
get_english (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_book, NULL);
}

static gpointer
translate_book (gpointer language)
{
  const UrLanguage *before = ur_language_use (language);
  g_autoptr (UrRecord) book = ur_record_copy (get_english ());

  translate (book);

  /* The book has one word for a quality and a condition, and other languages have two. */
  ur_record_set_text (ur_definitions_find (book, "qualities", "drunk"), "name",
                      C_("a habitual drinker", "Drunk"));

  ur_language_use (before);
  return ur_record_snapshot (book);
}

static UrRuleset *
get_desktops (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, translate_book, NULL);
}

/* The book's qualities and conditions, which are a pack like any other. Returns a snapshot, in the language
 * that is in use. */
UrRuleset *
ur_catalogue_get (void)
{
  static GHashTable *translations;
  gpointer language = (gpointer) ur_language_get_current ();
  UrRuleset *book;

  if (language == NULL)
    return get_desktops ();

  G_LOCK (translations);
  if (translations == NULL)
    translations = g_hash_table_new (NULL, NULL);
  if ((book = g_hash_table_lookup (translations, language)) == NULL)
    g_hash_table_insert (translations, language, book = translate_book (language));
  G_UNLOCK (translations);

  return book;
}

/* The book's qualities, in the book's order. */
const GPtrArray *
ur_catalogue_get_all (void)
{
  return ur_record_get_list (ur_catalogue_get (), "qualities");
}

/* What the book calls a quality, for those who search by that. It is empty for homebrew. */
const char *
ur_definition_get_english (UrDefinition *self)
{
  UrDefinition *original = ur_record_look_up (get_english (), "qualities", "id",
                                              ur_record_get_text (self, "id"));

  return original != NULL ? ur_record_get_text (original, "name") : "";
}

/* Takes the switches and numbers of @source, and leaves the definitions alone. */
void
ur_ruleset_copy_settings (UrRuleset *self, UrRuleset *source)
{
  UR_FOREACH_FIELD (field, self)
    if (ur_field_holds_int (field))
      ur_record_assign (self, source, field);
}

/* Returns the definition in force for @id, or NULL. The book's ids count before the names of homebrew,
 * so that a new quality called "Tough" does not take over the old one. A file may give a name in the
 * desktop's language, whoever reads it. */
UrDefinition *
ur_ruleset_find (UrRuleset *self, const char *list, const char *id)
{
  UrDefinition *built_in = ur_definitions_find (get_desktops (), list, id);
  UrDefinition *own;

  if (built_in == NULL)
    return ur_definitions_find (self, list, id);

  own = ur_record_look_up_loosely (self, list, "id", ur_record_get_text (built_in, "id"));
  if (own != NULL)
    return own;
  if (ur_language_get_current () == NULL)
    return built_in;

  return ur_record_look_up (ur_catalogue_get (), list, "id", ur_record_get_text (built_in, "id"));
}

/* Every definition in force: the homebrew, and then the book's. */
GPtrArray *
ur_ruleset_list (UrRuleset *self, const char *list)
{
  const GPtrArray *book = ur_record_get_list (ur_catalogue_get (), list);
  GPtrArray *all = g_ptr_array_new ();

  UR_FOREACH (UrDefinition, own, ur_record_get_list (self, list))
    if (ur_definitions_find (get_desktops (), list, ur_record_get_text (own, "id")) == NULL)
      g_ptr_array_add (all, own);

  UR_FOREACH (UrDefinition, built_in, book)
    g_ptr_array_add (all, ur_ruleset_find (self, list, ur_record_get_text (built_in, "id")));

  return all;
}

/* Returns the definition of a character's @quality, or NULL if it is unknown. */
UrDefinition *
ur_ruleset_define (UrRuleset *self, UrRecord *quality)
{
  return ur_ruleset_find (self, "qualities", ur_record_get_text (quality, "id"));
}

/* The name of a character's @quality with its choices, as in "Savant (law, beasts)". */
char *
ur_ruleset_name_quality (UrRuleset *self, UrRecord *quality)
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
