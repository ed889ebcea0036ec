#!/usr/bin/env bash
# The recorder for MAME, and MAME's pictures of what the shared games never draw.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

PATH=$PATH:/usr/games
if ! command -v mame >/dev/null; then
  echo "1..0 # SKIP MAME is needed"
  exit
fi

# Two ways to wait for a frame, of one length: ei and halt, or polling the status.
declare -A waits=([halting]='FB 76 00 00 00' [polling]='DB BF 87 30 FB')
waiting=halting
# The sprites' Ys are even and below this. MAME rounds a zoomed sprite's Y, and wraps a high one
# otherwise, as docs/sms.md says.
y_limit=192

# cartridge SEED R0 R1 R6 R8 R9: fills the chip with seeded noise, then moves sprite 0 in each frame.
cartridge() {
  sed "s/;.*//; s/WAIT/${waits[$waiting]}/" <<'Z80' | tr -d ' \n' | basenc --base16 --decode >noise.sms
F3 ED 56  31 F0 DF  C3 40 00 00 00 00 00 00 00 00 ; di, im 1, a stack; on to $40
00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
00 00 00 00 00 00 00 00  DB BF FB C9  00 00 00 00 ; the handler at $38 reads the status
AF D3 BF  3E 40 D3 BF                   ; write from VRAM 0
21 00 40  01 BE 00  16 40  ED B3 15 20 FB ; 64 times 256 bytes, from $4000
AF D3 BF  3E C0 D3 BF                   ; write from CRAM 0
21 00 40  06 20  ED B3                  ; 32 bytes
DB BF  DB BF 07 30 FB                   ; poll for the end of a frame
21 00 01  01 BF 16  ED B3               ; the registers, from $100
WAIT  3E 80 D3 BF  3E 7F D3 BF          ; write at sprite 0's X
1C 7B D3 BE  18 ED                      ; one further each time; back to the wait
Z80
  truncate -s 256 noise.sms
  perl -e 'my ($y_limit, $seed, $r0, $r1, $r6, $r8, $r9) = @ARGV; srand $seed; my $n = 0x80;
    print pack "a16128", pack "C*", map { ($_, $n++) } (map hex, $r0, $r1, "FF", "FF", "FF", "FF", $r6, "05", $r8, $r9, "FF");
    sub is_y { hex($r0) & 4 ? $_ >= 0x3F00 && $_ < 0x3F40 : $_ >= 0x3F80 && $_ % 4 == 0 }
    print pack "C*", map { is_y() ? 2 * int rand $y_limit / 2 : int rand 256 } 0 .. 0x3FFF' "$y_limit" "$@" >>noise.sms
}

