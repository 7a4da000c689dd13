#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

the_core_file_is_as_make_generate_leaves_it() {
  diff "$root/rtl/halfway.core" "$build/halfway.core"
}

run_cases the_core_file_is_as_make_generate_leaves_it
