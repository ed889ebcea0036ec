library_sources = files(
  'raster/collider.c', 'raster/compositor.c', 'raster/kernel.c', 'raster/line_buffer.c',
  'raster/mask.c', 'raster/overlap.c', 'raster/pair_store.c', 'raster/raster.c', 'raster/scan.c',
  'raster/sort.c', 'raster/strips.c',
  'chip/beam.c', 'chip/bus.c', 'chip/chip.c', 'chip/monitor.c',
  'chip/sc140/evaluator.c', 'chip/sc140/font.c', 'chip/sc140/sc140.c', 'chip/sc140/sprites.c',
  'chip/sc140/tiles.c', 'chip/sc140/vram.c',
)

# The program and the tests link this, so they run from the build folder and start quickly.
engine = static_library('engine', library_sources,
                        include_directories: private_headers,
                        c_args: source_args,
                        gnu_symbol_visibility: 'hidden',
                        pic: true)
