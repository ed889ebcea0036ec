-- A zero or over-limit size or an unknown format leaves a sprite out. Bytes past VRAM are clear.
chip{vram = 1}
sprite[0] = {w = 16, h = 16}
for _, bad in ipairs{{reg.SPRITE_W, 0}, {reg.SPRITE_H, 4097}, {reg.SPRITE_FORMAT, 3}} do
  sprite[1] = {w = 8, h = 8}
  poke16(reg.SPRITES + reg.SPRITE_SIZE + bad[1], bad[2])
  wait_frame()
  expect(contacts(), {})
end
poke(reg.VRAM, 0xFF)
sprite[1] = {w = 8, h = 8, pattern = 0}
wait_frame()
expect(contacts()[1].pixels, 8)
