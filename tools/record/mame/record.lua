-- Starts the recording, or takes it up again after a reset.
-- luacheck: read globals emu, globals manager _G
local chip, joypad, load_part, setting, say = ...

local machine = manager.machine

---@return number
local function seconds() return manager.machine.time:as_double() end

local recording = _G.spritechip_recording

if not recording then
  recording = {trace = load_part("trace", setting("TRACE"), setting("NOTES") or "", say)}
  if not recording.trace then return end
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

if not _G.spritechip_recording then
  _G.spritechip_recording = recording
  emu.register_frame_done(function() recording.on_frame() end)
end
