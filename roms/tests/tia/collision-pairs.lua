-- Each of the fifteen pairs sets its own bit, and no other.
local tia = require "helpers"
local lights = {P0 = {"GRP0", 0x80}, P1 = {"GRP1", 0x80}, M0 = {"ENAM0", 2}, M1 = {"ENAM1", 2},
                BL = {"ENABL", 2}, PF = {"PF1", 0x80}}

for pair, bit in pairs{
  ["M0-P1"] = {0, 0x80}, ["M0-P0"] = {0, 0x40}, ["M1-P0"] = {1, 0x80}, ["M1-P1"] = {1, 0x40},
  ["P0-PF"] = {2, 0x80}, ["P0-BL"] = {2, 0x40}, ["P1-PF"] = {3, 0x80}, ["P1-BL"] = {3, 0x40},
  ["M0-PF"] = {4, 0x80}, ["M0-BL"] = {4, 0x40}, ["M1-PF"] = {5, 0x80}, ["M1-BL"] = {5, 0x40},
  ["BL-PF"] = {6, 0x80}, ["P0-P1"] = {7, 0x80}, ["M0-M1"] = {7, 0x40},
} do
  local registers = {}
  for name in pair:gmatch("%w+") do registers[lights[name][1]] = lights[name][2] end
  tia.start(registers, {P0 = 17, P1 = 17, M0 = 17, M1 = 17, BL = 17})
  tia.line()
  for address = 0, 7 do expect(peek(address), address == bit[1] and bit[2] or 0, pair) end
  expect(peek(0x30 + bit[1]), bit[2], "the registers repeat every 16 bytes")
end
