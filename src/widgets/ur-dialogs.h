/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-field.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Choosers and messages. Later libraries replace these classes, so this is the one place that uses them. */

typedef enum
{
  UR_FILTER_XML,
  UR_FILTER_PDF,
  UR_FILTER_MARKDOWN,
  UR_FILTER_BACKUP,
  UR_FILTER_PICTURE,
} UrFilter;

/* Called once for each file that was chosen. @option is the id that was picked, if any were offered. */
typedef void (*UrChosenFunc) (gpointer owner, GFile *file, const char *option);

typedef void (*UrAnsweredFunc) (gpointer owner, const char *response, GObject *dialog);

typedef struct
{
  const char *title;
  UrFilter filter;
  const char *save_as; /* the name to suggest; NULL to open instead of saving */
  gboolean several;

  /* One drop-down under the files, if @option_label is set */
  const char *option_label;
  const UrChoice *options;
  int option;
} UrChooser;

void ur_dialog_choose (gpointer owner, const UrChooser *chooser, UrChosenFunc chosen);
void ur_dialog_tell (gpointer owner, const char *heading, const char *body);
GtkWindow *ur_dialog_wait (gpointer owner, const char *heading, GtkWidget *progress);
GObject *ur_dialog_ask (gpointer owner,
                        const char *heading,
                        const char *body,
                        GtkWidget *extra,
                        const UrChoice *responses,
                        UrAnsweredFunc answered);

G_END_DECLS
