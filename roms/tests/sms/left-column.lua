-- R0 $20 paints the first 8 columns with the backdrop, and nothing collides there.
local sms = require "helpers"
sms.start(0x20)
sms.register(7, 4)
sms.name(0, 0, 3)
sms.sprites({0, 9, 1}, {2, 9, 2})
wait_frame()
expect({pix(7, 0), pix(7, 10), pix(8, 10), peek(reg.STATUS) & 0x20, contacts()}, {20, 20, 18, 0, {}})
expect(select(2, why(0)):match("the border"), "the border")
sprite[0].x = 1
wait_frame()
expect({peek(reg.STATUS) & 0x20, contacts()}, {0x20, {{a = 0, b = 1, x = 8, y = 10, pixels = 8}}})
