#include "protocol/tile_codec.h"

#include "protocol/records.h"

static const int widths[HW_WIDTH_CODES] = HW_RESIDUAL_WIDTHS;
static const int code_weights[3] = {1, HW_WIDTH_CODES, (HW_WIDTH_CODES * HW_WIDTH_CODES)};
static const uint8_t black_row[HW_TILE_ROW_BYTES];
static const uint64_t each_byte = 0x0101010101010101;

/* The median of left, above and left + above - corner. */
static inline int predict(int left, int above, int corner) {
    const int low = left < above ? left : above;
    const int high = left < above ? above : left;
    const int plane = left + above - corner;
    const int capped = plane < high ? plane : high;
    return capped > low ? capped : low;
}

static inline int width_in(int header, int channel) {
    return widths[header / code_weights[channel] % HW_WIDTH_CODES];
}

size_t hw_group_bytes(uint8_t header) {
    if (header >= code_weights[2] * HW_WIDTH_CODES) return 0;
    return 1U + (unsigned)(width_in(header, 0) + width_in(header, 1) + width_in(header, 2));
}

static int narrowest_code(const int residuals[HW_GROUP_SIZE]) {
    int code = 0;
    for (int i = 0; i < HW_GROUP_SIZE; i++) {
        while (residuals[i] != (code ? hw_wrap_S(residuals[i], widths[code]) : 0)) code++;
    }
    return code;
}

static uint8_t *compress_group(const uint8_t *row, const uint8_t *above, int group,
                               uint8_t *bytes) {
    uint8_t *header = bytes++;
    *header = 0;
    for (int channel = 0; channel < 3; channel++) {
        int residuals[HW_GROUP_SIZE];
        for (int i = 0; i < HW_GROUP_SIZE; i++) {
            const int at = 3 * (group * HW_GROUP_SIZE + i) + channel;
            const int guess = at < 3 ? above[at] : predict(row[at - 3], above[at], above[at - 3]);
            residuals[i] = (int)hw_wrap_S(row[at] - guess, 8);
        }
        const int code = narrowest_code(residuals);
        *header += (uint8_t)(code * code_weights[channel]);
        for (int bit = 0; bit < widths[code]; bit++) {
            int plane = 0;
            for (int i = 0; i < HW_GROUP_SIZE; i++) plane |= (residuals[i] >> bit & 1) << i;
            *bytes++ = (uint8_t)plane;
        }
    }
    return bytes;
}

size_t hw_compress_window(const uint8_t *rgb, int groups, int rows, uint8_t *bytes) {
    uint8_t *end = bytes;
    const uint8_t *above = black_row;
    for (int y = 0; y < rows; y++, above = rgb, rgb += HW_TILE_ROW_BYTES) {
        for (int group = 0; group < groups; group++) end = compress_group(rgb, above, group, end);
    }
    return (size_t)(end - bytes);
}

/* Eight residuals, one a byte, from their bit planes. */
static inline uint64_t read_residuals(const uint8_t *planes, int width) {
    uint64_t residuals = 0;
    for (int bit = 0; bit < width; bit++) {
        const uint64_t own_bits = planes[bit] * each_byte & 0x8040201008040201;
        const uint64_t ones = (own_bits + 0x7F * each_byte) >> 7 & each_byte;
        /* The last plane is the sign, which fills the rest of the byte. */
        residuals |= ones * (bit == width - 1 ? 256U - (1U << bit) : 1U << bit);
    }
    return residuals;
}

static const uint8_t *expand_row(const uint8_t *bytes, int groups, const uint8_t *above,
                                 uint8_t *row) {
    int left[3] = {0};
    int corner[3] = {0};
    for (int group = 0; group < groups; group++) {
        const int header = *bytes++;
        uint64_t residuals[3];
#pragma GCC unroll 3
        for (int channel = 0; channel < 3; channel++) {
            const int width = width_in(header, channel);
            residuals[channel] = read_residuals(bytes, width);
            bytes += width;
        }
        for (int i = 0; i < HW_GROUP_SIZE; i++) {
#pragma GCC unroll 3
            for (int channel = 0; channel < 3; channel++) {
                const int up = *above++;
                const int guess = predict(left[channel], up, corner[channel]);
                left[channel] = *row++ = (uint8_t)((uint64_t)guess + residuals[channel]);
                corner[channel] = up;
                residuals[channel] >>= 8;
            }
        }
    }
    return bytes;
}

void hw_expand_window(const uint8_t *bytes, int groups, int rows, uint8_t *rgb) {
    const uint8_t *above = black_row;
    for (int y = 0; y < rows; y++, above = rgb, rgb += HW_TILE_ROW_BYTES) {
        bytes = expand_row(bytes, groups, above, rgb);
    }
}
