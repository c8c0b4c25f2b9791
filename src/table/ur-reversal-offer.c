/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a correction would do, found by doing it to a copy. */

#include "ur-deeds.h"

#define MAX_LINES 200

G_GNUC_PRINTF (2, 3)
static void
warn (GString *warnings, const char *format, ...)
{
  g_autofree char *warning = UR_FORMAT_ARGUMENTS (format);

  ur_text_join (warnings, "\n", warning);
}

static void
add_sentence (GString *lines, UrRecord *root, const UrEntry *entry)
{
  g_autofree char *words = ur_game_word_entry (ur_game_for_record (root), entry);

  ur_text_join (lines, "\n", g_strdelimit (words, "\n", '\0'));
}

/* Nothing follows from what only waited, or from an item's coming into one of the campaign's own lists. */
static gboolean
can_follow (const UrChange *change)
{
  gboolean waited = *change->from == '\0' && change->to[0] == UR_MARK_DIGEST && change->to[1] != '=';

  return !waited && (*change->who != '\0' || strchr (change->path, '/') != NULL);
}

static gboolean
follows (const GArray *later, const GArray *changes)
{
  for (guint i = 0; i < later->len; i++)
    if (can_follow (&g_array_index (later, UrChange, i))
        && ur_changes_touch (changes, &g_array_index (later, UrChange, i)))
      return TRUE;

  return FALSE;
}

/* A Cascade or a death may not have come about without @entries. Adds the first of each other kind of entry
 * that has changed the same thing since. Rolls only add up, but one import overrules another. */
static void
add_sequels (GString *warnings, UrRecord *root, const GPtrArray *entries)
{
  const UrGame *game = ur_game_for_record (root);
  g_autoptr (GHashTable) kinds = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GString) lines = g_string_new (NULL);

  g_hash_table_add (kinds, (gpointer) "struck");
  UR_FOREACH (UrEntry, entry, entries)
    {
      g_ptr_array_add (all, ur_changes_read (root, entry));
      if (!ur_entry_is (entry, "imported"))
        g_hash_table_add (kinds, (gpointer) ur_entry_get_text (entry, "kind"));
    }

  UR_FOREACH_OF (UrEntry, later, ur_evening_list_standing (ur_record_get_journal (root), UR_ALL_EVENINGS))
    {
      const char *kind = ur_entry_get_text (later, "kind");
      g_autoptr (GArray) theirs = NULL;

      if (entries->len == 0 || ur_entry_count (later) <= ur_entry_count (entries->pdata[0]))
        continue;

      if (game->depends != NULL && game->depends (later, entries->pdata[0]))
        add_sentence (lines, root, later);
      if (g_hash_table_contains (kinds, kind))
        continue;

      theirs = ur_changes_read (root, later);
      UR_FOREACH (GArray, changes, all)
        if (follows (theirs, changes) && g_hash_table_add (kinds, (gpointer) kind))
          add_sentence (lines, root, later);
    }

  if (lines->len > 0)
    warn (warnings, _("What followed still stands, so check whether it should:\n%s"), lines->str);
}

static char *
join_names (const GPtrArray *names)
{
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);

  UR_FOREACH (char, name, names)
    if (g_hash_table_add (named, name))
      ur_text_join (text, ", ", name);

  return g_string_free (text, FALSE);
}

static void
add_kept (GString *warnings, const UrKept *kept)
{
  g_autofree char *changed = join_names (kept->changed);
  g_autofree char *answered = join_names (kept->answered);

  if (*changed != '\0')
    warn (warnings, _("Changed since, and so not reversed: %s"), changed);
  if (*answered != '\0')
    warn (warnings, _("Answered since, in a later entry that you can strike out too: %s"), answered);
}

/* Someone who would leave the table may have a player at a phone, or be in the middle of something. */
static void
add_leavers (GString *warnings, UrRecord *root, UrRecord *copy)
{
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (root))
    {
      const char *name = ur_game_get_title (character);

      if (!ur_is_campaign (root)
          || ur_campaign_find_by_id (copy, ur_record_get_text (character, "id")) != NULL)
        continue;

      if (ur_seat_is_remote (character))
        warn (warnings, _("The player of %s has joined, and their device would lose its seat."), name);

      UR_FOREACH_FIELD (field, character)
        if (field->owed && ur_record_get_list (character, field->name)->len > 0)
          /* Translators: a character, and what waits for an answer, such as "Reaction" */
          warn (warnings, _("%s would leave with this unanswered: %s"), name, _(field->label));
    }
}

