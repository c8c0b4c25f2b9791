/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-game-kit.h"

#define ARTICLE "^(an?|the|une?|l[ea]|eine?|der|die|das) "

#define MAX_AT_ONCE 50

enum
{
  NAMESAKE_KEEP,
  NAMESAKE_REPLACE,
};

static const UrChoice namesakes[] = { [NAMESAKE_KEEP] = { "keep", N_("Keep Both") },
                                      [NAMESAKE_REPLACE] = { "replace", N_("Replace") },
                                      { NULL } };

/* "guards of the gate" is "Guard of the gate" if there are several. A plural that is not known here, or a
 * word that is none, stays as it was typed. */
static char *
name_one (const char *words, int count)
{
  static const char *const endings[][2] = {
    { "zombies", "zombie" }, { "sses", "ss" },     { "ches", "ch" }, { "shes", "sh" },
    { "xes", "x" },          { "ieves", "ief" },   { "lves", "lf" }, { "ies", "y" },
    { "smen", "sman" },      { "chmen", "chman" }, { "ss", "ss" },   { "s", "" },
  };
  g_auto (GStrv) parts = g_regex_split_simple ("( (?:of|from|in|on|with) .*)", words, G_REGEX_CASELESS, 0);
  GString *name = g_string_new (parts[0]);
  gunichar initial;

  for (guint i = 0; count > 1 && name->len > 2 && i < G_N_ELEMENTS (endings); i++)
    {
      if (g_str_has_suffix (name->str, endings[i][0]))
        {
          g_string_append (g_string_truncate (name, name->len - strlen (endings[i][0])), endings[i][1]);
          break;
        }
    }

  g_string_append (name, parts[1] != NULL ? parts[1] : "");
  initial = g_utf8_get_char (name->str);
  g_string_erase (name, 0, g_unichar_to_utf8 (initial, NULL));
  return g_string_free (g_string_prepend_unichar (name, g_unichar_totitle (initial)), FALSE);
}

/* Adds the name that it returns to @taken. It has a @number, unless that is 0 and stays so. */
static char *
find_free_name (GHashTable *taken, const char *name, int *number)
{
  gboolean counted = g_regex_match_simple ("[0-9]\\z", name, 0, 0);

  for (;; *number = MAX (*number + 1, 2))
    {
      g_autofree char *candidate = *number > 0
                                       ? g_strdup_printf (counted ? "%s (%d)" : "%s %d", name, *number)
                                       : g_strdup (name);

      if (g_hash_table_add (taken, ur_text_make_key (candidate)))
        return g_steal_pointer (&candidate);
    }
}

static GHashTable *
list_names (UrRecord *campaign, const char *list)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  UR_FOREACH (UrRecord, character, ur_record_get_list (campaign, list))
    g_hash_table_add (names, ur_text_make_key (ur_record_get_text (character, "name")));

  return names;
}

static UrRecord *
find_model (UrRecord *campaign, const char *name)
{
  UR_FOREACH (UrRecord, model, ur_record_get_list (campaign, "roster"))
    if (ur_text_same (ur_game_get_title (model), name))
      return model;

  return NULL;
}

/* Takes @text apart into a number and the words after it. A name in the roster may begin with a number, and
 * may come after an article. */
static const char *
read_phrase (UrRecord *campaign, const char *text, gint64 *count)
{
  gsize digits = strspn (text, "0123456789");
  gboolean counted = digits > 0 && (text[digits] == ' ' || text[digits] == '\0')
                     && find_model (campaign, text) == NULL;

  *count = counted ? g_ascii_strtoll (text, NULL, 10) : 1;
  if (find_model (campaign, text) == NULL && g_regex_match_simple (ARTICLE, text, G_REGEX_CASELESS, 0)
      && find_model (campaign, strchr (text, ' ') + 1) != NULL)
    return strchr (text, ' ') + 1;

  return counted ? text + digits + strspn (text + digits, " ") : text;
}

/* Whom "3 guards" or "Cressa" means in the roster, or NULL. */
UrRecord *
ur_roster_find (UrRecord *campaign, const char *phrase)
{
  gint64 count;
  const char *words = read_phrase (campaign, phrase, &count);
  UrRecord *model = *words != '\0' ? find_model (campaign, words) : NULL;
  g_autofree char *name = *words != '\0' && model == NULL ? name_one (words, (int) MIN (count, 2)) : NULL;

  return name != NULL ? find_model (campaign, name) : model;
}

/* "Guard" for "Guard 2". */
char *
ur_npc_drop_number (const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple (" \\(?[0-9]+\\)?\\z", name, 0, 0);

  return g_strdup (parts[0] != NULL ? parts[0] : "");
}

