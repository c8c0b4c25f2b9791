/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-terms.h"

G_BEGIN_DECLS

/* Help for a Guide who is stuck. These words are ours, and no part of the rules. */
const char *ur_prompt_for_severity (int severity);
void ur_prompts_append (GString *text, int domain);

G_END_DECLS
