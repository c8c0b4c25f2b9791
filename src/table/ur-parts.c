/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-game-kit.h"

static void
add_npc_menu (UrPanel *panel, UrBoard *board, UrRecord *campaign)
{
  const UrPlay *play = ur_board_get_play (board);
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *control = ur_panel_add_menu (panel, _("NPCs"));
  UrPanel *menu = control->inner;
  int listed = 0;

  control->key = "ctrl+i";
  ur_control_hint (ur_panel_add_field (menu, draft, "newcomers"), _("3 guards"))->submits = TRUE;
  ur_control_with_text (ur_panel_add_button (menu, &ur_action_add_npcs, NULL), "text",
                        ur_record_get_text (draft, "newcomers"));

  ur_panel_break (menu);
  ur_panel_add_fields (menu, ur_record_get_child (draft, "minion"), play->minion);

  ur_panel_break (menu);
  ur_panel_add_flag (menu, draft, "unseen");
  ur_panel_break (menu);
  ur_panel_add_button (menu, &ur_action_build_npc, NULL);
  ur_panel_add_button (menu, &ur_action_reveal_all, NULL);
  if (play->npcs != NULL)
    play->npcs (menu, board, campaign);

  /* Of a long roster, those whose names hold what has been typed. */
  UR_FOREACH (UrRecord, model, ur_record_get_list (campaign, "roster"))
    {
      const char *typed = ur_record_get_text (draft, "newcomers");
      g_autofree char *phrase = NULL;

      if (listed == UR_NPCS_ON_A_PAGE
          || (ur_record_get_list (campaign, "roster")->len > UR_NPCS_ON_A_PAGE
              && !ur_text_matches (ur_game_get_title (model), typed + strspn (typed, "0123456789"))))
        continue;

      listed++;
      phrase = g_strconcat ("1 ", ur_game_get_title (model), NULL);
      ur_panel_begin_line (menu, _("Roster"));
      ur_control_with_text (ur_panel_add_action (menu, &ur_action_add_npcs, NULL, "%s",
                                                 ur_game_get_title (model)),
                            "text", phrase);
      ur_control_name (ur_panel_add_action (menu, &ur_action_list_remove, model, _("Forget")),
                       _("Forget %s"), ur_game_get_title (model));
    }
}

static void
describe_table (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  if (!ur_is_campaign (root))
    return;

  if (!ur_board_is_guides (board))
    {
      ur_panel_add_pager (panel, board);
      return;
    }

  if (ur_record_get_int (root, "under-way"))
    ur_panel_add_action (panel, &ur_action_end_evening, NULL, _("End Evening %d"),
                         ur_record_get_int (root, "number"));
  else
    ur_panel_add_action (panel, &ur_action_start_evening, NULL, _("Start Evening %d"),
                         ur_record_get_int (root, "number") + 1);

  add_npc_menu (panel, board, root);
  ur_panel_add_pager (panel, board);
}

static int
tell_roll (UrControl *result, const UrEntry *entry)
{
  if (*ur_entry_get_text (entry, "sides") == '\0')
    return 0;

  result->dice = ur_entry_list_dice (entry);
  return 1;
}

static void
describe_results (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_panel_add_results (panel, board, tell_roll);
}

/* A quick NPC has no more to edit than this. It comes before whatever it changes the size of, or it would
 * move while it is open. */
static void
add_npc_editor (UrPanel *panel, UrBoard *board, UrRecord *npc)
{
  UrControl *menu = ur_control_name (ur_panel_add_menu (panel, _("Edit")), _("Edit %s"),
                                     ur_game_get_title (npc));
  guint place = 0;

  while (((UrControl *) panel->pdata[place])->kind == UR_CONTROL_DIAL)
    place++;
  g_ptr_array_insert (panel, (int) place, g_ptr_array_steal_index (panel, panel->len - 1));

  menu->tone = *ur_record_get_text (npc, "notes") != '\0' ? UR_TONE_NEUTRAL : UR_TONE_PLAIN;
  ur_control_hint (menu, ur_record_get_text (npc, "notes"))->brief = TRUE;
  ur_panel_begin_line (menu->inner, ur_record_get_label (npc, "name"));
  ur_panel_add_field (menu->inner, npc, "name");
  ur_panel_break (menu->inner);
  ur_panel_add_fields (menu->inner, npc, ur_board_get_play (board)->minion);
  ur_panel_begin_line (menu->inner, ur_record_get_label (npc, "notes"));
  ur_panel_add_field (menu->inner, npc, "notes")->prose = TRUE;
}

