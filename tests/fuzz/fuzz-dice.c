/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Typed dice give faces that such a die has, or a reason. */

#include "fuzz.h"
#include "ur-dice.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const int kinds[] = { 4, 6, 10, 12, 20 };
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (UrDice) dice = ur_dice_new_typed (text, kinds[i], &error);
      int count = dice != NULL ? ur_dice_count (dice, 0) : 0;

      if (dice == NULL)
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
      else
        g_assert_true (count >= 1 && count <= UR_MAX_DICE);

      while (count-- > 0)
        {
          int face = ur_dice_roll (dice, kinds[i]);

          g_assert_true (face >= 1 && face <= kinds[i]);
        }
    }

  return 0;
}
