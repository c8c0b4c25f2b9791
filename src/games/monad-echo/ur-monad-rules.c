/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Monad Echo's rules, as pure functions. */

#include "ur-monad.h"

#include <glib/gi18n.h>

#define WOUND_SLOTS 3
#define MAX_BONDS 4
#define MAX_ATTRIBUTE 7
#define MAX_SPREAD 3
#define ADVANCEMENT_XP 15
#define XP_PER_POINT 5
#define ATTRIBUTE_AVERAGE 3
#define BASE_WITH_DESCRIPTOR 3
#define BASE_WITHOUT 1
#define CHARACTER_RESISTS 2

static int
count_attributes (gpointer character)
{
  return ur_record_get_int (ur_rules_for (character), "attributes");
}

static void
check_attributes (gpointer character, gpointer rules, GPtrArray *problems)
{
  static const int profiles[][UR_MONAD_MAX_ATTRIBUTES] = { { 4, 3, 3, 3, 2 },
                                                           { 4, 4, 3, 2, 2 },
                                                           { 5, 3, 3, 2, 2 } };
  int values[UR_MONAD_MAX_ATTRIBUTES] = { 0 };
  int count = ur_record_get_int (rules, "attributes");
  int line = ur_record_get_line (character);
  gboolean usual = count < UR_MONAD_MAX_ATTRIBUTES;
  int sum = 0;

  for (int i = 0; i < count; i++)
    sum += values[i] = ur_record_get_int (character, ur_monad_attributes[i].id);

  ur_sort_highest_first (values, count);
  for (guint i = 0; i < G_N_ELEMENTS (profiles); i++)
    usual |= memcmp (values, profiles[i], sizeof values) == 0;

  if (count == UR_MONAD_MAX_ATTRIBUTES && sum > ATTRIBUTE_AVERAGE * count)
    ur_problems_add (problems, UR_SEVERITY_ERROR, line, "attributes",
                     _("The starting Attributes add up to %d. They must add up to %d."), sum,
                     ATTRIBUTE_AVERAGE * count);
  else if (!usual)
    ur_problems_add (problems, UR_SEVERITY_WARNING, line, "attributes",
                     _("The starting Attributes are none of the three usual profiles."));

  for (int i = 0; i < count; i++)
    values[i] = ur_monad_attribute (character, i);

  ur_sort_highest_first (values, count);
  if (count > 0 && (values[0] > MAX_ATTRIBUTE || values[0] - values[count - 1] > MAX_SPREAD))
    ur_problems_add (problems, UR_SEVERITY_ERROR, line, "attributes",
                     _("Attributes reach %d at most, and stay within %d of each other."), MAX_ATTRIBUTE,
                     MAX_SPREAD);
}

static void
check_npc (gpointer npc, GPtrArray *problems)
{
  static const struct
  {
    int lowest;
    int highest;
    int wounds;
  } usual[] = {
    [UR_MONAD_MINOR] = { 3, 5, 3 }, [UR_MONAD_MAIN] = { 3, 7, 6 }, [UR_MONAD_SPECIAL] = { 5, 9, 6 }
  };
  UrMonadStanding standing = ur_record_get_int (npc, "standing");
  int opposition = ur_record_get_int (npc, "opposition");

  if (opposition < usual[standing].lowest || opposition > usual[standing].highest
      || ur_record_get_int (npc, "wound-slots") > usual[standing].wounds)
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (npc), "opponent",
                     _("Such an NPC usually has an Opposition Level of %d to %d, and up to %d Wounds."),
                     usual[standing].lowest, usual[standing].highest, usual[standing].wounds);

  if (standing != UR_MONAD_MINOR && *ur_record_get_text (npc, "agenda") == '\0')
    ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (npc), "opponent",
                     _("This NPC needs an Agenda."));
}

static UrMonadOutcome
compare (const UrMonadCheck *check, int successes, gboolean failed)
{
  int above = check->base + check->soma + successes - check->opposition;
  UrMonadOutcome outcome = failed || above < 0 ? UR_MONAD_FAILURE
                                               : MIN (UR_MONAD_COST + above, UR_MONAD_INCREMENT);

  return check->certain ? MAX (outcome, UR_MONAD_COST) : outcome;
}

