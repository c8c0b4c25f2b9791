/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ur-language.h"

#include "ur-program.h"

#define MO_MAGIC 0x950412de

struct _UrLanguage
{
  char code[3];
  GMappedFile *file;    /* NULL for English */
  GHashTable *messages; /* from each to its forms, which a NUL separates */
  gboolean zero_is_one;
};

typedef struct
{
  guint32 magic;
  guint32 revision;
  guint32 count;
  guint32 originals;
  guint32 translations;
} MoHeader;

static _Thread_local const UrLanguage *in_use;

/* The catalogue is one that the build made, so it is whole and in this machine's byte order. */
static void
read_messages (UrLanguage *self)
{
  const char *data = g_mapped_file_get_contents (self->file);
  const MoHeader *header = (const MoHeader *) data;

  if (g_mapped_file_get_length (self->file) < sizeof *header || header->magic != MO_MAGIC)
    return;

  for (gsize i = 0; i < header->count; i++)
    g_hash_table_insert (self->messages,
                         (gpointer) (data + ((const guint32 *) (data + header->originals))[2 * i + 1]),
                         (gpointer) (data + ((const guint32 *) (data + header->translations))[2 * i + 1]));

  self->zero_is_one = strstr (g_hash_table_lookup (self->messages, ""), "n > 1") != NULL;
}

/* Returns NULL if there is no such translation. Only the main thread asks. */
static const UrLanguage *
find (const char *code)
{
  static GHashTable *languages;
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  UrLanguage *self = NULL;
  GMappedFile *file;

  if (languages == NULL)
    languages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_hash_table_contains (languages, code))
    return g_hash_table_lookup (languages, code);

  folder = ur_program_find_translations ();
  path = g_build_filename (folder, code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
  if ((file = g_mapped_file_new (path, FALSE, NULL)) != NULL || g_str_equal (code, "en"))
    {
      self =
          g_memdup2 (&(UrLanguage){ { code[0], code[1] }, file, g_hash_table_new (g_str_hash, g_str_equal) },
                     sizeof *self);
      if (file != NULL)
        read_messages (self);
    }

  g_hash_table_insert (languages, g_strdup (code), self);
  return self;
}

/* @accepted is an Accept-Language header, which lists the best first, or NULL. */
const UrLanguage *
ur_language_choose (const char *accepted)
{
  for (const char *tag = accepted; tag != NULL; tag = strchr (tag, ','))
    {
      const UrLanguage *language;

      tag += strspn (tag, ", ");
      if (g_ascii_islower (tag[0]) && g_ascii_islower (tag[1]) && !g_ascii_isalpha (tag[2])
          && (language = find ((char[]){ tag[0], tag[1], '\0' })) != NULL)
        return language;
    }

  return accepted != NULL ? find ("en") : NULL;
}

/* For this thread. Returns the one that was in use. */
const UrLanguage *
ur_language_use (const UrLanguage *self)
{
  const UrLanguage *before = in_use;

  in_use = self;
  return before;
}

const UrLanguage *
ur_language_get_current (void)
{
  return in_use;
}

/* It is empty for the desktop's. */
const char *
ur_language_get_code (const UrLanguage *self)
{
  return self != NULL ? self->code : "";
}

const char *
ur_gettext (const char *message)
{
  const char *found = in_use != NULL ? g_hash_table_lookup (in_use->messages, message) : gettext (message);

  return found != NULL ? found : message;
}

const char *
ur_pgettext (const char *context_and_message, gsize offset)
{
  const char *found = ur_gettext (context_and_message);

  return found != context_and_message ? found : context_and_message + offset;
}

/* Each of the translations has two forms. */
const char *
ur_ngettext (const char *one, const char *many, gulong count)
{
  const char *forms = in_use != NULL ? g_hash_table_lookup (in_use->messages, one) : NULL;

  if (in_use == NULL)
    return dngettext (NULL, one, many, count);
  if (forms == NULL)
    return count == 1 ? one : many;

  return count == 1 || (count == 0 && in_use->zero_is_one) ? forms : forms + strlen (forms) + 1;
}
