/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ur_backup_dialog_back_up (GtkWindow *window);
void ur_backup_dialog_restore (GtkWindow *window);
void ur_backup_dialog_offer_recovery (GtkWindow *window, GFile *location, const GError *cause);

G_END_DECLS
