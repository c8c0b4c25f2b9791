/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-widgets.h"

G_BEGIN_DECLS

#define UR_SHELL_RESOURCE(name) "/echoes/views/" name ".ui"

/* A tab of a campaign, and the path of its form. */
typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  const char *icon;
  const char *resource;
} UrTab;

/* What a game puts in the shell's pages. All games that have no views of their own share one of these. */
typedef struct
{
  GType (*builder_type) (void);
  const UrTab *tabs;                            /* after the table's; ends with a NULL name */
  GtkWidget *(*create_page) (UrRecord *record); /* as ur_page_new() does */
} UrGameViews;

/* Made by the build, in the order of ur_games. A game with no views of its own has NULL. */
extern const UrGameViews *const ur_game_views[];

const UrGameViews *ur_views_for (UrRecord *record);
GtkWidget *ur_views_create_page (UrRecord *record, UrLibrary *library);

/* Pages */
GtkWidget *ur_page_new (UrRecord *record);
G_DECLARE_FINAL_TYPE (UrCharacterPage, ur_character_page, UR, CHARACTER_PAGE, UrView)
G_DECLARE_FINAL_TYPE (UrCampaignPage, ur_campaign_page, UR, CAMPAIGN_PAGE, UrView)

/* Their parts */
G_DECLARE_FINAL_TYPE (UrCopyBanner, ur_copy_banner, UR, COPY_BANNER, UrView)
G_DECLARE_FINAL_TYPE (UrJournalTab, ur_journal_tab, UR, JOURNAL_TAB, UrView)

void ur_journal_tab_look_for (UrJournalTab *self, int evening, const char *words);

/* The items of a campaign's "lists", which are between spaces, beside the form of one of them. */
G_DECLARE_FINAL_TYPE (UrBinder, ur_binder, UR, BINDER, UrView)
gboolean ur_binder_open (UrBinder *self, UrRecord *item);

/* A binder of scenes and handouts, which takes pictures and texts from outside. */
G_DECLARE_FINAL_TYPE (UrPlanTab, ur_plan_tab, UR, PLAN_TAB, UrView)

/* It emits "chosen", with a #UrFound and the words that found it. */
G_DECLARE_FINAL_TYPE (UrSearchWindow, ur_search_window, UR, SEARCH_WINDOW, AdwWindow)
GtkWindow *ur_search_window_new (UrView *page);

G_DECLARE_FINAL_TYPE (UrRecapWindow, ur_recap_window, UR, RECAP_WINDOW, AdwWindow)
GtkWindow *ur_recap_window_new (UrView *view, int evening);

GPtrArray *ur_import_add_lines (GtkBox *box, const char *const *lines, guint n_changes);

/* Seats a newcomer at once. For someone who is seated already, shows what would change and asks. */
void ur_import_ask (UrView *page, UrRecord *incoming);

void ur_list_box_show_problems (GtkListBox *list, const GPtrArray *problems);

/* For a game with no views of its own. Its steps are in its "sheet.ui". */
G_DECLARE_FINAL_TYPE (UrSheetBuilder, ur_sheet_builder, UR, SHEET_BUILDER, UrView)

/* The table of any game, and the players' display of it */
G_DECLARE_FINAL_TYPE (UrTableView, ur_table_view, UR, TABLE_VIEW, UrView)
void ur_table_view_reveal (UrTableView *self, const char *key);

/* What a table for one has in place of cards. */
G_DECLARE_FINAL_TYPE (UrOwnView, ur_own_view, UR, OWN_VIEW, AdwBin)
void ur_own_view_show (UrOwnView *self, UrBoard *board, int width);

G_DECLARE_FINAL_TYPE (UrDisplay, ur_display, UR, DISPLAY, AdwWindow)
GtkWindow *ur_display_new (UrRecord *campaign);
void ur_display_go_to_next_monitor (UrDisplay *self);

/* Shows UR_PART_STAGE, and is hidden while that is empty. */
G_DECLARE_FINAL_TYPE (UrStageView, ur_stage_view, UR, STAGE_VIEW, AdwBin)
void ur_stage_view_show (UrStageView *self, UrBoard *board);

/* The same for UR_PART_SHOWING. */
G_DECLARE_FINAL_TYPE (UrCurtain, ur_curtain, UR, CURTAIN, AdwBin)
void ur_curtain_show (UrCurtain *self, UrBoard *board);

G_DECLARE_FINAL_TYPE (UrCard, ur_card, UR, CARD, GtkFlowBoxChild)
UrRecord *ur_card_get_character (UrCard *self);

typedef enum
{
  UR_CARDS_PARTY,
  UR_CARDS_NPCS,
  UR_CARDS_DOWNTIME, /* the party, with their chores */
} UrCards;

void ur_cards_show (GtkFlowBox *box, UrBoard *board, UrCards which, int figure_size);
int ur_cards_count_columns (int seats);

G_END_DECLS
