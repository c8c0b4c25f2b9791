/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-views.h"

#include "ur-campaign.h"
#include "ur-echoes-views.h"

static const struct
{
  GType (*record_type) (void);
  GType (*page_type) (void);
} pages[] = {
  { ur_character_get_type, ur_character_page_get_type },
  { ur_pack_get_type, ur_pack_page_get_type },
  { ur_definition_get_type, ur_definition_page_get_type },
  { ur_campaign_get_type, ur_campaign_page_get_type },
};

/* Returns NULL for a record that has no page of its own. */
UrPage *
ur_views_create_page (gpointer record, UrLibrary *library)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (G_OBJECT_TYPE (record) == pages[i].record_type ())
      return ur_page_new (pages[i].page_type (), record, library);

  return NULL;
}
