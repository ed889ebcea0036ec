# tools/bench runs these. They are built with the tests, so that they cannot go stale.
benchmark_args = {'c_args': '-D_GNU_SOURCE', 'include_directories': test_headers}
foreach name : ['contacts', 'frames', 'history', 'objects', 'panning', 'plain', 'race', 'traces', 'workload']
  executable(name, 'benchmark/@0@.c'.format(name), kwargs: benchmark_args,
             link_with: front_end, dependencies: program_libraries)
endforeach

# The manual's example, so that it is linted.
executable('emulator', '../docs/examples/emulator.c', dependencies: spritechip_dep)

# tools/fuzz runs these. Only its own build has libFuzzer to link them with.
fuzzer_type = '-fsanitize=fuzzer-no-link' in get_option('c_args') ? 'executable' : 'static_library'
fuzzers = {'judge': ['fuzzers/judge.c'], 'trace': ['fuzzers/trace.c'],
           'spritepad': ['fuzzers/spritepad.c'], 'xml': ['fuzzers/xml.c'],
           'symbols': ['fuzzers/symbols.c'],
           'state': ['fuzzers/state.c', '../tests/library/noise.c']}
foreach model : ['sc140', 'vic2', 'tms9918', 'sms', 'tia']
  fuzzers += {model: ['fuzzers/bus.c', '../tests/library/noise.c']}
endforeach
foreach name, sources : fuzzers
  build_target('fuzz-' + name, sources, target_type: fuzzer_type,
               c_args: ['-D_GNU_SOURCE', '-DFUZZED_MODEL=SPRITECHIP_' + name.to_upper()],
               link_args: '-fsanitize=fuzzer', include_directories: test_headers,
               link_with: front_end, dependencies: program_libraries)
endforeach
