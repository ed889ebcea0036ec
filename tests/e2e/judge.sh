#!/usr/bin/env bash
# spritechip judge: answers, dumps, files as people save them, and refusals.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

judge() { # TEXT OPTION...
  printf '%b' "$1" >in.txt
  spritechip judge in.txt "${@:2}"
}

rects='{10,14,90}\n{20,24,90}\n{8,8,1}\n{8,8,1}\n'
clicks='{20, 19, 39}\n{99, 99, 50}\n'
masks='2\n2\n3 2\n101\n010\n1 1\n1\n3\n0 0 0\n1 1 0\n1 1 1\n2\n0 5 5\n0 7 5\n'
masks_answers=$'Case #1: 1\nCase #2: 1'

prints "rects" "{ 0,  1 }" judge "$rects"
prints "clicks" "{ 0,  2 }" judge "$clicks"
prints "masks" "$masks_answers" judge "$masks"
prints "standard input" "$masks_answers" spritechip judge <in.txt
prints "options before the command" "Case #2: 1" spritechip --case 2 judge - <in.txt
prints "answers as JSON" '{"case":1,"answer":[0,1]}' judge "$rects" --json
prints "a count as JSON" '{"case":2,"answer":1}' judge "$masks" --json --case 2
prints "a later case sees nothing of an earlier one" $'{ 0,  1 }\n{ }' \
  judge "${rects}next\n{14}\n{24}\n{1}\n{1}\n"
prints "empty lists" "{ }" judge '{}\n{}\n{}\n{}'
prints "--format splits a run" $'{ 0,  2 }\n{ 0,  2 }' judge "$clicks$clicks" --format clicks
prints "lists that span lines, with remarks" "{ 0 }" \
  judge 'Returns:int[]\n0)\n{30,\n\n 1} rows\n\n{75,\n1},\nReturns: {\n0 }\nas {0} shows'

prints "--dump lines" "$(printf 'case 1 line %d: 0 1\n' 24 25 26 27)" judge "$rects" --dump lines
prints "--dump pairs" $'case 1 pair 0 2 at 1,1 pixels 1\ncase 2 pair 0 1 at 7,5 pixels 1' \
  judge "$masks" --dump pairs
prints "--dump pen" $'case 1 pen 0 at 99,20: sprite 0\ncase 1 pen 1 at 99,19: none' \
  judge '{20,19}\n{99,99}' --dump pen
prints "lines as JSON" '{"case":2,"line":5,"sprites":[0,1]}' judge "$masks" --dump lines --json --case 2
prints "pairs as JSON" '{"case":1,"a":0,"b":1,"x":14,"y":24,"pixels":16}' judge "$rects" --dump pairs --json
prints "the pen as JSON" '{"case":1,"pen":0,"x":-9,"y":700,"sprite":null}' judge '{700}\n{-9}' --dump pen --json
prints "negative places keep their coordinates" "case 1 pair 0 1 at -4,-7 pixels 48" \
  judge '{-4,-6}\n{-7,-7}\n{8,8}\n{8,8}' --dump pairs
prints "far places are shifted" "case 1 pair 0 1 at 2147483647,-2147483648 pixels 2" \
  judge '{2147483647,2147483647}\n{-2147483648,-2147483648}\n{2,3}\n{1,1}' --dump pairs
prints "a zero size has no pixels" "{ }" judge '{0,1,9999999}\n{0,1,0}\n{10,0,0}\n{10,0,5}'
prints "a bitmap of no size" "Case #1: 0" judge '1\n2\n0 3\n2 0\n3\n0 0 0\n0 0 0\n1 0 0'
prints "run speaks of frames" "frame 0 pair 0 2 at 1,1 pixels 1" \
  spritechip run <(printf '%b' "$masks") --headless --dump pairs

fails "a wrong expected list" 1 "in.txt:5: case 1 gives { 0,  1 }, but the file expects { 2 }" \
  judge "${rects}Returns: { 2 }\n$rects"
also "and the judge goes on" $'{ 0,  1 }\n{ 0,  1 }'
fails "a wrong expected count, under --dump" 1 "in.txt:16: case 2 gives 1" \
  judge "${masks}Case #1: 1\nCase #2: 7\n" --dump pairs

