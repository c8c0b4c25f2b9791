/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drives libxml2's SAX parser within limits, and words what goes wrong. */

#include "ur-disk.h"
#include "ur-language.h"
#include "ur-text.h"
#include "ur-xml-reader-private.h"

#include <libxml/SAX2.h>

#define MAX_ATTRIBUTES 100
#define MAX_ELEMENT_SIZE ((gsize) 24 * 1024 * 1024)
#define MAX_MARKUP_SIZE 9900000 /* just under libxml2's own limit, whose message explains nothing */
#define CHUNK_SIZE 65536

/* With entities switched off, the parser hands over every ampersand in an attribute like this. */
#define AMPERSAND "&#38;"

/* How the parser lays out its arrays: one run of pointers for each namespace and each attribute. */
enum
{
  NAMESPACE_PREFIX,
  NAMESPACE_URI,
  NAMESPACE_STRIDE
};

enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_PREFIX,
  ATTRIBUTE_URI,
  ATTRIBUTE_VALUE,
  ATTRIBUTE_VALUE_END,
  ATTRIBUTE_STRIDE
};

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

static int
get_line (Reader *self)
{
  return xmlSAX2GetLineNumber (self->parser);
}

/* Whether the text has run out before the root element's end. */
static gboolean
is_cut_off (Reader *self)
{
  return self->at_end && (self->depth > 0 || self->root == NULL);
}

static void
fail_incomplete (Reader *self, int line)
{
  if (self->depth > 0)
    ur_reader_fail (
        self, line, UR_ERROR_CUT_OFF,
        _("the file is incomplete: it ends inside <%s>; get a whole copy, or close that element"),
        self->frames[self->depth - 1].name);
  else
    ur_reader_fail (self, line, UR_ERROR_CUT_OFF,
                    _("the file is incomplete: it ends before its first element; get a whole copy"));
}

static const char *
qualify (Reader *self, const xmlChar *prefix, const xmlChar *name)
{
  /* Names live in the parser's dictionary until the end. */
  return (const char *) (prefix != NULL ? xmlDictQLookup (self->parser->dict, prefix, name) : name);
}

static void
add_attribute (Reader *self, const char *name, const xmlChar *value, gsize length)
{
  gsize start = self->attributes->len;
  gsize name_size = strlen (name) + 1;
  char *text;
  char *to;

  g_string_set_size (self->attributes, start + name_size + length + 1);
  memcpy (self->attributes->str + start, name, name_size);
  text = memcpy (self->attributes->str + start + name_size, value, length);
  text[length] = '\0';

  /* Searching bytes that have only just been written would stall the processor. */
  to = memchr (value, '&', length) != NULL ? strchr (text, '&') : NULL;
  if (to != NULL)
    {
      for (const char *from = to; *from != '\0';
           from += g_str_has_prefix (from, AMPERSAND) ? strlen (AMPERSAND) : 1)
        *to++ = *from;
      *to = '\0';
      g_string_truncate (self->attributes, to + 1 - self->attributes->str);
    }
}

/* As the attribute that declared it, so that it is written back with whatever uses it. */
static void
add_namespace (Reader *self, const xmlChar *prefix, const xmlChar *uri)
{
  add_attribute (self, prefix != NULL ? qualify (self, BAD_CAST "xmlns", prefix) : "xmlns",
                 uri != NULL ? uri : BAD_CAST "", xmlStrlen (uri));
}

