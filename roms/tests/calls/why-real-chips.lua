-- Each word of why() that can arise on the real chips. Those of mode 4 alone are in ../sms.
---@param word string
---@param ... integer one sprite, or two
local function says(word, ...)
  local got, sentence = why(...)
  expect(got, word, sentence)
end

---@param ... table the sprites, from 0
local function scene(...)
  for i = 0, 7 do sprite[i] = select(i + 1, ...) end
  wait_frame(2)
end

local SOLID, DOT, HOLLOW, CLEAR = 1, 2, 3, 4

-- The words that all have. `y` is a line in the middle of the picture.
---@param y integer
local function common_words(y)
  scene({x = 100, y = y, pattern = SOLID}, {x = 100, y = y, pattern = DOT}, {x = 150, y = y, pattern = CLEAR})
  says("shown", 0)
  says("covered", 1)
  says("empty", 2)
  says("touching", 0, 1)
  says("empty", 0, 2)
  scene({x = 100, y = y, pattern = HOLLOW}, {x = 100, y = y, pattern = DOT}, {x = 60, y = y, pattern = DOT})
  says("near", 0, 1)
  says("apart", 0, 2)
  sprite[2].x = 140
  wait_frame()
  says("jumped", 1, 2)
end

chip{model = "tms9918"}
poke(reg.REGISTERS, {0, 0xC0, 6, 0x80, 0, 0x36, 7, 4})
poke(reg.VRAM + 0x3800 + SOLID * 8, ("\255"):rep(8) .. "\128" .. ("\0"):rep(7) .. ("\127"):rep(8))
common_words(50)
scene({x = 0, y = 50, pattern = SOLID}, {x = 20, y = 50, pattern = SOLID, color = 0},
  {x = 0, y = 50, pattern = SOLID, early_clock = true}, {x = 60, y = 50, pattern = SOLID},
  {x = 4, y = 50, pattern = SOLID}, {y = 200, pattern = SOLID}, {y = 208}, {x = 9, y = 9, pattern = SOLID})
says("hidden", 1)
says("outside", 2)
says("outside", 5)
says("outside", 0, 5)
says("list_ended", 7)
says("list_ended", 0, 7)
says("line_limit", 0, 4)
says("line_limit", 4)
expect(select(2, why(4)):match("^[^.]*"),
  "Sprite 4 was dropped on lines 51-58: the chip draws four a line, and sprites 0, 1, 2 and 3 came first")
poke(reg.VRAM + 8, 0x80)
poke(reg.VRAM + 0x1800 + 7 * 32, 1)
wait_frame()
expect(tile_contacts(), {{sprite = 0, column = 0, row = 7, x = 0, y = 56, pixels = 1}})
poke(reg.REGISTERS + 1, 0x80)
wait_frame()
says("blanked", 0)
says("blanked", 0, 1)

chip{model = "sms"}
poke(reg.REGISTERS, {4, 0x40, 0x0E, 0, 0, 0x7E, 0})
poke(reg.VRAM + 0x3F08, 0xD0)
poke(reg.VRAM + SOLID * 32, ("\255"):rep(32) .. "\128" .. ("\0"):rep(31) .. ("\127"):rep(32))
common_words(50)
scene({y = 200, pattern = SOLID}, {x = 9, y = 9, pattern = SOLID})
says("outside", 0)
says("outside", 0, 1)
says("list_ended", 1, 9)
poke(reg.REGISTERS + 1, 0)
wait_frame()
says("blanked", 1)
poke(reg.REGISTERS, {0, 0x40})
poke(reg.VRAM + 0x3F00, {9, 9, SOLID * 4, 0, 0xD0})
wait_frame()
says("hidden", 0)

chip{model = "vic2"}
poke(reg.CONTROL_1, 0x1B)
poke(reg.CONTROL_2, 0x08)
poke(reg.MEMORY, 0x18)
poke(SOLID * 64, ("\255"):rep(64) .. "\128" .. ("\0"):rep(63) .. ("\127"):rep(64))
common_words(100)
scene({x = 100, y = 100, pattern = SOLID}, nil, {x = 420, y = 100, pattern = SOLID}, {x = 0, y = 100, pattern = SOLID})
says("off", 1)
says("off", 0, 1)
says("outside", 2)
says("outside", 0, 2)
says("covered", 3)
expect(select(2, why(3)):match("the border"), "the border")
poke(0x2000, ("\255"):rep(8))
sprite[0].behind = true
wait_frame()
expect(select(2, why(0)):match("the background"), "the background")
poke(reg.CONTROL_1, 0x0B)
wait_frame(2)
says("blanked", 0)
