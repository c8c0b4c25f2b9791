/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-echoes-table.h"

static void
check (UrRecord *root, GPtrArray *problems)
{
  ur_homebrew_check (ur_rules_for (root), problems);
  ur_game_check_party (root, problems);
}

static void
summarize (UrRecord *root, UrSummary *summary)
{
  GString *caption = g_string_new (NULL);

  if (UR_IS_CHARACTER (root))
    {
      g_string_printf (caption, _("Level %d"), ur_level (root));
      ur_text_join (caption, " · ", ur_record_get_text (root, "origin"));
      ur_text_join (caption, " · ", ur_record_get_text (root, "player"));
      summary->portrait = ur_record_get_bytes (root, "portrait");
      summary->gauge = ur_resonance (root, ur_rules_for (root));
    }
  else if (UR_IS_PACK (root))
    {
      guint count = ur_record_get_list (ur_rules_for (root), "qualities")->len;

      g_string_printf (caption, ngettext ("%u quality", "%u qualities", count), count);
      ur_text_join (caption, " · ", ur_record_get_int (root, "house-rules") ? _("House rules") : "");
    }
  else
    {
      UR_FOREACH (UrCharacter, character, ur_record_get_list (root, "characters"))
        ur_text_join (caption, ", ", ur_game_get_title (character));

      if (caption->len == 0)
        g_string_assign (caption, _("Nobody is seated"));
    }

  summary->caption = g_string_free (caption, FALSE);
}

static void
take_home (UrRecord *character)
{
  ur_homebrew_keep_what_is_used (character);
  ur_echoes_scene_clear_tokens (character);
  ur_record_clear_list (character, "hits");
}

static void
prepare (UrCharacter *character, UrRuleset *rules)
{
  ur_build_set_level (character, ur_record_get_int (rules, "starting-level"));
}

static gboolean
is_dead (UrCharacter *character)
{
  return ur_record_get_int (character, "dead");
}

static gboolean
is_out (UrCharacter *character)
{
  return is_dead (character) || ur_incapacitated (character, ur_rules_for (character));
}

static void
start_draft (UrRecord *draft)
{
  g_object_set (ur_record_get_child (draft, "minion"), "dice", 1, "boxes", 2, NULL);
}

/* Its stakes wait for a Group Scene. */
static void
set_scene (UrRecord *prepared)
{
  if (ur_record_get_int (prepared, "light") != UR_NO_CHOICE)
    ur_record_set_int (ur_record_get_parent (prepared), "light", ur_record_get_int (prepared, "light"));

  ur_record_set_child (ur_record_get_parent (prepared), "aftermath", NULL);
}

static char *
list_keywords (UrRecord *character)
{
  GString *words = g_string_new (NULL);

  UR_FOREACH (UrQuality, quality, ur_record_get_list (character, "qualities"))
    {
      g_autofree char *name = ur_ruleset_name_quality (ur_rules_for (character), quality);

      ur_text_join (words, " ", name);
    }

  return g_string_free (words, FALSE);
}

static char *
recall (const UrEntry *entry)
{
  int gained = ur_entry_get_int (entry, "echo") + ur_entry_get_int (entry, "price");
  int after = MAX (ur_entry_get_int (entry, "to"), gained);

  if (ur_entry_is (entry, "roll"))
    return g_strdup_printf ("echo:%d:%d", after - gained, after);
  if (ur_entry_is (entry, "cascade"))
    return g_strdup_printf ("echo:%d:0 xp:0:%d", ur_entry_get_int (entry, "total"),
                            ur_entry_get_int (entry, "xp-kept"));
  if (ur_entry_is_among (entry, " echo hardened xp "))
    return g_strdup_printf ("%s:%d:%d", ur_entry_is (entry, "xp") ? "xp" : "echo",
                            ur_entry_get_int (entry, "from"), ur_entry_get_int (entry, "to"));

  return NULL;
}

static double
get_harm (UrRecord *character)
{
  double worst = 0;

  for (UrTrackKind track = 0; track < UR_N_TRACKS; track++)
    worst = MAX (worst,
                 (double) ur_boxes_filled (character, track)
                     / MAX (ur_derived (character, ur_rules_for (character), ur_track_sizes[track]), 1));

  return worst;
}

