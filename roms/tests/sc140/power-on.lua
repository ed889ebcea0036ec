-- At power-on all sprites are off, every latch is on and empty, and the beam is at line 0.
expect({beam()}, {0, 0})
expect({peek32(reg.WIDTH), peek32(reg.HEIGHT), peek32(reg.SPRITE_COUNT)}, {256, 256, 64})
expect({peek32(reg.VRAM_SIZE), peek32(reg.REVISION), peek32(reg.FRAME_RATE)}, {1 << 20, 1, 60000})
expect(peek(reg.CAPTURE), reg.CAPTURE_ALL)
expect(peek32(reg.PEN_SPRITE), reg.NO_SPRITE)
expect({peek32(reg.PALETTE + 4), peek32(reg.PALETTE + 4 * 16)}, {0xF2F0E5, 0})
wait_frame()
expect({peek32(reg.HITS), peek32(reg.PAIR_COUNT), pix(0, 0)}, {0, 0, 0})
