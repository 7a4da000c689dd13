/* How a triangle maps pixels to texels. The driver sets up three planes on the screen: q, u q and
 * v q, where q is 1/w. The chip divides them at each pixel. */
#ifndef HALFWAY_TEXTURE_MAPPING_H
#define HALFWAY_TEXTURE_MAPPING_H

#include "geometry/frame.h"
#include "protocol/arithmetic.h"

typedef struct {
    hw_texture_plane_record planes[3]; /* q, u, v */
    hw_texture_size_record size;
    hw_texture_axis_record axes[2]; /* the derivatives along x and along y */
} hw_mapping;

enum {
    HW_MAPPING_ROW_WORDS = hw_texture_plane_words + hw_texture_axis_words,
    HW_MAPPING_WORDS = 3 * HW_MAPPING_ROW_WORDS,
};

/* For the tile whose top left pixel is (x, y). Rounding does not depend on the tile. */
hw_mapping hw_mapping_of(const hw_frame *frame, const hw_triangle *triangle, int x, int y);

void hw_pack_mapping(const hw_mapping *mapping, uint32_t words[HW_MAPPING_WORDS]);
hw_mapping hw_unpack_mapping(const uint32_t words[HW_MAPPING_WORDS]);

#endif
