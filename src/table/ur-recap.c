/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An evening as a story, in order and by scene. It reads the journal as the display would, so it has no
 * secret to tell. Evening 0 is all of them. */

#include "ur-game-kit.h"

#define TOLD_IN_ANY_GAME \
  " seated retired died returned given stashed shown remark thread-closed thread-reopened "
#define MAX_BRIEF_ITEMS 8

/* What a brief recap keeps first. */
enum
{
  WEIGHT_DETAIL,
  WEIGHT_EVENT,
  WEIGHT_TURNING_POINT, /* who came or went, and the Guide's own words */
};

typedef struct
{
  UrRecord *campaign;
  const UrGame *game;
  GPtrArray *lines;
  GHashTable *untold;    /* the shared notes of the evening that have had no place yet */
  GHashTable *met;       /* the NPCs who have been named in this scene */
  GPtrArray *meeting;    /* and those who are about to be */
  GHashTable *misnomers; /* from each name that a reversed entry gave, to the one that it replaced */
  gboolean brief;
  const char *heading; /* one that waits for something to go under it */
} Recap;

UrRecapLine *
ur_recap_line_new (UrRecapLevel level, const char *text)
{
  UrRecapLine *line = g_malloc (sizeof *line + strlen (text) + 1);

  line->level = level;
  line->weight = WEIGHT_DETAIL;
  memcpy (line->text, text, strlen (text) + 1);
  return line;
}

/* Returns the first entry of the evening that @start began. A scene that started since the last one ended is
 * part of it. */
const UrEntry *
ur_evening_find_opening (const UrEntry *start)
{
  const UrEntry *opening = start;

  for (const UrEntry *entry = ur_entry_get_previous (start);
       entry != NULL && !ur_entry_is (entry, "evening-ended"); entry = ur_entry_get_previous (entry))
    if (ur_entry_is (entry, "evening"))
      return start;
    else if (ur_entry_is (entry, "scene"))
      opening = entry;

  return opening;
}

/* Returns the entries of an evening, oldest first. They belong to the journal. */
GPtrArray *
ur_evening_list_entries (UrEntry *newest, int number)
{
  GPtrArray *entries = g_ptr_array_new ();
  const UrEntry *opening = NULL;
  gboolean found = FALSE;

  for (UrEntry *entry = newest; entry != NULL; entry = ur_entry_get_previous (entry))
    {
      g_ptr_array_add (entries, entry);

      if (number != UR_ALL_EVENINGS && ur_entry_is (entry, "evening"))
        {
          opening = ur_evening_find_opening (entry);
          found = ur_entry_get_int (entry, "number") == number;
        }

      if (entry == opening && found)
        break;
      if (entry == opening)
        g_ptr_array_set_size (entries, 0);
    }

  for (guint i = 0; i < entries->len / 2; i++)
    {
      gpointer newer = entries->pdata[i];

      entries->pdata[i] = entries->pdata[entries->len - 1 - i];
      entries->pdata[entries->len - 1 - i] = newer;
    }

  return entries;
}

/* Returns the entries of @evening that are not struck out, oldest first. */
GPtrArray *
ur_evening_list_standing (UrEntry *newest, int evening)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (newest);
  GPtrArray *entries = g_ptr_array_new ();

  UR_FOREACH_OF (UrEntry, entry, ur_evening_list_entries (newest, evening))
    if (!ur_marks_of (marks, entry)->struck)
      g_ptr_array_add (entries, entry);

  return entries;
}

static UrRecapLine *
append (Recap *self, UrRecapLevel level, const char *text)
{
  if (self->heading != NULL && level == UR_RECAP_ITEM)
    g_ptr_array_add (self->lines, ur_recap_line_new (UR_RECAP_HEADING, self->heading));

  self->heading = NULL;
  g_ptr_array_add (self->lines, ur_recap_line_new (level, text));
  return self->lines->pdata[self->lines->len - 1];
}

/* Takes the first of those who are being met, and all who differ from them only in their number. */
static char *
take_alike (GPtrArray *names)
{
  g_autofree char *first = g_strdup (names->pdata[0]);
  g_autofree char *kind = ur_npc_drop_number (first);
  int count = 0;

  for (guint i = names->len; i-- > 0;)
    {
      g_autofree char *other = ur_npc_drop_number (names->pdata[i]);

      if (!g_str_equal (other, kind))
        continue;

      g_ptr_array_remove_index (names, i);
      count++;
    }

  return ur_loot_word (count > 1 ? kind : first, count);
}

