-- A sprite on a solid tile pixel sets its background bit, until that byte is read.
text(1, 0, "\127")
sprite[0] = {x = 0, w = 8, h = 8}
sprite[1] = {x = 15, y = 7, w = 8, h = 8}
wait_frame()
expect({peek(reg.BACKGROUND_HITS), peek(reg.BACKGROUND_HITS), peek(reg.HITS)}, {2, 0, 0})
