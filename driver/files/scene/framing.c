/* The camera and lights of a scene that gives none: a three-quarter view in studio lighting. */
#include "files/bounds.h"
#include "files/scene/builder.h"
#include "files/scene/viewpoint.h"

static const double filled_share = 0.88; /* of the picture's width or height */
static const double three_quarters[] = {25, 22};
enum { SIDES_ALL_ROUND = 16 }; /* the picture's margin takes what shows between two of them */

/* The front of a model faces +z, or -y if z is up. */
static affine view_at(double turn_degrees, double rise_degrees, vec3 up) {
    const vec3 front = fabs(up.z) < 0.9 ? (vec3){0, 0, 1} : (vec3){0, -1, 0};
    const vec3 right = vec3_normalize(vec3_cross(up, front));
    const affine upright = {right, up, vec3_cross(right, up), {0, 0, 0}};
    const double turn = radians(turn_degrees);
    const vec3 offset = {sin(turn), tan(radians(hw_limit_rise(rise_degrees))), cos(turn)};
    return hw_view_from(affine_direction(&upright, offset), up);
}

static vec3 along_axes(const affine *frame, vec3 point) {
    const vec3 offset = vec3_sub(point, frame->origin);
    return (vec3){vec3_dot(offset, frame->x), vec3_dot(offset, frame->y),
                  vec3_dot(offset, frame->z)};
}

/* The box round all vertices, measured along the axes of `frame`, which need not be square. */
static hw_bounds extent(const halfway_scene *scene, const affine *frame) {
    hw_bounds bounds = HW_NO_BOUNDS;
    for (size_t i = 0; i < scene->object_count; i++) {
        const halfway_object *object = &scene->objects[i];
        const double(*rows)[4] = object->transform;
        for (size_t v = 0; v < object->mesh.vertex_count; v++) {
            const vec3 p = vec3_from_floats(&object->mesh.positions[3 * v]);
            const vec3 placed = {vec3_dot(vec3_from(rows[0]), p) + rows[0][3],
                                 vec3_dot(vec3_from(rows[1]), p) + rows[1][3],
                                 vec3_dot(vec3_from(rows[2]), p) + rows[2][3]};
            hw_enclose(&bounds, along_axes(frame, placed));
        }
    }
    return bounds;
}

/* Pushes two opposite sides of the view, `slope` off its axis, in until they touch the scene. Gives
 * the distance at which they meet, after moving `target` across to their middle if it is free. */
static double fit_sides(const halfway_scene *scene, const affine *view, vec3 across, double slope,
                        vec3 *target) {
    const vec3 spread = vec3_scale(across, 1 / slope);
    const affine sides = {vec3_add(view->z, spread), vec3_sub(view->z, spread), view->z,
                          view->origin};
    const vec3 reach = extent(scene, &sides).high;
    if (!target) return fmax(reach.x, reach.y);
    *target = vec3_add(*target, vec3_scale(across, (reach.x - reach.y) * slope / 2));
    return (reach.x + reach.y) / 2;
}

/* How far from the view's origin the eye must be to see a scene of this size. */
static double fit(const halfway_scene *scene, const affine *view, double size, vec3 *target) {
    const double fov_y = scene->camera.fov_y > 0 ? scene->camera.fov_y : 45;
    const double slope = filled_share * tan(radians(fov_y) / 2);
    /* A size or angle out of range is left for halfway_check_scene to name. */
    if (!(size > 0 && isfinite(size) && slope > 0 && scene->width > 0 && scene->height > 0)) {
        return 1;
    }
    const double wide_slope = slope * scene->width / scene->height;
    const double distance = fmax(fit_sides(scene, view, view->x, wide_slope, target),
                                 fit_sides(scene, view, view->y, slope, target));
    return fmax(distance, fmax(extent(scene, view).high.z, 0) + size / 10);
}

static void frame(halfway_scene *scene, const halfway_load_desc *desc) {
    halfway_camera *camera = &scene->camera;
    const bool target_free = isnan(camera->target[0]);
    const bool eye_free = isnan(camera->eye[0]);
    if (!target_free && !eye_free) return;

    const affine world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    const hw_bounds bounds = extent(scene, &world);
    vec3 target = target_free ? hw_centre(&bounds) : vec3_from(camera->target);
    if (eye_free) {
        const double *angles = desc->view ? desc->view : three_quarters;
        const double size = vec3_length(vec3_sub(bounds.high, bounds.low));
        const bool movable = target_free && camera->ortho_height == 0 && !desc->all_round;
        affine view = world;
        double distance = 0;
        for (int side = desc->all_round ? SIDES_ALL_ROUND - 1 : 0; side >= 0; side--) {
            view = view_at(angles[0] + 360.0 * side / SIDES_ALL_ROUND, angles[1], hw_up_of(camera));
            view.origin = target;
            distance = fmax(distance, fit(scene, &view, size, movable ? &target : NULL));
        }
        hw_store(camera->eye, vec3_add(target, vec3_scale(view.z, distance)));
    }
    hw_store(camera->target, target);
}

halfway_status hw_frame_and_light(hw_builder *builder) {
    /* Directions in the view's axes: a warm key, a cool fill from below, a rim from behind. */
    static const halfway_light studio[] = {
        {.direction = {0.55, -0.6, -0.7}, .color = {0.92, 0.86, 0.76}},
        {.direction = {-0.8, 0.25, -0.55}, .color = {0.10, 0.13, 0.19}},
        {.direction = {-0.7, -0.35, 0.65}, .color = {0.30, 0.34, 0.40}},
    };
    const halfway_load_desc *desc = builder->loader.desc;
    hw_owned_scene *owned = builder->owned;
    const halfway_camera *camera = &owned->scene.camera;
    frame(&owned->scene, desc);
    if (builder->lights_given && !desc->light) return HALFWAY_OK;

    halfway_light only = {.color = {1, 1, 1}};
    if (desc->light) {
        const affine lamp = view_at(desc->light[0], desc->light[1], (vec3){0, 1, 0});
        hw_store(only.direction, vec3_scale(lamp.z, -1));
    }
    const affine view =
        hw_view_from(vec3_sub(vec3_from(camera->eye), vec3_from(camera->target)), hw_up_of(camera));
    owned->lights.count = 0;
    owned->lights_follow_camera = true;
    for (size_t i = 0; i < (desc->light ? 1 : sizeof studio / sizeof studio[0]); i++) {
        halfway_light light = desc->light ? only : studio[i];
        hw_store(light.direction, affine_direction(&view, vec3_from(light.direction)));
        HW_TRY(hw_add_light(builder, &light));
    }
    return HALFWAY_OK;
}
