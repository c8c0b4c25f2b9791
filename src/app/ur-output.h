/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The ways out for a character or a campaign. Each works on @record as it is at the time of the call. */

gboolean ur_output_check_replace (GFile *file, GType type, GError **error);
void ur_output_print (GtkWindow *window, UrRecord *record);
void ur_output_export_pdf (GtkWindow *window, UrRecord *record);
void ur_output_export (GtkWindow *window, UrRecord *record);

G_END_DECLS
