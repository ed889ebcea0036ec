#!/usr/bin/env bash
# The checks that need inputs which are not ours to ship. SHARED names their folder.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/../tests/e2e/harness.sh"

# Each statement prints its own answers, so those are what we must print.
for statement in "$SHARED"/statements/*.txt; do
  answers=$(tr -d '\r' <"$statement" | sed -n -e 's/^Returns: \({.*}\).*/\1/p' -e '/^Case #[0-9]/p')
  prints "statement ${statement##*/}" "${answers:?}" spritechip judge "$statement"
done

for name in test submit; do
  check "contest ${name}Input.txt, within 256 MB" \
    cmp <(ulimit -v 262144 && spritechip judge --strict "$SHARED/contest/${name}Input.txt") \
    "$SHARED/contest/${name}Output.txt"
done

cat >images.lua <<'LUA'
local function check(path)
  sprite[0] = {pattern = image(path)}
  wait_frame()
  local row = ""
  for x = 0, 3 do row = row .. (pix(x, 0) == 0 and "0" or "1") end
  expect({sprite[0].w, sprite[0].h, row}, {4, 1, "0110"}, path)
end
LUA
images=("$SHARED"/images/*.png)
printf 'check([==[%s]==])\n' "${images[@]}" >>images.lua
check "there are 25 pictures" test "${#images[@]}" -eq 25
check "every kind of PNG loads as 0110" spritechip test images.lua

check "the conformance scripts" spritechip test "$SHARED/conformance"
check "all 141 of them" grep -x '# 141 passed, 0 failed' <<<"$out"

traces=("$SHARED"/traces/{msx,sms}/*.trace.gz)
check "the traces of real programs" spritechip test "${traces[@]}"
check "all 9 of them" grep -x '# 9 passed, 0 failed' <<<"$out"

check "the traces of the Atari 2600" spritechip test "$SHARED"/traces/tia/*.trace.gz
check "all 8 of them" grep -x '# 8 passed, 0 failed' <<<"$out"

for script in "$SHARED"/faults/{art,why}/*.lua; do
  check "the mended fault ${script##*/}" spritechip test "$script"
done

# The game's rotation of its sprites is the truth. It starts after the BIOS's frames, in frame 188.
game=$SHARED/cartridges/space_attack.trace.gz
spritechip run "$game" --headless --dump objects >objects.txt
check "Space Attack has a report" spritechip report "$game" --json
tr -c '[:alnum:]\n' ' ' <<<"$out" | awk '$2 == "jumped" { print $6, $8, $9 }' >jumps.txt
check "with its touches" grep -q '"finding":"touch"' <<<"$out"
read -r links kept false_jumps < <(awk -v start=188 -f "$project/.ci/space-attack.awk" objects.txt jumps.txt)
check "$kept of its $links links are followed" test "$links" -gt 9000 -a $((1000 * kept)) -ge $((995 * links))
check "nothing jumped that did not" test "$false_jumps" -eq 0
touches=$(spritechip run "$game" --headless --dump touches | wc -l)
check "its contacts make $touches touches" test "$touches" -gt 0 -a "$touches" -le 44

# The input starts the game, then shoots and walks. Only then does anything touch.
awk 'BEGIN {
  print "spritechip trace 1\nchip sms"
  for (f = 200; f < 900; f += 10) print f, 0, "input 0,0", (f % 20 ? "a" : ""), (f % 200 < 80 ? "left" : "right")
}' >play.trace
for ending in rom sms sg; do
  check "space_attack.$ending is recorded, and passes" env HOME="$PWD" PATH="$PATH:/usr/games" \
    spritechip run "$SHARED/cartridges/space_attack.$ending" --headless --frames 900 --input play.trace --dump touches
  check "and its game was played" test "$(wc -l <<<"$out")" -gt 10
done

# The button starts a game and flaps, and the stick moves the bat.
awk 'BEGIN {
  print "spritechip trace 1\nchip tia"
  for (f = 20; f < 600; f += 10) print f, 0, "input 0,0", (f % 40 ? "" : "a"), (f % 200 < 80 ? "left" : "right")
}' >play.trace
while read -r name least_hits routine; do
  check "$name.a26 is recorded, and passes" env HOME="$PWD" PATH="$PATH:/usr/games" \
    spritechip run "$SHARED/cartridges/$name.a26" --headless --frames 600 --input play.trace -o "$name.trace"
  hits=$(grep -c ' read 0. [48C]0/' "$name.trace")
  check "with $hits checked reads of a collision" test "$hits" -ge "$least_hits"
  attempt spritechip run "$name.trace" --headless --frames 10 --dump writes
  check "and its writes are named by its symbols" grep -qF " at $routine" <<<"$out"
done <<'LIST'
brickgame 10 ScanSkipSync
flappy 150 game_play_area.set_player_sprites
LIST

# Tiled's own program draws the maps. A pixel is solid or clear here, so its tileset is made so too.
cp -r "$SHARED/art" "$project"/.ci/{art,city}.lua .
convert art/city/ts.png -channel A -threshold 50% +channel PNG32:ts.png
spritechip run city.lua --headless >city.tmx
rasterize art/infinite/tmx/ortho-inf.tmx ortho-inf.png --show-layer 'Tile Layer 1'
rasterize city.tmx city.png
for top in 0 384; do convert city.png -crop "3200x4096+0+$top" +repage "city-$top.png"; done
check "others' sheets, sprites, screen and maps" spritechip run art.lua --headless
check "with no warning" test -z "$err"
fails "a keyed sheet without its key gets a warning" 0 "{key = 0xFF00FF}" \
  spritechip run - --headless <<<'sheet("art/roguelikeSheet_magenta.png", {w = 16, h = 16})'
check "an infinite .tmx is as Tiled draws it" spritechip run - --headless <<<'chip{width = 1536, height = 1536}
  map("art/infinite/tmx/ortho-inf.tmx") wait_frame() expect_picture("ortho-inf.png")'

answers() { spritechip judge "$SHARED/contest/submitInput.txt" --answers <(sed "$1" "$SHARED/contest/submitOutput.txt"); }
check "--answers takes the contest's own" answers ''
check "with CRLF too" answers 's/$/\r/'
fails "a changed one is named" 1 "case 3" answers '3s/$/1/'
fails "and a missing one" 1 "case 4" answers 4d
fails "and an extra one" 1 "case 7" answers '6a Case #7: 1'

finish
