-- The Atari 2600's TIA, as a Chip. Gives nil on any other machine.
-- luacheck: read globals manager
local saved_item, load_part = ...

local machine = manager.machine
if machine.system.name ~= "a2600" then return nil end

local LINE_CYCLES, CYCLE_CLOCKS, MOST_LINES = 76, 3, 512
local VSYNC, GRP0, GRP1, HMP0, HMBL, HMOVE, HMCLR, CXCLR = 0x00, 0x1B, 0x1C, 0x20, 0x24, 0x2A, 0x2B, 0x2C
local SWITCH_BIT, LAST_COLLISION_REGISTER = 0x02, 0x07
-- The model's direct access, as in <spritechip/tia.h>.
local DIRECT_REGISTERS, DIRECT_OLD_SHAPES, DIRECT_PLACES = 0x200000, 0x20002D, 0x200100

-- The registers that hold a value, under MAME's names.
local REGISTER_NAMES = {
  [0x00] = "VSYNC", [0x01] = "VBLANK", [0x04] = "NUSIZ0", [0x05] = "NUSIZ1", [0x06] = "COLUP0", [0x07] = "COLUP1",
  [0x08] = "COLUPF", [0x09] = "COLUBK", [0x0A] = "CTRLPF", [0x0B] = "REFP0", [0x0C] = "REFP1", [0x0D] = "PF0",
  [0x0E] = "PF1", [0x0F] = "PF2", [0x1B] = "GRP0", [0x1C] = "GRP1", [0x1D] = "ENAM0", [0x1E] = "ENAM1",
  [0x1F] = "ENABL", [0x20] = "HMP0", [0x21] = "HMP1", [0x22] = "HMM0", [0x23] = "HMM1", [0x24] = "HMBL",
  [0x25] = "VDELP0", [0x26] = "VDELP1", [0x27] = "VDELBL", [0x28] = "RESMP0", [0x29] = "RESMP1",
}
-- A write to one of these acts whatever its value. RSYNC is not among them: MAME ignores it, so the
-- program ran as if the line were whole.
local STROBES = {[0x10] = true, [0x11] = true, [0x12] = true, [0x13] = true, [0x14] = true,
                 [GRP0] = true, [GRP1] = true, [HMOVE] = true, [HMCLR] = true, [CXCLR] = true}

local cpu, device = machine.devices[":maincpu"], machine.devices[":tia_video"]
local bus = cpu.spaces["program"]
-- This is cpu.state["CURPC"], which takes too long to read at every access.
local instruction_address = saved_item(cpu, "NPC")
local function saved(owner, name) return saved_item(owner, name):read(0) end
local cycles_a_second = saved(cpu, "m_unscaled_clock")
local mame_registers = {}
for number, name in pairs(REGISTER_NAMES) do mame_registers[number] = saved_item(device, name) end
local old_shapes = {saved_item(device, "prevGRP0"), saved_item(device, "prevGRP1"), saved_item(device, "prevENABL")}

local chip = {name = "tia"}
local registers = {} -- what was last written to each
local doubts = load_part("tia_doubts", saved_item, device, registers)
local origin -- when line 0 of frame 0 began
local cycles -- since then, at the last event
local frame, first_line, end_line -- these two count every line since the origin

---@param time number
local function advance(time)
  cycles = math.max(cycles, math.floor((time - origin) * cycles_a_second + 0.5))
  while cycles >= end_line * LINE_CYCLES do
    frame, first_line, end_line = frame + 1, end_line, end_line + MOST_LINES
  end
end

---@return integer frame, integer line, integer clock
local function beam() return frame, cycles // LINE_CYCLES - first_line, cycles % LINE_CYCLES * CYCLE_CLOCKS end

-- The line in which VSYNC is switched on is the last of its frame.
---@param number integer
---@param value integer
local function store(number, value)
  if number == VSYNC and value & ~registers[VSYNC] & SWITCH_BIT ~= 0 then end_line = cycles // LINE_CYCLES + 1 end
  if number == HMCLR then
    for motion = HMP0, HMBL do registers[motion] = 0 end
  end
  registers[number] = value
end

-- The chip answers wherever address bits 7 and 12 are clear.
---@param taps table
---@param install function
---@param on_access fun(address: integer, value: integer)
local function tap_mirrors(taps, install, on_access)
  for page = 0, 0xF00, 0x100 do table.insert(taps, install(bus, page, page + 0x7F, "spritechip", on_access)) end
  return taps
end

-- MAME's screen has a beam of its own, but its TIA counts the processor's cycles from a line's start.
function chip.power_on(time)
  local cpu_time = saved(cpu, "m_localtime.seconds") + saved(cpu, "m_localtime.attoseconds") * 1e-18
  local count = saved(cpu, "m_totalcycles") - saved(device, "frame_cycles")

  cycles = (count + math.floor((time - cpu_time) * cycles_a_second + 0.5)) % LINE_CYCLES
  origin = time - cycles / cycles_a_second
  frame, first_line, end_line = 0, 0, MOST_LINES
  for number in pairs(REGISTER_NAMES) do registers[number] = 0 end
  doubts.power_on()
end

function chip.copy_state(trace)
  local function write(address, value) trace.add(("0 0 write %X %02X"):format(address, value)) end

  for number = VSYNC, CXCLR do
    if REGISTER_NAMES[number] then
      registers[number] = mame_registers[number]:read(0)
      write(DIRECT_REGISTERS + number, registers[number])
    end
  end
  for i, shape in ipairs(old_shapes) do write(DIRECT_OLD_SHAPES + i - 1, shape:read(0)) end
  for object = 0, 4 do write(DIRECT_PLACES + object, doubts.place(object)) end
end

function chip.place(time)
  advance(time)
  return ("%d %d:%d"):format(beam())
end

function chip.frame(time)
  advance(time)
  return frame
end

-- The program's frames do not keep step with MAME's, so the one in progress is not whole.
chip.whole_frames = chip.frame

-- A frame has at least one line.
function chip.earliest_end(last_frame)
  return origin + (cycles // LINE_CYCLES + 1 + last_frame - frame) * LINE_CYCLES / cycles_a_second
end

function chip.count_frames()
  return tap_mirrors({}, bus.install_write_tap, function(address, value)
    if address & 0x3F ~= VSYNC then return end
    advance(machine.time:as_double())
    store(VSYNC, value)
  end)
end

function chip.watch(trace, catch_up, frame_limit)
  local function on_write(address, value)
    local number = address & 0x3F

    if not STROBES[number] and not REGISTER_NAMES[number] then return end
    advance((catch_up()))
    if frame >= frame_limit or (registers[number] == value and not STROBES[number]) then return end

    local _, line, clock = beam()
    trace.add(("%d %d:%d send %02X %02X @%04X"):format(frame, line, clock, number, value, instruction_address:read(0)))
    doubts.before_write(number, value, cycles // LINE_CYCLES, clock)
    store(number, value)
  end

  local function on_read(address, value)
    local number = address & 0x0F

    if number > LAST_COLLISION_REGISTER then return end
    advance((catch_up()))
    if frame >= frame_limit then return end

    local _, line, clock = beam()
    local mask = doubts.read_mask(number, value)
    trace.add(("%d %d:%d read %02X %02X/%02X @%04X"):format(frame, line, clock, number, value & mask, mask,
                                                            instruction_address:read(0)))
  end

  return tap_mirrors(tap_mirrors({}, bus.install_write_tap, on_write), bus.install_read_tap, on_read)
end

return chip
