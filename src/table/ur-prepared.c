/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scenes that are prepared beforehand. Nothing of one is at the table until it starts. */

#include "ur-game-kit.h"

gboolean
ur_is_prepared (UrRecord *record)
{
  return g_str_equal (UR_RECORD_GET_CLASS (record)->element, "prepared-scene");
}

/* The scene that has started and not ended, or NULL. */
UrRecord *
ur_prepared_in_hand (UrRecord *root)
{
  const char *id = ur_is_campaign (root) ? ur_record_get_text (root, "in-hand") : "";

  return *id != '\0' ? ur_record_look_up (root, "plan", "id", id) : NULL;
}

/* Returns "3 guards" and "Cressa" for "3 guards, Cressa". A name in the roster may hold a comma, on a line of
 * its own. */
GStrv
ur_prepared_list_cast (UrRecord *scene)
{
  g_autoptr (GStrvBuilder) phrases = g_strv_builder_new ();
  g_auto (GStrv) lines = g_strsplit (ur_record_get_text (scene, "cast"), "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      gboolean whole = ur_roster_find (ur_record_get_parent (scene), g_strstrip (*line)) != NULL;
      g_auto (GStrv) parts = g_strsplit_set (*line, whole ? "" : ",;", -1);

      for (char **part = parts; *part != NULL; part++)
        if (!ur_text_is_blank (*part))
          g_strv_builder_add (phrases, g_strstrip (*part));
    }

  return g_strv_builder_end (phrases);
}

static void
check_prepare (UrMove *move)
{
  ur_move_need_campaign (move);
  ur_move_need_room (move, move->root, "plan");
}

static void
prepare (UrMove *move)
{
  move->made = ur_record_add (move->root, "plan");
  ur_record_set_text (move->made, "name", ur_record_get_text (move->arguments, "name"));
  ur_record_set_text (move->made, "cast", ur_record_get_text (move->arguments, "cast"));
  ur_record_ensure_ids (move->made);
}

/* Returns those of the cast of @scene who are still at the table. */
GPtrArray *
ur_prepared_list_brought (UrRecord *scene)
{
  GPtrArray *npcs = g_ptr_array_new ();

  UR_FOREACH_WORD (id, ur_record_get_text (scene, "brought"))
    {
      UrRecord *npc = ur_record_look_up (ur_record_get_parent (scene), "npcs", "id", id);

      if (npc != NULL && !g_ptr_array_find (npcs, npc, NULL))
        g_ptr_array_add (npcs, npc);
    }

  return npcs;
}

/* Ends the taking of turns, and takes away those who are @leaving. */
static void
put_away (UrMove *move, UrRecord *scene, const GPtrArray *leaving)
{
  const UrPlay *play = ur_board_get_play (move->board);

  if (play->stop_scene != NULL)
    play->stop_scene (move);
  else if (ur_turns_are_taken (move->root))
    ur_turns_stop (move->root);

  UR_FOREACH (UrRecord, npc, leaving)
    ur_table_unseat (npc);

  g_object_set (scene, "played", TRUE, "brought", "", NULL);
  ur_record_set_text (ur_record_get_parent (scene), "in-hand", "");
  ur_log (ur_record_get_parent (scene), "scene-left", "name", ur_game_get_title (scene), NULL);
}

/* Whom @phrase names, if they are at the table already. They stay as they are, wounds and all. */
static UrRecord *
find_present (UrRecord *root, const char *phrase)
{
  UR_FOREACH (UrRecord, npc, ur_record_get_list (root, "npcs"))
    if (!ur_record_get_int (npc, "numbered") && ur_text_same (ur_game_get_title (npc), phrase))
      return npc;

  return NULL;
}

static void
check_start (UrMove *move)
{
  if (move->subject == ur_prepared_in_hand (move->root))
    ur_move_refuse (move, _("This scene has started already"));
}

