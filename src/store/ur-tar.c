/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-tar.h"

#include "ur-error.h"

#include <glib/gi18n.h>

#define BLOCK_SIZE 512
#define MAX_PADDING ((gsize) 1024 * 1024)
#define TYPE_FILE '0'
#define TYPE_LONG_NAME 'L' /* GNU's way to give the next file a name that its header cannot hold */

/* Numbers are in octal. */
typedef struct
{
  char name[100];
  char mode[8];
  char owners[16];
  char size[12];
  char modified[12];
  char checksum[8];
  char type;
  char link[100];
  char magic[8];
  char rest[247];
} Header;

G_STATIC_ASSERT (sizeof (Header) == BLOCK_SIZE);

static const guint8 zeros[BLOCK_SIZE];

static gsize
get_padding (gsize size)
{
  return (BLOCK_SIZE - size % BLOCK_SIZE) % BLOCK_SIZE;
}

static guint
add_up (Header header)
{
  guint sum = 0;

  memset (header.checksum, ' ', sizeof header.checksum);
  for (gsize i = 0; i < sizeof header; i++)
    sum += ((const guint8 *) &header)[i];

  return sum;
}

static guint64
read_number (const char *field, gsize size)
{
  g_autofree char *digits = g_strndup (field, size);

  return g_ascii_strtoull (digits, NULL, 8);
}

static void
append_member (GByteArray *archive,
               char type,
               const char *path,
               gconstpointer data,
               gsize size,
               guint64 modified)
{
  Header header = { .mode = "0000644", .type = type, .magic = "ustar  " };

  g_strlcpy (header.name, path, sizeof header.name);
  g_snprintf (header.size, sizeof header.size, "%011" G_GSIZE_MODIFIER "o", size);
  g_snprintf (header.modified, sizeof header.modified, "%011" G_GINT64_MODIFIER "o", modified);
  g_snprintf (header.checksum, sizeof header.checksum, "%06o", add_up (header));

  g_byte_array_append (archive, (const guint8 *) &header, sizeof header);
  g_byte_array_append (archive, data, size);
  g_byte_array_append (archive, zeros, get_padding (size));
}

static gboolean
refuse (GError **error)
{
  g_set_error_literal (error, UR_ERROR, UR_ERROR_DAMAGED,
                       _("this is not a whole backup of a library; choose another file"));
  return FALSE;
}

static gboolean
read_exactly (GInputStream *stream, gpointer buffer, gsize size, GError **error)
{
  gsize got = 0;

  return (g_input_stream_read_all (stream, buffer, size, &got, NULL, NULL) && got == size) || refuse (error);
}

/* A compressed stream's checksum comes after the zeros that pad an archive. */
static gboolean
read_to_end (GInputStream *stream, GError **error)
{
  g_autofree char *padding = g_malloc (MAX_PADDING);
  gsize got = 0;

  return (g_input_stream_read_all (stream, padding, MAX_PADDING, &got, NULL, NULL) && got < MAX_PADDING)
         || refuse (error);
}

static gboolean
check_size (guint64 size, gsize limit, GError **error)
{
  g_autofree char *text = size > limit ? g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS) : NULL;

  if (size > limit)
    g_set_error (error, UR_ERROR, UR_ERROR_TOO_LARGE,
                 _("what it holds is past the limit of %s; unpack it by hand"), text);

  return size <= limit;
}

void
ur_tar_append (GByteArray *archive, const char *path, GBytes *contents, guint64 modified)
{
  if (strlen (path) >= G_SIZEOF_MEMBER (Header, name))
    append_member (archive, TYPE_LONG_NAME, "././@LongLink", path, strlen (path) + 1, 0);

  append_member (archive, TYPE_FILE, path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                 modified);
}

void
ur_tar_end (GByteArray *archive)
{
  g_byte_array_append (archive, zeros, BLOCK_SIZE);
  g_byte_array_append (archive, zeros, BLOCK_SIZE);
}

/* Calls @func, if there is one, for each ordinary file. Links and the like are passed over. */
gboolean
ur_tar_read (GInputStream *stream,
             gsize max_file,
             gsize max_total,
             UrTarFunc func,
             gpointer user_data,
             GError **error)
{
  g_autofree char *long_name = NULL;
  guint64 total = 0;
  Header header;

  while (read_exactly (stream, &header, sizeof header, error))
    {
      guint64 size = read_number (header.size, sizeof header.size);
      g_autoptr (GBytes) contents = NULL;
      g_autofree char *path = NULL;
      char *data;

      if (memcmp (&header, zeros, sizeof header) == 0)
        return read_to_end (stream, error);

      if (read_number (header.checksum, sizeof header.checksum) != add_up (header))
        return refuse (error);
      if (!check_size (size, max_file, error) || !check_size (total += BLOCK_SIZE + size, max_total, error))
        return FALSE;

      data = g_malloc (size + get_padding (size) + 1);
      contents = g_bytes_new_take (data, size);
      if (!read_exactly (stream, data, size + get_padding (size), error))
        return FALSE;

      path = long_name != NULL ? g_steal_pointer (&long_name) : g_strndup (header.name, sizeof header.name);

      if (header.type == TYPE_LONG_NAME)
        long_name = g_strndup (data, size);
      else if (header.type == TYPE_FILE && func != NULL && !func (path, contents, user_data, error))
        return FALSE;
    }

  return FALSE;
}
