# shellcheck shell=bash
# For tests that are scripts. They start at the top of the checkout and go on in an empty folder.
set -uo pipefail

root=$PWD
build=$(realpath "${BUILD:-build}")
# shellcheck disable=SC2034 # for the scripts
halfway=$build/halfway
mkdir -p "$build/scratch"
scratch=$(mktemp -d "$build/scratch/script-XXXXXX")
cd "$scratch" || exit

started=() # the processes to end with the script
finish() {
  ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null
  cd "$root" && rm -rf "$scratch"
}
trap finish EXIT

# Runs each function, with any words after its name, as a case, which fails at its first failing command.
run_cases() {
  local name status failures=0
  for name in "$@"; do
    (
      set -eE
      trap 'echo "line $LINENO failed: $BASH_COMMAND"' ERR
      $name
    )
    status=$?
    if ((status == 0)); then
      echo "[       OK ] $name"
    else
      echo "[  FAILED  ] $name"
      failures=$((failures + 1))
    fi
  done
  ((failures == 0))
}
