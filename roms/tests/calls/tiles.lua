-- tile() shows a pattern just as a sprite does, in every depth, colour and flip.
for _, digits in ipairs{"01", "0123", "0159F"} do
  local rows = {}
  for y = 1, 16 do
    rows[y] = ("."):rep(24):gsub(".", function() return string.char(digits:byte(math.random(#digits))) end)
  end
  local art = pattern(rows)
  for flips = 0, 3 do
    local flip_x, flip_y, wrong = flips & 1 == 1, flips & 2 == 2, 0
    tile(1, 2, art, {color = 1 + flips, flip_x = flip_x, flip_y = flip_y, plane = flips == 3 and "overlay" or nil})
    sprite[0] = {pattern = art, x = 108, y = 16, color = 1 + flips, flip_x = flip_x, flip_y = flip_y}
    for i = 0, flips == 3 and 5 or -1 do tile(1 + i % 3, 2 + i // 3, false) end
    wait_frame()
    for i = 0, 40 * 40 - 1 do wrong = wrong + (pix(i % 40, i // 40) == pix(100 + i % 40, i // 40) and 0 or 1) end
    expect(wrong, 0, digits .. " " .. flips)
    poke(reg.OVERLAY_ON, 0)
  end
end

-- Equal cells share a tile, also in VRAM too large for the planes to reach all of it.
chip{vram = 1 << 24}
local block = pattern((("#"):rep(16) .. "\n"):rep(8))
tile(0, 0, block, {color = 9})
wait_frame()
expect({pix(0, 0), pix(15, 7), pix(16, 0)}, {9, 9, 0})
expect(peek16(reg.MAP), peek16(reg.MAP + reg.CELL_SIZE))
