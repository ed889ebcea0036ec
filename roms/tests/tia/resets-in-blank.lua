-- A strobe in the blank puts a missile at pixel 2 and a player at 3. A bar moves them on by 8.
local tia = require "helpers"

local function line_after_resets(clock, has_bar)
  tia.start{GRP0 = 0x80, ENAM1 = 2, HMP0 = 0x80, HMM1 = 0x80}
  if has_bar then poke(reg.HMOVE, 0) end
  tia.poke_at(clock, reg.RESP0)
  poke(reg.RESM1, 0)
  return tia.next_line()
end

expect(line_after_resets(9), "P1 2, P0 3")
expect(line_after_resets(66), "P1 2, P0 3")
expect(line_after_resets(69), "P1 5, P0 6", "just after the blank")
expect(line_after_resets(72, true), "P1 10, P0 11")
expect(line_after_resets(75, true), "P1 11, P0 12", "the bar's last clock")
