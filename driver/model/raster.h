/* What rtl/raster/ makes of a triangle, bit for bit. */
#ifndef HALFWAY_MODEL_RASTER_H
#define HALFWAY_MODEL_RASTER_H

#include "geometry/screen.h"
#include "model/shade.h"
#include "protocol/tile_codec.h"

typedef struct {
    hw_tile_record record;
    int32_t depth[HW_TILE_SIZE][HW_TILE_SIZE]; /* -1 where nothing is drawn */
    uint8_t rgb[HW_TILE_SIZE][HW_TILE_ROW_BYTES];
} hw_tile_buffer;

/* Returns the number of fragments that passed the depth test. */
uint32_t hw_rasterize(const hw_shader *shader, const hw_vertex_record *const corners[3],
                      hw_tile_buffer *tile);

#endif