/* The scene before it ends. Its cast leaves with it, or else joins this one's. */
static void
start (UrMove *move)
{
  const UrPlay *play = ur_board_get_play (move->board);
  const GPtrArray *npcs = ur_record_get_list (move->root, "npcs");
  UrRecord *previous = ur_prepared_in_hand (move->root);
  g_autoptr (GPtrArray) leaving = previous != NULL ? ur_prepared_list_brought (previous) : g_ptr_array_new ();
  g_auto (GStrv) cast = ur_prepared_list_cast (move->subject);
  g_autoptr (GString) brought = g_string_new (NULL);
  g_autoptr (GPtrArray) newcomers = g_ptr_array_new ();
  g_autoptr (GPtrArray) staying = g_ptr_array_new ();
  guint first;

  for (char **phrase = cast; *phrase != NULL; phrase++)
    {
      UrRecord *present = find_present (move->root, *phrase);

      if (present == NULL)
        g_ptr_array_add (newcomers, *phrase);
      else
        g_ptr_array_add (staying, present);

      /* Clearing the cast must not take the only copy of someone whom the Guide brought in by hand. */
      if (present != NULL
          && (g_ptr_array_remove (leaving, present) || ur_roster_find (move->root, *phrase) != NULL))
        ur_text_join (brought, " ", ur_record_get_text (present, "id"));
    }

  while (!ur_record_get_int (move->arguments, "clear") && leaving->len > 0)
    ur_text_join (brought, " ", ur_record_get_text (g_ptr_array_steal_index (leaving, 0), "id"));

  if (previous != NULL)
    put_away (move, previous, leaving);

  ur_move_name (move, _("Start “%s”"), ur_game_get_title (move->subject));
  ur_showing_take_down (move->root);
  ur_record_set_int (move->draft, "previously", FALSE);
  ur_record_set_text (move->root, "in-hand", ur_record_get_text (move->subject, "id"));
  ur_log (move->root, "scene", "name", ur_record_get_text (move->subject, "name"), "text",
          ur_record_get_text (move->subject, "aloud"), NULL);

  UR_FOREACH (UrRecord, npc, staying)
    if (ur_record_get_int (npc, "hidden") && !ur_record_get_int (move->subject, "unseen"))
      ur_npc_reveal (npc);
    else
      ur_log (npc, "stays", NULL);

  first = npcs->len;
  UR_FOREACH (const char, phrase, newcomers)
    if (move->error == NULL
        && ur_npcs_bring_in (move, phrase, ur_record_get_int (move->subject, "unseen")) == NULL)
      g_prefix_error (&move->error, "%s: ", phrase);
  for (guint i = first; i < npcs->len; i++)
    ur_text_join (brought, " ", ur_record_get_text (npcs->pdata[i], "id"));

  ur_record_set_text (move->subject, "brought", brought->str);
  if (play->set_scene != NULL)
    play->set_scene (move->subject);
}

static void
check_end (UrMove *move)
{
  if (ur_prepared_in_hand (move->root) == NULL)
    ur_move_refuse (move, _("No prepared scene has started"));
}

static void
end (UrMove *move)
{
  UrRecord *scene = ur_prepared_in_hand (move->root);
  g_autoptr (GPtrArray) leaving = ur_record_get_int (move->arguments, "clear")
                                      ? ur_prepared_list_brought (scene)
                                      : g_ptr_array_new ();

  ur_move_name (move, _("End “%s”"), ur_game_get_title (scene));
  ur_showing_take_down (move->root);
  put_away (move, scene, leaving);
}

/* The one that changes places with the subject by moving earlier, or NULL. */
static UrRecord *
get_riser (UrMove *move)
{
  guint index = 0;

  g_ptr_array_find ((GPtrArray *) ur_record_get_list (move->root, "plan"), move->subject, &index);
  index += ur_record_get_int (move->arguments, "later");
  return index > 0 ? ur_pick (move->root, "plan", (int) index + 1) : NULL;
}

static void
check_move (UrMove *move)
{
  if (get_riser (move) == NULL)
    ur_move_refuse (move, _("The plan goes no further"));
}

static void
move_scene (UrMove *move)
{
  ur_record_move_earlier (get_riser (move), "plan", 1);
}

/* clang-format off */
const UrAction ur_action_prepare_scene = { "scene.prepare", N_("Prepare a Scene"), .check = check_prepare, .run = prepare,
                                           UR_ARGUMENTS (UR_TEXT ("name", NULL), UR_TEXT ("cast", NULL)) };
const UrAction ur_action_start_scene   = { "scene.start",   N_("Start"), .subject = "prepared-scene", .check = check_start, .run = start,
                                           UR_ARGUMENTS (UR_FLAG ("clear", NULL, .initial = TRUE)) };
const UrAction ur_action_end_prepared  = { "scene.end",     N_("End the Prepared Scene"), .check = check_end, .run = end,
                                           UR_ARGUMENTS (UR_FLAG ("clear", NULL)) };
const UrAction ur_action_move_scene    = { "scene.move",    N_("Move a Scene"), .subject = "prepared-scene", .check = check_move, .run = move_scene,
                                           UR_ARGUMENTS (UR_FLAG ("later", NULL)) };
/* clang-format on */