/* Those who came in together share a line. */
static void
end_meeting (Recap *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *words = NULL;

  while (self->meeting->len > 0)
    {
      g_autofree char *some = take_alike (self->meeting);

      ur_text_join (names, ", ", some);
    }

  words = g_strdup_printf (_("The party meets: %s."), names->str);
  if (names->len > 0)
    append (self, UR_RECAP_ITEM, words);
}

static void
add (Recap *self, UrRecapLevel level, const char *text)
{
  if (ur_text_is_blank (text))
    return;

  end_meeting (self);
  append (self, level, text);
}

static void
add_item (Recap *self, int weight, const char *text)
{
  if (ur_text_is_blank (text))
    return;

  end_meeting (self);
  append (self, UR_RECAP_ITEM, text)->weight = weight;
}

static void
add_note (Recap *self, UrRecord *note)
{
  g_autoptr (GString) words = NULL;

  if (!g_hash_table_remove (self->untold, note))
    return;

  words = g_string_new (ur_record_get_text (note, "title"));
  ur_text_join (words, "\n", ur_record_get_text (note, "text"));
  add_item (self, WEIGHT_TURNING_POINT, words->str);
}

/* Returns NULL for an entry about someone who has no name that the players know. */
static UrEntry *
name_entry (Recap *self, UrEntry *entry)
{
  const char *id = ur_entry_get_text (entry, "id");
  UrRecord *character = ur_campaign_find_by_id (self->campaign, id);

  if (*id == '\0' || !ur_text_is_blank (ur_entry_get_text (entry, "who")))
    return ur_entry_correct_names (entry, self->misnomers);

  return character != NULL && !ur_record_get_int (character, "hidden")
             ? ur_entry_add_name (entry, self->campaign)
             : NULL;
}

static const char *
name_scene (const UrEntry *start)
{
  return !ur_text_is_blank (ur_entry_get_text (start, "name")) ? ur_entry_get_text (start, "name")
                                                               : _("A Scene");
}

/* The name of the scene that was still running when @entry came, or NULL. */
static const char *
find_running_scene (const UrEntry *entry, GHashTable *marks)
{
  while ((entry = ur_entry_get_previous (entry)) != NULL && !ur_entry_is (entry, "scene-left"))
    if (ur_entry_is (entry, "scene") && !ur_marks_of (marks, entry)->struck)
      return name_scene (entry);

  return NULL;
}

/* "Previously" has the fallout under a heading of its own. */
static void
tell_event (Recap *self, const UrEntry *entry)
{
  g_autoptr (UrEntry) shorter = self->brief ? ur_entry_amend (NULL, entry, "fallout", "") : NULL;
  g_autofree char *words = ur_game_word_entry (self->game, shorter != NULL ? shorter : entry);

  add_item (self,
            ur_entry_is_among (entry, " seated left retired died returned thread-closed ")
                ? WEIGHT_TURNING_POINT
            : ur_entry_is_among (entry, self->game->story) ? WEIGHT_EVENT
                                                           : WEIGHT_DETAIL,
            words);
}

static void
tell_entry (Recap *self, const UrEntry *entry)
{
  /* A death has been told already, and so has what only goes on. */
  if ((ur_entry_is (entry, "retired") && ur_entry_get_flag (entry, "dead"))
      || ur_entry_get_flag (entry, "still")
      || (ur_entry_is (entry, "shown") && *ur_entry_get_text (entry, "name") == '\0'))
    return;

  if (ur_entry_is (entry, "scene"))
    {
      add (self, UR_RECAP_HEADING, name_scene (entry));
      add (self, UR_RECAP_PARAGRAPH, ur_entry_get_text (entry, "text"));
      g_hash_table_remove_all (self->met);
    }
  else if (ur_entry_is (entry, "scene-left"))
    {
      end_meeting (self);
      self->heading = _("Afterwards");
    }
  else if (ur_entry_is_among (entry, " enters stays revealed ") && *ur_entry_get_text (entry, "who") != '\0')
    {
      if (g_hash_table_add (self->met, g_strdup (ur_entry_get_text (entry, "who"))))
        g_ptr_array_add (self->meeting, g_strdup (ur_entry_get_text (entry, "who")));
    }
  else if (ur_entry_is (entry, "remark"))
    {
      add_item (self, WEIGHT_TURNING_POINT, ur_entry_get_text (entry, "text"));
    }
  else if (ur_entry_is_among (entry, TOLD_IN_ANY_GAME) || ur_entry_is_among (entry, self->game->story)
           || ur_entry_get_flag (entry, "incapacitated")
           || (ur_entry_is (entry, "left") && !ur_entry_get_flag (entry, "npc")))
    {
      tell_event (self, entry);
    }
}

