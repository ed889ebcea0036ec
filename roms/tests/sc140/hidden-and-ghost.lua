-- A hidden sprite collides and is not drawn. A ghost is drawn and never collides.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
sprite[0].hidden = true
wait_frame()
expect({pix(10, 20), pix(14, 24), collided()}, {0, 2, {0, 1}})
sprite[1].ghost = true
text(2, 3, "\127")
wait_frame()
expect({pix(14, 24), collided(), peek(reg.BACKGROUND_HITS)}, {2, {}, 1})
