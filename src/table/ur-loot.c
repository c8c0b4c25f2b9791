/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Items and money, on their way to a character or to the party’s stash. */

#include "ur-game-kit.h"

/* Of a larger stash, the menu has the latest. */
#define MAX_LISTED 24

char *
ur_loot_word (const char *name, int count)
{
  /* Translators: a number of things, as in "3 × Rope" */
  return count != 1 ? g_strdup_printf (_("%d × %s"), count, name) : g_strdup (name);
}

static UrRecord *
find_namesake (UrRecord *holder, const char *list, UrRecord *loot)
{
  UR_FOREACH (UrRecord, item, ur_record_get_list (holder, list))
    if (ur_text_same (ur_record_get_text (item, "name"), ur_record_get_text (loot, "name")))
      return item;

  return NULL;
}

/* Where @holder, a character, a campaign or a scene, keeps such things. A game with no purse counts money as
 * an item. */
static const char *
get_list (UrRecord *holder, UrRecord *loot)
{
  const char *purse = ur_game_for_record (ur_record_get_root (holder))->purse;

  if (!ur_is_character (holder))
    return ur_is_campaign (holder) ? "stash" : "loot";

  return purse != NULL && (ur_record_get_int (loot, "money") || find_namesake (holder, purse, loot) != NULL)
             ? purse
             : "equipment";
}

/* The field that says how many there are of @item, or NULL if it is not a thing to carry. */
const char *
ur_loot_get_counter (UrRecord *item)
{
  const char *list = ur_record_get_place (item)->name;

  if (g_strcmp0 (list, ur_game_for_record (ur_record_get_root (item))->purse) == 0)
    return "amount";

  return UR_IS_LOOT (item) || g_str_equal (list, "equipment") ? "count" : NULL;
}

/* How many such @holder has. */
int
ur_loot_count (UrRecord *holder, UrRecord *loot)
{
  UrRecord *item = find_namesake (holder, get_list (holder, loot), loot);

  return item != NULL ? ur_record_get_int (item, ur_loot_get_counter (item)) : 0;
}

/* A count below 0 takes away, as far as there is any. Returns FALSE if @holder has no room. */
gboolean
ur_loot_add (UrRecord *holder, UrRecord *loot)
{
  const char *list = get_list (holder, loot);
  UrRecord *item = find_namesake (holder, list, loot);
  int count = ur_loot_count (holder, loot) + ur_record_get_int (loot, "count");

  if (count <= 0 && ur_record_get_int (loot, "count") <= 0)
    {
      if (item != NULL)
        ur_record_remove (item);
      return TRUE;
    }

  if (item == NULL && !ur_record_has_room (holder, list))
    return FALSE;
  if (item == NULL)
    ur_record_set_text (item = ur_record_add (holder, list), "name", ur_record_get_text (loot, "name"));
  if (UR_IS_LOOT (item) && ur_record_get_int (loot, "money"))
    ur_record_set_int (item, "money", TRUE);

  ur_record_set_int (item, ur_loot_get_counter (item), count);
  return ur_record_get_int (item, ur_loot_get_counter (item)) == count;
}

/* Only a campaign's copy of a character keeps count of what it has received. */
static gboolean
hand_over (UrRecord *holder, UrRecord *loot)
{
  return ur_loot_add (holder, loot)
         && (ur_record_get_parent (holder) == NULL || ur_record_add_copy (holder, "received", loot) != NULL);
}

static UrRecord *
make_loot (const char *name, int count, gboolean money)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));

  return g_object_new (ur_loot_get_type (), "name", trimmed, "count", count, "money", money, NULL);
}

static gboolean
has_as_money (UrRecord *holder, const char *list, UrRecord *loot)
{
  UrRecord *item = find_namesake (holder, list, loot);

  return item != NULL && (!UR_IS_LOOT (item) || ur_record_get_int (item, "money"));
}

