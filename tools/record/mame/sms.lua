-- The Master System's video chip, as a Vdp. Gives nil if the machine has none.
-- luacheck: read globals manager
local saved_item = ...

local device = manager.machine.devices[":sms_vdp"]
if not device then return nil end

local LINES, PICTURE_LINES, FRAME_FLAG_LINE, FIRST_BORDER_LINE = 262, 192, 193, 249
local FLAGS, FRAME_FLAG, OVERFLOW, COLLISION = 0xE0, 0x80, 0x40, 0x20
-- MAME finds a line's overflow at clock 2 and its collisions at 63, but not until the instruction in
-- progress has ended.
local INSTRUCTION_CLOCKS = 18
local OVERFLOW_CLOCK, COLLISION_CLOCK = 2 + INSTRUCTION_CLOCKS, 63 + INSTRUCTION_CLOCKS

local vram = device.spaces["videoram"]
local registers, pending_flags = saved_item(device, "m_reg"), saved_item(device, "m_pending_status")
local cram, address_register = saved_item(device, "m_CRAM"), saved_item(device, "m_addr")
local code_register, has_first_byte = saved_item(device, "m_addrmode"), saved_item(device, "m_pending_control_write")

local vdp = {name = "sms", first_line = 43, first_clock = 0, first_port = 0x80}
local status_read_at
local disputed -- the flags on which MAME and the model may have differed since the last status read
local taken_early -- the flags that the model may have given to that read, and MAME not yet

function vdp.power_on()
  status_read_at, taken_early = -1, 0
  disputed = OVERFLOW | FRAME_FLAG -- MAME wakes up in the middle of a frame
end

function vdp.copy_state(send)
  local function command(code, low, high) send(1, {low & 0xFF, code << 6 | high & 0x3F}) end
  local READ, WRITE, REGISTER, COLOR = 0, 1, 2, 3
  local bytes, colors = {}, {}

  for register = 0, 10 do command(REGISTER, registers:read(register), register) end
  for address = 0, 0x3FFF do table.insert(bytes, vram:read_u8(address)) end
  command(WRITE, 0, 0)
  send(0, bytes)
  for index = 0, 31 do table.insert(colors, cram:read(index)) end
  command(COLOR, 0, 0)
  send(0, colors)

  -- A read command fetches a byte and moves on, so it starts one address back.
  local code = code_register:read(0)
  local address = address_register:read(0) - (code == READ and 1 or 0)
  command(code == REGISTER and WRITE or code, address, address >> 8)
  if has_first_byte:read(0) ~= 0 then send(1, {address_register:read(0) & 0xFF}) end
end

-- The X of each sprite that reaches the border above the picture, and the least of their Ys.
---@param is_mode_4 boolean
---@return integer[], integer
local function sprites_in_border(is_mode_4)
  local END_OF_LIST, FIRST_BORDER_Y = 0xD0, 0xF3
  local r1, r5 = registers:read(1), registers:read(5)
  local height = (r1 & 0x02 ~= 0 and 16 or 8) << (r1 & 0x01)
  local sprite_table = (r5 & (is_mode_4 and 0x7E or 0x7F)) << 7
  local xs, least_y = {}, 0xFF

  local function byte(offset) return vram:read_u8(sprite_table + offset) end
  for number = 0, is_mode_4 and 63 or 31 do
    local y = byte(is_mode_4 and number or number * 4)
    if y == END_OF_LIST then break end
    if y + height >= FIRST_BORDER_Y then
      local early_clock = not is_mode_4 and byte(number * 4 + 3) & 0x80 ~= 0 and 32 or 0
      table.insert(xs, byte(is_mode_4 and 0x80 + number * 2 or number * 4 + 1) - early_clock)
      least_y = math.min(least_y, y)
    end
  end
  return xs, least_y
end

-- In that border, MAME lacks the sprites with a Y below $F0, and the model lacks all in the old modes.
---@param is_mode_4 boolean
---@return boolean
local function may_differ_in_border(is_mode_4)
  local xs, least_y = sprites_in_border(is_mode_4)
  local r1 = registers:read(1)
  local width = (not is_mode_4 and r1 & 0x02 ~= 0 and 16 or 8) << (r1 & 0x01)

  if is_mode_4 and least_y >= 0xF0 then return false end
  table.sort(xs)
  for i = 2, #xs do
    if xs[i] - xs[i - 1] < width then return true end
  end
  return false
end

function vdp.pass_lines(from, to)
  local is_mode_4, is_displayed = registers:read(0) & 0x04 ~= 0, registers:read(1) & 0x40 ~= 0
  local passed_border = from % LINES + to - from > FIRST_BORDER_LINE

  if not is_mode_4 and not is_displayed then disputed = disputed | OVERFLOW end
  if is_displayed and passed_border and may_differ_in_border(is_mode_4) then disputed = disputed | COLLISION end
end

-- F rises early in its line. A read that comes sooner is put at the line's start.
function vdp.is_line_late(line, _, status)
  return line == FRAME_FLAG_LINE and status ~= nil and status & FRAME_FLAG == 0
end

-- The flags that MAME may still raise on this line. The model has drawn all of it already.
---@param line integer
---@param clock integer
---@return integer
local function flags_to_come(line, clock)
  local flags = pending_flags:read(0) & (OVERFLOW | COLLISION)

  if clock < OVERFLOW_CLOCK and line < PICTURE_LINES then flags = flags | OVERFLOW end
  if clock < COLLISION_CLOCK and (line < PICTURE_LINES or line >= FIRST_BORDER_LINE) then
    flags = flags | COLLISION
  end
  return flags
end

-- A flag that rises later on this line is seen by this read in the model, and by a later one in MAME.
function vdp.status_mask(status, line, clock)
  local to_come = flags_to_come((line - 1) % LINES, clock)
  local unknown = disputed | (taken_early & status)

  if line > status_read_at then unknown = unknown | (to_come & ~status) end
  disputed, taken_early, status_read_at = 0, to_come, line
  return FLAGS & ~unknown
end

return vdp
