#!/usr/bin/env bash
# Recording and playing traces, and the input that scripts and traces give.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

everything() { # FILE OPTION...: every dump, and a sum of the last picture
  local latch

  for latch in lines pairs pen sprites tiles; do
    spritechip run "$@" --headless --dump $latch --png last.png || return
  done
  cksum <last.png
}
trace() { printf '%s\n' 'spritechip trace 1' "$@" >case.trace; }
play() { spritechip run case.trace --headless "$@"; }

for rom in "$project"/roms/*.lua; do
  frames=$([[ $rom == */swarm.lua ]] && echo 3 || echo 150)
  check "${rom##*/} is recorded" spritechip run "$rom" --headless --frames "$frames" --record rom.trace.gz
  check "and its trace gives the same dumps and picture" \
    cmp <(everything "$rom" --frames "$frames" 2>/dev/null) <(everything rom.trace.gz)
done

kept=$project/tests/formats/version-1.trace
check "a trace of version 1 passes" spritechip test "$kept"
cp "$project"/tests/formats/version-1.png .
everything "$kept" >clean.txt
check "and has something to dump" grep -q 'pair 0 1' clean.txt
sed 's/$/\r/' "$kept" >crlf.trace
tr '\n' '\r' <"$kept" >cr.trace
{ printf '\xEF\xBB\xBF' && head -c -1 "$kept"; } >bom.trace
sed '/picture/!s/.*/\U&/; s/ /\t  /g; s/$/ \n/; s/^/  /' "$kept" >padded.trace
sed '/^[0-9]/s/^/000/; s/write /&0000/' "$kept" >zeros.trace
gzip <"$kept" >packed.TRACE.GZ
for file in {crlf,cr,bom,padded,zeros}.trace packed.TRACE.GZ; do
  check "$file is the same" cmp clean.txt <(everything "$file")
done

check "a trace of version 2 passes" spritechip test "$project/tests/formats/version-2.trace"
check "it can be recorded again" spritechip run "$project/tests/formats/version-2.trace" --headless --record again.trace
prints "with its seed and its program counters" $'spritechip trace 2\nseed -5\nchip vic2\n0 0 write D011 1B @080D' \
  head -n 4 again.trace
printf '%s\n' 'spritechip trace 2' 'chip tms9918' '0 0 send 1 00 40' '99 0 send 0 01 @4000' >case.trace
for late in late.trace late.trace.gz; do
  play --record $late
  prints "$late gets version 2 from a late program counter" "$(cat case.trace && echo '99 0 end')" zcat -f $late
done
cat >tia.lua <<'LUA'
local wait_clocks = require("spritechip").wait_clocks
chip{model = "tia"}
poke(reg.COLUP0, {0x1E, 0x44})
for frame = 0, 3 do
  wait_line(10)
  poke(reg.GRP0, {0xFF, 0xFF})
  wait_clocks(111)
  poke(reg.RESP0, 0)
  wait_clocks(3 + frame)
  poke(reg.RESP1, 0)
  wait_line(20 + frame)
  wait_clocks(121)
  poke(reg.GRP0, 0)
  send(reg.VSYNC, {2, 0})
  wait_frame()
end
LUA
check "a TIA's script is recorded" spritechip run tia.lua --headless --record tia.trace
prints "in version 2" $'spritechip trace 2\nchip tia' head -n 2 tia.trace
check "with the clock of each write" grep -q '^3 10:117 write 11 00$' tia.trace
everything tia.lua >tia.txt
check "it has something to dump" grep -q 'pair 0 1' tia.txt
check "and its trace gives the same dumps and picture" cmp tia.txt <(everything tia.trace)
printf '%s\n' 'spritechip trace 2' 'chip tia' '0 9:30 send 0 02' '0 10:0 send 9 0E' '1 0:0 end' >case.trace
fails "a line that its frame lacks is named" 2 \
  "case.trace:4: frame 0 has no line 10; the program ended it on line 9" play
