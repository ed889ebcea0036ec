#!/usr/bin/env bash
# spritechip run --headless, run - and test.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

run() { # LUA OPTION...
  printf '%b\n' "$1" >s.lua
  spritechip run s.lua --headless "${@:2}"
}
serve() { # LUA OPTION...
  printf '%b' "$1" | spritechip run - --headless "${@:2}"
}
base='sprite[0] = {x=10, y=20, w=8, h=8} sprite[1] = {x=14, y=24, w=8, h=8}'
pair='pair 0 1 at 14,24 pixels 16'

prints "a script that draws nothing gets one frame" "frame 0 $pair" run "$base" --dump pairs
prints "the frame in progress is finished" "frame 0 $pair"$'\n'"frame 1 $pair" \
  run "$base wait_frame() wait_line(3)" --dump pairs
prints "--frames goes on after the script" "frame 0 $pair"$'\n'"frame 1 $pair" run "$base" --dump pairs --frames 2
prints "--frames stops a script" $'1\n2' run 'for i = 1, 9 do wait_frame() print(i) end' --frames 2
prints "pcall cannot outlast --frames" "" run 'while true do pcall(wait_frame) end' --frames 3
fails "print leaves a dump alone" 0 "hello" run "$base print('hello') pen(14, 24)" --dump pen
also "which has the pen" "frame 0 pen 0 at 14,24: sprite 0"
fails "no display" 2 "--headless" spritechip run s.lua
prints "the same dump in a window" "$(run "$base" --dump lines --frames 3)" \
  env SDL_VIDEODRIVER=dummy spritechip run s.lua --dump lines --frames 3
fails "an unknown ROM" 2 "--help lists the ROMs" spritechip run bunce --headless

fails "a sprite with no size" 0 "s.lua:2: sprite[0] has no size" run '\nsprite[0] = {x = 10, y = 10}'
# shellcheck disable=SC2317 # prints calls it
warnings() { run "$1" 2>&1 | wc -l | tr -d ' '; }
prints "is warned of once" 1 warnings 'for i = 0, 9 do sprite[i] = {x = 10} wait_frame() end'
prints "unless it is given a size later" 0 warnings 'sprite[0] = {x = 10} sprite[0].pattern = pattern{"#"}'

fails "a syntax error" 2 "s.lua:2: " run '\nx = = 1'
fails "an unknown field" 2 's.lua:2: a sprite of the sc140 has no field "colour"; it has x, y' run '\nsprite[0].colour = 1'
fails "a value that does not fit" 2 "s.lua:1: sprite[3].color is 256; expected a whole number from 0 to 255" \
  run 'sprite[3] = {color = 256}'
fails "a flag that is a number" 2 "expected true or false" run 'sprite[0].on = 1'
fails "a sprite past the last" 2 "from 0 to 63" run 'sprite[64].x = 1'
fails "an unknown register" 2 "did you mean reg.HITS" run 'peek(reg.hits)'
fails "a byte that does not fit" 2 "from 0 to 255" run 'poke(0, 256)'
fails "a line that does not exist" 2 "from 0 to 255" run 'wait_line(256)'
fails "a bad pattern" 2 'row 2 of the pattern has "x" in column 1' run 'pattern{"01", "x0"}'
fails "a stale pattern" 2 "earlier chip" run 'local p = pattern{"1"} chip{} sprite[0] = {pattern = p}'
fails "a call that the model cannot serve" 2 "the vic2 cannot serve text()" run 'chip{model = "vic2"} text(0, 0, "1")'
fails "a field that the model lacks" 2 'the tms9918 has no field "w"' run 'chip{model = "tms9918"} print(sprite[0].w)'
fails "a Y on a chip with none" 2 "no Y and no pattern. Write each row" run 'chip{model = "tia"} sprite[0].y = 1'
fails "text on a chip with no memory" 2 "text(); it has no memory" run 'chip{model = "tia"} text(0, 0, "1")'
fails "a value that this sprite cannot hold" 0 "is M0, whose shape cannot hold 2; it is now 0" \
  run 'chip{model = "tia"} sprite[2].shape = 2'
fails "a field that this sprite lacks" 0 "is BL, on which reflect does nothing" \
  run 'chip{model = "tia"} sprite[4].reflect = true'
