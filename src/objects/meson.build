front_end_sources += files(
  'collector.c',
  'evidence.c',
  'findings.c',
  'flights.c',
  'matching.c',
  'meetings.c',
  'rows.c',
  'shape.c',
  'suspicion.c',
  'tracker.c',
  'unseen.c',
)
