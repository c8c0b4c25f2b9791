/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-game-kit.h"

#define MAX_QUOTE_LENGTH 200

/* These stay with a copy whatever happens to the character. */
static gboolean
is_local (const UrField *field)
{
  return field->identity || field->local || field->kind == UR_FIELD_JOURNAL;
}

static gboolean
goes_home (const UrField *field)
{
  return (!is_local (field) && field->kind != UR_FIELD_RECORD) || g_str_equal (field->name, "handouts");
}

static UrRecord *
claim_namesake (GPtrArray *unmatched, UrRecord *item)
{
  for (guint i = 0; i < unmatched->len; i++)
    if (ur_text_same (ur_record_get_text (unmatched->pdata[i], "name"), ur_record_get_text (item, "name")))
      return g_ptr_array_steal_index (unmatched, i);

  return NULL;
}

/* The player reads the first line in the journal, so that has no text of the table's, and no secret. */
static char *
word_changed_item (UrRecord *ours, UrRecord *theirs)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  g_autoptr (GString) rest = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  UR_FOREACH_FIELD (field, ours)
    if (!field->play && field->label != NULL && !ur_record_equal_in (ours, theirs, field))
      {
        g_autofree char *words = ur_word_difference (ours, theirs, field);

        if (ur_field_holds_int (field) && ur_sight_has_field (ur_character_for (ours), ours, field))
          ur_text_join (numbers, " · ", words);
        else
          ur_text_join (rest, "\n", words);
      }

  g_string_printf (text, _("%s is changed."), ur_game_get_title (ours));
  ur_text_join (text, " ", numbers->str);
  ur_text_join (text, "\n", rest->str);
  return g_string_free (text, FALSE);
}

static void
merge_item (UrMerge *self, UrRecord *ours, UrRecord *theirs)
{
  gboolean differs = FALSE;
  gboolean differs_in_build = FALSE;

  UR_FOREACH_FIELD (field, ours)
    {
      differs |= self->with_play && !ur_record_equal_in (ours, theirs, field);
      differs_in_build |= !field->play && !ur_record_equal_in (ours, theirs, field);
    }

  if (differs && !differs_in_build)
    g_ptr_array_add (self->changes, g_strdup_printf (_("%s is changed."), ur_game_get_title (ours)));
  else if (differs_in_build)
    {
      g_autofree char *words = word_changed_item (ours, theirs);

      if (!ur_merge_offer (self, "%s", words))
        return;
    }

  UR_FOREACH_FIELD (field, ours)
    if (self->with_play || !field->play)
      ur_record_assign (ours, theirs, field);
}

/* Items go by their names, so that each keeps its marks and uses. One that is "from-table" stays. */
static void
merge_named_items (UrMerge *self, const char *name)
{
  const GPtrArray *list = ur_record_get_list (self->seated, name);
  g_autoptr (GPtrArray) unmatched = ur_record_borrow_list (self->incoming, name);

  for (guint i = 0; i < list->len; i++)
    {
      UrRecord *ours = list->pdata[i];
      UrRecord *theirs = claim_namesake (unmatched, ours);

      if (theirs != NULL)
        {
          merge_item (self, ours, theirs);
        }
      else if (ur_record_find_field (ours, "from-table") != NULL && ur_record_get_int (ours, "from-table"))
        {
          ur_merge_keep (self, _("%s stays, since it was gained in play."), ur_game_get_title (ours));
        }
      else if (ur_merge_offer (self, _("%s is dropped."), ur_game_get_title (ours)))
        {
          ur_record_remove (list->pdata[i--]);
        }
    }

  UR_FOREACH (UrRecord, theirs, unmatched)
    if (ur_record_has_room (self->seated, name)
        && ur_merge_offer (self, _("%s is new."), ur_game_get_title (theirs)))
      ur_record_add_copy (self->seated, name, theirs);
}

