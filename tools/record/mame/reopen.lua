-- Runs flat out to the end of a frame, and stops there in the debugger.
-- luacheck: read globals emu, globals manager _G
local chip, joypad, frame, say = ...

local machine = manager.machine

---@return number
local function seconds() return manager.machine.time:as_double() end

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
