check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if not check.found()
  subdir_done()
endif

test_headers = [private_headers, include_directories('.')]
support = static_library('support', 'support/main.c', 'support/rig.c',
                         include_directories: test_headers, dependencies: check)

library_suites = {
  'api': [],
  'faults': [],
  'model': ['library/reference.c', 'library/scene.c'],
}
foreach name, helpers : library_suites
  test(name, executable('test_' + name, 'library/test_@0@.c'.format(name), helpers,
                        include_directories: test_headers, link_with: [support, engine],
                        dependencies: check),
       suite: 'library', timeout: 600)
endforeach
