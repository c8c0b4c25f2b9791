cli_sources = files(
  'echoes-of-ur/ur-commands-odds.c',
  'echoes-of-ur/ur-commands-rules.c',
  'echoes-of-ur/ur-commands-table.c',
  'echoes-of-ur/ur-show.c',
  'main.c',
  'ur-command.c',
  'ur-commands-files.c',
  'ur-commands-library.c',
  'ur-commands-print.c',
)

cli_dep = declare_dependency(
  sources: cli_sources,
  include_directories: ['.', 'echoes-of-ur'],
  dependencies: [games_dep, dependency('json-glib-1.0')],
)
