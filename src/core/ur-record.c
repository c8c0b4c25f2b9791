/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-record-private.h"
#include "ur-text.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (UrRecord, ur_record, G_TYPE_OBJECT)

static void
extra_free (gpointer data)
{
  UrExtra *extra = data;

  g_free (extra->place);
  g_free (extra->attribute);
  g_free (extra->xml);
  g_free (extra);
}

static void
release_child (gpointer child)
{
  UrRecordPrivate *priv = ur_record_get_private (child);

  /* Other threads may be reading a frozen child, so it is not written to. */
  if (!priv->frozen)
    priv->parent = NULL;
  g_object_unref (child);
}

/* Asking for a field that does not exist is a programming error, like an unknown GSettings key. */
static const UrField *
lookup (UrRecord *self, const char *name)
{
  const UrField *field = ur_record_find_field (self, name);

  if (field == NULL)
    g_error ("%s has no field “%s”", G_OBJECT_TYPE_NAME (self), name);

  return field;
}

/* Values are made here because the final class, and so the table, is not known in init(). */
static void
ur_record_constructed (GObject *object)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (object);
  UrRecordPrivate *priv = ur_record_get_private (UR_RECORD (object));

  G_OBJECT_CLASS (ur_record_parent_class)->constructed (object);

  priv->values = g_new0 (UrValue, klass->n_fields);

  for (guint i = 0; i < klass->n_fields; i++)
    {
      const UrField *field = &klass->fields[i];

      if (ur_field_holds_int (field))
        priv->values[i].number = field->initial;
      else if (ur_field_holds_records (field))
        priv->values[i].records = g_ptr_array_new_with_free_func (release_child);

      if (field->kind == UR_FIELD_RECORD && !field->optional)
        ur_record_add (UR_RECORD (object), field->name);
    }
}

static void
ur_record_finalize (GObject *object)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (object);
  UrRecordPrivate *priv = ur_record_get_private (UR_RECORD (object));

  for (guint i = 0; i < klass->n_fields; i++)
    {
      ur_value_clear (&priv->values[i], &klass->fields[i]);
      if (priv->models != NULL)
        g_clear_object (&priv->models[i]);
    }

  ur_record_drop_indexes (UR_RECORD (object));
  g_free (priv->values);
  g_free (priv->models);
  g_clear_pointer (&priv->extras, g_ptr_array_unref);
  g_clear_object (&priv->snapshot);
  g_clear_object (&priv->announced);

  G_OBJECT_CLASS (ur_record_parent_class)->finalize (object);
}

