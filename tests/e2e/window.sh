#!/usr/bin/env bash
# The real window under Xvfb, worked by xdotool. Its console's print() says what the chip holds.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null || ! command -v import >/dev/null; then
  echo "1..0 # SKIP Xvfb, xdotool and ImageMagick are needed"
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

# Without -noreset the server restarts when its last client leaves, and refuses the next.
Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>display.txt >/dev/null 2>&1 &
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

# The window is 1280 x 720, so the picture is at 2:1 with its corner at 140,87.
xdotool mousemove --window "$window" 344 289 mousedown 1 mousemove --window "$window" 250 200 \
  mousemove --window "$window" 152 129 mouseup 1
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
xdotool key space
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

echo 'on_frame(function(frame) if frame == 3 then pause() print("asked") end end)
for i = 1, 1000 do step = i wait_frame() end' >main.lua
open_window main.lua
eventually grep -q asked said.txt
answers "on_frame pauses before the script goes on" "3	3	0" 'step, beam()'
xdotool key F8
answers "and it goes on from there" "4	0" 'beam()'
xdotool key ctrl+q
wait "$program"

# The picture and the panels, without the bars and the timeline, which say when it is.
look() { sleep 0.4 && import -window "$window" -crop 1280x630+0+30 rgb:- | cksum; }
open_window invaders --dump pairs --frames 900 --record played.trace
xdotool keydown z sleep 0.3 keydown Right sleep 0.3 keyup Right key F6
eventually test -s said.txt
sleep 1.5
xdotool keyup z key F6
at_hit=$(look)
xdotool key F7
line_after=$(look)
xdotool key F8
frame_after=$(look)
check "invaders is played to a hit, and stepped" test "$at_hit" != "$line_after" -a "$line_after" != "$frame_after"
xdotool key F8 shift+F8
prints "Shift+F8 goes back a frame" "$frame_after" look
xdotool key shift+F6
prints "Shift+F6 goes back to the hit" "$at_hit" look
xdotool key F7 F7 shift+F7
prints "Shift+F7 goes back a line" "$line_after" look
xdotool key End space keydown Tab
check "it returns, and plays to the end" wait "$program"
xdotool keyup Tab
check "with input that was recorded" grep -q 'input .* right' played.trace
check "and the dump of a run that never went back" \
  cmp said.txt <(spritechip run invaders --headless --dump pairs --frames 900 --input played.trace)

echo 'speed = 1 while true do sprite[0].x = sprite[0].x + (btn("right") and speed or 0) wait_frame() end' >edit.lua
open_window edit.lua
xdotool keydown Right sleep 0.3 keyup Right sleep 0.1 key space F7 F7 F7
attempt ask 'sprite[0].x, beam()'
read -r x frame line <<<"$out"
sed -i 's/speed = 1/print("edited") speed = 3/' edit.lua
eventually grep -q edited said.txt
sleep 0.3
check "a script is paused after some input" test "$x" -gt 0 -a "$line" = 3
answers "an edit lands on the same line, with the same input" "$((3 * x))	$frame	3" 'sprite[0].x, beam()'
xdotool key shift+F8 shift+F8
answers "the console reads the past" "$((frame - 1))	0" 'beam()'
answers "and may not poke it" false '(pcall(poke, 0, 0))'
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