/* Returns a fresh copy, without the number that it was given as one of several. */
static UrRecord *
make_model (UrRecord *npc)
{
  UrRecord *model = ur_record_copy (npc);
  g_autofree char *name = ur_npc_drop_number (ur_game_get_title (npc));

  g_object_set (model, "id", "", "name", ur_record_get_int (npc, "numbered") ? name : ur_game_get_title (npc),
                NULL);
  ur_record_clear_list (model, "handouts");
  ur_record_refresh (model);
  return model;
}

/* Returns the one in the roster that has the name of @model, if it is someone else. */
static UrRecord *
find_rival (UrRecord *campaign, UrRecord *model)
{
  UrRecord *kept = find_model (campaign, ur_game_get_title (model));

  if (kept != NULL)
    g_object_set (model, "id", ur_record_get_text (kept, "id"), "known", ur_record_get_text (kept, "known"),
                  "shared", ur_record_get_int (kept, "shared"), NULL);

  return kept != NULL && !ur_record_equal (kept, model) ? kept : NULL;
}

static void
check_npc (UrMove *move)
{
  ur_move_need_campaign (move);
  if (!ur_record_get_int (move->subject, "npc"))
    ur_move_refuse (move, _("%s is not an NPC"), ur_game_get_title (move->subject));
}

static void
check_keep (UrMove *move)
{
  g_autoptr (UrRecord) model = make_model (move->subject);

  check_npc (move);
  if (move->error == NULL && find_rival (move->root, model) != NULL
      && ur_record_get_int (move->arguments, "namesake") == UR_NO_CHOICE)
    ur_move_refuse (move, _("The roster has another %s; give “namesake” as replace or keep"),
                    ur_game_get_title (model));
}

static void
keep (UrMove *move)
{
  g_autoptr (UrRecord) model = make_model (move->subject);
  g_autoptr (GHashTable) taken = NULL;
  g_autofree char *name = NULL;
  UrRecord *kept = find_model (move->root, ur_game_get_title (model));

  ur_move_name (move, _("Keep %s in the Roster"), ur_game_get_title (move->subject));
  if (kept != NULL && find_rival (move->root, model) == NULL)
    return;
  if (kept != NULL && ur_record_get_int (move->arguments, "namesake") == NAMESAKE_REPLACE)
    {
      ur_record_replace (kept, model);
      return;
    }

  taken = list_names (move->root, "roster");
  name = find_free_name (taken, ur_game_get_title (model), &(int){ 0 });
  g_object_set (model, "id", "", "name", name, "known", "", "shared", FALSE, NULL);
  ur_record_ensure_ids (model);
  ur_move_need_room (move, move->root, "roster");
  ur_record_add_copy (move->root, "roster", model);
}

/* Adds what keeps @npc in the roster. If another has the name there, that is a choice of two. */
void
ur_roster_describe (UrPanel *panel, UrRecord *npc)
{
  g_autoptr (UrRecord) model = make_model (npc);

  if (find_rival (ur_record_get_parent (npc), model) == NULL)
    {
      ur_panel_add_button (panel, &ur_action_keep_npc, npc);
      return;
    }

  ur_control_with (ur_panel_add_action (panel, &ur_action_keep_npc, npc,
                                        _("Keep in the Roster, Beside the Other %s"),
                                        ur_game_get_title (model)),
                   "namesake", NAMESAKE_KEEP);
  ur_control_with (ur_panel_add_action (panel, &ur_action_keep_npc, npc, _("Replace the Roster’s %s"),
                                        ur_game_get_title (model)),
                   "namesake", NAMESAKE_REPLACE);
}

static UrRecord *
enter (UrRecord *campaign, UrRecord *model, const char *name, gboolean hidden)
{
  UrRecord *npc = ur_record_add_copy (campaign, "npcs", model);

  if (npc == NULL)
    return NULL;

  g_object_set (npc, "id", "", "name", name, "npc", TRUE, "hidden", hidden, "known", "", "shared", FALSE,
                NULL);
  ur_record_clear_list (npc, "handouts");
  ur_record_ensure_ids (npc);
  ur_log (npc, "enters", NULL);
  ur_turns_join (npc);
  return npc;
}

static void
check_add (UrMove *move)
{
  ur_move_need_campaign (move);
  if (ur_text_is_blank (ur_record_get_text (move->arguments, "text")))
    ur_move_refuse (move, _("Give a name, or a number up to %d and a name, as in “3 guards”"), MAX_AT_ONCE);
}

