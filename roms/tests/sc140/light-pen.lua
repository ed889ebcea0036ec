-- The armed pen latches the sprite that shows as the beam passes, and holds it until armed again.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
wait_line(30)
pen(14, 24)
wait_frame()
expect({peek(reg.PEN_ARM), peek(reg.PEN_LATCHED)}, {1, 0}, "the beam was already past")
wait_line(25)
expect({peek(reg.PEN_ARM), peek32(reg.PEN_HIT_X), peek32(reg.PEN_HIT_Y), pen_hit()}, {0, 14, 24, 0})
sprite[0].hidden = true
wait_frame(2)
expect(pen_hit(), 0)
pen(14, 24)
expect(pen_hit(), nil)
wait_frame()
expect(pen_hit(), 1)
pen(0, 0)
wait_frame()
expect({peek(reg.PEN_LATCHED), peek32(reg.PEN_SPRITE)}, {1, reg.NO_SPRITE})
