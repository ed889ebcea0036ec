#!/usr/bin/env bash
# Sheets, maps and other files of art, and what is said of those that cannot be used.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

run() { echo "$1" >case.lua && spritechip run case.lua --headless "${@:2}"; }
cp -r "$project/tests/art" .

rasterize art/flips.tmx flips.png
drawn='poke32(reg.PALETTE, 0) wait_frame() expect_picture("flips.png")'
check "a map with all eight flips is as Tiled draws it" run "chip{width = 96, height = 48} map('art/flips.lua') $drawn"
check "and on three planes" run "chip{width = 96, height = 48}
  map('art/flips.lua', {scenery = {'flips'}, overlay = {'front'}}) expect(peek(reg.MAP_ON), 0) $drawn"
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' art/flips.lua; } >art/windows.lua
check "and as Windows saves it" run "chip{width = 96, height = 48} map('art/windows.lua') $drawn"

edited() { sed "$1" art/flips.lua >art/edited.lua && run 'map("art/edited.lua")'; }
fails "a map gets no globals" 2 "art/edited.lua:1: attempt to call a nil value (global 'poke')" edited '1i poke(0, 0)'
fails "and the script's limits" 3 "out of memory" edited '1i local s = "x" while true do s = s .. s end'
fails "so a script is said to be no map" 2 "art/edited.lua: it is not a map" edited '1i chip{}'
fails "a map cut short" 2 "art/edited.lua:" edited 40q
fails "an isometric map" 2 "art/edited.lua: it is isometric" edited 's/"orthogonal"/"isometric"/'
fails "a map too large" 3 "art/edited.lua: it is 48000 x 48 pixels; the limit is 32768" edited 's/ width = 8/ width = 4000/'
fails "a layer too short" 2 "art/edited.lua: a layer's data" edited 's/ height = 4/ height = 5/'
fails "a tile of no tileset" 2 "the tile at 0,0 is in none" edited 's/^ *1, 5368/ 9, 5368/'
fails "a missing tileset" 2 "cannot load art/lost.png: No such file" edited 's/tall.png/lost.png/'
fails "a tileset that is not embedded" 2 "Embed tilesets" \
  edited 's/^  tilesets = {/& {firstgid = 1, filename = "a.tsx"},/'
fails "layers in Base64" 2 "Tile Layer Format to CSV" edited 's/data = {/data = "AAAA", rest = {/'
fails "Lua that is no map" 2 "art/edited.lua: it is not a map" edited '1i do return 1 end'
fails "a layer that is not there" 2 'no tile layer or group called "hils"' run 'map("art/flips.lua", {scenery = {"hils"}})'
fails "too little VRAM for a map" 3 "chip{vram" run 'chip{vram = 300} map("art/flips.lua")'
for file in a.tmx a.TMJ; do fails "$file" 2 "cannot load $file: that is Tiled's own" run "map('$file')"; done
fails "an .aseprite" 2 "Export Sprite Sheet" run 'sheet("a.aseprite")'

