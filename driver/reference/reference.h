/* `ref`: the rendering rules in double precision. */
#ifndef HALFWAY_REFERENCE_REFERENCE_H
#define HALFWAY_REFERENCE_REFERENCE_H

#include "geometry/frame.h"

/* Its tiles are bands of whole rows. */
halfway_status hw_reference_draw(const hw_frame *frame, halfway_tile_callback *callback,
                                 void *context, halfway_stats *stats, halfway_error *error);

typedef struct {
    vec3 position, attribute, albedo, color;
} hw_surface_point;

/* What `triangle` has at the centre of pixel (x, y). `linear` is from hw_linear_levels. */
hw_surface_point hw_reference_point(const hw_frame *frame, const double linear[256],
                                    const hw_triangle *triangle, int x, int y);

/* The triangle seen at the first of a pixel's samples that has one, or NULL. */
const hw_triangle *hw_reference_nearest(const hw_frame *frame, int x, int y, int *sample_index);

#endif