echo 'print(math.random(1 << 40))' >random.lua
seeded=$(spritechip run random.lua --headless --seed 5 --record seeded.trace)
prints "--input takes the trace's seed" "$seeded" spritechip run random.lua --headless --input seeded.trace
prints "unless one is given" "$(spritechip run random.lua --headless --record plain.trace)" \
  spritechip run random.lua --headless --input seeded.trace --seed 0
prints "a run that needs no more is of version 1" "spritechip trace 1" head -n 1 plain.trace

trace 'chip sc140' '0 0 write 20 05' '2 7 read 20 04' '2 7 read 20 15/0F' '3 0 read 20 00/04'
fails "a failed read gives the place and both values" 1 "case.trace:4: read 20 gave 05, expected 04 (frame 2, line 7)" play
check "and the run goes on" test "$(wc -l <<<"$err")" = 2
trace 'chip sc140' "$(yes '0 0 read 20 01' | head -n 50)"
fails "after twenty, failures are counted" 1 "50 checks failed in all" play
check "and not listed" test "$(wc -l <<<"$err")" = 21
trace 'chip sc140' '0 0 write 20 05' '1 0 picture new picture.png'
fails "a missing picture fails" 1 "case.trace:4" play
check "--update writes it" spritechip test case.trace --update
check "and then it passes" spritechip test case.trace
trace 'chip sc140' '5 0 end'
attempt spritechip test case.trace
check "a trace that checks nothing fails as a test" test "$status" = 1
prints "--frames cuts a trace short" "" play --frames 2 --record short.trace
prints "to just that" "2 0 end" tail -n 1 short.trace

while IFS='|' read -r line wanted; do
  trace 'chip tms9918' '1 5 send 1 00' "$line"
  fails "$line" 2 "case.trace:4: $wanted" play
done <<'LIST'
1 4 send 1 00|time goes back
1 262 end|there is no line 262
1 5 poke 1 00|found "poke"
1 5 send 1|the line ends too soon
1 5 send 1 100|found "100"
1 5 read 1 xx|found "xx"
1 5 write FFFFFFFF 00 00|these bytes run past
1 5 input 3,4 jump|found "jump"
1 5:8 send 1 00|a clock needs "spritechip trace 2"
1 5 send 1 00 @4000|a program counter needs
seed 5|a seed needs
chip nes|found "nes"
chip vic2 width=8|the vic2 has a fixed size
LIST
while IFS='|' read -r line wanted; do
  printf '%s\n' 'spritechip trace 2' 'chip tms9918' '1 5:20 send 1 00' "$line" >case.trace
  fails "$line" 2 "case.trace:4: $wanted" play
done <<'LIST'
1 5:19 send 1 00|time goes back from frame 1, line 5, clock 20
1 5:342 end|there is no clock 342
1 5: end|found "end"
1 6 send 1 00 @|the line ends too soon
1 6 send 1 00 @4000 01|found "01"
1 6 send 1 @4000|found "@4000"
seed many|found "many"
LIST
printf '%s\n' 'spritechip trace 2' 'chip sc140' '0 5:1 end' >case.trace
fails "the SC-140 has no clocks" 2 "no clocks" play
echo 'spritechip trace 3' >case.trace
fails "a later version is named" 2 "version 3" play
iconv -t UTF-16 "$kept" >case.trace
fails "so is UTF-16" 2 "UTF-16" play
head -c 3000 rom.trace.gz >cut.trace.gz
fails "and a file that is cut short" 2 "cut short" spritechip run cut.trace.gz --headless
check "which is said once" test "$(grep -o 'cut short' <<<"$err" | wc -l)" = 1
trace 'chip sc140 vram=999999999'
fails "a size past the limit" 3 "case.trace:2: vram" play
unended() { printf 'spritechip trace 1\nchip sc140\n0 0 write 20 95\n%b' "$1" >case.trace; }
for line in '1' '1 0 re' '1 0 read 20' '1 0 read 20 90/'; do
  unended "$line"
  fails "a trace that stops at '$line'" 2 "seems cut short" play
