-- Nothing collides while VBLANK is on.
local tia = require "helpers"
tia.start{GRP0 = 0xFF, GRP1 = 0xFF, VBLANK = 2}
expect({tia.line(), peek(reg.CXPPMM), contacts()}, {"black 0-159", 0, {}})
poke(reg.VBLANK, 0xC0)
expect({tia.line(), peek(reg.CXPPMM)}, {"P0 137-144", 0x80}, "the input bits do not blank")

-- Objects that take HMOVE's extra steps collide in the blank. That has no pixel, so it is no contact.
tia.start({ENAM0 = 2, ENAM1 = 2}, {M0 = 4, M1 = 4})
poke(reg.HMOVE, 0)
expect({tia.line(), peek(reg.CXPPMM), contacts()}, {"black 0-7", 0x40, {}})

-- The playfield joins in from clock 68. A write at clock 9 has its 14th step there.
for x, wanted in pairs{[12] = 0, [13] = 0x80} do
  tia.start({ENABL = 2, HMBL = 0x70, PF0 = 0x10}, {BL = x})
  tia.poke_at(9, reg.HMOVE)
  tia.line()
  expect({peek(reg.CXBLPF), tile_contacts()}, {wanted, {}}, "the ball at " .. x)
end
