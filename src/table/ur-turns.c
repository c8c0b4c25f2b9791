/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-game-kit.h"

/* The most places that a panel lists. */
#define MAX_LISTED 24
#define LONG_NAME 18
#define MIN_FIRST_NAME 5 /* so that it is no “The” or “Lady” */

static const UrField place_fields[] = {
  UR_PLACE_HOLDER,
  UR_FLAG ("together", N_("Shares the Turn Before"), UR_PUBLIC),
};

UR_DEFINE_RECORD (ur_place, "place", place_fields)

/* The scene of a file, if anyone can be in it. */
typedef struct
{
  const UrPlay *play;
  const UrTurnRules *rules;
  UrRecord *scene; /* NULL if there is none */
  const char *list;
  const GPtrArray *order;
  gboolean ordered; /* turns are taken in it */
} Turns;

static Turns
find_turns (UrRecord *record)
{
  static const GPtrArray nobody;
  UrRecord *root = ur_record_get_root (record);
  const UrPlay *play = ur_game_for_record (root)->play;
  Turns self = { play, play->turns, .order = &nobody };

  if (self.rules != NULL && self.rules->get_scene != NULL)
    self.scene = self.rules->get_scene (root);
  else if (self.rules != NULL && ur_record_get_int (ur_scene_for (root), "round") > 0)
    self.scene = ur_scene_for (root);

  if (self.scene != NULL)
    {
      self.list = self.rules->order != NULL ? self.rules->order : "order";
      self.order = ur_record_get_list (self.scene, self.list);
      self.ordered = self.rules->is_ordered == NULL || self.rules->is_ordered (self.scene);
    }

  return self;
}

/* Returns -1 if @character, who may be NULL, has no place. */
static int
find_index (const Turns *self, UrRecord *character)
{
  return character != NULL && self->scene != NULL
             ? ur_record_index_of (self->scene, self->list, "who", ur_record_get_text (character, "id"))
             : -1;
}

static int
find_current (const Turns *self)
{
  return ur_record_index_of (self->scene, self->list, "who", ur_record_get_text (self->scene, "turn"));
}

static gboolean
is_together (const Turns *self, guint index)
{
  return index > 0 && index < self->order->len && UR_IS_PLACE (self->order->pdata[index])
         && ur_record_get_int (self->order->pdata[index], "together");
}

/* Returns the place after the turn that @index is part of. */
static guint
find_end (const Turns *self, int index)
{
  guint end = index + 1;

  while (is_together (self, end))
    end++;

  return end;
}

/* Returns the first place from @index on whose holder can act, or the length of the order. */
static guint
find_able (const Turns *self, guint index)
{
  for (; index < self->order->len; index++)
    {
      UrRecord *character = ur_place_get_holder (self->order->pdata[index]);

      if (character != NULL && !ur_record_get_int (character, "absent") && !self->play->is_out (character))
        break;
    }

  return index;
}

static void
set_turn (const Turns *self, guint index)
{
  ur_record_set_text (self->scene, "turn",
                      index < self->order->len ? ur_record_get_text (self->order->pdata[index], "who") : "");
}

static void
begin_turn (const Turns *self, guint index)
{
  set_turn (self, index);

  for (guint i = index;
       self->rules->begin_turn != NULL && i < self->order->len && i < find_end (self, (int) index);
       i = find_able (self, i + 1))
    self->rules->begin_turn (ur_place_get_holder (self->order->pdata[i]));
}

static void
refresh_all (const UrTurnRules *rules, UrRecord *root)
{
  if (rules->begin_round != NULL)
    UR_FOREACH_OF (UrRecord, character, ur_cast_of (root))
      rules->begin_round (character);
}

static void
begin_round (const Turns *self)
{
  ur_log (self->scene, "round", "number", UR_DIGITS (ur_record_get_int (self->scene, "round")), NULL);
  refresh_all (self->rules, ur_record_get_root (self->scene));
  begin_turn (self, self->rules->environment ? self->order->len : find_able (self, 0));
}

/* Gives the turn to the first from @index on who can act, in the next round if need be. */
static void
pass_on (const Turns *self, guint index)
{
  if (find_able (self, index) < self->order->len
      || (find_able (self, 0) == self->order->len && !self->rules->environment))
    {
      begin_turn (self, find_able (self, index));
      return;
    }

  ur_record_add_to (self->scene, "round", 1);
  begin_round (self);
}

/* Returns whether anyone was acting out of turn. */
static gboolean
end_interruption (const Turns *self)
{
  if (self->rules->interrupter == NULL || *ur_record_get_text (self->scene, self->rules->interrupter) == '\0')
    return FALSE;

  ur_record_set_text (self->scene, self->rules->interrupter, "");
  return TRUE;
}

