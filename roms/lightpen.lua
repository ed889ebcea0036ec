-- buttons and shapes picked by the light pen, holes and all
-- Point at a toy to name it, click to choose it, and click a button to change it.
-- With no pointer in the picture, the pen wanders by itself.
chip{width = 256, height = 256, sprites = 12}

local NAMES = {"ring", "ball", "star", "moon", "cog", "heart", "key", "gem"}
local BUTTONS = {"FLIP", "TURN", "GROW"}
local CURSOR, FIRST_BUTTON = 0, 8
local WHITE, GREY, PLAIN, POINTED = 1, 12, 240, 242

for i = 0, 7 do
  sprite[i + 1] = {
    pattern = image("../assets/toys.png", i * 32, 0, 32, 32),
    x = 22 + i % 4 * 56, y = 56 + i // 4 * 64,
  }
end

-- The pen sees only sprites, so a button's label is part of its pattern, copied from the font.
---@param label string
---@return table
local function button_pattern(label)
  local rows = {}
  for y = 0, 23 do
    local row = {}
    for x = 0, 63 do
      local letter = y >= 8 and y < 16 and x >= 16 and label:byte(x // 8 - 1)
      row[x + 1] = letter and peek(reg.FONT + letter * 8 + y - 8) << x % 8 & 128 > 0 and "2" or "1"
    end
    rows[y + 1] = table.concat(row)
  end
  return pattern(rows)
end

poke32(reg.PALETTE + 4 * PLAIN, {0x39404F, 0xB9BFCC, 0x3E6FD9, 0xFFFFFF})
for i, label in ipairs(BUTTONS) do
  sprite[FIRST_BUTTON + i] = {pattern = button_pattern(label), x = i * 80 - 64, y = 208}
end
sprite[CURSOR] = {ghost = true, pattern = pattern[[
...#...
...#...
.......
##...##
.......
...#...
...#...]]}

---@param button string
---@param toy table
local function press(button, toy)
  if button == "FLIP" then toy.flip_x = not toy.flip_x end
  if button == "TURN" then toy.flip_y = not toy.flip_y end
  if button == "GROW" then
    local shift = toy.expand_x and 16 or -16
    toy.expand_x, toy.expand_y = shift < 0, shift < 0
    toy.x, toy.y = toy.x + shift, toy.y + shift
  end
end

text(1, 1, "LIGHT PEN", WHITE)
local chosen, was_down = 4, false
for frame = 0, math.maxinteger do
  local x, y, down = mouse()
  if x < 0 then
    x, y = math.floor(124 + 100 * math.sin(frame / 70)), math.floor(146 + 80 * math.sin(frame / 47))
    down = frame % 20 == 0
  end
  sprite[CURSOR].x, sprite[CURSOR].y = x - 3, y - 3

  pen(x, y)
  wait_frame()
  local hit = pen_hit()

  local button = hit and BUTTONS[hit - FIRST_BUTTON]
  if down and not was_down then
    if button then press(button, sprite[chosen]) elseif NAMES[hit] then chosen = hit end
  end
  was_down = down
  for i = FIRST_BUTTON + 1, FIRST_BUTTON + #BUTTONS do
    sprite[i].color = hit == i and POINTED or PLAIN
  end
  text(12, 1, ("%3d,%-3d %-10s"):format(x, y, NAMES[hit] or button or "-"), GREY)
  text(2, 24, ("chosen: %-8s"):format(NAMES[chosen]), GREY)
end
