#!/usr/bin/env bash
# shellcheck disable=SC2016 # a dollar sign marks a hex number
# Writes say what they reached, and which routine or line made them.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

trace() { printf '%s\n' 'spritechip trace 2' "$@" >game.trace; }
writes() { spritechip run game.trace --headless --dump writes "$@"; }

trace 'chip tms9918' '0 0 write 204002 06 80 00 36 07' '3 193:100 send 1 C2 81 45 5B @4013' \
  '3 194 send 0 91 04 @4100' '3 194 send 1 28 78 @9000' '3 194 send 0 FF'
prints "through the TMS9918A's ports" 'frame 0 line 0 R2 6 at game.trace:3
frame 0 line 0 R3 128 at game.trace:3
frame 0 line 0 R4 0 at game.trace:3
frame 0 line 0 R5 54 at game.trace:3
frame 0 line 0 R6 7 at game.trace:3
frame 3 line 194 R1 194 at $4013
frame 3 line 194 address 6981 at $4013
frame 3 line 194 sprite 17 x 145 at $4100
frame 3 line 194 sprite 17 pattern 4 at $4100
frame 3 line 194 address 14376 at $9000
frame 3 line 194 pattern 4 255 at game.trace:7' writes

printf '%s\n' 'START: equ 00004010h' 'DRAW: equ 00004100h' >game.sym
prints "a symbol file beside the trace names the routine" 'frame 3 line 194 R1 194 at START+3' \
  grep R1 <(writes)
prints "in JSON too" '{"frame":3,"line":194,"what":"sprite 17 x","value":145,"pc":16640,"symbol":"DRAW"}
{"frame":3,"line":194,"what":"address","value":14376,"pc":36864,"symbol":null}' \
  grep -e '17 x' -e 14376 <(writes --json)
echo 'al C:4010 .other' >other.lbl
prints "--symbols names another file" 'frame 3 line 194 R1 194 at other+3' grep R1 <(writes --symbols other.lbl)
echo 'Dear diary' >game.sym
fails "one of no known kind is refused" 2 game.sym writes --symbols game.sym
fails "but only warned of if it merely lies there" 0 "going on without symbols" writes
rm game.sym

trace 'chip sms' '0 0 send 1 04 80 7E 85 03 C0' '0 0 send 0 2A' '0 0 send 1 82 7F' '0 0 send 0 10'
prints "the Master System's colours and sprite table" $'color 3 42\nsprite 1 x 16' \
  grep -o -e 'color [0-9 ]*[0-9]' -e 'sprite.* 16' <(writes)
trace 'chip vic2' '0 0 write D046 20' '0 0 write D015 01' '0 0 write 3F9 20' '0 0 write 801 80'
prints "the VIC-II's mirrors and pointers" $'sprite 3 x 32\nSPRITE_ENABLE 1\nsprite 1 pattern 32\npattern 32 128' \
  sed 's/.* line 0 //; s/ at .*//' <(writes)
trace 'chip tia' '0 1:111 write 10 00 @F000' '0 2:9 write 5B F0 @F002'
prints "the TIA's writes have their clocks" $'frame 0 line 1:111 P0 x 48 at $F000\nframe 0 line 2:9 GRP0 240 at $F002' writes
prints "in JSON too" $'"line":1,"clock":111\n"line":2,"clock":9' grep -o '"line.*"clock":[0-9]*' <(writes --json)
trace 'chip tia' '0 1:9 read 32 40'
fails "a failed read through a mirror names its bit" 1 'CXP0FB_BL is clear in the model' writes

printf '%s\n' 'wait_line(9)' 'sprite[2].x = -300' >'a "b".lua'
prints "a script's write has its line" 'frame 0 line 9 sprite 2 x -300 at a "b".lua:2' \
  spritechip run 'a "b".lua' --headless --dump writes
prints "and its name stays text" '{"frame":0,"line":9,"what":"sprite 2 x","value":-300,"pc":null,"symbol":"a \"b\".lua:2"}' \
  spritechip run 'a "b".lua' --headless --dump writes --json --dump objects

trace 'chip tms9918' '0 0 write 204001 C0 00 00 00 36 07' '0 0 write 203800 FF FF FF FF FF FF FF FF' \
  '0 0 write 201B00 13 0A 00 0F D0' '0 24 write 200000 00 @4010' '0 24 write 201B01 30 @4104' \
  '0 24 write 200000 00 @4010'
printf '%s\n' 'START: equ 00004010h' 'DRAW: equ 00004100h' >game.sym
check "a torn sprite's report names the write" grep '"torn".*The write was at DRAW+4\.' \
  <(spritechip report game.trace --json)

finish