static void
add_attendance (Recap *self, const GPtrArray *entries)
{
  g_autoptr (GHashTable) present = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *attendance = NULL;
  gboolean playing = FALSE;

  UR_FOREACH (UrEntry, entry, entries)
    {
      g_autoptr (UrEntry) arrival = playing && ur_entry_is_among (entry, " attends present seated ")
                                        ? name_entry (self, entry)
                                        : NULL;

      if (arrival != NULL && g_hash_table_add (present, g_strdup (ur_entry_get_text (arrival, "who"))))
        ur_text_join (names, ", ", ur_entry_get_text (arrival, "who"));
      if (ur_entry_is_among (entry, " evening evening-ended "))
        playing = ur_entry_is (entry, "evening");
    }

  attendance = g_strdup_printf (_("At the table: %s."), names->str);
  if (names->len > 0)
    add (self, UR_RECAP_PARAGRAPH, attendance);
}

static char *
count_rolls (const GPtrArray *entries)
{
  int rolls = 0;

  UR_FOREACH (UrEntry, entry, entries)
    rolls += *ur_entry_get_text (entry, "sides") != '\0';

  return g_strdup_printf (_("Rolls: %d."), rolls);
}

/* Returns the number of each evening, by its first entry. */
static GHashTable *
index_openings (const GPtrArray *entries)
{
  GHashTable *openings = g_hash_table_new (NULL, NULL);

  UR_FOREACH (UrEntry, entry, entries)
    if (ur_entry_is (entry, "evening"))
      g_hash_table_insert (openings, (gpointer) ur_evening_find_opening (entry),
                           GINT_TO_POINTER (ur_entry_get_int (entry, "number")));

  return openings;
}

/* A note from a scene that started before its evening did has no evening of its own. */
static void
adopt_early_notes (Recap *self, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len && !ur_entry_is (entries->pdata[i], "evening"); i++)
    {
      UrRecord *note = ur_entry_is (entries->pdata[i], "note")
                           ? ur_record_look_up (self->campaign, "notes", "id",
                                                ur_entry_get_text (entries->pdata[i], "note"))
                           : NULL;

      if (note != NULL && !ur_record_get_int (note, "secret") && ur_record_get_int (note, "evening") == 0)
        g_hash_table_add (self->untold, note);
    }
}

/* The entries that reveal an NPC whose entrance is struck out. */
static GHashTable *
list_phantoms (const UrEntry *newest, GHashTable *marks)
{
  g_autoptr (GHashTable) reveals = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *phantoms = g_hash_table_new (NULL, NULL);

  for (const UrEntry *entry = newest; entry != NULL && g_hash_table_size (marks) > 0;
       entry = ur_entry_get_previous (entry))
    {
      char *id = (char *) ur_entry_get_text (entry, "id");
      gpointer reveal;

      if (ur_entry_is (entry, "revealed"))
        g_hash_table_insert (reveals, id, (gpointer) entry);
      else if (ur_entry_is (entry, "enters") && g_hash_table_steal_extended (reveals, id, NULL, &reveal)
               && ur_marks_are_reversed (ur_marks_of (marks, entry)))
        g_hash_table_add (phantoms, reveal);
    }

  return phantoms;
}

