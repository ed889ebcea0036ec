-- A line is drawn as the beam passes the model's cut-off, which is clock 120 on the VIC-II.
local wait_clocks = require("spritechip").wait_clocks

expect(pcall(wait_clocks, 1), false, "the SC-140 has no clocks")

chip{model = "vic2"}
wait_clocks(120)
expect({beam()}, {0, 0}, "at the cut-off")
wait_clocks(1)
expect({beam()}, {0, 1}, "just past it")
wait_clocks(503)
expect({beam()}, {0, 1}, "at the next line's cut-off")

wait_frame()
for _ = 1, 312 * 63 do wait_clocks(8) end
expect({beam()}, {2, 0}, "a frame of processor cycles")
wait_clocks(100)
wait_line(5)
wait_clocks(100)
expect({beam()}, {2, 5}, "wait_line ends at clock 0")
