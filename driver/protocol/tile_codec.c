#include "protocol/tile_codec.h"

#include "protocol/records.h"

#include <string.h>

#define LAYOUT(red, green, blue)                                                                   \
    {{HW_RESIDUAL_WIDTH(red), HW_RESIDUAL_WIDTH(green), HW_RESIDUAL_WIDTH(blue)},                  \
     1 + HW_RESIDUAL_WIDTH(red) + HW_RESIDUAL_WIDTH(green) + HW_RESIDUAL_WIDTH(blue)},
#define REDS(g, b)                                                                                 \
    LAYOUT(0, g, b) LAYOUT(1, g, b) LAYOUT(2, g, b) LAYOUT(3, g, b) LAYOUT(4, g, b) LAYOUT(5, g, b)
#define GREENS(b) REDS(0, b) REDS(1, b) REDS(2, b) REDS(3, b) REDS(4, b) REDS(5, b)
_Static_assert(HW_WIDTH_CODES == 6, "the lists name every code");

const hw_group_layout hw_group_layouts[256] = {GREENS(0) GREENS(1) GREENS(2) GREENS(3) GREENS(4)
                                                   GREENS(5)};

static const int code_weights[3] = {1, HW_WIDTH_CODES, (HW_WIDTH_CODES * HW_WIDTH_CODES)};
static const uint8_t black_row[HW_TILE_ROW_BYTES];

static inline uint8_t lesser(uint8_t a, uint8_t b) { return a < b ? a : b; }
static inline uint8_t greater(uint8_t a, uint8_t b) { return a > b ? a : b; }

/* The median of left, above and left + above - corner. */
static inline uint8_t predict(uint8_t left, uint8_t above, uint8_t corner) {
    const uint8_t middle = greater(lesser(left, above), lesser(greater(left, above), corner));
    return (uint8_t)(left + above - middle);
}

static int narrowest_code(const int residuals[HW_GROUP_SIZE]) {
    int code = 0;
    for (int i = 0; i < HW_GROUP_SIZE; i++) {
        while (residuals[i] != (code ? hw_wrap_S(residuals[i], HW_RESIDUAL_WIDTH(code)) : 0))
            code++;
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
        for (int bit = 0; bit < HW_RESIDUAL_WIDTH(code); bit++) {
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

/* A channel's eight bit planes, a byte each. It reads eight bytes whatever the width. */
static inline uint64_t read_planes(const uint8_t *planes, size_t width) {
    /* The last plane is the sign, and stands for those above it. */
#define WIDTH(n)                                                                                   \
    { UINT64_MAX >> (64 - 8 * (n)), UINT64_C(0x0101010101010100) << 8 * ((n)-1) }
    static const struct {
        uint64_t own, copies;
    } by_width[] = {{0, 0},   WIDTH(1), WIDTH(2), WIDTH(3), WIDTH(4),
                    WIDTH(5), WIDTH(6), WIDTH(7), WIDTH(8)};
#undef WIDTH
    const uint64_t given = hw_load_word(planes) | (uint64_t)hw_load_word(planes + 4) << 32;
    return (given & by_width[width].own) | *(planes + width - 1) * by_width[width].copies;
}

/* Think of a bit's address as its word's number and its place in that word. This exchanges the
 * address bit of value `words_apart` in the one with that of value `bits_apart` in the other. */
static inline void exchange(uint64_t words[4], int words_apart, int bits_apart) {
    const uint64_t lower_halves = UINT64_MAX / ((UINT64_C(1) << bits_apart) + 1);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        if (i & words_apart) continue;
        const uint64_t changes = (words[i] >> bits_apart ^ words[i + words_apart]) & lower_halves;
        words[i] ^= changes << bits_apart;
        words[i + words_apart] ^= changes;
    }
}

/* From a word of planes for each of red, blue, green and nothing, to a word for each pair of
 * pixels, in which a pixel is its red, green and blue residuals and a zero. */
static inline void planes_to_pixels(uint64_t words[4]) {
    exchange(words, 1, 16);
    exchange(words, 1, 2);
    exchange(words, 2, 8);
    exchange(words, 2, 1);
    exchange(words, 2, 32);
    exchange(words, 2, 4);
}

/* A pixel depends on its left and upper neighbours, so those on a diagonal do not depend on each
 * other. A band of rows is stored by diagonals, which the compiler can do a vector at a time.
 * Row 0 is the one above the band, and diagonal 0 lies left of it. */
enum { band_rows = 16, diagonal_bytes = 3 * (1 + band_rows) + 1 };
enum { group_stride = HW_GROUP_SIZE * diagonal_bytes, row_groups = HW_TILE_SIZE / HW_GROUP_SIZE };

/* Each further pixel of the row lies a diagonal on. */
static inline uint8_t *start_of_row(uint8_t *band, size_t row) {
    return band + (1 + row) * diagonal_bytes + 3 * row;
}

typedef uint64_t band_words[4][band_rows * row_groups];

/* In two loops, so that the second can be done a vector at a time. */
static const uint8_t *read_residuals(const uint8_t *bytes, size_t groups, band_words words) {
    for (size_t group = 0; group < groups; group++) {
        const hw_group_layout layout = hw_group_layouts[*bytes];
        const uint8_t *planes = bytes + 1;
        bytes += layout.bytes;
#pragma GCC unroll 3
        for (size_t channel = 0; channel < 3; planes += layout.widths[channel++])
            words[channel][group] = read_planes(planes, layout.widths[channel]);
    }
    for (size_t group = 0; group < groups; group++) {
        uint64_t turned[4] = {words[0][group], words[2][group], words[1][group], 0};
        planes_to_pixels(turned);
        for (size_t i = 0; i < 4; i++) words[i][group] = turned[i];
    }
    return bytes;
}

/* A pixel's zero lands on the next row, which is yet to come or lies outside the window. */
static void place_row(band_words words, size_t first, size_t groups, uint8_t *pixels) {
    for (size_t group = first; group < first + groups; group++, pixels += group_stride) {
#pragma GCC unroll 8
        for (size_t i = 0; i < HW_GROUP_SIZE; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.Undefined*): every row of the band has been read
            const uint64_t pixel = words[i / 2][group] >> i % 2 * 32;
            hw_store_word(pixels + i * diagonal_bytes, (uint32_t)pixel);
        }
    }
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
        band_words residuals;
        bytes = read_residuals(bytes, last_row * (size_t)groups, residuals);
        for (size_t row = 1; row <= last_row; row++)
            place_row(residuals, (row - 1) * (size_t)groups, (size_t)groups,
                      start_of_row(band, row));
        for (size_t i = 0; i < width + last_row - 1; i++) {
            uint8_t *oldest = band + i * diagonal_bytes;
            add_predictions(oldest + (size_t)2 * diagonal_bytes, oldest + diagonal_bytes, oldest);
        }
        for (size_t row = 1; row <= last_row; row++, above = rgb, rgb += HW_TILE_ROW_BYTES)
            write_row(start_of_row(band, row), groups, rgb);
    }
}
