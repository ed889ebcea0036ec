-- CTRLPF's score and priority bits choose the order and the playfield's colour.
local tia = require "helpers"
local SCORE, PRIORITY, WIDE_BALL = 2, 4, 0x30

-- The playfield covers pixels 16 to 19 and 96 to 99.
local function line(control, registers, places)
  registers.PF1, registers.CTRLPF = 0x80, control
  tia.start(registers, places)
  return tia.line()
end

expect(line(0, {GRP0 = 0xFF, GRP1 = 0xFF}, {P0 = 18, P1 = 22}), "PF 16-17, P0 18-25, P1 26-29, PF 96-99")
expect(line(0, {ENAM0 = 2, GRP1 = 0xFF}, {M0 = 24, P1 = 18}), "PF 16-17, P1 18-23, P0 24, P1 25, PF 96-99")
for _, control in ipairs{PRIORITY, PRIORITY | SCORE} do
  expect(line(control, {GRP0 = 0xFF, ENABL = 2}, {P0 = 18, BL = 24}), "PF 16-19, P0 20-23, PF 24, P0 25, PF 96-99")
end

expect(line(SCORE, {GRP1 = 0xFF}, {P1 = 18}), "P0 16-19, P1 20-25, P1 96-99", "the left half ranks as P0")
expect(line(SCORE, {GRP0 = 0xFF}, {P0 = 98}), "P0 16-19, P1 96-97, P0 98-105", "the right half ranks as P1")
expect(line(SCORE | WIDE_BALL, {ENABL = 2}, {BL = 18}), "P0 16-19, PF 20-25, P1 96-99", "the ball keeps its colour")
