/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-monad.h"

#define MAX_NEEDED 6

/* clang-format off */
static const UrChoice checks[] = {
  { N_("A Check"),    N_("Start from the Attribute. Each Soma, and each d6 that shows 2 or more, adds a Success. A single 1 fails it all.") },
  { N_("Outcomes"),   N_("Level with the Opposition is a Cost, one above is Standard, and two above is an Increment.") },
  { N_("Soma"),       N_("Needs a Descriptor that helps. It comes back at an Interlude.") },
  { N_("Opposition"), N_("Usually 4. Descriptors and the situation move it by 1 at most. Against a Character, it is their Attribute + 2.") },
  { N_("Advantages"), N_("They cancel Drawbacks, and then 3 count at most. Of several Gifts, only the best counts.") },
  { NULL },
};

static const UrChoice times[] = {
  { N_("Wounds"),     N_("Each has a Descriptor. One can heal at the end of a later Scene. With the last, a Character is out until the Interlude.") },
  { N_("Exchanges"),  N_("The sides take turns, one member at a time, until each Character has acted. The NPCs get no more turns than that.") },
  { N_("Marks"),      N_("Mark a Downside that made trouble, or a Bond that grew. Each is 1 XP at the Interlude.") },
  { N_("Advancements"), N_("15 XP each. Attributes reach 7, and stay within 3 of each other.") },
  { NULL },
};
/* clang-format on */

static void
print_markable (const UrPrint *print, UrRecord *character, const char *name, double share)
{
  const GPtrArray *list = ur_print_begin_list (print, character, name, share);

  UR_FOREACH (UrRecord, item, list)
    {
      g_autofree char *details = ur_record_describe (item);
      g_autoptr (GString) aside = g_string_new (NULL);

      if (ur_record_find_field (item, "rank") != NULL && ur_record_get_int (item, "rank") != UR_MONAD_PLAIN)
        g_string_assign (aside, ur_record_get_choice_label (item, "rank"));

      ur_text_join (aside, " ", ur_record_get_int (item, "marked") ? "☒" : "☐");
      ur_paper_add_item (print->paper, ur_record_get_text (item, "name"), details, aside->str);
    }

  ur_print_end_list (print, list);
}

static void
print_advancements (const UrPrint *print, UrRecord *character)
{
  const GPtrArray *list = ur_print_begin_list (print, character, "advancements", 1);

  UR_FOREACH (UrRecord, item, list)
    {
      int attribute = ur_record_get_int (item, "attribute");

      ur_paper_add_item (print->paper, ur_record_get_choice_label (item, "kind"),
                         attribute != UR_NO_CHOICE
                             ? ur_monad_attribute_name (ur_rules_for (character), attribute)
                             : ur_record_get_text (item, "notes"),
                         NULL);
    }

  ur_print_end_list (print, list);
}

static void
print_sheet (const UrPrint *print, UrRecord *character)
{
  UrRecord *rules = ur_rules_for (character);
  g_autoptr (GPtrArray) attributes = ur_panel_new ();

  for (int i = 0; i < ur_record_get_int (rules, "attributes"); i++)
    ur_panel_add_dial (attributes, ur_monad_attribute_name (rules, i), ur_monad_attribute (character, i),
                       ur_monad_attribute (character, i), UR_MONAD_HIGHEST_ATTRIBUTE, UR_INK_BLUE);

  ur_paper_begin_row (print->paper, UR_SECTION_GAP);
  ur_paper_begin_column (print->paper, 0.66);
  ur_print_panel (print, attributes);
  ur_paper_add_space (print->paper, 6);
  ur_paper_add_label (print->paper, _("Soma Spent"), "", NULL);
  ur_paper_add_boxes (print->paper, ur_record_get_int (character, "soma-spent"),
                      ur_print_is_blank (print) ? 15 : ur_monad_soma_pool (character), UR_INK_PURPLE);
  ur_paper_begin_column (print->paper, 1);
  ur_print_card (print, character);
  ur_print_reminder (print, _(checks[0].label));

  ur_paper_begin_row (print->paper, UR_SECTION_GAP);
  if (ur_print_wants (print, UR_SECTION_QUALITIES))
    {
      print_markable (print, character, "descriptors", 0.5);
      ur_print_lists (print, character, "gifts", 0.5);
    }

  ur_paper_begin_row (print->paper, UR_SECTION_GAP);
  print_markable (print, character, "bonds", 0.5);
  if (ur_print_wants (print, UR_SECTION_EQUIPMENT))
    ur_print_lists (print, character, "equipment", 0.25);
  print_advancements (print, character);

  if (ur_print_wants (print, UR_SECTION_EQUIPMENT) && ur_record_get_list (character, "gear")->len > 0)
    {
      ur_paper_begin_row (print->paper, UR_SECTION_GAP);
      ur_print_lists (print, character, "gear", 1);
    }
}

static void
print_reference (const UrPrint *print)
{
  ur_paper_begin_column (print->paper, 0.5);
  ur_print_add_rules (print, _("Checks"), checks);
  ur_paper_begin_column (print->paper, 0.5);
  ur_print_add_rules (print, _("Scenes"), times);
  ur_print_add_rules (print, _("Information Ladder"), ur_monad_ladder);

  ur_print_begin_odds (print, _("That no die fails, by the number of Drawback dice"),
                       (const char *[]){ _("Dice"), "0", "1", "2", "3", NULL });

  for (int pool = 0; pool <= MAX_NEEDED; pool++)
    {
      double chances[UR_MONAD_MAX_EDGE + 1];

      for (int drawbacks = 0; drawbacks <= UR_MONAD_MAX_EDGE; drawbacks++)
        {
          double odds[UR_MONAD_N_OUTCOMES];

          ur_monad_odds (&(UrMonadCheck){ .pool = pool, .edge = -drawbacks }, odds);
          chances[drawbacks] = 1 - odds[UR_MONAD_FAILURE];
        }

      ur_print_odds_row (print, UR_DIGITS (pool), chances, G_N_ELEMENTS (chances));
    }
}

/* A Check needs no dice. */
static char *
tally (const GPtrArray *entries)
{
  int count = 0;

  UR_FOREACH (UrEntry, entry, entries)
    count += ur_entry_is (entry, "check");

  return g_strdup_printf (_("Checks: %d."), count);
}

const UrPages ur_monad_pages = { print_sheet, print_reference, .tally = tally };
