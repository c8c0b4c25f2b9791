/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The next steps of a roll, which the bar and its card both offer. */

#include "ur-encounter.h"

static UrControl *
add_apply (UrPanel *panel, UrRecord *throw)
{
  UrRecord *roller = ur_is_character (ur_record_get_parent (throw)) ? ur_record_get_parent (throw) : NULL;
  const UrAction *apply = roller != NULL ? &ur_encounter_apply : &ur_encounter_apply_environment;
  UrEncounterAction action = ur_record_get_int (throw, "action");
  int effect = ur_encounter_effect (throw);
  UrRecord *victim = action == UR_ENCOUNTER_ATTACK ? ur_record_get_target (throw) : NULL;
  int amount = MAX (effect - (victim != NULL ? ur_encounter_count_defence (victim) : 0), 0);
  UrEncounterBand band = ur_encounter_band (effect);

  if (action == UR_ENCOUNTER_ATTACK)
    return ur_panel_add_action (panel, apply, roller, ngettext ("Deal %d Damage", "Deal %d Damage", amount),
                                amount);
  if (action == UR_ENCOUNTER_DEFEND || action == UR_ENCOUNTER_HIT_THE_DECK)
    return ur_panel_add_action (panel, apply, roller, _("Defend by %d"), amount);

  if (ur_encounter_traits[action].sign != 0)
    {
      ur_panel_add_fields (panel, throw, "persistent exclusive");
      return ur_panel_add_action (panel, apply, roller, _("Give %+d"),
                                  ur_encounter_traits[action].sign * ur_encounter_mod_size (band));
    }

  if (action == UR_ENCOUNTER_SACRIFICE && roller != NULL)
    {
      /* Translators: %s is a kind of twist, which is taken in place of the damage */
      ur_control_with (
          ur_panel_add_action (panel, apply, roller, _("Instead: %s"),
                               _(ur_encounter_tables[ur_encounter_sacrifice_twist (effect)].label)),
          "twist", TRUE);
      return ur_panel_add_action (panel, apply, roller, _("Take the Damage, Less %d"), amount);
    }

  /* Translators: the effect of a roll, and its outcome, such as "Triumph" */
  return ur_panel_add_action (panel, apply, roller, _("Accept %d: %s"), effect,
                              _(ur_encounter_bands[band].label));
}

static void
add_reactions (UrPanel *panel, UrBoard *board, UrRecord *roller, UrRecord *victim)
{
  gboolean npc = ur_record_get_int (victim, "npc");
  UrPanel *menu = panel;

  if (!npc && ur_encounter_is_standing (victim))
    ur_panel_add_action (panel, &ur_encounter_react, victim, _("Hit the Deck: %s"),
                         ur_game_get_title (victim))
        ->tone = UR_TONE_CAUTION;

  /* Heroes do not shield the foe whom a hero attacks. */
  if (npc ? ur_is_character (roller) && !ur_record_get_int (roller, "npc")
          : ur_encounter_health_zone (victim) != UR_ENCOUNTER_RED)
    return;
  if (ur_board_is_guides (board))
    menu = ur_panel_add_menu (panel, _("Heroic Sacrifice"))->inner;

  UR_FOREACH_OF (UrRecord, hero, ur_party_of (ur_board_get_view (board)))
    if (hero != victim && hero != roller && ur_encounter_is_standing (hero))
      ur_control_with_text (ur_panel_add_action (menu, &ur_encounter_react, hero, _("%s Steps In"),
                                                 ur_game_get_title (hero)),
                            "for", ur_record_get_text (victim, "id"));
}

/* For an Attack that was rolled at nobody. An enemy may go for a bystander too. */
static void
add_foes (UrPanel *panel, UrBoard *board, UrRecord *roller)
{
  UrControl *menu = NULL;

  UR_FOREACH_OF (UrRecord, foe, ur_board_list_cast (board))
    {
      gboolean opposed = ur_record_get_int (foe, "npc") != ur_record_get_int (roller, "npc")
                         || (foe != roller && ur_encounter_rank (foe) == UR_ENCOUNTER_BYSTANDER);

      if (!opposed || !ur_encounter_is_standing (foe))
        continue;

      if (menu == NULL)
        menu = ur_panel_add_menu (panel, "%s", ur_choices_get_label (ur_aims, UR_AIM_FOE));

      menu->tone = UR_TONE_CAUTION;
      ur_control_with_text (ur_panel_add_action (menu->inner, &ur_encounter_aim, roller, "%s",
                                                 ur_game_get_title (foe)),
                            "target", ur_record_get_text (foe, "id"));
    }
}

static UrControl *
add_limit_break (UrPanel *panel, UrRecord *giver, UrRecord *roller, const char *label)
{
  UrControl *button = ur_panel_add_action (panel, &ur_encounter_break_limit, giver, "%s", label);

  button->optional = TRUE;
  return ur_control_with_text (button, "for", ur_record_get_text (roller, "id"));
}

