project('spritechip', 'c',
        version: '1.0.0',
        license: 'MIT',
        meson_version: '>= 0.61',
        default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2',
                          'default_library=both'])

cc = meson.get_compiler('c')
public_headers = include_directories('include')
private_headers = include_directories('include', 'src')
source_args = ['-Wconversion', '-Wshadow', '-Wmissing-prototypes',
               '-DSPRITECHIP_VERSION="@0@"'.format(meson.project_version())]

subdir('src')

if has_program
  # Named here so that they are built as build/spritechip and build/spritechip-run.
  program = executable('spritechip', 'src/cli/main.c', 'src/cli/handover.c',
                       include_directories: private_headers, c_args: program_args,
                       link_with: front_end, install: true)
  run_program = executable('spritechip-run', 'src/cli/main.c', 'src/cli/headless.c',
                           'src/cli/prompt.c', 'src/cli/session.c', 'src/cli/tap.c',
                           'src/cli/watch.c',
                           include_directories: private_headers, c_args: program_args,
                           dependencies: program_libraries, link_with: front_end,
                           install: true, install_dir: get_option('libexecdir'))
  # A built program finds the ROMs beside itself.
  run_command('ln', '-sfn', meson.current_source_dir() / 'roms', meson.current_build_dir() / 'roms',
              check: true)
endif

subdir('tests')
if has_program and check.found()
  subdir('tools')
endif
