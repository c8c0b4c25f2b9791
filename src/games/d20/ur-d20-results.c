/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The latest events as cards, with what each leads to. */

#include "ur-d20.h"

#define MAX_RELIEFS 20
#define ROLLS " check amended "

static char *
format_bonus (const UrEntry *entry, const char *fact)
{
  int bonus = ur_entry_get_int (entry, fact);

  return bonus != 0 ? g_strdup_printf ("%+d", bonus) : NULL;
}

static gboolean
is_success (const UrEntry *entry)
{
  const char *outcome = ur_entry_get_text (entry, "outcome");

  return g_str_equal (outcome, "success") || g_str_has_suffix (outcome, "hit");
}

static void
add_words (UrControl *result, const UrEntry *entry, UrTone tone)
{
  g_autofree char *words = ur_game_word_entry (&ur_d20, entry);

  ur_panel_break (result->inner);
  ur_panel_add_label (result->inner, tone, "%s", g_strdelimit (words, "\n", ' '));
}

/* What was paid is logged just before what it bought. Returns how many entries the card then tells of. */
static int
add_price (UrControl *result, const UrEntry *entry)
{
  const UrEntry *price = ur_entry_get_previous (entry);
  const char *action = ur_entry_get_text (entry, "action");
  gboolean surge = g_str_equal (action, "surge") || g_str_equal (action, "feature");

  if (price == NULL || !ur_entry_is (price, ur_entry_is (entry, "amended") ? "spent" : surge ? "surge" : ""))
    return 1;

  add_words (result, price, UR_TONE_DIM);
  return 2;
}

/* Older journals do not say whose each die was, and neither does a roll that points were added to. */
static void
show_dice (UrControl *result, const UrEntry *entry)
{
  int own = ur_entry_get_int (entry, "own-dice");
  GArray *dice = result->dice = ur_entry_list_dice (entry);

  if (own <= 0 || (guint) own > dice->len)
    return;

  result->against_dice = g_array_remove_range (g_array_copy (dice), 0, own);
  g_array_set_size (dice, own);
  result->bonus = format_bonus (entry, "bonus");
  result->against_bonus = result->against_dice->len > 0 ? format_bonus (entry, "other-bonus")
                                                        : g_strdup (ur_entry_get_text (entry, "against"));
}

static int
tell_roll (UrControl *result, const UrEntry *entry)
{
  int outcome = ur_choices_find (ur_d20_outcomes, ur_entry_get_text (entry, "outcome"));

  show_dice (result, entry);
  result->contested = !g_str_equal (ur_entry_get_text (entry, "action"), ur_d20_actions[UR_D20_STABILIZE].id);
  /* Translators: an outcome and both sides’ totals, as in "Hit, 22 to 5" */
  ur_panel_add_label (result->inner, is_success (entry) ? UR_TONE_GOOD : UR_TONE_BAD, _("%s, %d to %d"),
                      ur_choices_get_label (ur_d20_outcomes, outcome), ur_entry_get_int (entry, "total"),
                      ur_entry_get_int (entry, "against"));
  return add_price (result, entry);
}

static int
tell (UrControl *result, const UrEntry *entry)
{
  const UrEntry *previous = ur_entry_get_previous (entry);
  int amount = ur_entry_get_int (entry, "amount");

  if (ur_entry_is_among (entry, ROLLS))
    return tell_roll (result, entry);

  if (ur_entry_is (entry, "damage"))
    {
      result->dice = ur_entry_list_dice (entry);
      result->bonus = format_bonus (entry, "bonus");
      ur_panel_add_label (result->inner, UR_TONE_BAD, ngettext ("%d damage", "%d damage", amount), amount);
      return 1;
    }

  if (*ur_entry_get_text (entry, "sides") != '\0')
    result->dice = ur_entry_list_dice (entry);
  else if (!ur_entry_is (entry, "action") && !ur_entry_get_flag (entry, "by-hand"))
    return 0;

  add_words (result, entry, UR_TONE_PLAIN);
  if (!ur_entry_is (entry, "harmed") || previous == NULL || !ur_entry_is (previous, "dealt"))
    return add_price (result, entry);

  add_words (result, previous, UR_TONE_DIM);
  return 2;
}

static void
entitle (UrControl *card)
{
  int action = ur_choices_find (ur_d20_actions, ur_entry_get_text (card->entry, "action"));
  g_autofree char *deed = action != UR_NO_CHOICE ? ur_d20_word_deed (action, card->who, card->against) : NULL;

  if (ur_entry_is (card->entry, "damage") && *card->against != '\0')
    ur_control_set_label (card, _("%s hits %s"), card->who, card->against);
  else if (deed != NULL && ur_entry_is_among (card->entry, ROLLS))
    ur_control_set_label (card, "%s", deed);
}

/* Empties @from into @to, at @place. */
static void
move_controls (UrPanel *from, UrPanel *to, int place)
{
  while (from->len > 0)
    g_ptr_array_insert (to, place, g_ptr_array_steal_index (from, from->len - 1));
}

/* On a line of their own. */
static void
add_steps (UrControl *card, UrPanel *steps)
{
  g_autoptr (GPtrArray) line = ur_panel_new ();

  ur_panel_break (line);
  ur_result_add_steps (card, steps);
  ur_result_add_steps (card, line);
}

