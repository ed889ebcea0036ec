-- The same text art collides at the same pixels on every chip.
local set_ups = {
  sc140 = function() return 0 end,
  sms = function() poke(reg.REGISTERS, {4, 0x42, 0x0E, 0, 0, 0x7E, 4}) poke(reg.VRAM + 0x3F02, 0xD0) return 1 end,
  vic2 = function() poke(reg.CONTROL_1, 0x1B) poke(reg.MEMORY, 0x14) return 1 end,
  tms9918 = function()
    poke(reg.REGISTERS, {0, 0xC2, 6, 0x80, 0, 0x7E, 7, 0})
    poke(reg.VRAM + 0x3F08, 0xD0)
    return 1
  end,
}

---@param w integer
---@param h integer
---@return string[]
local function random_art(w, h)
  local rows = {}
  for y = 1, h do rows[y] = ("."):rep(w):gsub(".", function() return math.random(3) == 1 and "#" end) end
  return rows
end

local touched = 0
for _ = 1, 30 do
  local a, b = random_art(math.random(5, 8), math.random(5, 16)), random_art(math.random(5, 8), math.random(5, 16))
  local x, y, found = math.random(96, 104), math.random(96, 104), {}
  for model, set_up in pairs(set_ups) do
    chip{model = model}
    local lines_late = set_up()
    sprite[0] = {pattern = pattern(a), x = 100, y = 100 - lines_late}
    sprite[1] = {pattern = pattern(b), x = x, y = y - lines_late}
    wait_frame()
    found[model] = contacts()
  end
  for model in pairs(set_ups) do expect(found[model], found.sc140, model) end
  touched = touched + #found.sc140
end
expect(touched > 15 and touched < 30, true)

-- Art goes from the top of its area down, clear of the tables and of what came through a port.
chip{model = "tms9918"}
set_ups.tms9918()
send(reg.CONTROL, {0xE0, 0x7F})
send(reg.DATA, 1)
local wide = {}
for i = 1, 4 do wide[i] = pattern{("."):rep(11 + i) .. "#"} end
expect({wide[1].number, wide[3].number, wide[4].number, wide[4].offset}, {248, 240, 220, 0x3EE0})
expect(peek(reg.VRAM + wide[4].offset + 16), 1)
sprite[0] = {pattern = wide[1]}
sprite[1] = {pattern = 7}
expect({sprite[0].pattern, sprite[1].pattern}, {248, 7})

chip{model = "vic2"}
sprite[0] = {pattern = pattern{"112233"}}
sprite[1] = {pattern = pattern{"2.2"}}
expect({sprite[0].pattern, sprite[0].multicolor, peek(255 * 64)}, {255, true, 0x6C})
expect({sprite[1].pattern, sprite[1].multicolor, peek(254 * 64)}, {254, false, 0xA0})

chip{model = "sms"}
set_ups.sms()
local planar = pattern{"1248F"}
expect({planar.offset, planar.number, peek32(reg.VRAM + planar.offset)}, {0x37C0, 190, 0x18284888})
