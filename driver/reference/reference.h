/* `ref`: the rendering rules in double precision. */
#ifndef HALFWAY_REFERENCE_REFERENCE_H
#define HALFWAY_REFERENCE_REFERENCE_H

#include "geometry/frame.h"

/* Its tiles are bands of whole rows. */
halfway_status hw_reference_draw(const hw_frame *frame, halfway_tile_callback *callback,
                                 void *context, halfway_stats *stats, halfway_error *error);

/* The linear colour that `triangle` has at the centre of pixel (x, y). */
vec3 hw_reference_color(const hw_frame *frame, const double linear[256],
                        const hw_triangle *triangle, int x, int y);

#endif