static UrRecord *
get_invoked (UrBoard *board)
{
  int number = ur_record_get_int (board->draft, "descriptor");
  int descriptors = (int) ur_record_get_list (board->actor, "descriptors")->len;

  return number > descriptors ? ur_pick (board->actor, "wounds", number - descriptors)
                              : ur_pick (board->actor, "descriptors", number);
}

static int
get_opposition (UrBoard *board)
{
  UrRecord *threat = ur_monad_get_threat (board);
  gpointer target = ur_board_get_target (board);

  if (threat != NULL || target == NULL || ur_record_get_int (target, "npc"))
    return ur_record_get_int (threat != NULL ? threat : target != NULL ? target : board->draft, "opposition");
  if (count_attributes (target) == 0)
    return BASE_WITH_DESCRIPTOR + CHARACTER_RESISTS;

  return ur_monad_attribute (target, ur_record_get_int (board->draft, "resisted")) + CHARACTER_RESISTS;
}

const char *
ur_monad_attribute_name (gpointer rules, int attribute)
{
  const char *own = ur_record_get_text (rules, ur_monad_attributes[attribute].id);

  return *own != '\0' ? own : _(ur_monad_attributes[attribute].label);
}

int
ur_monad_attribute (gpointer character, int attribute)
{
  int value = ur_record_get_int (character, ur_monad_attributes[attribute].id);

  UR_FOREACH (UrRecord, advancement, ur_record_get_list (character, "advancements"))
    value += ur_record_get_int (advancement, "kind") == UR_MONAD_RAISE
             && ur_record_get_int (advancement, "attribute") == attribute;

  return value;
}

int
ur_monad_soma_pool (gpointer character)
{
  int pool = 0;

  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    pool += ur_record_get_int (gift, "soma");

  return ur_record_get_int (character, "npc") ? 0 : pool;
}

int
ur_monad_soma (gpointer character)
{
  return MAX (0, ur_monad_soma_pool (character) - ur_record_get_int (character, "soma-spent"));
}

int
ur_monad_count_advancements (gpointer character, UrMonadAdvancement kind)
{
  int count = 0;

  UR_FOREACH (UrRecord, advancement, ur_record_get_list (character, "advancements"))
    count += ur_record_get_int (advancement, "kind") == (int) kind;

  return count;
}

int
ur_monad_wound_slots (gpointer character)
{
  int slots = ur_record_get_int (character, "npc") ? ur_record_get_int (character, "wound-slots")
                                                   : WOUND_SLOTS;

  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    slots += ur_record_has_id (gift, "effects", "extra-wound");

  return slots + MIN (1, ur_monad_count_advancements (character, UR_MONAD_TOUGHEN));
}

gboolean
ur_monad_is_down (gpointer character)
{
  return (int) ur_record_get_list (character, "wounds")->len >= ur_monad_wound_slots (character);
}

int
ur_monad_gift_advantages (gpointer gift)
{
  return ur_record_has_id (gift, "effects", "three-advantages") ? 3
         : ur_record_has_id (gift, "effects", "two-advantages")
             ? 2
             : ur_record_has_id (gift, "effects", "advantage");
}

/* Says why @gift cannot be used now, or returns NULL. @check is the kind of Check, or UR_NO_CHOICE outside
 * one. */
const char *
ur_monad_gift_forbids (gpointer gift, int check)
{
  gpointer character = ur_record_get_parent (gift);
  UrRecord *result = ur_record_get_child (character, "result");

  if (ur_record_get_int (gift, "used"))
    return _("This Gift has been used");
  if (check != UR_NO_CHOICE
      && ur_record_has_id (gift, "costs", check == 0 ? "defense-only" : "position-only"))
    return _("This Gift is for the other kind of Check");
  if (ur_record_has_id (gift, "costs", "soma") && !ur_record_get_int (character, "npc")
      && ur_monad_soma (character) < ur_record_get_int (gift, "expense"))
    return _("There is not enough Soma");
  if (ur_record_has_id (gift, "costs", "increment") && !ur_record_get_int (character, "npc")
      && (result == NULL || ur_record_get_int (result, "outcome") != UR_MONAD_INCREMENT
          || ur_record_get_int (result, "settled")))
    return _("This Gift takes an Increment");

  return NULL;
}