static void
start_element_cb (void *user_data,
                  const xmlChar *name,
                  const xmlChar *prefix,
                  const xmlChar *uri,
                  int n_namespaces,
                  const xmlChar **namespaces,
                  int n_attributes,
                  int n_defaulted,
                  const xmlChar **attributes)
{
  Reader *self = user_data;
  Frame *frame;

  /* Only a tag that the end of the file cut short arrives this late. */
  if (is_cut_off (self))
    fail_incomplete (self, get_line (self));
  if (self->depth == MAX_DEPTH)
    ur_reader_fail (self, get_line (self), UR_ERROR_TOO_LARGE,
                    _("elements are nested more than %d deep; remove some"), MAX_DEPTH);
  if (self->error != NULL)
    return;

  if (self->depth == 0)
    self->namespace = uri;

  frame = &self->frames[self->depth++];
  *frame = (Frame){ .name = qualify (self, xmlStrEqual (uri, self->namespace) ? NULL : prefix, name),
                    .line = get_line (self) };

  g_string_truncate (self->attributes, 0);

  for (int i = 0; i < n_namespaces; i++, namespaces += NAMESPACE_STRIDE)
    add_namespace (self, namespaces[NAMESPACE_PREFIX], namespaces[NAMESPACE_URI]);
  for (int i = 0; i < n_attributes; i++, attributes += ATTRIBUTE_STRIDE)
    add_attribute (self, qualify (self, attributes[ATTRIBUTE_PREFIX], attributes[ATTRIBUTE_NAME]),
                   attributes[ATTRIBUTE_VALUE],
                   attributes[ATTRIBUTE_VALUE_END] - attributes[ATTRIBUTE_VALUE]);

  ur_reader_begin_element (self, frame);
}

static void
end_element_cb (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = user_data;

  if (self->error == NULL)
    ur_reader_end_element (self, &self->frames[--self->depth]);
}

static void
characters_cb (void *user_data, const xmlChar *characters, int length)
{
  Reader *self = user_data;
  g_autofree char *text = NULL;
  const Frame *frame;

  if (self->error != NULL || self->depth == 0)
    return;

  frame = &self->frames[self->depth - 1];
  text = g_strndup ((const char *) characters, length);

  if (frame->kind == FRAME_TEXT)
    g_string_append (self->text, text);
  else if (frame->kind == FRAME_UNKNOWN)
    ur_xml_append_text (self->text, text);
  else if (!ur_text_is_blank (text))
    ur_reader_fail (self, get_line (self), UR_ERROR_DAMAGED,
                    _("<%s> cannot hold the text “%.40s”; move it to an attribute or to the notes"),
                    frame->name, g_strstrip (text));

  /* Each field has a lower limit of its own. This one keeps the memory in bounds until that is checked. */
  if (self->text->len > MAX_ELEMENT_SIZE)
    ur_reader_fail (self, frame->line, UR_ERROR_TOO_LARGE, _("<%s> is too long; shorten it"), frame->name);
}

static void
comment_cb (void *user_data, const xmlChar *comment)
{
  Reader *self = user_data;
  g_autofree char *xml = g_strdup_printf ("<!--%s-->", (const char *) comment);

  if (self->error == NULL)
    ur_reader_add_remark (self, xml);
}

/* Such as the line that tells an editor where the schema is. It is kept, and never followed. */
static void
instruction_cb (void *user_data, const xmlChar *target, const xmlChar *data)
{
  Reader *self = user_data;
  g_autofree char *xml = g_strdup_printf ("<?%s %s?>", (const char *) target,
                                          data != NULL ? (const char *) data : "");

  if (self->error == NULL)
    ur_reader_add_remark (self, xml);
}

static gboolean
is_ours (Reader *self, const xmlChar *element)
{
  for (const GType *type = self->roots; element != NULL && *type != G_TYPE_INVALID; type++)
    if (ur_text_same_id (ur_record_class_for_type (*type)->element, (const char *) element))
      return TRUE;

  return FALSE;
}

/* No parser option stops internal entities from growing without end, so a DOCTYPE is refused. */
static void
doctype_cb (void *user_data, const xmlChar *name, const xmlChar *external_id, const xmlChar *system_id)
{
  Reader *self = user_data;

  ur_reader_fail (self, get_line (self), is_ours (self, name) ? UR_ERROR_DAMAGED : UR_ERROR_FOREIGN,
                  _("a DOCTYPE is not allowed; remove it"));
  xmlStopParser (self->parser);
}

