-- CAPTURE is sampled as line 0 is drawn. It switches latches, and not interrupts.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
wait_line(1)
poke(reg.CAPTURE, reg.CAPTURE_PAIR_COUNT)
wait_frame()
expect({peek(reg.CAPTURING), peek(reg.HITS), peek(reg.CONTACT_COUNT)}, {reg.CAPTURE_ALL, 3, 1})
wait_frame()
expect({peek(reg.HITS), peek(reg.CONTACT_COUNT), peek(reg.PAIR_COUNT)}, {0, 0, 1})
poke(reg.CAPTURE, 0)
poke(reg.IRQ_STATUS, 0xFF)
wait_frame()
expect({peek(reg.PAIR_COUNT), peek(reg.IRQ_STATUS) & reg.IRQ_HIT}, {0, reg.IRQ_HIT})
