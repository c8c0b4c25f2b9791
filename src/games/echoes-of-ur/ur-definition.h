/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-record.h"
#include "ur-terms.h"

G_BEGIN_DECLS

/* What a quality or a condition is, as opposed to a character's copy of it. */
UR_DECLARE_RECORD (UrDefinition, ur_definition, DEFINITION)
UR_DECLARE_RECORD (UrOption, ur_option, OPTION)
UR_DECLARE_RECORD (UrEffect, ur_effect, EFFECT)

/* Something that must be so for an effect to apply. */
UR_DECLARE_RECORD (UrClause, ur_clause, CLAUSE)

typedef enum
{
  /* These change a roll. */
  UR_EFFECT_DICE,
  UR_EFFECT_AUTO,
  UR_EFFECT_PASS,
  UR_EFFECT_FAIL,
  /* These are done with one click, outside a roll. */
  UR_EFFECT_ACTION,
  UR_EFFECT_HEAL,
  /* These are reminders beside a roll. */
  UR_EFFECT_NOTE,
  UR_EFFECT_DEAL,
  UR_EFFECT_PROMOTE,
  /* These are reminders when the character is hit. */
  UR_EFFECT_IGNORE,
  UR_EFFECT_SCALE,
  UR_EFFECT_PLOT_ARMOR,
  /* These are simply so. */
  UR_EFFECT_BOXES,
  UR_EFFECT_GRANT,
  UR_EFFECT_ACTS_LAST,
} UrEffectKind;

typedef enum
{
  /* The player answers these. */
  UR_TEST_QUESTION,
  UR_TEST_CHOICE,
  /* These are tags of the same name. */
  UR_TEST_SIGHT,
  UR_TEST_HEAR_SMELL,
  UR_TEST_VS_NPC,
  /* The scene and the character settle the rest. */
  UR_TEST_LIGHT, /* plus a UrLight */
  UR_TEST_INTOXICATED = UR_TEST_LIGHT + UR_LIGHT_GLARE + 1,
  UR_TEST_CONDITION,
  UR_TEST_QUALITY,
} UrTest;

extern const UrChoice ur_tests[];

gboolean ur_effect_is_between (UrEffect *self, UrEffectKind first, UrEffectKind last);
gboolean ur_effect_is_penalty (UrEffect *self);
gboolean ur_effect_is_optional (UrEffect *self);
gboolean ur_effect_uses_field (UrEffect *self, const char *name);

UrDefinition *ur_definitions_find (const GPtrArray *definitions, const char *id);

UrOption *ur_definition_find_option (UrDefinition *self, const char *choice);
const char *ur_option_get_value (UrOption *self);
const char *ur_definition_get_second_prompt (UrDefinition *self, const char *choice);
gboolean ur_definition_can_be_swapped (UrDefinition *self);
char *ur_definition_compare (UrDefinition *from, UrDefinition *to);
char *ur_definition_format_cost (UrDefinition *self);
char *ur_definition_describe_kind (UrDefinition *self);

G_END_DECLS