fails "a size for a real chip" 2 "the vic2 has a fixed size" run 'chip{model = "vic2", width = 9}'
fails "a latch that is off" 2 "CAPTURE_CONTACTS" run 'poke(reg.CAPTURE, 0) wait_frame() contacts()'
fails "an error that is a table" 2 "s.lua:1: {code = 7}" run 'error{code = 7}'
fails "a chip past the limit" 3 "1048576" run 'chip{width = 1048577}'
fails "full VRAM" 3 "VRAM" run 'chip{vram = 1} pattern{"1", "1"}'
fails "too many pairs" 3 "4194304" run 'chip{sprites = 2897} for i = 0, 2896 do sprite[i] = {w=1, h=1} end wait_frame() contacts()'
fails "a tile past the last column" 2 "32 columns and 32 rows; poke32(reg.PLAYFIELD_COLUMNS, 41) enlarges it" \
  run 'tile(40, 0, false)'
check "which it does" run 'poke32(reg.PLAYFIELD_COLUMNS, 41) tile(40, 0, false)'
fails "text past the last row" 2 "poke32(reg.OVERLAY_ROWS, 33) enlarges it" run 'text(0, 31, "a\\nb", 1, "overlay")'

fails "a call that the script's own global removes" 2 \
  'assigns to a global named sheet, which removes the call of that name; make that variable local, or call require("spritechip").sheet' \
  run 'sheet = sheet("a.png")'
for call in 'spritechip.clear_plane()' 'clear_plane()'; do
  fails "$call without the module" 2 'write local spritechip = require "spritechip"' run "$call"
done
prints "the module keeps it" "nil	7" run 'print(scroll, (function() require("spritechip").scroll(7, 0) return peek(reg.SCROLL_X) end)()) scroll = 1'
prints "the prompt has the module" true serve 'spritechip == require "spritechip"'
echo 'return "mine"' >spritechip.lua
prints "a file of the module's name wins" mine run 'print(require "spritechip")'
rm spritechip.lua

# shellcheck disable=SC2317 # prints calls it
warnings() { run "$1" 2>&1; }
prints "extra arguments are warned of, once for a line" \
  $'s.lua:1: collided takes at most 1 argument, not 2; the rest are ignored\ns.lua:2: beam takes no arguments; they are ignored' \
  warnings 'for _ = 1, 3 do collided(0, 1) end\nbeam(1)'
prints "but not a nil, or the mouse's button" "" warnings 'collided(0, nil) pen(mouse())'

