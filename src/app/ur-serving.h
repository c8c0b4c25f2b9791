/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The app's side of the server. */

#include "ur-app-private.h"
#include "ur-server.h"

G_BEGIN_DECLS

#define UR_TYPE_INVITE_WINDOW (ur_invite_window_get_type ())

G_DECLARE_FINAL_TYPE (UrInviteWindow, ur_invite_window, UR, INVITE_WINDOW, AdwWindow)

UrInviteWindow *ur_invite_window_new (UrWindow *parent, UrServer *server, UrRecord *campaign);
void ur_invite_window_put_first (UrInviteWindow *self, guint number);
void ur_invite_window_update (UrInviteWindow *self);

GtkWidget *ur_knock_new (UrGuest *guest, gboolean whole);

G_END_DECLS
