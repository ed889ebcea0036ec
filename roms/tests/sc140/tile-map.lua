-- The map scrolls and wraps. A tile comes from the font or from VRAM, over the backdrop.
---@param y integer
---@param width integer
---@return integer[]
local row = require "row"

poke(reg.BACKDROP, 9)
poke32(reg.MAP_ON, {1, 2, 1})
poke32(reg.TILE_BASE, {100, 2})
poke(reg.VRAM + 100 + 16, {0x6C, 0x00})
poke(reg.MAP, {1, 0, 4, reg.CUSTOM, 1, 0, 1, reg.CUSTOM | reg.FLIP_X})
wait_frame()
expect(row(0, 18), {4, 5, 6, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3, 2, 1, 4, 5})
poke32(reg.SCROLL_X, {-2, 7})
wait_frame()
expect(row(1, 5), {2, 1, 4, 5, 6})
poke(reg.MAP_ON, 0)
wait_frame()
expect(row(1, 2), {9, 9})
