-- A sprite moved mid-frame is drawn again. Its pair counts once, and keeps its first pixel.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
wait_line(100)
sprite[0].y, sprite[1].y = 200, 200
wait_frame()
expect({pix(10, 20), pix(10, 200)}, {1, 1})
expect(peek32(reg.PAIR_COUNT), 1)
expect(contacts(), {{a = 0, b = 1, x = 14, y = 24, pixels = 16 + 32}})
