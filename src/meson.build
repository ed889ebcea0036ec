# Where systems differ, src/sys has a file for each. The browser has much of POSIX.
is_windows = host_machine.system() == 'windows'
is_web = host_machine.system() == 'emscripten'
family = is_windows ? 'windows' : 'posix'

# GCC does not align the stack for AVX on Windows.
if is_windows and cc.get_id() == 'gcc'
  source_args += '-Wa,-muse-unaligned-vector-move'
endif

# The library.

library_sources = files(
  'sys/threads_@0@.c'.format(is_web ? 'none' : family),
  'raster/appearance_log.c', 'raster/background_hits.c', 'raster/collider.c', 'raster/compositor.c',
  'raster/crowd.c', 'raster/kernel.c', 'raster/kernel_avx2.c', 'raster/kernel_avx512.c',
  'raster/kernel_portable.c', 'raster/line_buffer.c', 'raster/mask.c', 'raster/pair_store.c',
  'raster/parallel.c', 'raster/pass_count.c',
  'raster/raster.c', 'raster/scan.c', 'raster/sort.c', 'raster/strips.c', 'raster/sweep.c',
  'chip/archive.c', 'chip/art.c', 'chip/beam.c', 'chip/bus.c', 'chip/chip.c', 'chip/describe.c',
  'chip/monitor.c', 'chip/saved_state.c',
  'chip/sc140/art.c', 'chip/sc140/description.c', 'chip/sc140/evaluator.c', 'chip/sc140/font.c',
  'chip/sc140/map.c', 'chip/sc140/planes.c', 'chip/sc140/sc140.c', 'chip/sc140/sprites.c',
  'chip/sc140/tables.c', 'chip/sc140/tiles.c', 'chip/sc140/vram.c',
  'chip/sms/art.c', 'chip/sms/background.c', 'chip/sms/description.c', 'chip/sms/sms.c',
  'chip/sms/sprites.c', 'chip/sms/tables.c',
  'chip/tms9918/art.c', 'chip/tms9918/background.c', 'chip/tms9918/description.c',
  'chip/tms9918/ports.c', 'chip/tms9918/sprites.c', 'chip/tms9918/tms9918.c',
  'chip/vic2/art.c', 'chip/vic2/description.c', 'chip/vic2/graphics.c', 'chip/vic2/sprites.c',
  'chip/vic2/vic2.c',
)
# They are part of libc, but older ones keep them in a file of their own.
threads = is_windows or is_web ? declare_dependency() : dependency('threads')

# One unit, so that its inner functions can be static: see sys/linkage.h.
libspritechip = library('spritechip', library_sources, include_directories: private_headers,
                        c_args: source_args + '-DSPRITECHIP_ONE_UNIT', dependencies: threads,
                        override_options: ['unity=on', 'unity_size=1000'],
                        gnu_symbol_visibility: 'hidden', version: meson.project_version(),
                        link_args: is_windows ? '-static-libgcc' : [], install: true)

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
has_program = png.found() and gif.found() and zlib.found()
has_program = has_program and lua.found() and sdl.found() and sdl_image.found()
if not has_program
  subdir_done()
endif

program_args = source_args + [
  '-DINSTALL_PREFIX="@0@"'.format(get_option('prefix')),
  '-DINSTALL_LIBEXEC="@0@"'.format(get_option('libexecdir')),
  '-DINSTALL_DATA="@0@"'.format(get_option('datadir') / 'spritechip'),
]
program_libraries = [png, gif, zlib, lua, sdl, sdl_image, cc.find_library('m')]

libedit = dependency('libedit', required: false, include_type: 'system')

# Only these files see more of the C library than C11 has.
system = static_library('system',
  'sys/heap.c', 'sys/output_file.c', 'sys/signals.c',
  'sys/clock_timer_' + family + '.c', 'sys/files_' + family + '.c', 'sys/interrupts_' + family + '.c',
  'sys/process_' + family + '.c', 'sys/streams_' + family + '.c',
  is_windows or is_web ? 'sys/processor_timer_polled.c' : 'sys/processor_timer_posix.c',
  libedit.found() ? 'sys/line_editor_libedit.c' : 'sys/line_editor_none.c',
  include_directories: private_headers, c_args: source_args + '-D_GNU_SOURCE',
  dependencies: [threads, libedit])

