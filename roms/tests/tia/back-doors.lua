-- REGISTERS and PLACES give direct access, with no delay and no side effect.
local tia = require "helpers"
tia.start({}, {P0 = 40})
tia.poke_at(112, reg.REGISTERS + reg.GRP0, 0xFF)
expect(tia.line(), "P0 44-47")
poke(reg.REGISTERS + reg.GRP1, 0x0F)
expect(peek(reg.OLD_GRP0), 0, "no old shape is made")
poke(reg.GRP1 + 0x40, 0x3C)
expect(peek(reg.REGISTERS + reg.GRP1), 0x0F, "a real write is still on its way")
tia.at(1)
expect({peek(reg.REGISTERS + reg.GRP1), peek(reg.OLD_GRP0)}, {0x3C, 0xFF})
poke(reg.REGISTERS + reg.HMOVE, 0xFF)
poke(reg.REGISTERS + reg.VSYNC, 2)
expect({peek(reg.REGISTERS + reg.HMOVE), tia.line(), beam()}, {0, "P0 40-47, P1 139-142", 0, 3})

tia.start()
tia.poke_at(111, reg.RESP0)
poke(reg.RESM0, 0)
expect({peek(reg.PLACES + tia.P0), peek(reg.PLACES + tia.M0)}, {48, 47}, "a strobe's place")
tia.line()
poke(reg.HMP0, 0x30)
tia.poke_at(9, reg.HMOVE)
expect(peek(reg.PLACES + tia.P0), 45, "as it will be after this blank")

tia.start{ENABL = 2}
for x = 0, 159 do
  poke(reg.PLACES + tia.BL, x)
  expect({peek(reg.PLACES + tia.BL), tia.line()}, {x, "PF " .. x})
end
