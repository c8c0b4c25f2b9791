/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What others than the Guide see. What is secret is listed here again, so that a wrong table fails. */

#include "conformance.h"

#include "ur-party.h"
#include "ur-turns.h"

/* A marker says whose it is, and where it was. */
#define OF_THE_GUIDE "zqguide"
#define OF_A_SEAT "zqseat"
#define BY_ITS_TABLE "zqtable"

#define LOOKS_IN_PLAY 30

/* The questions that a builder asks are no homebrew, and that someone is dying is no number. */
#define OPEN_RULES "steps"
#define OPEN_STATE "dying"

/* A roll names an item that it took dice from. */
#define NOT_ROLLED_WITH "(?!\\d item name \\+)"

static const char *const private_fields[] = { "notes", "history", "equipment", "contacts", "origin", NULL };

static gboolean
is_in (UrRecord *record, const char *list)
{
  for (; ur_record_get_parent (record) != NULL; record = ur_record_get_parent (record))
    if (ur_is_campaign (ur_record_get_parent (record)))
      return g_str_equal (ur_record_get_place (record)->name, list);

  return FALSE;
}

/* Whether @field of @record is part of what a character keeps to themselves. */
static gboolean
is_private (UrRecord *record, const UrField *field)
{
  for (; !ur_is_character (record); record = ur_record_get_parent (record))
    field = ur_record_get_place (record);

  return g_strv_contains (private_fields, field->name);
}

/* The plan is the Guide's, and so is all of a thing that is not shared, and the notes of one that is. */
static gboolean
is_the_guides_story (UrRecord *record, const UrField *field)
{
  gboolean of_world = is_in (record, "roster") || is_in (record, "places") || is_in (record, "threads")
                      || is_in (record, "handouts");

  if (of_world && ur_is_campaign (ur_record_get_parent (record)) && ur_record_get_int (record, "shared"))
    return g_str_equal (field->name, "notes") || g_str_equal (field->name, "history");

  return of_world || is_in (record, "plan") || is_in (record, "former")
         || (is_in (record, "fallout") && g_str_equal (field->name, "notes"));
}

static gboolean
is_hidden (UrRecord *character)
{
  return is_in (character, "npcs") && ur_record_get_int (character, "hidden");
}

/* Returns NULL for a field that anyone may read. */
static char *
make_marker (UrRecord *record, const UrField *field, gboolean unused)
{
  UrRecord *character = ur_character_for (record);
  const char *element = UR_RECORD_GET_CLASS (record)->element;
  gboolean seated = character != NULL && is_in (character, "characters");
  guint seat = 0;

  if (seated)
    g_ptr_array_find ((GPtrArray *) ur_record_get_list (ur_record_get_root (record), "characters"), character,
                      &seat);

  if (unused || is_the_guides_story (record, field)
      || (UR_IS_NOTE (record) && ur_record_get_int (record, "secret"))
      || (character != NULL && is_in (character, "npcs")
          && (is_hidden (character) || is_private (record, field))))
    return g_strdup_printf (OF_THE_GUIDE " %s %s", element, field->name);
  if (seated && is_private (record, field))
    return g_strdup_printf (OF_A_SEAT "%u %s %s", FIRST_PLAYER + seat, element, field->name);
  if (!ur_sight_has_record (NULL, record) || !ur_sight_has_field (NULL, record, field))
    return g_strdup_printf (BY_ITS_TABLE "%u %s %s",
                            seated && ur_sight_has_record (character, record)
                                    && ur_sight_has_field (character, record, field)
                                ? FIRST_PLAYER + seat
                                : GUIDE,
                            element, field->name);

  return NULL;
}

/* Homebrew that is added here is @unused, and what was there may be on someone's sheet. */
static void
plant (UrRecord *record, gboolean unused)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (record);

  ur_record_add_extra (record, "", NULL, "<unknown>" OF_THE_GUIDE " unknown XML</unknown>");

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    {
      g_autofree char *marker = NULL;

      if (field->kind == UR_FIELD_LIST
          && (unused || (is_in (record, "rules") && !g_str_equal (field->name, OPEN_RULES))))
        {
          plant (ur_record_add (record, field->name), TRUE);
        }
      else if (ur_field_holds_records (field))
        {
          if (ur_is_character (record) && g_strv_contains (private_fields, field->name))
            ur_record_add (record, field->name);
          UR_FOREACH (UrRecord, child, ur_record_get_list (record, field->name))
            plant (child, unused);
        }
      else if (((field->kind == UR_FIELD_TEXT && field->choices == NULL)
                || (unused && g_str_equal (field->name, "id")))
               && (marker = make_marker (record, field, unused)) != NULL)
        {
          ur_record_set_text (record, field->name, marker);
        }
    }
}

