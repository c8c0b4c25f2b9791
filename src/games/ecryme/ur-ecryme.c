/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-ecryme.h"

static void
word_days (GString *text, const UrEntry *entry, const char *who)
{
  int days = ur_entry_get_int (entry, "days");

  g_string_append_printf (text, ngettext ("%d day passes.", "%d days pass.", days), days);
}

/* clang-format off */
static const UrSentence sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "test",         N_("{who} rolls {dice} for {total} against {difficulty}: {outcome}, margin {margin}.\nSkill: {skill}.\n{lead}\nSelf-transcendence: {effort}."),
                    .of_npc = " total difficulty outcome margin skill lead " },
  { "transcended",  N_("{who} transcends to {total} against {difficulty}: {outcome}, margin {margin}."),
                    .of_npc = " total difficulty outcome margin " },
  { "opposed",      N_("{who} beats {other}, with margin {margin} against {other-margin}."),
                    .of_npc = " other margin other-margin " },
  { "opposed-tie",  N_("{who} and {other} tie, with margin {margin}."), .of_npc = " other margin " },
  { "opposed-lost", N_("{who} loses, with margin {margin} against {other-margin}.") },
  { "opposed-none", N_("{who} and {other} both fail, so nobody wins."), .of_npc = " other " },
  { "goal",         N_("The margins add up to {progress} of {goal}.") },
  { "goal-reached", N_("The goal is reached, with {progress} of {goal}.") },
  { "goal-cleared", N_("The goal is cleared.") },
  { "attitude",     N_("{who} rolls {dice} for a confrontation.\nSkill: {skill}."), .of_npc = " skill other " },
  { "surprised",    N_("{who} is surprised, and rolls {dice} for defence."), .of_npc = "" },
  { "blow",         N_("{who} attacks {other}: {attack} against {defence}.\nThe defender carries {carried}.\n{rank}."),
                    .of_npc = " other attack defence carried " },
  { "attacked",     N_("{who} is attacked: {attack} against {defence}.\nThe defender carries {carried}.") },
  { "manoeuvre",    N_("{who} uses {what}.") },
  { "impact",       N_("{who}: {rank} ({category})."), .of_npc = " rank category by-blow " },
  { "after-effect", N_("{who} is left with an after-effect: {what}."), .own = TRUE },
  { "new-spleen",   N_("{who} has a new spleen: {what}."), .own = TRUE },
  { "treated",      N_("{who} is being treated: {rank} ({category}).") },
  { "cured",        N_("{who} is rid of an after-effect: {what}."), .own = TRUE },
  { "healed",       N_("{who} recovers: {rank} ({category}).") },
  { "time-passes",  "{period}" },
  { "days-pass",    .word = word_days },
  { "fight-ended",  N_("The fight ends.") },
  { NULL },
};

static const UrChoice leads[] = { { "reason", N_("Reason leads.") }, { "emotion", N_("Emotion leads.") }, { NULL } };

static const UrChoice periods[] = {
  { "hour", N_("An hour passes.") }, { "day", N_("A day passes.") }, { "week", N_("A week passes.") },
  { "month", N_("A month passes.") }, { "year", N_("A year passes.") }, { NULL },
};

static const UrVocabulary vocabularies[] = {
  { "skill", ur_ecryme_skills }, { "outcome", ur_ecryme_outcomes }, { "rank", ur_ecryme_ranks },
  { "category", ur_ecryme_groups }, { "lead", leads }, { "period", periods }, { NULL },
};

static const UrChoice topics[] = {
  { " test transcended attitude surprised blow attacked manoeuvre goal ", N_("Rolls") },
  { " opposed opposed-tie opposed-lost opposed-none goal-reached goal-cleared fight-ended ", N_("Contests") },
  { " impact after-effect new-spleen treated healed cured time-passes days-pass ", N_("Harm") },
  { NULL },
};
/* clang-format on */

static void
begin_evening (UrRecord *character)
{
  ur_record_clear_list (character, "efforts");
  ur_record_set_child (character, "test", NULL);
  ur_record_set_int (character, "lost", FALSE);
}

/* Whether @later is another such impact as @entry, which found no room beside it. */
static gboolean
overflows (const UrEntry *later, const UrEntry *entry)
{
  const char *const alike[] = { "kind", "id", "category", NULL };
  gboolean does = ur_entry_get_flag (later, "overflows");

  for (const char *const *fact = alike; does && *fact != NULL; fact++)
    does = g_str_equal (ur_entry_get_text (later, *fact), ur_entry_get_text (entry, *fact));

  return does;
}

const UrGame ur_ecryme = {
  .id = UR_ECRYME,
  .name = "Ecryme",
  .example = "the-last-traverse",
  .character_type = ur_ecryme_character_get_type,
  .campaign_type = ur_ecryme_campaign_get_type,
  .check = ur_game_check_party,
  .check_character = ur_ecryme_check,
  .summarize = ur_game_summarize,
  .pages = &ur_ecryme_pages,
  .sentences = sentences,
  .vocabularies = vocabularies,
  .depends = overflows,
  .topics = topics,
  .story = " opposed goal-reached impact time-passes days-pass ",
  .play = &ur_ecryme_play,
  .begin_evening = begin_evening,
};
