/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The builder as panels, for a player who has no window. */

#include "ur-game-kit.h"

#define IDENTITY " name player origin history notes portrait "

static gboolean
is_among (const char *names, const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL);

  return strstr (names, word) != NULL;
}

static gboolean
is_of_build (const UrField *field)
{
  return field->label != NULL && field->sight != UR_SIGHT_GUIDE && !field->play && !field->local
         && !field->ruled;
}

static void add_list (UrPanel *panel, UrRecord *record, const UrField *list, UrTone tone);

static void
add_field (UrPanel *panel, UrRecord *record, const UrField *field)
{
  if (field->kind == UR_FIELD_LIST)
    add_list (panel, record, field, ur_is_character (record) ? UR_TONE_HEADING : UR_TONE_DIM);
  else if (field->kind == UR_FIELD_FLAG)
    ur_panel_add_flag (panel, record, field->name);
  else if (ur_field_holds_int (field) || field->kind == UR_FIELD_TEXT)
    ur_control_hint (ur_panel_add_field (panel, record, field->name),
                     field->hint != NULL ? _(field->hint) : "");
}

static void
add_list (UrPanel *panel, UrRecord *record, const UrField *list, UrTone tone)
{
  ur_panel_add_paragraph (panel, tone, _(list->label));
  UR_FOREACH (UrRecord, item, ur_record_get_list (record, list->name))
    {
      ur_panel_break (panel);
      UR_FOREACH_FIELD (field, item)
        if (is_of_build (field) && !ur_field_holds_records (field))
          add_field (panel, item, field);

      ur_control_name (ur_panel_add_button (panel, &ur_action_list_remove, item), _("Remove from “%s”"),
                       _(list->label))
          ->tone = UR_TONE_BAD;
      UR_FOREACH_FIELD (field, item)
        if (is_of_build (field) && field->kind == UR_FIELD_LIST)
          add_field (panel, item, field);
    }

  ur_panel_break (panel);
  ur_control_with_text (ur_panel_add_action (panel, &ur_action_list_add, record, _("Add to “%s”"),
                                             _(list->label)),
                        "field", list->name);
}

/* For a game's own steps: adds each of @fields, which are between spaces, as the plain form would. */
void
ur_panel_add_form (UrPanel *self, UrRecord *record, const char *fields)
{
  UR_FOREACH_WORD (name, fields)
    {
      ur_panel_break (self);
      add_field (self, record, ur_record_find_field (record, name));
    }
}

void
ur_describe_origins (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  const char *origins = ur_game_for_record (character)->origins;
  g_auto (GStrv) names = g_strsplit (origins != NULL ? _(origins) : "", ", ", 0);

  for (int i = 0; names[i] != NULL; i++)
    {
      UrControl *chip;

      if (i == 0)
        ur_panel_begin_line (panel, _("Origins to pick from"));

      chip = ur_panel_add_action (panel, &ur_action_set, character, "%s", names[i]);
      ur_control_with_text (ur_control_with_text (chip, "field", "origin"), "value", names[i]);
      ur_control_make_option (chip, g_str_equal (names[i], ur_record_get_text (character, "origin")));
    }
}

/* The portrait's control has no value, which would be the whole picture. */
static void
add_portrait (UrPanel *panel, UrRecord *character)
{
  UrControl *control;

  ur_panel_begin_line (panel, ur_record_get_label (character, "portrait"));
  ur_panel_add_picture (panel, character, "portrait");
  control = ur_control_with_text (
      ur_panel_add_action (panel, &ur_action_set, character, _("Choose a Portrait")), "field", "portrait");
  control->kind = UR_CONTROL_FIELD;
  control->field = ur_record_find_field (character, "portrait");

  if (ur_record_get_bytes (character, "portrait") != NULL)
    ur_control_with_text (ur_panel_add_action (panel, &ur_action_set, character, _("Remove Portrait")),
                          "field", "portrait");
}

static void
describe_identity (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  ur_panel_add_texts (panel, character, "name player origin");
  ur_describe_origins (panel, board, character);
  add_portrait (panel, character);
  ur_panel_break (panel);
  ur_panel_add_field (panel, character, "history")->prose = TRUE;
}

