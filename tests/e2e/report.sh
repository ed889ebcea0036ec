#!/usr/bin/env bash
# spritechip report: its text, its JSON, its page and its status.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

# Sprite 0 meets sprite 1 in frame 5. The backdrop is colour 4 in that frame alone.
cat >meet.lua <<'LUA'
chip{model = "tms9918"}
send(1, {0xC0, 0x81, 0x01, 0x85}) -- display on; the attribute table at $80
sprite[2].y = 208 -- ends the table
local block = pattern{"########", "########", "########", "########"}
sprite[1] = {x = 60, y = 49, pattern = block, color = 8}
print("from the script")
for frame = 0, 19 do
  send(1, {frame == 5 and 4 or 1, 0x87})
  sprite[0] = {x = 44 + 2 * frame, y = 49, pattern = block, color = 15}
  wait_frame()
end
LUA
echo 'sprite[0] = {w = 8, h = 8}' >calm.lua

# The fields of each JSON record, as Python reads them.
records() { # EXPRESSION ARGUMENT...
  spritechip report --json "${@:2}" | python3 -c "
import json, sys
for r in map(json.loads, sys.stdin): print($1)"
}

# Reads a page as a browser would. `pictures` saves each PNG as 0.png, 1.png and so on.
cat >page.py <<'PYTHON'
import base64, html.parser, sys

class Page(html.parser.HTMLParser):
    tag, pictures = None, 0

    def handle_starttag(self, tag, attributes):
        self.tag, link = tag, dict(attributes).get("href", "#")
        if sys.argv[2] == "outside" and (tag in ("script", "img", "link") or
                                         not link.startswith(("#", "data:"))):
            print(tag)
        if sys.argv[2] == "pictures" and tag == "image":
            with open(f"{self.pictures}.png", "wb") as file:
                file.write(base64.b64decode(link.split(",")[1], validate=True))
            self.pictures += 1

    def handle_endtag(self, tag):
        self.tag = None

    def handle_data(self, text):
        if self.tag == sys.argv[2]:
            print(text)

Page().feed(open(sys.argv[1], encoding="utf-8").read())
PYTHON

