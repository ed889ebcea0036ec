#!/usr/bin/env bash
# Recording a cartridge in one command: first with stand-ins for MAME, then in the real emulators.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

export HOME=$PWD
real_path=$PATH:/usr/games
mkdir bin && PATH=$PWD/bin:$PATH
echo code >game.sms

# stand_in: standard input becomes the script that is run as MAME.
stand_in() { { echo '#!/bin/sh' && cat; } >bin/mame && chmod +x bin/mame; }
is_gone() { ! grep -qs '^State:.*[RS] ' "/proc/$1/status"; }

fails "with no display, nothing is played unseen" 2 "there is no display" spritechip record game.sms
export SDL_VIDEODRIVER=dummy
fails "an unknown ending" 2 "or any other with --machine" spritechip record game.bin
fails "a missing cartridge" 2 "lost.sms: No such file" spritechip record lost.sms
touch empty.sms
fails "an empty cartridge" 2 "this is empty" spritechip record empty.sms
fails "a headless game needs an end" 2 "needs --frames" spritechip record game.sms --headless
fails "a second file" 2 "takes one file" spritechip record game.sms empty.sms
fails "a missing emulator is named, with its package" 2 "apt install mame" \
  env PATH=/nowhere "$SPRITECHIP" record game.sms
cp game.sms game.prg
fails "VICE too" 2 "needs x64sc, which is not on the PATH" env PATH=/nowhere "$SPRITECHIP" record game.prg

stand_in <<<'touch started'
fails "a picture that cannot be written" 2 "no/last.png: not written" spritechip run game.sms --png no/last.png
fails "a page too" 2 "no/page.html: not written" spritechip report game.sms --html no/page.html
fails "a missing probe" 2 "lost.lua: No such file" spritechip run game.sms --probe lost.lua
fails "an option of the judge" 2 "this is a cartridge" spritechip run game.sms --strict
fails "a frame that will not come" 2 "--at is past the last" spritechip run game.sms --frames 5 --at 5
check "are refused before the game is played" test ! -e started

echo old >old.trace
stand_in <<<'echo "no such mapper" >&2; exit 1'
fails "a refusal is quoted" 2 "no such mapper" spritechip record game.sms -o old.trace
prints "and costs no older trace" old cat old.trace

stand_in <<'SH'
printf '%s\n' "$@" >arguments
printf '%s\n' 'spritechip trace 2' "${SPRITECHIP_NOTES}chip sms" '5 0 end' >"${SPRITECHIP_TRACE:-/dev/null}"
[ -n "$SPRITECHIP_REOPEN" ] || echo keys >"$SPRITECHIP_REPLAY"
echo chatter && echo "spritechip: warning: reopen is '$SPRITECHIP_REOPEN'"
SH
fails "the trace is named after the game" 0 "recorded in game.trace" spritechip record game.sms
prints "and says where it came from" "# machine sms"$'\n'"# game $(pwd -P)/game.sms"$'\n'"# crc32 CC7408D5" \
  grep '^#' game.trace
prints "only the recorder's lines reach the user" "spritechip: warning: reopen is '5'" \
  bash -c 'spritechip reopen game.trace --at 4 2>&1'
check "reopen plays the replay beside the trace" grep -x '/.*/game.trace.inp' arguments
fails "but not past the end" 2 "frame 5 is past the end; the trace has 5 frames" spritechip reopen game.trace --at 5
fails "it needs a frame" 2 "needs a trace and --at FRAME" spritechip reopen game.trace
echo rebuilt >game.sms
fails "and the build that was recorded" 2 "has changed since it was recorded" spritechip reopen game.trace --at 1
echo 'START: equ 00000000h' >game.sym
fails "the new build's symbols are not used" 0 "game.sms has changed since it was recorded, so --symbols" \
  spritechip report game.trace
