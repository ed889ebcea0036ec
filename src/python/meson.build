python = import('python').find_installation()
is_wheel = get_option('python') == 'only'

subdir('spritechip')
