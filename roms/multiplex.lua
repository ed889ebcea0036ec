-- 8 sprites shown as 64 over raster bars, and the line limit's flicker
-- Every four seconds, or on Z, the limit drops to six a line. Press - a few times to watch the beam.
chip{width = 320, height = 296, sprites = 8}

local ROWS, TOP, PITCH, SIZE = 8, 24, 34, 32
local BARS = {{3, 1, 2}, {1, 2, 4}, {1, 3, 3}} -- red, green and blue of each

local toys = {}
for i = 0, 7 do toys[i] = image("../assets/toys.png", i * SIZE, 0, SIZE, SIZE) end

---@param line integer
local function wait_for_interrupt_after(line)
  poke32(reg.IRQ_LINE, line)
  wait_irq()
end

-- The backdrop is palette entry 0, and the palette is read afresh for each line.
---@param line integer
---@param time number
local function paint_bars(line, time)
  local color = 0x0C0F18
  for i, bar in ipairs(BARS) do
    local glow = 26 - math.abs(line - math.floor(160 + 110 * math.sin(time + i * 0.8)))
    if glow > 0 then color = 0x0C0F18 + glow * (bar[1] << 16 | bar[2] << 8 | bar[3]) end
  end
  poke32(reg.PALETTE, color)
end

-- The limit drops the highest numbers. Passing the numbers around turns that loss into flicker.
---@param row integer
---@param time number
---@param turn integer
local function move_sprites_to(row, time, turn)
  for column = 0, 7 do
    sprite[(column + turn) % 8] = {
      pattern = toys[(column + row) % 8],
      x = math.floor(18 + column * 36 + 17 * math.sin(time * 1.5 + column * 0.8 + row * 0.6)),
      y = TOP + row * PITCH,
    }
  end
end

poke(reg.IRQ_ENABLE, reg.IRQ_RASTER)
local limited = false
for frame = 1, math.maxinteger do
  local time = frame / 60
  if btnp("a") or frame % 240 == 0 then limited = not limited end
  poke(reg.LINE_LIMIT, limited and 6 or 0)
  text(1, 1, limited and "8 sprites as 64, but 6 to a line" or "8 sprites as 64                 ")

  for line = 0, peek32(reg.HEIGHT) - 1, 2 do
    local row = (line - TOP) // PITCH
    if row >= 0 and row < ROWS and (line - TOP) % PITCH == 0 then
      move_sprites_to(row, time, limited and frame * 2 or 0)
    end
    paint_bars(line, time)
    wait_for_interrupt_after(line + 1)
  end
end
