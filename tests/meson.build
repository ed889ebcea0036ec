check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if not check.found()
  subdir_done()
endif

test_headers = [private_headers, include_directories('.')]
support = static_library('support', 'support/main.c', 'support/chips.c',
                         include_directories: test_headers, dependencies: check)

library_suites = {
  'api': [],
  'crowds': [],
  'bus_noise': ['library/noise.c'],
  'faults': [],
  'kernels': [],
  'model': ['library/reference.c', 'library/scene.c'],
  'real_chips': [],
  'states': ['library/noise.c'],
  'surface': [],
  'tia': ['library/tia_reference.c'],
}
# They test the library as it is shipped. Only the model and kernel tests reach inside.
foreach name, helpers : library_suites
  test(name, executable('test_' + name, 'library/test_@0@.c'.format(name), helpers,
                        include_directories: test_headers, dependencies: check,
                        link_with: [support, name in ['model', 'kernels'] ? engine : static_libspritechip]),
       env: {'FORMATS': meson.current_source_dir() / 'formats'},
       suite: 'library', timeout: 600)
endforeach

# This check fails with Apple's linker and with MinGW, so the test is not built there.
if cc.has_link_argument('-Wl,--wrap=malloc')
  test('memory', executable('test_memory', 'library/test_memory.c',
                            include_directories: test_headers, link_with: [support, engine],
                            link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free',
                            dependencies: check),
       suite: 'library', timeout: 600)
endif

if not has_program or is_windows
  subdir_done()
endif

foreach name : ['descriptions', 'images', 'judge', 'symbols', 'window', 'window_clocks', 'window_controls', 'window_glow', 'window_objects', 'window_past', 'window_why']
  fixture = name.startswith('window') ? ['program/window_fixture.c'] : []
  test(name, executable('test_' + name, 'program/test_@0@.c'.format(name), fixture,
                        c_args: '-D_GNU_SOURCE',
                        include_directories: test_headers, link_with: [support, front_end],
                        dependencies: [check, program_libraries]),
       env: {'SYMBOLS': meson.current_source_dir() / 'symbols'},
       suite: 'program', timeout: 600)
endforeach

test('roms', program, args: ['test', meson.project_source_root() / 'roms/tests'],
     depends: run_program, protocol: 'tap', suite: 'roms', timeout: 600)

test('editor', program, args: ['test', 'tests/editor'], workdir: meson.project_source_root(),
     depends: run_program, protocol: 'tap', suite: 'roms', timeout: 600)

# They use GNU's tools, and X11.
foreach name : not is_linux ? [] : ['art', 'cartridges', 'docs', 'install', 'judge', 'live', 'mame', 'objects', 'probes', 'recorders', 'report', 'scripts', 'stops', 'tools', 'traces', 'vice', 'writes', 'window']
  test(name, find_program('bash'), args: files('e2e/@0@.sh'.format(name)),
       env: {'SPRITECHIP': program.full_path(), 'TAP_ONLY': '1'},
       depends: [program, run_program, vice_program, libspritechip],
       priority: name == 'window' ? 1 : 0, # the longest starts first
       protocol: 'tap', suite: 'e2e', timeout: 900)
endforeach

if get_option('python') == 'enabled'
  test('python', python,
       args: ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', meson.current_source_dir() / 'python',
              meson.project_source_root() / 'docs/examples'],
       env: {'PYTHONPATH': meson.project_build_root() / 'src/python', 'PYTHONDONTWRITEBYTECODE': '1'},
       depends: python_module, suite: 'python', timeout: 600)
endif
