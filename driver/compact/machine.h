/* The one source of the compact core's instruction format, addresses and timing. The assembler
 * passes it on to the RTL and the microcode; docs/compact-core.md explains it. */
#ifndef HALFWAY_COMPACT_MACHINE_H
#define HALFWAY_COMPACT_MACHINE_H

#include "protocol/format.h"

// clang-format off
#define HW_COMPACT_CONSTANTS(X) \
    X(OP_TABLES, 32, "Block `slot` of the tables follows") \
    X(BLOCK_ENTRIES, 16, "Table entries in a block") \
    X(ENTRY_BITS, HW_FINE_FRACTION + HW_CURVE_SLOPE_BITS, "A table entry, and a word of memory") \
    X(NARROW_BITS, 18, "What the narrow parts of memory keep of a word") \
    X(MEMORY_BITS, 14, "An address in memory") \
    X(COLORS_AT, 0x0000, "The tile's colours") \
    X(DEPTHS_AT, 0x1000, "The tile's depths, -1 where nothing is drawn") \
    X(CURVES_AT, 0x2000, "log2, exp2, reciprocal and softplus, each a rise above a start") \
    X(POWERS_AT, 0x2800, "The table of powers of two") \
    X(LEVELS_AT, 0x2C00, "The sRGB table") \
    X(WIDE_AT, 0x3000, "The microcode's arrays of 32-bit numbers") \
    X(NARROW_AT, 0x3800, "Its arrays of narrow numbers") \
    X(PROGRAM_BITS, 9, "An address in the microcode") \
    X(REGISTER_BITS, 9, "An address in the register file") \
    X(LANE_BITS, 3, "A pixel's place in its batch") \
    X(FLAG_BITS, 5, "A flag's number") \
    X(PORT_BITS, 6, "A port's number") \
    X(STAGE_C, 4, "Clocks from a slot's issue until it names its operand c") \
    X(STAGE_WHEN, 9, "Until it reads its pixel's flag") \
    X(STAGE_D, 11, "Until it names its operand d") \
    X(STAGE_WRITE, 17, "Until its result is written and its flag shows")

#define HW_COMPACT_OPERATIONS(X) \
    X(pass) X(normalize) X(normalize_short) X(normalize_unsigned) X(exponent) X(load) X(store) \
    X(brightness) X(level) X(log) X(log_short) X(exp2) X(exp2_half) X(reciprocal) X(softplus)
#define HW_COMPACT_PRODUCTS(X) X(low) X(dot) X(mul15) X(mulhi)
#define HW_COMPACT_SOURCES(X) X(registers) X(fragment) X(kept) X(moved) X(field) X(header)
#define HW_COMPACT_SHIFTS(X) X(arithmetic) X(logical) X(amount)
#define HW_COMPACT_CONDITIONS(X) X(always) X(positive) X(negative) X(zero) X(below)
/* The three after `true` have a bit for each pixel. The microcode's own flags follow these. */
#define HW_COMPACT_FLAGS(X) \
    X(true) X(live) X(lit) X(shines) X(batch_ready) X(walking) X(replying) X(compared)

/* X(name, number, components). The walker's terms are numbered {term, high word, plane}. */
#define HW_COMPACT_PORTS(X) \
    X(per_x_low, 0, 3) X(per_x_high, 4, 3) X(per_y_low, 8, 3) X(per_y_high, 12, 3) \
    X(origin_low, 16, 3) X(origin_high, 20, 3) X(nudge_low, 24, 3) X(nudge_high, 28, 3) \
    X(top_left, 32, 2) X(bottom_right, 34, 2) X(walk, 36, 1) X(next_batch, 37, 1) \
    X(amount, 38, 1) X(background, 39, 1) X(send_tile, 40, 1) X(send_word, 41, 1) \
    X(end_reply, 42, 1) X(nowhere, 63, 1)

/* X(name, bits, meaning), from bit 0 up. An operand is an address below a bit that says whether
 * it steps through components; b and d, which reach half the registers, leave out bit 7. */
#define HW_COMPACT_FIELDS(X) \
    X(a, HW_REGISTER_BITS + 1, "A factor, or a branch's target") \
    X(b, HW_REGISTER_BITS, "The other factor") \
    X(c, HW_REGISTER_BITS + 1, "Added to the product") \
    X(d, HW_REGISTER_BITS, "Added to the operation's value, or stored") \
    X(result, HW_REGISTER_BITS + 1, "Where the result goes") \
    X(to_port, 1, "That is a port") \
    X(source, 3, "Where c comes from") \
    X(product, 2, "Which bits of the product count") \
    X(negate, 1, "Subtract the product; for a branch, go if the flag is clear") \
    X(operation, 4, "What is done to the sum") \
    X(subtract, 1, "Subtract d") \
    X(shift, 5, "The last step, to the right") \
    X(shift_kind, 2, "What is shifted in, or that the port `amount` says how far") \
    X(condition, 3, "What the sum must meet for the slot to pass") \
    X(when, 2, "The pixel's flag that must also be set") \
    X(flag, HW_FLAG_BITS, "Records whether the slot passed, or decides a branch") \
    X(last_component, 2, "Slots for each pixel, less one") \
    X(per_pixel, 1, "Repeat for each pixel of the batch") \
    X(branch, 1, "Go to `a` if `flag` is set") \
    X(waits, 1, "The delay is not zero") \
    X(delay, 5, "Clocks to wait first")
// clang-format on

enum { HW_COMPACT_CONSTANTS(HW_DEFINE_CONSTANT) };

#endif
