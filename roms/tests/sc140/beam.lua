-- A poke shows from the line where the beam rests, and a peek sees all the lines before it.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
wait_line(24)
expect(peek32(reg.PAIR_COUNT), 0)
wait_line(26)
expect({peek32(reg.BEAM_LINE), peek32(reg.BEAM_FRAME), peek32(reg.PAIR_COUNT)}, {26, 0, 1})
sprite[1].on = false
wait_frame()
expect(contacts(), {{a = 0, b = 1, x = 14, y = 24, pixels = 8}})
expect({pix(20, 25), pix(20, 26)}, {2, 0})
wait_line(0)
expect({beam()}, {2, 0})
