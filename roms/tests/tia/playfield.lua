-- Twenty bits fill the left half: PF0's 4 to 7, PF1's 7 to 0, and PF2's 0 to 7.
local tia = require "helpers"
tia.start{PF0 = 0x2F, PF1 = 0x40, PF2 = 0x02}
expect(tia.line(), "PF 4-7, PF 20-23, PF 52-55, PF 84-87, PF 100-103, PF 132-135")
poke(reg.CTRLPF, 1)
expect(tia.line(), "PF 4-7, PF 20-23, PF 52-55, PF 104-107, PF 136-139, PF 152-155", "mirrored")

-- The mirror bit counts as it is at pixel 79.
tia.start{PF0 = 0x10}
tia.poke_at(147, reg.CTRLPF, 1)
expect(tia.line(), "PF 0-3, PF 156-159")
tia.poke_at(148, reg.CTRLPF, 0)
expect(tia.line(), "PF 0-3, PF 156-159")

tia.start{PF0 = 0x10}
tia.poke_at(67, reg.PF0, 0)
expect(tia.line(), "PF 0-3", "a bit holds for all four of its pixels")