done
for line in '1 0 read 20 9' '1 0 read 20 90/F' '0 0 read 20 90/F0\n1 0 read 20 90' '1 0 picture tit'; do
  unended "$line"
  fails "a check that stops at '$line' fails, with a warning" 1 "seems cut short" play
done
unended '1 0 read 20 9'
fails "and says what was read" 1 "gave 95, expected 09" play
unended '1 0 read 20 95/0'
fails "a cut check that holds gets a warning" 0 "seems cut short" play
unended '1 0 read 20 95'
prints "a whole last line needs no line end" "" bash -c 'spritechip run case.trace --headless 2>&1'
unended '1 0 read 20 94'
fails "and its check can fail" 1 "gave 95, expected 94" play

echo 'while true do poke(0x20, math.random(255)) wait_frame() end' >endless.lua
fill_disk() (
  trap '' XFSZ
  ulimit -f 8
  spritechip run endless.lua --headless --frames 20000 --record "$1"
)
for file in full.trace full.trace.gz; do
  fails "a full disk stops the recording of $file" 2 "is kept in" fill_disk $file
  check "and its start plays" spritechip run $file --headless --png full.png
  cp $file older
  fails "beside an older file" 2 "is kept in" fill_disk $file
  check "it plays too" spritechip run "${err##* kept in }" --headless --png full.png
  check "and the older file is as it was" cmp $file older
done
trace 'chip sc140' '99999999999 0 end'
fails "--timeout ends a long one" 3 "" play --timeout 1

cat >cuts.lua <<'LUA'
chip{sprites = 3000}
poke(reg.CAPTURE, reg.CAPTURE_PAIR_COUNT)
for i = 0, 2999 do sprite[i] = {w = 2, h = 2} end
for _, line in ipairs{0, 1} do
  wait_line(line)
  if line > 0 then wait_frame() end
  expect(peek(reg.PAIRS_LOST), line)
end
LUA
check "where a frame is cut decides PAIRS_LOST" spritechip run cuts.lua --headless --record cuts.trace
check "and its trace cuts it there too" spritechip test cuts.trace

cat >game.lua <<'LUA'
sprite[0] = {w = 4, h = 4}
sprite[1] = {x = 20, w = 4, h = 4}
for _ = 1, 30 do
  sprite[0].x = sprite[0].x + (btn("right") and 1 or 0)
  if btnp("a") then print("fire", (beam()), mouse()) end
  wait_frame()
end
print(sprite[0].x)
LUA
cat >steer.lua <<'LUA'
on_frame(function(frame)
  if frame == 3 then press("right") end
  if frame == 5 then press("right", "a") point(7, 8, true) end
  if frame == 21 then press() end
end)
require "game"
LUA
played=$'fire\t5\t7\t8\ttrue\n18'
prints "on_frame and press steer a game" "$played" spritechip run steer.lua --headless --record play.trace
prints "--input plays it again" "$played" spritechip run game.lua --headless --input play.trace
echo 'require "game" expect(#contacts(), 1)' >check.lua
check "for a test too" spritechip test check.lua --input play.trace
attempt spritechip test check.lua
check "which fails without it" test "$status" = 1
echo 'on_frame(function() wait_frame() end) wait_frame()' >waits.lua
fails "a handler may not wait" 2 "waits.lua:1" spritechip run waits.lua --headless
echo 'press("jump")' >jump.lua
fails "an unknown button is named" 2 "jump" spritechip run jump.lua --headless
cp play.trace kept.trace
fails "--record does not replace its --input" 2 "would overwrite" spritechip run game.lua --headless --input play.trace --record ./play.trace
fails "nor the trace that is run" 2 "would overwrite" spritechip run play.trace --headless --frames 1 --record play.trace
check "which is left as it was" cmp play.trace kept.trace
fails "--record does not replace a script" 2 ".trace" spritechip run game.lua --headless --record steer.lua

cat >own.lua <<'LUA'
point = point or {x = 1}
if not why then why = 2 end
function send(n) return n + point.x + why end
print(send(4))
LUA
prints "a script's own globals may have our newer names" 7 spritechip run own.lua --headless

finish