# Each header gives one sprite and the shared colours 7 and 9. The sprite's own colour is 5.
counts='\0\1\0\0\0\0\0\1\1'
for header in '\6\7\11' "SPD\\2$counts\\6\\7\\11" "SPD\\3$counts\\6\\7\\11" "SPD\\4$counts\\6\\7\\11\\1\\0\\1\\0"; do
  # shellcheck disable=SC2059 # the header's escapes are for printf
  { printf "$header\\154" && head -c 62 /dev/zero && printf '\205'; } >old.spd
  prints "a SpritePad file that starts ${header:0:5}" "1	7	5	9" run 'chip{model = "vic2"} poke(0xD011, 0x1B)
    local s = sheet("old.spd") sprite[0] = {x = 50, y = 99, pattern = s[1]} wait_frame()
    print(#s, pix(50, 100), pix(52, 100), pix(54, 100))'
done

long="a folder with a very long name that Lua would cut short/ещё"
mkdir -p "$long"
printf '\xEF\xBB\xBF#!/bin/spritechip\r\nlocal\xC2\xA0m = require "lib"\r\nm.go()\r\n' >"$long/s.lua"
printf 'return {go = function()\n error("deep") end}' >"$long/lib.lua"
fails "errors give the whole path, however the script was saved" 2 "$long/lib.lua:2: deep" \
  spritechip run "$long/s.lua" --headless
printf '\xFF\xFEx\0' >wide.lua
fails "a UTF-16 script" 2 "UTF-16" spritechip run wide.lua --headless

mkdir -p game/tests
printf 'local art = require "art"\nlocal function hit() art.go() end\nhit()' >game/game.lua
printf 'return {go = function()\n expect(image("toy.png").w, 256) error("bang") end}' >game/art.lua
cp "$project/assets/toys.png" game/toy.png
echo 'require "../game"' >game/tests/t.lua
fails "a test loads the game above, which finds its own files, and an error has a traceback" 2 \
  "game/tests/../art.lua:2: bang
  in go(), called from game/tests/../game.lua:2
  in hit(), called from game/tests/../game.lua:3
  in a module, loaded from game/tests/t.lua:1" spritechip run game/tests/t.lua --headless
fails "so has a failed check" 1 "in same(), called from s.lua:2" run 'function same(a) expect(a, 1) end\nsame(2)'
fails "an error still closes variables" 2 "closed" \
  run 'local _ <close> = setmetatable({}, {__close = function() print("closed") end}) error("x")' --dump pen
fails "spaces that widen a pattern" 0 "s.lua:1: spaces at the end of a line make this pattern 4 pixels wide, not 2" \
  run 'print(pattern("##  \\n##").w)'
also "still do" 4
prints "contacts() lists two million pairs" 1999000 \
  run 'chip{sprites = 2000} for i = 0, 1999 do sprite[i] = {w=1, h=1} end wait_frame() print(#contacts())'
fails "running out of memory names the line" 3 "s.lua:2: out of memory" run '\nlocal t = ("x"):rep(3e8)'

scene() { # VRAM: the start of a scene as release 1.0.0 saved it
  printf '%s\n' '-- A scene saved from spritechip.' "chip{model = \"sc140\", vram = $1}" '' \
    'local function write(address, hex)' '  poke(address, (hex:gsub("(%x%x)%s*", function(byte)' \
    '    return string.char(tonumber(byte, 16))' '  end)))' 'end' ''
}
row='01020304 05060708 090a0b0c 0d0e0f10 11121314 15161718 191a1b1c 1d1e1fff'
{ scene $((33 << 20)) && echo 'write(reg.VRAM + 0x100000, [[' && yes "$row" | head -n $((1 << 20)) && echo "$row]])" &&
  echo 'print(peek32(reg.VRAM + (33 << 20) - 4), peek(reg.VRAM + 0xFFFFF)) error("here")'; } >large.lua
fails "a scene with 32 MiB of art loads, and keeps its line numbers" 2 "large.lua:$(wc -l <large.lua): here" \
  spritechip run large.lua --headless
also "whole" "$((0xff1f1e1d))	0"
{ scene 4096 && printf '%s\n' 'poke32(reg.PALETTE + 4 * 16, 0x123456)' 'write(reg.VRAM + 0xFE0, [[' "$row]])" \
  'sprite[0] = {x = 0, y = 0, w = 8, h = 8, format = 8, pattern = 4032}' \
  'local added = pattern{"#"} image("game/toy.png", 0, 0, 32, 32)' \
  'print(added.offset, peek(reg.VRAM + 4095), peek32(reg.PALETTE + 64))'; } >added.lua
prints "art added to a scene leaves its art, blank rows and colours alone" "4031	255	$((0x123456))" \
  spritechip run added.lua --headless

prints "the sandbox" "nil	nil	nil	nil	nil	nil	nil" run 'print(os, io, debug, dofile, loadfile, package, string.dump)'
prints "no bytecode" "nil	attempt to load a binary chunk (mode is 't')" run 'print(load("\\27Lua", "x", "b"))'
fails "no native modules" 2 "no module" run 'require "os"'
fails "pictures are only PNG" 2 "only .png" run 'wait_frame() screenshot("s.lua")'
fails "and only below" 2 "only below" run 'wait_frame() screenshot("../out.png")'
ln -s .. up
fails "links or not" 2 "only below" run 'wait_frame() screenshot("up/out.png")'
check "nothing got out" test ! -e ../out.png
rm up
prints "pairs is sorted" "-1 2 10 B a b" run 'local k = {} for key in pairs{b=1, a=1, B=1, [10]=1, [2]=1, [-1]=1} do k[#k+1] = key end print(table.concat(k, " "))'
prints "random numbers repeat" "$(run 'print(math.random(1 << 40))')" run 'math.random() math.randomseed() print(math.random(1 << 40))'
check "--seed changes them" test "$(run 'print(math.random(1 << 40))' --seed 5)" != "$out"

# These take five seconds each, so they run side by side.
loops=('while true do end' 'while true do pcall(function() while true do end end) end'
  'string.find(("a"):rep(99), ("a*"):rep(40) .. "b")'
  'setmetatable({}, {__gc = function() while true do end end}) collectgarbage()'
  'coroutine.wrap(function() while true do end end)()')
for i in "${!loops[@]}"; do
  printf '\n%s\n' "${loops[i]}" >"loop$i.lua"
  spritechip run "loop$i.lua" --headless 2>"loop$i.err" &
  loopers[i]=$!
done
ended() { wait "${loopers[$1]}" || { local status=$? && cat "loop$1.err" >&2 && return "$status"; }; }
for i in "${!loops[@]}"; do
  fails "endless: ${loops[i]}" 3 "loop$i.lua:2: 5 seconds" ended "$i"
done
fails "eating memory" 3 "256 MiB" run 'local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e6) .. i end'
fails "eating memory in pcall" 3 "256 MiB" run 'pcall(string.rep, "x", 1e9) print("alive")'
also "ends it there" ""
prints "garbage is not memory" "ok" run 'local k = ("x"):rep(1000) local keep = k:rep(1e5) for i = 1, 20 do local _ = k:rep(3e4) end print("ok")'
prints "nor is it when over half is in use" "ok" \
  run 'local k, keep = ("x"):rep(1000), {} for i = 1, 170 do keep[i] = k:rep(1000) end for i = 1, 50 do local _ = k:rep(1e4) end print("ok")'
prints "pairs takes a long list" 3000000 run 'local t, n = {}, 0 for i = 1, 3e6 do t[i] = i end for _ in pairs(t) do n = n + 1 end print(n)'
fails "a finaliser cannot pull the rug" 1 "s.lua:1: a __gc finaliser may not power on" run 'setmetatable({}, {__gc = function() chip{} end}) collectgarbage()'
fails "and its checks count, at the very end too" 1 "got 1, expected 2" run 'last = setmetatable({}, {__gc = function() expect(1, 2) end})'
fails "a dump of a latch that is off" 2 "reg.CAPTURE" run 'poke(reg.CAPTURE, 0)' --dump lines
mkfifo stalled
exec 9<>stalled
fails "--timeout with a reader that takes nothing" 3 "1 seconds" bash -c 'spritechip run swarm --headless --dump lines --timeout 1 >stalled'
exec 9>&-
fails "--timeout" 3 "0.2 seconds" run 'while true do wait_frame() end' --timeout 0.2

fails "a wrong expect" 1 's.lua:2: lines: got {0, 1}, expected {0, 2}; [2] is 1, not 2 (frame 0, line 25)' \
  run "$base wait_line(25)\nexpect(collided(24), {0, 2}, 'lines') print('on') exit(0)"
also "and the run goes on" "on"
fails "exit gives its status" 7 "" run 'pcall(exit, 7)'

prints "run - prints values" $'3\n{0, 1}\t1\t0\n1\n2' \
  serve "x = 1\r\nx + 2\n$base wait_frame()\n\ncollided(), beam()\nfor i = 1, 2 do\nprint(i)\nend"
fails "run - goes on after an error" 2 "stdin:2: " serve 'x = 4\nnope()\nx'
also "with its globals" 4
fails "run - --json" 2 "noise" serve 'print("noise")\nnil, 0/0, {1, {a = "q\\"\\n\\255"}}\nerror("no")\nif' --json
also "replies once a chunk, in valid JSON" '{"values":[]}
{"values":[null,null,[1,{"a":"q\"\n\u00ff"}]]}
{"error":"stdin:3: no"}
{"error":"stdin:4: unexpected symbol near <eof>"}'
value='{"\\1\\0002\\255", 1/0, math.mininteger, 2^53 + 2, ["end"] = 1}'
prints "run - prints Lua that reads back the same" true \
  serve "expect($(serve "$value" | sed 's/\\/\\\\/g'), $value)\nmath.type($(serve math.mininteger)) == 'integer'"
prints "run - takes a long chunk" $'{"values":[]}\n{"values":[30001]}' \
  serve "t = {\n$(yes '{"}", x = function() end}, -- }' | head -n 30000)\n[=[\n]]}\n]=]}\n#t" --json
