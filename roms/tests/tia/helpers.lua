-- What the tests in this folder share. Run by itself, it checks line().
local wait_clocks = require("spritechip").wait_clocks
local helpers = {P0 = 0, P1 = 1, M0 = 2, M1 = 3, BL = 4}
local color_names = {[0] = "black", "P0", "P1", "PF", "BK", "other"}

helpers.OTHER_COLOR = 10

-- Moves the beam on to a clock of this line. Clock 68 + x shows pixel x.
---@param clock integer
function helpers.at(clock) wait_clocks(clock - peek(reg.BEAM_CLOCK)) end

---@param clock integer
---@param address integer
---@param value integer?
function helpers.poke_at(clock, address, value)
  helpers.at(clock)
  poke(address, value or 0)
end

-- Finishes this line, and names the colour of each run of pixels that is not the background's,
-- such as "P0 48-55, PF 80". A missile has its player's colour, and the ball the playfield's.
---@return string
function helpers.line()
  local _, y = beam()
  local runs, first = {}, 0
  helpers.at(228)
  for x = 0, 159 do
    local name = color_names[pix(x, y)]
    if x == 159 or pix(x + 1, y) ~= pix(x, y) then
      if name ~= "BK" then runs[#runs + 1] = name .. " " .. (first < x and first .. "-" or "") .. x end
      first = x + 1
    end
  end
  return table.concat(runs, ", ")
end

-- Finishes this line, and gives the next as line() does.
---@return string
function helpers.next_line()
  helpers.at(228)
  return helpers.line()
end

-- Powers on, and stops at line 1 with these registers set. The players are at pixel 137 and the
-- other objects at 136, unless `places` says otherwise.
---@param registers table<string, integer>?
---@param places table<string, integer>?
function helpers.start(registers, places)
  chip{model = "tia"}
  poke(reg.COLUP0, {2, 4, 6, 8})
  helpers.poke_at(200, reg.RESP0, 0)
  poke(reg.RESP1, {0, 0, 0, 0})
  helpers.at(228)
  for name, value in pairs(registers or {}) do poke(reg.REGISTERS + reg[name], value) end
  for name, x in pairs(places or {}) do poke(reg.PLACES + helpers[name], x) end
end

if not ... then
  helpers.start{PF0 = 0x10, GRP0 = 0xD0}
  expect(helpers.line(), "PF 0-3, PF 80-83, P0 137-138, P0 140")
  expect({beam()}, {0, 2})
end

return helpers
