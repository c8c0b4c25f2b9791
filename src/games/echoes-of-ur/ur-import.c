/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-import.h"

#include "ur-game.h"
#include "ur-homebrew.h"
#include "ur-stats.h"
#include "ur-table.h"
#include "ur-text.h"

#include <glib/gi18n.h>

typedef struct
{
  UrCharacter *seated;
  UrCharacter *incoming;
  UrRuleset *rules;
  GStrvBuilder *changes;
  GStrvBuilder *kept; /* what the file would have taken back */
} Merge;

static void say (GStrvBuilder *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GStrvBuilder *lines, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  g_strv_builder_add (lines, line);
}

/* These stay with a copy whatever happens to the character. */
static gboolean
belongs_to_the_copy (const UrField *field)
{
  return field->identity || field->kind == UR_FIELD_JOURNAL || g_str_equal (field->name, "light")
         || g_str_equal (field->name, "absent") || g_str_equal (field->name, "cascade");
}

static void
merge_field (Merge *self, const UrField *field)
{
  const char *name = field->name;

  if (ur_record_equal_in (self->seated, self->incoming, field))
    return;

  if (field->kind == UR_FIELD_NUMBER)
    say (self->changes, _("%s goes from %d to %d."), _(field->label),
         ur_record_get_int (self->seated, name), ur_record_get_int (self->incoming, name));
  else if (g_str_equal (name, "name"))
    say (self->changes, _("The name becomes %s."), ur_game_get_title (self->incoming));
  else if (field->kind != UR_FIELD_RECORD)
    say (self->changes, _("“%s” is replaced with the file’s."), _(field->label));

  ur_record_assign (self->seated, self->incoming, field);
}

static void
take_home_level (Merge *self, UrAdvance *advance)
{
  int xp = ur_record_get_int (self->seated, "xp");
  int needed = ur_xp_needed (ur_level (self->seated));

  ur_record_add_copy (self->seated, "advances", advance);
  ur_record_set_int (self->seated, "xp", ur_record_get_int (self->rules, "keep-overflow") ? xp - needed : 0);

  if (xp >= needed)
    say (self->changes, _("Level %d was taken at home, and spends the table’s XP."),
         ur_level (self->seated));
  else
    say (self->changes,
         _("Level %d was taken at home, but the table has only %d of its %d XP, which it spends."),
         ur_level (self->seated), xp, needed);
}

/* Levels are matched by number, so one that was taken in both places counts once. */
static void
merge_levels (Merge *self)
{
  const GPtrArray *ours = ur_record_get_list (self->seated, "advances");
  const GPtrArray *theirs = ur_record_get_list (self->incoming, "advances");

  for (guint i = 0; i < theirs->len; i++)
    {
      int stat = ur_record_get_int (theirs->pdata[i], "stat");

      if (i >= ours->len)
        {
          take_home_level (self, theirs->pdata[i]);
        }
      else if (stat != UR_NO_CHOICE && stat != ur_record_get_int (ours->pdata[i], "stat"))
        {
          say (self->changes, _("The point of level %u goes to %s."), i + 2,
               ur_choices_get_label (ur_stats, stat));
          ur_record_set_int (ours->pdata[i], "stat", stat);
        }
    }

  if (ours->len > theirs->len)
    say (self->kept, _("Level %d stays, though the file is at level %d."), ur_level (self->seated),
         ur_level (self->incoming));
}

static gboolean
same_id (Merge *self, const char *a, const char *b)
{
  UrDefinition *definition = ur_ruleset_find (self->rules, "qualities", a);

  return definition != NULL ? definition == ur_ruleset_find (self->rules, "qualities", b)
                            : *a != '\0' && ur_text_same_id (a, b);
}

/* Takes from @unmatched the quality that has @id. With @like, its choice must be the same too. */
static UrQuality *
claim (Merge *self, GPtrArray *unmatched, const char *id, UrQuality *like)
{
  UR_FOREACH (UrQuality, quality, unmatched)
    {
      if (same_id (self, id, ur_record_get_text (quality, "id"))
          && (like == NULL
              || ur_text_same (ur_record_get_text (like, "choice"), ur_record_get_text (quality, "choice"))))
        {
          g_ptr_array_remove (unmatched, quality);
          return quality;
        }
    }

  return NULL;
}

static gboolean
is_the_tables (UrQuality *quality)
{
  return ur_record_get_int (quality, "from-table") || ur_record_get_int (quality, "gained-in-play");
}

static void
merge_quality (Merge *self, UrQuality *ours, GPtrArray *unmatched)
{
  const char *id = ur_record_get_text (ours, "id");
  UrDefinition *definition = ur_ruleset_define (self->rules, ours);
  /* Two copies of Studied are told apart by their choices. Any other quality can change its choice. */
  UrQuality *theirs = claim (self, unmatched, id,
                             definition != NULL && ur_record_get_int (definition, "may-repeat") ? ours
                                                                                                : NULL);
  g_autofree char *name = ur_ruleset_name_quality (self->rules, ours);
  g_autofree char *new_name = theirs != NULL ? ur_ruleset_name_quality (self->rules, theirs) : NULL;

  if (theirs != NULL)
    {
      if (!g_str_equal (name, new_name))
        say (self->changes, _("%s becomes %s."), name, new_name);

      g_object_set (ours, "choice", ur_record_get_text (theirs, "choice"), "second-choice",
                    ur_record_get_text (theirs, "second-choice"), NULL);

      if (ur_record_get_int (theirs, "gained-in-play") && !ur_record_get_int (ours, "gained-in-play"))
        {
          say (self->changes, _("%s is marked as gained in play."), name);
          ur_record_set_int (ours, "gained-in-play", TRUE);
        }
    }
  else if (is_the_tables (ours))
    {
      claim (self, unmatched, ur_record_get_text (ours, "replaces"), NULL);
      say (self->kept, _("%s stays, since it was gained in play."), name);
    }
  else
    {
      say (self->changes, _("%s is dropped."), name);
      ur_record_remove (ours);
    }
}

