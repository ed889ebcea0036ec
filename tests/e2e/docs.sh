#!/usr/bin/env bash
# The manual's examples. A lua block must run clean; one that opens with "-- NAME" is also saved
# as that file. A python block must exit 0. In a console block, each "$ " line must print the rest.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

run_console() {
  local line command='' wanted=''

  while IFS= read -r line; do
    if [[ $line != '$ '* ]]; then
      wanted+=$line$'\n'
      continue
    fi
    [[ -z $command ]] || prints "$1: ${command%% -*}" "${wanted%$'\n'}" bash -c "{ $command; } 2>&1; true"
    command=${line#'$ '} wanted=
  done < <(cat block && echo '$ ')
}

run_block() { # LANGUAGE PLACE
  local name

  name=$(sed -n '1s/^-- \([a-z]*\.lua\)$/\1/p' block)
  case $1 in
    lua) cp block "${name:-block.lua}" && check "$2" spritechip run "${name:-block.lua}" --headless --frames 300 ;;
    python) check "$2" python3 block ;;
    console) run_console "$2" ;;
  esac
}

# The files that the examples open.
head -c 10003 /dev/zero >picture.kla
head -c 14343 /dev/zero >picture.sc2

for page in "$project"/README.md "$project"/docs/*.md; do
  number=0 language=
  while IFS= read -r -u 3 line; do
    number=$((number + 1))
    if [[ $line == '```' && -n $language ]]; then
      run_block "$language" "${page##*/}:$number" </dev/null
      language=
    elif [[ $line == '```'?* ]]; then
      language=${line#'```'}
      : >block
    elif [[ -n $language ]]; then
      printf '%s\n' "$line" >>block
    fi
  done 3<"$page"

  while read -r link; do
    check "${page##*/} links to $link" test -e "$(dirname "$page")/$link"
  done < <(grep -o ']([^)#]*' "$page" | cut -c 3- | sort -u | grep .)
done

finish
