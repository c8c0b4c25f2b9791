/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings a file of an earlier format up to date in memory. The reader then knows only the newest. */

#include "ur-text.h"
#include "ur-xml-private.h"

#include <libxml/parser.h>

/* The first step takes format 1 to format 2. A step that has been released never changes. */
const UrUpgrade ur_xml_upgrades[] = { NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (ur_xml_upgrades) == UR_FORMAT);

int
ur_xml_count_formats (const UrUpgrade *upgrades)
{
  int count = 1;

  while (upgrades[count - 1] != NULL)
    count++;

  return count;
}

/* @text is decoded, and the reader has accepted it as well-formed and within the limits. */
GBytes *
ur_xml_upgrade (const char *text, gsize length, int format, const UrUpgrade *upgrades)
{
  xmlDoc *document = xmlReadMemory (text, (int) length, NULL, "UTF-8", XML_PARSE_NONET);
  xmlChar *upgraded = NULL;
  int size = 0;

  if (document != NULL)
    {
      for (; upgrades[format - 1] != NULL; format++)
        upgrades[format - 1](xmlDocGetRootElement (document));

      xmlSetProp (xmlDocGetRootElement (document), BAD_CAST "format", BAD_CAST UR_DIGITS (format));
      xmlDocDumpMemoryEnc (document, &upgraded, &size, "UTF-8");
      xmlFreeDoc (document);
    }

  return g_bytes_new_with_free_func (upgraded, size, xmlFree, upgraded);
}
