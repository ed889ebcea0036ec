-- NUSIZ gives a player its copies and its scale. A missile has the copies, but not the scale.
local tia = require "helpers"
for size, wanted in pairs{
  [0] = {"P0 20-27", "P0 20"},
  {"P0 20-27, P0 36-43", "P0 20, P0 36"},
  {"P0 20-27, P0 52-59", "P0 20, P0 52"},
  {"P0 20-27, P0 36-43, P0 52-59", "P0 20, P0 36, P0 52"},
  {"P0 20-27, P0 84-91", "P0 20, P0 84"},
  {"P0 20-35", "P0 20"},
  {"P0 20-27, P0 52-59, P0 84-91", "P0 20, P0 52, P0 84"},
  {"P0 20-51", "P0 20"},
} do
  tia.start({NUSIZ0 = size, GRP0 = 0xFF}, {P0 = 20})
  expect(tia.next_line(), wanted[1], "player, size " .. size)
  tia.start({NUSIZ0 = size, ENAM0 = 2}, {M0 = 20})
  expect(tia.next_line(), wanted[2], "missile, size " .. size)
end

tia.start({NUSIZ1 = 3, GRP1 = 0xFF}, {P1 = 20})
tia.next_line()
expect(appearances(), {
  {sprite = 1, first = 1, last = 2, x = 20, y = 1, w = 8, h = 2, dropped = false},
  {sprite = 1, first = 1, last = 2, x = 36, y = 1, w = 8, h = 2, dropped = false},
  {sprite = 1, first = 1, last = 2, x = 52, y = 1, w = 8, h = 2, dropped = false},
}, "each copy is an appearance")
