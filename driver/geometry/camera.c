#include "geometry/camera.h"

/* A fitted near plane only has to keep w above zero: depth is scaled to what is drawn. */
static const double fitted_near_over_far = 1e-7;

static affine view_transform(const halfway_camera *camera) {
    const vec3 eye = vec3_from(camera->eye);
    const vec3 ahead = vec3_normalize(vec3_sub(vec3_from(camera->target), eye));
    vec3 up = vec3_normalize(vec3_from(camera->up));
    if (vec3_length(up) == 0) {
        up = hypot(ahead.x, ahead.z) > 1e-9 ? (vec3){0, 1, 0} : (vec3){0, 0, -1};
    }
    const vec3 right = vec3_normalize(vec3_cross(ahead, up));
    const vec3 down = vec3_cross(ahead, right);
    affine view = {{right.x, down.x, ahead.x},
                   {right.y, down.y, ahead.y},
                   {right.z, down.z, ahead.z},
                   {0, 0, 0}};
    view.origin = vec3_scale(affine_direction(&view, eye), -1);
    return view;
}

affine hw_object_to_view(const hw_camera *camera, const halfway_object *object) {
    vec3 columns[4];
    bool given = false;
    for (int i = 0; i < 4; i++) {
        columns[i] =
            (vec3){object->transform[0][i], object->transform[1][i], object->transform[2][i]};
        given |= columns[i].x != 0 || columns[i].y != 0 || columns[i].z != 0;
    }
    const affine to_world = {columns[0], columns[1], columns[2], columns[3]};
    return given ? affine_compose(&camera->from_world, &to_world) : camera->from_world;
}

static double fitted_near_plane(const hw_camera *camera, const halfway_scene *scene) {
    double farthest = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        const halfway_mesh *mesh = &scene->objects[i].mesh;
        const affine to_view = hw_object_to_view(camera, &scene->objects[i]);
        for (size_t v = 0; v < mesh->vertex_count; v++) {
            const double z = affine_point(&to_view, vec3_from_floats(&mesh->positions[3 * v])).z;
            if (z > farthest) farthest = z;
        }
    }
    return farthest > 0 ? fitted_near_over_far * fmin(farthest, camera->far_plane) : 1;
}

hw_camera hw_camera_of(const halfway_scene *scene) {
    const halfway_camera *given = &scene->camera;
    const double fov_y = given->fov_y != 0 ? given->fov_y : 45;
    const bool perspective = given->ortho_height == 0;
    hw_camera camera = {
        .from_world = view_transform(given),
        .perspective = perspective,
        .scale = scene->height / (perspective ? 2 * tan(radians(fov_y) / 2) : given->ortho_height),
        .centre_x = scene->width * (0.5 - given->shift[0]),
        .centre_y = scene->height * (0.5 + given->shift[1]),
        .near_plane = given->near_plane,
        .far_plane = given->far_plane != 0 ? given->far_plane : HUGE_VAL,
        .width = scene->width,
        .height = scene->height,
    };
    if (given->near_plane == 0) {
        camera.near_plane = perspective ? fitted_near_plane(&camera, scene) : -HUGE_VAL;
    }
    return camera;
}
