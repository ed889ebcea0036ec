-- A read sees every clock before its own, and clears nothing. A latch holds until CXCLR.
local tia = require "helpers"
tia.start({GRP0 = 0xFF, GRP1 = 0xFF, COLUP0 = 8, COLUP1 = 8}, {P0 = 40, P1 = 44})
tia.at(112)
expect(peek(reg.CXPPMM), 0)
tia.at(113)
expect({peek(reg.CXPPMM), peek(reg.CXPPMM)}, {0x80, 0x80})
tia.poke_at(115, reg.CXCLR)
expect(peek(reg.CXPPMM), 0)
tia.at(116)
expect(peek(reg.CXPPMM), 0x80, "the last shared pixel sets it again")
expect(tia.line(), "", "colours do not matter")
expect(contacts(), {{a = 0, b = 1, x = 44, y = 1, pixels = 4}}, "a contact is not cleared")
poke(reg.GRP0, 0)
wait_frame(2)
expect({peek(reg.CXPPMM), contacts()}, {0x80, {}})

-- The playfield is the background, and each of its 40 bits is a column.
tia.start({GRP1 = 0xFF, PF1 = 0xC0}, {P1 = 98})
tia.line()
expect(tile_contacts(), {
  {sprite = 1, column = 24, row = 0, x = 98, y = 1, pixels = 2},
  {sprite = 1, column = 25, row = 0, x = 100, y = 1, pixels = 4},
})
