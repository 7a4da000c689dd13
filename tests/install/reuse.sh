#!/usr/bin/env bash
# Takes the core into another design, with the very snippets of docs/core.md.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

snippet() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" "$root/docs/core.md"; }
fusesoc() { XDG_CACHE_HOME=$scratch "$build/fusesoc" --cores-root "$root/rtl" "$@"; }

the_core_passes_lint_at_another_size() {
  fusesoc run --target lint halfway:halfway:core --Lanes 1 --StreamBytes 8
}

a_design_that_depends_on_it_passes_lint() {
  mkdir design
  snippet systemverilog >design/gpu.sv
  snippet yaml >design/gpu.core
  fusesoc --cores-root design run --target lint me:demo:gpu
}

run_cases the_core_passes_lint_at_another_size a_design_that_depends_on_it_passes_lint
