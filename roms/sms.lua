-- a Master System screen: a scroll split by line interrupts, and eleven fish where eight fit
-- Every four seconds, or on Z, the sprite table starts or stops rotating.

-- The chip has no letters of its own, so borrow some before the SC-140 is switched off.
local font = {}
for i = 0, 1023 do font[i] = peek(reg.FONT + i) end
chip{model = "sms"}

local NAMES, SPRITES, SECOND_PALETTE, PRIORITY = 0x3800, 0x3F00, 0x800, 0x1000
local WAVE, REEF, SAND, WEED = 128, 132, 140, 141 -- tiles; those before them are the letters
local WATER, WHITE, SKY, ROCK, GOLD, BROWN, GREEN = 0, 1, 2, 3, 4, 5, 6
local FISH = 11

---@param number integer
---@param value integer
local function register(number, value) send(reg.CONTROL, {value, 0x80 | number}) end

---@param address integer
---@param data integer[]
local function write_vram(address, data)
  send(reg.CONTROL, {address & 255, address >> 8 | 0x40})
  send(reg.DATA, data)
end

-- A row of a tile is four bytes, each with one bit of every pixel.
---@param number integer
---@param value_at fun(x: integer, y: integer): integer
local function define_tile(number, value_at)
  local planes = {}
  for i = 0, 31 do
    planes[i + 1] = 0
    for x = 0, 7 do planes[i + 1] = planes[i + 1] << 1 | value_at(x, i // 4) >> i % 4 & 1 end
  end
  write_vram(number * 32, planes)
end

---@param row integer
---@param entry_at fun(column: integer): integer
local function fill_row(row, entry_at)
  for column = 0, 31 do write_vram(NAMES + row * 64 + column * 2, {entry_at(column) & 255, entry_at(column) >> 8}) end
end

---@param row integer
---@param words string
local function say(row, words) fill_row(row, function(column) return words:byte(column - 1) or 32 end) end

-- Mode 4 with line interrupts and a blank left column; the display and frame interrupts on.
for number, value in ipairs{0x36, 0x60, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 7} do register(number - 1, value) end
send(reg.CONTROL, {0, 0xC0})
send(reg.DATA, {0x24, 0x3F, 0x39, 0x14, 0x1B, 0x06})
send(reg.CONTROL, {16, 0xC0})
send(reg.DATA, {0x14, 0x0B, 0x3F, 0x00, 0x03, 0x33, 0x0C}) -- the sprites' colours, which the weeds use too

for letter = 32, 127 do
  define_tile(letter, function(x, y) return font[letter * 8 + y] >> 7 - x & 1 == 1 and WHITE or SKY end)
end
for i = 0, 3 do
  define_tile(WAVE + i, function(x, y)
    local depth = y - 3 - 2.4 * math.sin((i * 8 + x) * math.pi / 16)
    return depth < 0 and SKY or depth < 1.5 and WHITE or WATER
  end)
end
for i = 0, 7 do
  define_tile(REEF + i, function(x, y)
    return y + i // 4 * 8 > 7 + 6 * math.cos((i % 4 * 8 + x) * math.pi / 16) and ROCK or WATER
  end)
end
define_tile(SAND, function(x, y) return (x * 3 + y * 5) % 13 == 0 and BROWN or GOLD end)
define_tile(WEED, function(x, y) return math.abs(x - 3.5 - 2 * math.sin(y * math.pi / 4)) < 1.2 and GREEN or 0 end)
for row = 0, 5 do say(row, row == 1 and "MASTER SYSTEM: EIGHT A LINE" or "") end
fill_row(6, function(column) return WAVE + column % 4 end)
for row = 15, 16 do fill_row(row, function(column) return REEF + (row - 15) * 4 + column % 4 end) end
for row = 17, 21 do
  fill_row(row, function(column) return (column * 7 % 11 < row - 17 and WEED | PRIORITY or 0) | SECOND_PALETTE end)
end
for row = 22, 23 do fill_row(row, function() return SAND end) end

local kinds = {
  pattern{"...44...", "4.1111..", "4411231.", "4411111.", "4.1111..", "...4...."},
  pattern{"...22...", "2.5555..", "2255235.", "2255555.", "2.5555..", "...2...."},
}

local rotating, status = false, 0
for frame = 1, math.maxinteger do
  if btnp("a") or frame % 240 == 0 then rotating = not rotating end
  say(3, rotating and "Rotating: all flicker" or "In order: the last ones lose")
  say(4, (status & 0x40 ~= 0 and "Overflow " or (" "):rep(9)) .. (status & 0x20 ~= 0 and "Collision" or ""))
  for slot = 0, FISH - 1 do
    local fish = (slot + (rotating and frame * 3 or 0)) % FISH
    sprite[slot] = {
      pattern = kinds[fish % 2 + 1], x = math.floor(24 + fish * 20 + 9 * math.sin(frame / 40 + fish * 2)),
      y = math.floor(108 + 44 * math.sin(frame / 130) + 7 * math.sin(frame / 70) * math.sin(frame / 30 + fish)),
    }
  end
  write_vram(SPRITES + FISH, {0xD0})

  -- An interrupt comes every eight lines. Each band of the picture gets its own scroll.
  local speeds = {[48] = 1 / 2, [56] = 1 / 4, [136] = 1}
  register(8, 0)
  status = 0
  repeat
    local causes = wait_irq()
    local speed = speeds[peek(reg.V_COUNTER)]
    if speed then register(8, math.floor(-frame * speed) & 255) end
    status = status | causes.status
  until causes.frame
end
