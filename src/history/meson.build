front_end_sources += files(
  'history.c',
  'last_write.c',
  'latch_fate.c',
  'redo.c',
  'replay.c',
  'stored_state.c',
)
