/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From panels to JSON. */

#include "ur-protocol.h"

#include "ur-game-kit.h"

#define PICTURE_SAMPLE 64

/* clang-format off */
static const char *const viewers[] = { [UR_VIEWER_GUIDE] = "guide", [UR_VIEWER_PLAYER] = "player", [UR_VIEWER_DISPLAY] = "display" };
static const char *const whos[] = { [UR_WHO_GUIDE] = "guide", [UR_WHO_OWNER] = "owner", [UR_WHO_ANYONE] = "anyone" };
static const char *const looks[] = { [UR_DIE_MISS] = "miss", [UR_DIE_HIT] = "hit", [UR_DIE_RINGING] = "ringing",
                                     [UR_DIE_BAD] = "bad", [UR_DIE_OTHER] = "other" };
static const char *const boxes[] = { [UR_BOX_EMPTY] = "empty", [UR_BOX_MARKED] = "marked", [UR_BOX_JOINED] = "joined", [UR_BOX_GAP] = "gap" };

static const char *const parts[UR_N_PARTS] = {
  [UR_PART_TABLE] = "table", [UR_PART_SCENE] = "scene", [UR_PART_BAR] = "bar", [UR_PART_SIDE] = "side", [UR_PART_RESULT] = "result",
  [UR_PART_STAGE] = "stage", [UR_PART_STORY] = "story", [UR_PART_SCRIPT] = "script", [UR_PART_SHOWING] = "showing",
};

static const char *const kinds[] = {
  [UR_CONTROL_LABEL] = "label", [UR_CONTROL_BUTTON] = "button", [UR_CONTROL_OPTION] = "option", [UR_CONTROL_TOGGLE] = "toggle",
  [UR_CONTROL_FIELD] = "field", [UR_CONTROL_TRACK] = "track", [UR_CONTROL_GAUGE] = "gauge", [UR_CONTROL_DIAL] = "dial",
  [UR_CONTROL_CHANCE] = "chance", [UR_CONTROL_SPREAD] = "spread", [UR_CONTROL_MENU] = "menu", [UR_CONTROL_GRID] = "grid",
  [UR_CONTROL_RESULT] = "result", [UR_CONTROL_PICTURE] = "picture",
};

static const char *const tones[] = {
  [UR_TONE_DIM] = "dim", [UR_TONE_HEADING] = "heading", [UR_TONE_NEUTRAL] = "neutral", [UR_TONE_GOOD] = "good",
  [UR_TONE_CAUTION] = "caution", [UR_TONE_BAD] = "bad", [UR_TONE_STRANGE] = "strange", [UR_TONE_TAG] = "tag", [UR_TONE_OUT] = "out",
};

static const char *const inks[UR_N_INKS] = {
  [UR_INK_DIM] = "dim", [UR_INK_FAINT] = "faint", [UR_INK_BLUE] = "blue", [UR_INK_GREEN] = "green",
  [UR_INK_YELLOW] = "yellow", [UR_INK_ORANGE] = "orange", [UR_INK_RED] = "red", [UR_INK_PURPLE] = "purple",
};

static const char *const types[] = {
  [UR_FIELD_NUMBER] = "number", [UR_FIELD_FLAG] = "flag", [UR_FIELD_CHOICE] = "choice", [UR_FIELD_TEXT] = "text",
  [UR_FIELD_REFERENCE] = "text", [UR_FIELD_RECORD] = "xml", [UR_FIELD_BYTES] = "picture",
};
/* clang-format on */

typedef struct
{
  UrBoard *board;
  GHashTable *subjects; /* by record, since making one walks the list that the record is in */
  UrRecord *holder;     /* of the turn, for cards */
} Writer;

static void add_panel (Writer *self, JsonObject *json, const char *key, UrPanel *panel);

/* These two leave out what there is nothing to say of. */
static void
add_text (JsonObject *json, const char *key, const char *text)
{
  if (text != NULL && *text != '\0')
    json_object_set_string_member (json, key, text);
}

static void
add_flag (JsonObject *json, const char *key, gboolean flag)
{
  if (flag)
    json_object_set_boolean_member (json, key, TRUE);
}

/* A word that changes when the picture does. Its size and its end are enough, since both formats are
 * compressed. */
