-- Seeded screens with random registers, against the rules read a pixel at a time.
local vram, r = {}, {}

---@param tile integer
---@param x integer
---@param y integer
---@return integer
local function value_at(tile, x, y)
  local value = 0
  for k = 0, 3 do value = value | (vram[tile * 32 + y * 4 + k] >> 7 - x & 1) << k end
  return value
end

---@param x integer
---@param y integer
---@return integer entry, boolean in_front
local function background(x, y)
  local h = r[0] & 0x40 ~= 0 and y < 16 and 0 or r[8]
  if x < h % 8 then return 0, false end
  local u, v = x - h & 255, (y + (r[0] & 0x80 ~= 0 and x >= 192 + h % 8 and 0 or r[9])) % 224
  local at = (r[2] & 0x0E) * 0x400 + v // 8 * 64 + u // 8 * 2
  local entry = vram[at] | vram[at + 1] << 8
  local value = value_at(entry & 0x1FF, u % 8 ~ (entry >> 9 & 1) * 7, v % 8 ~ (entry >> 10 & 1) * 7)
  return value + (entry >> 11 & 1) * 16, entry & 0x1000 ~= 0 and value > 0
end

-- For each column, the sprites that are solid there, from the first, each {number, value}.
---@param y integer
---@return table
local function sprites_on(y)
  local base, height, z, columns, kept = (r[5] & 0x7E) * 0x80, 8 << (r[1] >> 1 & 1), 1 + (r[1] & 1), {}, 0
  for n = 0, 63 do
    local row = y - vram[base + n] - 1 & 255
    if vram[base + n] == 0xD0 or kept == 8 then break end
    if row < height * z then
      kept = kept + 1
      local tile = (vram[base + 129 + 2 * n] & (height == 16 and 0xFE or 0xFF)) + (r[6] & 4) * 64 + row // z // 8
      local wide = kept <= 4 and z or 1
      for i = 0, 8 * wide - 1 do
        local x, value = vram[base + 128 + 2 * n] - (r[0] & 8) + i, value_at(tile, i // wide, row // z % 8)
        if value > 0 then
          columns[x] = columns[x] or {}
          table.insert(columns[x], {n, value})
        end
      end
    end
  end
  return columns
end

---@param line integer
---@param shared table<integer, integer> pixels by pair, to add to
---@return integer pixels that differ, integer those where a sprite meets a priority tile
local function check_line(line, shared)
  local sprites, wrong, on_tiles = sprites_on(line > 218 and line - 6 or line), 0, 0
  for x = 0, 255 do
    local blanked = r[0] & 0x20 ~= 0 and x < 8
    local here = not blanked and sprites[x] or {}
    for i = 1, #here do
      for k = i + 1, #here do shared[here[i][1] * 64 + here[k][1]] = (shared[here[i][1] * 64 + here[k][1]] or 0) + 1 end
    end
    if line < 192 then
      local entry, in_front = background(x, line)
      entry = blanked and 16 + r[7] % 16 or here[1] and not in_front and 16 + here[1][2] or entry
      wrong, on_tiles = wrong + (pix(x, line) == entry and 0 or 1), on_tiles + (in_front and #here or 0)
    end
  end
  return wrong, on_tiles
end

for seed = 1, 12 do
  chip{model = "sms"}
  for i = 0, 0x3FFF do vram[i] = math.random(0, 255) & (i % 64 < 40 and 255 or math.random(0, 255)) end
  for i = 0, 10 do r[i] = math.random(0, 255) end
  r[0], r[1] = r[0] | 0x04, 0x40 | seed % 4
  poke(reg.VRAM, table.move(vram, 0, 0x3FFF, 1, {}))
  poke(reg.REGISTERS, table.move(r, 0, 10, 1, {}))
  for line = 1, seed > 6 and 261 or 0 do wait_line(line) end
  wait_frame()

  local shared, latched, wrong, on_tiles = {}, {}, 0, 0
  for line = 0, 261 do
    if line < 192 or line >= 249 then
      local a, b = check_line(line, shared)
      wrong, on_tiles = wrong + a, on_tiles + b
    end
  end
  for _, c in ipairs(contacts()) do latched[c.a * 64 + c.b] = c.pixels end
  for _, c in ipairs(tile_contacts()) do on_tiles = on_tiles - c.pixels end
  expect({wrong, on_tiles, latched, peek(reg.STATUS) & 0x20 ~= 0}, {0, 0, shared, next(shared) ~= nil}, "seed " .. seed)
end
