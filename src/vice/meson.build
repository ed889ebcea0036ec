vice_sources = files('collisions.c', 'command_line.c', 'instructions.c', 'joysticks.c', 'log.c',
                     'main.c', 'memory.c', 'monitor.c', 'recorder.c', 'writer.c')
