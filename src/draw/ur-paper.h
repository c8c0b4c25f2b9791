/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ur-field.h"
#include "ur-paint-gauge.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  UR_PAPER_A4,
  UR_PAPER_LETTER,
} UrPaperSize;

extern const UrChoice ur_paper_sizes[];

typedef enum
{
  UR_STYLE_TITLE,
  UR_STYLE_OVERLINE,
  UR_STYLE_SUBTITLE,
  UR_STYLE_HEADING,
  UR_STYLE_BODY,
  UR_STYLE_NOTE,
} UrStyle;

/**
 * UrPaper:
 *
 * The page engine. A sheet is a series of rows, a row is a series of columns, and a column is a stack
 * of blocks. Each block is laid out once, as it is added, into strips that cannot be split. A row's
 * columns then flow down the pages side by side. Lengths are in points.
 */
typedef struct _UrPaper UrPaper;

UrPaperSize ur_paper_size_for_locale (void);

UrPaper *ur_paper_new (double width, double height);
UrPaper *ur_paper_new_for_size (UrPaperSize size);
void ur_paper_free (UrPaper *self);

void ur_paper_begin_sheet (UrPaper *self, const char *name);
void ur_paper_begin_row (UrPaper *self, double space_above);
void ur_paper_begin_column (UrPaper *self, double share);

void ur_paper_add_space (UrPaper *self, double height);
void ur_paper_add_text (UrPaper *self, UrStyle style, const char *text);
void ur_paper_add_heading (UrPaper *self, const char *text, const char *aside);
void ur_paper_add_item (UrPaper *self, const char *lead, const char *text, const char *aside);
void ur_paper_add_lines (UrPaper *self, int count);
void ur_paper_add_tile (UrPaper *self, const char *label, const char *value);
void ur_paper_add_track (UrPaper *self, const GByteArray *boxes, UrInk ink);
void ur_paper_add_gauge (UrPaper *self, const UrGaugeReading *reading);
void ur_paper_add_portrait_column (UrPaper *self, GBytes *portrait, double share);

int ur_paper_finish (UrPaper *self);
void ur_paper_draw_page (UrPaper *self, cairo_t *cr, int page);
gboolean ur_paper_write_pdf (UrPaper *self, const char *title, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UrPaper, ur_paper_free)

G_END_DECLS