prints "labelled lists" "{ 0,  1 }" judge 'x = {10,14}\nint[] y = {20,24};\nwidth: {8,8}\nheight={8,8}'
prints "labelled lists among bare ones" "{ 0,  1 }" judge 'x = {10,14}\ny = {20,24}\n{8,8}\n{8,8}'
prints "labelled lists on one line" "{ 0 }" judge 'rows = {20}, cols = {99}'
prints "a label in a remark is no list" "{ 0 }" judge '{20} was: {7}\n{99}\nFor example: {1}'
fails "labelled lists out of order" 2 'in.txt:2: "w" is list 2 of 4' judge 'x = {1}\nw = {1}\ny = {1}\nh = {1}'
fails "x and y alone are not clicks" 2 'in.txt:1: "x" is list 1 of 2' judge 'x = {60}\ny = {25}'
fails "a labelled answer" 1 "expects { 2 }" judge "${rects}expected = {2}"
prints "a labelled list in the commentary of masks" "$masks_answers" judge "ids = {0, 1}\n$masks"
fails "an answer with no colon" 1 "expects 7" judge "${masks}Case #1 1\nCase #2 - 7"
fails "one with words after it too" 2 'in.txt:15: found "pairs"' judge "${masks}Case #1 2 pairs"
fails "a second masks input" 2 "in.txt:16: a second input" judge "${masks}Case #1: 1\n$masks"
fails "masks before lists" 2 "in.txt:1: a masks input starts here" judge "$masks$rects"
fails "answers for only some cases" 0 "only 1 of the 2 cases was checked; case 2 has no" judge "${masks}Case #1: 1"
fails "and for only some lists" 0 "case 1 has no" judge "${rects}next\n${rects}Returns: {0, 1}"

if command -v qemu-x86_64 >/dev/null && [[ $(uname -m) == x86_64 ]]; then
  printf '%b' "$masks" >in.txt
  prints "a processor with AVX2 but no POPCNT" "case 2 pair 0 1 at 7,5 pixels 1" \
    qemu-x86_64 -cpu max,-popcnt "$SPRITECHIP" judge in.txt --dump pairs --case 2
fi

declare -A saved_as=(
  [CRLF]='s/\n/\r\n/g' [CR]='s/\n/\r/g' [blank lines]='s/\n/\n\n \n/g' [tabs]='s/ /\t/g'
  [trailing spaces]='s/\n/  \n /g' [no-break spaces]='s/ /\xC2\xA0/g; s/\n/\xC2\xA0\n/g'
  [a byte-order mark]='s/^/\xEF\xBB\xBF/' [no last newline]='s/\n$//'
)
for way in "${!saved_as[@]}"; do
  for format in rects clicks masks; do
    printf '%b' "${!format}" | LC_ALL=C sed -z "${saved_as[$way]}" >"две formes.txt"
    prints "$format with $way" "$(judge "${!format}")" spritechip judge "две formes.txt"
  done
done

fails "an empty file" 2 "in.txt:1: no judge input" judge ''
fails "a missing file" 2 "nowhere.txt: No such file" spritechip judge nowhere.txt
fails "a folder" 2 "Is a directory" spritechip judge .
fails "UTF-16" 2 "UTF-16" judge '\xFF\xFE1\0\n\0'
fails "UTF-16 with no mark" 2 "UTF-16" judge '1\0\n\0'
fails "an endless binary file" 2 "binary" spritechip judge /dev/zero
fails "three lists" 2 "in.txt:2: a run of 3 lists" judge 'title\n{1}\n{1}\n{1}'
fails "eight lists" 2 "--format" judge "$rects$rects"
fails "mixed formats" 2 "in.txt:6: these 2 lists are clicks" judge "${rects}and\n$clicks"
fails "a list left over" 2 "in.txt:3: this case has 1 of the 2" judge "$clicks{1}" --format clicks
fails "unequal lists" 2 "in.txt:2: this list has 1 numbers; expected 2" judge '{1,2}\n{1}'
fails "an open list" 2 "in.txt:2: the file ends too soon" judge '{1}\n{1,'
fails "a fraction" 2 'in.txt:1: found ".5}"' judge '{1.5}\n{1}'
fails "numbers after a list" 2 "in.txt:1:" judge '{1} 2\n{1}'
fails "a negative size" 2 "in.txt:3: a width is -1" judge '{1}\n{1}\n{-1}\n{1}'
fails "a ragged row" 2 "in.txt:5: this row of bitmap 0 has 2 pixels; expected 3" judge '1\n1\n3 2\n101\n01\n0'
fails "a stray character" 2 'in.txt:4: found "x1"' judge '1\n1\n3 1\n1x1\n0'
fails "an unknown id" 2 "in.txt:6: unknown sprite id 1" judge '1\n1\n1 1\n1\n1\n1 0 0'
fails "a short line" 2 'in.txt:6: found "0 0"' judge '1\n1\n1 1\n1\n2\n0 0\n0 0 0'
fails "a short file" 2 "in.txt:6: the file ends too soon" judge '1\n1\n1 1\n1\n1000000\n0 0 0\n'
fails "numbers left over" 2 "in.txt:15: " judge "${masks}0 1 1\n"
fails "a count is not taken at its word" 2 "ends too soon" judge '2000000000\n2000000000\n'
fails "no such case" 2 "no case 3" judge "$masks" --case 3

