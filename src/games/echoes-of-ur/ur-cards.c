/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a card shows. */

#include "ur-echoes-table.h"

static UrControl *
add_number (UrPanel *panel,
            const char *label,
            const UrAction *action,
            UrCharacter *character,
            const char *field)
{
  return ur_control_bind (ur_panel_add (panel, UR_CONTROL_FIELD, "%s", label), action, character,
                          ur_record_get_int (character, field));
}

/* While a Cascade is shown, the others' gauges show what hardening would take. */
static void
add_gauge (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  UrRuleset *rules = ur_rules_for (character);
  UrCharacter *owner = ur_find_shown_cascade (board);
  int echo = ur_record_get_int (character, "echo");
  int next = MAX (echo, ur_threshold (character, rules) + 1);
  UrReward reward = ur_reward_for (character, next, ur_level (character));
  UrControl *gauge = ur_control_bind (ur_panel_add (panel, UR_CONTROL_GAUGE, _("Echo")), &ur_action_set_echo,
                                      character, echo);
  g_autofree char *threshold = ur_derived_explain (character, rules, UR_DERIVED_THRESHOLD);

  gauge->key = "+";
  gauge->gauge = ur_resonance (character, rules);
  gauge->gauge.fading = owner != NULL && owner != character ? echo - ur_cascade_echo_after (owner, character)
                                                            : 0;
  gauge->gauge.fate = ur_record_get_int (character, "dead") ? _("Dead")
                      : ur_board_is_out (board, character)  ? C_("an incapacitated character", "Down")
                                                            : NULL;
  gauge->inner = ur_panel_new ();
  add_number (gauge->inner, _("Echo"), &ur_action_set_echo, character, "echo");

  if (ur_board_knows (board, character))
    /* Translators: %s is a formula, such as "6 = Flux 4 + Level 2" */
    gauge->hint = g_strdup_printf (
        _("Threshold %s\nA Cascade at echo %d would earn %d XP, of which %d would be lost."), threshold,
        next, reward.earned, reward.earned - reward.kept);
}

static UrControl *
add_track (UrPanel *panel, UrBoard *board, UrCharacter *character, UrTrackKind track)
{
  UrRuleset *rules = ur_rules_for (character);
  UrCharacter *whole = ur_sight_get_original (character); /* an item that others do not see may add boxes */
  g_autofree char *formula = ur_derived_explain (character, rules, ur_track_sizes[track]);
  g_autofree char *reminders = ur_hit_reminders (character, rules, ur_light_for (character), track);
  g_autoptr (GString) hint = g_string_new (formula);
  UrControl *control = ur_panel_add (panel, UR_CONTROL_TRACK, "%s", ur_choices_get_label (ur_tracks, track));

  ur_text_join (hint, "\n", reminders);
  ur_text_join (hint, "\n",
                ur_board_is_guides (board)
                    ? _("Click up to a box for an injury of that size, or on an injury to heal it.")
                    : "");

  control->boxes = ur_track_boxes (whole, ur_rules_for (whole), track);
  control->marked = ur_boxes_filled (character, track);
  control->count = ur_derived (whole, ur_rules_for (whole), ur_track_sizes[track]);
  control->ink = track == UR_TRACK_PHYSICAL ? UR_INK_RED : UR_INK_PURPLE;
  ur_control_with (ur_control_bind (control, &ur_action_mark, character, control->marked), "track", track);
  ur_control_hint (control, ur_board_knows (board, character) ? hint->str : "");
  return ur_control_name (control,
                          track == UR_TRACK_PHYSICAL ? _("Physical injuries of %s")
                                                     : _("Mental injuries of %s"),
                          ur_game_get_title (character));
}

