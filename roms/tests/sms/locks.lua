-- R0 $40 keeps the top 16 lines from scrolling across, and $80 the last 8 columns from scrolling down.
local sms = require "helpers"
sms.start(0x40)
for row = 0, 3 do sms.name(1, row, 5) end
sms.register(8, 35)
wait_frame()
expect({pix(8, 15), pix(43, 15), pix(8, 16), pix(43, 16)}, {5, 0, 0, 5})

sms.start(0x80)
for column = 0, 31 do sms.name(column, 2, 6) end
sms.register(8, 3)
sms.register(9, 16)
wait_frame()
expect(sms.row(0, 194, 195, 255), {6, 0, 0})
expect(sms.row(16, 194, 195, 255), {0, 6, 6})
