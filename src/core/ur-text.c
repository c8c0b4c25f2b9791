/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-text.h"

#include <string.h>

/* The characters that a quote has before a difference. */
#define QUOTE_LEAD 16

#define AVATAR_COLORS 14

const char *
ur_text_write_number (char buffer[UR_DIGITS_SIZE], int number)
{
  g_snprintf (buffer, UR_DIGITS_SIZE, "%d", number);
  return buffer;
}

/* Reads a whole number between @min and @max. Spaces round it are fine; nothing else is. */
gboolean
ur_text_read_number (const char *text, int min, int max, int *number)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  gint64 value;

  if (!g_ascii_string_to_signed (bare, 10, min, max, &value, NULL))
    return FALSE;

  *number = (int) value;
  return TRUE;
}

/* Whether XML 1.0 can hold @c. */
gboolean
ur_text_is_storable (gunichar c)
{
  if (c < 0x20)
    return c == '\t' || c == '\n' || c == '\r';

  return c != 0xfffe && c != 0xffff;
}

/* No-break spaces count too: text that is copied from a web page is indented with them. */
gboolean
ur_text_is_blank (const char *text)
{
  for (text += strspn (text, " \t\r\n"); text[0] == '\xc2' && text[1] == '\xa0';
       text += strspn (text, " \t\r\n"))
    text += 2;

  return *text == '\0';
}

/* Returns @text as valid UTF-8 that a file can hold, with one kind of line ending. */
char *
ur_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *clean = g_string_sized_new (strlen (valid));

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '\r' && p[1] == '\n')
        continue;
      if (ur_text_is_storable (c))
        g_string_append_unichar (clean, c == '\r' ? '\n' : c);
    }

  return g_string_free (clean, FALSE);
}

/* Accents, and the vowels that Hebrew and Arabic may or may not write. Other marks make another letter. */
static gboolean
is_optional_mark (gunichar c)
{
  return g_unichar_ismark (c) && (c < 0x700 || (c >= 0xfe00 && c <= 0xfe0f));
}

static void
append_plainly (GString *folded, const char *letters, gsize length)
{
  g_autofree char *run = g_strndup (letters, length);
  g_autofree char *key = ur_text_make_key (run);
  g_autofree char *parts = g_utf8_normalize (key, -1, G_NORMALIZE_ALL);

  for (const char *p = parts; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *letter = g_utf8_substring (p, 0, 1);
      g_autofree char *plain = g_str_to_ascii (letter, "C");

      /* GLib would spell it "oe". */
      if (g_str_equal (letter, "ø"))
        g_string_append_c (folded, 'o');
      else if (!is_optional_mark (g_utf8_get_char (p)))
        g_string_append (folded, *plain != '\0' && *plain != '?' ? plain : letter);
    }
}

/* Returns @text for searching: without case, accents or the spaces round it, and with ø, œ and ’ as they are
 * typed on any keyboard. It never says who is who. */
char *
ur_text_fold (const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  GString *folded = g_string_sized_new (strlen (bare));

  /* Only what is not ASCII takes the slow way. */
  for (const char *p = bare; *p != '\0';)
    {
      gsize length = 0;

      while ((guchar) p[length] >= 0x80)
        length++;

      if (length > 0)
        append_plainly (folded, p, length);
      else
        g_string_append_c (folded, *p);
      p += MAX (length, 1);
    }

  return g_string_free (g_string_ascii_down (folded), FALSE);
}

/* Returns what two names have in common if they differ only in case, Unicode normalization and the spaces
 * round them. */
char *
ur_text_make_key (const char *text)
{
  g_autofree char *valid = NULL;
  g_autofree char *parts = NULL;
  g_autofree char *lower = NULL;

  if (g_str_is_ascii (text))
    return g_strstrip (g_ascii_strdown (text, -1));

  valid = g_utf8_make_valid (text, -1);
  parts = g_utf8_normalize (valid, -1, G_NORMALIZE_DEFAULT);
  lower = g_utf8_casefold (parts, -1);
  return g_strstrip (g_utf8_normalize (lower, -1, G_NORMALIZE_DEFAULT));
}

