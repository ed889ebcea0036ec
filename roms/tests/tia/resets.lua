-- A strobe at clock c puts a missile or the ball at c - 64, and a player at c - 63.
local tia = require "helpers"
tia.start{GRP0 = 0xFF, ENAM1 = 2, ENABL = 2}
tia.poke_at(111, reg.RESP0)
tia.poke_at(135, reg.RESM1)
tia.poke_at(165, reg.RESBL)
expect(tia.line(), "PF 101", "only the ball starts at once")
expect(tia.line(), "P0 48-55, P1 71, PF 101")

tia.start{GRP0 = 0x80, NUSIZ0 = 3}
tia.poke_at(111, reg.RESP0)
expect(tia.line(), "P0 9, P0 64, P0 80", "a copy from before the strobe, and two that do not wait")
expect(tia.line(), "P0 48, P0 64, P0 80")

tia.start{GRP0 = 0x80, NUSIZ0 = 5}
tia.poke_at(111, reg.RESP0)
expect(tia.next_line(), "P0 49-50", "a scaled player is one further")

tia.start({GRP0 = 0x80}, {P0 = 46})
tia.poke_at(111, reg.RESP0)
expect(tia.line(), "P0 48", "one that had just started shows at once")

tia.start({ENAM0 = 2, NUSIZ0 = 0x30}, {M0 = 40})
tia.poke_at(111, reg.RESM0)
expect({tia.line(), tia.line()}, {"P0 40-47", "P0 47-54"}, "a lit missile is left to finish")