# MAME's levels for this chip are not even, so each is put back to its two bits.
cat >steer.lua <<LUA
dofile("$project/tools/record/mame.lua")
local screen, frames = manager.machine.screens[":screen"], 0
emu.register_frame_done(function()
  frames = frames + 1
  if frames < 60 then return end
  local file, pixels = io.open("mame.ppm", "wb"), screen:pixels()
  local left, top = 2, 16 -- the border
  file:write("P6 256 192 255\n")
  for i = 0, 256 * 192 - 1 do
    local pixel = string.unpack("I4", pixels, 1 + 4 * ((top + i // 256) * screen.width + left + i % 256))
    for shift = 16, 0, -8 do file:write(string.char(((pixel >> shift & 255) + 40) // 80 * 85)) end
  end
  file:close()
  manager.machine:exit()
end)
LUA

# MAME 0.251 often crashes as it exits from any script, so its status tells nothing.
record() {
  rm -f mame.ppm
  SPRITECHIP_TRACE=noise.trace HOME=$PWD SDL_VIDEODRIVER=dummy timeout -k 2 120 mame sg1000m3 -cart noise.sms \
    -video none -sound none -nothrottle -skip_gameinfo -seconds_to_run 5 -autoboot_script steer.lua
  [[ -s mame.ppm ]]
}

while read -r seed r0 r1 r6 r8 r9 name; do
  cartridge "$seed" "$r0" "$r1" "$r6" "$r8" "$r9"
  check "MAME records $name" record
  convert mame.ppm mame.png
  printf '\n%s\n' "$(tail -n 1 noise.trace | cut -d ' ' -f 1,2) picture mame.png" >>noise.trace
  check "and its flags and picture are ours" spritechip test noise.trace
  check "with collisions in the status reads" grep -q 'read 1 [AE]0/E0' noise.trace
done <<'LIST'
1 06 E0 FB 00 00 priority and flips
2 E6 E2 FF 5B E7 both locks and tall sprites
3 2E E1 FF 0D 21 zoom and the shift by eight
4 A6 E3 FB F2 80 tall zoomed sprites
5 02 E2 FF 00 00 Graphics II
LIST

# Each of these programs is correct, and reads a flag where a line cannot know it or MAME differs.
while read -r seed r0 r1 waiting y_limit name; do
  cartridge "$seed" "$r0" "$r1" FB 00 00
  check "MAME records $name" record
  check "and it passes" spritechip test noise.trace
done <<'LIST'
7 06 E2 halting 240 sprites that wrap into the top border
8 02 A2 halting 192 an old mode with the display off
6 06 C2 polling 192 a loop that polls the status
LIST
masked_percent=$(awk -F '[/ ]' '/read 1/ {
  all += 3; masked += $6 == "E0" ? 0 : $6 == "C0" || $6 == "A0" ? 1 : $6 == "80" ? 2 : 3
} END { print int(100 * masked / all) }' noise.trace)
check "nine in ten of the loop's flags are still checked" test "$masked_percent" -lt 10
for flag in 40:OVERFLOW 20:COLLISION; do
  sed "s|read 1 00/E0|read 1 ${flag%:*}/E0|" noise.trace >wrong.trace
  fails "a false ${flag#*:} is caught and named" 1 "STATUS_${flag#*:} is clear in the model" \
    spritechip run wrong.trace --headless
done
check "each byte of OTIR names that instruction" grep -q 'send 0 .. .. .* @004F$' noise.trace

# The same loop on the TMS9918A, whose status has more to it. It takes R8 and R9 for R0 and R1.
waiting=polling y_limit=192
cartridge 9 02 C3 FB 02 C3
cp noise.sms noise.sg
check "an SG-1000's polling loop passes" env HOME="$PWD" spritechip run noise.sg --headless --frames 40 -o noise.trace
check "with collisions and a fifth sprite in its status reads" grep -q 'read 1 [67]./FF' noise.trace
# shellcheck disable=SC2016 # it is awk's
check "once the display is on, all of the status is checked in 99 reads of 100" \
  awk '$1 >= 10 && /read 1/ { all++; whole += /\/FF/ } END { exit whole < 0.99 * all }' noise.trace
waiting=halting y_limit=192

# An Atari 2600 game. Right moves P1 towards P0, and the Reset switch changes the background.
sed 's/;.*//' <<'6502' | tr -d ' \n' | basenc --base16 --decode >meet.a26
78 D8  A2 00 8A  CA 9A 48 D0 FB ; clear everything through the stack's mirror, RSYNC too
85 02 85 02 CA D0 F9            ; 512 lines with no VSYNC
A9 1E 85 06 85 07  A9 F3 85 1B 85 1C ; the players' colours and shapes
85 02  A2 06 CA D0 FD           ; 31 cycles into a line
85 10  EA EA 85 11              ; RESP0 at $F024, and RESP1 21 pixels later
A9 02 85 02 85 00               ; each frame, from $F02A: VSYNC on
85 02 A9 00 85 00               ; and off
AD 80 02 49 80 4A 4A 4A 85 21   ; HMP1 is one pixel if Right is held
AD 82 02 29 01 0A 8D 49 01      ; COLUBK, at its mirror $149, is 0 if Reset is held
85 02 85 2A 85 2C               ; HMOVE and CXCLR
A2 00 85 02 CA D0 FB            ; 256 lines
A5 37  85 02 85 02 85 02        ; CXPPMM, at its mirror $37; 262 lines in all
4C 2A F0
6502
truncate -s 4092 meet.a26
printf '\0\xF0\0\xF0' >>meet.a26
printf '%s\n' 'spritechip trace 1' 'chip tia' '10 0 input 0,0 right' '28 0 input 0,0 b' >meet-input.trace
check "an Atari 2600's game passes" env HOME="$PWD" \
  spritechip run meet.a26 --headless --frames 40 --input meet-input.trace -o meet.trace --dump touches
check "and the joystick made its players touch" test -n "$out"
check "a store has its line, its clock and its instruction" grep -x '1 [0-9]*:102 send 10 F3 @F024' meet.trace
check "VSYNC is on the last line of a frame" grep -x '39 261:9 send 00 02 @F02E' meet.trace
# shellcheck disable=SC2016 # it is awk's
prints "the Reset switch is fed as b, and a write that changes nothing is left out" $'02\n00' \
  awk '$4 == "09" { print $5 }' meet.trace
check "and the switch is recorded" grep -x '28 [0-9:]* input -1,-1 b' meet.trace
# shellcheck disable=SC2016 # it is awk's
prints "the collision is read with no bit masked" $'00/C0\n80/C0' \
  awk '$3 == "read" && $4 == "07" && !seen[$5]++ { print $5 }' meet.trace
sed 's|read 07 80|read 07 00|' meet.trace >wrong.trace
fails "a missed collision is caught" 1 "read 7 gave 80" spritechip run wrong.trace --headless

# interrupt MACHINE LUA OPTION...: saves a state in frame 40, runs the Lua in 60, and exits in 90.
interrupt() {
  cat >interrupt.lua <<LUA
loadfile("$project/tools/record/mame.lua", "t", _ENV)()
if _G.frames then return end
_G.frames = 0
emu.register_frame_done(function()
  _G.frames = _G.frames + 1
  if _G.frames == 40 then manager.machine:save("s") end
  if _G.frames == 60 then $2 end
  if _G.frames == 90 then manager.machine:exit() end
end)
LUA
  SPRITECHIP_TRACE=broken.trace HOME=$PWD SDL_VIDEODRIVER=dummy timeout -k 2 120 mame "$1" "${@:3}" \
    -video none -sound none -nothrottle -skip_gameinfo -seconds_to_run 5 -autoboot_script interrupt.lua
}
cartridge 1 06 E0 FB 00 00
while read -r machine game call; do
  attempt interrupt "$machine" "manager.machine:$call" -cart "$game"
  prints "$machine's trace goes on after $call" 2 \
    awk '/^chip/ { chips++; sends = 0 } /send/ { sends++ } END { print (sends > 30 ? chips : 0) }' broken.trace
  check "and passes" spritechip test broken.trace
done <<'LIST'
sg1000m3 noise.sms soft_reset()
sg1000m3 noise.sms hard_reset()
sg1000m3 noise.sms load("s")
sg1000 noise.sg load("s")
a2600 meet.a26 soft_reset()
a2600 meet.a26 load("s")
LIST
attempt interrupt pong 'manager.machine:exit()'
check "on another machine it says what it needs" grep 'not recording; start an NTSC Master System' <<<"$err"

# other_mame LUA: records the Atari's game in a MAME whose processor has other saved items.
other_mame() {
  cat >other.lua <<LUA
local real, items = manager.machine, {}
local function changed(object, fields) return setmetatable(fields, {__index = function(_, key) return object[key] end}) end
for name, index in pairs(real.devices[":maincpu"].items) do items[name] = index end
$1
local devices = changed(real.devices, {[":maincpu"] = changed(real.devices[":maincpu"], {items = items})})
local machine = changed(real, {devices = devices, exit = function() real:exit() end})
loadfile("$project/tools/record/mame.lua", "t", changed(_ENV, {manager = {machine = machine}}))()
LUA
  HOME=$PWD timeout -k 2 120 spritechip record meet.a26 --headless --frames 5 -o other.trace -- -autoboot_script other.lua
}
check "a MAME that has renamed the 6502's items is followed" \
  other_mame 'items["0/m_NPC"], items["0/NPC"] = items["0/NPC"] or items["0/m_NPC"], nil'
check "with each instruction's address" grep -q 'send 10 F3 @F024' other.trace
fails "one that lacks an item is refused" 2 "(its :maincpu has no NPC); it is known to work with" \
  other_mame 'items["0/m_NPC"], items["0/NPC"] = nil, nil'

finish
