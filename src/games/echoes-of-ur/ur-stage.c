/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Cascade as the players see it: the whole display, a banner, or the beats after it. */

#include "ur-echoes-table.h"

/* Of more rounds than this, the earliest make way. */
#define MAX_ROUNDS_SHOWN 5

static UrMotif
get_motif (UrRecord *record)
{
  static const UrMotif motifs[] = {
    [UR_DOMAIN_SCIENTIFIC] = UR_MOTIF_LATTICE,     [UR_DOMAIN_HORRIFIC] = UR_MOTIF_TENDRILS,
    [UR_DOMAIN_FANTASTIC] = UR_MOTIF_BLOSSOM,      [UR_DOMAIN_CHAOTIC] = UR_MOTIF_SHARDS,
    [UR_DOMAIN_SPIRITUALISTIC] = UR_MOTIF_CANDLES, [UR_DOMAIN_COSMIC] = UR_MOTIF_ORBITS,
  };
  int domain = ur_record_get_int (record, "domain");

  return domain != UR_NO_CHOICE ? motifs[domain] : UR_MOTIF_PLAIN;
}

G_GNUC_PRINTF (3, 4)
static void
add_line (UrPanel *panel, UrTone tone, const char *format, ...)
{
  g_autofree char *text = UR_FORMAT_ARGUMENTS (format);

  ur_panel_break (panel);
  if (*text != '\0')
    ur_panel_add_label (panel, tone, "%s", text);
}

static UrControl *
add_gauge (UrPanel *panel, UrCharacter *character, int from, int to)
{
  UrControl *gauge = ur_panel_add (panel, UR_CONTROL_GAUGE, "%s", ur_game_get_title (character));

  gauge->gauge = (UrGaugeReading){ from, ur_threshold (character, ur_rules_for (character)), from - to };
  gauge->inner = ur_panel_new ();
  return gauge;
}

static void
add_bystander (UrPanel *panel, UrCharacter *character, int from, int to, gboolean hardens)
{
  UrPanel *words = add_gauge (panel, character, hardens ? from : to, to)->inner;

  add_line (words, UR_TONE_HEADING, "%s", ur_game_get_title (character));
  if (hardens)
    add_line (words, UR_TONE_PLAIN, _("%d → %d"), from, to);
}

static void
add_rounds (UrPanel *panel, UrCascade *cascade)
{
  int overage = ur_cascade_overage (cascade);
  int told = ur_cascade_count_told (cascade);

  for (int step = MAX (1, told - MAX_ROUNDS_SHOWN); step < told; step++)
    if (*ur_cascade_get_text (cascade, step) != '\0')
      /* Translators: the number of a round, and what was added in it */
      add_line (panel, UR_TONE_PLAIN, _("%d. %s"), step, ur_cascade_get_text (cascade, step));

  if (told >= 1 && told <= overage)
    add_line (panel, UR_TONE_STRANGE, _("Round %d of %d is yours: make it stranger, or worse."), told,
              overage);
}

static void
add_scale (UrPanel *panel, UrCascade *cascade)
{
  ur_panel_add_track (panel, ur_record_get_label (cascade, "severity"),
                      ur_record_get_int (cascade, "severity"), UR_MAX_SEVERITY,
                      ur_motif_get_ink (get_motif (cascade)));
}

static void
add_heading (UrPanel *panel, UrCascade *cascade)
{
  int severity = ur_record_get_int (cascade, "severity");

  if (ur_record_get_int (cascade, "domain") != UR_NO_CHOICE)
    /* Translators: %s is a domain, such as "Cosmic" */
    add_line (panel, UR_TONE_TAG, _("Cascade · %s · Severity %d"),
              ur_record_get_choice_label (cascade, "domain"), severity);
  else
    add_line (panel, UR_TONE_TAG, _("Cascade · Severity %d"), severity);

  ur_panel_break (panel);
  add_scale (panel, cascade);
}

/* The owner's gauge stays as it broke, whatever has happened to their echo since. */
static void
describe_open (UrPanel *panel, UrBoard *board, UrCascade *cascade)
{
  UrCharacter *owner = ur_record_get_parent (cascade);
  int total = ur_record_get_int (cascade, "total");
  UrControl *gauge = add_gauge (panel, owner, total, total);

  gauge->motif = get_motif (cascade);
  gauge->gauge.threshold = MAX (total - ur_cascade_overage (cascade), 0);

  add_heading (gauge->inner, cascade);
  add_line (gauge->inner, UR_TONE_HEADING, "%s",
            *ur_cascade_get_text (cascade, 0) != '\0' ? ur_cascade_get_text (cascade, 0)
                                                      : _("The strings of fate snap."));
  add_rounds (gauge->inner, cascade);
  if (!ur_board_is_guides (board))
    ur_add_suggestions (gauge->inner, board, cascade);
  add_line (gauge->inner, UR_TONE_DIM, _("If %s survives: %d XP"), ur_game_get_title (owner),
            ur_cascade_reward (cascade).earned);

  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (owner)))
    if (character != owner && !ur_record_get_int (character, "absent") && !ur_is_dead (character))
      add_bystander (panel, character, ur_record_get_int (character, "echo"),
                     ur_cascade_echo_after (owner, character), TRUE);
}

