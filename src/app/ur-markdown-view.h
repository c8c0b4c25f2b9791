/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *ur_markdown_view_new (const char *text, GCallback link_cb, gpointer owner);

G_END_DECLS