static gboolean
is_equipment (const UrGame *game, const UrField *field)
{
  return field->kind == UR_FIELD_LIST
         && (is_among (" equipment contacts ", field->name) || g_strcmp0 (game->purse, field->name) == 0);
}

/* What the game's own form sets is left to it. */
static gboolean
sets (const UrPanel *panel, const UrField *field)
{
  UR_FOREACH (UrControl, control, panel)
    if (control->field == field || (control->inner != NULL && sets (control->inner, field)))
      return TRUE;

  return FALSE;
}

static void
describe_build (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  const UrGame *game = ur_game_for_record (character);

  if (game->play->form != NULL)
    game->play->form (panel, board, character);

  for (int lists = FALSE; lists <= TRUE; lists++)
    UR_FOREACH_FIELD (field, character)
      if (is_of_build (field) && (field->kind == UR_FIELD_LIST) == lists && !is_among (IDENTITY, field->name)
          && !is_equipment (game, field) && !sets (panel, field))
        {
          ur_panel_break (panel);
          add_field (panel, character, field);
        }
}

static void
describe_equipment (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  UR_FOREACH_FIELD (field, character)
    if (is_of_build (field) && is_equipment (ur_game_for_record (character), field))
      add_field (panel, character, field);
}

static void
describe_review (UrPanel *panel, UrBoard *board, UrRecord *character)
{
  const UrGame *game = ur_game_for_record (character);
  g_autoptr (GPtrArray) problems = ur_problems_new ();
  guint errors;

  game->check_character (character, ur_rules_for (character), problems);
  errors = ur_problems_count_errors (problems);

  ur_panel_add_picture (panel, character, "portrait");
  ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_record_get_text (character, "name"));
  ur_panel_break (panel);
  if (errors > 0)
    ur_panel_add_label (panel, UR_TONE_BAD, ngettext ("%u rule is broken", "%u rules are broken", errors),
                        errors);
  else
    ur_panel_add_label (panel, UR_TONE_GOOD, "%s",
                        problems->len > 0 ? _("Legal, with loose ends") : _("Legal and ready to play"));

  for (int first = TRUE; first >= FALSE; first--)
    UR_FOREACH (UrProblem, problem, problems)
      if ((problem->severity == UR_SEVERITY_ERROR) == first)
        ur_panel_add_paragraph (panel, first ? UR_TONE_PLAIN : UR_TONE_DIM, problem->message);

  for (UrOwnPart part = 0; part < UR_N_OWN_PARTS; part++)
    {
      g_autofree char *words = ur_board_read_own (board, part, character);

      ur_panel_add_paragraph (panel, UR_TONE_HEADING,
                              *words != '\0' ? ur_choices_get_label (ur_own_parts, part) : "");
      ur_panel_add_paragraph (panel, UR_TONE_PLAIN, words);
    }

  if (!ur_text_is_blank (ur_record_get_text (character, "history")))
    ur_panel_add_paragraph (panel, UR_TONE_HEADING, ur_record_get_label (character, "history"));
  ur_panel_add_paragraph (panel, UR_TONE_PLAIN, ur_record_get_text (character, "history"));
}

/* Returns each #UrStep, in order. */
GPtrArray *
ur_game_list_steps (const UrGame *self)
{
  static const UrStep identity = { N_("Identity"), describe_identity };
  static const UrStep plain[] = { { N_("Build"), describe_build }, { NULL } };
  static const UrStep equipment = { N_("Equipment"), describe_equipment };
  static const UrStep review = { N_("Review"), describe_review };
  GPtrArray *steps = g_ptr_array_new ();

  g_ptr_array_add (steps, (gpointer) &identity);
  for (const UrStep *step = self->play->steps != NULL ? self->play->steps : plain; step->label != NULL;
       step++)
    g_ptr_array_add (steps, (gpointer) step);
  g_ptr_array_add (steps, (gpointer) &equipment);
  g_ptr_array_add (steps, (gpointer) &review);

  return steps;
}
