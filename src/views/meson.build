views_deps = [widgets_dep]

views_lib = static_library('ur-views',
  'ur-binder.c',
  'ur-campaign-page.c',
  'ur-card.c',
  'ur-character-page.c',
  'ur-copy-banner.c',
  'ur-curtain.c',
  'ur-display.c',
  'ur-import-dialog.c',
  'ur-journal-tab.c',
  'ur-own-view.c',
  'ur-plan-tab.c',
  'ur-recap-window.c',
  'ur-search-window.c',
  'ur-sheet-builder.c',
  'ur-stage-view.c',
  'ur-table-view-keys.c',
  'ur-table-view-sizes.c',
  'ur-table-view.c',
  'ur-views.c',
  dependencies: views_deps,
)

views_dep = declare_dependency(link_with: views_lib, include_directories: '.', dependencies: views_deps)
