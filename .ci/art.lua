-- Others' art, against the figures in its README. .ci/shared.sh puts it in the folder `art`.

---@param pattern table
---@return integer
local function solid_pixels(pattern)
  sprite[0] = {pattern = pattern}
  sprite[1] = {w = pattern.w, h = pattern.h}
  wait_frame()
  return contacts()[1] and contacts()[1].pixels or 0
end

---@param name string
---@param options table?
---@param wanted integer[] cells, those that are not empty, and all their solid pixels
---@param first integer[] the solid pixels of the first few cells
local function check_sheet(name, options, wanted, first)
  chip{}
  local cells, filled, total = sheet("art/" .. name, options), 0, 0
  for i, cell in ipairs(cells) do
    local pixels = solid_pixels(cell)
    filled, total = filled + math.min(pixels, 1), total + pixels
    if first[i] then expect(pixels, first[i], name) end
  end
  expect({#cells, filled, total}, wanted, name)
end

check_sheet("roguelikeSheet_transparent.png", {w = 16, h = 16, spacing = 1}, {1767, 1704, 313385}, {})
check_sheet("roguelikeSheet_magenta.png", {w = 16, h = 16, spacing = 1, key = 0xFF00FF}, {1767, 1704, 313385}, {})
check_sheet("ninja.png", {w = 16, h = 16}, {28, 28, 4762}, {178, 178, 161, 161})
check_sheet("ball.bmp", {w = 16, h = 16, key = 0xFF00FF}, {16, 5, 1088}, {256, 208, 208, 208, 208})
check_sheet("dino-v1.spd", nil, {24, 24, 2529}, {234, 95, 56, 29})
check_sheet("dino-v5.spd", nil, {24, 24, 2479}, {234, 95, 56, 29})
check_sheet("vogel-v5.spd", nil, {5, 5, 467}, {116, 103, 82, 76, 90})
check_sheet("city/ts.png", {w = 32, h = 32}, {360, 307, 203365}, {}) -- 4 more cells have alpha under 128
check_sheet("infinite/images/grid.png", {w = 32, h = 32}, {1024, 1024, 1048576}, {})

-- On the VIC-II, SpritePad's sprites have the bytes and the colours of the file.
for name, header in pairs{["dino-v1.spd"] = 9, ["dino-v5.spd"] = 20, ["vogel-v5.spd"] = 20} do
  chip{model = "vic2"}
  local file = bytes("art/" .. name)
  for i, cell in ipairs(sheet("art/" .. name)) do
    local record, stored = {file:byte(header + i * 64 - 63, header + i * 64)}, {}
    sprite[0] = {pattern = cell}
    for k = 1, 63 do stored[k] = peek(sprite[0].pattern * 64 + k - 1) end
    stored[64] = sprite[0].color | (sprite[0].multicolor and 0x80 or 0) | record[64] & 0x10
    expect(stored, record, name .. " " .. i)
  end
  if name:find("dino") then expect(peek(0xD025) & 15, 7) end
end

-- The screen, against its tables read a pixel at a time.
chip{model = "tms9918"}
local screen, wrong = bytes("art/raftoid.sc2"):sub(8), 0
send(reg.CONTROL, {0x02, 0x80, 0xC0, 0x81, 0x06, 0x82, 0xFF, 0x83, 0x03, 0x84, 0x7E, 0x85, 0x00, 0x40})
send(reg.DATA, screen)
wait_frame()
for y = 0, 191 do
  for x = 0, 255 do
    local row = (y // 64 * 256 + screen:byte(0x1801 + y // 8 * 32 + x // 8)) * 8 + y % 8 + 1
    local color = screen:byte(0x2000 + row) >> (screen:byte(row) >> 7 - x % 8 & 1) * 4 & 15
    wrong = wrong + (pix(x, y) == color and 0 or 1)
  end
end
expect(wrong, 0, "raftoid.sc2")

chip{width = 1536, height = 1536}
map("art/infinite/ortho-inf.lua")
wait_frame()
expect_picture("ortho-inf.png") -- as tmxrasterizer draws it

chip{width = 3200, height = 4096}
poke32(reg.PALETTE, 0)
local city = map("art/city/map.lua")
expect(#city.layers, 15)
for _, top in ipairs{0, 384} do
  scroll(0, top)
  wait_frame()
  expect_picture("city-" .. top .. ".png")
end
