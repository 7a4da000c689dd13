/* What framing a scene and moving through it share. */
#ifndef HALFWAY_FILES_SCENE_VIEWPOINT_H
#define HALFWAY_FILES_SCENE_VIEWPOINT_H

#include "base/vector.h"
#include "halfway.h"

/* The axes of a view: x to the right, y up, z towards the eye. */
affine hw_view_from(vec3 towards_eye, vec3 up);

/* The camera's `up` at unit length, or +y if it has none. */
vec3 hw_up_of(const halfway_camera *camera);

/* Straight above or below, a view would lose its sense of right and left. */
static inline double hw_limit_rise(double degrees) { return clamp(degrees, -89.9, 89.9); }

static inline void hw_store(double out[3], vec3 v) {
    out[0] = v.x;
    out[1] = v.y;
    out[2] = v.z;
}

#endif