static void
add_blow (UrControl *card, UrBoard *board, UrRecord *blow)
{
  g_autoptr (GPtrArray) steps = ur_panel_new ();

  if (ur_d20_blow_awaits_guide (blow, board))
    ur_panel_add_label (steps, UR_TONE_DIM, _("The Guide deals it"));
  else
    ur_d20_add_blow (steps, board, blow);

  add_steps (card, steps);
  card->active |= !ur_d20_blow_awaits_guide (blow, board);
}

static gboolean
can_buy (UrBoard *board, UrRecord *character, UrD20Purchase purchase, int points)
{
  g_auto (UrRequest) request = { 0 };

  ur_request_init (&request, &ur_d20_action_spend, character);
  ur_record_set_int (request.arguments, "on", (int) purchase);
  ur_record_set_int (request.arguments, "amount", points);
  return ur_board_check (board, &request, NULL);
}

/* On the button itself, a long name would be cut. */
static void
add_spender (UrPanel *steps, UrRecord *character)
{
  ur_panel_break (steps);
  ur_panel_add_label (steps, UR_TONE_DIM, "%s", ur_game_get_title (character));
}

/* For whoever lost the last roll, just enough Potential to have won it. */
static void
offer_hindsight (UrPanel *steps, UrBoard *board, UrRecord *character, int points)
{
  UrControl *button;

  if (points <= 0 || !can_buy (board, character, UR_D20_BUY_HINDSIGHT, points))
    return;

  add_spender (steps, character);
  button = ur_panel_add_action (steps, &ur_d20_action_spend, character, _("Win for %d Potential"), points);
  ur_control_with (ur_control_with (button, "on", UR_D20_BUY_HINDSIGHT), "amount", points)->tone =
      UR_TONE_GOOD;
}

/* For someone whom damage is about to reach. It has a button for each amount that would make a difference. */
static void
offer_relief (UrPanel *steps, UrBoard *board, UrRecord *character, int damage)
{
  UrControl *menu;

  if (!can_buy (board, character, UR_D20_BUY_RELIEF, 1))
    return;

  add_spender (steps, character);
  menu = ur_panel_add_menu (steps, _("Lessen with Potential"));
  menu->tone = UR_TONE_GOOD;
  for (int points = 1;
       points <= MIN (damage, MAX_RELIEFS) && can_buy (board, character, UR_D20_BUY_RELIEF, points); points++)
    ur_control_with (ur_control_with (ur_panel_add_action (menu->inner, &ur_d20_action_spend, character,
                                                           _("Spend %d"), points),
                                      "on", UR_D20_BUY_RELIEF),
                     "amount", points);
}

/* What Potential can still do about the newest card, and the harm after a failed defence. */
static void
add_answers (UrControl *card, UrBoard *board)
{
  const UrEntry *entry = card->entry;
  UrRecord *view = ur_board_get_view (board);
  UrRecord *roller = ur_campaign_find_by_id (view, ur_entry_get_text (entry, "id"));
  UrRecord *other = *card->against != '\0' ? ur_cast_find (view, card->against, NULL) : NULL;
  UrRecord *loser = is_success (entry) ? other : roller;
  g_autoptr (GPtrArray) steps = ur_panel_new ();

  if (loser != NULL)
    offer_hindsight (steps, board, loser, ur_entry_get_int (entry, "short"));
  if (loser != NULL && g_str_equal (ur_entry_get_text (entry, "action"), "defend")
      && ur_board_is_guides (board))
    ur_d20_add_harm (ur_panel_add_menu (steps, _("Take Damage"))->inner, ur_board_get_draft (board), loser);
  if (other != NULL && ur_entry_is (entry, "damage"))
    offer_relief (steps, board, other, ur_entry_get_int (entry, "amount"));

  /* A player has nothing else to tell them that the table is waiting. */
  card->active |= steps->len > 0 && !ur_board_is_guides (board);
  add_steps (card, steps);
}

/* The newest card of the hit, or a new one at the top if that is out of sight. */
static UrControl *
find_card (UrPanel *panel, UrRecord *attacker)
{
  g_autoptr (GPtrArray) top = ur_panel_new ();
  UrControl *card;

  UR_FOREACH (UrControl, result, panel)
    if (result->entry != NULL && ur_entry_is_among (result->entry, ROLLS "damage ")
        && g_str_equal (ur_entry_get_text (result->entry, "id"), ur_record_get_text (attacker, "id")))
      return result;

  card = ur_panel_add (top, UR_CONTROL_RESULT, _("%s: %s"), ur_game_get_title (attacker), _("Damage"));
  ur_panel_break (top);
  move_controls (top, panel, 0);
  return ur_control_name (card, "%s", card->label);
}

void
ur_d20_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_panel_add_results (panel, board, tell);

  UR_FOREACH (UrControl, card, panel)
    if (card->entry != NULL)
      entitle (card);

  if (((UrControl *) panel->pdata[0])->entry != NULL)
    add_answers (panel->pdata[0], board);

  UR_FOREACH_OF (UrRecord, attacker, ur_cast_of (ur_board_get_view (board)))
    if (ur_record_get_child (attacker, "blow") != NULL)
      add_blow (find_card (panel, attacker), board, ur_record_get_child (attacker, "blow"));
}
