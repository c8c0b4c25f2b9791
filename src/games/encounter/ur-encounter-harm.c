/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damage, healing and mods, whether a roll, a twist or the GM's hand brings them. */

#include "ur-encounter.h"

/* A die that has grown for the scene loses that growth first. */
static void
save (UrMove *move, UrRecord *enemy, int amount)
{
  int total = ur_move_roll_for (move, enemy, UR_SIDES (ur_encounter_die (enemy)))
              + ur_encounter_sum_mods (enemy);

  ur_encounter_spend_mods (enemy);
  ur_move_mark_die (move, 0, total >= amount ? UR_DIE_HIT : UR_DIE_BAD);
  if (total < amount)
    ur_record_set_int (enemy, "defeated", TRUE);
  else
    ur_record_add_to (enemy, "saves", 1);
  if (total >= amount && ur_encounter_die (enemy) > 0)
    ur_record_add_to (enemy, ur_record_get_int (enemy, "shift") > 0 ? "shift" : "die", -1);

  ur_move_log (move, enemy, total >= amount ? "saved" : "defeated", "save", UR_DIGITS (total), "amount",
               UR_DIGITS (amount), "die", ur_die_sizes[ur_encounter_die (enemy)].id, NULL);
}

void
ur_encounter_spend_mods (UrRecord *character)
{
  UR_FOREACH_OF (UrRecord, mod, ur_encounter_list_mods (character))
    if (!ur_record_get_int (mod, "persistent"))
      ur_record_remove (mod);
}

void
ur_encounter_deal_damage (UrMove *move, UrRecord *character, int amount)
{
  if (amount > 0)
    {
      amount -= ur_record_get_int (character, "defence");
      ur_record_set_int (character, "defence", 0);
    }

  if (amount <= 0)
    ur_move_log (move, character, "unharmed", NULL);
  else if (ur_encounter_is_enemy (character))
    save (move, character, amount);
  else
    ur_encounter_lose_health (move, character, amount);
}

/* No Defend takes anything off this. */
void
ur_encounter_lose_health (UrMove *move, UrRecord *hero, int amount)
{
  gboolean stood = ur_encounter_health (hero) > 0;

  ur_record_add_to (hero, "damage", MIN (amount, ur_encounter_health (hero)));
  ur_move_log (move, hero, "damage", "amount", UR_DIGITS (amount), "health",
               UR_DIGITS (ur_encounter_health (hero)), "incapacitated",
               stood && ur_encounter_health (hero) == 0 ? "true" : "", NULL);
}

void
ur_encounter_restore_health (UrMove *move, UrRecord *hero, int amount)
{
  ur_record_add_to (hero, "damage", -amount);
  ur_move_log (move, hero, "healed", "health", UR_DIGITS (ur_encounter_health (hero)), NULL);
}

/* @giver may be empty. Returns NULL if there is no room for it. */
UrRecord *
ur_encounter_add_mod (UrMove *move, UrRecord *character, int value, const char *giver)
{
  g_autofree char *signed_value = g_strdup_printf ("%+d", value);
  UrRecord *mod;

  if (!ur_record_has_room (character, "mods"))
    return NULL;

  ur_record_set_int (mod = ur_record_add (character, "mods"), "value", value);
  ur_move_log (move, character, *giver != '\0' ? "mod" : "given-mod", "value", signed_value, "other", giver,
               NULL);
  return mod;
}

static void
harm (UrMove *move)
{
  ur_encounter_deal_damage (move, move->subject, ur_record_get_int (move->arguments, "amount"));
}

static void
check_heal (UrMove *move)
{
  if (ur_encounter_is_enemy (move->subject))
    ur_move_refuse (move, _("That is only for a hero"));
}

static void
heal (UrMove *move)
{
  ur_encounter_restore_health (move, move->subject, ur_record_get_int (move->arguments, "amount"));
}

static void
check_mod (UrMove *move)
{
  ur_move_need_room (move, move->subject, "mods");
}

static void
give_mod (UrMove *move)
{
  ur_encounter_add_mod (move, move->subject, ur_record_get_int (move->arguments, "amount"), "");
}

/* clang-format off */
#define AMOUNT(low, high) UR_ARGUMENTS (UR_NUMBER ("amount", NULL, low, high, .initial = 1, .always = TRUE))

const UrAction ur_encounter_harm     = { "encounter.harm", N_("Harm"), .subject = "character", AMOUNT (1, 999), .run = harm };
const UrAction ur_encounter_heal     = { "encounter.heal", N_("Heal"), .subject = "character", AMOUNT (1, 999), .check = check_heal, .run = heal };
const UrAction ur_encounter_give_mod = { "encounter.mod", N_("Mods"), .subject = "character", AMOUNT (-99, 99), .check = check_mod, .run = give_mod };
/* clang-format on */
