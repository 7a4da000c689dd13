/* Sorts a frame's triangles into tiles, a row of tiles at a time so that memory stays small and
 * the device can start early. Each list keeps the order in which the triangles were given. */
#ifndef HALFWAY_GEOMETRY_BINS_H
#define HALFWAY_GEOMETRY_BINS_H

#include "geometry/frame.h"

/* Four samples a pixel fill the chip's buffer with a quarter of a tile, which then is a bin. */
enum { HW_MAX_TILES_ACROSS = HALFWAY_MAX_SIZE / HW_TILE_SIZE, HW_BINS_IN_TILE = 4 };

static inline int hw_bin_bits(const hw_frame *frame) { return HW_TILE_BITS - (frame->samples > 1); }

typedef HW_ARRAY(uint32_t) hw_triangle_list;

typedef struct {
    hw_triangle_list triangles;
    hw_box window; /* holds every pixel that they cover */
    bool has_occluder;
} hw_bin;

typedef struct {
    hw_triangle_list rows[HW_MAX_TILES_ACROSS];
    hw_bin tiles[HW_MAX_TILES_ACROSS][HW_BINS_IN_TILE]; /* with one sample, only the first */
} hw_bins;

/* Both return false when memory runs out. */
bool hw_bin_rows(hw_bins *bins, const hw_frame *frame);

/* Fills `tiles` for one row, less the triangles hidden by more than `margin` in nearness. */
bool hw_bin_tiles(hw_bins *bins, const hw_frame *frame, int row, double margin);

void hw_bins_release(hw_bins *bins, const halfway_allocator *allocator);

#endif
