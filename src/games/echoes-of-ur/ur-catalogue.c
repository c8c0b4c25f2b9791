/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-catalogue.h"

#include "ur-catalogue-resources.h"
#include "ur-text.h"
#include "ur-xml.h"

#include <glib/gi18n.h>

#define CATALOGUE_PATH "/echoes/echoes-of-ur/qualities.pack.xml"

/* clang-format off */
static const UrChoice effect_kinds[] = {
  { "boxes", N_("Injury boxes") },
  { NULL },
};

static const UrField pack_fields[] = {
  UR_LIST ("qualities", N_("Qualities"), ur_definition_get_type, UR_MAX_ENTRIES),
};

static const UrField definition_fields[] = {
  UR_REFERENCE ("id",             N_("Id")),
  UR_CHOICE    ("category",       N_("Category"),      ur_categories, .always = TRUE),
  UR_NUMBER    ("cost",           N_("Cost"),          0, 20, .always = TRUE),
  UR_FLAG      ("negative",       N_("Negative")),
  UR_FLAG      ("cybernetic",     N_("Cybernetic")),
  UR_FLAG      ("may-repeat",     N_("May Be Taken Again")),
  UR_TEXT      ("name",           N_("Name"),          .element = TRUE),
  UR_TEXT      ("summary",        N_("Summary"),       .element = TRUE),
  UR_TEXT      ("prompt",         N_("Choice"),        .element = TRUE),
  UR_TEXT      ("second-prompt",  N_("Second Choice"), .element = TRUE),
  UR_LIST      ("options",        N_("Options"),       ur_option_get_type, UR_MAX_ENTRIES),
  UR_LIST      ("effects",        N_("Effects"),       ur_effect_get_type, UR_MAX_ENTRIES),
};

/* One of a fixed set of answers to a definition's prompt. It can ask a second question of its own. */
static const UrField option_fields[] = {
  UR_REFERENCE ("id",            N_("Id")),
  UR_TEXT      ("name",          N_("Name"),          .element = TRUE),
  UR_TEXT      ("second-prompt", N_("Second Choice"), .element = TRUE),
};

static const UrField effect_fields[] = {
  UR_CHOICE ("kind",   N_("Effect"), effect_kinds, .always = TRUE),
  UR_NUMBER ("amount", N_("Amount"), -99, 99),
  UR_CHOICE ("track",  N_("Track"),  ur_tracks),
};
/* clang-format on */

UR_DEFINE_ROOT_RECORD (UrPack, ur_pack, "pack", pack_fields, UR_ECHOES_OF_UR)
UR_DEFINE_RECORD (UrDefinition, ur_definition, "definition", definition_fields)
UR_DEFINE_RECORD (UrOption, ur_option, "option", option_fields)
UR_DEFINE_RECORD (UrEffect, ur_effect, "effect", effect_fields)

/* In a pack, the texts that are elements are the ones that people read. */
static void
translate (UrRecord *record)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (record);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    {
      if (field->element && *ur_record_get_text (record, field->name) != '\0')
        ur_record_set_text (record, field->name, _(ur_record_get_text(record, field->name)));
      else if (ur_field_holds_records (field))
        UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
          translate (child);
    }
}

static gpointer
load_catalogue (gpointer unused)
{
  const GType roots[] = { ur_pack_get_type (), G_TYPE_INVALID };
  g_autoptr (GBytes) bytes = g_resource_lookup_data (ur_catalogue_get_resource (), CATALOGUE_PATH, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (UrRecord) pack = ur_xml_read (bytes, CATALOGUE_PATH, roots, NULL, &error);

  g_assert_no_error (error);

  translate (pack);
  return ur_record_snapshot (pack);
}

/* The book's qualities, in the book's order and the user's language. */
const GPtrArray *
ur_catalogue_get_all (void)
{
  static GOnce once = G_ONCE_INIT;

  return ur_record_get_list (g_once (&once, load_catalogue, NULL), "qualities");
}

/* Finds a record by its "id" field, however that is capitalised or punctuated. */
static gpointer
find_by_id (const GPtrArray *records, const char *id)
{
  UR_FOREACH (UrRecord, record, records)
    if (ur_text_same_id (ur_record_get_text (record, "id"), id))
      return record;

  return NULL;
}

UrDefinition *
ur_definitions_find (const GPtrArray *definitions, const char *id)
{
  return find_by_id (definitions, id);
}

UrOption *
ur_definition_find_option (UrDefinition *self, const char *choice)
{
  return find_by_id (ur_record_get_list (self, "options"), choice);
}

/* What the second choice is, given the first; empty if there is none to make. */
const char *
ur_definition_get_second_prompt (UrDefinition *self, const char *choice)
{
  UrOption *option = ur_definition_find_option (self, choice);

  return ur_record_get_text (option != NULL ? UR_RECORD (option) : UR_RECORD (self), "second-prompt");
}

/* "+2" for a positive quality, "−2" for a negative one. Both use two points of capacity. */
char *
ur_definition_format_cost (UrDefinition *self)
{
  return g_strdup_printf ("%s%d", ur_record_get_int (self, "negative") ? "−" : "+",
                          ur_record_get_int (self, "cost"));
}

/* "Body, negative, cybernetic" */
char *
ur_definition_describe_kind (UrDefinition *self)
{
  GString *kind = g_string_new (ur_choices_get_label (ur_categories, ur_record_get_int (self, "category")));

  ur_text_join (kind, ", ", ur_record_get_int (self, "negative") ? _("negative") : "");
  ur_text_join (kind, ", ", ur_record_get_int (self, "cybernetic") ? _("cybernetic") : "");
  return g_string_free (kind, FALSE);
}
