/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The last rolls as cards, after one for each thing that waits. */

#include "ur-encounter.h"

#define THROWS " throw enemy-throw environment "

/* What can come between a roll and its outcome, and how much of it a card tells. */
#define INTERLUDES " limit-break shadow sevens damage unharmed "
#define MAX_INTERLUDES 6

/* What a twist can do, and how much of it a card tells. */
#define EFFECTS \
  " damage unharmed healed saved defeated given-mod stripped tracker enters withheld shifted resized destroyed unreliable bereft stuck sidelined maimed cursed "
#define MAX_EFFECTS 3

#define MAX_WAITING 8

static void
add_words (UrPanel *panel, UrTone tone, const UrEntry *entry)
{
  g_autofree char *words = ur_game_word_entry (&ur_encounter, entry);

  ur_panel_add_paragraph (panel, tone, g_strdelimit (words, "\n", ' '));
}

static const char *
name_thrower (const UrEntry *entry)
{
  return ur_entry_is (entry, "environment") ? _("Environment") : ur_entry_get_text (entry, "who");
}

static void
show_throw (UrControl *result, const UrEntry *entry)
{
  const char *who = name_thrower (entry);
  int action = MAX (ur_choices_find (ur_encounter_actions, ur_entry_get_text (entry, "action")), 0);
  int jackpot = ur_entry_get_int (entry, "jackpot");

  ur_control_set_label (result, _("%s: %s"), who, _(ur_encounter_actions[action].label));
  result->dice = ur_entry_list_dice (entry);
  if (*ur_entry_get_text (entry, "modifier") != '\0')
    result->bonus = g_strdup (ur_entry_get_text (entry, "modifier"));

  if (jackpot == UR_ENCOUNTER_GRAND_JACKPOT)
    ur_panel_add_paragraph (result->inner, UR_TONE_HEADING, _("TRIPLE SEVENS!"));

  ur_panel_break (result->inner);
  if (jackpot > 0)
    ur_panel_add_label (result->inner, UR_TONE_STRANGE, _("Lucky Slots: %d"), jackpot);
  else if (ur_entry_is (entry, "throw"))
    ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, _("Min %d · Mid %d · Max %d"),
                        ur_entry_get_int (entry, "min"), ur_entry_get_int (entry, "mid"),
                        ur_entry_get_int (entry, "max"));
  if (*ur_entry_get_text (entry, "ability") != '\0')
    ur_panel_add_label (result->inner, UR_TONE_TAG, "%s", ur_entry_get_text (entry, "ability"));
}

/* Shows the roll of @who that @outcome is of, unless something else has happened since. Returns the entries
 * told. */
static int
show_roll_of (UrControl *result, const UrEntry *outcome, const char *who)
{
  const UrEntry *between[MAX_INTERLUDES];
  const UrEntry *entry = ur_entry_get_previous (outcome);
  int count = 0;

  for (; entry != NULL && count < MAX_INTERLUDES && ur_entry_is_among (entry, INTERLUDES);
       entry = ur_entry_get_previous (entry))
    between[count++] = entry;

  if (entry == NULL || !ur_entry_is_among (entry, THROWS) || !g_str_equal (name_thrower (entry), who))
    return 1;

  show_throw (result, entry);
  for (int i = count; i-- > 0;)
    if (!ur_entry_is (between[i], "sevens"))
      add_words (result->inner, UR_TONE_DIM, between[i]);
  if (count > 0)
    ur_panel_break (result->inner);

  return count + 2;
}

/* A card is its roller's, whomever its newest entry is about. */
static void
name_sides (UrControl *result, const char *who, const char *against)
{
  result->who = g_strdup (who);
  result->against = g_strdup (against);
  if (*result->label == '\0')
    ur_control_set_label (result, "%s", who);
}

/* One roll of the Environment's can give a mod to every hero. */
static int
tell_mods (UrControl *result, const UrEntry *entry)
{
  const char *giver = ur_entry_get_text (entry, "other");
  g_autoptr (GPtrArray) mods = g_ptr_array_new ();
  int told;

  for (; entry != NULL && mods->len < UR_SIGHT_REACH && ur_entry_is (entry, "mod")
         && g_str_equal (ur_entry_get_text (entry, "other"), giver);
       entry = ur_entry_get_previous (entry))
    g_ptr_array_insert (mods, 0, (gpointer) entry);

  told = show_roll_of (result, mods->pdata[0], giver);
  name_sides (result, giver, "");
  UR_FOREACH (const UrEntry, mod, mods)
    ur_panel_add_label (result->inner, ur_entry_get_int (mod, "value") > 0 ? UR_TONE_GOOD : UR_TONE_BAD,
                        "%s %s", ur_entry_get_text (mod, "who"), ur_entry_get_text (mod, "value"));

  return told + (int) mods->len - 1;
}

