-- Zoom makes every sprite twice as tall, and the first four on a line twice as wide.
local sms = require "helpers"
sms.start(0, 0x01)
sms.tile(20, function(x, y) return 1 + x // 4 + y // 4 * 2 end)
sms.sprites({0, 10, 20}, {20, 10, 20}, {40, 10, 20}, {60, 4, 20}, {80, 10, 20})
wait_frame()
expect({pix(7, 11), pix(8, 18), pix(7, 19), pix(15, 26), pix(16, 26), pix(0, 27)}, {17, 18, 19, 20, 0, 0})
expect(sms.row(20, 83, 84, 87, 88), {19, 20, 20, 0}, "the fifth is narrow")
expect(sms.row(21, 87, 88, 95, 96), {19, 20, 20, 0}, "until it is the fourth")
local list = appearances()
expect({list[5], list[6]}, {
  {sprite = 4, first = 11, last = 20, x = 80, y = 11, w = 8, h = 16, dropped = false},
  {sprite = 4, first = 21, last = 26, x = 80, y = 11, w = 16, h = 16, dropped = false},
})
