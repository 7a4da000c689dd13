#!/usr/bin/env bash
# Runs each fuzzer from its first inputs. What it learns, and any failing input, stays in build/fuzz.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

# Leaks are looked for once, at the end: after each input it would take most of the time.
fuzz() {
  mkdir -p "$build/fuzz/$1.corpus"
  LSAN_OPTIONS=print_suppressions=0:suppressions=$root/tests/fuzz/leaks.txt \
    "$build/fuzz/fuzz_$1" -verbosity=0 -detect_leaks=0 \
    -max_total_time="${FUZZ_SECONDS:-20}" -timeout=20 -print_final_stats=1 \
    -artifact_prefix="$build/fuzz/" "$build/fuzz/$1.corpus" "$root/tests/fuzz/$1"
}

mapfile -t cases < <(basename -s .c "$root"/tests/fuzz/fuzz_*.c | sed 's/_/ /')
run_cases "${cases[@]}"
