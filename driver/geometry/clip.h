/* Clipping in view space to the near and far planes and a guard band around the picture. */
#ifndef HALFWAY_GEOMETRY_CLIP_H
#define HALFWAY_GEOMETRY_CLIP_H

#include "geometry/camera.h"

enum {
    HW_CLIP_PLANES = 6,
    /* Rounding can let a plane cut a sliver twice, so more than 3 + 6 corners must fit. */
    HW_MAX_POLYGON = 24,
};

/* What only textured or tinted triangles have. */
typedef struct {
    vec3 uv; /* in x and y */
    vec3 tint;
} hw_detail;

typedef struct {
    vec3 position;
    vec3 attribute;
    hw_detail detail;
} hw_corner;

/* Pixels beyond each side of the picture in which triangles stay whole. The cap keeps any two
 * vertices within 8192 pixels; a band no wider than the picture keeps what lies unseen in it from
 * using up the range of depth. */
static inline double hw_guard_band(const hw_camera *camera) {
    const int size = camera->width > camera->height ? camera->width : camera->height;
    return size < 2040 ? size : 2040;
}

/* How far inside each plane `position` is, in that plane's own measure. */
static inline void hw_clip_distances(const hw_camera *camera, vec3 position,
                                     double distances[HW_CLIP_PLANES]) {
    const vec3 p = hw_project(camera, position);
    const double guard = hw_guard_band(camera);
    distances[0] = position.z - camera->near_plane;
    distances[1] = camera->far_plane - position.z;
    distances[2] = p.x + guard * p.z;
    distances[3] = p.y + guard * p.z;
    distances[4] = (camera->width + guard) * p.z - p.x;
    distances[5] = (camera->height + guard) * p.z - p.y;
}

/* Cuts down the triangle at the start of `polygon`, and returns the number of corners left. */
int hw_clip_triangle(const hw_camera *camera, hw_corner polygon[HW_MAX_POLYGON]);

#endif
