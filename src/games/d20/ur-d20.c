/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-d20.h"

static void
word_harmed (GString *text, const UrEntry *entry, const char *who)
{
  int amount = ur_entry_get_int (entry, "amount");

  g_string_printf (
      text, ngettext ("%s loses %d Hit Point, and has %d.", "%s loses %d Hit Points, and has %d.", amount),
      who, amount, ur_entry_get_int (entry, "left"));
}

static void
word_healed (GString *text, const UrEntry *entry, const char *who)
{
  int left = ur_entry_get_int (entry, "left");

  g_string_printf (
      text, ngettext ("%s heals %d, and has %d Hit Point.", "%s heals %d, and has %d Hit Points.", left), who,
      ur_entry_get_int (entry, "amount"), left);
}

/* clang-format off */
static const UrSentence sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "check",      N_("{who}, {action}: {outcome}, with {total} against {against}.\nTarget: {other}."),
                  .of_npc = " action outcome total against other short own-dice bonus other-bonus " },
  { "amended",    N_("{who}, {action}: now {outcome}, with {total} against {against}."),
                  .of_npc = " action outcome total against other short " },
  { "action",     N_("{who}: {action}.\nTarget: {other}.\nUp to {feet} ft."), .of_npc = " action other " },
  { "surge",      N_("{who} uses {what}, for {stamina} Stamina.\nOverclock: {fatigue} Fatigue.") },
  { "damage",     N_("{who} rolls {amount} damage."), .of_npc = " amount bonus other " },
  { "dealt",      N_("Armour stops {armor} of {amount}."), .own = TRUE },
  { "harmed",     .word = word_harmed },
  { "healed",     .word = word_healed },
  { "dying",      N_("{who} is dying. Rounds left: {rounds}.") },
  { "stable",     N_("{who} is stable."), .of_npc = "" },
  { "fatigue",    N_("{who} has {fatigue} Fatigue.") },
  { "short-rest", N_("{who} takes a short rest.") },
  { "long-rest",  N_("{who} takes a long rest.") },
  { "potential",  N_("{who} gains a tenth of Potential, for two natural 1s running.") },
  { "potential-set", N_("{who} has {amount} Potential.") },
  { "spent",      N_("{who} spends {points} Potential: {purchase}.") },
  { NULL },
};

const UrChoice ur_d20_outcomes[] = {
  { "success", N_("Success") }, { "failure", N_("Failure") }, { "hit", N_("Hit") }, { "miss", N_("Miss") },
  { "critical-hit", N_("Critical Hit") }, { "critical-miss", N_("Critical Miss") }, { NULL },
};

static const UrVocabulary vocabularies[] = {
  { "action", ur_d20_actions }, { "outcome", ur_d20_outcomes }, { "purchase", ur_d20_purchases }, { NULL },
};

static const UrChoice topics[] = {
  { " check amended action surge damage dealt ", N_("Rolls") },
  { " harmed healed dying stable died fatigue ", N_("Harm") },
  { " short-rest long-rest potential potential-set spent ", N_("Rests and Potential") },
  { NULL },
};
/* clang-format on */

const UrGame ur_d20 = {
  .id = UR_D20,
  .name = "d20",
  .example = "the-night-freight",
  .character_type = ur_d20_character_get_type,
  .campaign_type = ur_d20_campaign_get_type,
  .check = ur_game_check_party,
  .check_character = ur_d20_check,
  .summarize = ur_game_summarize,
  .recounted = (const char *const[]){ "damage", "stamina-spent", "short-rests", NULL },
  .recount = ur_d20_recount,
  .tidy = ur_d20_revive,
  .pages = &ur_d20_pages,
  .sentences = sentences,
  .vocabularies = vocabularies,
  .topics = topics,
  .story = " dying stable long-rest ",
  .play = &ur_d20_play,
};
