/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-command.h"

G_BEGIN_DECLS

/* What differs from one game to the next. */
typedef struct
{
  gboolean (*roll) (UrCall *call, GError **error);
  gboolean (*odds) (UrCall *call, GError **error);
  void (*show) (UrCall *call, UrRecord *root);
  void (*report_seat) (UrCall *call, gpointer character); /* optional, after a verb of "table" */
} UrGameCommands;

extern const UrGameCommands ur_echoes_of_ur_commands;
extern const UrGameCommands ur_ecryme_commands;
extern const UrGameCommands ur_monad_commands;
extern const UrGameCommands ur_encounter_commands;
extern const UrGameCommands ur_d20_commands;

const UrGameCommands *ur_commands_for (const UrGame *game);
void ur_show_board (UrCall *call, UrRecord *root);

/* For a file of any game */
gboolean ur_command_table (UrCall *call, GError **error);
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
gboolean ur_verb_roll (UrCall *call, GError **error);
gboolean ur_verb_echo (UrCall *call, GError **error);
gboolean ur_verb_cascade (UrCall *call, GError **error);
gboolean ur_verb_level_up (UrCall *call, GError **error);
void ur_show_echoes_of_ur (UrCall *call, UrRecord *root);

G_END_DECLS
