-- a Commodore 64 multiplexer: 8 sprites as 32, with collision interrupts
-- A balloon that $D01E names turns white. The panel says what $D01E cannot: which pair, and where.

-- There is no character ROM here, so borrow the letters before the SC-140 is switched off.
local font = {}
for i = 1, 1024 do font[i] = peek(reg.FONT + i - 1) end
chip{model = "vic2"}

local V, SCREEN, COLORS, CHARACTERS = 53248, 1024, 55296, 4096
local ROWS, TOP, PITCH = 4, 84, 40
local HUES = {10, 3, 5, 4, 8, 14, 13, 2}

poke(CHARACTERS, font)
poke(V + 24, 20) -- the screen at 1024, characters at 4096
poke(V + 17, 27) -- display on, 25 rows
poke(V + 22, 8) -- 40 columns
poke(V + 32, {14, 6}) -- border and background

---@param row integer
---@param words string
local function say(row, words)
  poke(SCREEN + 40 * row + 1, words)
  poke(COLORS + 40 * row + 1, ("\14"):rep(#words))
end

-- Multicolour: a pixel is two wide, and is $D025 (1), the sprite's own colour (2) or $D026 (3).
local balloon = pattern[[
........22222222
......222222222222
....2222332222222222
....2233222222222222
..22223322222222222222
..22223322222222222222
..22222222222222222222
..22222222222222222222
..22222222222222222222
....2222222222222222
....2222222222222222
....1122222222222211
....11..22222222..11
......11..2222..11
......11..2222..11
......11........11
........11....11
........11....11
........33333333
........33333333
..........3333
]]
poke(V + 37, {0, 15})
for s = 0, 7 do sprite[s] = {pattern = balloon} end

local hits, interrupts = {}, 0

-- The raster interrupt for each row comes a few lines above it, when the row before has ended.
---@param row integer
---@param time number
local function set_up_row(row, time)
  local high_bits = 0
  for s = 0, 7 do
    local x = math.floor(42 + s * 37 + 17 * math.sin(time * (1 + row / 5) + s * 2.2 + row))
    poke(V + 2 * s, {x & 255, TOP + row * PITCH + math.floor(4 * math.sin(time * 2 + s))})
    poke(V + 39 + s, (hits[row] or 0) >> s & 1 == 1 and 1 or HUES[(s + row * 3) % 8 + 1])
    high_bits = high_bits | x >> 8 << s
  end
  poke(V + 16, high_bits)
  hits[row] = 0
end

say(1, "**** VIC-II: 8 SPRITES AS 32 ****")
set_up_row(0, 0) -- or all eight would start in one corner, and collide there
poke(V + 18, TOP - 7)
poke(V + 26, 5) -- raster and sprite-sprite interrupts
local row = -1
while true do
  local causes = wait_irq() -- which also writes $D019
  if causes.hit then
    hits[row] = hits[row] | peek(V + 30) -- reading it lets the interrupt come again
    interrupts = interrupts + 1
  end
  if causes.raster then
    row = (row + 1) % ROWS
    set_up_row(row, beam() / 50)
    poke(V + 18, TOP - 7 + (row + 1) % ROWS * PITCH)
    if row == 0 then
      say(23, ("COLLISION INTERRUPTS A FRAME: %-3d"):format(interrupts))
      interrupts = 0
    end
  end
end
