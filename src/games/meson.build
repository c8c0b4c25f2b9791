games = ['echoes-of-ur']

games_sources = files(
  'ur-game.c',
  'ur-print-job.c',
  'ur-print.c',
  'ur-recap.c',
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
