/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-dice.h"

#include "ur-error.h"
#include "ur-text.h"

#include <glib/gi18n.h>

#define SEPARATORS " ,;\t\n"

struct _UrDice
{
  GRand *rand; /* NULL for typed dice */
  int faces[UR_MAX_DICE];
  int n_faces;
  int next;
};

static gboolean
add_face (UrDice *self, const char *word, int sides, GError **error)
{
  int face;

  /* A d10 shows 0 for ten. */
  if (!g_ascii_isdigit (*word) || !ur_text_read_number (word, sides == 10 ? 0 : 1, sides, &face))
    {
      g_set_error (error, UR_ERROR, UR_ERROR_INVALID, _("“%s” is not a face of a d%d"), word, sides);
      return FALSE;
    }

  if (self->n_faces == UR_MAX_DICE)
    {
      g_set_error (error, UR_ERROR, UR_ERROR_INVALID,
                   ngettext ("A roll can have %d die at most", "A roll can have %d dice at most",
                             UR_MAX_DICE),
                   UR_MAX_DICE);
      return FALSE;
    }

  self->faces[self->n_faces++] = face == 0 ? 10 : face;
  return TRUE;
}

UrDice *
ur_dice_new (void)
{
  return ur_dice_new_seeded (g_random_int ());
}

UrDice *
ur_dice_new_seeded (guint32 seed)
{
  UrDice *self = g_new0 (UrDice, 1);

  self->rand = g_rand_new_with_seed (seed);
  return self;
}

/* Reads "9 7 3" or "9,7,3". Up to a d10, "973" is three dice as well, and so "10" is a 1 and a ten. */
UrDice *
ur_dice_new_typed (const char *text, int sides, GError **error)
{
  g_autoptr (UrDice) self = g_new0 (UrDice, 1);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = g_strsplit_set (valid, SEPARATORS, -1);

  if (sides <= 10 && g_strv_length (words) == 1)
    {
      for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
        {
          g_autofree char *digit = g_utf8_substring (p, 0, 1);

          if (!add_face (self, digit, sides, error))
            return NULL;
        }
    }
  else
    {
      for (guint i = 0; words[i] != NULL; i++)
        if (*words[i] != '\0' && !add_face (self, words[i], sides, error))
          return NULL;
    }

  if (self->n_faces == 0)
    {
      g_set_error_literal (error, UR_ERROR, UR_ERROR_INVALID, _("Give at least one die"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
ur_dice_free (UrDice *self)
{
  g_clear_pointer (&self->rand, g_rand_free);
  g_free (self);
}

/* How many dice to roll for a pool of @pool: real dice overrule it. */
int
ur_dice_count (const UrDice *self, int pool)
{
  return self->rand != NULL ? pool : self->n_faces - self->next;
}

int
ur_dice_roll (UrDice *self, int sides)
{
  if (self->rand != NULL)
    return g_rand_int_range (self->rand, 1, sides + 1);

  g_return_val_if_fail (self->next < self->n_faces, 1);

  return self->faces[self->next++];
}
