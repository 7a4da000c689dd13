#include "texture/texture.h"

#include "base/error.h"
#include "base/memory.h"
#include "geometry/lighting.h"
#include "geometry/screen.h"

#include <string.h>

typedef struct {
    double linear[256];
    double borders[256]; /* the least value of each level */
} srgb_scale;

static uint8_t nearest_level(const srgb_scale *scale, double value) {
    int level = 0;
    for (int stride = 128; stride > 0; stride /= 2) {
        level += value >= scale->borders[level + stride] ? stride : 0;
    }
    return (uint8_t)level;
}

/* The texels that one of the next level covers along an axis: two, or parts of three when the
 * size is odd. */
typedef struct {
    int first, count;
    double weights[3];
} box_filter;

static box_filter filter_for(int index, int size) {
    if (size == 1) return (box_filter){0, 1, {1}};
    if (size % 2 == 0) return (box_filter){2 * index, 2, {0.5, 0.5}};
    const double half = (size - 1) / 2.0;
    return (box_filter){2 * index, 3, {(half - index) / size, half / size, (index + 1.0) / size}};
}

static void reduce(const srgb_scale *scale, const hw_mipmap *from, const hw_mipmap *to) {
    uint8_t *out = to->srgb;
    for (int y = 0; y < to->height; y++) {
        const box_filter rows = filter_for(y, from->height);
        for (int x = 0; x < to->width; x++) {
            const box_filter columns = filter_for(x, from->width);
            double sums[3] = {0};
            for (int j = 0; j < rows.count; j++) {
                const uint8_t *in =
                    from->srgb + (ptrdiff_t)3 * ((rows.first + j) * from->width + columns.first);
                for (int i = 0; i < 3 * columns.count; i++) {
                    sums[i % 3] += rows.weights[j] * columns.weights[i / 3] * scale->linear[in[i]];
                }
            }
            for (int i = 0; i < 3; i++) *out++ = nearest_level(scale, sums[i]);
        }
    }
}

halfway_status halfway_create_texture(const halfway_texture_desc *desc, halfway_texture **texture,
                                      halfway_error *error) {
    if (!desc->rgb) return HW_BAD_INPUT(error, "the texture has no texels");
    if (hw_min(desc->width, desc->height) < 1 ||
        hw_max(desc->width, desc->height) > HALFWAY_MAX_TEXTURE_SIZE) {
        return HW_BAD_INPUT(error, "texture size %dx%d is outside 1x1 to %dx%d", desc->width,
                            desc->height, HALFWAY_MAX_TEXTURE_SIZE, HALFWAY_MAX_TEXTURE_SIZE);
    }
    halfway_texture layout = {.allocator = desc->allocator, .last_level = -1};
    size_t starts[HW_PIXEL_BITS + 2] = {sizeof layout};
    for (int i = 0; (desc->width | desc->height) >> i; layout.last_level = i++) {
        const hw_mipmap level = {hw_max(desc->width >> i, 1), hw_max(desc->height >> i, 1), NULL};
        layout.levels[i] = level;
        starts[i + 1] = starts[i] + 3 * (size_t)level.width * (size_t)level.height;
    }
    halfway_texture *made = hw_allocate(&desc->allocator, starts[layout.last_level + 1], 1);
    if (!made) return HW_OUT_OF_MEMORY(error);
    *made = layout;
    for (int i = 0; i <= made->last_level; i++) made->levels[i].srgb = (uint8_t *)made + starts[i];

    const size_t row_bytes = 3 * (size_t)desc->width;
    for (size_t y = 0; y < (size_t)desc->height; y++) {
        memcpy((uint8_t *)made + starts[0] + y * row_bytes,
               desc->rgb + ((size_t)desc->height - 1 - y) * row_bytes, row_bytes);
    }
    srgb_scale scale;
    for (int i = 0; i < 256; i++) {
        scale.linear[i] = hw_decode_level(i, HALFWAY_ENCODING_SRGB);
        scale.borders[i] = hw_decode_level(i - 0.5, HALFWAY_ENCODING_SRGB);
    }
    for (int i = 0; i < made->last_level; i++)
        reduce(&scale, &made->levels[i], &made->levels[i + 1]);
    *texture = made;
    return HALFWAY_OK;
}

void halfway_free_texture(halfway_texture *texture) {
    if (!texture) return;
    const halfway_allocator allocator = texture->allocator;
    hw_free(&allocator, texture);
}