static void
add_picture (JsonObject *json, const char *key, GBytes *picture)
{
  gsize size = picture != NULL ? g_bytes_get_size (picture) : 0;
  g_autoptr (GBytes) end = size > 0 ? g_bytes_new_from_bytes (picture, size - MIN (size, PICTURE_SAMPLE),
                                                              MIN (size, PICTURE_SAMPLE))
                                    : NULL;
  g_autofree char *version = size > 0 ? g_strdup_printf ("%zx-%x", size, g_bytes_hash (end)) : NULL;

  add_text (json, key, version);
}

static void
add_avatar (JsonObject *json, const char *name)
{
  g_autofree char *initials = ur_text_make_initials (name);

  add_text (json, "initials", initials);
  json_object_set_int_member (json, "color", ur_text_choose_color (name));
}

static void
add_type (JsonObject *json, const UrField *field)
{
  JsonArray *choices = field->choices != NULL ? ur_json_add_array (json, "choices") : NULL;

  add_text (json, "type", choices != NULL && field->kind != UR_FIELD_CHOICE ? "set" : types[field->kind]);
  if (field->kind == UR_FIELD_NUMBER)
    {
      json_object_set_int_member (json, "min", field->min);
      json_object_set_int_member (json, "max", field->max);
    }

  for (int i = 0; choices != NULL && field->choices[i].id != NULL; i++)
    {
      JsonObject *choice = ur_json_append_object (choices);

      add_text (choice, "id", field->choices[i].id);
      add_text (choice, "label", ur_choices_get_label (field->choices, i));
    }
}

static void
add_request (Writer *self, JsonObject *json, const UrRequest *request)
{
  g_autoptr (JsonObject) arguments = json_object_new ();

  if (request->subject != NULL && !g_hash_table_contains (self->subjects, request->subject))
    g_hash_table_insert (self->subjects, g_object_ref (request->subject),
                         ur_protocol_make_subject (request->subject, self->board));

  add_text (json, "action", request->action->id);
  add_text (json, "subject", g_hash_table_lookup (self->subjects, request->subject));

  for (const UrField *field = request->action->arguments; field != NULL && field->name != NULL; field++)
    {
      g_autofree char *text = ur_record_format (request->arguments, field->name);
      gboolean value = g_str_equal (field->name, "value");

      if (value || field->always
          || (ur_field_holds_int (field)
                  ? ur_record_get_int (request->arguments, field->name) != field->initial
                  : *text != '\0'))
        ur_json_add_value (value ? json : arguments, field->name,
                           ur_protocol_find_argument (request, field->name), text);
    }

  if (json_object_get_size (arguments) > 0)
    json_object_set_object_member (json, "arguments", g_steal_pointer (&arguments));
}

static void
add_dice (JsonObject *json, const char *key, const GArray *dice)
{
  JsonArray *list = dice != NULL ? ur_json_add_array (json, key) : NULL;

  for (guint i = 0; list != NULL && i < dice->len; i++)
    {
      UrDie die = g_array_index (dice, UrDie, i);
      JsonObject *item = ur_json_append_object (list);

      json_object_set_int_member (item, "face", die.face);
      json_object_set_int_member (item, "sides", die.sides != 0 ? die.sides : 10);
      add_text (item, "look", looks[die.look]);
    }
}

static void
add_figures (JsonObject *json, const UrControl *control)
{
  gboolean spread = control->kind == UR_CONTROL_SPREAD;
  JsonArray *list = control->boxes != NULL || spread ? ur_json_add_array (json, spread ? "chances" : "boxes")
                                                     : NULL;

  for (guint i = 0; control->boxes != NULL && i < control->boxes->len; i++)
    json_array_add_string_element (list, boxes[control->boxes->data[i]]);
  for (guint i = 0; control->spread != NULL && i < control->spread->len; i++)
    json_array_add_double_element (list, g_array_index (control->spread, double, i));

  if (list != NULL || control->kind == UR_CONTROL_DIAL)
    {
      json_object_set_int_member (json, spread ? "from" : "marked", control->marked);
      json_object_set_int_member (json, spread ? "needed" : "count", control->count);
    }
  else if (control->kind == UR_CONTROL_GAUGE)
    {
      json_object_set_int_member (json, "marked", control->gauge.echo);
      json_object_set_int_member (json, "count", control->gauge.threshold);
      add_text (json, "state", ur_gauge_reading_get_words (&control->gauge));
      add_flag (json, "out", control->gauge.fate != NULL);
      if (control->gauge.fading > 0)
        json_object_set_int_member (json, "fading", control->gauge.fading);
      add_text (json, "motif", control->motif != UR_MOTIF_PLAIN ? ur_motif_get_id (control->motif) : NULL);
    }
  else if (control->kind == UR_CONTROL_CHANCE)
    {
      json_object_set_double_member (json, "chance", control->chance);
    }

  add_text (json, "ink", inks[control->ink]);
  add_picture (json, "version", control->picture);
  if (control->kind == UR_CONTROL_PICTURE && control->picture == NULL)
    add_avatar (json, control->label);
  add_flag (json, "doubling", control->doubling);
  add_flag (json, "pool", control->pool);
  add_flag (json, "round", control->round);
  add_text (json, "who", control->who);
  add_text (json, "against", control->against);
  add_text (json, "bonus", control->bonus);
  add_text (json, "against_bonus", control->against_bonus);
  add_dice (json, "dice", control->dice);
  add_dice (json, "against_dice", control->against_dice);
}

