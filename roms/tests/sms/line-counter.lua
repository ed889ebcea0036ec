-- R10 = n raises the interrupt on lines n, 2n + 1, and so on up to 192.
local sms = require "helpers"

---@param reload integer
---@return integer[] the lines that raised it in one frame
local function lines_for(reload)
  sms.start(0x10)
  sms.register(10, reload)
  wait_frame()
  peek(reg.STATUS)
  local lines = {}
  while wait_irq() and beam() == 1 do lines[#lines + 1] = select(2, beam()) - 1 end
  return lines
end
expect(lines_for(63), {63, 127, 191})
expect(lines_for(192), {192})
expect(lines_for(193), {})
expect(#lines_for(0), 193)

-- A new R10 counts only once the counter runs out, and a handler's R8 shows from the next line.
sms.start(0x10)
for row = 0, 23 do sms.name(0, row, 1) end
sms.register(10, 9)
wait_frame()
peek(reg.STATUS)
expect(wait_irq(), {raster = true, status = 0})
sms.register(10, 49)
sms.register(8, 8)
wait_irq()
expect({select(2, beam()), pix(0, 9), pix(0, 10), pix(8, 10)}, {20, 1, 0, 1})
wait_irq()
expect(select(2, beam()), 70)

-- It is pending whether it is enabled or not, until the status is read, where it does not show.
sms.register(0, sms.MODE_4)
wait_line(130)
expect(peek(reg.IRQ_PENDING), 0)
sms.register(0, sms.MODE_4 | 0x10)
expect({peek(reg.IRQ_PENDING), peek(reg.STATUS), peek(reg.IRQ_PENDING)}, {reg.IRQ_RASTER, 0, 0})
