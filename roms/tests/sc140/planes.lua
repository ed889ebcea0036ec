-- Scenery lies behind the playfield and the overlay in front of the sprites. Neither collides.
local BLOCK = "\127"
expect({peek(reg.SCENERY_ON), peek(reg.OVERLAY_ON), peek32(reg.OVERLAY_COLUMNS)}, {0, 0, 32})
text(0, 0, BLOCK:rep(4), 2, "scenery")
text(1, 0, BLOCK:rep(2), 3)
text(2, 0, BLOCK, 4, "overlay")
sprite[0] = {y = 4, w = 40, h = 2, color = 5}
sprite[1] = {y = 2, w = 40, h = 1, color = 6, behind = true}
pen(16, 4)
wait_frame()
for y, wanted in pairs{[0] = {2, 3, 4, 2, 0}, [2] = {6, 3, 4, 6, 6}, [4] = {5, 5, 4, 5, 5}} do
  expect({pix(0, y), pix(8, y), pix(16, y), pix(24, y), pix(32, y)}, wanted, "line " .. y)
end
expect(pen_hit(), nil)
expect(#tile_contacts(), 4)
sprite[0].x, sprite[0].w = 16, 8
wait_frame()
expect((why(0)), "covered")

-- Each has its own size and scroll.
poke32(reg.SCENERY_COLUMNS, 4096)
text(4095, 0, BLOCK, 7, "scenery")
scroll(-8, 0, "scenery")
wait_frame()
expect({pix(0, 0), pix(8, 0), pix(16, 0), pix(32, 0), peek32(reg.SCENERY_COLUMNS)}, {7, 3, 4, 2, 0})

-- MAP is the playfield's corner, and MAP_COLUMNS the low byte of its size.
poke32(reg.MAP + 3 * reg.MAP_PITCH + 8, 65)
expect(peek(reg.PLAYFIELD_MAP + 3 * reg.PLANE_PITCH + 8), 65)
poke32(reg.PLAYFIELD_COLUMNS, 1000)
expect(peek32(reg.MAP_COLUMNS), 1000 % 256)
text(999, 0, BLOCK)
scroll(999 * 8 - 16, 0)
wait_frame()
expect({tile_contacts()[1].column, tile_contacts()[1].row}, {999, 0})
poke32(reg.MAP_COLUMNS, 256)
expect(peek32(reg.PLAYFIELD_COLUMNS), 256)
