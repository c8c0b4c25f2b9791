/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the parts of the server know of one another. */

#include "ur-game-kit.h"
#include "ur-http.h"
#include "ur-protocol.h"
#include "ur-server.h"

G_BEGIN_DECLS

#define UR_MAX_GUESTS 200
#define UR_MAX_WORKSHOPS 24
#define UR_MAX_FEEDS_OF_ONE 16
#define UR_MAX_BODY ((gsize) 1024 * 1024)
#define UR_MAX_BROUGHT ((gsize) 8 * 1024 * 1024)

#define UR_KEEP_FOR_A_DAY "private, max-age=86400"

/* A file or a PDF is more work than other requests. */
#define UR_CHORES_AT_ONCE 10
#define UR_CHORES_A_SECOND 0.5

/* So many at once, and then so many in each second. */
typedef struct
{
  double used;
  gint64 time;
} UrRate;

gboolean ur_rate_allows (UrRate *self, double burst, double per_second);

typedef struct _UrFeed UrFeed;

struct _UrServer
{
  GObject parent_instance;

  UrRecord *campaign;
  UrBoard *guide;    /* for what the Guide approves */
  UrBoard *display;  /* what everyone may see */
  UrGuest *everyone; /* stands for that board, and is no device */

  UrHttp *http;
  char *host;
  char *name;   /* another that it answers to, or NULL */
  char *cookie; /* the name of this campaign's */
  guint salt;   /* of this run's stamps */

  GFile *folder;
  GHashTable *links; /* from each token to its purpose */
  char code[8];
  UrRate guesses;
  GPtrArray *guests;
  guint last_number;
  gboolean paused;

  GQueue stale;       /* of UrFeed */
  GHashTable *shared; /* parts that are the same for all, as JSON, by name and language */
  gboolean has_news;  /* the file has changed, and no feed has heard of it */
  guint publisher;
  guint heartbeat;
  guint saver;
};

struct _UrGuest
{
  UrServer *server;
  guint number;
  char *token;
  char *device;

  gboolean display;
  char *seat;           /* the id of their character; these two may be NULL */
  char *wish;           /* of the one that they ask for */
  UrDocument *workshop; /* a campaign of their own for one whom they build or bring, or NULL */
  UrRecord *rules;      /* a snapshot of those that it was opened with */
  gsize written;        /* to it, in all, which Undo would otherwise keep without end */
  gboolean offers;      /* they ask to have that one seated */
  GHashTable *taken;    /* the differences of their file that the Guide would take, as sentences */
  const char *notice;   /* untranslated word of what the Guide has done, or NULL */
  gboolean has_come;    /* in this run */
  gboolean acting;      /* a request of theirs is being done */
  UrRate chores;

  UrBoard *board; /* made when it is wanted */
  UrPanel *parts[UR_N_PARTS];
  UrPanel *card;
  GPtrArray *feeds;
  GQueue replies; /* the latest, each an id, a line break and JSON */
  char *done;     /* the id of their last request */
  UrRate rate;
};

/* ur-server.c */
char *ur_make_token (void);
void ur_server_tell_presence (UrServer *self);
void ur_server_tell_change (UrServer *self);
void ur_server_tell_published (UrServer *self);
void ur_server_tell_asking (UrServer *self, UrGuest *guest);
void ur_server_tell_failure (UrServer *self, const GError *error);
UrGuest *ur_server_add_guest (UrServer *self);

/* ur-guest.c */
UrGuest *ur_guest_new (UrServer *server, guint number, const char *token);
void ur_guest_free (UrGuest *self);
void ur_guest_meet (UrGuest *self, const UrExchange *exchange);
UrBoard *ur_guest_get_board (UrGuest *self);
void ur_guest_sit (UrGuest *self, const char *id);
UrRecord *ur_guest_get_wish (UrGuest *self);
UrRecord *ur_guest_find_twin (UrGuest *self);
gboolean ur_guest_open_workshop (UrGuest *self, UrRecord *character, GError **error);
void ur_guest_close_workshop (UrGuest *self);
void ur_guest_follow_rules (UrGuest *self);

/* ur-review.c */
void ur_guest_take_all (UrGuest *self);
char *ur_guest_number_left (UrGuest *self);

/* ur-seat-file.c */
void ur_server_load (UrServer *self);
gboolean ur_server_save (UrServer *self, GError **error);
void ur_server_save_soon (UrServer *self);

/* ur-lobby.c */
UrPanel *ur_lobby_describe (UrGuest *guest);
gboolean ur_lobby_takes (JsonObject *request);
gboolean ur_lobby_perform (UrGuest *guest, JsonObject *request, GError **error);
gboolean ur_lobby_bring (UrGuest *guest, GBytes *file, GError **error);

/* ur-pages.c */
char *ur_page_list_parts (UrGuest *guest, const char *page);
JsonObject *ur_part_describe (UrGuest *guest, const char *name);
char *ur_part_write (UrGuest *guest, const char *name, const UrLanguage *language);
UrPanel *ur_guest_describe_part (UrGuest *self, UrPart part);
void ur_guest_forget_parts (UrGuest *self);
JsonObject *ur_guest_describe_whole (UrGuest *self);

/* ur-feed.c */
guint ur_server_stamp (UrServer *self, const char *part);
char *ur_part_recall (UrGuest *guest, const char *name, const UrLanguage *language);
void ur_feed_free (UrFeed *self);
void ur_guest_publish (UrGuest *self);
void ur_server_spread_news (UrServer *self);
gboolean ur_server_beat_cb (gpointer self);

/* ur-routes.c, and those that answer them. A visit is a request with what its head has told. */
typedef struct
{
  UrServer *server;
  UrExchange *exchange;
  UrGuest *guest;   /* NULL without a valid cookie */
  const char *rest; /* of the path, after the route's */
  const UrLanguage *language;
} UrWebVisit;

extern const UrHttpFuncs ur_routes;

void ur_web_reply (const UrWebVisit *visit, UrHttpStatus status, char *json);
void ur_web_refuse (const UrWebVisit *visit, UrHttpStatus status, const char *reason);

void ur_serve_events (const UrWebVisit *visit);
void ur_serve_do (const UrWebVisit *visit);
void ur_serve_asset (const UrWebVisit *visit);
void ur_serve_words (const UrWebVisit *visit);
void ur_serve_figure (const UrWebVisit *visit);
void ur_serve_picture (const UrWebVisit *visit);
void ur_serve_recap (const UrWebVisit *visit);
void ur_serve_character (const UrWebVisit *visit);
void ur_serve_sheet (const UrWebVisit *visit);

G_END_DECLS
