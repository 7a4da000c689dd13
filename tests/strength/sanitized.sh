#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

the_test_programs_pass_under_both_sanitizers() { make -C "$root" test-sanitized; }

run_cases the_test_programs_pass_under_both_sanitizers
