/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the last rolls fell, as cards. */

#include "ur-echoes-table.h"

static GArray *
list_dice (const char *faces)
{
  static const UrDieLook looks[] = {
    [UR_FACE_FAILURE] = UR_DIE_MISS, [UR_FACE_RESONANCE] = UR_DIE_RINGING, [UR_FACE_CLEAN] = UR_DIE_HIT
  };
  g_autoptr (UrDice) source = ur_dice_new_unchecked (faces, FALSE);
  GArray *dice = g_array_new (FALSE, FALSE, sizeof (UrDie));

  for (int face; dice->len < UR_MAX_DICE && (face = ur_dice_take (source, UR_DIE_SIDES, NULL)) > 0;)
    g_array_append_vals (dice, &(UrDie){ face, looks[ur_face_judge (face)], UR_DIE_SIDES }, 1);

  return dice;
}

/* Adds what one side's dice did besides winning or losing. */
static void
add_side (UrPanel *panel, const UrRoll *roll)
{
  g_autofree char *automatic = ur_roll_describe_automatic (roll);
  g_autofree char *echo = ur_roll_describe_echo (roll);

  ur_panel_add_label (panel, roll->chaos ? UR_TONE_STRANGE : UR_TONE_NEUTRAL, "%s",
                      ur_roll_describe_chaos (roll));
  ur_panel_add_label (panel, roll->echo + roll->echo_price > 0 ? UR_TONE_CAUTION : UR_TONE_NEUTRAL, "%s",
                      echo);
  if (*automatic != '\0')
    ur_panel_add_label (panel, UR_TONE_NEUTRAL, "%s", automatic);
}

static void
add_break (UrPanel *panel, const UrEntry *entry)
{
  int threshold = ur_entry_get_int (entry, "threshold");

  if (ur_entry_get_int (entry, "echo") + ur_entry_get_int (entry, "price") > 0 && threshold > 0
      && ur_entry_get_int (entry, "to") > threshold)
    ur_panel_add_label (panel, UR_TONE_BAD, _("Over the threshold"));
}

static void
add_named_side (UrPanel *panel, const UrEntry *entry)
{
  UrRoll roll;

  ur_roll_recall (&roll, entry);
  ur_panel_break (panel);
  ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", ur_entry_get_text (entry, "who"));
  add_side (panel, &roll);
  add_break (panel, entry);
}

static void
add_outcome (UrControl *result, const UrRoll *roll)
{
  g_autofree char *faces = ur_roll_list_faces (roll, " ");
  g_autofree char *success = ur_roll_describe_success (roll);

  result->dice = list_dice (faces);
  result->against_dice = list_dice (roll->reaction);
  result->contested = TRUE;
  ur_panel_add_label (result->inner, roll->success ? UR_TONE_GOOD : UR_TONE_BAD, "%s", success);
}

/* For a roll against a difficulty, or against dice that are nobody's. */
static void
show_roll (UrControl *result, const UrRoll *roll)
{
  add_outcome (result, roll);
  add_side (result->inner, roll);
  if (roll->reaction_chaos)
    ur_panel_add_label (result->inner, UR_TONE_STRANGE, _("Chaos for the other side."));
}

static void
add_sentence (UrPanel *panel, UrTone tone, const UrEntry *entry)
{
  g_autofree char *words = ur_word_entry (entry);

  /* A Cascade's story has been told on the stage. */
  if (ur_entry_is (entry, "cascade"))
    g_strdelimit (words, "\n", '\0');

  ur_panel_add_label (panel, tone, "%s", g_strdelimit (words, "\n", ' '));
}

/* Returns how many entries say so, from @entry back. */
static int
add_miscounts (UrPanel *panel, const UrEntry *entry)
{
  int count = 0;

  for (; entry != NULL && ur_entry_is (entry, "miscount"); entry = ur_entry_get_previous (entry), count++)
    {
      ur_panel_break (panel);
      add_sentence (panel, UR_TONE_CAUTION, entry);
    }

  return count;
}

static int
tell_roll (UrControl *result, const UrEntry *entry)
{
  const UrEntry *reaction = ur_entry_get_previous (entry);
  UrRoll roll;

  ur_roll_recall (&roll, entry);
  if (reaction == NULL || !ur_entry_get_flag (reaction, "reacts") || ur_entry_get_flag (entry, "reacts")
      || *ur_entry_get_text (entry, "other") == '\0'
      || !g_str_equal (ur_entry_get_text (reaction, "dice"), roll.reaction))
    {
      show_roll (result, &roll);
      add_break (result->inner, entry);
      return 1 + add_miscounts (result->inner, reaction);
    }

  add_outcome (result, &roll);
  add_named_side (result->inner, entry);
  add_named_side (result->inner, reaction);
  return 2 + add_miscounts (result->inner, ur_entry_get_previous (reaction));
}

