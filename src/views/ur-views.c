/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-views.h"

#include "ur-echoes-views.h"

#include <glib/gi18n.h>

static const UrTab board_tabs[] = {
  { "journal", N_("Journal"), "document-open-recent-symbolic", UR_SHELL_RESOURCE ("ur-journal-page") },
  { "settings", N_("Settings"), "emblem-system-symbolic", UR_SHELL_RESOURCE ("ur-settings-page") },
  { NULL },
};

static const UrGameViews board_views = {
  ur_sheet_builder_get_type, ur_board_view_get_type, board_tabs, ur_sheet_show_rules, ur_board_display_new,
};

/* Records other than characters and campaigns that have a page. */
static const struct
{
  GType (*record_type) (void);
  GType (*page_type) (void);
} pages[] = {
  { ur_pack_get_type, ur_pack_page_get_type },
  { ur_definition_get_type, ur_definition_page_get_type },
};

const UrGameViews *
ur_views_for (gpointer record)
{
  return ur_game_for_record (record)->play != NULL ? &board_views : &ur_echoes_of_ur_views;
}

/* Returns NULL for a record that has no page of its own. */
UrPage *
ur_views_create_page (gpointer record, UrLibrary *library)
{
  if (ur_is_character (record))
    return ur_page_new (ur_character_page_get_type (), record, library);
  if (ur_is_campaign (record))
    return ur_page_new (ur_campaign_page_get_type (), record, library);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (G_OBJECT_TYPE (record) == pages[i].record_type ())
      return ur_page_new (pages[i].page_type (), record, library);

  return NULL;
}
