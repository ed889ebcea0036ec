#!/usr/bin/env bash
# The window follows a game. The stand-in for MAME records what this test sends it, when it is sent.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

mkdir bin && PATH=$PWD/bin:$PATH
echo code >game.sms
mkfifo to_record
echo 'on_frame(function() print("frames", (beam())) end)' >count.lua
export SDL_VIDEODRIVER=dummy

# stand_in: standard input becomes the script that is run as MAME.
stand_in() { { echo '#!/bin/sh' && cat; } >bin/mame && chmod +x bin/mame; }
is_gone() { ! grep -qs '^State:.*[RS] ' "/proc/$1/status"; }
has_drawn() { grep -q "^frames	$1\$" said.txt; } # FRAMES
has_drawn_twice() { (($(grep -c "^frames	$1\$" said.txt) == 2)); }
frames_drawn() { sed -n 's/^frames\t//p' said.txt | tail -n 1; }
record() { printf '%b' "$1" >&3; }

# start PIPE ARGUMENT...: runs the window, and has `record` write to the pipe.
start() {
  spritechip run "${@:2}" --probe count.lua >said.txt 2>errors.txt &
  program=$!
  exec 3>"$1"
  record 'spritechip trace 1\nchip tms9918\n'
}

fails "a missing emulator" 2 "apt install mame" env PATH=/nowhere "$SPRITECHIP" run game.sms
echo old >old.trace
stand_in <<<'echo "no such mapper" >&2; exit 1'
fails "a refusal is quoted" 2 "no such mapper" spritechip run game.sms -o old.trace
prints "and nothing else is said" 2 wc -l <<<"$err"

stand_in <<'SH'
printf '%s\n' 'spritechip trace 1' 'chip tms9918' >"$SPRITECHIP_TRACE"
exec sleep 600
SH
fails "--timeout ends a window that waits" 3 "still running after" spritechip run game.sms --timeout 0.5

stand_in <<'SH'
echo $$ >pid
exec cat to_record >"$SPRITECHIP_TRACE"
SH

start to_record game.sms -o stopped.trace
record '5 0 send 1 00 80\n9 0 se'
check "frames are drawn while the emulator runs" eventually has_drawn 5
record 'nd 1 00 80\n'
check "a half-written line is waited for" eventually has_drawn 9
kill $program
fails "a stop ends the window" 130 "" wait $program
check "and the emulator" is_gone "$(<pid)"
prints "and is reported once" $'spritechip: interrupted\ngame.sms: recorded in stopped.trace' cat errors.txt
prints "the trace is kept" "9 0 send 1 00 80" tail -n 1 stopped.trace
exec 3>&-

start to_record game.sms -o killed.trace
record '5 0 send 1 00 80\n'
eventually has_drawn 5
kill -KILL $program && wait $program 2>/dev/null
check "the emulator does not outlive a killed window" eventually is_gone "$(<pid)"
check "whose trace is kept too" eventually test -s killed.trace
exec 3>&-

mkfifo pipe.trace
start pipe.trace pipe.trace
record '5 0 send 1 00 80\n9 0 se'
check "a pipe is played as it comes" eventually has_drawn 5
record 'nd 1 00 80\n'
check "and its half-written line is waited for" eventually has_drawn 9
kill $program
fails "a silent pipe does not hold up a stop" 130 "" wait $program
exec 3>&-

spritechip run pipe.trace --probe count.lua >said.txt 2>errors.txt &
program=$!
exec 3>pipe.trace
printf 'spritechip trace 2\nchip sms\n5 0 send 1 00 80\n' | gzip >&3
check "a pipe may bring gzip data" eventually has_drawn 5
seq -f '9 0 send 1 00 80 # %g' 20000 | cat - <(echo '12 0 send 1 00 80') | gzip >&3
check "in several members, of any size" eventually has_drawn 12
kill $program && wait $program
exec 3>&-

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
  finish
  exit
fi
Xvfb -displayfd 4 -screen 0 1400x900x24 -nolisten tcp -noreset 4>display.txt >/dev/null 2>&1 &
eventually test -s display.txt
DISPLAY=:$(<display.txt)
export DISPLAY
unset SDL_VIDEODRIVER

# press KEY...: returns once the window has taken them, as its console then answers.
presses=0
press() {
  presses=$((presses + 1))
  xdotool key "$@" grave type --delay 2 "print('taken $presses')"
  xdotool key Return Escape
  eventually grep -q "^taken $presses\$" said.txt
}

start to_record game.sms -o played.trace
record '10 0 send 1 00 80\n'
eventually has_drawn 10
eventually xdotool search --onlyvisible --name ' - spritechip$' >window.txt 2>/dev/null
xdotool mousemove --window "$(<window.txt)" 1 1 windowfocus --sync "$(<window.txt)"
check "the window takes keys while nothing comes, even a step" press F8 shift+F8
record '20 0 send 1 00 80\n'
eventually grep -q '^20 ' ./*.part.trace
press F8
prints "a paused window stays where it is" 10 frames_drawn
xdotool key space
check "and plays on from there" eventually has_drawn 20
press space
# At the chip's own speed these frames would take longer than `eventually` waits.
record '4000 0 send 1 00 80\n'
xdotool key End
check "End catches up with the game" eventually has_drawn 4000
prints "and no frame was skipped" 4000 grep -c '^frames' said.txt
xdotool key ctrl+r
check "a reload rejoins the game" eventually has_drawn_twice 4000
record '4002 0 end\n'
exec 3>&-
eventually test -s played.trace
eventually has_drawn 4002
check "the window stays when the emulator quits" press shift+F8
xdotool key ctrl+q
check "and ends well" wait $program

start to_record game.sms -o closed.trace
record '3 0 send 1 00 80\n'
eventually has_drawn 3
eventually xdotool search --onlyvisible --name ' - spritechip$' >window.txt 2>/dev/null
xdotool windowfocus --sync "$(<window.txt)" key ctrl+q
check "closing the window is no error" wait $program
check "it ends the emulator" is_gone "$(<pid)"
check "and keeps the trace" spritechip run closed.trace --headless
prints "no temporary file is left" "" find . -name '*.part*'

finish
