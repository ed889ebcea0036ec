library_sources = files(
  'raster/blend.c', 'raster/collider.c', 'raster/compositor.c', 'raster/crew.c', 'raster/kernel.c',
  'raster/kernel_avx2.c', 'raster/line_buffer.c', 'raster/mask.c', 'raster/pair_store.c',
  'raster/pile.c', 'raster/raster.c', 'raster/scan.c', 'raster/sort.c', 'raster/strips.c',
  'raster/sweep.c',
  'chip/beam.c', 'chip/bus.c', 'chip/chip.c', 'chip/monitor.c',
  'chip/sc140/evaluator.c', 'chip/sc140/font.c', 'chip/sc140/sc140.c', 'chip/sc140/sprites.c',
  'chip/sc140/tiles.c', 'chip/sc140/vram.c',
  'chip/tms9918/background.c', 'chip/tms9918/sprites.c', 'chip/tms9918/tms9918.c',
  'chip/vic2/graphics.c', 'chip/vic2/sprites.c', 'chip/vic2/vic2.c',
)
threads = dependency('threads') # part of libc, but older ones keep it in a file of its own

engine = static_library('engine', library_sources,
                        include_directories: private_headers, c_args: source_args,
                        dependencies: threads, gnu_symbol_visibility: 'hidden', pic: true,
                        override_options: 'b_lto=false')

# Hidden names would still clash with a user's in a static link. As one object they can be local.
merged = custom_target(input: engine, output: 'merged.o',
                       command: [cc.cmd_array(), '-r', '-nostdlib', '-Wl,--whole-archive', '@INPUT@',
                                 '-Wl,--no-whole-archive', '-o', '@OUTPUT@'])
sealed = custom_target(input: merged, output: 'spritechip.o',
                       command: [find_program('objcopy'), '--localize-hidden', '@INPUT@', '@OUTPUT@'])
libspritechip = library('spritechip', sealed, link_language: 'c', dependencies: threads,
                        version: meson.project_version(), install: true)

wanted = get_option('program').disable_auto_if(meson.is_subproject())
png = dependency('libpng', required: wanted)
gif = cc.find_library('gif', has_headers: 'gif_lib.h', required: wanted)
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: '>= 5.4.4', required: wanted,
                 include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.0.18', required: wanted, include_type: 'system')
sdl_image = dependency('SDL2_image', required: wanted, include_type: 'system')
has_program = png.found() and gif.found() and lua.found() and sdl.found() and sdl_image.found()
if not has_program
  subdir_done()
endif

program_args = source_args + [
  '-D_GNU_SOURCE',
  '-DINSTALL_PREFIX="@0@"'.format(get_option('prefix')),
  '-DINSTALL_LIBEXEC="@0@"'.format(get_option('libexecdir')),
  '-DINSTALL_DATA="@0@"'.format(get_option('datadir') / 'spritechip'),
]
program_libraries = [png, gif, lua, sdl, sdl_image, cc.find_library('m')]

front_end = static_library('front_end',
  'image/film.c', 'image/load.c', 'image/output.c', 'image/save.c',
  'runner/dump.c', 'runner/face.c', 'runner/face_sc140.c', 'runner/face_tms9918.c',
  'runner/face_vic2.c', 'runner/fault.c', 'runner/json.c', 'runner/line_log.c', 'runner/memory.c',
  'runner/runner.c', 'runner/scene.c', 'runner/screen.c', 'runner/signals.c', 'runner/text_file.c',
  'judge/input.c', 'judge/judge.c', 'judge/lists.c', 'judge/masks.c', 'judge/reader.c',
  'script/calls_beam.c', 'script/calls_bus.c', 'script/calls_expect.c', 'script/calls_image.c',
  'script/calls_sprite.c', 'script/calls_text.c', 'script/errors.c', 'script/guard.c',
  'script/paths.c', 'script/pattern.c', 'script/sandbox.c', 'script/script.c', 'script/show.c',
  'script/values.c',
  'window/breakpoint.c', 'window/camera.c', 'window/canvas.c', 'window/capture.c',
  'window/console.c', 'window/desk.c', 'window/display.c', 'window/draw.c',
  'window/draw_overlays.c', 'window/draw_panel.c', 'window/draw_picture.c', 'window/draw_strip.c',
  'window/keys.c', 'window/layout.c', 'window/pacer.c', 'window/pointer.c', 'window/sight.c',
  'window/window.c',
  'cli/arguments.c', 'cli/heap.c', 'cli/help.c', 'cli/judging.c', 'cli/places.c', 'cli/progress.c',
  include_directories: private_headers, c_args: program_args, dependencies: program_libraries,
  link_with: engine)
