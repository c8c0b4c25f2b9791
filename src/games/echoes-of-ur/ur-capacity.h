/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-character.h"

G_BEGIN_DECLS

/* How full one category of qualities is. */
typedef struct
{
  int used;
  int capacity;
  int slots; /* taken, of UR_SLOTS */
} UrLoad;

typedef enum
{
  UR_FIT_FITS,
  UR_FIT_TAKEN, /* and cannot be taken again */
  UR_FIT_BARRED,
  UR_FIT_NO_SLOT,
  UR_FIT_NO_CAPACITY,
} UrFit;

int ur_quality_weight (UrQuality *quality, UrRuleset *rules);
int ur_copies_taken (UrCharacter *character, UrRuleset *rules, UrDefinition *definition);
UrLoad ur_load (UrCharacter *character, UrRuleset *rules, UrCategory category);
UrFit ur_fit (UrCharacter *character, UrRuleset *rules, UrDefinition *definition);
char *ur_fit_explain (UrCharacter *character, UrRuleset *rules, UrDefinition *definition);
char *ur_capacity_name_remedy (UrCharacter *character, UrCategory category, int shortfall);

G_END_DECLS
