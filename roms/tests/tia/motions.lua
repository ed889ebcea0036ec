-- Each object has its own motion, and HMCLR clears all five.
local tia = require "helpers"
tia.start({GRP0 = 0x80, GRP1 = 0x80, ENAM0 = 2, ENAM1 = 2, ENABL = 2},
          {P0 = 20, P1 = 40, M0 = 60, M1 = 80, BL = 100})
poke(reg.HMP0, {0x10, 0x2F, 0xF0, 0x70, 0x80})
tia.poke_at(9, reg.HMOVE)
expect(tia.line(), "black 0-7, P0 19, P1 38, P0 61, P1 73, PF 108")
poke(reg.HMCLR, 0)
tia.poke_at(9, reg.HMOVE)
expect(tia.line(), "black 0-7, P0 19, P1 38, P0 61, P1 73, PF 108")

-- An object whose motion is rewritten to a count that has passed gains 17 steps in every blank.
tia.start({ENABL = 2, HMBL = 0x70}, {BL = 120})
tia.poke_at(9, reg.HMOVE)
tia.poke_at(60, reg.HMBL, 0x00)
expect(tia.line(), "black 0-7, PF 113") -- 15 steps, at clocks 16 to 72, less the bar's 8
expect({tia.line(), tia.line()}, {"PF 96", "PF 79"})
tia.poke_at(100, reg.HMBL, 0x80)
expect({tia.line(), tia.line()}, {"PF 62", "PF 62"}, "until its motion is $80")
