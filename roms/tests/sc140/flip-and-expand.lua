-- A flip mirrors the pattern inside its box. Expansion doubles each pixel, from the same corner.
---@param y integer
---@param width integer
---@return integer[]
local row = require "row"

local art = pattern{"120", "003"}
sprite[0] = {y = 0, pattern = art, flip_x = true}
sprite[1] = {y = 2, pattern = art, flip_y = true}
sprite[2] = {y = 4, pattern = art, expand_x = true, expand_y = true, flip_x = true}
wait_frame()
expect({row(0, 3), row(1, 3)}, {{0, 2, 1}, {3, 0, 0}})
expect({row(2, 3), row(3, 3)}, {{0, 0, 3}, {1, 2, 0}})
expect({row(5, 7), row(7, 7)}, {{0, 0, 2, 2, 1, 1, 0}, {3, 3, 0, 0, 0, 0, 0}})
