/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What waits for an answer: a hit for its severity, an offer to soak, and an action for its reaction. */

#include "ur-echoes-table.h"

static void
add_hit (UrPanel *panel, UrHit *hit, gboolean with_keys)
{
  static const char *const keys[] = { [UR_TIER_MINOR] = "1", [UR_TIER_MAJOR] = "2", [UR_TIER_SERIOUS] = "3" };
  UrCharacter *victim = ur_record_get_parent (hit);
  g_autofree char *reminders = ur_hit_reminders (victim, ur_rules_for (victim), ur_light_for (victim),
                                                 ur_record_get_int (hit, "track"));
  const char *unharmed = *ur_record_get_text (hit, "by") == '\0' ? "0 Escape" : "0";
  UrControl *chip;

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_PLAIN, _("How badly is %s hurt?"), ur_game_get_title (victim));
  ur_panel_break (panel);

  for (UrTier tier = 0; tier < UR_N_TIERS; tier++)
    {
      chip = ur_panel_add_action (panel, &ur_action_land_hit, hit, "%s%s%s", with_keys ? keys[tier] : "",
                                  with_keys ? " " : "", ur_choices_get_label (ur_tiers, tier));
      ur_control_with (chip, "tier", tier)->key = with_keys ? keys[tier] : NULL;
      chip->tone = UR_TONE_BAD;
    }

  ur_panel_add_action (panel, &ur_action_no_harm, hit, "%s%s", with_keys ? "0 " : "", _("No Harm"))->key =
      with_keys ? unharmed : NULL;
  /* Translators: M is the key to press, in every language */
  chip = ur_panel_add_option (panel, hit, "track", UR_TRACK_MENTAL, "%s",
                              with_keys ? _("Mental (M)") : _("Mental"));
  if (chip->active)
    ur_control_with_text (chip, "value", ur_tracks[UR_TRACK_PHYSICAL].id);
  ur_control_make_toggle (chip, chip->active)->key = with_keys ? "m" : NULL;

  UR_FOREACH_OF (UrDefinition, rider, ur_riders_list (ur_rules_for (victim)))
    ur_control_hint (ur_panel_add_word (panel, hit, "riders", ur_record_get_text (rider, "id"),
                                        ur_game_get_title (rider)),
                     ur_record_get_text (rider, "summary"));

  if (*reminders != '\0')
    ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", g_strdelimit (reminders, "\n", ' '));
}

static void
add_soak (UrPanel *panel, UrCharacter *victim, gboolean with_key)
{
  int boxes = ur_harm_count_soakable (victim);
  UrControl *all;

  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_PLAIN,
                      _("%s was hit, and can soak that with Plot Armor or save it for later."),
                      ur_game_get_title (victim));

  all = ur_panel_add_action (panel, &ur_action_soak, victim, ngettext ("Soak %d Box", "Soak %d Boxes", boxes),
                             boxes);
  ur_control_with (all, "boxes", boxes)->tone = UR_TONE_GOOD;
  if (with_key)
    ur_control_set_label (all, "%s (S)", all->label)->key = "s";
  if (boxes > 1)
    ur_panel_add_action (panel, &ur_action_soak, victim, _("Soak 1"));

  ur_panel_add_button (panel, &ur_action_keep_armor, ur_record_get_child (victim, "soak"));
}

static void
add_reaction (UrPanel *panel, UrReaction *owed, gboolean has_dice)
{
  UrCharacter *target = ur_record_get_parent (owed);
  UrCharacter *actor = ur_campaign_find_by_id (ur_record_get_root (owed), ur_record_get_text (owed, "by"));

  ur_panel_break (panel);
  /* Translators: two names, and an action such as "Attack" */
  ur_panel_add_label (panel, UR_TONE_CAUTION, _("%s is to react to %s: %s"), ur_game_get_title (target),
                      actor != NULL ? ur_game_get_title (actor) : _("someone unseen"),
                      ur_record_get_choice_label (owed, "deed"));
  if (!has_dice)
    ur_panel_add_action (panel, &ur_action_give_dice, target, _("Roll It Here"));
  ur_panel_add_button (panel, &ur_action_no_reaction, target);
}

