-- The released Lua surface. Add to it freely; a line that has to change or go is a broken promise.
local released = [[chip poke poke16 poke32 peek peek16 peek32 inspect pattern image wait_line wait_frame
  wait_irq beam collided contacts pen pen_hit pix text btn btnp mouse pause expect expect_picture
  screenshot exit require send press point on_frame appearances tile_contacts why sheet bytes tile
  scroll map]]
for name in released:gmatch("%S+") do
  expect(type(_G[name]), "function", name)
end
for name in ("left right up down a b z x"):gmatch("%S+") do expect({btn(name), btnp(name)}, {false, false}) end
expect({mouse()}, {-1, -1, false})

local monitor = {
  MODEL = 0x10000, REVISION = 0x10004, WIDTH = 0x10008, HEIGHT = 0x1000C, SPRITE_COUNT = 0x10010,
  VRAM_SIZE = 0x10014, FRAME_RATE = 0x10018, BEAM_LINE = 0x10020, IRQ_PENDING = 0x10024,
  BEAM_FRAME = 0x10028, CAPTURE = 0x10030, CAPTURING = 0x10034, PAIRS_LOST = 0x10038,
  CONTACT_COUNT = 0x1003C, PAIR_COUNT = 0x10040, PEN_X = 0x10050, PEN_Y = 0x10054,
  PEN_ARM = 0x10058, PEN_LATCHED = 0x1005C, PEN_HIT_X = 0x10060, PEN_HIT_Y = 0x10064,
  PEN_SPRITE = 0x10068, PALETTE = 0x11000, LINE_HITS = 0x100000, HITS = 0x120000,
  BACKGROUND_HITS = 0x140000, CONTACTS = 0x8000000, CONTACT_A = 0x0, CONTACT_B = 0x4,
  CONTACT_X = 0x8, CONTACT_Y = 0xC, CONTACT_PIXELS = 0x10, CONTACT_SIZE = 0x20, CAPTURE_LINE = 0x1,
  CAPTURE_HITS = 0x2, CAPTURE_BACKGROUND = 0x4, CAPTURE_PAIR_COUNT = 0x8, CAPTURE_CONTACTS = 0x10,
  CAPTURE_PEN = 0x20, CAPTURE_ALL = 0x3F, IRQ_RASTER = 0x1, IRQ_BACKGROUND = 0x2, IRQ_HIT = 0x4,
  IRQ_PEN = 0x8, IRQ_FRAME = 0x10, NO_SPRITE = 0xFFFFFFFF, EXPLAIN = 0x10070,
  EXPLAINING = 0x10074, APPEARANCE_COUNT = 0x10078, DROPPED_COUNT = 0x1007C,
  TILE_CONTACT_COUNT = 0x10080, EXPLAIN_APPEARANCES = 0x1, EXPLAIN_TILES = 0x2, EXPLAIN_ALL = 0x3,
  BEAM_CLOCK = 0x10090, FRAME_LINES = 0x10094,
}

---@param model string
---@param fields string
---@param registers table<string, integer>
local function check(model, fields, registers)
  chip{model = model}
  for name in fields:gmatch("%S+") do expect((pcall(function() return sprite[0][name] end)), true, name) end
  for name, value in pairs(monitor) do expect(reg[name], value, name) end
  for name, value in pairs(registers) do expect(reg[name], value, name) end
end

check("sc140", [[x y w h color format pattern layers ignore on flip_x flip_y expand_x expand_y behind
  hidden ghost]], {
  IRQ_STATUS = 0x0, IRQ_ENABLE = 0x4, IRQ_LINE = 0x8, LINE_LIMIT = 0x10, LINE_OVERFLOW = 0x14,
  BACKDROP = 0x20, MAP_ON = 0x24, MAP_COLUMNS = 0x28, MAP_ROWS = 0x2C, SCROLL_X = 0x30,
  SCROLL_Y = 0x34, TILE_BASE = 0x38, TILE_FORMAT = 0x3C, FONT = 0x1000, MAP = 0x200000,
  SPRITES = 0x2000000, VRAM = 0x10000000, SPRITE_X = 0x0, SPRITE_Y = 0x4, SPRITE_W = 0x8,
  SPRITE_H = 0xA, SPRITE_PATTERN = 0xC, SPRITE_FLAGS = 0x10, SPRITE_FORMAT = 0x11,
  SPRITE_COLOR = 0x12, SPRITE_LAYERS = 0x13, SPRITE_IGNORE = 0x14, SPRITE_SIZE = 0x20, ON = 0x1,
  FLIP_X = 0x2, FLIP_Y = 0x4, EXPAND_X = 0x8, EXPAND_Y = 0x10, BEHIND = 0x20, HIDDEN = 0x40,
  GHOST = 0x80, CELL_TILE = 0x0, CELL_COLOR = 0x2, CELL_FLAGS = 0x3, CELL_SIZE = 0x4,
  MAP_PITCH = 0x400, CUSTOM = 0x1, PLAYFIELD_COLUMNS = 0x100, PLAYFIELD_ROWS = 0x104,
  SCENERY_ON = 0x108, SCENERY_COLUMNS = 0x10C, SCENERY_ROWS = 0x110, SCENERY_SCROLL_X = 0x114,
  SCENERY_SCROLL_Y = 0x118, OVERLAY_ON = 0x11C, OVERLAY_COLUMNS = 0x120, OVERLAY_ROWS = 0x124,
  OVERLAY_SCROLL_X = 0x128, OVERLAY_SCROLL_Y = 0x12C, PLAYFIELD_MAP = 0x20000000,
  SCENERY_MAP = 0x24000000, OVERLAY_MAP = 0x28000000, PLANE_PITCH = 0x4000,
})

