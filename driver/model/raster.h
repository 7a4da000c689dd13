/* What rtl/raster/ and rtl/tile/ make of a triangle, bit for bit. */
#ifndef HALFWAY_MODEL_RASTER_H
#define HALFWAY_MODEL_RASTER_H

#include "model/shade.h"

typedef struct {
    int32_t depth;     /* -1 where nothing is drawn */
    uint16_t color[3]; /* as hw_shade gives it */
} hw_sample;

typedef struct {
    hw_tile_record record;
    hw_box scissor;
    hw_sample samples[HW_TILE_SIZE * HW_TILE_SIZE];
} hw_tile_buffer;

hw_box hw_window_of(const hw_tile_record *tile);

/* Returns the number of fragments that passed the depth test. */
uint32_t hw_rasterize(const hw_shader *shader, const hw_vertex_record *const corners[3],
                      hw_tile_buffer *tile);

/* A pixel as it is read back. */
void hw_resolve(const hw_shader *shader, hw_tile_buffer *tile, int x, int y, uint8_t rgb[3]);

#endif
