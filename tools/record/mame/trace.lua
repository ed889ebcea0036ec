-- Opens the trace's file. Gives nil if it cannot.
local path, notes, say = ...

---@return string
local function free_name()
  for number = 1, math.huge do
    local name = ("mame-%d.trace"):format(number)
    local taken = io.open(name)
    if not taken then return name end
    taken:close()
  end
end

local name = path or free_name()
local file, problem = io.open(name, "wb")

if not file then
  say("not recording; " .. problem)
  return nil
end
file:setvbuf("no")
if not path then say("recording to " .. name) end

---@class Trace
local trace = {}
local text = {"spritechip trace 2\n", notes} -- not yet written
local open_line -- what the bytes of the last line have in common, if more may join them

---@param line string
function trace.add(line)
  table.insert(text, line .. "\n")
  open_line = nil
end

-- Starts a line that ends in `source`. Bytes with the same `key` may be added to it.
---@param start string
---@param source string
---@param key integer
function trace.open(start, source, key)
  table.insert(text, start)
  table.insert(text, source .. "\n")
  open_line = key
end

---@param key integer
---@return boolean
function trace.is_open(key) return key == open_line end

---@param byte integer
function trace.add_byte(byte) table.insert(text, #text, (" %02X"):format(byte)) end

-- Only whole lines are written, so the file can be followed as it grows, and played however MAME stops.
function trace.flush()
  local lines = table.concat(text)

  text, open_line = {}, nil
  if lines == "" or not file then return end
  local written, write_problem = file:write(lines)
  if not written then
    say("the recording ends here: " .. write_problem)
    file = nil
  end
end

---@param frames integer
function trace.finish(frames)
  trace.add(("%d 0 end"):format(frames))
  trace.flush()
  file = nil
end

return trace
