/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a correction moves a number. The journal is counted through twice, with the corrected entries and
 * without, since a later rest or hardening may have taken some of what they gave. */

#include "ur-deeds.h"

/* So that no sum overflows, whatever a file says. */
#define MAX_COUNT (G_MAXINT / 4)

enum
{
  AS_IT_STANDS,
  AS_CORRECTED,
  N_COUNTS,
};

typedef struct
{
  UrRecord *record;
  const UrField *field;
  gboolean ruled;       /* the game says what each entry does to it */
  const UrEntry *mover; /* the last that was counted, or NULL before the first */
  int stored;           /* as the file had it after that */
  gint64 counts[N_COUNTS];
  gboolean settled; /* the file has been given the difference */
} Tally;

struct _UrRecount
{
  const UrGame *game;
  GHashTable *tallies; /* by character and path */
  GPtrArray *ruled;    /* those of them that are */
  GHashTable *errors;  /* by how much the charted number of each entry's character was off after it */
};

/* Whether it is by one of @kinds of entry about its character or about everyone. */
gboolean
ur_shift_is (const UrShift *self, const char *kinds)
{
  const char *id = ur_entry_get_text (self->entry, "id");

  return ur_entry_is_among (self->entry, kinds)
         && (*id == '\0' || g_str_equal (id, ur_record_get_text (self->character, "id")));
}

/* By as much as it did. */
int
ur_shift_repeat (const UrShift *self)
{
  return self->instead + self->to - self->from;
}

/* For "damage" that stops at @most. A blow, which is one of @kinds, has its whole "amount" to give. */
int
ur_shift_repeat_harm (const UrShift *self, const char *kinds, int most)
{
  int amount = ur_shift_is (self, kinds) ? ur_entry_get_int (self->entry, "amount") : 0;
  int unspent = MAX (0, CLAMP (amount, 0, MAX_COUNT) - MAX (0, most - self->from));

  return MIN (ur_shift_repeat (self) + unspent, MAX (most, self->to));
}

static void
tally_free (Tally *self)
{
  g_object_unref (self->record);
  g_free (self);
}

static char *
make_key (const UrChange *change)
{
  return g_strconcat (change->path, " ", change->who, NULL);
}

static Tally *
find_tally (UrRecount *self, const UrChange *change)
{
  g_autofree char *key = make_key (change);

  return g_hash_table_lookup (self->tallies, key);
}

static gboolean
has_rules (UrRecount *self, const UrChange *change)
{
  return self->game->recounted != NULL && *change->who != '\0'
         && g_strv_contains (self->game->recounted, change->path);
}

/* Unless @entry is @corrected, only for the numbers that the game has rules for. */
static void
add_tallies (UrRecount *self, UrRecord *root, const UrEntry *entry, gboolean corrected)
{
  g_autoptr (GArray) changes = ur_changes_read (root, entry);

  for (guint i = 0; i < changes->len; i++)
    {
      UrChange *change = &g_array_index (changes, UrChange, i);
      Tally *tally;

      if (corrected || has_rules (self, change))
        ur_change_follow_path (change, root);
      if (change->record == NULL || change->field->kind != UR_FIELD_NUMBER
          || find_tally (self, change) != NULL)
        continue;

      tally = g_new (Tally, 1);
      *tally = (Tally){ g_object_ref (change->record), change->field, has_rules (self, change) };
      g_hash_table_insert (self->tallies, make_key (change), tally);
      if (tally->ruled)
        g_ptr_array_add (self->ruled, tally);
    }
}

/* What changed without an entry is in both counts. A count that this takes below the least is left there, so
 * that the difference is not lost. */
static void
count (UrRecount *self, Tally *tally, const UrEntry *entry, const gboolean *holds, int from, int to)
{
  for (int i = 0; i < N_COUNTS; i++)
    {
      gint64 moved = tally->counts[i] + from - tally->stored;
      UrShift shift = {
        entry, tally->record, tally->field->name, from, to, CLAMP (moved, -MAX_COUNT, MAX_COUNT)
      };

      if (holds[i] && tally->ruled)
        moved = self->game->recount (&shift);
      else if (holds[i])
        moved += (gint64) to - from;

      tally->counts[i] = holds[i] ? CLAMP (moved, MIN (shift.instead, tally->field->min), tally->field->max)
                                  : moved;
    }

  tally->stored = to;
  tally->mover = entry;
  if (g_strcmp0 (tally->field->name, self->game->charted) == 0 && tally->ruled
      && g_str_equal (ur_entry_get_text (entry, "id"), ur_record_get_text (tally->record, "id")))
    g_hash_table_insert (self->errors, (gpointer) entry,
                         GINT_TO_POINTER (CLAMP (to - tally->counts[AS_IT_STANDS], -MAX_COUNT, MAX_COUNT)));
}