/* Players are not told who Defended an NPC. */
static int
tell_defence (UrControl *result, const UrEntry *entry)
{
  const char *who = ur_entry_get_text (entry, "who");
  const char *other = ur_entry_get_text (entry, "other");
  const char *defender = *other != '\0' ? other : who;
  int told = show_roll_of (result, entry, defender);

  name_sides (result, defender, "");
  /* Translators: a name, and how much less damage they will take */
  ur_panel_add_label (result->inner, UR_TONE_GOOD, _("%s Defended by %d"), who,
                      ur_entry_get_int (entry, "effect"));
  return told;
}

static int
tell_nothing_done (UrControl *result, const UrEntry *entry)
{
  int told = show_roll_of (result, entry, ur_entry_get_text (entry, "who"));

  ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, _("No effect"));
  return told;
}

static int
tell_attack (UrControl *result, const UrEntry *entry)
{
  int told = show_roll_of (result, entry, ur_entry_get_text (entry, "who"));
  int amount = MAX (ur_entry_get_int (entry, "effect"), 0);

  ur_panel_add_label (result->inner, UR_TONE_CAUTION, ngettext ("%d damage", "%d damage", amount), amount);
  return told;
}

static int
tell_overcome (UrControl *result, const UrEntry *entry)
{
  int told = show_roll_of (result, entry, ur_entry_get_text (entry, "who"));
  UrEncounterBand band = ur_encounter_band (ur_entry_get_int (entry, "effect"));

  ur_panel_add_label (result->inner, ur_encounter_band_tone (band), "%s, %d",
                      _(ur_encounter_bands[band].label), ur_entry_get_int (entry, "effect"));
  return told;
}

/* A save is the other side of the Attack just before it. */
static int
tell_save (UrControl *result, const UrEntry *entry)
{
  const UrEntry *attack = ur_entry_get_previous (entry);
  gboolean saved = ur_entry_is (entry, "saved");
  int die = ur_choices_find (ur_die_sizes, ur_entry_get_text (entry, "die"));
  int told = 1 + tell_attack (result, attack);

  ur_control_set_label (result, _("%s against %s"), ur_entry_get_text (attack, "who"),
                        ur_entry_get_text (entry, "who"));
  name_sides (result, ur_entry_get_text (attack, "who"), ur_entry_get_text (entry, "who"));
  result->against_dice = ur_entry_list_dice (entry);
  if (saved)
    ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, _("Saves with %d, now a %s"),
                        ur_entry_get_int (entry, "save"), ur_choices_get_label (ur_die_sizes, die));
  else
    ur_panel_add_label (result->inner, UR_TONE_BAD, _("Defeated, with a save of %d"),
                        ur_entry_get_int (entry, "save"));

  return told;
}

static void
show_twist (UrControl *result, const UrEntry *entry)
{
  g_autofree char *line = ur_encounter_tell_twist (entry);
  int table = MAX (ur_choices_find (ur_encounter_twists, ur_entry_get_text (entry, "table")), 0);

  ur_control_set_label (result, _("%s: %s"), ur_entry_get_text (entry, "who"),
                        _(ur_encounter_twists[table].label));
  result->dice = ur_entry_list_dice (entry);
  ur_panel_add_paragraph (result->inner, UR_TONE_PLAIN, line);
}

/* A twist's card tells what it did, whomever that was to. */
static int
tell_effects (UrControl *result, const UrEntry *entry)
{
  g_autoptr (GPtrArray) effects = g_ptr_array_new ();

  for (; entry != NULL && effects->len < UR_SIGHT_REACH && ur_entry_is_among (entry, EFFECTS);
       entry = ur_entry_get_previous (entry))
    g_ptr_array_insert (effects, 0, (gpointer) entry);
  if (entry == NULL || !ur_entry_is (entry, "twist"))
    return 0;

  show_twist (result, entry);
  for (guint i = 0; i < MIN (effects->len, MAX_EFFECTS); i++)
    add_words (result->inner, UR_TONE_DIM, effects->pdata[i]);
  if (effects->len > MAX_EFFECTS)
    ur_panel_add_label (result->inner, UR_TONE_DIM,
                        ngettext ("and %u more", "and %u more", effects->len - MAX_EFFECTS),
                        effects->len - MAX_EFFECTS);

  return (int) effects->len + 1;
}

