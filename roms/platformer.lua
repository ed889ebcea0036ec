-- a run to the flag over a Tiled map, where every floor, wall and coin is a tile contact
-- Left and Right run. Z or Up jumps, and higher while it is held. Beetles can be jumped on.
local WIDTH, HEIGHT = 320, 192
chip{width = WIDTH, height = HEIGHT}

local HERO, FEELER, BEETLES = 0, 1, 2 -- sprites
local STONE, COIN, SPIKES = 3, 4, 5 -- tiles: up to STONE they are solid, and after SPIKES the flag
local LEFT, RIGHT, TOP, BOTTOM = 5, 11, 3, 15 -- the pixels of the hero's body, in its 16 x 16
local RUN, JUMP, GRAVITY, MAX_SPEED = 1.75, 5.6, 0.27, 6
local NIGHT, SKY = 0, 14

local actors = sheet("../assets/platformer/actors.png", {w = 16, h = 16})
local STAND, LEAP, STRIDE, CRAWL, FLAT = 1, 5, {2, 3, 4, 3}, 6, 8 -- its cells
-- An unseen grid of dots around the hero, one to a cell, finds all that the next step could hit.
local feeler = pattern((("#......."):rep(3) .. "#\n" .. (".\n"):rep(7)):rep(4) .. ("#......."):rep(3) .. "#")
poke(reg.BACKDROP, SKY)

local level, ground, hero, beetles, starts, camera, coins, frames
local solid = {} -- the cells around the hero that the last frame found, by row and column

local function place_hero()
  local start = starts[1]
  for _, point in ipairs(starts) do
    if hero and point.x <= hero.x then start = point end
  end
  hero = {x = start.x, y = start.y, dx = 0, dy = 0, since_floor = 0, since_press = math.huge}
end

local function start_game()
  level = map("../assets/platformer/level.lua", {scenery = {"hills"}})
  ground, hero, beetles, starts, camera, coins, frames = level.layers[2].data, nil, {}, {}, 0, 0, 0
  for _, thing in ipairs(level.layers[3].objects) do
    thing.phase = thing.x
    table.insert(thing.name == "beetle" and beetles or starts, thing)
  end
  place_hero()
end

---@param x number
---@param y number
---@return boolean
local function is_blocked(x, y)
  for row = math.floor(y + TOP) // 8, math.floor(y + BOTTOM) // 8 do
    for column = math.floor(x + LEFT) // 8, math.floor(x + RIGHT) // 8 do
      if solid[row] and solid[row][column] then return true end
    end
  end
  return x < 0 or x > level.width * 16 - 16
end

-- Moves along one axis, at most a pixel at a time. Returns whether something was in the way.
---@param axis "x"|"y"
---@param distance number
---@return boolean
local function slide(axis, distance)
  local steps = math.ceil(math.abs(distance))
  for _ = 1, steps do
    local before = hero[axis]
    hero[axis] = before + distance / steps
    if is_blocked(hero.x, hero.y) then
      hero[axis] = before
      return true
    end
  end
  return false
end

-- A jump still counts a moment after leaving a ledge, or a moment before landing.
local function move_hero()
  local steer = (btn("right") and 1 or 0) - (btn("left") and 1 or 0)
  hero.faces_left = steer < 0 or steer == 0 and hero.faces_left
  hero.dx = hero.dx + (steer * RUN - hero.dx) * 0.25
  hero.since_press = (btnp("a") or btnp("up")) and 0 or hero.since_press + 1
  hero.since_floor = is_blocked(hero.x, hero.y + 1) and 0 or hero.since_floor + 1
  if hero.since_press < 6 and hero.since_floor < 6 and hero.dy >= 0 then
    hero.dy, hero.since_press = -JUMP, math.huge
  end
  local cut_short = hero.dy < 0 and not (btn("a") or btn("up"))
  hero.dy = math.min(hero.dy + GRAVITY * (cut_short and 2.5 or 1), MAX_SPEED)
  if slide("x", hero.dx) then hero.dx = 0 end
  if slide("y", hero.dy) then hero.dy = 0 end
end

local function draw()
  local x, y = math.floor(hero.x), math.floor(hero.y)
  local cell = hero.since_floor > 0 and LEAP or math.abs(hero.dx) < 0.3 and STAND or STRIDE[frames // 5 % 4 + 1]
  camera = math.max(0, x - 170, math.min(camera, x - 110))
  camera = math.min(camera, level.width * 16 - WIDTH)
  scroll(camera, 0)
  scroll(camera // 3, 0, "scenery")
  sprite[HERO] = {pattern = actors[cell], x = x - camera, y = y, flip_x = hero.faces_left or false, ignore = 1}
  sprite[FEELER] = {pattern = feeler, x = x - camera - 4, y = y - 8, hidden = true, layers = 1}
  for i, beetle in ipairs(beetles) do
    local span = beetle.width - 16
    local along = beetle.phase // 2 % (2 * span) - span
    beetle.phase = beetle.phase + (beetle.flat and 0 or 1)
    sprite[BEETLES + i - 1] = {
      pattern = actors[beetle.flat and FLAT or CRAWL + frames // 10 % 2], flip_x = along < 0,
      x = beetle.x + math.abs(along) - camera, y = beetle.y, ghost = beetle.flat or false, ignore = 1,
    }
  end
  text(1, 1, ("COINS %02d"):format(coins), NIGHT, "overlay")
  text(30, 1, ("TIME %4d"):format(frames // 60), NIGHT, "overlay")
end

-- The latch says which cells were touched, and the level what they are.
---@return "hurt"|"finished"|nil
local function settle_contacts()
  local outcome = hero.y > HEIGHT and "hurt" or nil
  solid = {}
  for _, contact in ipairs(tile_contacts()) do
    local column, row = contact.column // 2, contact.row // 2
    local index = row * level.width + column + 1
    local kind = ground[index]
    if contact.sprite == FEELER and kind > 0 and kind <= STONE then
      solid[contact.row] = solid[contact.row] or {}
      solid[contact.row][contact.column] = true
    elseif contact.sprite == HERO and kind == COIN then
      ground[index], coins = 0, coins + 1
      for i = 0, 3 do tile(column * 2 + i % 2, row * 2 + i // 2, false) end
    elseif contact.sprite == HERO and kind >= SPIKES then
      outcome = kind == SPIKES and "hurt" or "finished"
    end
  end
  for _, contact in ipairs(contacts()) do
    if contact.a == HERO and hero.dy > 0 then
      beetles[contact.b - BEETLES + 1].flat, hero.dy = true, -JUMP * 0.8
    elseif contact.a == HERO then
      outcome = "hurt"
    end
  end
  return outcome
end

start_game()
while true do
  draw()
  wait_frame()
  frames = frames + 1
  local outcome = settle_contacts()
  if outcome == "hurt" then
    for blink = 1, 6 do
      sprite[HERO].hidden = blink % 2 == 1
      wait_frame(6)
    end
    place_hero()
  elseif outcome == "finished" then
    print(("Finished in %d seconds with %d coins"):format(frames // 60, coins))
    text(10, 6, "     WELL DONE!\n\nPress Z to run again", NIGHT, "overlay")
    repeat wait_frame() until btnp("a")
    text(10, 6, ((" "):rep(20) .. "\n"):rep(3), NIGHT, "overlay")
    start_game()
  else
    move_hero()
  end
end