static void
add_armor (UrPanel *panel, UrCharacter *character)
{
  UrPlotArmor armor = ur_plot_armor (character, ur_rules_for (character), ur_light_for (character));
  /* Translators: the points of Plot Armor that are left, and those it has when whole */
  UrControl *menu = armor.full > 0 ? ur_panel_add_menu (panel, _("Armor %d/%d"), armor.current, armor.full)
                                   : ur_panel_add_menu (panel, _("Armor %d"), 0);

  /* Translators: a name, the points that are left, and those it has when whole */
  ur_control_name (menu, _("Plot Armor of %s: %d of %d"), ur_game_get_title (character), armor.current,
                   armor.full);
  menu->tone = armor.current > 0 ? UR_TONE_PLAIN : UR_TONE_DIM;
  menu->brief = menu->status = TRUE;
  ur_panel_add_label (menu->inner, UR_TONE_DIM, _("A point soaks a box. Nothing refills by itself."));

  UR_FOREACH (UrArmor, source, ur_record_get_list (character, "plot-armor"))
    {
      ur_panel_break (menu->inner);
      ur_panel_add_field (menu->inner, source, "name");
      ur_panel_add_button (menu->inner, &ur_action_list_remove, source)->stays = TRUE;
      ur_panel_break (menu->inner);
      ur_panel_add_field (menu->inner, source, "current")->brief = TRUE;
      ur_panel_add_field (menu->inner, source, "full")->brief = TRUE;
    }

  ur_panel_break (menu->inner);
  ur_control_with_text (ur_panel_add_action (menu->inner, &ur_action_list_add, character, _("Add a Source")),
                        "field", "plot-armor")
      ->stays = TRUE;
  ur_panel_add_button (menu->inner, &ur_action_repair, character);
}

/* Its sources are the player's own business, but the table sees how much is left. */
static void
add_armor_left (UrPanel *panel, UrCharacter *character)
{
  UrPlotArmor armor = ur_plot_armor (character, ur_rules_for (character), ur_light_for (character));

  if (armor.full > 0)
    ur_panel_add_label (panel, UR_TONE_NEUTRAL, _("Armor %d/%d"), armor.current, armor.full);
}

static void
show_as_held (UrControl *chip, gboolean held)
{
  ur_control_name (ur_control_make_toggle (chip, held), "%s", chip->label)->status = held;
  chip->tone = held ? UR_TONE_CAUTION : UR_TONE_PLAIN;
}

/* A click on "Delaying" says that the awaited thing has happened. On any other token it takes it away. */
static void
add_tokens (UrPanel *panel, UrCharacter *character)
{
  static const char *const choices[] = { "delay", "antagonized" };
  g_autoptr (GString) hint = g_string_new (NULL);
  int aid = ur_record_get_int (character, "aided");

  if (*ur_record_get_text (character, "until") != '\0')
    g_string_printf (hint, _("%s: %s"), _("Until"), ur_record_get_text (character, "until"));
  ur_text_join (hint, "\n", _("Take the delayed action now"));

  if (ur_record_get_child (character, "reaction") != NULL)
    ur_panel_add_label (panel, UR_TONE_CAUTION, _("Is to react"));
  if (aid > 0)
    show_as_held (ur_panel_add_option (panel, character, "aided", aid, _("Aided +%d"), aid), TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      const char *label = ur_record_get_choice_label (character, choices[i]);
      int token = ur_record_get_int (character, choices[i]);

      if (g_str_equal (choices[i], "delay") && token == UR_DELAY_WAITING
          && ur_turns_find_place (character) != NULL)
        show_as_held (ur_control_hint (ur_panel_add_action (panel, &ur_action_give_turn, character, "%s",
                                                            label),
                                       hint->str),
                      TRUE);
      else if (token != UR_NO_CHOICE)
        show_as_held (ur_panel_add_option (panel, character, choices[i], token, "%s", label), TRUE);
    }
}

/* Lists the conditions and broken implants that the character has, and with @all what they could have as
 * well. */