static void
count_entry (UrRecount *self, UrRecord *root, const UrEntry *entry, const gboolean *holds)
{
  g_autoptr (GArray) changes = ur_changes_read (root, entry);

  for (guint i = 0; i < changes->len; i++)
    {
      const UrChange *change = &g_array_index (changes, UrChange, i);
      Tally *tally = find_tally (self, change);
      int from;
      int to;

      if (tally != NULL && ur_text_read_number (change->from, tally->field->min, tally->field->max, &from)
          && ur_text_read_number (change->to, tally->field->min, tally->field->max, &to))
        count (self, tally, entry, holds, from, to);
    }

  /* It may have found nothing to take, and would now. */
  UR_FOREACH (Tally, tally, self->ruled)
    if (tally->mover != NULL && tally->mover != entry)
      count (self, tally, entry, holds, tally->stored, tally->stored);
}

/* @entries are about to be reversed, or unless @reversing to be restored. */
UrRecount *
ur_recount_new (UrRecord *root, const GPtrArray *entries, gboolean reversing)
{
  g_autoptr (GHashTable) marks = ur_marks_collect (ur_record_get_journal (root));
  g_autoptr (GPtrArray) all = ur_evening_list_entries (ur_record_get_journal (root), UR_ALL_EVENINGS);
  g_autoptr (GHashTable) corrected = g_hash_table_new (NULL, NULL);
  UrRecount *self = g_new (UrRecount, 1);
  gboolean begun = FALSE;

  *self = (UrRecount){ ur_game_for_record (root),
                       g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) tally_free),
                       g_ptr_array_new (), g_hash_table_new (NULL, NULL) };

  UR_FOREACH (UrEntry, entry, entries)
    {
      g_hash_table_add (corrected, entry);
      add_tallies (self, root, entry, TRUE);
    }

  /* Where an earlier correction has been, even an entry that moved nothing may count. */
  UR_FOREACH (UrEntry, entry, all)
    if (ur_marks_of (marks, entry)->verdict != NULL)
      add_tallies (self, root, entry, FALSE);

  UR_FOREACH (UrEntry, entry, all)
    {
      gboolean holds = !ur_entry_is (entry, "struck") && !ur_marks_are_reversed (ur_marks_of (marks, entry));
      gboolean is_corrected = g_hash_table_contains (corrected, entry);

      begun |= is_corrected || ur_marks_of (marks, entry)->verdict != NULL;
      if (begun && g_hash_table_size (self->tallies) > 0)
        count_entry (self, root, entry, (gboolean[]){ holds, is_corrected ? !reversing : holds });
    }

  return self;
}

void
ur_recount_free (UrRecount *self)
{
  g_hash_table_unref (self->errors);
  g_ptr_array_unref (self->ruled);
  g_hash_table_unref (self->tallies);
  g_free (self);
}

static void
settle (Tally *self)
{
  gint64 value = ur_record_get_int (self->record, self->field->name) + self->counts[AS_CORRECTED]
                 - self->counts[AS_IT_STANDS];

  if (!self->settled)
    ur_record_set_int (self->record, self->field->name,
                       (int) CLAMP (value, self->field->min, self->field->max));

  self->settled = TRUE;
}

/* Moves the number that @change is of. Returns FALSE if it is none that was counted. */
gboolean
ur_recount_settle (UrRecount *self, const UrChange *change)
{
  Tally *tally = find_tally (self, change);

  if (tally != NULL)
    settle (tally);

  return tally != NULL;
}

/* Moves the rest. */
void
ur_recount_finish (UrRecount *self)
{
  g_autoptr (GList) tallies = g_hash_table_get_values (self->tallies);

  for (GList *link = tallies; link != NULL; link = link->next)
    settle (link->data);

  UR_FOREACH (Tally, tally, self->ruled)
    if (self->game->tidy != NULL && tally->counts[AS_IT_STANDS] != tally->counts[AS_CORRECTED])
      self->game->tidy (tally->record);
}

/* Returns the standing entries of @evening for a game's chart. Their "to" and their "who" are what they would
 * have been without the entries that are reversed. */
GPtrArray *
ur_evening_list_charted (UrRecord *campaign, int evening)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (UrRecount) self = ur_recount_new (campaign, none, FALSE);
  g_autoptr (GHashTable) misnomers = ur_corrections_list_misnomers (campaign);
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ur_entry_unref);

  UR_FOREACH_OF (UrEntry, entry, ur_evening_list_standing (ur_record_get_journal (campaign), evening))
    {
      int error = GPOINTER_TO_INT (g_hash_table_lookup (self->errors, entry));
      int to = CLAMP (ur_entry_get_int (entry, "to"), 0, MAX_COUNT) - error;
      g_autoptr (UrEntry) counted = error != 0 ? ur_entry_amend (NULL, entry, "to", UR_DIGITS (MAX (to, 0)))
                                               : NULL;

      g_ptr_array_add (entries, ur_entry_correct_names (counted != NULL ? counted : entry, misnomers));
    }

  return entries;
}
