/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign as it would be if its secrets had never existed. */

#include "ur-game-kit.h"

/* What an entry about an NPC always keeps, if it is shown at all. */
#define OPEN_FACTS " kind time who id npc dice sides "

#define USUAL_ENTRY_SIZE 256

#define ORIGINAL "ur-sight-original"

/* Whoever is among the NPCs can be hidden, even if a file does not say that they are one. */
static gboolean
is_hidden (UrRecord *record)
{
  return ur_is_character (record) && ur_record_get_int (record, "hidden")
         && g_str_equal (ur_record_get_place (record)->name, "npcs");
}

/* One of the roster who is not marked as an NPC would show their numbers. */
static gboolean
is_withheld (UrRecord *record, const UrField *place)
{
  return place->gated
         && (!ur_record_get_int (record, "shared")
             || (ur_is_character (record) && !ur_record_get_int (record, "npc")));
}

static gboolean
names_hidden (UrRecord *record, const UrField *reference)
{
  UrRecord *named = ur_campaign_find_by_id (ur_record_get_root (ur_sight_get_original (record)),
                                            ur_record_get_text (record, reference->name));

  return named != NULL && is_hidden (named);
}

/* Fills the blank @copy. It starts from nothing, so XML that no field stands for is never in a view. */
static void
copy_fields (UrRecord *copy, UrRecord *source, UrRecord *player, gboolean all)
{
  g_object_set_data_full (G_OBJECT (copy), ORIGINAL, g_object_ref (ur_sight_get_original (source)),
                          g_object_unref);

  UR_FOREACH_FIELD (field, source)
    {
      if (all ? ur_is_campaign (source) && field->sight == UR_SIGHT_GUIDE
              : !ur_sight_has_field (player, source, field))
        continue;

      if (!all && field->kind == UR_FIELD_REFERENCE && names_hidden (source, field))
        continue;

      if (!ur_field_holds_records (field))
        ur_record_assign (copy, source, field);
      else if (field->kind == UR_FIELD_RECORD && !field->optional)
        copy_fields (ur_record_get_child (copy, field->name), ur_record_get_child (source, field->name),
                     player, all);
      else
        UR_FOREACH (UrRecord, child, ur_record_get_list (source, field->name))
          if (!is_withheld (child, field))
            copy_fields (ur_record_add (copy, field->name), child, player, all);
    }
}

/* They leave as they would in play, so that on a hidden NPC's turn the turn is the next one's. */
static UrRecord *
copy_without_hidden (UrRecord *campaign)
{
  UrRecord *copy = NULL;
  const GPtrArray *npcs = ur_record_get_list (campaign, "npcs");

  /* All are passed over before any leaves, so that none hands the turn to another. */
  for (guint i = npcs->len; i-- > 0;)
    {
      if (!is_hidden (npcs->pdata[i]))
        continue;
      if (copy == NULL)
        copy_fields (copy = g_object_new (G_OBJECT_TYPE (campaign), NULL), campaign, NULL, TRUE);

      ur_record_set_int (ur_pick (copy, "npcs", (int) i + 1), "absent", TRUE);
    }

  for (guint i = npcs->len; i-- > 0;)
    {
      if (is_hidden (npcs->pdata[i]))
        {
          ur_turns_leave (ur_pick (copy, "npcs", (int) i + 1));
          ur_record_remove (ur_pick (copy, "npcs", (int) i + 1));
        }
    }

  return copy != NULL ? copy : g_object_ref (campaign);
}

static gboolean
is_among (const char *names, const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL);

  return strstr (names, word) != NULL;
}

