-- F rises with line 193, and the interrupt is a level. The V counter goes back after line 218.
local sms = require "helpers"
sms.start()
wait_line(193)
expect(peek(reg.STATUS), 0)
wait_line(194)
expect({inspect(reg.STATUS), peek(reg.IRQ_PENDING)}, {0x80, 0})
sms.register(1, sms.DISPLAY | 0x20)
expect(peek(reg.IRQ_PENDING), reg.IRQ_FRAME)
expect({peek(reg.STATUS), peek(reg.IRQ_PENDING)}, {0x80, 0})
expect({wait_irq(), beam()}, {{frame = true, status = 0x80}, 1, 194})

for _, pair in ipairs{{218, 0xDA}, {219, 0xD5}, {261, 0xFF}, {0, 0}, {192, 0xC0}} do
  wait_line(pair[1])
  expect(peek(reg.V_COUNTER), pair[2])
end