/* Players and NPCs alternate. */
static void
start (UrRecord *root, UrRecord *draft)
{
  g_autoptr (GPtrArray) party = ur_party_of (root);
  Turns self;

  ur_record_clear_list (ur_scene_for (root), "order");
  ur_record_set_int (ur_scene_for (root), "round", 1);

  for (guint i = 0; i < UR_MAX_ENTRIES; i++)
    {
      UrRecord *npc = ur_is_campaign (root) ? ur_pick (root, "npcs", (int) i + 1) : NULL;

      if (i < party->len)
        ur_turns_join (party->pdata[i]);
      if (npc != NULL && ur_turns_call_for (draft, npc))
        ur_turns_join (npc);
    }

  self = find_turns (root);
  begin_round (&self);
}

gboolean
ur_turns_are_taken (UrRecord *record)
{
  return find_turns (record).ordered;
}

/* Who acts now, or NULL. */
UrRecord *
ur_turns_get_holder (UrRecord *root)
{
  Turns self = find_turns (root);
  UrRecord *holder = NULL;

  if (self.ordered && self.rules->interrupter != NULL)
    holder = ur_campaign_find_by_id (root, ur_record_get_text (self.scene, self.rules->interrupter));
  if (self.ordered && holder == NULL)
    holder = ur_campaign_find_by_id (root, ur_record_get_text (self.scene, "turn"));

  return holder;
}

/* Returns NULL if @character is in no scene. */
UrRecord *
ur_turns_find_place (UrRecord *character)
{
  Turns self = find_turns (character);
  int index = find_index (&self, character);

  return index >= 0 ? self.order->pdata[index] : NULL;
}

UrRecord *
ur_place_get_holder (UrRecord *place)
{
  return ur_campaign_find_by_id (ur_record_get_root (place), ur_record_get_text (place, "who"));
}

/* Whether a scene that starts takes @character. Someone hidden waits to be revealed, unless they have the
 * dice or are the target. */
gboolean
ur_turns_call_for (UrRecord *draft, UrRecord *character)
{
  const char *id = ur_record_get_text (character, "id");

  return !ur_record_get_int (character, "hidden") || g_str_equal (id, ur_record_get_text (draft, "actor"))
         || g_str_equal (id, ur_record_get_text (draft, "target"));
}

/* A newcomer goes last. Does nothing outside a scene. */
void
ur_turns_join (UrRecord *character)
{
  Turns self = find_turns (character);
  UrRecord *place;

  if (self.scene == NULL || find_index (&self, character) >= 0 || !ur_record_has_room (self.scene, self.list))
    return;

  place = ur_record_add (self.scene, self.list);
  ur_record_set_text (place, "who", ur_record_get_text (character, "id"));
  if (self.rules->take_place != NULL)
    self.rules->take_place (place, character);
}

/* A leaver's turn stays with whoever shared it, and otherwise ends as any turn does. */
void
ur_turns_leave (UrRecord *character)
{
  Turns self = find_turns (character);
  int index = find_index (&self, character);
  guint end = find_end (&self, index) - 1;
  gboolean had_turn;

  if (index < 0)
    return;

  had_turn = self.ordered && find_current (&self) == index;
  if (ur_turns_get_holder (ur_record_get_root (character)) == character)
    end_interruption (&self);
  if (is_together (&self, index + 1) && !is_together (&self, index))
    ur_record_set_int (self.order->pdata[index + 1], "together", FALSE);

  ur_record_remove (self.order->pdata[index]);

  if (had_turn && find_able (&self, index) < end)
    set_turn (&self, find_able (&self, index));
  else if (had_turn)
    pass_on (&self, end);
}

/* The list of places, or NULL outside a scene. */
const UrField *
ur_turns_get_field (UrRecord *root)
{
  Turns self = find_turns (root);

  return self.scene != NULL ? ur_record_find_field (self.scene, self.list) : NULL;
}

/* As ur_turns_find_place(), in a @root that may be a snapshot. */
UrRecord *
ur_turns_look_up (UrRecord *root, const char *id, int *index)
{
  Turns self = find_turns (root);

  *index = self.scene != NULL ? ur_record_index_of (self.scene, self.list, "who", id) : -1;
  return *index >= 0 ? self.order->pdata[*index] : NULL;
}

