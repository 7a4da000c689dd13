/* The arithmetic cells of rtl/arithmetic/, bit for bit. Shifts round down. */
#ifndef HALFWAY_PROTOCOL_ARITHMETIC_H
#define HALFWAY_PROTOCOL_ARITHMETIC_H

#include "protocol/records.h"
#include "protocol/tables.h"

enum {
    HW_FINE_TO_LOG = HW_FINE_FRACTION - HW_LOG_FRACTION,
    HW_DOT_FRACTION = HW_DOT_BITS - 3,
    HW_RATIO_BITS = HW_ATTRIBUTE_BITS, /* u1.16 */
};

static inline int64_t hw_shift_left(int64_t value, int bits) {
    return bits < 64 ? (int64_t)((uint64_t)value << bits) : 0;
}

static inline int64_t hw_saturate(int64_t value, int64_t least, int64_t most) {
    return value < least ? least : value > most ? most : value;
}

/* Shifts signed `width`-bit values up together until one fills its width, and keeps the top
 * `kept` bits. Returns the shift; zeros get the largest, which ends a nibble. */
static inline int hw_normalize(int64_t *values, int count, int width, int kept) {
    uint64_t magnitudes = 0;
    for (int i = 0; i < count; i++) magnitudes |= (uint64_t)(values[i] ^ values[i] >> 63);
    const int shift =
        magnitudes ? __builtin_clzll(magnitudes) - (65 - width) : (width + 2) / 4 * 4 - 1;
    for (int i = 0; i < count; i++) {
        values[i] = hw_shift_left(values[i], 64 - width + shift) >> (64 - kept);
    }
    return shift;
}

/* A curve's value, u1.22, at the u0.`bits` position `t`. */
static inline int32_t hw_curve(const uint64_t *curve, int64_t t, int bits) {
    const int fraction_bits = bits - HW_CURVE_INDEX_BITS;
    const int64_t entry = (int64_t)curve[t >> fraction_bits];
    const int64_t rise = hw_wrap_U(entry, HW_CURVE_SLOPE_BITS) * hw_wrap_U(t, fraction_bits);
    return (int32_t)((entry >> HW_CURVE_SLOPE_BITS) + (rise >> fraction_bits));
}

typedef struct {
    int32_t log; /* of the magnitude, s7.22; far below any other for zero */
    bool positive, negative;
} hw_logarithm;

static inline hw_logarithm hw_log2(const hw_tables *tables, int64_t value, int width,
                                   int fraction_bits) {
    const hw_logarithm signs = {0, value > 0, value < 0};
    const int shift = hw_normalize(&value, 1, width, HW_FINE_FRACTION + 2);
    const int64_t mantissa = hw_wrap_U(value ^ value >> 63, HW_FINE_FRACTION);
    return (hw_logarithm){(width - 2 - fraction_bits - shift) * (1 << HW_FINE_FRACTION) +
                              hw_curve(tables->log2, mantissa, HW_FINE_FRACTION),
                          signs.positive, signs.negative};
}

static inline hw_logarithm hw_log_dot(const hw_tables *tables, const int64_t a[3],
                                      const int64_t b[3]) {
    const int64_t dot = a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    return hw_log2(tables, dot >> (2 * (HW_VECTOR_BITS - 1) - HW_DOT_FRACTION), HW_DOT_BITS,
                   HW_DOT_FRACTION);
}

/* 2^log as u2.22, for an s7.22 below 2. */
static inline int32_t hw_exp2(const hw_tables *tables, int32_t log) {
    const int32_t mantissa =
        (1 << HW_FINE_FRACTION) +
        hw_curve(tables->exp2, hw_wrap_U(log, HW_FINE_FRACTION), HW_FINE_FRACTION);
    const int shift = 1 - (log >> HW_FINE_FRACTION);
    return shift < 0 || shift > 31 ? 0 : 2 * mantissa >> shift;
}

/* 1/x as u1.16, for a u0.17 of at least 1/2 that was rounded down. */
static inline int32_t hw_reciprocal(const hw_tables *tables, int64_t x) {
    const int bits = HW_RATIO_BITS - 1;
    const int32_t fraction = hw_curve(tables->reciprocal, hw_wrap_U(~x, bits), bits);
    return 1 << bits | fraction >> (HW_FINE_FRACTION - bits);
}

/* log2(2^a + 2^b), all s11.12. */
static inline int32_t hw_log_add(const hw_tables *tables, int32_t a, int32_t b) {
    const int bits = HW_SOFTPLUS_RANGE_BITS + HW_LOG_FRACTION;
    const int32_t gap = a < b ? b - a : a - b;
    const int32_t extra = hw_curve(tables->softplus, gap >> bits ? 0 : hw_wrap_U(~gap, bits), bits);
    return (a < b ? b : a) + (extra >> (HW_FINE_TO_LOG - HW_SOFTPLUS_SCALE_BITS));
}

/* 2^log as u0.18, saturating, for an s11.12. */
static inline int32_t hw_brightness(const hw_tables *tables, int32_t log) {
    if (log >= 0) return (1 << HW_TERM_BITS) - 1;
    const int shift = ~(log >> HW_LOG_FRACTION);
    const uint64_t mantissa =
        tables->power[hw_wrap_U(log, HW_LOG_FRACTION) >> (HW_LOG_FRACTION - HW_POWER_INDEX_BITS)];
    return shift > 31 ? 0 : (int32_t)(mantissa << (HW_TERM_BITS - HW_COLOR_BITS) >> shift);
}

/* The nearest 8-bit level to a u0.16 colour. */
static inline uint8_t hw_encode_level(const hw_tables *tables, int32_t color, bool srgb) {
    if (!srgb) return (uint8_t)((255 * color + (1 << (HW_COLOR_BITS - 1))) >> HW_COLOR_BITS);
    const bool dark = color >> HW_SRGB_DARK_BITS == 0;
    const int step_bits = dark ? HW_SRGB_DARK_STEP_BITS : HW_SRGB_BRIGHT_STEP_BITS;
    const int64_t entry = (int64_t)tables->srgb[(dark ? 0 : HW_SRGB_HALF) + (color >> step_bits)];
    return (uint8_t)((entry >> HW_SRGB_BRIGHT_STEP_BITS) +
                     (hw_wrap_U(color, step_bits) > hw_wrap_U(entry, HW_SRGB_BRIGHT_STEP_BITS)));
}

/* A u0.16 colour in 12 bits of floating point, rounded down. */
static inline int32_t hw_shrink_color(int32_t color) {
    int shift = 0;
    while (color >> shift >> (HW_STORED_MANTISSA_BITS + 1)) shift++;
    return (shift << HW_STORED_MANTISSA_BITS) + (color >> shift);
}

/* The middle of the colours that shrink to `stored`. */
static inline int32_t hw_expand_color(int32_t stored) {
    const int shift = (stored >> HW_STORED_MANTISSA_BITS) - 1;
    if (shift <= 0) return stored;
    return (2 * (stored - (shift << HW_STORED_MANTISSA_BITS)) + 1) << (shift - 1);
}

#endif