fails "a sprite past the limit" 3 "in.txt:3: a width is 4097" judge '{1}\n{1}\n{4097}\n{1}'
fails "a place past the limit" 3 "in.txt:1: x is too large" judge '{99999999999999999999}\n{1}\n{1}\n{1}'
fails "a raster past the limit" 3 "1048577 x 1" judge '{0,1048576}\n{0,0}\n{1,1}\n{1,1}'
fails "too many sprites" 3 "in.txt:5: P" judge '1\n1\n1 1\n1\n1048577\n'
truncate -s 257M large.txt
fails "a file past the limit" 3 "256 MiB" spritechip judge large.txt
{ printf '1\n1\n1 1\n1\n2897\n' && yes '0 0 0' | head -n 2897; } >stack.txt
prints "more pairs than can be stored are counted" "Case #1: 4194856" spritechip judge stack.txt
fails "but not listed" 3 "too many pairs" spritechip judge stack.txt --dump pairs
also "not even in part" ""

prints "--strict takes what the statement allows" "{ 0,  1 }" judge "$rects" --strict
fails "--strict on an edge" 2 "in.txt:3: x + width is 257" judge '{250}\n{1}\n{7}\n{1}' --strict
fails "--strict on a click" 2 "in.txt:1: a row is 400" judge '{400}\n{1}' --strict
fails "--strict on a place" 2 "in.txt:6: X is 100001" judge '1\n1\n1 1\n1\n1\n0 100001 0' --strict

check "--png" judge "$clicks" --png a.png
prints "shows the raster" 600x400 png_size a.png
check "--view" judge "$rects" --png a.png --view 10,20,12,13
prints "shows that part" 12x13 png_size a.png
check "--png of a large raster" judge '{0,9999}\n{0,0}\n{1,1}\n{1,1}' --png a.png
prints "is zoomed out" 3334x86 png_size a.png
fails "--view outside the raster" 2 "which is 0,0,256,256" judge "$rects" --png a.png --view 250,0,9,9

check "--fit, --scale and --annotate" judge "$rects" --png a.png --fit --scale 4 --annotate
prints "show the sprites' box and a margin" 364x324 png_size a.png
# The numbers in a picture, as their pixels in the ink of text, where no box is.
number_pixels() {
  echo "for _, i in ipairs{$1} do sprite[i] = {x = 40, y = 40, w = 4, h = 4, ghost = true} end" >numbers.lua
  spritechip run numbers.lua --headless --annotate --png numbers.png &&
    convert numbers.png -fill black -draw 'rectangle 40,40 43,43' -depth 8 rgb:- |
    od -An -v -tx1 -w3 | grep -c 'd3 d8 e3'
}
if command -v convert >/dev/null; then
  check "a number is drawn" test "$(number_pixels 12)" -gt "$(number_pixels 1)"
  prints "and two at one corner are both whole" $(($(number_pixels 3) + $(number_pixels 12))) number_pixels 3,12
fi
fails "--scale past 16" 2 "--scale" judge "$rects" --png a.png --scale 17
prints "--dump sprites" $'case 1 sprite 0 lines 20-27 at 10,20 size 8x8\ncase 1 sprite 1 lines 24-31 at 14,24 size 8x8\ncase 1 sprite 2 lines 90-90 at 90,90 size 1x1' \
  judge "$rects" --dump sprites

answered() { printf '%b' "$2" >answers.txt && judge "$1" --answers answers.txt; }
check "--answers" answered "$rects" '\xEF\xBB\xBF{0,1}\r\n\r\n'
fails "a wrong one" 1 "case 1" answered "$rects" '{0}'
fails "a missing one" 1 "the answer for case 1 is missing" answered "$rects" ''
fails "an extra one" 1 "answers.txt:2: an extra answer, for case 2" answered "$rects" '{0,1}\n{}'
fails "one that is no answer" 2 "answers.txt:1: " answered "$rects" 'yes'

