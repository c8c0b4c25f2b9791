test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
})

# CI has no time to run these a second time, under the sanitizers.
long = ['games/keys', 'echoes-of-ur/properties', 'games', 'languages', 'names', 'play', 'printing']

# A test may look into any game.
all_games_dep = [games_dep]
foreach game, dep : game_deps
  all_games_dep += dep
endforeach

helpers_dep = declare_dependency(
  link_with: static_library('ur-test-helpers', 'helpers.c', 'player.c', dependencies: all_games_dep),
  include_directories: '.',
  dependencies: all_games_dep,
)

foreach name : [
  'core/dice',
  'core/document',
  'core/finding',
  'draw/gauge',
  'echoes-of-ur/building',
  'echoes-of-ur/effects',
  'echoes-of-ur/evening',
  'echoes-of-ur/harm',
  'echoes-of-ur/homebrew',
  'echoes-of-ur/import',
  'echoes-of-ur/odds',
  'echoes-of-ur/planning',
  'echoes-of-ur/players',
  'echoes-of-ur/properties',
  'echoes-of-ur/rulebook',
  'echoes-of-ur/scenes',
  'echoes-of-ur/table',
  'echoes-of-ur/telling',
  'games/corrections',
  'games/d20',
  'games/d20-fights',
  'games/ecryme',
  'games/ecryme-fights',
  'games/ecryme-harm',
  'games/keys',
  'games/encounter',
  'games/encounter-table',
  'games/encounter-twists',
  'games/monad-echo',
  'games/monad-gifts',
  'games/monad-scenes',
  'games/own-pages',
  'store/faults',
  'store/library',
  'store/places',
  'store/portraits',
  'store/reading',
  'store/saving',
  'store/texts',
  'store/versions',
]
  parts = name.split('/')
  program = executable('test-' + parts[1], parts[0] / 'test-' + parts[1] + '.c',
    dependencies: [helpers_dep, dependency('libxml-2.0')],
  )
  test(name, program, env: test_env, protocol: 'tap', suite: ['headless'] + (name in long ? ['long'] : []), timeout: 180)
endforeach

conformance = executable('test-conformance',
  'games/conformance-corrections.c',
  'games/conformance-play.c',
  'games/conformance-refusals.c',
  'games/conformance-secrets.c',
  'games/conformance-table.c',
  'games/test-conformance.c',
  dependencies: helpers_dep,
)
foreach game : games
  test('conformance/' + game, conformance, args: ['-p', '/' + game], env: test_env, protocol: 'tap', suite: 'headless', timeout: 180)
endforeach

fuzz_deps = [all_games_dep, has_server ? net_dep : []]

foreach name : ['dice', 'files'] + (has_server ? ['requests'] : [])
  source = 'fuzz/fuzz-' + name + '.c'
  corpus = [meson.current_source_dir() / 'fuzz/corpus' / name]
  corpus += name == 'files' ? [meson.current_source_dir() / 'files'] : []

  if get_option('fuzzing')
    executable('fuzz-' + name, source, dependencies: fuzz_deps, link_args: '-fsanitize=fuzzer')
  else
    program = executable('replay-' + name, source, 'fuzz/replay.c', dependencies: fuzz_deps)
    test('fuzz/' + name, program, args: corpus, env: test_env, protocol: 'tap', suite: 'headless')
  endif
endforeach

benchmark('odds', find_program('benchmarks/count-odds'),
  args: executable('bench-odds', 'benchmarks/bench-odds.c', dependencies: all_games_dep),
  verbose: true,
)

