#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

the_package_is_as_make_generate_leaves_it() {
  "$build/assembler" <"$root/rtl/compact/microcode.txt" >package.sv
  diff "$root/rtl/compact/generated/halfway_microcode_pkg.sv" package.sv
}

# Assembles an endless loop of the given lines, from line 4.
assemble() {
  printf '%s\n' 'uniform scalar a, b' 'pixel scalar p, q' 'top:' "$@" 'goto top' |
    "$build/assembler" >package.sv 2>message
}

a_result_is_awaited_only_until_its_operand_is_read() {
  assemble 'a = 1' 'b = a * 2'
  grep -q 'line 5, delay 17$' package.sv
  assemble 'a = 1' 'b = (0) + a'
  grep -q 'line 5, delay 6$' package.sv
}

a_batch_hides_part_of_the_wait() {
  assemble 'p = 1' 'q = p * 2'
  grep -q 'line 5, delay 10$' package.sv
}

the_wait_covers_a_result_from_before_a_branch() {
  assemble 'b = a * 2' 'a = 1'
  grep -q 'line 4, delay 15$' package.sv
}

refuses() {
  local status=0
  assemble "$1" || status=$?
  ((status == 2))
  grep -q "$2" message
}

faults_are_named() {
  refuses 'a = c' 'line 4: not a value: c'
  refuses 'a = p' 'line 4: values for each pixel are mixed'
  refuses 'goto nowhere' 'line 4: no instruction follows'
  refuses 'a = (b) >> 32' 'line 4: out of range: shift'
  refuses 'a = [1, 2] + [1, 2, 3]' 'line 4: a pair meets a vector'
  refuses 'p = (q * p) + p' 'no register .* for p'
}

run_cases the_package_is_as_make_generate_leaves_it \
  a_result_is_awaited_only_until_its_operand_is_read a_batch_hides_part_of_the_wait \
  the_wait_covers_a_result_from_before_a_branch faults_are_named
