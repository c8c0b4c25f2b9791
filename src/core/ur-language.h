/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gi18n.h>

G_BEGIN_DECLS

/**
 * UrLanguage:
 *
 * What one browser reads. gettext has one language for the whole process, and only among the locales that
 * are installed, so the words that may reach a browser look here first. NULL is the desktop's language.
 */
typedef struct _UrLanguage UrLanguage;

const UrLanguage *ur_language_choose (const char *accepted);
const UrLanguage *ur_language_use (const UrLanguage *self);
const UrLanguage *ur_language_get_current (void);
const char *ur_language_get_code (const UrLanguage *self);

const char *ur_gettext (const char *message) G_GNUC_FORMAT (1);
const char *ur_pgettext (const char *context_and_message, gsize offset) G_GNUC_FORMAT (1);
const char *ur_ngettext (const char *one, const char *many, gulong count) G_GNUC_FORMAT (1) G_GNUC_FORMAT (2);

#undef _
#undef C_
#undef ngettext
#define _(message) ur_gettext (message)
#define C_(context, message) ur_pgettext (context "\004" message, sizeof (context))
#define ngettext(one, many, count) ur_ngettext (one, many, count)

G_END_DECLS