static char *
quote_from (const char *text, gsize start)
{
  return ur_text_is_blank (text) ? g_strdup ("—") : ur_text_quote_from (text, start, MAX_QUOTE_LENGTH);
}

static gboolean
offer_replacement (UrMerge *self, const UrField *field)
{
  g_autofree char *sentence = g_strdup_printf (_("“%s” is replaced with the file’s."), _(field->label));
  g_autofree char *ours = ur_record_word (self->seated, field);
  g_autofree char *theirs = ur_record_word (self->incoming, field);
  gsize start = ur_text_find_parting (ours, theirs, MAX_QUOTE_LENGTH);
  g_autofree char *before = quote_from (ours, start);
  g_autofree char *after = quote_from (theirs, start);

  return g_str_equal (ours, theirs)
             ? ur_merge_offer (self, "%s", sentence)
             /* Translators: a sentence, and the two texts that it is about */
             : ur_merge_offer (self, _("%s\nAt the table: %s\nIn the file: %s"), sentence, before, after);
}

static void
merge_field (UrMerge *self, const UrField *field)
{
  const char *name = field->name;
  gboolean taken = TRUE;

  if (ur_record_equal_in (self->seated, self->incoming, field))
    return;

  if (field->kind == UR_FIELD_LIST && !field->play
      && g_str_equal (ur_record_class_for_type (field->record_type ())->fields[0].name, "name"))
    {
      merge_named_items (self, name);
      return;
    }

  if (field->kind == UR_FIELD_NUMBER)
    /* Translators: %s is the name of a number, such as "Level" */
    taken = ur_merge_offer (self, _("%s goes from %d to %d."), _(field->label),
                            ur_record_get_int (self->seated, name), ur_record_get_int (self->incoming, name));
  else if (g_str_equal (name, "name"))
    taken = ur_merge_offer (self, _("The name becomes %s."), ur_game_get_title (self->incoming));
  else if (g_str_equal (name, "player") && !ur_text_is_blank (ur_record_get_text (self->incoming, name)))
    taken = ur_merge_offer (self, _("The player becomes %s."), ur_record_get_text (self->incoming, name));
  else if (field->kind != UR_FIELD_RECORD)
    taken = offer_replacement (self, field);

  if (taken)
    ur_record_assign (self->seated, self->incoming, field);
}

/* Whether taking the build of @incoming would replace nothing but the name. */
static gboolean
is_only_renamed (UrRecord *seated, UrRecord *incoming)
{
  UR_FOREACH_FIELD (field, seated)
    if (!is_local (field) && !field->play && field->kind != UR_FIELD_RECORD
        && !g_str_equal (field->name, "name") && !ur_record_equal_in (seated, incoming, field))
      return FALSE;

  return TRUE;
}

/* Gives the file what the table has given since it was sent home, unless the player has written that in. */
static void
add_unheard_gifts (UrMerge *self)
{
  const GPtrArray *gifts = ur_record_get_list (self->seated, "received");
  g_autoptr (UrRecord) as_sent = ur_record_copy (self->incoming);

  for (guint i = ur_record_get_list (self->incoming, "received")->len; i < gifts->len; i++)
    {
      UrRecord *gift = gifts->pdata[i];
      g_autofree char *what = ur_loot_word (ur_record_get_text (gift, "name"),
                                            ur_record_get_int (gift, "count"));

      if (ur_loot_count (as_sent, gift) != ur_loot_count (self->seated, gift)
          && ur_loot_add (self->incoming, gift) && ur_record_get_int (gift, "count") > 0)
        ur_merge_keep (self, _("%s stays, since it was gained in play."), what);
    }

  ur_record_assign (self->incoming, self->seated, ur_record_find_field (self->seated, "received"));
}

