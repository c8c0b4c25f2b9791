/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that need only a record’s table: setting a field, and adding to or removing from a list. */

#include "ur-game-kit.h"

/* Of a long text, the journal quotes only where it begins to differ. */
#define EXCERPT_LENGTH 60

static const UrField *
get_field (UrMove *move)
{
  return ur_record_find_field (move->subject, ur_record_get_text (move->arguments, "field"));
}

static gboolean
is_in_draft (UrMove *move)
{
  return ur_record_get_root (move->subject) != move->root;
}

/* Whether @field of @record changes at the table. @pending is set if it is part of something that a character
 * has under way, which gets its entry when it is over. */
static gboolean
is_of_play (UrRecord *record, const UrField *field, gboolean *pending)
{
  gboolean play = field->play;

  for (*pending = FALSE; !ur_is_character (record) && ur_record_get_parent (record) != NULL;
       record = ur_record_get_parent (record))
    {
      play |= ur_record_get_place (record)->play;
      *pending |= ur_record_get_place (record)->local;
    }

  return play;
}

/* A player may change their own build, and their own draft. */
static void
check_right (UrMove *move, UrRecord *record, const UrField *field)
{
  gboolean pending;

  if (move->player != NULL
      && (!ur_sight_has_field (move->player, record, field) || (field->local && !field->play)
          || (!is_in_draft (move) && !field->chosen && is_of_play (record, field, &pending))))
    ur_move_keep_for_guide (move);

  if (field->ruled)
    ur_move_refuse (move, _("“%s” changes only through its own actions"), field->name);
}

/* How many of an item, or how much money: what a lone character's player changes in the course of an evening.
 */
static gboolean
is_carried (UrMove *move, UrRecord *record, const UrField *field)
{
  return field->kind == UR_FIELD_NUMBER && ur_is_character (move->root)
         && ur_record_get_parent (record) == move->root && ur_loot_get_counter (record) != NULL;
}

/* The Guide's work on a build stays out of the journal, as does any on someone who is not in play. */
static gboolean
is_news (UrMove *move, UrRecord *record, const UrField *field)
{
  gboolean pending;
  gboolean play = is_of_play (record, field, &pending);
  gboolean lore = field->lore || (ur_record_get_place (record) != NULL && ur_record_get_place (record)->lore);

  return !is_in_draft (move) && !pending && !lore
         && (play || move->player != NULL || is_carried (move, record, field))
         && (move->character == NULL || ur_is_in_cast (move->character));
}

static const char *
get_name (UrRecord *record)
{
  return !ur_is_character (record) && !ur_is_campaign (record)
                 && ur_record_find_field (record, "name") != NULL
             ? ur_record_get_text (record, "name")
             : "";
}

static void
log_change (UrMove *move,
            UrRecord *record,
            const UrField *field,
            const char *kind,
            const char *from,
            const char *to)
{
  gboolean number = g_str_equal (kind, "set");
  gsize start = g_str_equal (kind, "changed") ? ur_text_find_parting (from, to, EXCERPT_LENGTH) : 0;
  g_autofree char *excerpt = ur_text_quote_from (to, start, EXCERPT_LENGTH);

  /* clang-format off */
  ur_log (move->character != NULL ? move->character : move->root, kind,
          "field", field->name,
          "of", ur_is_character (record) ? "" : UR_RECORD_GET_CLASS (record)->element,
          "item", get_name (record),
          "from", number ? from : "",
          "was", g_str_equal (kind, "changed") && g_str_equal (field->name, "name") ? from : "",
          number ? "to" : "text", excerpt,
          "secret", !ur_sight_has_field (NULL, record, field) && !ur_field_holds_int (field)
                        && (move->character == NULL || !ur_record_get_int (move->character, "hidden")) ? "true" : "",
          move->character == NULL ? "who" : NULL, ur_game_get_title (move->root),
          NULL);
  /* clang-format on */
}

static void
check_set (UrMove *move)
{
  const UrPlay *play = ur_board_get_play (move->board);
  const UrField *field = get_field (move);

  if (field == NULL || ur_field_holds_records (field))
    {
      ur_fail (&move->error, UR_ERROR_INVALID, _("A <%s> has no such field: “%.40s”"),
               UR_RECORD_GET_CLASS (move->subject)->element, ur_record_get_text (move->arguments, "field"));
      return;
    }

  check_right (move, move->subject, field);
  if (play->check_set != NULL)
    play->check_set (move, field, ur_record_get_text (move->arguments, "value"));
}

/* What the live @record was in @snapshot, which is of its root and has it. */
static UrRecord *
find_in (UrRecord *snapshot, UrRecord *record)
{
  UrRecord *parent = ur_record_get_parent (record);

  if (parent == NULL)
    return snapshot;

  UR_FOREACH (UrRecord, item,
              ur_record_get_list (find_in (snapshot, parent), ur_record_get_place (record)->name))
    if (ur_record_get_key (item) == ur_record_get_key (record))
      return item;

  return record;
}

