/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The last rolls and blows as cards, under whatever is still owed. */

#include "ur-ecryme.h"

#define MAX_OWED 4
#define BLOWS_IN_ONE_COLUMN 3

static const char *
word_fact (const UrEntry *entry, const char *fact, const UrChoice *choices)
{
  int choice = ur_choices_find (choices, ur_entry_get_text (entry, fact));

  return choice != UR_NO_CHOICE ? ur_choices_get_label (choices, choice) : "";
}

static void
add_fact (UrPanel *panel, UrTone tone, const UrEntry *entry, const char *fact, const UrChoice *choices)
{
  if (*word_fact (entry, fact, choices) != '\0')
    ur_panel_add_label (panel, tone, "%s", word_fact (entry, fact, choices));
}

static void
add_rank (UrPanel *panel, const UrEntry *entry)
{
  add_fact (panel, ur_ecryme_get_tone (ur_choices_find (ur_ecryme_ranks, ur_entry_get_text (entry, "rank"))),
            entry, "rank", ur_ecryme_ranks);
}

/* Each pill has the colour of its die. */
static void
add_leads (UrControl *result, const UrEntry *entry)
{
  const char *lead = ur_entry_get_text (entry, "lead");
  int faces[UR_DIE_OTHER + 1] = { 0 };

  for (guint i = 0; i < result->dice->len; i++)
    faces[g_array_index (result->dice, UrDie, i).look] = g_array_index (result->dice, UrDie, i).face;

  /* Older entries do not tell the two apart. */
  if (faces[UR_DIE_OTHER] == 0)
    return;

  ur_panel_break (result->inner);
  ur_panel_add_label (result->inner, UR_TONE_GOOD,
                      g_str_equal (lead, "reason") ? _("Reason leads: %d") : _("Reason %d"),
                      faces[UR_DIE_HIT]);
  ur_panel_add_label (result->inner, UR_TONE_STRANGE,
                      g_str_equal (lead, "emotion") ? _("Emotion leads: %d") : _("Emotion %d"),
                      faces[UR_DIE_OTHER]);
}

static void
tell_test (UrControl *result, const UrEntry *entry)
{
  int total = ur_entry_get_int (entry, "total");
  UrEcrymeOutcome outcome = ur_ecryme_judge (total, ur_entry_get_int (entry, "difficulty"));
  gint64 bonus = total;

  result->dice = ur_entry_list_dice (entry);
  for (guint i = 0; i < result->dice->len; i++)
    if (g_array_index (result->dice, UrDie, i).look != UR_DIE_MISS)
      bonus -= g_array_index (result->dice, UrDie, i).face;

  result->bonus = result->dice->len > 0 ? g_strdup_printf ("%+" G_GINT64_FORMAT " = %d", bonus, total)
                                        : g_strdup (UR_DIGITS (total));
  result->against_bonus = g_strdup (ur_entry_get_text (entry, "difficulty"));

  /* Translators: an outcome, such as "Success" */
  ur_panel_add_label (result->inner, ur_ecryme_outcome_tones[outcome], _("%s, margin %d"),
                      _(ur_ecryme_outcomes[outcome].label), ur_entry_get_int (entry, "margin"));
  add_fact (result->inner, UR_TONE_DIM, entry, "skill", ur_ecryme_skills);
  add_leads (result, entry);
}

static void
tell_attitude (UrControl *result, const UrEntry *entry)
{
  result->dice = ur_entry_list_dice (entry);
  if (*ur_entry_get_text (entry, "modifier") != '\0')
    result->bonus = g_strdup_printf ("%+d", ur_entry_get_int (entry, "modifier"));

  ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, "%s",
                      ur_entry_is (entry, "surprised") ? _("Surprised") : _("Confrontation"));
  add_fact (result->inner, UR_TONE_DIM, entry, "skill", ur_ecryme_skills);
}

static gboolean
is_blow (const UrEntry *entry)
{
  return entry != NULL && ur_entry_is_among (entry, " blow attacked ");
}

