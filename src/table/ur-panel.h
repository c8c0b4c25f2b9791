/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-action.h"

G_BEGIN_DECLS

/**
 * UrPanel:
 *
 * A part of a table, as a list of controls: what there is to see, and what can be done. A game lists it anew
 * after each change, and the board then greys or drops what its viewer cannot do. The window turns it into
 * widgets and the protocol into JSON; paper and `show` read it, and tests press it without a screen.
 */
typedef GPtrArray UrPanel;

typedef enum
{
  UR_CONTROL_GROUP, /* starts a line, which its label is the caption of */
  UR_CONTROL_LABEL,
  UR_CONTROL_BUTTON,
  UR_CONTROL_OPTION, /* one of several */
  UR_CONTROL_TOGGLE,
  UR_CONTROL_FIELD, /* a number, a text or a choice */
  UR_CONTROL_TRACK, /* its value is how many boxes are marked */
  UR_CONTROL_GAUGE, /* its value is the echo */
  UR_CONTROL_DIAL,
  UR_CONTROL_CHANCE,
  UR_CONTROL_SPREAD, /* the chances of the numbers from @marked up, of which @count or more will do */
  UR_CONTROL_MENU,   /* a panel in a popover */
  UR_CONTROL_GRID,   /* a panel whose lines are the rows of a grid; as a status, it is read and printed too */
  UR_CONTROL_RESULT, /* dice as they fell, and a panel of what came of them */
  UR_CONTROL_PICTURE, /* its value is the id of the record that has it */
} UrControlKind;

typedef enum
{
  UR_TONE_PLAIN,
  UR_TONE_DIM,
  UR_TONE_HEADING,
  UR_TONE_NEUTRAL,
  UR_TONE_GOOD,
  UR_TONE_CAUTION,
  UR_TONE_BAD,
  UR_TONE_STRANGE,
  UR_TONE_TAG,
  UR_TONE_OUT, /* someone who cannot act */
} UrTone;

typedef struct
{
  UrControlKind kind;
  char *label;
  char *name;     /* for a screen reader, if the label is not enough */
  char *nickname; /* what a chip in the window shows in place of a long label, or NULL */
  char *hint;     /* a tooltip; for a greyed control, why */
  const char
      *key; /* those that press it, between spaces, as in "n alt+n"; "Up", "Page_Up" and "+" step a value */
  const char *leads_to; /* the key of a field in the same panel, which gets the keyboard after it */
  UrTone tone;
  gboolean active;
  gboolean primary;      /* the main button of a bar, which Enter presses */
  gboolean follows;      /* a main button that carries on from the last roll, so digits are still dice */
  gboolean status;       /* worth showing to someone who cannot press it */
  gboolean brief;        /* it takes little room: a name is cut short, a number stepped, a menu left bare */
  gboolean submits;      /* a text in which Enter presses the next button */
  gboolean prose;        /* a text that is long enough to need several lines */
  gboolean stays;        /* pressing it leaves its menu open */
  gboolean simultaneous; /* a result that is not shown without the one that happened with it, just before */
  gboolean optional;     /* on a card that waits, a button that is no reason to call its viewer */
  gboolean contested;    /* a result whose first label is good news for one side, and bad for the other */
  gboolean aside;        /* it helps in play, and is no part of a character as text */
  gboolean disabled;     /* for the board to set */

  UrRequest request;    /* its action is NULL if there is nothing to press */
  const UrField *field; /* the kind and the bounds of its value */
  char *value; /* as a file has it; for a dial or a chance, its figure; for a main button, sample dice */
  UrPanel *inner;

  /* Figures */
  UrInk ink;
  int marked;
  int count;
  gboolean round;    /* a dial that is a clock */
  gboolean pool;     /* one that says of how many its figure is left */
  gboolean doubling; /* a track whose every box is twice as wide as the last */
  GByteArray *boxes; /* of a track, as UrBox */
  UrGaugeReading gauge;
  UrMotif motif; /* of the gauge that a stage is about */
  GBytes *picture;
  double chance;
  GArray *spread; /* of double */

  /* A result, whose label is its title. It is active while it waits for an answer. The first @marked of its
   * inner controls tell of the roll itself. */
  const UrEntry *entry; /* NULL if it tells of no roll; it lasts until the next change */
  char *who;
  char *against;
  GArray *dice; /* of UrDie */
  GArray *against_dice;
  char *bonus; /* what goes with each side's dice, as in "+4", or stands for them; may be NULL */
  char *against_bonus;
} UrControl;

