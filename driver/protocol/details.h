/* Keeps the chip's texel cache, mappings and tints filled ahead of the triangles that need them.
 *
 * The cache has no tags: a page's place follows from its position in its mipmap. The driver works
 * out every pixel's footprint as the chip will, sends just the pages that are missing, and cuts a
 * triangle into pieces where two of its pages want one place. */
#ifndef HALFWAY_PROTOCOL_DETAILS_H
#define HALFWAY_PROTOCOL_DETAILS_H

#include "protocol/link.h"
#include "texture/footprint.h"

typedef struct hw_details hw_details;

/* NULL when memory runs out. Release it with hw_free. */
hw_details *hw_details_create(const halfway_allocator *allocator);

/* Forgets what the chip holds. */
void hw_details_begin_frame(hw_details *details, const hw_frame *frame, hw_link *link);

typedef void hw_draw_callback(void *context, const hw_triangle *triangle);

/* Sends what a textured or tinted triangle needs within a tile's `window`, and calls `draw` for
 * each of its pieces. */
void hw_put_detailed_triangle(hw_details *details, const hw_triangle *triangle, hw_box window,
                              hw_draw_callback *draw, void *context);

#endif