# The first python3 on the PATH may be one without the system's modules.
python = find_program('/usr/bin/python3', 'python3')
python_env = {'ECHOES_CLI': cli.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
tap = files('tap.py')

benchmark('limits', python, args: files('benchmarks/limits.py'), env: python_env, depends: cli, verbose: true, timeout: 300)

foreach name : ['backups', 'commands', 'corrections', 'games', 'identity', 'languages', 'names', 'planning', 'play', 'printing', 'safety', 'story']
  test('cli/' + name, python,
    args: [tap, files('cli/test_' + name + '.py')],
    env: python_env + {'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp'},
    depends: [cli, translations],
    protocol: 'tap',
    suite: ['headless'] + (name in long ? ['long'] : []),
    timeout: 180,
  )
endforeach

web_env = python_env + {'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp'}

if has_server
  test('web/server', python,
    args: [tap, files('web/test_server.py')],
    env: web_env,
    depends: [cli, translations],
    protocol: 'tap',
    suite: 'headless',
    priority: 1,
    timeout: 400,
  )
endif

if not get_option('gui')
  subdir_done()
endif

test('data/installed', python,
  args: [tap, files('cli/test_data.py')],
  env: python_env,
  depends: [cli, desktop_file, metainfo_file, mime_file],
  protocol: 'tap',
  suite: 'headless',
)

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('data/desktop-file', desktop_file_validate, args: desktop_file, suite: 'headless')
endif

if has_server and find_program('chromedriver', required: false).found()
  test('web/browser', python,
    args: [tap, files('web/test_browser.py')],
    env: web_env,
    depends: [cli, translations],
    protocol: 'tap',
    suite: 'browser',
    priority: 1,
    timeout: 600,
  )

  benchmark('phones', python,
    args: [files('benchmarks/phones.py'), executable('bench-broadcast', 'benchmarks/bench-broadcast.c', dependencies: [base_dep, microhttpd_dep])],
    env: python_env,
    depends: cli,
    verbose: true,
    timeout: 600,
  )
endif

# Without these the app still builds, and the tests that need a screen are left out.
foreach tool : ['xvfb-run', 'dbus-run-session', 'xdotool', 'xclip', 'setxkbmap', 'xwd']
  if not find_program(tool, required: false).found()
    warning('The window tests need ' + tool)
    subdir_done()
  endif
endforeach

with_display = find_program('window/with-display')

test('window/pages', with_display,
  args: executable('test-pages', 'window/test-pages.c', dependencies: [app_dep, helpers_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'window',
  timeout: 180,
)

test('window/layout', with_display,
  args: executable('test-layout', 'window/test-layout.c', dependencies: [app_dep, helpers_dep]),
  env: {'SCREEN': '3840x2160', 'G_TEST_SRCDIR': meson.current_source_dir()},
  protocol: 'tap',
  suite: 'window',
  timeout: 300,
)

benchmark('speed', with_display,
  args: [
    python.full_path(),
    files('benchmarks/speed.py'),
    executable('bench-start', 'benchmarks/bench-start.c', dependencies: app_dep),
    executable('bench-table', 'benchmarks/bench-table.c', dependencies: [app_dep, all_games_dep]),
    executable('bench-cost', 'benchmarks/bench-cost.c', dependencies: app_dep),
    executable('bench-bare-pdf', 'benchmarks/bench-bare-pdf.c', dependencies: dependency('pangocairo')),
    executable('bench-stage', 'benchmarks/bench-stage.c', dependencies: [app_dep, all_games_dep]),
  ],
  env: python_env + {'SCREEN': '1920x1080', 'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  depends: [cli, compiled_schemas],
  verbose: true,
  timeout: 2400,
)

foreach name : ['main_job', 'files', 'recovery', 'paper', 'builder', 'table', 'qualities', 'evening', 'other_games', 'access', 'keys', 'large', 'stage', 'campaign', 'library'] + (has_invitation ? ['invitation'] : [])
  test('window/' + name, with_display,
    args: [python.full_path(), tap, files('window/test_' + name + '.py')],
    env: python_env + {'ECHOES': app.full_path()},
    depends: [app, cli, compiled_schemas],
    protocol: 'tap',
    suite: 'window',
    priority: name in ['table', 'qualities', 'evening', 'keys'] ? 1 : 0, # the longest start first
    timeout: 400,
  )
endforeach