static UrCharacter *
get_owner (UrAftermath *aftermath)
{
  return ur_campaign_find_by_id (ur_record_get_root (aftermath), ur_record_get_text (aftermath, "owner"));
}

static int
get_echo_before (UrAftermath *aftermath, UrCharacter *character)
{
  UrShaken *shaken = ur_record_look_up (aftermath, "shaken", "who", ur_record_get_text (character, "id"));

  return MAX (shaken != NULL ? ur_record_get_int (shaken, "echo") : 0, ur_record_get_int (character, "echo"));
}

static void
describe_aftermath (UrPanel *panel, UrAftermath *aftermath, UrCharacter *owner)
{
  gboolean wave = ur_record_get_int (aftermath, "beat") == UR_BEAT_SHOCKWAVE;
  int echo = ur_record_get_int (owner, "echo");
  UrControl *gauge = add_gauge (panel, owner, wave ? get_echo_before (aftermath, owner) : echo, echo);

  gauge->motif = get_motif (aftermath);
  gauge->active = wave;
  add_line (gauge->inner, UR_TONE_TAG, "%s", ur_record_get_choice_label (aftermath, "beat"));
  ur_add_beat (gauge->inner, aftermath);

  UR_FOREACH_OF (UrCharacter, character, ur_party_of (ur_record_get_root (owner)))
    if (character != owner && !ur_record_get_int (character, "absent") && !ur_is_dead (character))
      add_bystander (panel, character, get_echo_before (aftermath, character),
                     ur_record_get_int (character, "echo"), wave);
}

/* Adds the words of the present beat. */
void
ur_add_beat (UrPanel *panel, UrAftermath *aftermath)
{
  UrCharacter *owner = get_owner (aftermath);
  const char *name = owner != NULL ? ur_game_get_title (owner) : _("Unnamed");
  int earned = ur_record_get_int (aftermath, "earned");
  int kept = ur_record_get_int (aftermath, "kept");

  if (ur_record_get_int (aftermath, "beat") == UR_BEAT_SHOCKWAVE)
    {
      add_line (panel, UR_TONE_HEADING, _("The echo of %s is spent."), name);
      add_line (panel, UR_TONE_PLAIN, _("Everyone else hardens, and sheds half of theirs."));
    }
  else if (ur_record_get_int (aftermath, "beat") == UR_BEAT_FALLOUT)
    {
      add_line (panel, UR_TONE_HEADING, "%s", ur_record_get_text (aftermath, "fallout"));
    }
  else if (!ur_record_get_int (aftermath, "survived"))
    {
      add_line (panel, UR_TONE_HEADING, _("Not survived: no XP."));
    }
  else
    {
      add_line (panel, UR_TONE_HEADING, _("%s earns %d XP."), name, earned);
      if (kept < earned)
        add_line (panel, UR_TONE_PLAIN, _("XP stops at the next level: %d kept, %d lost."), kept,
                  earned - kept);
      if (ur_record_get_int (aftermath, "level-earned"))
        add_line (panel, UR_TONE_GOOD, _("A level is earned!"));
    }
}

void
ur_add_banner (UrPanel *panel, UrCascade *cascade)
{
  add_line (panel, UR_TONE_BAD, _("Cascade of %s, severity %d"),
            ur_game_get_title (ur_record_get_parent (cascade)), ur_record_get_int (cascade, "severity"));
  ur_panel_add_field (panel, cascade, "domain")->status = TRUE;
  add_scale (panel, cascade);
  if (*ur_cascade_get_text (cascade, 0) != '\0')
    ur_panel_add_label (panel, UR_TONE_HEADING, "%s", ur_cascade_get_text (cascade, 0));
}

void
ur_describe_stage (UrPanel *panel, UrBoard *board, UrCharacter *character)
{
  UrAftermath *aftermath = ur_aftermath_of (ur_board_get_view (board));

  if (aftermath != NULL && get_owner (aftermath) != NULL)
    describe_aftermath (panel, aftermath, get_owner (aftermath));

  UR_FOREACH_OF (UrCharacter, seat, ur_party_of (ur_board_get_view (board)))
    UR_FOREACH (UrCascade, cascade, ur_record_get_list (seat, "cascade"))
      if (panel->len == 0 && !ur_record_get_int (cascade, "aside"))
        describe_open (panel, board, cascade);
}
