#include "reference/sampler.h"

#include "texture/texture.h"

static vec3 bilinear(const hw_mipmap *level, const double linear[256], vec3 uv) {
    const double x = clamp(uv.x - floor(uv.x), 0, 1) * level->width - 0.5;
    const double y = clamp(uv.y - floor(uv.y), 0, 1) * level->height - 0.5;
    vec3 texels[4];
    for (int i = 0; i < 4; i++) {
        const uint8_t *t = hw_texel(level, (int)floor(x) + i % 2, (int)floor(y) + i / 2);
        texels[i] = (vec3){linear[t[0]], linear[t[1]], linear[t[2]]};
    }
    return vec3_lerp(vec3_lerp(texels[0], texels[1], x - floor(x)),
                     vec3_lerp(texels[2], texels[3], x - floor(x)), y - floor(y));
}

vec3 hw_sample_texture(const halfway_texture *texture, const double linear[256], vec3 uv,
                       vec3 per_x, vec3 per_y) {
    const vec3 size = {texture->levels[0].width, texture->levels[0].height, 0};
    const double longer =
        fmax(vec3_length(vec3_mul(per_x, size)), vec3_length(vec3_mul(per_y, size)));
    const double detail = clamp(log2(longer), 0, texture->last_level);
    return vec3_lerp(bilinear(&texture->levels[(int)floor(detail)], linear, uv),
                     bilinear(&texture->levels[(int)ceil(detail)], linear, uv),
                     detail - floor(detail));
}
