#!/usr/bin/env bash
# Runs the manual's examples, and checks its links.
# - A lua block must run without an error. If its first line is "-- NAME", it is saved as that file.
# - A python block must exit 0. Those of python.md need the package, so tests/python runs them.
# - In a console block, each "$ " command must print the lines below it. It must also exit 0, unless
#   the next command is "echo $?", whose output is then the status that it must exit with.
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

run_console() { # PLACE
  local line i wanted_status commands=() outputs=()

  while IFS= read -r line; do
    if [[ $line == '$ '* ]]; then
      commands+=("${line#'$ '}")
      outputs+=('')
    else
      outputs[-1]+=${outputs[-1]:+$'\n'}$line
    fi
  done <block

  for i in "${!commands[@]}"; do
    [[ ${commands[i]} == 'echo $?' ]] && continue
    wanted_status=0
    [[ ${commands[i + 1]:-} == 'echo $?' ]] && wanted_status=${outputs[i + 1]}
    attempt bash -e -o pipefail -c "exec 2>&1; ${commands[i]}"
    [[ $status == "$wanted_status" && $out == "${outputs[i]}" ]]
    verdict $? "$1: ${commands[i]%% -*}" "status $wanted_status and ${outputs[i]}"
  done
}

run_block() { # LANGUAGE PLACE
  local name

  name=$(sed -n '1s/^-- \([a-z]*\.lua\)$/\1/p' block)
  case $1 in
    lua) cp block "${name:-block.lua}" && check "$2" spritechip run "${name:-block.lua}" --headless --frames 300 ;;
    python) [[ $2 == python.md:* ]] || check "$2" python3 block ;;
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
