/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a browser is sent. A page has only the parts that it draws, so that a change costs no more than those.
 */

#include "ur-server-private.h"

#define STEP "step-"

typedef struct
{
  const char *name;
  void (*fill) (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board);
  gboolean shared; /* it is the display's, and so the same for everyone */
} Part;

typedef enum
{
  ROLE_LOBBY,
  ROLE_BUILDER,
  ROLE_PLAYER,
  ROLE_DISPLAY,
} Role;

static Role
get_role (UrGuest *guest)
{
  return guest->display                      ? ROLE_DISPLAY
         : ur_guest_get_seat (guest) != NULL ? ROLE_PLAYER
         : guest->workshop != NULL           ? ROLE_BUILDER
                                             : ROLE_LOBBY;
}

static void
fill_about (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  static const char *const roles[] = {
    [ROLE_LOBBY] = "lobby", [ROLE_BUILDER] = "builder", [ROLE_PLAYER] = "player", [ROLE_DISPLAY] = "display"
  };
  UrRecord *campaign = ur_board_get_view (guest->server->display);
  UrRecord *holder = get_role (guest) >= ROLE_PLAYER ? ur_turns_get_holder (campaign) : NULL;
  JsonObject *about = ur_json_add_object (json, name);
  JsonArray *steps = ur_json_add_array (about, "steps");

  json_object_set_string_member (about, "role", roles[get_role (guest)]);
  json_object_set_string_member (about, "name", ur_game_get_title (campaign));
  json_object_set_string_member (about, "turn", holder != NULL ? ur_game_get_title (holder) : "");
  json_object_set_int_member (about, "evenings",
                              get_role (guest) == ROLE_PLAYER ? ur_record_get_int (campaign, "number") : 0);
  UR_FOREACH_OF (UrStep, step, ur_game_list_steps (ur_game_for_record (campaign)))
    json_array_add_string_element (steps, _(step->label));
}

static void
fill_done (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  json_object_set_string_member (json, name, guest->done);
}

static void
fill_lobby (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_add_panel (json, name, guest->server->display, ur_lobby_describe (guest));
}

static UrPanel *
describe_own_card (UrGuest *guest, UrBoard *board)
{
  if (guest->card == NULL)
    guest->card = ur_board_describe (board, ur_describe_card, ur_board_get_actor (board));

  return g_ptr_array_ref (guest->card);
}

/* Such as a level that is earned. Returns NULL if there is none. */
static char *
name_chore (UrGuest *guest, UrBoard *board)
{
  g_autoptr (GPtrArray) card = describe_own_card (guest, board);
  const UrControl *chore = ur_panel_find_question (card);

  return chore != NULL ? g_strdup (chore->name != NULL ? chore->name : chore->label) : NULL;
}

/* Differs for each thing that takes the display, and is empty if nothing does. */
static char *
name_sight (UrRecord *showing, const UrPanel *stage)
{
  if (showing == NULL)
    return g_strdup (stage->len > 0 ? "stage" : "");

  return g_strjoin (" ", ur_record_get_text (showing, "item"), ur_record_get_text (showing, "name"), NULL);
}

/* What a player has to do, or NULL. A chore waits until nobody takes turns. */
static char *
word_call (UrGuest *guest, UrBoard *board, gboolean waits, gboolean *on_card)
{
  const UrPlay *play = ur_board_get_play (board);
  UrRecord *actor = ur_board_get_actor (board);
  UrRecord *holder = ur_turns_get_holder (ur_board_get_view (board));

  *on_card = FALSE;
  if (waits)
    return g_strdup_printf (_("Something waits for you, %s"), ur_game_get_title (actor));
  if (holder == actor)
    return g_strdup_printf (_("Your turn, %s"), ur_game_get_title (actor));
  if (play->may_act != NULL && play->may_act (actor))
    return g_strdup_printf (_("You may act, %s"), ur_game_get_title (actor));

  *on_card = holder == NULL;
  return *on_card ? name_chore (guest, board) : NULL;
}

/* What the player should turn to, and where. A handout may stay up all evening, so it comes last. */
static void
fill_call (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  g_autoptr (GPtrArray) stage = ur_guest_describe_part (guest, UR_PART_STAGE);
  g_autoptr (GPtrArray) bar = ur_guest_describe_part (guest, UR_PART_BAR);
  g_autoptr (GPtrArray) result = ur_guest_describe_part (guest, UR_PART_RESULT);
  UrRecord *showing = ur_showing_of (ur_board_get_view (board));
  JsonObject *call = ur_json_add_object (json, name);
  gboolean waits = ur_panel_find_question (bar) != NULL || ur_panel_find_question (result) != NULL;
  gboolean on_card;
  g_autofree char *text = word_call (guest, board, waits, &on_card);
  g_autofree char *sight = name_sight (showing, stage);
  gboolean shown = !waits && (stage->len > 0 || (showing != NULL && text == NULL && !guest->server->paused));

  json_object_set_string_member (call, "text",
                                 shown                   ? _("Look at the table")
                                 : guest->server->paused ? _("The Guide has paused the players’ rolls")
                                 : text != NULL          ? text
                                                         : "");
  json_object_set_string_member (call, "page", shown ? "table" : "play");
  json_object_set_string_member (call, "sight", sight);
  json_object_set_boolean_member (call, "waits", waits);
  json_object_set_boolean_member (call, "calm", !shown && guest->server->paused);
  json_object_set_boolean_member (call, "on_card", on_card);
}

static void
fill_own (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_fill_card (ur_json_add_object (json, name), board, ur_board_get_actor (board),
                         describe_own_card (guest, board));
}