static void
add_conditions (UrPanel *panel, UrBoard *board, UrCharacter *character, gboolean all)
{
  UrRuleset *rules = ur_rules_for (character);
  g_autoptr (GPtrArray) held = ur_conditions_of (character, rules, ur_light_for (character));
  g_autoptr (GPtrArray) shown = all ? ur_ruleset_list (rules, "conditions") : g_ptr_array_ref (held);

  UR_FOREACH (UrDefinition, definition, shown)
    {
      gboolean has = g_ptr_array_find (held, definition, NULL);
      UrControl *chip = ur_panel_add_action (panel, &ur_action_condition, character, "%s",
                                             ur_game_get_title (definition));

      ur_control_with (ur_control_with_text (chip, "name", ur_record_get_text (definition, "id")), "present",
                       !has);
      show_as_held (ur_control_hint (chip, ur_record_get_text (definition, "summary")), has);
    }

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      UrDefinition *definition = ur_ruleset_define (rules, quality);
      gboolean broken = ur_record_get_int (quality, "broken");

      if (definition != NULL && ur_record_get_int (definition, "cybernetic") && (all || broken)
          && ur_board_knows (board, character))
        show_as_held (ur_control_with (ur_panel_add_action (panel, &ur_action_break, quality,
                                                            broken ? _("%s (broken)") : _("Break %s"),
                                                            ur_game_get_title (definition)),
                                       "broken", !broken),
                      broken);
    }
}

/* Returns the menu that adds more. */
static UrPanel *
add_standing (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *menu;

  add_tokens (panel, character);
  add_conditions (panel, board, character, FALSE);

  menu = ur_control_name (ur_panel_add_menu (panel, "+"), _("Conditions of %s"),
                          ur_game_get_title (character));
  ur_control_hint (menu, _("Conditions"))->brief = TRUE;
  menu->tone = UR_TONE_NEUTRAL;
  ur_control_hint (ur_panel_add_field (menu->inner, draft, "condition"), _("Make one up, or pick below"))
      ->submits = TRUE;
  ur_control_with_text (ur_panel_add_button (menu->inner, &ur_action_condition, character), "name",
                        ur_record_get_text (draft, "condition"));
  ur_panel_break (menu->inner);
  add_conditions (menu->inner, board, character, TRUE);
  return menu->inner;
}

/* A row has room for six only while each shows no more than it has to. */
static void
describe_npc (UrPanel *panel, UrBoard *board, UrCharacter *npc)
{
  int dice = ur_record_get_int (npc, "dice");
  g_autofree char *pool = g_strdup_printf (ngettext ("%d die", "%d dice", dice), dice);
  g_autofree char *echo = g_strdup_printf (_("echo %d"), ur_record_get_int (npc, "echo"));
  /* Translators: said of an NPC who is incapacitated */
  g_autoptr (GString) caption = g_string_new (ur_board_is_out (board, npc) ? _("down") : "");
  UrPanel *menu;

  ur_text_join (caption, " · ", ur_record_get_int (npc, "hidden") ? _("hidden") : "");
  ur_text_join (caption, " · ", caption->len == 0 && dice > 0 ? pool : "");
  ur_text_join (caption, " · ", ur_record_get_int (npc, "echo") > 0 ? echo : "");

  add_track (panel, board, npc, UR_TRACK_PHYSICAL);
  if (ur_boxes_filled (npc, UR_TRACK_MENTAL) > 0)
    add_track (panel, board, npc, UR_TRACK_MENTAL);
  if (caption->len > 0)
    ur_panel_add_label (panel, UR_TONE_DIM, "%s", caption->str)->brief = TRUE;
  if (dice == 0)
    add_armor (panel, npc);

  menu = add_standing (panel, board, npc);
  ur_panel_break (menu);
  add_number (menu, _("Echo"), &ur_action_set_echo, npc, "echo")->key = "+";
}

