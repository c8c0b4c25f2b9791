/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rows, columns and pages. What goes in them is in ur-paper-blocks.c. */

#include "ur-paper-private.h"
#include "ur-record.h"

#include <glib/gi18n.h>

#define MARGIN 40.0
#define FOOTER_HEIGHT 12.0
#define GUTTER 16.0

/* A row up to this share of a page moves whole to the next page instead of being split. */
#define SHORT_ROW 0.25

typedef struct
{
  GPtrArray *strips;
  char *name;
  int number; /* within its sheet */
} Page;

static void
strip_free (gpointer data)
{
  UrStrip *strip = data;

  if (strip->free_data != NULL)
    strip->free_data (strip->data);
  g_free (strip);
}

static void
column_free (gpointer column)
{
  g_queue_free_full (column, strip_free);
}

static void
page_free (gpointer data)
{
  Page *page = data;

  g_ptr_array_unref (page->strips);
  g_free (page->name);
  g_free (page);
}

static Page *
get_last_page (UrPaper *self)
{
  return self->pages->pdata[self->pages->len - 1];
}

static double
get_bottom (UrPaper *self)
{
  return self->height - MARGIN - FOOTER_HEIGHT;
}

static void
add_page (UrPaper *self, const char *name, int number)
{
  Page *page = g_new (Page, 1);

  *page = (Page){ g_ptr_array_new_with_free_func (strip_free), g_strdup (name), number };
  g_ptr_array_add (self->pages, page);
  self->y = MARGIN;
}

static void
turn_page (UrPaper *self)
{
  add_page (self, get_last_page (self)->name, get_last_page (self)->number + 1);
}

/* Spaces at the foot of a column take no room. */
static double
measure_column (GQueue *column)
{
  double height = 0;

  while (column->tail != NULL && ((UrStrip *) column->tail->data)->paint == NULL)
    strip_free (g_queue_pop_tail (column));

  for (GList *link = column->head; link != NULL; link = link->next)
    height += ((UrStrip *) link->data)->height;

  return height;
}

static double
measure_kept_together (GList *link)
{
  double height = 0;

  for (; link != NULL; link = link->next)
    {
      const UrStrip *strip = link->data;

      height += strip->height;
      if (!strip->keep_with_next)
        break;
    }

  return height;
}

/* Moves as much of @column to the last page as fits, and returns where that ends. */
static double
place_column (UrPaper *self, GQueue *column)
{
  double y = self->y;

  while (column->head != NULL)
    {
      UrStrip *strip = column->head->data;
      double needed = measure_kept_together (column->head);

      /* What no page could hold together is split after all. */
      if (needed > get_bottom (self) - MARGIN)
        needed = strip->height;
      if (y + needed > get_bottom (self) && y > MARGIN)
        break;

      strip->y = y;
      y += strip->height;
      g_ptr_array_add (get_last_page (self)->strips, g_queue_pop_head (column));
    }

  return y;
}

static void
place_row (UrPaper *self)
{
  double height = 0;

  UR_FOREACH (GQueue, column, self->columns)
    {
      double column_height = measure_column (column);

      height = MAX (height, column_height);
    }

  if (height > 0 && self->y > MARGIN)
    {
      self->y += self->space_above;
      if (self->y + height > get_bottom (self) && height < self->height * SHORT_ROW)
        turn_page (self);
    }

  while (self->columns->len > 0)
    {
      double end = self->y;
      gboolean more = FALSE;

      UR_FOREACH (GQueue, column, self->columns)
        {
          double column_end = place_column (self, column);

          end = MAX (end, column_end);
          more |= column->head != NULL;
        }

      self->y = end;
      if (more)
        turn_page (self);
      else
        g_ptr_array_set_size (self->columns, 0);
    }
}

static void
draw_footer (UrPaper *self, cairo_t *cr, const UrPalette *palette, const Page *page)
{
  double width = self->width - 2 * MARGIN;
  g_autofree char *number = g_strdup_printf (_("Page %d"), page->number);
  g_autoptr (PangoLayout) left = ur_paper_create_layout (self, UR_STYLE_NOTE, page->name, width * 0.8);
  g_autoptr (PangoLayout) right = ur_paper_create_layout (self, UR_STYLE_NOTE, number, width);

  pango_layout_set_single_paragraph_mode (left, TRUE);
  pango_layout_set_ellipsize (left, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (right, PANGO_ALIGN_RIGHT);

  ur_paint_set_ink (cr, palette, UR_INK_DIM, 1);
  cairo_move_to (cr, MARGIN, self->height - MARGIN);
  pango_cairo_show_layout (cr, left);
  cairo_move_to (cr, MARGIN, self->height - MARGIN);
  pango_cairo_show_layout (cr, right);
}

UrPaper *
ur_paper_new (double width, double height)
{
  UrPaper *self = g_new0 (UrPaper, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->width = width;
  self->height = height;
  self->pages = g_ptr_array_new_with_free_func (page_free);
  self->columns = g_ptr_array_new_with_free_func (column_free);

  /* Without hinting, a line is as long on paper as it was when it was measured. */
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (self->context, options);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);

  return self;
}

void
ur_paper_free (UrPaper *self)
{
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->pages);
  g_object_unref (self->context);
  g_free (self);
}

/* Starts a new page. @name goes at the foot of each page of the sheet. */
void
ur_paper_begin_sheet (UrPaper *self, const char *name)
{
  ur_paper_begin_row (self, 0);
  add_page (self, name, 1);
}

void
ur_paper_begin_row (UrPaper *self, double space_above)
{
  place_row (self);
  self->space_above = space_above;
  self->shares_taken = 0;
}

/* @share is a fraction of the row's width. A column never gets more than is left. */
void
ur_paper_begin_column (UrPaper *self, double share)
{
  double row_width = self->width - 2 * MARGIN + GUTTER;

  share = MIN (share, 1 - self->shares_taken);
  self->column_x = MARGIN + self->shares_taken * row_width;
  self->column_width = share * row_width - GUTTER;
  self->shares_taken += share;
  g_ptr_array_add (self->columns, g_queue_new ());
}

UrStrip *
ur_paper_add_strip (UrPaper *self, double height, UrStripFunc paint, gpointer data, GDestroyNotify free_data)
{
  UrStrip *strip = g_new (UrStrip, 1);

  g_assert (self->pages->len > 0 && self->columns->len > 0);

  *strip = (UrStrip){ paint,           data, free_data, .x = self->column_x, .width = self->column_width,
                      .height = height };
  g_queue_push_tail (self->columns->pdata[self->columns->len - 1], strip);
  return strip;
}

/* Places the last row, and returns the number of pages. */
int
ur_paper_finish (UrPaper *self)
{
  place_row (self);
  return (int) self->pages->len;
}

void
ur_paper_draw_page (UrPaper *self, cairo_t *cr, int page)
{
  const UrPalette palette = ur_palette_for_paper ();
  const Page *contents = self->pages->pdata[page];

  UR_FOREACH (UrStrip, strip, contents->strips)
    {
      if (strip->paint == NULL)
        continue;

      cairo_save (cr);
      cairo_translate (cr, strip->x, strip->y);
      ur_paint_set_ink (cr, &palette, strip->ink, 1);
      strip->paint (cr, &palette, strip);
      cairo_new_path (cr);
      cairo_restore (cr);
    }

  draw_footer (self, cr, &palette, contents);
}
