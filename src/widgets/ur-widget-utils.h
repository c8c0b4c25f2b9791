/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-actions.h"
#include "ur-field.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define UR_FOREACH_CHILD(child, widget)                                                         \
  for (GtkWidget * (child) = gtk_widget_get_first_child (GTK_WIDGET (widget)); (child) != NULL; \
       (child) = gtk_widget_get_next_sibling (child))

void ur_widget_follow_style (gpointer widget);
cairo_t *ur_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot, UrPalette *palette);
gboolean ur_widget_is_rtl (gpointer widget);
double ur_widget_place_x (gpointer widget, double offset, double width);
void ur_widget_mirror_painting (gpointer widget, cairo_t *cr);
void ur_widget_set_class (gpointer widget, const char *name, gboolean present);
int ur_widget_get_index (GtkWidget *widget);
void ur_widget_scroll_to (gpointer widget);
void ur_widget_remove_children (gpointer widget);
void ur_widget_name (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ur_widget_set_tooltip (gpointer widget, const char *text);
void ur_drop_down_let_shrink (GtkDropDown *self);
void ur_widget_describe (gpointer widget, const char *description);
void ur_widget_announce (gpointer widget, const char *text);
void ur_widget_toast (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
AdwToast *ur_widget_offer (gpointer widget, const char *text, const char *button, const char *action);
void ur_widget_offer_undo (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ur_widget_offer_export (gpointer widget, GFile *file);
void ur_widget_dismiss_toast (gpointer window);
void ur_widget_show_record (gpointer widget, UrRecord *record);
void ur_menu_button_set_menu (GtkMenuButton *button, GtkBuilder *builder);
void ur_spin_button_prepare (GtkSpinButton *spin, int min, int max);
void ur_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ur_label_show_if_any (GtkLabel *label, const char *text);

/* Where a portrait's square starts, as a share of the height that it leaves out. Heads are near the top. */
#define UR_PORTRAIT_TOP 0.05

GdkPixbuf *ur_portrait_cut_square (GdkPixbuf *picture, double zoom, double across, double down);
void ur_avatar_set_portrait (AdwAvatar *avatar, GBytes *portrait);
GtkWidget *ur_face_new (const char *name, GBytes *portrait, int size);
AdwActionRow *ur_action_row_new (const char *title, const char *subtitle);

/* How the window changes a file: as the Guide, at one board for each document. */

UrBoard *ur_board_for (UrRecord *record);
gboolean
ur_widget_act (gpointer widget, UrRecord *record, const UrAction *action, ...) G_GNUC_NULL_TERMINATED;
gboolean ur_widget_set_field (gpointer widget, UrRecord *record, const char *field, const char *value);
gboolean ur_widget_act_on_file (gpointer widget,
                                UrRecord *record,
                                const UrAction *action,
                                UrRecord *file,
                                ...) G_GNUC_NULL_TERMINATED;

/* Keys by what they mean on any layout, and text that is typed where nothing takes it. */

char *ur_key_event_name (GdkEvent *event, gboolean in_word, char **typed);
gboolean ur_widget_takes_text (GtkWidget *widget);
void ur_widget_guard_against_prose (gpointer widget);
gboolean ur_widget_focus_next_field (GtkWidget *field);
void ur_widget_capture_enter (GtkWidget *widget, GtkShortcutFunc pressed, gpointer user_data);

/* Choosers and messages. Later libraries replace these classes, so this is the one place that uses them. */

typedef enum
{
  UR_FILTER_XML,
  UR_FILTER_PDF,
  UR_FILTER_MARKDOWN,
  UR_FILTER_BACKUP,
  UR_FILTER_PICTURE,
  UR_FILTER_HANDOUT, /* a picture or a text */
  UR_FILTER_FOLDER,
} UrFilter;

/* Called once for each file that was chosen. @option is the id that was picked, if any were offered. */
typedef void (*UrChosenFunc) (gpointer owner, GFile *file, const char *option);

typedef void (*UrAnsweredFunc) (gpointer owner, const char *response, GObject *dialog);

typedef struct
{
  const char *title;
  UrFilter filter;
  const char *save_as; /* the name to suggest; NULL to open instead of saving */
  gboolean several;

  /* One drop-down under the files, if @option_label is set */
  const char *option_label;
  const UrChoice *options;
  int option;
} UrChooser;

gpointer ur_dialog_new (GType type, gpointer parent);
void ur_dialog_choose (gpointer owner, const UrChooser *chooser, UrChosenFunc chosen);
void ur_dialog_tell (gpointer owner, const char *heading, const char *body);
GObject *ur_dialog_ask (gpointer owner,
                        const char *heading,
                        const char *body,
                        GtkWidget *extra,
                        const UrChoice *responses,
                        UrAnsweredFunc answered);
void ur_dialog_fit_list (GtkWidget *scrolled_window);
void ur_dialog_suggest (GObject *dialog, const char *response);

G_END_DECLS
