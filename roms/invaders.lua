-- a shooting game in which every hit comes from the latch
-- Left and Right move, Z fires. It plays itself until you press one of them.
chip{width = 256, height = 256, sprites = 48}

local SHIP, SHOT, BLAST, BOMBS, SHIELDS, ALIENS = 0, 1, 2, 3, 8, 12 -- first sprite of each kind
local COLUMNS, ROWS, SHIP_Y = 8, 4, 232
local WHITE, RED, GREEN, GREY = 1, 2, 5, 12
local FRIEND, FOE = 1, 2 -- layers: each side ignores its own

local cells = {}
for i = 0, 7 do cells[i] = image("../assets/invaders.png", i * 16, 0, 16, 12) end
local bomb = pattern{"#..", ".#.", "..#", ".#.", "#..", ".#.", "..#"}

local score, best, lives, wave, playing = 0, 0, 3, 0, false
local alive, direction, blast_frames

-- Each shield has a pattern of its own, 32 x 14 at one bit a pixel, so that it can crumble.
local function build_shields()
  for i = 0, 3 do
    for row = 0, 13 do
      local cut = math.max(0, 4 - row)
      local bits = (0xFFFFFFFF >> 2 * cut << cut) & ~(row > 9 and 0x003FFC00 or 0)
      poke(reg.VRAM + i * 64 + row * 4, (">I4"):pack(bits))
    end
    sprite[SHIELDS + i] = {x = 22 + i * 60, y = 200, w = 32, h = 14, pattern = i * 64, color = GREEN}
  end
end

---@param shield table
---@param x integer
---@param y integer
local function crumble(shield, x, y)
  for _ = 1, 45 do
    local column, row = x - shield.x + math.random(-3, 3), y - shield.y + math.random(-3, 4)
    if column >= 0 and column < shield.w and row >= 0 and row < shield.h then
      local address = reg.VRAM + shield.pattern.offset + row * 4 + column // 8
      poke(address, peek(address) & ~(128 >> column % 8))
    end
  end
end

local function start_wave()
  wave, alive, direction, blast_frames = wave + 1, COLUMNS * ROWS, 1, 0
  for i = 0, #sprite - 1 do sprite[i] = nil end
  for i = 0, alive - 1 do
    sprite[ALIENS + i] = {
      pattern = cells[math.min(i // COLUMNS, 2) * 2], layers = FOE, ignore = FOE,
      x = 32 + i % COLUMNS * 24, y = 32 + math.min(wave, 6) * 8 + i // COLUMNS * 18,
    }
  end
  sprite[SHIP] = {pattern = cells[6], x = 120, y = SHIP_Y, layers = FRIEND, ignore = FRIEND}
  build_shields()
end

local function start_game()
  score, lives, wave = 0, 3, 0
  start_wave()
end

---@param victim table
local function blow_up(victim)
  sprite[BLAST] = {pattern = cells[7], x = victim.x, y = victim.y, ghost = true}
  victim.on, blast_frames = false, 10
end

---@param frame integer
local function steer(frame)
  local ship, shot = sprite[SHIP], sprite[SHOT]
  local left, right, fire = btn("left"), btn("right"), btn("a")
  if not playing then left, right, fire = frame % 200 < 70, frame % 200 >= 130, true end
  ship.x = math.max(4, math.min(236, ship.x + (right and 2 or 0) - (left and 2 or 0)))
  shot.y, shot.on = shot.y - (shot.on and 6 or 0), shot.on and shot.y > 24
  if fire and not shot.on then
    sprite[SHOT] = {x = ship.x + 7, y = SHIP_Y - 4, w = 2, h = 7, layers = FRIEND}
  end
end

-- The fewer are left, the faster they march.
---@param frame integer
local function march(frame)
  if frame % (2 + alive // 3) ~= 0 then return end
  local turn = false
  for i = ALIENS, ALIENS + COLUMNS * ROWS - 1 do
    local alien = sprite[i]
    if alien.on then
      alien.x = alien.x + 2 * direction
      alien.pattern = cells[math.min((i - ALIENS) // COLUMNS, 2) * 2 + alien.x // 4 % 2]
      turn = turn or alien.x <= 4 or alien.x >= 236
      if alien.y >= SHIP_Y then lives = 0 end
    end
  end
  if not turn then return end
  direction = -direction
  for i = ALIENS, ALIENS + COLUMNS * ROWS - 1 do sprite[i].y = sprite[i].y + 8 end
end

local function drop_bombs()
  for i = BOMBS, BOMBS + math.min(wave + 1, 4) do
    local falling, alien = sprite[i], sprite[ALIENS + math.random(0, COLUMNS * ROWS - 1)]
    if falling.on then
      falling.y, falling.flip_x, falling.on = falling.y + 2, falling.y // 8 % 2 == 0, falling.y < 248
    elseif alien.on and math.random(25) == 1 then
      sprite[i] = {pattern = bomb, x = alien.x + 6, y = alien.y + 10, color = RED, layers = FOE}
    end
  end
end

local function lose_life()
  blow_up(sprite[SHIP])
  for i = BOMBS, SHIELDS - 1 do sprite[i].on = false end
  wait_frame(45)
  lives, sprite[SHIP].on = lives - 1, true
end

-- No coordinates are compared here: the chip has said which pairs touched, and where.
local function settle_contacts()
  for _, contact in ipairs(contacts()) do
    local a, b = sprite[contact.a], sprite[contact.b]
    if a.on and b.on then
      if contact.a == SHIP then
        return lose_life()
      elseif contact.a >= SHIELDS then -- an alien is eating a shield
        crumble(a, contact.x, contact.y)
      elseif contact.b >= ALIENS then
        blow_up(b)
        a.on, alive, score = false, alive - 1, score + 10 * (ROWS - (contact.b - ALIENS) // COLUMNS)
      elseif contact.b >= SHIELDS then
        crumble(b, contact.x, contact.y)
        a.on = false
      elseif contact.a == SHOT then
        a.on, b.on = false, false
      end
    end
  end
end

start_game()
for frame = 0, math.maxinteger do
  if not playing and (btnp("a") or btnp("left") or btnp("right")) then
    playing = true
    start_game()
  end
  steer(frame)
  march(frame)
  drop_bombs()
  blast_frames = blast_frames - 1
  sprite[BLAST].on = blast_frames > 0
  best = playing and math.max(best, score) or best
  text(1, 1, ("%05d  BEST %05d  WAVE %-2d %-3s"):format(score, best, wave, ("^"):rep(lives)), WHITE)
  text(8, 3, playing and (" "):rep(16) or "press Z to play", GREY)
  wait_frame()
  settle_contacts()
  if lives <= 0 then
    text(11, 20, "GAME OVER", RED)
    wait_frame(120)
    text(11, 20, (" "):rep(9))
    playing = false
    start_game()
  elseif alive == 0 then
    wait_frame(30)
    start_wave()
  end
end
