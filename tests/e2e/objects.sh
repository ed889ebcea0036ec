#!/usr/bin/env bash
# Objects, touches and findings.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

cp "$project/tests/e2e/objects/"*.lua .

# play MODEL MODE SEED: the dumps, but for their sprites, are what the scene says they must be.
play() {
  spritechip run - --headless --seed "$3" --dump objects --dump touches \
    <<<"require('scene')('$1', '$2')" >"$2.dump" 2>truth || return
  sed 's/ sprite [0-9]*//' "$2.dump" | sort >"$2.found"
  grep -q '^frames' truth && sort truth | diff - "$2.found"
}

only_sprites_differ() { cmp steady.found shuffled.found && ! cmp -s steady.dump shuffled.dump; }

models=(sc140 vic2 tms9918 sms)
attempt spritechip run - --headless <<<'chip{model = "none"}'
known=${err#*expected }
known=${known/ or/}
check "the scenes are played on every model" test "${known//,/}" = "${models[*]} tia"
for model in "${models[@]}"; do
  for seed in 1 2 3; do
    for mode in steady shuffled multiplexed; do
      check "$model, seed $seed, $mode: the true objects and touches" play "$model" "$mode" "$seed"
    done
    check "$model, seed $seed: shuffling changes only the sprites" only_sprites_differ
  done
done

# findings SCRIPT FRAMES: each finding as kind, frames, objects.
findings() {
  spritechip report "$1" --frames "$2" --json >report.json &&
    sed -E 's/^\{"finding":"(\w+)","first":(\w+),"last":(\w+),"objects":\[([^]]*)\].*/\1 \2-\3 \4/; y/,/ /' report.json | sort
}

# finds ROM FRAMES [FINDING...]: the report has those findings and no others.
finds() {
  prints "$1.lua has ${3:-no finding}" "$(printf '%s\n' "${@:3}")" \
    findings "$project/roms/tests/findings/$1.lua" "$2"
}

finds touch 20 "touch 7-13 0 1"
finds touch-twin 20
finds layered 30 "layered 0-29 0 1"
finds layered-twin 29 "touch 0-28 0 1"
finds layered-twin-slips 30 "touch 0-29 0 1"
finds unseen-border 10 "unseen 5-9 0 1"
finds unseen-border-twin 10 "touch 5-9 0 1"
finds unseen-clear 20 "unseen 7-13 0 1"
finds unseen-clear-twin 20 "touch 7-13 0 1"
finds unseen-parked 10 "unseen 0-9 0 1"
finds unseen-parked-twin 10
finds flicker 10 "flicker 0-9 4"
finds flicker-twin 10
finds lost 20 "flicker 0-19 3" "lost 7-13 3 4"
finds lost-twin 20 "flicker 0-19 3" "flicker 10-10 0" "touch 10-10 3 4"
finds jumped 8 "jumped 5-5 0 1"
finds jumped-twin 8
finds jumped-twin-misses 8
finds torn 7 "torn 3-3 0"
finds torn-twin 7

# copies SEED [CUT]: the same for the TIA's scene, which the beam may be stopped all over.
copies() {
  spritechip run - --headless --seed "$1" --dump objects --dump touches \
    <<<"require('tia').copies(${2:-false})" >copies.dump 2>truth || return
  grep -q '^frames' truth && diff <(sort truth) <(sort copies.dump)
}

for seed in 1 2 3; do
  check "tia, seed $seed: each copy's box and touches" copies "$seed"
  check "tia, seed $seed: cuts change nothing" copies "$seed" true
  check "tia, seed $seed: the touches' pixels are the contacts'" \
    spritechip run - --headless --seed "$seed" <<<"require('tia').chaos()"
done

# tia_finds NAME SETTINGS [FINDING...]: the report of tia.lua's fly-by has just those findings.
tia_finds() {
  echo "require('tia').fly_by{$2}" >fly-by.lua
  prints "tia: $1" "$(printf '%s\n' "${@:3}")" findings fly-by.lua 12
}

tia_finds "a touch, and no tear" "" "touch 4-8 0 1"
tia_finds "a flickering object keeps its number" "flickers = true" "touch 4-8 0 1"
tia_finds "the playfield hides a touch" "playfield = 4" "unseen 4-8 0 1"
tia_finds "but not without priority" "playfield = 0" "touch 4-8 0 1"
tia_finds "the background's colour hides a touch" "clear = 'COLUP1'" "unseen 4-8 0 1"
tia_finds "but not in front of the other" "clear = 'COLUP0'" "touch 4-8 0 1"
tia_finds "a jump" "start = 4, speed = 13" "jumped 5-5 0 1"
tia_finds "no jump through a gap between rows" "start = 4, speed = 13, gap = true"

finish
