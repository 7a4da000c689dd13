/* The chip's lookup tables, from their formulas. `make generate` gives the RTL the same ones. */
#ifndef HALFWAY_PROTOCOL_TABLES_H
#define HALFWAY_PROTOCOL_TABLES_H

#include "protocol/format.h"

enum {
    HW_CURVE_SEGMENTS = 1 << HW_CURVE_INDEX_BITS,
    HW_POWER_ENTRIES = 1 << HW_POWER_INDEX_BITS,
    HW_SRGB_HALF = 1 << (HW_SRGB_DARK_BITS - HW_SRGB_DARK_STEP_BITS),
    HW_SRGB_ENTRIES = 2 * HW_SRGB_HALF,
};

/* A curve rises from 0 to at most 1 as t does. Each entry holds a segment's start, u0.22, above
 * its rise. */
typedef struct {
    uint64_t log2[HW_CURVE_SEGMENTS];       /* log2(1 + t) */
    uint64_t exp2[HW_CURVE_SEGMENTS];       /* 2^t - 1 */
    uint64_t reciprocal[HW_CURVE_SEGMENTS]; /* 1 / (1 - t/2) - 1 */
    uint64_t softplus[HW_CURVE_SEGMENTS];   /* log2(1 + 2^(16 (t - 1))) / 8 */
    uint64_t power[HW_POWER_ENTRIES];       /* 2^t, u1.15, at the middle of each step */
    /* The level at an entry's first colour, above the last offset that still has that level. */
    uint64_t srgb[HW_SRGB_ENTRIES];
    uint64_t linear[256]; /* u0.16, of each level of sRGB */
} hw_tables;

void hw_tables_init(hw_tables *tables);

#endif
