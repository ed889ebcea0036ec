# shellcheck shell=bash
# Bash completion for spritechip. Options and ROMs come from --help, so they cannot go stale.
_spritechip() {
  local word=${COMP_WORDS[COMP_CWORD]} words=

  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --dump) words="lines pairs pen sprites tiles objects touches writes" ;;
    --fail-on) words="lost jumped torn flicker unseen layered touch" ;;
    --format) words="rects clicks masks" ;;
    --png | --gif | --view | --case | --frames | --timeout | --seed | --scale | --record | --input | --answers) ;;
    --at | --probe | --html | --symbols | --output | -o) ;;
    --machine) words="msx sms sg1000 coleco a2600 c64" ;;
    *)
      if [[ $word == -* ]]; then
        words=$("$1" --help | grep -o -e '--[a-z-]*' | sort -u)
      elif ((COMP_CWORD == 1)); then
        words="run judge test report record reopen"
      elif [[ ${COMP_WORDS[1]} == run || ${COMP_WORDS[1]} == report ]]; then
        words=$("$1" --help | sed -n '/^ROMs:/,$s/^  \([^ ]*\).*/\1/p')
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; compgen -f -- "$word")
        return
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _spritechip spritechip
