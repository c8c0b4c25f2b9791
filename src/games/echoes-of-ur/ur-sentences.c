/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal's facts as sentences, in the language of whoever reads them. */

#include "ur-echoes-rules.h"

static const char *
get_label (const UrEntry *entry, const char *fact, const UrChoice *choices)
{
  return ur_choices_get_label (choices, ur_choices_find (choices, ur_entry_get_text (entry, fact)));
}

G_GNUC_PRINTF (2, 3)
static void
add_line (GString *text, const char *format, ...)
{
  g_autofree char *line = UR_FORMAT_ARGUMENTS (format);

  ur_text_join (text, "\n", line);
}

static void
word_roll (GString *text, const UrEntry *entry, const char *who)
{
  g_autofree char *faces = NULL;
  g_autofree char *outcome = NULL;
  UrRoll roll;

  ur_roll_recall (&roll, entry);
  faces = ur_roll_list_faces (&roll, ", ");
  outcome = ur_roll_describe_outcome (&roll);

  if (roll.forced != UR_FORCED_NOT)
    add_line (text, _("%s needs no dice"), who);
  else
    /* Translators: a name, and the faces of the dice, as in "Kesh rolls 9, 7, 3" */
    add_line (text, _("%s rolls %s"), who, faces);

  ur_text_join (text, " · ", outcome);
  ur_text_join (text, "\n", ur_entry_get_text (entry, "reasons"));

  if (*ur_entry_get_text (entry, "other") != '\0')
    /* Translators: whom a roll was against */
    add_line (text, _("Against %s."), ur_entry_get_text (entry, "other"));

  if (roll.echo + roll.echo_price > 0 && ur_entry_get_int (entry, "threshold") > 0
      && ur_entry_get_int (entry, "to") > ur_entry_get_int (entry, "threshold"))
    add_line (text, _("Echo %d is above the threshold of %d."), ur_entry_get_int (entry, "to"),
              ur_entry_get_int (entry, "threshold"));
}

static void
word_cascade (GString *text, const UrEntry *entry, const char *who)
{
  const char *domain = get_label (entry, "domain", ur_domains);
  int severity = ur_entry_get_int (entry, "severity");
  int earned = ur_entry_get_int (entry, "xp-earned");
  int kept = ur_entry_get_int (entry, "xp-kept");

  if (*domain != '\0')
    /* Translators: a name, a domain such as "Cosmic", and a number */
    add_line (text, _("The Cascade of %s resolves: %s, severity %d."), who, domain, severity);
  else
    add_line (text, _("The Cascade of %s resolves: severity %d."), who, severity);

  ur_text_join (text, "\n", ur_entry_get_text (entry, "story"));

  if (*ur_entry_get_text (entry, "fallout") != '\0')
    add_line (text, _("Fallout: %s"), ur_entry_get_text (entry, "fallout"));

  if (ur_entry_get_flag (entry, "survived"))
    add_line (text,
              ngettext ("Survived: %d XP earned, %d kept, %d lost.",
                        "Survived: %d XP earned, %d kept, %d lost.", earned),
              earned, kept, earned - kept);
  else
    add_line (text, _("Not survived: no XP."));
}

static void
word_level_up (GString *text, const UrEntry *entry, const char *who)
{
  const char *stat = get_label (entry, "stat", ur_stats);

  if (*stat != '\0')
    /* Translators: a name, a level, and a stat such as "Body" */
    add_line (text, _("%s reaches level %d and raises %s."), who, ur_entry_get_int (entry, "level"), stat);
  else
    add_line (text, _("%s reaches level %d."), who, ur_entry_get_int (entry, "level"));
}

static void
word_injury (GString *text, const UrEntry *entry, const char *who)
{
  add_line (text,
            /* Translators: a name, a severity and a track, as in "Kesh is injured: Major, Physical." */
            ur_entry_is (entry, "injury") ? _("%s is injured: %s, %s.") : _("%s heals an injury: %s, %s."),
            who, get_label (entry, "tier", ur_tiers), get_label (entry, "track", ur_tracks));

  if (ur_entry_get_flag (entry, "incapacitated"))
    add_line (text, _("%s is incapacitated."), who);
}

static void
word_hit (GString *text, const UrEntry *entry, const char *who)
{
  int boxes = ur_entry_get_int (entry, "boxes");

  add_line (text,
            /* Translators: a name, a severity and a track, as in "Kesh is hit (Major, Physical)" */
            ngettext ("%s is hit (%s, %s) and fills %d box.", "%s is hit (%s, %s) and fills %d boxes.",
                      boxes),
            who, get_label (entry, "tier", ur_tiers), get_label (entry, "track", ur_tracks), boxes);
  ur_text_join (text, "\n", ur_entry_get_text (entry, "reasons"));

  if (ur_entry_get_flag (entry, "incapacitated"))
    add_line (text, _("%s is incapacitated."), who);
}

