/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds records from SAX events, guided only by their tables. */

#include "ur-disk.h"
#include "ur-error.h"
#include "ur-problem.h"
#include "ur-text.h"
#include "ur-xml-private.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define MAX_DEPTH 32
#define MAX_WARNINGS 100
#define CHUNK_SIZE 65536

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef enum
{
  FRAME_RECORD,
  FRAME_WRAPPER, /* a list, a journal, or a group of attributes */
  FRAME_TEXT,
  FRAME_ENTRY,
  FRAME_UNKNOWN,
} FrameKind;

/* An element that is open. */
typedef struct
{
  FrameKind kind;
  const char *name;
  int line;
  UrRecord *record;
  const UrField *field; /* NULL for the record's own element */
  guint64 seen;         /* one bit for each field that has had its element or attribute */
  gboolean keep_spaces;
  gsize after_tag; /* in the reader's text, for an unknown element */
} Frame;

typedef struct
{
  const char *name;
  const GType *roots;
  GPtrArray *warnings;
  xmlParserCtxt *parser;
  const xmlChar *namespace;
  gboolean at_end;

  Frame frames[MAX_DEPTH];
  int depth;
  GPtrArray *attributes; /* names and values in turn */
  GStringChunk *strings;
  GString *text;

  UrRecord *root;
  GError *error;
} Reader;

static int
get_line (Reader *self)
{
  return xmlSAX2GetLineNumber (self->parser);
}

static void fail (Reader *self, int line, UrError code, const char *format, ...) G_GNUC_PRINTF (4, 5);

static void
fail (Reader *self, int line, UrError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list args;

  if (self->error != NULL)
    return;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  /* A quoted value may have been shortened in the middle of a character. */
  valid = g_utf8_make_valid (message, -1);
  g_set_error (&self->error, UR_ERROR, code, "%s:%d: %s", self->name, line, valid);
}

static void
fail_incomplete (Reader *self, int line)
{
  if (self->depth > 0)
    fail (self, line, UR_ERROR_DAMAGED,
          _("the file is incomplete: it ends inside <%s>; get a whole copy, or close that element"),
          self->frames[self->depth - 1].name);
  else
    fail (self, line, UR_ERROR_DAMAGED,
          _("the file is incomplete: it ends before its first element; get a whole copy"));
}

static GPtrArray *
get_warnings (Reader *self)
{
  return self->warnings != NULL && self->warnings->len < MAX_WARNINGS ? self->warnings : NULL;
}

static const char *
get_place (const Frame *frame)
{
  return frame->field != NULL ? ur_xml_get_place (frame->field) : "";
}

static const char *
get_attribute (Reader *self, const char *name)
{
  for (guint i = 0; i < self->attributes->len; i += 2)
    if (ur_text_same_id (self->attributes->pdata[i], name))
      return self->attributes->pdata[i + 1];

  return NULL;
}

static const char *
qualify (Reader *self, const xmlChar *prefix, const xmlChar *name)
{
  /* Names live in the parser's dictionary until the end. */
  return (const char *) (prefix != NULL ? xmlDictQLookup (self->parser->dict, prefix, name) : name);
}

static void
add_attribute (Reader *self, const char *name, const xmlChar *value, gssize length)
{
  char *text = g_string_chunk_insert_len (self->strings, (const char *) value, length);
  char *to = strchr (text, '&');

  /* With entities switched off, the parser hands over every ampersand as "&#38;". */
  if (to != NULL)
    {
      for (const char *from = to; *from != '\0'; from += g_str_has_prefix (from, "&#38;") ? 5 : 1)
        *to++ = *from;
      *to = '\0';
    }

  g_ptr_array_add (self->attributes, (gpointer) name);
  g_ptr_array_add (self->attributes, text);
}

