/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The plan and the world, as panels: beside the table, and beside each item’s form. */

#include "ur-game-kit.h"

/* A menu or a line lists no more than this of anything. The tabs have the rest. */
#define MAX_LISTED 12
#define MAX_CHOICES 60

/* Whether the scene in hand has a cast at the table, which starting another would have to clear or keep. */
static gboolean
has_cast_in_hand (UrRecord *campaign)
{
  UrRecord *scene = ur_prepared_in_hand (campaign);
  g_autoptr (GPtrArray) cast = scene != NULL ? ur_prepared_list_brought (scene) : NULL;

  return cast != NULL && cast->len > 0;
}

static void
add_ways_to_start (UrPanel *menu, UrRecord *scene)
{
  const char *title = ur_game_get_title (scene);

  ur_control_name (ur_panel_offer (menu, &ur_action_start_scene, scene, "clear", TRUE,
                                   _("Start, and Clear the Last Cast")),
                   _("Start “%s”, and clear the last cast"), title);
  ur_control_name (ur_panel_offer (menu, &ur_action_start_scene, scene, "clear", FALSE,
                                   _("Start, and Keep It")),
                   _("Start “%s”, and keep the last cast"), title);
}

static void
add_start (UrPanel *panel, UrRecord *scene)
{
  ur_panel_break (panel);
  if (!has_cast_in_hand (ur_record_get_parent (scene)))
    {
      ur_panel_add_action (panel, &ur_action_start_scene, scene, _("Start “%s”"), ur_game_get_title (scene));
      return;
    }

  ur_panel_add_label (panel, UR_TONE_HEADING, "%s", ur_game_get_title (scene));
  ur_panel_break (panel);
  add_ways_to_start (panel, scene);
}

static void
add_plan_menu (UrPanel *self, UrBoard *board)
{
  UrRecord *campaign = ur_board_get_view (board);
  const GPtrArray *handouts = ur_record_get_list (campaign, "handouts");
  UrPanel *menu =
      ur_control_hint (ur_panel_add_menu (self, _("Plan")), _("Prepared scenes and handouts"))->inner;
  int listed = 0;

  UR_FOREACH (UrRecord, scene, ur_record_get_list (campaign, "plan"))
    if (!ur_record_get_int (scene, "played") && scene != ur_prepared_in_hand (campaign)
        && listed++ < MAX_LISTED)
      add_start (menu, scene);
  if (listed == 0)
    ur_panel_add_label (menu, UR_TONE_DIM,
                        _("No scene is waiting. Scenes and handouts are made under Prepare."));

  ur_panel_begin_line (menu, ur_record_get_label (campaign, "handouts"));
  for (guint i = handouts->len - MIN (handouts->len, MAX_LISTED); i < handouts->len; i++)
    ur_panel_add_show (menu, handouts->pdata[i], NULL);
  if (listed > MAX_LISTED || handouts->len > MAX_LISTED)
    ur_panel_add_paragraph (menu, UR_TONE_DIM, _("The rest are under Prepare."));

  ur_panel_break (menu);
  ur_panel_add_flag (menu, ur_board_get_draft (board), "previously");
}

/* Whom and what the scene's texts name, so that the Guide can look them up without leaving the table. */
static void
add_links (UrPanel *panel, UrRecord *scene)
{
  g_autofree char *text = g_strjoin ("\n", ur_record_get_text (scene, "cast"),
                                     ur_record_get_text (scene, "notes"), ur_record_get_text (scene, "aloud"),
                                     NULL);
  g_autoptr (GArray) links = ur_world_find_links (ur_record_get_parent (scene), text);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  ur_panel_break (panel);
  for (guint i = 0; i < links->len && g_hash_table_size (listed) < MAX_LISTED; i++)
    {
      UrRecord *item = g_array_index (links, UrLink, i).record;
      UrPanel *menu;

      if (!ur_record_get_place (item)->gated || UR_IS_HANDOUT (item) || !g_hash_table_add (listed, item))
        continue;

      menu = ur_control_name (ur_panel_add_menu (panel, "%s", ur_game_get_title (item)), _("About %s"),
                              ur_game_get_title (item))
                 ->inner;
      ur_panel_add_show (menu, item, _(ur_action_show.label));
      ur_panel_add_paragraph (menu, UR_TONE_DIM, ur_record_get_text (item, "known"));
      ur_panel_add_paragraph (menu, UR_TONE_PLAIN, ur_record_get_text (item, "notes"));
    }
}

