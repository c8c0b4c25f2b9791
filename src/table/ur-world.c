/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What lasts from evening to evening: people, places, threads and notes, and the names that link them. */

#include "ur-game-kit.h"

#define MAX_SHARED_NOTES 100

#define MAX_TITLE_LENGTH 48
#define MAX_APPEARANCES 12

static void
check_person (UrMove *move)
{
  ur_move_need_campaign (move);
  ur_move_need_room (move, move->root, "roster");
}

/* They have the numbers of a quick NPC, so that they can come into play as they are. */
static void
add_person (UrMove *move)
{
  move->made = ur_record_add_copy (move->root, "roster", ur_record_get_child (move->draft, "minion"));
  g_object_set (move->made, "id", "", "name", ur_record_get_text (move->arguments, "name"), "npc", TRUE,
                NULL);
  ur_record_ensure_ids (move->made);
}

static void
check_note (UrMove *move)
{
  if (ur_is_campaign (move->root))
    ur_move_need_room (move, move->root, "notes");
  if (ur_text_is_blank (ur_record_get_text (move->arguments, "text"))
      && !ur_record_get_int (move->arguments, "blank"))
    ur_move_refuse (move, _("Type a few words first"));
}

static void
keep_note (UrMove *move, const char *id)
{
  int evening = ur_record_get_int (move->arguments, "evening");
  int now = ur_record_get_int (move->root, "under-way") ? ur_record_get_int (move->root, "number") : 0;

  move->made = ur_record_add (move->root, "notes");
  g_object_set (move->made, "id", id, "title", ur_record_get_text (move->arguments, "title"), "text",
                ur_record_get_text (move->arguments, "text"), "secret",
                ur_record_get_int (move->arguments, "secret"), "evening", evening > 0 ? evening : now, NULL);
}

/* The entry marks the moment, and is the Guide's alone. Whether the note is shared is read from the note. A
 * lone character has only the entry. */
static void
add_note (UrMove *move)
{
  const char *text = ur_record_get_text (move->arguments, "text");
  g_autofree char *id = ur_is_campaign (move->root) ? g_uuid_string_random () : g_strdup ("");

  if (ur_is_campaign (move->root))
    keep_note (move, id);
  if (!ur_text_is_blank (text))
    ur_log (move->root, "note", "note", id, "text", text, "secret", "true", NULL);
  if (g_str_equal (text, ur_record_get_text (move->draft, "jotting")))
    ur_record_set_text (move->draft, "jotting", "");
}

/* clang-format off */
const UrAction ur_action_add_person = { "npc.write", N_("Add a Person"), .check = check_person, .run = add_person,
                                        UR_ARGUMENTS (UR_TEXT ("name", NULL)) };
const UrAction ur_action_add_note   = { "note.add",  N_("Add a Note"), .check = check_note, .run = add_note,
                                        UR_ARGUMENTS (UR_TEXT ("text", NULL, .always = TRUE), UR_FLAG ("secret", NULL, .initial = TRUE),
                                                      UR_NUMBER ("evening", NULL, 0, 99999), UR_TEXT ("title", NULL), UR_FLAG ("blank", NULL)) };
/* clang-format on */

/* Finds a handout, a person, a place or a thread. */
UrRecord *
ur_world_find (UrRecord *campaign, const char *id)
{
  UR_FOREACH_WORD (list, "handouts roster places threads")
    if (*id != '\0' && ur_record_look_up (campaign, list, "id", id) != NULL)
      return ur_record_look_up (campaign, list, "id", id);

  return NULL;
}

/* A record's name or title, or else the start of its text. */
char *
ur_world_make_title (UrRecord *record)
{
  UR_FOREACH_WORD (field, "name title text")
    if (ur_record_find_field (record, field) != NULL
        && !ur_text_is_blank (ur_record_get_text (record, field)))
      return g_strdelimit (ur_text_shorten (ur_record_get_text (record, field), MAX_TITLE_LENGTH), "\n", ' ');

  return g_strdup (UR_IS_HANDOUT (record) && ur_record_get_bytes (record, "picture") != NULL ? _("A Picture")
                                                                                             : _("Unnamed"));
}

/* Character for character, so that a place in the one is the same place in the other. */
static gunichar *
lower (const char *text, glong *length)
{
  gunichar *letters = g_utf8_to_ucs4_fast (text, -1, length);

  for (glong i = 0; i < *length; i++)
    letters[i] = letters[i] == 0x2019 ? '\'' : g_unichar_tolower (letters[i]);

  return letters;
}

/* Scripts whose characters are wide put no spaces between words. */
static gboolean
is_inside_word (const gunichar *text, glong place)
{
  return place > 0 && g_unichar_isalnum (text[place - 1]) && g_unichar_isalnum (text[place])
         && !g_unichar_iswide (text[place - 1]) && !g_unichar_iswide (text[place]);
}

typedef struct
{
  gunichar *letters;
  glong length;
  UrRecord *record;
} Name;

static void
name_clear (gpointer name)
{
  g_free (((Name *) name)->letters);
}

