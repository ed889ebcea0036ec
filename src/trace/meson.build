front_end_sources += files(
  'player.c',
  'reader.c',
  'scanner.c',
  'symbol_formats.c',
  'symbol_search.c',
  'symbols.c',
  'writer.c',
)
