-- Each line takes the palette as it is drawn. The picture also holds the font.
chip{width = 128, height = 48}
for code = 32, 127 do text(code % 16, code // 16 - 2, string.char(code)) end
for line = 1, 48 do
  poke32(reg.PALETTE, line * 0x010204)
  wait_line(line % 48)
end
expect_picture("palette-and-font.png")
