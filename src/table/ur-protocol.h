/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-board.h"
#include "ur-field.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* The most bytes that ur_json_read() takes. */
#define UR_MAX_JSON ((gsize) 4 * 1024 * 1024)

JsonObject *ur_json_read (const char *text, gsize length, GError **error);
char *ur_json_write (JsonObject *object);

const char *ur_json_get_text (JsonObject *object, const char *key);
JsonArray *ur_json_add_array (JsonObject *parent, const char *name);
JsonObject *ur_json_add_object (JsonObject *parent, const char *name);
JsonObject *ur_json_append_object (JsonArray *array);
void ur_json_add_value (JsonObject *json, const char *key, const UrField *field, const char *text);

/* A board for another program, as docs/playing-by-program.md describes it. Only panels leave the process. */

JsonObject *ur_protocol_describe (UrBoard *board);
UrPart ur_protocol_find_part (const char *key);
UrInk ur_protocol_find_ink (const char *id);
UrDieLook ur_protocol_find_look (const char *id);
void ur_protocol_add_panel (JsonObject *json, const char *key, UrBoard *board, UrPanel *panel);
void ur_protocol_fill_card (JsonObject *json, UrBoard *board, UrRecord *character, UrPanel *card);
JsonObject *ur_protocol_describe_action (const UrAction *action);
gboolean ur_protocol_perform (UrBoard *board, JsonObject *json, GError **error);
JsonObject *ur_protocol_make_reply (JsonObject *request, const GError *error);

/* What both halves need */
char *ur_protocol_make_subject (UrRecord *record, UrBoard *board);
const UrField *ur_protocol_find_argument (const UrRequest *request, const char *name);

G_END_DECLS