coproc spritechip run - --headless
echo 'reg.HITS' >&"${COPROC[1]}"
read -r -t 20 out <&"${COPROC[0]}"
also "run - answers before its input ends" $((0x120000))
echo 'exit()' >&"${COPROC[1]}"
wait

mkdir -p suite/deeper empty
echo "$base wait_frame() expect_picture('base.png')" >suite/picture.lua
printf '%s\n' 'print("ok 9\nBail out!") expect(1, 1)' >"suite/deeper/a # SKIP.lua"
fails "a missing picture fails" 1 "" spritechip test suite
check "--update writes it" spritechip test suite --update
prints "TAP" 'TAP version 13
1..2
# ok 9
# Bail out!
ok 1 - suite/deeper/a \# SKIP.lua
ok 2 - suite/picture.lua
# 2 passed, 0 failed' spritechip test suite
check "prove accepts it" prove --exec 'spritechip test' suite/picture.lua suite/deeper/*.lua
sed -i 's/wait_frame/sprite[2] = {x=200, y=7, w=1, h=1} &/' suite/picture.lua
fails "a changed pixel" 1 "suite/picture.lua:1: suite/base.png: pixel 200,7 is #F2F0E5, expected #10141F; 1 in all" \
  spritechip run suite/picture.lua --headless
prints "leaves a difference picture" 256x256 png_size suite/base.diff.png
echo 'wait_frame()' >idle.lua
fails "a script that checks nothing fails" 1 "" spritechip test idle.lua
fails "so does a missing path" 2 "" spritechip test nowhere
fails "and a folder with no script" 2 "" spritechip test empty
check "as not ok" grep -x 'not ok 1 - empty' <<<"$out"

echo 'wait_frame() expect_picture("new/folders/a.png")' >suite/new.lua
check "--update makes folders" spritechip test suite/new.lua --update
echo 'wait_frame() expect_picture("../../outside/a.png")' >suite/new.lua
fails "but only where a script may write" 2 "" spritechip test suite/new.lua --update
check "and no other" test ! -e ../outside

fails "--png into no folder" 2 "nodir/a.png: not written" run 'print("ran")' --png nodir/a.png
also "fails before the run" ""
name=$(printf 'n%.0s' {1..245}).png
check "a name of 249 bytes" run '' --png "$name"
check "left-over temporary files" bash -c 'touch a.png.$$.part spritechip-$$-0.part; exec spritechip run s.lua --headless --png a.png'
ln -s target.png link.png
check "a dangling link" run 'wait_frame() screenshot("link.png")'
check "is followed" test -L link.png -a -s target.png
fails "a closed standard output" 2 "cannot write to standard output" \
  bash -c 'echo "print(\"into the GIF\")" >s.lua; spritechip run s.lua --headless --gif a.gif >&-'
spritechip run s.lua --headless --frames 3 --gif /dev/stdout 2>/dev/null | cat >a.gif
check "print keeps out of a GIF on standard output" test "$(head -c 6 a.gif)" = GIF89a
fails "a GIF whose raster grows" 0 "a.gif: the picture changed its size" run 'wait_frame(3) chip{width = 512}' --gif a.gif --frames 6

cp suite/base.png kept.png
fails "a failed write" 2 "kept.png: not written" \
  bash -c 'ulimit -f 1; spritechip run swarm --headless --frames 1 --png kept.png'
check "leaves the file as it was" cmp kept.png suite/base.png
prints "and nothing else" kept.png ls kept*

spritechip run bounce --headless --dump lines --json --gif cut.gif --png cut.png >cut.txt 2>/dev/null &
eventually grep -qsE '"frame":[0-9]{3}' cut.txt # the pictures have a hundred frames to show
kill -INT $!
fails "Ctrl-C" 130 "" wait $!
prints "leaves whole records" "]}" tail -c 3 cut.txt
prints "a whole GIF" ";" tail -c 1 cut.gif
check "and pictures that load" run 'expect({image("cut.gif").w, image("cut.png").h}, {256, 256})'

for rom in "$project"/roms/*.lua; do
  rom=$(basename "$rom" .lua)
  spritechip run "$rom" --headless --frames 600 --dump lines >first.txt &
  check "$rom runs 600 frames" bash -c "spritechip run $rom --headless --frames 600 --dump lines >second.txt"
  wait
  check "twice the same" cmp first.txt second.txt
  check "and is in --help" grep "^  $rom " <(spritechip --help)
done

finish
