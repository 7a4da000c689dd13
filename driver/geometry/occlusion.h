/* Leaves out of a bin what is certain to be hidden, so that the chip need not light it. */
#ifndef HALFWAY_GEOMETRY_OCCLUSION_H
#define HALFWAY_GEOMETRY_OCCLUSION_H

#include "geometry/bins.h"

/* Finding what a triangle of less than half a bin hides would cost more than it saves. */
static inline bool hw_may_occlude(const hw_frame *frame, const hw_point points[3]) {
    const int64_t side = HW_SUBPIXELS << hw_bin_bits(frame);
    return hw_edge(points[0], points[1], points[2]) >= side * side;
}

/* Drops the triangles that lie more than `margin` in nearness behind others that fill the window.
 */
void hw_drop_hidden(const hw_frame *frame, hw_bin *bin, double margin);

#endif