front_end = static_library('front_end',
  'util/confine.c', 'util/fault.c', 'util/file_list.c', 'util/memory.c', 'util/string_set.c',
  'util/text.c', 'util/text_file.c',
  'image/canvas.c', 'image/expected.c', 'image/gif_writer.c', 'image/load.c', 'image/save.c',
  'art/picture_cache.c', 'art/pixels.c', 'art/spritepad.c', 'art/tile_map.c',
  'machine/beam.c', 'machine/bus.c', 'machine/controls.c', 'machine/history.c', 'machine/jump.c',
  'machine/line_log.c', 'machine/names.c', 'machine/observation.c', 'machine/power.c',
  'machine/redo.c', 'machine/replay.c', 'machine/screen.c', 'machine/stored_state.c',
  'machine/trace_player.c', 'machine/trace_reader.c', 'machine/trace_writer.c', 'machine/why.c',
  'export/dump.c', 'export/exporter.c', 'export/quote.c', 'export/rendering.c', 'export/scene.c',
  'judge/answers.c', 'judge/input.c', 'judge/judge.c', 'judge/lists.c', 'judge/masks.c',
  'judge/parse.c', 'judge/reader.c',
  'script/calls_beam.c', 'script/calls_bus.c', 'script/calls_expect.c', 'script/calls_image.c',
  'script/calls_input.c', 'script/calls_map.c', 'script/calls_pattern.c', 'script/calls_plane.c',
  'script/calls_sprite.c', 'script/calls_why.c', 'script/check.c', 'script/colors.c',
  'script/errors.c', 'script/format.c', 'script/guard.c', 'script/loader.c', 'script/location.c',
  'script/new_globals.c', 'script/paths.c', 'script/pattern.c', 'script/pattern_memory.c',
  'script/planes.c', 'script/sandbox.c', 'script/scene_memory.c', 'script/script.c',
  'script/tiled.c', 'script/values.c',
  'window/breakpoint.c', 'window/camera.c', 'window/capture.c', 'window/console.c',
  'window/display.c', 'window/drag.c', 'window/draw.c', 'window/input.c', 'window/layout.c',
  'window/lists.c', 'window/pacer.c', 'window/playback.c', 'window/pointer.c', 'window/selection.c',
  'window/travel.c', 'window/ui.c', 'window/viewer.c', 'window/viewport.c', 'window/window.c',
  'window/panels/contacts.c', 'window/panels/header.c', 'window/panels/latches.c',
  'window/panels/memory.c', 'window/panels/overlays.c', 'window/panels/picture.c',
  'window/panels/selected.c', 'window/panels/sprites.c', 'window/panels/status.c',
  'window/panels/strip.c', 'window/panels/timeline.c', 'window/panels/widgets.c',
  'window/panels/writes.c',
  'cli/arguments.c', 'cli/command_help.c', 'cli/command_judge.c', 'cli/file_watch.c',
  'cli/install_paths.c', 'cli/judge_input.c', 'cli/nesting.c', 'cli/progress.c', 'cli/prompt.c',
  'cli/run_headless.c', 'cli/run_window.c', 'cli/source.c',
  include_directories: private_headers, c_args: program_args, dependencies: program_libraries,
  link_with: [engine, system])

# `spritechip` passes run and test on to `spritechip-run`: see cli/exec_run.c.
judge_sources = files('cli/main.c', 'cli/exec_run.c')
run_sources = files('cli/main.c', 'cli/command_run.c', 'cli/command_test.c')

run_link_args = []
if is_windows
  run_sources += import('windows').compile_resources('sys/windows.rc', depend_files: 'sys/windows.manifest')
  run_link_args = ['-mconsole', '-Wl,--stack,8388608'] # as on Linux
elif is_web
  run_sources += files('sys/page_web.c')
  run_link_args = ['-O2', '-sASYNCIFY', '-sASYNCIFY_STACK_SIZE=1048576', '-sALLOW_MEMORY_GROWTH',
                   '-sMODULARIZE', '-sEXPORT_NAME=createSpritechip', '-sENVIRONMENT=web,worker',
                   '-sEXIT_RUNTIME', '-sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8']
endif
