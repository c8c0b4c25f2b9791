/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-command.h"

G_BEGIN_DECLS

/* For a file of any game */
gboolean ur_command_show (UrCall *call, GError **error);
gboolean ur_command_check (UrCall *call, GError **error);
gboolean ur_command_print (UrCall *call, GError **error);
gboolean ur_command_backup (UrCall *call, GError **error);
gboolean ur_command_restore (UrCall *call, GError **error);
gboolean ur_command_schema (UrCall *call, GError **error);

/* Echoes of Ur */
gboolean ur_command_qualities (UrCall *call, GError **error);
gboolean ur_command_roll (UrCall *call, GError **error);
gboolean ur_command_pool (UrCall *call, GError **error);
gboolean ur_command_odds (UrCall *call, GError **error);
gboolean ur_command_table (UrCall *call, GError **error);
void ur_show_echoes_of_ur (UrCall *call, UrRecord *root);

G_END_DECLS