static gboolean
is_of_round (const UrEntry *entry)
{
  return is_blow (entry)
         || (entry != NULL && ur_entry_is (entry, "impact") && ur_entry_get_flag (entry, "by-blow"));
}

/* The blow that @entry is, or whose impact it is. Returns NULL for an impact from someone who is hidden,
 * whose blow is a secret. */
static const UrEntry *
find_blow (const UrEntry *entry)
{
  const UrEntry *blow = ur_entry_get_previous (entry);

  if (is_blow (entry))
    return entry;
  if (!is_blow (blow) || ur_entry_get_int (blow, "attack") <= ur_entry_get_int (blow, "defence"))
    return NULL;

  return ur_entry_get_flag (entry, "secret")
                 || g_str_equal (ur_entry_get_text (blow, ur_entry_is (blow, "blow") ? "other" : "who"),
                                 ur_entry_get_text (entry, "who"))
             ? blow
             : NULL;
}

/* The entry before @entry and its blow. */
static const UrEntry *
skip_blow (const UrEntry *entry)
{
  return ur_entry_get_previous (find_blow (entry) != NULL ? find_blow (entry) : entry);
}

static const char *
name_attacker (const UrEntry *blow)
{
  return ur_entry_get_text (blow, ur_entry_is (blow, "blow") ? "who" : "other");
}

static const char *
name_defender (const UrEntry *entry)
{
  return ur_entry_get_text (entry, ur_entry_is (entry, "blow") ? "other" : "who");
}

static char *
word_blow (const UrEntry *entry)
{
  const UrEntry *blow = find_blow (entry);

  if (blow == NULL)
    return g_strdup_printf (_("%s is hit"), name_defender (entry));

  return g_strdup_printf (*ur_entry_get_text (entry, "rank") != '\0' ? _("%s hits %s") : _("%s attacks %s"),
                          name_attacker (blow), name_defender (entry));
}

/* Adds two labels, so that they line up in a grid: the numbers, and what came of them. */
static void
add_blow (UrPanel *panel, const UrEntry *entry)
{
  const UrEntry *blow = find_blow (entry);

  if (blow != NULL)
    /* Translators: an attack and a defence */
    ur_panel_add_label (panel, UR_TONE_PLAIN, _("%d against %d"), ur_entry_get_int (blow, "attack"),
                        ur_entry_get_int (blow, "defence"));
  else
    ur_panel_add_label (panel, UR_TONE_DIM, _("Unseen"));

  if (*word_fact (entry, "rank", ur_ecryme_ranks) != '\0')
    add_rank (panel, entry);
  else if (ur_entry_get_int (entry, "carried") > 0)
    ur_panel_add_label (panel, UR_TONE_NEUTRAL, _("Parried, carries +%d"),
                        ur_entry_get_int (entry, "carried"));
  else
    ur_panel_add_label (panel, UR_TONE_NEUTRAL, "%s",
                        ur_entry_get_int (entry, "attack") <= ur_entry_get_int (entry, "defence")
                            ? _("No impact")
                            : _("Gets through"));
}

static int
tell_blow (UrControl *result, const UrEntry *entry)
{
  add_blow (result->inner, entry);
  result->simultaneous = is_of_round (skip_blow (entry));
  return is_blow (entry) || find_blow (entry) == NULL ? 1 : 2;
}

static int
tell (UrControl *result, const UrEntry *entry)
{
  if (is_of_round (entry))
    return tell_blow (result, entry);

  if (ur_entry_is_among (entry, " test transcended "))
    {
      tell_test (result, entry);
    }
  else if (ur_entry_is_among (entry, " attitude surprised "))
    {
      tell_attitude (result, entry);
    }
  else if (ur_entry_is (entry, "impact"))
    {
      add_rank (result->inner, entry);
      add_fact (result->inner, UR_TONE_DIM, entry, "category", ur_ecryme_groups);
    }
  else if (ur_entry_is_among (entry, " time-passes days-pass "))
    {
      g_autofree char *words = ur_game_word_entry (&ur_ecryme, entry);

      ur_control_set_label (result, _("Time Passes"));
      ur_panel_add_label (result->inner, UR_TONE_NEUTRAL, "%s", words);
    }

  return result->inner->len > 0;
}

