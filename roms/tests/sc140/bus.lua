-- The bus is little-endian. Unmapped addresses, reserved bits and read-only registers ignore writes.
poke32(reg.VRAM, 0x11223344)
expect({peek(reg.VRAM), peek16(reg.VRAM + 2)}, {0x44, 0x1122})
poke(reg.VRAM + 1, {1, 2})
poke(reg.VRAM + 3, "\3")
expect(peek32(reg.VRAM), 0x03020144)
for _, address in ipairs{0x40, reg.SPRITES + 24, reg.VRAM + (1 << 20), reg.HITS, 0xFFFFFFFC} do
  poke32(address, -1)
  expect(peek32(address), 0, address)
end
poke32(reg.WIDTH, 5)
poke32(reg.MAP_ON, -1)
expect({peek32(reg.WIDTH), peek32(reg.MAP_ON)}, {256, 1})