static void
error_cb (void *user_data, ParserError *error)
{
  Reader *self = user_data;
  g_autofree char *reason =
      g_strstrip (g_strdelimit (g_strdup (error->message != NULL ? error->message : ""), "\n", ' '));

  if (error->level == XML_ERR_WARNING)
    return;

  /* The parser holds back an unfinished tag until it is told that no more will come. */
  if (is_cut_off (self))
    fail_incomplete (self, error->line);
  else if (error->code == XML_ERR_UNDECLARED_ENTITY || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING
           || error->code == XML_ERR_NAME_REQUIRED)
    ur_reader_fail (self, error->line, UR_ERROR_DAMAGED,
                    _("this is not well-formed XML (%s); in text, write &amp; for & and &lt; for <"),
                    reason);
  else
    ur_reader_fail (self, error->line, UR_ERROR_DAMAGED,
                    _("this is not well-formed XML (%s); correct it in a text editor"), reason);
}

/* Counts the quoted values up to the end of @tag. */
static guint
count_attributes (const char *tag, const char *end)
{
  guint count = 0;

  for (const char *p = tag; p != NULL && p < end && *p != '>'; p = p != NULL ? p + 1 : NULL)
    {
      if (*p == '"' || *p == '\'')
        {
          p = memchr (p + 1, *p, end - p - 1);
          count++;
        }
    }

  return count;
}

/* libxml2 compares each attribute with every other before it reports a tag, which could take hours. */
static void
check_tags (Reader *self, const char *text, gsize length)
{
  for (const char *tag = strchr (text, '<'), *next; tag != NULL && self->error == NULL; tag = next)
    {
      const char *end;

      next = strchr (tag + 1, '<');
      end = next != NULL ? next : text + length;

      if (end - tag > MAX_ATTRIBUTES * (gssize) strlen (" a=''") && tag[1] != '!' && tag[1] != '?'
          && count_attributes (tag, end) > MAX_ATTRIBUTES)
        ur_reader_fail (self, ur_encoding_count_lines (text, tag - text), UR_ERROR_TOO_LARGE,
                        ngettext ("an element has more than %d attribute; remove some",
                                  "an element has more than %d attributes; remove some", MAX_ATTRIBUTES),
                        MAX_ATTRIBUTES);
    }
}

/* The parser stands still until it has the whole of a tag or a comment. */
static void
feed (Reader *self, const char *text, gsize length)
{
  gsize stalled = 0;

  for (gsize done = 0; done < length && self->error == NULL; done += CHUNK_SIZE)
    {
      int line = get_line (self);
      int column = xmlSAX2GetColumnNumber (self->parser);

      xmlParseChunk (self->parser, text + done, (int) MIN (CHUNK_SIZE, length - done), FALSE);
      if (line != get_line (self) || column != xmlSAX2GetColumnNumber (self->parser))
        stalled = 0;
      stalled += CHUNK_SIZE;

      if (stalled > MAX_MARKUP_SIZE)
        ur_reader_fail (self, line, UR_ERROR_TOO_LARGE, _("a tag or a comment is too long; shorten it"));
    }
}

static void
parse (Reader *self, const char *text, gsize length)
{
  static gsize ready;
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_element_cb,
    .endElementNs = end_element_cb,
    .characters = characters_cb,
    .ignorableWhitespace = characters_cb,
    .cdataBlock = characters_cb,
    .comment = comment_cb,
    .processingInstruction = instruction_cb,
    .internalSubset = doctype_cb,
    .serror = error_cb,
  };

  /* Files are read on several threads, and libxml2 has to set itself up on one. */
  if (g_once_init_enter (&ready))
    {
      xmlInitParser ();
      g_once_init_leave (&ready, 1);
    }

  self->parser = xmlCreatePushParserCtxt (&handler, self, NULL, 0, NULL);
  self->attributes = g_string_new (NULL);
  self->text = g_string_new (NULL);
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET);
  check_tags (self, text, length);

  feed (self, text, length);

  self->at_end = TRUE;
  if (self->error == NULL)
    xmlParseChunk (self->parser, NULL, 0, TRUE);
  if (is_cut_off (self))
    fail_incomplete (self, get_line (self));

  g_hash_table_unref (self->ids);
  g_string_free (self->text, TRUE);
  g_string_free (self->attributes, TRUE);
  xmlFreeParserCtxt (self->parser);
}

