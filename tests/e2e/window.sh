#!/usr/bin/env bash
# The real window under Xvfb, worked by xdotool. Its console's print() says what the chip holds.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
  echo "1..0 # SKIP Xvfb and xdotool are needed"
  exit
fi

open_window() {
  : >said.txt
  spritechip run "$@" >>said.txt 2>errors.txt &
  program=$!
  eventually xdotool search --onlyvisible --name ' - spritechip$' >window.txt 2>/dev/null
  window=$(<window.txt)
  xdotool mousemove --window "$window" 5 5 windowfocus --sync "$window"
}

questions=0
ask() { # EXPRESSION: typed at the console
  questions=$((questions + 1))
  xdotool key grave type --delay 2 "print('q$questions', $1)"
  xdotool key Return Escape
  eventually grep -q "^q$questions	" said.txt && sed -n "s/^q$questions	//p" said.txt
}
answers() { prints "$1" "$2" ask "$3"; }

Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>display.txt >/dev/null 2>&1 &
eventually test -s display.txt
DISPLAY=:$(<display.txt)
export DISPLAY

cat >scene.lua <<'LUA'
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
sprite[2] = {x = 100, y = 100, pattern = pattern{"12221", "23332", "12221"}, expand_x = true}
text(2, 20, "]] text")
print("loaded")
LUA
open_window scene.lua --png last.png

xdotool key space
attempt ask '(beam())'
frame=$out
sleep 0.3
answers "Space pauses" "$frame	0" 'beam()'
xdotool key F7 F7 F7
answers "F7 steps a line" "$frame	3" 'beam()'
xdotool key F8
answers "F8 steps to the next frame" "$((frame + 1))	0" 'beam()'
xdotool key F6 space
sleep 0.5
answers "F6 stops after the line of the first touch" "$((frame + 1))	25	24" 'beam(), select(2, beam()), contacts()[1].y'
xdotool key F6 F8

# The window is 1280 x 720, so the picture is at 2:1 with its corner at 140,93.
xdotool mousemove --window "$window" 344 295 mousedown 1 mousemove --window "$window" 250 200 \
  mousemove --window "$window" 152 135 mouseup 1
answers "a drag pokes the sprite" "4	20" 'sprite[2].x, sprite[2].y'
answers "and the latch follows, though paused" "2	2	12" '#contacts(), contacts()[1].b, contacts()[1].pixels'
xdotool key grave type --delay 2 'sprite[1].x = 16'
xdotool key Return Escape F8
answers "the console pokes" "16	8" 'contacts()[2].x, contacts()[2].pixels'

xdotool key ctrl+s F12 F12 F9 F8 F8 F9
check "F12 never overwrites" eventually test -s spritechip-002.png
check "F9 records" eventually test -s spritechip-001.gif
prints "a saved scene gives the same dump" $'frame 0 pair 0 2 at 10,20 pixels 12\nframe 0 pair 0 1 at 16,24 pixels 8' \
  spritechip run spritechip-001.lua --headless --dump pairs --png again.png
check "and the same picture" cmp again.png spritechip-001.png

echo 'oops(' >>scene.lua
check "a mistake in an edit is reported" eventually grep -q '^scene.lua:7: ' errors.txt
echo 'while true do pcall(function() while true do end end) end' >scene.lua
check "so is an endless loop" eventually grep -q '^scene.lua:1: 5 seconds' errors.txt
echo 'sprite[5] = {x = 77} print("mended") repeat wait_frame() until btn("a") print("fired")' >scene.lua
check "the window is alive, and reloads" eventually grep -q mended said.txt
answers "on a new chip" "0	77" 'sprite[0].x, sprite[5].x'
xdotool key z
check "Z reaches the script" eventually grep -q fired said.txt
xdotool key Escape Escape
answers "Esc does not quit" 2 '1 + 1'
xdotool key ctrl+q
check "Ctrl+Q does" wait "$program"

printf 'sprite[0] = {x=10, y=20, w=8, h=8}\nsprite[1] = {x=14, y=24, w=8, h=8}\n' >base.lua
open_window base.lua --dump lines --frames 400
xdotool keydown Tab
check "fast-forward ends with --frames" wait "$program"
xdotool keyup Tab
check "and dumps what a headless run does" cmp said.txt <(spritechip run base.lua --headless --dump lines --frames 400)

echo 'print("looping") while true do end' >busy.lua
open_window busy.lua
eventually grep -q looping said.txt
xdotool key ctrl+q
check "a busy script does not keep Ctrl+Q waiting for its limit" wait "$program"

echo 'return 1' >module.lua
echo 'print("module", (require "module")) wait_line(50) print("woke", select(2, beam())) repeat wait_frame() until btn("a") print("fired")' >main.lua
open_window main.lua
eventually grep -q woke said.txt
echo 'return 22' >module.lua
check "saving a module reloads" eventually grep -q 'module	22' said.txt
answers "~ can be typed" true '1 ~= 2'
setxkbmap gr
xdotool key 52 # the key of Z
check "Z works on a Greek layout" eventually grep -q fired said.txt
xdotool key ctrl+24 # and that of Q
check "and so does Ctrl+Q" timeout 20 tail --pid="$program" -s 0.05 -f /dev/null
kill "$program" 2>/dev/null
setxkbmap us

echo 'pause() wait_line(50) print("woke", select(2, beam()))' >main.lua
open_window main.lua
mapfile -t steps < <(yes F7 | head -n 50)
xdotool key "${steps[@]}"
answers "the console moves the beam of a paused script" 7 '(function() wait_line(7) return select(2, beam()) end)()'
xdotool key space
check "which still wakes on its own line" eventually grep -q woke said.txt
prints "that is, 50" "woke	50" grep woke said.txt
xdotool key ctrl+q
wait "$program"

printf '{1,1}\n{1,1}\n{2,2}\n{2,2}\nnext\n{9}\n{9}\n{2}\n{2}\n' >cases.txt
open_window cases.txt
answers "a judge input shows its first case" "2	1" 'peek(reg.SPRITE_COUNT), peek(reg.PAIR_COUNT)'
xdotool key Next Next
answers "PgDn shows the next" "9	0" 'sprite[0].x, peek(reg.PAIR_COUNT)'
xdotool key ctrl+q
check "and quits" wait "$program"

finish