/* Whether anyone at the table, the stash or a scene has had money of this name. */
static gboolean
is_currency (UrRecord *root, UrRecord *loot)
{
  const char *purse = ur_game_for_record (root)->purse;

  UR_FOREACH_OF (UrRecord, character, ur_party_of (root))
    if (has_as_money (character, purse != NULL ? purse : "received", loot))
      return TRUE;

  if (!ur_is_campaign (root))
    return FALSE;

  UR_FOREACH (UrRecord, scene, ur_record_get_list (root, "plan"))
    if (has_as_money (scene, "loot", loot))
      return TRUE;

  return has_as_money (root, "stash", loot);
}

/* Money can be typed as "30 crowns". An item cannot, since it may be a "10 foot pole". */
static UrRecord *
read_loot (UrRecord *root, const char *name, int count, gboolean money)
{
  g_autoptr (UrRecord) loot = make_loot (name, count, money);
  g_auto (GStrv) words = g_strsplit (ur_record_get_text (loot, "name"), " ", 2);
  g_autoptr (UrRecord) sum = NULL;

  if (count == 1 && g_strv_length (words) == 2 && ur_text_read_number (words[0], 1, UR_MAX_GIFT, &count))
    sum = make_loot (words[1], count, TRUE);

  return g_object_ref (sum != NULL && (money || is_currency (root, sum)) ? sum : loot);
}

/* @source is the campaign for its stash, a scene, or NULL. */
static void
give (UrMove *move, UrRecord *holder, UrRecord *loot, UrRecord *source)
{
  g_autofree char *what = ur_loot_word (ur_record_get_text (loot, "name"), ur_record_get_int (loot, "count"));

  if (!hand_over (holder, loot))
    ur_move_refuse (move, _("There is no room for so many"));

  ur_move_name (move, _("Give %s"), what);
  ur_log (holder, ur_is_campaign (holder) ? "stashed" : "given", "what", ur_record_get_text (loot, "name"),
          "count", UR_DIGITS (ur_record_get_int (loot, "count")), "money",
          ur_record_get_int (loot, "money") ? "true" : "", "from-stash", source == move->root ? "true" : "",
          "from-scene", source != NULL && source != move->root ? ur_record_get_text (source, "id") : "",
          NULL);

  g_object_set (ur_record_get_child (move->draft, "gift"), "name", "", "count", 1, "money", FALSE, NULL);
  ur_record_set_text (move->draft, "stashed", "");
}

gboolean
ur_loot_is_gift (const UrEntry *entry)
{
  return ur_entry_is_among (entry, " given stashed ");
}

/* The stash or the scene that @entry took its gift from, or NULL. */
static UrRecord *
find_source (UrRecord *root, const UrEntry *entry)
{
  if (!ur_is_campaign (root))
    return NULL;

  return ur_entry_get_flag (entry, "from-stash")
             ? root
             : ur_record_look_up (root, "plan", "id", ur_entry_get_text (entry, "from-scene"));
}

static UrRecord *
find_holder (UrRecord *root, const UrEntry *gift)
{
  return ur_entry_is (gift, "stashed") ? root : ur_campaign_find_by_id (root, ur_entry_get_text (gift, "id"));
}

static UrRecord *
recall_loot (const UrEntry *gift, int count)
{
  return make_loot (ur_entry_get_text (gift, "what"), CLAMP (count, -UR_MAX_GIFT, UR_MAX_GIFT),
                    ur_entry_get_flag (gift, "money"));
}

/* How much of @gift has been neither spent nor passed on. */
int
ur_loot_count_held (UrRecord *root, const UrEntry *gift)
{
  g_autoptr (UrRecord) loot = recall_loot (gift, 1);

  return find_holder (root, gift) != NULL
             ? CLAMP (ur_entry_get_int (gift, "count"), 0, ur_loot_count (find_holder (root, gift), loot))
             : 0;
}

/* How much of it @strike took back. */
int
ur_loot_count_taken (const UrEntry *gift, const UrEntry *strike)
{
  return MAX (0, ur_entry_get_int (*ur_entry_get_text (strike, "count") != '\0' ? strike : gift, "count"));
}

