# Where systems differ, src/sys has a folder for each. The browser has much of POSIX.
is_windows = host_machine.system() == 'windows'
is_web = host_machine.system() == 'emscripten'
family = is_windows ? 'windows' : 'posix'

# GCC does not align the stack for AVX on Windows.
if is_windows and cc.get_id() == 'gcc'
  source_args += '-Wa,-muse-unaligned-vector-move'
endif

# Every current browser has WebAssembly's SIMD, which the portable kernel's loops then use.
if is_web
  source_args += '-msimd128'
endif

# The library.

library_sources = files('sys' / (is_web ? 'web' : family) / 'threads.c')
subdir('raster')
subdir('chip')

# They are part of libc, but older ones keep them in a file of their own.
threads = is_windows or is_web ? declare_dependency() : dependency('threads')

# One unit, so that its inner functions can be static: see sys/linkage.h.
libspritechip = library('spritechip', library_sources, include_directories: private_headers,
                        c_args: source_args + '-DSPRITECHIP_ONE_UNIT', dependencies: threads,
                        override_options: ['unity=on', 'unity_size=1000'],
                        gnu_symbol_visibility: 'hidden', version: meson.project_version(),
                        link_args: is_windows ? '-static-libgcc' : [],
                        install: get_option('python') != 'only')
is_both = get_option('default_library') == 'both'
static_libspritechip = is_both ? libspritechip.get_static_lib() : libspritechip

# A file at a time, for the program and for the tests that reach inside.
engine = static_library('engine', library_sources, include_directories: private_headers,
                        c_args: source_args, dependencies: threads, build_by_default: false)

# The program.

wanted = get_option('program').disable_auto_if(meson.is_subproject())
png = dependency('libpng', required: wanted)
gif = cc.find_library('gif', has_headers: 'gif_lib.h', required: wanted)
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4.4', '< 5.5'],
                 required: wanted, include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.0.18', required: wanted, include_type: 'system')
sdl_image = dependency('SDL2_image', required: wanted, include_type: 'system')
zlib = dependency('zlib', required: wanted)
expat = dependency('expat', version: '>= 2.2', required: wanted, include_type: 'system')
has_program = png.found() and gif.found() and zlib.found() and expat.found()
has_program = has_program and lua.found() and sdl.found() and sdl_image.found()
if not has_program
  subdir_done()
endif

program_args = source_args + [
  '-DINSTALL_PREFIX="@0@"'.format(get_option('prefix')),
  '-DINSTALL_LIBEXEC="@0@"'.format(get_option('libexecdir')),
  '-DINSTALL_DATA="@0@"'.format(get_option('datadir') / 'spritechip'),
]
program_libraries = [png, gif, zlib, expat, lua, sdl, sdl_image, cc.find_library('m')]

libedit = dependency('libedit', required: false, include_type: 'system')

# Only these files see more of the C library than C11 has.
system = static_library('system',
  'sys/heap.c', 'sys/output_file.c', 'sys/signals.c',
  'sys' / family / 'clock_timer.c', 'sys' / family / 'files.c', 'sys' / family / 'interrupts.c',
  'sys' / family / 'process.c', 'sys' / family / 'streams.c',
  is_windows or is_web ? 'sys/processor_timer_polled.c' : 'sys/posix/processor_timer.c',
  is_windows or is_web ? [] : 'sys/posix/piped_program.c',
  is_web ? 'sys/web/page.c' : 'sys/page_none.c',
  libedit.found() ? 'sys/line_editor_libedit.c' : 'sys/line_editor_none.c',
  include_directories: private_headers, c_args: source_args + '-D_GNU_SOURCE',
  dependencies: [threads, libedit, is_web ? sdl : []])

front_end_sources = []
subdir('util')
subdir('image')
subdir('art')
subdir('machine')
subdir('history')
subdir('objects')
subdir('run')
subdir('trace')
subdir('explain')
subdir('export')
subdir('report')
subdir('judge')
subdir('script')
subdir('window')
subdir('cli')
subdir('vice')
front_end = static_library('front_end', front_end_sources,
  include_directories: private_headers, c_args: program_args, dependencies: program_libraries,
  link_with: [engine, system])

# `spritechip` passes all but judge and help on to `spritechip-run`: see cli/commands/exec_run.c.
judge_sources = files('cli/main.c', 'cli/commands/exec_run.c')
run_sources = files('cli/main.c', 'cli/commands/record.c', 'cli/commands/reopen.c',
                    'cli/commands/report.c', 'cli/commands/run.c', 'cli/commands/test.c')

run_link_args = []
if is_windows
  run_sources += import('windows').compile_resources('sys/windows/windows.rc',
                                                     depend_files: 'sys/windows/windows.manifest')
  run_link_args = ['-mconsole', '-Wl,--stack,8388608'] # as on Linux
elif is_web
  # Emscripten's own stack is 64 KB. Its newer name for the setting, STACK_SIZE, is not in Debian 12.
  run_link_args = ['-O2', '-sTOTAL_STACK=8388608',
                   '-sASYNCIFY', '-sASYNCIFY_STACK_SIZE=1048576', '-sALLOW_MEMORY_GROWTH',
                   '-sMODULARIZE', '-sEXPORT_NAME=createSpritechip', '-sENVIRONMENT=web,worker',
                   '-sEXIT_RUNTIME', '-sEXPORTED_RUNTIME_METHODS=FS,ENV']
endif