# Text.
attempt spritechip report meet.lua
[[ $status == 0 && $out == 'meet.lua: 600 frames and 2 objects on the tms9918
Findings: 0 lost, 0 jumped, 0 torn, 0 flicker, 0 unseen, 0 layered, 1 touch
'*' spritechip run meet.lua --at 5' && $err == 'from the script' ]]
verdict $? "a script runs for 600 frames, and prints to standard error" "one touch at frame 5"
prints "a run with no finding takes two lines" 2 sh -c 'spritechip report calm.lua --frames 3 | wc -l'

spritechip run meet.lua --headless --frames 30 --record meet.trace >/dev/null
prints "the command repeats --input and --seed" 'spritechip run meet.lua --input meet.trace --seed 7 --at 5' \
  sh -c "spritechip report meet.lua --seed 7 --input meet.trace | grep -o 'spritechip run.*'"
echo 'al C:0810 .start' >names.lbl
prints "and --symbols" 'spritechip run meet.trace --symbols names.lbl --at 5' \
  sh -c "spritechip report meet.trace --symbols names.lbl | grep -o 'spritechip run.*'"

name=$'-it\'s <img src=x> & "$HOME".lua'
cp meet.lua "./$name"
command=$(spritechip report --frames 30 -- "$name" 2>/dev/null | grep -o 'spritechip run.*')
prints "a shell runs the command, whatever the name" $'from the script' sh -c "$command --headless"

# A crowd of 50 sprites that all touch has more touches than are kept.
echo 'for i = 0, 49 do sprite[i] = {x = 20 + i % 7, y = 20 + i // 7, w = 16, h = 16} end' >crowd.lua
attempt spritechip report crowd.lua --frames 2
[[ $out == *'1225 touch'* && $out == *'leaves out 225.'* ]]
verdict $? "findings beyond the limit are counted and owned up to" "1225 touches, 225 left out"
echo 'poke(reg.CAPTURE, 0) wait_frame()' >blind.lua
check "frames that could not be judged are owned up to" \
  sh -c 'spritechip report blind.lua --frames 3 | grep -q "findings may be missing"'

for rom in tms9918 invaders bounce; do
  spritechip report "$rom" --frames 200 >screen.txt
  check "the report of $rom fits a screen" awk 'length > 100 || NR > 24 { exit 1 }' screen.txt
done

# JSON.
prints "JSON has its keys in order" "finding first last objects x y text" records '*r' meet.trace
prints "JSON has the finding" "touch 5 11 [0, 1] 60 50" records '*list(r.values())[:6]' meet.trace
records 'r["first"]' bounce --frames 200 >firsts.txt
rising() { [[ $(sort -u "$1" | wc -l) -gt 5 ]] && sort -nc "$1"; }
check "JSON is in the order of first" rising firsts.txt

# Status.
fails "--fail-on fails on its kind" 1 "1 touch" spritechip report meet.trace --fail-on lost,touch
check "--fail-on passes other kinds" spritechip report meet.trace --fail-on lost,flicker
echo 'wait_frame() expect(1, 2)' >wrong.lua
fails "a failed check fails" 1 "wrong.lua:1" spritechip report wrong.lua --frames 2
printf '{1,3,9}\n{1,3,9}\n{4,1,1}\n{3,4,1}\n' >case.txt
fails "a judge input is refused" 2 "judge input" spritechip report case.txt
echo 'wait_frame() error("broken")' >broken.lua
attempt spritechip report broken.lua
[[ $status == 2 && $err == *broken* && $out == *'The run stopped early.'* ]]
verdict $? "a run that breaks is reported as far as it went" "status 2"

# The page.
spritechip run meet.lua --headless --frames 6 --png frame5.png >/dev/null
for source in meet.lua meet.trace; do
  mkdir "$source.out"
  spritechip report "$source" --frames 30 --html "$source.out/page.html" >/dev/null 2>&1
  prints "$source leaves only the page" page.html ls -A "$source.out"
  rm -f 0.png && python3 page.py "$source.out/page.html" pictures
  check "the picture from $source is the finding's frame" compare -metric AE 0.png frame5.png null:
done

{ echo 'wait_frame() wait_frame() chip{model = "sms"}' && cat meet.lua; } >later.lua
spritechip report later.lua --frames 30 --html later.html >/dev/null 2>&1
rm -f 0.png && python3 page.py later.html pictures
check "the picture is from the right chip" compare -metric AE 0.png frame5.png null:
prints "the command counts the frames of earlier chips" "spritechip run later.lua --at 7" \
  python3 page.py later.html code
spritechip run later.lua --headless --at 7 --png later.png >/dev/null 2>&1
check "the command stops at the finding" compare -metric AE later.png frame5.png null:
fails "--at past the end counts every chip" 2 "last frame is 8" \
  spritechip run later.lua --headless --frames 9 --at 9

# The TIA's frames differ in height here, and its colours change in the middle of a line.
cp "$project/tests/e2e/objects/tia.lua" .
echo "require('tia').fly_by{}" >wide.lua
spritechip run wide.lua --headless --frames 5 --png frame4.png >/dev/null
spritechip report wide.lua --frames 12 --html wide.html >/dev/null
rm -f 0.png && python3 page.py wide.html pictures
check "the TIA's picture is the finding's frame" compare -metric AE 0.png frame4.png null:
check "its pixels are shown twice as wide" grep -q 'viewBox="0 0 320 53"' wide.html
check "and so are its boxes" grep -q 'class="box" x="120" y="20" width="16" height="6"' wide.html

spritechip report --frames 30 --html named.html -- "$name" >/dev/null 2>&1
prints "a name stays text in the page" "$name" python3 page.py named.html h1
prints "the page has the command" "$command" python3 page.py named.html code
prints "the page needs no script or other file" "" python3 page.py named.html outside

attempt spritechip report meet.lua --html nowhere/page.html
[[ $status == 2 && $err == 'nowhere/page.html: not written: No such file or directory' ]]
verdict $? "an unwritable page is refused before the run" "status 2, and no print from the script"
echo old >kept.html
echo 'this is not Lua' >bad.lua
fails "a run that does not start fails" 2 bad.lua spritechip report bad.lua --html kept.html
prints "and leaves the old page, and no other file" old sh -c 'cat kept.html; find . -name "*.part*"'

finish
