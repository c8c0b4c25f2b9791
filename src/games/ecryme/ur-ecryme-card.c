/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A character's card: their tallies, what they suffer from, and whom they attack. */

#include "ur-ecryme.h"

static const char *
name_rank (int rank)
{
  const char *names[] = { [UR_ECRYME_SUPERFICIAL] = C_("impact", "Superficial"),
                          [UR_ECRYME_LIGHT] = C_("impact", "Light"),
                          [UR_ECRYME_SERIOUS] = C_("impact", "Serious"),
                          [UR_ECRYME_MAJOR] = C_("impact", "Major") };

  return names[rank];
}

/* An NPC's card is too small for the tallies, which are in its menu. */
static gboolean
is_small (UrRecord *character)
{
  return ur_record_get_int (character, "npc") && ur_record_get_parent (character) != NULL;
}

static void
add_harm_menu (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *button = ur_panel_add_menu (panel, C_("verb", "Harm"));
  UrPanel *menu = button->inner;

  button->brief = is_small (character);

  for (int impact = 0; impact < UR_ECRYME_N_IMPACTS; impact++)
    {
      if (UR_ECRYME_RANK_OF (impact) == UR_ECRYME_SUPERFICIAL)
        ur_panel_begin_line (menu, _(ur_ecryme_groups[UR_ECRYME_KIND_OF (impact)].label));

      ur_control_with (ur_panel_offer (menu, &ur_ecryme_action_harm, character, "impact", impact,
                                       _(ur_ecryme_ranks[UR_ECRYME_RANK_OF (impact)].label)),
                       "ignore-armor",
                       ur_record_get_int (character, "armored") && ur_record_get_int (draft, "past-armor"));
    }

  ur_panel_break (menu);
  if (ur_record_get_int (character, "armored"))
    ur_panel_add_flag (menu, draft, "past-armor");
  ur_panel_add_button (menu, &ur_ecryme_action_add_after_effect, character);
  ur_panel_break (menu);
  ur_panel_add_fields (menu, character, "lost beaten out carried");

  ur_panel_break (menu);
  if (is_small (character))
    ur_ecryme_add_tallies (menu, character);
}

/* One pill for the worst, so that the card stays short. Its hint lists them all. */
static void
add_impacts (UrPanel *panel, UrRecord *npc)
{
  g_autoptr (GString) all = g_string_new (NULL);
  int worst = UR_ECRYME_NO_IMPACT;
  int tallies = 0;
  UrControl *pill;

  for (int impact = 0; impact < UR_ECRYME_N_IMPACTS; impact++)
    {
      if (ur_ecryme_count_impacts (npc, impact) == 0)
        continue;

      g_string_append_printf (all, "%s%s ×%d", tallies++ > 0 ? "\n" : "", _(ur_ecryme_impacts[impact].label),
                              ur_ecryme_count_impacts (npc, impact));
      if (UR_ECRYME_RANK_OF (impact) > UR_ECRYME_RANK_OF (worst))
        worst = impact;
    }

  if (worst == UR_ECRYME_NO_IMPACT)
    return;

  pill = ur_panel_add_label (panel, ur_ecryme_get_tone (UR_ECRYME_RANK_OF (worst)), "%s ×%d%s",
                             name_rank (UR_ECRYME_RANK_OF (worst)), ur_ecryme_count_impacts (npc, worst),
                             tallies > 1 ? " …" : "");
  if (UR_ECRYME_KIND_OF (worst) != UR_ECRYME_PHYSICAL)
    ur_control_set_label (pill, _("%s: %s"), _(ur_ecryme_groups[UR_ECRYME_KIND_OF (worst)].label),
                          pill->label);
  ur_control_hint (pill, all->str);
}

static void
add_penalties (UrPanel *panel, UrRecord *character)
{
  int all = ur_ecryme_penalty (character, UR_NO_CHOICE);

  if (all > 0)
    ur_panel_add_label (panel, UR_TONE_CAUTION, _("Rolls −%d"), all);

  if (ur_record_get_int (ur_rules_for (character), "penalties-add-up"))
    for (UrEcrymeGroup kind = UR_ECRYME_PHYSICAL; kind <= UR_ECRYME_SOCIAL; kind++)
      if (ur_ecryme_impact_penalty (character, kind) > 0)
        ur_panel_add_label (panel, UR_TONE_CAUTION, "%s −%d", _(ur_ecryme_groups[kind].label),
                            ur_ecryme_impact_penalty (character, kind));

  if (ur_record_get_int (character, "armored"))
    ur_control_hint (ur_panel_add_label (panel, UR_TONE_DIM, _("Armour")),
                     _("One rank less, down to superficial, and −4 on physical rolls."));
}