check "a sheet has a margin, spacing and a key, and loads what is used" run '
  local cells = sheet("art/keyed.png", {w = 12, h = 12, margin = 2, spacing = 1, key = 0xFF00FF})
  expect({#cells, cells[0], cells[3], peek32(reg.PALETTE + 64)}, {2, nil, nil, 0})
  expect(cells[2], image("art/keyed.png", 15, 2, 12, 12, {key = 0xFF00FF}))
  expect(peek32(reg.PALETTE + 64), 0x4CC9C0)
  chip{}
  for i, cell in pairs(cells) do sprite[i] = {pattern = cell} end
  wait_frame()
  expect(contacts()[1].pixels, 37)'
fails "a picture that seems to have a key" 0 "case.lua:1: art/keyed.png has no clear pixel" run 'image("art/keyed.png")'
check "is quiet once it is given" run 'image("art/keyed.png", {key = 0xFF00FF})'
check "with nothing said" test -z "$err"
fails "a sheet with no size" 2 "needs the size of a cell" run 'sheet("art/tall.png")'
fails "a misspelt option" 2 'no option "width"; expected w, h, margin, spacing or key' run 'sheet("art/tall.png", {width = 8})'

{ printf 'SPD\1\0\0\6\7\11\154' && head -c 62 /dev/zero && printf '\205'; } >one.spd
check "a SpritePad sprite has its colours" run 'chip{model = "vic2"} sprite[0] = {pattern = sheet("one.spd")[1]}
  expect({peek(255 * 64), sprite[0].color, peek(0xD025) & 15, peek(0xD026) & 15}, {108, 5, 7, 9})'
fails "but cannot have shared ones that are taken" 2 "already set to others" \
  run 'chip{model = "vic2"} poke(0xD025, {2, 3}) print(sheet("one.spd")[1])'
head -c 50 one.spd >short.spd
fails "a .spd cut short" 2 "cannot load short.spd: it is cut short" run 'sheet("short.spd")'
sed 's/^SPD\x01/SPD\x03/' one.spd >three.spd
fails "a .spd of another version" 2 "three.spd: it is a SpritePad file of another version" run 'sheet("three.spd")'

convert -size 3x1 xc:'#F05050' dot.png
check "a picture brings the TMS9918A's nearest colour" \
  run 'chip{model = "tms9918"} sprite[0] = {pattern = image("dot.png")} expect(sprite[0].color, 8)'
mode_4='chip{model = "sms"} poke(reg.REGISTERS, {4, 0x40, 0x0E, 0, 0, 0x7E, 4})'
convert -size 1x1 xc:black xc:'#FF5500' xc:none xc:'#00AAFF' +append stripes.png
check "a picture brings its colours to the Master System" run "$mode_4 poke(reg.CRAM + 17, 0x38)
  sprite[0] = {pattern = image('stripes.png'), y = 255} sprite[1] = {pattern = image('dot.png'), x = 9, y = 255}
  wait_frame()
  expect({pix(0, 0), pix(1, 0), pix(2, 0), pix(3, 0), pix(9, 0), peek32(reg.CRAM + 17)}, {18, 19, 0, 17, 20, 0x17070038})"
fails "as far as there is room" 2 "all sprites share 15 colours" run "$mode_4 poke(reg.CRAM, ('\1'):rep(30)) image('stripes.png')"
fails "art too large for the VIC-II" 2 "the VIC-II cannot show this pattern (25 x 1): a sprite is 24 x 21" \
  run 'chip{model = "vic2"} pattern{("#"):rep(25)}'
fails "multicolour art with thin pixels" 2 "each pixel is two wide" run 'chip{model = "vic2"} pattern{"12"}'
fails "two colours on the TMS9918A" 2 "a sprite has one colour" run 'chip{model = "tms9918"} pattern{"12"}'
fails "a large sprite in the small mode" 2 "set in R1" run 'chip{model = "tms9918"} pattern{"#########"}'
fails "a full pattern table" 3 "no room for this pattern in \$0000-\$07FF" run 'chip{model = "tms9918"}
  for i = 1, 256 do pattern((("%03o"):format(i):gsub(".", function(n) return ("."):rep(n) .. "#\n" end))) end'
fails "a tile of an odd size" 2 "multiples of 8" run 'tile(0, 0, pattern{"#"})'
fails "a plane that is not there" 2 "expected playfield, scenery or overlay" run 'scroll(0, 0, "sky")'

check "bytes() gives a file as it is" run 'expect(bytes("one.spd"):sub(1, 5), "SPD\1\0") expect(#bytes("one.spd"), 73)'
echo secret >../outside.txt && ln -s ../outside.txt link.txt
for path in ../outside.txt link.txt; do
  fails "but not $path" 2 "only below the script's folder" run "bytes('$path')"
done
truncate -s 65M large.bin
fails "nor a file too large" 3 "large.bin: it is too large" run 'bytes("large.bin")'

prints "a script's own map and tile stay its own" "1	2" run 'map = map or 1 tile = tile or 2 print(map, tile)'

prints "the platformer is played to its end" "Finished in 32 seconds with 23 coins" \
  spritechip run platformer --headless --frames 2300 --input art/platformer.trace

finish
