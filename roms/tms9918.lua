-- an MSX or ColecoVision screen: the fifth sprite, and the flicker that hides its loss
-- Only four sprites fit on a line. Every four seconds, or on Z, the table starts or stops rotating.

-- The chip has no letters of its own, so borrow some before the SC-140 is switched off.
local font = {}
for i = 1, 1024 do font[i] = peek(reg.FONT + i - 1) end
chip{model = "tms9918"}

local DATA, CONTROL = 0, 1
local PATTERNS, NAMES, ATTRIBUTES, COLORS = 0x0000, 0x1800, 0x1B00, 0x2000
local OWLS, HUES = 7, {8, 3, 7, 13, 5, 14, 9}

---@param address integer
---@param data integer[]|string
local function write_vram(address, data)
  send(CONTROL, {address & 255, address >> 8 | 0x40})
  send(DATA, data)
end

---@param row integer
---@param words string
local function say(row, words)
  write_vram(NAMES + 32 * row + 2, ("%-28s"):format(words))
end

-- Graphics I, display and interrupt on, 16x16 sprites magnified, white on black.
for number, value in ipairs{0x00, 0xE3, 0x06, 0x80, 0x00, 0x36, 0x07, 0xF1} do
  send(CONTROL, {value, 0x80 | number - 1})
end
write_vram(PATTERNS, font)
write_vram(COLORS, ("\xF0"):rep(32))
local shape = pattern[[
..#..........#..
..##.######.##..
..############..
.##...####...##.
.#..#..##..#..#.
.#..#..##..#..#.
.##...#..#...##.
..#####..#####..
.##############.
##.##########.##
##.##.#..#.##.##
##.##########.##
.#.###.##.###.#.
...##########...
....########....
...#.#....#.#...
]]
say(1, "TMS9918A: FOUR TO A LINE")

local rotating = false
for frame = 1, math.maxinteger do
  if btnp("a") or frame % 240 == 0 then rotating = not rotating end
  say(3, rotating and "Rotating: all flicker" or "In order: the last ones lose")

  local entries = {}
  for slot = 0, OWLS - 1 do
    local owl = (slot + (rotating and frame * 4 or 0)) % OWLS
    local x = math.floor(16 + owl * 32 + 9 * math.sin(frame / 45 + owl * 2))
    local y = math.floor(84 + 36 * math.sin(frame / 80) * math.sin(frame / 50 + owl))
    table.move({y, x, shape.number, HUES[owl + 1]}, 1, 4, #entries + 1, entries)
  end
  entries[#entries + 1] = 0xD0 -- ends the table
  write_vram(ATTRIBUTES, entries)

  local status = wait_irq().status -- the handler's read of port 1
  say(20, status & 0x40 ~= 0 and ("Fifth sprite: %d"):format(status & 31) or "Fifth sprite: none")
  say(22, status & 0x20 ~= 0 and "Coincidence:  yes" or "Coincidence:  no")
end
