#!/usr/bin/env bash
# The recorder for VICE, on a small program that polls the collision registers.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

if ! command -v x64sc >/dev/null || [[ ! -d /usr/share/open-roms ]]; then
  echo "1..0 # SKIP VICE and Open ROMs are needed"
  exit
fi
mkdir "$scratch/home" "$scratch/tmp"
export HOME=$scratch/home TMPDIR=$scratch/tmp SPRITECHIP_HEADLESS=1 SPRITECHIP_TRACE=game.trace

game="$PWD/a \"b\" [c]; it's.prg"
sed 's/;.*//' <<'6502' | tr -d ' \n' | basenc --base16 --decode >"$game"
01 08  0B 08 0A 00 9E 32 30 36 31 00 00 00 ; at $0801: 10 SYS 2061
78  A9 FF  A2 3E  9D 40 03  CA  10 FA      ; 080D sei; make block 13 solid
A9 0D  8D F8 07  8D F9 07                  ; 0818 sprites 0 and 1 show it,
A9 64  8D 00 D0  8D 01 D0  8D 02 D0  8D 03 D0 ; 0820 both at 100,100
A9 03  8D 15 D0                            ; 082E and enabled
A2 60  EC 12 D0  D0 FB                     ; 0833 wait for line 96
A2 7E  AD 1E D0  AD 5F D0  EC 12 D0  B0 F5 ; 083A poll both registers, one at a mirror, to line 126
AD 00 DC  29 08  D0 03  EE 02 D0           ; 0847 right: sprite 1 moves on
AD 00 DC  29 01  D0 06  2C 1E D0  2E 00 D0 ; 0851 up: bit $D01E, rol $D000
AD 00 DC  29 10  D0 05  A9 02  8D 00 DD    ; 085E fire: switch to bank 1
4C 33 08
6502

# The program starts at about frame 55.
record() { timeout -k 2 120 spritechip-vice "$game" -autostart-delay 1 "$@"; }
list_input() { awk '$3 == "input" { printf "%s%s;", $1, $5 ? " " $5 : "" }' game.trace; }
list_increments() { awk '$4 == "D002" && $6 == "@084E" { printf "%s ", $5 }' game.trace; }

printf '%s\r\n' '65 right' 70 '80 up b' '82 a' 84 >buttons
SPRITECHIP_FRAMES=90 SPRITECHIP_REPLAY=game.replay SPRITECHIP_INPUT=buttons \
  check "a program is recorded, whatever its name" record
warnings=$err
check "its trace passes" spritechip test game.trace
prints "and ends after its frames" "90 0:0 end" tail -n 1 game.trace
prints "the input is what the program saw" "65 right;70;80 up;82 a;84;" list_input
prints "and is kept for reopening" "65 00 08" sed -n 2p game.replay
prints "an INC has its value and its instruction" "65 66 67 68 69 " list_increments
check "a switch of banks rewrites memory" grep -q '^82 .* write 1[0-9A-F]* .* @0867$' game.trace
prints "each kind of warning is given once" 2 grep -cE '^spritechip: frame 8.*(ROL|LDA)' <<<"$warnings"

check "collisions are read" grep -q 'read D01E 03/FF @083C' game.trace
check "also through a mirror" grep -q 'read D01F ../FF @083F' game.trace
masked_percent=$(awk '/read D01. ..\/.. @083/ { all++; masked += $5 !~ /FF$/ }
  END { print int(100 * masked / all) }' game.trace)
check "most of the loop's reads are checked in full" test "$masked_percent" -lt 50
sed 's|read D01E 03/FF|read D01E 01/FF|' game.trace >wrong.trace
fails "a wrong collision is caught" 1 "read D01E gave 03" spritechip run wrong.trace --headless

has_ended() { [[ $(ps -o stat= -p "$1") != [^Z]* ]]; }
for signal in TERM KILL; do
  rm game.trace
  spritechip-vice "$game" &
  recorder=$!
  eventually grep -qs '^2 ' game.trace
  emulator=$(pgrep -P "$recorder")
  kill -s "$signal" "$recorder"
  wait "$recorder" 2>/dev/null
  check "VICE ends with the recorder, on SIG$signal" eventually has_ended "${emulator:?}"
  check "and the trace is whole" spritechip run game.trace --headless
done
prints "no temporary file is left" "" ls -A "$TMPDIR"

fails "a machine that is not PAL is refused" 2 "must emulate a PAL" record -model ntsc
fails "VICE's reason for not starting is passed on" 2 "Unknown option '-nonsense'" record -nonsense
printf '%s\n' '9 up' '3 a' >buttons
SPRITECHIP_INPUT=buttons fails "input out of order is refused" 2 "in order" record
SPRITECHIP_REOPEN=5 SPRITECHIP_REPLAY=game.trace fails "and a file that is no replay" 2 "not a replay" record
mkdir other
cat >other/x64sc <<'SH'
#!/bin/bash
while (($#)) && [[ $1 != -moncommands ]]; do shift; done
(($# == 0)) || exec yes 'a log of another form' >"$(sed -n 's/^logname "\(.*\)"/\1/p' "$2")"
SH
chmod +x other/x64sc
PATH=$PWD/other:$PATH fails "a VICE whose log cannot be read is refused" 2 "cannot follow this VICE" record
cat >other/x64sc <<'SH'
#!/bin/bash
while (($#)) && [[ $1 != -moncommands ]]; do shift; done
(($# == 0)) || cat "$2" >"$SPRITECHIP_REPLAY.commands"
SH
sed 's/$/\r/' game.replay >crlf.replay
for replay in game.replay crlf.replay; do
  PATH=$PWD/other:$PATH SPRITECHIP_REOPEN=89 SPRITECHIP_REPLAY=$replay check "$replay is reopened" record
done
check "and its line ends make no difference" cmp game.replay.commands crlf.replay.commands
fails "without VICE the status is 127" 127 "" env PATH=/nowhere "$(command -v spritechip-vice)" "$game"
prints "and nothing is said" "" echo -n "$out$err"

finish
