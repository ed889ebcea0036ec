---@meta spritechip
-- What a spritechip script can call, for the Lua language server and for the browser page's editor.
-- luacheck: ignore (the functions have no bodies)

---@alias spritechip.Button "left"|"right"|"up"|"down"|"a"|"b"|"z"|"x"
---@alias spritechip.Plane "scenery"|"playfield"|"overlay"
---@alias spritechip.Model "sc140"|"vic2"|"tms9918"|"sms"|"tia"

---@class spritechip.Pattern
---@field offset integer Its place in VRAM
---@field w integer
---@field h integer
---@field format integer Bits a pixel
---@field number? integer On a real chip, the value for an attribute table or a sprite pointer

---@class spritechip.Sprite
---@field x? integer The left edge
---@field y? integer The top edge (not on the TIA)
---@field w? integer The width. A pattern sets it (SC-140)
---@field h? integer The height. A pattern sets it (SC-140)
---@field color? integer The sprite's colour, 1 by default, or 7 on the TIA (not on the Master System)
---@field pattern? spritechip.Pattern|integer The art. Without it, an SC-140 sprite is a solid rectangle
---@field format? integer Bits a pixel: 1, 2, 4 or 8, or 0 for solid (SC-140)
---@field layers? integer The layers that the sprite is on, one bit each (SC-140)
---@field ignore? integer The layers that the sprite does not collide with, one bit each (SC-140)
---@field on? boolean Whether the sprite is enabled (SC-140, VIC-II)
---@field flip_x? boolean Mirrors the sprite left to right (SC-140)
---@field flip_y? boolean Turns the sprite upside down (SC-140)
---@field expand_x? boolean Doubles the width (SC-140, VIC-II)
---@field expand_y? boolean Doubles the height (SC-140, VIC-II)
---@field behind? boolean Puts the sprite behind the background's solid pixels (SC-140, VIC-II)
---@field hidden? boolean The sprite collides, but is not drawn (SC-140)
---@field ghost? boolean The sprite is drawn, but collides with nothing (SC-140)
---@field multicolor? boolean Gives three colours, in pixels that are two wide (VIC-II)
---@field early_clock? boolean Moves the sprite 32 pixels to the left (TMS9918A)
---@field shape? integer A player's eight pixels, or 1 to switch on a missile or the ball (TIA)
---@field size? integer A player's copies and scale, 0 to 7; otherwise 0 to 3, for a width of 1, 2, 4 or 8 (TIA)
---@field motion? integer What HMOVE does: 1 to 7 go left, and 15 to 8 go right by 1 to 8 (TIA)
---@field reflect? boolean Mirrors a player left to right (TIA)
---@field delay? boolean Shows the older shape of a player or the ball (TIA)
---@field locked? boolean Hides a missile, and holds it at its player (TIA)

---@class spritechip.Contact
---@field a integer The lower sprite number
---@field b integer The higher sprite number
---@field x integer The column of the first shared pixel
---@field y integer The line of the first shared pixel
---@field pixels integer How many pixels they share

---@class spritechip.Object
---@field frame integer
---@field object integer Its number, which stays the same from frame to frame
---@field sprite integer The sprite that shows it in this frame
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field pattern integer
---@field color integer

---@class spritechip.Touch
---@field first integer The first frame in which the two collided
---@field last integer The latest such frame
---@field a integer The lower object number
---@field b integer The higher object number
---@field x integer The column of the first frame's first shared pixel
---@field y integer The line of that pixel
---@field pixels integer The most pixels that they shared in any frame

---@class spritechip.TileContact
---@field sprite integer
---@field column integer The cell's column in the map
---@field row integer The cell's row in the map
---@field x integer The column of the first shared pixel
---@field y integer The line of the first shared pixel
---@field pixels integer How many pixels they share

---@class spritechip.Appearance
---@field sprite integer
---@field first integer The first line
---@field last integer The last line
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field dropped boolean Whether the line limit dropped the sprite on these lines

-- The chip and its bus

---Powers on a new chip, as in `chip{model = "vic2"}`. Only the SC-140 takes sizes.
---@param setup {model?: spritechip.Model, width?: integer, height?: integer, sprites?: integer, vram?: integer}
function chip(setup) end

---Writes a byte. The bytes of a list or a string go to consecutive addresses.
---@param address integer
---@param value integer|integer[]|string
function poke(address, value) end

