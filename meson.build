project('spritechip', 'c',
        version: '1.2.0',
        license: 'MIT',
        meson_version: '>= 0.61',
        default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2',
                          'default_library=both'])

cc = meson.get_compiler('c')
public_headers = include_directories('include')
private_headers = include_directories('include', 'src')
source_args = ['-Wconversion', '-Wshadow', '-Wmissing-prototypes',
               '-DSPRITECHIP_VERSION="@0@"'.format(meson.project_version())]

is_linux = host_machine.system() == 'linux'

subdir('src')

if get_option('python') != 'disabled'
  subdir('src/python')
  if is_wheel
    subdir_done()
  endif
endif

install_subdir('include/spritechip', install_dir: get_option('includedir'))
import('pkgconfig').generate(libspritechip, description: 'A sprite chip that latches every collision')
spritechip_dep = declare_dependency(include_directories: public_headers, link_with: libspritechip)
meson.override_dependency('spritechip', spritechip_dep)

if has_program
  # Named here so that they are built as build/spritechip and build/spritechip-run. Where one
  # program cannot go on as another, the second is all there is.
  is_one_program = is_windows or is_web
  run_program = executable(is_one_program ? 'spritechip' : 'spritechip-run', run_sources,
                           include_directories: private_headers, c_args: program_args,
                           dependencies: program_libraries, link_with: front_end,
                           link_args: run_link_args, install: true,
                           install_dir: get_option(is_one_program ? 'bindir' : 'libexecdir'))
  program = is_one_program ? run_program : executable(
    'spritechip', judge_sources, include_directories: private_headers, c_args: program_args,
    link_with: front_end, install: true)
  vice_program = is_one_program ? [] : executable(
    'spritechip-vice', vice_sources, include_directories: private_headers, c_args: program_args,
    link_with: front_end, install: true, install_dir: get_option('libexecdir'))
  # A built program finds the ROMs and the recorders beside itself.
  foreach name, folder : {'roms': 'roms', 'record': 'tools/record'}
    run_command('ln', '-sfn', meson.current_source_dir() / folder, meson.current_build_dir() / name,
                check: true)
  endforeach

  data = get_option('datadir')
  install_subdir('roms', install_dir: data / 'spritechip')
  install_subdir('assets', install_dir: data / 'spritechip', exclude_directories: ['desktop', 'web'])
  install_subdir('docs', install_dir: data / 'doc/spritechip', strip_directory: true,
                 exclude_files: 'spritechip.1')
  install_subdir('tools/record', install_dir: data / 'spritechip')
  install_man('docs/spritechip.1')
  install_data('assets/desktop/spritechip.desktop', install_dir: data / 'applications')
  install_data('assets/desktop/spritechip.png', install_dir: data / 'icons/hicolor/64x64/apps')
  install_data('assets/desktop/completion.bash', rename: 'spritechip',
               install_dir: data / 'bash-completion/completions')
endif

subdir('tests')
if has_program and check.found() and is_linux
  subdir('tools')
endif

summary({'library': true, 'program': has_program, 'tests': check.found()}, bool_yn: true)
