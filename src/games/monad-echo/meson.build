games_sources += files(
  'ur-monad-bar.c',
  'ur-monad-panels.c',
  'ur-monad-paper.c',
  'ur-monad-records.c',
  'ur-monad-rules.c',
  'ur-monad-table.c',
  'ur-monad.c',
)
