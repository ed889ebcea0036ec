front_end_sources += files(
  'feed.c',
  'notes.c',
  'player.c',
  'reader.c',
  'scanner.c',
  'source_name.c',
  'symbol_formats.c',
  'symbol_search.c',
  'symbols.c',
  'writer.c',
)