static void
add_scene (UrPanel *panel, UrBoard *board, UrRecord *scene)
{
  UrRecord *campaign = ur_record_get_parent (scene);
  const char *setting = ur_board_get_play (board)->setting;
  UrControl *end;
  int listed = 0;

  ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_game_get_title (scene));
  end = ur_control_name (ur_panel_add_menu (panel, _("End")), _("End “%s”"), ur_game_get_title (scene));
  ur_panel_offer (end->inner, &ur_action_end_prepared, NULL, "clear", TRUE, _("End, and Clear Its Cast"));
  ur_panel_break (end->inner);
  ur_panel_offer (end->inner, &ur_action_end_prepared, NULL, "clear", FALSE, _("End, and Keep Its Cast"));

  ur_panel_break (panel);
  if (!ur_text_is_blank (ur_record_get_text (scene, "aloud")))
    ur_control_hint (ur_panel_add_action (panel, &ur_action_show_aloud, NULL, "%s",
                                          ur_record_get_label (scene, "aloud")),
                     _(ur_action_show_aloud.label));
  UR_FOREACH_WORD (handle, ur_record_get_text (scene, "handouts"))
    {
      UrRecord *handout = ur_record_find_item (campaign, "handouts", handle);

      if (handout != NULL)
        ur_panel_add_show (panel, handout, NULL);
    }
  UR_FOREACH (UrRecord, loot, ur_record_get_list (scene, "loot"))
    if (listed++ < MAX_LISTED)
      ur_panel_add_loot (panel, loot);

  if (!ur_text_is_blank (ur_record_get_text (scene, "aloud")))
    {
      ur_panel_break (panel);
      ur_panel_add_label (panel, UR_TONE_DIM, _("“%s”"), ur_record_get_text (scene, "aloud"));
    }
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN, ur_record_get_text (scene, "notes"));

  UR_FOREACH_WORD (name, setting != NULL ? setting : "")
    if (ur_field_holds_text (ur_record_find_field (scene, name)) && *ur_record_get_text (scene, name) != '\0')
      {
        ur_panel_break (panel);
        ur_panel_add_label (panel, UR_TONE_PLAIN, _("%s: %s"), ur_record_get_label (scene, name),
                            ur_record_get_text (scene, name));
      }

  add_links (panel, scene);
}

static void
add_next_scene (UrPanel *panel, UrRecord *campaign)
{
  UR_FOREACH (UrRecord, scene, ur_record_get_list (campaign, "plan"))
    if (!ur_record_get_int (scene, "played"))
      {
        add_start (panel, scene);
        return;
      }
}

static void
add_take_down (UrPanel *panel, UrRecord *campaign)
{
  UrRecord *showing = ur_showing_of (campaign);
  UrRecord *item = showing != NULL ? ur_world_find (campaign, ur_record_get_text (showing, "item")) : NULL;
  UrControl *button = ur_panel_add_button (panel, &ur_action_take_down, NULL);
  g_autofree char *hint = NULL;

  if (showing == NULL)
    return;

  hint = g_strdup_printf (_("On the display: %s"), ur_game_get_title (item != NULL ? item : showing));
  ur_control_hint (button, hint)->tone = UR_TONE_CAUTION;
}

/* It always has the same controls, so that none of them moves. */
void
ur_describe_story (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *control;

  if (!ur_board_is_guides (board))
    return;

  control = ur_control_hint (ur_panel_add_field (panel, draft, "jotting"), _("A quick note (F2)"));
  control->submits = control->brief = TRUE;
  control->key = "F2";
  for (int secret = TRUE; secret >= !ur_is_campaign (root); secret--)
    {
      control = ur_panel_offer (panel, &ur_action_add_note, NULL, "secret", secret,
                                secret ? C_("verb", "Note") : _("Share"));
      ur_control_with_text (control, "text", ur_record_get_text (draft, "jotting"));
      ur_control_hint (control, secret ? _("For you alone (Enter)") : _("For the recap too"));
    }

  if (!ur_is_campaign (root))
    return;

  ur_panel_break (panel);
  add_plan_menu (panel, board);
  ur_panel_add_give_menu (panel, board);
  add_take_down (panel, root);
}

void
ur_describe_script (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  UrRecord *draft = ur_board_get_draft (board);

  if (!ur_board_is_guides (board) || !ur_is_campaign (root))
    return;

  if (ur_prepared_in_hand (root) == NULL)
    add_next_scene (panel, root);

  if (ur_record_get_int (draft, "previously"))
    {
      ur_panel_add_paragraph (panel, UR_TONE_HEADING, _("Previously"));
      ur_control_name (ur_panel_add_button (panel, &ur_action_show_previously, NULL), _("Show %s"),
                       _("Previously"));
      ur_panel_add_option (panel, draft, "previously", FALSE, _("Done"));
      ur_panel_add_previously (panel, root);
    }

  if (ur_prepared_in_hand (root) != NULL)
    add_scene (panel, board, ur_prepared_in_hand (root));
}