/* Takes the player's build, but never takes back what was gained at the table. */
static void
merge (UrMerge *self)
{
  const UrGame *game = ur_game_for_record (self->seated);
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (self->seated);
  g_autoptr (UrRecord) incoming = ur_record_copy (self->incoming);
  gboolean reconciled[UR_MAX_FIELDS] = { 0 };

  self->incoming = incoming;
  add_unheard_gifts (self);
  if (game->bring_along != NULL)
    game->bring_along (incoming, ur_rules_for (self->seated));

  /* What the game has to say, such as a new level, comes first. */
  for (guint i = 0; i < klass->n_fields && game->reconcile != NULL; i++)
    reconciled[i] = game->reconcile (self, &klass->fields[i]);

  /* The state of play comes last, so that the rest have the numbers that they had in the preview. */
  for (gboolean play = FALSE; play <= self->with_play; play++)
    for (guint i = 0; i < klass->n_fields; i++)
      if (!reconciled[i] && !is_local (&klass->fields[i]) && klass->fields[i].play == play)
        merge_field (self, &klass->fields[i]);

  self->incoming = NULL;
}

/* Names a difference, and returns whether it is to be taken. */
gboolean
ur_merge_offer (UrMerge *self, const char *format, ...)
{
  self->offered++;
  if (self->left != NULL && g_strv_contains ((const char *const *) self->left, UR_DIGITS (self->offered)))
    return FALSE;

  g_ptr_array_add (self->changes, UR_FORMAT_ARGUMENTS (format));
  return TRUE;
}

void
ur_merge_keep (UrMerge *self, const char *format, ...)
{
  g_ptr_array_add (self->kept, UR_FORMAT_ARGUMENTS (format));
}

/* Returns the seat that @incoming may be the file of, or NULL, and in @match how sure that is. A file that
 * was copied by hand has another character's id, so an id alone proves nothing. */
UrRecord *
ur_import_find_match (UrRecord *campaign, UrRecord *incoming, UrMatch *match)
{
  const char *name = ur_record_get_text (incoming, "name");
  const char *id = ur_record_get_text (incoming, "id");
  UrRecord *by_id = ur_campaign_find_by_id (campaign, id);
  UrRecord *by_name = NULL;
  int namesakes = 0;

  *match = UR_MATCH_SAME;
  if (by_id != NULL && !ur_have_other_players (by_id, incoming)
      && (ur_text_is_blank (ur_record_get_text (by_id, "name"))
          || ur_text_same (ur_record_get_text (by_id, "name"), name)))
    return by_id;

  UR_FOREACH (UrRecord, seated, ur_record_get_list (campaign, "characters"))
    if (!ur_text_is_blank (name) && ur_text_same (ur_record_get_text (seated, "name"), name)
        && (namesakes++ == 0 || ur_have_other_players (by_name, incoming)))
      by_name = seated;

  if (by_id != NULL && by_name == NULL && is_only_renamed (by_id, incoming))
    *match = UR_MATCH_RENAMED;
  else if (*id != '\0' && by_id == NULL)
    *match = UR_MATCH_NAMESAKE;
  else
    *match = namesakes == 1 && !ur_have_other_players (by_name, incoming) ? UR_MATCH_NAME : UR_MATCH_DOUBT;

  return by_name != NULL ? by_name : by_id;
}

/* Returns the former character that @incoming is the file of, or NULL. A seat that it may be comes first. */
UrRecord *
ur_import_find_former (UrRecord *campaign, UrRecord *incoming)
{
  const char *name = ur_record_get_text (incoming, "name");
  const char *id = ur_record_get_text (incoming, "id");

  if (ur_import_find_match (campaign, incoming, &(UrMatch){ 0 }) != NULL)
    return NULL;

  UR_FOREACH (UrRecord, former, ur_record_get_list (campaign, "former"))
    if (*id != '\0' ? g_str_equal (ur_record_get_text (former, "id"), id)
                    : !ur_text_is_blank (name) && ur_text_same (ur_record_get_text (former, "name"), name))
      return former;

  return NULL;
}

