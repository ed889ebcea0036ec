-- Records what a Master System program sends to its video chip and reads back, as a spritechip trace.
--
--     mame sg1000m3 -cart game.sms -autoboot_script mame.lua
--
-- The trace goes to $SPRITECHIP_TRACE, or to the first free mame-N.trace in the working folder.
-- luacheck: read globals manager emu, globals spritechip_taps

local LINES, FIRST_LINE = 262, 43 -- MAME's number for the first line of the picture
local FLAGS, FRAME_FLAG, OVERFLOW, FRAME_FLAG_LINE = 0xE0, 0x80, 0x40, 193

local machine = manager.machine
local screen = machine.screens[":screen"]
local ports = machine.devices[":maincpu"].spaces["io"]

-- MAME runs this again on a reset, which leaves the chip's memory as it is.
if spritechip_taps then return end
if not machine.devices[":sms_vdp"] or math.floor(screen.frame_period / screen.scan_period + 0.5) ~= LINES then
  error("spritechip: start an NTSC Master System, such as sg1000m3", 0)
end

---@return string
local function free_name()
  for number = 1, math.huge do
    local name = ("mame-%d.trace"):format(number)
    local taken = io.open(name)
    if not taken then return name end
    taken:close()
  end
end

local name = os.getenv("SPRITECHIP_TRACE") or free_name()
local file = assert(io.open(name, "wb"))
file:write("spritechip trace 1\nchip sms\n# ", emu.gamename(), " in MAME ", emu.app_version())
print("spritechip: recording to " .. name)

-- When line 0 of frame 0 began, in MAME's seconds.
local origin = machine.time:as_double() + screen:time_until_pos(FIRST_LINE, 0) - screen.frame_period
local now, open_port, status_was_read = 0, nil, false

-- An access during a line takes effect on the next. False once time has jumped back.
---@param lacks_frame_flag boolean? it is a status read without F, which rises during its line
---@return boolean
local function advance(lacks_frame_flag)
  local count = math.floor((machine.time:as_double() - origin) / screen.scan_period) + 1
  if lacks_frame_flag and count % LINES == FRAME_FLAG_LINE + 1 then count = count - 1 end
  if file and count < now - 1 then
    print("spritechip: a state was loaded, so the trace ends here")
    file:close()
    file = nil
  end
  if count > now then now, open_port = count, nil end
  return file ~= nil
end

---@param event string
local function start_event(event) file:write(("\n%d %d %s"):format(now // LINES, now % LINES, event)) end

---@param address integer
---@param value integer
local function on_write(address, value)
  if not advance() then return end
  if open_port ~= address & 1 then start_event("send " .. (address & 1)) end
  open_port = address & 1
  file:write((" %02X"):format(value))
end

-- The first overflow flag depends on where in its frame the chip woke up.
---@param address integer
---@param value integer
local function on_read(address, value)
  if not advance(address & 1 == 1 and value & FRAME_FLAG == 0) then return end
  local mask = address & 1 == 0 and 0xFF or status_was_read and FLAGS or FLAGS & ~OVERFLOW
  status_was_read, open_port = status_was_read or address & 1 == 1, nil
  start_event(("read %d %02X/%02X"):format(address & 1, value & mask, mask))
end

-- The chip answers at every address from $80 to $BF. A tap lasts only while something holds it.
spritechip_taps = {
  ports:install_write_tap(0x80, 0xBF, "spritechip", on_write),
  ports:install_read_tap(0x80, 0xBF, "spritechip", on_read),
}

-- A file that is flushed at each frame's end has only whole events, however MAME stops.
emu.register_frame_done(function()
  if not advance() then return end
  open_port = nil
  file:flush()
end)
