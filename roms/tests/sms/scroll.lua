-- R8 counts on every line, and R9 as line 0 starts.
local sms = require "helpers"
sms.start()
for row = 0, 27 do sms.name(0, row, 1 + row % 15) end
sms.name(31, 0, 0x1800 | 7)
sms.register(8, 11)
wait_frame()
expect(sms.row(0, 0, 2, 3, 10, 11, 18, 19), {0, 0, 23, 23, 1, 1, 0},
       "the map wraps, but the first 3 columns have no tile")

sms.register(8, 0)
sms.register(9, 220)
wait_line(50)
sms.register(8, 100)
sms.register(9, 0)
wait_frame()
expect({pix(0, 3), pix(0, 4)}, {13, 1}, "it wraps at 224 lines")
expect({pix(0, 49), pix(100, 49), pix(0, 50), pix(100, 50)}, {6, 0, 0, 6})
wait_frame()
expect(pix(100, 50), 7)
sms.register(9, 232)
wait_frame()
expect(pix(100, 0), 2)
