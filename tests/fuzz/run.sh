#!/usr/bin/env bash
# Runs each fuzzer from its first inputs. What it learns, and any failing input, stays in build/fuzz.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

failures=0
for source in "$root"/tests/fuzz/fuzz_*.c; do
  name=$(basename "$source" .c)
  mkdir -p "$build/fuzz/$name.corpus"
  if LSAN_OPTIONS=suppressions=$root/tests/fuzz/leaks.txt "$build/fuzz/$name" -verbosity=0 \
    -max_total_time="${FUZZ_SECONDS:-20}" -timeout=20 -print_final_stats=1 \
    -artifact_prefix="$build/fuzz/" "$build/fuzz/$name.corpus" "$root/tests/fuzz/${name#fuzz_}"; then
    echo "[       OK ] $name"
  else
    echo "[  FAILED  ] $name"
    failures=$((failures + 1))
  fi
done
((failures == 0))