static void
fill_cards (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  JsonArray *cards = ur_json_add_array (json, name);

  UR_FOREACH_OF (UrRecord, character, ur_board_list_cast (board))
    ur_protocol_fill_card (ur_json_append_object (cards), board, character,
                           ur_board_describe (board, ur_describe_card, character));
}

static void
fill_part (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_add_panel (json, name, board, ur_guest_describe_part (guest, ur_protocol_find_part (name)));
}

static void
fill_own_part (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_add_panel (json, name, board,
                         ur_board_describe_own (board, ur_choices_find (ur_own_parts, name),
                                                ur_board_get_actor (board)));
}

static void
fill_known (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_add_panel (json, name, board,
                         ur_board_describe (board, ur_describe_known, ur_board_get_view (board)));
}

static void
fill_notes (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  ur_protocol_add_panel (json, name, board,
                         ur_board_describe (board, ur_describe_notes, ur_board_get_actor (board)));
}

static void
fill_step (JsonObject *json, const char *name, UrGuest *guest, UrBoard *board)
{
  g_autoptr (GPtrArray) steps = ur_game_list_steps (ur_game_for_record (guest->server->campaign));
  const UrStep *step;
  int number = 0;

  ur_text_read_number (name + strlen (STEP), 0, (int) steps->len - 1, &number);
  step = steps->pdata[CLAMP (number, 0, (int) steps->len - 1)];
  ur_protocol_add_panel (json, name, board,
                         ur_board_describe (board, step->describe, ur_board_get_actor (board)));
}

/* clang-format off */
static const Part parts[] = {
  { "about", fill_about }, { "done", fill_done }, { "lobby", fill_lobby }, { "call", fill_call }, { "own", fill_own },
  { "cards", fill_cards, TRUE },
  { "scene", fill_part }, { "side", fill_part }, { "bar", fill_part }, { "result", fill_part }, { "stage", fill_part }, { "showing", fill_part },
  { "stats", fill_own_part }, { "strengths", fill_own_part }, { "traits", fill_own_part }, { "gear", fill_own_part },
  { "known", fill_known }, { "notes", fill_notes }, { STEP, fill_step },
};

/* The first is for a page that has no such name. */
static const char *const pages[][2] = {
  { "play",  "call own scene side result bar" },
  { "sheet", "call stats strengths traits gear lobby" },
  { "table", "call cards scene side result stage showing" },
  { "notes", "call notes known" },
};
/* clang-format on */

/* Returns the names of the parts, between spaces, that this guest may have of @page. */
char *
ur_page_list_parts (UrGuest *guest, const char *page)
{
  int number;
  gboolean step = g_str_has_prefix (page, STEP) && ur_text_read_number (page + strlen (STEP), 0, 99, &number);
  guint found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    found = g_str_equal (pages[i][0], page) ? i : found;

  switch (get_role (guest))
    {
    case ROLE_DISPLAY:
      return g_strdup ("about cards scene side result stage showing");
    case ROLE_PLAYER:
      return step ? g_strdup_printf ("about call " STEP "%d done", number)
                  : g_strconcat ("about ", pages[found][1], " done", NULL);
    case ROLE_BUILDER:
      return g_strdup_printf ("about lobby " STEP "%d done", step ? number : 0);
    case ROLE_LOBBY:
    default:
      return g_strdup ("about lobby done");
    }
}

static const Part *
find_part (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (parts) - 1; i++)
    if (g_str_equal (parts[i].name, name))
      return &parts[i];

  return &parts[G_N_ELEMENTS (parts) - 1];
}

/* Returns an object with that one member. @name is one that ur_page_list_parts() gave for this guest. */
JsonObject *
ur_part_describe (UrGuest *guest, const char *name)
{
  const Part *part = find_part (name);
  JsonObject *json = json_object_new ();

  part->fill (json, name, guest, part->shared ? guest->server->display : ur_guest_get_board (guest));
  return json;
}

/* The same as text, without the braces. */
char *
ur_part_write (UrGuest *guest, const char *name, const UrLanguage *language)
{
  g_autofree char *key = find_part (name)->shared || guest->display
                             ? g_strconcat (name, " ", ur_language_get_code (language), NULL)
                             : NULL;
  g_autoptr (JsonObject) json = NULL;
  g_autofree char *text = NULL;
  char *bare;

  if (key != NULL && g_hash_table_contains (guest->server->shared, key))
    return g_strdup (g_hash_table_lookup (guest->server->shared, key));

  json = ur_part_describe (guest, name);
  text = ur_json_write (json);
  bare = g_strndup (text + 1, strlen (text) - 2);
  if (key != NULL)
    g_hash_table_insert (guest->server->shared, g_steal_pointer (&key), g_strdup (bare));

  return bare;
}

/* The call and the page want the same panels, so those last until ur_guest_forget_parts(). */
UrPanel *
ur_guest_describe_part (UrGuest *self, UrPart part)
{
  if (self->parts[part] == NULL)
    self->parts[part] = ur_board_describe_part (ur_guest_get_board (self), part);

  return g_ptr_array_ref (self->parts[part]);
}

void
ur_guest_forget_parts (UrGuest *self)
{
  g_clear_pointer (&self->card, g_ptr_array_unref);
  for (UrPart part = 0; part < UR_N_PARTS; part++)
    g_clear_pointer (&self->parts[part], g_ptr_array_unref);
}

/* For a program, which names no page: all that `play` would print, and how to get a seat. */
JsonObject *
ur_guest_describe_whole (UrGuest *self)
{
  UrBoard *board = ur_guest_get_board (self);
  JsonObject *view = board != NULL ? ur_protocol_describe (board) : json_object_new ();

  fill_about (view, "about", self, board);
  if (!self->display)
    fill_lobby (view, "lobby", self, board);

  return view;
}
