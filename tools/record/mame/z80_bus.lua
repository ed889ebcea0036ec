-- Makes a Chip of a video chip that a Z80 reaches through two ports: the TMS9918A or the Master System's.
-- luacheck: read globals manager

---`line` counts every line since power-on. It is the next one that the model will draw.
---@class Vdp
---@field name string
---@field first_line integer MAME's number for the first line of the picture
---@field first_clock integer MAME's number for the clock at which a line starts here
---@field first_port integer it answers at every address from this to $BF
---@field power_on fun(line: integer)
---@field copy_state fun(send: fun(port: integer, bytes: integer[]))
---@field pass_lines fun(from: integer, to: integer) the chip stayed as it is now for those lines
---@field is_line_late fun(line: integer, start: number, status: integer?): boolean MAME has yet to begin it
---@field is_line_early? fun(start: number): boolean MAME has begun it already
---@field status_mask fun(status: integer, line: integer, clock: integer): integer
local vdp = ...

local LINES, CLOCKS, LAST_PORT = 262, 342, 0xBF
-- How long before or after its time MAME can begin a line, in clocks.
local EARLIEST_START, LATEST_START = 2, 64

local machine = manager.machine
local screen = machine.screens[":screen"]
if math.floor(screen.frame_period / screen.scan_period + 0.5) ~= LINES then return nil end

local cpu = machine.devices[":maincpu"] or machine.devices[":z80"]
local instruction_address = cpu.state["CURPC"] or error("its Z80 has no CURPC", 0)
local frame_seconds = screen.frame_period
local clock_seconds = frame_seconds / (LINES * CLOCKS)

local chip = {name = vdp.name}
local origin -- when line 0 of frame 0 began
local clocks -- since then, at the last event
local next_line -- the model takes an access before this line: its own at clock 0, or else the next
local status_known_from

-- The clock in progress counts as finished, because MAME has begun a line within its first clock.
---@param time number
---@return integer
local function clocks_at(time) return math.floor((time - origin) / clock_seconds) + 1 end

---@param time number
---@param status integer? the value, if this is a status read
local function advance(time, status)
  local count = clocks_at(time)
  local line = (count + EARLIEST_START) // CLOCKS
  local clock, start = count - line * CLOCKS, origin + line * CLOCKS * clock_seconds

  if clock <= 0 then
    if vdp.is_line_early and vdp.is_line_early(start) then count = line * CLOCKS + 1 end
  elseif clock < LATEST_START and vdp.is_line_late(line % LINES, start, status) then
    count = line * CLOCKS
  end
  clocks = math.max(clocks, count)
  local from = next_line
  next_line = (clocks + CLOCKS - 1) // CLOCKS
  if next_line > from then vdp.pass_lines(from, next_line) end
end

---@return string
local function place()
  local line = clocks // CLOCKS
  return ("%d %d:%d"):format(line // LINES, line % LINES, clocks % CLOCKS)
end

function chip.power_on(time)
  origin = time + screen:time_until_pos(vdp.first_line, vdp.first_clock) - frame_seconds
  clocks, next_line, status_known_from = 0, 0, 0
  vdp.power_on(clocks_at(time) // CLOCKS)
end

-- The new chip's status is unknown until it has been read after a whole frame.
function chip.copy_state(trace)
  vdp.copy_state(function(port, bytes)
    trace.open("0 0 send " .. port, "", -1)
    for _, byte in ipairs(bytes) do trace.add_byte(byte) end
  end)
  status_known_from = math.huge
end

function chip.place(time)
  advance(time)
  return place()
end

function chip.frame(time) return clocks_at(time) // (LINES * CLOCKS) end

function chip.whole_frames(time) return chip.frame(time) + 1 end

function chip.earliest_end(frame) return origin + (frame + 1) * frame_seconds end

---@param status integer
---@return integer
local function status_mask(status)
  local mask = vdp.status_mask(status, next_line, (clocks - 1) % CLOCKS)

  if next_line >= status_known_from then return mask end
  if next_line >= 2 * LINES then status_known_from = next_line end
  return 0
end

function chip.watch(trace, catch_up)
  -- Bytes share a line of the trace if one instruction sent them to one port, before one line.
  local function on_write(address, value)
    advance((catch_up()))
    local port, pc = address & 1, instruction_address.value
    local key = next_line << 17 | pc << 1 | port

    if not trace.is_open(key) then trace.open(place() .. " send " .. port, (" @%04X"):format(pc), key) end
    trace.add_byte(value)
  end

  local function on_read(address, value)
    local status = address & 1 == 1 and value or nil
    local time, is_new_chip = catch_up()

    -- MAME has already done this read, so the state that was just copied includes it.
    if is_new_chip then return end
    advance(time, status)
    local mask = status and status_mask(status) or 0xFF
    trace.add(("%s read %d %02X/%02X @%04X"):format(place(), address & 1, value & mask, mask,
                                                    instruction_address.value))
  end

  local ports = cpu.spaces["io"]
  return {ports:install_write_tap(vdp.first_port, LAST_PORT, "spritechip", on_write),
          ports:install_read_tap(vdp.first_port, LAST_PORT, "spritechip", on_read)}
end

return chip