UrPanel *ur_panel_new (void);

void ur_panel_break (UrPanel *self);
void ur_panel_begin_line (UrPanel *self, const char *caption);
UrControl *ur_panel_add (UrPanel *self, UrControlKind kind, const char *format, ...) G_GNUC_PRINTF (3, 4);
UrControl *ur_panel_add_label (UrPanel *self, UrTone tone, const char *format, ...) G_GNUC_PRINTF (3, 4);
UrControl *
ur_panel_add_action (UrPanel *self, const UrAction *action, UrRecord *subject, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
UrControl *ur_panel_add_button (UrPanel *self, const UrAction *action, UrRecord *subject);
UrControl *
ur_panel_add_option (UrPanel *self, UrRecord *record, const char *field, int value, const char *format, ...)
    G_GNUC_PRINTF (5, 6);
UrControl *ur_panel_add_pick (UrPanel *self,
                              UrRecord *record,
                              const char *field,
                              UrRecord *item,
                              const char *format,
                              ...) G_GNUC_PRINTF (5, 6);
UrControl *
ur_panel_add_word (UrPanel *self, UrRecord *record, const char *field, const char *word, const char *label);
UrControl *ur_panel_add_flag (UrPanel *self, UrRecord *record, const char *field);
void ur_panel_add_choices (UrPanel *self, UrRecord *record, const char *field);
UrControl *ur_panel_add_field (UrPanel *self, UrRecord *record, const char *field);
void ur_panel_add_texts (UrPanel *self, UrRecord *record, const char *fields);
void ur_panel_add_states (UrPanel *self, UrTone tone, UrRecord *record, const char *flags);
UrControl *ur_panel_add_track (UrPanel *self, const char *label, int marked, int count, UrInk ink);
UrControl *ur_panel_add_dial (UrPanel *self, const char *label, int figure, int marked, int count, UrInk ink);
UrControl *ur_panel_add_pool (UrPanel *self, const char *label, int left, int full, UrInk ink);
UrControl *ur_panel_add_chance (UrPanel *self, const char *label, double chance, UrTone tone);
UrControl *ur_panel_add_menu (UrPanel *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
UrControl *ur_panel_add_grid (UrPanel *self);
void ur_panel_add_likeness (UrPanel *self, UrRecord *record, GBytes *picture);
void ur_panel_add_picture (UrPanel *self, UrRecord *record, const char *field);
void ur_panel_add_paragraph (UrPanel *self, UrTone tone, const char *text);
void ur_panel_add_fields (UrPanel *self, UrRecord *record, const char *fields);
UrControl *ur_panel_offer (UrPanel *self,
                           const UrAction *action,
                           UrRecord *subject,
                           const char *argument,
                           int value,
                           const char *label);

UrControl *ur_panel_find (const UrPanel *self, const char *words);
UrControl *ur_panel_find_key (const UrPanel *self, const char *key);
UrControl *ur_panel_find_primary (const UrPanel *self);
const UrControl *ur_panel_find_question (const UrPanel *self);
char *ur_panel_read (const UrPanel *self);

/* These return @self. */
UrControl *ur_control_with (UrControl *self, const char *argument, int value);
UrControl *ur_control_with_text (UrControl *self, const char *argument, const char *text);
UrControl *ur_control_bind (UrControl *self, const UrAction *action, UrRecord *subject, int value);
UrControl *ur_control_bind_field (UrControl *self, UrRecord *record, const char *field);
UrControl *ur_control_make_option (UrControl *self, gboolean active);
UrControl *ur_control_make_toggle (UrControl *self, gboolean active);
UrControl *ur_control_make_primary (UrControl *self, const char *sample_dice);
UrControl *ur_control_set_label (UrControl *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
UrControl *ur_control_name (UrControl *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
UrControl *ur_control_hint (UrControl *self, const char *hint);

gboolean ur_control_make_passive (UrControl *self);
char *ur_control_step (const UrControl *self, int step);
char *ur_control_read (const UrControl *self);

G_END_DECLS
