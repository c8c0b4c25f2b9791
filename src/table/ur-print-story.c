/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The recap and the plan, on paper. */

#include "ur-game-kit.h"

static void
add_item (const UrPrint *print, const char *lead, const char *text)
{
  if (ur_text_is_blank (text))
    return;

  ur_paper_add_item (print->paper, lead, text, NULL);
  ur_paper_add_space (print->paper, 2);
}

void
ur_print_recap (const UrPrint *print)
{
  int evening = print->options->evening != UR_LATEST_EVENING ? print->options->evening
                                                             : ur_record_get_int (print->root, "number");
  g_autofree char *name = g_strdup_printf (_("Evening %d"), evening);
  g_autoptr (GPtrArray) lines = ur_recap_tell (print->root, evening);
  g_autoptr (GPtrArray)
      entries = print->game->pages->chart != NULL ? ur_evening_list_charted (print->root, evening) : NULL;

  ur_print_begin_page (print, evening > 0 ? name : _("The Story So Far"), ur_game_get_title (print->root));
  ur_paper_add_space (print->paper, 4);

  g_ptr_array_remove_index (lines, 0);
  UR_FOREACH (UrRecapLine, line, lines)
    if (line->level == UR_RECAP_TITLE || line->level == UR_RECAP_HEADING)
      ur_paper_begin_section (print->paper, line->text, NULL);
    else
      add_item (print, "", line->text);

  if (entries != NULL)
    print->game->pages->chart (print, entries);
  if (print->game->pages->epilogue != NULL)
    print->game->pages->epilogue (print);
}

static void
add_field (const UrPrint *print, UrRecord *record, const char *name)
{
  const UrField *field = ur_record_find_field (record, name);

  add_item (print, _(field->label),
            field->kind == UR_FIELD_CHOICE ? ur_record_get_choice_label (record, name)
                                           : ur_record_get_text (record, name));
}

static void
print_scene (const UrPrint *print, UrRecord *scene)
{
  const char *setting = print->game->play->setting;
  g_autoptr (GString) handouts = g_string_new (NULL);
  g_autoptr (GString) loot = g_string_new (NULL);

  UR_FOREACH_WORD (handle, ur_record_get_text (scene, "handouts"))
    {
      UrRecord *handout = ur_record_find_item (print->root, "handouts", handle);
      g_autofree char *title = handout != NULL ? ur_world_make_title (handout) : g_strdup ("");

      ur_text_join (handouts, ", ", title);
    }

  UR_FOREACH (UrRecord, item, ur_record_get_list (scene, "loot"))
    {
      g_autofree char *words = ur_loot_word (ur_game_get_title (item), ur_record_get_int (item, "count"));

      ur_text_join (loot, ", ", words);
    }

  ur_paper_begin_section (print->paper, ur_game_get_title (scene), NULL);
  UR_FOREACH_WORD (name, "aloud notes cast")
    add_field (print, scene, name);
  UR_FOREACH_WORD (name, setting != NULL ? setting : "")
    add_field (print, scene, name);

  add_item (print, ur_record_get_label (scene, "handouts"), handouts->str);
  add_item (print, ur_record_get_label (scene, "loot"), loot->str);
  ur_paper_add_lines (print->paper, 1);
}

/* Those of @list that are among @links, or are open threads, with both their parts. */
static void
print_named (const UrPrint *print, const char *heading, const char *list, const GArray *links)
{
  gboolean begun = FALSE;

  UR_FOREACH (UrRecord, item, ur_record_get_list (print->root, list))
    {
      g_autoptr (GString) text = g_string_new (ur_record_get_text (item, "known"));
      gboolean wanted = UR_IS_THREAD (item) && !ur_record_get_int (item, "closed");

      for (guint i = 0; i < links->len; i++)
        wanted |= g_array_index (links, UrLink, i).record == item;
      if (!wanted)
        continue;

      if (!begun)
        ur_paper_begin_section (print->paper, heading, NULL);
      begun = TRUE;
      if (!ur_text_is_blank (ur_record_get_text (item, "notes")))
        {
          g_autofree char *notes = g_strdup_printf (_("%s: %s"), _("Private"),
                                                    ur_record_get_text (item, "notes"));

          ur_text_join (text, "\n", notes);
        }

      ur_paper_add_item (print->paper, ur_game_get_title (item), text->str, NULL);
    }
}

/* The scenes that are still to play, whom and what they name, and the open threads. It is for the Guide
 * alone. */
void
ur_print_plan (const UrPrint *print)
{
  g_autoptr (GString) texts = g_string_new (NULL);
  g_autoptr (GArray) links = NULL;

  ur_print_begin_page (print, ur_choices_get_label (ur_print_kinds, UR_PRINT_PLAN),
                       ur_game_get_title (print->root));

  UR_FOREACH (UrRecord, scene, ur_record_get_list (print->root, "plan"))
    if (!ur_record_get_int (scene, "played"))
      {
        print_scene (print, scene);
        UR_FOREACH_WORD (name, "aloud notes cast")
          ur_text_join (texts, "\n", ur_record_get_text (scene, name));
      }

  links = ur_world_find_links (print->root, texts->str);
  print_named (print, _("People"), "roster", links);
  print_named (print, _("Places"), "places", links);
  print_named (print, _("Threads"), "threads", links);
}