/* Gives someone who is back at the table the @place that they had at @index. The turn stays where it is. */
void
ur_turns_put_back (UrRecord *root, UrRecord *place, int index)
{
  UrRecord *character = ur_campaign_find_by_id (root, ur_record_get_text (place, "who"));
  Turns self = find_turns (root);
  int now;

  if (character != NULL)
    ur_turns_join (character);
  if ((now = find_index (&self, character)) < 0)
    return;

  ur_record_replace (self.order->pdata[now], place);
  ur_record_move_earlier (self.order->pdata[now], self.list, MAX (now - index, 0));
}

/* After someone has cut in, the turn goes back to whoever they interrupted. */
void
ur_turns_next (UrRecord *root)
{
  Turns self = find_turns (root);

  if (!end_interruption (&self))
    pass_on (&self, find_end (&self, find_current (&self)));
}

/* For a scene that has UR_TURN_FIELDS. */
void
ur_turns_stop (UrRecord *root)
{
  Turns self = find_turns (root);

  if (self.ordered)
    ur_log (self.scene, "turns-ended", NULL);

  g_object_set (ur_scene_for (root), "round", 0, "turn", "", NULL);
  ur_record_clear_list (ur_scene_for (root), "order");
  refresh_all (self.rules, root);
}

static void
check_taken (UrMove *move)
{
  if (!ur_turns_are_taken (move->root))
    ur_move_refuse (move, _("Nobody is taking turns"));
}

static void
check_next (UrMove *move)
{
  const UrTurnRules *rules = ur_board_get_play (move->board)->turns;

  if (rules->get_scene != NULL)
    check_taken (move);
  if (rules->check_end != NULL && ur_turns_are_taken (move->root))
    rules->check_end (move);
}

static void
next (UrMove *move)
{
  if (find_turns (move->root).scene == NULL)
    start (move->root, move->draft);
  else
    ur_turns_next (move->root);
}

static void
check_member (UrMove *move)
{
  if (ur_turns_find_place (move->subject) == NULL)
    ur_move_refuse (move, _("%s is not in the scene"), ur_game_get_title (move->subject));
}

static void
check_give (UrMove *move)
{
  check_taken (move);
  check_member (move);
}

/* The turn does not begin anew. */
static void
give (UrMove *move)
{
  Turns self = find_turns (move->root);
  gboolean cuts_in;

  end_interruption (&self);
  cuts_in = self.rules->cut_in != NULL && self.rules->cut_in (move->subject);
  ur_record_set_text (self.scene, cuts_in ? self.rules->interrupter : "turn",
                      ur_record_get_text (move->subject, "id"));
  ur_action_give_dice.run (move);
}

static void
check_join (UrMove *move)
{
  if (find_turns (move->root).scene == NULL)
    check_taken (move);
  if (ur_turns_find_place (move->subject) != NULL)
    ur_move_refuse (move, _("%s is in the scene already"), ur_game_get_title (move->subject));
}

static void
join (UrMove *move)
{
  ur_turns_join (move->subject);
}

static void
leave (UrMove *move)
{
  ur_turns_leave (move->subject);
}

static void
stop (UrMove *move)
{
  ur_turns_stop (move->root);
}

static void
check_swap (UrMove *move)
{
  UrRecord *other = ur_move_find_character (move, "with");

  check_member (move);
  if (other != NULL && ur_turns_find_place (other) == NULL)
    ur_move_refuse (move, _("%s is not in the scene"), ur_game_get_title (other));
}

/* The turn stays with the place, so nobody gains or loses one. */
static void
swap (UrMove *move)
{
  Turns self = find_turns (move->root);
  UrRecord *other = ur_move_find_character (move, "with");
  UrRecord *theirs = ur_turns_find_place (other);
  int current = find_current (&self);

  ur_record_set_text (ur_turns_find_place (move->subject), "who", ur_record_get_text (other, "id"));
  ur_record_set_text (theirs, "who", ur_record_get_text (move->subject, "id"));
  if (current >= 0)
    set_turn (&self, current);
}

/* clang-format off */
const UrAction ur_action_next_turn   = { "turn.next",  N_("Next Turn"), .check = check_next, .run = next };
const UrAction ur_action_stop_turns  = { "turn.stop",  N_("Stop Taking Turns"), .check = check_taken, .run = stop };
const UrAction ur_action_give_turn   = { "turn.give",  N_("Give them the turn"), .subject = "character", .check = check_give, .run = give };
const UrAction ur_action_join        = { "turn.join",  N_("Join"), .subject = "character", .check = check_join, .run = join };
const UrAction ur_action_leave       = { "turn.leave", N_("Leave"), .subject = "character", .check = check_member, .run = leave };
const UrAction ur_action_swap_places = { "turn.swap",  N_("Change the Turn Order"), .subject = "character",
                                         UR_ARGUMENTS (UR_REFERENCE ("with", NULL, .always = TRUE)), .check = check_swap, .run = swap };
