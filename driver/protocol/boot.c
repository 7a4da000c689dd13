#include "protocol/boot.h"

#include "compact/machine.h"
#include "protocol/tables.h"

enum {
    high_bits = HW_ENTRY_BITS - 32,
    block_words = HW_BLOCK_ENTRIES * HW_ENTRY_BITS / 32,
    entry_count = HW_WIDE_AT - HW_CURVES_AT,
    bright_step = 1 << HW_SRGB_BRIGHT_STEP_BITS,
};

/* The core adds a colour's offset in the entry, scaled to a bright step, and keeps the carry. */
static uint64_t level_entry(const hw_tables *tables, int index) {
    const uint64_t last = tables->srgb[index] % bright_step;
    const uint64_t scale = index < HW_SRGB_HALF ? bright_step >> HW_SRGB_DARK_STEP_BITS : 1;
    return tables->srgb[index] - last + bright_step - (last + 1) * scale;
}

static uint64_t entry_at(const hw_tables *tables, int address) {
    if (address >= HW_LEVELS_AT) return level_entry(tables, address - HW_LEVELS_AT);
    if (address >= HW_POWERS_AT) return tables->power[address - HW_POWERS_AT];
    const uint64_t *const curves[] = {tables->log2, tables->exp2, tables->reciprocal,
                                      tables->softplus};
    const int index = address - HW_CURVES_AT;
    const uint64_t segment = curves[index / HW_CURVE_SEGMENTS][index % HW_CURVE_SEGMENTS];
    const uint64_t rise = segment % (1 << HW_CURVE_SLOPE_BITS);
    return rise << HW_FINE_FRACTION | segment >> HW_CURVE_SLOPE_BITS;
}

halfway_status hw_boot(hw_link *link, halfway_error *error) {
    if (!(link->report.features & HW_FEATURE_NEEDS_BOOT)) return link->status;
    hw_tables tables;
    hw_tables_init(&tables);
    for (int block = 0; block < entry_count / HW_BLOCK_ENTRIES; block++) {
        uint32_t words[block_words] = {0};
        int at = 0;
        for (int i = 0; i < HW_BLOCK_ENTRIES; i++) {
            const uint64_t entry = entry_at(&tables, HW_CURVES_AT + block * HW_BLOCK_ENTRIES + i);
            hw_put_bits(words, &at, high_bits, (int64_t)(entry >> 32));
            hw_put_bits(words, &at, 32, (int64_t)entry);
        }
        hw_link_put_control(link, HW_OP_TABLES, block, 0);
        hw_link_put(link, words, block_words);
    }
    return hw_link_finish(link, error);
}
