widgets_deps = [
  games_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

widgets_lib = static_library('ur-widgets',
  'ur-chart.c',
  'ur-chip-row.c',
  'ur-chips.c',
  'ur-dialogs.c',
  'ur-dice-tray.c',
  'ur-form.c',
  'ur-gauge.c',
  'ur-journal-model.c',
  'ur-journal-view.c',
  'ur-line-chart.c',
  'ur-list-editor.c',
  'ur-meter.c',
  'ur-page.c',
  'ur-picker.c',
  'ur-portrait-editor.c',
  'ur-set-picker.c',
  'ur-stepper.c',
  'ur-text-guard.c',
  'ur-track.c',
  'ur-view.c',
  'ur-widget-utils.c',
  'ur-widgets.c',
  'ur-wrap-box.c',
  dependencies: widgets_deps,
)

widgets_dep = declare_dependency(link_with: widgets_lib, include_directories: '.', dependencies: widgets_deps)
