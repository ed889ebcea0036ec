-- A pixel's palette entry is its colour register divided by 2. The palette is made from hue and
-- brightness by the YIQ formula.
chip{model = "tia"}
poke(reg.COLUBK, 0x9F)
wait_line(1)
expect(pix(0, 0), 0x4F)

local function level(value) return math.max(0, math.min(255, math.floor(value * 255 + 0.5))) end

for entry = 0, 127 do
  local hue, brightness = entry // 8, entry % 8
  local angle = math.rad(26 * hue - 59)
  local y, i, q = 0.16 + 0.1 * brightness, 0.2 * math.cos(angle), 0.2 * math.sin(angle)
  if hue == 0 then y, i, q = 0.13 * brightness, 0, 0 end
  local red, green = level(y + 0.956 * i + 0.621 * q), level(y - 0.272 * i - 0.647 * q)
  local blue = level(y - 1.106 * i + 1.703 * q)
  expect(peek32(reg.PALETTE + entry * 4), red << 16 | green << 8 | blue, "entry " .. entry)
end
