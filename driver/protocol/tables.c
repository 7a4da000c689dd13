#include "protocol/tables.h"

#include "geometry/lighting.h"

static double log2_curve(double t) { return log2(1 + t); }
static double exp2_curve(double t) { return exp2(t) - 1; }
static double reciprocal_curve(double t) { return 1 / (1 - t / 2) - 1; }
static double softplus_curve(double t) {
    return ldexp(log2(1 + exp2(ldexp(t - 1, HW_SOFTPLUS_RANGE_BITS))), -HW_SOFTPLUS_SCALE_BITS);
}

static void fill_curve(uint64_t *entries, double (*curve)(double)) {
    for (int i = 0; i < HW_CURVE_SEGMENTS; i++) {
        double at[3];
        for (int k = 0; k < 3; k++) {
            at[k] = ldexp(curve((i + k / 2.0) / HW_CURVE_SEGMENTS), HW_FINE_FRACTION);
        }
        /* Moving the chord halfway to the curve halves its worst error; the half step makes up
         * for the product that the chip rounds down. */
        const double start = at[0] + (at[1] - (at[0] + at[2]) / 2) / 2 + 0.5;
        entries[i] = (uint64_t)lround(fmax(start, 0)) << HW_CURVE_SLOPE_BITS |
                     (uint64_t)lround(at[2] - at[0]);
    }
}

static uint8_t srgb_level(int color) {
    return hw_encode_channel(ldexp(color, -HW_COLOR_BITS), HALFWAY_ENCODING_SRGB);
}

/* No entry spans two changes of level, so one comparison rounds every colour exactly. */
static uint64_t srgb_entry(int index) {
    const int step =
        1 << (index < HW_SRGB_HALF ? HW_SRGB_DARK_STEP_BITS : HW_SRGB_BRIGHT_STEP_BITS);
    const int first = index % HW_SRGB_HALF * step;
    const uint8_t level = srgb_level(first);
    int last = 0;
    for (int stride = step / 2; stride > 0; stride /= 2) {
        if (srgb_level(first + last + stride) == level) last += stride;
    }
    return (uint64_t)level << HW_SRGB_BRIGHT_STEP_BITS | (uint64_t)last;
}

void hw_tables_init(hw_tables *tables) {
    fill_curve(tables->log2, log2_curve);
    fill_curve(tables->exp2, exp2_curve);
    fill_curve(tables->reciprocal, reciprocal_curve);
    fill_curve(tables->softplus, softplus_curve);
    for (int i = 0; i < HW_POWER_ENTRIES; i++) {
        tables->power[i] = (uint64_t)lround(exp2((i + 0.5) / HW_POWER_ENTRIES + HW_COLOR_BITS - 1));
    }
    for (int i = 0; i < HW_SRGB_ENTRIES; i++) tables->srgb[i] = srgb_entry(i);
    for (int i = 0; i < 256; i++) {
        const double full = (1 << HW_COLOR_BITS) - 1;
        tables->linear[i] = (uint64_t)lround(full * hw_decode_level(i, HALFWAY_ENCODING_SRGB));
    }
}
