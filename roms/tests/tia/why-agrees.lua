-- On seeded frames with writes in mid-line, why() agrees with the contacts, latches and picture.
chip{model = "tia"}
local wait_clocks = require("spritechip").wait_clocks
local LINES = 12
local WRITTEN = {"GRP0", "GRP1", "ENAM0", "ENAM1", "ENABL", "NUSIZ0", "NUSIZ1", "REFP0", "VDELP1",
  "RESMP0", "RESP0", "RESP1", "RESM1", "RESBL", "HMP0", "HMM1", "HMBL", "HMOVE", "PF1", "VBLANK"}
-- The register and bit of each pair's latch.
local LATCHES = {
  {0, 1, reg.CXPPMM, 0x80}, {0, 2, reg.CXM0P, 0x40}, {0, 3, reg.CXM1P, 0x80},
  {0, 4, reg.CXP0FB, 0x40}, {1, 2, reg.CXM0P, 0x80}, {1, 3, reg.CXM1P, 0x40},
  {1, 4, reg.CXP1FB, 0x40}, {2, 3, reg.CXPPMM, 0x40}, {2, 4, reg.CXM0FB, 0x40},
  {3, 4, reg.CXM1FB, 0x40},
}
local words = {}

local function draw_frame()
  chip{model = "tia"}
  poke(reg.COLUP0, {2, 4, 6})
  for i = 0, 4 do sprite[i].x = math.random(0, 24) end
  for line = 1, LINES do
    for _ = 1, 3 do
      wait_clocks(math.random(1, 50))
      poke(reg[WRITTEN[math.random(#WRITTEN)]], math.random(0, 255))
    end
    wait_line(line)
  end
  poke(reg.VSYNC, 2)
  wait_frame()
end

---@param number integer
---@return integer
local function pixels_shown(number)
  local word, sentence = why(number)
  words[word] = true
  return word == "shown" and math.tointeger(sentence:match("shows (%d+)")) or 0
end

for seed = 1, 150 do
  math.randomseed(seed)
  draw_frame()

  -- A player and its missile have one colour.
  local colored = {[1] = 0, [2] = 0}
  for y = 0, LINES do
    for x = 0, 159 do colored[pix(x, y)] = (colored[pix(x, y)] or 0) + 1 end
  end
  expect({pixels_shown(0) + pixels_shown(2), pixels_shown(1) + pixels_shown(3)},
    {colored[1], colored[2]}, "seed " .. seed)

  local touching = {}
  for _, contact in ipairs(contacts()) do touching[contact.a * 5 + contact.b] = true end
  for _, latch in ipairs(LATCHES) do
    local a, b, register, bit = table.unpack(latch)
    local word, sentence = why(a, b)
    words[word] = true
    expect(word == "touching", touching[a * 5 + b] or false, sentence)
    expect(sentence:find("The latch") ~= nil, inspect(register) & bit ~= 0, sentence)
  end
end
for word in ("shown off empty blanked delayed locked under_bar touching near apart"):gmatch("%S+") do
  expect(words[word], true, word)
end
