-- Follows which of the TIA's collision bits may differ between MAME and the model.
-- `registers` holds what was last written to each. docs/cartridges.md lists the cases.
local saved_item, device, registers = ...

local VBLANK, NUSIZ0, NUSIZ1, PF0, RESP0, RESBL, GRP0 = 0x01, 0x04, 0x05, 0x0D, 0x10, 0x14, 0x1B
local VDELP0, VDELBL, RESMP0, RESMP1, HMOVE, CXCLR = 0x25, 0x27, 0x28, 0x29, 0x2A, 0x2C
local SWITCH_BIT, PF0_UNDER_BAR = 0x02, 0x30
local WIDTH, BLANK_CLOCKS, LAST_CYCLE_CLOCK, BAR_PIXELS, LONGEST_MOVE = 160, 68, 225, 8, 8

-- A set of objects has bit 1 << object for each.
local P0, P1, M0, M1, BL, PF = 0, 1, 2, 3, 4, 5
local MOVING_OBJECTS = (1 << PF) - 1
-- The pairs in bits 7 and 6 of each collision register.
local PAIRS = {
  [0] = {{M0, P1}, {M0, P0}}, {{M1, P0}, {M1, P1}}, {{P0, PF}, {P0, BL}}, {{P1, PF}, {P1, BL}},
  {{M0, PF}, {M0, BL}}, {{M1, PF}, {M1, BL}}, {{BL, PF}}, {{P0, P1}, {M0, M1}},
}
-- For each value of NUSIZ's low bits: how far right of the first copy each one is.
local COPIES = {[0] = {0}, {0, 16}, {0, 32}, {0, 16, 32}, {0, 64}, {0}, {0, 32, 64}, {0}}
local SCALES = {[0] = 1, 1, 1, 1, 1, 2, 1, 4}

local function item(name) return saved_item(device, name) end
local places = {[P0] = item("horzP0"), item("horzP1"), item("horzM0"), item("horzM1"), item("horzBL")}
local old_shapes = {[P0] = item("prevGRP0"), [P1] = item("prevGRP1"), [BL] = item("prevENABL")}
local still_moving = {[M0] = item("HMM0_latch"), [M1] = item("HMM1_latch")}

local doubts = {}
local misplaced -- the objects whose places may differ, until they are reset
local doubted -- the objects whose collisions may differ, until CXCLR
local under_bar -- the objects that may have met the playfield under HMOVE's bar, until CXCLR
local bar_line -- the last line with a bar

function doubts.power_on() misplaced, doubted, under_bar, bar_line = MOVING_OBJECTS, MOVING_OBJECTS, 0, nil end

---@param object integer
---@return integer
local function size_bits(object) return object == BL and 0 or registers[NUSIZ0 + object % 2] & 7 end

---@param object integer
---@return integer
local function scale(object) return object <= P1 and SCALES[size_bits(object)] or 1 end

-- The X of the first copy in MAME. A scaled player starts one pixel late.
---@param object integer
---@return integer
function doubts.place(object) return (places[object]:read(0) + (scale(object) > 1 and 1 or 0)) % WIDTH end

---@param object integer
---@return boolean
local function is_shown(object)
  local delay = object == BL and VDELBL or object <= P1 and VDELP0 + object
  local shape = delay and registers[delay] & 1 ~= 0 and old_shapes[object]:read(0) or registers[GRP0 + object]

  return registers[VBLANK] & SWITCH_BIT == 0 and shape & (object <= P1 and 0xFF or SWITCH_BIT) ~= 0
end

-- Whether a copy of the object may be lit at any pixel from `left` to `right`.
---@param object integer
---@param left integer
---@param right integer
---@return boolean
local function reaches(object, left, right)
  local place, width = doubts.place(object), 8 * scale(object)

  for _, offset in ipairs(COPIES[size_bits(object)]) do
    if (right - place - offset) % WIDTH < right - left + width then return true end
  end
  return false
end

-- MAME and the model agree on a reset or a new scale, unless a copy is being drawn or about to start.
---@param object integer
---@param clock integer
local function disturb(object, clock)
  local START_PIXELS = 8
  local x = math.max(clock - BLANK_CLOCKS, 0)

  if is_shown(object) and reaches(object, x, x + START_PIXELS) then doubted = doubted | 1 << object end
end

---@param pf0 integer
local function look_under_bar(pf0)
  if pf0 & PF0_UNDER_BAR == 0 or registers[VBLANK] & SWITCH_BIT ~= 0 then return end
  for object = P0, BL do
    if under_bar & 1 << object == 0 and reaches(object, -LONGEST_MOVE, BAR_PIXELS + LONGEST_MOVE) then
      under_bar = under_bar | 1 << object
    end
  end
end

-- MAME varies the width of a missile that missed the end of its move, which makes a field of stars.
local function look_for_stars()
  for missile = M0, M1 do
    if still_moving[missile]:read(0) ~= 0 then doubted = doubted | 1 << missile end
  end
end

---@param object integer
---@param is_sure boolean
local function set_place(object, is_sure)
  misplaced = is_sure and misplaced & ~(1 << object) or misplaced | 1 << object
  doubted = doubted | misplaced
end

---@param number integer the register
---@param value integer
---@param line integer counted from power-on
---@param clock integer
function doubts.before_write(number, value, line, clock)
  if number == HMOVE then
    look_for_stars()
    if clock < BLANK_CLOCKS or clock == LAST_CYCLE_CLOCK then
      bar_line = clock < BLANK_CLOCKS and line or line + 1
      look_under_bar(registers[PF0])
    end
  elseif number == PF0 then
    if line == bar_line and clock < BLANK_CLOCKS + BAR_PIXELS then look_under_bar(value) end
  elseif number >= RESP0 and number <= RESBL then
    disturb(number - RESP0, clock)
    set_place(number - RESP0, true)
  elseif number == NUSIZ0 or number == NUSIZ1 then
    if SCALES[value & 7] ~= scale(number - NUSIZ0) then disturb(number - NUSIZ0, clock) end
  elseif (number == RESMP0 or number == RESMP1) and registers[number] & ~value & SWITCH_BIT ~= 0 then
    local player = number - RESMP0
    set_place(M0 + player, scale(player) == 1 and misplaced & 1 << player == 0)
  elseif number == CXCLR then
    doubted, under_bar = misplaced, 0
  end
end

---@param number integer the collision register
---@param value integer MAME's
---@return integer the bits of it that must agree
function doubts.read_mask(number, value)
  local mask = 0

  look_for_stars()
  for i, pair in ipairs(PAIRS[number]) do
    local bit = 0x100 >> i
    -- Under the bar MAME finds more hits than the model, so a clear bit is still checked.
    local unknown = pair[2] == PF and value & bit ~= 0 and doubted | under_bar or doubted

    if unknown & (1 << pair[1] | 1 << pair[2]) == 0 then mask = mask | bit end
  end
  return mask
end

return doubts
