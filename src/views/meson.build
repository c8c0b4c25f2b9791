views_sources = files(
  'ur-board-card.c',
  'ur-board-display.c',
  'ur-board-view-keys.c',
  'ur-board-view.c',
  'ur-campaign-page.c',
  'ur-card-actions.c',
  'ur-character-page.c',
  'ur-copy-banner.c',
  'ur-identity-form.c',
  'ur-journal-tab.c',
  'ur-last-roll.c',
  'ur-party-button.c',
  'ur-problem-list.c',
  'ur-sheet-builder.c',
  'ur-views.c',
)
views_folders = ['.']

foreach game : ['echoes-of-ur']
  subdir(game)
  views_folders += game
endforeach

views_lib = static_library('ur-views', views_sources,
  include_directories: views_folders,
  dependencies: widgets_dep,
)

views_dep = declare_dependency(link_with: views_lib, include_directories: '.', dependencies: widgets_dep)