/* The turn order, the log of gifts, the id of the running scene and the rules that came in a player's file
 * would say nothing in a list of changes. */
static void
pass_over_bookkeeping (UrRecord *copy, UrRecord *original)
{
  UR_FOREACH_FIELD (field, copy)
    if (field->fleeting || (field->optional && !ur_is_character (copy)) || field->kind == UR_FIELD_JOURNAL
        || g_strv_contains ((const char *[]){ "received", "in-hand", "rules", NULL }, field->name))
      ur_record_assign (copy, original, field);
    else if (field->kind == UR_FIELD_RECORD && !field->optional)
      pass_over_bookkeeping (ur_record_get_child (copy, field->name),
                             ur_record_get_child (original, field->name));
}

static char *
describe_changes (UrRecord *root, UrRecord *copy)
{
  UrRecord *running = ur_is_campaign (root) ? ur_prepared_in_hand (root) : NULL;
  UrRecord *resumed = ur_is_campaign (root) ? ur_prepared_in_hand (copy) : NULL;
  GString *lines = g_string_new (NULL);
  g_autofree char *differences = NULL;

  if (resumed != NULL
      && (running == NULL || ur_record_find_twin (resumed, ur_record_get_list (root, "plan")) != running))
    g_string_printf (lines, _("The scene “%s” runs again"), ur_game_get_title (resumed));
  else if (resumed == NULL && running != NULL)
    g_string_printf (lines, _("The scene “%s” no longer runs"), ur_game_get_title (running));

  pass_over_bookkeeping (copy, root);
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (copy))
    {
      UrRecord *original = ur_campaign_find_by_id (root, ur_record_get_text (character, "id"));

      if (original != NULL)
        pass_over_bookkeeping (character, original);
    }

  differences = ur_describe_differences (root, copy, MAX_LINES);
  ur_text_join (lines, "\n", differences);
  return g_string_free (lines, FALSE);
}

UrOffer
ur_offer_init (UrRecord *root, const UrEntry *entry)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (root));
  g_autoptr (GPtrArray) entries = ur_correction_list_entries (root, marks, entry);
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) answered = g_ptr_array_new_with_free_func (g_free);
  UrKept kept = { changed, answered };
  g_autoptr (UrRecord) copy = ur_record_copy (root);
  GString *warnings = g_string_new (NULL);
  GString *others = g_string_new (NULL);

  if (ur_marks_of (marks, entry)->struck)
    ur_reversal_restore (copy, entries, ur_marks_of (marks, entry));
  else
    ur_reversal_apply (copy, entries, &kept);

  add_leavers (warnings, root, copy);
  if (ur_is_campaign (root) && ur_entry_is (entry, "died")
      && ur_record_look_up (copy, "former", "id", ur_entry_get_text (entry, "id")) != NULL)
    warn (warnings, _("%s stays among the former characters, and can return from World."),
          ur_entry_get_text (entry, "who"));

  if (ur_loot_is_gift (entry) && !ur_marks_of (marks, entry)->struck
      && ur_loot_count_held (root, entry) < ur_entry_get_int (entry, "count"))
    warn (warnings, _("Spent or passed on since, and so not taken back: %d"),
          ur_entry_get_int (entry, "count") - ur_loot_count_held (root, entry));

  add_kept (warnings, &kept);
  add_sequels (warnings, root, entries);
  for (guint i = MIN (entries->len, MAX_LINES); i-- > 0;)
    if (entries->pdata[i] != entry)
      add_sentence (others, root, entries->pdata[i]);

  return (UrOffer){ describe_changes (root, copy), g_string_free (warnings, FALSE),
                    g_string_free (others, FALSE) };
}

void
ur_offer_clear (UrOffer *self)
{
  g_free (self->changes);
  g_free (self->warnings);
  g_free (self->others);
}
