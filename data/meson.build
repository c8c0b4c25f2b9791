catalogue_resources = gnome.compile_resources('ur-catalogue-resources', 'catalogue.gresource.xml',
  c_name: 'ur_catalogue',
)

if not get_option('gui')
  subdir_done()
endif

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: app_id + '.desktop.in', configuration: {'APP_ID': app_id}),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

settings_schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: get_option('datadir') / 'glib-2.0/schemas',
)

# For running from the build folder.
compiled_schemas = custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
