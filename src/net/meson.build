net_deps = [table_dep, microhttpd_dep, dependency('cairo-svg')]

web_resources = gnome.compile_resources('ur-web-resources', '../../resources/web/web.gresource.xml',
  c_name: 'ur_web',
  source_dir: '../../resources/web',
)

net_lib = static_library('ur-net',
  'ur-addresses.c',
  'ur-assets.c',
  'ur-downloads.c',
  'ur-exchange.c',
  'ur-feed.c',
  'ur-figures.c',
  'ur-guest.c',
  'ur-http.c',
  'ur-lobby.c',
  'ur-pages.c',
  'ur-requests.c',
  'ur-review.c',
  'ur-routes.c',
  'ur-seat-file.c',
  'ur-server.c',
  'ur-stream.c',
  web_resources,
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, include_directories: '.', dependencies: net_deps)
