-- The TMS9918A of the SG-1000 and the ColecoVision, as a Vdp. Gives nil on any other machine.
-- luacheck: read globals manager
local saved_item = ...

local WIRINGS = {
  sg1000 = {vdp = ":tms9918a", cpu = ":z80", first_port = 0x80},
  coleco = {vdp = ":tms9928a", cpu = ":maincpu", first_port = 0xA0},
}
local machine = manager.machine
local wiring = WIRINGS[machine.system.name]
if not wiring then return nil end

local LINES, PICTURE_LINES = 262, 192
local FRAME_FLAG, FIFTH, NUMBER = 0x80, 0x40, 0x1F
-- F is up once the lines before this one are drawn.
local MODEL_FLAG_LINE, MAME_FLAG_LINE = 192, 194

local device, cpu = machine.devices[wiring.vdp], machine.devices[wiring.cpu]
local vram, registers = device.spaces["vram"], {}
for number = 0, 7 do registers[number] = saved_item(device, ("m_Regs[%d]"):format(number)) end
local status_register = saved_item(device, "m_StatusReg")
local address_register, has_first_byte = saved_item(device, "m_Addr"), saved_item(device, "m_latch")
local slice_seconds = saved_item(cpu, "m_localtime.seconds")
local slice_attoseconds = saved_item(cpu, "m_localtime.attoseconds")
local CYCLE_SECONDS = 1 / 3579545

-- MAME draws a whole line as the beam reaches its first pixel.
local vdp = {name = "tms9918", first_line = 40, first_clock = 37, first_port = wiring.first_port}
local status_read_at
local has_scanned -- the chip has looked for a line's sprites since then
local is_first_read
local number_differs -- between MAME and the model, until the chip next looks for sprites

function vdp.power_on(line)
  status_read_at, has_scanned = line, false
  is_first_read, number_differs = true, true
end

function vdp.copy_state(send)
  local WRITE, REGISTER = 0x40, 0x80
  local bytes = {}

  for number = 0, 7 do send(1, {registers[number]:read(0), REGISTER | number}) end
  for address = 0, 0x3FFF do table.insert(bytes, vram:read_u8(address)) end
  send(1, {0, WRITE})
  send(0, bytes)

  -- Setting an address to read fetches a byte and moves on, so it starts one address back.
  local address = address_register:read(0)
  send(1, {address - 1 & 0xFF, address - 1 >> 8 & 0x3F})
  if has_first_byte:read(0) ~= 0 then send(1, {address & 0xFF}) end
end

function vdp.pass_lines(from, to)
  local DISPLAY, TEXT = 0x40, 0x10
  local passed_picture = from % LINES < PICTURE_LINES or from % LINES + to - from > LINES

  has_scanned = has_scanned or (passed_picture and registers[1]:read(0) & (DISPLAY | TEXT) == DISPLAY)
end

-- MAME draws a line between two of the processor's turns, and only then does the processor's own time
-- move on. In MAME 0.251 a turn ends with an instruction, after the line's start.
function vdp.is_line_late(_, start)
  return slice_seconds:read(0) + slice_attoseconds:read(0) * 1e-18 < start - CYCLE_SECONDS
end

-- In MAME 0.276 a turn may end within an instruction, up to a cycle before the line's start.
function vdp.is_line_early(start) return not vdp.is_line_late(nil, start) end

function vdp.status_mask(status, line)
  local function has_risen(flag_line) return (line - flag_line) // LINES > (status_read_at - flag_line) // LINES end
  local was_read_early = status_read_at % LINES >= MODEL_FLAG_LINE and status_read_at % LINES < MAME_FLAG_LINE
  local unknown = is_first_read and FRAME_FLAG | FIFTH | NUMBER or 0 -- MAME wakes up after F's line

  if has_risen(MODEL_FLAG_LINE) ~= has_risen(MAME_FLAG_LINE) then unknown = unknown | FRAME_FLAG end
  -- Such a read cleared only the model's F, and no fifth sprite is reported while F is up.
  if was_read_early and has_scanned then unknown = unknown | FIFTH | NUMBER end
  if number_differs and not has_scanned then unknown = unknown | NUMBER end
  -- A read leaves the model's number as it is, but may change MAME's.
  number_differs = unknown & NUMBER ~= 0 or status_register:read(0) ~= status & NUMBER
  status_read_at, has_scanned, is_first_read = line, false, false
  return 0xFF & ~unknown
end

return vdp
