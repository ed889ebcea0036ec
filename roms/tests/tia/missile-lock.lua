-- RESMP keeps a missile dark, and then lets it go 4, 7 or 11 pixels right of its player's place.
local tia = require "helpers"
for size, wanted in pairs{[0] = "P1 52", [5] = "P1 55", [7] = "P1 59"} do
  tia.start{ENAM1 = 2, NUSIZ1 = size}
  poke(reg.RESMP1, 2)
  tia.poke_at(111, reg.RESP1) -- an unscaled player would begin at 48
  expect(tia.next_line(), "")
  poke(reg.RESMP1, 0)
  expect(tia.line(), wanted)
end

tia.start{ENAM1 = 2}
poke(reg.RESMP1, 0)
expect(tia.line(), "P1 136", "a missile that was not locked stays where it is")
