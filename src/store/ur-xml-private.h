/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-xml.h"

G_BEGIN_DECLS

char *ur_encoding_decode (GBytes *bytes, gsize *length, GPtrArray *warnings, int *line, GError **error);

gboolean ur_xml_is_attribute (const UrField *field);
const char *ur_xml_get_place (const UrField *field);
gboolean ur_xml_opens_element (const UrRecordClass *klass, const UrField *field);
void ur_xml_append_text (GString *xml, const char *text);
void ur_xml_append_attribute (GString *xml, const char *name, const char *value);
gboolean ur_xml_parse_value (UrRecord *record, const UrField *field, const char *text, GError **error);
char *ur_xml_format_value (UrRecord *record, const UrField *field);

G_END_DECLS