static gboolean
see_once (Reader *self, Frame *frame, const UrField *field, const char *name)
{
  guint64 bit = UR_BIT (field - UR_RECORD_GET_CLASS (frame->record)->fields);

  if (frame->seen & bit)
    fail (self, get_line (self), UR_ERROR_DAMAGED, _("“%s” is given twice in <%s>; keep one"), name,
          frame->name);

  frame->seen |= bit;
  return self->error == NULL;
}

static void
keep_attribute (Frame *frame, const char *name, const char *value)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  ur_xml_append_attribute (xml, name, value);
  ur_record_add_extra (frame->record, get_place (frame), name, xml->str);
}

static void
read_value (Reader *self, Frame *frame, const UrField *field, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (ur_xml_parse_value (frame->record, field, text, &error))
    return;

  if (error->code == UR_ERROR_INVALID)
    {
      g_autofree char *message = ur_text_clean (error->message);

      ur_problems_add (get_warnings (self), UR_SEVERITY_WARNING, frame->line, NULL, "%s", message);
      keep_attribute (frame, field->name, text);
    }
  else
    {
      fail (self, frame->line, UR_ERROR_DAMAGED, "%s", error->message);
    }
}

static const UrField *
find_attribute_field (const Frame *frame, const char *name)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (frame->record);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    if (ur_xml_is_attribute (field) && g_str_equal (ur_xml_get_place (field), get_place (frame))
        && ur_text_same_id (field->name, name))
      return field;

  return NULL;
}

static const UrField *
find_element_field (const Frame *frame, const char *name)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (frame->record);

  for (const UrField *field = klass->fields; field < klass->fields + klass->n_fields; field++)
    if (*ur_xml_get_place (field) != '\0' && ur_text_same_id (ur_xml_get_place (field), name))
      return field;

  return NULL;
}

/* A character pasted into a campaign brings these along, and the campaign's own already say it all. */
static gboolean
is_header_attribute (const Frame *frame, const char *name)
{
  return frame->kind == FRAME_RECORD && UR_RECORD_GET_CLASS (frame->record)->game != NULL
         && (ur_text_same_id (name, "format") || ur_text_same_id (name, "game"));
}

static void
read_attributes (Reader *self, Frame *frame)
{
  for (guint i = 0; i < self->attributes->len && self->error == NULL; i += 2)
    {
      const char *name = self->attributes->pdata[i];
      const char *value = self->attributes->pdata[i + 1];
      const UrField *field = find_attribute_field (frame, name);

      if (field != NULL)
        {
          if (see_once (self, frame, field, name))
            read_value (self, frame, field, value);
        }
      else if (g_str_equal (name, "xml:space"))
        {
          frame->keep_spaces = g_str_equal (value, "preserve");
        }
      else if (!is_header_attribute (frame, name) && !g_str_equal (name, "xmlns"))
        {
          /* A prefix marks another program's own data, which is no mistake. */
          if (strchr (name, ':') == NULL)
            ur_problems_add (
                get_warnings (self), UR_SEVERITY_WARNING, frame->line, NULL,
                _("<%s> has no attribute “%s”; it is kept but has no effect, so check its spelling"),
                frame->name, name);
          keep_attribute (frame, name, value);
        }
    }
}

static void
begin_record (Reader *self, Frame *frame, UrRecord *record)
{
  frame->kind = FRAME_RECORD;
  frame->record = record;
  frame->field = NULL;

  ur_record_set_line (record, frame->line);
  read_attributes (self, frame);
}

static void
check_format (Reader *self, const Frame *frame)
{
  const char *text = get_attribute (self, "format");
  int format = UR_FORMAT;

  if (text != NULL && !ur_text_read_number (text, 1, G_MAXINT, &format))
    fail (self, frame->line, UR_ERROR_DAMAGED, _("format is “%.40s”; write format=\"%d\""), text, UR_FORMAT);
  else if (format > UR_FORMAT)
    fail (self, frame->line, UR_ERROR_TOO_NEW,
          _("a newer version of Echoes wrote this file (format %d); update Echoes to open it"), format);
}