/* Returns @text, or if it has more than @length characters, those and an ellipsis. */
char *
ur_text_shorten (const char *text, glong length)
{
  const char *end = text;

  while (*end != '\0' && length-- > 0)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

/* Where to quote two texts from, so that @length characters show how they differ: their start if that will
 * do, or else a little before the first difference, if possible at a word. */
gsize
ur_text_find_parting (const char *a, const char *b, glong length)
{
  const char *end = a;
  const char *start;
  const char *space;

  while (*end != '\0' && g_utf8_get_char (end) == g_utf8_get_char (b + (end - a)))
    end = g_utf8_next_char (end);

  if (g_utf8_pointer_to_offset (a, end) < length / 2
      || MAX (g_utf8_strlen (a, -1), g_utf8_strlen (b, -1)) <= length)
    return 0;

  start = g_utf8_offset_to_pointer (end, -MIN (length / 2, QUOTE_LEAD));
  space = start + strcspn (start, " \n");
  return (space < end ? space + 1 : start) - a;
}

/* At most @length characters from the byte @start, on one line, with an ellipsis for what is left out. */
char *
ur_text_quote_from (const char *text, gsize start, glong length)
{
  g_autofree char *rest = ur_text_shorten (text + start, length);

  return g_strdelimit (g_strconcat (start > 0 ? "…" : "", rest, NULL), "\n", ' ');
}

/* Whether @a and @b are one name. */
gboolean
ur_text_same (const char *a, const char *b)
{
  g_autofree char *key_a = ur_text_make_key (a);
  g_autofree char *key_b = ur_text_make_key (b);

  return g_str_equal (key_a, key_b);
}

static const char *
skip_punctuation (const char *p)
{
  while (TRUE)
    {
      if (g_str_has_prefix (p, "’"))
        p += strlen ("’");
      else if (g_ascii_isspace (*p) || g_ascii_ispunct (*p))
        p++;
      else
        return p;
    }
}

/* Compares ids as people type them: "Driver/Pilot" is "driver-pilot". */
gboolean
ur_text_same_id (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a = skip_punctuation (a);
      b = skip_punctuation (b);

      if (g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return FALSE;
      if (*a == '\0')
        return TRUE;
    }
}

/* The hash that goes with ur_text_same_id(). */
guint
ur_text_hash_id (const char *id)
{
  guint hash = 0;

  for (id = skip_punctuation (id); *id != '\0'; id = skip_punctuation (id + 1))
    hash = 33 * hash + (guchar) g_ascii_tolower (*id);

  return hash;
}

/* Whether every word of @query occurs in @text. Both are from ur_text_fold(). */
gboolean
ur_text_matches_folded (const char *text, const char *query)
{
  for (gsize length; *query != '\0'; query += length + strspn (query + length, " "))
    if (memmem (text, strlen (text), query, length = strcspn (query, " ")) == NULL)
      return FALSE;

  return TRUE;
}

gboolean
ur_text_matches (const char *text, const char *query)
{
  g_autofree char *folded_query = ur_text_fold (query);
  g_autofree char *folded_text = *folded_query != '\0' ? ur_text_fold (text) : NULL;

  return folded_text == NULL || ur_text_matches_folded (folded_text, folded_query);
}

/* Adds @item to @list, unless it is empty. */
void
ur_text_join (GString *list, const char *separator, const char *item)
{
  if (*item == '\0')
    return;

  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}

gboolean
ur_text_holds_once (const char *text, const char *part)
{
  const char *found = *part != '\0' ? strstr (text, part) : NULL;

  return found != NULL && strstr (found + 1, part) == NULL;
}

/* Of the first word and the last, in capitals. */
char *
ur_text_make_initials (const char *name)
{
  g_autofree char *capitals = g_strstrip (g_utf8_strup (name, -1));
  GString *initials = g_string_append_unichar (g_string_new (NULL), g_utf8_get_char (capitals));
  const char *space = strrchr (capitals, ' ');

  if (space != NULL)
    g_string_append_unichar (initials, g_utf8_get_char (space + 1));

  return g_string_free (initials, FALSE);
}

/* Which of libadwaita's colours an avatar for @name has, counting from 1. */
int
ur_text_choose_color (const char *name)
{
  return (int) (g_str_hash (name) % AVATAR_COLORS) + 1;
}
