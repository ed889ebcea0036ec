-- an Atari 2600 fishing trip that races the beam: two players, two missiles and a ball
-- It plays itself until you press a button. The arrows steer, and Z fires the harpoon.
local wait_clocks = require("spritechip").wait_clocks
chip{model = "tia"}

local COLUBK, COLUPF, PF0, PF1, PF2 = reg.COLUBK, reg.COLUPF, reg.PF0, reg.PF1, reg.PF2
local GRP0, GRP1, COLUP0, ENAM0, ENABL = reg.GRP0, reg.GRP1, reg.COLUP0, reg.ENAM0, reg.ENABL
local P0, P1, M0, M1, BALL = 0, 1, 2, 3, 4
local ON, PRIORITY, REFLECT = 0x02, 0x04, 0x08
local STAY = 0x80 -- the motion that an HMOVE at clock 222 turns into none
local THREE_CLOSE, DOUBLE, QUADRUPLE = 0x03, 0x05, 0x07 -- a player's copies and size
local TWO_WIDE, FOUR_WIDE, EIGHT_WIDE = 0x10, 0x20, 0x30 -- a missile's or the ball's width
local HORIZON, DEEP, REEF, BOTTOM = 94, 122, 212, 240 -- lines

-- Art. A shape has a byte and a colour for each line. A colour is a hue and a brightness: $HB.