static void
tell (Recap *self, int evening)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (self->campaign));
  g_autoptr (GPtrArray) entries = ur_evening_list_standing (ur_record_get_journal (self->campaign), evening);
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_entry_unref);
  g_autoptr (GHashTable) phantoms = list_phantoms (ur_record_get_journal (self->campaign), marks);
  g_autoptr (GHashTable) openings = index_openings (entries);
  g_autofree char *tally = NULL;

  if (!self->brief)
    add_attendance (self, entries);

  self->heading = entries->len > 0 ? find_running_scene (entries->pdata[0], marks) : NULL;
  adopt_early_notes (self, entries);

  UR_FOREACH (UrEntry, entry, entries)
    {
      g_autoptr (UrEntry) seen = ur_sight_read_entry (NULL, self->game, entry);
      g_autoptr (UrEntry) named = seen != NULL ? name_entry (self, seen) : NULL;
      int opened = evening == UR_ALL_EVENINGS ? GPOINTER_TO_INT (g_hash_table_lookup (openings, entry)) : 0;
      g_autofree char *heading = opened > 0 ? g_strdup_printf (_("Evening %d"), opened) : g_strdup ("");
      const GPtrArray *annotations = ur_marks_of (marks, entry)->annotations;

      add (self, UR_RECAP_TITLE, heading);
      if (ur_entry_is (entry, "note"))
        add_note (self, ur_record_look_up (self->campaign, "notes", "id", ur_entry_get_text (entry, "note")));
      if (named != NULL && !g_hash_table_contains (phantoms, entry))
        tell_entry (self, named);
      if (seen != NULL)
        g_ptr_array_add (open, ur_entry_correct_names (seen, self->misnomers));

      for (guint i = 0; annotations != NULL && i < annotations->len; i++)
        if (ur_entry_get_flag (annotations->pdata[i], "shared"))
          add_item (self, WEIGHT_TURNING_POINT, ur_entry_get_text (annotations->pdata[i], "text"));
    }

  /* A note whose entry is struck out goes with it. */
  UR_FOREACH_OF (UrEntry, entry, ur_evening_list_entries (ur_record_get_journal (self->campaign), evening))
    if (ur_entry_is (entry, "note"))
      g_hash_table_remove (self->untold, ur_record_look_up (self->campaign, "notes", "id",
                                                            ur_entry_get_text (entry, "note")));

  end_meeting (self);
  if (g_hash_table_size (self->untold) > 0)
    add (self, UR_RECAP_HEADING, _("Notes"));
  UR_FOREACH (UrRecord, note, ur_record_get_list (self->campaign, "notes"))
    add_note (self, note);

  if (self->brief)
    return;

  tally = (self->game->pages->tally != NULL ? self->game->pages->tally : count_rolls) (open);
  add (self, UR_RECAP_HEADING, _("The Dice"));
  add (self, UR_RECAP_PARAGRAPH, tally);
}

static GPtrArray *
list_lines (UrRecord *campaign, int evening, gboolean brief)
{
  g_autoptr (GHashTable) untold = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) met = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) meeting = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) misnomers = ur_corrections_list_misnomers (campaign);
  Recap self = { campaign,
                 ur_game_for_record (campaign),
                 g_ptr_array_new_with_free_func (g_free),
                 untold,
                 met,
                 meeting,
                 misnomers,
                 brief };

  UR_FOREACH (UrRecord, note, ur_record_get_list (campaign, "notes"))
    if (!ur_record_get_int (note, "secret")
        && (evening == UR_ALL_EVENINGS || ur_record_get_int (note, "evening") == evening))
      g_hash_table_add (untold, note);

  tell (&self, evening);
  return self.lines;
}

/* Returns each #UrRecapLine, of which the first is the title. */
GPtrArray *
ur_recap_tell (UrRecord *campaign, int evening)
{
  g_autofree char *name = g_strdup_printf (_("Evening %d"), evening);
  g_autofree char *title = g_strdup_printf (_("%s: %s"), ur_game_get_title (campaign), name);
  GPtrArray *lines = list_lines (campaign, evening, FALSE);

  g_ptr_array_insert (lines, 0,
                      ur_recap_line_new (UR_RECAP_TITLE, evening > 0 ? title : ur_game_get_title (campaign)));
  return lines;
}

/* Returns the headings, and the few items that matter most. Of too many that matter alike, it has some from
 * the whole evening. */
GPtrArray *
ur_recap_tell_briefly (UrRecord *campaign, int evening)
{
  g_autoptr (GPtrArray) lines = list_lines (campaign, evening, TRUE);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  GPtrArray *brief = g_ptr_array_new_with_free_func (g_free);

  for (int weight = WEIGHT_TURNING_POINT; weight >= WEIGHT_DETAIL; weight--)
    {
      g_autoptr (GPtrArray) alike = g_ptr_array_new ();
      guint room = MAX_BRIEF_ITEMS - g_hash_table_size (kept);

      UR_FOREACH (UrRecapLine, line, lines)
        if (line->level == UR_RECAP_ITEM && line->weight == weight)
          g_ptr_array_add (alike, line);

      for (guint i = 0; i < room && alike->len > 0; i++)
        g_hash_table_add (kept, alike->pdata[alike->len - 1 - i * (alike->len - 1) / MAX (room - 1, 1)]);
    }

  UR_FOREACH (UrRecapLine, line, lines)
    if (line->level == UR_RECAP_HEADING || g_hash_table_contains (kept, line))
      g_ptr_array_add (brief, ur_recap_line_new (line->level, line->text));

  return brief;
}