static int
tell (UrControl *result, const UrEntry *entry)
{
  g_autofree char *words = NULL;

  if (ur_entry_is_among (entry, THROWS))
    {
      show_throw (result, entry);
      name_sides (result, name_thrower (entry), "");
      return 1;
    }

  if (ur_entry_is (entry, "mod"))
    return tell_mods (result, entry);
  if (ur_entry_is (entry, "defended"))
    return tell_defence (result, entry);
  if (ur_entry_is (entry, "no-effect"))
    return tell_nothing_done (result, entry);
  if (ur_entry_is (entry, "attack"))
    return tell_attack (result, entry);
  if (ur_entry_is (entry, "overcome"))
    return tell_overcome (result, entry);
  if (ur_entry_is_among (entry, " saved defeated ") && ur_entry_get_previous (entry) != NULL
      && ur_entry_is (ur_entry_get_previous (entry), "attack"))
    return tell_save (result, entry);
  if (ur_entry_is_among (entry, EFFECTS "twist "))
    return tell_effects (result, entry);
  if (!ur_entry_is_among (entry, " duel song "))
    return 0;

  /* Without the verses. */
  words = ur_game_word_entry (&ur_encounter, entry);
  ur_control_set_label (result, "%s", ur_entry_is (entry, "duel") ? _("Eyriatsun") : _("Eryoncato"));
  ur_panel_add_paragraph (result->inner, UR_TONE_PLAIN, g_strdelimit (words, "\n", '\0'));
  if (*ur_entry_get_text (entry, "verdict") != '\0')
    ur_panel_add_paragraph (result->inner, UR_TONE_HEADING,
                            ur_choices_get_label (ur_encounter_verdicts,
                                                  ur_choices_find (ur_encounter_verdicts,
                                                                   ur_entry_get_text (entry, "verdict"))));
  return 1;
}

/* Cards are moved from those that tell of the past to those that wait. */
typedef struct
{
  UrBoard *board;
  UrPanel *past;
  UrPanel *waiting;
} Cards;

/* Makes the newest card of @name wait, if it is of one of @kinds, and otherwise a new one. Takes @steps, and
 * puts them under the roll. Returns the card if it is new, for its title. */
static UrControl *
hold (Cards *cards, const char *name, const char *kinds, UrPanel *steps)
{
  UrControl *card = NULL;
  gboolean made;

  for (guint i = 0; i < cards->past->len; i++)
    {
      const UrControl *past = cards->past->pdata[i];

      if (past->entry == NULL || g_strcmp0 (past->who, name) != 0)
        continue;
      if (ur_entry_is_among (past->entry, kinds))
        g_ptr_array_add (cards->waiting, card = g_ptr_array_steal_index (cards->past, i));
      break;
    }

  if ((made = card == NULL))
    card = ur_panel_add (cards->waiting, UR_CONTROL_RESULT, "%s", "");

  card->active = TRUE;
  ur_result_add_steps (card, steps);

  g_ptr_array_unref (steps);
  ur_panel_break (cards->waiting);
  return made ? card : NULL;
}

/* @card may be NULL. */
static void
entitle (UrControl *card, const char *who, const char *what)
{
  if (card != NULL)
    ur_control_name (card, "%s", ur_control_set_label (card, _("%s: %s"), who, what)->label);
}

static void
hold_throw (Cards *cards, UrRecord *roller, const char *name)
{
  UrRecord *throw = ur_encounter_get_waiting (roller);
  UrPanel *steps;

  if (throw == NULL)
    return;

  steps = ur_panel_new ();
  if (ur_record_get_int (throw, "sweeps"))
    ur_panel_add_label (steps, UR_TONE_CAUTION, _("All Heroes"));
  if (ur_record_get_target (throw) != NULL
      && (!ur_record_get_int (throw, "sweeps") || ur_record_get_int (throw, "action") == UR_ENCOUNTER_ATTACK))
    ur_panel_add_label (steps, UR_TONE_CAUTION, _("Target: %s"),
                        ur_game_get_title (ur_record_get_target (throw)));

  ur_encounter_offer_throw (steps, cards->board, throw)->tone = UR_TONE_TAG;
  entitle (hold (cards, name, THROWS, steps), name, ur_record_get_choice_label (throw, "action"));
}

