#!/usr/bin/env bash
# Takes a small design to an 85F bitstream through boards/placer, and by nextpnr alone.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

# The tools see no folder above the one in which they start.
folder=${BUILD:-build}/sample
venvs=${VENVS:-${BUILD:-build}/venvs}

build_sample() {
  local name=$1
  shift
  make -C "$root" BUILD="$folder/$name" VENVS="$venvs" bitstream BOARD=ulx3s-85f \
    ulx3s-85f.core=halfway_sample_core CLOCK_MHZ=100 "$@"
}

nextpnr_finds_the_placement_legal_and_fast_enough() {
  build_sample placed
  grep -q 'Placed [0-9]\{4,\} cells based on constraints' "$build/sample/placed/ulx3s-85f/route.log"
}

# What is set in the hard blocks and the pins, wherever the former lie.
settings() {
  grep -E '^enum: (CIB|EBR|DSP|MULT|PIO|IOLOGIC)' "$build/sample/$1/ulx3s-85f/routed.config" |
    sed -E 's/(EBR|MULT18_|CIB\.J|DSP_)[A-Z]*[0-9]*/\1/' | sort
}

hard_blocks_are_set_up_as_without_the_placer() {
  build_sample direct ulx3s-85f.placer=
  (($(settings direct | grep -c CIB) > 100))
  diff <(settings direct) <(settings placed)
}

a_netlist_that_is_not_packed_is_refused() {
  local status=0
  "$build/placer" "$build/sample/placed/ulx3s-85f/netlist.json" out.json 100 1 2>error || status=$?
  ((status == 2))
  grep -q 'not a netlist that nextpnr wrote' error
  [[ ! -e out.json ]]
}

run_cases nextpnr_finds_the_placement_legal_and_fast_enough \
  hard_blocks_are_set_up_as_without_the_placer a_netlist_that_is_not_packed_is_refused
