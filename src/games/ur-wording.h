/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-entry.h"
#include "ur-field.h"

G_BEGIN_DECLS

/**
 * UrSentence:
 *
 * How one kind of journal entry reads: a function, or an untranslated text in which {who} and other facts
 * stand in braces. A line of that text after the first is left out if one of its facts is missing.
 */
typedef struct
{
  const char *kind;
  const char *sentence;
  void (*word) (GString *text, const UrEntry *entry, const char *who);
} UrSentence;

/* A fact whose values are the ids of choices, and which reads as their labels. */
typedef struct
{
  const char *fact;
  const UrChoice *choices;
} UrVocabulary;

char *ur_word (const UrEntry *entry, const UrSentence *sentences, const UrVocabulary *vocabularies);

G_END_DECLS
