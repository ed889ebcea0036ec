-- Status bits rise whether enabled or not. A run stops after each line that raises an enabled one.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
text(1, 2, "\127")
poke(reg.IRQ_LINE, 100)
expect(wait_irq(), nil)
expect({peek(reg.IRQ_STATUS), peek(reg.IRQ_PENDING)}, {0x1F ~ reg.IRQ_PEN, 0})
poke(reg.IRQ_STATUS, reg.IRQ_HIT)
expect(peek(reg.IRQ_STATUS), reg.IRQ_RASTER | reg.IRQ_BACKGROUND | reg.IRQ_FRAME)

poke(reg.IRQ_STATUS, 0xFF)
poke(reg.IRQ_ENABLE, 0xFF)
pen(0, 100)
local stops = {}
repeat
  local causes = wait_irq()
  stops[select(2, beam())] = causes
until causes.frame
local background, hit = {background = true}, {hit = true}
expect(stops, {
  [21] = background, [22] = background, [23] = background, [24] = background,
  [25] = hit, [26] = hit, [27] = hit, [28] = hit,
  [101] = {raster = true, pen = true}, [0] = {frame = true},
})
