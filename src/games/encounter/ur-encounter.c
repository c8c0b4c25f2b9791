/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-encounter.h"

/* clang-format off */
static const UrSentence sentences[] = {
  /* Translators: here and below, keep the words in braces as they are */
  { "throw",       N_("{who}, {action}: Min {min}, Mid {mid}, Max {max}.\nAbility: {ability}.\nMods: {modifier}.\nLucky Slots makes it {jackpot}!"), .of_npc = " action min mid max modifier jackpot " },
  { "enemy-throw", N_("{who}, {action}: {mid}.\nMods: {modifier}."), .of_npc = " action mid modifier " },
  { "environment", N_("The Environment, {action}: {mid}.") },
  { "sevens",      N_("TRIPLE SEVENS for {who}! It is the stuff of legend."), .of_npc = "" },
  { "limit-break", N_("{who} adds a Limit Break die of {dice}, for {effect}.") },
  { "shadow",      N_("The shadow of {who} interferes, leaving {effect}."), .of_npc = " effect " },
  { "overcome",    N_("{who} Overcomes with {effect}: {band}."), .of_npc = " effect band " },
  { "attack",      N_("{who} Attacks for {effect}.\nTarget: {other}."), .of_npc = " effect other " },
  { "mod",         N_("{who} gets a mod of {value} from {other}."), .of_npc = " value other " },
  { "given-mod",   N_("{who} gets a mod of {value}.") },
  { "no-effect",   N_("{who} gets {effect}, which does nothing."), .of_npc = " effect " },
  { "defended",    N_("{who} is Defended by {effect}."), .of_npc = " effect " },
  { "sacrifice",   N_("{who} makes a Heroic Sacrifice.\nProtected: {other}."), .of_npc = " other " },
  { "damage",      N_("{who} takes {amount} damage, and has {health} Health left.") },
  { "healed",      N_("{who} heals, and has {health} Health.") },
  { "unharmed",    N_("{who} takes no damage."), .of_npc = "" },
  { "saved",       N_("{who} saves with {save} against {amount}, and is a {die}."), .of_npc = " save amount die " },
  { "defeated",    N_("{who} fails to save, with {save} against {amount}, and is defeated."), .of_npc = " save amount " },
  { "learned",     N_("{who} gains a new d6.") },
  { "awarded",     N_("{who} awards a Limit Break die to {other}.") },
  { "twist",       NULL, ur_encounter_word_twist, .of_npc = " table number line die min mid max d4 d10 d20 " },
  { "boon",        N_("The triumph of {who} brings a boon.") },
  { "stripped",    N_("The Persistent bonuses of {who} end.") },
  { "withheld",    N_("{who} is without {what} until the scene ends.") },
  { "shifted",     N_("{who}: {what} is a {die} until the scene ends.") },
  { "resized",     N_("{who}: {what} is a {die} from now on.") },
  { "destroyed",   N_("{who} loses {what} for good.") },
  { "unreliable",  N_("{who} cannot rely on {what} until the Arc ends.") },
  { "bereft",      N_("{who} loses a dear possession.") },
  { "stuck",       N_("{who} is immobilized.") },
  { "sidelined",   N_("{who} is out for the rest of the Arc.") },
  { "maimed",      N_("{who} is maimed, with a severity of {amount}.") },
  { "cursed",      N_("A curse settles on {who}: {curse}.") },
  { "named",       N_("{keeper} invokes the Secret Name of {hero}.") },
  { "arc-ended",   N_("The Arc ends.") },
  { "tracker",     N_("The scene tracker stands at {marked}: {zone}.") },
  { "scene-ended", N_("The scene ends.") },
  { "verse",       N_("Turn {number} of the Eyriatsun.\nSpoken by {rival}.\n{lines}\nLore Tree word: {word}.\nPenalties: {penalties}.") },
  { "audience",    N_("The audience answers: {band}. Points for {rival}: {points}.") },
  { "duel",        N_("The Eyriatsun ends. Points for {rival}: {points}.\n{verdict}.\n{lines}") },
  { "song",        N_("An Eryoncato is sung.\nTitle: {title}\nSubject: {subject}\nAbout: {about}\nPoint of view: {voice}\nStyle: {style}\nEmotion: {emotion}\nGenre: {genre}\nChorus: {chorus}\nFirst verse: {first}\nSecond verse: {second}") },
  { NULL },
};

static const UrVocabulary vocabularies[] = {
  { "action", ur_encounter_actions }, { "band", ur_encounter_bands }, { "die", ur_die_sizes },
  { "zone", ur_encounter_zones }, { "subject", ur_encounter_subjects }, { "style", ur_encounter_styles },
  { "genre", ur_encounter_genres }, { "penalties", ur_encounter_penalties },
  { "curse", ur_encounter_curses }, { "verdict", ur_encounter_verdicts }, { NULL },
};

static const UrChoice topics[] = {
  { " throw enemy-throw environment sevens limit-break shadow overcome attack mod given-mod no-effect defended unharmed verse audience ", N_("Rolls") },
  { " twist sacrifice tracker scene-ended arc-ended learned awarded boon stripped withheld shifted resized destroyed unreliable bereft stuck cursed named ", N_("Twists and Scenes") },
  { " damage healed saved defeated sidelined maimed ", N_("Harm") },
  { " duel song ", N_("Duels and Songs") },
  { NULL },
};
/* clang-format on */

/* Limit Break dice last for the one evening after they were awarded, and those that play starts with for the
 * first. */
static void
begin_evening (UrRecord *character)
{
  UrRecord *root = ur_record_get_root (character);
  gboolean first = ur_is_campaign (root) ? ur_record_get_int (root, "number") == 1
                                         : !ur_record_get_int (character, "has-played");

  if (!first)
    ur_record_set_int (character, "limit-breaks", 0);

  ur_record_add_to (character, "limit-breaks", ur_record_get_int (character, "promised"));
  g_object_set (character, "promised", 0, "has-awarded", FALSE, "has-played", character == root, NULL);
}

static int
recount (const UrShift *shift)
{
  if (g_str_equal (shift->field, "damage"))
    return ur_shift_repeat_harm (shift, " damage ", ur_record_get_int (shift->character, "full"));

  return ur_shift_is (shift, " scene-ended ") ? 0 : ur_shift_repeat (shift);
}

const UrGame ur_encounter = {
  .id = UR_ENCOUNTER,
  .name = N_("Encounter Core Rules"),
  .example = "the-harbour-watch",
  .character_type = ur_encounter_character_get_type,
  .campaign_type = ur_encounter_campaign_get_type,
  .check = ur_game_check_party,
  .check_character = ur_encounter_check,
  .summarize = ur_game_summarize,
  .recounted = (const char *const[]){ "damage", "defence", NULL },
  .recount = recount,
  .pages = &ur_encounter_pages,
  .sentences = sentences,
  .vocabularies = vocabularies,
  .topics = topics,
  .story = " twist sacrifice defeated learned duel song sevens cursed destroyed arc-ended ",
  .play = &ur_encounter_play,
  .begin_evening = begin_evening,
};