void
ur_describe_level_up (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  UrControl *menu = ur_level_earned (character) ? ur_panel_add_menu (panel, _("Level up")) : NULL;

  if (menu == NULL)
    return;

  ur_control_name (menu, _("Level Up %s"), ur_game_get_title (character))->tone = UR_TONE_GOOD;
  menu->brief = TRUE;
  ur_panel_add_label (menu->inner, UR_TONE_PLAIN,
                      _("Level %d adds a box to each track and one to the threshold."),
                      ur_level (character) + 1);

  for (UrStat stat = 0; stat < UR_N_STATS && !ur_stats_all_capped (character); stat++)
    {
      g_autofree char *unlocked = ur_build_list_unlocked (character, stat);
      UrIntent *intent = ur_pick (character, "intents", 1);

      ur_panel_break (menu->inner);
      /* Translators: %s is a stat, such as Body */
      ur_control_with (ur_panel_add_action (menu->inner, &ur_action_level_up, character, _("Raise %s to %d"),
                                            ur_choices_get_label (ur_stats, stat),
                                            ur_stat (character, stat) + 1),
                       "stat", stat);
      ur_panel_add_label (menu->inner, UR_TONE_DIM, "%s", ur_stat_describe_gain (stat));
      if (intent != NULL && ur_record_get_int (intent, "stat") == (int) stat)
        ur_panel_add_label (menu->inner, UR_TONE_GOOD, _("As planned"));
      ur_panel_add_paragraph (menu->inner, UR_TONE_PLAIN, unlocked);
    }

  if (ur_stats_all_capped (character))
    ur_control_hint (ur_panel_add_action (menu->inner, &ur_action_level_up, character, _("Take the Level")),
                     _("Every stat is at its cap, so it brings no point"));
}

void
ur_describe_seat (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  UrControl *xp;

  if (ur_record_get_int (character, "npc") && ur_record_get_parent (character) != NULL)
    {
      describe_npc (panel, board, character);
      return;
    }

  add_gauge (panel, board, character);
  if (ur_board_knows (board, character))
    {
      if (ur_level_earned (character))
        ur_describe_level_up (panel, board, character);
      else
        ur_panel_add_label (panel, UR_TONE_DIM, _("Level %d"), ur_level (character));

      xp = ur_panel_add_menu (panel, _("XP %d/%d"), ur_record_get_int (character, "xp"),
                              ur_xp_needed (ur_level (character)));
      ur_control_name (xp, _("Set the XP of %s"), ur_game_get_title (character))->brief = xp->status = TRUE;
      add_number (xp->inner, _("XP"), &ur_action_set_xp, character, "xp");
    }

  for (UrTrackKind track = 0; track < UR_N_TRACKS; track++)
    {
      ur_panel_break (panel);
      add_track (panel, board, character, track)->status = TRUE;
    }

  ur_panel_break (panel);
  if (ur_board_knows (board, character))
    add_armor (panel, character);
  else
    add_armor_left (panel, ur_sight_get_original (character));
  if (!ur_record_get_int (character, "dead") && ur_board_is_out (board, character))
    ur_panel_add_label (panel, UR_TONE_BAD, _("Incapacitated"));
  ur_panel_add_states (panel, UR_TONE_NEUTRAL, character, "absent");
  add_standing (panel, board, character);
}

void
ur_describe_card_menu (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  gboolean dead = ur_record_get_int (character, "dead");

  ur_panel_add_button (panel, &ur_action_hit, character)->key = "h";
  ur_control_with (ur_panel_add_action (panel, &ur_action_set_dead, character,
                                        dead ? _("Returns from Death") : _("Dies")),
                   "dead", !dead);
}

void
ur_describe_downtime (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  const char *name = ur_game_get_title (character);
  gboolean absent = ur_record_get_int (character, "absent");
  /* Translators: the player is present this evening */
  UrControl *here = ur_control_with (ur_panel_add_action (panel, &ur_action_attend, character, _("Here")),
                                     "present", absent);

  ur_control_name (ur_control_make_toggle (here, !absent), _("%s is here"), name);
  ur_control_name (ur_panel_add_button (panel, &ur_action_heal_all, character), _("Heal all injuries of %s"),
                   name);
  ur_control_name (ur_panel_add_action (panel, &ur_action_repair, character, _("Repair")),
                   _("Repair the Plot Armor of %s"), name);
}