static void
add_control (Writer *self, JsonObject *json, const UrControl *control)
{
  add_text (json, "kind", kinds[control->kind]);
  json_object_set_string_member (json, "label", control->label);
  add_text (json, "name", control->name);
  add_text (json, "hint", control->hint);
  add_text (json, "tone", tones[control->tone]);
  add_flag (json, "brief", control->brief);
  add_flag (json, "prose", control->prose);
  add_flag (json, "status", control->status);
  add_flag (json, "stays", control->stays);
  add_flag (json, "submits", control->submits);
  add_flag (json, "primary", control->primary);
  add_figures (json, control);

  if (control->active || control->kind == UR_CONTROL_OPTION || control->kind == UR_CONTROL_TOGGLE)
    json_object_set_boolean_member (json, "active", control->active);
  if (control->value != NULL)
    ur_json_add_value (json, control->primary ? "sample_dice" : "value", control->field, control->value);
  if (control->inner != NULL)
    add_panel (self, json, "groups", g_ptr_array_ref (control->inner));
  if (control->request.action == NULL)
    return;

  if (control->field != NULL)
    add_type (json, control->field);
  json_object_set_boolean_member (json, "enabled", !control->disabled);
  add_request (self, ur_json_add_object (json, "request"), &control->request);
}

/* Takes @panel. A line with nothing in it has no group. */
static void
add_panel (Writer *self, JsonObject *json, const char *key, UrPanel *panel)
{
  JsonArray *groups = ur_json_add_array (json, key);
  JsonArray *controls = NULL;
  const char *caption = "";

  UR_FOREACH (UrControl, control, panel)
    {
      if (control->kind == UR_CONTROL_GROUP)
        {
          caption = control->label;
          controls = NULL;
          continue;
        }

      if (controls == NULL)
        {
          JsonObject *group = ur_json_append_object (groups);

          json_object_set_string_member (group, "caption", caption);
          controls = ur_json_add_array (group, "controls");
        }

      add_control (self, ur_json_append_object (controls), control);
    }

  g_ptr_array_unref (panel);
}

/* Takes @card. */
static void
add_card (Writer *self, JsonObject *json, UrRecord *character, UrPanel *card)
{
  UrDescribe downtime = ur_board_get_play (self->board)->downtime;

  add_text (json, "id", ur_record_get_text (character, "id"));
  add_text (json, "name", ur_game_get_title (character));
  add_picture (json, "portrait", ur_record_get_bytes (character, "portrait"));
  add_avatar (json, ur_game_get_title (character));
  json_object_set_int_member (json, "number", ur_seat_get_number (character));
  json_object_set_boolean_member (json, "npc", ur_record_get_int (character, "npc"));
  json_object_set_boolean_member (json, "absent", ur_record_get_int (character, "absent"));
  add_flag (json, "out", ur_board_is_out (self->board, character));
  if (ur_board_is_guides (self->board))
    json_object_set_boolean_member (json, "hidden", ur_record_get_int (character, "hidden"));

  add_panel (self, json, "card", card);
  add_panel (self, json, "menu", ur_board_describe (self->board, ur_describe_menu, character));
  if (downtime != NULL && !ur_record_get_int (character, "npc") && ur_board_knows (self->board, character))
    add_panel (self, json, "downtime", ur_board_describe (self->board, downtime, character));

  json_object_set_boolean_member (json, "has_dice", character == ur_board_get_actor (self->board));
  json_object_set_boolean_member (json, "has_turn", character == self->holder);
}