static void
word_soak (GString *text, const UrEntry *entry, const char *who)
{
  int boxes = ur_entry_get_int (entry, "soaked");

  add_line (text, ngettext ("%s soaks %d box with Plot Armor.", "%s soaks %d boxes with Plot Armor.", boxes),
            who, boxes);
}

static void
word_group_roll (GString *text, const UrEntry *entry, const char *who)
{
  int ours = ur_entry_get_int (entry, "successes");
  int theirs = ur_entry_get_int (entry, "their-successes");

  if (ours == theirs)
    add_line (text, _("A stalemate at %d each, for the Guide to call."), ours);
  else
    add_line (text,
              ours > theirs ? _("The players’ side wins by %d, with %d against %d.")
                            : _("The players’ side loses by %d, with %d against %d."),
              ABS (ours - theirs), ours, theirs);

  if (*ur_entry_get_text (entry, "our-dice") != '\0' && *ur_entry_get_text (entry, "their-dice") != '\0')
    /* Translators: the faces of each side */
    add_line (text, _("Dice: %s against %s"), ur_entry_get_text (entry, "our-dice"),
              ur_entry_get_text (entry, "their-dice"));

  ur_text_join (text, "\n", ur_entry_get_flag (entry, "chaos") ? _("Chaos for the players’ side.") : "");
  ur_text_join (text, "\n", ur_entry_get_flag (entry, "their-chaos") ? _("Chaos for the other side.") : "");
  ur_text_join (text, "\n", ur_entry_get_text (entry, "stakes"));
}

/* Each "{fact}" in a sentence stands for that fact of the entry. */
/* clang-format off */
const UrSentence ur_sentences[] = {
  { "roll",             .word = word_roll, .of_npc = " automatic difficulty successes failures success chaos echo price outright against against-chaos other reacts " },
  { "cascade",          .word = word_cascade },
  { "level-up",         .word = word_level_up },
  { "injury",           .word = word_injury, .of_npc = " track tier incapacitated " },
  { "healed",           .word = word_injury, .of_npc = " track tier " },
  { "hit",              .word = word_hit, .of_npc = " track tier boxes incapacitated " },
  { "miscount",         N_("Real dice of {who}: {count} typed, for a pool of {pool}.") },
  { "soaked",           .word = word_soak },
  /* Translators: here and below, keep the words in braces as they are */
  { "echo",             N_("The echo of {who} is set from {from} to {to}.") },
  { "xp",               N_("The XP of {who} is set from {from} to {to}."), .own = TRUE },
  { "hardened",         N_("Hardening takes the echo of {who} from {from} to {to}."), .alone = TRUE },
  { "cascade-opened",   N_("The Cascade of {who} opens: total {total}, overage {overage}.") },
  { "unsent",           N_("Typed for a Cascade, and never sent: {text}"), .alone = TRUE },
  { "cascade-put-back", N_("The Cascade of {who} is put back.") },
  { "used",             N_("{who} uses {what}, and has {to} echo.") },
  { "condition",        N_("{who} gains the condition {what}.") },
  { "condition-ended",  N_("{who} loses the condition {what}.") },
  { "broken",           N_("An implant of {who} breaks: {what}."), .own = TRUE },
  { "repaired",         N_("An implant of {who} is repaired: {what}."), .own = TRUE },
  { "armor-repaired",   N_("Plot Armor of {who} is repaired: {what}."), .own = TRUE },
  { "swapped",          N_("{who} swaps {what} for {for}."), .own = TRUE },
  { "quality-taken",    N_("{who} takes the quality {what}."), .own = TRUE },
  { "quality-dropped",  N_("{who} drops the quality {what}."), .own = TRUE },
  { "rebuilt",          N_("{who} is built anew: {what}."), .own = TRUE },
  { "point-assigned",   N_("{who} puts a level point on {what}."), .own = TRUE },
  { "point-freed",      N_("{who} takes a level point off {what}."), .own = TRUE },
  { "bouts",            N_("A Bout Scene begins.") },
  { "group",            N_("A Group Scene begins.") },
  { "aids",             N_("{who} aids {what}."), .of_npc = " what " },
  { "antagonizes",      N_("{who} antagonizes {what}."), .of_npc = " what " },
  { "delays",           N_("{who} delays.\nUntil: {until}"), .of_npc = "" },
  { "cuts-in",          N_("{who} takes the delayed action."), .of_npc = "" },
  { "scene-ended",      N_("The Scene ends.") },
  { "group-roll",       .word = word_group_roll },
  { "group-dice",       N_("{who} rolls {dice} for their side, and has {to} echo."), .alone = TRUE },
  { "new-day",          N_("A new day begins.") },
  { "attends",          N_("{who} is at the table, with {to} echo."), .alone = TRUE },
  { NULL },
};
/* clang-format on */

char *
ur_word_entry (const UrEntry *entry)
{
  return ur_game_word_entry (&ur_echoes_of_ur, entry);
}
