/* A texture and its mipmaps. Rows run upwards, as v does. */
#ifndef HALFWAY_TEXTURE_TEXTURE_H
#define HALFWAY_TEXTURE_TEXTURE_H

#include "protocol/format.h"

typedef struct {
    int width, height;
    uint8_t *srgb;
} hw_mipmap;

struct halfway_texture {
    halfway_allocator allocator;
    int last_level; /* the one of a single texel */
    hw_mipmap levels[HW_PIXEL_BITS + 1];
};

/* Any texel, since the texture repeats. */
static inline const uint8_t *hw_texel(const hw_mipmap *level, int64_t x, int64_t y) {
    x = (x % level->width + level->width) % level->width;
    y = (y % level->height + level->height) % level->height;
    return level->srgb + 3 * (y * level->width + x);
}

#endif