/* Each die has a button that rolls it, or takes the face that is typed, and a menu has the faces to press. */
static void
add_limit_breaks (UrPanel *panel, UrBoard *board, UrRecord *roller)
{
  g_autoptr (GPtrArray) givers = g_ptr_array_new ();
  UrPanel *faces;

  UR_FOREACH_OF (UrRecord, giver, ur_party_of (ur_board_get_view (board)))
    if (ur_record_get_int (giver, "limit-breaks") > 0 && !ur_record_get_int (giver, "absent")
        && ur_board_knows (board, giver))
      g_ptr_array_add (givers, giver);
  if (givers->len == 0)
    return;

  ur_panel_break (panel);
  UR_FOREACH (UrRecord, giver, givers)
    {
      gboolean giving = !ur_board_is_guides (board) && giver != roller;
      g_autofree char *label = g_strdup_printf (giving ? _("Limit Break for %s") : _("Limit Break of %s"),
                                                ur_game_get_title (giving ? roller : giver));

      add_limit_break (panel, giver, roller, label)->tone = UR_TONE_GOOD;
    }

  faces = ur_panel_add_menu (panel, _("A Real d4"))->inner;
  UR_FOREACH (UrRecord, giver, givers)
    {
      ur_panel_begin_line (faces, ur_game_get_title (giver));
      for (int face = 1; face <= 4; face++)
        {
          g_autofree char *label = g_strdup_printf ("%+d", face);

          ur_control_with (add_limit_break (faces, giver, roller, label), "face", face);
        }
    }
}

/* For dice that wait. Returns the button that applies them. */
UrControl *
ur_encounter_offer_throw (UrPanel *panel, UrBoard *board, UrRecord *throw)
{
  UrRecord *roller = ur_record_get_parent (throw);
  UrRecord *target = ur_record_get_target (throw);
  gboolean attacks = ur_record_get_int (throw, "action") == UR_ENCOUNTER_ATTACK;
  UrControl *apply;

  ur_panel_break (panel);
  if (attacks && target == NULL && ur_is_character (roller) && ur_board_is_guides (board))
    add_foes (panel, board, roller);

  apply = add_apply (panel, throw);
  if (attacks && target != NULL)
    add_reactions (panel, board, roller, target);
  if (ur_is_character (roller) && ur_encounter_curses_of (roller) & UR_BIT (UR_ENCOUNTER_SHADOW)
      && !ur_record_get_int (roller, "shadowed"))
    ur_panel_add_button (panel, &ur_encounter_shadow, roller)->tone = UR_TONE_BAD;

  ur_panel_add_action (panel, &ur_action_list_remove, throw, _("Discard"));
  if (!ur_board_is_guides (board) && ur_encounter_is_hostile (throw))
    ur_panel_add_label (panel, UR_TONE_DIM, _("Waiting for the Guide"));
  if (ur_is_character (roller) && !ur_record_get_int (roller, "npc"))
    add_limit_breaks (panel, board, roller);

  return apply;
}

/* For the twists that are still to roll. Returns the button of the first, or NULL. */
UrControl *
ur_encounter_offer_owed (UrPanel *panel, UrRecord *hero)
{
  UrControl *first = NULL;

  ur_panel_break (panel);
  for (int table = 0; ur_encounter_twists[table].id != NULL; table++)
    {
      UrControl *button;

      if (ur_encounter_count_owed (hero, table) == 0)
        continue;

      /* Translators: %s is a kind of twist */
      button = ur_panel_add_action (panel, &ur_encounter_twist, hero, _("%s: Roll d20"),
                                    _(ur_encounter_twists[table].label));
      ur_control_with (button, "table", table)->tone = UR_TONE_CAUTION;
      first = first != NULL ? first : button;
    }

  ur_panel_add_button (panel, &ur_encounter_waive, hero);
  return first;
}

/* What a triumph has earned. */
void
ur_encounter_offer_rewards (UrPanel *panel, UrBoard *board, UrRecord *hero)
{
  UrRecord *draft = ur_board_get_draft (board);

  if (ur_record_get_int (hero, "boons") > 0)
    {
      UrPanel *menu;

      ur_panel_break (panel);
      ur_panel_add_label (panel, UR_TONE_GOOD, _("A boon is due"));
      menu =
          ur_panel_add_menu (panel, _("Bonus of %+d"), ur_encounter_mod_size (UR_ENCOUNTER_TRIUMPH))->inner;
      UR_FOREACH_OF (UrRecord, other, ur_party_of (ur_board_get_view (board)))
        if (ur_encounter_is_standing (other))
          ur_control_with_text (ur_panel_add_action (menu, &ur_encounter_boon, hero, _("Boon for %s"),
                                                     ur_game_get_title (other)),
                                "to", ur_record_get_text (other, "id"));
      ur_panel_add_action (panel, &ur_encounter_boon, hero, _("Tell the Boon"));
    }

  if (!ur_board_knows (board, hero) || !ur_encounter_has_earned (hero))
    return;

  ur_panel_break (panel);
  ur_panel_add_field (panel, draft, "learned");
  ur_panel_break (panel);
  for (int i = 0; i < 2; i++)
    ur_control_with_text (ur_panel_offer (panel, &ur_encounter_learn, hero, "among", i,
                                          i == 0 ? _("New d6 Power") : _("New d6 Quality")),
                          "name", ur_record_get_text (draft, "learned"))
        ->tone = UR_TONE_GOOD;
}
