#!/usr/bin/env bash
# Builds the core library for a Cortex-M4 as docs/library.md says, and reads its symbols.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

flags=(-mcpu=cortex-m4 -mthumb -Os -ffunction-sections)

the_core_library_links_into_firmware() {
  make -s -C "$root" core-library BUILD="$scratch" CC=arm-none-eabi-gcc AR=arm-none-eabi-ar \
    CFLAGS="${flags[*]} -fno-pic"
  arm-none-eabi-gcc "${flags[@]}" --specs=nano.specs --specs=nosys.specs -Wl,--gc-sections \
    -I"$root/driver/include" "$root/tests/install/firmware.c" libhalfway-core.a -lm -o firmware.elf
  arm-none-eabi-size firmware.elf
}

it_has_no_global_state() {
  arm-none-eabi-nm libhalfway-core.a >symbols.txt
  grep -q ' T halfway_render$' symbols.txt
  ! grep -i ' [bcd] ' symbols.txt
}

it_neither_prints_nor_exits() {
  grep -q ' U vsnprintf$' symbols.txt
  ! grep -E ' U (v?f?printf|f?puts|f?putc|putchar|f?write|perror|_?exit|abort|__assert.*)$' symbols.txt
}

the_header_serves_cpp() {
  printf '#include <halfway.h>\nint main() { return !halfway_status_text(HALFWAY_OK); }\n' >user.cpp
  "${CXX:-c++}" -std=c++11 -Wall -Wextra -Wpedantic -Werror -I"$root/driver/include" user.cpp \
    "$build/libhalfway-core.a" -o user
  ./user
}

run_cases the_core_library_links_into_firmware it_has_no_global_state it_neither_prints_nor_exits \
  the_header_serves_cpp
