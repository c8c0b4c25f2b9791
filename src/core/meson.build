core_lib = static_library('ur-core',
  'ur-binomial.c',
  'ur-chance.c',
  'ur-dice.c',
  'ur-difference.c',
  'ur-document.c',
  'ur-entry.c',
  'ur-error.c',
  'ur-field.c',
  'ur-problem.c',
  'ur-program.c',
  'ur-record-class.c',
  'ur-record.c',
  'ur-snapshot.c',
  'ur-text.c',
  dependencies: base_dep,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: base_dep)
