/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a roll is put together, and what has to be done before the next. */

#include "ur-encounter.h"

/* As in "d8 d6 d10 +2". */
char *
ur_encounter_word_pool (const UrEncounterPool *pool)
{
  GString *dice = g_string_new (NULL);

  for (int i = 0; i < pool->count; i++)
    ur_text_join (dice, " ", _(ur_die_sizes[UR_DIE_SIZE (pool->sides[i])].label));
  if (pool->modifier != 0)
    g_string_append_printf (dice, " %+d", pool->modifier);

  return g_string_free (dice, FALSE);
}

UrTone
ur_encounter_band_tone (UrEncounterBand band)
{
  return band < UR_ENCOUNTER_WITH_TWIST    ? UR_TONE_BAD
         : band == UR_ENCOUNTER_WITH_TWIST ? UR_TONE_CAUTION
                                           : UR_TONE_GOOD;
}

static void
add_title (UrPanel *panel, UrRecord *character, UrEncounterAction action, UrRecord *target)
{
  const char *name = ur_game_get_title (character);
  const char *deed = _(ur_encounter_actions[action].label);

  if (target == NULL)
    ur_panel_add_label (panel, UR_TONE_HEADING, _("%s: %s"), name, deed);
  else
    /* Translators: who rolls, an action such as "Attack", and its target */
    ur_panel_add_label (panel, UR_TONE_HEADING,
                        ur_encounter_traits[action].aim == UR_AIM_FOE ? _("%s: %s against %s")
                                                                      : _("%s: %s for %s"),
                        name, deed, ur_game_get_title (target));
}

/* Picks are remembered, so naming one that is picked already leaves it so. */
static void
add_dice (UrPanel *panel, UrRecord *draft, UrRecord *hero, const char *list, const char *field)
{
  gboolean any = FALSE;

  UR_FOREACH (UrRecord, item, ur_record_get_list (hero, list))
    {
      g_autofree char *handle = ur_record_make_handle (item);
      UrControl *chip = ur_panel_add_pick (panel, draft, field, item, "%s %s", ur_game_get_title (item),
                                           _(ur_die_sizes[ur_encounter_die (item)].label));

      ur_control_with_text (chip, "value", handle)->active &= !ur_record_get_int (item, "lost");
      any |= chip->active;
      if (ur_record_get_int (item, "unreliable"))
        ur_control_hint (chip, _("Unreliable: only if the GM agrees"))->tone = UR_TONE_CAUTION;
    }

  ur_panel_add_word (panel, draft, field, "", _("None: d4"))->active = !any;
}

static void
add_abilities (UrPanel *panel, UrRecord *draft, UrRecord *hero)
{
  UR_FOREACH (UrRecord, ability, ur_record_get_list (hero, "abilities"))
    ur_control_hint (ur_panel_add_pick (panel, draft, "ability", ability, "%s", ur_game_get_title (ability)),
                     ur_record_get_text (ability, "notes"));
}

static gboolean
has_action (UrRecord *character, UrEncounterAction action)
{
  if (ur_encounter_traits[action].audience)
    return ur_encounter_get_duel (character) != NULL
           && (action == UR_ENCOUNTER_RIVAL_AUDIENCE || !ur_record_get_int (character, "npc"));

  return !ur_encounter_traits[action].reaction || !ur_encounter_is_enemy (character);
}

static void
add_actions (UrPanel *panel, UrRecord *draft, UrRecord *character)
{
  ur_panel_begin_line (panel, _("Action"));
  for (int action = 0; ur_encounter_actions[action].id != NULL; action++)
    if (has_action (character, action))
      ur_panel_add_option (panel, draft, "action", action, "%s", _(ur_encounter_actions[action].label));
}

