/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-gzip.h"

#include "ur-disk.h"

/* XML shrinks nearly as well at the quickest level, and this runs at every save. */
#define LEVEL 1

GBytes *
ur_gzip_pack (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, LEVEL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  /* Nothing can fail on the way to memory. */
  g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, NULL,
                             NULL);
  g_output_stream_close (stream, NULL, NULL);

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

GInputStream *
ur_gzip_open (GFile *file, GError **error)
{
  g_autoptr (GZlibDecompressor) decompressor = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) packed = ur_disk_open (file, error);

  return packed != NULL ? g_converter_input_stream_new (packed, G_CONVERTER (decompressor)) : NULL;
}