static void
add_treatment (UrPanel *panel, UrRecord *recovery)
{
  int hours = ur_record_get_int (recovery, "treatment");
  int days = (hours + UR_ECRYME_HOURS_A_DAY - 1) / UR_ECRYME_HOURS_A_DAY;
  const char *rank = name_rank (UR_ECRYME_RANK_OF (ur_record_get_int (recovery, "impact")));

  if (hours >= UR_ECRYME_HOURS_A_DAY)
    /* Translators: %s is the rank of an impact */
    ur_panel_add_label (panel, UR_TONE_GOOD, ngettext ("%s: heals in %d day", "%s: heals in %d days", days),
                        rank, days);
  else if (hours > 0)
    ur_panel_add_label (panel, UR_TONE_GOOD,
                        ngettext ("%s: heals in %d hour", "%s: heals in %d hours", hours), rank, hours);
}

/* @rank may be %UR_ECRYME_NO_IMPACT. */
UrTone
ur_ecryme_get_tone (int rank)
{
  return rank == UR_ECRYME_NO_IMPACT ? UR_TONE_NEUTRAL
         : rank < UR_ECRYME_SERIOUS  ? UR_TONE_CAUTION
                                     : UR_TONE_BAD;
}

void
ur_ecryme_add_tallies (UrPanel *panel, UrRecord *character)
{
  static const UrInk inks[] = { [UR_ECRYME_SUPERFICIAL] = UR_INK_BLUE,
                                [UR_ECRYME_LIGHT] = UR_INK_YELLOW,
                                [UR_ECRYME_SERIOUS] = UR_INK_ORANGE,
                                [UR_ECRYME_MAJOR] = UR_INK_RED };
  UrControl *grid = ur_panel_add_grid (panel);

  grid->status = TRUE;
  ur_panel_add_label (grid->inner, UR_TONE_DIM, "%s", "");
  for (int rank = 0; rank < UR_ECRYME_N_RANKS; rank++)
    {
      g_autofree char *penalty = g_strdup_printf (_("Rolls −%d"), ur_ecryme_rank_rules[rank].penalty);

      ur_control_hint (ur_panel_add_label (grid->inner, UR_TONE_DIM, "%s", name_rank (rank)),
                       ur_ecryme_rank_rules[rank].penalty > 0 ? penalty : "");
    }

  for (int impact = 0; impact < UR_ECRYME_N_IMPACTS; impact++)
    {
      UrEcrymeRank rank = UR_ECRYME_RANK_OF (impact);
      int count = ur_ecryme_count_impacts (character, impact);
      UrControl *track;

      if (rank == UR_ECRYME_SUPERFICIAL)
        ur_panel_begin_line (grid->inner, _(ur_ecryme_groups[UR_ECRYME_KIND_OF (impact)].label));

      track = ur_panel_add_track (grid->inner, _(ur_ecryme_impacts[impact].label), count,
                                  ur_ecryme_rank_rules[rank].room, inks[rank]);
      ur_control_with (ur_control_bind (track, &ur_ecryme_action_mark, character, count), "impact", impact);

      /* A player's own card is narrow, however large the page. */
      track->brief = ur_record_get_parent (character) == NULL;
    }
}

void
ur_ecryme_describe_glimpse (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *attitude = ur_record_get_child (character, "attitude");
  UrRecord *victim = ur_ecryme_get_victim (character);

  if (attitude != NULL)
    ur_panel_add_states (panel, UR_TONE_CAUTION, attitude, "surprised");
  if (victim != NULL)
    ur_panel_add_label (panel, UR_TONE_PLAIN, _("Attacks %s"), ur_game_get_title (victim));
}

/* The Guide has a dozen cards to keep in sight, and gets it on one line. */
static void
add_attitude (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrEcrymeSide side = ur_ecryme_get_side (character);
  UrRecord *victim = ur_ecryme_get_victim (character);
  g_autofree char *split = ur_ecryme_word_split (&side);

  if (victim != NULL && ur_board_is_guides (board))
    {
      ur_control_hint (ur_panel_add_label (panel, UR_TONE_GOOD, "%d/%d → %s", side.attack, side.defence,
                                           ur_game_get_title (victim)),
                       split);
      return;
    }

  ur_panel_add_label (panel, UR_TONE_GOOD, "%s", split);
  ur_ecryme_describe_glimpse (panel, board, character);
}

void
ur_ecryme_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UrRecord *attitude = ur_record_get_child (character, "attitude");
  gboolean small = is_small (character);

  if (!small)
    {
      ur_ecryme_add_tallies (panel, character);
      ur_panel_break (panel);
    }

  add_harm_menu (panel, board, character);

  ur_panel_add_states (panel, UR_TONE_BAD, character,
                       ur_record_get_int (character, "out") ? "out" : "beaten lost");
  if (small && ur_ecryme_is_out (character))
    return;

  if (small)
    add_impacts (panel, character);
  add_penalties (panel, character);
  UR_FOREACH (UrRecord, recovery, ur_record_get_list (character, "recoveries"))
    add_treatment (panel, recovery);

  if (attitude == NULL && ur_record_get_int (character, "carried") > 0)
    ur_panel_add_label (panel, UR_TONE_GOOD, _("Next attack +%d"), ur_record_get_int (character, "carried"));

  if (attitude != NULL)
    add_attitude (panel, board, character);
}