---Writes a 16-bit number, or a list of them.
---@param address integer
---@param value integer|integer[]
function poke16(address, value) end

---Writes a 32-bit number, or a list of them.
---@param address integer
---@param value integer|integer[]
function poke32(address, value) end

---Writes every byte to that one address, as to a port.
---@param address integer
---@param value integer|integer[]|string
function send(address, value) end

---Reads a byte. Reading clears some latches.
---@param address integer
---@return integer
function peek(address) end

---Reads an unsigned 16-bit number. Reading clears some latches.
---@param address integer
---@return integer
function peek16(address) end

---Reads an unsigned 32-bit number. Reading clears some latches.
---@param address integer
---@return integer
function peek32(address) end

---Reads a byte with no side effect.
---@param address integer
---@return integer
function inspect(address) end

-- Sprites and art

---The sprites, from 0 to `#sprite - 1`. `sprite[0] = {x = 10, y = 20, w = 8, h = 8}` turns one on,
---`sprite[0].x = 11` moves it, and `sprite[0] = nil` clears it.
---@type table<integer, spritechip.Sprite>
sprite = {}

---Makes a pattern from text, as in `pattern{".##.", "####"}`. `.` is clear, `#` is the value 1, and
---a hex digit is its own value.
---@param rows string[]|string
---@return spritechip.Pattern
function pattern(rows) end

---Makes a pattern from a PNG, a BMP or a GIF, or from a part of it. The colour `key` is clear.
---@param path string
---@param x? integer
---@param y? integer
---@param w? integer
---@param h? integer
---@param options? {key?: integer}
---@return spritechip.Pattern
---@overload fun(path: string, options: {key?: integer}): spritechip.Pattern
function image(path, x, y, w, h, options) end

---Returns a picture's cells row by row, or the sprites of a SpritePad file, numbered from 1.
---@param path string
---@param grid? {w?: integer, h?: integer, margin?: integer, spacing?: integer, key?: integer}
---@return spritechip.Pattern[]
function sheet(path, grid) end

---Returns a file as a string, to pass to `poke` or `send`.
---@param path string
---@return string
function bytes(path) end

-- Planes

---Writes in the built-in font. Columns and rows count cells of 8 x 8 pixels.
---@param column integer
---@param row integer
---@param message string|number
---@param color? integer
---@param plane? spritechip.Plane
function text(column, row, message, color, plane) end

---Stamps a pattern whose sides are multiples of 8. `false` clears one cell.
---@param column integer
---@param row integer
---@param art spritechip.Pattern|false
---@param options? {plane?: spritechip.Plane, color?: integer, flip_x?: boolean, flip_y?: boolean}
function tile(column, row, art, options) end

---Scrolls a plane so that its pixel x, y is at the raster's top-left corner.
---@param x integer
---@param y integer
---@param plane? spritechip.Plane
function scroll(x, y, plane) end

---Loads a Tiled map, and returns its table. Layers that `planes` does not name go to the playfield.
---@param path string
---@param planes? {scenery?: string[], overlay?: string[]}
---@return table
function map(path, planes) end

-- The beam and the latches

---Runs until the beam is next at the start of that line.
---@param line integer
function wait_line(line) end

---Runs to the start of the next frame, once or `count` times. The beam moves only during a wait.
---@param count? integer
function wait_frame(count) end

---Runs until an enabled interrupt is pending, clears it, and returns its causes. Returns `nil` if a
---whole frame passes with none.
---@return {raster?: boolean, frame?: boolean, hit?: boolean, background?: boolean, pen?: boolean, status?: integer}?
function wait_irq() end

---Returns the beam's frame and line.
---@return integer frame
---@return integer line
function beam() end

---Returns the numbers of the sprites that collided in this frame, or on that line.
---@param line? integer
---@return integer[]
function collided(line) end

---Returns the colliding pairs in beam order, as a list of `{a=, b=, x=, y=, pixels=}`.
---@return spritechip.Contact[]
function contacts() end

---Returns the map cells that sprites touched, as a list of `{sprite=, column=, row=, x=, y=, pixels=}`.
---@return spritechip.TileContact[]
function tile_contacts() end

---Returns where each sprite was drawn, as a list of `{sprite=, first=, last=, x=, y=, w=, h=, dropped=}`.
---@return spritechip.Appearance[]
function appearances() end