static UrRecord *
add_npc (UrRecord *root, const char *list, const char *id, gboolean hidden)
{
  g_autoptr (UrRecord) example = load_example (ur_game_for_record (root));
  UrRecord *npc = ur_record_add_copy (root, list, ur_pick (example, "characters", 1));

  g_object_set (npc, "id", id, "name", id, "npc", TRUE, "hidden", hidden, NULL);
  return npc;
}

/* Through XML, so that no record shares its unknown parts with another. */
static Table *
sit_at_marked_copy (UrRecord *campaign)
{
  g_autofree char *xml = test_write (campaign);
  g_autoptr (UrRecord) root = test_read (xml, NULL, NULL);

  ur_turns_join (add_npc (root, "npcs", OF_THE_GUIDE "-lurker", TRUE));
  ur_turns_join (add_npc (root, "npcs", "Foe", FALSE));
  add_npc (root, "roster", OF_THE_GUIDE "-reserve", FALSE);
  ur_record_set_int (ur_record_add (root, "notes"), "secret", TRUE);
  ur_record_add (ur_record_add (root, "plan"), "loot");
  add_npc (root, "former", "Veteran", FALSE);
  ur_record_set_int (add_npc (root, "roster", "Friend", FALSE), "shared", TRUE);
  UR_FOREACH_WORD (list, "places threads handouts")
    {
      ur_record_add (root, list);
      ur_record_set_int (ur_record_add (root, list), "shared", TRUE);
    }
  if (ur_game_for_record (root)->fallout != NULL)
    ur_record_add (root, ur_game_for_record (root)->fallout);

  ur_record_ensure_ids (root);
  plant (root, FALSE);
  return table_new (root, 1);
}

/* @kinds is a pattern for the markers to look for. They are in neither the panels nor the records that those
 * are made from, so a secret is not safe only because nothing draws it. */
static void
assert_no_marker (Table *table, guint viewer, const char *kinds)
{
  g_autofree char *panels = table_look (table, viewer);
  g_autofree char *records = test_write (ur_board_get_view (table->boards->pdata[viewer]));
  g_autofree char *view = g_strconcat (panels, records, NULL);
  g_autofree char *pattern = g_strdup_printf ("(?i)(%s)(?!%u\\b)", kinds, viewer);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  if (g_regex_match (regex, view, 0, &match) && g_match_info_fetch_pos (match, 0, &start, NULL))
    g_error ("Viewer %u sees a secret: %.400s", viewer, view + MAX (start - 200, 0));

  /* Their own must be there, or the test would pass on an empty view. */
  if (table_get_player (table, viewer) != NULL)
    assert_contains (panels, ur_record_get_text (table_get_player (table, viewer), "notes"));
}

static guint
pick_onlooker (Table *table, guint number)
{
  return DISPLAY + number % (table->boards->len - DISPLAY);
}

void
test_no_marker_reaches_a_view (gconstpointer game)
{
  const GPtrArray *moments = get_moments (game);

  for (guint i = 0; i < moments->len; i += g_test_thorough () ? 1 : 2)
    {
      const Moment *moment = moments->pdata[i];
      g_autoptr (Table) table = ur_is_campaign (moment->after) ? sit_at_marked_copy (moment->after) : NULL;

      if (table != NULL)
        assert_no_marker (table, pick_onlooker (table, i / 2), OF_THE_GUIDE "|" OF_A_SEAT "|" BY_ITS_TABLE);
    }
}

