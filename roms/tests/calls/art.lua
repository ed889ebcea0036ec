-- pattern() and image() take VRAM from the top down, and share equal data.
local top = peek32(reg.VRAM_SIZE)
local first = pattern{"#. 0", "1111"}
expect(first, {offset = top - 2, w = 4, h = 2, format = 1})
expect(peek16(reg.VRAM + first.offset), 0xF080)
expect(pattern"\n1\r\n####\n  " == first, true)
expect({pattern{"3"}.format, pattern{"aF"}.format}, {2, 4})

poke(reg.VRAM + first.offset, 0)
expect(pattern{"1000", "1111"}.offset, top - 6, "data that was poked over is loaded again")

local ball = image("../../../assets/toys.png", 32, 0, 32, 32)
expect({ball.w, ball.h, ball.format}, {32, 32, 8})
expect(image("../../../assets/toys.png", 32, 0, 32, 32) == ball, true)
sprite[0] = {pattern = ball}
wait_frame()
expect({pix(0, 0), pix(16, 16) >= 16, peek32(reg.PALETTE + 4 * pix(16, 16))}, {0, true, 0xE5484D})
