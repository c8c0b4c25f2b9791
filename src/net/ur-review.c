/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the Guide reads before they approve, and which differences of a brought file they take. */

#include "ur-server-private.h"

#define BRIEF_CHANGES 3
#define MAX_PROSE 4000

/* As ur_import_preview(), of the file that they offer. Returns NULL unless that is of someone who is seated.
 */
GStrv
ur_guest_list_changes (UrGuest *self, guint *n_changes)
{
  UrRecord *twin = self->offers ? ur_guest_find_twin (self) : NULL;
  g_autoptr (UrRecord) file = twin != NULL ? ur_extract (ur_guest_get_newcomer (self)) : NULL;

  *n_changes = 0;
  return twin != NULL ? ur_import_preview (twin, file, n_changes) : NULL;
}

/* A change is known by its words, since play goes on and may add others. */
gboolean
ur_guest_get_taken (UrGuest *self, const char *change)
{
  return g_hash_table_contains (self->taken, change);
}

void
ur_guest_set_taken (UrGuest *self, const char *change, gboolean taken)
{
  if (taken)
    g_hash_table_add (self->taken, g_strdup (change));
  else
    g_hash_table_remove (self->taken, change);
}

/* As the file arrives. A difference that comes later is the table's doing, and is left unless it is ticked.
 */
void
ur_guest_take_all (UrGuest *self)
{
  const UrLanguage *language = ur_language_use (NULL);
  guint n_changes;
  g_auto (GStrv) changes = ur_guest_list_changes (self, &n_changes);

  g_hash_table_remove_all (self->taken);
  for (guint i = 0; i < n_changes; i++)
    ur_guest_set_taken (self, changes[i], TRUE);

  ur_language_use (language);
}

/* The numbers of the changes that are not taken, for the import. */
char *
ur_guest_number_left (UrGuest *self)
{
  guint n_changes;
  g_auto (GStrv) changes = ur_guest_list_changes (self, &n_changes);
  GString *numbers = g_string_new (NULL);

  for (guint i = 0; i < n_changes; i++)
    if (!ur_guest_get_taken (self, changes[i]))
      ur_text_join (numbers, " ", UR_DIGITS ((int) i + 1));

  return g_string_free (numbers, FALSE);
}

/* If it is @brief, only the first few that would be taken, without the texts that they quote. */
static void
explain_changes (UrGuest *self, GString *text, gboolean brief)
{
  guint n_changes;
  g_auto (GStrv) changes = ur_guest_list_changes (self, &n_changes);
  guint count = 0;

  if (n_changes == 0)
    ur_text_join (text, "\n", _("The build in the file has nothing new."));

  for (guint i = 0; changes[i] != NULL; i++)
    if (!brief || (i < n_changes && ur_guest_get_taken (self, changes[i]) && ++count <= BRIEF_CHANGES))
      ur_text_join (text, "\n", brief ? g_strdelimit (changes[i], "\n", '\0') : changes[i]);

  if (count > BRIEF_CHANGES)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u more difference", "%u more differences", count - BRIEF_CHANGES),
                            count - BRIEF_CHANGES);
}

static void
explain_update (UrGuest *self, GString *text, UrDetail detail)
{
  if (detail == UR_DETAIL_BAR_LISTS)
    ur_text_join (text, "\n", _("The table keeps its own state of play, such as XP and injuries."));
  else
    explain_changes (self, text, detail == UR_DETAIL_BRIEF);
}

static void
explain_newcomer (UrRecord *file, GString *text, UrDetail detail)
{
  g_autofree char *sheet = NULL;
  g_auto (UrSummary) summary = { 0 };

  /* A switch of the build, such as being past creation, may lift its limits. */
  UR_FOREACH_FIELD (field, file)
    if (field->kind == UR_FIELD_FLAG && !field->play && !field->local && field->label != NULL
        && ur_record_get_int (file, field->name) && !field->initial)
      ur_text_join (text, "\n", _(field->label));

  if (detail == UR_DETAIL_BRIEF)
    {
      ur_game_for_record (file)->summarize (file, &summary);
      ur_text_join (text, "\n", g_strdelimit (summary.caption, "\n", ' '));
      return;
    }

  sheet = ur_character_to_text (file);
  ur_text_join (text, "\n", g_strchomp (sheet));
  UR_FOREACH_WORD (field, "history notes")
    if (!ur_text_is_blank (ur_record_get_text (file, field)))
      {
        g_autofree char *start = ur_text_shorten (ur_record_get_text (file, field), MAX_PROSE);

        g_string_append_printf (text, "\n\n%s\n%s", ur_record_get_label (file, field), start);
      }
}

/* Returns a line for each rule that the character whom they offer would break at the table. */
char *
ur_guest_list_errors (UrGuest *self)
{
  UrRecord *twin = self->offers ? ur_guest_find_twin (self) : NULL;
  g_autoptr (UrRecord) file = NULL;
  g_autofree char *left = NULL;

  if (twin == NULL)
    return self->offers ? ur_game_list_errors (ur_guest_get_newcomer (self)) : g_strdup ("");

  file = ur_extract (ur_guest_get_newcomer (self));
  left = ur_guest_number_left (self);
  return ur_import_list_errors (twin, file, left);
}

/* What the Guide should know before they approve. It may be empty. */
char *
ur_guest_explain (UrGuest *self, UrDetail detail)
{
  UrRecord *seat = self->offers ? ur_guest_find_twin (self) : ur_guest_get_wish (self);
  g_autoptr (UrRecord) file = self->offers ? ur_extract (ur_guest_get_newcomer (self)) : NULL;
  g_autofree char *errors = detail == UR_DETAIL_WHOLE ? ur_guest_list_errors (self) : NULL;
  GString *text = g_string_new (NULL);

  UR_FOREACH (UrGuest, other, self->server->guests)
    if (other != self && seat != NULL && ur_guest_get_seat (other) == seat && text->len == 0)
      g_string_printf (text, _("The seat would move here from device %u."), other->number);

  if (errors != NULL)
    ur_text_join (text, "\n", errors);

  if (file != NULL && seat != NULL)
    explain_update (self, text, detail);
  else if (file != NULL)
    explain_newcomer (file, text, detail);

  return g_string_free (text, FALSE);
}
