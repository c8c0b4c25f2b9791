/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The widgets that know no game. Most have only a function or two, so they share one header. */

#include "ur-game-kit.h"
#include "ur-view.h"
#include "ur-widget-utils.h"

G_BEGIN_DECLS

void ur_widgets_init (void);
void ur_popovers_guard (void);

#define UR_TYPE_WRAP_BOX (ur_wrap_box_get_type ())

/* Sets its children like words in a paragraph. GtkFlowBox would line them up in columns. */
G_DECLARE_DERIVABLE_TYPE (UrWrapBox, ur_wrap_box, UR, WRAP_BOX, GtkWidget)

struct _UrWrapBoxClass
{
  GtkWidgetClass parent_class;
};

/* Steps, a form and a summary, in a row. Where that is too wide the steps are left out, and the summary goes
 * under the form. A fourth child is a short summary for just that case. */
#define UR_TYPE_FOLD_BOX (ur_fold_box_get_type ())
G_DECLARE_FINAL_TYPE (UrFoldBox, ur_fold_box, UR, FOLD_BOX, UrWrapBox)

/* Scales its one child with the room that it has, and further down until all of the child is in sight. */
#define UR_TYPE_FIT_BOX (ur_fit_box_get_type ())
G_DECLARE_FINAL_TYPE (UrFitBox, ur_fit_box, UR, FIT_BOX, UrWrapBox)

/* Two children side by side, of which one expands. Where that is too wide, one goes above the other. */
#define UR_TYPE_SPLIT_BOX (ur_split_box_get_type ())
G_DECLARE_FINAL_TYPE (UrSplitBox, ur_split_box, UR, SPLIT_BOX, UrWrapBox)

#define UR_TYPE_CHIPS (ur_chips_get_type ())

/* One choice, with all its options in sight, that emits "changed". Pressing the chosen one leaves none. */
G_DECLARE_FINAL_TYPE (UrChips, ur_chips, UR, CHIPS, UrWrapBox)

GtkWidget *ur_chip_new (const char *label);
void
ur_chips_add (GtkWidget *box, const UrChoice *choices, guint64 active, GCallback clicked, gpointer owner);
void ur_chips_set_choices (UrChips *self, const UrChoice *choices);
int ur_chips_get_selected (UrChips *self);
void ur_chips_set_selected (UrChips *self, int selected);

#define UR_TYPE_SET_PICKER (ur_set_picker_get_type ())

/* Picks any number of choices in a popover. Their ids are its "text", and it emits "changed". */
G_DECLARE_FINAL_TYPE (UrSetPicker, ur_set_picker, UR, SET_PICKER, AdwBin)

void ur_set_picker_set_choices (UrSetPicker *self, const UrChoice *choices, const char *blank);

#define UR_TYPE_STEPPER (ur_stepper_get_type ())

/**
 * UrStepper:
 *
 * A small number between − and +. Unlike a spin button it never takes the keyboard's focus for a
 * click. It holds no value of its own: it emits "stepped" with −1 or +1, and its owner decides.
 */
G_DECLARE_FINAL_TYPE (UrStepper, ur_stepper, UR, STEPPER, GtkBox)

UrStepper *ur_stepper_new (const char *label);
void ur_stepper_show (UrStepper *self, int value, gboolean can_lower, gboolean can_raise);

#define UR_TYPE_TRACK (ur_track_get_type ())

/**
 * UrTrack:
 *
 * A line of boxes that wraps. If it is focusable it emits "box-activated", with the box's index, for
 * a click, or for Space or Enter on the box that the arrow keys have reached.
 */
G_DECLARE_FINAL_TYPE (UrTrack, ur_track, UR, TRACK, GtkWidget)

void ur_track_set_boxes (UrTrack *self, GByteArray *boxes, UrInk ink);
void ur_track_set_box_size (UrTrack *self, int size);

/* Forms: controls that are tied to the fields of a record */
void ur_form_bind (GtkWidget *form, UrRecord *record);
GtkWidget *ur_form_load (const char *resource, UrRecord *record);
GtkWidget *ur_form_load_rules (UrRecord *record);
char *ur_form_locate (UrRecord *record, const char *basename);
GtkWidget *ur_form_make_page (GtkWidget *form);
void ur_form_bind_field (GtkWidget *widget, UrRecord *record, const char *name);
void ur_form_fill_group (AdwPreferencesGroup *group, UrRecord *record, const char *fields);
GtkWidget *ur_form_create_row (UrRecord *record);
GtkWidget *ur_form_find (GtkWidget *form, const char *name);
gboolean ur_form_go_to (GtkWidget *form, const char *name);
void ur_form_focus (GtkWidget *form, GtkWidget *target);
GListModel *ur_field_list_choices (const UrField *field);
void ur_text_guard_attach (GtkWidget *widget);

/* Makes the names in a bound text view links, which activate "campaign.go-to". A form does so for the class
 * "linked". */
void ur_links_attach (GtkTextView *view);

/* Pictures from outside. A value holds a file, a texture or a string. */
typedef gboolean (*UrDropFunc) (gpointer widget, const GValue *value);

GBytes *ur_picture_from_value (const GValue *value, int side, GError **error);
void ur_widget_paste (gpointer widget, gboolean with_text, UrDropFunc drop);
void ur_picture_show (GtkPicture *picture, GBytes *bytes);

#define UR_TYPE_LIST_EDITOR (ur_list_editor_get_type ())

/* Edits a list of records. "row" is the path of Builder XML whose object "form" is one row's fields;
 * without it, rows come from the record's table. Its owner can make a new record by itself,
 * in a handler of "add" that returns TRUE. */
G_DECLARE_FINAL_TYPE (UrListEditor, ur_list_editor, UR, LIST_EDITOR, AdwPreferencesGroup)