/* Returns a campaign to try an import on, with only the rules and @seated. */
static UrRecord *
copy_seat (UrRecord *seated)
{
  UrRecord *campaign = g_object_new (G_OBJECT_TYPE (ur_record_get_parent (seated)), NULL);
  g_autoptr (UrRecord) rules = ur_record_copy (ur_rules_for (seated));

  ur_record_set_child (campaign, "rules", rules);
  ur_record_add_copy (campaign, "characters", seated);
  return campaign;
}

/* Returns a sentence for each of the @n_changes that ur_import_merge() would make, and then for each thing
 * that it would keep. Any further lines of a sentence quote the texts that it is about. */
GStrv
ur_import_preview (UrRecord *seated, UrRecord *incoming, guint *n_changes)
{
  g_autoptr (UrRecord) campaign = copy_seat (seated);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *lines = g_ptr_array_new ();

  merge (&(UrMerge){ ur_pick (campaign, "characters", 1), incoming, .changes = lines, .kept = kept });
  *n_changes = lines->len;
  g_ptr_array_extend_and_steal (lines, g_steal_pointer (&kept));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

/* Returns the rules that @seated would break after ur_import_merge(), as ur_game_list_errors() does. */
char *
ur_import_list_errors (UrRecord *seated, UrRecord *incoming, const char *left)
{
  g_autoptr (UrRecord) campaign = copy_seat (seated);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) numbers = g_strsplit_set (left, " ,", -1);
  UrRecord *copy = ur_pick (campaign, "characters", 1);

  merge (&(UrMerge){ copy, incoming, FALSE, numbers, .changes = lines, .kept = lines });
  return ur_game_list_errors (copy);
}

/* Names the fields in which a player's @own copy differs from the table's; empty if there are none. */
char *
ur_import_list_news (UrRecord *own, UrRecord *from_table)
{
  GString *labels = g_string_new (NULL);

  UR_FOREACH_FIELD (field, own)
    if (goes_home (field) && !ur_record_equal_in (own, from_table, field))
      ur_text_join (labels, ", ", _(field->label));

  return g_string_free (labels, FALSE);
}

/**
 * ur_import_merge:
 * @with_play: whether to take what changes at the table from the file as well
 * @left: the numbers of the preview's changes that are not to be made, between spaces
 */
void
ur_import_merge (UrRecord *seated, UrRecord *incoming, gboolean with_play, const char *left)
{
  g_autoptr (UrTransaction) transaction = ur_transaction_begin (seated, NULL);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) numbers = g_strsplit_set (left, " ,", -1);
  UrMerge self = { seated, incoming, with_play, numbers, .changes = changes, .kept = kept };
  g_autofree char *text = NULL;

  merge (&self);
  if (changes->len == 0)
    return;

  /* The player reads this entry, so it quotes none of the table's texts. */
  UR_FOREACH (char, sentence, changes)
    sentence[strcspn (sentence, "\n")] = '\0';

  text = g_strjoinv ("\n", (GStrv) changes->pdata);
  ur_log (seated, "imported", "changes", text, NULL);
  ur_transaction_commit (transaction);
}

/* Makes a player's @own copy what it is at the table. @from_table is a copy that stands alone. */
void
ur_import_catch_up (UrRecord *own, UrRecord *from_table)
{
  const UrGame *game = ur_game_for_record (own);

  UR_FOREACH_FIELD (field, own)
    if (goes_home (field))
      ur_record_assign (own, from_table, field);

  if (game->bring_along != NULL)
    game->bring_along (from_table, ur_rules_for (own));

  /* Homebrew has been brought along instead, so that the player's own stays. */
  UR_FOREACH_FIELD (field, ur_rules_for (own))
    if (field->kind != UR_FIELD_LIST || game->bring_along == NULL)
      ur_record_assign (ur_rules_for (own), ur_rules_for (from_table), field);
}
