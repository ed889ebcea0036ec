front_end_sources += files(
  'crowding.c',
  'latching.c',
  'listed_rows.c',
  'observation.c',
  'observe.c',
  'row_wording.c',
  'sentence.c',
  'tunnelling.c',
  'verdict.c',
  'why.c',
  'wording.c',
)
