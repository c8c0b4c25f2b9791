/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journal's facts as sentences, in the language of whoever reads them. */

#include "ur-wording.h"

#include "ur-roll.h"
#include "ur-terms.h"
#include "ur-text.h"

#include <glib/gi18n.h>

static const char *
get_label (const UrEntry *entry, const char *fact, const UrChoice *choices)
{
  return ur_choices_get_label (choices, ur_choices_find (choices, ur_entry_get_text (entry, fact)));
}

static void add_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

static void
word_roll (GString *text, const UrEntry *entry, const char *who)
{
  g_autofree char *outcome = NULL;
  UrRoll roll;

  ur_roll_recall (&roll, entry);
  outcome = ur_roll_describe (&roll);
  add_line (text,
            roll.forced != UR_FORCED_NOT ? _("%s needs no dice: %s") : _("%s rolls %s"), who, outcome);

  ur_text_join (text, "\n", ur_entry_get_text (entry, "reasons"));

  if (roll.echo + roll.echo_price > 0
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
    add_line (text, _("The Cascade of %s resolves: %s, severity %d."), who, domain, severity);
  else
    add_line (text, _("The Cascade of %s resolves: severity %d."), who, severity);

  ur_text_join (text, "\n", ur_entry_get_text (entry, "story"));

  if (*ur_entry_get_text (entry, "fallout") != '\0')
    add_line (text, _("Fallout: %s"), ur_entry_get_text (entry, "fallout"));

  if (ur_entry_get_flag (entry, "survived"))
    add_line (text, _("Survived: %d XP earned, %d kept, %d lost."), earned, kept, earned - kept);
  else
    add_line (text, _("Not survived: no XP."));
}

static void
word_level_up (GString *text, const UrEntry *entry, const char *who)
{
  const char *stat = get_label (entry, "stat", ur_stats);

  if (*stat != '\0')
    add_line (text, _("%s reaches level %d and raises %s."), who, ur_entry_get_int (entry, "level"), stat);
  else
    add_line (text, _("%s reaches level %d."), who, ur_entry_get_int (entry, "level"));
}

static void
word_injury (GString *text, const UrEntry *entry, const char *who)
{
  /* Translators: a name, a severity and a track, as in "Kesh is injured: Major, Physical." */
  add_line (text, ur_entry_is (entry, "injury") ? _("%s is injured: %s, %s.")
                                                : _("%s heals an injury: %s, %s."), who,
                                                     get_label (entry, "tier", ur_tiers),
                                                     get_label (entry, "track", ur_tracks));

  if (ur_entry_get_flag (entry, "incapacitated"))
    add_line (text, _("%s is incapacitated."), who);
}

char *
ur_word_entry (const UrEntry *entry)
{
  const char *name = ur_entry_get_text (entry, "who");
  const char *who = ur_text_is_blank (name) ? _("Unnamed") : name;
  const char *what = ur_entry_get_text (entry, "what");
  int from = ur_entry_get_int (entry, "from");
  int to = ur_entry_get_int (entry, "to");
  GString *text = g_string_new (NULL);

  if (ur_entry_is (entry, "roll"))
    word_roll (text, entry, who);
  else if (ur_entry_is (entry, "cascade"))
    word_cascade (text, entry, who);
  else if (ur_entry_is (entry, "level-up"))
    word_level_up (text, entry, who);
  else if (ur_entry_is (entry, "injury") || ur_entry_is (entry, "healed"))
    word_injury (text, entry, who);
  else if (ur_entry_is (entry, "echo"))
    add_line (text, _("The echo of %s is set from %d to %d."), who, from, to);
  else if (ur_entry_is (entry, "xp"))
    add_line (text, _("The XP of %s is set from %d to %d."), who, from, to);
  else if (ur_entry_is (entry, "hardened"))
    add_line (text, _("Hardening takes the echo of %s from %d to %d."), who, from, to);
  else if (ur_entry_is (entry, "cascade-opened"))
    add_line (text, _("The Cascade of %s opens: total %d, overage %d."), who,
                       ur_entry_get_int (entry, "total"), ur_entry_get_int (entry, "overage"));
  else if (ur_entry_is (entry, "cascade-put-back"))
    add_line (text, _("The Cascade of %s is put back."), who);
  else if (ur_entry_is (entry, "used") && to != from)
    add_line (text, _("%s uses %s, and echo goes from %d to %d."), who, what, from, to);
  else if (ur_entry_is (entry, "used"))
    add_line (text, _("%s uses %s."), who, what);
  else if (ur_entry_is (entry, "condition"))
    add_line (text, _("%s gains the condition %s."), who, what);
  else if (ur_entry_is (entry, "condition-ended"))
    add_line (text, _("%s loses the condition %s."), who, what);
  else if (ur_entry_is (entry, "broken"))
    add_line (text, _("An implant of %s breaks: %s."), who, what);
  else if (ur_entry_is (entry, "repaired"))
    add_line (text, _("An implant of %s is repaired: %s."), who, what);
  else if (ur_entry_is (entry, "swapped"))
    add_line (text, _("%s swaps %s for %s."), who, what, ur_entry_get_text (entry, "for"));
  else if (ur_entry_is (entry, "imported"))
    add_line (text, _("A file of %s is imported.\n%s"), who, ur_entry_get_text (entry, "changes"));
  else if (ur_entry_is (entry, "new-day"))
    add_line (text, _("A new day begins."));
  else if (ur_entry_is (entry, "seated"))
    add_line (text, _("%s takes a seat."), who);
  else if (ur_entry_is (entry, "left"))
    add_line (text, _("%s leaves the table."), who);
  else if (ur_entry_is (entry, "absent"))
    add_line (text, _("%s is absent."), who);
  else if (ur_entry_is (entry, "present"))
    add_line (text, _("%s is back."), who);
  else
    add_line (text, _("An entry that this version does not know (%s)."), ur_entry_get_text (entry, "kind"));

  return g_string_free (text, FALSE);
}