/* Returns a #GArray of Name for each first character. */
static GHashTable *
index_names (UrRecord *campaign)
{
  GHashTable *index = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  UR_FOREACH_WORD (list, "roster places threads handouts characters former npcs")
    UR_FOREACH (UrRecord, record, ur_record_get_list (campaign, list))
      {
        g_autofree char *trimmed = g_strstrip (g_strdup (ur_record_get_text (record, "name")));
        Name name = { .record = record };
        GArray *alike;

        name.letters = lower (trimmed, &name.length);
        if ((alike = g_hash_table_lookup (index, GUINT_TO_POINTER (name.letters[0]))) == NULL)
          {
            g_array_set_clear_func (alike = g_array_new (FALSE, FALSE, sizeof (Name)), name_clear);
            g_hash_table_insert (index, GUINT_TO_POINTER (name.letters[0]), alike);
          }
        g_array_append_val (alike, name);
      }

  return index;
}

/* Returns a #UrLink for each name in @text, in order. Of two that start at one place, the longer counts. */
GArray *
ur_world_find_links (UrRecord *campaign, const char *text)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (UrLink));
  g_autoptr (GHashTable) index = *text != '\0' ? index_names (campaign) : NULL;
  glong length;
  g_autofree gunichar *letters = lower (text, &length);

  for (glong at = 0; at < length; at++)
    {
      const GArray *names = !is_inside_word (letters, at)
                                ? g_hash_table_lookup (index, GUINT_TO_POINTER (letters[at]))
                                : NULL;
      UrLink link = { (int) at, (int) at };

      for (guint i = 0; names != NULL && i < names->len; i++)
        {
          const Name *name = &g_array_index (names, Name, i);

          if (at + name->length > link.end && at + name->length <= length
              && memcmp (letters + at, name->letters, name->length * sizeof (gunichar)) == 0
              && !is_inside_word (letters, at + name->length))
            link = (UrLink){ (int) at, (int) (at + name->length), name->record };
        }

      if (link.record != NULL)
        {
          g_array_append_val (links, link);
          at = link.end - 1;
        }
    }

  return links;
}

static void
add_once (GPtrArray *lines, char *line)
{
  if (lines->len == 0 || !g_str_equal (lines->pdata[lines->len - 1], line))
    g_ptr_array_add (lines, line);
  else
    g_free (line);
}

static gboolean
is_entrance_of (const UrEntry *entry, const char *name)
{
  const char *who = ur_entry_get_text (entry, "who");
  g_autofree char *bare = ur_entry_is_among (entry, " enters stays ") && g_str_has_prefix (who, name)
                              ? ur_npc_drop_number (who)
                              : NULL;

  return bare != NULL && (g_str_equal (who, name) || g_str_equal (bare, name));
}

/* Returns a line for each of the latest scenes that one of the roster came into, and for those that await
 * them. */
char *
ur_world_list_appearances (UrRecord *person)
{
  UrRecord *campaign = ur_record_get_parent (person);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *scene = "";
  int evening = 0;

  UR_FOREACH_OF (UrEntry, entry, ur_evening_list_entries (ur_record_get_journal (campaign), UR_ALL_EVENINGS))
    if (ur_entry_is (entry, "evening"))
      {
        evening = ur_entry_get_int (entry, "number");
      }
    else if (ur_entry_is_among (entry, " scene scene-left "))
      {
        scene = ur_entry_is (entry, "scene") ? ur_entry_get_text (entry, "name") : "";
      }
    else if (is_entrance_of (entry, ur_game_get_title (person)))
      {
        GString *line = g_string_new (evening > 0 ? NULL : _("Before the first evening"));

        if (evening > 0)
          g_string_printf (line, _("Evening %d"), evening);
        ur_text_join (line, " · ", scene);
        add_once (lines, g_string_free (line, FALSE));
      }

  UR_FOREACH (UrRecord, prepared, ur_record_get_list (campaign, "plan"))
    {
      gboolean awaits = !ur_record_get_int (prepared, "played") && prepared != ur_prepared_in_hand (campaign);
      g_auto (GStrv) cast = awaits ? ur_prepared_list_cast (prepared) : NULL;

      for (char **phrase = cast; awaits && *phrase != NULL; phrase++)
        if (ur_roster_find (campaign, *phrase) == person)
          add_once (lines, g_strdup_printf (_("Prepared: %s"), ur_game_get_title (prepared)));
    }

  return g_strjoinv ("\n", (GStrv) lines->pdata + (lines->len - MIN (lines->len, MAX_APPEARANCES)));
}

/* A player's own, and then the latest that the Guide has shared. Those are in no view, so they are read from
 * the campaign itself. */
void
ur_describe_notes (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *campaign = ur_sight_get_original (ur_board_get_view (board));
  int listed = 0;

  ur_control_set_label (ur_panel_add_field (panel, character, "notes"),
                        _("Your notes, which the Guide can read too"))
      ->prose = TRUE;
  for (int number = (int) ur_record_get_list (campaign, "notes")->len;
       number > 0 && listed < MAX_SHARED_NOTES; number--)
    {
      UrNote *note = ur_pick (campaign, "notes", number);

      if (ur_record_get_int (note, "secret") || ur_text_is_blank (ur_record_get_text (note, "text")))
        continue;

      ur_panel_add_paragraph (panel, UR_TONE_DIM, listed++ == 0 ? _("From the Guide") : "");
      ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_record_get_text (note, "title"));
      ur_panel_add_paragraph (panel, UR_TONE_PLAIN, ur_record_get_text (note, "text"));
    }
}