check("vic2", "x y color pattern on multicolor expand_x expand_y behind", {
  RAM = 0x0, SPRITE_X = 0xD000, SPRITE_Y = 0xD001, SPRITE_X_HIGH = 0xD010, CONTROL_1 = 0xD011,
  RASTER = 0xD012, LIGHT_PEN_X = 0xD013, LIGHT_PEN_Y = 0xD014, SPRITE_ENABLE = 0xD015,
  CONTROL_2 = 0xD016, SPRITE_EXPAND_Y = 0xD017, MEMORY = 0xD018, IRQ_STATUS = 0xD019,
  IRQ_ENABLE = 0xD01A, SPRITE_BEHIND = 0xD01B, SPRITE_MULTICOLOR = 0xD01C, SPRITE_EXPAND_X = 0xD01D,
  SPRITE_COLLISION = 0xD01E, BACKGROUND_COLLISION = 0xD01F, BORDER_COLOR = 0xD020,
  BACKGROUND_COLOR = 0xD021, SHARED_COLOR = 0xD025, SPRITE_COLOR = 0xD027, COLOR_RAM = 0xD800,
  RASTER_COMPARE = 0x200000,
})

check("tms9918", "x y color pattern early_clock", {
  DATA = 0x0, CONTROL = 0x1, STATUS = 0x1, VRAM = 0x200000, REGISTERS = 0x204000,
  STATUS_FRAME = 0x80, STATUS_FIFTH = 0x40, STATUS_COINCIDENCE = 0x20, STATUS_NUMBER = 0x1F,
})

check("sms", "x y pattern", {
  DATA = 0x0, CONTROL = 0x1, STATUS = 0x1, V_COUNTER = 0x2, VRAM = 0x200000, REGISTERS = 0x204000,
  CRAM = 0x204100, STATUS_FRAME = 0x80, STATUS_OVERFLOW = 0x40, STATUS_COLLISION = 0x20,
})

check("tia", "x shape color size motion reflect delay locked", {
  VSYNC = 0x00, VBLANK = 0x01, WSYNC = 0x02, RSYNC = 0x03, NUSIZ0 = 0x04, NUSIZ1 = 0x05,
  COLUP0 = 0x06, COLUP1 = 0x07, COLUPF = 0x08, COLUBK = 0x09, CTRLPF = 0x0A, REFP0 = 0x0B,
  REFP1 = 0x0C, PF0 = 0x0D, PF1 = 0x0E, PF2 = 0x0F, RESP0 = 0x10, RESP1 = 0x11, RESM0 = 0x12,
  RESM1 = 0x13, RESBL = 0x14, GRP0 = 0x1B, GRP1 = 0x1C, ENAM0 = 0x1D, ENAM1 = 0x1E, ENABL = 0x1F,
  HMP0 = 0x20, HMP1 = 0x21, HMM0 = 0x22, HMM1 = 0x23, HMBL = 0x24, VDELP0 = 0x25, VDELP1 = 0x26,
  VDELBL = 0x27, RESMP0 = 0x28, RESMP1 = 0x29, HMOVE = 0x2A, HMCLR = 0x2B, CXCLR = 0x2C,
  CXM0P = 0x00, CXM1P = 0x01, CXP0FB = 0x02, CXP1FB = 0x03, CXM0FB = 0x04, CXM1FB = 0x05,
  CXBLPF = 0x06, CXPPMM = 0x07, REGISTERS = 0x200000, OLD_GRP0 = 0x20002D, OLD_GRP1 = 0x20002E,
  OLD_ENABL = 0x20002F, PLACES = 0x200100, CXM0P_P1 = 0x80, CXM0P_P0 = 0x40, CXM1P_P0 = 0x80,
  CXM1P_P1 = 0x40, CXP0FB_PF = 0x80, CXP0FB_BL = 0x40, CXP1FB_PF = 0x80, CXP1FB_BL = 0x40,
  CXM0FB_PF = 0x80, CXM0FB_BL = 0x40, CXM1FB_PF = 0x80, CXM1FB_BL = 0x40, CXBLPF_PF = 0x80,
  CXPPMM_P0_P1 = 0x80, CXPPMM_M0_M1 = 0x40,
})

local spritechip = require "spritechip"
for name in (released .. " sprite reg"):gmatch("%S+") do
  expect(name == "require" or rawequal(spritechip[name], _G[name]), true, name)
end
for name in ("clear_plane objects touches wait_clocks"):gmatch("%S+") do
  expect({type(spritechip[name]), _G[name]}, {"function"}, name)
end
expect(_G.spritechip, nil, "the module is no global")
