/* Trilinear filtering in double precision. */
#ifndef HALFWAY_REFERENCE_SAMPLER_H
#define HALFWAY_REFERENCE_SAMPLER_H

#include "base/vector.h"
#include "halfway.h"

/* Each of `uv` and its two derivatives on the screen has u in x and v in y. `linear` decodes a
 * level of sRGB. */
vec3 hw_sample_texture(const halfway_texture *texture, const double linear[256], vec3 uv,
                       vec3 per_x, vec3 per_y);

#endif
