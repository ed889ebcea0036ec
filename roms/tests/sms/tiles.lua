-- An entry's tile, flips and palette; the name table's base; the backdrop.
local sms = require "helpers"
sms.start()
sms.tile(0x1A0, function(x, y) return x == 1 and y == 2 and 9 or 0 end)
for i, flags in ipairs{0, 0x200, 0x400, 0x600, 0x800} do sms.name(i - 1, 0, 0x1A0 | flags) end
sms.register(7, 0xF5)
wait_frame()
expect({pix(1, 2), pix(8 + 6, 2), pix(16 + 1, 5), pix(24 + 6, 5), pix(32 + 1, 2)}, {9, 9, 9, 9, 25})
expect({pix(0, 0), pix(32, 0)}, {0, 16}, "value 0 is drawn like any other")

sms.write(0x2800, {3, 0})
sms.register(2, 0x0B)
wait_frame()
expect(pix(0, 0), 3, "R2's low bit is ignored")

sms.register(1, 0)
wait_frame()
expect(sms.row(100, 0, 255), {21, 21}, "with the display off, all is backdrop")
