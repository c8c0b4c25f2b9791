/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One search over a campaign: its plan, its world, every sheet and every evening. It takes a snapshot, so it
 * can run on a worker. */

#include "ur-game-kit.h"

#define EXCERPT_LEAD 30
#define EXCERPT_LENGTH 110

/* However many records fit, the journal gets this many of the results. */
#define KEPT_FOR_THE_JOURNAL 20

static void
found_free (gpointer data)
{
  UrFound *self = data;

  g_free (self->title);
  g_free (self->place);
  g_free (self->excerpt);
  g_free (self);
}

/* Adds each text under @record, a line each. Of references, only a catalogue's ids say anything. */
static void
gather (GString *text, UrRecord *record)
{
  UR_FOREACH_FIELD (field, record)
    if (ur_field_holds_records (field)
        && (field->play ? field->kind == UR_FIELD_LIST && !field->ruled
                        : !g_str_equal (field->name, "rules")))
      {
        UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
          gather (text, child);
      }
    else if (field->kind == UR_FIELD_TEXT && field->label != NULL && !g_str_equal (field->name, "handouts"))
      {
        ur_text_join (text, "\n", ur_record_get_text (record, field->name));
      }
    else if (g_str_equal (field->name, "id") && !field->identity && field->label != NULL)
      {
        g_autofree char *words = g_strdelimit (g_strdup (ur_record_get_text (record, "id")), "-", ' ');

        ur_text_join (text, "\n", words);
      }
}

/* The words round the first that has the start of @query, leaving out the @title if anything else does. */
static char *
make_excerpt (const char *text, const char *query, const char *title)
{
  g_autofree char *wanted = g_strndup (query, strcspn (query, " "));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    for (const char *word = *line; *word != '\0' && !g_str_equal (*line, title);
         word += strcspn (word, " "), word += strspn (word, " "))
      {
        g_autofree char *alone = g_strndup (word, strcspn (word, " "));
        g_autofree char *folded = ur_text_fold (alone);
        const char *start = *line;
        g_autofree char *rest = NULL;

        if (strstr (folded, wanted) == NULL)
          continue;

        while (word - start > EXCERPT_LEAD && strchr (start, ' ') != NULL)
          start = strchr (start, ' ') + 1;
        rest = g_strconcat (start > *line ? "…" : "", start, NULL);
        return ur_text_shorten (rest, EXCERPT_LENGTH);
      }

  return g_strdup ("");
}

static gboolean
matches (const char *text, const char *query)
{
  g_autofree char *folded = ur_text_fold (text);

  return ur_text_matches_folded (folded, query);
}

static void
add (GPtrArray *results, guint place, UrFound found)
{
  g_ptr_array_insert (results, (int) place, g_memdup2 (&found, sizeof found));
}

/* Someone who is both at the table and under People is found there, unless only the one at the table fits. */
static gboolean
is_found_among_people (UrRecord *campaign, UrRecord *npc, const char *query)
{
  g_autofree char *name = ur_npc_drop_number (ur_game_get_title (npc));
  UrRecord *person = ur_roster_find (campaign,
                                     ur_record_get_int (npc, "numbered") ? name : ur_game_get_title (npc));
  g_autoptr (GString) text = g_string_new (NULL);

  if (person != NULL)
    gather (text, person);

  return matches (text->str, query);
}

/* Those whose names fit come first. */
static void
search_records (GPtrArray *results, UrRecord *campaign, const char *query, GCancellable *cancellable)
{
  guint named = 0;

  UR_FOREACH_FIELD (field, campaign)
    if (field->kind == UR_FIELD_LIST || g_str_equal (field->name, "rules"))
      UR_FOREACH (UrRecord, record, ur_record_get_list (campaign, field->name))
        {
          g_autoptr (GString) text = g_string_new (NULL);
          g_autofree char *title = field->kind == UR_FIELD_LIST ? ur_world_make_title (record)
                                                                : g_strdup (_(field->label));
          gboolean by_name = named < UR_MAX_FOUND && matches (title, query);

          if (g_cancellable_is_cancelled (cancellable) || (!by_name && results->len >= UR_MAX_FOUND))
            continue;

          gather (text, record);
          if (matches (text->str, query)
              && !(g_str_equal (field->name, "npcs") && is_found_among_people (campaign, record, query)))
            add (results, by_name ? named++ : results->len,
                 (UrFound){ ur_record_get_key (record), 0, g_strdup (title),
                            g_strdup (g_str_equal (field->name, "roster") ? _("People") : _(field->label)),
                            make_excerpt (text->str, query, title) });
        }

  g_ptr_array_set_size (results, MIN ((int) results->len, UR_MAX_FOUND - KEPT_FOR_THE_JOURNAL));
}

/* Newest first. A note is found as a note. */
static void
search_journal (GPtrArray *results, UrRecord *campaign, const char *query, GCancellable *cancellable)
{
  int evening = ur_record_get_int (campaign, "number");
  const UrEntry *opening = NULL;

  for (const UrEntry *entry = ur_record_get_journal (campaign);
       entry != NULL && results->len < UR_MAX_FOUND && !g_cancellable_is_cancelled (cancellable);
       entry = ur_entry_get_previous (entry))
    {
      g_autofree char *words = ur_word_entry_of (campaign, entry);

      if (!ur_entry_is (entry, "note") && matches (words, query))
        add (results, results->len,
             (UrFound){ 0, evening,
                        evening > 0 ? g_strdup_printf (_("Evening %d"), evening)
                                    : g_strdup (_("Before the first evening")),
                        g_strdup (_("Journal")), make_excerpt (words, query, "") });
      if (ur_entry_is (entry, "evening"))
        {
          opening = ur_evening_find_opening (entry);
          evening = ur_entry_get_int (entry, "number");
        }
      evening -= entry == opening;
    }
}

/* Returns a #UrFound for each of the first things that hold all of @words. */
GPtrArray *
ur_search (UrRecord *campaign, const char *words, GCancellable *cancellable)
{
  GPtrArray *results = g_ptr_array_new_with_free_func (found_free);
  g_autofree char *query = g_strstrip (ur_text_fold (words));

  if (*query == '\0')
    return results;

  search_records (results, campaign, query, cancellable);
  search_journal (results, campaign, query, cancellable);
  return results;
}

/* All that a @character's sheet says. */
char *
ur_search_list_words (UrRecord *character)
{
  const UrGame *game = ur_game_for_record (character);
  g_autofree char *keywords = game->list_keywords != NULL ? game->list_keywords (character) : NULL;
  GString *text = g_string_new (keywords);

  gather (text, character);
  return g_string_free (text, FALSE);
}
