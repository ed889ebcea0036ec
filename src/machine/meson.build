front_end_sources += files(
  'beam.c',
  'bus.c',
  'controls.c',
  'line_log.c',
  'machine.c',
  'names.c',
  'screen.c',
  'written.c',
)
