/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-disk.h"
#include "ur-game-kit.h"
#include "ur-xml.h"

/* The place of @self in ur_games, and in the lists of the games' commands and views. */
guint
ur_game_get_index (const UrGame *self)
{
  guint index = 0;

  while (ur_games[index] != self)
    index++;

  return index;
}

/* A NULL @id finds the default. */
const UrGame *
ur_game_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; ur_games[i] != NULL; i++)
    {
      if (id == NULL || ur_text_same_id (ur_games[i]->id, id))
        return ur_games[i];

      ur_text_join (ids, ", ", ur_games[i]->id);
    }

  return ur_fail_null (error, UR_ERROR_INVALID, _("There is no game “%s”; choose from %s"), id, ids->str);
}

/* @record is of a kind that can be a file's root. */
const UrGame *
ur_game_for_record (UrRecord *record)
{
  for (guint i = 0; ur_games[i] != NULL; i++)
    if (g_strcmp0 (ur_games[i]->id, UR_RECORD_GET_CLASS (record)->game) == 0)
      return ur_games[i];

  g_return_val_if_reached (NULL);
}

/* Every game's kinds of root, in the form that ur_xml_read() takes. */
const GType *
ur_game_get_root_types (void)
{
  static GType *types;

  if (g_once_init_enter (&types))
    {
      GType *all = g_new0 (GType, 3 * ur_game_get_index (NULL) + 1);
      GType *next = all;

      for (gsize i = 0; ur_games[i] != NULL; i++)
        {
          *next++ = ur_games[i]->character_type ();
          *next++ = ur_games[i]->campaign_type ();
          if (ur_games[i]->pack_type != NULL)
            *next++ = ur_games[i]->pack_type ();
        }
      g_once_init_leave (&types, all);
    }

  return types;
}

/* As ur_xml_read(), of a character of @type, which a file that names no game is taken for. One of another
 * game is refused as that. */
UrRecord *
ur_character_read (GType type, GBytes *bytes, const char *name, GError **error)
{
  const UrGame *game = ur_game_find (ur_record_class_for_type (type)->game, NULL);
  g_autofree GType *roots = g_new0 (GType, ur_game_get_index (NULL) + 2);
  g_autoptr (UrRecord) character = NULL;

  roots[0] = type;
  for (gsize i = 0; ur_games[i] != NULL; i++)
    roots[i + 1] = ur_games[i]->character_type ();

  character = ur_xml_read (bytes, name, roots, NULL, error);
  if (character == NULL || G_OBJECT_TYPE (character) == type)
    return g_steal_pointer (&character);

  /* Translators: a name, and two games */
  return ur_fail_null (error, UR_ERROR_INVALID, _("%s is a character for %s, and this table plays %s"),
                       ur_game_get_title (character), _(ur_game_for_record (character)->name),
                       _(game->name));
}

UrRecord *
ur_character_read_file (GType type, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ur_disk_read (file, UR_MAX_FILE_SIZE, error);
  g_autofree char *name = ur_disk_describe (file);

  return bytes != NULL ? ur_character_read (type, bytes, name, error) : NULL;
}

/* The name of a record, or a stand-in while it has none. */
const char *
ur_game_get_title (UrRecord *record)
{
  const char *name = ur_record_get_text (record, "name");

  return ur_text_is_blank (name) ? _("Unnamed") : name;
}

/* Whether a file that will not open looks like one of ours. The reader's verdict will not do: it can take a
 * PDF for damaged XML, and a character whose start is lost for a stranger. */
static gboolean
may_be_ours (GFile *file)
{
  g_autoptr (GInputStream) stream = ur_disk_open (file, NULL);
  g_autofree char *name = ur_disk_get_display_name (file);
  char head[BUFSIZ + 1];
  gsize kept = 0;
  gsize size;

  if (stream == NULL || !g_input_stream_read_all (stream, head, BUFSIZ, &size, NULL, NULL))
    return TRUE;

  /* Without its zeros, UTF-16 has the same tags. */
  for (gsize i = 0; i < size; i++)
    if (head[i] != '\0')
      head[kept++] = g_ascii_isprint (head[i]) ? head[i] : '?';
  head[kept] = '\0';

  /* A PDF, Markdown, or a backup as a zip or a tar */
  if (size == 0 || g_regex_match_simple ("^(%PDF|#|PK|[^<]*ustar)", head, 0, 0))
    return FALSE;

  return g_regex_match_simple ("</?(\\w+:)?(character|campaign|pack)\\b", head, G_REGEX_CASELESS, 0)
         || g_regex_match_simple ("\\.((character|campaign|pack)\\.xml|damaged)$", name, G_REGEX_CASELESS, 0);
}

/* An export must not put a PDF or one character in place of a campaign because of a slip in a name. It
 * may replace one of our files only if that has the same @type, which is 0 for other kinds of export. */
gboolean
ur_game_check_replace (GFile *file, GType type, GError **error)
{
  g_autoptr (UrRecord) old = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    old = ur_xml_read_file (file, ur_game_get_root_types (), NULL, &cause);

  if (g_error_matches (cause, UR_ERROR, UR_ERROR_TOO_NEW))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (cause != NULL && may_be_ours (file))
    return ur_disk_set_error (
        error, file, G_IO_ERROR_EXISTS,
        _("this may be an Echoes file that cannot be read, which would be lost; choose another name"));

  if (old == NULL || G_OBJECT_TYPE (old) == type)
    return TRUE;

  return ur_disk_set_error (
      error, file, G_IO_ERROR_EXISTS,
      _("this is another kind of Echoes file, which would be lost; choose another name"));
}

/* Checks a character, or each of a campaign's under their name. */
void
ur_game_check_party (UrRecord *root, GPtrArray *problems)
{
  const UrGame *game = ur_game_for_record (root);

  if (ur_is_character (root))
    {
      game->check_character (root, ur_rules_for (root), problems);
      return;
    }

  UR_FOREACH_OF (UrRecord, character, ur_party_of (root))
    {
      g_autoptr (GPtrArray) own = ur_problems_new ();

      game->check_character (character, ur_rules_for (root), own);
      UR_FOREACH (UrProblem, problem, own)
        ur_problems_add (problems, problem->severity, problem->line, NULL, _("%s: %s"),
                         ur_game_get_title (character), problem->message);
    }
}

/* Returns a line for each rule that a live @character breaks. */
char *
ur_game_list_errors (UrRecord *character)
{
  g_autoptr (GPtrArray) problems = ur_problems_new ();
  GString *lines = g_string_new (NULL);

  ur_game_for_record (character)->check_character (character, ur_rules_for (character), problems);
  UR_FOREACH (UrProblem, problem, problems)
    if (problem->severity == UR_SEVERITY_ERROR)
      ur_text_join (lines, "\n", problem->message);

  return g_string_free (lines, FALSE);
}

/* A library card that says which game it is of, for any but the default. */
void
ur_game_summarize (UrRecord *root, UrSummary *summary)
{
  GString *caption = g_string_new (_(ur_game_for_record (root)->name));

  if (ur_is_character (root))
    {
      ur_text_join (caption, " · ", ur_record_get_text (root, "origin"));
      ur_text_join (caption, " · ", ur_record_get_text (root, "player"));
      summary->portrait = ur_record_get_bytes (root, "portrait");
    }
  else
    {
      UR_FOREACH (UrRecord, character, ur_record_get_list (root, "characters"))
        ur_text_join (caption, " · ", ur_game_get_title (character));
    }

  summary->caption = g_string_free (caption, FALSE);
}

void
ur_summary_clear (UrSummary *self)
{
  g_clear_pointer (&self->caption, g_free);
}
