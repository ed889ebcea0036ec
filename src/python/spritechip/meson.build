# The library is linked in, so a wheel needs nothing else.
python_module = python.extension_module(
  '_native', '../native/chip.c', '../native/collide.c', '../native/module.c', '../native/sprites.c',
  include_directories: private_headers, c_args: source_args, link_with: static_libspritechip,
  dependencies: [python.dependency(include_type: 'system'), threads],
  subdir: 'spritechip', install: is_wheel)

python_files = ['__init__.py', '_art.py', '_checks.py', '_chip.py', '_collide.py', '_model.py',
                '_native.pyi', '_patterns.py', '_sprites.py', 'py.typed']
if is_wheel
  python.install_sources(python_files, pure: false, subdir: 'spritechip')
else
  # The tests import the package from the build folder.
  foreach name : python_files
    configure_file(input: name, output: name, copy: true)
  endforeach
endif
