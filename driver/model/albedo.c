#include "model/albedo.h"

enum { full_color = (1 << HW_COLOR_BITS) - 1 };

void hw_store_page(hw_albedo_unit *unit, int place, const uint32_t words[HW_PAGE_WORDS]) {
    const int size = 1 << HW_PAGE_BITS;
    const int left = place * size % HW_CACHE_WIDTH;
    const int top = (place >> HW_CACHE_COLUMN_BITS) * size % HW_CACHE_HEIGHT;
    const int bank = place >> (HW_CACHE_COLUMN_BITS + HW_CACHE_ROW_BITS);
    for (int channel = 0; channel < 3; channel++) {
        for (int i = 0; i < size * size; i += 4) {
            hw_store_word(&unit->texels[bank][channel][top + i / size][left + i % size], *words++);
        }
    }
}

static int64_t bilinear(const hw_tables *tables, const uint8_t texels[][HW_CACHE_WIDTH],
                        const hw_bank_footprint *at) {
    const int64_t one = 1 << HW_TEXEL_FRACTION;
    const int64_t across[2] = {one - at->x % one, at->x % one};
    const int64_t up[2] = {one - at->y % one, at->y % one};
    int64_t sum = 1 << (HW_COLOR_BITS - 1);
    for (int i = 0; i < 4; i++) {
        const uint8_t level =
            texels[(at->y / one + i / 2) % HW_CACHE_HEIGHT][(at->x / one + i % 2) % HW_CACHE_WIDTH];
        const int64_t weight = across[i % 2] * up[i / 2] >> (2 * HW_TEXEL_FRACTION - HW_COLOR_BITS);
        sum += weight * (int64_t)tables->linear[level];
    }
    return sum >> HW_COLOR_BITS;
}

/* u1.16: beyond its triangle a tint may grow to twice its brightest corner. */
static int64_t tint_at(const hw_tint_record *tint, const int64_t shares[2], int share_fraction) {
    const int64_t value =
        tint->first +
        ((shares[0] * tint->to_second + shares[1] * tint->to_third) >> share_fraction);
    return hw_saturate(value, 0, 2 * full_color + 1);
}

void hw_log_albedo(const hw_albedo_unit *unit, const hw_tables *tables, int x, int y,
                   const int64_t shares[2], int share_fraction, int32_t logs[3]) {
    hw_footprint at;
    if (unit->textured) {
        const hw_texture_axis_record *axes = unit->mapping.axes;
        at = hw_footprint_at(
            tables, &unit->mapping, x, y,
            hw_max(hw_log_derivative(tables, &axes[0], y), hw_log_derivative(tables, &axes[1], x)));
    }
    for (int i = 0; i < 3; i++) {
        int64_t texel = full_color;
        if (unit->textured) {
            const int64_t even = bilinear(tables, unit->texels[0][i], &at.banks[0]);
            const int64_t odd = bilinear(tables, unit->texels[1][i], &at.banks[1]);
            texel = even + ((odd - even) * at.banks[1].weight >> HW_LOG_FRACTION);
        }
        const int64_t tint =
            unit->tinted ? tint_at(&unit->tint[i], shares, share_fraction) : full_color;
        const hw_logarithm product =
            hw_log2(tables, texel * tint, 2 * HW_COLOR_BITS + 2, 2 * HW_COLOR_BITS);
        const int32_t exponent = unit->tinted ? unit->tint[i].exponent : 0;
        logs[i] = product.positive ? (product.log >> HW_FINE_TO_LOG) + (exponent << HW_LOG_FRACTION)
                                   : HW_LOG_OF_ZERO * (1 << HW_LOG_FRACTION);
    }
}