/* A roll may name what it was made with, so only the list above counts here. */
void
test_no_marker_gets_out_in_play (gconstpointer game)
{
  g_autoptr (UrRecord) example = load_example (game);
  g_autoptr (Table) table = sit_at_marked_copy (example);

  table_do (table, FIRST_PLAYER,
            request_new ("set", ur_record_get_text (table_get_player (table, FIRST_PLAYER), "id"),
                         "{'field': 'notes', 'value': '" OF_A_SEAT "2 edited'}"));

  for (guint i = 0; i < LOOKS_IN_PLAY * (g_test_thorough () ? 30 : 1); i++)
    {
      if (i % 5 == 0)
        table_do (table, GUIDE, request_new ("dice.give", i % 2 == 0 ? OF_THE_GUIDE "-lurker" : "Foe", NULL));

      table_play (
          table, i % 3 == 2 ? pick_onlooker (table, i / 3) : GUIDE,
          " npc.reveal npc.reveal-all npc.add npc.remove undo scene.start display.show display.read-aloud ");
      assert_no_marker (table, pick_onlooker (table, i), OF_THE_GUIDE "|" OF_A_SEAT NOT_ROLLED_WITH);
    }

  table_do (table, GUIDE, request_new ("display.previously", NULL, NULL));
  assert_no_marker (table, DISPLAY, OF_THE_GUIDE "|" OF_A_SEAT NOT_ROLLED_WITH);
  UR_FOREACH_OF (UrRecapLine, line, ur_recap_tell (table->root, UR_ALL_EVENINGS))
    g_assert_false (g_regex_match_simple (OF_THE_GUIDE "|" OF_A_SEAT, line->text, G_REGEX_CASELESS, 0));
}

/* Unhurt, hurt, badly hurt or out, which anyone can see. */
static int
get_rough_state (Table *table, UrRecord *npc)
{
  double harm = table->game->play->get_harm (npc);

  return table->game->play->is_out (npc) ? -1 : (harm > 0) + (harm > 0.5);
}

/* Through "set" where it can, so that the journal tells of it. */
static void
change_number (Table *table, UrRecord *record, const UrField *field)
{
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (record, "Secrets");
  g_autofree char *subject = ur_protocol_make_subject (record, table->boards->pdata[GUIDE]);
  g_autofree char *arguments = g_strdup_printf ("{'field': '%s'}", field->name);
  g_autoptr (JsonObject) request = request_new ("set", subject, arguments);
  int state = get_rough_state (table, ur_character_for (record));
  int old = ur_record_get_int (record, field->name);
  int other = old < field->max ? old + 1 : old - 1;

  json_object_set_int_member (request, "value", other);
  if (!field->play || !table_ask (table, GUIDE, request, NULL))
    ur_record_set_int (record, field->name, other);

  if (get_rough_state (table, ur_character_for (record)) == state
      && (MIN (old, other) > 0 || !g_str_equal (field->name, OPEN_STATE)))
    ur_transaction_commit (transaction);
}

static void
change_numbers (Table *table, UrRecord *npc)
{
  g_autoptr (GPtrArray) records = list_records (npc);

  UR_FOREACH (UrRecord, record, records)
    {
      const UrRecordClass *klass = UR_RECORD_GET_CLASS (record);

      for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
        if (field->kind == UR_FIELD_NUMBER)
          change_number (table, record, field);
    }
}

static void
change_private_fields (UrRecord *character)
{
  for (const char *const *name = private_fields; *name != NULL; name++)
    {
      const UrField *field = ur_record_find_field (character, *name);

      if (field != NULL && field->kind == UR_FIELD_LIST)
        ur_record_set_text (ur_record_add (character, *name), "name", "Something else");
      else if (field != NULL)
        ur_record_set_text (character, *name, "Something else");
    }
}

/* Of three hidden NPCs one is last in the order, one is first, and one is not in it. */
static void
add_secrets (Table *table, guint viewer)
{
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (table->root, "Secrets");
  g_autoptr (GPtrArray) cast = ur_cast_of (table->root);
  UrRecord *first;
  UrRecord *place;

  UR_FOREACH (UrRecord, character, cast)
    {
      if (character != table_get_player (table, viewer))
        change_private_fields (character);
      if (is_in (character, "npcs"))
        change_numbers (table, character);
    }

  add_npc (table->root, "roster", "Reserve", FALSE);
  add_npc (table->root, "npcs", "Bystander", TRUE);
  ur_turns_join (add_npc (table->root, "npcs", "Last", TRUE));
  ur_turns_join (first = add_npc (table->root, "npcs", "First", TRUE));

  for (guint i = 0; i < cast->len + 3; i++)
    {
      ur_record_move_earlier (first, "npcs", 1);
      if ((place = ur_turns_find_place (first)) != NULL)
        ur_record_move_earlier (place, ur_record_get_place (place)->name, 1);
    }

  ur_transaction_commit (transaction);
}

