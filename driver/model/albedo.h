/* What rtl/texture/ makes of a fragment, bit for bit: its texel times its tint. */
#ifndef HALFWAY_MODEL_ALBEDO_H
#define HALFWAY_MODEL_ALBEDO_H

#include "texture/footprint.h"

enum {
    HW_CACHE_WIDTH = 1 << (HW_CACHE_COLUMN_BITS + HW_PAGE_BITS),
    HW_CACHE_HEIGHT = 1 << (HW_CACHE_ROW_BITS + HW_PAGE_BITS),
};

/* The chip has a table of mappings and tints, since triangles overlap in its pipeline. Here the
 * latest will do. */
typedef struct {
    uint8_t texels[2][3][HW_CACHE_HEIGHT][HW_CACHE_WIDTH]; /* by bank and channel */
    hw_mapping mapping;
    hw_tint_record tint[3];
    bool textured, tinted;
} hw_albedo_unit;

void hw_store_page(hw_albedo_unit *unit, int place, const uint32_t words[HW_PAGE_WORDS]);

/* (x, y) is within the tile. `shares` are those of corners 1 and 2, with `share_fraction` fraction
 * bits. The logarithms are s11.12. */
void hw_log_albedo(const hw_albedo_unit *unit, const hw_tables *tables, int x, int y,
                   const int64_t shares[2], int share_fraction, int32_t logs[3]);

#endif
