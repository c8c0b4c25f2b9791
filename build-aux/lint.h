/* SPDX-License-Identifier: GPL-3.0-or-later */

/* build-aux/lint reads this before each file. GLib defines five cleanup functions for every type in every
 * header, and clang-tidy spends half of its time on them. Its analyzer does not follow cleanups, so one
 * declaration stands in for them all. */

#pragma once

#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

void ur_lint_cleanup (void *variable);

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#undef g_autolist
#undef g_autoptr

#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) typedef Type *Type##_autoptr;
#define g_autolist(Type) __attribute__ ((cleanup (ur_lint_cleanup))) GList *
#define g_autoptr(Type) __attribute__ ((cleanup (ur_lint_cleanup))) Type##_autoptr