---Says why sprite `a` does or does not show, or why `a` and `b` did or did not collide. Returns a
---word to test and a sentence to print.
---@param a integer
---@param b? integer
---@return string word
---@return string sentence
function why(a, b) end

---Arms the light pen at that pixel.
---@param x integer
---@param y integer
---@overload fun(x: integer, y: integer, down: boolean)
function pen(x, y) end

---Returns the sprite that the light pen latched, or `nil`.
---@return integer?
function pen_hit() end

---Returns the palette index that was last drawn at that pixel.
---@param x integer
---@param y integer
---@return integer
---@overload fun(x: integer, y: integer, down: boolean): integer
function pix(x, y) end

-- Input

---Returns whether a button is held: "left", "right", "up", "down", "a" (the Z key) or "b" (the X key).
---@param name spritechip.Button
---@return boolean
function btn(name) end

---Returns whether a button went down since the last frame.
---@param name spritechip.Button
---@return boolean
function btnp(name) end

---Returns the pointer's x and y, and whether its button is down. Off the picture, x and y are -1.
---@return integer x
---@return integer y
---@return boolean down
function mouse() end

---Pauses the window.
function pause() end

---Holds these buttons from now on, and releases the others.
---@param ... spritechip.Button
function press(...) end

---Sets what `mouse()` returns from now on.
---@param x integer
---@param y integer
---@param down? boolean
function point(x, y, down) end

---Adds a function to call whenever the beam arrives at line 0. It gets the frame's number, and may
---not wait. `nil` removes all such functions.
---@param callback fun(frame: integer)|nil
function on_frame(callback) end

-- Checks

---Compares two values, and tables by their contents. After a failure the run goes on, and exits with 1.
---@param got any
---@param wanted any
---@param label? string
function expect(got, wanted, label) end

---Compares the last whole frame with a PNG.
---@param path string
function expect_picture(path) end

---Saves the last whole frame as a PNG.
---@param path string
function screenshot(path) end

---Ends the script, and closes the window.
---@param status? integer
function exit(status) end

-- Registers. Each name is followed by the models that have it.

