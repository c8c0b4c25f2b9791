/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Handouts, and whatever else the Guide gives the display to. */

#include "ur-game-kit.h"
#include "ur-portrait.h"
#include "ur-xml.h"

/* Of the file's limit, pictures may take this much. The rest is left for play. */
#define PICTURES_SHARE 0.9
#define BASE64_GROWTH 1.35

/* "Previously" has only the latest of the fallout and of the threads, and only the start of each. */
#define MAX_RECALLED 4
#define MAX_RECALLED_LENGTH 160

/* Any more scenes share the passage of the last of these. */
#define MAX_RECALLED_SCENES 7

UrRecord *
ur_showing_of (UrRecord *root)
{
  return ur_is_campaign (root) ? ur_record_get_child (root, "showing") : NULL;
}

void
ur_showing_take_down (UrRecord *root)
{
  if (ur_showing_of (root) != NULL)
    ur_record_remove (ur_showing_of (root));
}

/* What has been deleted or made private is no longer on the display. */
void
ur_showing_settle (UrRecord *root)
{
  const char *id = ur_showing_of (root) != NULL ? ur_record_get_text (ur_showing_of (root), "item") : "";
  UrRecord *item = *id != '\0' ? ur_world_find (root, id) : NULL;

  if (*id != '\0' && (item == NULL || !ur_record_get_int (item, "shared")))
    ur_showing_take_down (root);
}

static gsize
weigh_pictures (UrRecord *record)
{
  gsize size = 0;

  UR_FOREACH_FIELD (field, record)
    if (field->kind == UR_FIELD_BYTES && ur_record_get_bytes (record, field->name) != NULL)
      size += g_bytes_get_size (ur_record_get_bytes (record, field->name));
    else if (ur_field_holds_records (field))
      UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
        size += weigh_pictures (child);

  return size;
}

static UrRecord *
find_twin (UrRecord *campaign, GBytes *picture)
{
  UR_FOREACH (UrRecord, handout, ur_record_get_list (campaign, "handouts"))
    if (picture != NULL && ur_record_get_bytes (handout, "picture") != NULL
        && g_bytes_equal (ur_record_get_bytes (handout, "picture"), picture))
      return handout;

  return NULL;
}

static void
check_add (UrMove *move)
{
  GBytes *picture = ur_record_get_bytes (move->arguments, "picture");
  g_autofree char *limit = g_format_size_full (UR_MAX_FILE_SIZE, G_FORMAT_SIZE_IEC_UNITS);

  ur_move_need_campaign (move);
  ur_move_need_room (move, move->root, "handouts");
  if (move->error != NULL || picture == NULL || find_twin (move->root, picture) != NULL)
    return;

  if (ur_portrait_find_fault (picture) != NULL)
    ur_move_refuse (move, "%s", ur_portrait_find_fault (picture));
  if (BASE64_GROWTH * (double) (weigh_pictures (move->root) + g_bytes_get_size (picture))
      > PICTURES_SHARE * UR_MAX_FILE_SIZE)
    ur_move_refuse (move,
                    _("A campaign holds %s, and has no room for this picture. Remove a handout first."),
                    limit);
}

/* A picture that is there already is not stored again. */
static void
add (UrMove *move)
{
  if ((move->made = find_twin (move->root, ur_record_get_bytes (move->arguments, "picture"))) != NULL)
    return;

  move->made = ur_record_add (move->root, "handouts");
  g_object_set (move->made, "name", ur_record_get_text (move->arguments, "name"), "text",
                ur_record_get_text (move->arguments, "text"), "picture",
                ur_record_get_bytes (move->arguments, "picture"), NULL);
  ur_record_ensure_ids (move->made);
}

static void
check_show (UrMove *move)
{
  const UrField *place = ur_record_get_place (move->subject);

  if (place == NULL || !place->gated)
    ur_move_refuse (move, _("Only a handout, a person, a place or a thread can be shown"));
}

/* The players keep it. */
static void
show (UrMove *move)
{
  g_autofree char *title = ur_world_make_title (move->subject);

  ur_move_name (move, _("Show %s"), title);
  if (!ur_record_get_int (move->subject, "shared"))
    ur_log (move->root, "shown", "name",
            UR_IS_HANDOUT (move->subject) ? title : ur_record_get_text (move->subject, "name"), NULL);
  if (ur_is_character (move->subject))
    ur_record_set_int (move->subject, "npc", TRUE);

  ur_record_set_int (move->subject, "shared", TRUE);
  ur_record_set_text (ur_record_renew (move->root, "showing"), "item",
                      ur_record_get_text (move->subject, "id"));
}

static void
add_passage (UrRecord *showing, const char *heading, const char *text)
{
  if (!ur_text_is_blank (text))
    g_object_set (ur_record_add (showing, "passages"), "heading", heading, "text", text, NULL);
}

