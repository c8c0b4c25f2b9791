/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"
#include "ur-terms.h"

G_BEGIN_DECLS

/* A set of definitions. The book's qualities are one, read like any other file. */
UR_DECLARE_RECORD (UrPack, ur_pack, PACK)

/* What a quality is, as opposed to a character's copy of it. */
UR_DECLARE_RECORD (UrDefinition, ur_definition, DEFINITION)
UR_DECLARE_RECORD (UrOption, ur_option, OPTION)
UR_DECLARE_RECORD (UrEffect, ur_effect, EFFECT)

typedef enum
{
  UR_EFFECT_BOXES,
} UrEffectKind;

const GPtrArray *ur_catalogue_get_all (void);
UrDefinition *ur_definitions_find (const GPtrArray *definitions, const char *id);

UrOption *ur_definition_find_option (UrDefinition *self, const char *choice);
const char *ur_definition_get_second_prompt (UrDefinition *self, const char *choice);
char *ur_definition_format_cost (UrDefinition *self);
char *ur_definition_describe_kind (UrDefinition *self);

G_END_DECLS
