/* Boxes round points. */
#ifndef HALFWAY_FILES_BOUNDS_H
#define HALFWAY_FILES_BOUNDS_H

#include "base/vector.h"

typedef struct {
    vec3 low, high;
} hw_bounds;

#define HW_NO_BOUNDS                                                                               \
    ((hw_bounds){{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}})

static inline void hw_enclose(hw_bounds *box, vec3 p) {
    box->low = (vec3){fmin(box->low.x, p.x), fmin(box->low.y, p.y), fmin(box->low.z, p.z)};
    box->high = (vec3){fmax(box->high.x, p.x), fmax(box->high.y, p.y), fmax(box->high.z, p.z)};
}

/* The origin for an empty box. */
static inline vec3 hw_centre(const hw_bounds *box) {
    return box->low.x <= box->high.x ? vec3_lerp(box->low, box->high, 0.5) : (vec3){0, 0, 0};
}

/* What to subtract from the points so that floats can hold their shape: usually nothing. */
static inline vec3 hw_local_origin(const hw_bounds *box) {
    const vec3 centre = hw_centre(box);
    const double diagonal = vec3_length(vec3_sub(box->high, box->low));
    return vec3_length(centre) > 4 * diagonal ? centre : (vec3){0, 0, 0};
}

#endif
