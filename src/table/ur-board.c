/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks each request, and runs it in one transaction. */

#include "ur-game-kit.h"

#define PAUSED N_("The Guide has paused the players’ rolls")

struct _UrBoard
{
  GObject parent_instance;

  const UrPlay *play;
  UrViewer viewer;
  UrRecord *root;
  UrRecord *draft; /* a player's always has their character as its actor */
  UrDice *chance;

  UrRecord *view;     /* NULL for the Guide, who sees @root itself */
  UrRecord *seen;     /* the snapshot that @view was made from */
  char *turn;         /* the id of whoever had the turn when the dice were last handed over */
  UrRecord *followed; /* whose page was last turned to; only compared */
  UrRecord *aside;    /* the draft as a player had it before they were attacked, or NULL */
  UrRecord *foe;      /* a player's target when last seen standing; only compared */
  UrRecord *made;
  gboolean attacked;
  gboolean performing;
  gboolean busy;   /* the viewer has begun to set up a roll */
  gboolean paused; /* they may not make one */
};

G_DEFINE_FINAL_TYPE (UrBoard, ur_board, G_TYPE_OBJECT)

static guint changed_signal;
static guint performed_signal;
static _Thread_local UrBoard *performer; /* the board whose move is running */

static UrRecord *
get_live_actor (UrBoard *self)
{
  return ur_campaign_find_by_id (self->root, ur_record_get_text (self->draft, "actor"));
}

static UrRecord *
get_player (UrBoard *self)
{
  return self->viewer == UR_VIEWER_PLAYER ? get_live_actor (self) : NULL;
}

/* The Guide's page is that of whoever gets the dice, and anyone else's of whoever gets the turn. */
static void
follow_the_action (UrBoard *self)
{
  UrRecord *character;

  if (!ur_is_campaign (self->root) || ur_record_get_list (self->root, "npcs")->len <= UR_NPCS_ON_A_PAGE)
    return;

  character = ur_board_is_guides (self) ? get_live_actor (self)
                                        : ur_turns_get_holder (ur_board_get_view (self));
  if (character != NULL && self->followed != ur_sight_get_original (character))
    ur_board_turn_to (self, self->followed = ur_sight_get_original (character));
}

static gboolean
in_other_hands (UrBoard *self)
{
  return performer != NULL && performer != self;
}

static UrRecord *
get_target (UrBoard *self)
{
  return ur_campaign_find_by_id (self->root, ur_record_get_text (self->draft, "target"));
}

/* Gives @draft the roll that @other has set up. What lasts from roll to roll stays. */
static void
copy_roll (UrRecord *draft, UrRecord *other)
{
  UR_FOREACH_FIELD (field, draft)
    if (!field->lasting)
      ur_record_assign (draft, other, field);
}

/* An attack that they cannot see is none. Their view is made only if there is one at all. */
static gboolean
is_attacked (UrBoard *self)
{
  return get_player (self) != NULL && self->play->is_attacked != NULL
         && self->play->is_attacked (get_player (self)) && ur_board_get_actor (self) != NULL
         && self->play->is_attacked (ur_board_get_actor (self));
}

/* A player answers an attack from a draft for that, and then gets back the roll that they were setting up. */
static void
make_way_for_answer (UrBoard *self)
{
  gboolean was_attacked = self->attacked;

  self->attacked = is_attacked (self);
  if (self->attacked && !was_attacked)
    {
      self->aside = ur_record_copy (self->draft);
      if (self->play->set_up_answer == NULL)
        ur_draft_reset (self->draft, ur_board_get_actor (self));
      else if (!self->play->set_up_answer (self->draft, ur_board_get_actor (self)))
        g_clear_object (&self->aside);
    }
  else if (!self->attacked && self->aside != NULL)
    {
      copy_roll (self->draft, self->aside);
      g_clear_object (&self->aside);
      self->foe = get_target (self);
    }
}

/* Nobody keeps aiming at someone whom they can no longer see, or at an NPC who has just fallen. One who has
 * can still be picked. */
static void
drop_lost_target (UrBoard *self)
{
  UrRecord *target = get_target (self);
  gboolean fallen = target != NULL && ur_record_get_int (target, "npc") && ur_board_is_out (self, target);

  if (target != NULL && (!ur_sight_has_record (get_player (self), target) || (fallen && target == self->foe)))
    ur_record_set_target (self->draft, NULL);

  self->foe = !fallen ? target : NULL;
}

/* The Guide's dice go with the turn, however it moved, and to the first seat if whoever had them is gone.
 * Someone else's move leaves them with a roll that they are setting up. */