static void
check_aloud (UrMove *move)
{
  if (ur_prepared_in_hand (move->root) == NULL)
    ur_move_refuse (move, _("No prepared scene has started"));
}

static void
show_aloud (UrMove *move)
{
  UrRecord *scene = ur_prepared_in_hand (move->root);
  UrRecord *showing = ur_record_renew (move->root, "showing");

  ur_record_set_text (showing, "name", ur_record_get_text (scene, "name"));
  add_passage (showing, "", ur_record_get_text (scene, "aloud"));
}

static void
recall (GString *lines, const char *name, const char *text)
{
  g_autoptr (GString) line = g_string_new (name);
  g_autofree char *start = NULL;

  ur_text_join (line, " — ", text);
  g_string_replace (line, ".\n", ". ", 0);
  g_string_replace (line, "\n", " · ", 0);
  start = ur_text_shorten (line->str, MAX_RECALLED_LENGTH);
  if (!ur_text_is_blank (start))
    g_string_append_printf (lines, "%s• %s", lines->len > 0 ? "\n" : "", start);
}

/* A passage for each scene, even one of which there is only the name to recall. */
static void
recall_evening (UrRecord *showing, UrRecord *campaign, int evening)
{
  g_autofree char *title = g_strdup_printf (_("Evening %d"), evening);
  UrRecord *passage = NULL;

  UR_FOREACH_OF (UrRecapLine, line, ur_recap_tell_briefly (campaign, evening))
    {
      gboolean begins = line->level == UR_RECAP_HEADING
                        && ur_record_get_list (showing, "passages")->len < MAX_RECALLED_SCENES;
      g_autoptr (GString) text = NULL;

      if (begins || passage == NULL)
        ur_record_set_text (passage = ur_record_add (showing, "passages"), "heading",
                            begins ? line->text : title);
      if (begins)
        continue;

      text = g_string_new (ur_record_get_text (passage, "text"));
      recall (text, "", line->text);
      ur_record_set_text (passage, "text", text->str);
    }
}

static GPtrArray *
keep_latest (GPtrArray *items, guint count)
{
  return g_ptr_array_remove_range (items, 0, items->len - MIN (items->len, count));
}

static GPtrArray *
list_fallout (UrRecord *campaign)
{
  const char *fallout = ur_game_for_record (campaign)->fallout;

  return keep_latest (fallout != NULL ? ur_record_borrow_list (campaign, fallout) : g_ptr_array_new (),
                      MAX_RECALLED);
}

/* The open ones that the players know of, or those that they do not. */
static GPtrArray *
list_threads (UrRecord *campaign, gboolean shared)
{
  GPtrArray *threads = g_ptr_array_new ();

  UR_FOREACH (UrRecord, thread, ur_record_get_list (campaign, "threads"))
    if (!ur_record_get_int (thread, "closed") && ur_record_get_int (thread, "shared") == shared)
      g_ptr_array_add (threads, thread);

  return keep_latest (threads, 2 * MAX_RECALLED);
}

/* Fills @showing with the last evening that is over, the fallout, and the open threads. */
static void
tell_previously (UrRecord *showing, UrRecord *campaign)
{
  int evening = ur_record_get_int (campaign, "number") - ur_record_get_int (campaign, "under-way");
  g_autoptr (GString) lines = g_string_new (NULL);

  ur_record_set_text (showing, "name", _("Previously"));
  if (evening > 0)
    recall_evening (showing, campaign, evening);

  UR_FOREACH_OF (UrRecord, change, list_fallout (campaign))
    recall (lines, "", ur_record_get_text (change, "text"));
  add_passage (showing, _("Fallout"), lines->str);

  g_string_truncate (lines, 0);
  UR_FOREACH_OF (UrRecord, thread, list_threads (campaign, TRUE))
    recall (lines, ur_game_get_title (thread), ur_record_get_text (thread, "known"));
  add_passage (showing, _("Open Threads"), lines->str);
}

/* The private notes of all that, and the threads that the players do not know of. */
static char *
recall_secrets (UrRecord *campaign)
{
  g_autoptr (GPtrArray) items = list_fallout (campaign);
  GString *lines = g_string_new (NULL);

  g_ptr_array_extend_and_steal (items, list_threads (campaign, TRUE));
  g_ptr_array_extend_and_steal (items, list_threads (campaign, FALSE));
  UR_FOREACH (UrRecord, item, items)
    {
      g_autofree char *title = ur_world_make_title (item);
      const char *notes = ur_record_get_text (item, "notes");

      if (!ur_text_is_blank (notes))
        recall (lines, title, notes);
      else if (UR_IS_THREAD (item) && !ur_record_get_int (item, "shared"))
        recall (lines, title, ur_record_get_text (item, "known"));
    }

  return g_string_free (lines, FALSE);
}

static void
show_previously (UrMove *move)
{
  tell_previously (ur_record_renew (move->root, "showing"), move->root);
}

