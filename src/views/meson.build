views_sources = files('ur-views.c')
views_folders = ['.']

foreach game : games
  subdir(game)
  views_folders += game
endforeach

views_lib = static_library('ur-views', views_sources,
  include_directories: views_folders,
  dependencies: widgets_dep,
)

views_dep = declare_dependency(link_with: views_lib, include_directories: '.', dependencies: widgets_dep)
