/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows as much of Markdown as the manual uses. It is not for anyone else's text. */

#include "ur-markdown-view.h"

/* The "|---|" under the heading of a table. */
#define RULE_ROW 1

typedef struct
{
  GtkBox *box;
  GCallback link_cb;
  gpointer owner;
} Page;

static char *
make_markup (const char *text)
{
  static const char *const rules[][2] = {
    { "\\\\\\|", "|" },
    { "`([^`]*)`", "<tt>\\1</tt>" },
    { "\\*\\*([^*<]+)\\*\\*", "<b>\\1</b>" },
    { "\\*([^*<]+)\\*", "<i>\\1</i>" },
    { "\\[([^][]+)\\]\\(([^)]+)\\)", "<a href=\"\\2\">\\1</a>" },
    { "(^|\n)- ", "\\1• " },
    { "\n(?!•) *", " " },
  };
  char *markup = g_markup_escape_text (text, -1);

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (rules[i][0], 0, 0, NULL);
      g_autofree char *before = markup;

      markup = g_regex_replace (regex, before, -1, 0, rules[i][1], 0, NULL);
    }

  return markup;
}

static GtkWidget *
make_label (const Page *page, const char *text, const char *style)
{
  g_autofree char *markup = make_markup (text);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_add_css_class (label, style);
  g_signal_connect_object (label, "activate-link", page->link_cb, page->owner, G_CONNECT_SWAPPED);
  return label;
}

/* The first column is narrow, and the others share the rest. */
static GtkWidget *
make_table (const Page *page, const char *block)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 8, "column-homogeneous",
                                TRUE, NULL);
  g_auto (GStrv) rows = g_strsplit (block, "\n", -1);

  for (int row = 0; rows[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_regex_split_simple ("(?<!\\\\)\\|", rows[row], 0, 0);

      if (row == RULE_ROW)
        continue;

      /* What is before the first bar and after the last is no cell. */
      for (int column = 1; cells[column] != NULL && cells[column + 1] != NULL; column++)
        {
          GtkWidget *label = make_label (page, g_strstrip (cells[column]), row == 0 ? "heading" : "body");

          gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
          gtk_grid_attach (grid, label, column == 1 ? 0 : 2 * column - 3, row, column == 1 ? 1 : 2, 1);
        }
    }

  return GTK_WIDGET (grid);
}

static GtkWidget *
make_code (const char *block)
{
  g_autoptr (GRegex) fences = g_regex_new ("^```.*\n|\n```$", 0, 0, NULL);
  g_autofree char *code = g_regex_replace_literal (fences, block, -1, 0, "", 0, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", code, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "selectable", TRUE, NULL);

  gtk_widget_add_css_class (label, "monospace");
  return label;
}

static void
add_block (const Page *page, const char *block)
{
  static const char *const titles[] = { "title-1", "title-3", "title-4" };
  gsize level = strspn (block, "#");

  if (level > 0)
    gtk_box_append (page->box,
                    make_label (page, block + level + 1, titles[MIN (level, G_N_ELEMENTS (titles)) - 1]));
  else if (*block == '|')
    gtk_box_append (page->box, make_table (page, block));
  else if (g_str_has_prefix (block, "```") || g_str_has_prefix (block, "    "))
    gtk_box_append (page->box, make_code (block));
  else if (!g_str_has_prefix (block, "!["))
    gtk_box_append (page->box, make_label (page, block, "body"));
}

/* @link_cb is a handler of GtkLabel::activate-link, swapped with @owner. */
GtkWidget *
ur_markdown_view_new (const char *text, GCallback link_cb, gpointer owner)
{
  Page page = { GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14)), link_cb, owner };
  g_auto (GStrv) blocks = g_strsplit (text, "\n\n", -1);

  for (char **block = blocks; *block != NULL; block++)
    add_block (&page, g_strchomp (*block));

  gtk_widget_add_css_class (GTK_WIDGET (page.box), "form");
  return GTK_WIDGET (page.box);
}
