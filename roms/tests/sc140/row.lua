-- The colours at the start of a line, for the tests in this folder. Run by itself, it checks them.
---@param y integer
---@param width integer
---@return integer[]
local function row(y, width)
  local colors = {}
  for x = 0, width - 1 do colors[x + 1] = pix(x, y) end
  return colors
end

if not ... then
  sprite[0] = {x = 1, y = 5, w = 1, h = 1, color = 7}
  wait_frame()
  expect(row(5, 3), {0, 7, 0})
end

return row