/* Whether what @strike took back of @gift is there to be given again. */
gboolean
ur_loot_is_at_its_source (UrRecord *root, const UrEntry *gift, const UrEntry *strike)
{
  g_autoptr (UrRecord) loot = recall_loot (gift, 1);

  return find_source (root, gift) == NULL
         || ur_loot_count (find_source (root, gift), loot) >= ur_loot_count_taken (gift, strike);
}

/* Gives @count more of @gift from its source, or takes that back if it is below 0. */
void
ur_loot_move (UrRecord *root, const UrEntry *gift, int count)
{
  UrRecord *holder = find_holder (root, gift);
  g_autoptr (UrRecord) loot = recall_loot (gift, count);

  if (holder == NULL || count == 0 || !hand_over (holder, loot) || find_source (root, gift) == NULL)
    return;

  ur_record_set_int (loot, "count", -ur_record_get_int (loot, "count"));
  ur_loot_add (find_source (root, gift), loot);
}

static void
check_item (UrMove *move)
{
  if (move->subject == NULL)
    ur_move_need_campaign (move);
  if (ur_text_is_blank (ur_record_get_text (move->arguments, "name")))
    ur_move_refuse (move, _("Say what is given first"));
}

static void
give_item (UrMove *move)
{
  g_autoptr (UrRecord) loot = read_loot (move->root, ur_record_get_text (move->arguments, "name"),
                                         ur_record_get_int (move->arguments, "count"),
                                         ur_record_get_int (move->arguments, "money"));

  give (move, move->subject != NULL ? move->subject : move->root, loot, NULL);
}

static void
check_loot (UrMove *move)
{
  UrRecord *source = ur_record_get_parent (move->subject);

  if (source != move->root && !ur_is_prepared (source))
    ur_move_refuse (move, _("That is not at this table"));
  else if (ur_record_get_int (move->subject, "count") < 1
           || ur_text_is_blank (ur_record_get_text (move->subject, "name")))
    ur_move_refuse (move, _("Say what is given first"));
  else if (*ur_record_get_text (move->arguments, "for") != '\0')
    ur_move_find_character (move, "for");
  else if (source == move->root)
    ur_move_refuse (move, _("That is in the stash already"));
}

/* From a scene or from the stash. With nobody to give it to, it goes to the stash. */
static void
give_loot (UrMove *move)
{
  UrRecord *recipient = ur_move_find_recipient (move);
  int all = ur_record_get_int (move->subject, "count");
  int count = ur_record_get_int (move->arguments, "count") > 0
                  ? MIN (ur_record_get_int (move->arguments, "count"), all)
                  : all;
  g_autoptr (UrRecord) loot = read_loot (move->root, ur_record_get_text (move->subject, "name"), count,
                                         ur_record_get_int (move->subject, "money"));

  give (move, recipient != NULL ? recipient : move->root, loot, ur_record_get_parent (move->subject));
  ur_record_add_to (move->subject, "count", -count);
  if (count == all)
    ur_record_remove (move->subject);
}

/* clang-format off */
#define ITEM UR_ARGUMENTS (UR_TEXT ("name", NULL, .always = TRUE), UR_NUMBER ("count", NULL, 1, UR_MAX_GIFT, .initial = 1), UR_FLAG ("money", NULL))

const UrAction ur_action_give_item  = { "item.give",  N_("Give"), .subject = "character", ITEM, .check = check_item, .run = give_item };
const UrAction ur_action_stash_item = { "item.stash", N_("The Stash"), ITEM, .check = check_item, .run = give_item };
const UrAction ur_action_give_loot  = { "loot.give",  N_("Give"), .subject = "find", .check = check_loot, .run = give_loot,
                                        UR_ARGUMENTS (UR_REFERENCE ("for", NULL), UR_NUMBER ("count", NULL, 0, UR_MAX_GIFT)) };
