-- Solid pixels collide inside the raster. Touching edges do not, and nothing is swept or wraps.
sprite[0] = {x = -4, y = 20, w = 8, h = 8}
sprite[1] = {x = -6, y = 20, w = 8, h = 8}
sprite[2] = {x = 4, y = 20, w = 8, h = 8}
sprite[3] = {x = 252, y = 20, w = 8, h = 8}
sprite[4] = {x = 50, y = 50, pattern = pattern{"10", "01"}}
sprite[5] = {x = 50, y = 50, pattern = pattern{"01", "10"}}
wait_frame()
expect(contacts(), {{a = 0, b = 1, x = 0, y = 20, pixels = 16}})
sprite[2].x = 252 + 8
wait_frame()
expect(collided(), {0, 1})
