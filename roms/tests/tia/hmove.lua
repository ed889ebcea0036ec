-- How far HMOVE moves an object, and whether it leaves a bar, depend on the clock of the write.
local tia = require "helpers"

-- Gives the pixels moved left, and whether the write's line and the next have a bar.
local function move(clock, motion)
  tia.start({ENABL = 2, HMBL = motion << 4 & 0xF0}, {BL = 80})
  tia.poke_at(clock, reg.HMOVE)
  local first, second = tia.line(), tia.line()
  return {80 - tonumber(tia.line():match("^PF (%d+)$")), first:match("^black 0%-7,") ~= nil,
          second:match("^black 0%-7,") ~= nil}
end

for m = -8, 7 do
  for clock = 0, 9, 3 do expect(move(clock, m), {m, true, false}, "normal") end
  expect(move(225, m), {m, false, true}, "normal, for the next line")
  for clock = 12, 60, 12 do expect(move(clock, m), {math.min(m, 9 - clock // 4), true, false}, "late") end
  for clock = 63, 162, 33 do expect(move(clock, m), {0, false, false}, "in the picture") end
  expect(move(165, m), {math.max(m + 8 - 14, 0), false, false}, "earliest")
  expect(move(216, m), {math.max(m + 8 - 1, 0), false, false}, "early")
  for clock = 219, 222, 3 do expect(move(clock, m), {m + 8, false, false}, "without a bar") end
end