static void
begin_root (Reader *self, Frame *frame)
{
  const char *game = get_attribute (self, "game");
  gboolean known_element = FALSE;

  for (const GType *type = self->roots; *type != G_TYPE_INVALID; type++)
    {
      const UrRecordClass *klass = ur_record_class_for_type (*type);

      if (!ur_text_same_id (klass->element, frame->name))
        continue;

      known_element = TRUE;
      check_format (self, frame);

      if (self->error == NULL && (game == NULL || ur_text_same_id (klass->game, game)))
        {
          self->root = g_object_new (*type, NULL);
          begin_record (self, frame, self->root);
          return;
        }
    }

  if (known_element)
    fail (self, frame->line, UR_ERROR_DAMAGED,
          _("this version of Echoes does not know the game “%.40s”; check its spelling, or update Echoes"),
          game);
  else
    fail (self, frame->line, UR_ERROR_DAMAGED,
          _("this file starts with <%s>, where <%s> or the like was expected; choose another file"),
          frame->name, ur_record_class_for_type (self->roots[0])->element);
}

static void
begin_unknown (Reader *self, Frame *frame, const Frame *parent)
{
  frame->kind = FRAME_UNKNOWN;

  if (parent->kind != FRAME_UNKNOWN)
    {
      if (strchr (frame->name, ':') == NULL)
        ur_problems_add (
            get_warnings (self), UR_SEVERITY_WARNING, frame->line, NULL,
            _("<%s> does not belong in <%s>; it is kept but has no effect, so check its spelling"),
            frame->name, parent->name);
      g_string_truncate (self->text, 0);
    }

  g_string_append_printf (self->text, "<%s", frame->name);
  for (guint i = 0; i < self->attributes->len; i += 2)
    ur_xml_append_attribute (self->text, self->attributes->pdata[i], self->attributes->pdata[i + 1]);
  g_string_append_c (self->text, '>');
  frame->after_tag = self->text->len;
}

static void
begin_field (Reader *self, Frame *frame, const UrField *field)
{
  if (field->kind == UR_FIELD_RECORD)
    {
      begin_record (self, frame,
                    field->optional ? ur_record_add (frame->record, field->name)
                                    : ur_record_get_child (frame->record, field->name));
      return;
    }

  frame->kind = field->element || field->kind == UR_FIELD_BYTES ? FRAME_TEXT : FRAME_WRAPPER;
  frame->field = field;
  g_string_truncate (self->text, 0);
  read_attributes (self, frame);
}

static void
begin_item (Reader *self, Frame *frame, const UrField *list)
{
  if (ur_record_has_room (frame->record, list->name))
    begin_record (self, frame, ur_record_add (frame->record, list->name));
  else
    fail (self, frame->line, UR_ERROR_DAMAGED, _("<%s> can hold %d at most; remove some"), list->name,
          list->max);
}

static void
begin_entry (Reader *self, Frame *frame)
{
  g_autoptr (UrEntry) entry = NULL;

  frame->kind = FRAME_ENTRY;
  g_ptr_array_add (self->attributes, NULL);
  entry = ur_entry_new (ur_record_get_journal (frame->record), (const char *const *) self->attributes->pdata);
  ur_record_set_journal (frame->record, entry);
}

