/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-board.h"

G_BEGIN_DECLS

#define UR_DEFAULT_PORT 7437

/* One browser. It lasts until the server's next "changed"; its number names it for longer. */
typedef struct _UrGuest UrGuest;

typedef enum
{
  UR_DETAIL_BRIEF,
  UR_DETAIL_BAR_LISTS, /* all but what ur_guest_list_errors() and ur_guest_list_changes() have */
  UR_DETAIL_WHOLE,
} UrDetail;

guint ur_guest_get_number (UrGuest *self);
const char *ur_guest_get_device (UrGuest *self);
UrRecord *ur_guest_get_seat (UrGuest *self);
UrRecord *ur_guest_get_newcomer (UrGuest *self);
gboolean ur_guest_is_connected (UrGuest *self);
gboolean ur_guest_is_asking (UrGuest *self);
char *ur_guest_describe (UrGuest *self);
char *ur_guest_explain (UrGuest *self, UrDetail detail);
char *ur_guest_list_errors (UrGuest *self);
GStrv ur_guest_list_changes (UrGuest *self, guint *n_changes);
gboolean ur_guest_get_taken (UrGuest *self, const char *change);
void ur_guest_set_taken (UrGuest *self, const char *change, gboolean taken);

#define UR_TYPE_SERVER (ur_server_get_type ())

/**
 * UrServer:
 *
 * A campaign's table for browsers. Each has a board, and the server knows no rule and no game. It emits
 * "changed" when someone comes, goes, asks or is answered, "asked" with the number of a guest who wants
 * the Guide's approval, "failed" with the reason why the seats could not be stored, and "published" when
 * every browser has been sent the latest change.
 */
G_DECLARE_FINAL_TYPE (UrServer, ur_server, UR, SERVER, GObject)

UrServer *ur_server_new (UrRecord *campaign);
gboolean ur_server_listen (UrServer *self, const char *address, guint port, GError **error);
void ur_server_set_name (UrServer *self, const char *name);

/* What a link is for, if not for the seat of a character, whose id it takes. */
#define UR_LINK_INVITATION "/invitation"
#define UR_LINK_DISPLAY "/display"

const char *ur_server_get_host (UrServer *self);
char *ur_server_make_link (UrServer *self, const char *purpose);
const char *ur_server_get_code (UrServer *self);
void ur_server_renew (UrServer *self);

const GPtrArray *ur_server_get_guests (UrServer *self);
UrGuest *ur_server_find_guest (UrServer *self, guint number);
gboolean ur_server_approve (UrServer *self, UrGuest *guest, GError **error);
void ur_server_refuse (UrServer *self, UrGuest *guest);
void ur_server_seat (UrServer *self, UrGuest *guest, UrRecord *character);
void ur_server_remove (UrServer *self, UrGuest *guest);

gboolean ur_server_get_paused (UrServer *self);
void ur_server_set_paused (UrServer *self, gboolean paused);

gboolean ur_campaign_was_served (UrRecord *campaign);
GStrv ur_list_addresses (void);

G_END_DECLS