printf '%b' "${rects}Returns: {0, 1}" >right.txt
printf '%b' "${rects}Returns: {0}" >wrong.txt
printf '%b' "$rects" >unanswered.txt
printf '{1,3\n' >faulty.txt
echo 'expect(1, 1)' >script
attempt spritechip test right.txt wrong.txt unanswered.txt faulty.txt script
prints "test checks a judge input's answers" $'ok 1\nnot ok 2\nnot ok 3\nnot ok 4\nok 5' grep -Eo '^(not )?ok [0-9]' <<<"${tap:=$out}"
check "and names the wrong one" grep -F 'case 1 gives { 0,  1 }, but the file expects { 0 }' <<<"$tap"
check "or that there is none" grep -F 'unanswered.txt: nothing was checked' <<<"$tap"
check "or the judge's own complaint" grep -F "$(spritechip judge faulty.txt 2>&1)" <<<"$tap"
prints "two dumps at once" "$(spritechip judge right.txt --dump lines && spritechip judge right.txt --dump pairs)" \
  spritechip judge right.txt --dump pairs --dump lines

# One sprite is shown twice. The picture must not depend on the size of the raster around it.
for side in 256 5000; do
  echo "chip{width = $side, height = $side} sprite[0] = {x = 20, y = 20, w = 8, h = 8}
    sprite[1] = {x = 24, y = 24, w = 8, h = 8} wait_line(40) sprite[0].y = 50 wait_frame()" >"twice-$side.lua"
  spritechip run "twice-$side.lua" --headless --fit --annotate --png "twice-$side.png" --record "twice-$side.trace"
done
spritechip run twice-5000.trace --headless --fit --annotate --png twice-trace.png
check "--fit and --annotate keep mid-frame changes on a large raster" cmp twice-256.png twice-5000.png
check "in a trace too" cmp twice-256.png twice-trace.png

fails "a shortened option" 2 "unknown option --js" spritechip judge --js
prints "options after the file, even for POSIX" '{"case":1,"answer":[0,1]}' env POSIXLY_CORRECT=1 spritechip judge - --json <in.txt
fails "too few frames for the clicks" 2 "--frames is too few" spritechip run <(printf '%b' "$clicks") --headless --frames 2
fails "an answer with a remark" 1 "expects 7" judge "${masks}Case #2: 7 (by hand)"
fails "an answer that is no list" 2 'in.txt:5: found "[2]"' judge "${rects}Returns: [2]"
fails "an answer with separators" 2 'in.txt:15: found ",000"' judge "${masks}Case 1: 1,000"
fails "a list with no first brace" 2 'in.txt:3: found "4,1}"' judge '{1,3}\n{1,3}\n4,1}\n3,4}'
fails "--png over the input" 2 "would overwrite" judge "$rects" --png in.txt
fails "an answer for no case" 2 "in.txt:15: an answer for case 3" judge "${masks}Case #3: 1"
fails "two answers" 2 "in.txt:16: a second answer" judge "${masks}Case #1: 1\nCase #1: 2"
fails "two lists as answers" 2 "in.txt:6: a second answer" judge "${rects}Returns: {}\nReturns: {}"
fails "an unknown option" 2 "unknown option --fast" spritechip judge --fast
fails "an option of another command" 2 "judge does not take --gif" spritechip judge --gif a.gif
fails "a bad value" 2 '--dump takes lines, pairs, pen, sprites, tiles, objects, touches or writes, not "all"' spritechip judge --dump all
fails "a missing value" 2 "--case needs" spritechip judge --case
fails "an unknown command" 2 "expected run, judge, test, report, record or reopen" spritechip in.txt
check "--version" grep -Ex 'spritechip [0-9]+\.[0-9]+\.[0-9]+' <(spritechip --version)

printf '%b' "$rects" >in.txt
fails "a full disk" 2 "No space left" bash -c 'spritechip judge in.txt >/dev/full'
fails "a full disk under --dump" 2 "No space left" bash -c 'spritechip judge stack.txt --dump lines >/dev/full'
fails "a full disk for --png" 2 "/dev/full: not written" spritechip judge in.txt --png /dev/full
head -n 1005 stack.txt | sed 's/^2897/1000/' >smaller.txt
fails "a closed pipe" 2 "Broken pipe" bash -o pipefail -c 'spritechip judge smaller.txt --dump pairs | head -n 1'

finish