static void
add_glimpse (UrPanel *panel, UrBoard *board, UrRecord *npc)
{
  const UrPlay *play = ur_board_get_play (board);
  double harm = play->get_harm (ur_sight_get_original (npc));

  if (ur_board_is_out (board, npc))
    {
      ur_panel_add_label (panel, UR_TONE_BAD, _("Out of action"));
      return;
    }

  ur_panel_add_label (panel, harm > 0 ? UR_TONE_CAUTION : UR_TONE_DIM, "%s",
                      harm > 0.5 ? _("Badly hurt")
                      : harm > 0 ? _("Hurt")
                                 : _("Unhurt"));
  if (play->glimpse != NULL)
    play->glimpse (panel, board, npc);
}

/* A check costs more than the rest of a card, so its verdict stays with the snapshot that it was made of. */
static void
add_problems (UrPanel *panel, UrRecord *character)
{
  g_autoptr (UrRecord) snapshot = ur_record_snapshot (character);
  g_autoptr (UrRecord) rules = ur_record_snapshot (ur_rules_for (character));
  const char *verdict;

  if (g_object_get_data (G_OBJECT (snapshot), "ur-checked-by") != rules)
    {
      g_object_set_data_full (G_OBJECT (snapshot), "ur-verdict", ur_game_list_errors (character), g_free);
      g_object_set_data_full (G_OBJECT (snapshot), "ur-checked-by", g_object_ref (rules), g_object_unref);
    }

  if (*(verdict = g_object_get_data (G_OBJECT (snapshot), "ur-verdict")) != '\0')
    ur_control_hint (ur_panel_add_label (panel, UR_TONE_CAUTION, _("Breaks a rule")), verdict);
}

void
ur_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  gboolean npc = ur_record_get_int (character, "npc");

  if (npc && !ur_board_is_guides (board))
    add_glimpse (panel, board, character);
  else
    ur_board_get_play (board)->card (panel, board, character);

  if (npc && ur_board_is_guides (board) && ur_record_get_parent (character) != NULL)
    add_npc_editor (panel, board, character);
  if (!npc && ur_board_is_guides (board) && ur_record_get_parent (character) != NULL)
    add_problems (panel, character);
}

void
ur_describe_menu (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  gboolean absent = ur_record_get_int (character, "absent");
  gboolean npc = ur_record_get_int (character, "npc");

  ur_panel_add_button (panel, &ur_action_give_dice, character);
  if (ur_board_get_play (board)->menu != NULL)
    ur_board_get_play (board)->menu (panel, board, character);
  if (ur_record_get_parent (character) == NULL)
    return;

  ur_panel_break (panel);
  if (!npc)
    ur_panel_offer (panel, &ur_action_attend, character, "present", absent,
                    absent ? _("Mark as Present") : _("Mark as Absent"));
  else if (ur_record_get_int (character, "hidden"))
    ur_panel_add_button (panel, &ur_action_reveal_npc, character)->key = "ctrl+r";
  else
    ur_panel_add_button (panel, &ur_action_hide_npc, character);

  if (npc)
    ur_roster_describe (panel, character);
  else
    ur_seat_describe (panel, character);

  ur_panel_break (panel);
  if (!npc)
    ur_panel_add_button (panel, &ur_action_retire, character);
  ur_panel_add_button (panel, npc ? &ur_action_remove_npc : &ur_action_unseat, character);
}

/* Ends a bar with a line of the keys that it has, and @more, which may be NULL. Only the Guide has keys. */
void
ur_panel_add_key_hints (UrPanel *self, UrBoard *board, const char *more)
{
  static const char *const steppers[][2] = { { "Up", "↑ ↓" },
                                             { "Page_Up", N_("Page Up/Down") },
                                             { "+", "+ −" } };
  g_autoptr (GString) hints = NULL;

  if (!ur_board_is_guides (board))
    return;

  hints = g_string_new (ur_is_campaign (ur_board_get_view (board)) ? _("1–9: who · 0: NPCs · Enter: roll")
                                                                   : _("Enter: roll"));
  for (guint i = 0; i < G_N_ELEMENTS (steppers); i++)
    {
      const UrControl *control = ur_panel_find_key (self, steppers[i][0]);

      if (control == NULL)
        continue;

      g_string_append (hints, " · ");
      g_string_append_printf (hints, _("%s: %s"), _(steppers[i][1]), control->label);
    }

  ur_text_join (hints, " · ", more != NULL ? more : "");
  ur_panel_break (self);
  ur_panel_add_label (self, UR_TONE_DIM, "%s", hints->str);
}

