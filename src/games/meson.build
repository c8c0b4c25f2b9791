games = ['echoes-of-ur', 'ecryme', 'monad-echo', 'encounter', 'd20']

games_sources = files(
  'ur-board-dice.c',
  'ur-board-npcs.c',
  'ur-board.c',
  'ur-evening.c',
  'ur-game.c',
  'ur-import.c',
  'ur-npcs.c',
  'ur-panel.c',
  'ur-party.c',
  'ur-print-board.c',
  'ur-print-job.c',
  'ur-print.c',
  'ur-public.c',
  'ur-recap.c',
  'ur-record-utils.c',
  'ur-seating.c',
  'ur-turns.c',
  'ur-wording.c',
)
games_folders = ['.']

foreach game : games
  subdir(game)
  games_folders += game
endforeach

games_lib = static_library('ur-games', games_sources, catalogue_resources,
  include_directories: games_folders,
  dependencies: draw_dep,
)

games_dep = declare_dependency(link_with: games_lib, include_directories: games_folders, dependencies: draw_dep)
