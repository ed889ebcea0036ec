front_end_sources += files(
  'history.c',
  'last_write.c',
  'redo.c',
  'replay.c',
  'stored_state.c',
)
