-- The waits on a chip that stops at any clock, and whose frames the program ends.
local wait_clocks = require("spritechip").wait_clocks
local function now() return {peek(reg.BEAM_CLOCK), beam()} end

chip{model = "tia"}
wait_clocks(227)
expect(now(), {227, 0, 0})
wait_clocks(1)
expect(now(), {0, 0, 1})
wait_clocks(228 * 2 + 5)
expect(now(), {5, 0, 3})
wait_line(4)
expect(now(), {0, 0, 4}, "wait_line ends at clock 0")

local arrivals = {}
on_frame(function() arrivals[#arrivals + 1] = now() end)
poke(reg.VSYNC, 2)
wait_clocks(228 + 10)
expect(now(), {10, 1, 0}, "wait_clocks goes on into the next frame")
poke(reg.VSYNC, 0)
poke(reg.VSYNC, 2)
wait_line(20)
expect(now(), {0, 2, 20}, "so does wait_line, when this frame lacks the line")
wait_frame()
expect(arrivals, {{0, 1, 0}, {0, 2, 0}, {0, 3, 0}}, "on_frame runs at the start of each")

on_frame(nil)
poke(reg.VSYNC, 0)
poke(reg.VSYNC, 2)
wait_line(20)
expect(now(), {0, 4, 20}, "with no on_frame too")