static void
assert_same (const char *without, const char *with, guint viewer)
{
  gsize same = 0;

  while (with[same] == without[same] && with[same] != '\0')
    same++;

  if (with[same] != without[same])
    g_error ("Viewer %u sees\n%.500s\nin place of\n%.500s", viewer, with + MAX (same, 250) - 250,
             without + MAX (same, 250) - 250);
}

/* So that the odds against an NPC are on show, and whatever else a target brings. */
static void
aim_at_foe (Table *table, guint viewer, const Moment *moment)
{
  if (viewer == moment->viewer)
    ur_record_replace (ur_board_get_draft (table->boards->pdata[viewer]), moment->draft);
  if (viewer >= FIRST_PLAYER)
    table_do (table, viewer, request_new ("target.pick", "Foe", NULL));
}

/* A hidden NPC rolls, and takes the part of the moment's character, short of a turn or of touching others. */
static void
do_unseen (Table *table, const Moment *moment)
{
  g_autoptr (JsonObject) roll = request_new ("roll", "Bystander", NULL);
  g_autoptr (JsonObject) request = request_copy (moment->request);

  json_object_set_string_member (request, "subject", "Last");
  for (const UrField *field = moment->action->arguments; field != NULL && field->name != NULL; field++)
    if (field->kind == UR_FIELD_REFERENCE && !g_str_equal (field->name, "field")
        && json_object_has_member (request, "arguments"))
      json_object_remove_member (json_object_get_object_member (request, "arguments"), field->name);

  table_ask (table, GUIDE, roll, NULL);
  if (!g_regex_match_simple ("^(turn\\.(give|swap)|npc\\.reveal)$", moment->action->id, 0, 0))
    table_ask (table, GUIDE, request, NULL);
}

static void
compare (const Moment *moment, guint number)
{
  g_autoptr (UrRecord) root = ur_record_copy (moment->before);
  g_autoptr (JsonObject) guess = request_new ("target.pick", "First", NULL);
  g_autoptr (GError) absent = NULL;
  g_autoptr (GError) hidden = NULL;
  g_autoptr (Table) table = NULL;
  g_autofree char *without = NULL;
  g_autofree char *with = NULL;
  g_autofree char *revealed = NULL;
  guint viewer;

  ur_turns_join (add_npc (root, "npcs", "Foe", FALSE));
  table = table_new (root, number);
  viewer = moment->viewer != GUIDE ? moment->viewer : pick_onlooker (table, number);
  aim_at_foe (table, viewer, moment);
  without = table_look (table, viewer);
  g_assert_false (table_ask (table, viewer, guess, &absent));

  add_secrets (table, viewer);
  table_do (table, GUIDE, request_new ("note.add", NULL, "{'text': 'The butler did it'}"));
  table_do (table, GUIDE, request_new ("scene.prepare", NULL, "{'name': 'The pantry', 'cast': '2 cooks'}"));
  table_do (table, GUIDE, request_new ("handout.add", NULL, "{'text': 'A confession'}"));
  table_do (table, GUIDE, request_new ("npc.write", NULL, "{'name': 'The butler'}"));
  table_do (table, GUIDE, request_new ("npc.add", NULL, "{'text': '2 spies'}"));
  table_do (table, GUIDE, request_new ("npc.keep", "Spy 1", NULL));
  table_do (table, GUIDE, request_new ("npc.remove", "Spy 2", NULL));
  do_unseen (table, moment);

  with = table_look (table, viewer);
  assert_same (without, with, viewer);
  g_assert_false (table_ask (table, viewer, guess, &hidden));
  g_assert_cmpstr (hidden->message, ==, absent->message);

  if (number % 8 != 0)
    return;

  table_do (table, GUIDE, request_new ("npc.reveal", "Bystander", NULL));
  revealed = table_look (table, viewer);
  g_assert_cmpstr (revealed, !=, without);
}

void
test_secrets_make_no_difference (gconstpointer game)
{
  const GPtrArray *moments = get_moments (game);

  for (guint i = 0; i < moments->len; i++)
    if (ur_is_campaign (((Moment *) moments->pdata[i])->before))
      compare (moments->pdata[i], i);
}
