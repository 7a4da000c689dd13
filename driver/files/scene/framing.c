/* The camera and lights of a scene that gives none: a three-quarter view in studio lighting. */
#include <string.h>

#include "files/bounds.h"
#include "files/scene/builder.h"

static const double filled_share = 0.88; /* of the picture's width or height */
static const double turn_degrees = 25, rise_degrees = 22;

/* The axes of a view: x to the right, y up, z towards the eye. */
static affine view_from(vec3 towards_eye, vec3 up) {
    const vec3 z = vec3_normalize(towards_eye);
    vec3 x = vec3_normalize(vec3_cross(up, z));
    if (!(vec3_length(x) > 0)) x = (vec3){1, 0, 0};
    return (affine){x, vec3_cross(z, x), z, {0, 0, 0}};
}

/* The front of a model faces +z, or -y if z is up. */
static affine three_quarter_view(vec3 up) {
    const vec3 front = fabs(up.z) < 0.9 ? (vec3){0, 0, 1} : (vec3){0, -1, 0};
    const vec3 right = vec3_normalize(vec3_cross(up, front));
    const affine upright = {right, up, vec3_cross(right, up), {0, 0, 0}};
    const double turn = radians(turn_degrees);
    const vec3 offset = {sin(turn), tan(radians(rise_degrees)), cos(turn)};
    return view_from(affine_direction(&upright, offset), up);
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

static void store(double out[3], vec3 v) {
    memcpy(out, (double[]){v.x, v.y, v.z}, 3 * sizeof *out);
}

static void frame(halfway_scene *scene, vec3 up) {
    halfway_camera *camera = &scene->camera;
    const bool target_free = isnan(camera->target[0]);
    const bool eye_free = isnan(camera->eye[0]);
    if (!target_free && !eye_free) return;

    const affine world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    const hw_bounds bounds = extent(scene, &world);
    vec3 target = target_free ? hw_centre(&bounds) : vec3_from(camera->target);
    if (eye_free) {
        affine view = three_quarter_view(up);
        view.origin = target;
        const double size = vec3_length(vec3_sub(bounds.high, bounds.low));
        double distance = 1;
        /* A size or angle out of range is left for halfway_check_scene to name. */
        const double slope =
            filled_share * tan(radians(camera->fov_y > 0 ? camera->fov_y : 45) / 2);
        if (size > 0 && isfinite(size) && slope > 0 && scene->width > 0 && scene->height > 0) {
            vec3 *movable = target_free && camera->ortho_height == 0 ? &target : NULL;
            const double wide_slope = slope * scene->width / scene->height;
            distance = fmax(fit_sides(scene, &view, view.x, wide_slope, movable),
                            fit_sides(scene, &view, view.y, slope, movable));
            distance = fmax(distance, fmax(extent(scene, &view).high.z, 0) + size / 10);
        }
        store(camera->eye, vec3_add(target, vec3_scale(view.z, distance)));
    }
    store(camera->target, target);
}

halfway_status hw_frame_and_light(hw_builder *builder) {
    /* Directions in the view's axes: a warm key, a cool fill from below, a rim from behind. */
    static const halfway_light studio[] = {
        {.direction = {0.55, -0.6, -0.7}, .color = {0.92, 0.86, 0.76}},
        {.direction = {-0.8, 0.25, -0.55}, .color = {0.10, 0.13, 0.19}},
        {.direction = {-0.7, -0.35, 0.65}, .color = {0.30, 0.34, 0.40}},
    };
    halfway_scene *scene = &builder->owned->scene;
    const halfway_camera *camera = &scene->camera;
    vec3 up = vec3_normalize(vec3_from(camera->up));
    if (!(vec3_length(up) > 0)) up = (vec3){0, 1, 0};
    frame(scene, up);
    if (builder->lights_given) return HALFWAY_OK;

    const affine view = view_from(vec3_sub(vec3_from(camera->eye), vec3_from(camera->target)), up);
    for (size_t i = 0; i < sizeof studio / sizeof studio[0]; i++) {
        halfway_light light = studio[i];
        store(light.direction, affine_direction(&view, vec3_from(studio[i].direction)));
        HW_TRY(hw_add_light(builder, &light));
    }
    return HALFWAY_OK;
}
