/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-panel.h"

G_BEGIN_DECLS

typedef struct _UrTurnRules UrTurnRules;

/* Adds controls to a panel. Its records are those that the viewer sees, in which a secret is blank. */
typedef void (*UrDescribe) (UrPanel *panel, UrBoard *board, UrRecord *character);

/* One page of a builder that is made of panels. An array of them ends with a NULL label. */
typedef struct
{
  const char *label; /* untranslated */
  UrDescribe describe;
} UrStep;

/* Whom the draft's next roll is at. */
typedef enum
{
  UR_AIM_NOBODY,
  UR_AIM_FOE,
  UR_AIM_ALLY,
} UrAim;

extern const UrChoice ur_aims[];

/* clang-format off */

/* A draft is what a viewer is about to do, and is neither saved nor undone. Its fields of play are reset after a
 * roll, and all but the lasting ones when the dice change hands. A player may set those that they can see. */
#define UR_DRAFT_FIELDS(character_type) \
  UR_REFERENCE ("actor",     N_("Character"), .ruled = TRUE), \
  UR_REFERENCE ("target",    N_("Target"),    .ruled = TRUE), \
  UR_CHOICE    ("aim",       N_("Target"),    ur_aims, .ruled = TRUE), \
  UR_TEXT      ("real-dice", N_("Real Dice"), UR_OWN, .play = TRUE), \
  UR_TEXT      ("newcomers", N_("Who comes in"), .lasting = TRUE), \
  UR_TEXT      ("jotting",   N_("A quick note"), .lasting = TRUE), \
  UR_FLAG      ("previously", N_("Previously"), .lasting = TRUE), \
  UR_CHILD     ("gift",      N_("Item"),      ur_loot_get_type, .lasting = TRUE), \
  UR_REFERENCE ("stashed",   N_("Stash"),     .lasting = TRUE), \
  UR_TEXT      ("remark",    N_("A few words")), \
  UR_FLAG      ("unseen",    N_("Hidden until revealed"), .initial = TRUE, .lasting = TRUE), \
  UR_NUMBER    ("page",      N_("NPCs"),      0, UR_MAX_ENTRIES, UR_OWN, .lasting = TRUE), \
  UR_TEXT      ("sought",    N_("Find an NPC"), UR_OWN, .lasting = TRUE), \
  UR_CHILD     ("minion",    N_("NPC"),       character_type, .lasting = TRUE)

/* clang-format on */

/* A game's table. A panel's character is the one who has the dice, if it is not about one. */
typedef struct
{
  GType (*draft_type) (void);
  const UrAction *const *actions; /* the game's own, "roll" among them; ends with NULL */
  const char *minion;             /* the fields, between spaces, that are set as NPCs are brought in */
  const char *setting;            /* those that the game adds to a prepared scene, or NULL */

  UrDescribe card; /* an NPC's is the Guide's alone */
  UrDescribe bar;  /* under the cards: how the character rolls */

  /* The rest are optional. */
  UrDescribe glimpse;   /* what others see on an NPC's card, beside whether it is out */
  UrDescribe menu;      /* buttons for a card's menu */
  UrDescribe scene;     /* above the cards */
  UrDescribe side;      /* beside them */
  UrDescribe npcs;      /* more for the menu that brings them in; it is given the campaign */
  UrDescribe result;    /* in place of the last rolls in the journal’s words */
  UrDescribe stage;     /* see UR_PART_STAGE */
  UrDescribe downtime;  /* under a card, between evenings */
  UrDescribe summary;   /* beside the builder */
  UrDescribe form;      /* the part of the build that is more than fields */
  UrDescribe stats;     /* on a player's own page; without it, each number of the build */
  UrDescribe strengths; /* there too: rolls that take one press */
  UrDescribe traits;    /* and what the character has, with its text; without it, each list of the build */

  const UrStep *steps; /* between identity and equipment; without them, a form from the field tables */

  const UrTurnRules *turns;
  gboolean (*is_out) (UrRecord *character);        /* of the action: fallen, or dead */
  gboolean (*is_dead) (UrRecord *character);       /* in a game whose rules say so */
  double (*get_harm) (UrRecord *character);        /* roughly how near they are to that, from 0 to 1 */
  UrAim (*aim) (UrRecord *draft, UrRecord *actor); /* whom the next roll wants */
  void (*check_set) (UrMove *move, const UrField *field, const char *value); /* the game's word on "set" */
  void (*set_scene) (UrRecord *prepared);                                    /* as it starts */
  void (*stop_scene) (UrMove *move);                 /* as it ends, in place of ur_turns_stop() */
  void (*start_draft) (UrRecord *draft);             /* fills in its lasting fields */
  void (*recall) (UrRecord *draft, UrRecord *actor); /* what they last fought with, as they get the dice */
  char *(*doubt_dice) (UrBoard *board, const char *typed); /* what is odd about real dice that "roll" takes */
  void (*conceal) (UrRecord *view);                        /* takes more out of a view */

  /* For players. The first says that they may act now, in a game where nobody holds the turn. As an attack on
   * them begins, the last sets up their answer in place of a clean draft, and returns whether the old draft
   * is to come back afterwards. */
  gboolean (*may_act) (UrRecord *character);
  gboolean (*is_attacked) (UrRecord *character);
  gboolean (*set_up_answer) (UrRecord *draft, UrRecord *character);
} UrPlay;

typedef enum
{
  UR_VIEWER_GUIDE,
  UR_VIEWER_PLAYER,
  UR_VIEWER_DISPLAY,
} UrViewer;