void
ur_describe_item_actions (UrPanel *panel, UrBoard *board, UrRecord *item)
{
  if (ur_is_prepared (item))
    {
      gboolean asks = item != ur_prepared_in_hand (ur_record_get_parent (item))
                      && has_cast_in_hand (ur_record_get_parent (item));
      UrControl *start = asks ? ur_panel_add_menu (panel, "%s", _(ur_action_start_scene.label))
                              : ur_panel_add_button (panel, &ur_action_start_scene, item);

      ur_control_name (start, _("Start This Scene"))->tone = UR_TONE_GOOD;
      if (asks)
        add_ways_to_start (start->inner, item);
      ur_panel_offer (panel, &ur_action_move_scene, item, "later", FALSE, _("Earlier"));
      ur_panel_offer (panel, &ur_action_move_scene, item, "later", TRUE, _("Later"));
      ur_panel_add_flag (panel, item, "played");
    }
  else if (ur_is_in (item, "former"))
    {
      ur_panel_add_button (panel, &ur_action_rejoin, item);
    }
  else if (ur_record_get_place (item)->gated)
    {
      ur_panel_add_show (panel, item, _(ur_action_show.label));
      ur_panel_add_fields (panel, item, UR_IS_THREAD (item) ? "shared closed" : "shared");
    }

  if (ur_is_in (item, "roster"))
    ur_control_with_text (ur_panel_add_button (panel, &ur_action_add_npcs, NULL), "text",
                          ur_game_get_title (item));

  ur_panel_add_button (panel, &ur_action_list_remove, item)->tone = UR_TONE_BAD;
}

static void
add_scene_details (UrPanel *panel, UrBoard *board, UrRecord *scene)
{
  UrRecord *campaign = ur_record_get_parent (scene);
  const char *setting = ur_board_get_play (board)->setting;
  g_auto (GStrv) cast = ur_prepared_list_cast (scene);
  g_autoptr (GPtrArray) others = ur_record_borrow_list (campaign, "roster");

  for (char **phrase = cast; *phrase != NULL; phrase++)
    g_ptr_array_remove (others, ur_roster_find (campaign, *phrase));

  ur_panel_add_flag (panel, scene, "unseen");
  ur_panel_begin_line (panel, _("People"));
  for (guint i = others->len - MIN (others->len, MAX_LISTED); i < others->len; i++)
    {
      g_autoptr (GString) longer = g_string_new (ur_record_get_text (scene, "cast"));
      UrControl *button = ur_panel_add_action (panel, &ur_action_set, scene, "+ %s",
                                               ur_game_get_title (others->pdata[i]));

      ur_text_join (longer, "\n", ur_game_get_title (others->pdata[i]));
      ur_control_with_text (ur_control_with_text (button, "field", "cast"), "value", longer->str);
      ur_control_name (button, _("Add %s to the cast"), ur_game_get_title (others->pdata[i]));
    }

  ur_panel_begin_line (panel, ur_record_get_label (scene, "handouts"));
  UR_FOREACH (UrRecord, handout, ur_record_get_list (campaign, "handouts"))
    {
      g_autofree char *title = ur_world_make_title (handout);

      ur_panel_add_pick (panel, scene, "handouts", handout, "%s", title);
    }

  UR_FOREACH_WORD (name, setting != NULL ? setting : "")
    {
      ur_panel_begin_line (panel, ur_record_get_label (scene, name));
      if (ur_record_find_field (scene, name)->kind == UR_FIELD_CHOICE)
        ur_panel_add_choices (panel, scene, name);
      else
        ur_panel_add_field (panel, scene, name)->prose = TRUE;
    }
}

static void
add_ties (UrPanel *panel, UrRecord *change)
{
  UrRecord *campaign = ur_record_get_parent (change);
  UrRecord *tied = ur_world_find (campaign, ur_record_get_text (change, "tie"));

  ur_panel_begin_line (panel, ur_record_get_label (change, "tie"));
  UR_FOREACH_WORD (list, "roster threads")
    {
      const GPtrArray *items = ur_record_get_list (campaign, list);

      for (guint i = 0; i < items->len; i++)
        if (i + MAX_CHOICES >= items->len || items->pdata[i] == tied)
          ur_panel_add_word (panel, change, "tie", ur_record_get_text (items->pdata[i], "id"),
                             ur_game_get_title (items->pdata[i]));
    }
}

void
ur_describe_item_details (UrPanel *panel, UrBoard *board, UrRecord *item)
{
  UrRecord *campaign = ur_record_get_parent (item);
  const char *fallout = ur_game_for_record (campaign)->fallout;
  g_autofree char *appearances = ur_is_in (item, "roster") ? ur_world_list_appearances (item) : NULL;

  if (ur_is_prepared (item))
    add_scene_details (panel, board, item);
  else if (fallout != NULL && ur_is_in (item, fallout))
    add_ties (panel, item);

  if (appearances != NULL)
    {
      ur_panel_add_fields (panel, item, ur_board_get_play (board)->minion);
      ur_panel_begin_line (panel, _("Appeared"));
      ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", *appearances != '\0' ? appearances : _("Not yet"));
    }

  if (fallout != NULL && ur_record_get_place (item)->gated)
    UR_FOREACH (UrRecord, change, ur_record_get_list (campaign, fallout))
      if (g_str_equal (ur_record_get_text (change, "tie"), ur_record_get_text (item, "id")))
        {
          ur_panel_begin_line (panel, ur_record_get_label (campaign, fallout));
          ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", ur_record_get_text (change, "text"));
        }
}
