-- 2,000 fish in a current, every touch exact to the pixel
local FISH, SIDE = 2000, 512
chip{width = SIDE, height = SIDE, sprites = FISH}
poke32(reg.PALETTE, 0x07121F)

local poses = {}
for cell = 0, 7 do poses[cell] = image("../assets/fish.png", cell * 8, 0, 8, 5) end

---@type {sprite: table, x: number, y: number, kind: integer, speed: number}[]
local shoal = {}
for i = 0, FISH - 1 do
  local kind = i % 4
  sprite[i] = {pattern = poses[kind * 2]}
  shoal[i + 1] = {
    sprite = sprite[i], kind = kind, speed = 0.6 + math.random() * 0.6,
    x = math.random() * SIDE, y = (kind + math.random() * 1.3) * SIDE / 4,
  }
end

-- The current has no source and no drain, so the fish never heap up in one place.
local WAVE = 2 * math.pi / SIDE
for frame = 0, math.maxinteger do
  local time = frame / 240
  for i, fish in ipairs(shoal) do
    local dx = (math.sin(fish.y * WAVE + time) + 0.4 * math.sin(2 * fish.y * WAVE)) * fish.speed
    local dy = 0.5 * math.cos(fish.x * WAVE - time) * fish.speed
    local s = fish.sprite
    fish.x, fish.y = (fish.x + dx) % SIDE, (fish.y + dy) % SIDE
    s.x, s.y = math.floor(fish.x) - 4, math.floor(fish.y) - 2
    if frame == 0 or (frame + i) % 12 == 0 then
      s.pattern, s.flip_x = poses[fish.kind * 2 + (frame + i) // 12 % 2], dx < 0
    end
  end
  wait_frame()
end