/* clang-format off */
static const UrAction *const actions[] = {
  &ur_action_roll, &ur_action_tag, &ur_action_take, &ur_action_adjust, &ur_action_use, &ur_action_no_reaction,
  &ur_action_hit, &ur_action_land_hit, &ur_action_no_harm, &ur_action_soak, &ur_action_keep_armor,
  &ur_action_set_echo, &ur_action_set_xp, &ur_action_level_up, &ur_action_mark, &ur_action_heal_all,
  &ur_action_repair, &ur_action_set_dead, &ur_action_condition, &ur_action_break, &ur_action_new_day,
  &ur_action_start_bouts, &ur_action_start_group, &ur_action_end_scene, &ur_action_roll_off,
  &ur_action_roll_sides, &ur_action_throw, &ur_action_move_earlier, &ur_action_remove_fallen, UR_TURN_ACTIONS,
  &ur_action_open_cascade, &ur_action_put_back, &ur_action_resolve, &ur_action_tell, &ur_action_take_back,
  &ur_action_stage, &ur_action_next_beat, &ur_action_dismiss, &ur_action_suggest, &ur_action_pick_suggestion,
  &ur_action_set_level, &ur_action_assign_point, &ur_action_free_point, &ur_action_take_quality,
  &ur_action_drop_quality, &ur_action_swap_quality, &ur_action_surprise,
  &ur_action_fit, &ur_action_concept, &ur_action_wish, &ur_action_intend, &ur_action_roll_strength,
  &ur_action_write_homebrew, &ur_action_amend_homebrew, &ur_action_delete_homebrew, &ur_action_use_pack,
  NULL,
};
/* clang-format on */

static gboolean
is_attacked (UrCharacter *character)
{
  return ur_record_get_child (character, "reaction") != NULL;
}

static const UrPlay play = {
  .draft_type = ur_draft_get_type,
  .actions = actions,
  .minion = "dice boxes",
  .setting = "light success failure",
  .card = ur_describe_seat,
  .bar = ur_describe_roll_bar,
  .menu = ur_describe_card_menu,
  .scene = ur_describe_scene,
  .side = ur_describe_cascades,
  .npcs = ur_describe_npc_menu,
  .result = ur_describe_results,
  .stage = ur_describe_stage,

  .downtime = ur_describe_downtime,
  .form = ur_describe_build,
  .stats = ur_describe_stats,
  .strengths = ur_describe_strengths,
  .traits = ur_describe_qualities,
  .steps = ur_builder_steps,
  .turns = &ur_bout_turns,
  .is_attacked = is_attacked,
  .is_out = is_out,
  .is_dead = is_dead,
  .get_harm = get_harm,
  .aim = ur_draft_get_aim,
  .set_scene = set_scene,
  .stop_scene = ur_echoes_scene_stop,
  .start_draft = start_draft,
  .doubt_dice = ur_doubt_dice,
  .conceal = ur_homebrew_keep_what_is_used,
};

static const UrChoice topics[] = {
  { " roll used group-roll group-dice aids antagonizes delays ", N_("Rolls") },
  { " cascade cascade-opened cascade-put-back unsent hardened echo ", N_("Echo and Cascades") },
  { " hit soaked injury healed armor-repaired died returned ", N_("Harm") },
  { " level-up xp imported swapped ", N_("Growth") },
  { NULL },
};

static char *
name_item (UrRecord *item)
{
  const char *element = UR_RECORD_GET_CLASS (item)->element;
  UrDefinition *definition = NULL;

  if (g_str_equal (element, "quality"))
    return ur_ruleset_name_quality (ur_rules_for (item), item);
  if (g_str_equal (element, "condition") || g_str_equal (element, "wish"))
    definition = ur_ruleset_find (ur_rules_for (item),
                                  g_str_equal (element, "wish") ? "qualities" : "conditions",
                                  ur_record_get_text (item, "id"));

  return definition != NULL ? g_strdup (ur_game_get_title (definition)) : NULL;
}

const UrGame ur_echoes_of_ur = {
  .id = UR_ECHOES_OF_UR,
  .name = "Echoes of Ur",
  .example = "under-genesis",
  .character_type = ur_character_get_type,
  .campaign_type = ur_campaign_get_type,
  .pack_type = ur_pack_get_type,
  .check = check,
  .check_character = ur_check,
  .summarize = summarize,
  .pages = &ur_echoes_pages,
  .play = &play,
  .sentences = ur_sentences,
  .topics = topics,
  .story = " cascade group-roll level-up ",
  .fallout = "fallout",
  .name_item = name_item,
  .forget = ur_aftermath_forget,
  .purse = "currency",
  .recall = recall,
  .recounted = (const char *const[]){ "echo", NULL },
  .recount = ur_cascade_recount,
  .origins = N_("Genesian, Surface-born, Alien pawn, Escaped from the aliens"),
  .list_keywords = list_keywords,
  .charted = "echo",
  .trace = ur_story_trace_echo,
  .prepare = prepare,
  .bring_along = ur_homebrew_bring_along,
  .reconcile = ur_reconcile,
  .take_home = take_home,
};
