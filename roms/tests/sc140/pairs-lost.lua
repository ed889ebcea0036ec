-- Past 4,194,304 stored pairs the pair latches read all ones, and the beam goes on.
chip{sprites = 2897}
for i = 0, #sprite - 1 do sprite[i] = {w = 1, h = 1} end
wait_frame()
expect(peek(reg.PAIRS_LOST), 1)
expect({peek32(reg.PAIR_COUNT), peek32(reg.CONTACT_COUNT)}, {0xFFFFFFFF, 0xFFFFFFFF})
expect((pcall(contacts)), false)
poke(reg.CAPTURE, reg.CAPTURE_PAIR_COUNT)
wait_frame()
expect({peek(reg.PAIRS_LOST), peek32(reg.PAIR_COUNT)}, {0, 2897 * 2896 // 2})
