/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The latest rolls as cards, each with what followed it and what the Guide has said of it. */

#include "ur-game-kit.h"

#define CARDS_FOR_THE_GUIDE 4
#define MAX_CONSEQUENCES 3
#define MAX_CONSEQUENCE_LENGTH 200
#define NO_CONSEQUENCES                                                                                    \
  " seated left retired absent present attends enters stays revealed imported given note struck annotated" \
  " scene scene-left shown thread-closed thread-reopened changed added removed "

/* An entry has no id, and its place in the journal differs from viewer to viewer. So it is known by its time,
 * whom it is about, and how many of its kind about them came before it in that second. */
static char *
make_handle (const UrEntry *entry)
{
  const char *time = ur_entry_get_text (entry, "time");
  const char *id = ur_entry_get_text (entry, "id");
  const UrEntry *other = entry;
  int count = 0;

  for (int i = 0; i < UR_SIGHT_REACH && (other = ur_entry_get_previous (other)) != NULL
                  && g_str_equal (ur_entry_get_text (other, "time"), time);
       i++)
    count += ur_entry_is (other, ur_entry_get_text (entry, "kind"))
             && g_str_equal (ur_entry_get_text (other, "id"), id);

  return g_strdup_printf ("%s %s %d %s", time, ur_entry_get_text (entry, "kind"), count, id);
}

static const UrEntry *
find_entry (UrMove *move)
{
  const char *wanted = ur_record_get_text (move->arguments, "of");
  const UrEntry *entry = ur_record_get_journal (move->root);

  for (int i = 0; entry != NULL && i < 2 * UR_SIGHT_REACH; i++, entry = ur_entry_get_previous (entry))
    {
      g_autofree char *handle = g_str_has_prefix (wanted, ur_entry_get_text (entry, "time"))
                                    ? make_handle (entry)
                                    : NULL;

      if (g_strcmp0 (handle, wanted) == 0)
        return entry;
    }

  return NULL;
}

static void
check_remark (UrMove *move)
{
  if (ur_text_is_blank (ur_record_get_text (move->arguments, "text")))
    ur_move_refuse (move, _("Type a few words first"));
  else if (find_entry (move) == NULL)
    ur_move_refuse (move, _("That is not one of the latest results"));
}

/* It is as secret as the roll. */
static void
remark (UrMove *move)
{
  const UrEntry *entry = find_entry (move);

  ur_log (move->root, "remark", "of", ur_record_get_text (move->arguments, "of"), "text",
          ur_record_get_text (move->arguments, "text"), "roller", ur_entry_get_text (entry, "who"),
          ur_is_campaign (move->root) ? "secret" : NULL, ur_entry_get_text (entry, "secret"), NULL);
  ur_record_set_text (move->draft, "remark", "");
}

const UrAction ur_action_remark = {
  "result.remark", N_("Add to the Result"), .check = check_remark, .run = remark,
  UR_ARGUMENTS (UR_TEXT ("of", NULL, .always = TRUE), UR_TEXT ("text", NULL, .always = TRUE))
};

static char *
word_on_one_line (const UrGame *game, const UrEntry *entry)
{
  return g_strdelimit (ur_game_word_entry (game, entry), "\n", ' ');
}

/* Where the game has given no outcome, the journal's own words stand for it. */
static void
name_result (UrControl *result, const UrGame *game, const UrEntry *entry)
{
  g_autofree char *words = word_on_one_line (game, entry);

  ur_control_name (result, "%s", words);
  result->entry = entry;
  if (result->inner->len == 0)
    ur_panel_add_label (result->inner, UR_TONE_PLAIN, "%s", words);

  /* An outcome's entry may be about whom it befell, so a game can name the sides and title the card itself.
   */
  if (result->who != NULL)
    return;

  result->who = g_strdup (ur_entry_get_text (entry, "who"));
  result->against = g_strdup (ur_entry_get_text (entry, "other"));

  if (*result->label == '\0')
    ur_control_set_label (result, "%s", result->who);
  if (*result->against != '\0')
    /* Translators: two names */
    ur_control_set_label (result, _("%s against %s"), result->who, result->against);
}

/* To the player whom a roll was against, its outcome says whose it is, and has the other colour. */
static void
take_side (UrControl *result, UrBoard *board)
{
  UrRecord *own = ur_board_get_viewer (board) == UR_VIEWER_PLAYER ? ur_board_get_actor (board) : NULL;
  UrControl *outcome = result->inner->pdata[0];
  g_autofree char *words = NULL;

  if (!result->contested || own == NULL || g_strcmp0 (result->against, ur_game_get_title (own)) != 0)
    return;

  words = g_strdup (outcome->label);
  ur_control_set_label (outcome, _("%s: %s"), result->who, words);
  outcome->tone = outcome->tone == UR_TONE_GOOD ? UR_TONE_BAD : UR_TONE_GOOD;
}

/* The card tells of @count entries, back from @entry. */
static void
add_purpose (UrControl *result, const UrEntry *entry, int count)
{
  for (; count > 0 && entry != NULL && result->inner->len > 0; count--, entry = ur_entry_get_previous (entry))
    if (*ur_entry_get_text (entry, "purpose") != '\0')
      {
        ur_panel_break (result->inner);
        ur_panel_add_label (result->inner, UR_TONE_PLAIN, _("Rolled for: %s"),
                            ur_entry_get_text (entry, "purpose"));
      }
}

static gboolean
names (const UrEntry *entry, const char *name)
{
  return *name != '\0'
         && (g_str_equal (ur_entry_get_text (entry, "who"), name)
             || g_str_equal (ur_entry_get_text (entry, "other"), name));
}

