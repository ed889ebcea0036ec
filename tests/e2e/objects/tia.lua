-- Scenes for the TIA, whose sprites are drawn row by row.
local spritechip = require "spritechip"
local random = math.random

local scenes = {}

-- Frames after which every object is gone and every touch is over.
local EMPTY_FRAMES = 4

local function go_to_line(line)
  if select(2, beam()) ~= line then wait_line(line) end
end

local function end_frame(lines)
  go_to_line(lines - 1)
  poke(reg.VSYNC, 2)
  poke(reg.VSYNC, 0)
  wait_frame()
end

local function clear_sprites()
  for number = 0, 4 do sprite[number].shape = 0 end
end

local function wait_until_all_are_gone()
  for _ = 1, EMPTY_FRAMES do end_frame(3) end
end

-- For some values of a player's `size`: where its copies are, and how wide a bit of its shape is.
local SIZES = {
  {size = 0, offsets = {0}, scale = 1},
  {size = 3, offsets = {0, 16, 32}, scale = 1},
  {size = 6, offsets = {0, 32, 64}, scale = 1},
  {size = 7, offsets = {0}, scale = 4},
}
local ROWS, EMPTY_ROW = 6, 3

local function is_solid(copy, x, y)
  local shape, bit = copy.rows[y - copy.y + 1], (x - copy.x) // copy.scale
  return shape and bit >= 0 and bit < 8 and shape << bit & 0x80 ~= 0
end

local function print_touch(frame, a, b)
  local pixels, first = 0, nil
  for y = a.y, a.y + ROWS - 1 do
    for x = a.x, a.x + 8 * a.scale - 1 do
      if is_solid(a, x, y) and is_solid(b, x, y) then
        pixels, first = pixels + 1, first or x .. "," .. y
      end
    end
  end
  if first then
    print(("frames %d-%d objects %d %d at %s pixels %d"):format(frame, frame, a.object, b.object, first, pixels))
  end
end

-- Draws both players from line `top` on, and adds their copies to the list.
local function draw_players(top, copies, is_cut)
  local players = {}
  go_to_line(top - 2)
  for number = 0, 1 do
    local size, x, rows = SIZES[random(#SIZES)], random(20, 50), {}
    for row = 1, ROWS do rows[row] = row == EMPTY_ROW and 0 or random(255) end
    players[number] = {y = top + number, rows = rows}
    sprite[number].size = size.size
    sprite[number].color = 10 + number
    sprite[number].x = x
    for _, offset in ipairs(size.offsets) do
      copies[#copies + 1] = {sprite = number, x = x + offset, y = top + number, rows = rows, scale = size.scale}
    end
  end
  for line = top, top + ROWS + 1 do
    go_to_line(line)
    for number = 0, 1 do sprite[number].shape = players[number].rows[line - players[number].y + 1] or 0 end
    if is_cut then
      spritechip.wait_clocks(90 + line % 50)
      spritechip.touches()
    end
  end
end

-- Prints the objects and touches that the dumps must have. Each frame is taller than the one before.
function scenes.copies(is_cut)
  local objects = 0
  chip{model = "tia"}
  for _ = 1, 10 do
    local frame, copies = beam(), {}
    for _, top in ipairs{10, 25, random(40, 480)} do draw_players(top, copies, is_cut) end
    end_frame(random(490, 512))
    for i, copy in ipairs(copies) do
      copy.object = objects + i - 1
      print(("frame %d object %d sprite %d at %d,%d size %dx%d pattern 0 color %d"):format(frame,
        copy.object, copy.sprite, copy.x, copy.y, 8 * copy.scale, ROWS, 10 + copy.sprite))
      for k = 1, i - 1 do print_touch(frame, copies[k], copy) end
    end
    objects = objects + #copies
    wait_until_all_are_gone()
  end
end

local WRITTEN = {"NUSIZ0", "NUSIZ1", "CTRLPF", "REFP0", "RESP0", "RESP1", "RESM0", "RESM1", "RESBL", "GRP0",
  "GRP1", "ENAM0", "ENAM1", "ENABL", "HMP0", "HMP1", "HMM0", "HMBL", "VDELP0", "RESMP1", "HMOVE", "VBLANK"}

-- Joins the frame's touches into one record for each pair of sprites, as the chip's latch does.
local function touches_by_sprites()
  local sprite_of, joined = {}, {}
  for _, object in ipairs(spritechip.objects()) do sprite_of[object.object] = object.sprite end
  for _, touch in ipairs(spritechip.touches()) do
    local a, b = sprite_of[touch.a], sprite_of[touch.b]
    local key = math.min(a, b) .. "-" .. math.max(a, b)
    local pair = joined[key] or {x = touch.x, y = touch.y, pixels = 0}
    if touch.y < pair.y or touch.y == pair.y and touch.x < pair.x then pair.x, pair.y = touch.x, touch.y end
    pair.pixels = pair.pixels + touch.pixels
    joined[key] = pair
  end
  return joined
end

-- Writes random values at random clocks, and holds the touches to the contacts.
function scenes.chaos()
  local count = 0
  chip{model = "tia"}
  spritechip.objects()
  for _ = 1, 30 do
    for _ = 1, 1500 do
      spritechip.wait_clocks(random(60))
      poke(reg[WRITTEN[random(#WRITTEN)]], random(0, 255))
    end
    end_frame(400)
    local latched = {}
    for _, contact in ipairs(contacts()) do
      latched[contact.a .. "-" .. contact.b] = {x = contact.x, y = contact.y, pixels = contact.pixels}
      count = count + 1
    end
    expect(touches_by_sprites(), latched, "touches")
    poke(reg.VBLANK, 2)
    wait_until_all_are_gone()
    poke(reg.VBLANK, 0)
  end
  expect(count > 100, true, "there were many contacts")
end

-- Player 0 flies through player 1, which is at 60,20. The settings are all optional:
--   start, speed   of player 0, which is 2 pixels wide
--   flickers       player 0 is shown only in even frames
--   gap            player 1 is empty on player 0's lines
--   playfield      it fills the screen, with this value in CTRLPF
--   clear          the register that has the background's colour
function scenes.fly_by(settings)
  local BACKGROUND = 0x82
  chip{model = "tia"}
  poke(reg.COLUP0, 0x1E)
  poke(reg.COLUP1, 0x46)
  if settings.clear then poke(reg[settings.clear], BACKGROUND) end
  if settings.playfield then
    poke(reg.CTRLPF, settings.playfield)
    for _, name in ipairs{"PF0", "PF1", "PF2"} do poke(reg[name], 0xFF) end
  end
  sprite[1].x = 60
  for frame = 0, 11 do
    sprite[0].x = (settings.start or 51) + (settings.speed or 2) * frame
    spritechip.wait_clocks(120)
    poke(reg.COLUBK, BACKGROUND)
    for line = 20, 25 do
      local is_middle = line == 22 or line == 23
      go_to_line(line)
      sprite[0].shape = is_middle and not (settings.flickers and frame % 2 == 1) and 0xC0 or 0
      sprite[1].shape = is_middle and settings.gap and 0 or 0xFF
    end
    go_to_line(26)
    clear_sprites()
    poke(reg.COLUBK, 0)
    end_frame(45 + 2 * frame)
  end
end

return scenes