/* In XP, or in Experience Tokens. */
int
ur_monad_price (gpointer character, UrMonadAdvancement kind, int attribute)
{
  UrRecord *rules = ur_rules_for (character);

  if (ur_record_get_int (rules, "token-price") > 0)
    return ur_record_get_int (rules, "token-price");
  if (kind == UR_MONAD_RAISE && ur_record_get_int (rules, "xp-by-value"))
    return XP_PER_POINT * (ur_monad_attribute (character, attribute) + 1);

  return ADVANCEMENT_XP;
}

gboolean
ur_monad_may_raise (gpointer character, int attribute)
{
  int raised = ur_monad_attribute (character, attribute) + 1;

  for (int other = 0; other < count_attributes (character); other++)
    if (raised - ur_monad_attribute (character, other) > MAX_SPREAD)
      return FALSE;

  return raised <= MAX_ATTRIBUTE;
}

void
ur_monad_check (gpointer character, gpointer rules, GPtrArray *problems)
{
  int line = ur_record_get_line (character);
  guint steps = ur_record_get_list (rules, "steps")->len;
  int bonds[2] = { 0 };

  if (ur_record_get_int (character, "npc"))
    {
      check_npc (character, problems);
      return;
    }

  check_attributes (character, rules, problems);

  UR_FOREACH (UrRecord, descriptor, ur_record_get_list (character, "descriptors"))
    if (*ur_record_get_text (descriptor, "downside") == '\0')
      ur_problems_add (problems, UR_SEVERITY_WARNING, ur_record_get_line (descriptor), "descriptors",
                       _("“%s” has no Downside."), ur_game_get_title (descriptor));

  if (ur_record_get_list (character, "descriptors")->len < MAX (steps, 1))
    ur_problems_add (problems, UR_SEVERITY_WARNING, line, "descriptors",
                     steps > 0 ? _("Each Background Step gives a Descriptor.")
                               : _("A character needs a Descriptor."));

  UR_FOREACH (UrRecord, gift, ur_record_get_list (character, "gifts"))
    if (ur_record_get_int (gift, "soma") < 1 || ur_record_get_int (gift, "soma") > 3)
      ur_problems_add (problems, UR_SEVERITY_ERROR, ur_record_get_line (gift), "gifts",
                       _("“%s” must give 1 to 3 Soma."), ur_game_get_title (gift));

  if (ur_monad_soma_pool (character) < 5 || ur_monad_soma_pool (character) > 15)
    ur_problems_add (problems, UR_SEVERITY_WARNING, line, "gifts",
                     _("The Gifts give %d Soma. Most characters have 5 to 15."),
                     ur_monad_soma_pool (character));

  UR_FOREACH (UrRecord, bond, ur_record_get_list (character, "bonds"))
    if (++bonds[ur_record_get_int (bond, "with-npc")] == MAX_BONDS + 1)
      ur_problems_add (problems, UR_SEVERITY_ERROR, ur_record_get_line (bond), "bonds",
                       _("A character has %d Bonds of each kind at most."), MAX_BONDS);
}

/* @faces has the pool's dice, and then those of the edge. */
UrMonadOutcome
ur_monad_judge (const UrMonadCheck *check, const int *faces)
{
  gboolean failed = FALSE;
  int successes = 0;

  for (int i = 0; i < check->pool + ABS (check->edge); i++)
    {
      gboolean is_edge = i >= check->pool;

      if (faces[i] > (is_edge && check->edge < 0 ? 2 : 1))
        successes++;
      else if (!is_edge || check->edge < 0)
        failed = TRUE;
    }

  return compare (check, successes, failed);
}

