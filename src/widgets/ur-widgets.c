/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-widgets.h"

/* Makes the types that Builder XML names known to it. */
void
ur_widgets_init (void)
{
  ur_popovers_guard ();

  g_type_ensure (UR_TYPE_CHIPS);
  g_type_ensure (UR_TYPE_DRAWING);
  g_type_ensure (UR_TYPE_FIT_BOX);
  g_type_ensure (UR_TYPE_FOLD_BOX);
  g_type_ensure (UR_TYPE_JOURNAL_VIEW);
  g_type_ensure (UR_TYPE_LIST_EDITOR);
  g_type_ensure (UR_TYPE_LIVE_PANEL);
  g_type_ensure (UR_TYPE_PANEL_VIEW);
  g_type_ensure (UR_TYPE_PORTRAIT_EDITOR);
  g_type_ensure (UR_TYPE_SET_PICKER);
  g_type_ensure (UR_TYPE_SPLIT_BOX);
  g_type_ensure (UR_TYPE_STEP_BAR);
  g_type_ensure (UR_TYPE_TRACK);
  g_type_ensure (UR_TYPE_WRAP_BOX);
}
