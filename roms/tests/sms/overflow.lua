-- Eight sprites are kept on a line, whatever their X and pixels.
local sms = require "helpers"
local row = {}
for i = 1, 8 do row[i] = {i * 16, 49, i == 1 and 1 or 0} end
sms.start()
sms.sprites(table.unpack(row))
wait_frame()
expect(peek(reg.STATUS), 0x80)

row[9] = {12, 53, 2}
sms.sprites(table.unpack(row))
wait_line(54)
expect(peek(reg.STATUS), 0)
wait_line(55)
expect({peek(reg.STATUS), peek(reg.STATUS)}, {0x40, 0})
wait_frame()
expect({pix(12, 57), pix(12, 58), contacts()}, {0, 18, {}}, "the ninth neither paints nor collides")
expect((why(8)), "line_limit")
expect((why(0, 8)), "line_limit")

expect(peek(reg.STATUS), 0xC0)
wait_frame()
wait_line(194)
peek(reg.STATUS)
sms.register(1, 0)
wait_line(193)
expect(peek(reg.STATUS), 0x40, "it rises with the display off")
wait_line(193)
expect(peek(reg.STATUS), 0x80, "but not while F is up")
