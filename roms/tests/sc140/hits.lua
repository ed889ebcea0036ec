-- Hits stay, across frames too, until their byte is read. Inspecting does not clear them.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
sprite[9] = sprite[1]
wait_frame()
sprite[0].on, sprite[1].on = false, false
wait_frame()
expect({inspect(reg.HITS), peek(reg.HITS), peek(reg.HITS)}, {3, 3, 0})
expect({peek(reg.HITS + 1), peek(reg.HITS + 1)}, {2, 0})