static void
ur_record_class_init (UrRecordClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = ur_record_constructed;
  object_class->finalize = ur_record_finalize;

  g_signal_new ("changed", UR_TYPE_RECORD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ur_record_init (UrRecord *self)
{
  static gsize last_key;

  ur_record_get_private (self)->key = (gsize) g_atomic_pointer_add (&last_key, 1) + 1;
}

UrRecordPrivate *
ur_record_get_private (UrRecord *self)
{
  return ur_record_get_instance_private (self);
}

UrValue *
ur_record_get_value (UrRecord *self, const UrField *field)
{
  return &ur_record_get_private (self)->values[field - UR_RECORD_GET_CLASS (self)->fields];
}

/* Every change passes through here, which is what keeps changes inside transactions. */
void
ur_record_begin_change (UrRecord *self)
{
  UrDocument *document = ur_record_get_document (self);

  g_assert (!ur_record_get_private (self)->frozen);
  g_assert (document == NULL || ur_document_in_transaction (document));

  ur_record_drop_indexes (self);
  ur_record_drop_indexes (ur_record_get_parent (self));
  for (UrRecord *record = self; record != NULL; record = ur_record_get_parent (record))
    g_clear_object (&ur_record_get_private (record)->snapshot);
}

void
ur_value_clear (UrValue *value, const UrField *field)
{
  if (ur_field_holds_text (field))
    g_clear_pointer (&value->text, g_ref_string_release);
  else if (ur_field_holds_records (field))
    g_clear_pointer (&value->records, g_ptr_array_unref);
  else if (field->kind == UR_FIELD_BYTES)
    g_clear_pointer (&value->bytes, g_bytes_unref);
  else if (field->kind == UR_FIELD_JOURNAL)
    g_clear_pointer (&value->journal, ur_entry_unref);
}

const UrField *
ur_record_find_field (UrRecord *self, const char *name)
{
  UR_FOREACH_FIELD (field, self)
    if (field->name == name
        || (field->name[0] == name[0] && field->name[1] == name[1] && g_str_equal (field->name, name)))
      return field;

  return NULL;
}

/* A snapshot has no parent, because many trees share it. */
UrRecord *
ur_record_get_parent (UrRecord *self)
{
  return ur_record_get_private (self)->parent;
}

UrRecord *
ur_record_get_root (UrRecord *self)
{
  while (ur_record_get_parent (self) != NULL)
    self = ur_record_get_parent (self);

  return self;
}

/* The key names a record for as long as the program runs, across undo and redo. It is never stored. */
gsize
ur_record_get_key (UrRecord *self)
{
  return ur_record_get_private (self)->key;
}

UrRecord *
ur_record_find_by_key (UrRecord *self, gsize key)
{
  const UrRecordClass *klass = UR_RECORD_GET_CLASS (self);
  UrRecordPrivate *priv = ur_record_get_private (self);
  gpointer found = priv->key == key ? self : NULL;

  for (guint i = 0; found == NULL && i < klass->n_fields; i++)
    if (ur_field_holds_records (&klass->fields[i]))
      for (guint j = 0; found == NULL && j < priv->values[i].records->len; j++)
        found = ur_record_find_by_key (priv->values[i].records->pdata[j], key);

  return found;
}

/* Reads a number, a flag or a choice. */
int
ur_record_get_int (UrRecord *self, const char *name)
{
  const UrField *field = lookup (self, name);

  g_return_val_if_fail (ur_field_holds_int (field), 0);

  return ur_record_get_value (self, field)->number;
}

/* Sets a number, a flag or a choice, held to its bounds so that the file can always be read back. */
void
ur_record_set_int (UrRecord *self, const char *name, int value)
{
  const UrField *field = lookup (self, name);
  UrValue *stored = ur_record_get_value (self, field);

  g_return_if_fail (ur_field_holds_int (field));

  if (field->kind == UR_FIELD_CHOICE)
    value = value >= 0 && value < ur_choices_count (field->choices) ? value : field->initial;
  else
    value = CLAMP (value, field->min, field->max);

  if (stored->number == value)
    return;

  ur_record_begin_change (self);
  stored->number = value;
}

/* Never returns NULL. */
const char *
ur_record_get_text (UrRecord *self, const char *name)
{
  const UrField *field = lookup (self, name);
  UrValue *value = ur_record_get_value (self, field);

  g_return_val_if_fail (ur_field_holds_text (field), "");

  return value->text != NULL ? value->text : "";
}

/* Drops whatever a file could not hold. */
void
ur_record_set_text (UrRecord *self, const char *name, const char *text)
{
  const UrField *field = lookup (self, name);
  UrValue *value = ur_record_get_value (self, field);
  g_autofree char *clean = ur_text_clean (text);

  g_return_if_fail (ur_field_holds_text (field));

  if (field->kind == UR_FIELD_REFERENCE)
    g_strstrip (clean);
  if (g_str_equal (ur_record_get_text (self, name), clean))
    return;

  ur_record_begin_change (self);
  ur_value_clear (value, field);
  value->text = *clean != '\0' ? g_ref_string_new (clean) : NULL;
}

GBytes *
ur_record_get_bytes (UrRecord *self, const char *name)
{
  const UrField *field = lookup (self, name);

  g_return_val_if_fail (field->kind == UR_FIELD_BYTES, NULL);

  return ur_record_get_value (self, field)->bytes;
}

void
ur_record_set_bytes (UrRecord *self, const char *name, GBytes *bytes)
{
  const UrField *field = lookup (self, name);
  UrValue *value = ur_record_get_value (self, field);

  g_return_if_fail (field->kind == UR_FIELD_BYTES);

  if (value->bytes == bytes)
    return;

  ur_record_begin_change (self);
  ur_value_clear (value, field);
  value->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

/* Returns the newest entry, or NULL. */
UrEntry *
ur_record_get_journal (UrRecord *self)
{
  return ur_record_get_value (self, lookup (self, "journal"))->journal;
}

void
ur_record_set_journal (UrRecord *self, UrEntry *newest)
{
  UrValue *value = ur_record_get_value (self, lookup (self, "journal"));
  UrEntry *old = value->journal;

  if (old == newest)
    return;

  ur_record_begin_change (self);
  value->journal = ur_entry_ref (newest);
  ur_entry_unref (old);
}

/* Returns NULL only for an optional child. */
UrRecord *
ur_record_get_child (UrRecord *self, const char *name)
{
  const GPtrArray *records = ur_record_get_list (self, name);

  return records->len > 0 ? records->pdata[0] : NULL;
}

void
ur_record_set_child (UrRecord *self, const char *name, UrRecord *child)
{
  gpointer old = ur_record_get_child (self, name);

  if (old == child)
    return;

  if (old != NULL)
    ur_record_remove (old);
  if (child != NULL)
    ur_record_append (self, name, child);
}

const GPtrArray *
ur_record_get_list (UrRecord *self, const char *name)
{
  const UrField *field = lookup (self, name);

  g_assert (ur_field_holds_records (field));

  return ur_record_get_value (self, field)->records;
}

gboolean
ur_record_has_room (UrRecord *self, const char *name)
{
  return (int) ur_record_get_list (self, name)->len < ur_record_find_field (self, name)->max;
}

void
ur_record_append (UrRecord *self, const char *name, UrRecord *child)
{
  const UrField *field = lookup (self, name);

  g_return_if_fail (ur_record_has_room (self, name));
  g_return_if_fail (G_TYPE_CHECK_INSTANCE_TYPE (child, field->record_type ()));
  g_return_if_fail (ur_record_get_parent (child) == NULL && ur_record_get_document (child) == NULL);
  g_return_if_fail (!ur_record_get_private (child)->frozen);

  ur_record_begin_change (self);
  ur_record_get_private (child)->parent = self;
  g_ptr_array_add (ur_record_get_value (self, field)->records, g_object_ref (child));
}

/* Appends a new record to a list, and returns it without a reference. */
UrRecord *
ur_record_add (UrRecord *self, const char *name)
{
  g_autoptr (UrRecord) child = NULL;

  g_return_val_if_fail (ur_record_has_room (self, name), NULL);

  child = g_object_new (ur_record_find_field (self, name)->record_type (), NULL);
  ur_record_append (self, name, child);
  return child;
}

/* Appends a copy of @original, and returns it without a reference. Returns NULL if the list is full. */
UrRecord *
ur_record_add_copy (UrRecord *self, const char *name, UrRecord *original)
{
  g_autoptr (UrRecord) copy = ur_record_has_room (self, name) ? ur_record_copy (original) : NULL;

  if (copy != NULL)
    ur_record_append (self, name, copy);

  return copy;
}

/* Moves @self up its parent's list @name by @places, or as far as there are any. */
void
ur_record_move_earlier (UrRecord *self, const char *name, guint places)
{
  GPtrArray *list = (GPtrArray *) ur_record_get_list (ur_record_get_parent (self), name);
  guint index;

  if (!g_ptr_array_find (list, self, &index) || MIN (index, places) == 0)
    return;

  ur_record_begin_change (ur_record_get_parent (self));
  g_ptr_array_insert (list, (int) (index - MIN (index, places)), g_ptr_array_steal_index (list, index));
}

void
ur_record_clear_list (UrRecord *self, const char *name)
{
  const GPtrArray *list = ur_record_get_list (self, name);

  while (list->len > 0)
    ur_record_remove (list->pdata[list->len - 1]);
}

/* Takes @self out of its parent, which may hold its last reference. */
void
ur_record_remove (UrRecord *self)
{
  UrRecord *parent = ur_record_get_parent (self);

  g_return_if_fail (parent != NULL);

  ur_record_begin_change (parent);
  UR_FOREACH_FIELD (field, parent)
    if (ur_field_holds_records (field)
        && g_ptr_array_remove (ur_record_get_value (parent, field)->records, self))
      return;
}

/* The line of the file that @self was read from, or 0. */
int
ur_record_get_line (UrRecord *self)
{
  return ur_record_get_private (self)->line;
}

void
ur_record_set_line (UrRecord *self, int line)
{
  ur_record_begin_change (self);
  ur_record_get_private (self)->line = line;
}

/* Returns an array of #UrExtra. */
const GPtrArray *
ur_record_get_extras (UrRecord *self)
{
  static const GPtrArray none;
  GPtrArray *extras = ur_record_get_private (self)->extras;

  return extras != NULL ? extras : &none;
}

/* For readers. Copies and snapshots share the extras, so all are added before any is taken. */
void
ur_record_add_extra (UrRecord *self, const char *place, const char *attribute, const char *xml)
{
  UrRecordPrivate *priv = ur_record_get_private (self);
  UrExtra *extra = g_new (UrExtra, 1);

  *extra = (UrExtra){ g_strdup (place), g_strdup (attribute), g_strdup (xml) };

  ur_record_begin_change (self);
  if (priv->extras == NULL)
    priv->extras = g_ptr_array_new_with_free_func (extra_free);
  g_ptr_array_add (priv->extras, extra);
}

/* Gives an id to each record in the tree that should have one and does not. */
void
ur_record_ensure_ids (UrRecord *self)
{
  UR_FOREACH_FIELD (field, self)
    {
      if (field->identity && *ur_record_get_text (self, field->name) == '\0')
        {
          g_autofree char *id = g_uuid_string_random ();

          ur_record_set_text (self, field->name, id);
        }
      else if (ur_field_holds_records (field))
        {
          UR_FOREACH (UrRecord, child, ur_record_get_list (self, field->name))
            ur_record_ensure_ids (child);
        }
    }
}
