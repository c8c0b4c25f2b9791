/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "print": the same documents and options as the app's preview. */

#include "ur-commands.h"

/* Leaves @set as it is if @text is NULL. */
static gboolean
read_sections (const char *text, guint64 *set, GError **error)
{
  g_autofree char *ids = ur_choices_list_ids (ur_sections);
  g_autofree char *unknown = NULL;

  if (text == NULL || ur_choices_parse_set (ur_sections, text, set, &unknown))
    return TRUE;

  return ur_fail (error, UR_ERROR_INVALID, _("There is no section “%s”; choose from %s"), unknown, ids);
}

/* @path is the output's. */
static gboolean
read_options (UrCall *call, UrPrintOptions *options, char **path, GError **error)
{
  g_autofree char *paper = NULL;
  g_autofree char *document = NULL;
  g_autofree char *sections = NULL;
  g_autofree char *without = NULL;
  g_autofree char *evening = NULL;
  /* clang-format off */
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, path, N_("The PDF to write"), N_("OUT.pdf") },
    { "document", 0, 0, G_OPTION_ARG_STRING, &document, N_("What to print"), "sheets|blank|tracker|reference|recap|plan" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, N_("The paper; by default, the locale’s"), "a4|letter" },
    { "black-and-white", 0, 0, G_OPTION_ARG_NONE, &options->monochrome, N_("Use no colour"), NULL },
    { "fresh", 0, 0, G_OPTION_ARG_NONE, &options->fresh, N_("Leave gauges and tracks unmarked"), NULL },
    { "sections", 0, 0, G_OPTION_ARG_STRING, &sections, N_("Print only these sections of a sheet"), N_("LIST") },
    { "without", 0, 0, G_OPTION_ARG_STRING, &without, N_("Leave these sections out"), N_("LIST") },
    { "evening", 0, 0, G_OPTION_ARG_STRING, &evening, N_("The evening to recap; by default the latest, and 0 for all"), "N" },
    { NULL },
  };
  /* clang-format on */
  int size = ur_paper_size_for_locale ();
  int kind = UR_PRINT_SHEETS;
  guint64 wanted = G_MAXUINT64;

  options->evening = UR_LATEST_EVENING;

  if (!ur_call_parse (call, entries, 0, G_MAXUINT, error)
      || !ur_call_read_choice ("--paper", paper, ur_paper_sizes, &size, error)
      || !ur_call_read_choice ("--document", document, ur_print_kinds, &kind, error)
      || !ur_call_read_number ("--evening", evening, 0, G_MAXINT, &options->evening, error)
      || !read_sections (sections, &wanted, error) || !read_sections (without, &options->omitted, error))
    return FALSE;

  options->size = size;
  options->kind = kind;
  options->omitted |= ~wanted;
  return TRUE;
}

static gboolean
add_file (UrPrintJob *job, const UrPrintOptions *options, const char *path, GError **error)
{
  g_autoptr (GPtrArray) problems = ur_problems_new ();
  g_autoptr (UrRecord) root = ur_call_read_checked (path, problems, error);

  if (root == NULL)
    return FALSE;

  if (options->kind != UR_PRINT_SHEETS && !ur_print_kind_suits (options->kind, root))
    ur_fail (error, UR_ERROR_INVALID, _("%s: this document needs a campaign"), path);
  else if (options->kind == UR_PRINT_RECAP && options->evening > ur_record_get_int (root, "number"))
    ur_fail (error, UR_ERROR_INVALID, _("%s: there has been no evening %d; the latest is %d"), path,
             options->evening, ur_record_get_int (root, "number"));
  else
    ur_print_job_add (job, root);

  return *error == NULL;
}

gboolean
ur_command_print (UrCall *call, GError **error)
{
  g_autofree char *output_path = NULL;
  g_autoptr (UrPrintJob) job = NULL;
  g_autoptr (GFile) output = NULL;
  UrPrintOptions options = { 0 };
  int pages;

  if (!read_options (call, &options, &output_path, error))
    return FALSE;

  if (call->args[1] == NULL && options.kind != UR_PRINT_BLANK && options.kind != UR_PRINT_REFERENCE)
    return ur_call_fail_usage (call, error);

  output = ur_call_get_output (output_path, G_TYPE_INVALID, error);
  if (output == NULL)
    return FALSE;

  job = ur_print_job_new (&options);

  if (call->args[1] == NULL)
    {
      g_autoptr (UrRecord) rules = g_object_new (call->game->campaign_type (), NULL);

      ur_print_job_add (job, rules);
    }

  for (char **path = call->args + 1; *path != NULL; path++)
    if (!add_file (job, &options, *path, error))
      return FALSE;

  if (!ur_print_job_write (job, output, error))
    return FALSE;

  ur_print_job_get_progress (job, &pages, &pages);
  json_object_set_int_member (call->json, "pages", pages);
  return TRUE;
}
