#!/usr/bin/env bash
# The shipped recorders, in the real openMSX and Icarus Verilog.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

if ! command -v openmsx >/dev/null || ! command -v iverilog >/dev/null; then
  echo "1..0 # SKIP openMSX, C-BIOS and Icarus Verilog are needed"
  exit
fi

# A cartridge that slides sprite 0 through four others, with a fifth on some of their lines.
sed 's/;.*//' <<'Z80' | tr -d ' \n' | basenc --base16 --decode >slide.rom
41 42 10 40 00 00 00 00 00 00 00 00 00 00 00 00 ; the header: start at $4010
CD 6F 00                                ; call INIT32
21 00 38  01 08 00  3E FF  CD 56 00     ; fill pattern 0 with FILVRM
21 38 40  11 00 1B  01 15 00  CD 5C 00  ; copy the attributes with LDIRVM
FB 76                                   ;  ei, halt
21 01 1B  CD 4A 00  3C  CD 4D 00        ; read sprite 0's X, add 1, and write it
18 F2                                   ; jr back to the halt
32 00 00 0F  34 28 00 08  34 50 00 03  34 78 00 05  36 A0 00 0B  D0
Z80
truncate -s 16384 slide.rom

record() { # MACHINE TRACE TCL
  echo "set renderer none;  set throttle off; $3" >steer.tcl
  SPRITECHIP_TRACE=$2 HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout -k 2 120 \
    openmsx -machine "$1" "${game:-slide.rom}" -script "$project/tools/record/openmsx.tcl" -script steer.tcl
}

for machine in C-BIOS_MSX1_JP C-BIOS_MSX1; do
  check "openMSX records $machine" record $machine slide.trace 'after time 12 exit'
  check "with collisions and a fifth sprite in its status reads" grep -q '^[3-9].. .* read 1 E4/FF @' slide.trace
  check "and the trace passes" spritechip test slide.trace
done
prints "we name the pair" "pair 0 1 at 40,53 pixels 6" \
  bash -c "spritechip run slide.trace --headless --dump pairs | grep -m 1 -o 'pair 0 1 at 40,53.*'"
check "it records from mid-game, and over a reset" record C-BIOS_MSX1_JP /dev/null \
  'after time 5 {spritechip_record late.trace.gz}; after time 7 reset; after time 9 exit'
prints "as two chips" 2 zgrep -c '^chip' late.trace.gz
check "and that passes" spritechip test late.trace.gz
fails "it tells of a loaded state" 0 "goes on with a new chip" record C-BIOS_MSX1_JP state.trace \
  'after time 5 {savestate s}; after time 6 {after machine_switch {after time 2 exit}; loadstate s}'
prints "as one new chip" 2 grep -c '^chip' state.trace
check "and records what follows" awk '/^chip/ { chips++ } chips > 1 && /read 1/ { n++ } END { exit n < 60 }' state.trace
check "which passes" spritechip test state.trace
for file in killed.trace killed.trace.gz; do
  attempt record C-BIOS_MSX1_JP $file \
    'after time 5 {set pause on; after realtime 1 {exec sh -c "kill -9 [pid]"}}'
  check "$file of a killed openMSX passes" spritechip test $file
  prints "and ends in a whole line" 1 bash -c "zcat -f $file | tail -c 1 | wc -l"
done

# The same sprites, but the lowest two reach the line below the picture, and the program polls the status.
perl -0777 -pe 's/\xFB\x76/\xF3\x00/; s/\x21\x01\x1B.{9}/\xDB\x99\x18\xFC\0\0\0\0\0\0\0\0/s;
  s/\x32\0\0\x0F/\x32\x24\0\x0F/; s/\x0B\xD0\0{8}/\x0B\xBF\0\0\1\xBF\0\0\1\xD0/' slide.rom >poll.rom
game=poll.rom check "openMSX records a loop that polls the status" record C-BIOS_MSX1_JP poll.trace 'after time 2.8 exit'
check "and it passes" spritechip test poll.trace
check "with its collisions checked" grep -q 'read 1 64/FF @40' poll.trace
check "and all of the status in 99 reads of 100" \
  awk '/read 1/ { all++; whole += /\/FF/ } END { exit whole < 0.99 * all }' poll.trace
attempt record C-BIOS_MSX2 msx2.trace 'after time 1 exit'
check "an MSX2 is refused" grep 'start an MSX1' <<<"$err"
# shellcheck disable=SC2016 # it is Tcl's
attempt record C-BIOS_MSX1_JP other.trace 'proc spritechip::machine_info {topic} {error "no $topic"}; after time 1 exit'
check "and so is an openMSX that cannot tell where the beam is" grep 'cannot follow openMSX .*(no VDP_frame_count)' <<<"$err"

bench() {
  iverilog -Wall -o bench "$@" "$project/tools/record/testbench.v" && vvp bench >/dev/null &&
    spritechip run bench.trace --headless
}
prints "the test bench's chip passes" "" bench
fails "and is caught when its flag is a line late" 1 "read 1 gave 9F, expected 00 under mask 80 (frame 0, line 192)" \
  bench -Ptestbench.FLAG_LINE=193

finish