/* The display has room for one card, so there a round's blows share it. */
static int
tell_display (UrControl *result, const UrEntry *last)
{
  g_autoptr (GPtrArray) blows = g_ptr_array_new ();
  UrPanel *grid;

  if (!is_of_round (last))
    return tell (result, last);

  for (const UrEntry *entry = last; is_of_round (entry) && blows->len < UR_SIGHT_REACH;
       entry = skip_blow (entry))
    g_ptr_array_insert (blows, 0, (gpointer) entry);

  grid = ur_panel_add_grid (result->inner)->inner;
  for (guint i = 0; i < blows->len; i++)
    {
      g_autofree char *words = word_blow (blows->pdata[i]);

      if (i % 2 == 0 || blows->len <= BLOWS_IN_ONE_COLUMN)
        ur_panel_break (grid);
      ur_panel_add_label (grid, UR_TONE_PLAIN, "%s", words);
      add_blow (grid, blows->pdata[i]);
    }

  return 1;
}

/* Adds the next steps of a new card, straight after what it says of the roll. */
static void
add_next_steps (UrControl *result, UrRecord *root)
{
  g_autoptr (GPtrArray) steps = ur_panel_new ();
  const UrEntry *entry = result->entry;
  UrRecord *roller = ur_campaign_find_by_id (root, ur_entry_get_text (entry, "id"));
  UrRecord *test = roller != NULL ? ur_record_get_child (roller, "test") : NULL;

  ur_panel_break (steps);
  if (ur_entry_is_among (entry, " test transcended ") && test != NULL
      && ur_record_get_int (test, "specialized"))
    ur_ecryme_add_improvement (steps, roller);

  if (roller != NULL && !ur_record_get_int (roller, "npc") && ur_entry_is (entry, "impact")
      && ur_choices_find (ur_ecryme_ranks, ur_entry_get_text (entry, "rank")) == UR_ECRYME_SERIOUS)
    ur_control_hint (ur_panel_add_action (steps, &ur_ecryme_action_add_after_effect, roller,
                                          _("After-Effect for %s"), ur_game_get_title (roller)),
                     _("A serious impact may leave one, if you say so"));

  ur_result_add_steps (result, steps);
}

static UrPanel *
begin_owed (UrPanel *panel, const char *title)
{
  UrControl *card = ur_control_name (ur_panel_add (panel, UR_CONTROL_RESULT, "%s", title), "%s", title);

  card->active = TRUE;
  ur_panel_break (panel);
  return card->inner;
}

static void
add_scars (UrPanel *panel, UrRecord *character)
{
  g_autofree char *title = g_strdup_printf (_("%s is marked by it"), ur_game_get_title (character));
  UrPanel *card = NULL;

  UR_FOREACH_WORD (list, "after-effects spleens")
    UR_FOREACH (UrRecord, scar, ur_record_get_list (character, list))
      {
        const char *question = g_str_equal (list, "spleens") ? _("What do they fear now?")
                                                             : _("What after-effect does it leave?");
        UrControl *field;

        if (!ur_record_get_int (scar, "fresh"))
          continue;
        if (card == NULL)
          card = begin_owed (panel, title);

        ur_panel_add_paragraph (card, UR_TONE_PLAIN, question);
        ur_panel_break (card);
        field = ur_control_name (ur_panel_add_field (card, scar, "name"), "%s", question);
        field->submits = field->brief = TRUE;
        ur_panel_add_button (card, &ur_ecryme_action_name_scar, scar);
      }
}