static void
add_chances (UrPanel *panel, const UrEncounterPool *pool, UrEncounterAction action)
{
  static const char *const ranges[UR_ENCOUNTER_BANDS] = { "≤0:", "1–3:", "4–7:", "8–11:", "12+:" };
  double odds[UR_ENCOUNTER_BANDS];

  ur_panel_begin_line (panel, _("Chances"));
  if (action == UR_ENCOUNTER_SACRIFICE)
    {
      ur_panel_add_chance (panel, _("Catastrophic Twist"), ur_encounter_chance (pool, G_MININT, 7),
                           UR_TONE_BAD);
      ur_panel_add_chance (panel, _("Major Twist"), ur_encounter_chance (pool, 8, 12), UR_TONE_CAUTION);
      ur_panel_add_chance (panel, _("Minor Twist"), ur_encounter_chance (pool, 13, G_MAXINT), UR_TONE_GOOD);
      return;
    }

  ur_encounter_odds (pool, odds);
  for (int band = 0; band < UR_ENCOUNTER_BANDS; band++)
    {
      g_autofree char *mod =
          g_strdup_printf ("%+d:", ur_encounter_traits[action].sign * ur_encounter_mod_size (band));
      gboolean judged = action == UR_ENCOUNTER_OVERCOME || ur_encounter_traits[action].audience;

      ur_panel_add_chance (panel,
                           judged                                  ? _(ur_encounter_bands[band].label)
                           : ur_encounter_traits[action].sign != 0 ? mod
                                                                   : ranges[band],
                           odds[band], ur_encounter_band_tone (band));
    }
}

static void
add_warnings (UrPanel *panel, UrRecord *character, UrEncounterAction action, UrRecord *target)
{
  if (action == UR_ENCOUNTER_SACRIFICE && target != NULL && !ur_record_get_int (target, "npc")
      && ur_encounter_health_zone (target) != UR_ENCOUNTER_RED)
    ur_panel_add_label (panel, UR_TONE_CAUTION, _("Only for an NPC, or a hero who is nearly down"));
  if (ur_encounter_is_out (character))
    ur_panel_add_label (panel, UR_TONE_BAD, _("Out of action"));

  ur_panel_add_states (panel, UR_TONE_CAUTION, character, "stuck");
}

/* What twists do to Powers, Qualities and abilities, the GM can do and undo by hand. */
static void
add_reach_menu (UrPanel *panel, UrRecord *character)
{
  static const char *const lists[] = { "powers", "qualities", "abilities" };
  UrPanel *menu = ur_panel_add_menu (panel, _("Powers"))->inner;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      UR_FOREACH (UrRecord, item, ur_record_get_list (character, lists[i]))
        {
          ur_panel_break (menu);
          ur_panel_add_option (menu, item, "lost", TRUE, _("Out of Reach: %s"), ur_game_get_title (item));
          if (ur_record_find_field (item, "die") == NULL)
            continue;

          ur_panel_add_field (menu, item, "die");
          if (ur_record_get_int (item, "shift") != 0)
            ur_panel_add_field (menu, item, "shift");
          if (ur_record_get_int (item, "unreliable"))
            ur_panel_add_flag (menu, item, "unreliable");
        }
    }
}

/* A twist that is not owed is the GM's to call for. */
static void
add_twist_menu (UrPanel *panel, UrRecord *hero)
{
  UrPanel *menu = ur_panel_add_menu (panel, _("Twist"))->inner;

  for (int table = 0; ur_encounter_twists[table].id != NULL; table++)
    ur_panel_offer (menu, &ur_encounter_twist, hero, "table", table, _(ur_encounter_twists[table].label));
}

static void
add_setup (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrRecord *target = ur_aim_get_target (draft, character);
  UrEncounterAction action = ur_record_get_int (draft, "action");
  UrEncounterPool pool = ur_encounter_plan (draft, character);
  g_autofree char *dice = ur_encounter_word_pool (&pool);
  UrControl *roll;

  add_title (panel, character, action, target);
  ur_aim_describe (panel, board, character);
  add_warnings (panel, character, action, target);
  add_actions (panel, draft, character);

  if (pool.count > 1)
    {
      ur_panel_begin_line (panel, ur_record_get_label (draft, "power"));
      add_dice (panel, draft, character, "powers", "power");
      ur_panel_add_label (panel, UR_TONE_DIM, "%s", ur_record_get_label (draft, "quality"));
      add_dice (panel, draft, character, "qualities", "quality");
    }

  ur_panel_begin_line (panel, _("Extras"));
  add_abilities (panel, draft, character);
  if (pool.count > 1)
    ur_control_hint (ur_panel_add_flag (panel, draft, "risky"), _("An extra effect, for a Minor Twist"));
  ur_panel_add_field (panel, draft, "modifier")->key = "Up";
  if (pool.count > 1 && ur_board_is_guides (board) && ur_record_get_child (character, "throw") != NULL)
    add_twist_menu (panel, character);
  if (ur_board_is_guides (board))
    add_reach_menu (panel, character);

  add_chances (panel, &pool, action);
  /* Translators: %s is the dice and their modifier, as in "d8 d6 d10 +2" */
  roll = ur_panel_add_action (panel, &ur_encounter_roll, character, _("Roll %s"), dice);
  ur_control_make_primary (roll, pool.count > 1 ? "4 2 5" : "3");

  /* A player may find it set up for them, and it has a price. */
  if (action == UR_ENCOUNTER_HIT_THE_DECK && !ur_board_is_guides (board))
    ur_control_set_label (roll, _("%s: %s"), _(ur_encounter_actions[action].label), dice);
}

