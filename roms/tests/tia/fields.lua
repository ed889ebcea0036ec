-- Sprites 0 to 4 are P0, P1, M0, M1 and the ball. Their fields are the chip's registers.
local tia = require "helpers"
local function register(name) return peek(reg.REGISTERS + reg[name]) end

tia.start()
expect(#sprite, 5)
sprite[tia.P1] = {x = 20, shape = 0xC0, color = 5, size = 5, reflect = true, motion = 0xE} -- that is -2
expect(tia.line(), "other 32-35")
expect({register "GRP1", register "COLUP1", register "NUSIZ1", register "REFP1", register "HMP1"},
       {0xC0, 10, 5, 8, 0xE0})
poke(reg.HMOVE, 0)
tia.line()
expect({sprite[tia.P1].x, sprite[tia.P1].motion}, {22, 0xE})
sprite[tia.P1] = nil
expect(tia.line(), "")

sprite[tia.BL].delay, sprite[tia.M1].locked = true, true
expect({register "VDELBL", register "RESMP1", register "VDELP0", register "RESMP0"}, {1, 2, 0, 0})
expect(pcall(function() return sprite[0].y end), false, "there is no y")