/* Whoever is attacked and has not rolled. */
static void
add_answers (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  UR_FOREACH_OF (UrRecord, attacker, ur_cast_of (root))
    {
      UrRecord *victim = ur_ecryme_get_victim (attacker);
      g_autofree char *title = NULL;
      UrPanel *card;

      if (victim == NULL || !ur_board_knows (board, victim) || !ur_ecryme_owes_answer (victim)
          || g_hash_table_size (seen) == MAX_OWED || !g_hash_table_add (seen, victim))
        continue;

      title = g_strdup_printf (_("%s attacks %s"), ur_game_get_title (attacker), ur_game_get_title (victim));
      card = begin_owed (panel, title);
      ur_control_name (ur_panel_add_button (card, &ur_ecryme_action_answer, victim), _("%s: %s"),
                       ur_game_get_title (victim), _(ur_ecryme_action_answer.label));
      ur_control_name (ur_panel_offer (card, &ur_ecryme_action_answer, victim, "surprised", TRUE,
                                       _("Caught Off Guard")),
                       _("%s: %s"), ur_game_get_title (victim), _("Caught Off Guard"));
    }
}

static void
add_challenge (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *rival = ur_ecryme_get_challenged (character);
  g_autofree char *title = NULL;
  UrPanel *card;

  if (rival == NULL || !ur_board_knows (board, rival))
    return;

  title = g_strdup_printf (_("%s against %s"), ur_game_get_title (character), ur_game_get_title (rival));
  card = begin_owed (panel, title);
  ur_panel_add_action (card, &ur_ecryme_action_oppose, rival, _("%s: %s"), ur_game_get_title (rival),
                       _(ur_ecryme_action_oppose.label));
  ur_panel_add_action (card, &ur_action_list_remove, ur_record_get_child (character, "test"),
                       _("Leave Unopposed"));
}

static void
name_blow (UrControl *result)
{
  g_autofree char *title = word_blow (result->entry);
  g_autofree char *outcome = g_strdup (result->name);

  ur_control_set_label (result, "%s", title);
  if (!is_blow (result->entry))
    ur_control_name (result, "%s. %s", title, outcome);
}

static gboolean
has_part_in (UrRecord *character, const UrControl *result)
{
  const UrEntry *blow = is_of_round (result->entry) ? find_blow (result->entry) : NULL;

  return is_of_round (result->entry)
         && (g_str_equal (name_defender (result->entry), ur_game_get_title (character))
             || (blow != NULL && g_str_equal (name_attacker (blow), ur_game_get_title (character))));
}

/* A phone has no room for a dozen cards. Someone who fought gets the blows that they dealt and took. */
static void
keep_own_blows (UrPanel *cards, UrRecord *character)
{
  gboolean fought = FALSE;

  UR_FOREACH (UrControl, card, cards)
    fought |= has_part_in (character, card);

  for (guint i = cards->len; fought && i-- > 0;)
    if (((UrControl *) cards->pdata[i])->kind == UR_CONTROL_RESULT
        && !has_part_in (character, cards->pdata[i]))
      g_ptr_array_remove_range (cards, i, MIN (2, cards->len - i));
}

void
ur_ecryme_describe_results (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *root = ur_board_get_view (board);
  g_autoptr (GPtrArray) cards = ur_panel_new ();
  gboolean on_display = ur_board_get_viewer (board) == UR_VIEWER_DISPLAY;
  gboolean fresh = TRUE;

  add_answers (panel, board, root);
  UR_FOREACH_OF (UrRecord, member, ur_cast_of (root))
    {
      add_challenge (panel, board, member);
      add_scars (panel, member);
    }

  ur_panel_add_results (cards, board, on_display ? tell_display : tell);
  if (ur_board_get_viewer (board) == UR_VIEWER_PLAYER && ur_board_get_actor (board) != NULL)
    keep_own_blows (cards, ur_board_get_actor (board));

  UR_FOREACH (UrControl, result, cards)
    {
      if (result->entry == NULL)
        continue;

      if (is_of_round (result->entry) && on_display)
        ur_control_set_label (result, _("The blows land"));
      else if (is_of_round (result->entry))
        name_blow (result);

      if (fresh)
        add_next_steps (result, root);
      fresh = fresh && result->simultaneous;
    }

  g_ptr_array_extend_and_steal (panel, g_steal_pointer (&cards));
}
