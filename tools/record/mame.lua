-- Records what a program sends to its video chip and reads back, as a spritechip trace.
--
--     mame sg1000m3 -cart game.sms -autoboot_script mame.lua
--
-- The folder `mame` beside this file has the recorder's parts, with a file for each chip.
-- docs/cartridges.md lists the environment variables, of which none is needed.
-- luacheck: read globals emu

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

---What the recorder needs of a video chip. Times are MAME's, in seconds.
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
  local saved_item = load_part("saved_item")
  local vdp = load_part("sms", saved_item) or load_part("tms9918", saved_item)
  return vdp and load_part("z80_bus", vdp) or load_part("tia", saved_item, load_part)
end

-- If spritechip started MAME, it is waiting for a recording or a frame that will not come.
---@param reason string
local function give_up(reason)
  say(reason)
  if setting("REPLAY") then os.exit(1) end
end

local function start()
  local chip = find_chip()
  if not chip then
    give_up("not recording; start an NTSC Master System such as sg1000m3, or sg1000, coleco or a2600")
    return
  end

  local joypad = load_part("joypad", setting("INPUT"))
  -- MAME runs this script again at each reset, and only _G lasts from one run to the next.
  if not setting("REOPEN") then
    load_part("record", chip, joypad, load_part, setting, say)
  elseif not _G.spritechip_reopened then
    load_part("reopen", chip, joypad, tonumber(setting("REOPEN")) - 1, say)
  end
end

local has_started, problem = pcall(start)
if not has_started then
  give_up(("the recorder cannot follow MAME %s (%s); it is known to work with 0.251 and 0.276"):format(
    emu.app_version(), problem))
end
