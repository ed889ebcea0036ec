# tools/bench runs these. They are built with the tests, so that they cannot go stale.
benchmark_args = {'c_args': '-D_GNU_SOURCE', 'include_directories': test_headers}
foreach name : ['frames', 'panning', 'plain', 'race', 'workload']
  executable(name, 'benchmark/@0@.c'.format(name), kwargs: benchmark_args,
             link_with: front_end, dependencies: program_libraries)
endforeach