echo code >game.sms
check "but those of the same build are" spritechip report game.trace
prints "with no warning" "" echo -n "$err"
cp game.trace copy.trace
fails "and the replay" 2 "its replay, copy.trace.inp, is missing" spritechip reopen copy.trace --at 1
sed 's/game.sms$/moved.sms/' game.trace >copy.trace
fails "and the game" 2 "moved.sms, is missing" spritechip reopen copy.trace --at 1
sed 's|^# game .*|# game /moved/game.sms|' game.trace >copy.trace
fails "a game that has moved is found beside the trace" 2 "its replay, copy.trace.inp" spritechip reopen copy.trace --at 1
printf 'code\0\0' >game.xyz
fails "an unknown ending is told of --machine" 2 "--machine msx" spritechip run game.xyz --headless
fails "a test that saw no sprite says so" 0 "nothing to judge" spritechip report game.trace --fail-on lost
grep -v '^#' game.trace >copy.trace
fails "which the trace must name" 2 "does not name its game" spritechip reopen copy.trace --at 1
sed 's/^5 0 end/2 0 read 1 00\nchip sms\n&/' game.trace >copy.trace
fails "a reset ends the replay" 2 "was reset or a state was loaded after 2 frames" spritechip reopen copy.trace --at 3
fails "a second recording replaces nothing" 0 "recorded in game-2.trace" spritechip record game.sms -- -nomax 'a b'
prints "the emulator gets what follows --" $'-nomax\na b' tail -n 2 arguments
cp game.sms game.bin
fails "--machine stands for an ending" 0 "game.bin: recorded" spritechip record game.bin --machine sms
fails "an early end is an error" 2 "ended before the last frame" spritechip record game.sms --headless --frames 6
fails "--input is not recorded over" 2 "its own --input" spritechip record game.sms --input game.trace -o ./game.trace
check "report takes a cartridge" spritechip report game.sms --frames 5 -o five.trace
check "and names its trace" grep '^five.trace: 5 frames' <<<"$out"

stand_in <<<'echo boom; kill -SEGV $$'
fails "a crash before the frame is reached is an error" 2 "boom" spritechip reopen game.trace --at 1
stand_in <<<'echo "spritechip: stopped"; kill -SEGV $$'
check "but one afterwards is not" spritechip reopen game.trace --at 1

stand_in <<'SH'
printf '%s\n' 'spritechip trace 1' 'chip sms' '5 0 send 1 00 80' >"$SPRITECHIP_TRACE"
sh -c 'trap "" TERM; echo $$ >pid; exec sleep 600'
echo "a script around the emulator"
SH
fails "--timeout ends an emulator that a script started" 3 "recorded in wrapped.trace" \
  spritechip record game.sms -o wrapped.trace --timeout 1
check "which is gone" eventually is_gone "$(<pid)"

stand_in <<'SH'
printf '%s\n' 'spritechip trace 1' 'chip sms' '5 0 send 1 00 80' >"$SPRITECHIP_TRACE"
trap '' TERM # as MAME ignores it
echo $$ >pid
exec sleep 600
SH
for signal in TERM KILL; do
  rm -f pid
  spritechip record game.sms -o stopped.trace 2>/dev/null &
  eventually test -s pid
  kill -$signal $! && wait $! 2>/dev/null
  check "the emulator does not outlive SIG$signal" eventually is_gone "$(<pid)"
  if [[ $signal == TERM ]]; then
    check "the trace is kept" spritechip run stopped.trace --headless
    prints "and no temporary file is" "" find . -name '*.part*'
  fi
done

# plays GAME PATTERN PC: the cartridge sends its buttons to the chip, where `a` and `left` give PATTERN.
# They are pressed in frame $pressed_at.
plays() {
  local frames=$((pressed_at + 10))

  printf '%s\n' 'spritechip trace 1' 'chip sms' "$pressed_at 0 input 0,0 a left" \
    "$((pressed_at + 3)) 0 input 0,0" >play.trace
  # An hour of play follows.
  awk 'BEGIN { for (i = 1000; i < 216000; i += 8) print i, "0 input 0,0", i % 16 ? "right up" : "left" }' >>play.trace
  check "$1 is recorded, and passes" spritechip run "$1" --headless --frames $frames --input play.trace -o first.trace
  prints "to its last frame" "$frames 0 end" tail -n 1 first.trace
  prints "the game sees the buttons for three frames" 3 grep -c "^[0-9]* .*:.* send 0 $2 @$3\$" first.trace
  check "its own trace serves as input" spritechip record "$1" --headless --frames $frames --input first.trace -o second.trace
  check "and gives the same run" cmp first.trace second.trace
}