/* Brings in "3 guards" or "Cressa": from the roster if it has that name, and otherwise as copies of the
 * draft's minion. Returns the first, or refuses and returns NULL. */
UrRecord *
ur_npcs_bring_in (UrMove *move, const char *phrase, gboolean hidden)
{
  gint64 count;
  const char *words = read_phrase (move->root, phrase, &count);
  g_autoptr (GHashTable) taken = list_names (move->root, "npcs");
  UrRecord *model = ur_roster_find (move->root, phrase);
  g_autofree char *name = NULL;
  UrRecord *first = NULL;
  int number = count > 1;

  if (*words == '\0' || count < 1 || count > MAX_AT_ONCE)
    {
      ur_move_refuse (move, _("Give a name, or a number up to %d and a name, as in “3 guards”"),
                      MAX_AT_ONCE);
      return NULL;
    }

  name = model != NULL ? g_strdup (ur_game_get_title (model)) : name_one (words, (int) count);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *own = find_free_name (taken, name, &number);
      UrRecord *npc = enter (move->root, model != NULL ? model : ur_record_get_child (move->draft, "minion"),
                             own, hidden);

      if (npc == NULL)
        ur_move_refuse (move, _("The table is full"));
      else
        ur_record_set_int (npc, "numbered", number > 0);
      if (i == 0)
        ur_board_turn_to (move->board, first = npc);
    }

  return first;
}

static void
add (UrMove *move)
{
  g_autofree char *text = g_strstrip (ur_text_clean (ur_record_get_text (move->arguments, "text")));

  move->made = ur_npcs_bring_in (move, text, ur_record_get_int (move->draft, "unseen"));
  ur_move_name (move, _("Bring In %s"), text);
  ur_record_set_text (move->draft, "newcomers", "");
}

static void
check_build (UrMove *move)
{
  ur_move_need_campaign (move);
  ur_move_need_room (move, move->root, "npcs");
}

static void
build (UrMove *move)
{
  g_autoptr (UrRecord) blank = g_object_new (ur_game_for_record (move->root)->character_type (), NULL);

  move->made = enter (move->root, blank, "", ur_record_get_int (move->draft, "unseen"));
}

static void
hide (UrMove *move)
{
  ur_move_name (move, _("Hide %s"), ur_game_get_title (move->subject));
  ur_record_set_int (move->subject, "hidden", TRUE);
}

void
ur_npc_reveal (UrRecord *npc)
{
  ur_record_set_int (npc, "hidden", FALSE);
  ur_log (npc, "revealed", NULL);
  ur_turns_join (npc);
}

/* Without a subject it is all of them. */
static void
reveal (UrMove *move)
{
  if (move->subject != NULL)
    ur_move_name (move, _("Reveal %s"), ur_game_get_title (move->subject));

  UR_FOREACH_OF (UrRecord, npc, ur_cast_of (move->root))
    if ((move->subject == NULL || npc == move->subject) && ur_record_get_int (npc, "hidden"))
      ur_npc_reveal (npc);
}

static void
check_reveal_all (UrMove *move)
{
  ur_move_need_campaign (move);
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (move->root))
    if (ur_record_get_int (character, "hidden"))
      return;

  ur_move_refuse (move, _("Nobody is hidden"));
}

static void
remove_npc (UrMove *move)
{
  ur_action_unseat.run (move);
}

/* clang-format off */
const UrAction ur_action_add_npcs   = { "npc.add",        N_("Bring In"), UR_ARGUMENTS (UR_TEXT ("text", NULL, .always = TRUE)), .check = check_add, .run = add };
const UrAction ur_action_build_npc  = { "npc.build",      N_("Build a Full NPC"), .check = check_build, .run = build };
const UrAction ur_action_reveal_all = { "npc.reveal-all", N_("Reveal All"), .check = check_reveal_all, .run = reveal };
const UrAction ur_action_hide_npc   = { "npc.hide",       N_("Hide from the Players"), .subject = "character", .check = check_npc, .run = hide };
const UrAction ur_action_reveal_npc = { "npc.reveal",     N_("Reveal"), .subject = "character", .check = check_npc, .run = reveal };
const UrAction ur_action_keep_npc   = { "npc.keep",       N_("Keep in the Roster"), .subject = "character", .check = check_keep, .run = keep,
                                        UR_ARGUMENTS (UR_CHOICE ("namesake", NULL, namesakes, .initial = UR_NO_CHOICE)) };
const UrAction ur_action_remove_npc = { "npc.remove",     N_("Remove from the Table"), .subject = "character", .check = check_npc, .run = remove_npc };
/* clang-format on */
