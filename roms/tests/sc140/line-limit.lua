-- Only the N lowest sprites that span a line are drawn and collide there, even off to the side.
sprite[0] = {x = -99, y = 0, w = 1, h = 2}
sprite[1] = {w = 1, h = 4}
sprite[2] = {w = 2, h = 4, color = 2}
poke(reg.LINE_LIMIT, 2)
wait_frame()
expect({pix(1, 1), pix(1, 2), peek(reg.LINE_OVERFLOW)}, {0, 2, 1})
expect(contacts(), {{a = 1, b = 2, x = 0, y = 2, pixels = 2}})
sprite[0].on = false
wait_frame()
expect({contacts()[1].pixels, peek(reg.LINE_OVERFLOW)}, {4, 0})