static void
begin_child (Reader *self, Frame *frame, Frame *parent)
{
  const UrField *field = parent->kind == FRAME_RECORD ? find_element_field (parent, frame->name) : NULL;
  const UrField *wrapped = parent->kind == FRAME_WRAPPER ? parent->field : NULL;

  frame->record = parent->record;
  frame->field = parent->field;

  if (parent->kind == FRAME_TEXT || parent->kind == FRAME_ENTRY)
    {
      fail (self, frame->line, UR_ERROR_DAMAGED,
            _("<%s> cannot hold the element <%s>; in text, write &lt; for <"), parent->name, frame->name);
    }
  else if (field != NULL)
    {
      if (see_once (self, parent, field, frame->name))
        begin_field (self, frame, field);
    }
  else if (wrapped != NULL && wrapped->kind == UR_FIELD_JOURNAL && ur_text_same_id (frame->name, "entry"))
    {
      begin_entry (self, frame);
    }
  else if (wrapped != NULL && wrapped->kind == UR_FIELD_LIST
           && ur_text_same_id (frame->name, ur_record_class_for_type (wrapped->record_type ())->element))
    {
      begin_item (self, frame, wrapped);
    }
  else
    {
      begin_unknown (self, frame, parent);
    }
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
  if (self->at_end && (self->depth > 0 || self->root == NULL))
    fail_incomplete (self, get_line (self));
  if (self->depth == MAX_DEPTH)
    fail (self, get_line (self), UR_ERROR_DAMAGED, _("elements are nested more than %d deep; remove some"),
          MAX_DEPTH);
  if (self->error != NULL)
    return;

  if (self->depth == 0)
    self->namespace = uri;

  frame = &self->frames[self->depth++];
  *frame = (Frame){ .name = qualify (self, xmlStrEqual (uri, self->namespace) ? NULL : prefix, name),
                    .line = get_line (self) };

  g_ptr_array_set_size (self->attributes, 0);
  g_string_chunk_clear (self->strings);

  for (int i = 0; i < n_namespaces; i++, namespaces += 2)
    add_attribute (self, namespaces[0] != NULL ? qualify (self, BAD_CAST "xmlns", namespaces[0]) : "xmlns",
                   namespaces[1] != NULL ? namespaces[1] : BAD_CAST "", -1);
  for (int i = 0; i < n_attributes; i++, attributes += 5)
    add_attribute (self, qualify (self, attributes[1], attributes[0]), attributes[3],
                   attributes[4] - attributes[3]);

  if (self->depth == 1)
    begin_root (self, frame);
  else
    begin_child (self, frame, frame - 1);
}

static void
end_element_cb (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = user_data;
  Frame *frame;

  if (self->error != NULL)
    return;

  frame = &self->frames[--self->depth];

  if (frame->kind == FRAME_TEXT)
    {
      read_value (self, frame, frame->field,
                  frame->keep_spaces ? self->text->str : g_strstrip (self->text->str));
    }
  else if (frame->kind == FRAME_UNKNOWN)
    {
      if (self->text->len == frame->after_tag)
        g_string_insert_c (self->text, (gssize) self->text->len - 1, '/');
      else
        g_string_append_printf (self->text, "</%s>", frame->name);

      if (frame[-1].kind != FRAME_UNKNOWN)
        ur_record_add_extra (frame->record, get_place (frame), NULL, self->text->str);
    }
}

static void
characters_cb (void *user_data, const xmlChar *characters, int length)
{
  Reader *self = user_data;
  const char *text;
  const Frame *frame;

  if (self->error != NULL || self->depth == 0)
    return;

  frame = &self->frames[self->depth - 1];
  g_string_chunk_clear (self->strings);
  text = g_string_chunk_insert_len (self->strings, (const char *) characters, length);

  if (frame->kind == FRAME_TEXT)
    g_string_append (self->text, text);
  else if (frame->kind == FRAME_UNKNOWN)
    ur_xml_append_text (self->text, text);
  else if (!ur_text_is_blank (text))
    fail (self, get_line (self), UR_ERROR_DAMAGED,
          _("<%s> cannot hold the text “%.40s”; move it to an attribute or to the notes"), frame->name,
          g_strstrip ((char *) text));
}

/* Someone who edits a file by hand expects their comments to outlive the next save. */
static void
comment_cb (void *user_data, const xmlChar *comment)
{
  Reader *self = user_data;
  g_autofree char *xml = g_strdup_printf ("<!--%s-->", (const char *) comment);
  const Frame *frame;

  if (self->error != NULL || self->depth == 0)
    return;

  frame = &self->frames[self->depth - 1];

  if (frame->kind == FRAME_UNKNOWN)
    g_string_append (self->text, xml);
  else
    ur_record_add_extra (frame->record, frame->kind == FRAME_TEXT ? "" : get_place (frame), NULL, xml);
}