static void
check_take_down (UrMove *move)
{
  if (ur_showing_of (move->root) == NULL)
    ur_move_refuse (move, _("The display shows the table already"));
}

static void
take_down (UrMove *move)
{
  ur_showing_take_down (move->root);
}

/* clang-format off */
const UrAction ur_action_add_handout     = { "handout.add",        N_("Add a Handout"), .check = check_add, .run = add,
                                             UR_ARGUMENTS (UR_TEXT ("name", NULL), UR_TEXT ("text", NULL), UR_BYTES ("picture", NULL)) };
const UrAction ur_action_show            = { "display.show",       N_("Show on the Display"), .subject = UR_ANY_RECORD, .check = check_show, .run = show };
const UrAction ur_action_show_aloud      = { "display.read-aloud", N_("Show on the Display"), .check = check_aloud, .run = show_aloud };
const UrAction ur_action_show_previously = { "display.previously", N_("Show on the Display"), .check = ur_move_need_campaign, .run = show_previously };
const UrAction ur_action_take_down       = { "display.take-down",  N_("Take Down"), .check = check_take_down, .run = take_down };
/* clang-format on */

/* Adds a toggle that shows @item, and takes it down again. Without a @label it has the item's title. */
UrControl *
ur_panel_add_show (UrPanel *self, UrRecord *item, const char *label)
{
  UrRecord *showing = ur_showing_of (ur_record_get_parent (item));
  gboolean up = showing != NULL
                && g_str_equal (ur_record_get_text (showing, "item"), ur_record_get_text (item, "id"));
  g_autofree char *title = ur_world_make_title (item);
  UrControl *toggle = ur_panel_add_action (self, up ? &ur_action_take_down : &ur_action_show,
                                           up ? NULL : item, "%s", label != NULL ? label : title);

  ur_control_hint (toggle, up ? _("Take it down") : _("The display shows it, and the players keep it"));
  return ur_control_make_toggle (ur_control_name (toggle, _("Show %s"), title), up);
}

static void
add_passages (UrPanel *panel, UrRecord *showing)
{
  UR_FOREACH (UrRecord, passage, ur_record_get_list (showing, "passages"))
    {
      ur_panel_add_paragraph (panel, UR_TONE_DIM, ur_record_get_text (passage, "heading"));
      ur_panel_add_paragraph (panel, UR_TONE_PLAIN, ur_record_get_text (passage, "text"));
    }
}

/* As the Guide reads it: what can be read aloud, and then what cannot. */
void
ur_panel_add_previously (UrPanel *self, UrRecord *campaign)
{
  g_autoptr (UrRecord) showing = g_object_new (ur_showing_get_type (), NULL);
  g_autofree char *secrets = recall_secrets (campaign);

  tell_previously (showing, campaign);
  add_passages (self, showing);
  if (*secrets != '\0')
    {
      ur_panel_add_paragraph (self, UR_TONE_CAUTION, _("For you alone"));
      ur_panel_add_paragraph (self, UR_TONE_PLAIN, secrets);
    }
  else if (ur_record_get_list (showing, "passages")->len == 0)
    ur_panel_add_paragraph (self, UR_TONE_DIM, _("There is nothing to recall yet."));
}

static void
add_public_part (UrPanel *panel, UrRecord *item)
{
  ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_record_get_text (item, "name"));
  if (UR_IS_HANDOUT (item) || ur_is_character (item))
    ur_panel_add_picture (panel, item, UR_IS_HANDOUT (item) ? "picture" : "portrait");
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN,
                          ur_record_get_text (item, UR_IS_HANDOUT (item) ? "text" : "known"));
}

void
ur_describe_showing (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  UrRecord *showing = ur_showing_of (root);
  UrRecord *item = showing != NULL ? ur_world_find (root, ur_record_get_text (showing, "item")) : NULL;

  if (item != NULL)
    {
      add_public_part (panel, item);
    }
  else if (showing != NULL)
    {
      ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_record_get_text (showing, "name"));
      add_passages (panel, showing);
    }
}

/* What the players have been shown or told, newest first. A character on their own has only handouts. */
void
ur_describe_known (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  UR_FOREACH_WORD (list, ur_is_campaign (root) ? "handouts threads roster places" : "handouts")
    for (int number = (int) ur_record_get_list (root, list)->len; number > 0; number--)
      if (ur_record_get_int (ur_pick (root, list, number), "shared"))
        add_public_part (panel, ur_pick (root, list, number));

  if (!ur_is_campaign (root))
    return;

  ur_panel_begin_line (panel, ur_record_get_label (root, "stash"));
  UR_FOREACH (UrRecord, loot, ur_record_get_list (root, "stash"))
    {
      g_autofree char *words = ur_loot_word (ur_game_get_title (loot), ur_record_get_int (loot, "count"));

      ur_panel_add_label (panel, UR_TONE_NEUTRAL, "%s", words);
    }
}
