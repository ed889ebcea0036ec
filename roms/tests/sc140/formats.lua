-- Rows are padded to a byte, leftmost pixel highest. Value v shows entry (color + v - 1) mod 256.
---@param y integer
---@param width integer
---@return integer[]
local row = require "row"

poke(reg.VRAM, {0xA0, 0x40, 0x1B, 0x0F, 0x20, 0x00, 0xC8, 0x01})
sprite[0] = {y = 0, w = 3, h = 2, format = 1, pattern = 0, color = 5}
sprite[1] = {y = 2, w = 4, h = 1, format = 2, pattern = 2, color = 5}
sprite[2] = {y = 3, w = 3, h = 1, format = 4, pattern = 3, color = 5}
sprite[3] = {y = 4, w = 3, h = 1, format = 8, pattern = 5, color = 100}
sprite[4] = {y = 5, w = 2, h = 1, color = 9}
wait_frame()
expect({row(0, 4), row(1, 4)}, {{5, 0, 5, 0}, {0, 5, 0, 0}}, "1 bit")
expect(row(2, 4), {0, 5, 6, 7}, "2 bits")
expect(row(3, 4), {0, 19, 6, 0}, "4 bits")
expect(row(4, 4), {0, 43, 100, 0}, "8 bits")
expect(row(5, 4), {9, 9, 0, 0}, "solid")
