-- A player shows bit 7 first, or bit 0 when reflected. A missile or the ball is 1, 2, 4 or 8 wide.
local tia = require "helpers"
tia.start({GRP0 = 0xC1, GRP1 = 0xC1, REFP1 = 8}, {P0 = 20, P1 = 40})
expect(tia.line(), "P0 20-21, P0 27, P1 40, P1 46-47")

tia.start({GRP0 = 0xA0, NUSIZ0 = 5, GRP1 = 0xA0, NUSIZ1 = 7}, {P0 = 20, P1 = 40})
expect(tia.line(), "P0 20-21, P0 24-25, P1 40-43, P1 48-51", "scaled")

for bits, wanted in pairs{[0] = "P1 20, PF 40", "P1 20-21, PF 40-41", "P1 20-23, PF 40-43", "P1 20-27, PF 40-47"} do
  tia.start({ENAM1 = 2, ENABL = 2, NUSIZ1 = bits << 4, CTRLPF = bits << 4}, {M1 = 20, BL = 40})
  expect(tia.line(), wanted)
end

tia.start({ENAM0 = 0xFD, ENAM1 = 0xFD, ENABL = 0xFD})
expect(tia.line(), "", "only bit 1 enables")

tia.start{GRP0 = 0xFF}
tia.poke_at(219, reg.RESP0)
expect({tia.next_line(), tia.line()}, {"P0 156-159", "P0 0-3, P0 156-159"}, "a shape wraps to the next line")