#define UR_TYPE_BOARD (ur_board_get_type ())

/**
 * UrBoard:
 *
 * A table as one viewer has it: what they see, what they are about to do, and the one way to do it. It emits
 * "changed" when the file or the draft has, and then, if that was its own doing, "performed" with the
 * #UrRequest and whether it used the draft up.
 */
G_DECLARE_FINAL_TYPE (UrBoard, ur_board, UR, BOARD, GObject)

UrBoard *ur_board_new (UrRecord *root, UrViewer viewer, UrRecord *player, UrDice *chance);

const UrPlay *ur_board_get_play (UrBoard *self);
UrViewer ur_board_get_viewer (UrBoard *self);
gboolean ur_board_is_guides (UrBoard *self);
UrRecord *ur_board_get_view (UrBoard *self);
UrRecord *ur_board_get_draft (UrBoard *self);
UrRecord *ur_board_get_actor (UrBoard *self);
gboolean ur_board_knows (UrBoard *self, UrRecord *character);
gboolean ur_board_is_out (UrBoard *self, UrRecord *character);
UrPanel *ur_board_describe (UrBoard *self, UrDescribe describe, UrRecord *character);

gboolean ur_board_check (UrBoard *self, const UrRequest *request, GError **error);
gboolean ur_board_perform (UrBoard *self, const UrRequest *request, GError **error);
gboolean ur_board_press (UrBoard *self, const UrControl *control, const char *value, GError **error);
gboolean ur_board_act (UrBoard *self, GError **error, const UrAction *action, UrRecord *subject, ...)
    G_GNUC_NULL_TERMINATED;
gboolean
ur_board_actv (UrBoard *self, GError **error, const UrAction *action, UrRecord *subject, va_list arguments);
void ur_board_set_paused (UrBoard *self, gboolean paused);
gboolean ur_board_is_performing (UrBoard *self);
gboolean ur_board_only_sets_up (UrBoard *self, const UrRequest *request);
UrRecord *ur_board_get_made (UrBoard *self);

/* For actions */
void ur_draft_reset (UrRecord *draft, UrRecord *actor);

/* The parts of a table, as every client shows them. */

typedef enum
{
  UR_PART_TABLE, /* the evening, and the menu of NPCs */
  UR_PART_SCENE,
  UR_PART_BAR,
  UR_PART_SIDE,
  UR_PART_RESULT, /* a card for each of the latest rolls, newest first */

  /* What takes the whole display, if anything does: a gauge, and then smaller ones. Each has its words in its
   * inner panel. While the first is active a wave leaves it, and takes from each what is fading. */
  UR_PART_STAGE,

  UR_PART_STORY,   /* the Guide's: a quick note, the plan, and giving */
  UR_PART_SCRIPT,  /* and what they read: "Previously", and the scene in hand */
  UR_PART_SHOWING, /* a handout or the like, which takes the whole display before a stage does */
  UR_N_PARTS,
} UrPart;

/* This many cards have a digit that hands them the dice. */
#define UR_NUMBER_KEYS 9

/* Of more NPCs than this, cards and menus have one page at a time. */
#define UR_NPCS_ON_A_PAGE 18

GPtrArray *ur_board_list_cast (UrBoard *self);
void ur_board_turn_to (UrBoard *self, UrRecord *character);
void ur_panel_add_key_hints (UrPanel *self, UrBoard *board, const char *more);
void ur_panel_add_pager (UrPanel *self, UrBoard *board);
UrPanel *ur_board_describe_part (UrBoard *self, UrPart part);

/* For ur_board_describe(). A sheet is of a player's own character. */
void ur_describe_card (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_describe_menu (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_describe_sheet (UrPanel *panel, UrBoard *board, UrRecord *record);

/* For a player who has no window, in ur-steps.c */
GPtrArray *ur_game_list_steps (const UrGame *self);
void ur_describe_origins (UrPanel *panel, UrBoard *board, UrRecord *character);
void ur_panel_add_form (UrPanel *self, UrRecord *record, const char *fields);

/* The sections of a player's own page, in ur-own-page.c. They are also what is copied as text, and compared.
 */
typedef enum
{
  UR_OWN_STATS,
  UR_OWN_STRENGTHS,
  UR_OWN_TRAITS,
  UR_OWN_GEAR,
  UR_N_OWN_PARTS,
} UrOwnPart;

extern const UrChoice ur_own_parts[];

UrPanel *ur_board_describe_own (UrBoard *self, UrOwnPart part, UrRecord *character);
char *ur_board_read_own (UrBoard *self, UrOwnPart part, UrRecord *character);
char *ur_character_to_text (UrRecord *character);
void ur_panel_add_figure (UrPanel *self, const char *label, int figure);
UrControl *ur_panel_add_strength (UrPanel *self,
                                  const UrAction *action,
                                  UrRecord *character,
                                  const char *title,
                                  const char *pool,
                                  const char *reasons,
                                  double chance);

/* If @entry is a roll, fills in @result and its inner panel. Returns how many entries that tells of, counting
 * back from @entry, and otherwise 0. */
typedef int (*UrTellFunc) (UrControl *result, const UrEntry *entry);

void ur_panel_add_results (UrPanel *self, UrBoard *board, UrTellFunc tell);
void ur_result_add_steps (UrControl *card, UrPanel *steps);
void ur_panel_raise_waiting (UrPanel *self);

G_END_DECLS