/* Typing on, or stepping on, adds to the same step of Undo and to the same entry. */
static void
set (UrMove *move)
{
  const UrField *field = get_field (move);
  const UrEntry *last = ur_record_get_journal (move->root);
  const char *value = ur_record_get_text (move->arguments, "value");
  /* Translators: a step that can be undone; %s is the label of a field */
  g_autofree char *label = g_strdup_printf (_("Change “%s”"), _(field->label));
  const char *picture = *value != '\0' ? _("Set Portrait") : _("Remove Portrait");
  g_autoptr (UrTransaction) transaction =
      ur_transaction_begin (move->subject, "%s", g_str_equal (field->name, "portrait") ? picture : label);
  g_autoptr (UrRecord) before = ur_record_snapshot (move->subject);
  g_autoptr (UrRecord) start = ur_record_snapshot (move->root);
  gboolean goes_on = (ur_field_holds_text (field) || field->kind == UR_FIELD_NUMBER)
                     && ur_transaction_set_typing (transaction, move->subject, field->name);
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  UrRecord *origin;

  if (!ur_record_parse (move->subject, field, value, &move->error))
    return;

  if (is_news (move, move->subject, field) && field->kind != UR_FIELD_BYTES
      && !ur_record_equal_in (before, move->subject, field))
    {
      goes_on &= last != NULL && g_str_equal (ur_entry_get_text (last, "field"), field->name);
      /* A character's own journal folds a run of numbers by itself. */
      goes_on &= field->kind != UR_FIELD_NUMBER || !ur_is_character (move->root);
      origin = goes_on ? ur_transaction_get_origin (transaction) : start;
      from = ur_record_format (find_in (origin, move->subject), field->name);
      to = field->kind != UR_FIELD_FLAG ? ur_record_format (move->subject, field->name) : g_strdup ("");

      if (goes_on)
        ur_record_set_journal (move->root, ur_entry_get_previous (last));

      log_change (move, move->subject, field,
                  field->kind == UR_FIELD_NUMBER                   ? "set"
                  : field->kind != UR_FIELD_FLAG                   ? "changed"
                  : ur_record_get_int (move->subject, field->name) ? "switched-on"
                                                                   : "switched-off",
                  from, to);
      ur_deeds_record (move->root, origin);
    }

  if (field->news != NULL && !ur_record_equal_in (before, move->subject, field))
    {
      ur_log (move->root, field->news[ur_record_get_int (move->subject, field->name)], "name",
              ur_game_get_title (move->subject), "secret",
              ur_sight_has_record (NULL, move->subject) ? "" : "true", NULL);
      ur_deeds_record (move->root, start);
    }

  if (!is_in_draft (move))
    ur_showing_settle (move->root);

  ur_transaction_commit (transaction);
}

const UrAction ur_action_set = {
  "set",
  N_("Change"),
  UR_WHO_OWNER,
  UR_ANY_RECORD,
  UR_ARGUMENTS (UR_REFERENCE ("field", NULL, .always = TRUE), UR_TEXT ("value", NULL, .always = TRUE)),
  .check = check_set,
  .run = set,
  .bare = TRUE,
};

static void
check_add (UrMove *move)
{
  const UrField *field = get_field (move);

  if (field == NULL || field->kind != UR_FIELD_LIST || is_in_draft (move))
    {
      ur_fail (&move->error, UR_ERROR_INVALID, _("A <%s> has no such list: “%.40s”"),
               UR_RECORD_GET_CLASS (move->subject)->element, ur_record_get_text (move->arguments, "field"));
      return;
    }

  check_right (move, move->subject, field);
  ur_move_need_room (move, move->subject, field->name);
}

static void
add (UrMove *move)
{
  const UrField *field = get_field (move);

  ur_move_name (move, _("Add to “%s”"), _(field->label));
  move->made = ur_record_add (move->subject, field->name);
  ur_record_ensure_ids (move->made);
  if (is_news (move, move->subject, field))
    log_change (move, move->subject, field, "added", "", "");
}

const UrAction ur_action_list_add = {
  "list.add",
  N_("Add"),
  UR_WHO_OWNER,
  UR_ANY_RECORD,
  UR_ARGUMENTS (UR_REFERENCE ("field", NULL, .always = TRUE)),
  .check = check_add,
  .run = add,
};

/* What the table gave, only the Guide takes away. */
static void
check_remove (UrMove *move)
{
  const UrField *place = ur_record_get_place (move->subject);

  if (place == NULL || (place->kind != UR_FIELD_LIST && !place->optional) || is_in_draft (move))
    ur_move_refuse (move, _("That cannot be removed"));
  else
    check_right (move, ur_record_get_parent (move->subject), place);

  if (ur_record_find_field (move->subject, "from-table") != NULL
      && ur_record_get_int (move->subject, "from-table"))
    ur_move_keep_for_guide (move);
}

static void
remove_item (UrMove *move)
{
  const UrField *place = ur_record_get_place (move->subject);
  UrRecord *parent = ur_record_get_parent (move->subject);

  /* Translators: a step that can be undone; %s is the name of a list */
  ur_move_name (move, _("Remove from “%s”"), _(place->label));
  move->character = ur_character_for (parent);
  if (is_news (move, parent, place) && !place->local)
    log_change (move, parent, place, "removed", "", get_name (move->subject));

  ur_record_remove (move->subject);
}

const UrAction ur_action_list_remove = {
  "list.remove", N_("Remove"), UR_WHO_OWNER, UR_ANY_RECORD, .check = check_remove, .run = remove_item,
};