static void
describe_history (UrPanel *panel, UrBoard *board, UrRecord *root)
{
  UrDocument *document = ur_record_get_document (root);

  ur_panel_add_button (panel, &ur_action_undo, NULL)->hint = g_strdup (ur_document_get_undo_label (document));
  ur_panel_add_button (panel, &ur_action_redo, NULL)->hint = g_strdup (ur_document_get_redo_label (document));
}

static guint
find (const char *const *ids, guint count, const char *id)
{
  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (ids[i], id) == 0)
      return i;

  return 0;
}

/* These three return the first of their kind for a word that is none of them. */
UrPart
ur_protocol_find_part (const char *key)
{
  return find (parts, G_N_ELEMENTS (parts), key);
}

UrInk
ur_protocol_find_ink (const char *id)
{
  return find (inks, G_N_ELEMENTS (inks), id);
}

UrDieLook
ur_protocol_find_look (const char *id)
{
  return find (looks, G_N_ELEMENTS (looks), id);
}

/* Takes @panel, and puts it in @json under @key. */
void
ur_protocol_add_panel (JsonObject *json, const char *key, UrBoard *board, UrPanel *panel)
{
  g_autoptr (GHashTable) subjects = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);

  add_panel (&(Writer){ board, subjects }, json, key, panel);
}

/* Takes @card, which is what ur_describe_card() makes of @character. */
void
ur_protocol_fill_card (JsonObject *json, UrBoard *board, UrRecord *character, UrPanel *card)
{
  g_autoptr (GHashTable) subjects = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);

  add_card (&(Writer){ board, subjects, ur_turns_get_holder (ur_board_get_view (board)) }, json, character,
            card);
}

/* All that the board's viewer sees now. */
JsonObject *
ur_protocol_describe (UrBoard *board)
{
  g_autoptr (GHashTable) subjects = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
  UrRecord *root = ur_board_get_view (board);
  UrRecord *actor = ur_board_get_actor (board);
  JsonObject *view = json_object_new ();
  Writer self = { board, subjects, ur_turns_get_holder (root) };
  JsonArray *cards;

  add_text (view, "viewer", viewers[ur_board_get_viewer (board)]);
  add_text (view, "game", ur_game_for_record (root)->id);
  add_text (view, "name", ur_game_get_title (root));

  for (UrPart part = 0; part < UR_N_PARTS; part++)
    add_panel (&self, view, parts[part], ur_board_describe_part (board, part));

  cards = ur_json_add_array (view, "cards");
  UR_FOREACH_OF (UrRecord, character, ur_cast_of (root))
    add_card (&self, ur_json_append_object (cards), character,
              ur_board_describe (board, ur_describe_card, character));

  if (ur_board_is_guides (board))
    {
      add_panel (&self, view, "history", ur_board_describe (board, describe_history, root));
    }
  else if (actor != NULL)
    {
      add_panel (&self, view, "sheet", ur_board_describe (board, ur_describe_sheet, actor));
      for (UrOwnPart part = 0; part < UR_N_OWN_PARTS; part++)
        add_panel (&self, view, ur_own_parts[part].id, ur_board_describe_own (board, part, actor));
      add_panel (&self, view, "known", ur_board_describe (board, ur_describe_known, root));
      add_panel (&self, view, "summary",
                 ur_board_describe (board, ur_board_get_play (board)->summary, actor));
      add_panel (&self, view, "form", ur_board_describe (board, ur_board_get_play (board)->form, actor));
    }

  return view;
}

JsonObject *
ur_protocol_describe_action (const UrAction *action)
{
  JsonObject *json = json_object_new ();
  JsonArray *arguments;

  add_text (json, "id", action->id);
  add_text (json, "label", _(action->label));
  add_text (json, "who", whos[action->who]);
  json_object_set_string_member (json, "subject", action->subject);

  arguments = ur_json_add_array (json, "arguments");
  for (const UrField *field = action->arguments; field != NULL && field->name != NULL; field++)
    {
      JsonObject *argument = ur_json_append_object (arguments);

      add_text (argument, "name", field->name);
      add_type (argument, field);
      json_object_set_boolean_member (argument, "required", field->always);
    }

  return json;
}