/* Returns the facts that @player may read, packed as an entry's are, or NULL if the entry is not for them. */
static GByteArray *
list_facts (const UrEntry *entry, const UrSentence *sentence, UrRecord *player)
{
  gboolean npc = ur_entry_get_flag (entry, "npc");
  const char *name = NULL;
  const char *value = NULL;
  GByteArray *facts;

  if (sentence == NULL || ur_entry_get_flag (entry, "secret") || (npc && sentence->of_npc == NULL)
      || (sentence->own
          && (player == NULL
              || !g_str_equal (ur_entry_get_text (entry, "id"), ur_record_get_text (player, "id")))))
    return NULL;

  facts = g_byte_array_sized_new (USUAL_ENTRY_SIZE);
  while (ur_entry_next_fact (entry, &name, &value))
    if (npc ? is_among (OPEN_FACTS, name) || is_among (sentence->of_npc, name) : !g_str_equal (name, "did"))
      g_byte_array_append (facts, (const guint8 *) name, value - name + strlen (value) + 1);

  return facts;
}

static void
copy_journal (UrRecord *view, UrRecord *campaign, UrRecord *player)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  const UrGame *game = ur_game_for_record (campaign);
  g_autoptr (GHashTable) marks = ur_marks_new ();

  for (UrEntry *entry = ur_record_get_journal (campaign); entry != NULL && kept->len < UR_SIGHT_REACH;
       entry = ur_entry_get_previous (entry))
    {
      GByteArray *facts = !ur_marks_meet (marks, entry)->struck
                              ? list_facts (entry, ur_game_find_sentence (game, entry), player)
                              : NULL;

      if (facts != NULL)
        g_ptr_array_insert (kept, 0, facts);
    }

  UR_FOREACH (GByteArray, facts, kept)
    {
      g_autoptr (UrEntry)
          entry = ur_entry_new_packed (ur_record_get_journal (view), (const char *) facts->data, facts->len);

      ur_record_set_journal (view, entry);
    }
}

/* Says nothing of whether @record itself can be seen. */
gboolean
ur_sight_has_field (UrRecord *player, UrRecord *record, const UrField *field)
{
  UrRecord *character = ur_character_for (record);

  switch (field->sight)
    {
    case UR_SIGHT_ALL:
      return TRUE;
    case UR_SIGHT_PARTY:
      return character == NULL || !ur_record_get_int (character, "npc");
    case UR_SIGHT_OWNER:
      /* The only root that is not a campaign is the player's own draft. */
      return character != NULL ? ur_sight_get_original (character) == player
                               : !ur_is_campaign (ur_record_get_root (record));
    default:
      return FALSE;
    }
}

gboolean
ur_sight_has_record (UrRecord *player, UrRecord *record)
{
  for (UrRecord *parent; (parent = ur_record_get_parent (record)) != NULL; record = parent)
    if (is_hidden (record) || is_withheld (record, ur_record_get_place (record))
        || !ur_sight_has_field (player, parent, ur_record_get_place (record)))
      return FALSE;

  return TRUE;
}

/* Returns what @player may read of @entry, as a journal of its own, or NULL. */
UrEntry *
ur_sight_read_entry (UrRecord *player, const UrGame *game, const UrEntry *entry)
{
  g_autoptr (GByteArray) facts = list_facts (entry, ur_game_find_sentence (game, entry), player);

  return facts != NULL ? ur_entry_new_packed (NULL, (const char *) facts->data, facts->len) : NULL;
}

/* Returns a copy of @campaign in which all that @player may not see is blank or gone. */
UrRecord *
ur_sight_make_view (UrRecord *player, UrRecord *campaign)
{
  const UrPlay *play = ur_game_for_record (campaign)->play;
  g_autoptr (UrRecord) known = copy_without_hidden (campaign);
  UrRecord *view = g_object_new (G_OBJECT_TYPE (campaign), NULL);

  copy_fields (view, known, player, FALSE);
  copy_journal (view, campaign, player);

  if (play->conceal != NULL)
    play->conceal (view);

  return view;
}

/* The live record that one in a view stands for. Any other record is its own original. */
UrRecord *
ur_sight_get_original (UrRecord *record)
{
  UrRecord *original = g_object_get_data (G_OBJECT (record), ORIGINAL);

  return original != NULL ? original : record;
}
