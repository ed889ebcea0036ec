-- toys that bounce about and pass through each other
-- Pixels that two of them share light up. Try dragging one, or F6 to stop at the next touch.
chip{width = 256, height = 256, sprites = 12}

local SIZE, TOP, SIDE = 32, 24, 256
local GREY, WHITE = 12, 1

---@type {dx: number, dy: number, x: number, y: number}[]
local toys = {}
for i = 0, #sprite - 1 do
  sprite[i] = {
    pattern = image("../assets/toys.png", i % 8 * SIZE, 0, SIZE, SIZE),
    x = math.random(0, SIDE - SIZE),
    y = math.random(TOP, SIDE - SIZE),
    flip_x = i >= 8,
  }
  local heading = (i + 0.3) * 2 * math.pi / #sprite
  toys[i] = {dx = 0.9 * math.cos(heading), dy = 0.9 * math.sin(heading), x = 0, y = 0}
end

-- The registers hold whole pixels, so each toy carries its own fraction.
---@param place integer
---@param fraction number
---@param speed number
---@param low integer
---@return integer place, number fraction, number speed
local function move(place, fraction, speed, low)
  if place <= low then speed = math.abs(speed) end
  if place >= SIDE - SIZE then speed = -math.abs(speed) end
  return place + math.floor(fraction + speed), (fraction + speed) % 1, speed
end

text(1, 1, "SC-140", WHITE)
while true do
  for i, toy in pairs(toys) do
    local s = sprite[i]
    s.x, toy.x, toy.dx = move(s.x, toy.x, toy.dx, 0)
    s.y, toy.y, toy.dy = move(s.y, toy.y, toy.dy, TOP)
  end
  wait_frame()

  local pixels = 0
  for _, contact in ipairs(contacts()) do pixels = pixels + contact.pixels end
  text(10, 1, ("%2d pairs %5d pixels"):format(#contacts(), pixels), GREY)
end