/* clang-format on */

/* The first of the places to list, so that they hold @index and mostly what follows it. */
static int
find_first_listed (const Turns *self, int index)
{
  return MAX (0, MIN (index - 2, (int) self->order->len - MAX_LISTED));
}

/* A player's character with a long name goes by its first word, unless someone else's name starts so too. */
static char *
make_nickname (const Turns *self, int index)
{
  UrRecord *character = ur_place_get_holder (self->order->pdata[index]);
  const char *name = ur_game_get_title (character);
  g_autofree char *first = g_strndup (name, strcspn (name, " ,"));

  if (ur_record_get_int (character, "npc") || g_utf8_strlen (name, -1) <= LONG_NAME
      || g_utf8_strlen (first, -1) < MIN_FIRST_NAME)
    return NULL;

  UR_FOREACH (UrRecord, place, self->order)
    {
      UrRecord *other = ur_place_get_holder (place);

      if (other != NULL && other != character && g_str_has_prefix (ur_game_get_title (other), first))
        return NULL;
    }

  return g_strconcat (is_together (self, index) ? "+ " : "", first, NULL);
}

/* Adds the button that moves on, and a chip for each who is in the order. */
void
ur_turns_add_order (UrPanel *panel, UrBoard *board)
{
  Turns self = find_turns (ur_board_get_view (board));
  UrRecord *holder = ur_turns_get_holder (ur_board_get_view (board));
  int current = find_index (&self, holder);
  int first = find_first_listed (&self, current);

  ur_panel_add_button (panel, &ur_action_next_turn, NULL)->key = "n alt+n";
  if (self.rules->environment)
    ur_panel_add_label (panel, current < 0 ? UR_TONE_GOOD : UR_TONE_DIM, _("Environment"));

  for (int i = first; i < MIN (first + MAX_LISTED, (int) self.order->len); i++)
    {
      UrRecord *character = ur_place_get_holder (self.order->pdata[i]);
      UrControl *chip;

      if (character == NULL || ur_record_get_int (character, "absent"))
        continue;

      chip = ur_panel_add_action (panel, &ur_action_give_turn, character,
                                  is_together (&self, i) ? "+ %s" : "%s", ur_game_get_title (character));
      ur_control_make_option (chip, current >= 0 && i >= current && i < (int) find_end (&self, current));
      ur_control_hint (chip, _(ur_action_give_turn.label));
      chip->nickname = make_nickname (&self, i);
      chip->status = chip->brief = TRUE;
      chip->tone = ur_board_is_out (board, character)        ? UR_TONE_OUT
                   : ur_record_get_int (character, "hidden") ? UR_TONE_DIM
                   : ur_record_get_int (character, "npc")    ? UR_TONE_BAD
                                                             : UR_TONE_NEUTRAL;
    }

  if (self.order->len > MAX_LISTED)
    ur_panel_add_label (panel, UR_TONE_DIM,
                        ngettext ("and %u more", "and %u more", self.order->len - MAX_LISTED),
                        self.order->len - MAX_LISTED);
}

/* The whole of the turns, for a scene that has UR_TURN_FIELDS. */
void
ur_turns_describe (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  Turns self = find_turns (character);
  int own = find_index (&self, character);
  UrPanel *menu;

  if (!self.ordered)
    {
      ur_panel_add_action (panel, &ur_action_next_turn, NULL, _("Take Turns"))->key = "n alt+n";
      return;
    }

  ur_panel_add_label (panel, UR_TONE_HEADING, _("Round %d"), ur_record_get_int (self.scene, "round"));
  ur_turns_add_order (panel, board);

  menu = ur_panel_add_menu (panel, _("Order"))->inner;
  ur_panel_add_label (menu, UR_TONE_HEADING, "%s", ur_game_get_title (character));
  ur_panel_add_action (menu, own < 0 ? &ur_action_join : &ur_action_leave, character,
                       own < 0 ? _("Join the Order") : _("Leave the Order"));
  if (own > 0)
    ur_panel_add_flag (menu, self.order->pdata[own], "together");

  ur_panel_break (menu);
  UR_FOREACH_OF (UrRecord, other, ur_board_list_cast (board))
    if (own >= 0 && other != character && find_index (&self, other) >= 0)
      ur_control_with_text (ur_panel_add_action (menu, &ur_action_swap_places, character, _("Swap with %s"),
                                                 ur_game_get_title (other)),
                            "with", ur_record_get_text (other, "id"));

  ur_panel_break (menu);
  ur_panel_add_button (menu, &ur_action_stop_turns, NULL);
}
