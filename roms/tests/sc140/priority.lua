-- The lowest number claims a pixel. If it is behind a tile pixel, the tile shows and no sprite does.
---@param y integer
---@param width integer
---@return integer[]
local row = require "row"

text(0, 0, "\127", 7)
sprite[0] = {x = 6, w = 3, h = 1, color = 2, behind = true}
sprite[1] = {x = 5, w = 5, h = 1, color = 3}
wait_frame()
expect(row(0, 11), {7, 7, 7, 7, 7, 3, 7, 7, 2, 3, 0})
expect(contacts()[1].pixels, 3, "covered pixels collide")
