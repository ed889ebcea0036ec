-- With mode 4 off, it shows what a TMS9918A does, in its own nearest colours.
local vram = {}
for i = 1, 0x4000 do vram[i] = math.random(0, 255) end

---@param model string
---@param r0 integer
---@param r1 integer
---@return table
local function frame_of(model, r0, r1)
  chip{model = model}
  poke(reg.VRAM, vram)
  poke(reg.REGISTERS, {r0, r1, 6, 0xFF, 3, 0x36, 7, 0x94})
  sprite[0].x = 77
  wait_frame()
  local hash = 0
  for i = 0, 256 * 192 - 1 do hash = hash * 31 + pix(i % 256, i // 256) end
  return {hash, peek(reg.STATUS), contacts(), appearances(), tile_contacts()}
end

for _, mode in ipairs{{0, 0x43}, {2, 0x42}, {0, 0x48}, {0, 0x50}} do
  local wanted = frame_of("tms9918", mode[1], mode[2])
  expect(frame_of("sms", mode[1], mode[2]), wanted)
end
expect({peek32(reg.PALETTE + 4 * 4), peek32(reg.PALETTE + 15 * 4), (why(40))}, {0x000055, 0xFFFFFF, "list_ended"})