---@class spritechip.Registers
---@field APPEARANCE_COUNT integer Every model
---@field BACKDROP integer SC-140
---@field BACKGROUND_COLLISION integer VIC-II
---@field BACKGROUND_COLOR integer VIC-II
---@field BACKGROUND_HITS integer Every model
---@field BEAM_CLOCK integer Every model
---@field BEAM_FRAME integer Every model
---@field BEAM_LINE integer Every model
---@field BEHIND integer SC-140
---@field BORDER_COLOR integer VIC-II
---@field CAPTURE integer Every model
---@field CAPTURE_ALL integer Every model
---@field CAPTURE_BACKGROUND integer Every model
---@field CAPTURE_CONTACTS integer Every model
---@field CAPTURE_HITS integer Every model
---@field CAPTURE_LINE integer Every model
---@field CAPTURE_PAIR_COUNT integer Every model
---@field CAPTURE_PEN integer Every model
---@field CAPTURING integer Every model
---@field CELL_COLOR integer SC-140
---@field CELL_FLAGS integer SC-140
---@field CELL_SIZE integer SC-140
---@field CELL_TILE integer SC-140
---@field COLOR_RAM integer VIC-II
---@field COLUBK integer TIA
---@field COLUP0 integer TIA
---@field COLUP1 integer TIA
---@field COLUPF integer TIA
---@field CONTACTS integer Every model
---@field CONTACT_A integer Every model
---@field CONTACT_B integer Every model
---@field CONTACT_COUNT integer Every model
---@field CONTACT_PIXELS integer Every model
---@field CONTACT_SIZE integer Every model
---@field CONTACT_X integer Every model
---@field CONTACT_Y integer Every model
---@field CONTROL integer TMS9918A, Master System
---@field CONTROL_1 integer VIC-II
---@field CONTROL_2 integer VIC-II
---@field CRAM integer Master System
---@field CTRLPF integer TIA
---@field CUSTOM integer SC-140
---@field CXBLPF integer TIA
---@field CXBLPF_PF integer TIA
---@field CXCLR integer TIA
---@field CXM0FB integer TIA
---@field CXM0FB_BL integer TIA
---@field CXM0FB_PF integer TIA
---@field CXM0P integer TIA
---@field CXM0P_P0 integer TIA
---@field CXM0P_P1 integer TIA
---@field CXM1FB integer TIA
---@field CXM1FB_BL integer TIA
---@field CXM1FB_PF integer TIA
---@field CXM1P integer TIA
---@field CXM1P_P0 integer TIA
---@field CXM1P_P1 integer TIA
---@field CXP0FB integer TIA
---@field CXP0FB_BL integer TIA
---@field CXP0FB_PF integer TIA
---@field CXP1FB integer TIA
---@field CXP1FB_BL integer TIA
---@field CXP1FB_PF integer TIA
---@field CXPPMM integer TIA
---@field CXPPMM_M0_M1 integer TIA
---@field CXPPMM_P0_P1 integer TIA
---@field DATA integer TMS9918A, Master System
---@field DROPPED_COUNT integer Every model
---@field ENABL integer TIA
---@field ENAM0 integer TIA
---@field ENAM1 integer TIA
---@field EXPAND_X integer SC-140
---@field EXPAND_Y integer SC-140
---@field EXPLAIN integer Every model
---@field EXPLAINING integer Every model
---@field EXPLAIN_ALL integer Every model
---@field EXPLAIN_APPEARANCES integer Every model
---@field EXPLAIN_TILES integer Every model
---@field FLIP_X integer SC-140
---@field FLIP_Y integer SC-140
---@field FONT integer SC-140
---@field FRAME_LINES integer Every model
---@field FRAME_RATE integer Every model
---@field GHOST integer SC-140
---@field GRP0 integer TIA
---@field GRP1 integer TIA
---@field HEIGHT integer Every model
---@field HIDDEN integer SC-140
---@field HITS integer Every model
---@field HMBL integer TIA
---@field HMCLR integer TIA
---@field HMM0 integer TIA
---@field HMM1 integer TIA
---@field HMOVE integer TIA
---@field HMP0 integer TIA
---@field HMP1 integer TIA
---@field IRQ_BACKGROUND integer Every model
---@field IRQ_ENABLE integer SC-140, VIC-II
---@field IRQ_FRAME integer Every model
---@field IRQ_HIT integer Every model
---@field IRQ_LINE integer SC-140
---@field IRQ_PEN integer Every model
---@field IRQ_PENDING integer Every model
---@field IRQ_RASTER integer Every model
---@field IRQ_STATUS integer SC-140, VIC-II
---@field LIGHT_PEN_X integer VIC-II
---@field LIGHT_PEN_Y integer VIC-II
---@field LINE_HITS integer Every model
---@field LINE_LIMIT integer SC-140
---@field LINE_OVERFLOW integer SC-140
---@field MAP integer SC-140
---@field MAP_COLUMNS integer SC-140
---@field MAP_ON integer SC-140
---@field MAP_PITCH integer SC-140
---@field MAP_ROWS integer SC-140
---@field MEMORY integer VIC-II
---@field MODEL integer Every model
---@field NO_SPRITE integer Every model
---@field NUSIZ0 integer TIA
---@field NUSIZ1 integer TIA
---@field OLD_ENABL integer TIA
---@field OLD_GRP0 integer TIA
---@field OLD_GRP1 integer TIA
---@field ON integer SC-140
---@field OVERLAY_COLUMNS integer SC-140
---@field OVERLAY_MAP integer SC-140
---@field OVERLAY_ON integer SC-140
---@field OVERLAY_ROWS integer SC-140
---@field OVERLAY_SCROLL_X integer SC-140
---@field OVERLAY_SCROLL_Y integer SC-140
---@field PAIRS_LOST integer Every model
---@field PAIR_COUNT integer Every model
---@field PALETTE integer Every model
---@field PEN_ARM integer Every model
---@field PEN_HIT_X integer Every model
---@field PEN_HIT_Y integer Every model
---@field PEN_LATCHED integer Every model
---@field PEN_SPRITE integer Every model
---@field PEN_X integer Every model
---@field PEN_Y integer Every model
---@field PF0 integer TIA
---@field PF1 integer TIA
---@field PF2 integer TIA
---@field PLACES integer TIA
---@field PLANE_PITCH integer SC-140
---@field PLAYFIELD_COLUMNS integer SC-140
---@field PLAYFIELD_MAP integer SC-140
---@field PLAYFIELD_ROWS integer SC-140
---@field RAM integer VIC-II
---@field RASTER integer VIC-II
---@field RASTER_COMPARE integer VIC-II
---@field REFP0 integer TIA
---@field REFP1 integer TIA
---@field REGISTERS integer TMS9918A, Master System, TIA
---@field RESBL integer TIA
---@field RESM0 integer TIA
---@field RESM1 integer TIA
---@field RESMP0 integer TIA
---@field RESMP1 integer TIA
---@field RESP0 integer TIA
---@field RESP1 integer TIA
---@field REVISION integer Every model
---@field RSYNC integer TIA
---@field SCENERY_COLUMNS integer SC-140
---@field SCENERY_MAP integer SC-140
---@field SCENERY_ON integer SC-140
---@field SCENERY_ROWS integer SC-140
---@field SCENERY_SCROLL_X integer SC-140
---@field SCENERY_SCROLL_Y integer SC-140
---@field SCROLL_X integer SC-140
---@field SCROLL_Y integer SC-140
---@field SHARED_COLOR integer VIC-II
---@field SPRITES integer SC-140
---@field SPRITE_BEHIND integer VIC-II
---@field SPRITE_COLLISION integer VIC-II
---@field SPRITE_COLOR integer SC-140, VIC-II
---@field SPRITE_COUNT integer Every model
---@field SPRITE_ENABLE integer VIC-II
---@field SPRITE_EXPAND_X integer VIC-II
---@field SPRITE_EXPAND_Y integer VIC-II
---@field SPRITE_FLAGS integer SC-140
---@field SPRITE_FORMAT integer SC-140
---@field SPRITE_H integer SC-140
---@field SPRITE_IGNORE integer SC-140
---@field SPRITE_LAYERS integer SC-140
---@field SPRITE_MULTICOLOR integer VIC-II
---@field SPRITE_PATTERN integer SC-140
---@field SPRITE_SIZE integer SC-140
---@field SPRITE_W integer SC-140
---@field SPRITE_X integer SC-140, VIC-II
---@field SPRITE_X_HIGH integer VIC-II
---@field SPRITE_Y integer SC-140, VIC-II
---@field STATUS integer TMS9918A, Master System
---@field STATUS_COINCIDENCE integer TMS9918A
---@field STATUS_COLLISION integer Master System
---@field STATUS_FIFTH integer TMS9918A
---@field STATUS_FRAME integer TMS9918A, Master System
---@field STATUS_NUMBER integer TMS9918A
---@field STATUS_OVERFLOW integer Master System
---@field TILE_BASE integer SC-140
---@field TILE_CONTACT_COUNT integer Every model
---@field TILE_FORMAT integer SC-140
---@field VBLANK integer TIA
---@field VDELBL integer TIA
---@field VDELP0 integer TIA
---@field VDELP1 integer TIA
---@field VRAM integer SC-140, TMS9918A, Master System
---@field VRAM_SIZE integer Every model
---@field VSYNC integer TIA
---@field V_COUNTER integer Master System
---@field WIDTH integer Every model
---@field WSYNC integer TIA

