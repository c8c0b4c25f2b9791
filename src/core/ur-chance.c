/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-chance.h"

#include <glib/gi18n.h>

/* A whole percentage that never rounds what is possible to 0% or what is unsure to 100%. */
char *
ur_chance_format (double chance)
{
  int percent = (int) (100 * chance + 0.5);

  if (percent == 0 && chance > 0)
    return g_strdup (_("<1%"));
  if (percent == 100 && chance < 1)
    return g_strdup (_(">99%"));

  /* Translators: a chance, as in "58%" */
  return g_strdup_printf (_("%d%%"), percent);
}
