-- A sprite hides only behind a priority tile's values other than 0, and still collides there.
local sms = require "helpers"
sms.start()
sms.tile(20, function(x) return x < 2 and 5 or 0 end)
sms.name(1, 1, 0x1000 | 20)
sms.name(2, 1, 20)
sms.name(5, 1, 0x1000 | 3)
sms.sprites({8, 7, 1}, {16, 7, 1}, {40, 7, 1}, {40, 7, 2})
wait_frame()
expect(sms.row(8, 9, 10, 17, 40), {5, 17, 17, 3})
expect({peek(reg.STATUS) & 0x20, #contacts(), (why(2))}, {0x20, 1, "covered"})
expect(tile_contacts()[1], {sprite = 0, column = 1, row = 1, x = 8, y = 8, pixels = 16})
expect(#tile_contacts(), 3)
