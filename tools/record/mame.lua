-- Records what a program sends to its video chip and reads back, as a spritechip trace.
--
--     mame sg1000m3 -cart game.sms -autoboot_script mame.lua
--
-- This file has what every machine needs. The folder `mame` beside it has a file for each chip.
-- docs/cartridges.md lists the environment variables, of which none is needed.
-- luacheck: read globals emu, globals manager _G

local machine = manager.machine
local folder = debug.getinfo(1, "S").source:match("^@(.*)%.lua$")

---@param name string
---@return any
local function load_part(name, ...) return assert(loadfile(folder .. "/" .. name .. ".lua", "t", _ENV))(...) end

---@param name string
---@return string? nil if the variable is empty
local function setting(name)
  local value = os.getenv("SPRITECHIP_" .. name)
  return value ~= "" and value or nil
end

---@param words string
local function say(words) io.stderr:write("spritechip: " .. words .. "\n") end

---@return number
local function seconds() return manager.machine.time:as_double() end

---What the rest of this file needs of a video chip. Times are MAME's, in seconds.
---@class Chip
---@field name string the model's
---@field power_on fun(time: number) starts counting frames
---@field copy_state fun(trace: Trace) sends a new chip what MAME's chip holds
---@field watch fun(trace: Trace, catch_up: function, frame_limit: number): table taps the bus, and gives the taps
---@field count_frames? fun(): table gives the taps that `frame` needs when nothing is recorded
---@field place fun(time: number): string the beam's, as "FRAME LINE:CLOCK"
---@field frame fun(time: number): integer
---@field whole_frames fun(time: number): integer those that a trace may end with, as one of MAME's frames ends
---@field earliest_end fun(frame: integer): number that frame cannot end before this time

---@return Chip?
local function find_chip()
  local vdp = load_part("sms") or load_part("tms9918")
  return vdp and load_part("z80_bus", vdp) or load_part("tia", load_part)
end

local chip = find_chip()
if not chip then
  say("not recording; start an NTSC Master System such as sg1000m3, or sg1000, coleco or a2600")
  return
end

local joypad = load_part("joypad", setting("INPUT") or "")

-- Runs flat out to the end of a frame, and stops there in the debugger.
---@param frame integer
local function reopen(frame)
  local MOST_FRAMESKIP = 10
  local video, is_there = machine.video, false
  local frameskip = video.frameskip

  _G.spritechip_reopened = {taps = chip.count_frames and chip.count_frames()}
  chip.power_on(seconds())
  -- A MAME that was killed leaves its own replay short. The trace's input takes over where that ends.
  emu.register_frame_done(function()
    if is_there then return end
    local next_frame = chip.frame(seconds()) + 1
    joypad.feed(next_frame)
    video.frameskip = next_frame < frame - 1 and MOST_FRAMESKIP or 0
  end)
  video.throttled, machine.sound.system_mute = false, true
  machine.debugger.execution_state = "run"
  coroutine.wrap(function()
    while chip.frame(seconds()) <= frame do emu.wait(chip.earliest_end(frame) - seconds()) end
    is_there = true
    joypad.release()
    video.frameskip, video.throttled, machine.sound.system_mute = frameskip, true, false
    machine.debugger.execution_state = "stop"
    say(("stopped at the end of frame %d, in MAME's debugger; F5 there goes on"):format(frame))
  end)()
end

-- MAME runs this script again at each reset, and only _G lasts from one run to the next.
if setting("REOPEN") then
  if not _G.spritechip_reopened then reopen(tonumber(setting("REOPEN")) - 1) end
  return
end

local recording = _G.spritechip_recording

if not recording then
  recording = {trace = load_part("trace", setting("TRACE"), setting("NOTES") or "", say)}
  if not recording.trace then return end
  _G.spritechip_recording = recording
  emu.register_frame_done(function() recording.on_frame() end)
elseif seconds() > recording.started then
  -- A soft reset clears the chip's registers, but leaves the clock and the taps as they are.
  recording.upset = "a reset"
  return
else
  say("a hard reset; the recording goes on with a new chip")
end
recording.started = seconds()
recording.upset = nil -- what changed the chip without crossing its bus, until a new chip is started

local trace = recording.trace
local frame_limit = tonumber(setting("FRAMES")) or math.huge
local screen = machine.screens[":screen"]
local line_seconds, frame_seconds = screen.scan_period, screen.frame_period
local last_seen = seconds()
local recorded_buttons = ""

local function power_on()
  trace.add(("chip %s\n# %s in MAME %s"):format(chip.name, emu.gamename(), emu.app_version()))
  chip.power_on(last_seen)
end

-- The clock is seen in every frame, so it goes back or skips frames only when a state is loaded.
local function watch_clock()
  local time = seconds()
  if time < last_seen - line_seconds or time > last_seen + 2 * frame_seconds then
    recording.upset = "a state was loaded"
  end
  last_seen = time
end

-- Comes before each event. Gives the time, and true if a new chip had to be started.
---@return number, boolean
local function catch_up()
  watch_clock()
  local upset = recording.upset
  if upset then
    say(upset .. "; the recording goes on with a new chip")
    recording.upset = nil
    power_on()
    chip.copy_state(trace)
  end
  return last_seen, upset ~= nil
end

function recording.on_frame()
  watch_clock()
  -- After a hard reset this is called before the script runs again, when its devices are gone.
  if not recording.upset then
    local held, frame = joypad.held(), chip.frame(last_seen)

    if held ~= recorded_buttons and frame < frame_limit then
      trace.add(chip.place(last_seen) .. " input -1,-1" .. held)
    end
    recorded_buttons = held
    -- What is pressed now is recorded at the end of the next frame, so it is that frame's input.
    joypad.feed(frame + 1)
    if chip.whole_frames(last_seen) >= frame_limit then
      trace.finish(frame_limit)
      machine:exit()
    end
  end
  trace.flush()
end

power_on()
-- A tap lasts only while something holds it.
recording.taps = chip.watch(trace, catch_up, frame_limit)