/* Whether @entry is about someone who had a part in @roll, if there is one, and is more than their coming and
 * going, or an edit of their sheet. */
static gboolean
follows_from (const UrEntry *entry, const UrEntry *roll)
{
  return !ur_entry_is_among (entry, NO_CONSEQUENCES)
         && !(ur_entry_is (entry, "set") && *ur_entry_get_text (entry, "item") != '\0')
         && (roll == NULL || names (entry, ur_entry_get_text (roll, "who"))
             || names (entry, ur_entry_get_text (roll, "other")));
}

/* @later holds the entries since the roll, newest first. */
static void
add_consequences (UrControl *result, UrBoard *board, GPtrArray *later)
{
  guint limit = ur_board_is_guides (board) ? MAX_CONSEQUENCES : 1;

  for (guint i = later->len; i-- > 0;)
    if (!follows_from (later->pdata[i], result->entry))
      g_ptr_array_remove_index (later, i);

  for (guint i = MIN (later->len, limit); i-- > 0;)
    {
      g_autofree char *words = word_on_one_line (ur_game_for_record (ur_board_get_view (board)),
                                                 later->pdata[i]);
      g_autofree char *start = ur_text_shorten (words, MAX_CONSEQUENCE_LENGTH);

      ur_panel_break (result->inner);
      ur_panel_add_label (result->inner, UR_TONE_DIM, "%s", start);
    }
}

static void
add_remarks (UrControl *result, UrBoard *board, const GPtrArray *remarks)
{
  g_autofree char *handle = make_handle (result->entry);
  UrRecord *draft = ur_board_get_draft (board);
  UrControl *menu;

  for (guint i = remarks->len; i-- > 0;)
    {
      if (!g_str_equal (ur_entry_get_text (remarks->pdata[i], "of"), handle))
        continue;

      ur_panel_break (result->inner);
      ur_panel_add_label (result->inner, UR_TONE_PLAIN, "%s", ur_entry_get_text (remarks->pdata[i], "text"));
    }

  ur_panel_break (result->inner);
  menu = ur_control_name (ur_panel_add_menu (result->inner, _("Add Words…")), _("Add words to: %s"),
                          result->label);
  menu->brief = TRUE;
  menu->tone = UR_TONE_DIM;
  ur_control_hint (ur_panel_add_field (menu->inner, draft, "remark"),
                   _("What it was for, or what the Chaos was"))
      ->submits = TRUE;
  ur_control_with_text (ur_control_with_text (ur_panel_add_button (menu->inner, &ur_action_remark, NULL),
                                              "of", handle),
                        "text", ur_record_get_text (draft, "remark"));
}

/* Empties @steps into @card. They go above whatever may be added to it, so that they stay where they are. */
void
ur_result_add_steps (UrControl *card, UrPanel *steps)
{
  while (steps->len > 0)
    g_ptr_array_insert (card->inner, card->marked, g_ptr_array_steal_index (steps, steps->len - 1));
}

/* Puts the cards that wait before the rest, so that someone else's roll pushes none out of sight. A preview
 * stays first. */
void
ur_panel_raise_waiting (UrPanel *self)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  guint next = 0;

  for (int first = TRUE; first >= FALSE; first--)
    UR_FOREACH (UrControl, control, self)
      if (control->kind == UR_CONTROL_RESULT && (control->active || control->brief) == first)
        g_ptr_array_add (cards, control);

  for (guint i = 0; i < self->len; i++)
    if (((UrControl *) self->pdata[i])->kind == UR_CONTROL_RESULT)
      self->pdata[i] = cards->pdata[next++];
}

/* Adds the last roll that the viewer saw, and for the Guide a few before it. */
void
ur_panel_add_results (UrPanel *self, UrBoard *board, UrTellFunc tell)
{
  const UrGame *game = ur_game_for_record (ur_board_get_view (board));
  const UrEntry *entry = ur_record_get_journal (ur_board_get_view (board));
  g_autoptr (GPtrArray) later = g_ptr_array_new ();
  g_autoptr (GPtrArray) remarks = g_ptr_array_new ();
  g_autoptr (GHashTable) marks = ur_marks_new ();
  UrControl *result = ur_panel_add (self, UR_CONTROL_RESULT, "%s", "");
  int wanted = ur_board_is_guides (board) ? CARDS_FOR_THE_GUIDE : 1;
  gboolean begun = FALSE;
  int found = 0;

  for (int count = 0, told = 0; entry != NULL && count < UR_SIGHT_REACH && found < wanted;
       count++, told--, entry = ur_entry_get_previous (entry))
    {
      if (ur_marks_meet (marks, entry)->struck)
        continue;

      /* Last evening's are no news. */
      begun |= ur_entry_is (entry, "evening");
      if (begun && ur_entry_is (entry, "evening-ended"))
        break;

      if (told <= 0 && (told = tell (result, entry)) == 0)
        g_ptr_array_add (ur_entry_is (entry, "remark") ? remarks : later, (gpointer) entry);
      else if (result->dice != NULL || result->inner->len > 0)
        {
          add_purpose (result, entry, told);
          name_result (result, game, entry);
          take_side (result, board);
          result->marked = (int) result->inner->len;
          add_consequences (result, board, later);
          add_remarks (result, board, remarks);
          g_ptr_array_set_size (later, 0);
          wanted += result->simultaneous;
          found++;
          ur_panel_break (self);
          result = ur_panel_add (self, UR_CONTROL_RESULT, "%s", "");
        }
    }

  if (found > 0)
    {
      g_ptr_array_set_size (self, (int) self->len - 2);
      return;
    }

  ur_control_name (result, "%s", ur_panel_add_label (result->inner, UR_TONE_DIM, _("No roll yet"))->label);
  add_consequences (result, board, later);
}