static void
settle (UrBoard *self)
{
  make_way_for_answer (self);
  if (self->viewer != UR_VIEWER_GUIDE)
    drop_lost_target (self);

  if (self->viewer == UR_VIEWER_GUIDE)
    {
      g_autoptr (GPtrArray) cast = ur_cast_of (self->root);
      UrRecord *holder = ur_turns_get_holder (self->root);
      const char *turn = holder != NULL ? ur_record_get_text (holder, "id") : "";

      if (holder != NULL && holder != get_live_actor (self) && g_strcmp0 (turn, self->turn) != 0
          && !(self->busy && in_other_hands (self)))
        {
          ur_draft_reset (self->draft, holder);
          self->busy = FALSE;
        }
      else if (get_live_actor (self) == NULL && cast->len > 0)
        {
          ur_draft_reset (self->draft, cast->pdata[0]);
        }

      g_free (self->turn);
      self->turn = g_strdup (turn);
    }

  follow_the_action (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
document_changed_cb (UrBoard *self)
{
  /* Undo may come back to the snapshot that was seen, but with new records for those that had gone. */
  g_clear_object (&self->seen);

  if (!self->performing)
    settle (self);
}

static gboolean
is_at_table (UrMove *move)
{
  UrRecord *root = ur_record_get_root (move->subject);

  return (root == move->root || root == move->board->draft)
         && (ur_board_is_guides (move->board) || ur_sight_has_record (move->player, move->subject));
}

static gboolean
check_subject (UrMove *move, const UrAction *action)
{
  const char *element = move->subject != NULL ? UR_RECORD_GET_CLASS (move->subject)->element : NULL;
  gboolean fits = g_strcmp0 (action->subject, element) == 0;

  if (element != NULL
      && (!is_at_table (move) || (fits && ur_is_character (move->subject) && !ur_is_in_cast (move->subject))))
    ur_fail (&move->error, UR_ERROR_DENIED, _("That is not at this table"));
  else if (action->subject == NULL && !fits)
    ur_fail (&move->error, UR_ERROR_INVALID, _("“%s” takes no subject"), action->id);
  else if (!fits && (element == NULL || g_strcmp0 (action->subject, UR_ANY_RECORD) != 0))
    ur_fail (&move->error, UR_ERROR_INVALID, _("“%s” needs a subject: a <%s>"), action->id, action->subject);

  return move->error == NULL;
}

/* Fills in @move, and returns whether it may run. @blank is set if the move has a draft of its own. */
static gboolean
prepare (UrBoard *self, const UrRequest *request, UrMove *move, UrRecord **blank)
{
  const UrAction *action = request->action;
  UrRecord *subject = request->subject != NULL ? ur_sight_get_original (request->subject) : NULL;

  *move = (UrMove){ .board = self,
                    .root = self->root,
                    .subject = subject,
                    .actor = get_live_actor (self),
                    .player = get_player (self),
                    .draft = self->draft,
                    .arguments = request->arguments,
                    .chance = self->chance };
  move->character = subject != NULL && ur_record_get_root (subject) == self->root ? ur_character_for (subject)
                                                                                  : move->actor;

  if (self->viewer != UR_VIEWER_GUIDE && (move->player == NULL || action->who == UR_WHO_GUIDE))
    ur_move_keep_for_guide (move);
  else if (check_subject (move, action) && action->who == UR_WHO_OWNER && move->player != NULL
           && move->character != move->player)
    ur_fail (&move->error, UR_ERROR_DENIED, _("That is for the Guide, or for that character’s player"));

  if (move->error != NULL)
    return FALSE;

  if (action->drafted && move->character != move->actor)
    {
      move->draft = *blank = ur_record_copy (self->draft);
      ur_draft_reset (move->draft, move->actor = move->character);
    }

  if (action->check != NULL)
    action->check (move);

  return move->error == NULL;
}

/* Both the file and the draft stay as they were unless the move goes through. */
static void
run (const UrAction *action, UrMove *move)
{
  g_autoptr (UrTransaction) draft = ur_transaction_begin (move->draft, NULL);
  g_autoptr (UrTransaction) step = !action->bare ? ur_transaction_begin (move->root, NULL) : NULL;
  g_autoptr (UrRecord) before = !action->bare ? ur_record_snapshot (move->root) : NULL;

  if (move->subject != NULL && move->character != NULL)
    ur_move_name (move, _("%s: %s"), ur_game_get_title (move->character), _(action->label));

  action->run (move);

  if (move->spent && ur_move_has_typed_dice (move))
    ur_move_refuse (move, ngettext ("This takes %d die", "This takes %d dice", move->rolled), move->rolled);
  if (move->spent && move->board->paused)
    ur_move_refuse (move, "%s", _(PAUSED));
  if (move->error != NULL)
    return;

  if (move->spent)
    {
      ur_aim_spend (move->draft, move->actor);
      ur_record_refresh (move->draft);
    }

  if (before != NULL)
    {
      ur_showing_settle (move->root);
      ur_deeds_record (move->root, before);
    }

  ur_transaction_commit (draft);
  if (step != NULL)
    ur_transaction_commit_as (step, move->name != NULL ? move->name : _(action->label));
}

/* Greys what the rules forbid, and takes away what is not for this viewer. Returns whether anything in @panel
 * is theirs to press. */
static gboolean
vet (UrBoard *self, UrPanel *panel)
{
  gboolean any = FALSE;

  for (guint i = panel->len; i-- > 0;)
    {
      UrControl *control = panel->pdata[i];
      g_autoptr (GError) error = NULL;
      gboolean usable = control->inner != NULL && vet (self, control->inner);

      if (control->request.action != NULL)
        usable = ur_board_check (self, &control->request, &error) || error->code != UR_ERROR_DENIED;

      if (self->paused && control->primary && control->value != NULL && error == NULL)
        ur_fail (&error, UR_ERROR_FORBIDDEN, "%s", _(PAUSED));

      any |= usable;
      if (usable && error != NULL)
        ur_control_hint (control, error->message)->disabled = TRUE;
      else if (!usable && !ur_control_make_passive (control))
        g_ptr_array_remove_index (panel, i);
    }

  return any;
}

static void
ur_board_finalize (GObject *object)
{
  UrBoard *self = UR_BOARD (object);

  g_clear_object (&self->root);
  g_clear_object (&self->draft);
  g_clear_object (&self->view);
  g_clear_object (&self->seen);
  g_clear_object (&self->aside);
  g_clear_object (&self->made);
  ur_dice_free (self->chance);
  g_free (self->turn);

  G_OBJECT_CLASS (ur_board_parent_class)->finalize (object);
}

static void
ur_board_class_init (UrBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ur_board_finalize;

  changed_signal = g_signal_new ("changed", UR_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  performed_signal = g_signal_new ("performed", UR_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
ur_board_init (UrBoard *self)
{
}

/* @player is for UR_VIEWER_PLAYER. Takes @chance, which is NULL for the system's. */
UrBoard *
ur_board_new (UrRecord *root, UrViewer viewer, UrRecord *player, UrDice *chance)
{
  UrBoard *self = g_object_new (UR_TYPE_BOARD, NULL);

  self->play = ur_game_for_record (root)->play;
  self->viewer = viewer;
  self->root = g_object_ref (root);
  self->draft = g_object_new (self->play->draft_type (), NULL);
  self->chance = chance != NULL ? chance : ur_dice_new ();

  if (ur_record_get_document (root) != NULL)
    g_signal_connect_object (ur_record_get_document (root), "changed", G_CALLBACK (document_changed_cb), self,
                             G_CONNECT_SWAPPED);
  else
    ur_record_ensure_ids (root);

  if (self->play->start_draft != NULL)
    self->play->start_draft (self->draft);

  ur_draft_reset (self->draft, player);
  settle (self);
  return self;
}

const UrPlay *
ur_board_get_play (UrBoard *self)
{
  return self->play;
}

UrViewer
ur_board_get_viewer (UrBoard *self)
{
  return self->viewer;
}

gboolean
ur_board_is_guides (UrBoard *self)
{
  return self->viewer == UR_VIEWER_GUIDE;
}

/* The file's root as the viewer sees it. It lasts until the next change. */
UrRecord *
ur_board_get_view (UrBoard *self)
{
  g_autoptr (UrRecord) now = NULL;

  if (self->viewer == UR_VIEWER_GUIDE)
    return self->root;

  now = ur_record_snapshot (self->root);
  if (g_set_object (&self->seen, now))
    {
      g_clear_object (&self->view);
      self->view = ur_sight_make_view (get_player (self), self->root);
    }

  return self->view;
}

UrRecord *
ur_board_get_draft (UrBoard *self)
{
  return self->draft;
}

/* Who has the dice, in the view. NULL for the display, and at an empty table. */
UrRecord *
ur_board_get_actor (UrBoard *self)
{
  return ur_campaign_find_by_id (ur_board_get_view (self), ur_record_get_text (self->draft, "actor"));
}

/* Whether the viewer may be told numbers of @character's that their card does not show. */
gboolean
ur_board_knows (UrBoard *self, UrRecord *character)
{
  return self->viewer == UR_VIEWER_GUIDE || ur_sight_get_original (character) == get_player (self);
}

/* Anyone can see that an NPC is down, though not the numbers that say so. */
gboolean
ur_board_is_out (UrBoard *self, UrRecord *character)
{
  return self->play->is_out != NULL && self->play->is_out (ur_sight_get_original (character));
}

/* @character is from the view. Without it, or without @describe, the panel is empty. */
UrPanel *
ur_board_describe (UrBoard *self, UrDescribe describe, UrRecord *character)
{
  UrPanel *panel = ur_panel_new ();

  if (describe != NULL && character != NULL)
    describe (panel, self, character);

  vet (self, panel);
  return panel;
}

/* Says whether ur_board_perform() would go through, bar mistakes in the value or the dice. */
gboolean
ur_board_check (UrBoard *self, const UrRequest *request, GError **error)
{
  g_autoptr (UrRecord) blank = NULL;
  g_auto (UrMove) move = { 0 };

  if (prepare (self, request, &move, &blank))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&move.error));
  return FALSE;
}

/* Returns FALSE if the request was refused, in which case nothing has changed. */
gboolean
ur_board_perform (UrBoard *self, const UrRequest *request, GError **error)
{
  g_autoptr (UrBoard) hold = g_object_ref (self);
  g_autofree char *dice = g_strdup (request->dice != NULL ? request->dice
                                                          : ur_record_get_text (self->draft, "real-dice"));
  g_autoptr (UrRecord) blank = NULL;
  g_auto (UrMove) move = { 0 };

  if (prepare (self, request, &move, &blank))
    {
      move.dice = !ur_text_is_blank (dice) && (blank == NULL || request->dice != NULL) ? dice : NULL;
      self->performing = TRUE;
      performer = self;
      run (request->action, &move);
      performer = NULL;
    }

  if (move.error != NULL)
    {
      self->performing = FALSE;
      g_propagate_error (error, g_steal_pointer (&move.error));
      return FALSE;
    }

  if (blank != NULL)
    ur_record_replace (self->draft, blank);

  g_set_object (&self->made, move.made);
  self->busy = !move.spent && request->action != &ur_action_reset_draft
               && (self->busy || ur_board_only_sets_up (self, request));
  settle (self);
  self->performing = FALSE;
  g_signal_emit (self, performed_signal, 0, request, move.spent);
  return TRUE;
}

/* @value is what a field, a gauge or a track has been given, and otherwise NULL. */
gboolean
ur_board_press (UrBoard *self, const UrControl *control, const char *value, GError **error)
{
  /* A listener may well list the panel anew, and free the control. */
  g_auto (UrRequest) request = { control->request.action };

  g_set_object (&request.subject, control->request.subject);
  request.arguments = control->request.arguments != NULL ? ur_record_copy (control->request.arguments) : NULL;

  return (value == NULL || ur_request_set (&request, "value", value, error))
         && ur_board_perform (self, &request, error);
}

/* After @subject come the names of arguments and their values, as text. */
gboolean
ur_board_act (UrBoard *self, GError **error, const UrAction *action, UrRecord *subject, ...)
{
  va_list arguments;
  gboolean done;

  va_start (arguments, subject);
  done = ur_board_actv (self, error, action, subject, arguments);
  va_end (arguments);

  return done;
}

gboolean
ur_board_actv (UrBoard *self, GError **error, const UrAction *action, UrRecord *subject, va_list arguments)
{
  g_auto (UrRequest) request = { 0 };

  ur_request_init (&request, action, subject);
  for (const char *name; (name = va_arg (arguments, const char *)) != NULL;)
    if (!ur_request_set (&request, name, va_arg (arguments, const char *), error))
      return FALSE;

  return ur_board_perform (self, &request, error);
}

/* While it is paused, any move that rolls is refused. */
void
ur_board_set_paused (UrBoard *self, gboolean paused)
{
  self->paused = paused;
}

gboolean
ur_board_is_performing (UrBoard *self)
{
  return self->performing;
}

/* Whether @request would change only the draft. */
gboolean
ur_board_only_sets_up (UrBoard *self, const UrRequest *request)
{
  return request->action->sets_up
         || (request->subject != NULL && ur_record_get_root (request->subject) == self->draft);
}

/* The record that the last action made, or NULL. */
UrRecord *
ur_board_get_made (UrBoard *self)
{
  return self->made;
}

/* Hands the dice to @actor, who may be NULL. One character's draft is never rolled for another. */
void
ur_draft_reset (UrRecord *draft, UrRecord *actor)
{
  g_autoptr (UrRecord) blank = g_object_new (G_OBJECT_TYPE (draft), NULL);

  copy_roll (draft, blank);
  ur_record_set_text (draft, "actor", actor != NULL ? ur_record_get_text (actor, "id") : "");
  if (actor != NULL && ur_game_for_record (actor)->play->recall != NULL)
    ur_game_for_record (actor)->play->recall (draft, actor);
}
