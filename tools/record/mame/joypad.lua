-- Reads and presses the first joypad. `path` is nil, or a file with a line "FRAME BUTTON..." for each change.
-- luacheck: read globals manager
local path = ...

local BUTTONS = {"left", "right", "up", "down", "a", "b"}
local FIELD_NAMES = {left = "P1 Left", right = "P1 Right", up = "P1 Up", down = "P1 Down",
                     a = "P1 Button 1", b = "P1 Button 2"}
local joypad, fields = {}, {}

-- Its joystick has one button, and most of its games are started by the console's switch.
if manager.machine.system.name == "a2600" then FIELD_NAMES.b = "Reset Game" end

-- A machine also has fields for the controllers that are not plugged in.
for _, port in pairs(manager.machine.ioport.ports) do
  for button, name in pairs(FIELD_NAMES) do
    local field = port.fields[name]
    if field and field.enabled then fields[button] = field end
  end
end

---@return string each button's name, after a space
function joypad.held()
  local held = ""
  for _, button in ipairs(BUTTONS) do
    local field = fields[button]
    if field and (field.port:read() ~ field.defvalue) & field.mask ~= 0 then held = held .. " " .. button end
  end
  return held
end

---@param held string
local function hold(held)
  for button, field in pairs(fields) do field:set_value((held .. " "):find(" " .. button .. " ") and 1 or 0) end
end

local changes = path and assert(io.open(path)):read("a") or ""
local next_change = changes:gmatch("(%d+)([^\r\n]*)")
local change_frame, change = next_change()

---@param frame integer
function joypad.feed(frame)
  while change_frame and tonumber(change_frame) <= frame do
    hold(change)
    change_frame, change = next_change()
  end
end

function joypad.release() hold("") end

return joypad