# reopens NAME ARGUMENT...: the arguments make the emulator write its VRAM to a file once it has stopped.
reopens() {
  local frame=$((pressed_at + 1))

  rm -f vram
  fails "$1" 0 "stopped at the end of frame $frame" \
    timeout -k 2 120 spritechip reopen first.trace --at $frame -- "${@:2}"
  cat >vram.lua <<LUA
on_frame(function(frames_drawn)
  if frames_drawn ~= $frame + 1 then return end
  local bytes = {}
  for address = 0, 0x3FFF do bytes[address + 1] = ("%02x"):format(inspect(reg.VRAM + address)) end
  print(table.concat(bytes))
end)
LUA
  prints "with our VRAM at that frame" "$(<vram)" spritechip run first.trace --headless --probe vram.lua
}
assemble() { sed 's/;.*//' | tr -d ' \n' | basenc --base16 --decode >"$1" && truncate -s "${2:-16384}" "$1"; }

PATH=$real_path
awkward="it's [a] \"\$gamé\" {"
if command -v mame >/dev/null; then
  pressed_at=10
  assemble "$awkward.sms" <<'Z80'
F3  DB BF 87 30 FB  ; di; poll for the end of a frame
DB DC  D3 BE  18 F5 ; send the joypad to VRAM, and again
Z80
  plays "$awkward.sms" EB 0008
  cat >look.lua <<LUA
loadfile("$project/tools/record/mame.lua", "t", _ENV)()
emu.register_periodic(function()
  local machine = manager.machine
  if machine.debugger.execution_state ~= "stop" or machine.time:as_double() == 0 then return end
  local file, vram = io.open("vram", "w"), machine.devices[":sms_vdp"].spaces["videoram"]
  for address = 0, 0x3FFF do file:write(("%02x"):format(vram:read_u8(address))) end
  file:close()
  machine:exit()
end)
LUA
  unseen=(-autoboot_script look.lua -debugger none -video none -sound none)
  reopens "MAME is reopened" "${unseen[@]}"
  : >first.trace.inp
  reopens "even if it was killed before it wrote its replay" "${unseen[@]}"
  fails "--timeout ends MAME" 3 "still running after" \
    spritechip record "$awkward.sms" --headless --frames 1000000 --timeout 1

  assemble saves.sms 131072 <<'Z80'
F3  3E 08 32 FC FF           ; di; switch the battery RAM in
21 00 80  34 7E  D3 BE 18 FE ; count this run in it, and send the count to VRAM
Z80
  for run in first second; do
    check "a game that saves is recorded" spritechip record saves.sms --headless --frames 5 -o $run.trace
  done
  check "and starts afresh each time" cmp first.trace second.trace

  assemble game.col <<'Z80'
D3 C0  DB BF 87 30 FB ; choose the joystick; poll for the end of a frame
DB FC  E6 4F  D3 A0  18 F3 ; send the joystick to VRAM, and again
Z80
  mkdir -p .mame roms/coleco && echo "rompath $PWD/roms" >.mame/mame.ini
  fails "a missing BIOS is named" 2 "needs your own copy of its BIOS; put coleco.zip" \
    spritechip record game.col --headless --frames 1
  assemble "roms/coleco/313 10031-4005 73108a.u2" 8192 <<<'C3 00 80 ; a stand-in, which jumps to the cartridge'
  cp roms/coleco/313* roms/coleco/313_10031-4005_73108a.u2 # its name in later versions of MAME
  plays game.col 07 800B
fi
if command -v openmsx >/dev/null; then
  pressed_at=200 # after the BIOS's logo
  assemble "$awkward.rom" <<'Z80'
41 42 10 40 00 00 00 00 00 00 00 00 00 00 00 00 ; the header: start at $4010
FB 76  3E 08 CD 41 01                           ; ei, halt; read row 8 of the keyboard with SNSMAT
0E 98  ED 79  18 F3                             ; send it to VRAM, and again
Z80
  plays "$awkward.rom" EE 4019
  cat >look.tcl <<'TCL'
set renderer none
after break {
    set file [open vram w]
    puts $file [binary encode hex [debug read_block VRAM 0 0x4000]]
    close $file
    exit
}
TCL
  reopens "openMSX is reopened" -script look.tcl
fi
prints "no file of input is left" "" find . -name '*.input*'

finish
