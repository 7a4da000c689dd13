/* Where the chip samples a texture for a pixel, bit for bit. `model` filters there, and the
 * driver learns from it exactly which texels to send. */
#ifndef HALFWAY_TEXTURE_FOOTPRINT_H
#define HALFWAY_TEXTURE_FOOTPRINT_H

#include "texture/mapping.h"

/* Of two neighbouring levels one is even and one odd; each parity has a bank of the cache. */
typedef struct {
    int level;
    int32_t weight; /* u1.12 */
    /* u13.12. Texel i lies at i + 1, so that the one before the first needs no sign. */
    int32_t x, y;
} hw_bank_footprint;

typedef struct {
    hw_bank_footprint banks[2];
} hw_footprint;

/* How fast texels pass along a mapping's axis. Along x that depends only on the row `t` of the
 * tile, and along y on the column. */
int32_t hw_log_derivative(const hw_tables *tables, const hw_texture_axis_record *axis, int t);

/* (x, y) is within the tile, and `longer` the greater of that pixel's two derivatives. */
hw_footprint hw_footprint_at(const hw_tables *tables, const hw_mapping *mapping, int x, int y,
                             int32_t longer);

#endif
