/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What only the window has of corrections: the offer, typing key by key, and a character's own file. */

#include "helpers.h"
#include "ur-actions.h"
#include "ur-ecryme.h"
#include "ur-story.h"

static void
set (UrBoard *board, UrRecord *record, const char *field, const char *value)
{
  g_assert_true (ur_board_act (board, NULL, &ur_action_set, record, "field", field, "value", value, NULL));
}

/* Reverses the only entry, and returns what the offer said. */
static char *
reverse_the_entry (UrBoard *board)
{
  UrRecord *root = ur_board_get_view (board);
  g_auto (UrOffer) offer = ur_offer_init (root, ur_record_get_journal (root));

  g_assert_cmpuint (ur_entry_count (ur_record_get_journal (root)), ==, 1);
  g_assert_true (ur_board_act (board, NULL, &ur_action_strike, NULL, "entry", "1", "reverse", "true", NULL));
  return g_strdup (offer.changes);
}

static void
test_typing_is_reversed_to_before_its_first_key (void)
{
  g_autoptr (UrRecord) root =
      test_read ("<campaign game='monad-echo'><characters><character><name>Ann</name>"
                 "<passing><passing-descriptor name='Wet'/></passing></character></characters></campaign>",
                 NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  UrRecord *passing = ur_pick (ur_pick (root, "characters", 1), "passing", 1);
  g_autofree char *offer = NULL;

  set (board, passing, "name", "D");
  set (board, passing, "name", "Dr");
  set (board, passing, "name", "Dry");
  offer = reverse_the_entry (board);
  g_assert_cmpstr (offer, ==,
                   "Ann · Passing Descriptors: “Wet” is added\nAnn · Passing Descriptors: “Dry” is removed");
  g_assert_cmpstr (ur_record_get_text (passing, "name"), ==, "Wet");
}

static void
test_a_run_of_steps_is_reversed_whole (void)
{
  g_autoptr (UrRecord) root = test_read (
      "<character game='d20'><equipment><item name='Rope' count='2'/></equipment></character>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  UrRecord *rope = ur_pick (root, "equipment", 1);
  g_autofree char *offer = NULL;

  set (board, rope, "count", "3");
  set (board, rope, "count", "4");
  set (board, rope, "count", "5");
  offer = reverse_the_entry (board);
  g_assert_cmpstr (offer, ==, "Rope · Count: 5 → 2");
  g_assert_cmpint (ur_record_get_int (rope, "count"), ==, 2);
}

static void
test_the_offer_names_each_change_and_what_stays (void)
{
  g_autoptr (UrRecord)
      root = test_read ("<campaign><characters><character id='ann'><name>Ann</name><notes>Old</notes>"
                        "<qualities><quality id='gills'/></qualities></character></characters></campaign>",
                        NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  UrRecord *ann = ur_pick (root, "characters", 1);
  g_auto (UrOffer) reversal = { 0 };
  g_auto (UrOffer) restoring = { 0 };
  const UrEntry *import;

  g_assert_true (ur_board_act (
      board, NULL, &ur_action_import, ann, "file",
      "<character><name>Ann</name><notes>New</notes><currency><money name='Scrip' amount='20'/></currency></character>",
      NULL));
  import = ur_record_get_journal (root);
  set (board, ann, "notes", "Newer");

  reversal = ur_offer_init (root, import);
  g_assert_cmpstr (reversal.changes, ==,
                   "Ann · Qualities: “Gills” is added\nAnn · Currency: “20 × Scrip” is removed");
  g_assert_cmpstr (reversal.warnings, ==, "Changed since, and so not reversed: Ann · Notes");

  g_assert_true (ur_board_act (board, NULL, &ur_action_strike, NULL, "entry", "1", "reverse", "true", NULL));
  restoring = ur_offer_init (root, import);
  g_assert_cmpstr (restoring.changes, ==,
                   "Ann · Qualities: “Gills” is removed\nAnn · Currency: “20 × Scrip” is added");
}

static void
test_a_long_text_is_quoted_where_it_differs (void)
{
  g_autoptr (UrRecord) root = test_read (
      "<campaign game='d20'><characters><character><name>Ann</name><history>Born by the river, raised in the mill, and "
      "sent to the city to find her brother.</history></character></characters></campaign>",
      NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  UrRecord *ann = ur_pick (root, "characters", 1);
  g_autoptr (UrBoard) guide = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_autoptr (UrBoard) player = ur_board_new (root, UR_VIEWER_PLAYER, ann, NULL);
  g_autofree char *offer = NULL;

  set (player, ann, "history",
       "Born by the river, raised in the mill, and sent to the city to kill her brother.");
  set (player, ann, "history",
       "Born by the river, raised in the mill, and sent to the city to kill her brother. Soon.");
  g_assert_cmpstr (ur_entry_get_text (ur_record_get_journal (root), "text"), ==,
                   "…to the city to kill her brother. Soon.");
  offer = reverse_the_entry (guide);
  g_assert_cmpstr (
      offer, ==,
      "Ann · History: “…to the city to kill her brother. Soon.” → “…to the city to find her brother.”");
}

static void
test_nobody_has_no_rounds_to_live (void)
{
  g_autoptr (UrRecord) root = test_read ("<character game='d20'/>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_autofree char *offer = NULL;

  set (board, root, "dying", "4");
  offer = reverse_the_entry (board);
  g_assert_cmpstr (offer, ==, "Rounds to Live: 4 → not dying");
}

static void
test_unseating_someone_warns_of_their_phone_and_what_waits (void)
{
  g_autoptr (UrRecord) root = test_read ("<campaign/>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_auto (UrOffer) offer = { 0 };

  g_assert_true (
      ur_board_act (board, NULL, &ur_action_seat, NULL, "file",
                    "<character id='cy'><name>Cy</name><reaction by='bo' deed='attack'/></character>", NULL));
  ur_seats_set_remote (root, g_strsplit ("cy", " ", -1));
  offer = ur_offer_init (root, ur_record_get_journal (root));
  g_assert_cmpstr (offer.warnings, ==,
                   "The player of Cy has joined, and their device would lose its seat.\n"
                   "Cy would leave with this unanswered: Reaction");
}

static void
test_a_retirement_is_reversed_with_no_warning (void)
{
  g_autoptr (UrRecord)
      root = test_read ("<campaign><characters><character/></characters></campaign>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_auto (UrOffer) offer = { 0 };

  g_assert_true (ur_board_act (board, NULL, &ur_action_retire, ur_pick (root, "characters", 1), NULL));
  offer = ur_offer_init (root, ur_record_get_journal (root));
  g_assert_cmpstr (offer.warnings, ==, "");
}

static void
test_an_npc_who_has_left_since_is_named (void)
{
  g_autoptr (UrRecord) root = test_read ("<campaign/>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_auto (UrOffer) offer = { 0 };
  const UrEntry *entrance;

  g_assert_true (ur_board_act (board, NULL, &ur_action_add_npcs, NULL, "text", "Quill", NULL));
  entrance = ur_record_get_journal (root);
  g_assert_true (ur_board_act (board, NULL, &ur_action_remove_npc, ur_pick (root, "npcs", 1), NULL));
  offer = ur_offer_init (root, entrance);
  g_assert_cmpstr (offer.warnings, ==, "Changed since, and so not reversed: NPCs (Quill)");
}

static void
test_an_impact_that_moved_up_since_is_named (void)
{
  g_autoptr (UrRecord) root = test_read ("<character game='ecryme'><name>Ann</name></character>", NULL, NULL);
  g_autoptr (UrDocument) document = ur_document_new (root);
  g_autoptr (UrBoard) board = ur_board_new (root, UR_VIEWER_GUIDE, NULL, NULL);
  g_auto (UrOffer) offer = { 0 };
  const UrEntry *first = NULL;

  /* There is room for two serious ones. */
  for (int i = 0; i < 3; i++)
    {
      g_assert_true (
          ur_board_act (board, NULL, &ur_ecryme_action_harm, root, "impact", "physical-serious", NULL));
      first = first != NULL ? first : ur_record_get_journal (root);
    }

  offer = ur_offer_init (root, first);
  assert_contains (offer.warnings, "\nAnn: Major");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/corrections/typing-is-reversed-to-before-its-first-key",
                   test_typing_is_reversed_to_before_its_first_key);
  g_test_add_func ("/corrections/a-run-of-steps-is-reversed-whole", test_a_run_of_steps_is_reversed_whole);
  g_test_add_func ("/corrections/the-offer-names-each-change-and-what-stays",
                   test_the_offer_names_each_change_and_what_stays);
  g_test_add_func ("/corrections/a-long-text-is-quoted-where-it-differs",
                   test_a_long_text_is_quoted_where_it_differs);
  g_test_add_func ("/corrections/nobody-has-no-rounds-to-live", test_nobody_has_no_rounds_to_live);
  g_test_add_func ("/corrections/unseating-someone-warns-of-their-phone-and-what-waits",
                   test_unseating_someone_warns_of_their_phone_and_what_waits);
  g_test_add_func ("/corrections/a-retirement-is-reversed-with-no-warning",
                   test_a_retirement_is_reversed_with_no_warning);
  g_test_add_func ("/corrections/an-npc-who-has-left-since-is-named",
                   test_an_npc_who_has_left_since_is_named);
  g_test_add_func ("/corrections/an-impact-that-moved-up-since-is-named",
                   test_an_impact_that_moved_up_since_is_named);

  return g_test_run ();
}
