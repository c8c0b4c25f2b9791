/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-views.h"

#include "ur-campaign.h"
#include "ur-echoes-views.h"

static const struct
{
  GType (*record_type) (void);
  GType (*page_type) (void);
} pages[] = {
  { ur_character_get_type, ur_builder_get_type },
  { ur_campaign_get_type, ur_campaign_page_get_type },
};

/* Returns the page for any game's character or campaign. */
UrPage *
ur_views_create_page (gpointer record, UrLibrary *library)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (G_OBJECT_TYPE (record) == pages[i].record_type ())
      return ur_page_new (pages[i].page_type (), record, library);

  g_return_val_if_reached (NULL);
}