---The addresses, offsets and bits of this model, by name. `pairs(reg)` lists them.
---@type spritechip.Registers
reg = {}

-- The module, which `require "spritechip"` returns

local spritechip = {
  appearances = appearances, beam = beam, btn = btn, btnp = btnp, bytes = bytes, chip = chip,
  collided = collided, contacts = contacts, exit = exit, expect = expect,
  expect_picture = expect_picture, image = image, inspect = inspect, map = map, mouse = mouse,
  on_frame = on_frame, pattern = pattern, pause = pause, peek = peek, peek16 = peek16,
  peek32 = peek32, pen = pen, pen_hit = pen_hit, pix = pix, point = point, poke = poke,
  poke16 = poke16, poke32 = poke32, press = press, reg = reg, screenshot = screenshot,
  scroll = scroll, send = send, sheet = sheet, sprite = sprite, text = text, tile = tile,
  tile_contacts = tile_contacts, wait_frame = wait_frame, wait_irq = wait_irq,
  wait_line = wait_line, why = why,
}

---Empties all the columns and rows of a plane.
---@param plane? spritechip.Plane
function spritechip.clear_plane(plane) end

---Moves the beam by pixel clocks. The SC-140 has none.
---@param clocks integer
function spritechip.wait_clocks(clocks) end

---The objects of this frame so far or, at line 0, of the frame just ended.
---@return spritechip.Object[]
function spritechip.objects() end

---The touches that are under way.
---@return spritechip.Touch[]
function spritechip.touches() end

return spritechip