/* The display has no bar, and nobody with the dice: its other parts are about the first seat. */
UrPanel *
ur_board_describe_part (UrBoard *self, UrPart part)
{
  const UrPlay *play = ur_board_get_play (self);
  const UrDescribe parts[] = {
    [UR_PART_TABLE] = describe_table,
    [UR_PART_SCENE] = play->scene,
    [UR_PART_BAR] = play->bar,
    [UR_PART_SIDE] = play->side,
    [UR_PART_RESULT] = play->result != NULL ? play->result : describe_results,
    [UR_PART_STAGE] = play->stage,
    [UR_PART_STORY] = ur_describe_story,
    [UR_PART_SCRIPT] = ur_describe_script,
    [UR_PART_SHOWING] = ur_describe_showing,
  };
  g_autoptr (GPtrArray) cast = ur_board_list_cast (self);
  UrRecord *character = ur_board_get_actor (self);
  UrPanel *panel;

  if (part == UR_PART_TABLE || part == UR_PART_STORY || part == UR_PART_SCRIPT || part == UR_PART_SHOWING)
    character = ur_board_get_view (self);
  else if (character == NULL && part != UR_PART_BAR && cast->len > 0)
    character = cast->pdata[0];

  panel = ur_board_describe (self, parts[part], character);
  if (part == UR_PART_RESULT && ur_board_is_guides (self))
    ur_panel_raise_waiting (panel);

  return panel;
}

/* What the player cannot change is plain text, unless it is the id of someone whom they may not know of. */
static void
add_own_value (UrPanel *panel, UrBoard *board, UrRecord *record, const UrField *field)
{
  UrControl *control = field->kind == UR_FIELD_FLAG ? ur_panel_add_flag (panel, record, field->name)
                                                    : ur_panel_add_field (panel, record, field->name);
  g_autofree char *value = ur_record_word (record, field);

  if (ur_board_check (board, &control->request, NULL))
    return;

  g_ptr_array_remove_index (panel, panel->len - 1);
  if (field->kind == UR_FIELD_FLAG)
    ur_panel_add_states (panel, UR_TONE_PLAIN, record, field->name);
  else if (*value != '\0' && (field->kind != UR_FIELD_REFERENCE || g_str_equal (field->name, "id")))
    ur_panel_add_label (panel, UR_TONE_PLAIN, _("%s: %s"), _(field->label), value);
}

/* For a client that has no builder, from the field tables alone. A record's values share a line, and each
 * record under it begins another. */
void
ur_describe_sheet (UrPanel *panel, UrBoard *board, UrRecord *record)
{
  UrRecord *player = ur_sight_get_original (ur_character_for (record));

  UR_FOREACH_FIELD (field, record)
    if ((ur_field_holds_int (field) || ur_field_holds_text (field)) && field->label != NULL
        && ur_sight_has_field (player, record, field) && (field->play || !field->local))
      add_own_value (panel, board, record, field);

  if (!ur_is_character (record) && ur_record_get_place (record)->kind == UR_FIELD_LIST)
    ur_panel_add_button (panel, &ur_action_list_remove, record);

  UR_FOREACH_FIELD (field, record)
    {
      if (!ur_field_holds_records (field) || !ur_sight_has_field (player, record, field))
        continue;

      UR_FOREACH (UrRecord, item, ur_record_get_list (record, field->name))
        {
          ur_panel_begin_line (panel, _(field->label));
          ur_describe_sheet (panel, board, item);
        }

      ur_panel_begin_line (panel, _(field->label));
      if (field->kind == UR_FIELD_LIST)
        ur_control_with_text (ur_panel_add_button (panel, &ur_action_list_add, record), "field", field->name);
    }
}
