std = "lua54"
globals = {"sprite"}
read_globals = {
  "chip", "poke", "poke16", "poke32", "peek", "peek16", "peek32", "inspect", "reg", "pattern",
  "image", "wait_line", "wait_frame", "wait_irq", "beam", "collided", "contacts", "pen", "pen_hit",
  "pix", "text", "btn", "btnp", "mouse", "pause", "expect", "expect_picture", "screenshot", "exit",
  "send", "press", "point", "on_frame", "appearances", "tile_contacts", "why", "sheet", "bytes",
  "tile", "scroll", "map",
}
-- Tiled writes these.
exclude_files = {"assets/platformer/level.lua", "tests/art/flips.lua"}