static GArray *
list_side_dice (const UrEntry *entry, const char *fact)
{
  g_autoptr (GString) faces = g_string_new (ur_entry_get_text (entry, fact));

  g_string_replace (faces, "· ", "", 0);
  return list_dice (faces->str);
}

static int
tell_group_roll (UrControl *result, const UrEntry *entry)
{
  int ours = ur_entry_get_int (entry, "successes");
  int theirs = ur_entry_get_int (entry, "their-successes");
  UrPanel *panel = result->inner;
  int count = 1;

  ur_control_set_label (result, "%s", _(ur_action_start_group.label));
  result->dice = list_side_dice (entry, "our-dice");
  result->against_dice = list_side_dice (entry, "their-dice");

  ur_panel_add_label (panel,
                      ours > theirs   ? UR_TONE_GOOD
                      : ours < theirs ? UR_TONE_BAD
                                      : UR_TONE_NEUTRAL,
                      ours > theirs   ? _("Success, %d against %d")
                      : ours < theirs ? _("Failure, %d against %d")
                                      : _("Stalemate, %d against %d"),
                      ours, theirs);
  if (ur_entry_get_flag (entry, "chaos"))
    ur_panel_add_label (panel, UR_TONE_STRANGE, _("Chaos for the players’ side."));
  if (ur_entry_get_flag (entry, "their-chaos"))
    ur_panel_add_label (panel, UR_TONE_STRANGE, _("Chaos for the other side."));

  for (const UrEntry *own = ur_entry_get_previous (entry);
       own != NULL && ur_entry_is_among (own, " group-dice miscount ");
       own = ur_entry_get_previous (own), count++)
    if (ur_entry_is (own, "miscount"))
      add_sentence (panel, UR_TONE_CAUTION, own);
    else if (ur_entry_get_int (own, "echo") > 0)
      ur_panel_add_label (panel, UR_TONE_CAUTION,
                          ngettext ("%s +%d echo", "%s +%d echo", ur_entry_get_int (own, "echo")),
                          ur_entry_get_text (own, "who"), ur_entry_get_int (own, "echo"));

  ur_panel_break (panel);
  if (*ur_entry_get_text (entry, "stakes") != '\0')
    ur_panel_add_label (panel, UR_TONE_PLAIN, "%s", ur_entry_get_text (entry, "stakes"));

  return count;
}

/* A few entries have a card though no dice fell. */
static int
tell (UrControl *result, const UrEntry *entry)
{
  if (ur_entry_is_among (entry, " cascade delays aids "))
    {
      add_sentence (result->inner, UR_TONE_PLAIN, entry);
      return 1;
    }

  if (ur_entry_is (entry, "roll"))
    return tell_roll (result, entry);

  return ur_entry_is (entry, "group-roll") ? tell_group_roll (result, entry) : 0;
}

/* Adds what the dice that are being typed would come to. */
static void
add_preview (UrPanel *panel, UrBoard *board, UrCharacter *roller)
{
  g_auto (UrSetup) setup = ur_setup_init (board, ur_board_get_draft (board), roller);
  g_autoptr (UrDice) own = NULL;
  g_autoptr (UrDice) other = NULL;
  g_autofree char *whole = NULL;
  UrControl *result;
  UrPool pool;
  UrRoll roll;

  if (!ur_setup_is_known (&setup, board)
      || !ur_setup_read_dice (&setup, ur_board_get_typed_dice (board), &own, &other, NULL) || own == NULL)
    return;

  pool = ur_setup_get_pool (&setup);
  ur_roll_throw (&roll, &pool, own);
  if (other != NULL)
    ur_roll_oppose (&roll, &pool, other);

  result = ur_panel_add (panel, UR_CONTROL_RESULT, _("If you press Enter:"));
  show_roll (result, &roll);
  whole = ur_roll_describe (&roll);
  /* Translators: for a screen reader; "If you press Enter:", and then the dice and what would come of them */
  ur_control_name (result, C_("caption and roll", "%s %s"), result->label, whole)->brief = TRUE;
  ur_panel_break (panel);
}

void
ur_describe_results (UrPanel *panel, UrBoard *board, UrCharacter *roller)
{
  if (*ur_board_get_typed_dice (board) != '\0')
    add_preview (panel, board, roller);

  ur_panel_add_results (panel, board, tell);
  ur_add_hits (panel, board);
}