/* No parser option stops internal entities from growing without end, so a DOCTYPE is refused. */
static void
doctype_cb (void *user_data, const xmlChar *name, const xmlChar *external_id, const xmlChar *system_id)
{
  Reader *self = user_data;

  fail (self, get_line (self), UR_ERROR_DAMAGED, _("a DOCTYPE is not allowed; remove it"));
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
  if (self->at_end && (self->depth > 0 || self->root == NULL))
    fail_incomplete (self, error->line);
  else if (error->code == XML_ERR_UNDECLARED_ENTITY || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING
           || error->code == XML_ERR_NAME_REQUIRED)
    fail (self, error->line, UR_ERROR_DAMAGED,
          _("this is not well-formed XML (%s); in text, write &amp; for & and &lt; for <"), reason);
  else
    fail (self, error->line, UR_ERROR_DAMAGED,
          _("this is not well-formed XML (%s); correct it in a text editor"), reason);
}

static void
parse (Reader *self, const char *text, gsize length)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_element_cb,
    .endElementNs = end_element_cb,
    .characters = characters_cb,
    .ignorableWhitespace = characters_cb,
    .cdataBlock = characters_cb,
    .comment = comment_cb,
    .internalSubset = doctype_cb,
    .serror = error_cb,
  };

  self->parser = xmlCreatePushParserCtxt (&handler, self, NULL, 0, NULL);
  self->attributes = g_ptr_array_new ();
  self->strings = g_string_chunk_new (1024);
  self->text = g_string_new (NULL);
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET);

  for (gsize done = 0; done < length && self->error == NULL; done += CHUNK_SIZE)
    xmlParseChunk (self->parser, text + done, (int) MIN (CHUNK_SIZE, length - done), FALSE);

  self->at_end = TRUE;
  if (self->error == NULL)
    xmlParseChunk (self->parser, NULL, 0, TRUE);
  if (self->depth > 0 || self->root == NULL)
    fail_incomplete (self, get_line (self));

  g_string_free (self->text, TRUE);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->attributes);
  xmlFreeParserCtxt (self->parser);
}

/**
 * ur_xml_read:
 * @name: what errors call the file, as in "NAME:LINE: cause"
 * @roots: the types that the root may have, ending with 0; the first that fits is the default
 * @warnings: (nullable): gets a #UrProblem for whatever was dropped or not understood
 *
 * Returns: (transfer full): the root record, or NULL
 */
gpointer
ur_xml_read (GBytes *bytes, const char *name, const GType *roots, GPtrArray *warnings, GError **error)
{
  Reader self = { .name = name, .roots = roots, .warnings = warnings };
  g_autoptr (GError) decode_error = NULL;
  gsize length = 0;
  int line = 1;
  g_autofree char *text = ur_encoding_decode (bytes, &length, warnings, &line, &decode_error);

  if (text == NULL)
    fail (&self, line, UR_ERROR_DAMAGED, "%s", decode_error->message);
  else if (ur_text_is_blank (text))
    fail (&self, 1, UR_ERROR_DAMAGED, _("the file is empty; get another copy"));
  else if (text[strspn (text, " \t\r\n")] != '<')
    fail (&self, 1, UR_ERROR_DAMAGED, _("this is not an XML file; choose another file"));
  else
    parse (&self, text, length);

  if (self.error != NULL)
    {
      g_clear_object (&self.root);
      g_propagate_error (error, self.error);
    }

  return self.root;
}

gpointer
ur_xml_read_file (GFile *file, const GType *roots, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = ur_disk_read (file, UR_MAX_FILE_SIZE, error);
  g_autofree char *name = ur_disk_describe (file);

  return bytes != NULL ? ur_xml_read (bytes, name, roots, warnings, error) : NULL;
}