/* clang-format on */

static GPtrArray *
list_living (UrRecord *campaign)
{
  GPtrArray *living = g_ptr_array_new ();

  UR_FOREACH (UrRecord, character, ur_record_get_list (campaign, "characters"))
    if (!ur_is_dead (character))
      g_ptr_array_add (living, character);

  return living;
}

/* A @count of 0 is all of it. */
static void
add_recipients (UrPanel *panel, UrRecord *loot, int count)
{
  UR_FOREACH_OF (UrRecord, character, list_living (ur_record_get_root (loot)))
    {
      UrControl *button = ur_panel_add_action (panel, &ur_action_give_loot, loot, "%s",
                                               ur_game_get_title (character));

      ur_control_with (ur_control_with_text (button, "for", ur_record_get_text (character, "id")), "count",
                       count);
      ur_control_name (button, _("Give to %s"), button->label);
    }
}

/* Adds a menu that gives some of a scene's @loot. */
void
ur_panel_add_loot (UrPanel *self, UrRecord *loot)
{
  g_autofree char *what = ur_loot_word (ur_game_get_title (loot), ur_record_get_int (loot, "count"));
  UrPanel *menu = ur_control_name (ur_panel_add_menu (self, "%s", what), _("Give %s"), what)->inner;

  add_recipients (menu, loot, 0);
  ur_panel_add_action (menu, &ur_action_give_loot, loot, "%s", _(ur_action_stash_item.label));
}

static UrControl *
offer_gift (UrControl *button, UrRecord *gift)
{
  ur_control_with_text (button, "name", ur_record_get_text (gift, "name"));
  ur_control_with (button, "count", ur_record_get_int (gift, "count"));
  return ur_control_with (button, "money", ur_record_get_int (gift, "money"));
}

void
ur_panel_add_give_menu (UrPanel *self, UrBoard *board)
{
  UrRecord *campaign = ur_board_get_view (board);
  UrRecord *draft = ur_board_get_draft (board);
  UrRecord *gift = ur_record_get_child (draft, "gift");
  UrRecord *stashed = ur_record_find_item (campaign, "stash", ur_record_get_text (draft, "stashed"));
  const GPtrArray *stash = ur_record_get_list (campaign, "stash");
  UrControl *menu = ur_control_hint (ur_panel_add_menu (self, _("Give")), _("An item or money (Ctrl+L)"));

  menu->key = "ctrl+l";
  ur_control_hint (ur_panel_add_field (menu->inner, gift, "name"), _("An item, or a kind of money"));
  ur_panel_break (menu->inner);
  ur_panel_add_fields (menu->inner, gift, "count money");

  ur_panel_begin_line (menu->inner, C_("whom something is given to", "To"));
  if (stashed != NULL && ur_text_is_blank (ur_record_get_text (gift, "name")))
    {
      add_recipients (menu->inner, stashed, MAX (ur_record_get_int (gift, "count"), 1));
    }
  else
    {
      UR_FOREACH_OF (UrRecord, character, list_living (campaign))
        ur_control_name (offer_gift (ur_panel_add_action (menu->inner, &ur_action_give_item, character, "%s",
                                                          ur_game_get_title (character)),
                                     gift),
                         _("Give to %s"), ur_game_get_title (character));
      offer_gift (ur_panel_add_button (menu->inner, &ur_action_stash_item, NULL), gift);
    }

  if (!ur_text_is_blank (ur_record_get_text (gift, "name")))
    return;

  ur_panel_begin_line (menu->inner, _("Or from the stash"));
  for (guint i = stash->len - MIN (stash->len, MAX_LISTED); i < stash->len; i++)
    {
      g_autofree char *what = ur_loot_word (ur_game_get_title (stash->pdata[i]),
                                            ur_record_get_int (stash->pdata[i], "count"));

      ur_panel_add_pick (menu->inner, draft, "stashed", stash->pdata[i], "%s", what)->stays = TRUE;
    }
}