/* Only the first failure is kept. */
void
ur_reader_fail (Reader *self, int line, UrError code, const char *format, ...)
{
  g_autofree char *message = self->error == NULL ? UR_FORMAT_ARGUMENTS (format) : NULL;
  /* A quoted value may have been shortened in the middle of a character. */
  g_autofree char *valid = message != NULL ? g_utf8_make_valid (message, -1) : NULL;

  if (valid != NULL && self->name != NULL)
    ur_fail (&self->error, code, "%s:%d: %s", self->name, line, valid);
  else if (valid != NULL)
    ur_fail (&self->error, code, _("That file cannot be read: %s (line %d)"), valid, line);
}

/* Takes @bytes, so that a large file is not held twice while it is parsed. */
UrRecord *
ur_xml_take_and_read (GBytes *bytes,
                      const char *name,
                      const GType *roots,
                      const UrUpgrade *upgrades,
                      GPtrArray *warnings,
                      GError **error)
{
  Reader self = { .name = name,
                  .roots = roots,
                  .warnings = warnings,
                  .newest_format = ur_xml_count_formats (upgrades),
                  .format = 1 };
  g_autoptr (GError) decode_error = NULL;
  gsize length = 0;
  int line = 1;
  g_autofree char *text = ur_encoding_decode (bytes, &length, warnings, &line, &decode_error);

  if (text == NULL)
    ur_reader_fail (&self, line, decode_error->code, "%s", decode_error->message);
  else if (ur_text_is_blank (text))
    ur_reader_fail (&self, 1, UR_ERROR_EMPTY, _("the file is empty; get another copy"));
  else if (text[strspn (text, " \t\r\n")] != '<')
    ur_reader_fail (&self, 1, UR_ERROR_FOREIGN, _("this is not an XML file; choose another file"));
  else
    parse (&self, text, length);

  if (self.error != NULL)
    {
      g_clear_object (&self.root);
      g_propagate_error (error, self.error);
    }
  else if (self.format < self.newest_format)
    {
      GBytes *upgraded = ur_xml_upgrade (text, length, self.format, upgrades);

      g_object_unref (self.root);
      self.root = ur_xml_take_and_read (upgraded, name, roots, upgrades, warnings, error);
    }

  return self.root;
}

/**
 * ur_xml_read:
 * @name: (nullable): what errors call the file, as in "NAME:LINE: cause"; without it they are a sentence
 * @roots: the types that the root may have, ending with 0; the first that fits is the default
 * @warnings: (nullable): gets a #UrProblem for whatever was dropped or not understood
 *
 * Returns: (transfer full): the root record, or NULL
 */
UrRecord *
ur_xml_read (GBytes *bytes, const char *name, const GType *roots, GPtrArray *warnings, GError **error)
{
  return ur_xml_take_and_read (g_bytes_ref (bytes), name, roots, ur_xml_upgrades, warnings, error);
}

UrRecord *
ur_xml_read_file (GFile *file, const GType *roots, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = ur_disk_read (file, UR_MAX_FILE_SIZE, error);
  g_autofree char *name = ur_disk_describe (file);

  return bytes != NULL
             ? ur_xml_take_and_read (g_steal_pointer (&bytes), name, roots, ur_xml_upgrades, warnings, error)
             : NULL;
}
