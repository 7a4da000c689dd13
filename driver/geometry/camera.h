/* View space and its projection to pixels. View space has the eye at its origin, x to the right,
 * y down and z ahead, so that its axes agree with the picture's. */
#ifndef HALFWAY_GEOMETRY_CAMERA_H
#define HALFWAY_GEOMETRY_CAMERA_H

#include "base/vector.h"
#include "halfway.h"

typedef struct {
    affine from_world;
    bool perspective;
    double scale;              /* pixels per unit: at z = 1 in perspective, else everywhere */
    double centre_x, centre_y; /* where the z axis meets the picture */
    double near_plane, far_plane;
    int width, height;
} hw_camera;

/* `scene` has passed halfway_check_scene. */
hw_camera hw_camera_of(const halfway_scene *scene);

affine hw_object_to_view(const hw_camera *camera, const halfway_object *object);

/* The homogeneous pixel position (x, y, w) of a point in view space. */
static inline vec3 hw_project(const hw_camera *camera, vec3 p) {
    const double w = camera->perspective ? p.z : 1;
    return (vec3){camera->scale * p.x + camera->centre_x * w,
                  camera->scale * p.y + camera->centre_y * w, w};
}

/* The point at distance `z` ahead that appears at pixel position (x, y). */
static inline vec3 hw_unproject(const hw_camera *camera, double x, double y, double z) {
    const double size = (camera->perspective ? z : 1) / camera->scale;
    return (vec3){(x - camera->centre_x) * size, (y - camera->centre_y) * size, z};
}

static inline vec3 hw_towards_eye(const hw_camera *camera, vec3 p) {
    return camera->perspective ? vec3_scale(p, -1) : (vec3){0, 0, -1};
}

/* A measure of z that is linear on the screen and larger for nearer points. */
static inline double hw_nearness(const hw_camera *camera, double z) {
    return camera->perspective ? 1 / z : -z;
}

#endif
