#!/usr/bin/env bash
# The zip of tools/build-windows, unpacked and run under Wine. tools/test-windows starts this.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/../e2e/harness.sh"

built=$project/build/windows
export WINEPREFIX=$built/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>display 2>/dev/null &
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY
wineboot --init >/dev/null 2>&1
wineserver --persistent=10

unzip -q "$built"/spritechip-*-windows.zip && mv spritechip-*-windows "Programme für Sprites"
home="$PWD/Programme für Sprites"
exe() { wine "$home/spritechip.exe" "$@"; }
same() { cmp <(spritechip "$@") <(exe "$@"); }

cp "$built"/program/tests/test_*.exe "$home"
for suite in "$home"/test_*.exe; do
  FORMATS=$project/tests/formats check "the library's ${suite##*/}" wine "$suite"
done
check "every test ROM" exe test "$home/roms/tests"
check "as many as on Linux" test "${out##*$'\n'}" = "$(spritechip test "$project/roms/tests" | tail -n 1)"
for rom in bounce platformer sms tia; do
  check "$rom dumps the same bytes" same run "$rom" --headless --frames 100 --dump tiles --json
done
check "--help lists the ROMs" grep -q '^  invaders' <(exe --help)

if [[ -d ${SHARED:-} ]]; then
  check "the traces of real programs" exe test "$SHARED"/traces/{msx,sms,tia}/*.trace.gz
  check "the contest's answers" cmp <(exe judge "$SHARED/contest/submitInput.txt") "$SHARED/contest/submitOutput.txt"
  check "and its pairs" same judge "$SHARED/contest/submitInput.txt" --dump pairs
  check "from standard input" cmp <(exe judge <"$SHARED/contest/submitInput.txt") "$SHARED/contest/submitOutput.txt"
fi

# The same program, on each system: it saves a chip in mid-frame, or loads one and draws on.
cat >state.c <<'C'
#include <spritechip/sc140.h>
#include <spritechip/spritechip.h>
#include <stdio.h>
int main(int argc, char **argv)
{
    static char bytes[1 << 16];
    FILE *file = fopen(argv[1], argc > 2 ? "wb" : "rb");
    spritechip *chip;
    size_t size;

    spritechip_create(NULL, &chip);
    for (unsigned i = 0; argc > 2 && i < 2; i++) {
        spritechip_poke(chip, SC140_SPRITES + i * SC140_SPRITE_SIZE + SC140_SPRITE_W, 8 | 8 << 16, 4);
        spritechip_poke(chip, SC140_SPRITES + i * SC140_SPRITE_SIZE + SC140_SPRITE_FLAGS, SC140_ON, 1);
    }
    if (argc > 2)
        return spritechip_run(chip, 3, NULL) || spritechip_save(chip, bytes, sizeof bytes, &size) ||
               !fwrite(bytes, size, 1, file);
    if (spritechip_load(chip, bytes, fread(bytes, 1, sizeof bytes, file)) || spritechip_run(chip, 99, NULL))
        return 1;
    printf("%d\n", (int)spritechip_peek(chip, SPRITECHIP_REG_CONTACTS + SPRITECHIP_CONTACT_PIXELS, 8));
}
C
x86_64-w64-mingw32-gcc-win32 state.c -I"$home/include" -L"$home/lib" -lspritechip -o "$home/state.exe"
cc state.c -I"$project/include" "$project/build/src/libspritechip.a" -o state
check "a program built on the zip's DLL saves a state" wine "$home/state.exe" saved.state save
prints "which loads on Linux" 64 ./state saved.state

mkdir -p "игра/art" && cp "$project/assets/fish.png" "игра/art/魚.png"
printf '%s\r\n' 'sprite[0] = {pattern = image("art\\魚.png")}' 'wait_frame() screenshot("снимок.png") expect(#contacts(), 0) print("é")' >"игра/main.lua"
prints "backslashes, and names outside ASCII" "é" exe run 'игра\main.lua' --headless --png 'игра\последний.png'
check "and a file that exists is replaced" exe run 'игра\main.lua' --headless --png 'игра\снимок.png'
check "with nothing left beside it" test "$(ls игра)" = "$(printf '%s\n' art main.lua последний.png снимок.png)"
prints "test passes such a name on" "ok 1 - игра/main.lua" grep ^ok <(exe test игра)
run() { echo "$1" >case.lua && exe run case.lua --headless "${@:2}"; }
fails "a script cannot write outside its folder" 2 "only below" run 'wait_frame() screenshot("..\\out.png")'
fails "nor read there" 2 "only below" run 'bytes("C:\\windows\\win.ini")'
fails "an endless loop" 3 "case.lua:1: 5 seconds went by" run 'while true do pcall(function() while true do end end) end'
fails "one in a pattern" 3 "5 seconds went by" run 'print(("a"):rep(99):find(("a*"):rep(40) .. "b"))'
fails "one in a finaliser" 3 "5 seconds went by" run 'setmetatable({}, {__gc = function() while true do end end}) collectgarbage()'
fails "a timeout" 3 "still running after 1 second" run 'while true do wait_frame() end' --timeout 1
prints "run - answers a pipe" $'2\né' exe run - --headless <<<$'1 + 1\r\n"é"\r'

# A stand-in for MAME, which lists its arguments and its input, and records five frames or never ends.
cat >mame.c <<'C'
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
int wmain(int argc, wchar_t **argv)
{
    FILE *list = fopen("arguments", "wb"), *trace = _wfopen(_wgetenv(L"SPRITECHIP_TRACE"), L"wb");
    FILE *input = getenv("SPRITECHIP_INPUT") ? _wfopen(_wgetenv(L"SPRITECHIP_INPUT"), L"rb") : NULL;
    char word[4096];

    for (int i = 1; i < argc; i++)
        if (WideCharToMultiByte(CP_UTF8, 0, argv[i], -1, word, sizeof word, NULL, NULL))
            fprintf(list, "%s\n", word);
    while (input && fgets(word, sizeof word, input))
        fputs(word, list);
    fputs("spritechip trace 2\nchip sms\n5 0 end\n", trace);
    fflush(NULL);
    Sleep(atoi(getenv("SPRITECHIP_FRAMES")) > 5 ? INFINITE : 0);
}
C
game="игра/it's [a] game.sms"
echo code >"$game"
printf '%s\n' 'spritechip trace 1' 'chip sms' '3 0 input 0,0 a' >play.trace
fails "a missing emulator is named" 2 "this needs mame" exe record "$game" --headless --frames 5
x86_64-w64-mingw32-gcc-win32 -municode mame.c -o "$home/mame.exe"
check "a cartridge is recorded and reported" exe report "$game" --frames 5 --input play.trace -o игра/game.trace -- $'a "b" c\\' ''
check "the emulator gets the game's name" grep -F "/$game" arguments
check "and a recorder that is there" test -f "$(winepath -u "$(grep mame.lua arguments)")"
prints "and its own arguments and the input" $'a "b" c\\\n\n3 a' tail -n 3 arguments
fails "--timeout ends it" 3 "still running after" exe record "$game" --headless --frames 6 --timeout 1
prints "and leaves no temporary file" "" find . -name '*.part*'

# Wine hides and shows the cursor around each character.
is_on_screen() { sed 's/\x1B\[?25[hl]//g' screen.txt 2>/dev/null | grep -q "$1"; }

# type_at_console LINE ANSWER
type_at_console() {
  mkfifo keys
  # shellcheck disable=SC2016 # the inner shell expands it
  PROGRAM=$home/spritechip.exe script -qfec 'wine "$PROGRAM" run - --headless' screen.txt <>keys >/dev/null &
  eventually is_on_screen '^>' && printf '%s\r' "$1" >keys && eventually is_on_screen "$2"
  local seen=$?

  kill $!
  return $seen
}
check "a console is read as UTF-8" type_at_console 'utf8.codepoint("魚")' 39770
check "the program declares that it scales its own window" grep -q '<dpiAwareness.*>PerMonitorV2' "$home/spritechip.exe"

exe run invaders &
check "its window opens" eventually xdotool search --onlyvisible --name 'invaders.lua - spritechip'
xdotool mousemove 600 400 click 1 sleep 1 key F12
check "and takes keys" eventually test -s spritechip-001.png
import -window root "$built/window.png"
xdotool key ctrl+q
check "and closes" wait $!
wineserver --kill

finish