/* The keys answer only a hit that came since the dice changed hands, so that no digit meant as a die lands an
 * older one. */
static UrHit *
find_hit_in_hand (UrBoard *board)
{
  UrCharacter *victim = ur_campaign_find_by_id (ur_board_get_view (board),
                                                ur_record_get_text (ur_board_get_draft (board), "victim"));

  return victim != NULL ? ur_pick (victim, "hits", (int) ur_record_get_list (victim, "hits")->len) : NULL;
}

/* Returns the card of the attack that landed @hit, or a new one at the top if it has none that is free. */
static UrControl *
find_card (UrPanel *results, UrHit *hit)
{
  UrCharacter *victim = ur_record_get_parent (hit);
  UrCharacter *by = ur_campaign_find_by_id (ur_record_get_root (hit), ur_record_get_text (hit, "by"));
  UrControl *card;

  UR_FOREACH (UrControl, result, results)
    if (by != NULL && result->entry != NULL && !result->active && ur_entry_get_flag (result->entry, "success")
        && g_str_equal (ur_entry_get_text (result->entry, "id"), ur_record_get_text (by, "id"))
        && g_str_equal (result->against, ur_public_title (victim)))
      return result;

  card = by != NULL ? ur_panel_add (results, UR_CONTROL_RESULT, _("%s against %s"), ur_game_get_title (by),
                                    ur_game_get_title (victim))
                    : ur_panel_add (results, UR_CONTROL_RESULT, _("Hit on %s"), ur_game_get_title (victim));
  ur_control_name (card, "%s", card->label);
  ur_panel_break (results);
  for (int i = 0; i < 2; i++)
    g_ptr_array_insert (results, 0, g_ptr_array_steal_index (results, results->len - 1));

  return card;
}

/* Puts each hit's next steps on a card. A card that waits for an answer is active. */
void
ur_add_hits (UrPanel *results, UrBoard *board)
{
  UrHit *in_hand = find_hit_in_hand (board);

  UR_FOREACH_OF (UrCharacter, character, ur_cast_of (ur_board_get_view (board)))
    for (int number = (int) ur_record_get_list (character, "hits")->len; number > 0; number--)
      {
        UrHit *hit = ur_pick (character, "hits", number);
        UrControl *card = find_card (results, hit);
        g_autoptr (GPtrArray) steps = ur_panel_new ();

        card->active = TRUE;
        add_hit (steps, hit, hit == in_hand);
        ur_panel_break (steps);
        ur_result_add_steps (card, steps);
      }
}

/* Adds to the bar what waits. Returns whether the keys are answering a hit. */
gboolean
ur_add_what_waits (UrPanel *panel, UrBoard *board, UrCharacter *actor)
{
  UrHit *in_hand = find_hit_in_hand (board);
  UrCharacter *soaker = ur_harm_count_soakable (actor) > 0 ? actor : NULL;

  if (in_hand != NULL)
    {
      ur_panel_add_label (panel, UR_TONE_HEADING, _("Hit on %s"),
                          ur_game_get_title (ur_record_get_parent (in_hand)));
      ur_panel_add_label (panel, UR_TONE_DIM, _("Say how bad it is on its card, or with 1, 2, 3 or 0."));
    }

  UR_FOREACH_OF (UrCharacter, character, ur_cast_of (ur_board_get_view (board)))
    {
      if (ur_harm_count_soakable (character) > 0)
        add_soak (panel, character,
                  (soaker = soaker != NULL ? soaker : character) == character && ur_board_is_guides (board));
      if (ur_record_get_child (character, "reaction") != NULL)
        add_reaction (panel, ur_record_get_child (character, "reaction"), character == actor);
    }

  return in_hand != NULL;
}
