-- why() goes by the rows that were drawn, and knows how this chip loses a sprite or a collision.
local wait_clocks = require("spritechip").wait_clocks
local P0, P1, M0, M1, BL = 0, 1, 2, 3, 4

---@param word string
---@param part string
---@param a integer
---@param b? integer
local function says(word, part, a, b)
  local got, sentence = why(a, b)
  expect(got, word, sentence)
  expect(sentence:find(part, 1, true) ~= nil, true, sentence)
end

---@param registers table<string, integer>
local function set(registers)
  for name, value in pairs(registers) do poke(reg[name], value) end
end

-- Makes the beam's line the last of the frame.
local function end_frame()
  poke(reg.VSYNC, 2)
  wait_frame()
  poke(reg.VSYNC, 0)
end

-- Powers on with the sprites at these places, and goes to line 10.
---@param places integer[]
local function start(places)
  chip{model = "tia"}
  set{COLUP0 = 0x1E, COLUP1 = 0x4E, COLUPF = 0x8E}
  poke(reg.PLACES, places)
  wait_line(10)
end

-- Draws four lines with these registers, and clears them again.
---@param registers table<string, integer>
local function draw(registers)
  set(registers)
  wait_line(peek(reg.BEAM_LINE) + 4)
  for name in pairs(registers) do poke(reg[name], 0) end
end

-- The shape changes on each line, and the registers are clear by the time of the question.
start{40, 44, 100, 110, 120}
for line, shape in ipairs{0x80, 0xC0, 0xE0, 0xF0} do
  set{GRP0 = shape, GRP1 = 0xF0}
  wait_line(10 + line)
end
set{GRP0 = 0, GRP1 = 0}
wait_line(20)
says("shown", "P0 shows 10 pixels on lines 10-13.", P0)
says("near", "P0 and P1 have boxes that overlap by 4x4 at 44,10", P0, P1)
says("off", "M0 is off on every line so far. Set $02 in ENAM0", M0)
says("off", "BL is off", P0, BL)
end_frame()
wait_line(5)
says("empty", "P1 has no solid pixel in the picture so far", P1)

-- This frame is taller than the one before it.
wait_line(100)
draw{GRP0 = 0xFF, ENAM1 = 2}
says("shown", "32 pixels on lines 100-103", P0)
says("apart", "62 pixels across", P0, M1)
end_frame()
says("shown", "32 pixels on lines 100-103", P0)

-- A copy collides. The latch waits, and is then read through a mirror.
start{40, 0, 0, 58, 0}
draw{NUSIZ0 = 3, GRP0 = 0xFF, ENAM1 = 2}
says("shown", "96 pixels", P0)
says("covered", "behind P0. From the front", M1)
says("touching", "at 58,10, and shared 4 pixels. P0 touched with copy 2 of 3", M1, P0)
says("touching", "The latch M1-P0 has not been read yet.", M1, P0)
peek(reg.CXM0P)
says("touching", "has not been read yet", M1, P0)
wait_line(30)
expect(peek(reg.CXM1P + 0x30), reg.CXM1P_P0)
says("touching", "The latch M1-P0 was read on line 30", M1, P0)

-- In the next frame it is still set. This touch is cleared unread, and a later one is read.
end_frame()
wait_line(10)
draw{NUSIZ0 = 3, GRP0 = 0xFF, ENAM1 = 2}
poke(reg.CXCLR + 0x40, 0)
peek(reg.CXM1P)
wait_line(20)
says("touching", "The latch M1-P0 was cleared on line 14", P0, M1)
says("touching", "before it was read. Read the collision registers before", P0, M1)
draw{NUSIZ0 = 3, GRP0 = 0xFF, ENAM1 = 2}
end_frame()
peek(reg.CXM1P)
says("touching", "set again on line 20, was read on line 0 of the next frame", P0, M1)

-- The playfield has a latch too. With priority it covers a player, and so does a score's left half.
start{16, 16, 0, 0, 0}
draw{PF1 = 0xFF, CTRLPF = 4, GRP0 = 0xFF}
draw{PF1 = 0xFF, CTRLPF = 2, GRP1 = 0xFF}
says("covered", "behind the background", P1)
says("covered", "It met the background at 16,10. The latch P0-PF has not been read yet.", P0)
poke(reg.CXCLR, 0)
says("covered", "The latch P0-PF was cleared on line 18", P0)

start{40, 40, 0, 0, 0}
draw{VBLANK = 2, GRP0 = 0xFF, GRP1 = 0xFF}
expect(peek(reg.CXPPMM), 0)
says("blanked", "on lines 10-13. VBLANK", P0)
says("blanked", "would have touched on lines 10-13, but the picture was blanked", P0, P1)

start{40, 0, 0, 42, 0}
draw{VDELP0 = 1, GRP0 = 0xFF, ENAM1 = 2}
says("delayed", "a vertical delay held back its shape on lines 10-13. With VDEL", P0)
says("delayed", "held back the shape of P0", M1, P0)

start{40, 40, 0, 0, 100}
draw{RESMP0 = 2, ENAM0 = 2, GRP1 = 0xFF, ENABL = 2}
says("locked", "M0 shows no pixel so far: it is locked to its player on lines 10-13", M0)
says("locked", "but M0 was locked to its player. Clear $02 in RESMP0", P1, M0)
says("locked", "M0 shows no pixel", BL, M0)

-- Under the bar there is no contact, but the chip's latch is set.
start{4, 0, 2, 0, 2}
set{ENAM0 = 2, ENABL = 2, GRP0 = 0xFF}
wait_clocks(9)
poke(reg.HMOVE, 0)
wait_line(11)
expect(inspect(reg.CXM0FB), reg.CXM0FB_BL)
expect(contacts(), {})
says("under_bar", "it is under the black bar at the left on line 10. An HMOVE", M0)
says("shown", "The black bar at the left hides 4 more", P0)
says("under_bar", "no contact, yet the chip latched it", M0, BL)
says("under_bar", "set in the horizontal blank of line 10, has not been read", M0, BL)

-- The last copy runs over the right edge, and its end is no fourth copy.
start{124, 0, 0, 2, 141}
draw{NUSIZ0 = 3, GRP0 = 0xFF, ENAM1 = 2, ENABL = 2}
says("touching", "P0 touched with copy 2 of 3", P0, BL)
says("touching", "P0 touched with the end of a copy that wraps", P0, M1)

-- A missile passes through the second copy of a player between two frames.
start{40, 0, 0, 68, 0}
for _, x in ipairs{68, 76} do
  sprite[M1].x = x
  draw{NUSIZ0 = 2, GRP0 = 0x80, ENAM1 = 2}
  end_frame()
  if x == 68 then wait_line(10) end
end
says("jumped", "P0 and M1 jumped over each other", P0, M1)
