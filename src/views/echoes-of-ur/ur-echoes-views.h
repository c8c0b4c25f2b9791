/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The views of Echoes of Ur. Most have no interface beyond that of UrView, so they share one header. */

#include "ur-campaign.h"
#include "ur-roll.h"
#include "ur-widgets.h"

G_BEGIN_DECLS

#define UR_VIEW_RESOURCE(name) "/echoes/views/echoes-of-ur/" name ".ui"

/* The builder: views of a character */

G_DECLARE_FINAL_TYPE (UrBuilder, ur_builder, UR, BUILDER, UrPage)
G_DECLARE_FINAL_TYPE (UrStatAllocator, ur_stat_allocator, UR, STAT_ALLOCATOR, UrView)
G_DECLARE_FINAL_TYPE (UrLevelForm, ur_level_form, UR, LEVEL_FORM, UrView)
G_DECLARE_FINAL_TYPE (UrLevelUpButton, ur_level_up_button, UR, LEVEL_UP_BUTTON, UrView)
G_DECLARE_FINAL_TYPE (UrQualitiesForm, ur_qualities_form, UR, QUALITIES_FORM, UrView)
G_DECLARE_FINAL_TYPE (UrReview, ur_review, UR, REVIEW, UrView)
G_DECLARE_FINAL_TYPE (UrSummaryPanel, ur_summary_panel, UR, SUMMARY_PANEL, UrView)

void ur_qualities_form_show_category (UrQualitiesForm *self, int category);

/* A view of one quality that a character has */
G_DECLARE_FINAL_TYPE (UrQualityRow, ur_quality_row, UR, QUALITY_ROW, UrView)

gboolean ur_quality_row_focus_choice (UrQualityRow *self);

/* A quality that is on offer */
G_DECLARE_FINAL_TYPE (UrCatalogueRow, ur_catalogue_row, UR, CATALOGUE_ROW, GtkListBoxRow)

GtkWidget *ur_catalogue_row_new (UrDefinition *definition);
UrDefinition *ur_catalogue_row_get_definition (UrCatalogueRow *self);
void ur_catalogue_row_show_fit (UrCatalogueRow *self, UrCharacter *character);
void ur_label_show_cost (GtkLabel *label, UrDefinition *definition);

/* The table: views of a document's root */

G_DECLARE_FINAL_TYPE (UrCampaignPage, ur_campaign_page, UR, CAMPAIGN_PAGE, UrPage)
G_DECLARE_FINAL_TYPE (UrTableView, ur_table_view, UR, TABLE_VIEW, UrView)

/* Emits "finished" when the keyboard should go back to the table. */
G_DECLARE_FINAL_TYPE (UrRollBar, ur_roll_bar, UR, ROLL_BAR, UrView)

UrCharacter *ur_roll_bar_get_roller (UrRollBar *self);
void ur_roll_bar_pick (UrRollBar *self, UrCharacter *roller);

/* Emits "switched" when the Guide turns to another open Cascade. */
G_DECLARE_FINAL_TYPE (UrCascadePanel, ur_cascade_panel, UR, CASCADE_PANEL, UrView)

UrCharacter *ur_cascade_panel_get_owner (UrCascadePanel *self);

/* A view of an open Cascade */
G_DECLARE_FINAL_TYPE (UrCascadeForm, ur_cascade_form, UR, CASCADE_FORM, UrView)

/* A character's card at the table */
G_DECLARE_FINAL_TYPE (UrSeat, ur_seat, UR, SEAT, UrView)

void ur_seat_set_context (UrSeat *self, int number, gboolean rolling, int fading);

/* Dice and their three results */
G_DECLARE_FINAL_TYPE (UrRollResult, ur_roll_result, UR, ROLL_RESULT, AdwBin)

void ur_roll_result_show (UrRollResult *self, const char *caption, const UrRoll *roll);

static inline UrInk
ur_track_ink (UrTrackKind track)
{
  return track == UR_TRACK_PHYSICAL ? UR_INK_RED : UR_INK_PURPLE;
}

G_END_DECLS
