/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A number as text that is the same in every locale. It lives until the end of the enclosing block. */
#define UR_DIGITS(number) ur_text_write_number ((char[UR_DIGITS_SIZE]){ 0 }, (number))
#define UR_DIGITS_SIZE 12

/* In a function whose last named parameter is @format, returns the text that it and the rest make. */
#define UR_FORMAT_ARGUMENTS(format)           \
  ({                                          \
    va_list args_;                            \
    char *text_;                              \
    va_start (args_, format);                 \
    text_ = g_strdup_vprintf (format, args_); \
    va_end (args_);                           \
    text_;                                    \
  })

/* The most characters that one field can hold. */
#define UR_MAX_TEXT 1000000

const char *ur_text_write_number (char buffer[UR_DIGITS_SIZE], int number);
gboolean ur_text_read_number (const char *text, int min, int max, int *number);
gboolean ur_text_is_storable (gunichar c);
gboolean ur_text_holds_once (const char *text, const char *part);
gboolean ur_text_is_blank (const char *text);
char *ur_text_clean (const char *text);
char *ur_text_fold (const char *text);
char *ur_text_make_key (const char *text);
char *ur_text_shorten (const char *text, glong length);
gsize ur_text_find_parting (const char *a, const char *b, glong length);
char *ur_text_quote_from (const char *text, gsize start, glong length);
char *ur_text_make_initials (const char *name);
int ur_text_choose_color (const char *name);
gboolean ur_text_same (const char *a, const char *b);
gboolean ur_text_same_id (const char *a, const char *b);
guint ur_text_hash_id (const char *id);
gboolean ur_text_matches_folded (const char *text, const char *query);
gboolean ur_text_matches (const char *text, const char *query);
void ur_text_join (GString *list, const char *separator, const char *item);

G_END_DECLS
