#!/usr/bin/env bash
# Records the Commodore 64 programs of $SHARED in VICE, and checks the model against each trace.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/../tests/e2e/harness.sh"
export HOME=$scratch

# Only side_scroller reads the joystick. This walks it into things, and jumps.
awk 'BEGIN {
  print "spritechip trace 1\nchip vic2"
  for (f = 200; f < 600; f += 25) print f, 0, "input 0,0", (f % 200 < 150 ? "right" : "left"), (f % 50 ? "up" : "")
}' >play.trace

# count PATTERN NAME: the lines of a program's trace that match.
count() { grep -cE "$1" "$2.trace"; }

# sprite_collision writes in every other frame, and versions of VICE start it on different ones.
while read -r name last_writing_frame least_reads least_hits; do
  check "$name is recorded" timeout -k 2 300 spritechip record "$SHARED/cartridges/c64/$name.prg" \
    -o "$name.trace" --headless --frames 600 --input play.trace
  check "and its trace passes" spritechip run "$name.trace" --headless
  check "with the program's own writes to the chip" grep -qE "^$last_writing_frame .* write D0.* @[01]" "$name.trace"
  ((least_reads)) || continue
  reads=$(count 'read D01[EF] ../FF' "$name")
  hits=$((reads - $(count 'read D01[EF] 00/FF' "$name")))
  check "and $reads collision reads with no mask, $hits of them not zero" \
    test "$reads" -ge "$least_reads" -a "$hits" -ge "$least_hits"
done <<'LIST'
side_scroller 599 800 20
sprite_collision 59[89] 200 20
test_multiplex 599 0 0
fld 599 0 0
LIST
prints "side_scroller saw each change of the input" 16 count ' input ' side_scroller
check "and names its game, for reopen and its symbols" grep -q '^# game .*side_scroller.prg$' side_scroller.trace

finish