void ur_list_editor_bind (UrListEditor *self, UrRecord *record, const char *name);
void ur_list_editor_filter (UrListEditor *self, GtkCustomFilterFunc wanted, gpointer user_data);

#define UR_TYPE_PORTRAIT_EDITOR (ur_portrait_editor_get_type ())

/* Edits the "portrait" of a record that also has a "name". A picture can be chosen or dropped. */
G_DECLARE_FINAL_TYPE (UrPortraitEditor, ur_portrait_editor, UR, PORTRAIT_EDITOR, UrView)

#define UR_TYPE_LAZY_LIST (ur_lazy_list_get_type ())

/* A list model whose items are made only when a row asks for them. */
G_DECLARE_FINAL_TYPE (UrLazyList, ur_lazy_list, UR, LAZY_LIST, GObject)

typedef gpointer (*UrMakeItemFunc) (guint position, gpointer user_data);

GListModel *ur_lazy_list_new (guint count, UrMakeItemFunc make, gpointer user_data);
void ur_lazy_list_resize (UrLazyList *self, guint count, guint kept);
GListModel *ur_evenings_new (guint latest);

#define UR_TYPE_JOURNAL_VIEW (ur_journal_view_get_type ())

/* The journal of the document that holds its record, in the words of that document's game. */
G_DECLARE_FINAL_TYPE (UrJournalView, ur_journal_view, UR, JOURNAL_VIEW, UrView)

void ur_journal_view_filter (UrJournalView *self, int evening, const char *kinds, const char *words);

/* Offers to strike out or annotate an entry in the journal of the view's record. */
void ur_correction_ask (UrView *view, const UrEntry *entry, gboolean struck);

#define UR_TYPE_PAPER_VIEW (ur_paper_view_get_type ())

/* Shows the pages of a print job. The old ones stay on screen until the new ones are ready. */
G_DECLARE_FINAL_TYPE (UrPaperView, ur_paper_view, UR, PAPER_VIEW, AdwBin)

void ur_paper_view_show (UrPaperView *self, UrPrintJob *job);

#define UR_TYPE_PICKER (ur_picker_get_type ())

/* A dialog that offers characters from the library or from files, and emits "picked" for each one. */
G_DECLARE_FINAL_TYPE (UrPicker, ur_picker, UR, PICKER, AdwWindow)

UrPicker *ur_picker_new (GtkWidget *parent, UrLibrary *library, GType type, const GPtrArray *seated);

#define UR_TYPE_DRAWING (ur_drawing_get_type ())

/* A widget that a function paints. To a screen reader it is a meter, unless it is given another role. */
G_DECLARE_FINAL_TYPE (UrDrawing, ur_drawing, UR, DRAWING, GtkWidget)

typedef void (*UrDrawFunc) (UrDrawing *self, cairo_t *cr, const UrPalette *palette, int width, int height);

void ur_drawing_show (UrDrawing *self, UrDrawFunc draw, gpointer data, GDestroyNotify free_data);
gpointer ur_drawing_get_data (UrDrawing *self);
void ur_drawing_set_value (UrDrawing *self, const char *name, int value, int limit);

/* A drawing keeps to one of these for life. */
void ur_drawing_show_gauge (UrDrawing *self, UrGaugeReading reading);
void ur_drawing_show_dial (UrDrawing *self, const UrDial *dial);
void ur_drawing_show_load (UrDrawing *self, int used, int capacity, int slots_used, int slots);
void ur_drawing_show_odds (UrDrawing *self, GArray *chances, int first, int enough);
void ur_drawing_show_dice (UrDrawing *self, GArray *dice, int size);
void ur_drawing_show_lines (UrDrawing *self, GPtrArray *lines);

/* The side of a gauge on a card: at its least, and from where the rest of the card grows too. */
#define UR_SMALL_FIGURE 104
#define UR_LARGE_FIGURE 160

#define UR_TYPE_PANEL_VIEW (ur_panel_view_get_type ())

/**
 * UrPanelView:
 *
 * Shows a #UrPanel, and presses its controls on the board that it came from. A control that was there before
 * stays the same widget, and so keeps the focus.
 *
 * Gauges and dials that come first stand beside all the lines. The main button
 * is left to whoever has the dice entry. When one of its menus closes, it activates "table.focus".
 */
G_DECLARE_FINAL_TYPE (UrPanelView, ur_panel_view, UR, PANEL_VIEW, GtkBox)

void ur_panel_view_show (UrPanelView *self, UrBoard *board, UrPanel *panel);
void ur_panel_view_describe (UrPanelView *self, UrDescribe describe, UrRecord *character);
void ur_panel_view_set_subject (UrPanelView *self, const char *subject, int figure_size);
UrPanel *ur_panel_view_get_panel (UrPanelView *self);
gboolean ur_panel_view_reveal (UrPanelView *self, const char *key);
gboolean ur_panel_view_press (UrPanelView *self, const UrControl *control, const char *value);

#define UR_TYPE_LIVE_PANEL (ur_live_panel_get_type ())

/* A panel about its record, which is kept current while it is in sight. A passive one is only for reading. */
G_DECLARE_FINAL_TYPE (UrLivePanel, ur_live_panel, UR, LIVE_PANEL, UrView)

void ur_form_describe (gpointer form, const char *name, UrDescribe describe);

#define UR_TYPE_STEP_BAR (ur_step_bar_get_type ())

/* Back, Next and a choice of the titled pages of its "stack". Alt+Page Up and Down turn them too. */
G_DECLARE_FINAL_TYPE (UrStepBar, ur_step_bar, UR, STEP_BAR, AdwBin)

G_END_DECLS
