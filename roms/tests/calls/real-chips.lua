-- sprite[i], reg and wait_irq() reach the real chips' own registers.
chip{model = "vic2"}
poke(reg.MEMORY, 0x10)
sprite[2] = {x = 300, y = 60, pattern = 13, color = 7, multicolor = true}
expect({peek(0xD004), peek(0xD005), peek(0xD010), peek(2042)}, {44, 60, 4, 13})
expect({peek(0xD015), peek(0xD01C), peek(0xD029)}, {4, 4, 0xF7})
poke(0xD010, 0)
expect(sprite[2].x, 44)
poke(reg.RASTER, 99)
poke(reg.IRQ_ENABLE, reg.IRQ_RASTER)
expect({wait_irq(), peek(reg.RASTER), peek(reg.IRQ_STATUS)}, {{raster = true}, 99, 0x70})

chip{model = "tms9918"}
poke(reg.REGISTERS, {0, 0x60, 0, 0, 0, 2})
sprite[0] = {y = 0xD0}
sprite[1] = {x = 9, y = 8, pattern = 4, color = 15, early_clock = true}
poke(reg.CONTROL, 0x04)
poke(reg.CONTROL, 0x01)
expect({peek(reg.DATA), peek(reg.DATA), peek(reg.DATA), peek(reg.DATA)}, {8, 9, 4, 0x8F})
expect({wait_irq(), select(2, beam()), peek(reg.STATUS)}, {{frame = true, status = 0x80}, 192, 0})

-- A cleared sprite neither shows, collides nor takes a place, and the list goes on after it.
chip{model = "tms9918"}
poke(reg.REGISTERS, {0, 0x43, 0, 0, 0, 2, 1})
poke(reg.VRAM + 0x800, ("\255"):rep(32))
for i = 0, 31 do sprite[i] = nil end
for i = 28, 31 do sprite[i] = {x = i * 33 - 900, y = 0, color = 7} end
wait_frame()
expect({contacts(), peek(reg.STATUS) & 0x60, pix(0, 1), pix(130, 1)}, {{}, 0, 0, 7})