static void
add_throw (UrPanel *panel, UrBoard *board, UrRecord *character, UrRecord *throw)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrRecord *target = ur_record_get_target (throw);
  UrEncounterAction action = ur_record_get_int (throw, "action");
  gboolean alone = !ur_is_campaign (ur_board_get_view (board));
  gboolean saves = action == UR_ENCOUNTER_ATTACK
                   && (target != NULL ? ur_encounter_is_enemy (target)
                                      : alone && ur_record_get_int (draft, "foe") != UR_NO_CHOICE);

  add_title (panel, character, action, target);
  ur_panel_begin_line (panel, _("Effect Die"));
  for (int place = 0; place < UR_ENCOUNTER_DICE && !ur_encounter_is_enemy (character); place++)
    ur_panel_add_option (panel, throw, "place", place, "%s %d", _(ur_encounter_places[place].label),
                         ur_record_get_int (throw, ur_encounter_places[place].id));
  ur_panel_add_field (panel, throw, "modifier")->key = "Up";

  if (alone && action == UR_ENCOUNTER_ATTACK)
    {
      ur_panel_begin_line (panel, ur_record_get_label (draft, "foe"));
      ur_panel_add_choices (panel, draft, "foe");
    }

  ur_control_make_primary (ur_encounter_offer_throw (panel, board, throw), saves ? "3" : NULL)->follows =
      TRUE;
}

static void
add_twist (UrPanel *panel, UrBoard *board, UrRecord *hero, UrRecord *twist)
{
  g_autofree char *line = ur_encounter_read_twist (twist);
  UrControl *apply;

  ur_panel_add_label (panel, UR_TONE_HEADING, _("%s: %s"), ur_game_get_title (hero),
                      ur_record_get_choice_label (twist, "table"));
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN, line);
  if ((apply = ur_encounter_offer_twist (panel, board, twist)) == NULL)
    apply = ur_panel_add_button (panel, &ur_encounter_apply_twist, hero);

  ur_control_make_primary (apply, NULL)->follows = TRUE;
}

/* A twist comes before the hero's next roll. Only a reaction cannot wait for it. */
void
ur_encounter_describe_bar (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *twist = ur_encounter_get_rolled_twist (character);
  UrEncounterAction action = ur_record_get_int (ur_board_get_draft (board), "action");
  UrRecord *throw = ur_record_get_child (character, "throw");
  gboolean reacts = ur_encounter_traits[action].reaction
                    && (throw == NULL || ur_record_get_int (throw, "action") != (int) action);

  if (ur_encounter_get_waiting (character) != NULL)
    {
      add_throw (panel, board, character, throw);
    }
  else if (reacts || !ur_encounter_owes_twist (character))
    {
      add_setup (panel, board, character);
    }
  else if (twist != NULL)
    {
      add_twist (panel, board, character, twist);
    }
  else
    {
      ur_panel_add_label (panel, UR_TONE_HEADING, _("%s owes a twist"), ur_game_get_title (character));
      ur_control_make_primary (ur_encounter_offer_owed (panel, character), "14")->follows = TRUE;
    }

  ur_panel_add_key_hints (panel, board,
                          ur_is_campaign (ur_board_get_view (board)) ? _("T: target · N: next turn") : NULL);
}
