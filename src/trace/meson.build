front_end_sources += files(
  'feed.c',
  'player.c',
  'reader.c',
  'scanner.c',
  'symbol_formats.c',
  'symbol_search.c',
  'symbols.c',
  'writer.c',
)
