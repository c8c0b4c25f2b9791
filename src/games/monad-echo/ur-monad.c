/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-monad.h"

/* Its licence asks for these words, so they are not translated. */
#define NOTICE                                                                                                \
  "Echoes is an independent production of the Echoes project not affiliated in any way with The World Anvil " \
  "Publishing S.r.l.s. It is published through the Monad Echo SRD – Third Party License.\n"                 \
  "Monad Echo SRD is a copyright of Alberto Tronchi and The World Anvil Publishing S.r.l.s. "                 \
  "The SRD can be freely downloaded from the URL https://bit.ly/monadechosrd-eng"

/* clang-format off */
static const UrSentence sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "check",       N_("{who}, {check}: {outcome}, from {base} and {soma} Soma against {opposition}.\nDice: {dice}.\nAgainst {other}.\nAgainst {threat}.\nFor {patient}.\nDescriptor: {descriptor}") },
  { "gift",        N_("{who} uses {what}.\nDice: {dice}.\n{aside}") },
  { "misfire",     N_("{who} tries {what}, and it fails.\nDice: {dice}.") },
  { "rescued",     N_("{who} turns the Failure into an Outcome with a Cost.") },
  { "attack",      N_("{who} attacks {other}."), .of_npc = " other " },
  { "twist",       N_("{who}: {twist}.") },
  { "supported",   N_("{who} has Support +{amount} on the next Check.") },
  { "burdened",    N_("{who} has Drawbacks +{amount} for the Scene.") },
  { "action",      N_("{who} has an Additional Action.") },
  { "targets",     N_("{who} has further targets: {amount}.") },
  { "soma-recovered", N_("{who} recovers {amount} Soma.") },
  { "drained",     N_("{who} loses 1 Soma to “{what}”.") },
  { "token-spent", N_("{who}: a Token of {what} is spent.") },
  { "descriptor",  N_("{who} has a passing Descriptor: {what}") },
  { "surroundings", N_("The Scene has a new Descriptor: {what}") },
  { "shielded",    N_("An Ally takes a Wound for {who}.\n{what}"), .of_npc = "" },
  { "triggered",   N_("“{what}” is triggered.") },
  { "drawback",    N_("{who} has a Drawback on the next Check.") },
  { "advantage",   N_("{who} has an Advantage on the next Check.") },
  { "wound",       N_("{who} suffers a Wound."), .of_npc = "" },
  { "last-wound",  N_("{who} suffers their last Wound."), .of_npc = "" },
  { "healed",      N_("A Wound of {who} heals.\n{what}"), .of_npc = "" },
  { "marked",      N_("{who} marks “{what}”."), .own = TRUE },
  { "earned",      N_("{who} earns {xp} XP.") },
  { "token",       N_("{who} earns an Experience Token.") },
  { "advancement", N_("{who} advances: {advancement}.\n{what}"), .own = TRUE },
  { "profile",     N_("{who} takes the profile {what}."), .own = TRUE },
  { "exchange",    N_("Exchange {number} begins."), .alone = TRUE },
  { "clock",       N_("The clock of “{what}” is at {filled} of {size}.") },
  { "clock-full",  N_("The clock of “{what}” is full.\n{gift}") },
  { "scene-ended", N_("The Scene ends.") },
  { "interlude",   N_("An Interlude is held.") },
  { "scenario",    N_("A new Scenario begins.") },
  { NULL },
};

static const UrVocabulary vocabularies[] = {
  { "check", ur_monad_checks }, { "outcome", ur_monad_outcomes }, { "advancement", ur_monad_advancements },
  { "twist", ur_monad_twists }, { NULL },
};

static const UrChoice topics[] = {
  { " check gift misfire rescued attack twist supported burdened action targets soma-recovered token-spent descriptor surroundings drawback advantage exchange clock ", N_("Rolls") },
  { " wound last-wound healed shielded drained ", N_("Harm") },
  { " clock-full triggered ", N_("Threats") },
  { " marked earned token advancement interlude scenario ", N_("Growth") },
  { NULL },
};
/* clang-format on */

static int
recount (const UrShift *shift)
{
  return ur_shift_is (shift, " interlude ") && !ur_record_get_int (shift->character, "npc")
             ? 0
             : ur_shift_repeat (shift);
}

const UrGame ur_monad_echo = {
  .id = UR_MONAD,
  .name = "Monad Echo",
  .example = "the-salt-road",
  .notice = NOTICE,
  .character_type = ur_monad_character_get_type,
  .campaign_type = ur_monad_campaign_get_type,
  .check = ur_game_check_party,
  .check_character = ur_monad_check,
  .recounted = (const char *const[]){ "soma-spent", NULL },
  .recount = recount,
  .summarize = ur_game_summarize,
  .pages = &ur_monad_pages,
  .sentences = sentences,
  .vocabularies = vocabularies,
  .topics = topics,
  .story = " last-wound clock-full interlude scenario ",
  .play = &ur_monad_play,
};
