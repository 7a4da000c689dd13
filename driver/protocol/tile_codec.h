/* Lossless compression of a tile's window, as docs/protocol.md describes it. */
#ifndef HALFWAY_PROTOCOL_TILE_CODEC_H
#define HALFWAY_PROTOCOL_TILE_CODEC_H

#include "protocol/format.h"

enum {
    HW_TILE_ROW_BYTES = 3 * HW_TILE_SIZE,
    HW_MAX_GROUP_BYTES = 1 + 3 * HW_GROUP_SIZE,
    HW_MAX_TILE_BYTES = HW_TILE_SIZE * HW_TILE_SIZE / HW_GROUP_SIZE * HW_MAX_GROUP_BYTES,
};

typedef struct {
    uint8_t widths[3];
    uint8_t bytes; /* with the header, or 0 if no group starts so */
} hw_group_layout;

/* By a group's first byte. */
extern const hw_group_layout hw_group_layouts[256];

/* `rgb` is the window's top left pixel, and its rows are HW_TILE_ROW_BYTES apart. */
size_t hw_compress_window(const uint8_t *rgb, int groups, int rows, uint8_t *bytes);

/* Every header in `bytes` must start a group, and eight more bytes must follow. */
void hw_expand_window(const uint8_t *bytes, int groups, int rows, uint8_t *rgb);

#endif
