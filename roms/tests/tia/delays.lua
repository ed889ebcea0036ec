-- A write at clock 112 with a delay of d is seen by pixel 44 + d.
local tia = require "helpers"

local function line_with_write(name, value, registers, clock)
  tia.start(registers, {P0 = 40, M1 = 40, BL = 40})
  tia.poke_at(clock or 112, reg[name], value)
  return tia.line()
end

expect(line_with_write("COLUBK", tia.OTHER_COLOR), "other 44-159")
expect(line_with_write("COLUP0", tia.OTHER_COLOR, {GRP0 = 0xFF}), "P0 40-43, other 44-47")
expect(line_with_write("CTRLPF", 0x00, {ENABL = 2, CTRLPF = 0x30}), "PF 40-43")
expect(line_with_write("NUSIZ1", 0x00, {ENAM1 = 2, NUSIZ1 = 0x30}), "P1 40-43")
expect(line_with_write("VDELP0", 1, {GRP0 = 0xFF}), "P0 40-43")

expect(line_with_write("VBLANK", 2), "black 45-159")
expect(line_with_write("GRP0", 0, {GRP0 = 0xFF}), "P0 40-44")
expect(line_with_write("REFP0", 8, {GRP0 = 0xF0}), "P0 40-43, P0 45-47")
expect(line_with_write("ENAM1", 0, {ENAM1 = 2, NUSIZ1 = 0x30}), "P1 40-44")
expect(line_with_write("ENABL", 0, {ENABL = 2, CTRLPF = 0x30}), "PF 40-44")

-- The playfield's delay is 2, and pixel 44 samples its bit.
expect(line_with_write("PF1", 0x01, {}, 110), "PF 44-47, PF 124-127")
expect(line_with_write("PF1", 0x01, {}, 111), "PF 124-127")

-- A player's size has a delay of 2. Its seventh bit begins at pixel 46 and is the first to stretch.
expect(line_with_write("NUSIZ0", 7, {GRP0 = 0xFF}), "P0 40-52")