/* Returns the records of a list in an array that does not own them, and can be changed. */
static GPtrArray *
borrow_list (gpointer record, const char *name)
{
  GPtrArray *copy = g_ptr_array_new ();

  UR_FOREACH (UrRecord, item, ur_record_get_list (record, name))
    g_ptr_array_add (copy, item);

  return copy;
}

static void
merge_qualities (Merge *self)
{
  g_autoptr (GPtrArray) ours = borrow_list (self->seated, "qualities");
  g_autoptr (GPtrArray) unmatched = borrow_list (self->incoming, "qualities");

  UR_FOREACH (UrQuality, quality, ours)
    merge_quality (self, quality, unmatched);

  UR_FOREACH (UrQuality, quality, unmatched)
    {
      g_autofree char *name = ur_ruleset_name_quality (self->rules, quality);

      if (ur_record_add_copy (self->seated, "qualities", quality) != NULL)
        say (self->changes, _("%s is new."), name);
    }
}

/* Finds by id, or failing that by a name that only one seat has. @by_name says which it was. */
UrCharacter *
ur_import_find_match (UrCampaign *campaign, UrCharacter *incoming, gboolean *by_name)
{
  const char *name = ur_record_get_text (incoming, "name");
  UrCharacter *match = ur_campaign_find_by_id (campaign, ur_record_get_text (incoming, "id"));

  *by_name = match == NULL;
  return match != NULL || ur_text_is_blank (name) ? match : ur_campaign_find_by_name (campaign, name, NULL);
}

/* Says what ur_import_merge() would do, and changes nothing. */
GStrv
ur_import_preview (UrCharacter *seated, UrCharacter *incoming)
{
  g_autoptr (UrCampaign) campaign = ur_record_copy (ur_record_get_parent (seated));

  return ur_import_merge (ur_campaign_find_by_id (campaign, ur_record_get_text (seated, "id")), incoming,
                          FALSE);
}

/**
 * ur_import_merge:
 * @with_play: whether to take echo, XP, injuries and the like from the file as well
 *
 * Takes the player's build, but never takes back a level or a quality that was gained at the table.
 *
 * Returns: a sentence for each change and then for each thing that was kept; none if nothing changed
 */
GStrv
ur_import_merge (UrCharacter *seated, UrCharacter *incoming, gboolean with_play)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (seated);
  g_autoptr (UrTransaction)
      transaction = ur_transaction_begin (seated, _("Import %s"), ur_game_get_title (incoming));
  g_autoptr (GStrvBuilder) changes = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  Merge self = { seated, incoming, ur_ruleset_for (seated), changes, kept };
  g_auto (GStrv) made = NULL;
  g_auto (GStrv) refused = NULL;
  g_autofree char *text = NULL;

  ur_homebrew_bring_along (incoming, self.rules);
  merge_levels (&self);
  merge_qualities (&self);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    if (!belongs_to_the_copy (field) && (with_play || !field->play) && !g_str_equal (field->name, "advances")
        && !g_str_equal (field->name, "qualities"))
      merge_field (&self, field);

  made = g_strv_builder_end (changes);
  refused = g_strv_builder_end (kept);
  if (made[0] == NULL)
    return g_steal_pointer (&made);

  g_strv_builder_addv (changes, (const char **) made);
  g_strv_builder_addv (changes, (const char **) refused);

  text = g_strjoinv ("\n", made);
  ur_transaction_log (transaction, "imported", UR_WHO (seated), "changes", text, NULL);
  ur_transaction_commit (transaction);

  return g_strv_builder_end (changes);
}

/* Names the fields in which a player's @own copy differs from the table's; empty if there are none. */
char *
ur_import_list_news (UrCharacter *own, UrCharacter *from_table)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (own);
  GString *labels = g_string_new (NULL);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    if (!belongs_to_the_copy (field) && field->kind != UR_FIELD_RECORD
        && !ur_record_equal_in (own, from_table, field))
      ur_text_join (labels, ", ", _(field->label));

  return g_string_free (labels, FALSE);
}

/* Makes a player's @own copy what it is at the table. @from_table is a copy that stands alone. */
void
ur_import_catch_up (UrCharacter *own, UrCharacter *from_table)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (own);
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (own, _("Update from the Campaign"));

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    if (!belongs_to_the_copy (field) && field->kind != UR_FIELD_RECORD)
      ur_record_assign (own, from_table, field);

  /* The player's own homebrew stays, whether or not it is in use. */
  ur_homebrew_bring_along (from_table, ur_ruleset_for (own));
  ur_ruleset_copy_settings (ur_ruleset_for (own), ur_ruleset_for (from_table));
  ur_transaction_commit (transaction);
}
