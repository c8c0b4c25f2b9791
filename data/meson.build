catalogue_resources = gnome.compile_resources('ur-catalogue-resources', 'catalogue.gresource.xml',
  c_name: 'ur_catalogue',
)
