#!/usr/bin/env bash
# The installed copy, moved to a path with spaces, and the library as others would take it.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

check "meson install" meson install -C "$(dirname "$SPRITECHIP")" --no-rebuild --destdir "$PWD/stage"
pc=$(find "$PWD/stage" -name spritechip.pc)
lib=$(dirname "$(dirname "$pc")")
read -ra flags < <(PKG_CONFIG_SYSROOT_DIR=$PWD/stage PKG_CONFIG_PATH=$(dirname "$pc") \
  PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 pkg-config --cflags --libs spritechip)

# shellcheck disable=SC2016 # these are Markdown's backquotes
sed -n '/^```c$/,/^```$/{/^```/d;p}' "$project/docs/library.md" >example.c
wanted="sprites 0 and 1 meet at 14,24 and share 16 pixels"
check "the manual's example builds" cc -std=c11 -Wall -Wextra -Werror example.c "${flags[@]}" -o shared
prints "and runs" "$wanted" env LD_LIBRARY_PATH="$lib" ./shared
check "against a versioned soname" grep -q 'libspritechip\.so\.1\b' <(readelf -d shared)
check "it links statically" cc example.c "${flags[@]}" -static -pthread -o static
prints "and runs so" "$wanted" ./static
check "it builds as C++" c++ -std=c++20 -Wall -Werror -x c++ example.c "${flags[@]}" -o plus \
  -include spritechip/vic2.h -include spritechip/tms9918.h -include spritechip/sms.h -include spritechip/describe.h
prints "and runs as that" "$wanted" env LD_LIBRARY_PATH="$lib" ./plus

check "the emulator example builds" cc -std=c11 -Wall -Wextra -Werror "$project/docs/examples/emulator.c" "${flags[@]}" -o emulator
wanted_twice=$'frame 93: sprites 0 and 1 meet at 100,55\nframe 93: sprites 0 and 1 meet at 100,55'
prints "and plays the same after a load" "$wanted_twice" env LD_LIBRARY_PATH="$lib" ./emulator

declared=$(grep -ho '\bspritechip_[a-z_]*(' "$project"/include/spritechip/*.h | tr -d '(' |
  grep -v callback | sort -u)
exported() { nm --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
prints "the shared library exports the header's functions and no more" "$declared" exported -D "$lib/libspritechip.so"
prints "and so does the static one" "$declared" exported -g "$lib/libspritechip.a"

mv "$(dirname "$(dirname "$(find stage -path '*/bin/spritechip')")")" "moved ещё"
check "the moved program runs a ROM by name" "moved ещё/bin/spritechip" run invaders --headless --frames 5
echo 'error("the installed one")' >"moved ещё/share/spritechip/roms/bounce.lua"
fails "from its own folder" 2 "the installed one" "moved ещё/bin/spritechip" --headless
check "it has its test ROMs" "moved ещё/bin/spritechip" test "moved ещё/share/spritechip/roms/tests/calls"
check "a desktop entry and an icon" ls "moved ещё"/share/{applications/spritechip.desktop,icons/*/*/apps/spritechip.png}

check "the recorders" ls "moved ещё"/share/spritechip/record/{openmsx.tcl,testbench.v}

for option in annotate answers at case dump fail-on fit format frames gif headless help html input json machine \
  output png probe record scale seed strict symbols timeout update version view; do
  check "--$option is in the help and the man page" bash -c \
    "spritechip --help | grep -q -e --$option && grep -qF '\\-\\-${option//-/\\-}' 'moved ещё/share/man/man1/spritechip.1'"
done

complete_word() {
  # shellcheck source=assets/desktop/completion.bash
  source "moved ещё/share/bash-completion/completions/spritechip"
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _spritechip spritechip
  echo "${COMPREPLY[*]}"
}
prints "completion of a ROM" invaders complete_word spritechip run inv
prints "completion of an option" --headless complete_word spritechip run --hea
prints "completion of a value" "pairs pen" complete_word spritechip judge --dump p

mkdir newer
printf 'Name: Lua\nDescription: Lua\nVersion: 5.5.0\n' >newer/lua.pc
mapfile -d : -t folders < <(pkg-config --variable pc_path pkg-config | tr -d '\n')
find "${folders[@]}" -name '*.pc' ! -name 'lua*' -exec ln -sf {} newer \; 2>/dev/null
attempt env PKG_CONFIG_LIBDIR="$PWD/newer" meson setup newer/build "$project" -Dprogram=enabled
check "Lua 5.5 is refused when the build is set up" grep "ERROR.*lua" <<<"$out"

# With no pkg-config files there is no SDL, Lua or Check to be found.
mkdir -p game/subprojects/spritechip
cp -R "$project"/{meson.build,meson_options.txt,src,include,tests} game/subprojects/spritechip
cp example.c game
cat >game/meson.build <<'MESON'
project('game', 'c')
executable('game', 'example.c', dependencies: dependency('spritechip', fallback: 'spritechip'))
MESON
check "as a subproject it configures" env PKG_CONFIG_LIBDIR=/nowhere meson setup game/build game -Dbuildtype=debug
check "builds" ninja -C game/build
prints "and runs" "$wanted" game/build/game
check "alone, it needs no other library" env PKG_CONFIG_LIBDIR=/nowhere meson setup alone game/subprojects/spritechip

finish
