-- What the tests in this folder share. Run by itself, it checks write().
local helpers = {}

---@param port integer
---@param hex string
function helpers.write(port, hex)
  for byte in hex:gmatch("%x%x") do poke(port, tonumber(byte, 16)) end
end

-- Compares each line's colour indexes with their FNV-1a hash. The named picture holds the indexes.
---@param name string
---@param hashes string
function helpers.picture(name, hashes)
  local y, wrong = 0, {}
  for wanted in hashes:gmatch("%x+") do
    local hash = 0x811c9dc5
    for x = 0, 255 do hash = ((hash ~ pix(x, y)) * 0x01000193) & 0xffffffff end
    if hash ~= tonumber(wanted, 16) then wrong[#wrong + 1] = y end
    y = y + 1
  end
  expect(wrong, {}, "lines that differ from " .. name)
end

if not ... then
  chip{model = "tms9918"}
  helpers.write(reg.CONTROL, "0041")
  helpers.write(reg.DATA, "12 ab\n34")
  expect(peek32(reg.VRAM + 0x100), 0x34AB12)
end

return helpers
