-- What the tests in this folder share. Run by itself, it checks tile().
local helpers = {NAMES = 0x3800, SPRITES = 0x3F00, MODE_4 = 0x04, DISPLAY = 0x40}

---@param number integer
---@param value integer
function helpers.register(number, value) send(reg.CONTROL, {value, 0x80 | number}) end

---@param address integer
---@param data integer[]|string
function helpers.write(address, data)
  send(reg.CONTROL, {address & 255, address >> 8 | 0x40})
  send(reg.DATA, data)
end

-- Stores a tile whose pixel at x, y has the value that the function gives.
---@param number integer
---@param value_at fun(x: integer, y: integer): integer
function helpers.tile(number, value_at)
  local bytes = {}
  for i = 0, 31 do
    bytes[i + 1] = 0
    for x = 0, 7 do bytes[i + 1] = bytes[i + 1] << 1 | value_at(x, i // 4) >> i % 4 & 1 end
  end
  helpers.write(number * 32, bytes)
end

---@param column integer
---@param row integer
---@param entry integer
function helpers.name(column, row, entry)
  helpers.write(helpers.NAMES + row * 64 + column * 2, {entry & 255, entry >> 8})
end

-- Sets these sprites, each {x, y, tile}, and ends the list.
---@param ... integer[]
function helpers.sprites(...)
  for i, s in ipairs{...} do
    helpers.write(helpers.SPRITES + i - 1, {s[2]})
    helpers.write(helpers.SPRITES + 126 + i * 2, {s[1], s[3]})
  end
  helpers.write(helpers.SPRITES + select("#", ...), {0xD0})
end

-- A chip in mode 4 with the display on, no sprites, and tiles 1 to 15 solid in their own values.
---@param r0 integer? more bits
---@param r1 integer?
function helpers.start(r0, r1)
  chip{model = "sms"}
  helpers.register(0, helpers.MODE_4 | (r0 or 0))
  helpers.register(1, helpers.DISPLAY | (r1 or 0))
  helpers.register(5, 0x7E)
  for value = 1, 15 do helpers.tile(value, function() return value end) end
  helpers.sprites()
end

-- The palette entries at some columns of a line.
---@param y integer
---@param ... integer
---@return integer[]
function helpers.row(y, ...)
  local entries = {}
  for i, x in ipairs{...} do entries[i] = pix(x, y) end
  return entries
end

if not ... then
  helpers.start()
  helpers.tile(16, function(x, y) return y == 1 and x + 8 or 0 end)
  expect(peek32(reg.VRAM + 16 * 32 + 4), 0xFF0F3355)
end

return helpers