static void
hold_twist (Cards *cards, UrRecord *hero)
{
  UrRecord *twist = ur_encounter_get_rolled_twist (hero);
  UrPanel *steps = ur_panel_new ();
  g_autofree char *line = twist != NULL ? ur_encounter_read_twist (twist) : NULL;
  UrControl *card;

  if (twist != NULL)
    ur_encounter_offer_twist (steps, cards->board, twist);
  else
    ur_encounter_offer_owed (steps, hero);

  card = hold (cards, ur_game_get_title (hero), twist != NULL ? " twist " : " overcome throw mod defended ",
               steps);
  entitle (card, ur_game_get_title (hero),
           twist != NULL ? ur_record_get_choice_label (twist, "table") : _("A twist is owed"));
  if (card != NULL && twist != NULL)
    {
      ur_panel_add_label (card->inner, UR_TONE_PLAIN, "%s", line);
      g_ptr_array_insert (card->inner, 0, g_ptr_array_steal_index (card->inner, card->inner->len - 1));
    }
}

static void
hold_rewards (Cards *cards, UrRecord *hero)
{
  g_autoptr (GPtrArray) steps = ur_panel_new ();

  ur_encounter_offer_rewards (steps, cards->board, hero);
  if (steps->len > 0)
    entitle (hold (cards, ur_game_get_title (hero), " overcome ", g_steal_pointer (&steps)),
             ur_game_get_title (hero), _("Triumph"));
}

static void
hold_character (Cards *cards, UrRecord *character)
{
  if (cards->waiting->len >= 2 * MAX_WAITING)
    return;

  hold_throw (cards, character, ur_game_get_title (character));
  if (ur_encounter_get_rolled_twist (character) != NULL
      || (ur_encounter_get_waiting (character) == NULL && ur_encounter_owes_twist (character)))
    hold_twist (cards, character);
  hold_rewards (cards, character);
}

static void
add_environment (UrPanel *panel, UrBoard *board, UrRecord *scene)
{
  UrControl *card = ur_panel_add (panel, UR_CONTROL_RESULT, "%s", _(ur_encounter_roll_environment.label));

  ur_control_name (card, "%s", card->label)->active = TRUE;
  ur_panel_add_field (card->inner, scene, "die");
  ur_panel_break (card->inner);

  for (int action = UR_ENCOUNTER_ATTACK; action <= UR_ENCOUNTER_HINDER; action++)
    {
      UrPanel *menu = ur_panel_add_menu (card->inner, "%s", _(ur_encounter_actions[action].label))->inner;

      ur_control_with (ur_panel_offer (menu, &ur_encounter_roll_environment, NULL, "action", action,
                                       _("All Heroes")),
                       "all", TRUE);
      ur_panel_break (menu);
      UR_FOREACH_OF (UrRecord, target, ur_board_list_cast (board))
        if (ur_encounter_is_standing (target))
          ur_control_with_text (ur_panel_offer (menu, &ur_encounter_roll_environment, NULL, "action", action,
                                                ur_game_get_title (target)),
                                "target", ur_record_get_text (target, "id"));
    }

  ur_panel_add_action (card->inner, &ur_encounter_roll_environment, NULL, _("Just Roll"));
  ur_panel_offer (card->inner, &ur_encounter_mark, NULL, "value", ur_record_get_int (scene, "marked") + 1,
                  _("Escalate"));
  ur_panel_break (panel);
}

/* The display has only the last roll, since the characters' cards say what waits. */
void
ur_encounter_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *root = ur_board_get_view (board);
  UrRecord *scene = ur_scene_for (root);
  Cards cards = { board, ur_panel_new (), panel };

  ur_panel_add_results (cards.past, board, tell);
  if (ur_board_get_viewer (board) != UR_VIEWER_DISPLAY)
    {
      hold_character (&cards, character);
      hold_throw (&cards, scene, _("Environment"));
      UR_FOREACH_OF (UrRecord, other, ur_cast_of (root))
        if (other != character)
          hold_character (&cards, other);
    }

  if (ur_board_is_guides (board) && ur_turns_are_taken (root) && *ur_record_get_text (scene, "turn") == '\0'
      && ur_encounter_get_waiting (scene) == NULL)
    add_environment (panel, board, scene);

  g_ptr_array_extend_and_steal (panel, cards.past);
}
