#include "files/scene/viewpoint.h"

affine hw_view_from(vec3 towards_eye, vec3 up) {
    const vec3 z = vec3_normalize(towards_eye);
    vec3 x = vec3_normalize(vec3_cross(up, z));
    if (!(vec3_length(x) > 0)) x = (vec3){1, 0, 0};
    return (affine){x, vec3_cross(z, x), z, {0, 0, 0}};
}

vec3 hw_up_of(const halfway_camera *camera) {
    const vec3 up = vec3_normalize(vec3_from(camera->up));
    return vec3_length(up) > 0 ? up : (vec3){0, 1, 0};
}

static vec3 eye_offset(const halfway_camera *camera) {
    return vec3_sub(vec3_from(camera->eye), vec3_from(camera->target));
}

static vec3 rotated(vec3 v, vec3 axis, double degrees) {
    const vec3 along = vec3_scale(axis, vec3_dot(axis, v));
    const vec3 round = vec3_add(vec3_scale(vec3_sub(v, along), cos(radians(degrees))),
                                vec3_scale(vec3_cross(axis, v), sin(radians(degrees))));
    return vec3_add(along, round);
}

/* Carries an offset from the camera's target upwards in the view, then round the vertical. */
static vec3 orbited(vec3 offset, const halfway_camera *camera, double turn, double rise) {
    const vec3 up = hw_up_of(camera);
    const vec3 right = hw_view_from(eye_offset(camera), up).x;
    return rotated(rotated(offset, right, -rise), up, turn);
}

void halfway_move_light(halfway_light *light, const halfway_camera *camera, double turn,
                        double rise) {
    const vec3 target = vec3_from(camera->target);
    const vec3 offset = vec3_sub(vec3_from(light->position), target);
    hw_store(light->position, vec3_add(target, orbited(offset, camera, turn, rise)));
    hw_store(light->direction, orbited(vec3_from(light->direction), camera, turn, rise));
}

static void pan(halfway_camera *camera, const double heights[2]) {
    const double height = camera->ortho_height
                              ? camera->ortho_height
                              : 2 * vec3_length(eye_offset(camera)) *
                                    tan(radians(camera->fov_y ? camera->fov_y : 45) / 2);
    const affine view = hw_view_from(eye_offset(camera), hw_up_of(camera));
    const vec3 step = affine_direction(&view, (vec3){heights[0] * height, heights[1] * height, 0});
    hw_store(camera->eye, vec3_add(vec3_from(camera->eye), step));
    hw_store(camera->target, vec3_add(vec3_from(camera->target), step));
}

/* The clipping planes give way, so that nothing seen before is cut off. */
static void zoom(halfway_camera *camera, double factor) {
    if (camera->ortho_height) {
        camera->ortho_height /= factor;
        return;
    }
    hw_store(camera->eye,
             vec3_add(vec3_from(camera->target), vec3_scale(eye_offset(camera), 1 / factor)));
    camera->near_plane /= factor;
    camera->far_plane = 0;
}

void halfway_move_camera(halfway_camera *camera, const halfway_move *move, halfway_light *carried,
                         size_t carried_count) {
    if (move->turn != 0 || move->rise != 0) {
        const double sine = vec3_dot(vec3_normalize(eye_offset(camera)), hw_up_of(camera));
        const double elevation = asin(clamp(sine, -1, 1)) / radians(1);
        const double rise = hw_limit_rise(elevation + move->rise) - elevation;
        for (size_t i = 0; i < carried_count; i++) {
            halfway_move_light(&carried[i], camera, move->turn, rise);
        }
        const vec3 offset = orbited(eye_offset(camera), camera, move->turn, rise);
        hw_store(camera->eye, vec3_add(vec3_from(camera->target), offset));
    }
    pan(camera, move->pan);
    if (move->zoom > 0) zoom(camera, move->zoom);
}
