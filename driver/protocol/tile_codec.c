#include "protocol/tile_codec.h"

#include "protocol/records.h"

#include <string.h>

static const int widths[HW_WIDTH_CODES] = HW_RESIDUAL_WIDTHS;
static const int code_weights[3] = {1, HW_WIDTH_CODES, (HW_WIDTH_CODES * HW_WIDTH_CODES)};
static const uint8_t black_row[HW_TILE_ROW_BYTES];

static inline uint8_t lesser(uint8_t a, uint8_t b) { return a < b ? a : b; }
static inline uint8_t greater(uint8_t a, uint8_t b) { return a > b ? a : b; }

/* The median of left, above and left + above - corner. */
static inline uint8_t predict(uint8_t left, uint8_t above, uint8_t corner) {
    const uint8_t middle = greater(lesser(left, above), lesser(greater(left, above), corner));
    return (uint8_t)(left + above - middle);
}

static inline int width_in(int header, int channel) {
    return widths[(unsigned)header / (unsigned)code_weights[channel] % HW_WIDTH_CODES];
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

/* Eight residuals, one a byte, from their bit planes. It reads eight bytes whatever the width. */
static inline uint64_t read_residuals(const uint8_t *planes, int width) {
    const uint64_t given = hw_load_word(planes) | (uint64_t)hw_load_word(planes + 4) << 32;
    const uint64_t own = width == 8 ? UINT64_MAX : (UINT64_C(1) << 8 * width) - 1;
    /* The last plane is the sign, and stands for those above it. */
    const uint64_t sign = width ? planes[width - 1] * UINT64_C(0x0101010101010101) : 0;
    uint64_t bits = (given & own) | (sign & ~own);

    /* Transposes the 8 x 8 bits, by swapping across the diagonal of ever larger squares. */
    static const uint64_t movers[3] = {0x00AA00AA00AA00AA, 0x0000CCCC0000CCCC, 0x00000000F0F0F0F0};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const uint64_t swapped = (bits ^ bits >> (7 << i)) & movers[i];
        bits ^= swapped | swapped << (7 << i);
    }
    return bits;
}

/* A pixel depends on its left and upper neighbours, so those on a diagonal do not depend on each
 * other. A band of rows is stored by diagonals, which the compiler can do a vector at a time.
 * Row 0 is the one above the band, and diagonal 0 lies left of it. */
enum { band_rows = 16, diagonal_bytes = 3 * (1 + band_rows) + 1 };
enum { group_stride = HW_GROUP_SIZE * diagonal_bytes };

/* Each further pixel of the row lies a diagonal on. */
static inline uint8_t *start_of_row(uint8_t *band, size_t row) {
    return band + (1 + row) * diagonal_bytes + 3 * row;
}

static const uint8_t *read_row(const uint8_t *bytes, int groups, uint8_t *pixels) {
    for (int group = 0; group < groups; group++, pixels += group_stride) {
        const int header = *bytes++;
#pragma GCC unroll 3
        for (size_t channel = 0; channel < 3; channel++) {
            const int width = width_in(header, (int)channel);
            const uint64_t residuals = read_residuals(bytes, width);
            bytes += width;
#pragma GCC unroll 8
            for (size_t i = 0; i < HW_GROUP_SIZE; i++)
                pixels[i * diagonal_bytes + channel] = (uint8_t)(residuals >> 8 * i);
        }
    }
    return bytes;
}

/* Four bytes move faster than three, and the next pixel overwrites the fourth. */
static void write_row(const uint8_t *pixels, int groups, uint8_t *rgb) {
    for (int group = 0; group < groups; group++, pixels += group_stride) {
#pragma GCC unroll 8
        for (size_t i = 0; i < HW_GROUP_SIZE; i++, rgb += 3)
            memcpy(rgb, pixels + i * diagonal_bytes, i + 1 < HW_GROUP_SIZE ? 4 : 3);
    }
}

static void add_predictions(uint8_t *restrict diagonal, const uint8_t *restrict last,
                            const uint8_t *restrict second_last) {
    for (int i = 0; i < 3 * band_rows; i++)
        diagonal[3 + i] += predict(last[3 + i], last[i], second_last[i]);
}

void hw_expand_window(const uint8_t *bytes, int groups, int rows, uint8_t *rgb) {
    const size_t width = (size_t)groups * HW_GROUP_SIZE;
    const uint8_t *above = black_row;
    for (; rows > 0; rows -= band_rows) {
        const size_t last_row = (size_t)(rows < band_rows ? rows : band_rows);
        uint8_t band[(HW_TILE_SIZE + band_rows + 1) * diagonal_bytes] = {0};
        for (size_t x = 0; x < width; x++)
            memcpy(start_of_row(band, 0) + x * diagonal_bytes, above + 3 * x, 3);
        for (size_t row = 1; row <= last_row; row++)
            bytes = read_row(bytes, groups, start_of_row(band, row));
        for (size_t i = 0; i < width + last_row - 1; i++) {
            uint8_t *oldest = band + i * diagonal_bytes;
            add_predictions(oldest + (size_t)2 * diagonal_bytes, oldest + diagonal_bytes, oldest);
        }
        for (size_t row = 1; row <= last_row; row++, above = rgb, rgb += HW_TILE_ROW_BYTES)
            write_row(start_of_row(band, row), groups, rgb);
    }
}