void
ur_monad_odds (const UrMonadCheck *check, double odds[UR_MONAD_N_OUTCOMES])
{
  int advantages = MAX (check->edge, 0);
  int drawbacks = MAX (-check->edge, 0);
  double safe = 1;

  for (int i = 0; i < check->pool + drawbacks; i++)
    safe *= i < check->pool ? 5.0 / 6 : 4.0 / 6;

  memset (odds, 0, UR_MONAD_N_OUTCOMES * sizeof *odds);
  odds[compare (check, 0, TRUE)] = 1 - safe;

  /* Each bit of @hits is an Advantage die that shows no 1. */
  for (int hits = 0; hits < 1 << advantages; hits++)
    {
      double chance = safe;
      int successes = check->pool + drawbacks;

      for (int die = 0; die < advantages; die++)
        {
          chance *= hits & 1 << die ? 5.0 / 6 : 1.0 / 6;
          successes += hits >> die & 1;
        }

      odds[compare (check, successes, FALSE)] += chance;
    }
}

/* The Threat that the draft picks, which then opposes in place of the target. It may have been removed. */
UrRecord *
ur_monad_get_threat (UrBoard *board)
{
  return ur_pick (ur_scene_for (board->root), "threats", ur_record_get_int (board->draft, "threat"));
}

/* Soma needs a Descriptor, unless there are no Attributes, and the Gifts in use are paid first. */
int
ur_monad_spendable_soma (UrBoard *board)
{
  const GPtrArray *gifts = ur_record_get_list (board->actor, "gifts");
  int soma = ur_monad_soma (board->actor);

  for (guint i = 0; i < gifts->len; i++)
    if (ur_record_has_bit (board->draft, "gifts", i) && ur_record_has_id (gifts->pdata[i], "costs", "soma"))
      soma -= ur_record_get_int (gifts->pdata[i], "expense");

  return get_invoked (board) != NULL || count_attributes (board->actor) == 0 ? MAX (soma, 0) : 0;
}

UrMonadCheck
ur_monad_plan (UrBoard *board)
{
  UrRecord *draft = board->draft;
  UrRecord *invoked = get_invoked (board);
  const GPtrArray *gifts = ur_record_get_list (board->actor, "gifts");
  UrMonadRank rank = invoked != NULL && ur_record_find_field (invoked, "rank") != NULL
                         ? ur_record_get_int (invoked, "rank")
                         : UR_MONAD_PLAIN;
  int edge = ur_record_get_int (board->actor, "advantages") - ur_record_get_int (board->actor, "drawbacks")
             - ur_record_get_int (draft, "drawbacks");
  int best_gift = 0;
  UrMonadCheck check = {
    .soma = MIN (ur_record_get_int (draft, "soma"), ur_monad_spendable_soma (board)),
    .pool = ur_record_get_int (draft, "pool"),
    .opposition = get_opposition (board) + ur_record_get_int (draft, "situation")
                  + ur_record_get_int (draft, "their-gift"),
  };

  for (guint i = 0; i < gifts->len; i++)
    {
      UrRecord *gift = gifts->pdata[i];

      if (!ur_record_has_bit (draft, "gifts", i))
        continue;

      best_gift = MAX (best_gift, ur_monad_gift_advantages (gift));
      check.certain |= ur_record_has_id (gift, "effects", "automatic-outcome");
      check.opposition -= ur_record_has_id (gift, "effects", "weaken") ? ur_record_get_int (gift, "strength")
                                                                       : 0;
    }

  edge += best_gift
          + (rank == UR_MONAD_MASTERY
             || (rank == UR_MONAD_SPECIALIZATION && ur_record_get_int (draft, "specialize")
                 && !ur_record_get_int (invoked, "used")));
  edge = CLAMP (edge, -UR_MONAD_MAX_EDGE, UR_MONAD_MAX_EDGE);

  if (count_attributes (board->actor) > 0)
    check.base = ur_monad_attribute (board->actor, ur_record_get_int (draft, "attribute"));
  else
    check.base = invoked != NULL ? BASE_WITH_DESCRIPTOR : BASE_WITHOUT;

  check.base += ur_record_get_int (draft, "support");
  *(ur_record_get_int (ur_rules_for (board->actor), "edge-dice") ? &check.edge : &check.base) += edge;
  return check;
}
