-- What the tests in this folder share. Run by itself, it checks write().
local helpers = {}

---@param address integer
---@param hex string
function helpers.write(address, hex)
  for byte in hex:gmatch("%x%x") do
    poke(address, tonumber(byte, 16))
    address = address + 1
  end
end

-- Compares each line's colour indexes with their FNV-1a hash. The named picture holds the indexes.
---@param name string
---@param hashes string
function helpers.picture(name, hashes)
  local y, wrong = 51, {}
  for wanted in hashes:gmatch("%x+") do
    local hash = 0x811c9dc5
    for x = 24, 343 do hash = ((hash ~ pix(x, y)) * 0x01000193) & 0xffffffff end
    if hash ~= tonumber(wanted, 16) then wrong[#wrong + 1] = y end
    y = y + 1
  end
  expect(wrong, {}, "lines that differ from " .. name)
end

if not ... then
  chip{model = "vic2"}
  helpers.write(0x100, "12 ab\n34")
  expect(peek32(0x100), 0x34AB12)
end

return helpers
