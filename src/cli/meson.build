cli_sources = files(
  'd20/ur-d20-commands.c',
  'echoes-of-ur/ur-commands-odds.c',
  'echoes-of-ur/ur-commands-rules.c',
  'echoes-of-ur/ur-show.c',
  'echoes-of-ur/ur-verbs.c',
  'ecryme/ur-ecryme-commands.c',
  'encounter/ur-encounter-commands.c',
  'main.c',
  'monad-echo/ur-monad-commands.c',
  'ur-command-dice.c',
  'ur-command-io.c',
  'ur-command.c',
  'ur-commands-files.c',
  'ur-commands-library.c',
  'ur-commands-print.c',
  'ur-commands-table.c',
  'ur-show-board.c',
  'ur-visit.c',
)

cli_dep = declare_dependency(
  sources: cli_sources,
  include_directories: ['.', 'echoes-of-ur'],
  dependencies: [games_dep, dependency('json-glib-1.0')],
)