---@param text string
local function shape(text)
  local rows = {}
  for pixels, color in text:gmatch("([.#]+) (%x%x)") do
    rows[#rows + 1] = {bits = tonumber((pixels:gsub(".", {["."] = 0, ["#"] = 1})), 2), color = tonumber(color, 16)}
  end
  return rows
end

local SUBMARINE = shape[[
  ....##.. 0C  ....#... 0A  ....#... 0A  ...###.. 1E  ...###.. 1C  #.#####. 1E  #.###### 1E
  ###.#.## 1C  ###.#.## 1C  #.###### 2A  #.#####. 28  ...###.. 26]]
local BOAT = shape[[
  ..#..... 00  ..#..... 36  ..#..... 36  .####... 0E  .#.#.#.. 0E  .#####.. 0C  .#####.# 0A
  ######## 36  ######## 34  #######. 34  #######. 32  .#####.. 9E]]
local GULL = {
  shape"#.....#. 0E  .#...#.. 0E  ..#.#... 0C  ...#.... 0A",
  shape"........ 0E  .##.##.. 0E  #.###.#. 0C  ...#.... 0A",
}
local FISH = {
  shape"...##... 28  #..###.. 2A  #.#####. 2C  #####.## 2E  ######## 0E  #.#####. 2A  #..###.. 28  ....#... 26",
  shape[[..####.. 5E  .######. 5C  ######## 5C  ######## 5A  .#.##.#. 58  .#.#..#. 6A  #..#.#.. 68
        .#..#.#. 66]],
  shape"....#... C8  #..###.. CA  ##.####. CC  .####.## CE  .####### DE  ##.####. CA  #...##.. C8",
  shape"#..##... 36  #.####.. 38  #####.#. 3A  .####### 3C  #####... 3A  #.#####. 38  #..##... 36",
}
local SPLASH = shape"#..#..#. 0E  .#...#.. 0E  ........ 0E  ##...##. AE  ........ AE  .#...#.. AC  #..#..#. AC"
-- Each character of a digit is a row of three pixels.
local DIGITS = {[0] = "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757", "75717"}
local SUN, SUN_COLORS = {}, {0x1E, 0x1E, 0x2E, 0x2C, 0x2A}
for row = 1, 34 do
  local half = math.min(4, math.floor(4.4 * math.sqrt(1 - (1 - row / 32) ^ 2) + 0.2))
  SUN[row] = {bits = ((1 << 2 * half) - 1) << (4 - half), color = SUN_COLORS[row // 8 + 1]}
end

local BACKGROUND = {} -- by line
---@param first integer
---@param last integer
---@param colors integer[]
local function grade(first, last, colors)
  for at = first, last do BACKGROUND[at] = colors[(at - first) * #colors // (last - first + 1) + 1] end
end
grade(24, HORIZON - 1, {0x70, 0x70, 0x70, 0x60, 0x62, 0x52, 0x54, 0x44, 0x46, 0x36, 0x38, 0x28})
grade(HORIZON, DEEP - 1, {0x64, 0x74, 0x84, 0x86, 0x96})
grade(DEEP, BOTTOM, {0x96, 0x94, 0x94, 0x94, 0x92, 0x92, 0x92, 0x92, 0x90, 0x90, 0x90, 0x90})

-- The playfield has 20 bits, in an odd order. Land is 64 columns round, so this works out the three
-- bytes for each row and each column that a half of the screen may start at.
---@param rows integer
---@param height_at fun(angle: number): number
local function land(rows, height_at)
  local bytes_at = {}
  for row = 1, rows do
    bytes_at[row] = {}
    for start = 0, 63 do
      local bytes = {0, 0, 0}
      for i = 0, 19 do
        if height_at((start + i) * math.pi / 32) > rows - row then
          local byte = (i + 12) // 8
          bytes[byte] = bytes[byte] | 1 << (byte == 2 and 11 - i or (i + 4) % 8)
        end
      end
      bytes_at[row][start] = bytes
    end
  end
  return bytes_at
end
local ISLANDS = land(16, function(a) return 3 + 8 * math.sin(a) + 5 * math.sin(3 * a) + 2 * math.sin(7 * a) end)
local CORAL = land(BOTTOM - REEF, function(a)
  return 14 + 6 * math.sin(2 * a) + 4 * math.sin(5 * a) + 3 * math.sin(17 * a)
end)
local CORAL_COLORS = {0xBC, 0xBA, 0xB8, 0xB6, 0xB4, 0xC4, 0xD4, 0xE6, 0xF8, 0xFA}

-- The beam. A line is 228 clocks, and its first 68 are blank. The processor's cycle is three clocks,
-- and its quickest store is three cycles.

local line, clock, stored = 0, 0, {}

---@param at integer
---@param register integer
---@param value integer
local function store(at, register, value)
  wait_clocks(at - clock)
  poke(register, value)
  clock, stored[register] = at, value
end

-- Stores as soon as the processor can, unless the register has that value already.
---@param register integer
---@param value integer
local function set(register, value)
  if stored[register] ~= value then store(clock + 9, register, value) end
end

-- What a store to WSYNC does to the processor.
local function next_line()
  wait_clocks(228 - clock)
  line, clock = line + 1, 0
end

---@param last integer
---@param draw_line function
local function draw_to(last, draw_line)
  while line < last do draw_line() end
end

-- An object has no X. A strobe puts it where the beam is, which a delay loop can choose only to 15
-- pixels. HMOVE then moves it left by up to 15 more. At clock 222, HMOVE leaves no black bar.
-- This takes three lines, and `draw_line` keeps the rest of the picture going meanwhile.
---@param object integer
---@param x number
---@param draw_line function
local function place(object, x, draw_line)
  local from_first_stop = (math.floor(x) + 1) % 160 - (object <= P1 and 10 or 9)
  local loops = (from_first_stop + 14) // 15
  draw_line()
  store(72 + 15 * loops, reg.RESP0 + object, 0)
  draw_line()
  store(90, reg.HMP0 + object, ((15 * loops - from_first_stop) << 4) ~ STAY)
  store(222, reg.HMOVE, 0)
  draw_line()
  store(90, reg.HMP0 + object, STAY)
end

-- A player has no Y either. It shows whatever byte it holds as the beam goes by.
---@param player integer
---@param rows table
---@param top integer
local function draw_player(player, rows, top)
  local row = rows[line - top + 1]
  set(GRP0 + player, row and row.bits or 0)
  if row then set(COLUP0 + player, row.color) end
end

-- The right half would repeat the left, so each register is rewritten once the beam has passed it.
---@param bytes_at table
---@param column integer
local function draw_playfield(bytes_at, column)
  local left, right = bytes_at[column % 64], bytes_at[(column + 20) % 64]
  set(PF0, left[1])
  set(PF1, left[2])
  set(PF2, left[3])
  store(120, PF0, right[1])
  store(141, PF1, right[2])
  store(162, PF2, right[3])
end

local function clear_playfield()
  for register = PF0, PF2 do set(register, 0) end
end

-- The game. Each lane has a school of up to three fish, which are copies of player 1.

local frame, score, is_steered, sun_is_clear = 0, 0, false, true
local sub = {x = 20, y = 150, facing = 1, stunned = 0}
local boat, harpoon, charge = {x = 30, facing = 1}, {x = 0, y = 0, speed = 0}, {x = 0, y = 0}
local lanes = {}
for i = 1, 4 do
  lanes[i] = {top = DEEP - 10 + 21 * i, x = i * 47, speed = (i % 2 - 0.5) * (0.4 + i / 8), fish = 7, timer = 0}
end

-- `fish` has a bit for each of three places, 32 pixels apart. These are the values of NUSIZ for them.
local COPIES = {[0] = 0, [1] = 0, [3] = 2, [5] = 4, [7] = 6}

-- The picture, from the top. Each of these first four draws one line.

local function background_line()
  next_line()
  set(COLUBK, BACKGROUND[line])
end

local function sky_line()
  background_line()
  draw_player(P0, GULL[frame // 16 % 2 + 1], 47)
  draw_player(P1, SUN, HORIZON - #SUN)
end

local function surface_line()
  background_line()
  draw_player(P0, BOAT, HORIZON + 12)
  -- Missile 1 is the sun's glint on the water, which is fainter while an island is in the way.
  set(reg.ENAM1, line < HORIZON + 11 and (line - frame // 10) % (sun_is_clear and 2 or 4) == 0 and ON or 0)
end

local function water_line()
  background_line()
  draw_player(P0, SUBMARINE, sub.stunned % 8 < 4 and sub.y or sub.y - 1)
  set(ENAM0, harpoon.speed ~= 0 and line == harpoon.y and ON or 0)
  set(ENABL, line >= charge.y and line < charge.y + 4 and charge.y > 0 and ON or 0)
end

local function draw_score()
  set(reg.NUSIZ0, 0)
  set(reg.NUSIZ1, 0)
  set(reg.REFP0, 0)
  set(reg.REFP1, 0)
  for row = 0, 9 do
    background_line()
    for player, pair in ipairs{score // 100 % 100, score % 100} do
      local tens, ones = DIGITS[pair // 10]:byte(row // 2 + 1) & 7, DIGITS[pair % 10]:byte(row // 2 + 1) & 7
      set(GRP0 + player - 1, tens << 4 | ones)
      set(COLUP0 + player - 1, 0x1E - row // 3 * 2)
    end
  end
end

local function draw_sky()
  sky_line()
  set(reg.NUSIZ0, THREE_CLOSE)
  set(reg.NUSIZ1, QUADRUPLE | EIGHT_WIDE)
  set(reg.CTRLPF, PRIORITY | TWO_WIDE)
  place(P0, frame / 5, sky_line)
  place(P1, 103, sky_line)
  draw_to(HORIZON - #ISLANDS - 1, sky_line)
  for row, bytes_at in ipairs(ISLANDS) do
    sky_line()
    set(COLUPF, row < 7 and 0x52 or row < 13 and 0x50 or 0x60)
    draw_playfield(bytes_at, frame // 24)
  end
  sun_is_clear = peek(reg.CXP1FB) & reg.CXP1FB_PF == 0
end

local function draw_surface()
  background_line()
  set(GRP1, 0)
  clear_playfield()
  set(reg.NUSIZ0, DOUBLE | FOUR_WIDE)
  set(reg.REFP0, boat.facing < 0 and REFLECT or 0)
  set(reg.CTRLPF, TWO_WIDE)
  set(COLUPF, 0x0E)
  place(P0, boat.x, surface_line)
  draw_to(DEEP - 4, surface_line)
  set(reg.REFP0, sub.facing < 0 and REFLECT or 0)
  place(P0, sub.x, surface_line)
end

-- A latch does not say where it was set. Reading it after each lane tells which lane set it.
local function draw_lanes()
  local harpooned, bumped
  for i, lane in ipairs(lanes) do
    local rows = lane.fish ~= 0 and FISH[i] or lane.timer > 100 and SPLASH or {}
    local top = lane.top + math.floor(2 * math.sin(frame / 20 + i * 2) + 0.5)
    water_line()
    set(reg.NUSIZ1, COPIES[lane.fish])
    set(reg.REFP1, lane.speed < 0 and REFLECT or 0)
    place(P1, lane.x, water_line)
    while line < lane.top + 12 do
      water_line()
      draw_player(P1, rows, top)
    end
    if not harpooned and peek(reg.CXM0P) & reg.CXM0P_P1 ~= 0 then harpooned = lane end
    if not bumped and peek(reg.CXPPMM) & reg.CXPPMM_P0_P1 ~= 0 then bumped = lane end
  end
  return harpooned, bumped
end

local function draw_reef()
  draw_to(REEF - 1, water_line)
  for row, bytes_at in ipairs(CORAL) do
    water_line()
    set(COLUPF, CORAL_COLORS[row // 3 + 1])
    draw_playfield(bytes_at, frame // 8)
  end
end

-- The rules. Every hit in them comes from one of the chip's latches.

---@param from number
---@param to number
local function distance(from, to) return (to - from + 80) % 160 - 80 end

-- Returns the way to go across and down, and whether to fire.
local function steer()
  for _, button in ipairs{"left", "right", "up", "down", "a"} do is_steered = is_steered or btn(button) end
  if is_steered then
    return btn("right") and 1 or btn("left") and -1 or 0, btn("down") and 1 or btn("up") and -1 or 0, btn("a")
  end
  local down = lanes[frame // 200 * 3 % 4 + 1].top - 4 - sub.y
  local across = distance(sub.x, 72 + 60 * math.sin(frame / 170))
  return across > 1 and 1 or across < -1 and -1 or 0, math.max(-1, math.min(1, down)), down == 0 and frame % 25 == 0
end

-- Nor does a latch say which copy was hit, so take the one nearest the harpoon.
---@param lane table
local function catch(lane)
  local copy = math.floor(distance(lane.x + 32, harpoon.x) / 32 + 1.5)
  lane.fish, lane.timer = lane.fish & ~(1 << copy), 120
  while lane.fish ~= 0 and lane.fish & 1 == 0 do lane.fish, lane.x = lane.fish >> 1, lane.x + 32 end
  score, harpoon.speed = score + 10, 0
end

---@param harpooned table?
---@param bumped table?
local function play(harpooned, bumped)
  local sub_hits = peek(reg.CXP0FB)
  if harpooned and harpooned.fish ~= 0 then catch(harpooned) end
  if bumped then bumped.x = bumped.x + bumped.speed * 3 end -- they dart away
  if sub_hits & reg.CXP0FB_BL ~= 0 then sub.stunned, charge.y, score = 60, 0, math.max(score - 20, 0) end
  if sub_hits & reg.CXP0FB_PF ~= 0 then sub.y = sub.y - 3 end
  if peek(reg.CXBLPF) & reg.CXBLPF_PF ~= 0 then charge.y = 0 end
  if peek(reg.CXM0FB) & reg.CXM0FB_PF ~= 0 then harpoon.speed = 0 end

  local across, down, fires = steer()
  if sub.stunned > 0 then sub.stunned, across, down, fires = sub.stunned - 1, 0, 0, false end
  if across ~= 0 then sub.facing = across end
  sub.x, sub.y = math.max(1, math.min(142, sub.x + across / 2)), math.max(DEEP + 2, sub.y + down)

  harpoon.x = harpoon.x + harpoon.speed
  if fires and harpoon.speed == 0 then
    harpoon = {x = sub.x + 7 + 11 * sub.facing, y = sub.y + 7, speed = 2 * sub.facing}
  end
  if harpoon.x < 0 or harpoon.x > 156 then harpoon.speed = 0 end

  boat.x = boat.x + boat.facing / 4
  if boat.x < 4 or boat.x > 138 then boat.facing = -boat.facing end
  if charge.y > 0 then charge.y = charge.y + frame % 2 end
  if charge.y == 0 and frame % 120 == 0 then charge = {x = boat.x + 8, y = DEEP} end

  for _, lane in ipairs(lanes) do
    lane.x, lane.timer = (lane.x + lane.speed) % 160, lane.timer - 1
    if lane.fish == 0 and lane.timer <= 0 then lane.fish, lane.speed = 7, -lane.speed end
  end
end

for object = P0, BALL do set(reg.HMP0 + object, STAY) end
set(reg.VBLANK, ON)
while true do
  draw_to(2, next_line)
  set(reg.VSYNC, 0)
  store(30, reg.CXCLR, 0)
  place(P0, 72, next_line)
  place(P1, 80, next_line)
  place(M0, harpoon.x, next_line)
  place(M1, 116, next_line)
  place(BALL, charge.x, next_line)
  draw_to(23, next_line)
  background_line()
  set(reg.VBLANK, 0)
  draw_to(27, background_line)
  draw_score()
  draw_sky()
  draw_surface()
  local harpooned, bumped = draw_lanes()
  draw_reef()
  next_line()
  set(reg.VBLANK, ON)
  clear_playfield()
  play(harpooned, bumped)

  -- The chip counts no lines. The frame ends because the program says so.
  draw_to(261, next_line)
  set(reg.VSYNC, ON)
  next_line()
  line, frame = 0, frame + 1
end
